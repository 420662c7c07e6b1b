proving = static_library('proving', 'proving.c', 'brute_force.c', dependencies: behaviour_deps)

foreach name, suite : {
  'proof_api': 'behaviour', 'small_proofs': 'behaviour', 'oni_proof': 'behaviour', 'proof_pictures': 'behaviour',
  'oni_edits': 'slow', 'long_proofs': 'slow', 'moving_proofs': 'slow',
}
  test(name, executable('test_' + name, 'test_@0@.c'.format(name), dependencies: behaviour_deps, link_with: proving),
    suite: suite,
    timeout: 600,
  )
endforeach
