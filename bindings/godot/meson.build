if not yaml_dep.found() or host_machine.system() == 'wasi'
  subdir_done()
endif

godot_math = cc.find_library('m', required: false)
godot_outline = files('src/footprint.c', 'src/outline.c')
godot_signature = files('src/signature.c')
godot_registry = files('src/classes.c')
godot_sources = godot_outline + godot_signature + files(
  'src/actor.c',
  'src/bodies.c',
  'src/debugger.c',
  'src/drawing.c',
  'src/encounter.c',
  'src/entry.c',
  'src/facing.c',
  'src/fight.c',
  'src/fight_methods.c',
  'src/files.c',
  'src/help.c',
  'src/level.c',
  'src/link.c',
  'src/multimesh.c',
  'src/preview.c',
  'src/proof.c',
  'src/reuse.c',
  'src/seats.c',
  'src/signals.c',
  'src/space.c',
  'src/start.c',
  'src/steering.c',
  'src/value.c',
  'src/views.c',
  'src/warnings.c',
)

# Meson knows no shared library for the web, where it is a program that is linked as a side module.
if host_machine.system() == 'emscripten'
  executable('libbossfight_godot', godot_sources + godot_registry,
    name_suffix: 'wasm',
    c_args: '-fPIC',
    include_directories: public_headers,
    link_with: static_lib,
    link_args: ['-sSIDE_MODULE=2', '-sEXPORTED_FUNCTIONS=_bossfight_godot_entry'],
    dependencies: yaml_dep,
  )
  subdir_done()
endif

# Only the entry point is exported.
if host_machine.system() == 'windows'
  godot_link_args = cc.get_supported_link_arguments('-static-libgcc')
else
  godot_link_args = cc.get_supported_link_arguments('-Wl,--exclude-libs,ALL')
  if host_machine.system() == 'darwin'
    # zig has no such option. On macOS, the library's exports cannot clash with another copy's.
    godot_link_args += cc.get_linker_id() == 'ld.zigcc' ? [] : ['-Wl,-exported_symbol,_bossfight_godot_entry']
  endif
endif

godot_extension = shared_library('bossfight_godot', godot_sources + godot_registry,
  include_directories: public_headers,
  link_with: static_lib,
  link_args: godot_link_args,
  dependencies: [godot_math, dependency('yaml-0.1', static: true)],
  gnu_symbol_visibility: 'hidden',
)

if is_variable('check_dep') and check_dep.found()
  subdir('tests')
endif
