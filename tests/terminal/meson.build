foreach topic : ['fight', 'keys', 'lessons', 'session', 'terminal', 'terrain', 'views']
  test(topic == 'lessons' ? 'terminal_lessons' : topic, test_python,
    args: files(f'test_@topic@.py'),
    env: {
      'BOSSFIGHT': bossfight_command.full_path(),
      'PYTHONPATH': meson.current_source_dir() / '..' / 'command',
      'PYTHONDONTWRITEBYTECODE': '1',
    },
    depends: bossfight_command,
    suite: 'terminal',
    timeout: 600,
  )
endforeach

if curses_dep.found()
  test('terminal_example', test_python,
    args: files('test_example.py'),
    env: {'TERMINAL_EXAMPLE': terminal_example.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'},
    depends: terminal_example,
    suite: 'terminal',
    timeout: 300,
  )
endif
