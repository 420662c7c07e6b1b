library_sources += files('edits.c', 'hedge.c', 'judge.c', 'line.c', 'objective.c', 'planner.c', 'search.c')
