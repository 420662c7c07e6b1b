witness = static_library('witness', 'witness.c', include_directories: '../travel', dependencies: behaviour_deps)
soak_deps = declare_dependency(
  include_directories: include_directories('../travel'),
  link_with: [witness, travel_support],
  dependencies: behaviour_deps,
)

soak = executable('test_soak', 'test_soak.c', dependencies: soak_deps)
month = executable('test_month', 'test_month.c', dependencies: soak_deps)
old_age = executable('test_old_age', 'test_old_age.c', 'ageing.c',
  include_directories: private_headers,
  dependencies: soak_deps,
)

test('soak', soak, suite: 'soak', timeout: 300)
test('month', month, suite: 'soak', timeout: 300)
test('old_age', old_age, suite: 'soak', timeout: 300)

# `tools/dev soak` runs both in full. Three days take the mill's ids and its spark's generation round.
test('longer_soak', soak, env: {'SOAK_TICKS': '1200000'}, suite: 'slow', timeout: 600)
test('whole_month', month, env: {'ONI_TICKS': '155520000', 'MILL_TICKS': '15552000'}, suite: 'slow', timeout: 600)
