// A boss that does nothing until it is forced to, two units in front of a player.
#ifndef TESTS_YARD_H
#define TESTS_YARD_H

#include "hosting.h"

static const char yard[] =
    "bossfight: 1\n"
    "vars: {alarm: false, depth: 0}\n"
    "params: {fixed: 1}\n"
    "attacks:\n"
    "  swing: {startup: 10, active: 3, recovery: 5, damage: 10, hitbox: {radius: 3}}\n"
    "  crush: {extends: swing, unblockable: true, damage_type: fire, effects: [{apply: burn, to: other}]}\n"
    "  slash: {startup: 2, active: 1, recovery: 2, damage: 7, hitbox: {radius: 3}}\n"
    "moves:\n"
    "  shoot: [{fire: bolt, offset: [0, 1, 1]}]\n"
    "  flurry: [swing, swing, swing]\n"
    "  rest: {cooldown: 500, if: false, steps: [{cue: yawn, at: target}, {wait: 20}]}\n"
    "defences:\n"
    "  deflect:\n"
    "    single: true\n"
    "    windows: [{outcome: perfect, for: 3, stagger: 30}, {outcome: standard, for: 3}]\n"
    "    recovery: 4\n"
    "  guard: {windows: [{outcome: blocked, while: held(guard), damage_taken: 50%}]}\n"
    "  roll: {windows: [{outcome: dodged, for: 5}]}\n"
    "projectiles:\n"
    "  bolt: {speed: 6, radius: 0.2, damage: 4, reflectable: true}\n"
    "statuses:\n"
    "  burn: {for: 20}\n"
    "  chill: {for: 50}\n"
    "actors:\n"
    "  player:\n"
    "    role: player\n"
    "    at: [0, 0, 0]\n"
    "    hp: 100\n"
    "    speed: 6\n"
    "    body: {radius: 0.5, height: 2}\n"
    "    actions: {deflect: deflect, guard: guard, roll: roll, slash: slash}\n"
    "  boss:\n"
    "    role: boss\n"
    "    at: [0, 0, 2]\n"
    "    facing: 180\n"
    "    hp: 100\n"
    "    body: {radius: 0.5, height: 2}\n"
    "    hurtboxes:\n"
    "      - {name: trunk}\n"
    "      - {name: head, radius: 0.3, offset: [0, 9, 0], multiplier: 3}\n"
    "    vars: {anger: 0}\n"
    "    pair_vars: [threat]\n"
    "    meters: {poise: {max: 10}}\n"
    "  imp: {hp: 5, body: {radius: 0.5, height: 1}}\n";

#define YARD(...) START(.yaml = yard, .set = {__VA_ARGS__})
#define PLAYER actor_named(g, "player")
#define BOSS actor_named(g, "boss")
#define WORD(word) name_of(g, word)
#define ORIGIN ((bf_vec3){0, 0, 0})

static inline void keep_half(game *g) {
    bf_events events = bf_fight_events(g->fight);
    g->capacity = g->count + events.count + 1;
    record *log = realloc(g->log, (size_t)g->capacity * sizeof *log);
    if (!log)
        abort();
    g->log = log;
    for (int32_t i = 0; i < events.count; i++)
        g->log[g->count++] = (record){.event = events.items[i]};
}

static inline void advance(game *g) {
    OK(bf_fight_advance(g->fight));
    keep_half(g);
}

static inline void resolve(game *g) {
    OK(bf_fight_resolve(g->fight));
    keep_half(g);
}

static inline game *force(game *g, const char *label, const char *move) {
    OK(bf_actor_force(g->fight, actor_named(g, label), name_of(g, move), 0));
    return g;
}

#define ASSERT_HP(label, wanted) ck_assert_double_eq(info_of(g, label).hp, wanted)

// The first area with this role that belongs to the actor.
static inline bf_area area_of(const game *g, const char *label, bf_area_role role) {
    bf_area areas[16];
    for (int32_t i = 0, count = bf_fight_areas(g->fight, areas, 16); i < count && i < 16; i++) {
        if (areas[i].role == role && areas[i].actor == actor_named(g, label))
            return areas[i];
    }
    ck_abort_msg("'%s' has no area of role %d on tick %d", label, role, bf_fight_tick(g->fight));
    abort();
}

#endif
