// Files, includes and overrides, cut at each byte. What is left may load, and then it must run; or else it gets an
// error that says where.
#include "files.h"
#include "sampling.h"
#include "travel.h"

static void run_a_little(const bf_encounter *encounter) {
    bf_fight *fight = bf_fight_create(encounter, NULL);
    REQUIRE(fight, "there is no fight");
    chaos_play(&(chaos){0}, fight, 3);
    bf_fight_free(fight);
}

typedef struct outcome {
    uint64_t fingerprint; // 0 if it does not load
    bf_problem problem;
    int32_t line, column;
} outcome;

static outcome load(bytes whole, size_t size, const bf_load_options *options) {
    bytes cut = copy_of(whole.data, size);
    bf_diagnostics problems;
    bf_encounter *encounter = bf_encounter_load_memory(cut.data, size, "boss.yaml", options, &problems);
    free(cut.data);
    REQUIRE((encounter == NULL) == (problems.error_count > 0), "%zu bytes give %d errors", size, problems.error_count);
    outcome found = {0};
    for (int32_t i = 0; i < problems.count; i++) {
        const bf_diagnostic *d = &problems.items[i];
        REQUIRE(d->problem != BF_PROBLEM_MEMORY && d->problem != BF_PROBLEM_USAGE && d->file[0] && d->message[0] &&
                    bf_diagnostic_format(d, NULL, 0) > 0,
                "%zu bytes: %s", size, d->message);
        found = (outcome){0, d->problem, d->line, d->column};
    }
    bf_encounter_info info;
    if (bf_encounter_get(encounter, &info) == BF_OK) {
        found = (outcome){.fingerprint = info.fingerprint};
        run_a_little(encounter);
    }
    bf_encounter_free(encounter);
    bf_diagnostics_free(&problems);
    return found;
}

static bytes read_whole(const char *path) {
    bytes text = {0};
    text.data = file_read(path, &text.size);
    REQUIRE(text.data, "cannot read %s", path);
    return text;
}

static int32_t give_include(void *user, const char *path, const void **data, size_t *size) {
    (void)path;
    *data = ((bytes *)user)->data;
    *size = ((bytes *)user)->size;
    return 1;
}

// Only whole names are files, since a cut can fall within one.
static int32_t give_arena(void *user, const char *path, const void **data, size_t *size) {
    char name[256];
    (void)snprintf(name, sizeof name, "examples/arenas/%s", path);
    if (path_kind_of(source_path(name), NULL) != PATH_FILE)
        return 0;
    free(((bytes *)user)->data);
    *(bytes *)user = read_whole(source_path(name));
    return give_include(user, path, data, size);
}

static void put_unit(bytes *to, uint32_t unit, bool big_endian) {
    to->data[to->size++] = (uint8_t)(big_endian ? unit >> 8 : unit);
    to->data[to->size++] = (uint8_t)(big_endian ? unit : unit >> 8);
}

// Returns how many bytes the character at `text` has.
static size_t put_character(bytes *to, const uint8_t *text, bool big_endian) {
    size_t length = *text < 0x80 ? 1 : *text < 0xe0 ? 2 : *text < 0xf0 ? 3 : 4;
    uint32_t code = length == 1 ? *text : *text & 0x7fU >> length;
    for (size_t i = 1; i < length; i++)
        code = code << 6 | (text[i] & 0x3fU);
    if (length == 4)
        put_unit(to, 0xd800 | (code - 0x10000) >> 10, big_endian);
    put_unit(to, length == 4 ? 0xdc00 | (code & 0x3ff) : code, big_endian);
    return length;
}

static void require_refused(bytes text, size_t from, size_t to, const bf_load_options *options) {
    for (size_t size = from + 1; size < to; size++)
        REQUIRE(load(text, size, options).fingerprint == 0, "%zu bytes end within a character, and load", size);
}

// A cut between characters must come out the same in both encodings, and one within a character is refused.
static void cut_everywhere(bytes text, bool big_endian, const bf_load_options *options) {
    bytes wide = {malloc(2 * text.size + 2), 0};
    put_unit(&wide, 0xfeff, big_endian);
    require_refused(wide, 0, wide.size, options);
    for (size_t size = 0, stride = sample_step(text.size), count = 0; size < text.size; count++) {
        size_t wide_size = wide.size, next = size + put_character(&wide, text.data + size, big_endian);
        if (count % stride == 0 || next > size + 1) {
            outcome plain = load(text, size, options), other = load(wide, wide_size, options);
            REQUIRE(plain.fingerprint == other.fingerprint && plain.problem == other.problem &&
                        plain.line == other.line && plain.column == other.column,
                    "the first %zu bytes differ in UTF-16", size);
            require_refused(text, size, next, options);
            require_refused(wide, wide_size, wide.size, options);
        }
        size = next;
    }
    uint64_t whole = load(text, text.size, options).fingerprint;
    ck_assert(whole != 0 && load(wide, wide.size, options).fingerprint == whole);
    free(wide.data);
}

START_TEST(an_arena) {
    bytes text = read_whole(arena_file(_i)), included = {0};
    bf_load_options options = bf_load_defaults();
    options.reader = (bf_reader){give_arena, &included};
    cut_everywhere(text, _i % 2, &options);
    free(text.data);
    free(included.data);
}
END_TEST

static bytes bytes_of(const char *text) {
    return (bytes){(uint8_t *)text, strlen(text)};
}

START_TEST(a_kit) {
    cut_everywhere(bytes_of(bf_kit_text(bf_kit_name(_i))), _i % 2, NULL);
}
END_TEST

START_TEST(the_rarer_parts_of_yaml) {
    cut_everywhere(bytes_of("%YAML 1.1\r\n---\r\nbossfight: 1\r\ntitle: \"\\ud83d\\ude00 \\u00e9 \\x41\"\r\n"
                            "attacks:\n  jab: &jab {damage: 1, hitbox: {radius: 2}}\n  hook: {<<: *jab, startup: 1e1}\n"
                            "meta:\n  é: >-\n    鬼 👹\n    folded\n  ? key\n  : !!str 'it''s'\n...\n"),
                   _i, NULL);
}
END_TEST

START_TEST(an_include) {
    bytes text = read_whole(source_path("examples/arenas/oni-relentless.yaml"));
    bytes oni = read_whole(source_path("examples/arenas/oni.yaml"));
    int32_t loaded = 0, refused = 0;
    for (size_t size = oni.size, stride = sample_step(oni.size); size <= oni.size; size -= stride) {
        bytes cut = copy_of(oni.data, size);
        bf_load_options options = bf_load_defaults();
        options.reader = (bf_reader){give_include, &cut};
        *(load(text, text.size, &options).fingerprint ? &loaded : &refused) += 1;
        free(cut.data);
    }
    ck_assert(loaded > 0 && refused > 0);
    free(text.data);
    free(oni.data);
}
END_TEST

START_TEST(an_override) {
    static const char *const overrides[] = {"actors.boss.loop.0={wait: \"if(hp < 2, 1s..3s, 750ms)\"}", "title='鬼 👹'",
                                            "actors.boss.at=[1.5, -2e0]", "actors.boss.hp=null"};
    bytes text = bytes_of("{bossfight: 1, actors: {boss: {at: [0, 0], hp: 1, loop: [{wait: 1}]}}}");
    size_t length = strlen(overrides[_i]), key_length = strcspn(overrides[_i], "=");
    for (size_t size = 0; size <= length; size++) {
        bytes cut = copy_of((const uint8_t *)overrides[_i], size + 1);
        cut.data[size] = '\0';
        bf_load_options options = bf_load_defaults();
        options.overrides = (const char *const[]){(const char *)cut.data};
        options.override_count = 1;
        bool loads = load(text, text.size, &options).fingerprint != 0;
        REQUIRE(loads ? size > key_length : size < length, "%s %s", cut.data, loads ? "loads" : "does not load");
        free(cut.data);
    }
}
END_TEST

void add_tests(TCase *tests) {
    int kits = 0;
    while (bf_kit_name(kits))
        kits++;
    tcase_set_timeout(tests, 0);
    tcase_add_loop_test(tests, an_arena, 0, arena_count());
    tcase_add_loop_test(tests, a_kit, 0, kits);
    tcase_add_loop_test(tests, the_rarer_parts_of_yaml, 0, 2);
    tcase_add_test(tests, an_include);
    tcase_add_loop_test(tests, an_override, 0, 4);
}
