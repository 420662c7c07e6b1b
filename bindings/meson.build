check_api = files('check_api.py')
if is_variable('test_python')
  test('check_api', python, args: files('tests/test_check_api.py'), suite: 'bindings')
endif

subdir('csharp')
subdir('unity')
subdir('godot')
subdir('js')
