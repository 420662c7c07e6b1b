// Seeded choice: weights, priorities, conditions, cooldowns and repeat caps.
#include "support.h"

#include <string.h>

// Each move lasts one tick, so the cues spell the picks out.
static const char chooser[] = "bossfight: 1\n"
                              "moves:\n"
                              "  a: {steps: [{cue: a}, {wait: 1}]}\n"
                              "  b: {steps: [{cue: b}, {wait: 1}]}\n"
                              "  c: {steps: [{cue: c}, {wait: 1}]}\n"
                              "actors: {boss: {role: boss, hp: 10, at: [0, 0], loop: [{choose: [a, b]}]}}\n";

#define CHOOSE(...) START(.yaml = chooser, __VA_ARGS__)
#define LOOP "actors.boss.loop="

static const char *picks(game *g, const char *label, int32_t ticks) {
    static char text[512];
    size_t length = 0;
    run_to(g, ticks - 1);
    for (const record *r = g->log; r < g->log + g->count && length < sizeof text - 1; r++) {
        if (r->event.type == BF_EVENT_CUE && r->event.actor == actor_named(g, label))
            text[length++] = *text_of(g, r->event.name);
    }
    text[length] = '\0';
    return text;
}

static const struct {
    const char *picks, *set[3];
} certainties[] = {
    {"abcabcab", {LOOP "[a, b, c]"}},
    {"bbbbbbbb", {LOOP "[{choose: [a, {do: b, priority: 1}, c]}]"}},
    {"aaaaaaaa", {LOOP "[{choose: [a, {do: b, priority: 1, weight: 0}]}]"}},
    {"aaaaaaaa", {LOOP "[{choose: [{do: a, priority: -1}, {do: b, priority: -2}]}]"}},
    {"aaabbbbb", {LOOP "[{choose: [{do: a, if: time < 3}, {do: b, if: time >= 3}]}]"}},
    {"baabaaba", {LOOP "[{choose: [a, {do: b, priority: 1, cooldown: 3}]}]"}},
    {"baabaaba", {LOOP "[{choose: [a, {do: b, priority: 1}]}]", "moves.b.cooldown=3"}},
    {"bbabbabb", {LOOP "[{choose: [a, {do: b, priority: 1, max_repeats: 2}]}]"}},
    {"acccaccc", {LOOP "[{choose: [{do: a, cooldown: 4}], else: c}]"}},
    {"aacaacaa", {LOOP "[{choose: [{do: a, max_repeats: 2}], else: c}]"}},
    {"aaaaabbb", {LOOP "[{try: b, else: a}]", "moves.b.if=time > 4"}},
    {"bbbbbbbb", {LOOP "[b]", "moves.b.if=time > 4", "moves.b.cooldown=9"}},
    {"bbaaaaaa",
     {LOOP "[{try: b, else: a}]", "moves.b.cost={mana: 2}", "actors.boss.meters={mana: {max: 5, start: 5}}"}},
    {"aaaaaaaa", {LOOP "[{choose: [a, b]}]", "moves.b.target=nearest(players)"}},
    {"ccccaaaa", {LOOP "[{if: usable(a), then: a, else: c}]", "moves.a.if=time >= 4"}},
    {"bbbbbbbb",
     {LOOP "[{choose: [{do: b, with: {n: 1}}, {do: a, weight: 0}]}]", "moves.b.args={n: 0}", "moves.b.if=n > 0"}},
};

START_TEST(conditions_priorities_cooldowns_and_caps_decide_without_a_roll) {
    game *g = CHOOSE(.set = {certainties[_i].set[0], certainties[_i].set[1], certainties[_i].set[2]});
    ck_assert_str_eq(picks(g, "boss", 8), certainties[_i].picks);
}
END_TEST

// Four standard deviations of 10,000 rolls are at most 200.
START_TEST(rolls_follow_their_weights) {
    static const char *const rolls[] = {
        LOOP "[{choose: [a, {do: b, weight: 3}]}]",
        LOOP "[{choose: [{do: a, weight: 0.1}, {do: c, weight: 9, if: hp < 0}, {do: b, weight: 0.3}]}]",
        LOOP "[{chance: 25%, then: a, else: b}]", LOOP "[{if: (1..4) == 4, then: a, else: b}]",
        LOOP "[{if: 'random(0, 2) < 0.5', then: a, else: b}]"};
    int32_t count = COUNT(run_to(CHOOSE(.set = {rolls[_i]}), 9999), BF_EVENT_CUE, .name = "a");
    ck_assert_msg(count >= 2300 && count <= 2700, "%d of 10000", count);
}
END_TEST

START_TEST(a_repeat_cap_is_reached_and_never_passed) {
    const char *text = picks(CHOOSE(.set = {LOOP "[{choose: [{do: a, max_repeats: 2}, b]}]"}), "boss", 500);
    ck_assert_ptr_nonnull(strstr(text, "aa"));
    ck_assert_ptr_null(strstr(text, "aaa"));
    ck_assert_ptr_nonnull(strstr(text, "bbb"));
}
END_TEST

START_TEST(a_range_of_durations_includes_both_ends) {
    game *g = run_to(CHOOSE(.set = {LOOP "[[{cue: a}, {wait: 2..4}]]"}), 300);
    uint32_t gaps = 0;
    for (int32_t i = 1, count = COUNT(g, BF_EVENT_CUE); i < count; i++)
        gaps |= 1U << (EVENT(g, i, BF_EVENT_CUE)->tick - EVENT(g, i - 1, BF_EVENT_CUE)->tick);
    ck_assert_uint_eq(gaps, 1U << 2 | 1U << 3 | 1U << 4);
}
END_TEST

START_TEST(picks_depend_on_the_seed_and_on_no_other_actor) {
    char alone[128];
    (void)snprintf(alone, sizeof alone, "%s", picks(CHOOSE(.seed = 7), "boss", 64));
    ck_assert_str_eq(picks(CHOOSE(.seed = 7), "boss", 64), alone);
    ck_assert_str_ne(picks(CHOOSE(.seed = 8), "boss", 64), alone);
    game *g = CHOOSE(.seed = 7, .set = {"actors.boss.at=[[0, 0], [5, 0]]"});
    ck_assert_str_eq(picks(g, "boss", 64), alone);
    ck_assert_str_ne(picks(g, "boss.2", 64), alone);
}
END_TEST

START_TEST(neighbouring_seeds_open_differently) {
    game *g = CHOOSE(.seed = 1);
    int32_t count = 0;
    bf_fight_options options = bf_fight_defaults();
    for (options.seed = 0; options.seed < 1000; options.seed++) {
        bf_fight *fight = bf_fight_create(g->encounter, &options);
        bf_actor_info boss = {0};
        (void)bf_fight_step(fight);
        (void)bf_actor_get(fight, bf_fight_actor(fight, "boss"), &boss);
        count += boss.state == name_of(g, "a");
        bf_fight_free(fight);
    }
    ck_assert_msg(count >= 430 && count <= 570, "%d of 1000", count);
}
END_TEST

START_TEST(reading_a_fight_does_not_use_up_its_rolls) {
    game *g = run_to(CHOOSE(.set = {"moves.a.params={luck: 1..100}", "moves.a.description=Rolls {luck}",
                                    "actors.boss.vulnerable=chance(50%)"}),
                     3);
    uint64_t hash = bf_fight_hash(g->fight);
    char text[32];
    ck_assert_int_gt(bf_actor_describe(g->fight, info_of(g, "boss").id, name_of(g, "a"), text, sizeof text), 6);
    ck_assert_uint_eq(bf_fight_hash(g->fight), hash);
}
END_TEST

START_TEST(an_interrupted_loop_goes_on_with_its_next_entry) {
    game *g =
        CHOOSE(.set = {LOOP "[[a, {wait: 9}], b]", "actors.boss.reactions=[{when: timer, after: 3, interrupt: c}]"});
    ck_assert_str_eq(picks(g, "boss", 6), "acba");
}
END_TEST

START_TEST(each_actor_has_its_own_cooldowns) {
    game *g = CHOOSE(.set = {LOOP "[{try: b, else: a}]", "moves.b.cooldown=3", "actors.boss.at=[[0, 0], [5, 0]]"});
    ck_assert_str_eq(picks(g, "boss", 4), "baab");
    ck_assert_str_eq(picks(g, "boss.2", 4), "baab");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, conditions_priorities_cooldowns_and_caps_decide_without_a_roll, 0,
                        (int)(sizeof certainties / sizeof *certainties));
    tcase_add_loop_test(tests, rolls_follow_their_weights, 0, 5);
    tcase_add_test(tests, a_repeat_cap_is_reached_and_never_passed);
    tcase_add_test(tests, a_range_of_durations_includes_both_ends);
    tcase_add_test(tests, picks_depend_on_the_seed_and_on_no_other_actor);
    tcase_add_test(tests, neighbouring_seeds_open_differently);
    tcase_add_test(tests, reading_a_fight_does_not_use_up_its_rolls);
    tcase_add_test(tests, an_interrupted_loop_goes_on_with_its_next_entry);
    tcase_add_test(tests, each_actor_has_its_own_cooldowns);
}
