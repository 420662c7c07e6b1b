# Holds imported BulletML to libBulletML. It shares the benchmarks' C++ and their search for that library.
if is_variable('bulletml_dep') and bulletml_dep.found() and is_variable('command_env') and has_import
  compare = executable('compare', 'compare.cpp', dependencies: [bossfight_static_dep, bulletml_dep])
  test('bulletml', test_python,
    args: files('test_patterns.py'),
    env: command_env + {'COMPARE': compare.full_path()},
    depends: [compare, bossfight_command],
    suite: 'slow',
    timeout: 600,
  )
endif
