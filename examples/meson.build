subdir('arenas')
subdir('minimal')
subdir('terminal')
