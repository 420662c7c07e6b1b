test('layers', python, args: ['-B', files('test_layers.py'), '-v'], suite: 'compatibility')
if host_machine.system() == 'linux' and host_machine.cpu_family() == 'x86_64'
  test('abi', python, args: ['-B', files('test_abi.py'), '-v'], suite: 'compatibility', timeout: 120)
endif
test('words', test_python,
  args: ['-B', files('test_words.py'), '-v'],
  env: {'BOSSFIGHT': bossfight_command.full_path()},
  depends: bossfight_command,
  suite: 'compatibility',
)
test('kept_files', executable('test_kept_files', 'test_kept_files.c', dependencies: behaviour_deps), suite: 'compatibility')
