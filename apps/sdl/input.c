#include "input.h"

#include "paths.h"

#include <stdlib.h>
#include <string.h>

enum { UP, DOWN, RIGHT, LEFT };

static const SDL_Keycode DIRECTION_KEYS[DIRECTION_COUNT][2] = {
    {'w', SDLK_UP}, {'s', SDLK_DOWN}, {'d', SDLK_RIGHT}, {'a', SDLK_LEFT}};
static const double SLOWEST = 0.1;

static int direction_of(SDL_Keycode key) {
    for (int i = 0; i < DIRECTION_COUNT; i++)
        if (key == DIRECTION_KEYS[i][0] || key == DIRECTION_KEYS[i][1])
            return i;
    return -1;
}

// Of two opposite keys, the later one wins.
static float axis(int positive, int negative) {
    return (float)((positive > negative) - (positive < negative));
}

void input_apply(struct input *input, struct app *app) {
    if (!app->session || app->screen.in_menu)
        return;
    pad_name_buttons(&app->screen);
    struct command move = {.kind = COMMAND_MOVE};
    move.x = clamp(axis(input->held[RIGHT], input->held[LEFT]) + input->stick.x, -1, 1);
    if (!scene_runs_and_jumps(&app->session->scene))
        move.z = clamp(axis(input->held[UP], input->held[DOWN]) + input->stick.y, -1, 1);
    session_send(app->session, move);
}

void input_act(struct input *input, struct app *app, int action, bool pressed, double time) {
    if (action < 0 || action >= app->screen.keys.count || !app->session || pressed == (input->down >> action & 1))
        return;
    input->down ^= 1U << action;
    struct command command = {.kind = pressed ? COMMAND_PRESS : COMMAND_RELEASE,
                              .action = app->screen.keys.actions[action]};
    session_send_at(app->session, command, time);
}

// For when the player cannot see the fight or reach it: pauses, and lets go of everything.
void input_interrupt(struct input *input, struct app *app) {
    for (int i = 0; i < MOST_ACTIONS; i++)
        input_act(input, app, i, false, app->now);
    memset(input->held, 0, sizeof input->held);
    input->stick = (struct point){0, 0};
    app->rewinding = app->scrubbing = false;
    struct session *session = app->session;
    if (session && !app->screen.in_menu && app->screen.started && session->scene.seen.result == BF_RUNNING &&
        session->source_state.pilot == PILOT_PERSON && !session_is_replay(session))
        session_pause(session, true);
}

// ARENA-1.replay, or the first number that is free, in the working folder.
static void save_replay(struct app *app) {
    char *stem = path_stem(app->session->source_state.path ? app->session->source_state.path : "fight");
    struct phrase path;
    int number = 1;
    do
        path = phrase_format("%.200s-%d.replay", stem, number++);
    while (path_exists(path.text));
    session_order(app->session, (struct order){.kind = ORDER_SAVE, .path = path.text});
    free(stem);
}

static void order_boss(struct app *app, struct order order) {
    const bf_actor_info *boss = scene_boss(&app->session->scene);
    if (!boss || (order.kind == ORDER_PHASE && boss->phase_count == 0)) {
        session_tell(app->session, phrase_format(boss ? "This boss has no phases." : "There is no boss."));
        return;
    }
    order.boss = boss->id;
    order.phase = boss->phase < boss->phase_count ? boss->phase + 1 : 1;
    order.move = chosen_move(&app->screen, &app->session->scene);
    session_order(app->session, order);
}

static void pick_move(struct app *app, int step) {
    const struct scene *scene = &app->session->scene;
    app->screen.move += step;
    if (!app->screen.bench && chosen_move(&app->screen, scene))
        session_tell(
            app->session,
            phrase_format("F7 forces %s.", look_move_name(scene->encounter, chosen_move(&app->screen, scene)).text));
}

// These go on while their key is held. Returns false for any other key.
static bool take_repeating(struct input *input, struct app *app, SDL_Keycode key) {
    struct session *session = app->session;
    if (key == BUTTON_STEP) {
        input_apply(input, app);
        session_step(session);
    } else if (key == BUTTON_BACK) {
        session_pause(session, true);
        session_seek(session, session->source_state.position - 1);
    } else if (key == SDLK_PAGEUP || key == SDLK_PAGEDOWN) {
        pick_move(app, key == SDLK_PAGEUP ? -1 : 1);
    } else if (session_is_replay(session) && (key == SDLK_LEFT || key == SDLK_RIGHT)) {
        session_seek(session,
                     session->source_state.position + (key == SDLK_LEFT ? -1 : 1) * session->scene.info.tick_rate);
    } else {
        return false;
    }
    return true;
}

static void take_in_fight(struct app *app, SDL_Keycode key) {
    struct session *session = app->session;
    bool over = session->scene.seen.result != BF_RUNNING;
    switch (key == SDLK_RETURN && over ? BUTTON_RETRY : key) {
    case BUTTON_PAUSE:
    case SDLK_ESCAPE: session_pause(session, !session->paused); break;
    case BUTTON_RETRY: session_order(session, (struct order){.kind = ORDER_RETRY}); break;
    case BUTTON_NEXT: session_take_offer(session); break;
    case SDLK_BACKSPACE: app->rewinding = true; break;
    case SDLK_F2: session_set_speed(session, session->speed < 2 * SLOWEST ? 1 : session->speed / 2); break;
    case SDLK_F3: order_boss(app, (struct order){.kind = ORDER_PHASE}); break;
    case SDLK_F4: session_order(session, (struct order){.kind = ORDER_IMMORTAL}); break;
    case SDLK_F5: session_order(session, (struct order){.kind = ORDER_HAND_OVER}); break;
    case SDLK_F6: save_replay(app); break;
    case SDLK_F7: order_boss(app, (struct order){.kind = ORDER_FORCE}); break;
    default: break;
    }
}

static void take_in_menu(struct app *app, SDL_Keycode key) {
    struct menu *menu = &app->screen.menu;
    int direction = direction_of(key);
    if (direction == UP || direction == DOWN)
        app_choose(app, menu->chosen + (direction == UP ? -1 : 1));
    if ((key == SDLK_RETURN || key == ' ') && menu->count > 0)
        app_open(app, menu->items[menu->chosen].path);
    app->screen.leaving = key == BUTTON_QUIT || key == SDLK_ESCAPE;
}

// Only Enter leaves, so that no slip of a finger can, however often it is made.
static void take_answer(struct app *app, SDL_Keycode key) {
    struct screen *screen = &app->screen;
    screen->leaving = key == BUTTON_QUIT;
    if (key != SDLK_RETURN)
        return;
    if (screen->menu.items && !screen->in_menu)
        app_choose(app, screen->menu.chosen);
    else
        app->quit = true;
}

static void take_on_page(struct app *app, SDL_Keycode key) {
    struct screen *screen = &app->screen;
    screen->scroll += (direction_of(key) == DOWN && screen->scroll < app->most_scroll) -
                      (direction_of(key) == UP && screen->scroll > 0);
    screen->page = key == SDLK_ESCAPE || key == SDLK_RETURN ? PAGE_NONE : screen->page;
}

static void toggle_page(struct screen *screen, enum page page) {
    screen->page = screen->page == page ? PAGE_NONE : page;
    screen->scroll = 0;
}

static void toggle_and_tell(struct app *app, bool *off, const char *what) {
    *off = !*off;
    session_tell(app->session, phrase_format("%s %s.", what, *off ? "off" : "on"));
}

// These change only what is shown, and do not begin the fight. Returns false for any other key.
static bool take_anywhere(struct app *app, SDL_Keycode key) {
    struct screen *screen = &app->screen;
    switch (key) {
    case SDLK_F1:
    case BUTTON_HELP: toggle_page(screen, PAGE_HELP); break;
    case BUTTON_TOOLTIPS: toggle_page(screen, PAGE_TOOLTIPS); break;
    case BUTTON_HITBOXES: screen->boxes = !screen->boxes; break;
    case SDLK_TAB: screen->bench = !screen->bench; break;
    case SDLK_F8: app->view.other_framing = !app->view.other_framing; break;
    case SDLK_F9: toggle_and_tell(app, &app->calm, "Flashes and shake are"); break;
    case SDLK_F10: toggle_and_tell(app, &app->muted, "Sound is"); break;
    case BUTTON_QUIT: screen->leaving = true; break;
    default: return false;
    }
    return true;
}

static void press_key(struct input *input, struct app *app, SDL_Keycode key, bool repeat, double time) {
    struct screen *screen = &app->screen;
    int direction = direction_of(key);
    if (key == SDLK_F11) {
        input->wants_full_screen ^= !repeat;
    } else if (screen->leaving) {
        if (!repeat)
            take_answer(app, key);
    } else if (screen->in_menu) {
        if (!repeat || direction >= 0)
            take_in_menu(app, key);
    } else if (!repeat && take_anywhere(app, key)) {
        return;
    } else if (screen->page != PAGE_NONE) {
        take_on_page(app, key);
    } else if (screen->started || !repeat) {
        screen->started = true;
        screen->errors = NULL;
        if (take_repeating(input, app, key) || repeat)
            return;
        if (direction >= 0)
            input->held[direction] = ++input->press_count;
        input_act(input, app, keys_find_character(&screen->keys, (uint32_t)key), true, time);
        take_in_fight(app, key);
    }
}

static void release_key(struct input *input, struct app *app, SDL_Keycode key, double time) {
    if (direction_of(key) >= 0)
        input->held[direction_of(key)] = 0;
    app->rewinding = app->rewinding && key != SDLK_BACKSPACE;
    input_act(input, app, keys_find_character(&app->screen.keys, (uint32_t)key), false, time);
}

void input_press_key(struct input *input, struct app *app, SDL_Keycode key) {
    press_key(input, app, key, false, app->now);
    release_key(input, app, key, app->now);
}

static void take_mouse(struct app *app, int x, int y, bool clicked) {
    struct screen *screen = &app->screen;
    struct box track = scrub_track(app_layout(app));
    screen->mouse = (struct point){(float)x / app_unit(app), (float)y / app_unit(app)};
    if (screen->leaving)
        return;
    for (int i = 0; screen->in_menu && i < screen->menu.count; i++) {
        if (!box_contains(menu_row(&screen->menu, i, app_layout(app)), screen->mouse))
            continue;
        if (i != screen->menu.chosen)
            app_choose(app, i);
        if (clicked)
            app_open(app, screen->menu.items[i].path);
        return;
    }
    if (screen->in_menu || !session_is_replay(app->session))
        return;
    app->scrubbing = app->scrubbing || (clicked && box_contains(box_inset(track, -8), screen->mouse));
    if (app->scrubbing)
        session_seek(app->session, (int)roundf(clamp01((screen->mouse.x - track.x) / track.width) *
                                               (float)app->session->source_state.last));
}

void input_take(struct input *input, struct app *app, const SDL_Event *event, double time) {
    switch (event->type) {
    case SDL_QUIT: app->quit = true; break;
    case SDL_KEYDOWN:
        app->screen.on_pad = false;
        if (!(event->key.keysym.mod & (KMOD_ALT | KMOD_GUI | KMOD_CTRL)))
            press_key(input, app, input_key_pressed(&event->key.keysym), event->key.repeat, time);
        break;
    case SDL_KEYUP: release_key(input, app, input_key_of(&event->key.keysym), time); break;
    case SDL_KEYMAPCHANGED: input_read_layout(app); break;
    case SDL_MOUSEMOTION: take_mouse(app, event->motion.x, event->motion.y, false); break;
    case SDL_MOUSEBUTTONDOWN: take_mouse(app, event->button.x, event->button.y, true); break;
    case SDL_MOUSEBUTTONUP: app->scrubbing = false; break;
    case SDL_DROPFILE:
        input_interrupt(input, app);
        app_open(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(event->drop.file); break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            input_interrupt(input, app);
        break;
    default: pad_take(input, app, event, time); break;
    }
}

bool input_type(struct input *input, struct app *app, const char *names) {
    for (names += strspn(names, " "); *names; names += strspn(names, " ")) {
        struct phrase name = phrase_format("%.*s", (int)strcspn(names, " "), names);
        SDL_Keycode key = SDL_GetKeyFromName(name.text);
        if (key == SDLK_UNKNOWN) {
            command_error("--keys: there is no key '%s'", name.text);
            return false;
        }
        input_press_key(input, app, key);
        names += strcspn(names, " ");
    }
    return true;
}

void input_free(struct input *input) {
    if (input->pad)
        SDL_GameControllerClose(input->pad);
    input->pad = NULL;
}
