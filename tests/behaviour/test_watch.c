// Asking a running fight why it goes as it does.
#include "support.h"

#include <string.h>

#define OGRE                                                                                                           \
    "bossfight: 1\n"                                                                                                   \
    "attacks: {slam: {startup: 10, cooldown: 100, start: {wait: 50}}}\n"                                               \
    "actors:\n"                                                                                                        \
    "  player: {role: player, hp: 9, at: [3, 4]}\n"                                                                    \
    "  ogre:\n"                                                                                                        \
    "    {role: boss, hp: 5, at: [0, 0], vars: {rage: 0.5}, reactions: {when: timer, every: 5, steps: []},\n"          \
    "     loop: [[{wait: 5},\n"                                                                                        \
    "             slam,\n"                                                                                             \
    "             {wait_until: rage > 1}]]}\n"

static bf_reading reading_of(const game *g, const char *expression, bf_actor who) {
    bf_watch *watch = bf_watch_create(g->encounter, expression, NULL);
    bf_reading reading;
    ck_assert_int_eq(bf_watch_read(watch, g->fight, who, &reading), BF_OK);
    bf_watch_free(watch);
    return reading;
}

START_TEST(a_watch_reads_each_type_and_changes_nothing) {
    game *g = run_to(START(.yaml = OGRE, .script = "9 ogre damage 5"), 6);
    uint64_t hash = bf_fight_hash(g->fight);
    ck_assert_double_eq(reading_of(g, "rage + distance(player)", 0).number, 5.5);
    ck_assert_double_eq(reading_of(g, "hp", actor_named(g, "player")).number, 9);
    ck_assert_double_eq(reading_of(g, "2..7", 0).number, 2);
    ck_assert_int_eq(reading_of(g, "ogre.doing(slam)", 0).type, BF_READING_CONDITION);
    ck_assert_float_eq(reading_of(g, "player.position", 0).point.z, 4);
    ck_assert_uint_eq(reading_of(g, "nearest(foes)", 0).actor, actor_named(g, "player"));
    ck_assert_uint_eq(reading_of(g, "slam", 0).name, name_of(g, "slam"));
    ck_assert_uint_eq(bf_fight_hash(g->fight), hash);
    ck_assert_double_eq(reading_of(run_to(g, 9), "ogre.max_hp + count(ogre)", 0).number, 5);
}
END_TEST

START_TEST(a_wrong_watch_is_refused_with_its_place) {
    game *g = START(.yaml = OGRE);
    bf_diagnostics problems;
    ck_assert_ptr_null(bf_watch_create(g->encounter, "1 + rgae", &problems));
    ck_assert(problems.items[0].column == 5 && strstr(problems.items[0].message, "did you mean 'rage'"));
    bf_diagnostics_free(&problems);
    ck_assert_ptr_null(bf_watch_create(g->encounter, "interrupted(slam)", NULL));
    ck_assert_ptr_null(bf_watch_create(g->encounter, "", NULL));

    bf_watch *watch = bf_watch_create(g->encounter, "rage", NULL);
    ck_assert_int_eq(bf_watch_read(watch, START(.arena = "oni")->fight, 0, &(bf_reading){0}), BF_ERROR_MISMATCH);
    bf_watch_free(watch);
}
END_TEST

START_TEST(an_actor_says_which_line_it_is_on_and_why_a_move_is_not_usable) {
    game *g = run_to(START(.yaml = OGRE), 2);
    bf_actor ogre = actor_named(g, "ogre");
    bf_timeline lines[4];
    bf_reason reason;
    ck_assert(bf_actor_timelines(g->fight, ogre, lines, 4) == 1 && lines[0].line == 7 && lines[0].foreground);
    ck_assert(bf_actor_refusal(g->fight, ogre, name_of(g, "slam"), &reason) == BF_OK && reason == BF_REASON_NONE);
    ck_assert_int_eq(bf_actor_timelines(run_to(g, 8)->fight, ogre, lines, 4), 3);
    ck_assert(lines[0].line == 8 && lines[2].line == 2 && lines[2].depth == 2 && lines[2].move == name_of(g, "slam"));
    ck_assert(bf_actor_timelines(run_to(g, 30)->fight, ogre, lines, 4) == 1 && lines[0].line == 9);
    ck_assert(bf_actor_refusal(g->fight, ogre, name_of(g, "slam"), &reason) == BF_OK && reason == BF_REASON_COOLDOWN);

    bf_location place;
    ck_assert(bf_encounter_locate(g->encounter, "actors.player.hp", &place) == BF_OK && place.line == 4 &&
              place.column == 30);
    ck_assert_int_eq(bf_encounter_locate(g->encounter, "actors.troll", &place), BF_ERROR_NAME);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_watch_reads_each_type_and_changes_nothing);
    tcase_add_test(tests, a_wrong_watch_is_refused_with_its_place);
    tcase_add_test(tests, an_actor_says_which_line_it_is_on_and_why_a_move_is_not_usable);
}
