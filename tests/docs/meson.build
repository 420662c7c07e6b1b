manual_programs = [bossfight_command]
if sdl_dep.found()
  manual_programs += sdl_program
endif
if enet_dep.found()
  manual_programs += network_programs
endif

manual_env = environment({
  'BOSSFIGHT': bossfight_command.full_path(),
  'TERMINAL': terminal_dep.found().to_string(),
  'PYTHONPATH': meson.current_source_dir() / '..' / 'terminal',
  'PYTHONDONTWRITEBYTECODE': '1',
})
foreach program : manual_programs
  manual_env.append('PROGRAMS', program.full_path())
endforeach

foreach topic : ['commands', 'pages', 'recipes', 'schema', 'tutorial']
  test(topic, test_python,
    args: files(f'test_@topic@.py'),
    env: manual_env,
    depends: manual_programs,
    suite: 'docs',
    timeout: 600,
  )
endforeach
