if not is_web or not yaml_dep.found()
  subdir_done()
endif

# The module needs no script of Emscripten's: src/instance.ts gives it its memory and its few imports.
js_exports = files('native/exports.txt')
executable('bossfight', 'native/reader.c',
  name_suffix: 'wasm',
  dependencies: bossfight_static_dep,
  link_args: small_wasm + [
    '--no-entry', '-sSTANDALONE_WASM', '-sIMPORTED_MEMORY', '-sINITIAL_MEMORY=4MB', '-sMAXIMUM_MEMORY=2GB',
    '-Wl,--stack-first', '-sEXPORTED_FUNCTIONS=@' + meson.current_source_dir() / 'native/exports.txt',
  ],
  build_by_default: false,
  link_depends: js_exports,
)
