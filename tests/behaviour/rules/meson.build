rules_support = static_library('rules_support', 'draft.c', dependencies: behaviour_deps)

foreach name : [
  'any_delay', 'any_figures', 'any_place', 'any_rate', 'any_room', 'any_solids',
  'arrival', 'latency', 'numbers', 'room', 'sequences', 'space', 'time', 'whose',
]
  test('rules_' + name,
    executable('test_' + name, 'test_@0@.c'.format(name), link_with: rules_support, dependencies: behaviour_deps),
    suite: 'behaviour',
    timeout: 300,
  )
endforeach
