// Throws seeded random commands at every arena, and checks what must hold whatever the players do.
#include "support.h"

static const char *const arenas[] = {"oni",  "oni-relentless", "swiper",     "yukiusagi",   "namahage", "snow-stage",
                                     "duel", "posture-duel",   "raid-golem", "frost-spell", "twins"};

enum { ARENA_COUNT = sizeof arenas / sizeof *arenas, SEEDS = 6, TICKS_EACH = 2500, MOST_ACTORS = 256 };

static uint32_t roll(uint64_t *state, uint32_t count) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*state >> 33) % count;
}

static float between(uint64_t *state, float low, float high) {
    return low + (high - low) * (float)roll(state, 1001) / 1000;
}

static bf_vec3 random_place(const game *g, uint64_t *state) {
    bf_encounter_info info;
    bf_encounter_get(g->encounter, &info);
    float x = between(state, -0.5F, 0.5F) * info.arena_size.x;
    float other = between(state, 0, 1);
    return info.view == BF_VIEW_SIDE ? (bf_vec3){x, other * info.arena_size.y, 0}
                                     : (bf_vec3){x, 0, (other - 0.5F) * info.arena_size.z};
}

static void use_a_button(game *g, uint64_t *state, bf_actor who, bf_actor someone) {
    bf_action actions[32];
    int32_t count = bf_actor_actions(g->fight, who, actions, 32);
    bf_name action = count > 0 ? actions[roll(state, (uint32_t)count)].id : 0;
    switch (roll(state, 6)) {
    case 0: bf_actor_press_at(g->fight, who, action, random_place(g, state)); break;
    case 1: bf_actor_press_on(g->fight, who, action, someone); break;
    case 2:
    case 3: bf_actor_release(g->fight, who, action); break;
    default: bf_actor_press(g->fight, who, action); break;
    }
}

static void command_player(game *g, uint64_t *state, bf_actor who, const bf_actor_info *someone) {
    uint32_t pick = roll(state, 1000);
    if (pick < 120) {
        use_a_button(g, state, who, someone->id);
    } else if (pick < 160) {
        float x = between(state, -1.5F, 1.5F);
        bf_actor_move(g->fight, who, x, between(state, -1.5F, 1.5F));
    } else if (pick < 170) {
        bf_actor_place(g->fight, who, pick < 163 ? random_place(g, state) : someone->position);
    } else if (pick < 175) {
        bf_actor_face(g->fight, who, between(state, -720, 720));
    } else if (pick < 178) {
        bf_actor_set_immortal(g->fight, who, bf_fight_tick(g->fight) < TICKS_EACH * 3 / 4);
    } else if (pick < 179) {
        bf_actor_leave(g->fight, who);
    }
}

static void command_everyone(game *g, uint64_t *state, const bf_actor_info *actors, int32_t count) {
    bf_actor joined = 0;
    if (roll(state, 100) == 0 && bf_fight_join(g->fight, &joined) == BF_OK)
        bf_actor_set_immortal(g->fight, joined, (int32_t)roll(state, 2));
    for (int32_t i = 0; i < count; i++) {
        if (actors[i].role == BF_ROLE_PLAYER)
            command_player(g, state, actors[i].id, &actors[roll(state, (uint32_t)count)]);
        else if (roll(state, 300) == 0)
            bf_actor_damage(g->fight, actors[i].id, actors[i].max_hp * between(state, 0, 0.45F));
    }
}

// Queries run on every tick too, and must leave the fight as it is.
static int32_t look(const game *g, bf_actor_info actors[MOST_ACTORS]) {
    static bf_area areas[MOST_ACTORS];
    bool compares = bf_fight_tick(g->fight) % 64 == 0;
    uint64_t before = compares ? bf_fight_hash(g->fight) : 0;
    int32_t count = bf_fight_actors(g->fight, actors, MOST_ACTORS);
    if (count > MOST_ACTORS || bf_fight_areas(g->fight, areas, MOST_ACTORS) < 0 ||
        (compares && before != bf_fight_hash(g->fight)))
        ck_abort_msg("tick %d: a query failed or changed the fight", bf_fight_tick(g->fight));
    for (const bf_actor_info *a = actors; a < actors + count; a++) {
        if (a->hp < 0 || a->hp > a->max_hp || (a->max_hp > 0 && (a->hp > 0) != (a->alive != 0)))
            ck_abort_msg("tick %d: %s has %g of %g HP", bf_fight_tick(g->fight), text_of(g, a->kind), a->hp, a->max_hp);
    }
    return count;
}

// Random play need not end a fight, so the host does. A player may have several lives, or a status that makes it
// immortal; that one leaves.
static void finish(game *g, bf_actor_info actors[MOST_ACTORS]) {
    enum { MOST_LIVES = 3 };
    bf_actor joined = 0;
    bf_fight_join(g->fight, &joined);
    for (int pass = 0; pass <= MOST_LIVES && bf_fight_result(g->fight) == BF_RUNNING; pass++) {
        for (int32_t i = 0, count = look(g, actors); i < count; i++) {
            if (actors[i].role != BF_ROLE_PLAYER || !actors[i].alive)
                continue;
            bf_actor_set_immortal(g->fight, actors[i].id, 0);
            bf_actor_damage(g->fight, actors[i].id, 1e12);
            if (pass == MOST_LIVES)
                bf_actor_leave(g->fight, actors[i].id);
        }
        step(g);
    }
}

START_TEST(random_commands_keep_the_invariants) {
    static bf_actor_info actors[MOST_ACTORS];
    uint64_t state = (uint64_t)_i + 1;
    game *g = START(.arena = arenas[_i % ARENA_COUNT], .seed = state, .players = 4);
    bf_actor_set_immortal(g->fight, actor_named(g, "player"), 1);
    while (bf_fight_tick(g->fight) < TICKS_EACH && bf_fight_result(g->fight) == BF_RUNNING) {
        command_everyone(g, &state, actors, look(g, actors));
        step(g);
    }
    for (int tries = 0; tries < 300 && bf_fight_result(g->fight) == BF_RUNNING; tries++)
        finish(g, actors);
    bf_result result = bf_fight_result(g->fight);
    int32_t ended = g->count;
    for (int tick = 0; tick < 60; tick++) {
        command_everyone(g, &state, actors, look(g, actors));
        step(g);
    }
    assert_starts_have_ends(g);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIGHT_END), 1);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_FIGHT_END)->result, result);
    ck_assert_int_eq(bf_fight_result(g->fight), result);
    ck_assert_int_eq(g->log[ended - 1].event.type, BF_EVENT_FIGHT_END);
    ck_assert_int_eq(g->log[g->count - 1].event.seq, g->count - 1);
    for (int32_t i = ended; i < g->count; i++)
        ck_assert(g->log[i].event.type == BF_EVENT_REJECTED || g->log[i].event.type == BF_EVENT_LATE);
}
END_TEST

// On every tick the twin goes the wrong way and is put back, so anything that a copy left out would show.
START_TEST(a_copy_holds_all_that_matters) {
    static bf_actor_info actors[MOST_ACTORS];
    game *g = START(.arena = arenas[_i]);
    game twin = {.encounter = g->encounter, .fight = bf_fight_create(g->encounter, NULL)};
    bf_actor_set_immortal(g->fight, actor_named(g, "player"), 1);
    uint64_t state = 99, wrong = 7;
    while (bf_fight_tick(g->fight) < 900) {
        command_everyone(&twin, &wrong, actors, look(&twin, actors));
        bf_fight_step(twin.fight);
        command_everyone(g, &state, actors, look(g, actors));
        bf_fight_copy(twin.fight, g->fight);
        bf_fight_step(twin.fight);
        bf_fight_step(g->fight);
        if (bf_fight_hash(twin.fight) != bf_fight_hash(g->fight) ||
            bf_fight_events(twin.fight).count != bf_fight_events(g->fight).count)
            ck_abort_msg("the copy differs after tick %d", bf_fight_tick(g->fight) - 1);
    }
    bf_fight_free(twin.fight);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, random_commands_keep_the_invariants, 0, ARENA_COUNT * SEEDS);
    tcase_add_loop_test(tests, a_copy_holds_all_that_matters, 0, ARENA_COUNT);
}
