library_sources += files('edits.c', 'judge.c', 'lines.c', 'objective.c', 'planner.c', 'ways.c')
