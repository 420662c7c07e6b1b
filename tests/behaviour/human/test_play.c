// How the human bot plays: what it can and cannot answer, and what it makes of a kit that it has never seen.
#include "seat.h"

// Its blows come at uneven times, and have no name in common with a bundled arena's.
#define SPARRING                                                                                                       \
    "bossfight: 1\n"                                                                                                   \
    "include: [std/duel]\n"                                                                                            \
    "attacks:\n"                                                                                                       \
    "  poke: {startup: 40, active: 2, response: deflect, damage: 1, hitbox: {radius: 4, height: 3}}\n"                 \
    "moves:\n"                                                                                                         \
    "  glower: {telegraph: hazard, steps: {wait: 200},\n"                                                              \
    "           reactions: [{when: foe_action, action: strike, steps: {damage: 200, to: other}}]}\n"                   \
    "actors:\n"                                                                                                        \
    "  player: {extends: duelist, hp: 1000, at: [0, 0, -2]}\n"                                                         \
    "  partner: {extends: duel_boss, hp: 1000, at: [0, 0, 0], intro: 60, idle: 60..90, loop: [poke]}\n"

#define YARD                                                                                                           \
    "bossfight: 1\n"                                                                                                   \
    "include: [std/raid]\n"                                                                                            \
    "statuses: {blessed: {}}\n"                                                                                        \
    "actors:\n"                                                                                                        \
    "  player: {extends: raider, at: [0, -300]}\n"                                                                     \
    "  dummy: {role: boss, hp: 1000000, at: [0, 0], body: {radius: 50, height: 100}}\n"

static int32_t deflects_in(const game *g) {
    return COUNT(g, BF_EVENT_HIT, .target = "player", .outcome = BF_OUTCOME_PERFECT) +
           COUNT(g, BF_EVENT_HIT, .target = "player", .outcome = BF_OUTCOME_STANDARD);
}

static int32_t wounds_in(const game *g) {
    return COUNT(g, BF_EVENT_HIT, .target = "player", .outcome = BF_OUTCOME_HIT);
}

static const struct {
    const char *startup;
    float skill;
    bool in_time;
} wind_ups[] = {
    {"attacks.poke.startup=13", 1, false},
    {"attacks.poke.startup=14", 1, true},
    {"attacks.poke.startup=19", 0, false},
    {"attacks.poke.startup=20", 0, true},
};

// The host starts each blow, so nothing says when one is due.
START_TEST(deflects_only_a_wind_up_as_long_as_its_delay) {
    game *g =
        START(.yaml = SPARRING, .set = {wind_ups[_i].startup, "actors.partner.loop=null", "actors.player.speed=0"});
    bf_bot *bot = human_for(g, wind_ups[_i].skill, 1);
    for (int32_t tick = 0; tick < 2000; tick++) {
        if (tick % 157 == 100)
            bf_actor_force(g->fight, actor_named(g, "partner"), name_of(g, "poke"), 0);
        ck_assert_int_eq(bf_bot_play(bot, g->fight, actor_named(g, "player")), BF_OK);
        step(g);
    }
    bf_bot_free(bot);
    ck_assert_int_gt(deflects_in(g) + wounds_in(g), 10);
    if (wind_ups[_i].in_time)
        ck_assert_int_gt(deflects_in(g), wounds_in(g));
    else
        ck_assert_int_eq(deflects_in(g), 0);
}
END_TEST

START_TEST(plays_two_fights_alike_until_it_has_seen_them_differ) {
    enum { MOVED_AT = 30, DELAY = 14 };
    game *games[] = {START(.arena = "oni"), START(.arena = "oni")};
    bf_bot *bots[] = {human_for(games[0], 1, 1), human_for(games[1], 1, 1)};
    int32_t tick = 0;
    for (; tick < 200 && info_of(games[0], "player").position.x == info_of(games[1], "player").position.x; tick++) {
        for (int i = 0; i < 2; i++)
            bf_bot_play(bots[i], games[i]->fight, actor_named(games[i], "player"));
        if (tick == MOVED_AT)
            place(games[1], "oni", 12, 0, -10);
        step(games[0]);
        step(games[1]);
    }
    ck_assert_int_gt(tick, MOVED_AT + DELAY);
    ck_assert_int_lt(tick, MOVED_AT + DELAY + 20);
    bf_bot_free(bots[0]);
    bf_bot_free(bots[1]);
}
END_TEST

START_TEST(wins_more_and_deflects_better_with_skill) {
    tally novice = tally_fights("oni", 0, 40), middling = tally_fights("oni", 0.5F, 40);
    tally master = tally_fights("oni", 1, 40);
    ck_assert_int_lt(novice.wins, 20);
    ck_assert_int_gt(middling.wins, 20);
    ck_assert_int_lt(middling.wins, master.wins);
    ck_assert_int_ge(master.wins, 38);
    ck_assert_int_gt(middling.met[BF_OUTCOME_STANDARD] / 3, middling.met[BF_OUTCOME_HIT]);
    // With less steady hands it presses earlier, to be safe, and so has fewer perfect deflects.
    ck_assert_int_gt(master.met[BF_OUTCOME_PERFECT], INT64_C(2) * master.met[BF_OUTCOME_STANDARD]);
    ck_assert_int_lt(middling.met[BF_OUTCOME_PERFECT], INT64_C(2) * middling.met[BF_OUTCOME_STANDARD]);
}
END_TEST

START_TEST(walks_out_of_what_no_deflect_stops) {
    game *g = START(.yaml = SPARRING, .set = {"attacks.poke.unblockable=true", "attacks.poke.startup=70"});
    play_as_human(g, 1, 2000);
    ck_assert_int_gt(COUNT(g, BF_EVENT_ATTACK_START, .attack = "poke"), 10);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "player"), 0);
}
END_TEST

START_TEST(holds_back_while_a_signal_punishes_attacks) {
    game *g = START(.yaml = SPARRING, .set = {"actors.partner.loop=[glower]", "actors.partner.vulnerable=true",
                                              "actors.partner.reactions=null"});
    play_as_human(g, 1, 600);
    int32_t from = EVENT(g, 0, BF_EVENT_TELEGRAPH_START)->tick, to = EVENT(g, 0, BF_EVENT_TELEGRAPH_END)->tick;
    ck_assert_int_gt(COUNT(g, BF_EVENT_ACTION, .name = "strike", .to = from), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ACTION, .name = "strike", .from = from + 20, .to = to), 0);
    ck_assert_int_gt(COUNT(g, BF_EVENT_ACTION, .name = "strike", .from = to), 0);
}
END_TEST

START_TEST(keeps_its_timing_at_another_tick_rate) {
    game *g = START(.yaml = SPARRING, .set = {_i ? "tick_rate=240" : "tick_rate=30", "attacks.poke.startup=40f",
                                              "actors.partner.idle=1s"});
    play_as_human(g, 1, _i ? 6000 : 750);
    ck_assert_int_gt(deflects_in(g), 8);
    ck_assert_int_eq(wounds_in(g), 0);
    ck_assert_int_gt(COUNT(g, BF_EVENT_HIT, .target = "partner", .outcome = BF_OUTCOME_HIT), 8);
}
END_TEST

START_TEST(rolls_through_what_it_cannot_outrun) {
    game *g = START(.yaml = YARD "attacks: {nova: {startup: 60, damage: 1, response: dodge, hitbox: {radius: 3000}}}\n",
                    .set = {"actors.dummy.idle=3s", "actors.dummy.loop=[nova]"});
    play_as_human(g, 1, 1300);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "player", .outcome = BF_OUTCOME_DODGED), 5);
    ck_assert_int_eq(wounds_in(g), 0);
}
END_TEST

START_TEST(heals_only_when_hurt) {
    game *g = START(.yaml = YARD);
    ck_assert_int_eq(bf_actor_damage(g->fight, actor_named(g, "player"), _i ? 20000 : 2000), BF_OK);
    play_as_human(g, 0.5F, 300);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ACTION, .name = "mend"), _i);
}
END_TEST

START_TEST(fetches_a_pickup_and_goes_back_to_the_boss) {
    game *g =
        START(.yaml = YARD "  charm:\n"
                           "    at: [600, -600]\n"
                           "    body: {radius: 20, height: 40}\n"
                           "    hitboxes: [{sensor: true, effects: [{apply: blessed, to: other}, {remove: self}]}]\n");
    play_as_human(g, 0.5F, 500);
    ck_assert_int_eq(bf_actor_statuses(g->fight, actor_named(g, "player"), NULL, 0), 1);
    ck_assert_int_gt(COUNT(g, BF_EVENT_HIT, .attack = "slash", .target = "dummy"), 0);
}
END_TEST

START_TEST(opens_up_a_boss_whose_file_names_no_response_with_what_it_can_afford) {
    game *g = START(.yaml = SPARRING,
                    .set = {"actors.partner.hp=3", "attacks.poke.response=null",
                            _i ? "attacks.finisher={extends: strike, damage: 9, cost: {rage: 1}}" : NULL,
                            "actors.player.meters.rage={max: 1}", "actors.player.actions.finisher=finisher"});
    ck_assert_int_eq(bf_fight_result(play_as_human(g, 1, 1500)->fight), BF_VICTORY);
    ck_assert_int_eq(COUNT(g, BF_EVENT_REJECTED, .reason = BF_REASON_NO_RESOURCE), 0);
}
END_TEST

START_TEST(leaves_a_wide_slow_marker_in_time) {
    game *g = START(.yaml = YARD, .set = {"attacks.blast={startup: 6s, recovery: 4s, telegraph: marker, undodgeable: "
                                          "true, damage: 1, hitbox: {radius: 800}}",
                                          "actors.dummy.loop=blast"});
    play_as_human(g, 1, 1300);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HITBOX_START, .attack = "blast"), 2);
    ck_assert_int_eq(wounds_in(g), 0);
    ck_assert_int_gt(COUNT(g, BF_EVENT_HIT, .target = "dummy", .from = 400), 0);
}
END_TEST

#define SHRINE YARD "  totem: {hp: 2500, at: [-700, 0], body: {radius: 40, height: 100}}\n"

START_TEST(takes_advice_on_whom_to_attack_first) {
    game *g = START(.yaml = SHRINE, .set = {_i ? "actors.player.advice={attack: nearest(totem)}" : NULL});
    play_as_human(g, 1, 400);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_DAMAGE)->target == actor_named(g, "dummy"), _i == 0);
}
END_TEST

START_TEST(takes_advice_on_where_to_stand_and_what_to_spare) {
    game *g = START(.yaml = YARD,
                    .set = {"actors.player.advice=[{if: time < 5s, stand: [500, 0], within: 60}, {spare: bolt}]"});
    bf_actor_info player;
    bf_actor_get(play_as_human(g, 1, 290)->fight, actor_named(g, "player"), &player);
    ck_assert_float_eq_tol(player.position.x, 500, 60);
    ck_assert_float_eq_tol(player.position.z, 0, 60);
    play_as_human(g, 1, 600);
    ck_assert_int_gt(COUNT(g, BF_EVENT_HIT, .attack = "slash", .from = 300), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ACTION, .name = "bolt"), 0);
}
END_TEST

START_TEST(breaks_what_shields_the_boss) {
    game *g = START(.yaml = YARD "  ward: {hp: 500, at: [400, 0], body: {radius: 40, height: 100}}\n",
                    .set = {"actors.dummy.hp=500", "actors.dummy.vulnerable=not exists(ward)"});
    ck_assert_int_eq(bf_fight_result(play_as_human(g, 1, 1500)->fight), BF_VICTORY);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, opens_up_a_boss_whose_file_names_no_response_with_what_it_can_afford, 0, 2);
    tcase_add_test(tests, leaves_a_wide_slow_marker_in_time);
    tcase_add_test(tests, breaks_what_shields_the_boss);
    tcase_add_loop_test(tests, takes_advice_on_whom_to_attack_first, 0, 2);
    tcase_add_test(tests, takes_advice_on_where_to_stand_and_what_to_spare);
    tcase_add_loop_test(tests, deflects_only_a_wind_up_as_long_as_its_delay, 0, COUNT_OF(wind_ups));
    tcase_add_test(tests, plays_two_fights_alike_until_it_has_seen_them_differ);
    tcase_add_test(tests, wins_more_and_deflects_better_with_skill);
    tcase_add_test(tests, walks_out_of_what_no_deflect_stops);
    tcase_add_test(tests, holds_back_while_a_signal_punishes_attacks);
    tcase_add_loop_test(tests, keeps_its_timing_at_another_tick_rate, 0, 2);
    tcase_add_test(tests, rolls_through_what_it_cannot_outrun);
    tcase_add_loop_test(tests, heals_only_when_hurt, 0, 2);
    tcase_add_test(tests, fetches_a_pickup_and_goes_back_to_the_boss);
}
