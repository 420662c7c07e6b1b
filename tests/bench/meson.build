# One program with every piece of work; run.py compares them. A baseline whose package is missing is left out.
bench_sources = files(
  'arena.c',
  'bench.c',
  'bullets_library.c',
  'bullets_plain.c',
  'copies.c',
  'crowds.c',
  'loading.c',
  'main.c',
  'oni_library.c',
  'oni_script.c',
  'oni_switch.c',
)
bench_args = [
  '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  '-DBUILT_WITH="@0@ @1@ -O@2@"'.format(cc.get_id(), cc.version(), get_option('optimization')),
]
bench_deps = [bossfight_static_dep, script_dep, dependency('yaml-0.1')]

if cc.has_header('valgrind/callgrind.h')
  bench_args += '-DHAVE_CALLGRIND'
endif

if add_languages('cpp', required: false, native: false)
  bulletml_dep = meson.get_compiler('cpp').find_library('bulletml',
    has_headers: 'bulletml/bulletmlrunner.h',
    required: false,
  )
  if bulletml_dep.found()
    bench_sources += files('bullets_bulletml.cpp')
    bench_args += '-DHAVE_BULLETML'
    bench_deps += bulletml_dep
    executable('patterns', 'patterns.cpp', dependencies: [bossfight_static_dep, bulletml_dep])
  endif
endif

executable('bench', bench_sources, c_args: bench_args, cpp_args: bench_args, dependencies: bench_deps)
