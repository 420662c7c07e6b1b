// Terrain in the picture, and in the event log.
#include "app.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

static const struct settings SETTINGS = {.program = "test", .width = 960, .height = 540};

static struct app *show(struct sitting *sitting, const char *level, const char *override) {
    struct app *app = app_create(&SETTINGS);
    sit_down(sitting, phrase_format("%s/%s.yaml", getenv("LEVELS"), level), override);
    app_show(app, sitting->session);
    app->screen.started = true;
    return app;
}

static void close_app(struct app *app, struct sitting *sitting) {
    assert_int_equal(app_free(app), 0);
    bf_encounter_free(sitting->encounter);
}

// It draws three times, so that the pixel comes from the backdrop that is kept.
static rgb color_at(struct app *app, float x, float y, float z) {
    for (int i = 0; i < 3; i++)
        app_draw(app);
    struct point at = view_point(&app->view, x, y, z);
    assert_true(box_contains((struct box){0, 0, (float)app->picture.width, (float)app->picture.height}, at));
    return app->picture.pixels[(int)at.y * app->picture.width + (int)at.x];
}

static bool has_logged(const struct session *session, const char *words) {
    for (int back = 0; back < session->journal.entry_count; back++)
        if (strcmp(journal_entry(&session->journal, back)->words, words) == 0)
            return true;
    return false;
}

TEST(only_a_surface_has_the_colour_of_the_ground) {
    struct sitting cave;
    struct app *app = show(&cave, "cave", NULL);
    rgb ground = color_at(app, 100, 14, 0);
    assert_int_equal(color_at(app, -32, 46, 0), ground);     // the top of the hill, on a seam
    assert_int_equal(color_at(app, -72, 22, 0), ground);     // its slope
    assert_int_not_equal(color_at(app, -32, 30, 0), ground); // the top of a buried tile
    assert_int_not_equal(color_at(app, 32, 14, 0), ground);  // the pit
    close_app(app, &cave);
}

TEST(a_door_goes_and_comes_back_and_the_log_says_so) {
    struct sitting cave;
    struct app *app = show(&cave, "cave", NULL);
    rgb closed = color_at(app, 72, 70, 0);
    step_to(cave.session, 40);
    assert_int_not_equal(color_at(app, 72, 70, 0), closed);
    assert_true(has_logged(cave.session, "door: disappears"));
    step_to(cave.session, 400);
    assert_int_equal(color_at(app, 72, 70, 0), closed);
    assert_true(has_logged(cave.session, "door: appears"));
    assert_true(has_logged(cave.session, "boss: starts chase"));
    assert_true(has_logged(cave.session, "boss: no way to walk there"));
    close_app(app, &cave);
}

TEST(a_door_opens_under_each_still_camera_from_above) {
    static const char *const views[] = {"meta.camera.view=above", "meta.camera.view=flat",
                                        "meta.camera.view=perspective"};
    for (size_t i = 0; i < sizeof views / sizeof *views; i++) {
        struct sitting crypt;
        struct app *app = show(&crypt, "crypt", views[i]);
        rgb closed = color_at(app, 1, 0, 1);
        step_to(crypt.session, 32);
        assert_int_not_equal(color_at(app, 1, 0, 1), closed);
        close_app(app, &crypt);
    }
}

TEST(a_ramp_lifts_what_lies_on_it) {
    struct sitting ring;
    struct app *app = show(&ring, "ring", NULL);
    const struct level *level = &ring.session->scene.level;
    assert_float_equal(level_floor_under(level, (bf_vec3){4, 0, -2}), 0.25F, 0.01F);
    assert_float_equal(level_floor_under(level, (bf_vec3){4, 0, 3}), 1, 0.01F);
    assert_float_equal(level_floor_under(level, (bf_vec3){-5, 0, 3}), 0, 0.01F); // a wall is no floor
    close_app(app, &ring);
}

TEST(plain_boxes_are_not_terrain) {
    struct sitting stage;
    sit_down(&stage, arena_path("duel"), "arena.solids={from: [-10, 60], to: [10, 70]}");
    assert_false(stage.session->scene.level.has_terrain);
    get_up(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_surface_has_the_colour_of_the_ground),
        cmocka_unit_test(a_door_goes_and_comes_back_and_the_log_says_so),
        cmocka_unit_test(a_door_opens_under_each_still_camera_from_above),
        cmocka_unit_test(a_ramp_lifts_what_lies_on_it),
        cmocka_unit_test(plain_boxes_are_not_terrain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
