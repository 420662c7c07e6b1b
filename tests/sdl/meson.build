sdl_test_env = {
  'ARENAS': arenas_source_dir,
  'LEVELS': meson.current_source_dir() / '..' / 'terminal' / 'arenas',
  'PYTHONDONTWRITEBYTECODE': '1',
}

# The session needs no SDL.
sdl_c_tests = {'session': session_dep, 'lessons': session_dep}
if arena_dep.found()
  sdl_c_tests += {'arena': arena_dep, 'art': arena_dep, 'staging': arena_dep, 'paint': arena_dep, 'terrain': arena_dep}
endif

foreach topic, under_test : cmocka_dep.found() ? sdl_c_tests : {}
  test(topic == 'terrain' ? 'sdl_terrain' : topic,
    executable(f'test_@topic@', f'test_@topic@.c', 'support.c', topic in ['arena', 'art', 'staging'] ? 'viewing.c' : [],
      c_args: '-D_XOPEN_SOURCE=700',
      dependencies: [under_test, bossfight_static_dep, cmocka_dep],
    ),
    env: sdl_test_env,
    suite: 'sdl',
    timeout: 600,
  )
endforeach

if arena_dep.found() and python_tests.allowed()
  foreach topic : ['shots', 'window']
    test(topic, test_python,
      args: files(f'test_@topic@.py'),
      env: sdl_test_env + {'BOSSFIGHT_SDL': sdl_program.full_path(), 'SDL_EXAMPLE': sdl_example.full_path()},
      depends: [sdl_program, sdl_example],
      suite: 'sdl',
      timeout: 600,
    )
  endforeach
endif
