#include "commands.h"

#ifdef HAVE_TERMINAL
#include "network/remote.h"
#include "play/launch.h"
#include "play/local.h"
#include "terminal.h"

// The recording is written even if a signal ends the play.
static int play(struct session *session, const char *record) {
    const char *problem = terminal_play(session);
    int status = problem ? command_error("cannot play: %s", problem) : EXIT_DONE;
    struct phrase failure;
    if (record && (!problem || session_has_begun(session)) && !local_save(session->source, record, &failure))
        status = command_error("%s", failure.text);
    session_free(session);
    terminal_finish();
    return status;
}

int play_command(const command_line *line) {
    loaded_arena arena;
    struct session *session = launch(line, &arena, remote_open);
    int status = session ? play(session, option_text(line, OPTION_RECORD)) : EXIT_BAD_INPUT;
    arena_close(&arena);
    return status;
}
#else
int play_command(const command_line *line) {
    (void)line;
    return command_error("this build cannot play, because ncurses was missing; install its development package "
                         "(libncurses-dev on Debian) and build again. 'bossfight run' works without it");
}
#endif
