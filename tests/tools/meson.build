test('generate', python,
  args: ['-B', files('test_generate.py'), '-v'],
  env: {'BOSSFIGHT': bossfight_command.full_path()},
  depends: bossfight_command,
  suite: 'tools',
  timeout: 120,
)
