// Every way of flying projectiles must give the same fight.
#include "unit.h"

#include "sim/state/access.h"

static const char storm[] =
    "bossfight: 1\n"
    "limits: {projectiles: 700}\n"
    "projectiles:\n"
    "  straight: {radius: 0.2, speed: 4..9, lifetime: 30..200, damage: 1, walls: pass}\n"
    "  bouncer: {radius: 0.3, speed: 12, lifetime: 150, damage: 1, walls: bounce, pierces: true}\n"
    "  curler: {radius: 0.2, speed: 2, turn_rate: -70..70, acceleration: -2..6, max_speed: 9, lifetime: 240, damage: "
    "1}\n"
    "  lob: {radius: 0.2, speed: 6, gravity: 9, bounce: 0.5, lifetime: 90, damage: 1}\n"
    "actors:\n"
    "  player: {role: player, at: [3, 0, 0], hp: 100000, speed: 6, body: {radius: 0.5, height: 2}}\n"
    "  boss:\n"
    "    at: [0, 2, 0]\n"
    "    loop:\n"
    "      - [{fire: straight, count: 37, spread: 360, turn: 0..90}, {wait: 9}]\n"
    "      - [{fire: bouncer, count: 11, spread: 360}, {fire: curler, count: 29, spread: 360}, {wait: 7}]\n"
    "      - [{fire: lob, count: 3, spread: 90, pitch: 40}, {wait: 5}]\n"
    "      - {choose: [{redirect: straight, turn: 90}, {redirect: curler, speed: 0}, {wait: 30}]}\n";

static void assert_paths_agree(bf_encounter *encounter, int32_t least_projectiles) {
    assert_non_null(encounter);
    bf_fight *fights[PATH_AVX2 + 1] = {0};
    int paths = (int)bfi_best_lane_path() + 1;
    int32_t most = 0, hits = 0;
    for (int path = 0; path < paths; path++) {
        fights[path] = bf_fight_create(encounter, NULL);
        fights[path]->lanes = (lane_path)path;
    }
    for (int tick = 0; tick < 1500; tick++) {
        for (int path = 0; path < paths; path++) {
            bf_actor player = bf_fight_actor(fights[path], "player");
            bf_actor_set_immortal(fights[path], player, 1);
            bf_actor_move(fights[path], player, tick / 50 % 2 ? 1 : -1, tick / 70 % 2 ? 1 : -1);
            bf_fight_step(fights[path]);
            assert_int_equal(bf_fight_hash(fights[path]), bf_fight_hash(fights[0]));
            assert_int_equal(bf_fight_events(fights[path]).count, bf_fight_events(fights[0]).count);
        }
        most = max32(most, bf_fight_projectiles(fights[0], NULL, 0));
        for (int32_t i = 0; i < bf_fight_events(fights[0]).count; i++)
            hits += bf_fight_events(fights[0]).items[i].type == BF_EVENT_HIT;
    }
    assert_true(most >= least_projectiles && hits > 0);
    for (int path = 0; path < paths; path++)
        bf_fight_free(fights[path]);
    bf_encounter_free(encounter);
}

static bf_encounter *storm_in(const char *arena) {
    bf_load_options options = bf_load_defaults();
    options.overrides = &arena;
    options.override_count = 1;
    return bf_encounter_load_memory(storm, sizeof storm - 1, NULL, &options, NULL);
}

TEST(from_the_top) {
    assert_paths_agree(storm_in("arena={size: [20, 10, 14]}"), 3 * LANES);
}

TEST(from_the_side) {
    assert_paths_agree(storm_in("arena={view: side, size: [20, 12]}"), 2 * LANES);
}

TEST(among_solids) {
    assert_paths_agree(storm_in("arena={size: [20, 10, 14], solids: [{from: [-6, -2], to: [-4, 5]}]}"), 2 * LANES);
}

TEST(in_a_bundled_arena) {
    assert_paths_agree(bf_encounter_load_file(ARENAS "frost-spell.yaml", NULL, NULL), 2 * LANES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_the_top),
        cmocka_unit_test(from_the_side),
        cmocka_unit_test(among_solids),
        cmocka_unit_test(in_a_bundled_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
