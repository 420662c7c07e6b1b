# What is installed beside the libraries: headers, licences, and the files by which other builds find them.
source_root = meson.project_source_root()
install_subdir(source_root / 'include' / 'bossfight', install_dir: get_option('includedir'))

licenses_dir = get_option('datadir') / 'licenses' / 'bossfight'
install_data(source_root / 'LICENSE', install_dir: licenses_dir)
install_subdir(source_root / 'licenses', install_dir: licenses_dir, strip_directory: true)

import('pkgconfig').generate(
  name: 'bossfight',
  description: 'Deterministic boss fights from YAML files',
  libraries: ['-L${libdir}', '-lbossfight'],
  requires_private: yaml_dep.found() ? ['yaml-0.1'] : [],
)

# Meson shortens a folder inside the prefix to a relative path, so an absolute one is outside it and cannot move with it.
cmake_dir = get_option('libdir') / 'cmake' / 'bossfight'
cmake_prefix = get_option('prefix')
if not import('fs').is_absolute(cmake_dir)
  cmake_prefix = '${_bossfight_here}'
  foreach folder : cmake_dir.split('/')
    cmake_prefix += '/..'
  endforeach
endif

major_version = meson.project_version().split('.')[0]
shared_file = import('fs').name(shared_lib.full_path())
shared_dir = 'libdir'
import_file = ''
if host_machine.system() in ['windows', 'cygwin']
  shared_dir = 'bindir'
  import_file = cc.get_argument_syntax() == 'msvc' ? 'bossfight.lib' : 'libbossfight.dll.a'
endif

cmake_values = {
  'VERSION': meson.project_version(),
  'MAJOR': major_version,
  'POINTER_SIZE': cc.sizeof('void *'),
  'PREFIX': cmake_prefix,
  'INCLUDE_DIR': get_option('includedir'),
  'LIBRARY_DIR': get_option('libdir'),
  'SHARED_PATH': get_option(shared_dir) / shared_file,
  'IMPORT_FILE': import_file,
  'HAS_SHARED': installs_shared.to_int(),
  'HAS_STATIC': installs_static.to_int(),
  'HAS_YAML': yaml_dep.found().to_int(),
}
foreach name : ['bossfight-config.cmake', 'bossfight-config-version.cmake']
  configure_file(input: name + '.in', output: name, configuration: cmake_values, install_dir: cmake_dir)
endforeach
