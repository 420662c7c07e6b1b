#include "viewing.h"

#include <stdlib.h>
#include <string.h>

const struct settings SMALL = {.program = "test", .width = 320, .height = 180};

struct app *show(struct sitting *sitting, const char *arena, const char *override) {
    struct app *app = app_create(&SMALL);
    sit_down(sitting, strchr(arena, '/') ? phrase_format("%s", arena) : arena_path(arena), override);
    app_show(app, sitting->session);
    app->screen.started = true;
    return app;
}

void close_app(struct app *app, struct sitting *sitting) {
    assert_int_equal(app_free(app), 0);
    bf_encounter_free(sitting->encounter);
}

void watch_until(struct app *app, int tick) {
    while (app->session->scene.tick < tick) {
        step_to(app->session, app->session->scene.tick + 1);
        app_advance(app, app->now + 1.0 / 60);
    }
    session_pause(app->session, false);
    app->session->waiting = true;
    app_draw(app);
}

struct box box_of(const struct app *app, const bf_actor_info *actor) {
    struct spot spot = view_project(&app->view, actor->body.center);
    struct point size = {actor->body.size.x * spot.scale, actor->body.size.y * spot.scale};
    return (struct box){spot.at.x - size.x / 2, spot.at.y - size.y / 2, size.x, size.y};
}

int count_near(const struct app *app, struct box box, rgb color, int slack) {
    int count = 0;
    for (int y = 0; y < app->picture.height; y++) {
        for (int x = 0; x < app->picture.width; x++) {
            bool near = box_contains(box, (struct point){(float)x + 0.5F, (float)y + 0.5F});
            for (int i = 0; i < 3 && near; i++)
                near = abs(rgb_channel(app->picture.pixels[y * app->picture.width + x], i) - rgb_channel(color, i)) <=
                       slack;
            count += near;
        }
    }
    return count;
}
