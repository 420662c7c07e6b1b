platformer_dep = declare_dependency(
  sources: files('boss.c', 'game.c'),
  include_directories: include_directories('.'),
  dependencies: [bossfight_dep, math_dep],
)
if sdl_dep.found()
  executable('platformer', 'main.c', dependencies: [platformer_dep, sdl_dep])
endif
