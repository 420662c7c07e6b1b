library_sources += files(
  'edits.c',
  'judge.c',
  'line.c',
  'objective.c',
  'other_rolls.c',
  'planner.c',
  'search.c',
)
