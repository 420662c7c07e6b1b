// What a player sees of a fight, judged by the pixels, and what the keys do on another keyboard.
#include "pose.h"
#include "viewing.h"

#include <string.h>

enum { ONI_RED = 0xe03020, SLEEVE = 0x2c3050, IRON = 0x6c6a78, PILLAR = 0xa89880, GLOW = 0xff2200 };

static const struct box STAGE = {0, 30, 320, 125};

static struct box boss_box(const struct app *app) {
    return box_of(app, scene_boss(&app->session->scene));
}

static int area_of(struct box box) {
    return (int)(box.width * box.height);
}

TEST(the_duel_fills_the_picture_and_neither_fighter_hides_the_other) {
    static const char *const places[] = {"[0, 0, 7.5]", "[1.5, 0, 8]", "[-1.5, 0, 8]", "[0, 0, 12.5]", "[2.5, 0, 10]"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        struct sitting oni;
        struct phrase place = phrase_format("actors.player.at=%s", places[i]);
        struct app *app = show(&oni, "oni", place.text);
        watch_until(app, 100);
        struct box boss = boss_box(app);
        struct box player = box_of(app, &app->session->scene.player);
        assert_true(boss.height > 0.33F * (float)SMALL.height);
        assert_true(boss.y > STAGE.y && player.y + player.height < STAGE.y + STAGE.height);
        assert_true(fabsf(box_middle(boss).x - box_middle(player).x) > (boss.width + player.width) / 2);
        close_app(app, &oni);
    }
}

TEST(the_flash_is_white_and_the_glow_stands_out_from_a_red_body) {
    struct sitting oni;
    struct app *app = show(&oni, "oni", "actors.oni.phases.0.loop=[oni_heavy_strike, counter_stance]");
    picture_resize(&app->picture, 640, 360);
    watch_until(app, 140);
    assert_true(count_near(app, boss_box(app), ONI_RED, 10) > area_of(boss_box(app)) / 20);
    assert_int_equal(count_near(app, box_inset(boss_box(app), -20), GLOW, 12), 0);
    watch_until(app, 190);
    assert_true(count_near(app, boss_box(app), RGB_WHITE, 2) > area_of(boss_box(app)) / 4);
    watch_until(app, 330);
    assert_int_equal(count_near(app, boss_box(app), ONI_RED, 10), 0);
    assert_true(count_near(app, boss_box(app), RGB_INK, 70) > area_of(boss_box(app)) / 4);
    assert_true(count_near(app, box_inset(boss_box(app), -20), GLOW, 12) > area_of(boss_box(app)) / 8);
    close_app(app, &oni);
}

TEST(pillars_break_the_club_is_thrown_and_a_rewind_mends_them) {
    static const struct box HIGH_UP = {0, 32, 320, 14};
    struct sitting oni;
    struct app *app = show(&oni, "oni", IN_REACH);
    session_order(app->session, (struct order){.kind = ORDER_IMMORTAL});
    watch_until(app, 10);
    int standing = count_near(app, HIGH_UP, darker(PILLAR, 0.2F), 14);
    assert_true(standing > 100);
    assert_true(count_near(app, boss_box(app), SLEEVE, 3) > 100);
    go_to_phase(app->session, 2);
    watch_until(app, 120);
    assert_true(count_near(app, HIGH_UP, darker(PILLAR, 0.2F), 14) < standing / 10);

    go_to_phase(app->session, 3);
    watch_until(app, 260);
    struct box to_the_left = {0, STAGE.y, boss_box(app).x - 20, STAGE.height};
    assert_true(count_near(app, to_the_left, IRON, 3) > 100);
    assert_true(count_near(app, boss_box(app), SLEEVE, 3) < 60);
    session_seek(app->session, 9);
    watch_until(app, 10);
    assert_in_range(count_near(app, HIGH_UP, darker(PILLAR, 0.2F), 14), standing - 10, standing + 10);
    close_app(app, &oni);
}

static bool caption_shows(struct app *app) {
    size_t size = (size_t)SMALL.width * (size_t)SMALL.height * sizeof(rgb);
    rgb *with = test_malloc(size);
    app_draw(app);
    memcpy(with, app->picture.pixels, size);
    struct notice caption = app->session->feedback.caption;
    assert_true(caption.until > app->session->scene.tick);
    app->session->feedback.caption.until = 0;
    app_draw(app);
    app->session->feedback.caption = caption;
    bool shows = memcmp(with, app->picture.pixels, size) != 0;
    test_free(with);
    return shows;
}

TEST(his_colour_fades_he_bows_and_the_panel_hides_the_caption) {
    struct sitting oni;
    struct app *app = show(&oni, "oni", NULL);
    let_bot_finish(app->session);
    int end = app->session->scene.tick;
    watch_until(app, end + 55);
    struct frame frame = {.session = app->session, .scene = &app->session->scene, .view = &app->view};
    float kneeling = stance_of(&frame, scene_boss(frame.scene), false).pose.lean;
    assert_true(count_near(app, boss_box(app), darker(ONI_RED, 0.2F), 12) > 100);
    watch_until(app, end + 175);
    assert_true(count_near(app, boss_box(app), darker(ONI_RED, 0.2F), 12) < 10);
    assert_true(stance_of(&frame, scene_boss(frame.scene), false).pose.lean > kneeling + 30);
    assert_true(caption_shows(app));
    watch_until(app, end + 190);
    assert_false(caption_shows(app));
    close_app(app, &oni);
}

TEST(a_player_behind_a_large_boss_shows_through) {
    struct sitting oni;
    struct app *app = show(&oni, "oni", "actors.player.at=[0, 0, 11.6]");
    app->view.other_framing = true;
    picture_resize(&app->picture, 960, 540);
    watch_until(app, 80);
    struct box player = box_of(app, &app->session->scene.player);
    assert_true(box_contains(boss_box(app), box_middle(player)));
    assert_true(count_near(app, player, RGB_FRIEND, 60) > area_of(player) / 10);
    close_app(app, &oni);
}

TEST(only_the_open_air_has_a_moon) {
    static const char *const stages[] = {"moon=true", "moon=false", "backdrop=cave", "backdrop=hall"};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        struct sitting duel;
        struct phrase stage = phrase_format("meta.stage.%s", stages[i]);
        struct app *app = show(&duel, "duel", stage.text);
        watch_until(app, 1);
        rgb moon = lighter(rgb_mix(app->theme.sky, app->theme.lamps, 0.42F), 0.42F);
        assert_int_equal(count_near(app, STAGE, moon, 1) > 200, i == 0);
        close_app(app, &duel);
    }
}

TEST(walking_into_a_section_changes_the_backdrop) {
    struct sitting duel;
    struct app *app =
        show(&duel, "duel",
             "meta.sections.east={from: -70, stage: {backdrop: plain, sky: '#00ff00', lamps: {color: '#00ff00'}}}");
    watch_until(app, 1);
    assert_int_equal(count_near(app, STAGE, 0x00e000, 32), 0);
    session_send(app->session, (struct command){.kind = COMMAND_MOVE, .x = 1});
    watch_until(app, 60);
    assert_true(count_near(app, STAGE, 0x00e000, 32) > area_of(STAGE) / 2);
    close_app(app, &duel);
}

TEST(a_cooldown_leaves_its_label_alone_and_a_missing_power_up_dims_it) {
    static const struct box BUTTONS = {900, 668, 360, 30}, TABS = {900, 644, 360, 20};
    struct sitting duel;
    struct app *app = show(&duel, "duel", "actors.player.actions.jump.cooldown=60s");
    picture_resize(&app->picture, 1280, 720);
    press(app->session, "jump");
    watch_until(app, 100);
    assert_int_equal(count_near(app, BUTTONS, RGB_GOLD, 20), 0);
    assert_true(count_near(app, TABS, RGB_GOLD, 20) > 20);
    assert_true(count_near(app, BUTTONS, RGB_PAPER, 40) > 100);
    while (!last_event(app->session, BF_EVENT_STATUS_END) && app->session->scene.tick < 1000)
        step_to(app->session, app->session->scene.tick + 1);
    app_draw(app);
    assert_int_equal(count_near(app, BUTTONS, RGB_PAPER, 40), 0);
    close_app(app, &duel);
}

static void hit_key(struct input *input, struct app *app, SDL_Scancode place, SDL_Keycode letter) {
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {place, letter, 0, 0}}};
    input_take(input, app, &event, app->now);
    input_apply(input, app);
    step_to(app->session, app->session->scene.tick + 12);
    event.type = SDL_KEYUP;
    input_take(input, app, &event, app->now);
}

TEST(azerty_moves_by_place_and_no_one_key_quits) {
    struct sitting oni;
    struct app *app = show(&oni, "oni", NULL);
    struct input input = {0};
    hit_key(&input, app, SDL_SCANCODE_W, 'z');
    hit_key(&input, app, SDL_SCANCODE_A, 'q');
    bf_vec3 at = app->session->scene.player.position;
    assert_true(fabsf(at.x + 1) < 0.01F && fabsf(at.z + 11) < 0.01F);
    assert_false(app->screen.leaving);
    for (int i = 0; i < 3; i++)
        hit_key(&input, app, SDL_SCANCODE_Q, 'a');
    assert_true(app->screen.leaving && !app->quit);
    assert_true(input_type(&input, app, "Escape Return"));
    assert_false(app->screen.leaving || app->quit);
    assert_true(input_type(&input, app, "q Return"));
    assert_true(app->quit);
    close_app(app, &oni);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_duel_fills_the_picture_and_neither_fighter_hides_the_other),
        cmocka_unit_test(the_flash_is_white_and_the_glow_stands_out_from_a_red_body),
        cmocka_unit_test(pillars_break_the_club_is_thrown_and_a_rewind_mends_them),
        cmocka_unit_test(his_colour_fades_he_bows_and_the_panel_hides_the_caption),
        cmocka_unit_test(a_player_behind_a_large_boss_shows_through),
        cmocka_unit_test(only_the_open_air_has_a_moon),
        cmocka_unit_test(walking_into_a_section_changes_the_backdrop),
        cmocka_unit_test(a_cooldown_leaves_its_label_alone_and_a_missing_power_up_dims_it),
        cmocka_unit_test(azerty_moves_by_place_and_no_one_key_quits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
