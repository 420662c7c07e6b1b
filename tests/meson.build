subdir('portable')
subdir('fuzz')

wanted = get_option('tests').require(not get_option('yaml').disabled(), error_message: 'the tests read YAML')
if wanted.disabled()
  subdir_done()
endif

check_dep = dependency('check', required: wanted)
cmocka_dep = dependency('cmocka', required: wanted)

python_tests = wanted.require(has_test_modules, error_message: 'no Python has jsonschema, pyte and yaml')
test_python = has_test_modules ? python : disabler()

if get_option('programs') and python_tests.allowed()
  subdir('command')
  subdir('docs')
  subdir('install')
  subdir('terminal')
  subdir('tools')
endif

if get_option('programs')
  subdir('sdl')
endif

if check_dep.found()
  subdir('behaviour')
  subdir('travel')
  subdir('soak')
endif

if cmocka_dep.found()
  subdir('unit')
endif

subdir('network')
subdir('faults')

if get_option('programs') and check_dep.found()
  subdir('compatibility')
endif
