#include "boss.h"

#include <stdio.h>

bool boss_load(boss *b, const world *w, const char *path) {
    bf_diagnostics problems;
    bf_encounter *file = bf_encounter_load_file(path, NULL, &problems);
    *b = (boss){.health = 1};
    if (file) {
        bf_diagnostics_free(&problems);
        b->encounter = bf_encounter_with_tiles(file, w->tiles, COLUMNS, ROWS, ".#=", &problems);
    }
    char text[4096];
    bf_diagnostics_format(&problems, text, sizeof text);
    fputs(text, stderr);
    bf_diagnostics_free(&problems);
    bf_encounter_free(file);
    b->fight = bf_fight_create(b->encounter, NULL);
    return b->fight != NULL;
}

void boss_tick(boss *b, world *w) {
    bf_axes axes = bf_axes_from_corner(b->encounter);
    bf_actor hero = bf_fight_actor(b->fight, "player"), foe = bf_fight_actor(b->fight, "boss");
    bf_vec3 feet = {w->hero.x + w->hero.width / 2, w->hero.y + w->hero.height, 0};
    bf_axes_point(&axes, BF_TO_FIGHT, feet, &feet);
    bf_actor_pose(b->fight, hero, feet, w->faces_left ? 270 : 90);
    for (const bf_rectangle *r = b->shapes; r < b->shapes + b->shape_count; r++) {
        if (r->role == BF_RECTANGLE_BODY && r->actor != hero &&
            world_strike(w, (rect){r->x, r->y, r->width, r->height}))
            bf_actor_hit(b->fight, hero, r->actor, 0, 0, 1);
    }
    bf_fight_step(b->fight);

    // The library finds the hits on the hero, and the game says what each one costs.
    bf_events events = bf_fight_events(b->fight);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].type != BF_EVENT_INCOMING)
            continue;
        int lost = world_hurt(w, (int)events.items[i].amount);
        bf_fight_decide(b->fight, events.items[i].id, lost > 0 ? BF_OUTCOME_HIT : BF_OUTCOME_IGNORED, lost, 0);
    }

    bf_actor_info info = {0};
    bf_actor_get(b->fight, foe, &info);
    b->health = (float)(info.hp / info.max_hp);
    b->telegraphing = bf_fight_telegraphs(b->fight, NULL, 0) > 0;
    b->shape_count = bf_fight_rectangles(b->fight, &axes, b->shapes, MOST_SHAPES);
    b->shape_count = b->shape_count < MOST_SHAPES ? b->shape_count : MOST_SHAPES;
}

void boss_free(boss *b) {
    bf_fight_free(b->fight);
    bf_encounter_free(b->encounter);
}
