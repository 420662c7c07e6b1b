#include "game.h"

// Until the first picture is drawn.
static const struct point USUAL_PICTURE = {80, 38};

// In seconds: how far an arrow moves through a replay.
static const float SEEK_TIME = 1;

static void keep_up(struct game *game) {
    if (game->era == game->session->era || game->session->out_of_memory)
        return;
    game->era = game->session->era;
    controls_bind(&game->controls, &game->session->scene);
    camera_reset(&game->camera, &game->session->scene, game->camera.size);
}

void game_init(struct game *game, struct session *session) {
    *game = (struct game){
        .session = session,
        .camera.size = USUAL_PICTURE,
        .controls.rhythm = rhythm_start(),
        .era = -1,
        .started = session->source->live,
        .show_bench = session->inspector.watches.count > 0,
    };
    keep_up(game);
}

static void after_tick(struct game *game) {
    keep_up(game);
    if (!game->session->out_of_memory)
        camera_follow(&game->camera, &game->session->scene);
}

void game_advance(struct game *game, double now) {
    struct session *session = game->session;
    session->waiting = !game->started || game->cramped || game->leaving || game->page != PAGE_NONE;
    session_update(session, now);
    keep_up(game);
    while (session_has_tick_due(session)) {
        controls_apply(&game->controls, session);
        if (session_take_tick(session))
            after_tick(game);
    }
}

void game_interrupt(struct game *game) {
    controls_release_all(&game->controls, game->session);
    if (game->started && game->session->scene.seen.result == BF_RUNNING)
        session_pause(game->session, true);
}

static void step(struct game *game) {
    controls_apply(&game->controls, game->session);
    session_step(game->session);
    after_tick(game);
}

static void seek(struct game *game, int ticks) {
    controls_release_all(&game->controls, game->session);
    session_seek(game->session, game->session->source_state.position + ticks);
}

static void retry(struct game *game) {
    controls_release_all(&game->controls, game->session);
    session_order(game->session, (struct order){.kind = ORDER_RETRY});
}

static void toggle_page(struct game *game, enum page page) {
    game->page = game->page == page ? PAGE_NONE : page;
    game->scroll = 0;
}

static void take_on_page(struct game *game, uint32_t key) {
    if (key == KEYCODE_UP || key == 'w')
        game->scroll--;
    if (key == KEYCODE_DOWN || key == 's')
        game->scroll++;
    if (key == KEYCODE_ESCAPE || key == KEYCODE_ENTER)
        game->page = PAGE_NONE;
}

// These work wherever the player is. Returns false for any other key.
static bool take_anywhere(struct game *game, uint32_t key) {
    switch (key) {
    case BUTTON_QUIT:
        controls_release_all(&game->controls, game->session);
        game->leaving = true;
        return true;
    case BUTTON_HELP: toggle_page(game, PAGE_HELP); return true;
    case BUTTON_TOOLTIPS: toggle_page(game, PAGE_TOOLTIPS); return true;
    default: return false;
    }
}

static void take_in_fight(struct game *game, struct input input) {
    bool pressed = input.kind == INPUT_PRESS;
    struct session *session = game->session;
    bool over = session->scene.seen.result != BF_RUNNING;
    if (input.key == BUTTON_STEP) {
        step(game);
    } else if (input.key == BUTTON_BACK) {
        session_pause(session, true);
        seek(game, -1);
    } else if (session_is_replay(session) && (input.key == KEYCODE_LEFT || input.key == KEYCODE_RIGHT)) {
        seek(game, (input.key == KEYCODE_LEFT ? -1 : 1) * scene_ticks(&session->scene, SEEK_TIME));
    } else if (pressed && (input.key == BUTTON_PAUSE || input.key == KEYCODE_ESCAPE)) {
        session_pause(session, !session->paused);
    } else if (pressed && (input.key == BUTTON_RETRY || (over && input.key == KEYCODE_ENTER))) {
        retry(game);
    } else if (pressed && input.key == BUTTON_NEXT && session_offer(session)) {
        controls_release_all(&game->controls, session);
        session_take_offer(session);
    } else if (pressed && input.key == BUTTON_HITBOXES) {
        game->show_hitboxes = !game->show_hitboxes;
    } else if (pressed && input.key == '\t') {
        game->show_bench = !game->show_bench;
    } else {
        controls_take(&game->controls, game->session, input);
    }
}

// The protocol reports Shift, Alt and their like as keys of their own, with numbers from Unicode's private area.
static bool is_modifier(uint32_t key) {
    return key >= 0xe000 && key <= 0xf8ff;
}

void game_take(struct game *game, struct input input) {
    if (game->session->out_of_memory || is_modifier(input.key))
        return;
    // Where `q` is in the place of `a`, it moves while the fight runs, and quits at any other time.
    bool fighting = session_is_running(game->session) && game->session->scene.seen.result == BF_RUNNING;
    if (input.key != BUTTON_QUIT || fighting || input.kind == INPUT_RELEASE)
        input.key = controls_key_of(&game->controls, input);
    if (input.kind == INPUT_RELEASE) {
        controls_take(&game->controls, game->session, input);
        return;
    }
    // Only Enter quits, since a key that is held down comes again and again.
    if (game->leaving) {
        game->quit = input.key == KEYCODE_ENTER;
        game->leaving = input.key == BUTTON_QUIT || input.kind == INPUT_REPEAT;
        return;
    }
    if ((input.kind == INPUT_PRESS && take_anywhere(game, input.key)) || game->cramped)
        return;
    if (game->page != PAGE_NONE) {
        take_on_page(game, input.key);
        return;
    }
    game->started = true;
    take_in_fight(game, input);
    keep_up(game);
}
