planting = static_library('planting', 'planting.c', dependencies: behaviour_deps)

foreach name : ['audit', 'check', 'findings', 'logic', 'simulate', 'tally']
  test(name, executable('test_' + name, 'test_@0@.c'.format(name), dependencies: behaviour_deps, link_with: planting),
    suite: 'behaviour',
    timeout: 300,
  )
endforeach
