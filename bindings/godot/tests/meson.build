test('godot_parts',
  executable('test_godot_parts', 'test_parts.c', godot_outline, godot_signature,
    link_with: godot_extension,
    dependencies: [bossfight_dep, check_dep, godot_math],
  ),
  suite: 'bindings',
)

if host_machine.system() != 'linux' or not get_option('programs')
  subdir_done()
endif

godot_list_api = executable('godot_list_api', 'list_api.c',
  objects: godot_extension.extract_objects(godot_sources),
  dependencies: [bossfight_dep, godot_math],
)
test('godot_api', python, args: [check_api, files('../api.txt'), godot_list_api], suite: 'bindings')

godot_counter = shared_module('godot_counter', 'counter.c',
  dependencies: cc.find_library('dl', required: false),
)

godot_environment = {
  'BOSSFIGHT_GODOT_COUNTER': godot_counter.full_path(),
  'BOSSFIGHT_GODOT_LIST_API': godot_list_api.full_path(),
  'BOSSFIGHT': bossfight_command.full_path(),
  'BOSSFIGHT_GODOT_EXTENSION': godot_extension.full_path(),
  'BOSSFIGHT_SANITIZE': get_option('b_sanitize'),
}
foreach name : ['package', 'engine']
  test('godot_' + name, python,
    args: files('test_' + name + '.py'),
    env: godot_environment,
    depends: [godot_extension, godot_list_api, godot_counter, bossfight_command],
    suite: 'bindings',
    timeout: 900,
  )
endforeach
