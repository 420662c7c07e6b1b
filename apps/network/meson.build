enet_dep = dependency('libenet', required: get_option('network'), include_type: 'system')

remote_library = static_library('remote',
  enet_dep.found() ? ['connection.c', 'program.c', 'remote.c', 'transport.c'] : ['remote_absent.c'],
  c_args: '-D_DEFAULT_SOURCE',
  include_directories: public_headers,
  dependencies: [session_dep, enet_dep],
  build_by_default: false,
)
remote_dep = declare_dependency(link_with: remote_library, dependencies: [session_dep, enet_dep])

if not enet_dep.found()
  subdir_done()
endif

configure_file(input: arenas_note_template, output: arenas_note, configuration: {'FOLDER': arenas_source_dir})
network_programs = []
foreach name, sources : {'server': ['server.c', 'table.c'], 'bot': ['bot.c'], 'relay': ['relay.c']}
  network_programs += executable('bossfight-' + name, sources,
    dependencies: [remote_dep, bossfight_static_dep, program_dep],
    install: true,
  )
endforeach
