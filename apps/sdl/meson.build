if not sdl_dep.found()
  subdir_done()
endif

arena_library = static_library('arena',
  'app.c', 'bench.c', 'effects.c', 'figure.c', 'font.c', 'frame.c', 'glyphs.c', 'hall.c', 'hud.c', 'input.c',
  'landscape.c', 'markers.c', 'outline.c', 'pad.c', 'pages.c', 'paint.c', 'panels.c', 'pose.c', 'props.c', 'puppet.c',
  'settings.c', 'shapes.c', 'shots.c', 'signs.c', 'sound.c', 'stage.c', 'terrain.c', 'view.c', 'widgets.c',
  'window.c',
  include_directories: public_headers,
  dependencies: [session_dep, sdl_dep],
)
arena_dep = declare_dependency(link_with: arena_library, include_directories: '.', dependencies: [session_dep, sdl_dep])

configure_file(input: arenas_note_template, output: arenas_note, configuration: {'FOLDER': arenas_source_dir})
sdl_program = executable('bossfight-sdl', 'main.c', dependencies: [arena_dep, remote_dep, bossfight_static_dep], install: true)
