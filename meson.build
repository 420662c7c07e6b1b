project('bossfight', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: [
    'c_std=c11',
    'warning_level=2',
    'buildtype=debugoptimized',
    'default_library=both',
    'pkgconfig.relocatable=true',
  ],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments('-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla'),
  language: 'c',
)
is_windows = host_machine.system() == 'windows'
if is_windows
  add_project_arguments('-D_USE_MATH_DEFINES', '-D_CRT_SECURE_NO_WARNINGS', cc.get_argument_syntax() == 'msvc' ? ['/utf-8'] : [], language: 'c')
endif
if get_option('assertions')
  add_project_arguments('-DBFI_ASSERTIONS', language: 'c')
endif

# One Python serves the build and the tests. A distribution's modules are visible only to its own, which may not be
# first on PATH.
python = find_program('python3', 'python')
has_test_modules = false
if get_option('tests').allowed() and not meson.is_subproject()
  probe = ['-c', 'import jsonschema, pyte, yaml']
  foreach candidate : [python, find_program('/usr/bin/python3', required: false)]
    if candidate.found() and run_command(candidate, probe, check: false).returncode() == 0
      python = candidate
      has_test_modules = true
      break
    endif
  endforeach
endif

public_headers = include_directories('include')
arenas_install_dir = get_option('datadir') / 'bossfight' / 'arenas'

subdir('lib')
if meson.is_subproject()
  subdir_done()
endif

subdir('tools/packaging')
math_dep = cc.find_library('m', required: false)
subdir('apps/common')
if get_option('programs')
  curses_dep = dependency(is_windows ? '' : 'ncursesw', required: is_windows ? false : get_option('terminal'))
  sdl_dep = dependency('sdl2', version: '>=2.0.14', required: get_option('sdl'), include_type: 'system')
  subdir('examples')
  subdir('apps')
endif
subdir('tests')
subdir('bindings')
if get_option('bench')
  subdir('tests/bench')
  subdir('tests/bulletml')
endif
