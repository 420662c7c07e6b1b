// The encounters that seeds are made from, and that inputs name by number.
#include "fuzz.h"

#include "../arena_files.h"
#include "base/fixed.h"

#include <stdio.h>

static glob_t bundled, bosses;
static arena arenas[MOST_ARENAS];
static int count;

byte_reader file_copy(const char *path) {
    byte_buffer text = new_buffer();
    FILE *file = fopen(path, "rb");
    REQUIRE(file);
    char block[4096];
    for (size_t size = 1; size > 0;) {
        size = fread(block, 1, sizeof block, file);
        bfi_buffer_add(&text, block, size);
    }
    fclose(file);
    return exact_copy(&text);
}

static arena load_arena(const char *path, const char *const *overrides, int32_t override_count) {
    bf_load_options options = bf_load_defaults();
    options.overrides = overrides;
    options.override_count = override_count;
    bf_diagnostics problems;
    bf_encounter *encounter = bf_encounter_load_file(path, &options, &problems);
    if (!encounter)
        fprintf(stderr, "%s:%d: %s\n", problems.items[0].file, problems.items[0].line, problems.items[0].message);
    bf_diagnostics_free(&problems);
    REQUIRE(encounter);
    return (arena){path, encounter, file_copy(path), packed_copy(encounter)};
}

static void add_arenas(const char *pattern, glob_t *paths) {
    REQUIRE(glob_arenas(pattern, paths) == 0 && (size_t)count + paths->gl_pathc <= MOST_ARENAS);
    for (size_t i = 0; i < paths->gl_pathc; i++)
        arenas[count++] = load_arena(paths->gl_pathv[i], NULL, 0);
}

// The first two are versions of one file, for reloads. They stand first so that a new arena leaves their numbers be.
int arena_count(void) {
    static const char *const edits[] = {"actors.player.reports_position=true", "projectiles.dart.homing=0",
                                        "attacks.whirl.hitbox.every=1", "moves.dance=[{wait: 9}]", "params.pace=12"};
    if (count > 0)
        return count;
    arenas[count++] = load_arena(SOURCE_ROOT "/tests/travel/medley.yaml", NULL, 0);
    arenas[count++] = load_arena(SOURCE_ROOT "/tests/travel/medley.yaml", edits, COUNT_OF(edits));
    arenas[count++] = load_arena(SOURCE_ROOT "/tests/travel/cavern.yaml", NULL, 0);
    add_arenas(SOURCE_ROOT "/examples/arenas/*.yaml", &bundled);
    add_arenas(SOURCE_ROOT "/examples/bosses/*.yaml", &bosses);
    return count;
}

const arena *arena_at(int index) {
    return &arenas[index % arena_count()];
}

const arena *the_stage(void) {
    static arena stage;
    if (!stage.encounter)
        stage = load_arena(SOURCE_ROOT "/tests/fuzz/stage.yaml", NULL, 0);
    return &stage;
}

const arena *the_cut_medley(void) {
    static const char *const edits[] = {"actors.totem=null", "params.pace=30", "attacks.whirl.hitbox.radius=5"};
    static arena cut;
    if (!cut.encounter)
        cut = load_arena(SOURCE_ROOT "/tests/travel/medley.yaml", edits, COUNT_OF(edits));
    return &cut;
}

byte_reader packed_copy(const bf_encounter *encounter) {
    byte_buffer bytes = new_buffer();
    int32_t size = bf_encounter_pack(encounter, NULL, 0);
    REQUIRE(size > 0 && bf_encounter_pack(encounter, bfi_buffer_grow(&bytes, (size_t)size), size) == size);
    return exact_copy(&bytes);
}

byte_reader snapshot_copy(const bf_fight *fight) {
    byte_buffer bytes = new_buffer();
    int32_t size = bf_fight_save(fight, NULL, 0);
    REQUIRE(size > 0 && bf_fight_save(fight, bfi_buffer_grow(&bytes, (size_t)size), size) == size);
    return exact_copy(&bytes);
}

void add_state(byte_buffer *p, const bf_fight *fight) {
    byte_reader saved = snapshot_copy(fight), body = body_of(saved, sizeof(uint64_t));
    bfi_take_block(&body);
    add_bytes(p, body);
    free_copy(saved);
}

bf_fight *new_fight(const bf_encounter *encounter) {
    bf_fight_options options = chaos_options(1);
    bf_fight *fight = bf_fight_create(encounter, &options);
    REQUIRE(fight);
    return fight;
}
