# What every frontend shares. Like script_dep, it links no libbossfight of its own.
session_library = static_library('session',
  'advice.c', 'assets.c', 'color.c', 'cues.c', 'feedback.c', 'history.c', 'inspector.c', 'journal.c', 'keys.c',
  'launch.c', 'level.c', 'local.c', 'look.c', 'phrase.c', 'playback.c', 'powers.c', 'results.c', 'scene.c',
  'scenery.c', 'seats.c', 'session.c', 'tips.c',
  include_directories: public_headers,
  dependencies: script_dep,
  build_by_default: false,
)
session_dep = declare_dependency(link_with: session_library, include_directories: '..', dependencies: script_dep)
