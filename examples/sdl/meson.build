if sdl_dep.found()
  sdl_example = executable('sdl', 'sdl.c', dependencies: [bossfight_dep, sdl_dep, math_dep])
endif
