subdir('arenas')
subdir('builder')
subdir('minimal')
subdir('terminal')
