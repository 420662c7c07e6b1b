# Every NAME.yaml here is a bundled arena, NAME.test.yaml has its scenarios, and clears/NAME.txt is a script that wins it.
arenas_source_dir = meson.current_source_dir()
install_subdir('.', install_dir: arenas_install_dir, strip_directory: true, exclude_files: 'meson.build')
