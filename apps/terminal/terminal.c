// The loop: wait for a key or the next tick, step, draw.
#include "terminal.h"

#include "display.h"
#include "draw.h"
#include "signals.h"
#include "system.h"

// In seconds.
static const double SHORTEST_FRAME = 0.008;
static const double IDLE_FRAME = 0.1;

struct terminal {
    struct display *display;
    struct canvas canvas;
    struct raster raster;
    struct game game;
};

static double tick_length(const struct terminal *terminal) {
    return 1.0 / terminal->game.session->scene.info.tick_rate;
}

static bool goes_on(const struct terminal *terminal) {
    return !terminal->game.quit && !terminal->game.session->out_of_memory && !signals_want_end();
}

static void come_back(struct terminal *terminal) {
    display_leave(terminal->display);
    display_enter(terminal->display);
    game_interrupt(&terminal->game);
    terminal->game.controls.exact = false;
}

static void suspend(struct terminal *terminal) {
    display_leave(terminal->display);
    signals_suspend();
    signals_take_continue();
    come_back(terminal);
}

static void take_key(struct terminal *terminal, struct input input) {
    // Under the kitty protocol the terminal sends these as keys, and raises no signal.
    bool shortcut = input.control && input.kind == INPUT_PRESS;
    if (shortcut && input.key == 'c')
        terminal->game.quit = true;
    else if (shortcut && input.key == 'z')
        suspend(terminal);
    else
        game_take(&terminal->game, input);
}

static void take_input(struct terminal *terminal, struct input input) {
    struct game *game = &terminal->game;
    switch (input.kind) {
    case INPUT_PROTOCOL_OFFERED: display_request_releases(terminal->display); break;
    case INPUT_RELEASES_ON:
        controls_release_all(&game->controls, game->session);
        game->controls.exact = true;
        break;
    case INPUT_FOCUS_LOST: game_interrupt(game); break;
    default: take_key(terminal, input); break;
    }
}

static void await_input(struct terminal *terminal) {
    const struct session *session = terminal->game.session;
    double next_tick = session->wall_time + (1 - session_fraction(session)) * tick_length(terminal);
    double wait = session_is_running(session) ? next_tick - seconds_now() : IDLE_FRAME;
    if (tick_length(terminal) < SHORTEST_FRAME && wait < SHORTEST_FRAME)
        wait = SHORTEST_FRAME;
    struct input inputs[MOST_INPUTS];
    int count = display_read(terminal->display, wait > 0 ? (int)(wait * 1000) + 1 : 0, inputs);
    terminal->game.quit |= count < 0;
    for (int i = 0; i < count && goes_on(terminal); i++)
        take_input(terminal, inputs[i]);
}

static void draw(struct terminal *terminal) {
    struct game *game = &terminal->game;
    if (display_begin(terminal->display, &terminal->canvas) && draw_game(&terminal->canvas, &terminal->raster, game))
        display_show(terminal->display, &terminal->canvas);
    else
        game->session->out_of_memory = true;
}

static void run(struct terminal *terminal) {
    game_advance(&terminal->game, seconds_now());
    while (goes_on(terminal)) {
        draw(terminal);
        await_input(terminal);
        if (!goes_on(terminal))
            break;
        if (signals_take_suspend())
            suspend(terminal);
        if (signals_take_continue())
            come_back(terminal);
        game_advance(&terminal->game, seconds_now());
    }
}

// Returns what went wrong, or NULL.
static const char *play(struct terminal *terminal) {
    const char *problem = NULL;
    terminal->display = display_open(&problem);
    if (!terminal->display)
        return problem;
    run(terminal);
    display_close(terminal->display);
    return terminal->game.session->out_of_memory ? "out of memory" : NULL;
}

const char *terminal_play(struct session *session) {
    struct terminal terminal = {0};
    game_init(&terminal.game, session);
    // Before ncurses starts, or it would install handlers of its own.
    signals_catch(display_rescue);
    const char *problem = play(&terminal);
    raster_free(&terminal.raster);
    canvas_free(&terminal.canvas);
    return problem;
}

void terminal_finish(void) {
    signals_release();
}
