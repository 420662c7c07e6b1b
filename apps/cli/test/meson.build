# A library, so that the fuzzer can link it too.
scenarios_lib = static_library('scenarios',
  'event_filter.c', 'expectation_judge.c', 'expectation_read.c', 'junit.c', 'result.c', 'scenario.c',
  'scenario_inputs.c', 'scenario_values.c', 'wanted.c',
  c_args: '-D_XOPEN_SOURCE=700',
  include_directories: public_headers,
  dependencies: script_dep,
)
scenarios_dep = declare_dependency(link_with: scenarios_lib, include_directories: '.', dependencies: script_dep)
