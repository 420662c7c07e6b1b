library_sources += files('bot.c', 'player.c')
