#include "arena.h"

#ifdef HAVE_TERMINAL
#include "terminal.h"

static int play_arena(const command_line *line, const loaded_arena *arena) {
    (void)line;
    return terminal_play(arena->encounter, &arena->fight_options);
}

int play_command(const command_line *line) {
    return with_arena(line, play_arena);
}
#else
int play_command(const command_line *line) {
    (void)line;
    return command_error("this build cannot play, because ncurses was missing; install its development package "
                         "(libncurses-dev on Debian) and build again. 'bossfight run' works without it");
}
#endif
