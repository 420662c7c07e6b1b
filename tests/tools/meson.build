foreach name : ['dev', 'generate', 'tidy']
  test(name, python,
    args: ['-B', files(f'test_@name@.py'), '-v'],
    env: {'BOSSFIGHT': bossfight_command.full_path()},
    depends: bossfight_command,
    suite: 'tools',
    timeout: 120,
  )
endforeach
