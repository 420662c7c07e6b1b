# They make builds of their own with GNU tools. test_packages.py is run by tools/dev, which makes the packages.
if host_machine.system() != 'linux' or meson.is_cross_build()
  subdir_done()
endif

foreach topic : ['cmake', 'headers', 'installed', 'one_file', 'private_names', 'subproject']
  test(topic, test_python,
    args: files(f'test_@topic@.py'),
    env: {'BOSSFIGHT': bossfight_command.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'},
    depends: bossfight_command,
    suite: topic == 'private_names' ? 'install' : ['install', 'slow'],
    timeout: 900,
  )
endforeach
