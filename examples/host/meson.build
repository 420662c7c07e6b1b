host_game_dep = declare_dependency(
  sources: files('game.c'),
  include_directories: include_directories('.'),
  dependencies: [bossfight_dep, math_dep],
)
host_example = executable('host', 'main.c', dependencies: host_game_dep)
