# The programs find the arenas relative to themselves, so that a prefix can be moved.
up_to_prefix = ''
foreach folder : get_option('bindir').split('/')
  up_to_prefix = up_to_prefix / '..'
endforeach

arenas_note = 'bossfight-arenas.txt'
arenas_note_template = files('arenas-note.in')

locations = configuration_data()
locations.set_quoted('ARENAS_NOTE', arenas_note)
locations.set_quoted('ARENAS_FROM_PROGRAM', up_to_prefix / arenas_install_dir)
locations.set_quoted('ARENAS_AS_CONFIGURED', get_option('prefix') / arenas_install_dir)
configure_file(output: 'locations.h', configuration: locations)

# It links no libbossfight of its own: the command brings the static one, and tests may bring the shared one.
script_lib = static_library('script',
  'arena.c', 'bot_options.c', 'bundled.c', 'command.c', 'command_line.c', 'fight_options.c', 'files.c', 'heap.c',
  'json.c', 'number.c', 'options.c', 'output.c', 'party.c', 'paths.c', 'roster.c', 'script.c', 'script_check.c',
  'script_parse.c', 'script_words.c', 'suggest.c', 'text.c', 'text_file.c', 'watch.c',
  'file_tree.c', 'source_lines.c', 'timeline_place.c', 'watch_list.c',
  c_args: '-D_XOPEN_SOURCE=700',
  include_directories: public_headers,
  build_by_default: false,
)
script_dep = declare_dependency(link_with: script_lib, include_directories: '.', dependencies: math_dep)
