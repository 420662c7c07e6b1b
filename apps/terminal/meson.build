terminal_dep = dependency('', required: false)

if curses_dep.found() or (is_windows and get_option('terminal').allowed())
  terminal_needs = [curses_dep, session_dep]
  terminal_library = static_library('terminal',
    'body.c',
    'camera.c',
    'canvas.c',
    'controls.c',
    is_windows ? ['display_windows.c', 'signals_windows.c'] : ['display.c', 'signals.c'],
    'draw.c',
    'game.c',
    'hud.c',
    'keyboard.c',
    'pages.c',
    'palette.c',
    'panels.c',
    'portrait.c',
    'raster.c',
    'results.c',
    'stage.c',
    'stage_actors.c',
    'stage_areas.c',
    'stage_labels.c',
    'stage_projectiles.c',
    'stage_scenery.c',
    'stage_terrain.c',
    'stage_things.c',
    'terminal.c',
    'walk.c',
    c_args: ['-D_DEFAULT_SOURCE', '-D_DARWIN_C_SOURCE', '-D_XOPEN_SOURCE=600'],
    include_directories: public_headers,
    dependencies: terminal_needs,
  )
  terminal_dep = declare_dependency(
    link_with: terminal_library,
    include_directories: include_directories('.'),
    dependencies: [terminal_needs[0].partial_dependency(link_args: true, links: true), terminal_needs[1]],
  )
endif
