arena_dep = dependency('', required: false)
arena_needs = [session_dep, sdl_dep]
foreach name, version : {'sdl2': '>=2.0.18', 'SDL2_image': '>=2.0', 'SDL2_ttf': '>=2.0.18', 'zlib': []}
  arena_needs += dependency(name, version: version, required: get_option('sdl'), include_type: 'system')
  if not arena_needs[-1].found()
    subdir_done()
  endif
endforeach

fontconfig_dep = dependency(host_machine.system() in ['windows', 'darwin'] ? '' : 'fontconfig', required: false,
  include_type: 'system',
)
arena_needs += fontconfig_dep

arena_library = static_library('arena',
  fontconfig_dep.found() ? 'faces_fontconfig.c' : 'faces_listed.c',
  'actions.c', 'app.c', 'art.c', 'bench.c', 'benchmark.c', 'cues.c', 'effects.c', 'figure.c', 'font.c', 'frame.c',
  'frame_meter.c', 'hall.c', 'hud.c', 'input.c', 'landscape.c', 'layout.c', 'lessons.c', 'markers.c', 'menu.c',
  'messages.c', 'mixer.c', 'outline.c', 'pad.c', 'pages.c', 'paint.c', 'panels.c', 'party.c', 'plain_png.c',
  'playing.c', 'pose.c', 'projectiles.c', 'props.c', 'puppet.c', 'scenery.c', 'scrub_bar.c', 'settings.c', 'shapes.c',
  'sheet.c', 'shots.c', 'signs.c', 'solids.c', 'sound.c', 'sprite.c', 'stage.c', 'terrain.c', 'theme.c', 'view.c',
  'weapon.c', 'weather.c', 'widgets.c', 'window.c',
  include_directories: public_headers,
  dependencies: arena_needs,
)
arena_dep = declare_dependency(link_with: arena_library, include_directories: '.', dependencies: arena_needs)

configure_file(input: arenas_note_template, output: arenas_note, configuration: {'FOLDER': arenas_source_dir})
sdl_program = executable('bossfight-sdl', 'main.c',
  dependencies: [arena_dep, remote_dep, bossfight_static_dep, program_dep],
  install: true,
)
