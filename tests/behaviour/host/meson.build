foreach name : ['acting', 'axes', 'clock', 'contact', 'health', 'ledger', 'lifetime', 'position', 'verdict']
  test(name, executable('test_' + name, 'test_@0@.c'.format(name), dependencies: behaviour_deps),
    suite: 'behaviour',
    timeout: 300,
  )
endforeach

if get_option('programs')
  test('host_grades', executable('test_example', 'test_example.c', dependencies: [behaviour_deps, host_game_dep]),
    suite: 'behaviour',
    timeout: 300,
  )
  platformer_test = executable('test_platformer', 'test_platformer.c',
    c_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
    dependencies: [behaviour_deps, platformer_dep],
  )
  test('platformer', platformer_test, suite: 'behaviour', timeout: 300)
  # It exits with 0 only after a victory.
  test('host_example', host_example, workdir: meson.project_source_root(), suite: 'behaviour')
endif

snippets = []
foreach output, page : {
  'my-boss.yaml': 'README.md',
  'README.inc': 'README.md',
  'api.inc': 'docs/api.md',
  'embedding.inc': 'docs/embedding.md',
  'analysis.inc': 'docs/analysis.md',
  'networking.inc': 'docs/networking.md',
}
  snippets += custom_target(output,
    input: ['snippets.py', meson.project_source_root() / page],
    output: output,
    command: [python, '@INPUT@', '@OUTPUT@'],
  )
endforeach
manual_test = executable('test_manual', 'test_manual.c', snippets,
  c_args: ['-D_POSIX_C_SOURCE=200809L', '-DSNIPPETS="@0@"'.format(meson.current_build_dir())],
  dependencies: behaviour_deps,
  override_options: ['werror=true'],
)
test('manual', manual_test, suite: ['behaviour', 'docs'], timeout: 300)
