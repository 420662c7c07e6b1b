// The limits on a file: just within one it loads, and past it the error says which. tests/bench times the refusals.
#include "loading.h"

#include <stdlib.h>

static char text[3 << 20];

// `item` may have a %d, for its number.
static const char *repeated(const char *start, const char *item, int count, const char *end) {
    int length = snprintf(text, sizeof text, ARENA "%s", start);
    for (int i = 0; i < count; i++)
        length += snprintf(text + length, sizeof text - (size_t)length, item, i);
    ck_assert_int_lt(length + snprintf(text + length, sizeof text - (size_t)length, "%s", end), sizeof text);
    return text;
}

static void assert_over_limit(const char *says) {
    ck_assert(!loaded && problems.count == 1 && problems.items[0].problem == BF_PROBLEM_LIMIT);
    ck_assert_msg(strstr(problems.items[0].message, says), "%s", problems.items[0].message);
    ck_assert_str_ne(problems.items[0].file, "");
}

#define TEN(item) item item item item item item item item item item
#define THOUSAND_WORDS "[" TEN(TEN(TEN("a,"))) "]"

static const struct {
    const char *start, *item, *end, *says;
    int within, past;
} limits[] = {
    {"", "#" TEN(TEN(TEN("."))) "\n", "", "larger than 2 MB", 2090, 2094},
    {"meta: [", "a,", "]", "200,000 keys and values", 199980, 200000},
    {"meta: [&a " THOUSAND_WORDS ",", "*a,", "]", "200,000 keys and values", 198, 199},
    {"meta: [&a " TEN(TEN(TEN("abcd"))) ",", "*a,", "]", "200,000 keys and values", 790, 800},
    {"meta: [", "&a%d a,", "]", "1000 anchors", 1000, 1001},
    {"moves:\n a: {meta: " THOUSAND_WORDS "}\n", " m%d: {extends: a}\n", "", "200,000 keys and values", 190, 200},
    {"moves:\n a: []\n b: {extends: " THOUSAND_WORDS "}\n", " m%d: {extends: b}\n", "", "too many times", 1000, 3000},
    {"meta:\n", "- ", "a", "64 levels", 63, 64},
};

START_TEST(a_limit_is_where_the_manual_says) {
    static uint8_t packed[8 << 20];
    load_text(repeated(limits[_i].start, limits[_i].item, limits[_i].within, limits[_i].end));
    ck_assert_str_eq(value_at("actors.boss.hp"), "10");
    // Whatever loads can be recorded and sent.
    load_bytes(packed, (size_t)bf_encounter_pack(loaded, packed, sizeof packed), NULL);
    ck_assert_str_eq(value_at("actors.boss.hp"), "10");
    load_text(repeated(limits[_i].start, limits[_i].item, limits[_i].past, limits[_i].end));
    assert_over_limit(limits[_i].says);
}
END_TEST

START_TEST(a_file_that_compiles_to_too_much_is_refused) {
    load_text(repeated("moves:\n", " m%d: {wait: " TEN("1+1+1+1+1+") "1}\n", 15000, ""));
    assert_over_limit("64 MB");
}
END_TEST

// File "N" includes "N+1" without end; every other is `user`.
static int32_t read_endlessly(void *user, const char *path, const void **bytes, size_t *size) {
    static char chain[32];
    (void)snprintf(chain, sizeof chain, "include: %ld", strtol(path, NULL, 10) + 1);
    *bytes = path[0] == 'f' ? user : chain;
    *size = strlen(*bytes);
    return 1;
}

static void load_with_includes(const char *yaml, void *included) {
    bf_load_options options = bf_load_defaults();
    options.reader = (bf_reader){read_endlessly, included};
    load_bytes(yaml, strlen(yaml), &options);
}

START_TEST(includes_are_limited_in_depth_number_and_size_together) {
    static char large[1 << 20] = "{}";
    load_with_includes(ARENA "include: 1", large);
    assert_over_limit("32 deep");
    load_with_includes(repeated("include: [", "f%d,", 255, "]"), large);
    ck_assert_ptr_nonnull(loaded);
    load_with_includes(repeated("include: [", "f%d,", 256, "]"), large);
    assert_over_limit("256 files");
    memset(large + 2, ' ', sizeof large - 3);
    load_with_includes(ARENA "include: [f1, f2, f3]", large);
    assert_over_limit("together larger than 2 MB");
}
END_TEST

START_TEST(a_load_ends_once_its_list_of_errors_is_full) {
    load_text(repeated("", "key%d: 1\n", 5000, ""));
    int cut_short = 0;
    for (int i = 0; i < problems.count; i++)
        cut_short += strstr(problems.items[i].message, "too many errors") != NULL;
    ck_assert(!loaded && problems.count == 200 && cut_short == 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_set_timeout(tests, 60);
    tcase_add_checked_fixture(tests, NULL, unload);
    tcase_add_loop_test(tests, a_limit_is_where_the_manual_says, 0, COUNT_OF(limits));
    tcase_add_test(tests, a_file_that_compiles_to_too_much_is_refused);
    tcase_add_test(tests, includes_are_limited_in_depth_number_and_size_together);
    tcase_add_test(tests, a_load_ends_once_its_list_of_errors_is_full);
}
