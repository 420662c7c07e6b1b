import_option = get_option('import').require(yaml_dep.found(), error_message: 'import loads what it writes, with libyaml')
import_deps = []
has_import = true
foreach name : ['expat', 'jansson', 'zlib']
  found = dependency(name, required: import_option, include_type: 'system')
  import_deps += found
  has_import = has_import and found.found()
endforeach

if has_import
  import_sources = files(
    'import.c', 'ldtk.c', 'level.c', 'level_names.c', 'level_write.c', 'source.c', 'tiled.c', 'tiled_data.c',
    'tiled_objects.c', 'tiled_tiles.c', 'tiled_xml.c', 'xml.c',
  )
else
  import_sources = files('absent.c')
  import_deps = []
endif
