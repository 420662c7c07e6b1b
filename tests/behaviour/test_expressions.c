// What expressions come to while a fight runs, and where their names get their values.
#include "support.h"

// `one` and `two` are variables, so that what uses them is not folded at load.
static const char scene[] =
    "bossfight: 1\n"
    "params: {toll: 10, tiers: [1, 2, 4], double_toll: toll * 2}\n"
    "vars: {one: 1, two: 2}\n"
    "formulas: {missing: max_hp - hp}\n"
    "statuses: {burning: {stacking: stack, tags: [hot]}, wet: {}}\n"
    "moves:\n"
    "  pose: {cooldown: 99, params: {reach: [3, 5]}, description: 'Reaches {reach} for {toll / 4}.', steps: {wait: "
    "99}}\n"
    "actors:\n"
    "  player: {role: player, hp: 30, at: [4, 4], speed: 6, vars: {mood: 7}, actions: {wave: {do: {cue: wave}}}}\n"
    "  imp: {hp: 1, tags: [small]}\n"
    "  boss:\n"
    "    {role: boss, hp: 200, at: [1, 0], facing: 90, level: 2, vars: {a: 1, b: 2, spot: [1, 2, 3]},\n"
    "     intro: [{spawn: imp, count: 2}, {apply: burning}, {apply: burning}, pose]}\n";

// The boss works it out on tick 10, after the steps in `before`.
static double evaluate_after(const char *before, const char *expression) {
    char probe[512];
    (void)snprintf(probe, sizeof probe,
                   "actors.boss.reactions=[{when: timer, after: 10, steps: [%s{cue: probe, with: {v: '%s'}}]}]", before,
                   expression);
    game *g =
        START(.yaml = scene, .set = {probe}, .script = "2 boss damage 50\n4 player press wave\n10 player move 0 1");
    return RECORD(run_to(g, 10), 0, BF_EVENT_CUE, .name = "probe")->values[0].value;
}

static const struct {
    const char *text;
    double value;
} numbers[] = {
    {"1 + 2 * 3 - 4 / 2", 5},
    {"one + two * 3 - 4 / two", 5},
    {"(one + two) * -3", -9},
    {"10 - two - one", 7},
    {"8 / two / two", 2},
    {"-one / 4", -0.25},
    {"25% * two", 0.5},
    {"1.5s + 500ms + 2f", 122},
    {"seconds(90 * one)", 1.5},
    {"abs(-two)", 2},
    {"sign(-two) + 10 * sign(one - 1)", -1},
    {"min(one, two) + 10 * max(one, two)", 21},
    {"clamp(9, one, two)", 2},
    {"clamp(-9, one, two)", 1},
    {"lerp(10, 20, one / 4)", 12.5},
    {"floor(-1.5 * one)", -2},
    {"ceil(-1.5 * one)", -1},
    {"ceil(two)", 2},
    {"round(2.6 * one)", 3},
    {"round(-2.6 * one)", -3},
    {"sqrt(two)", 1.41421},
    {"sqrt(-two)", 0},
    {"sqrt(1000000000000 * one)", 1000000},
    {"sin(30 * one)", 0.5},
    {"cos(-420 * one)", 0.5},
    {"sin(36000090 * one)", 1},
    {"mod(-7, two + 1)", 2},
    {"mod(7, -two - 1)", -2},
    {"mod(5.5, two)", 1.5},
    {"if(one > two, 1 / (one - 1), 6)", 6},
    {"pick(two, 7, 8, 9)", 8},
    {"pick(9 * one, 7, 8)", 8},
    {"pick(-one, 7, 8)", 7},
    {"5% * (50000000000 * one)", 2500000000},
    {"3000000 * one * 3000000", 9e12},
    {"time", 10},
    {"age", 10},
    {"phase_time", 10},
    {"phase", 1},
    {"level", 2},
    {"difficulty", 1},
    {"hp / max_hp", 0.75},
    {"missing", 50},

    {"toll + double_toll + tiers", 31},
    {"x + 10 * player.z", 41},
    {"facing", 90},
    {"spot.z", 3},
    {"player.mood", 7},
    {"owner.hp", 0},
    {"imp.owner.hp", 150},
    {"distance(player)", 5},
    {"player.distance(imp)", 5},
    {"heading(player)", 36.8699},
    {"angle(player)", 53.1301},
    {"ahead(2).x", 3},
    {"toward(player, 10).z", 8},
    {"offset([1, 2, 3]).z", -1},
    {"ground(spot).y", 0},
    {"inside(point(99, 0)).x", 15},
    {"(spot * 2 - position).x", 1},
    {"player.stick.z", 1},
    {"count(actors)", 4},
    {"count(children)", 2},
    {"count(allies)", 2},
    {"count(foes)", 1},

    {"count(bosses) + 10 * count(imp)", 21},
    {"farthest(actors).hp", 30},
    {"stacks(burning)", 2},
    {"player.held_for(wave)", 6},
};

START_TEST(a_number_comes_to_its_value) {
    double value = evaluate_after("", numbers[_i].text), error = value - numbers[_i].value;
    ck_assert_msg(error > -0.001 && error < 0.001, "%s is %f", numbers[_i].text, value);
}
END_TEST

static const char *const truths[] = {
    "one < two and two <= 2 and two >= 2 and one != two",
    "one == 1 or one == 2 and one == 3",
    "not one == 2",
    "one == 1 or 1 / (one - 1) > 0",
    "not (one == 2 and 1 / (one - 1) > 0)",
    "alive and grounded and not moving and not staggered and not attacking and not punishable",
    "has(burning) and not has(wet) and not player.has(burning)",
    "tagged(hot) and imp.tagged(small) and not tagged(small)",
    "doing(pose) and player.doing(idle)",
    "not ready(pose) and not usable(pose) and player.ready(pose)",
    "is(boss) and not is(imp)",
    "exists(players) and not exists(owner) and not owner.alive",
    "imp.owner == self and owner == nobody",
    "player.held(wave)",
    "chance(one) and not chance(one - 1)",
    "70000000000000 * two * two > 70000000000000",
    "-70000000000000 * two - 70000000000000 < -70000000000000",
    "hp == 75% * max_hp",
    "not (30 * one < 15% * max_hp) and not (30 * one > 15% * max_hp)",
};

START_TEST(a_condition_holds) {
    char text[256];
    (void)snprintf(text, sizeof text, "if(%s, 1, 0)", truths[_i]);
    ck_assert_msg(evaluate_after("", text) == 1, "%s", truths[_i]);
}
END_TEST

START_TEST(set_stores_all_its_values_at_once) {
    ck_assert_double_eq(evaluate_after("{set: {a: b, b: a}}, ", "a * 10 + b"), 21);
    ck_assert_double_eq(evaluate_after("{add: {a: b, b: a, two: 5}}, ", "a * 100 + b * 10 + two"), 337);
}
END_TEST

START_TEST(a_step_can_set_anothers_variable_and_its_own_pool) {
    ck_assert_double_eq(evaluate_after("{add: {player.mood: 2}}, ", "player.mood"), 9);
    ck_assert_double_eq(evaluate_after("{set: {max_hp: 100}}, ", "hp"), 75);
    ck_assert_double_eq(evaluate_after("{heal: 999}, ", "hp"), 200);
}
END_TEST

START_TEST(let_works_a_value_out_once_and_a_formula_each_time) {
    ck_assert_double_eq(evaluate_after("{let: {was: missing}}, {heal: 20}, ", "was - missing"), 20);
    ck_assert_double_eq(evaluate_after("{let: {roll: 1..1000000}}, ", "roll - roll"), 0);
}
END_TEST

START_TEST(difficulty_picks_from_the_files_lists) {
    static const double tiers[] = {2, 1, 2, 4, 4};
    game *g = START(.yaml = scene, .difficulty = _i, .set = {"difficulty=2", "actors.boss.hp=100 * tiers"});
    ck_assert_double_eq(info_of(g, "boss").max_hp, 100 * tiers[_i]);
}
END_TEST

START_TEST(a_parameter_given_at_creation_reaches_all_that_depends_on_it) {
    game *g = START(.yaml = scene, .set = {"actors.boss.hp=double_toll"});
    bf_value toll = {name_of(g, "toll"), 2.5};
    bf_fight_options options = bf_fight_defaults();
    options.params = &toll;
    options.param_count = 1;
    bf_fight *fight = bf_fight_create(g->encounter, &options);
    bf_actor_info boss = {0};
    ck_assert_int_eq(bf_actor_get(fight, bf_fight_actor(fight, "boss"), &boss), BF_OK);
    bf_fight_free(fight);
    ck_assert_double_eq(boss.hp, 5);
    ck_assert_double_eq(info_of(g, "boss").hp, 20);
}
END_TEST

START_TEST(a_tooltip_quotes_the_values_of_the_actors_level) {
    game *g = START(.yaml = scene);
    char text[64];
    ck_assert_int_gt(bf_actor_describe(g->fight, actor_named(g, "boss"), name_of(g, "pose"), text, sizeof text), 0);
    ck_assert_str_eq(text, "Reaches 5 for 2.5.");
    ck_assert_int_gt(bf_actor_describe(g->fight, actor_named(g, "player"), name_of(g, "pose"), text, sizeof text), 0);
    ck_assert_str_eq(text, "Reaches 3 for 2.5.");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_number_comes_to_its_value, 0, COUNT_OF(numbers));
    tcase_add_loop_test(tests, a_condition_holds, 0, COUNT_OF(truths));
    tcase_add_test(tests, set_stores_all_its_values_at_once);
    tcase_add_test(tests, a_step_can_set_anothers_variable_and_its_own_pool);
    tcase_add_test(tests, let_works_a_value_out_once_and_a_formula_each_time);
    tcase_add_loop_test(tests, difficulty_picks_from_the_files_lists, 0, 5);
    tcase_add_test(tests, a_parameter_given_at_creation_reaches_all_that_depends_on_it);
    tcase_add_test(tests, a_tooltip_quotes_the_values_of_the_actors_level);
}
