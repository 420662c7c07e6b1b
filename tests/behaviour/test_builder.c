// Encounters made from C.
#include "../../examples/builder/ogre.h"
#include "same_fight.h"

#include <math.h>
#include <stdlib.h>

// A deflect on every impact, and a strike after it.
static void write_winning_script(const bf_encounter *encounter, char *script, size_t capacity) {
    bf_fight *fight = bf_fight_create(encounter, NULL);
    bf_actor player = bf_fight_actor(fight, "player");
    size_t length = 0;
    for (int32_t tick = 0, impact = -9; tick < 2000 && bf_fight_result(fight) == BF_RUNNING; tick++) {
        if (tick == impact || tick == impact + 2) {
            const char *action = tick == impact ? "deflect" : "strike";
            bf_actor_press(fight, player, bf_encounter_name(encounter, action));
            length += (size_t)snprintf(script + length, capacity - length, "%d player press %s\n", tick, action);
            ck_assert_uint_lt(length, capacity);
        }
        bf_fight_step(fight);
        bf_events events = bf_fight_events(fight);
        for (int32_t i = 0; i < events.count; i++)
            impact = events.items[i].type == BF_EVENT_TELEGRAPH_START ? events.items[i].impact_tick : impact;
    }
    bf_fight_free(fight);
}

START_TEST(the_example_gives_the_same_events_as_its_file) {
    bf_diagnostics problems;
    bf_encounter *built = build_ogre(&problems);
    ck_assert(built && problems.count == 0);
    bf_encounter *read = bf_encounter_load_file(source_path("examples/builder/ogre.yaml"), NULL, &problems);
    ck_assert(read && problems.count == 0);
    char script[1024] = "";
    write_winning_script(read, script, sizeof script);
    ck_assert_int_eq(assert_same_fight(read, built, script, 2000), BF_VICTORY);
    ck_assert_int_eq(assert_same_fight(read, built, "", 2000), BF_DEFEAT);
    bf_encounter_free(built);
    bf_encounter_free(read);
}
END_TEST

START_TEST(what_was_built_can_be_packed) {
    bf_encounter *built = build_ogre(NULL);
    uint8_t bytes[16384];
    int32_t size = bf_encounter_pack(built, bytes, sizeof bytes);
    ck_assert(size > 0 && size <= (int32_t)sizeof bytes);
    bf_encounter *unpacked = bf_encounter_load_memory(bytes, (size_t)size, NULL, NULL, NULL);
    ck_assert_ptr_nonnull(unpacked);
    ck_assert_int_eq(assert_same_fight(built, unpacked, "", 2000), BF_DEFEAT);
    bf_encounter_free(built);
    bf_encounter_free(unpacked);
}
END_TEST

// Four calls, which leave the builder inside the boss.
static bf_builder *begin_boss(const bf_load_options *options) {
    bf_builder *b = bf_builder_create("made", options);
    bf_builder_number(b, "bossfight", 1);
    bf_builder_map(b, "actors");
    bf_builder_map(b, "boss");
    bf_builder_point(b, "at", (bf_vec3){0, 0, 0});
    return b;
}

static bf_builder *end_boss(bf_builder *b) {
    bf_builder_end(b);
    bf_builder_end(b);
    return b;
}

static void assert_refused(bf_builder *b, bf_problem problem, int32_t call, const char *path, const char *says) {
    bf_diagnostics problems;
    ck_assert_ptr_null(bf_builder_finish(b, &problems));
    ck_assert_int_eq(problems.count, 1);
    const bf_diagnostic *d = &problems.items[0];
    ck_assert_msg(strstr(d->message, says), "expected \"%s\" in \"%s\"", says, d->message);
    ck_assert_int_eq(d->problem, problem);
    ck_assert_str_eq(d->file, "made");
    ck_assert_int_eq(d->line, call);
    ck_assert_str_eq(d->source_line, path);
    bf_diagnostics_free(&problems);
}

START_TEST(a_misspelt_key_is_reported_with_its_call_and_path) {
    bf_builder *b = begin_boss(NULL);
    bf_builder_number(b, "sped", 3);
    assert_refused(end_boss(b), BF_PROBLEM_UNKNOWN_KEY, 5, "actors.boss.sped: 3", "did you mean 'speed'?");
}
END_TEST

START_TEST(a_mistake_in_an_expression_has_its_column) {
    bf_builder *b = begin_boss(NULL);
    bf_builder_text(b, "regen", "1 + maxhp");
    bf_diagnostics problems;
    ck_assert_ptr_null(bf_builder_finish(end_boss(b), &problems));
    ck_assert_str_eq(problems.items[0].source_line + problems.items[0].column - 1, "maxhp");
    bf_diagnostics_free(&problems);
}
END_TEST

START_TEST(a_key_given_twice_is_refused) {
    bf_builder *b = begin_boss(NULL);
    bf_builder_number(b, "hp", 3);
    bf_builder_number(b, "hp", 4);
    assert_refused(end_boss(b), BF_PROBLEM_DUPLICATE, 6, "actors.boss.hp: 4", "line 5");
}
END_TEST

START_TEST(a_missing_end_names_what_is_open) {
    bf_builder *b = begin_boss(NULL);
    bf_builder_end(b);
    assert_refused(b, BF_PROBLEM_USAGE, 2, "actors", "never closed");
}
END_TEST

START_TEST(an_end_too_many_is_refused) {
    bf_builder *b = end_boss(begin_boss(NULL));
    bf_builder_end(b);
    assert_refused(b, BF_PROBLEM_USAGE, 7, "(end)", "nothing to close");
}
END_TEST

START_TEST(a_mapping_needs_keys_and_a_list_takes_none) {
    bf_builder *b = begin_boss(NULL);
    bf_builder_number(b, NULL, 3);
    assert_refused(end_boss(b), BF_PROBLEM_USAGE, 5, "actors.boss.-: 3", "needs a key");
    b = begin_boss(NULL);
    bf_builder_list(b, "tags");
    bf_builder_text(b, "first", "big");
    bf_builder_end(b);
    assert_refused(end_boss(b), BF_PROBLEM_USAGE, 6, "actors.boss.tags.first: big", "takes NULL");
}
END_TEST

START_TEST(text_must_be_there_and_be_utf8) {
    bf_builder *b = begin_boss(NULL);
    bf_builder_text(b, "name", NULL);
    assert_refused(end_boss(b), BF_PROBLEM_USAGE, 5, "actors.boss.name", "NULL");
    b = begin_boss(NULL);
    bf_builder_text(b, "name", "Caf\xe9");
    assert_refused(end_boss(b), BF_PROBLEM_USAGE, 5, "actors.boss.name: Caf", "UTF-8");
}
END_TEST

START_TEST(a_number_must_be_finite) {
    const double numbers[] = {NAN, INFINITY, -INFINITY, 1e300};
    bf_builder *b = begin_boss(NULL);
    bf_builder_number(b, "hp", numbers[_i]);
    bf_diagnostics problems;
    ck_assert_ptr_null(bf_builder_finish(end_boss(b), &problems));
    ck_assert(problems.count == 1 && problems.items[0].line == 5 && problems.items[0].problem == BF_PROBLEM_USAGE);
    ck_assert_ptr_nonnull(strstr(problems.items[0].message, "NaN, infinite or too large"));
    bf_diagnostics_free(&problems);
}
END_TEST

START_TEST(endless_nesting_is_refused) {
    bf_builder *b = begin_boss(NULL);
    for (int i = 0; i < 10000; i++)
        bf_builder_map(b, "meta");
    bf_diagnostics problems;
    ck_assert_ptr_null(bf_builder_finish(b, &problems));
    ck_assert_int_gt(problems.count, 0);
    ck_assert_ptr_nonnull(strstr(problems.items[problems.count - 1].message, "64 deep"));
    bf_diagnostics_free(&problems);
}
END_TEST

START_TEST(bad_options_give_no_builder_and_finish_says_so) {
    bf_builder *b = end_boss(begin_boss(&(bf_load_options){0}));
    ck_assert_ptr_null(b);
    bf_diagnostics problems;
    ck_assert_ptr_null(bf_builder_finish(b, &problems));
    ck_assert(problems.count == 1 && problems.items[0].problem == BF_PROBLEM_USAGE);
    bf_diagnostics_free(&problems);
}
END_TEST

START_TEST(text_is_copied_and_overrides_apply) {
    const char *override = "actors.boss.hp=7";
    bf_load_options options = bf_load_defaults();
    options.overrides = &override;
    options.override_count = 1;
    bf_builder *b = begin_boss(&options);
    char key[] = "name", text[] = "Ogre";
    bf_builder_text(b, key, text);
    key[0] = text[0] = '?';
    bf_encounter *built = bf_builder_finish(end_boss(b), NULL);
    ck_assert_ptr_nonnull(built);
    ck_assert_str_eq(bf_encounter_lookup(built, "actors.boss.name"), "Ogre");
    ck_assert_str_eq(bf_encounter_lookup(built, "actors.boss.hp"), "7");
    bf_encounter_free(built);
}
END_TEST

typedef struct ration {
    int32_t left, held;
} ration;

static void *allocate_from_ration(void *user, size_t size) {
    ration *r = user;
    if (r->left-- <= 0)
        return NULL;
    r->held++;
    return malloc(size);
}

static void release_to_ration(void *user, void *memory) {
    ration *r = user;
    r->held -= memory != NULL;
    free(memory);
}

START_TEST(running_out_of_memory_at_any_point_is_reported_and_leaks_nothing) {
    bool built = false;
    for (int32_t allowed = 1; !built; allowed++) {
        ration r = {allowed, 0};
        bf_load_options options = bf_load_defaults();
        options.allocator = (bf_allocator){allocate_from_ration, release_to_ration, &r};
        bf_builder *b = end_boss(begin_boss(&options));
        bf_builder_text(b, "include", "std/duel");
        bf_diagnostics problems;
        bf_encounter *encounter = bf_builder_finish(b, &problems);
        built = encounter != NULL;
        ck_assert(built ? allowed > 1 : problems.count == 1 && problems.items[0].problem == BF_PROBLEM_MEMORY);
        bf_diagnostics_free(&problems);
        bf_encounter_free(encounter);
        ck_assert_int_eq(r.held, 0);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_example_gives_the_same_events_as_its_file);
    tcase_add_test(tests, what_was_built_can_be_packed);
    tcase_add_test(tests, a_misspelt_key_is_reported_with_its_call_and_path);
    tcase_add_test(tests, a_mistake_in_an_expression_has_its_column);
    tcase_add_test(tests, a_key_given_twice_is_refused);
    tcase_add_test(tests, a_missing_end_names_what_is_open);
    tcase_add_test(tests, an_end_too_many_is_refused);
    tcase_add_test(tests, a_mapping_needs_keys_and_a_list_takes_none);
    tcase_add_test(tests, text_must_be_there_and_be_utf8);
    tcase_add_loop_test(tests, a_number_must_be_finite, 0, 4);
    tcase_add_test(tests, endless_nesting_is_refused);
    tcase_add_test(tests, bad_options_give_no_builder_and_finish_says_so);
    tcase_add_test(tests, text_is_copied_and_overrides_apply);
    tcase_add_test(tests, running_out_of_memory_at_any_point_is_reported_and_leaks_nothing);
}
