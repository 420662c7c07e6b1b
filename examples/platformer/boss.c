#include "boss.h"

#include <stdio.h>

// The fight's origin is the middle of the map's bottom edge, and its Y points up.
static rect rect_of(const bf_shape *shape) {
    bf_vec3 low = {0}, high = {0};
    bf_shape_bounds(shape, &low, &high);
    return (rect){WIDTH / 2.0F + low.x, HEIGHT - high.y, high.x - low.x, high.y - low.y};
}

bool boss_load(boss *b, const world *w, const char *path) {
    char level[2 * ROWS * COLUMNS + 256], message[1024];
    int32_t length = bf_terrain_tiles(w->tiles, COLUMNS, ROWS, ".#=", level, sizeof level);
    bf_load_options options = bf_load_defaults();
    options.overrides = (const char *const[]){level};
    options.override_count = 1;
    bf_diagnostics problems = {0};
    *b = (boss){.health = 1};
    if (length > 0 && length < (int32_t)sizeof level)
        b->encounter = bf_encounter_load_file(path, &options, &problems);
    for (int32_t i = 0; i < problems.count; i++) {
        bf_diagnostic_format(&problems.items[i], message, sizeof message);
        fputs(message, stderr);
    }
    bf_diagnostics_free(&problems);
    b->fight = bf_fight_create(b->encounter, NULL);
    return b->fight != NULL;
}

// The library finds the hits on the hero, and the game says what each one costs.
static void take_hits(bf_fight *fight, world *w) {
    bf_events events = bf_fight_events(fight);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].type != BF_EVENT_INCOMING || events.items[i].id == 0)
            continue;
        int lost = world_hurt(w, (int)events.items[i].amount);
        bf_fight_decide(fight, events.items[i].id, lost > 0 ? BF_OUTCOME_HIT : BF_OUTCOME_IGNORED, lost, 0);
    }
}

static void read_shapes(boss *b) {
    bf_actor_info info = {0};
    bf_actor_get(b->fight, bf_fight_actor(b->fight, "boss"), &info);
    b->body = rect_of(&info.body);
    b->health = info.alive ? (float)(info.hp / info.max_hp) : 0;
    b->telegraphing = bf_fight_telegraphs(b->fight, NULL, 0) > 0;
    b->warning_count = b->hitbox_count = b->shot_count = 0;
    bf_area areas[MOST_SHAPES];
    for (int32_t i = 0, count = bf_fight_areas(b->fight, areas, MOST_SHAPES); i < count && i < MOST_SHAPES; i++) {
        if (areas[i].role == BF_AREA_COMING)
            b->warnings[b->warning_count++] = rect_of(&areas[i].shape);
        else if (areas[i].role == BF_AREA_HIT)
            b->hitboxes[b->hitbox_count++] = rect_of(&areas[i].shape);
    }
    bf_shape shots[MOST_SHAPES];
    int32_t count = bf_fight_projectile_shapes(b->fight, shots, MOST_SHAPES);
    for (; b->shot_count < count && b->shot_count < MOST_SHAPES; b->shot_count++)
        b->shots[b->shot_count] = rect_of(&shots[b->shot_count]);
}

void boss_tick(boss *b, world *w) {
    bf_actor hero = bf_fight_actor(b->fight, "player");
    bf_vec3 feet = {w->hero.x + w->hero.width / 2 - WIDTH / 2.0F, HEIGHT - w->hero.y - w->hero.height, 0};
    bf_actor_pose(b->fight, hero, feet, w->faces_left ? 270 : 90);
    if (world_strike(w, b->body))
        bf_actor_hit(b->fight, hero, bf_fight_actor(b->fight, "boss"), 0, 0, 1);
    bf_fight_step(b->fight);
    take_hits(b->fight, w);
    read_shapes(b);
}

void boss_free(boss *b) {
    bf_fight_free(b->fight);
    bf_encounter_free(b->encounter);
}
