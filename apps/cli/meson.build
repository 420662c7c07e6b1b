configure_file(input: arenas_note_template, output: arenas_note, configuration: {'FOLDER': arenas_source_dir})

starters = files('starters/duel.yaml', 'starters/platformer.yaml', 'starters/raid.yaml', 'starters/shooter.yaml')
starter_table = custom_target('starter_table',
  input: [embed_script, starters],
  output: 'starter_table.inc',
  command: [python, embed_script, '@OUTPUT@', starters],
)

report_style = custom_target('report_style',
  input: [embed_script, 'report/style.css'],
  output: 'report_style.inc',
  command: [python, embed_script, '@OUTPUT@', '@INPUT1@'],
)

subdir('import')
subdir('test')

# A library, so that the fuzzer can link it too.
sim_results_lib = static_library('sim_results',
  'findings.c', 'json_read.c', 'sim/merge.c', 'sim/result.c', 'sim/tables.c', 'table.c',
  c_args: '-D_XOPEN_SOURCE=700',
  include_directories: public_headers,
  dependencies: script_dep,
)
sim_results_dep = declare_dependency(link_with: sim_results_lib, include_directories: '.', dependencies: script_dep)

# In a browser it is a module of the JavaScript package, which shows the progress itself.
web_link_args = small_wasm + [
  '-sMODULARIZE', '-sEXPORT_ES6', '-sENVIRONMENT=web,worker', '-sINVOKE_RUN=0', '-sDYNAMIC_EXECUTION=0',
  '-sEXPORTED_RUNTIME_METHODS=FS,callMain', '-sSTACK_SIZE=8MB',
]

bossfight_command = executable('bossfight', starter_table, report_style, import_sources,
  is_web ? 'progress_web.c' : 'progress.c',
  'check.c', 'event_json.c', 'event_log.c', 'export.c', 'frames.c', 'kit.c', 'list.c', 'main.c',
  'damage.c', 'fixes.c', 'new.c', 'pack.c', 'play.c', 'proof.c', 'prove.c', 'replay.c', 'run.c', 'schema.c',
  'report/attacks.c', 'report/figures.c', 'report/film.c', 'report/html.c', 'report/phases.c',
  'report/moments.c', 'report/picture.c', 'report/places.c', 'report/plan.c', 'report/report.c', 'report/terrain.c',
  'report/verdict.c', 'report/windows.c',
  'actor_moves.c', 'choices.c', 'questions.c', 'trial.c', 'why.c',
  'sim/cause.c', 'sim/play.c', 'sim/sim.c', 'sim/sweep.c',
  'test/test.c',
  c_args: ['-D_XOPEN_SOURCE=700'] + (terminal_dep.found() ? ['-DHAVE_TERMINAL'] : []),
  dependencies: [script_dep, session_dep, terminal_dep, remote_dep, bossfight_static_dep, program_dep,
    import_deps, scenarios_dep, sim_results_dep],
  link_args: is_web ? web_link_args : [],
  install: true,
)

subdir('man')
