unit_args = '-DARENAS="@0@/"'.format(meson.project_source_root() / 'examples' / 'arenas')
unit_deps = [bossfight_static_dep, cmocka_dep, cc.find_library('m', required: false)]

foreach name : ['decimals', 'fields', 'first_hashes', 'geometry', 'lanes', 'numbers', 'quiet', 'shape_pairs']
  test(name,
    executable('test_' + name, 'test_@0@.c'.format(name),
      c_args: unit_args,
      include_directories: [private_headers, include_directories('../travel')],
      sources: name in ['fields', 'lanes', 'quiet'] ? files('../travel/chaos.c') : [],
      dependencies: unit_deps,
    ),
    suite: 'unit',
    timeout: 300,
  )
endforeach

if cc.has_link_argument('-Wl,--wrap=malloc')
  test('memory',
    executable('test_memory', 'test_memory.c', '../travel/chaos.c',
      c_args: unit_args,
      include_directories: include_directories('../travel'),
      link_args: '-Wl,--wrap=malloc',
      dependencies: unit_deps,
    ),
    suite: 'unit',
    timeout: 300,
  )
endif

if get_option('programs')
  packed_oni = custom_target('packed_oni',
    input: meson.project_source_root() / 'examples' / 'arenas' / 'oni.yaml',
    output: 'oni.packed',
    command: [bossfight_command, 'pack', '@INPUT@', '-o', '@OUTPUT@'],
  )
  test('without_yaml',
    executable('test_without_yaml', 'test_without_yaml.c', without_yaml_source,
      objects: [loader_objects, static_lib.extract_objects(library_sources)],
      c_args: unit_args,
      include_directories: [public_headers, private_headers],
      dependencies: cmocka_dep,
    ),
    args: packed_oni,
    suite: 'unit',
  )
endif
