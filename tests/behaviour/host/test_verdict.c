// The verdict delay: a press that comes late is graded as if it had been on time.
#include "yard.h"

#include <string.h>

enum { START_TICK = 20 };

// The boss starts `move` on START_TICK. The button is held for `hold` ticks, and pressed anew `again` ticks after.
static const struct exchange {
    const char *move, *action;
    int32_t first_press, last_press, hold, again;
    const char *must_see, *set;
} exchanges[] = {
    {"swing", "deflect", 22, 32, 1, 0, "standard", NULL},
    {"swing", "roll", 24, 32, 1, 0, "dodged", NULL},
    {"crush", "deflect", 28, 31, 1, 0, "crush", NULL},
    {"shoot", "roll", 14, 25, 1, 0, "dodged", NULL},
    {"shoot", "roll", 14, 25, 1, 0, "dodged", "projectiles.bolt.pierces=true"},
    {"shoot", "deflect", 15, 25, 1, 0, "boss:bolt", NULL},
    {"swing", "guard", 22, 32, 2, 0, "blocked", NULL},
    {"swing", "guard", 15, 32, 9, 0, "blocked", NULL},
    {"swing", "guard", 20, 32, 2, 4, "blocked", NULL},
    {"flurry", "guard", 26, 32, 20, 0, "blocked", NULL},
    {"flurry", "deflect", 24, 50, 1, 18, "perfect", NULL},
    {"flurry", "deflect", 23, 38, 1, 0, "perfect", "attacks.swing={startup: 2, damage: 10, hitbox: {radius: 3}}"},
    {"flurry", "deflect", 26, 30, 1, 0, "perfect", "actors.player.mercy=20"},
    {"shoot", "guard", 15, 25, 3, 0, "blocked", "projectiles.bolt.pierces=true"},
    {"swing", "guard", 28, 31, 5, 0, "blocked", "defences.guard.windows.0.arc=90"},
};

// Every input reaches the fight `lag` ticks after it was made. Writes each hit, with its grade and timing.
static void play(game *g, const struct exchange *x, int32_t pressed, int32_t delay, int32_t lag, char text[256]) {
    OK(bf_fight_reset(g->fight, NULL));
    OK(bf_actor_set_verdict_delay(g->fight, PLAYER, delay));
    g->count = 0;
    for (int32_t tick = 0; tick < 100; tick++) {
        if (tick == START_TICK)
            force(g, "boss", x->move);
        int32_t since = tick - lag - pressed;
        since -= x->again > 0 && since >= x->again ? x->again : 0;
        if (since == 0)
            OK(bf_actor_press_stamped(g->fight, PLAYER, WORD(x->action), tick - lag));
        if (since == x->hold)
            OK(bf_actor_release(g->fight, PLAYER, WORD(x->action)));
        advance(g);
        resolve(g);
    }
    char *end = text + sprintf(text, "%g:", info_of(g, "player").hp);
    for (const record *r = g->log; r < g->log + g->count; r++) {
        const bf_event *e = &r->event;
        if (e->type == BF_EVENT_HIT)
            end += sprintf(end, " %s:%s %s %d", script_label(g->script, e->target), text_of(g, e->attack),
                           bf_outcome_text(e->outcome), e->timing);
    }
}

START_TEST(the_grade_is_the_same_at_every_lag_within_the_delay) {
    const struct exchange *x = &exchanges[_i];
    game *g = YARD(x->set);
    bool seen = false;
    for (int32_t pressed = x->first_press; pressed <= x->last_press; pressed++) {
        char on_time[256], late[256];
        play(g, x, pressed, 0, 0, on_time);
        seen = seen || strstr(on_time, x->must_see);
        for (int32_t lag = 0; lag <= 6; lag++) {
            play(g, x, pressed, 6, lag, late);
            if (strcmp(on_time, late) != 0)
                ck_abort_msg("pressed on %d, lag %d: '%s' is not '%s'", pressed, lag, late, on_time);
        }
    }
    ck_assert(seen);
}
END_TEST

// The roll ends while the bolt is still inside the player.
START_TEST(under_a_delay_a_roll_that_ends_too_soon_is_still_hit) {
    const struct exchange roll = {.move = "shoot", .action = "roll", .hold = 1};
    char text[256];
    play(YARD(NULL), &roll, 18, 6, _i, text);
    ck_assert_str_eq(text, "96: player:bolt dodged 4 player:bolt hit 5");
}
END_TEST

static game *delayed(const char *move) {
    return force(YARD("actors.player.verdict_delay=100ms", "actors.imp.at=[9, 0, 9]", "actors.imp.role=boss"), "boss",
                 move);
}

START_TEST(a_hit_is_held_for_the_delay_and_cannot_be_walked_away_from) {
    game *g = run_to(delayed("crush"), 10);
    ck_assert(info_of(g, "player").verdict_delay == 6 && info_of(g, "boss").verdict_delay == 0);
    place(g, "player", 12, 0, -12);
    ck_assert_str_eq(TICKS(run_to(g, 40), BF_EVENT_HIT), "16");
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATUS_START), "16");
    ASSERT_HP("player", 90);
}
END_TEST

START_TEST(the_longest_delay_holds_many_hits_at_once) {
    game *g = force(YARD("actors.player.verdict_delay=120"), "boss", "flurry");
    ck_assert_str_eq(TICKS(run_to(g, 200), BF_EVENT_HIT), "130 148 166");
}
END_TEST

START_TEST(a_press_beyond_the_delay_starts_now_and_a_stamp_cannot_come_from_the_future) {
    const int32_t stamps[] = {10, 13, INT32_MIN, 20, 500, INT32_MAX};
    const char *starts[] = {"20", "20", "20", "26", "26", "26"};
    game *g = run_to(delayed("swing"), 19);
    OK(bf_actor_press_stamped(g->fight, PLAYER, WORD("deflect"), stamps[_i]));
    ck_assert_str_eq(TICKS(run_to(g, 40), BF_EVENT_ACTION), starts[_i]);
}
END_TEST

START_TEST(an_attack_and_an_unstamped_press_start_now) {
    game *g = delayed("swing");
    OK(bf_actor_press_stamped(g->fight, PLAYER, WORD("slash"), 0));
    press(run_to(g, 15), "player", "deflect");
    ck_assert_str_eq(TICKS(run_to(g, 40), BF_EVENT_ACTION), "0 16");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .target = "boss"), "2");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .outcome = BF_OUTCOME_PERFECT), "16");
}
END_TEST

START_TEST(a_held_hit_lands_though_its_attacker_is_gone) {
    game *g = run_to(delayed("crush"), 11);
    OK(_i == 0   ? bf_actor_leave(g->fight, BOSS)
       : _i == 1 ? bf_actor_damage(g->fight, BOSS, 100)
                 : bf_actor_force(g->fight, BOSS, WORD("rest"), PLAYER));
    ck_assert_str_eq(TICKS(run_to(g, 60), BF_EVENT_HIT), "16");
    ASSERT_HP("player", 90);
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(a_held_hit_never_falls_on_a_newcomer) {
    game *g = run_to(delayed("swing"), 12);
    bf_actor guest = 0;
    OK(bf_actor_leave(g->fight, PLAYER));
    OK(bf_fight_join(run_to(g, 13)->fight, &guest));
    ck_assert_int_eq(COUNT(run_to(g, 40), BF_EVENT_HIT), 0);
}
END_TEST

START_TEST(a_copy_carries_held_hits_and_waiting_presses) {
    game *g = run_to(delayed("swing"), 10);
    OK(bf_actor_press_stamped(g->fight, PLAYER, WORD("deflect"), 9));
    bf_fight *saved = bf_fight_clone(g->fight);
    uint64_t hash = bf_fight_hash(run_to(g, 20)->fight);
    OK(bf_fight_copy(g->fight, saved));
    ck_assert_uint_eq(bf_fight_hash(run_to(g, 20)->fight), hash);
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .outcome = BF_OUTCOME_PERFECT), "16 16");
    bf_fight_free(saved);
}
END_TEST

START_TEST(the_clock_stamps_a_press_that_it_hears_of_late) {
    game *g = delayed("swing");
    bf_clock *clock = bf_clock_create(NULL);
    for (int32_t frame = 0; frame < 30; frame++) {
        if (frame == 10 + _i)
            OK(bf_clock_press(clock, PLAYER, WORD("deflect"), 9.5 / 60));
        for (bf_clock_update(clock, frame / 60.0); bf_clock_next(clock); step(g))
            OK(bf_clock_send(clock, g->fight));
    }
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_HIT, .outcome = BF_OUTCOME_PERFECT)->timing, 1);
    bf_clock_free(clock);
}
END_TEST

START_TEST(priority_and_split_damage_hold_under_a_delay) {
    game *g = YARD("attacks.swing.priority=1", "attacks.swing.split=true", "attacks.slash.startup=10",
                   "actors.imp={at: [1, 0, 0], hp: 100, team: players}", "actors.boss.verdict_delay=4",
                   _i ? "actors.player.verdict_delay=6" : NULL);
    run_to(force(force(g, "boss", "swing"), "player", "slash"), 30);
    ASSERT_HP("player", 95);
    ASSERT_HP("imp", 95);
    ASSERT_HP("boss", 100);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, under_a_delay_a_roll_that_ends_too_soon_is_still_hit, 0, 7);
    tcase_add_loop_test(tests, priority_and_split_damage_hold_under_a_delay, 0, 2);
    tcase_add_loop_test(tests, the_grade_is_the_same_at_every_lag_within_the_delay, 0, COUNT_OF(exchanges));
    tcase_add_loop_test(tests, a_press_beyond_the_delay_starts_now_and_a_stamp_cannot_come_from_the_future, 0, 6);
    tcase_add_loop_test(tests, a_held_hit_lands_though_its_attacker_is_gone, 0, 3);
    tcase_add_loop_test(tests, the_clock_stamps_a_press_that_it_hears_of_late, 0, 7);
    tcase_add_test(tests, a_hit_is_held_for_the_delay_and_cannot_be_walked_away_from);
    tcase_add_test(tests, the_longest_delay_holds_many_hits_at_once);
    tcase_add_test(tests, an_attack_and_an_unstamped_press_start_now);
    tcase_add_test(tests, a_held_hit_never_falls_on_a_newcomer);
    tcase_add_test(tests, a_copy_carries_held_hits_and_waiting_presses);
}
