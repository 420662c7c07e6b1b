// Stepping allocates nothing. The linker sends this program's own calls to malloc, and those of the static library,
// through the counter below. tests/faults has what happens when an allocation fails.
#include "chaos.h"
#include "unit.h"

#include "../arena_files.h"

static int allocations;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size);

void *__wrap_malloc(size_t size) {
    allocations++;
    return __real_malloc(size);
}
// NOLINTEND(bugprone-reserved-identifier)

static void count_hits(void *hits, const bf_fight *fight) {
    for (int32_t i = 0; i < bf_fight_events(fight).count; i++)
        *(int *)hits += bf_fight_events(fight).items[i].type == BF_EVENT_HIT;
}

static void play_without_allocating(const char *path) {
    bf_encounter *encounter = bf_encounter_load_file(path, NULL, NULL);
    bf_fight_options options = chaos_options(1);
    int hits = 0;
    allocations = 0;
    bf_fight *fight = bf_fight_create(encounter, &options), *spare = bf_fight_clone(fight);
    assert_int_equal(allocations, 2 * 3); // the handle, the state and the working space
    chaos_play(&(chaos){.meddles = true, .watch = count_hits, .user = &hits}, fight, 1000);
    assert_int_equal(bf_fight_copy(spare, fight), BF_OK);
    assert_int_equal(bf_fight_hash(spare), bf_fight_hash(fight));
    assert_true(bf_fight_save(fight, NULL, 0) > 0);
    assert_int_equal(bf_fight_reset(fight, NULL), BF_OK);
    assert_true(hits > 0);
    assert_int_equal(allocations, 2 * 3);
    bf_fight_free(spare);
    bf_fight_free(fight);
    bf_encounter_free(encounter);
}

TEST(commands_steps_copies_saves_and_resets_allocate_nothing) {
    glob_t arenas;
    assert_int_equal(glob_arenas(ARENAS "*.yaml", &arenas), 0);
    for (size_t i = 0; i < arenas.gl_pathc; i++)
        play_without_allocating(arenas.gl_pathv[i]);
    globfree(&arenas);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(commands_steps_copies_saves_and_resets_allocate_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
