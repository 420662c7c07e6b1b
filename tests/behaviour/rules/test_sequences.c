// What the file promises to do gets done.
#include "stage.h"

#define CRYSTAL "actors.crystal={hp: 1}"
#define SET_UP "{wait: 30}, {spawn: crystal}"

// The boss dies on tick 5, so a wait in its reactions starts on tick 6.
static const struct {
    bf_result result;
    const char *end, *set;
} deaths[] = {
    {BF_RUNNING, "", "actors.boss.reactions={when: death, steps: [{wait: 30}, {spawn: heir}]}"},
    {BF_RUNNING, "",
     "actors.priest={at: [5, 5], hp: 1, reactions: {when: ally_death, steps: [{wait: 30}, {spawn: heir}]}}"},
    {BF_DEFEAT, "36", "actors.boss.reactions={when: death, steps: [{wait: 30}, {damage: 100, to: players}]}"},
    {BF_DEFEAT, "36",
     "actors.boss.reactions={when: death, steps: {hitbox: {radius: 9, delay: 30, for: 1, damage: 100}}}"},
    {BF_DEFEAT, "36", "actors.boss.reactions={when: death, steps: [{wait: 30}, {end: defeat}]}"},
    {BF_VICTORY, "36",
     "actors.boss.reactions={when: death, steps: [{wait: 30}, {damage: 1, to: players}, {wait: 30}]}"},
    {BF_VICTORY, "5", "actors.boss.reactions={when: death, steps: [{wait: 30}, " PING "]}"},
    {BF_VICTORY, "5",
     "actors.boss.reactions={when: death, steps: {repeat: forever, do: [{wait: 9}, {damage: 1, to: players}]}}"},
    {BF_VICTORY, "5", "actors.boss.reactions={when: death, steps: [{wait_for: revive}, {spawn: heir}]}"},
    {BF_VICTORY, "5", "actors.boss.reactions={when: death, steps: [{wait: forever}, {spawn: heir}]}"},
};

START_TEST(the_result_waits_only_for_steps_that_end_and_can_change_it) {
    game *g = PLAY(200, "5 boss damage 100", "actors.heir={role: boss, hp: 1}", deaths[_i].set);
    ck_assert_int_eq(bf_fight_result(g->fight), deaths[_i].result);
    ck_assert_str_eq(TICKS(g, BF_EVENT_FIGHT_END), deaths[_i].end);
}
END_TEST

START_TEST(a_stagger_does_not_drop_the_rest_of_a_phases_set_up) {
    game *g = PLAY(99, "5 boss damage 60", CRYSTAL,
                   "actors.boss.phases=[{name: One}, {name: Two, at_most: 50%, enter: [" SET_UP "]}]",
                   "actors.player.intro=[{wait: 15}, {stagger: 5, to: bosses}]");
    ck_assert_int_eq(COUNT(g, BF_EVENT_STATE, .name = "staggered"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .name = "crystal"), 1);
}
END_TEST

static const char *const interruptions[] = {
    "actors.player.intro=[{wait: 15}, {stagger: 5, to: bosses}]",
    "actors.player.intro=[{wait: 15}, {apply: stun, to: bosses, for: 5}]",
    "actors.boss.reactions={when: timer, after: 15, interrupt: [{wait: 5}]}",
    "actors.boss.phases=[{name: One}, {name: Two, after: 15}]",
};

START_TEST(an_interrupted_intro_still_sets_up) {
    game *g =
        PLAY(99, "", CRYSTAL, "statuses.stun={forbids: all}", "actors.boss.intro=[" SET_UP "]", interruptions[_i]);
    ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .name = "crystal"), 1);
}
END_TEST

START_TEST(a_phase_that_one_blow_skips_still_sets_up) {
    game *g = PLAY(99, "5 boss damage 90", CRYSTAL, "actors.boss.loop=[{wait: 9}]",
                   "actors.boss.phases=[{name: One}, {name: Two, at_most: 60%, enter: [" SET_UP
                   "]}, {name: Three, at_most: 30%}]",
                   _i ? "actors.boss.phases.1.switch=next_move" : NULL);
    ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .name = "crystal"), 1);
    ck_assert_int_eq(info_of(g, "boss").phase, 3);
}
END_TEST

START_TEST(a_phases_condition_waits_for_the_set_up_that_it_depends_on) {
    game *g = PLAY(99, "5 boss damage 60\n70 crystal damage 1", CRYSTAL,
                   "actors.boss.phases=[{name: One}, {name: Two, at_most: 50%, enter: [" SET_UP
                   "]}, {name: Three, if: not exists(crystal)}]");
    ck_assert_str_eq(TICKS(g, BF_EVENT_PHASE), "0 5 70");
}
END_TEST

// The boss and the player meet on tick 2. Each row has one thing that takes time, and then a ping or a second hit.
static const struct {
    bf_event_type then;
    const char *script, *set[3];
} waits[] = {
    {BF_EVENT_CUE, "3 player press next", {"actors.player.actions.next={do: " PING ", buffer: 12}"}},
    {BF_EVENT_CUE,
     "1 player press next",
     {"actors.player.actions.jab.cooldown=20", "actors.player.actions.jab.repeats=true",
      "actors.player.reactions={when: action, action: jab, if: time > 0, steps: " PING "}"}},
    {BF_EVENT_CUE,
     "",
     {"attacks.jab.cooldown=30",
      "actors.player.reactions={when: condition, if: time > 1 and ready(jab), steps: " PING "}"}},
    {BF_EVENT_CUE,
     "",
     {"actors.player.meters={focus: {max: 30, rate: 60}}",
      "actors.player.reactions={when: meter_full, steps: " PING "}"}},
    {BF_EVENT_STATUS_END, "", {"statuses.glow={for: 30}", "actors.player.statuses=[glow]"}},
    {BF_EVENT_CUE, "", {"attacks.jab.reactions={when: timer, after: 8, steps: " PING "}"}},
    {BF_EVENT_DAMAGE, "", {"actors.boss.mercy=6", "attacks.jab.active=9", "attacks.jab.hitbox.every=1"}},
};

START_TEST(hitstop_delays_what_takes_time_and_changes_nothing_else) {
    int32_t ticks[2];
    for (int stops = 0; stops < 2; stops++) {
        game *g = PLAY(0, waits[_i].script, "attacks.jab={startup: 2, recovery: 10, damage: 1, hitbox: {radius: 9}}",
                       "actors.player.actions={jab: {do: jab}, next: {do: {wait: 1}}}",
                       stops ? "attacks.jab.hitstop=15" : "attacks.jab.hitstop=0", waits[_i].set[0], waits[_i].set[1],
                       waits[_i].set[2]);
        press(g, "player", "jab");
        ticks[stops] = EVENT(run_to(g, 99), 0, waits[_i].then, .from = 4)->tick;
    }
    ck_assert_int_eq(ticks[1], ticks[0] + 15);
}
END_TEST

START_TEST(the_result_waits_for_the_intro_of_what_a_death_spawns) {
    game *g = PLAY(200, "5 boss damage 100", "actors.heir={role: boss, hp: 1}",
                   _i ? "actors.egg={intro: [{wait: 20}, {damage: 100, to: players}]}"
                      : "actors.egg={intro: [{wait: 20}, {spawn: heir}]}",
                   "actors.boss.reactions={when: death, steps: {spawn: egg}}");
    ck_assert_int_eq(bf_fight_result(g->fight), _i ? BF_DEFEAT : BF_RUNNING);
}
END_TEST

START_TEST(a_condition_that_never_holds_delays_the_result_by_ten_seconds) {
    game *g = PLAY(700, "5 boss damage 100",
                   "actors.boss.reactions={when: death, steps: [{wait_until: hp > 0}, {end: defeat}]}");
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIGHT_END, .from = 600, .to = 610), 1);
}
END_TEST

START_TEST(a_reaction_that_runs_only_once_finishes_its_set_up) {
    game *g = PLAY(99, "", CRYSTAL, "actors.boss.reactions={when: hurt, once: true, interrupt: [" SET_UP "]}",
                   "actors.player.intro=[{damage: 1, to: bosses}, {wait: 15}, {stagger: 5, to: bosses}]");
    ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .name = "crystal"), 1);
}
END_TEST

START_TEST(the_result_waits_for_a_dying_volley) {
    game *g = PLAY(400, "5 boss damage 100", "projectiles.orb={radius: 0.3, speed: 10, damage: 100}",
                   "actors.boss.reactions={when: death, steps: [{wait: 10}, {fire: orb}]}");
    ck_assert_int_eq(bf_fight_result(g->fight), BF_DEFEAT);
}
END_TEST

START_TEST(a_newcomer_hears_a_message_from_the_tick_of_its_spawning) {
    game *g = PLAY(20, "5 boss damage 60", "actors.imp={intro: [{wait_for: go}, " PING "]}",
                   "actors.boss.phases=[{name: A}, {at_most: 50%, enter: [{spawn: imp}, {send: go, to: imp}]}]");
    ck_assert_str_eq(PINGS(g), "5");
}
END_TEST

#define RESET_AT_5 "actors.player.intro=[{wait: 5}, {reset: true}]"

START_TEST(starting_values_count_those_that_a_reset_brings_back) {
    game *g = PLAY(5, "2 gem damage 1", "actors.gem={hp: 1, at: [[3, 3], [4, 4]]}", "actors.boss.hp=100 * count(gem)",
                   RESET_AT_5);
    ck_assert_int_eq(COUNT(g, BF_EVENT_RESET), 1);
    ck_assert_double_eq(hp_of(g, "boss"), 200);
}
END_TEST

START_TEST(a_start_reaction_changes_the_phase_after_a_reset_too) {
    game *g = PLAY(9, "", "actors.boss.phases=[{name: Calm}, {name: Wild}]",
                   "actors.boss.reactions={when: start, steps: {phase: Wild}}", RESET_AT_5);
    ck_assert_str_eq(TICKS(g, BF_EVENT_PHASE, .name = "Wild"), "0 5");
}
END_TEST

START_TEST(a_start_reaction_kills_after_a_reset_too) {
    game *g = PLAY(9, "", "actors.gem={hp: 1, at: [3, 3], reactions: {when: start, steps: {kill: self}}}", RESET_AT_5);
    ck_assert_str_eq(TICKS(g, BF_EVENT_DEATH), "0 5");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_result_waits_only_for_steps_that_end_and_can_change_it, 0, COUNT_OF(deaths));
    tcase_add_test(tests, a_stagger_does_not_drop_the_rest_of_a_phases_set_up);
    tcase_add_loop_test(tests, an_interrupted_intro_still_sets_up, 0, COUNT_OF(interruptions));
    tcase_add_loop_test(tests, a_phase_that_one_blow_skips_still_sets_up, 0, 2);
    tcase_add_test(tests, a_phases_condition_waits_for_the_set_up_that_it_depends_on);
    tcase_add_loop_test(tests, hitstop_delays_what_takes_time_and_changes_nothing_else, 0, COUNT_OF(waits));
    tcase_add_loop_test(tests, the_result_waits_for_the_intro_of_what_a_death_spawns, 0, 2);
    tcase_add_test(tests, a_condition_that_never_holds_delays_the_result_by_ten_seconds);
    tcase_add_test(tests, a_reaction_that_runs_only_once_finishes_its_set_up);
    tcase_add_test(tests, the_result_waits_for_a_dying_volley);
    tcase_add_test(tests, a_newcomer_hears_a_message_from_the_tick_of_its_spawning);
    tcase_add_test(tests, starting_values_count_those_that_a_reset_brings_back);
    tcase_add_test(tests, a_start_reaction_changes_the_phase_after_a_reset_too);
    tcase_add_test(tests, a_start_reaction_kills_after_a_reset_too);
}
