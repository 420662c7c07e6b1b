// Files as editors and tools save them: each gives the same fight, or an error that names the cause.
#include "loading.h"

#include <locale.h>
#include <stdlib.h>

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
    // Numbers in quotes, with a point and with a unit; truths as YAML 1.1 has them; and an empty last document.
    "bossfight: '1.00'\n"
    "title: 鬼\n"
    "tick_rate: +60.0\n"
    "attacks:\n"
    "  jab: {startup: \"5\", damage: !!float 1, hitbox: {radius: '3.0'}, unblockable: No}\n"
    "  slam: {startup: 0.15 s, damage: 1.0, hitbox: {radius: +3}, if: TRUE}\n"
    "actors:\n"
    "  player: {role: player, at: ['0', -0.0], hp: 1.2e+01, speed: NULL}\n"
    "  left: {at: [-1, 0], idle: 1.0 .. 150 ms, loop: {choose: [jab, slam]}}\n"
    "  right: {at: [1, 0], idle: 1..9, loop: {choose: [jab, slam]}}\n"
    "---\n",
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

static const struct {
    const char *yaml, *place, *says;
} ambiguous[] = {
    {ARENA "meta:\n  color: #ff0000\n", "boss.yaml:4:10", "quotes: \"#ff0000\""},
    {ARENA "meta:\r  鬼: #F00 \r  size: 2\r", "boss.yaml:4:6", "quotes: \"#F00\""},
    {ARENA "meta:\n  - #ff000080\n", "boss.yaml:4:5", "comment"},
    {ARENA "meta: {color: #ff0000}\ntitle: Ogre\n", "boss.yaml:3:15", "comment"},
    {ARENA "meta: ['#00ff00', #ff0000]\n", "boss.yaml:3:19", "comment"},
    {ARENA "meta: {\n  color: #ff0000\n}\n", "boss.yaml:4:10", "comment"},
    {ARENA "meta: {\n  color: #ff0000,\n  size: 2\n}\n", "boss.yaml:4:10", "comment"},
    {ARENA "meta:\n  red: &red #ff0000 # for danger\n", "boss.yaml:4:13", "comment"},
    {ARENA "meta:\n  - &red #ff0000\n", "boss.yaml:4:10", "comment"},
    {ARENA "params: {rate: 0,75}\n", "boss.yaml:3:18", "decimal mark"},
    {ARENA "meta: {scale: -1,5}\n", "boss.yaml:3:18", "decimal mark"},
    {ARENA "attacks: {Null: {}}\n", "boss.yaml:3:11", "put it in quotes"},
    {ARENA "params:\n  reach: 1,5\n", "boss.yaml:4:11", "decimals with a point"},
    {ARENA "attacks: {jab: {startup: 0,75s}}\n", "boss.yaml:3:28", "decimal mark"},
    {ARENA "tick_rate: 60,0\n", "boss.yaml:3:12", "no comma"},
    {ARENA "attacks: !include attacks.yaml\n", "boss.yaml:3:10", "top-level key `include`"},
    {ARENA "meta: !include [a.yaml, b.yaml]\n", "boss.yaml:3:7", "top-level key `include`"},
    {ARENA "!include attacks.yaml\ntitle: Ogre\n", "boss.yaml:3:1", "top-level key `include`"},
    {ARENA "moves:\n  rest: [{wait: 1}]\n  nap:\n  - do: >\n      rest\n", "boss.yaml:6:10",
     "'rest': a `>` or `|` block"},
    {ARENA "include: |\n  std/duel\n", "boss.yaml:3:11", "block adds a line break"},
    {ARENA "Title: Ogre\n", "boss.yaml:3:1", "'title'? Upper and lower case differ"},
    {ARENA "moves: {rest: [{WAIT: 1}]}\n", "boss.yaml:3:17", "'wait'? Upper and lower case differ"},
    {ARENA "params: {reach: “5”}\n", "boss.yaml:3:17", "curly quote"},
    {ARENA "params: {reach: −5}\n", "boss.yaml:3:17", "typeset minus"},
    {ARENA "params: {pause: 1…2}\n", "boss.yaml:3:18", "ellipsis"},
    {ARENA "params: {pause: 0.75\u00a0s}\n", "boss.yaml:3:21", "no-break space"},
    {ARENA "\u200btitle: Ogre\n", "boss.yaml:3:1", "zero-width space"},
    {ARENA "\r\rtitle: Caf\xe9\n", "boss.yaml:5:11", "Windows-1252"},
};

START_TEST(an_ambiguous_file_is_told_the_cause) {
    load_text(ambiguous[_i].yaml);
    ck_assert_int_gt(problems.count, 0);
    assert_refused(problems.items[0].problem, ambiguous[_i].place, ambiguous[_i].says);
}
END_TEST

START_TEST(a_tag_or_a_message_in_a_block_is_the_same_word) {
    game *g = START(.yaml = "bossfight: 1\nactors:\n  boss:\n    at: [0, 0]\n    tags: >\n      big\n"
                            "    intro: [{wait: 3}, {send: go}]\n"
                            "    reactions:\n      when: message\n      message: |\n        go\n"
                            "      steps: {cue: heard, if: tagged(big)}\n");
    ck_assert_str_eq(TICKS(run_to(g, 9), BF_EVENT_CUE), "3");
}
END_TEST

START_TEST(a_comment_that_is_no_colour_is_left_alone) {
    load_text(ARENA
              "meta:\n  later: #add this\n  bug: #123 has it\n  face: #fade in\n    a: 1\n  color: '#ff0000' #bad\n");
    ck_assert_str_eq(value_at("meta.color"), "#ff0000");
}
END_TEST

START_TEST(a_comma_that_may_be_a_decimal_mark_gets_a_warning) {
    static const char *const lists[] = {"[1,5, 2]", "[0, 4,0]", "[0,75s]", "[12,5 %]"};
    char yaml[128];
    (void)snprintf(yaml, sizeof yaml, ARENA "meta: %s\n", lists[_i]);
    load_text(yaml);
    ck_assert(loaded && problems.count == 1 && problems.items[0].column == (_i == 1 ? 11 : 8));
    ck_assert_ptr_nonnull(strstr(problems.items[0].message, "decimal mark"));
    load_text(ARENA "meta: [[1,5,2], [1,2,3,\n  4,5,6], [1s,2s], [1,-2, 3]]\n");
    ck_assert(loaded && problems.count == 0);
}
END_TEST

START_TEST(an_encoding_that_cannot_be_read_is_named) {
    load_bytes("\xff\xfe\0\0b\0\0\0", 8, NULL);
    assert_refused(BF_PROBLEM_SYNTAX, "boss.yaml:1:1", "UTF-32");
    load_bytes("\xff\xfex\0\x3d\xd8y\0", 8, NULL);
    assert_refused(BF_PROBLEM_SYNTAX, "boss.yaml:1:2", "UTF-16");
    load_encoded(plain, &(encoding){"", 2, false, true});
    assert_refused(BF_PROBLEM_SYNTAX, "boss.yaml:1:2", "UTF-16 without a byte-order mark");
    load_bytes("\xff\xfex\0\r\0\n\0y\0z", 11, NULL);
    assert_refused(BF_PROBLEM_SYNTAX, "boss.yaml:2:2", "cut short");
    load_bytes(ARENA "\0title: Ogre", sizeof ARENA + 11, NULL);
    assert_refused(BF_PROBLEM_SYNTAX, "boss.yaml:3:1", "not a text file");
}
END_TEST

START_TEST(a_tool_can_decode_and_suggest_as_the_library_does) {
    char text[4];
    ck_assert_int_eq(bf_text_decode("\xfe\xff\0a\xd8\x3d\xdc\x79", 8, NULL, 0, NULL), 5);
    ck_assert_int_eq(bf_text_decode("\xef\xbb\xbfogres", 8, text, sizeof text, NULL), 5);
    ck_assert_str_eq(text, "ogr");
    ck_assert_int_eq(bf_text_decode("a\0b", 3, text, sizeof text, NULL), BF_ERROR_DAMAGED);
    ck_assert_int_eq(bf_text_decode(NULL, 1, text, sizeof text, NULL), BF_ERROR_NULL);
    ck_assert_int_gt(bf_text_similarity("Heavy-Strike", "heavy_strike"),
                     bf_text_similarity("Heavy-Strike", "heavy_spike"));
    ck_assert_int_gt(bf_text_similarity("salm", "slam"), 0);
    ck_assert_int_eq(bf_text_similarity("jab", "slam") + bf_text_similarity(NULL, "slam"), 0);
}
END_TEST

START_TEST(a_long_word_is_quoted_in_whole_characters) {
    char yaml[512] = ARENA;
    for (int i = 0; i < 40; i++)
        memcpy(yaml + strlen(yaml), "鬼", sizeof "鬼");
    memcpy(yaml + strlen(yaml), ": 1", sizeof ": 1");
    load_text(yaml);
    assert_refused(BF_PROBLEM_UNKNOWN_KEY, "boss.yaml:3:1", "鬼鬼';");
}
END_TEST

#define PATROL(first, second)                                                                                          \
    "bossfight: 1\nactors: {boss: {at: [0, 0], loop: [[" first ", {cue: turn}, " second "]]}}\n"

// A packed encounter has its aliases written out, so every replay depends on this.
START_TEST(an_alias_is_the_same_as_writing_it_out) {
    static uint8_t bytes[1 << 16];
    game *aliased = run_to(START(.yaml = PATROL("&rest {wait: 5}", "*rest")), 7);
    game *written = START(.yaml = PATROL("{wait: 5}", "{wait: 5}"));
    int32_t size = bf_fight_save(aliased->fight, bytes, sizeof bytes);
    ck_assert_int_eq(bf_fight_restore(written->fight, bytes, (size_t)size), BF_OK);
    ck_assert_uint_eq(bf_fight_hash(written->fight), bf_fight_hash(aliased->fight));
}
END_TEST

// The build makes these, where the system has their sources. One writes decimals with a comma, and in the other 'I' is
// not the capital of 'i'.
START_TEST(the_hosts_locale_changes_nothing) {
    ck_assert_ptr_nonnull(setlocale(LC_ALL, _i == 0 ? "de_DE.UTF-8" : "tr_TR.UTF-8"));
    ck_assert_str_eq(localeconv()->decimal_point, ",");
    for (int i = 0; i < COUNT_OF(respellings); i++) {
        load_text(respellings[i]);
        assert_loaded_is_plain();
    }
    load_text(ARENA "TITLE: Ogre\n");
    assert_refused(BF_PROBLEM_UNKNOWN_KEY, "boss.yaml:3:1", "'title'");
    bf_builder *b = bf_builder_create(NULL, NULL);
    bf_builder_number(b, "bossfight", 1);
    bf_builder_number(b, "meta", 1234.75);
    unload();
    loaded = bf_builder_finish(b, NULL);
    ck_assert_str_eq(value_at("meta"), "1234.75");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, unload);
    tcase_add_loop_test(tests, another_spelling_gives_the_same_fight, 0, sizeof respellings / sizeof *respellings);
    tcase_add_loop_test(tests, another_encoding_gives_the_same_fight, 0, sizeof encodings / sizeof *encodings);
    tcase_add_loop_test(tests, another_encoding_gives_the_same_diagnostic, 0, sizeof encodings / sizeof *encodings);
    tcase_add_test(tests, a_legacy_encoding_is_refused_at_its_first_byte);
    tcase_add_test(tests, a_json_surrogate_pair_is_one_character);
    tcase_add_loop_test(tests, an_ambiguous_file_is_told_the_cause, 0, COUNT_OF(ambiguous));
    tcase_add_test(tests, a_tag_or_a_message_in_a_block_is_the_same_word);
    tcase_add_test(tests, a_comment_that_is_no_colour_is_left_alone);
    tcase_add_loop_test(tests, a_comma_that_may_be_a_decimal_mark_gets_a_warning, 0, 4);
    tcase_add_test(tests, an_encoding_that_cannot_be_read_is_named);
    tcase_add_test(tests, a_tool_can_decode_and_suggest_as_the_library_does);
    tcase_add_test(tests, a_long_word_is_quoted_in_whole_characters);
    tcase_add_test(tests, an_alias_is_the_same_as_writing_it_out);
    if (getenv("LOCPATH"))
        tcase_add_loop_test(tests, the_hosts_locale_changes_nothing, 0, 2);
}
