// Every way to make an encounter, when allocations fail.
#include "alloc_failure.h"

#include "../arena_files.h"

#include <stdio.h>
#include <string.h>

#define ARENAS SOURCE_ROOT "/examples/arenas/"
#define ALL_SOURCES (FROM_HOST | FROM_LIBYAML | FROM_CALLERS)

// The input of the scenarios.
static struct {
    const char *path;
    const void *bytes;
    size_t size;
    bf_load_options options;
    bf_encounter *encounter;
    bool loads;
} given;

static int begin(void **state) {
    (void)state;
    memset(&given, 0, sizeof given);
    given.options = bf_load_defaults();
    given.options.allocator = failing_allocator();
    given.loads = true;
    return 0;
}

static uint64_t digest_load(bf_encounter *encounter, bf_diagnostics *problems) {
    bf_encounter_info info = {0};
    if (says_it_ran_out(encounter, problems))
        return GAVE_UP;
    REQUIRE((encounter != NULL) == given.loads);
    bf_encounter_get(encounter, &info);
    bf_encounter_free(encounter);
    return digest_diagnostics(info.fingerprint, problems);
}

static uint64_t load(void) {
    bf_diagnostics problems;
    bf_encounter *encounter =
        given.path ? bf_encounter_load_file(given.path, &given.options, &problems)
                   : bf_encounter_load_memory(given.bytes, given.size, "mod/boss.yaml", &given.options, &problems);
    return digest_load(encounter, &problems);
}

static void sweep_text(const char *name, const char *text) {
    given.bytes = text;
    given.size = strlen(text);
    sweep(name, load, ALL_SOURCES);
}

static void sweep_files(const char *pattern) {
    glob_t arenas;
    assert_int_equal(glob_arenas(pattern, &arenas), 0);
    for (size_t i = 0; i < arenas.gl_pathc; i++) {
        given.path = arenas.gl_pathv[i];
        sweep(strrchr(given.path, '/') + 1, load, FROM_CALLERS);
    }
    globfree(&arenas);
}

TEST(every_arena) {
    sweep_files(ARENAS "*.yaml");
    sweep_files(SOURCE_ROOT "/examples/bosses/*.yaml");
}

TEST(files_that_include_files_and_kits) {
    given.path = ARENAS "oni-relentless.yaml";
    sweep("includes", load, ALL_SOURCES);
    given.path = SOURCE_ROOT "/tests/travel/medley.yaml";
    sweep("medley", load, FROM_CALLERS);
}

TEST(terrain_and_scenarios) {
    given.path = SOURCE_ROOT "/tests/travel/cavern.yaml";
    sweep("terrain", load, FROM_CALLERS);
    given.path = ARENAS "swiper.test.yaml";
    sweep("scenarios", load, FROM_CALLERS);
    given.path = NULL;
    sweep_text("terrain from above", "{bossfight: 1, arena: {view: top, radius: 20, solids: [{polygon: [[0, 0], [8, 0],"
                                     " [4, 2], [8, 6], [0, 6]], height: 2, tags: [rock]}]}}");
}

TEST(the_rarer_parts_of_yaml) {
    sweep_text("anchors", "%YAML 1.1\n%TAG !e! tag:example,2000:\n---\nbossfight: 1\ntitle: \"\\ud83d\\ude00\"\n"
                          "attacks:\n  jab: &jab {damage: 1, hitbox: {radius: 2}}\n  hook: {<<: *jab, startup: 9}\n"
                          "meta:\n  lore: >\n    folded\n    text\n  ? key\n  : !!str 'it''s'\n...\n");
    static const char utf16[] = "\xff\xfe"
                                "b\0o\0s\0s\0f\0i\0g\0h\0t\0:\0 \0"
                                "1\0";
    given.bytes = utf16;
    given.size = sizeof utf16 - 1;
    sweep("UTF-16", load, ALL_SOURCES);
}

static int32_t read_from_pack(void *user, const char *path, const void **bytes, size_t *size) {
    (void)user;
    *bytes = "{bossfight: 1, attacks: {jab: {damage: 1, hitbox: {radius: 2}}}}";
    *size = strlen(*bytes);
    return strcmp(path, "mod/moves.yaml") == 0;
}

TEST(a_reader_overrides_and_a_previous_encounter) {
    static const char *const overrides[] = {"attacks.jab.startup=1s..2s", "meta={tags: [a, b]}", "title=null"};
    bf_encounter *previous = bf_encounter_load_file(ARENAS "oni.yaml", NULL, NULL);
    given.options.reader.read = read_from_pack;
    given.options.overrides = overrides;
    given.options.override_count = COUNT_OF(overrides);
    given.options.previous = previous;
    sweep_text("options", "{bossfight: 1, title: Old, include: moves.yaml}");
    bf_encounter_free(previous);
}

TEST(files_that_do_not_load) {
    given.loads = false;
    sweep_text("bad syntax", "bossfight: 1\nactors: {boss: [1, 2}\n");
    sweep_text("bad content", "{bossfight: 1, atacks: {}, actors: {boss: {hp: 1 +, loop: [slam], extends: nobody}}}");
    sweep_text("bad include", "{bossfight: 1, include: [std/dual, moves.yaml]}");
    given.path = ARENAS "none.yaml";
    sweep("no such file", load, FROM_CALLERS);
    given.path = ARENAS "oni.yaml";
    given.options.overrides = (const char *const[]){"attacks.oni_combo_1.startpu=[1, 2]", "title=["};
    given.options.override_count = 2;
    sweep("bad overrides", load, FROM_HOST);
}

TEST(a_file_with_too_many_errors) {
    static char text[1 << 14] = "bossfight: 1\nactors:\n";
    for (int i = 0; i < 300; i++)
        (void)snprintf(text + strlen(text), 48, "  a%d: {hpp: 1, loop: [{wiat: 1}]}\n", i);
    given.loads = false;
    given.bytes = text;
    given.size = strlen(text);
    sweep("too many errors", load, FROM_CALLERS);
}

TEST(packed_bytes) {
    static uint8_t packed[1 << 16];
    bf_encounter *oni = bf_encounter_load_file(ARENAS "oni.yaml", NULL, NULL);
    given.bytes = packed;
    given.size = (size_t)bf_encounter_pack(oni, packed, sizeof packed);
    bf_encounter_free(oni);
    sweep("packed", load, FROM_CALLERS);
    given.size--;
    given.loads = false;
    sweep("packed and cut", load, FROM_CALLERS);
}

static uint64_t build(void) {
    bf_diagnostics problems;
    bf_builder *b = bf_builder_create("built", &given.options);
    if (is_missing(b))
        return GAVE_UP;
    bf_builder_number(b, "bossfight", 1);
    bf_builder_list(b, "include");
    bf_builder_text(b, NULL, "std/signals");
    bf_builder_end(b);
    bf_builder_map(b, "arena");
    bf_builder_point(b, given.loads ? "size" : NULL, (bf_vec3){9, 9, 9});
    bf_builder_end(b);
    bf_encounter *encounter = bf_builder_finish(b, &problems);
    return digest_load(encounter, &problems);
}

TEST(a_builder) {
    sweep("builder", build, ALL_SOURCES);
    given.loads = false;
    sweep("misused builder", build, FROM_CALLERS);
}

static uint64_t stand_alone(void) {
    bf_diagnostics problems;
    bf_encounter *encounter = bf_encounter_stand_alone(given.encounter, &problems);
    return digest_load(encounter, &problems);
}

TEST(a_hosted_file_that_stands_alone) {
    static const char *const texts[] = {
        "{bossfight: 1, actors: {dummy: {role: player, hp: 1}, player: {at: [0, 0], host: health, stand_in: dummy}}}",
        "{bossfight: 1, actors: {player: {role: player, at: [0, 0], host: health}}}"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        given.encounter = bf_encounter_load_memory(texts[i], strlen(texts[i]), NULL, &given.options, NULL);
        assert_non_null(given.encounter);
        given.loads = i == 0;
        sweep(given.loads ? "stand-in" : "no stand-in", stand_alone, FROM_CALLERS);
        bf_encounter_free(given.encounter);
    }
}

static uint64_t set_in_tiles(void) {
    static const uint8_t cells[] = {0, 0, 2, 0, 1, 1, 1, 1};
    bf_diagnostics problems;
    bf_encounter *encounter =
        bf_encounter_with_tiles(given.encounter, cells, 4, 2, given.loads ? ".#=" : ".#?", &problems);
    return digest_load(encounter, &problems);
}

static uint64_t watch(void) {
    bf_diagnostics problems;
    bf_watch *made = bf_watch_create(given.encounter, given.loads ? "distance(player) < 3" : "playr.hp", &problems);
    if (says_it_ran_out(made, &problems))
        return GAVE_UP;
    REQUIRE((made != NULL) == given.loads);
    bf_watch_free(made);
    return digest_diagnostics(0, &problems);
}

TEST(a_games_tiles_and_a_watch) {
    static const char text[] = "{bossfight: 1, arena: {view: side, tiles: {size: 16, rows: ['..', '##']}},"
                               " actors: {player: {role: player, at: [0, 16], hp: 1}}}";
    given.encounter = bf_encounter_load_memory(text, strlen(text), NULL, &given.options, NULL);
    assert_non_null(given.encounter);
    for (int i = 0; i < 2; i++) {
        given.loads = i == 0;
        sweep(given.loads ? "tiles" : "wrong tiles", set_in_tiles, FROM_HOST | FROM_CALLERS);
        sweep(given.loads ? "watch" : "wrong watch", watch, FROM_HOST | FROM_CALLERS);
    }
    bf_encounter_free(given.encounter);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(every_arena, begin),
        cmocka_unit_test_setup(files_that_include_files_and_kits, begin),
        cmocka_unit_test_setup(terrain_and_scenarios, begin),
        cmocka_unit_test_setup(the_rarer_parts_of_yaml, begin),
        cmocka_unit_test_setup(a_reader_overrides_and_a_previous_encounter, begin),
        cmocka_unit_test_setup(files_that_do_not_load, begin),
        cmocka_unit_test_setup(a_file_with_too_many_errors, begin),
        cmocka_unit_test_setup(packed_bytes, begin),
        cmocka_unit_test_setup(a_builder, begin),
        cmocka_unit_test_setup(a_hosted_file_that_stands_alone, begin),
        cmocka_unit_test_setup(a_games_tiles_and_a_watch, begin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
