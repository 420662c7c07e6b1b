# These need no test framework, so that every cross build has them. run.py builds them for each target, from only the
# objects that they use.
core_sources = [yaml_source]
foreach source : library_sources
  if '/analysis/' not in '@0@'.format(source)
    core_sources += source
  endif
endforeach

portable_dep = declare_dependency(
  sources: files('../travel/chaos.c'),
  include_directories: [public_headers, include_directories('../travel')],
  dependencies: yaml_dep,
)
core_objects = [loader_objects, static_lib.extract_objects(core_sources)]

portable = executable('portable', 'portable.c', objects: core_objects, dependencies: portable_dep,
  link_args: host_machine.system() == 'emscripten' ? ['-sNODERAWFS'] : [],
  build_by_default: get_option('tests').allowed(),
)
if host_machine.system() == 'linux'
  executable('threads', 'threads.c', objects: core_objects, dependencies: [portable_dep, dependency('threads')],
    build_by_default: false,
  )
endif

if get_option('programs') and get_option('tests').allowed()
  programs = [bossfight_command, portable]
  test('pinned', python, args: [files('run.py'), 'check', programs], suite: 'travel', timeout: 300)
  test('bytes_page', python, args: [files('test_bytes.py'), programs], suite: 'slow', timeout: 300)
endif
