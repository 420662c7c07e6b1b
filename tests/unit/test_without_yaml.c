// This program is linked without libyaml, as a build with -Dyaml=disabled is. Its argument is a packed Oni.
#include "unit.h"

#include <bossfight/bossfight.h>

#include <string.h>

static const char *packed_path;

TEST(a_packed_encounter_plays) {
    bf_encounter *oni = bf_encounter_load_file(packed_path, NULL, NULL);
    assert_non_null(oni);
    bf_fight *fight = bf_fight_create(oni, NULL);
    bf_actor_place(fight, bf_fight_actor(fight, "player"), (bf_vec3){0, 0, 8});
    while (bf_fight_result(fight) == BF_RUNNING && bf_fight_tick(fight) < 1000)
        bf_fight_step(fight);
    assert_int_equal(bf_fight_result(fight), BF_DEFEAT);
    assert_int_equal(bf_fight_tick(fight), 196);
    bf_fight_free(fight);
    bf_encounter_free(oni);
}

TEST(yaml_is_refused_with_the_way_out) {
    bf_diagnostics problems;
    assert_null(bf_encounter_load_file(ARENAS "oni.yaml", NULL, &problems));
    assert_non_null(strstr(problems.items[0].message, "bossfight pack"));
    bf_diagnostics_free(&problems);
}

int main(int argc, char **argv) {
    packed_path = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_packed_encounter_plays),
                                       cmocka_unit_test(yaml_is_refused_with_the_way_out)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
