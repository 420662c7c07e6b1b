library_sources += files('axes.c', 'clock.c', 'ledger.c', 'levels.c', 'words.c')
