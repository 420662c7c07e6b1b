# The suite takes a share of each long sweep, `slow` a larger one and `tools/dev soak` all.
fault_tests = {}

if cmocka_dep.found() and cc.has_link_argument('-Wl,--wrap=malloc')
  # The linker can redirect only the calls of what it links statically.
  static_yaml = cc.find_library('yaml', static: true, required: false)
  wraps = []
  foreach name : ['malloc', 'realloc', 'strdup', 'free', 'bfi_region_allocate', 'bfi_region_copy', 'bfi_region_text']
    wraps += '-Wl,--wrap=' + name
  endforeach
  alloc_failure_dep = declare_dependency(
    sources: files('alloc_failure.c', '../travel/chaos.c'),
    include_directories: [public_headers, private_headers, include_directories('../travel', '../unit')],
    compile_args: [
      '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
      '-DHAS_STATIC_YAML=@0@'.format(static_yaml.found().to_int()),
    ],
    link_args: wraps,
    dependencies: [cmocka_dep, static_yaml.found() ? static_yaml : yaml_dep],
  )
  foreach name : ['no_memory_analysis', 'no_memory_fights', 'no_memory_loads']
    fault_tests += {name: executable('test_' + name, 'test_@0@.c'.format(name),
      objects: static_lib.extract_all_objects(recursive: true),
      dependencies: alloc_failure_dep,
    )}
  endforeach
endif

if check_dep.found()
  foreach name : ['cut_bytes', 'cut_packets', 'cut_text']
    fault_tests += {name: executable('test_' + name, 'test_@0@.c'.format(name),
      include_directories: include_directories('../network', '../travel'),
      link_with: [network_rig, travel_support],
      dependencies: behaviour_deps,
    )}
  endforeach
endif

foreach name, program : fault_tests
  test(name, program, suite: 'faults', timeout: 300)
endforeach

foreach name, samples : {
  'cut_bytes': '500', 'cut_text': '300', 'no_memory_analysis': '0', 'no_memory_fights': '0', 'no_memory_loads': '500',
}
  if name in fault_tests
    test('more_' + name, fault_tests[name], env: {'FAULT_SAMPLES': samples}, suite: 'slow', timeout: 600)
  endif
endforeach
