library_sources += files('axes.c', 'clock.c', 'ledger.c', 'words.c')
