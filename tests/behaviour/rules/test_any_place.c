// Property: a fight is the same far from the origin, and in a mirror.
#include "draft.h"

#include <math.h>

#define SPOT "[$x(-8.00..8.00), $z(-8.00..8.00)]"
#define PREY "nearest(players)"

static const char *write_fight(draft *d) {
    return append(
        d,
        "bossfight: 1\n"
        "arena: {size: [16000, 50, 16000]}\n"
        "projectiles:\n"
        "  orb: {radius: $(0.20..0.90), speed: $(4..14), lifetime: 2s, damage: 1, effects: {knockback: 1, for: 4}"
        "$(|, homing: 90|, turn_rate: $m(10..60)|, acceleration: 3|, half_life: 50)}\n"
        "  bomb: {radius: 0.3, gravity: 20, reactions: {when: land, steps:"
        " {hitbox: {at: here, radius: $(1.00..4.00), damage: 2, for: 2}}}}\n"
        "attacks:\n"
        "  cut: {target: " PREY ", startup: $(3..20), active: 6, damage: 3, hitbox:"
        " $({size: [$(1.00..4.00), 2, $(2.00..9.00)], offset: [$m(-2.00..2.00), 1, 3], angle: $m(-40..40)}|"
        "{radius: $(3.00..9.00), sweep: [$m(-90..-10), $m(10..90)]}|{radius: 2, inner_radius: 1, grow: $(2.00..9.00)}|"
        "{radius: 1, travel: [$m(-3.00..3.00), 0, 9]})}\n"
        "  rush: {target: " PREY ", startup: 10, track: 5, dash: {speed: $(10..30), distance: $(3.00..12.00)},"
        " damage: 4, hitbox: {}, effects: {knockback: 2, for: 5}}\n"
        "actors:\n"
        "  player: {role: player, hp: 1000, at: [$2(" SPOT ", )" SPOT "], body: {radius: 0.5, height: 2}, speed: 2,"
        " loop: [{walk: " SPOT ", for: $(20..90)}, {walk: " SPOT ", for: $(20..90)}]}\n"
        "  imp: {hp: 1, lifetime: 1s, speed: 3, loop: [[{walk: " PREY ", for: 20}, cut]]}\n"
        "  boss:\n"
        "    role: boss\n"
        "    hp: 1\n"
        "    at: " SPOT "\n"
        "    facing: $m(-179..179)\n"
        "    body: {radius: 1, height: 3}\n"
        "    speed: 4\n"
        "    idle: 5\n"
        "    loop: [$7($(cut|rush|{fire: orb, toward: " PREY ", count: $(1|3|5), spread: $m(10..60)}|"
        "{fire: bomb, land_at: " PREY ", land_after: 30}|{go: (position + " PREY ".position * 2) / 3, for: 20}|"
        "{go: \"toward(" PREY ", 2)\", speed: 9}|{orbit: " PREY ", turn: $m(20..170), for: 20}|"
        "{spawn: imp, offset: [$m(-3.00..3.00), 1]}|{walk: " PREY ", stop_at: 2, for: 30}), )cut]\n");
}

static bool is_image(const draft *d, const bf_event *a, const bf_event *b) {
    // A float at 8,000 has steps of 0.001.
    const float slack = d->mirrored ? 0.02F : 0.002F;
    float x = (b->position.x - (float)d->shift_x) * (d->mirrored ? -1.0F : 1.0F), z = b->position.z - (float)d->shift_z;
    bool is_placed = a->type == BF_EVENT_HIT || a->type == BF_EVENT_SPAWN;
    return a->type == b->type && a->tick == b->tick && a->actor == b->actor && a->target == b->target &&
           a->amount == b->amount && (!is_placed || hypotf(x - a->position.x, z - a->position.z) < slack);
}

static void assert_same_as_at_origin(draft *moved) {
    draft plain = {.stream = moved->stream};
    game *a = run_to(START(.yaml = write_fight(&plain)), 400), *b = run_to(START(.yaml = write_fight(moved)), 400);
    for (int32_t i = 0; i < a->count && i < b->count; i++) {
        const bf_event *x = &a->log[i].event, *y = &b->log[i].event;
        if (!is_image(moved, x, y))
            FAIL_WITH(plain.text, "", "%s on tick %d at (%g, %g) became %s on tick %d at (%g, %g)",
                      bf_event_type_text(x->type), x->tick, x->position.x, x->position.z, bf_event_type_text(y->type),
                      y->tick, y->position.x, y->position.z);
    }
    ck_assert_int_eq(a->count, b->count);
    ck_assert_int_gt(COUNT(a, BF_EVENT_STATE), 0);
}

START_TEST(a_fight_is_the_same_far_from_the_origin) {
    assert_same_as_at_origin(
        &(draft){.stream = (uint64_t)_i, .shift_x = _i % 2 ? 7800 : -7800, .shift_z = _i % 3 ? 7700 : -5000});
}
END_TEST

START_TEST(a_fight_is_the_same_in_a_mirror) {
    assert_same_as_at_origin(&(draft){.stream = (uint64_t)_i, .mirrored = true});
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_fight_is_the_same_far_from_the_origin, 0, seed_count(40));
    tcase_add_loop_test(tests, a_fight_is_the_same_in_a_mirror, 0, seed_count(40));
}
