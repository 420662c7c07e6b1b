if check_dep.found()
  # The private headers give it the checksum, so that altered packets get past that.
  network_rig = static_library('network_rig', 'likeness.c', 'rig.c',
    include_directories: private_headers,
    dependencies: behaviour_deps,
  )
  foreach name : ['bytes', 'requests', 'view']
    test('network_' + name,
      executable('test_network_' + name, 'test_@0@.c'.format(name), link_with: network_rig, dependencies: behaviour_deps),
      suite: ['behaviour', 'network'],
      timeout: 300,
    )
  endforeach
  executable('measure', 'measure.c', link_with: network_rig, dependencies: behaviour_deps)
endif

if not get_option('programs') or not enet_dep.found()
  subdir_done()
endif

unruly = executable('unruly', 'unruly.c', dependencies: [remote_dep, bossfight_static_dep])
network_environment = {
  'SERVER': network_programs[0].full_path(),
  'BOT': network_programs[1].full_path(),
  'RELAY': network_programs[2].full_path(),
  'UNRULY': unruly.full_path(),
  'PYTHONDONTWRITEBYTECODE': '1',
}
foreach part, suite : {'Processes': 'network', 'Silences': 'slow'}
  test(part.to_lower(), python,
    args: [files('test_processes.py'), part],
    env: network_environment,
    depends: [network_programs, unruly],
    suite: suite,
    timeout: 300,
  )
endforeach

if python_tests.allowed() and terminal_dep.found()
  test('frontends', test_python,
    args: files('test_frontends.py'),
    env: network_environment + {
      'BOSSFIGHT': bossfight_command.full_path(),
      'PYTHONPATH': meson.current_source_dir() / '..' / 'terminal',
    } + (arena_dep.found() ? {'BOSSFIGHT_SDL': sdl_program.full_path()} : {}),
    depends: [network_programs, bossfight_command] + (arena_dep.found() ? [sdl_program] : []),
    suite: 'network',
    timeout: 300,
  )
endif
