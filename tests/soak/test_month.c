// Fights that are left running, tick by tick. $ONI_TICKS and $MILL_TICKS say for how long; a month is 155,520,000.
#include "witness.h"

#include <stdio.h>

enum { USUAL_TICKS = 50000, MOST_IN_A_PERIOD = 512, LAPS_BETWEEN_INSPECTIONS = 64 };

// A fight that repeats itself, and the lap that all later ones must be like.
typedef struct treadmill {
    game *game;
    witness witness;
    int32_t period, count;
    uint64_t lap[MOST_IN_A_PERIOD];
} treadmill;

static treadmill t;

static void step_watched(void) {
    bf_fight_step(t.game->fight);
    follow_events(&t.witness, t.game->fight);
}

static void run_lap(bool is_model) {
    int32_t start = bf_fight_tick(t.game->fight), seen = 0;
    for (int32_t tick = 0; tick < t.period; tick++) {
        step_watched();
        bf_events events = bf_fight_events(t.game->fight);
        for (int32_t i = 0; i < events.count; i++, seen++) {
            uint64_t likeness = likeness_of(&events, i, start);
            REQUIRE(is_model ? seen < MOST_IN_A_PERIOD : seen < t.count && likeness == t.lap[seen],
                    "tick %d: this %s was not in the first lap", start + tick,
                    bf_event_type_text(events.items[i].type));
            t.lap[seen] = likeness;
        }
    }
    REQUIRE(is_model ? seen > 0 : seen == t.count, "the lap from tick %d has %d events", start, seen);
    t.count = seen;
}

// It stops at the end of a lap. The game's own log is not kept meanwhile.
static void leave_running(game *g, int32_t first_lap, int32_t period, int32_t ticks) {
    t = (treadmill){.game = g, .period = period};
    while (bf_fight_tick(g->fight) < first_lap)
        step_watched();
    for (int32_t lap = 0; bf_fight_tick(g->fight) < ticks; lap++) {
        run_lap(lap == 0);
        if (lap % LAPS_BETWEEN_INSPECTIONS == 0)
            inspect(&t.witness, g->fight);
    }
    bf_encounter_info info;
    bf_encounter_get(g->encounter, &info);
    printf("%s: %d ticks and %lld events, in laps of %d ticks that were all alike\n", text_of(g, info.title),
           bf_fight_tick(g->fight), (long long)t.witness.next_seq, period);
    fflush(stdout);
}

// It goes on in a new fight.
static void save_and_restore(game *g) {
    bytes saved = snapshot_of(g->fight);
    bf_fight *fresh = bf_fight_create(g->encounter, NULL);
    ck_assert_int_eq(bf_fight_restore(fresh, saved.data, saved.size), BF_OK);
    ck_assert_uint_eq(bf_fight_hash(fresh), bf_fight_hash(g->fight));
    bf_fight_free(g->fight);
    g->fight = fresh;
    free(saved.data);
    run_lap(false);
}

static const bf_event *step_until(bf_event_type type, const char *actor) {
    bf_actor who = actor ? bf_fight_actor(t.game->fight, actor) : 0;
    for (int ticks = 0; ticks < 1000; ticks++) {
        step_watched();
        bf_events events = bf_fight_events(t.game->fight);
        for (const bf_event *e = events.items; e < events.items + events.count; e++) {
            if (e->type == type && e->actor == who)
                return e;
        }
    }
    ck_abort_msg("no %s comes", bf_event_type_text(type));
    abort();
}

static void deflect(int32_t ticks_early, bf_outcome outcome) {
    int32_t impact = step_until(BF_EVENT_ATTACK_START, "oni")->impact_tick;
    while (bf_fight_tick(t.game->fight) < impact - ticks_early)
        step_watched();
    press(t.game, "player", "deflect");
    const bf_event *hit = step_until(BF_EVENT_HIT, "oni");
    ck_assert(hit->tick == impact && hit->timing == ticks_early);
    ck_assert_int_eq(hit->outcome, outcome);
}

START_TEST(oni_keeps_his_period_and_can_still_be_deflected_and_beaten) {
    game *g = START(.arena = "oni", .set = {"actors.player.at=[0, 0, 8]"});
    bf_actor_set_immortal(g->fight, actor_named(g, "player"), 1);
    leave_running(g, 150, 152, ticks_wanted("ONI_TICKS", USUAL_TICKS));
    save_and_restore(g);
    deflect(4, BF_OUTCOME_STANDARD);
    deflect(9, BF_OUTCOME_STANDARD);
    deflect(10, BF_OUTCOME_HIT);
    for (int blow = 0; blow < 7; blow++) {
        deflect(blow % 4, BF_OUTCOME_PERFECT);
        press(g, "player", "strike");
        ck_assert_double_eq(step_until(BF_EVENT_DAMAGE, "player")->amount, 1);
    }
    ck_assert_int_eq(t.witness.result, BF_VICTORY);
    inspect(&t.witness, g->fight);
}
END_TEST

START_TEST(the_mill_turns_as_on_its_first_day) {
    game *g = START(.arena = MILL);
    leave_running(g, 721, 360, ticks_wanted("MILL_TICKS", USUAL_TICKS));
    save_and_restore(g);
    int32_t seconds = bf_fight_tick(g->fight) / 60;
    ck_assert_double_eq(value_of(g, "miller", "turns"), seconds);
    ck_assert_double_eq(value_of(g, "miller", "steam"), seconds);
    bf_actor_damage(g->fight, actor_named(g, "miller"), 10);
    ck_assert_int_eq(step_until(BF_EVENT_FIGHT_END, NULL)->result, BF_VICTORY);
    inspect(&t.witness, g->fight);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_set_timeout(tests, 0);
    tcase_add_test(tests, oni_keeps_his_period_and_can_still_be_deflected_and_beaten);
    tcase_add_test(tests, the_mill_turns_as_on_its_first_day);
}
