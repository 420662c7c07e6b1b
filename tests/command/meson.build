program_paths = []
foreach program : installed_programs
  program_paths += program.full_path()
endforeach

command_env = {
  'PROGRAMS': ':'.join(program_paths),
  'BOSSFIGHT': bossfight_command.full_path(),
  'MINIMAL_EXAMPLE': minimal_example.full_path(),
  'BUILD_DIR': meson.project_build_root(),
  'SANITIZE': get_option('b_sanitize'),
  'PYTHONDONTWRITEBYTECODE': '1',
}

foreach topic : [
  'arenas', 'check', 'events', 'export', 'frozen', 'limits', 'log', 'man', 'names',
  'new', 'outputs', 'replay', 'root', 'saved', 'scenarios', 'scripts', 'sim', 'usage', 'why',
]
  test(topic, test_python,
    args: files(f'test_@topic@.py'),
    env: command_env,
    depends: [installed_programs, man_pages, minimal_example],
    suite: 'command',
    timeout: 120,
  )
endforeach

foreach topic : has_import ? ['import_aseprite', 'import_bulletml', 'import_files', 'import_ldtk', 'import_tiled'] : []
  test(topic, test_python,
    args: files(f'test_@topic@.py'),
    env: command_env,
    depends: installed_programs,
    suite: 'command',
    timeout: 240,
  )
endforeach

foreach part, suite : {'Quick': 'command', 'Unfair': 'slow'}
  test(f'prove_@part@', test_python,
    args: [files('test_prove.py'), part],
    env: command_env,
    depends: installed_programs,
    suite: suite,
    timeout: 600,
  )
endforeach

foreach part : ['Page', 'InChromium']
  test(f'report_@part@', test_python,
    args: [files('test_report.py'), part],
    env: command_env,
    depends: bossfight_command,
    suite: 'slow',
    timeout: 600,
  )
endforeach
