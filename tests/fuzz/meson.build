fuzz_sources = files(
  'arenas.c', 'expressions.c', 'inputs.c', 'invent_keys.c', 'invent_text.c', 'levels.c', 'loader.c', 'network.c',
  'network_client.c', 'network_server.c', 'packed.c', 'patches.c', 'promises.c', 'replays.c', 'snapshots.c',
  'watches.c', '../travel/chaos.c',
)
fuzz_dep = declare_dependency(
  compile_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  include_directories: [public_headers, private_headers, include_directories('../travel')],
  dependencies: yaml_dep,
)

if get_option('programs')
  fuzz_sources += files('merges.c', 'scenarios.c', 'scripts.c')
  fuzz_dep = declare_dependency(
    compile_args: ['-DHAVE_PROGRAMS', '-D_XOPEN_SOURCE=700'],
    dependencies: [fuzz_dep, scenarios_dep, sim_results_dep],
  )
endif

if get_option('programs') and terminal_dep.found()
  fuzz_sources += files('keys.c', 'terminal.c')
  fuzz_dep = declare_dependency(compile_args: '-DHAVE_TERMINAL', dependencies: [fuzz_dep, terminal_dep])
endif

if get_option('programs') and has_import
  fuzz_sources += files('imports.c')
  fuzz_dep = declare_dependency(compile_args: '-DHAVE_IMPORT', dependencies: [fuzz_dep, importers_dep])
endif

if get_option('programs') and arena_dep.found()
  art_viewer = static_library('art_viewer', 'art_viewer.c',
    c_args: '-D_XOPEN_SOURCE=700',
    include_directories: public_headers,
    dependencies: arena_dep,
    build_by_default: false,
  )
  fuzz_sources += files('art.c')
  fuzz_dep = declare_dependency(compile_args: '-DHAVE_SDL', link_with: art_viewer, dependencies: fuzz_dep)
endif

# run.py sets up such a build. The library and the programs' readers count as coverage, but the prover is left out.
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  fuzzed_sources = core_sources
  foreach source : library_sources
    path = '@0@'.format(source)
    if '/analysis/' in path and '/analysis/prove/' not in path
      fuzzed_sources += source
    endif
  endforeach
  executable('fuzzer', 'libfuzzer.c', fuzz_sources,
    c_args: '-fno-sanitize=fuzzer-no-link',
    link_args: '-fsanitize=fuzzer',
    objects: [loader_objects, static_lib.extract_objects(fuzzed_sources)],
    dependencies: fuzz_dep,
  )
endif

if get_option('tests').allowed() and yaml_dep.found() and host_machine.system() != 'windows'
  test('fuzz_targets', executable('plain', 'plain.c', fuzz_sources, dependencies: [fuzz_dep, bossfight_static_dep]),
    suite: 'travel',
    timeout: 300,
  )
  # Compiled here too, so that the warnings and the linter see it.
  static_library('libfuzzer_glue', 'libfuzzer.c', dependencies: fuzz_dep)
endif
