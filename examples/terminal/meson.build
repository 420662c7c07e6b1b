if curses_dep.found()
  terminal_example = executable('terminal', 'terminal.c',
    c_args: '-D_XOPEN_SOURCE=600',
    dependencies: [bossfight_dep, curses_dep, math_dep],
  )
endif
