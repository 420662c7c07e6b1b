library_sources += files('bot.c')
subdir('human')
subdir('perfect')
