// Actors whose health and defence are the host's, and the host's ways to set health.
#include "yard.h"

#define HOSTED "actors.player.host=health"
#define POOLS "actors.boss.hp=null", "actors.boss.phases=[{hp: 10}, {hp: 20}, {below: 50%}]"

static uint32_t incoming(game *g, const char *move) {
    return AWAIT(force(g, "boss", move), BF_EVENT_INCOMING)->id;
}

START_TEST(a_hit_comes_as_incoming_and_does_nothing_until_it_is_decided) {
    game *g = YARD(HOSTED);
    uint32_t id = incoming(g, "crush");
    const bf_event *e = EVENT(g, 0, BF_EVENT_INCOMING, .actor = "boss", .target = "player", .attack = "crush");
    ck_assert(e->tick == 10 && e->amount == 10 && id != 0);
    OK(bf_fight_decide(g->fight, id, BF_OUTCOME_HIT, 33, 0));
    ck_assert(COUNT(g, BF_EVENT_HIT) == 0 && COUNT(g, BF_EVENT_STATUS_START) == 0);
    ASSERT_HP("player", 100);
    run_to(g, 30);
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .attack = "crush", .outcome = BF_OUTCOME_HIT), "11");
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATUS_START), "11");
    ck_assert_str_eq(TICKS(g, BF_EVENT_INCOMING), "10");
    ASSERT_HP("player", 67);
    GIVES(bf_fight_decide(g->fight, id, BF_OUTCOME_HIT, 1, 0), BF_ERROR_STALE);
}
END_TEST

START_TEST(the_outcome_the_damage_and_the_stagger_are_the_hosts) {
    game *g = YARD(HOSTED, "actors.player.resist={others: 50%}");
    press(run_to(g, 4), "player", "guard");
    uint32_t id = incoming(g, "swing");
    GIVES(bf_fight_decide(g->fight, id, BF_OUTCOME_NONE, 0, 0), BF_ERROR_VALUE);
    GIVES(bf_fight_decide(g->fight, id, (bf_outcome)7, 0, 0), BF_ERROR_VALUE);
    GIVES(bf_fight_decide(g->fight, id, BF_OUTCOME_HIT, -1, 0), BF_ERROR_VALUE);
    GIVES(bf_fight_decide(g->fight, id, BF_OUTCOME_HIT, NAN, 0), BF_ERROR_VALUE);
    GIVES(bf_fight_decide(g->fight, id, BF_OUTCOME_HIT, 0, -1), BF_ERROR_VALUE);
    OK(bf_fight_decide(g->fight, id, (bf_outcome)_i, 3, 25));
    run_to(g, 60);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_HIT)->outcome, _i);
    ASSERT_HP("player", 97);
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATE, .actor = "boss", .name = "staggered"), "16");
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATE, .actor = "boss", .name = "idle", .from = 16), "41");
}
END_TEST

START_TEST(a_hit_with_no_answer_takes_no_hp_and_goes_stale) {
    game *g = YARD(HOSTED);
    OK(bf_actor_set_verdict_delay(g->fight, PLAYER, 3 * _i));
    uint32_t id = incoming(g, "swing");
    ck_assert_int_eq(bf_fight_tick(g->fight), 11);
    run_to(g, 11 + 3 * _i);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_HIT, .outcome = BF_OUTCOME_HIT)->tick, 11 + 3 * _i);
    GIVES(bf_fight_decide(g->fight, id, BF_OUTCOME_HIT, 5, 0), BF_ERROR_STALE);
    ASSERT_HP("player", 100);
}
END_TEST

START_TEST(a_verdict_delay_gives_the_host_that_long_to_answer) {
    game *g = YARD(HOSTED, "actors.player.verdict_delay=3");
    uint32_t id = incoming(g, "swing");
    OK(bf_fight_decide(run_to(g, 10 + _i)->fight, id, BF_OUTCOME_BLOCKED, 2, 0));
    ck_assert_int_eq(EVENT(run_to(g, 30), 0, BF_EVENT_HIT, .outcome = BF_OUTCOME_BLOCKED)->tick, 11 + _i);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 1);
}
END_TEST

START_TEST(two_hits_of_one_tick_are_decided_apart) {
    game *g = YARD(HOSTED);
    OK(bf_actor_hit(g->fight, BOSS, PLAYER, 0, 0, 1));
    OK(bf_actor_hit(g->fight, BOSS, PLAYER, 0, 0, 1));
    step(g);
    OK(bf_fight_decide(g->fight, EVENT(g, 1, BF_EVENT_INCOMING)->id, BF_OUTCOME_DODGED, 0, 0));
    OK(bf_fight_decide(g->fight, EVENT(g, 0, BF_EVENT_INCOMING)->id, BF_OUTCOME_HIT, 100, 0));
    step(g);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .outcome = BF_OUTCOME_HIT), 1);
    ck_assert_str_eq(TICKS(g, BF_EVENT_DEATH, .actor = "boss"), "1");
    ck_assert_int_eq(bf_fight_result(g->fight), BF_DEFEAT);
}
END_TEST

START_TEST(a_projectile_comes_once_and_a_deflect_of_the_hosts_reflects_it) {
    game *g = YARD(HOSTED);
    OK(bf_fight_decide(g->fight, incoming(g, "shoot"), _i ? BF_OUTCOME_PERFECT : BF_OUTCOME_HIT, 0, 0));
    ck_assert_int_eq(COUNT(run_to(g, 90), BF_EVENT_INCOMING), 1);
    ASSERT_HP("boss", _i ? 96 : 100);
    GIVES(bf_fight_projectiles(g->fight, NULL, 0), 0);
}
END_TEST

START_TEST(an_answer_outlives_either_party) {
    game *g = YARD(HOSTED, "actors.imp.at=[9, 0, 9]", "actors.imp.role=boss");
    OK(bf_fight_decide(g->fight, incoming(g, "crush"), BF_OUTCOME_HIT, 5, 9));
    OK(bf_actor_leave(g->fight, _i ? BOSS : PLAYER));
    assert_starts_have_ends(run_to(g, 50));
    if (_i)
        ASSERT_HP("player", 95);
}
END_TEST

START_TEST(steps_and_regeneration_only_ask_and_the_host_alone_changes_hp) {
    game *g = YARD(HOSTED, "actors.player.regen=60",
                   "actors.boss.loop=[{wait: 2}, {damage: 8, to: player}, {heal: 3, to: player}, {wait: 99}]");
    OK(bf_actor_set_hp(g->fight, PLAYER, 50));
    run_to(g, 30);
    ASSERT_HP("player", 50);
    ck_assert_str_eq(TICKS(g, BF_EVENT_INCOMING, .target = "player"), "2 2");
    ck_assert(EVENT(g, 0, BF_EVENT_INCOMING)->amount == 8 && EVENT(g, 0, BF_EVENT_INCOMING)->id == 0);
    ck_assert_double_eq(EVENT(g, 1, BF_EVENT_INCOMING)->amount, -3);
    OK(bf_actor_damage(g->fight, PLAYER, 5));
    step(g);
    OK(bf_actor_heal(g->fight, PLAYER, 1));
    step(g);
    ASSERT_HP("player", 46);
}
END_TEST

START_TEST(setting_hp_is_damage_or_healing_and_phases_and_death_follow) {
    game *g = YARD(POOLS, _i ? "actors.boss.host=health" : NULL);
    const double steps[] = {4, 99, 10, 0, 9, 0};
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        OK(bf_actor_set_hp(g->fight, BOSS, steps[i]));
        step(g);
    }
    ck_assert_str_eq(TICKS(g, BF_EVENT_DAMAGE), "0 3 4 5");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HEAL), "1");
    ck_assert(EVENT(g, 0, BF_EVENT_DAMAGE)->amount == 6 && EVENT(g, 0, BF_EVENT_HEAL)->amount == 6);
    ck_assert_str_eq(TICKS(g, BF_EVENT_PHASE), "0 3 4");
    ck_assert_str_eq(TICKS(g, BF_EVENT_DEATH), "5");
}
END_TEST

START_TEST(healing_stops_at_the_pools_size_and_the_dead_stay_dead) {
    game *g = YARD(NULL);
    bf_actor guest = 0;
    OK(bf_fight_join(g->fight, &guest));
    OK(bf_actor_damage(g->fight, BOSS, 30));
    OK(bf_actor_damage(g->fight, PLAYER, 100));
    step(g);
    OK(bf_actor_heal(g->fight, BOSS, 1e12));
    OK(bf_actor_heal(g->fight, PLAYER, 5));
    OK(bf_actor_set_hp(g->fight, PLAYER, 5));
    GIVES(bf_actor_heal(g->fight, BOSS, -1), BF_ERROR_VALUE);
    GIVES(bf_actor_set_hp(g->fight, BOSS, -1), BF_ERROR_VALUE);
    step(g);
    ck_assert(COUNT(g, BF_EVENT_HEAL) == 1 && EVENT(g, 0, BF_EVENT_HEAL)->amount == 30);
    ASSERT_HP("boss", 100);
    ASSERT_HP("player", 0);
}
END_TEST

START_TEST(vulnerable_resist_and_mercy_hold_before_the_host_is_asked) {
    game *g = run_to(force(YARD(HOSTED, "actors.player.vulnerable=false"), "boss", "swing"), 30);
    ck_assert_int_eq(COUNT(g, BF_EVENT_INCOMING), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .outcome = BF_OUTCOME_IGNORED, .reason = BF_REASON_INVULNERABLE), 1);
    g = run_to(force(YARD(HOSTED, "actors.player.resist.others=30%", "actors.player.mercy=200"), "boss", "flurry"), 60);
    ck_assert_str_eq(TICKS(g, BF_EVENT_INCOMING), "10");
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_INCOMING)->amount, 7);
    g = YARD(HOSTED, "actors.player.mercy=200");
    OK(bf_fight_decide(g->fight, incoming(g, "flurry"), BF_OUTCOME_DODGED, 0, 0));
    ck_assert_str_eq(TICKS(run_to(g, 60), BF_EVENT_INCOMING), "10 28");
}
END_TEST

START_TEST(health_can_be_handed_back_while_a_hit_waits) {
    game *g = YARD(HOSTED);
    OK(bf_fight_decide(g->fight, incoming(g, "flurry"), BF_OUTCOME_HIT, 1, 0));
    OK(bf_actor_set_host(g->fight, PLAYER, 0));
    ck_assert_str_eq(TICKS(run_to(g, 60), BF_EVENT_HIT), "11 28 46");
    ASSERT_HP("player", 79);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_outcome_the_damage_and_the_stagger_are_the_hosts, BF_OUTCOME_HIT,
                        BF_OUTCOME_IGNORED + 1);
    tcase_add_loop_test(tests, a_hit_with_no_answer_takes_no_hp_and_goes_stale, 0, 2);
    tcase_add_loop_test(tests, a_verdict_delay_gives_the_host_that_long_to_answer, 0, 4);
    tcase_add_loop_test(tests, a_projectile_comes_once_and_a_deflect_of_the_hosts_reflects_it, 0, 2);
    tcase_add_loop_test(tests, an_answer_outlives_either_party, 0, 2);
    tcase_add_loop_test(tests, setting_hp_is_damage_or_healing_and_phases_and_death_follow, 0, 2);
    tcase_add_test(tests, a_hit_comes_as_incoming_and_does_nothing_until_it_is_decided);
    tcase_add_test(tests, two_hits_of_one_tick_are_decided_apart);
    tcase_add_test(tests, steps_and_regeneration_only_ask_and_the_host_alone_changes_hp);
    tcase_add_test(tests, healing_stops_at_the_pools_size_and_the_dead_stay_dead);
    tcase_add_test(tests, vulnerable_resist_and_mercy_hold_before_the_host_is_asked);
    tcase_add_test(tests, health_can_be_handed_back_while_a_hit_waits);
}
