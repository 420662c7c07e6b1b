#include "game.h"

// Until the first picture is drawn.
static const struct point USUAL_PICTURE = {80, 38};

static void read_scene(struct game *game) {
    if (!game->fight || !scene_read(&game->scene, game->encounter, game->fight))
        game->out_of_memory = true;
}

static void start_fight(struct game *game) {
    bf_fight_free(game->fight);
    game->fight = bf_fight_create(game->encounter, &game->options);
    game->feedback = (struct feedback){0};
    game->attempt++;
    game->duration = 0;
    read_scene(game);
    if (!game->out_of_memory)
        camera_reset(&game->camera, &game->scene, game->camera.size);
}

void game_init(struct game *game, const bf_encounter *encounter, const bf_fight_options *options) {
    *game = (struct game){
        .encounter = encounter,
        .options = options ? *options : bf_fight_defaults(),
        .camera.size = USUAL_PICTURE,
    };
    start_fight(game);
    if (!game->out_of_memory)
        controls_init(&game->controls, &game->scene);
}

void game_free(struct game *game) {
    scene_free(&game->scene);
    bf_fight_free(game->fight);
}

bool game_is_running(const struct game *game) {
    return game->started && !game->paused && !game->cramped && game->page == PAGE_NONE && !game->out_of_memory;
}

// It steps on after the end too: that is how the fight says how late a defence was.
void game_step(struct game *game) {
    if (bf_fight_result(game->fight) == BF_RUNNING)
        game->duration++;
    controls_apply(&game->controls, game->fight, &game->scene);
    bf_fight_step(game->fight);
    read_scene(game);
    if (game->out_of_memory)
        return;
    feedback_update(&game->feedback, &game->scene);
    camera_follow(&game->camera, &game->scene);
}

void game_interrupt(struct game *game) {
    controls_release_all(&game->controls, game->fight, &game->scene);
    if (game->started && bf_fight_result(game->fight) == BF_RUNNING)
        game->paused = true;
}

static void retry(struct game *game) {
    controls_release_all(&game->controls, game->fight, &game->scene);
    game->options.seed++;
    start_fight(game);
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
    case BUTTON_QUIT: game->quit = true; return true;
    case BUTTON_HELP: toggle_page(game, PAGE_HELP); return true;
    case BUTTON_TOOLTIPS: toggle_page(game, PAGE_TOOLTIPS); return true;
    default: return false;
    }
}

static void take_in_fight(struct game *game, struct input input) {
    bool pressed = input.kind == INPUT_PRESS;
    bool over = bf_fight_result(game->fight) != BF_RUNNING;
    if (input.key == BUTTON_STEP) {
        game->paused = true;
        game_step(game);
    } else if (pressed && (input.key == BUTTON_PAUSE || input.key == KEYCODE_ESCAPE)) {
        game->paused = !game->paused;
    } else if (pressed && (input.key == BUTTON_RETRY || (over && input.key == KEYCODE_ENTER))) {
        retry(game);
    } else if (pressed && input.key == BUTTON_HITBOXES) {
        game->show_hitboxes = !game->show_hitboxes;
    } else {
        controls_take(&game->controls, game->fight, &game->scene, input);
    }
}

// The protocol reports Shift, Alt and their like as keys of their own, with numbers from Unicode's private area.
static bool is_modifier(uint32_t key) {
    return key >= 0xe000 && key <= 0xf8ff;
}

void game_take(struct game *game, struct input input) {
    if (game->out_of_memory || is_modifier(input.key))
        return;
    if (input.kind == INPUT_RELEASE) {
        controls_take(&game->controls, game->fight, &game->scene, input);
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
}
