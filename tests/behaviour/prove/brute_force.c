// A search with no keys, tables or grids, for fights of a few ticks. It keeps every way that the fight may have gone
// with all that was seen on the way, and tries every input on each set that looked the same long enough ago.
#include "proving.h"

#include <string.h>

enum { MOST_TICKS = 12, MOST_WORLDS = 48, MOST_ROLLS = 2 };

typedef struct look {
    int32_t values[2][9];
} look;

typedef struct world {
    bf_fight *fight;
    look seen[MOST_TICKS];
} world;

typedef struct layer {
    world worlds[MOST_WORLDS];
    int32_t count;
} layer;

typedef struct brute {
    layer layers[MOST_TICKS + 1];
    bf_actor player;
    bf_name buttons[3]; // the first is none
    int32_t reaction, stick_count, button_count;
} brute;

static look look_at(const bf_fight *fight) {
    bf_actor_info actors[2];
    look seen;
    bf_fight_actors(fight, actors, 2);
    for (int i = 0; i < 2; i++) {
        const bf_actor_info *a = &actors[i];
        const int32_t values[] = {
            (int32_t)a->state, (int32_t)a->stage, (int32_t)(a->progress * 1000), a->startup,        a->guarding,
            a->vulnerable,     (int32_t)a->hp,    (int32_t)a->position.x,        (int32_t)a->facing};
        memcpy(seen.values[i], values, sizeof values);
    }
    return seen;
}

// Adds to the next layer all that can follow when the first `forced` rolls have these results. False on a loss.
static bool add_sequels(brute *b, const world *from, int32_t input, int64_t results[MOST_ROLLS], int32_t forced) {
    int32_t tick = bf_fight_tick(from->fight);
    layer *next = &b->layers[tick + 1];
    if (tick == MOST_TICKS || next->count == MOST_WORLDS)
        ck_abort_msg("the fight is too large");
    world *to = &next->worlds[next->count];
    to->fight = to->fight ? to->fight : bf_fight_clone(from->fight);
    bf_fight_copy(to->fight, from->fight);
    bf_actor_move(to->fight, b->player, (float)((input % b->stick_count + 1) % 3 - 1), 0);
    bf_actor_press(to->fight, b->player, b->buttons[input / b->stick_count]);
    for (int32_t i = 0; i < forced; i++)
        bf_fight_force_roll(to->fight, results[i]);
    bf_fight_step(to->fight);

    bf_roll rolls[MOST_ROLLS];
    if (bf_fight_rolls(to->fight, rolls, MOST_ROLLS) > forced) {
        if (forced == MOST_ROLLS)
            ck_abort_msg("the fight rolls too much");
        bool safe = true;
        for (results[forced] = 0; safe && results[forced] < rolls[forced].ways; results[forced]++)
            safe = add_sequels(b, from, input, results, forced + 1);
        return safe;
    }
    memcpy(to->seen, from->seen, sizeof to->seen);
    to->seen[tick] = look_at(to->fight);
    next->count += bf_fight_result(to->fight) == BF_RUNNING;
    return bf_fight_result(to->fight) != BF_DEFEAT;
}

static bool look_alike(const brute *b, const world *x, const world *y, int32_t tick) {
    int32_t known = tick + 1 - (b->reaction > 1 ? b->reaction : 1);
    return known <= 0 || memcmp(x->seen, y->seen, (size_t)known * sizeof(look)) == 0;
}

static bool all_can_win(brute *b, int32_t tick);

static bool some_input_wins(brute *b, int32_t tick, const world *like) {
    const layer *now = &b->layers[tick];
    for (int32_t input = 0; input < b->stick_count * b->button_count; input++) {
        bool safe = true;
        b->layers[tick + 1].count = 0;
        for (const world *w = like; safe && w < now->worlds + now->count; w++)
            safe = !look_alike(b, w, like, tick) || add_sequels(b, w, input, (int64_t[MOST_ROLLS]){0}, 0);
        if (safe && all_can_win(b, tick + 1))
            return true;
    }
    return false;
}

static bool all_can_win(brute *b, int32_t tick) {
    const layer *now = &b->layers[tick];
    for (const world *w = now->worlds; w < now->worlds + now->count; w++) {
        const world *first = now->worlds;
        while (!look_alike(b, first, w, tick))
            first++;
        if (first == w && !some_input_wins(b, tick, w))
            return false;
    }
    return true;
}

static bool brute_force_wins(const game *g, bool walks, int32_t reaction) {
    static brute b;
    b = (brute){.player = actor_named(g, "player"),
                .buttons = {0, name_of(g, "jab"), name_of(g, "parry")},
                .reaction = reaction,
                .stick_count = walks ? 3 : 1,
                .button_count = walks ? 2 : 3};
    b.layers[0].worlds[b.layers[0].count++].fight = bf_fight_clone(g->fight);
    bool wins = all_can_win(&b, 0);
    for (int32_t i = 0; i < (MOST_TICKS + 1) * MOST_WORLDS; i++)
        bf_fight_free(b.layers[i / MOST_WORLDS].worlds[i % MOST_WORLDS].fight);
    return wins;
}

static int pick(uint64_t *random, int least, int most) {
    *random = *random * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return least + (int)((*random >> 33) % (uint64_t)(most - least + 1));
}

// One who stands must parry to make an opening. One who walks must be out of the way, and then in reach.
static void make_up_fight(uint64_t seed, bool walks, char *yaml, size_t size) {
    uint64_t random = seed * UINT64_C(0x9e3779b97f4a7c15);
    int n[14];
    static const int ranges[14][2] = {{1, 4}, {1, 2}, {1, 4}, {1, 2}, {0, 9}, {1, 3}, {2, 5},
                                      {0, 3}, {0, 1}, {0, 2}, {1, 3}, {1, 4}, {1, 4}, {1, 3}};
    for (int i = 0; i < COUNT_OF(n); i++)
        n[i] = pick(&random, ranges[i][0], ranges[i][1]);
    (void)snprintf(
        yaml, size,
        "bossfight: 1\n"
        "arena: {view: side, size: [12, 8]}\n"
        "attacks:\n"
        "  blow: {recovery: 3, active: 1, damage: 1, punishable: %s, hitbox: {}}\n"
        "  high: {extends: blow, startup: %d, active: %d, hitbox: {offset: [%d, 1], size: [%s, 2]}}\n"
        "  low: {extends: blow, startup: %d, active: %d, unblockable: %s, hitbox: {offset: [%d, 1], size: [%s, 2]}}\n"
        "  jab: {startup: %d, active: 1, damage: 1, hitbox: {offset: [0, 1], size: [%d, 2]}}\n"
        "defences:\n"
        "  parry: {single: true, windows: [{outcome: perfect, for: %d, stagger: %d}], recovery: %d}\n"
        "actors:\n"
        "  player: {role: player, hp: 1, at: [0, 0], body: {size: [0.5, 2]}, %s}\n"
        "  boss:\n"
        "    role: boss\n    hp: 1\n    at: [3, 0]\n    facing: 270\n    body: {size: [0.5, 2]}\n"
        "    vulnerable: staggered or punishable\n"
        "    idle: %d..%d\n"
        "    loop: [{choose: [high, low]}]\n"
        "    reactions: [{when: start, steps: [{wait: %d}, {end: defeat}]}]\n",
        walks ? "true" : "false", walks ? (n[0] + 1) / 2 : n[0], n[1], n[11], walks ? "1.2" : "20",
        walks ? (n[2] + 1) / 2 : n[2], n[3], n[4] == 0 ? "true" : "false", n[12], walks ? "1.2" : "20", walks ? 0 : 1,
        walks ? 2 * n[13] : 20, n[5], n[6], n[7],
        walks ? "speed: 60, actions: {jab: {do: jab}}" : "actions: {jab: {do: jab}, parry: {do: parry}}", n[8],
        n[8] + (walks ? n[9] / 2 : n[9]), walks ? 5 : 9);
}

// Whether it is fair, as a bit for each of the reaction times 0, 2 and 4.
static uint32_t compare(uint64_t seed, bool has_motion) {
    char yaml[2048];
    bool walks = seed % 2 == 1;
    make_up_fight(seed, walks, yaml, sizeof yaml);
    const game *g =
        !has_motion ? START(.yaml = yaml)
                    : START(.yaml = yaml,
                            .set = {"attacks.low.hitbox=null", "attacks.low.damage=null",
                                    "attacks.low.impact={fire: bolt, offset: [0, 1]}",
                                    seed % 4 < 2 ? "projectiles.bolt={radius: 0.2, speed: 60, lifetime: 3, damage: 1}"
                                                 : "projectiles.bolt={radius: 0.2, speed: 120, lifetime: 1, damage: 1}",
                                    "attacks.high.dash={distance: 1}"});
    uint32_t fair = 0;
    for (int32_t i = 0; i < 3; i++) {
        bool wins = brute_force_wins(g, walks, 2 * i);
        bf_proof *proof = prove(g, 2 * i);
        // A ghost can get away from a shot that the player cannot, and the loss is then not shown.
        bool is_open = has_motion && walks && !wins && proof_info(proof).verdict == BF_VERDICT_UNDECIDED;
        ck_assert_msg(is_open || proof_info(proof).verdict == (wins ? BF_VERDICT_FAIR : BF_VERDICT_UNFAIR),
                      "with a reaction of %d brute force %s, but: %s\n%s", (int)(2 * i), wins ? "wins" : "loses",
                      proof_info(proof).summary, yaml);
        if (!is_open)
            assert_verdict(proof, wins ? BF_VERDICT_FAIR : BF_VERDICT_UNFAIR);
        bf_proof_free(proof);
        fair |= (uint32_t)wins << i;
    }
    return fair;
}

void compare_with_brute_force(uint64_t first_seed, int32_t count, bool has_motion) {
    int32_t kinds[8] = {0};
    for (int32_t i = 0; i < count; i++)
        kinds[compare(first_seed + (uint64_t)i, has_motion)]++;
    ck_assert_int_gt(kinds[0], 0);
    ck_assert_int_gt(kinds[7], 0);
    if (!has_motion)
        ck_assert_int_gt(kinds[1] + kinds[3], 0);
}
