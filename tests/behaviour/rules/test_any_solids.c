// Property: no actor is ever inside a solid or beyond a wall, except while a `go` carries it past.
#include "draft.h"

#include <math.h>

enum { MOST_THINGS = 64 };

#define ANYWHERE "[$(-14.0..14.0), $(-14.0..14.0)]"
#define BY_A_SOLID "$([$(-7.0..-3.0), $(-7.0..7.0)]|[$(2.0..8.0), $(-8.0..8.0)]|[5, 5]|[5, -5])"
#define GOAL "$(" BY_A_SOLID "|" BY_A_SOLID "|" ANYWHERE ")"
#define BODY "$(|body: {radius: $(0.2..0.9), height: 2}, |body: {radius: 0.5}, )"

static const char *write_fight(draft *d) {
    return append(d,
                  "bossfight: 1\n"
                  "arena:\n"
                  "  size: [24, 12, 24]\n"
                  "  solids: [{from: [$(-12|-7|-6), 0, -7], to: [-4, $(1..6), $(-5.0..-2.0)]},"
                  " {from: [-6, 0, $(-3.0..3.0)], to: [$(-5.9..-3.0), $(1..6), $(7|12)]}]\n"
                  "moves: {leap: [{go: " GOAL ", for: $(10..40), height: $(0..5)}]}\n"
                  "attacks: {rush: {heading: $(0..359), startup: 2, dash: {speed: $(10..200), distance: $(3..30)}}}\n"
                  "actors:\n"
                  "  pillar: {at: [5, 5], solid: true, body: $({radius: $(0.5..3.0), height: 4}|"
                  "{radius: 4, inner_radius: $(2.5..3.8), height: 4})}\n"
                  "  log: {at: [5, -5], facing: $(0|90|$(0..179)), solid: true, body: $({radius: 1, length: $(3..7)}|"
                  "{radius: 2, height: 1})}\n"
                  "  imp: {" BODY "$(|gravity: 20, )lifetime: 1s, speed: $(2..30), intro: [{walk: " GOAL "}]}\n"
                  "  boss: {" BODY "$(|gravity: 20, )at: " BY_A_SOLID ", speed: $(3..40),\n"
                  "    reactions: {when: timer, every: $(15..70), steps: {stagger: $(1..9)}},\n"
                  "    loop: [$9([$(leap|rush|{go: " GOAL "}|{walk: " GOAL ", for: 30}|"
                  "{spawn: imp, at: " GOAL "}|{knockback: $(1..20), to: self, heading: $(0..359), for: $(1..9)}|"
                  "{launch: $(3..12), forward: $(0..12)}), {wait: $(1..12)}], )leap]}\n");
}

// Says whether the solid reaches into an upright body, by sampling its axis. Touching is allowed.
static bool reaches_into(const bf_shape *solid, const bf_actor_info *a) {
    const float slack = 0.01F;
    bf_shape core = *solid;
    core.size = (bf_vec3){core.size.x - 2 * slack, core.size.y - 2 * slack, core.size.z - 2 * slack};
    core.radius -= core.radius > 0 ? slack : 0;
    core.inner_radius += core.inner_radius > 0 ? slack : 0;
    // A point on the floor is inside a solid with a flat base, but only beneath a capsule.
    float radius = a->body.radius, height = a->body.size.y, lowest = solid->kind == BF_SHAPE_CAPSULE ? 0 : 2 * slack;
    for (int i = 0; i <= 4; i++) {
        bf_vec3 point = a->position;
        point.y += fmaxf(radius + (height - 2 * radius) * (float)i / 4, lowest);
        if (bf_shape_touches(&core, point, radius) != 0)
            return true;
    }
    return false;
}

static int32_t list_solids(const game *g, bf_shape *solids) {
    bf_area areas[MOST_THINGS];
    int32_t count = 0, area_count = bf_fight_areas(g->fight, areas, MOST_THINGS);
    for (int32_t i = 0; i < area_count && i < MOST_THINGS; i++) {
        if (areas[i].role == BF_AREA_SOLID)
            solids[count++] = areas[i].shape;
    }
    solids[count++] = info_of(g, "pillar").body;
    solids[count++] = info_of(g, "log").body;
    return count;
}

static void assert_free(const draft *d, const game *g, const bf_actor_info *a, const bf_shape *solids, int32_t count) {
    bf_vec3 p = a->position;
    bool leaps = a->id == actor_named(g, "boss") && COUNT(g, BF_EVENT_MOVE_START) > COUNT(g, BF_EVENT_MOVE_END);
    bool stuck = fmaxf(fabsf(p.x), fabsf(p.z)) + a->body.radius > 12.001F || p.y < 0;
    for (int32_t i = 0; i < count && !a->solid && !leaps; i++)
        stuck = stuck || reaches_into(&solids[i], a);
    if (stuck)
        FAIL_WITH(d->text, "", "on tick %d the %s is at (%g, %g, %g)", bf_fight_tick(g->fight) - 1, text_of(g, a->kind),
                  p.x, p.y, p.z);
}

START_TEST(nobody_is_ever_inside_a_solid_or_beyond_a_wall) {
    draft d = {.stream = (uint64_t)_i};
    game *g = START(.yaml = write_fight(&d));
    bf_shape solids[MOST_THINGS + 2];
    int32_t solid_count = list_solids(g, solids);
    ck_assert_int_eq(solid_count, 4);
    for (int32_t tick = 0; tick < 400; tick++) {
        step(g);
        bf_actor_info actors[MOST_THINGS];
        int32_t count = bf_fight_actors(g->fight, actors, MOST_THINGS);
        for (int32_t i = 0; i < count && i < MOST_THINGS; i++)
            assert_free(&d, g, &actors[i], solids, solid_count);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, nobody_is_ever_inside_a_solid_or_beyond_a_wall, 0, seed_count(80));
}
