// The arena with no window: what it draws and sounds, and a gamepad that SDL makes up.
#include "sound.h"
#include "viewing.h"

#include <string.h>

static bool draw_alike(struct app *a, struct app *b) {
    app_draw(a);
    app_draw(b);
    return memcmp(a->picture.pixels, b->picture.pixels, (size_t)SMALL.width * (size_t)SMALL.height * sizeof(rgb)) == 0;
}

// Passes on only what a network client would get.
struct relay {
    struct source source;
    struct session *server;
};

static void relay_free(struct source *source) {
    session_free(((struct relay *)source)->server);
}

static bool relay_look(struct source *source, struct source_state *source_state) {
    const struct source_state *full = &((struct relay *)source)->server->source_state;
    *source_state = (struct source_state){full->encounter,          full->seen,        full->events, full->player,
                                          .attempt = full->attempt, .seed = full->seed};
    return true;
}

static bool relay_step(struct source *source) {
    session_step(((struct relay *)source)->server);
    return true;
}

static void relay_send(struct source *source, struct command command) {
    session_send(((struct relay *)source)->server, command);
}

TEST(a_source_with_no_fight_looks_the_same_and_cannot_be_paused) {
    struct sitting here;
    struct sitting there;
    struct app *local = show(&here, "oni", IN_REACH);
    struct app *remote = app_create(&SMALL);
    sit_down(&there, arena_path("oni"), IN_REACH);
    struct relay relay = {{relay_free, relay_look, relay_step, relay_send, .live = true}, there.session};
    app_show(remote, session_create(&relay.source));
    for (int frame = 0; frame < 420; frame++) {
        if (frame == FIRST_BLOW) {
            press(local->session, "deflect");
            press(remote->session, "deflect");
        }
        app_advance(local, frame / 60.0);
        app_advance(remote, frame / 60.0);
        assert_true(frame % 40 != 0 || draw_alike(local, remote));
    }
    assert_int_equal(remote->session->scene.seen.result, BF_DEFEAT);
    assert_true(draw_alike(local, remote));

    struct input input = {0};
    assert_true(input_type(&input, remote, "p , . F2 F3 F4 F5 F6 F7 r Tab t"));
    assert_true(session_is_running(remote->session));
    assert_false(draw_alike(local, remote));
    close_app(local, &here);
    close_app(remote, &there);
}

static int brightness(struct app *app) {
    int64_t sum = 0;
    app_draw(app);
    for (int i = 0; i < SMALL.width * SMALL.height; i++)
        sum += rgb_channel(app->picture.pixels[i], 1);
    return (int)(sum / SMALL.width / SMALL.height);
}

TEST(calm_takes_out_the_flash_and_the_shake) {
    struct sitting oni;
    struct app *app = show(&oni, "oni", NULL);
    struct input input = {0};
    step_to(app->session, 10);
    int usual = brightness(app);
    assert_true(input_type(&input, app, "F3 ."));
    struct frame frame = {.unit = 1, .session = app->session, .scene = &app->session->scene, .view = &app->view};
    assert_true(brightness(app) > usual + 40);
    assert_true(shake_of(&frame).y != 0);
    assert_true(input_type(&input, app, "F9"));
    frame.calm = app->calm;
    assert_true(brightness(app) < usual + 10);
    assert_true(shake_of(&frame).x == 0 && shake_of(&frame).y == 0);
    close_app(app, &oni);
}

TEST(each_signal_has_a_shape_and_a_sound_of_its_own) {
    enum { MOST = 12, SIDE = 32, SAMPLES = 2000 };
    static rgb shapes[MOST][SIDE * SIDE];
    static float sounds[MOST][SAMPLES];
    struct sitting oni;
    sit_down(&oni, arena_path("oni"),
             "signals={perfect_deflect_window: {promise: deflectable}, hazard: {promise: punishes_attack}, "
             "a: {promise: undeflectable}, b: {promise: area}, c: {promise: harmless}, d: {promise: arena_wide}, "
             "e: {promise: vulnerable}, twin: {promise: deflectable}, dread: {}, doom: {}}");
    int count = bf_encounter_count(oni.encounter, "signals");
    assert_in_range(count, 10, MOST);
    for (int i = 0; i < count; i++) {
        struct entry entry = {.event = {.type = BF_EVENT_TELEGRAPH_START}};
        entry.event.name = bf_encounter_name(oni.encounter, bf_encounter_key(oni.encounter, "signals", i));
        struct picture picture = {0};
        picture_resize(&picture, SIDE, SIDE);
        draw_emblem(&picture, (struct point){16, 16}, 12, look_signal_number(oni.encounter, entry.event.name),
                    RGB_WHITE);
        memcpy(shapes[i], picture.pixels, sizeof shapes[i]);
        picture_free(&picture);
        struct mixer mixer = {0};
        mixer_play(&mixer, tone_of(&oni.session->scene, &entry));
        mixer_render(&mixer, sounds[i], SAMPLES);
        for (int other = 0; other < i; other++) {
            float difference = 0;
            for (int at = 0; at < SAMPLES; at++)
                difference += fabsf(sounds[i][at] - sounds[other][at]) / SAMPLES;
            assert_true(difference > 0.02F);
            assert_true(memcmp(shapes[i], shapes[other], sizeof shapes[i]) != 0);
        }
    }
    get_up(&oni);
}

static int green_above(const struct app *app, const bf_actor_info *ears) {
    struct point at = view_point(&app->view, ears->position.x + 0.31F * ears->body.size.x, ears->body.size.y, 0);
    return rgb_channel(app->picture.pixels[(int)at.y * SMALL.width + (int)at.x], 1);
}

TEST(the_real_ears_are_darker) {
    struct sitting woman;
    struct app *app = show(&woman, "yukiusagi", "actors.player.at=[-104, 0]");
    struct order order = {ORDER_FORCE, scene_boss(&app->session->scene)->id, 0,
                          bf_encounter_name(woman.encounter, "three_ears"), NULL};
    session_order(app->session, order);
    step_to(app->session, 160);
    app_draw(app);
    int real = 0;
    int dullest_fake = 255;
    for (int i = 0; i < app->session->scene.seen.actor_count; i++) {
        const bf_actor_info *actor = &app->session->scene.seen.actors[i];
        if (actor->kind == bf_encounter_name(woman.encounter, "ears"))
            real = green_above(app, actor);
        if (actor->kind == bf_encounter_name(woman.encounter, "sculpture"))
            dullest_fake = SDL_min(dullest_fake, green_above(app, actor));
    }
    assert_in_range(real, 90, 160);
    assert_in_range(dullest_fake, 190, 250);
    close_app(app, &woman);
}

static void pump(struct input *input, struct app *app) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        input_take(input, app, &event, app->now);
    input_apply(input, app);
}

TEST(a_gamepad_plays_and_can_be_unplugged_in_mid_fight) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    if (SDL_NumJoysticks() > 0)
        skip(); // the arena would take the real one
    struct sitting oni;
    struct app *app = show(&oni, "oni", "actors.player.at=[0, 0, 6]");
    struct session *session = app->session;
    struct input input = {0};
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    pump(&input, app);
    SDL_Joystick *pad = SDL_GameControllerGetJoystick(input.pad);
    assert_non_null(pad);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    pump(&input, app);
    step_to(session, 12);
    assert_true(fabsf(session->scene.player.position.z - 7) < 0.01F);
    step_to(session, FIRST_BLOW - 1);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    pump(&input, app);
    step_to(session, FIRST_BLOW + 2);
    assert_int_equal(last_event(session, BF_EVENT_HIT)->outcome, BF_OUTCOME_PERFECT);

    session_pause(session, false);
    SDL_JoystickDetachVirtual(index);
    pump(&input, app);
    assert_true(session->paused);
    assert_non_null(strstr(session->notice.text, "unplugged"));
    float x = session->scene.player.position.x;
    step_to(session, FIRST_BLOW + 10);
    assert_true(session->scene.player.position.x == x);
    assert_false(scene_actions(&session->scene, session->scene.player.id).items[0].held);
    close_app(app, &oni);
    SDL_Quit();
}

// The event owns its text, which whoever takes it frees.
static void drop(struct app *app, const char *arena) {
    struct input input = {0};
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = (SDL_strdup)(arena_path(arena).text);
    input_take(&input, app, &event, 0);
}

TEST(a_dropped_file_that_does_not_open_leaves_the_fight_alone) {
    struct sitting oni;
    struct app *app = show(&oni, "oni", NULL);
    step_to(app->session, 30);
    drop(app, "absent");
    assert_non_null(strstr(app->screen.errors, "absent.yaml"));
    assert_int_equal(app->session->scene.tick, 30);
    drop(app, "twins");
    assert_null(app->screen.errors);
    assert_string_equal(scene_text(&app->session->scene, app->session->scene.info.title), "The Twins");
    close_app(app, &oni);
}

static rgb pixel_at_player(struct app *app) {
    app_draw(app);
    struct point at = view_project(&app->view, app->session->scene.player.position).at;
    return app->picture.pixels[(int)at.y * app->picture.width + (int)at.x];
}

TEST(errors_keep_clear_of_the_player) {
    const char *places[] = {"actors.player.at=[0, 0, -12]", "actors.player.at=[0, 0, -6]", IN_REACH};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        struct sitting oni;
        struct app *app = show(&oni, "oni", places[i]);
        rgb uncovered = pixel_at_player(app);
        app->screen.errors = "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n";
        assert_int_equal(pixel_at_player(app), uncovered);
        close_app(app, &oni);
    }
}

static void push_key(struct app *app, SDL_Keysym key) {
    input_take(&(struct input){0}, app, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}}, 0);
}

TEST(the_question_mark_opens_the_help_and_either_enter_closes_it) {
    struct sitting oni;
    struct app *app = show(&oni, "oni", NULL);
    push_key(app, (SDL_Keysym){SDL_SCANCODE_SLASH, SDLK_SLASH, KMOD_NONE, 0});
    assert_int_equal(app->screen.page, PAGE_NONE);
    push_key(app, (SDL_Keysym){SDL_SCANCODE_SLASH, SDLK_SLASH, KMOD_LSHIFT, 0});
    assert_int_equal(app->screen.page, PAGE_HELP);
    push_key(app, (SDL_Keysym){SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER, KMOD_NONE, 0});
    assert_int_equal(app->screen.page, PAGE_NONE);
    close_app(app, &oni);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_source_with_no_fight_looks_the_same_and_cannot_be_paused),
        cmocka_unit_test(calm_takes_out_the_flash_and_the_shake),
        cmocka_unit_test(each_signal_has_a_shape_and_a_sound_of_its_own),
        cmocka_unit_test(the_real_ears_are_darker),
        cmocka_unit_test(errors_keep_clear_of_the_player),
        cmocka_unit_test(a_gamepad_plays_and_can_be_unplugged_in_mid_fight),
        cmocka_unit_test(a_dropped_file_that_does_not_open_leaves_the_fight_alone),
        cmocka_unit_test(the_question_mark_opens_the_help_and_either_enter_closes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
