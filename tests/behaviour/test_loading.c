// Where an encounter's text can come from, and how files combine.
#include "loading.h"

START_TEST(memory_needs_no_terminator_and_is_not_kept) {
    char bytes[] = ARENA "title: Ogre and what follows";
    load_bytes(bytes, strlen(ARENA "title: Ogre"), NULL);
    memset(bytes, '?', sizeof bytes);
    ck_assert_str_eq(value_at("title"), "Ogre");
}
END_TEST

START_TEST(nothing_at_all_is_refused) {
    load_bytes(NULL, 0, NULL);
    assert_refused(BF_PROBLEM_TYPE, "boss.yaml:1:1", "bossfight: 1");
}
END_TEST

START_TEST(bad_arguments_are_a_usage_error) {
    load_bytes(NULL, 10, NULL);
    ck_assert(!loaded && problems.count == 1 && problems.items[0].problem == BF_PROBLEM_USAGE);
    load_bytes(ARENA, strlen(ARENA), &(bf_load_options){0});
    ck_assert(!loaded && problems.count == 1 && problems.items[0].problem == BF_PROBLEM_USAGE);
}
END_TEST

START_TEST(a_file_that_is_not_there_is_named) {
    loaded = bf_encounter_load_file("no-such-boss.yaml", NULL, &problems);
    assert_refused(BF_PROBLEM_FILE, "no-such-boss.yaml:0:0", "cannot read");
}
END_TEST

START_TEST(a_load_from_memory_does_not_read_the_disk) {
    char yaml[4200];
    (void)snprintf(yaml, sizeof yaml, "bossfight: 1\ninclude: ['%s']\n", source_path("examples/arenas/oni.yaml"));
    load_text(yaml);
    assert_refused(BF_PROBLEM_FILE, "boss.yaml:2:11", "without a reader");
}
END_TEST

START_TEST(the_reader_gets_paths_joined_to_the_including_folder_and_no_kits) {
    archive a = {.files = {{"bosses/ogre.yaml", ARENA "include: [std/duel, ../common/rules.yaml]\n"},
                           {"common/rules.yaml", "include: ['.\\deep\\title.yaml']\ntick_rate: 30\n"},
                           {"common/deep/title.yaml", "title: Ogre\n"}},
                 .root = ""};
    load_archive(&a);
    ck_assert_str_eq(a.asked, "bosses/ogre.yaml common/rules.yaml common/deep/title.yaml");
    ck_assert_str_eq(value_at("title"), "Ogre");
    ck_assert_str_eq(value_at("tick_rate"), "30");
    ck_assert_str_eq(value_at("actors.duelist.hp"), "1");
}
END_TEST

START_TEST(memory_includes_through_the_reader) {
    archive a = {.files = {{"title.yaml", "title: Ogre\n"}}};
    bf_load_options options = bf_load_defaults();
    options.reader = (bf_reader){read_from_archive, &a};
    const char *yaml = ARENA "include: title.yaml\n";
    load_bytes(yaml, strlen(yaml), &options);
    ck_assert_str_eq(value_at("title"), "Ogre");
}
END_TEST

START_TEST(a_missing_include_is_reported_where_it_is_named) {
    load_archive(&(archive){.files = {{"a/boss.yaml", ARENA "include: [rules.yaml]\n"},
                                      {"a/rules.yaml", "title: Ogre\ninclude: [gone.yaml]\n"}}});
    assert_refused(BF_PROBLEM_FILE, "a/rules.yaml:2:11", "'a/gone.yaml'");
}
END_TEST

START_TEST(a_circular_include_shows_the_circle) {
    load_archive(&(archive){.files = {{"boss.yaml", ARENA "include: [a.yaml]\n"},
                                      {"a.yaml", "include: [sub/b.yaml]\n"},
                                      {"sub/b.yaml", "include: [../a.yaml]\n"}}});
    assert_refused(BF_PROBLEM_CYCLE, "sub/b.yaml:1:11", ": a.yaml -> sub/b.yaml -> a.yaml");
    load_archive(&(archive){.files = {{"./boss.yaml", ARENA "include: [boss.yaml]\n"}}});
    assert_refused(BF_PROBLEM_CYCLE, "./boss.yaml:3:11", "boss.yaml -> boss.yaml");
}
END_TEST

START_TEST(a_mistake_in_an_include_names_that_file_and_quotes_its_line) {
    load_archive(&(archive){.files = {{"boss.yaml", ARENA "include: [a.yaml, b.yaml]\n"},
                                      {"a.yaml", "\ntitel: Ogre\n"},
                                      {"b.yaml", "tick_rate: 30\n"}}});
    assert_refused(BF_PROBLEM_UNKNOWN_KEY, "a.yaml:2:1", "'title'");
    ck_assert_str_eq(problems.items[0].source_line, "titel: Ogre");
}
END_TEST

START_TEST(later_includes_win_and_the_file_wins_over_all) {
    load_archive(&(archive){.files = {{"boss.yaml", ARENA "include: [a.yaml, b.yaml]\nparams: {third: 3}\n"},
                                      {"a.yaml", "params: {first: 1, second: 1, third: 1}\n"},
                                      {"b.yaml", "params: {second: 2, third: 2}\n"}}});
    ck_assert_str_eq(value_at("params.first"), "1");
    ck_assert_str_eq(value_at("params.second"), "2");
    ck_assert_str_eq(value_at("params.third"), "3");
}
END_TEST

START_TEST(a_file_included_twice_counts_once) {
    archive a = {.files = {{"boss.yaml", ARENA "include: [a.yaml, b.yaml]\n"},
                           {"a.yaml", "include: [base.yaml]\ntitle: Changed\n"},
                           {"b.yaml", "include: [base.yaml]\n"},
                           {"base.yaml", "title: Base\nactors: {boss: {reactions: [{when: hurt, steps: []}]}}\n"}}};
    load_archive(&a);
    ck_assert_str_eq(value_at("title"), "Changed");
    ck_assert_int_eq(bf_encounter_count(loaded, "actors.boss.reactions"), 1);
    ck_assert_str_eq(a.asked, "boss.yaml a.yaml base.yaml b.yaml");
}
END_TEST

START_TEST(an_id_that_is_also_a_key_merges_like_any_other) {
    archive a = {.files = {{"boss.yaml", ARENA "include: [base.yaml]\n"
                                               "vars: {reactions: 2}\n"
                                               "attacks: {impact: {hitbox: {radius: 5}}, reactions: {damage: 2}}\n"},
                           {"base.yaml", "vars: {reactions: 1}\n"
                                         "attacks:\n"
                                         "  impact: {startup: 40, damage: 1, hitbox: {radius: 3}}\n"
                                         "  reactions: {extends: impact, startup: 9}\n"}}};
    load_archive(&a);
    ck_assert_str_eq(value_at("attacks.impact.startup"), "40");
    ck_assert_str_eq(value_at("attacks.impact.hitbox.radius"), "5");
    ck_assert_str_eq(value_at("attacks.reactions.startup"), "9");
    ck_assert_str_eq(value_at("attacks.reactions.damage"), "2");
    ck_assert_str_eq(value_at("vars.reactions"), "2");
}
END_TEST

#define FAMILY                                                                                                         \
    "bossfight: 1\n"                                                                                                   \
    "actors:\n"                                                                                                        \
    "  beast: {hp: 5, speed: 2, tags: [big, slow], body: {radius: 1, height: 4},\n"                                    \
    "          reactions: [{when: start, steps: {cue: growl}}]}\n"                                                     \
    "  swift: {speed: 9}\n"

START_TEST(extends_merges_mappings_and_replaces_lists) {
    load_text(FAMILY "  boss: {extends: [beast, swift], at: [0, 0], tags: [red], body: {radius: 2}}\n");
    ck_assert_str_eq(value_at("actors.boss.hp"), "5");
    ck_assert_str_eq(value_at("actors.boss.speed"), "9");
    ck_assert_str_eq(value_at("actors.boss.body.radius"), "2");
    ck_assert_str_eq(value_at("actors.boss.body.height"), "4");
    ck_assert_int_eq(bf_encounter_count(loaded, "actors.boss.tags"), 1);
    ck_assert_str_eq(value_at("actors.beast.body.radius"), "1");
}
END_TEST

START_TEST(inherited_reactions_run_before_an_actors_own) {
    game *g =
        START(.yaml = FAMILY "  boss: {extends: beast, at: [0, 0], reactions: {when: start, steps: {cue: roar}}}");
    ck_assert_int_eq(COUNT(run_to(g, 1), BF_EVENT_CUE), 2);
    ck_assert_str_eq(text_of(g, EVENT(g, 0, BF_EVENT_CUE)->name), "growl");
    ck_assert_str_eq(text_of(g, EVENT(g, 1, BF_EVENT_CUE)->name), "roar");
}
END_TEST

START_TEST(an_ancestor_reached_twice_gives_its_reactions_once) {
    game *g = START(.yaml = FAMILY "  left: {extends: beast}\n"
                                   "  right: {extends: beast}\n"
                                   "  boss: {extends: [left, right], at: [0, 0]}\n");
    ck_assert_int_eq(COUNT(run_to(g, 1), BF_EVENT_CUE), 1);
}
END_TEST

START_TEST(null_takes_away_what_is_inherited) {
    load_text(FAMILY "  boss: {extends: beast, at: [0, 0], speed: null, body: {height: ~}, reactions: null}\n");
    ck_assert_str_eq(value_at("actors.boss.speed"), "(none)");
    ck_assert_int_eq(bf_encounter_count(loaded, "actors.boss.body"), 1);
    ck_assert_int_eq(bf_encounter_count(loaded, "actors.boss.reactions"), 0);
}
END_TEST

START_TEST(null_takes_away_what_is_included) {
    load_text(ARENA "include: [std/duel]\nattacks: {strike: null}\n");
    ck_assert_ptr_null(loaded);
    ck_assert_str_eq(problems.items[0].file, "std/duel");
    load_text("bossfight: 1\ninclude: [std/duel]\nattacks: {strike: null}\n"
              "actors: {duelist: {at: [0, 0], actions: {strike: null, deflect: {cancels: null}}}}\n");
    ck_assert_str_eq(value_at("actors.duelist.actions.deflect.do"), "deflect");
    ck_assert_int_eq(bf_encounter_attacks(loaded, NULL, 0), 0);
}
END_TEST

START_TEST(a_change_to_a_kit_reaches_those_who_extend_it) {
    load_text("bossfight: 1\ninclude: [std/duel]\nactors: {duelist: {hp: 3}, player: {extends: duelist, at: [0, 0]}}");
    ck_assert_str_eq(value_at("actors.player.hp"), "3");
}
END_TEST

#define PHASED FAMILY "  boss: {extends: beast, at: [0, 0], phases: [{name: Calm}, {name: Rage, below: 3}]}\n"

START_TEST(an_override_changes_the_value_at_its_path) {
    const char *const cases[][3] = {
        {"actors.boss.hp=8", "actors.boss.hp", "8"},
        {"actors.beast.hp=8", "actors.boss.hp", "8"},
        {"actors.boss.phases.1.below=2", "actors.boss.phases.1.below", "2"},
        {"actors.boss.phases.Rage.below=50%", "actors.boss.phases.1.below", "50%"},
        {"actors.boss.at=[3, 4]", "actors.boss.at.1", "4"},
        {"actors.boss.vulnerable=hp >= 2", "actors.boss.vulnerable", "hp >= 2"},
        {"actors.boss.speed=null", "actors.boss.speed", "(none)"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        load_with_override(PHASED, cases[i][0]);
        ck_assert_str_eq(value_at(cases[i][1]), cases[i][2]);
    }
}
END_TEST

#define SHORT_FORMS                                                                                                    \
    "bossfight: 1\nsignals: {glow: {}}\n"                                                                              \
    "attacks: {jab: {startup: 9, telegraph: glow}, hook: {startup: 9, telegraph: [glow]}, cross: {extends: jab}}\n"    \
    "moves: {one: jab, two: [jab, hook], rest: {wait: 5}, any: {choose: [jab, hook]}}\n"                               \
    "actors: {player: {at: [0, 0], actions: {punch: jab}}}\n"

START_TEST(an_override_beside_a_short_form_keeps_what_that_says) {
    const char *const cases[][3] = {
        {"actors.player.actions.punch.buffer=5", "actors.player.actions.punch.do", "jab"},
        {"moves.one.cooldown=5", "moves.one.steps", "jab"},
        {"moves.two.cooldown=5", "moves.two.steps.1", "hook"},
        {"moves.rest.cooldown=5", "moves.rest.steps.wait", "5"},
        {"moves.any.choose.1.weight=3", "moves.any.choose.1.do", "hook"},
        {"attacks.jab.telegraph.lead=5", "attacks.jab.telegraph.signal", "glow"},
        {"attacks.hook.telegraph.0.lead=5", "attacks.hook.telegraph.0.signal", "glow"},
        {"attacks.cross.telegraph.lead=5", "attacks.cross.telegraph.signal", "glow"},
        // These reach into the short form itself.
        {"moves.two.1=jab", "moves.two.1", "jab"},
        {"moves.rest.wait=7", "moves.rest.wait", "7"},
        {"moves.rest.if=hp > 1", "moves.rest.wait", "5"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        load_with_override(SHORT_FORMS, cases[i][0]);
        ck_assert_str_eq(value_at(cases[i][1]), cases[i][2]);
    }
}
END_TEST

START_TEST(a_mistake_in_an_override_is_reported_in_the_override) {
    load_with_override(PHASED, "actors.bos.hp=8");
    assert_refused(BF_PROBLEM_UNKNOWN_NAME, "--set:1:8", "did you mean 'boss'?");
    load_with_override(PHASED, "actors.boss.sped=8");
    assert_refused(BF_PROBLEM_UNKNOWN_KEY, "--set:1:13", "did you mean 'speed'?");
    load_with_override(PHASED, "actors.boss.speed=-8");
    assert_refused(BF_PROBLEM_VALUE, "--set:1:19", "negative");
    load_with_override(PHASED, "actors.boss.phases.2.below=1");
    assert_refused(BF_PROBLEM_UNKNOWN_NAME, "--set:1:20", "list of 2");
    load_with_override(PHASED, "actors.boss.hp");
    assert_refused(BF_PROBLEM_SYNTAX, "--set:1:1", "PATH=VALUE");
    load_with_override(PHASED, "bossfight=0");
    assert_refused(BF_PROBLEM_VALUE, "--set:1:1", "'bossfight' is read before overrides");
    load_with_override(PHASED, "include=std/raid");
    assert_refused(BF_PROBLEM_VALUE, "--set:1:1", "'include' is read before overrides");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, unload);
    tcase_add_test(tests, memory_needs_no_terminator_and_is_not_kept);
    tcase_add_test(tests, nothing_at_all_is_refused);
    tcase_add_test(tests, bad_arguments_are_a_usage_error);
    tcase_add_test(tests, a_file_that_is_not_there_is_named);
    tcase_add_test(tests, a_load_from_memory_does_not_read_the_disk);
    tcase_add_test(tests, the_reader_gets_paths_joined_to_the_including_folder_and_no_kits);
    tcase_add_test(tests, memory_includes_through_the_reader);
    tcase_add_test(tests, a_missing_include_is_reported_where_it_is_named);
    tcase_add_test(tests, a_circular_include_shows_the_circle);
    tcase_add_test(tests, a_mistake_in_an_include_names_that_file_and_quotes_its_line);
    tcase_add_test(tests, later_includes_win_and_the_file_wins_over_all);
    tcase_add_test(tests, a_file_included_twice_counts_once);
    tcase_add_test(tests, an_id_that_is_also_a_key_merges_like_any_other);
    tcase_add_test(tests, extends_merges_mappings_and_replaces_lists);
    tcase_add_test(tests, inherited_reactions_run_before_an_actors_own);
    tcase_add_test(tests, an_ancestor_reached_twice_gives_its_reactions_once);
    tcase_add_test(tests, null_takes_away_what_is_inherited);
    tcase_add_test(tests, null_takes_away_what_is_included);
    tcase_add_test(tests, a_change_to_a_kit_reaches_those_who_extend_it);
    tcase_add_test(tests, an_override_changes_the_value_at_its_path);
    tcase_add_test(tests, an_override_beside_a_short_form_keeps_what_that_says);
    tcase_add_test(tests, a_mistake_in_an_override_is_reported_in_the_override);
}
