// Every way of flying projectiles, and of finding what is near, must give the same fight.
#include "unit.h"

#include "chaos.h"
#include "sim/physics/curves.h"
#include "sim/state/access.h"

#include <math.h>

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

// Each kind of flight has blocks of its own at first, and is mixed with the rest once holes are filled.
static const char menagerie[] =
    "bossfight: 1\n"
    "limits: {projectiles: 1500}\n"
    "params: {keen: 40}\n"
    "statuses: {quick: {haste: 1.5}}\n"
    "projectiles:\n"
    "  shot: {radius: 0.1, speed: 5, lifetime: 130, damage: 1}\n"
    "  seeker: {extends: shot, homing: 200, acceleration: 2, max_speed: keen / 5, walls: pass}\n"
    "  drifter: {extends: shot, speed: 1, homing: keen + time / 9, hasted: true}\n"
    "  rocket: {extends: shot, speed: 50, acceleration: 17, turn_rate: 300, walls: bounce}\n"
    "  ball: {extends: shot, gravity: 9.8, bounce: 1 - level / 9, walls: bounce}\n"
    "  stone: {extends: shot, speed: 70, gravity: 300, bounce: 1.2, walls: bounce, if_struck: break}\n"
    "  puff: {extends: shot, half_life: 5}\n"
    "  snake: {extends: shot, wave: {amplitude: 0.5, period: 25}, hasted: true}\n"
    "  frog: {extends: shot, hop: {height: 1, period: 20}, if_struck: reflect}\n"
    "  bee: {extends: shot, steps: [{redirect: self, turn: 200, speed: 2, over: 40}, {wait: 60}, {vanish: self}]}\n"
    "moves:\n"
    "  show:\n"
    "    - [{fire: seeker, count: 70, spread: 360}, {fire: drifter, count: 20, spread: 360}, {wait: 20}]\n"
    "    - [{fire: ball, count: 70, spread: 360, pitch: 0..60}, {fire: stone, count: 9, spread: 360}, {wait: 20}]\n"
    "    - [{fire: puff, count: 30, spread: 360}, {fire: snake, count: 30, spread: 360}, {wait: 20}]\n"
    "    - [{fire: frog, count: 9, spread: 360}, {fire: rocket, count: 9, spread: 360}, {wait: 20}]\n"
    "    - [{fire: shot, count: 20, spread: 360, pitch: -9}, {fire: bee, count: 9, spread: 360}, {wait: 20}]\n"
    "    - {redirect: shot, speed: 1, half_life: 9, chance: 30%}\n"
    "actors:\n"
    "  player: {role: player, at: [3, 0, 0], hp: 100000, speed: 6, body: {radius: 0.5, height: 3}, verdict_delay: 2,\n"
    "           loop: [[{fire: seeker, count: 3, spread: 90}, {wait: 15}]]}\n"
    "  boss: {at: [0, 1, 0], hp: 100000, body: {radius: 0.5}, loop: [show]}\n"
    "  helper: {at: [-7, 0, 0], hp: 100000, level: 2, statuses: [quick], body: {radius: 0.5, height: 3}, loop: "
    "[show]}\n";

static const char throng[] =
    "bossfight: 1\n"
    "limits: {spawned: 90, events: 2000}\n"
    "statuses: {charmed: {for: 40, team: players}}\n"
    "projectiles:\n"
    "  dart: {radius: 0.1, speed: 9, lifetime: 90, damage: 1, homing: 120, if_struck: break}\n"
    "attacks:\n"
    "  bite: {target: nearest(foes), startup: 9, damage: 1, hitbox: {offset: [0, 0.5, 1], radius: 0.6}}\n"
    "  slam: {target: {from: allies, within: 3, where: it.hp > 2, pick: nearest, skip: 1}, if: sees(player),\n"
    "         startup: 9, active: 9, damage: 1, hits: all, hitbox: {radius: 0.5, grow: 1, travel: [0, 0, 2]}}\n"
    "actors:\n"
    "  player: {role: player, at: [3, 0, 0], hp: 100000, speed: 6, body: {radius: 0.5, height: 2},\n"
    "           loop: [[{fire: dart, count: 5, spread: 360}, {apply: charmed, to: nearest(foes)}, {wait: 20}]]}\n"
    "  post: {at: [-3, 0, 0], solid: true, body: {size: [1, 2, 1]}}\n"
    "  imp:\n"
    "    hp: 6\n"
    "    speed: 3\n"
    "    solid: true\n"
    "    body: {radius: 0.3, height: 1}\n"
    "    loop:\n"
    "      - {walk: {from: allies, beyond: 2, pick: nearest}, for: 10..30}\n"
    "      - {choose: [bite, slam, {fire: dart}, {go: \"point(-9..9, -6..6)\"}]}\n"
    "      - {walk: nearest(foes), for: 1..9}\n"
    "  boss: {at: [0, 0, 0], loop: [[{spawn: imp, at: \"point(-9..9, -6..6)\", if: count(allies) + count(imp) < 120}, "
    "{wait: 1}]]}\n";

// In each of these something changes under projectiles that are flying in the lanes.
#define PILOT "  player: {role: player, at: [0, 2], hp: 9, body: {radius: 0.4, height: 2}"
static const char *const surprises[] = {
    "bossfight: 1\nprojectiles: {dart: {radius: 0.1, speed: 6, damage: 1, lifetime: 200}}\nactors:\n" PILOT
    ", mercy: 60, verdict_delay: 4}\n"
    "  boss: {at: [0, 0], intro: [{fire: dart, count: 2, toward: player}, {wait: 60}, {vanish: dart}]}\n",
    "bossfight: 1\nvars: {n: 0}\nprojectiles: {ball: {radius: 0.1, speed: 4, gravity: 1, bounce: 1 / "
    "n}}\nactors:\n" PILOT
    "}\n  boss: {at: [0, 5, 0], intro: [{fire: ball, count: 8, spread: 360}, {wait: 20}, {set: {n: 2}}]}\n",
    "bossfight: 1\nprojectiles: {dart: {radius: 0.1, speed: 90}}\nactors:\n" PILOT
    "}\n  pal: {at: [0, 9], host: [position], lifetime: 5}\n"
    "  boss: {at: [0, 0], intro: [{wait: 2}, {fire: dart, count: 8, spread: 360}]}\n",
    "bossfight: 1\nprojectiles: {dart: {radius: 0.1, speed: 2, homing: 90}}\nactors:\n"
    "  player: {role: player, at: [0, 9], hp: 9, body: {radius: 'random(0.3, 0.6)', height: 2}}\n"
    "  boss: {at: [0, 0], loop: [[{fire: dart, count: 8, spread: 360, turn: 0..9}, {wait: 30}]]}\n",
};

static void assert_paths_agree(bf_encounter *encounter, int32_t ticks, int32_t least_projectiles) {
    assert_non_null(encounter);
    bf_fight *fights[PATH_AVX2 + 1] = {0};
    int paths = (int)bfi_best_lane_path() + 1;
    int32_t most = 0, hits = 0;
    for (int path = 0; path < paths; path++) {
        fights[path] = bf_fight_create(encounter, NULL);
        fights[path]->lanes = (lane_path)path;
    }
    for (int tick = 0; tick < ticks; tick++) {
        for (int path = 0; path < paths; path++) {
            bf_actor player = bf_fight_actor(fights[path], "player");
            bf_actor_set_immortal(fights[path], player, 1);
            bf_actor_move(fights[path], player, tick / 50 % 2 ? 1 : -1, tick / 70 % 2 ? 1 : -1);
            bf_fight_step(fights[path]);
            assert_int_equal(bf_fight_hash(fights[path]), bf_fight_hash(fights[0]));
            assert_int_equal(digest_events(0, fights[path]), digest_events(0, fights[0]));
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

static bf_encounter *load_in(const char *text, const char *arena) {
    bf_load_options options = bf_load_defaults();
    options.overrides = &arena;
    options.override_count = 1;
    return bf_encounter_load_memory(text, strlen(text), NULL, &options, NULL);
}

TEST(from_the_top) {
    assert_paths_agree(load_in(storm, "arena={size: [20, 10, 14]}"), 1500, 3 * LANES);
}

TEST(from_the_side) {
    assert_paths_agree(load_in(storm, "arena={view: side, size: [20, 12]}"), 1500, 2 * LANES);
}

TEST(among_solids) {
    assert_paths_agree(load_in(storm, "arena={size: [20, 10, 14], solids: [{from: [-6, -2], to: [-4, 5]}]}"), 1500,
                       2 * LANES);
}

TEST(in_a_bundled_arena) {
    assert_paths_agree(bf_encounter_load_file(ARENAS "frost-spell.yaml", NULL, NULL), 1500, 2 * LANES);
}

static const char *const rooms[] = {
    "arena={size: [24, 10, 16]}",
    "arena={view: side, size: [24, 12]}",
    "arena={radius: 11}",
    "arena={size: [24, 10, 16], solids: [{from: [5, -2], to: [6, 5]}, {from: [-5, 0, 2], to: [-2, 0.5, 6]}]}",
    "arena={view: side, tiles: {size: 3, rows: ['........', '..=..#..', '........', '#....../']}}",
};

TEST(for_every_kind_of_flight) {
    for (int i = 0; i < COUNT_OF(rooms); i++)
        assert_paths_agree(load_in(menagerie, rooms[i]), 400, 2 * LANES);
    assert_paths_agree(load_in(menagerie, "actors.post={at: [2, 0, 2], solid: true, body: {radius: 1}}"), 400, LANES);
}

TEST(when_the_world_changes_in_mid_flight) {
    for (int i = 0; i < COUNT_OF(surprises); i++) {
        bf_encounter *encounter = bf_encounter_load_memory(surprises[i], strlen(surprises[i]), NULL, NULL, NULL);
        bf_fight *quick = bf_fight_create(encounter, NULL), *slow = bf_fight_create(encounter, NULL);
        assert_true(quick && slow);
        slow->lanes = PATH_ONE_BY_ONE;
        for (int tick = 0; tick < 100; tick++) {
            bf_fight_step(quick);
            bf_fight_step(slow);
            assert_int_equal(bf_fight_hash(quick), bf_fight_hash(slow));
        }
        bf_fight_free(quick);
        bf_fight_free(slow);
        bf_encounter_free(encounter);
    }
}

TEST(in_a_crowd) {
    for (int i = 0; i < 2; i++)
        assert_paths_agree(load_in(throng, rooms[i]), 400, FEW_FOR_LANES);
}

TEST(a_direction_has_the_right_angle_and_length) {
    uint64_t stream = 1;
    for (int i = 0; i < 20000; i++) {
        int32_t reach = 1 << (1 + i % 29), u = draw(&stream, 2 * reach) - reach, w = draw(&stream, 2 * reach) - reach;
        rotation way = way_along(2 * u, 2 * w), mirrored = way_along(-2 * u, 2 * w);
        assert_true(fabs(hypot(way.sin, way.cos) / RATIO_ONE - 1) < 5e-7);
        assert_true(fabs(remainder(atan2(way.sin, way.cos) - atan2(u, w), 2 * acos(-1))) < 0.002 / 57.3);
        assert_true(mirrored.sin == -way.sin && mirrored.cos == way.cos);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_the_top),
        cmocka_unit_test(from_the_side),
        cmocka_unit_test(among_solids),
        cmocka_unit_test(in_a_bundled_arena),
        cmocka_unit_test(for_every_kind_of_flight),
        cmocka_unit_test(when_the_world_changes_in_mid_flight),
        cmocka_unit_test(in_a_crowd),
        cmocka_unit_test(a_direction_has_the_right_angle_and_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
