manual_programs = [bossfight_command]
if arena_dep.found()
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

manual_settings = {'env': manual_env, 'depends': manual_programs, 'timeout': 600}
foreach topic : ['blocks', 'pages', 'recipes', 'schema', 'tutorial']
  test(topic, test_python, args: files(f'test_@topic@.py'), suite: 'docs', kwargs: manual_settings)
endforeach
test('commands', test_python, args: [files('test_commands.py'), 'Quick'], suite: 'docs', kwargs: manual_settings)
test('long_commands', test_python, args: [files('test_commands.py'), 'Slow'], suite: 'slow', kwargs: manual_settings)
