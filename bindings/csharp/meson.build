# Mono and .NET cannot load a library that was built with a sanitizer, or for another machine.
if not (is_variable('test_python') and get_option('programs') and get_option('b_sanitize') == 'none'
        and host_machine.system() == 'linux' and not meson.is_cross_build())
  subdir_done()
endif

counted_library = shared_module('counted', 'Tests/counted.c',
  include_directories: public_headers,
  link_whole: static_lib,
  link_args: ['-Wl,--wrap=malloc,--wrap=free'],
  dependencies: yaml_dep,
)
other_library = shared_module('other_version', 'Tests/other_version.c',
  include_directories: public_headers,
  link_with: shared_lib,
)

managed_needs = [bossfight_command, shared_lib, counted_library, other_library]
managed_env = {
  'BOSSFIGHT': bossfight_command.full_path(),
  'LIBRARY': shared_lib.full_path(),
  'COUNTED_LIBRARY': counted_library.full_path(),
  'OTHER_LIBRARY': other_library.full_path(),
  'CC': ' '.join(cc.cmd_array()),
  'PYTHONPATH': meson.current_source_dir() / 'Tests',
  'PYTHONDONTWRITEBYTECODE': '1',
}

foreach runtime : ['mono', 'dotnet']
  test(f'csharp_@runtime@', python,
    args: [files('Tests/run_csharp.py'), runtime],
    env: managed_env,
    depends: managed_needs,
    suite: 'bindings',
    timeout: 300,
  )
endforeach
