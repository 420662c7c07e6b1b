// Where an encounter's text can come from, how files combine, and the spellings of YAML that mean the same.
#include "same_fight.h"

#define ARENA "bossfight: 1\nactors: {boss: {at: [0, 0], hp: 10}}\n"

// A host's archive. Its reader reuses one buffer, as the header allows.
typedef struct archive {
    const char *files[4][2]; // path and text; the first is the one to load
    char asked[256];
    char buffer[512];
} archive;

static int32_t read_from_archive(void *user, const char *path, const void **bytes, size_t *size) {
    archive *a = user;
    size_t used = strlen(a->asked);
    (void)snprintf(a->asked + used, sizeof a->asked - used, "%s%s", used > 0 ? " " : "", path);
    memset(a->buffer, '?', sizeof a->buffer);
    for (int i = 0; i < 4 && a->files[i][0]; i++) {
        if (strcmp(a->files[i][0], path) == 0) {
            *size = strlen(a->files[i][1]);
            *bytes = memcpy(a->buffer, a->files[i][1], *size);
            return 1;
        }
    }
    return 0;
}

// What the last load gave. The next load frees it, and so does the end of the test.
static bf_encounter *loaded;
static bf_diagnostics problems;

static void unload(void) {
    bf_encounter_free(loaded);
    loaded = NULL;
    bf_diagnostics_free(&problems);
}

static void load_archive(archive *a) {
    bf_load_options options = bf_load_defaults();
    options.reader = (bf_reader){read_from_archive, a};
    unload();
    loaded = bf_encounter_load_file(a->files[0][0], &options, &problems);
}

static void load_bytes(const void *bytes, size_t size, const bf_load_options *options) {
    unload();
    loaded = bf_encounter_load_memory(bytes, size, "boss.yaml", options, &problems);
}

static void load_text(const char *yaml) {
    load_bytes(yaml, strlen(yaml), NULL);
}

static void load_with_override(const char *yaml, const char *override) {
    bf_load_options options = bf_load_defaults();
    options.overrides = &override;
    options.override_count = 1;
    load_bytes(yaml, strlen(yaml), &options);
}

// "(none)" where the file has no text.
static const char *value_at(const char *path) {
    ck_assert_msg(loaded && problems.count == 0, "%s", problems.count > 0 ? problems.items[0].message : "");
    const char *text = bf_encounter_lookup(loaded, path);
    return text ? text : "(none)";
}

// `place` is "FILE:LINE:COLUMN".
static void assert_refused(bf_problem problem, const char *place, const char *says) {
    ck_assert_ptr_null(loaded);
    ck_assert_int_eq(problems.count, 1);
    const bf_diagnostic *d = &problems.items[0];
    char found[256];
    (void)snprintf(found, sizeof found, "%s:%d:%d", d->file, d->line, d->column);
    ck_assert_msg(strstr(d->message, says), "expected \"%s\" in \"%s\"", says, d->message);
    ck_assert_str_eq(found, place);
    ck_assert_int_eq(d->problem, problem);
}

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
                           {"common/deep/title.yaml", "title: Ogre\n"}}};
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
}
END_TEST

// One encounter, with a roll and two actors of equal standing, so that any dependence on spelling shows.
static const char plain[] = "bossfight: 1\n"
                            "title: 鬼\n"
                            "attacks:\n"
                            "  jab: {startup: 5, damage: 1, hitbox: {radius: 3}}\n"
                            "  slam: {startup: 9, damage: 1, hitbox: {radius: 3}}\n"
                            "actors:\n"
                            "  player: {role: player, at: [0, 0], hp: 12}\n"
                            "  left: {at: [-1, 0], idle: 1..9, loop: {choose: [jab, slam]}}\n"
                            "  right: {at: [1, 0], idle: 1..9, loop: {choose: [jab, slam]}}\n";

static const char *const respellings[] = {
    // Keys in another order.
    "actors:\n"
    "  right: {loop: {choose: [jab, slam]}, idle: 1..9, at: [1, 0]}\n"
    "  left: {loop: {choose: [jab, slam]}, idle: 1..9, at: [-1, 0]}\n"
    "  player: {hp: 12, at: [0, 0], role: player}\n"
    "attacks:\n"
    "  slam: {hitbox: {radius: 3}, damage: 1, startup: 9}\n"
    "  jab: {hitbox: {radius: 3}, damage: 1, startup: 5}\n"
    "title: 鬼\n"
    "bossfight: 1",
    // Anchors, merge keys, document marks and block style.
    "%YAML 1.1\n---\n"
    "bossfight: 1\n"
    "title: >-\n  鬼\n"
    "attacks:\n"
    "  jab: &jab\n    startup: 5\n    damage: 1\n    hitbox:\n      radius: 3\n"
    "  slam: {startup: 9, <<: *jab}\n"
    "actors:\n"
    "  player: {role: 'player', at: [0, 0.0], hp: 12}\n"
    "  left: {at: [-1, 0], idle: &pause 1..9, loop: &loop {choose: [jab, slam]}}\n"
    "  right: {at: [1, 0], idle: *pause, loop: *loop}\n"
    "...\n",
    // JSON, as a tool indents it.
    "{\n\t\"bossfight\":1,\"title\":\"\\u9b3c\",\n"
    "\t\"attacks\":{\"jab\":{\"startup\":5,\"damage\":1.0,\"hitbox\":{\"radius\":3e0}},\n"
    "\t\t\"slam\":{\"startup\":9,\"damage\":1,\"hitbox\":{\"radius\":3}}},\n"
    "\t\"actors\":{\"player\":{\"role\":\"player\",\"at\":[0,0],\"hp\":12,\"ghost\":false,\"speed\":null},\n"
    "\t\t\"left\":{\"at\":[-1,0],\"idle\":\"1..9\",\"loop\":{\"choose\":[\"jab\",\"slam\"]}},\n"
    "\t\t\"right\":{\"at\":[1,0],\"idle\":\"1..9\",\"loop\":{\"choose\":[\"jab\",\"slam\"]}}}}\n",
};

static void assert_loaded_is_plain(void) {
    ck_assert_str_eq(value_at("title"), "鬼");
    ck_assert_int_eq(assert_same_fight(START(.yaml = plain)->encounter, loaded, "", 600), BF_DEFEAT);
}

START_TEST(another_spelling_gives_the_same_fight) {
    load_text(respellings[_i]);
    assert_loaded_is_plain();
}
END_TEST

typedef struct encoding {
    const char *mark;
    size_t width; // 1 for UTF-8 and 2 for UTF-16
    bool big_endian, crlf;
} encoding;

static const encoding encodings[] = {
    {"", 1, false, true},         {"\xef\xbb\xbf", 1, false, false}, {"\xef\xbb\xbf", 1, false, true},
    {"\xff\xfe", 2, false, true}, {"\xfe\xff", 2, true, false},
};

static size_t put_unit(uint8_t *out, unsigned unit, const encoding *e) {
    for (size_t i = 0; i < e->width; i++)
        out[e->big_endian ? e->width - 1 - i : i] = (uint8_t)(unit >> 8 * i);
    return e->width;
}

// The characters of `yaml` are one byte long or three.
static void load_encoded(const char *yaml, const encoding *e) {
    uint8_t bytes[sizeof plain * 4];
    size_t size = strlen(e->mark);
    memcpy(bytes, e->mark, size + 1);
    for (const uint8_t *c = (const uint8_t *)yaml; *c; c++) {
        unsigned unit = *c;
        if (unit == '\n' && e->crlf)
            size += put_unit(bytes + size, '\r', e);
        if (unit >= 0xe0 && e->width == 2) {
            unit = (unit & 0x0fU) << 12 | (c[1] & 0x3fU) << 6 | (c[2] & 0x3fU);
            c += 2;
        }
        size += put_unit(bytes + size, unit, e);
    }
    load_bytes(bytes, size, NULL);
}

START_TEST(another_encoding_gives_the_same_fight) {
    load_encoded(plain, &encodings[_i]);
    assert_loaded_is_plain();
}
END_TEST

START_TEST(another_encoding_gives_the_same_diagnostic) {
    load_encoded("{title: 鬼, titel: 1,\nbossfight: 1, actors: {boss: {at: [0, 0]}}}\n", &encodings[_i]);
    assert_refused(BF_PROBLEM_UNKNOWN_KEY, "boss.yaml:1:12", "'titel'");
    ck_assert_str_eq(problems.items[0].source_line, "{title: 鬼, titel: 1,");
    load_encoded(ARENA "\ntitel: 鬼\n", &encodings[_i]);
    assert_refused(BF_PROBLEM_UNKNOWN_KEY, "boss.yaml:4:1", "'titel'");
}
END_TEST

START_TEST(a_legacy_encoding_is_refused_at_its_first_byte) {
    load_text(ARENA "title: Caf\xe9\n");
    assert_refused(BF_PROBLEM_SYNTAX, "boss.yaml:3:11", "UTF-8");
}
END_TEST

// Python's json module writes characters beyond the first 65,536 in this way unless told not to.
START_TEST(a_json_surrogate_pair_is_one_character) {
    load_text(ARENA "title: \"\\ud83d\\udc79\"\n");
    ck_assert_str_eq(value_at("title"), "\xf0\x9f\x91\xb9");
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
    tcase_add_test(tests, extends_merges_mappings_and_replaces_lists);
    tcase_add_test(tests, inherited_reactions_run_before_an_actors_own);
    tcase_add_test(tests, an_ancestor_reached_twice_gives_its_reactions_once);
    tcase_add_test(tests, null_takes_away_what_is_inherited);
    tcase_add_test(tests, null_takes_away_what_is_included);
    tcase_add_test(tests, a_change_to_a_kit_reaches_those_who_extend_it);
    tcase_add_test(tests, an_override_changes_the_value_at_its_path);
    tcase_add_test(tests, a_mistake_in_an_override_is_reported_in_the_override);
    tcase_add_loop_test(tests, another_spelling_gives_the_same_fight, 0, sizeof respellings / sizeof *respellings);
    tcase_add_loop_test(tests, another_encoding_gives_the_same_fight, 0, sizeof encodings / sizeof *encodings);
    tcase_add_loop_test(tests, another_encoding_gives_the_same_diagnostic, 0, sizeof encodings / sizeof *encodings);
    tcase_add_test(tests, a_legacy_encoding_is_refused_at_its_first_byte);
    tcase_add_test(tests, a_json_surrogate_pair_is_one_character);
}
