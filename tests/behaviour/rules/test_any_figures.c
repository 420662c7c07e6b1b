// Property: damage, multipliers, healing and thresholds give the results of decimal arithmetic.
#include "draft.h"

#include <inttypes.h>

// The test's own arithmetic counts hundred-millionths.
#define UNIT INT64_C(100000000)
#define FIGURE "%" PRId64 ".%08" PRId64
#define PARTS(count) (count) / UNIT, (count) % UNIT

static void assert_figure(const draft *d, double found, int64_t count) {
    if (found != (double)count / (double)UNIT)
        FAIL_WITH(d->text, "", "expected " FIGURE ", and found %.12f", PARTS(count), found);
}

// Writes a player who hits on every tick from 0, and the start of the boss. Returns the damage of one hit.
static int64_t write_attacker(draft *d) {
    int damage = draw(d, 1, 9999), resist = draw(d, 0, 99), weak = draw(d, 1, 30), dealt = draw(d, 1, 30),
        taken = draw(d, 1, 250);
    append(d,
           "bossfight: 1\n"
           "statuses: {strong: {damage_dealt: %d.%d}, soft: {damage_taken: %d%%}}\n"
           "attacks: {cut: {active: forever, damage: %d.%02d, damage_type: steel, hitbox: {radius: 5, every: 1}}}\n"
           "actors:\n"
           "  player: {role: player, hp: 1, at: [0, 0], statuses: [strong], intro: [cut]}\n"
           "  boss:\n"
           "    role: boss\n"
           "    at: [0, 1]\n"
           "    statuses: [soft]\n"
           "    resist: {steel: %d%%}\n"
           "    hurtboxes: {radius: 1, multiplier: %d.%d}\n",
           dealt / 10, dealt % 10, taken, damage / 100, damage % 100, resist, weak / 10, weak % 10);
    return (int64_t)damage * (100 - resist) * weak * dealt * taken;
}

START_TEST(a_pool_of_so_many_hits_takes_that_many_and_its_thresholds_are_exact) {
    draft d = {.stream = (uint64_t)_i};
    int64_t hit = write_attacker(&d);
    int fifth = draw(&d, 1, 12), hits = 5 * fifth;
    append(&d, "    hp: " FIGURE "\n    phases: [{name: A}, {name: B, at_most: 80%%}, {name: C, below: 60%%}]\n",
           PARTS(hit * hits));
    game *g = run_to(START(.yaml = d.text), 100);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE), hits);
    for (int i = 0; i < hits; i++) {
        assert_figure(&d, EVENT(g, i, BF_EVENT_DAMAGE)->amount, hit);
        assert_figure(&d, EVENT(g, i, BF_EVENT_DAMAGE)->hp, hit * (hits - 1 - i));
    }
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_PHASE, .name = "B")->tick, fifth - 1);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_PHASE, .name = "C")->tick, fifth + fifth);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
}
END_TEST

START_TEST(steps_and_the_host_add_and_take_exact_amounts) {
    enum { CHANGES = 40 };
    draft d = {.stream = (uint64_t)_i};
    int64_t pool = draw(&d, 1000000, 9000000) * (UNIT / 100), hp = pool, expected[CHANGES];
    double from_host[CHANGES] = {0};
    append(&d, "bossfight: 1\nactors:\n  boss:\n    at: [0, 0]\n    hp: " FIGURE "\n    intro:\n", PARTS(pool));
    for (int i = 0; i < CHANGES; i++) {
        int kind = draw(&d, 0, 4), share = draw(&d, 1, 19);
        int64_t amount = kind == 3 ? pool * share / 1000 : draw(&d, 1, 999999) * (UNIT / 10000);
        if (kind < 2)
            append(&d, "      - {%s: " FIGURE "}\n", kind == 0 ? "heal" : "damage", PARTS(amount));
        else if (kind == 3)
            append(&d, "      - {damage: %d.%d%% * max_hp}\n", share / 10, share % 10);
        else
            from_host[i] = (double)amount / (double)UNIT;
        hp += kind == 0 ? amount : -amount;
        expected[i] = hp = hp < pool ? hp : pool;
        append(&d, "      - {wait: 1}\n");
    }
    game *g = START(.yaml = d.text);
    for (int i = 0; i < CHANGES; i++) {
        if (from_host[i] > 0)
            ck_assert_int_eq(bf_actor_damage(g->fight, actor_named(g, "boss"), from_host[i]), BF_OK);
        step(g);
        assert_figure(&d, info_of(g, "boss").hp, expected[i]);
    }
}
END_TEST

START_TEST(a_rate_gives_its_whole_amount_in_each_second) {
    static const int rates[] = {30, 50, 60, 64, 144, 240};
    draft d = {.stream = (uint64_t)_i};
    int rate = rates[_i % COUNT_OF(rates)];
    int64_t gain = draw(&d, 1, 9999) * (UNIT / 100);
    append(&d,
           "bossfight: 1\ntick_rate: %d\nactors:\n  boss: {at: [0, 0], hp: 1000, regen: " FIGURE
           ", intro: [{damage: 900}], meters: {rage: {max: 1000, rate: " FIGURE "}}}\n",
           rate, PARTS(gain), PARTS(gain));
    game *g = run_to(START(.yaml = d.text), 2 * rate);
    assert_figure(&d, info_of(g, "boss").hp, 100 * UNIT + 2 * gain);
    assert_figure(&d, value_of(g, "boss", "rage"), 2 * gain);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_pool_of_so_many_hits_takes_that_many_and_its_thresholds_are_exact, 0, seed_count(60));
    tcase_add_loop_test(tests, steps_and_the_host_add_and_take_exact_amounts, 0, seed_count(20));
    tcase_add_loop_test(tests, a_rate_gives_its_whole_amount_in_each_second, 0, seed_count(18));
}
