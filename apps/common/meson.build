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

system_resources = []
system_link_args = []
if is_windows
  system_sources = ['system/windows_files.c', 'system/windows_process.c']
  system_resources = import('windows').compile_resources('system/windows.rc',
    depend_files: 'system/windows.manifest',
    include_directories: include_directories('system'),
  )
  # As much stack as other systems give.
  system_link_args = cc.get_argument_syntax() == 'msvc' ? ['/STACK:8388608', '/MANIFEST:NO'] : ['-Wl,--stack,8388608']
else
  system_sources = ['system/posix_files.c', 'system/posix_process.c']
endif
is_web = host_machine.system() == 'emscripten'
# A link at -O2 would run wasm-opt, and conda-forge's is too old for its Emscripten. The objects are optimised already.
small_wasm = ['-O1', '-Wl,--strip-debug,--compress-relocations']
# On the web, threads would need a page with special headers. Without them a job runs on the caller's alone.
threads_dep = is_windows or is_web or not get_option('programs') ? [] : dependency('threads')

# It links no libbossfight of its own: the command brings the static one, and tests may bring the shared one.
script_lib = static_library('script',
  'arena.c', 'bot_options.c', 'bundled.c', 'command.c', 'command_line.c', 'fight_options.c', 'files.c', 'heap.c',
  'json.c', 'number.c', 'options.c', 'output.c', 'party.c', 'paths.c', 'roster.c', 'script.c', 'script_check.c',
  'script_parse.c', 'script_words.c', 'suggest.c', 'text.c', 'text_file.c',
  'file_tree.c', 'file_watch.c', 'name_list.c', 'source_lines.c', 'timeline_place.c', 'watch_list.c',
  system_sources,
  c_args: ['-D_XOPEN_SOURCE=700', '-D_DARWIN_C_SOURCE'],
  include_directories: public_headers,
  build_by_default: false,
)
script_dep = declare_dependency(link_with: script_lib, include_directories: '.', dependencies: [math_dep, threads_dep])

# For an executable.
program_dep = declare_dependency(sources: system_resources, link_args: system_link_args)
