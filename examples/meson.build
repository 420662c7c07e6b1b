subdir('arenas')
subdir('builder')
subdir('host')
subdir('minimal')
