# The program finds the arenas relative to itself, so that a prefix can be moved.
up_to_prefix = ''
foreach folder : get_option('bindir').split('/')
  up_to_prefix = up_to_prefix / '..'
endforeach

arenas_note = 'bossfight-arenas.txt'
configure_file(input: 'arenas-note.in', output: arenas_note, configuration: {'FOLDER': arenas_source_dir})

locations = configuration_data()
locations.set_quoted('ARENAS_NOTE', arenas_note)
locations.set_quoted('ARENAS_FROM_PROGRAM', up_to_prefix / arenas_install_dir)
locations.set_quoted('ARENAS_AS_CONFIGURED', get_option('prefix') / arenas_install_dir)
configure_file(output: 'locations.h', configuration: locations)

starters = files('starters/duel.yaml', 'starters/platformer.yaml', 'starters/raid.yaml', 'starters/shooter.yaml')
starter_table = custom_target('starter_table',
  input: [embed_script, starters],
  output: 'starter_table.inc',
  command: [python, embed_script, '@OUTPUT@', starters],
)

bossfight_command = executable('bossfight', starter_table,
  'arena.c', 'check.c', 'command.c', 'event_json.c', 'event_log.c', 'fight_options.c', 'files.c', 'frames.c', 'json.c',
  'kit.c', 'list.c', 'main.c', 'new.c', 'pack.c', 'play.c', 'run.c', 'schema.c', 'table.c',
  c_args: ['-D_XOPEN_SOURCE=700'] + (terminal_dep.found() ? ['-DHAVE_TERMINAL'] : []),
  dependencies: [script_dep, terminal_dep, bossfight_static_dep],
  install: true,
)
