// Packed encounters: they give the fight that their source gives, and damage to them is named.
#include "same_fight.h"

#include "../arena_files.h"

#include <stdlib.h>

enum { VERSION_AT = 8, VERSION_SIZE = 4, SMALL_SIZE = 1024, SCRIPT_SIZE = 1 << 18 };

static const char small[] = "bossfight: 1\n"
                            "actors:\n"
                            "  boss:\n"
                            "    at: [0, 0]\n"
                            "    vars: {zero: 0}\n"
                            "    loop: {wait: 1 + 1 / zero}\n"
                            "meta: {quoted: 'null', lore: 鬼, empty: []}\n";

static uint8_t *pack(const bf_encounter *encounter, size_t *size) {
    int32_t needed = bf_encounter_pack(encounter, NULL, 0);
    ck_assert_int_gt(needed, 0);
    *size = (size_t)needed;
    uint8_t *bytes = malloc(*size);
    ck_assert_int_eq(bf_encounter_pack(encounter, bytes, needed), needed);
    return bytes;
}

static bf_encounter *unpack(const uint8_t *bytes, size_t size, const bf_load_options *options) {
    bf_diagnostics problems;
    bf_encounter *encounter = bf_encounter_load_memory(bytes, size, "boss.bfe", options, &problems);
    ck_assert_msg(encounter && problems.count == 0, "%s", problems.count > 0 ? problems.items[0].message : "");
    return encounter;
}

static bf_encounter *round_trip(const bf_encounter *encounter, const bf_load_options *options) {
    size_t size = 0;
    uint8_t *bytes = pack(encounter, &size);
    bf_encounter *unpacked = unpack(bytes, size, options);
    free(bytes);
    return unpacked;
}

// The script that wins the arena at `path`. Good until the next call.
static const char *clear_of(const char *path) {
    static char script[SCRIPT_SIZE];
    char relative[256];
    const char *name = strrchr(path, '/') + 1;
    (void)snprintf(relative, sizeof relative, "examples/arenas/clears/%.*s.txt", (int)strcspn(name, "."), name);
    FILE *file = fopen(source_path(relative), "rb");
    ck_assert_msg(file, "there is no %s", relative);
    size_t size = fread(script, 1, sizeof script - 1, file);
    ck_assert(feof(file));
    script[size] = '\0';
    (void)fclose(file);
    return script;
}

static glob_t arenas;

START_TEST(a_packed_arena_gives_the_same_fight) {
    const char *path = arenas.gl_pathv[_i];
    bf_encounter *read = bf_encounter_load_file(path, NULL, NULL);
    ck_assert_msg(read, "%s does not load", path);
    bf_encounter *unpacked = round_trip(read, NULL);
    ck_assert_msg(assert_same_fight(read, unpacked, clear_of(path), 36000) == BF_VICTORY, "%s is not won", path);
    bf_encounter_free(read);
    bf_encounter_free(unpacked);
}
END_TEST

START_TEST(the_arenas_are_found) {
    ck_assert_uint_gt(arenas.gl_pathc, 0);
}
END_TEST

START_TEST(packing_keeps_meta_and_overrides) {
    bf_encounter *unpacked = round_trip(START(.yaml = small, .set = {"title=Changed"})->encounter, NULL);
    ck_assert_str_eq(bf_encounter_lookup(unpacked, "title"), "Changed");
    ck_assert_str_eq(bf_encounter_lookup(unpacked, "meta.quoted"), "null");
    ck_assert_str_eq(bf_encounter_lookup(unpacked, "meta.lore"), "鬼");
    ck_assert_int_eq(bf_encounter_count(unpacked, "meta"), 3);
    bf_encounter_free(unpacked);
}
END_TEST

START_TEST(a_packed_encounter_takes_overrides) {
    const char *override = "attacks.oni_heavy_strike.startup=30";
    bf_load_options options = bf_load_defaults();
    options.overrides = &override;
    options.override_count = 1;
    bf_encounter *unpacked = round_trip(START(.arena = "oni")->encounter, &options);
    assert_same_fight(START(.arena = "oni", .set = {override})->encounter, unpacked, "", 400);
    bf_encounter_free(unpacked);
}
END_TEST

START_TEST(a_fault_still_names_its_source_but_not_the_folder) {
    bf_encounter *read = bf_encounter_load_memory(small, strlen(small), "secret/boss.yaml", NULL, NULL);
    bf_encounter *unpacked = round_trip(read, NULL);
    bf_fight *fight = bf_fight_create(unpacked, NULL);
    bf_fight_step(fight);
    bf_events events = bf_fight_events(fight);
    int32_t i = 0;
    while (i < events.count && events.items[i].type != BF_EVENT_FAULT)
        i++;
    ck_assert_int_lt(i, events.count);
    ck_assert_str_eq(bf_encounter_text(unpacked, events.items[i].detail), "boss.yaml");
    ck_assert_int_eq(events.items[i].line, 6);
    bf_fight_free(fight);
    bf_encounter_free(read);
    bf_encounter_free(unpacked);
}
END_TEST

START_TEST(packing_gives_the_same_bytes_each_time) {
    size_t first_size = 0, second_size = 0;
    uint8_t *first = pack(START(.arena = "oni")->encounter, &first_size);
    uint8_t *second = pack(START(.arena = "oni")->encounter, &second_size);
    ck_assert_uint_eq(first_size, second_size);
    ck_assert_mem_eq(first, second, first_size);
    free(first);
    free(second);
}
END_TEST

static size_t pack_small(uint8_t bytes[SMALL_SIZE]) {
    int32_t size = bf_encounter_pack(START(.yaml = small)->encounter, bytes, SMALL_SIZE);
    ck_assert(size > 0 && size < SMALL_SIZE);
    return (size_t)size;
}

START_TEST(a_buffer_that_is_too_small_is_left_alone) {
    uint8_t bytes[SMALL_SIZE] = {0}, untouched[SMALL_SIZE] = {0};
    const bf_encounter *encounter = START(.yaml = small)->encounter;
    int32_t size = bf_encounter_pack(encounter, NULL, 0);
    ck_assert_int_eq(bf_encounter_pack(encounter, bytes, size - 1), size);
    ck_assert_mem_eq(bytes, untouched, SMALL_SIZE);
    ck_assert_int_eq(bf_encounter_pack(NULL, bytes, SMALL_SIZE), BF_ERROR_NULL);
    ck_assert_int_eq(bf_encounter_pack(encounter, NULL, SMALL_SIZE), BF_ERROR_NULL);
}
END_TEST

// The bytes are copied to a block of their exact size, so that a sanitizer sees any read past the end.
static bool is_refused(const uint8_t *bytes, size_t size, bf_problem problem, const char *says) {
    uint8_t *exact = malloc(size);
    if (!exact)
        return false;
    memcpy(exact, bytes, size);
    bf_diagnostics problems;
    bf_encounter *encounter = bf_encounter_load_memory(exact, size, "boss.bfe", NULL, &problems);
    bool refused = !encounter && problems.count == 1 && problems.items[0].problem == problem &&
                   strstr(problems.items[0].message, says) && strcmp(problems.items[0].file, "boss.bfe") == 0;
    bf_encounter_free(encounter);
    bf_diagnostics_free(&problems);
    free(exact);
    return refused;
}

START_TEST(every_truncation_is_refused_as_cut_short) {
    uint8_t bytes[SMALL_SIZE];
    for (size_t size = pack_small(bytes) - 1; size > 0; size--) {
        if (!is_refused(bytes, size, BF_PROBLEM_DAMAGED, "cut short"))
            ck_abort_msg("the first %zu bytes are not refused as cut short", size);
    }
}
END_TEST

START_TEST(every_flipped_bit_is_refused) {
    uint8_t bytes[SMALL_SIZE];
    size_t size = pack_small(bytes);
    for (size_t bit = 0; bit < size * 8; bit++) {
        size_t at = bit / 8;
        bytes[at] ^= (uint8_t)(1U << bit % 8);
        bool looks_newer = at >= VERSION_AT && at < VERSION_AT + VERSION_SIZE && bytes[VERSION_AT] != 0;
        if (!is_refused(bytes, size, looks_newer ? BF_PROBLEM_VERSION : BF_PROBLEM_DAMAGED, "packed"))
            ck_abort_msg("a change to bit %zu of byte %zu is not refused", bit % 8, at);
        bytes[at] ^= (uint8_t)(1U << bit % 8);
    }
    bf_encounter_free(unpack(bytes, size, NULL));
}
END_TEST

START_TEST(a_byte_added_at_the_end_is_refused) {
    uint8_t bytes[SMALL_SIZE];
    size_t size = pack_small(bytes);
    bytes[size] = '\n';
    ck_assert(is_refused(bytes, size + 1, BF_PROBLEM_DAMAGED, "checksum"));
}
END_TEST

START_TEST(a_copy_with_changed_line_ends_is_told_so) {
    uint8_t bytes[SMALL_SIZE];
    size_t size = pack_small(bytes);
    uint8_t *cr = memchr(bytes, '\r', size);
    ck_assert_ptr_nonnull(cr);
    memmove(cr, cr + 1, size - (size_t)(cr + 1 - bytes));
    ck_assert(is_refused(bytes, size - 1, BF_PROBLEM_DAMAGED, "copied as text"));
}
END_TEST

START_TEST(a_newer_format_is_refused_with_both_numbers) {
    uint8_t bytes[SMALL_SIZE];
    size_t size = pack_small(bytes);
    bytes[VERSION_AT] = 2;
    ck_assert(is_refused(bytes, size, BF_PROBLEM_VERSION, "format 2 is newer than this library, which reads format 1"));
}
END_TEST

void add_tests(TCase *tests) {
    (void)glob_arenas(source_path("examples/arenas/*.yaml"), &arenas);
    tcase_add_loop_test(tests, a_packed_arena_gives_the_same_fight, 0, (int)arenas.gl_pathc);
    tcase_add_test(tests, the_arenas_are_found);
    tcase_add_test(tests, packing_keeps_meta_and_overrides);
    tcase_add_test(tests, a_packed_encounter_takes_overrides);
    tcase_add_test(tests, a_fault_still_names_its_source_but_not_the_folder);
    tcase_add_test(tests, packing_gives_the_same_bytes_each_time);
    tcase_add_test(tests, a_buffer_that_is_too_small_is_left_alone);
    tcase_add_test(tests, every_truncation_is_refused_as_cut_short);
    tcase_add_test(tests, every_flipped_bit_is_refused);
    tcase_add_test(tests, a_byte_added_at_the_end_is_refused);
    tcase_add_test(tests, a_copy_with_changed_line_ends_is_told_so);
    tcase_add_test(tests, a_newer_format_is_refused_with_both_numbers);
}
