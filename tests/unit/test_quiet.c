// A quiet tick must leave a fight exactly as a whole one does.
#include "unit.h"

#include "chaos.h"
#include "sim/state/access.h"

static const char yard[] =
    "bossfight: 1\n"
    "include: [std/duel]\n"
    "arena: {size: [12, 5, 9], solids: [{from: [-4, -1], to: [-3, 1]}]}\n"
    "attacks:\n"
    "  slam: {startup: 20..50, active: 9, recovery: 30, telegraph: {signal: marker, lead: 7}, damage: 1,\n"
    "         hitbox: [{offset: [0, 1, 2], size: [3, 2, 3]}, {at: [2, 0, 0], radius: 1, delay: 3, for: 4}]}\n"
    "moves:\n"
    "  glare: {turns: true, telegraph: hazard, steps: [{cue: hum, for: 11}, {wait: 40}]}\n"
    "actors:\n"
    "  player: {extends: duelist, at: [0, 0, -3], hp: 500}\n"
    "  crate: {at: [3, 0, -2], solid: true, body: {size: [2, 1, 1]}, facing: 30}\n"
    "  ogre: {extends: duel_boss, at: [0, 0, 2], hp: 500, idle: 30..70, loop: [{choose: [slam, glare]}]}\n";

// Seldom enough to leave long quiet spells, and with walks that end at walls and bodies.
static void stroll(bf_fight *fight, uint64_t stream) {
    bf_actor players[2] = {bf_fight_actor(fight, "player"), 0};
    bf_actor_info actors[8];
    for (int32_t i = min32(bf_fight_actors(fight, actors, 8), 8) - 1; i >= 0 && players[1] == 0; i--)
        players[1] = actors[i].role == BF_ROLE_PLAYER ? actors[i].id : 0;
    bf_actor who = players[draw(&stream, 2)];
    bf_action actions[32];
    int32_t count = bf_actor_actions(fight, who, actions, 32), roll = draw(&stream, 120);
    float x = (float)(draw(&stream, 9) - 4) / 4, z = (float)(draw(&stream, 9) - 4) / 4;
    if (roll < 4)
        bf_actor_move(fight, who, roll == 0 ? 0 : x, roll == 0 ? 0 : z);
    else if (roll < 6 && count > 0)
        bf_actor_press(fight, who, actions[draw(&stream, count)].id);
    else if (roll == 6 && draw(&stream, 10) == 0)
        bf_fight_join(fight, &who);
}

static int32_t quiet_ticks_that_agree(const bf_encounter *encounter, uint64_t seed, bool wildly) {
    bf_fight_options options = chaos_options(seed);
    bf_fight *fights[] = {bf_fight_create(encounter, &options), bf_fight_create(encounter, &options)};
    chaos hosts[] = {{.seed = seed, .meddles = true}, {.seed = seed, .meddles = true}};
    int32_t quiet = 0;
    fights[1]->never_quiet = true;
    for (int32_t tick = 0; tick < 3000; tick++) {
        for (int i = 0; i < 2; i++) {
            if (tick == 0)
                bf_actor_set_immortal(fights[i], bf_fight_actor(fights[i], "player"), 1);
            if (wildly && tick % 97 < 3)
                chaos_command(&hosts[i], fights[i]);
            stroll(fights[i], seed * 100000 + (uint64_t)tick);
            quiet += tick < fights[i]->world->quiet_until;
            bf_fight_step(fights[i]);
        }
        assert_int_equal(bf_fight_hash(fights[0]), bf_fight_hash(fights[1]));
        assert_int_equal(digest_events(0, fights[0]), digest_events(0, fights[1]));
    }
    bf_fight_free(fights[0]);
    bf_fight_free(fights[1]);
    return quiet;
}

static void assert_quiet_agrees(bf_encounter *encounter, int32_t least_quiet) {
    assert_non_null(encounter);
    int32_t quiet = 0;
    for (uint64_t seed = 1; seed <= 6; seed++)
        quiet += quiet_ticks_that_agree(encounter, seed, seed > 4);
    assert_true(quiet >= least_quiet);
    bf_encounter_free(encounter);
}

TEST(among_walls_and_solids) {
    assert_quiet_agrees(bf_encounter_load_memory(yard, sizeof yard - 1, NULL, NULL, NULL), 3000);
}

// So cramped that most walks press on something.
TEST(pressed_against_a_boss_whose_touch_hurts) {
    const char *changes[] = {"arena.size=[7, 5, 7]", "arena.solids=null", "actors.crate.at=[2, 0, -2]",
                             "actors.crate.hitboxes=[{radius: 0.5, offset: [0, 1, 1], every: 9, damage: 1}]"};
    bf_load_options options = bf_load_defaults();
    options.overrides = changes;
    for (options.override_count = 3; options.override_count <= 4; options.override_count++)
        assert_quiet_agrees(bf_encounter_load_memory(yard, sizeof yard - 1, NULL, &options, NULL), 3000);
}

TEST(beside_a_long_body_that_turns) {
    static const char lair[] =
        "bossfight: 1\n"
        "actors:\n"
        "  player: {role: player, at: [0, -10], hp: 9, speed: 6, body: {radius: 0.4, height: 2}}\n"
        "  pet: {at: [[2, -2.5], [-2, -2.5]], hp: 9, body: {radius: 0.4, height: 2}}\n"
        "  dragon: {role: boss, at: [0, 0], hp: 9, solid: true, faces: nearest(players), body: {size: [2, 3, 8]}}\n";
    assert_quiet_agrees(bf_encounter_load_memory(lair, sizeof lair - 1, NULL, NULL, NULL), 0);
}

TEST(in_the_bundled_duels) {
    assert_quiet_agrees(bf_encounter_load_file(ARENAS "oni.yaml", NULL, NULL), 6000);
    assert_quiet_agrees(bf_encounter_load_file(ARENAS "oni-relentless.yaml", NULL, NULL), 3000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(among_walls_and_solids),
        cmocka_unit_test(pressed_against_a_boss_whose_touch_hurts),
        cmocka_unit_test(beside_a_long_body_that_turns),
        cmocka_unit_test(in_the_bundled_duels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
