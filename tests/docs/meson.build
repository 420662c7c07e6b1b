foreach topic : ['pages', 'recipes', 'schema', 'tutorial']
  test(topic, test_python,
    args: files(f'test_@topic@.py'),
    env: {'BOSSFIGHT': bossfight_command.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'},
    depends: bossfight_command,
    suite: 'docs',
    timeout: 120,
  )
endforeach
