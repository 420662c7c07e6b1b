subdir('portable')
subdir('fuzz')

wanted = get_option('tests').require(not get_option('yaml').disabled(), error_message: 'the tests read YAML')
if wanted.disabled()
  subdir_done()
endif

check_dep = dependency('check', required: wanted)
cmocka_dep = dependency('cmocka', required: wanted)

# A distribution's modules are visible to its own interpreter only, which need not be the first on PATH.
test_python = disabler()
foreach name : ['python3', '/usr/bin/python3']
  candidate = find_program(name, required: false)
  if candidate.found() and run_command(candidate, '-c', 'import jsonschema, pyte, yaml', check: false).returncode() == 0
    test_python = candidate
    break
  endif
endforeach
python_tests = wanted.require(not is_disabler(test_python), error_message: 'no Python has jsonschema, pyte and yaml')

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
