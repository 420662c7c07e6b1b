import_option = get_option('import').require(yaml_dep.found(), error_message: 'import loads what it writes, with libyaml')
import_deps = []
has_import = true
foreach name : ['expat', 'jansson', 'zlib']
  found = dependency(name, required: import_option, include_type: 'system')
  import_deps += found
  has_import = has_import and found.found()
endforeach

if has_import
  # A library, so that the fuzzer can link it too.
  importers_lib = static_library('importers',
    'aseprite.c', 'bulletml.c', 'bulletml_flight.c', 'bulletml_memory.c', 'bulletml_steps.c', 'bulletml_tree.c',
    'bulletml_write.c', 'choices.c', 'formats.c', 'ids.c', 'ldtk.c', 'level.c', 'level_import.c', 'level_names.c',
    'level_write.c', 'source.c', 'sprite_play.c', 'sprite_write.c', 'terms.c', 'tiled.c', 'tiled_data.c',
    'tiled_objects.c', 'tiled_tiles.c', 'tiled_unread.c', 'tiled_xml.c', 'writer.c', 'xml.c',
    c_args: '-D_XOPEN_SOURCE=700',
    include_directories: public_headers,
    dependencies: [script_dep, import_deps],
  )
  importers_dep = declare_dependency(
    link_with: importers_lib,
    include_directories: '.',
    dependencies: [script_dep, import_deps],
  )
  import_sources = files('import.c')
  import_deps = [importers_dep]
else
  import_sources = files('absent.c')
  import_deps = []
endif
