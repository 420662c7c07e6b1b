math_dep = cc.find_library('m', required: false)

# It links no libbossfight of its own: the command brings the static one, and tests may bring the shared one.
script_lib = static_library('script',
  'heap.c', 'number.c', 'roster.c', 'script.c', 'script_check.c', 'script_parse.c', 'suggest.c', 'text.c',
  include_directories: public_headers,
  build_by_default: false,
)
script_dep = declare_dependency(link_with: script_lib, include_directories: '.', dependencies: math_dep)
