// A pool's size never changes a fight. A fault fails each of these tests, unless the test expects one.
#include "../../counting_allocator.h"
#include "loading.h"
#include "stage.h"

#define PELLET "projectiles.pellet={radius: 0.1, speed: 2, damage: 1}"
#define IMP "actors.imp={hp: 5, body: {radius: 0.3, height: 1}}"

// Counts what `check` finds in the game's file with these words in its message.
static int32_t count_findings(const game *g, const char *words) {
    bf_diagnostics findings;
    const bf_encounter *encounter = g->encounter;
    ck_assert_int_eq(bf_check(&encounter, 1, NULL, &findings), BF_OK);
    int32_t count = 0;
    for (int32_t i = 0; i < findings.count; i++)
        count += strstr(findings.items[i].message, words) != NULL;
    bf_diagnostics_free(&findings);
    return count;
}

START_TEST(a_large_ring_is_whole) {
    ck_assert_int_eq(shots_in_flight(PLAY(1, "", PELLET, BOSS_DOES("{fire: pellet, count: 1500, spread: 360}"))), 1500);
}
END_TEST

START_TEST(a_spiral_fires_every_shot) {
    game *g =
        PLAY(399, "0 player leave", PELLET, "actors.boss.loop=[[{fire: pellet, count: 25, spread: 360}, {wait: 4}]]");
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE), 100);
    ck_assert_int_eq(shots_in_flight(g), 2500);
}
END_TEST

START_TEST(a_boss_that_fills_its_pool_does_not_starve_the_player) {
    game *g = run_to(START(.yaml = stage, .expects_faults = true,
                           .set = {PELLET, "limits.projectiles=40",
                                   "actors.boss.loop=[[{fire: pellet, count: 20, heading: 0}, {wait: 1}]]",
                                   "actors.player.loop=[[{wait: 10}, {fire: pellet, heading: 180}]]"}),
                     105);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE, .actor = "player"), 10);
    ck_assert_str_eq(text_of(g, EVENT(g, 0, BF_EVENT_FAULT, .reason = BF_REASON_POOL_FULL)->name), "projectiles");
}
END_TEST

START_TEST(no_hit_or_death_is_lost_when_two_crowds_meet) {
    game *g = PLAY(9, "", "actors.imp={hp: 25}",
                   "actors.monk={team: players, intro: [{wait: 2}, {hitbox: {radius: 2, damage: 1, for: 1}}]}",
                   BOSS_DOES("{spawn: imp, count: 60, at: [9, 9]}, {spawn: monk, count: 25, at: [9, 9]}"));
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE), 1500);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DEATH), 60);
}
END_TEST

START_TEST(a_piercing_shot_hits_each_of_a_crowd_once) {
    game *g = PLAY(200, "", IMP, "projectiles.fog={radius: 3, speed: 0, lifetime: 9s, damage: 1, pierces: true}",
                   "actors.player.intro=[{fire: fog, at: [9, 9]}]",
                   BOSS_DOES("{repeat: 80, do: [{wait: 2}, {spawn: imp, at: [9, 9]}]}"));
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE), 80);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .target = "imp.70"), 1);
}
END_TEST

START_TEST(covered_sees_every_hitbox) {
#define MISS "{radius: 0.1}, "
    game *g =
        PLAY(0, "", "attacks.fan={hitbox: [" MISS MISS MISS MISS MISS MISS MISS MISS MISS MISS MISS "{radius: 7}]}",
             BOSS_DOES("{cue: seen, with: {foes: covered(fan)}}"));
    ck_assert_double_eq(cued(g, 0), 1);
}
END_TEST

START_TEST(a_stated_limit_that_a_constant_exceeds_is_refused) {
    load_text(_i ? "bossfight: 1\nlimits: {spawned: 5}\nactors:\n  imp: {}\n  boss:\n    at: [0, 0]\n    intro: "
                   "[{spawn: imp, count: 6}]\n"
                 : "bossfight: 1\nlimits: {projectiles: 5}\nprojectiles: {dot: {radius: 1}}\nactors:\n  boss:\n    at: "
                   "[0, 0]\n    intro: [{fire: dot, count: 6}]\n");
    assert_refused(BF_PROBLEM_LIMIT, "boss.yaml:7:13", _i ? "`limits.spawned` is 5" : "`limits.projectiles` is 5");
    unload();
}
END_TEST

static const struct {
    const char *loop, *limit;
    int32_t asks_for_projectiles, asks_for_spawned;
} counts[] = {
    {"actors.boss.loop=[[{fire: pellet, count: 10..90}, {wait: 9}]]", NULL, 0, 0},
    {"actors.boss.loop=[[{fire: pellet, count: time}, {wait: 9}]]", NULL, 1, 0},
    {"actors.boss.loop=[[{fire: pellet, count: time}, {wait: 9}]]", "limits.projectiles=900", 0, 0},
    {BOSS_DOES("{repeat: 40, do: [{spawn: imp, count: 3}, {wait: 9}]}"), NULL, 0, 0},
    {"actors.boss.loop=[[{spawn: imp}, {wait: 9}]]", NULL, 0, 1},
    {"actors.boss.loop=[[{spawn: imp}, {wait: 9}]]", "actors.imp.lifetime=20s", 0, 0},
    {"actors.boss.loop=[[{spawn: imp}, {wait: 9}]]", "limits.spawned=50", 0, 0},
    {"actors.boss.loop=[[{spawn: imp, if: count(imp) < 4}, {wait: 9}]]", NULL, 0, 0},
    {BOSS_DOES("{let: {n: 60}}, {repeat: n, do: {spawn: imp}}"), NULL, 0, 0},
    {BOSS_DOES("{repeat: time, do: {spawn: imp}}"), NULL, 0, 1},
};

START_TEST(check_asks_for_a_limit_only_where_the_file_does_not_fix_the_count) {
    game *g = START(.yaml = stage, .set = {PELLET, IMP, counts[_i].loop, counts[_i].limit});
    ck_assert_int_eq(count_findings(g, "`limits.projectiles`"), counts[_i].asks_for_projectiles);
    ck_assert_int_eq(count_findings(g, "`limits.spawned`"), counts[_i].asks_for_spawned);
}
END_TEST

// Files that check has no question about, and whose pools the compiler must therefore size.
static const struct {
    const char *set[3];
    int32_t spawns;
} waves[] = {
    {{"actors.boss.loop=[[{spawn: imp, if: count(imp) < 60}, {wait: 2}]]"}, 60},
    {{BOSS_DOES("{repeat: forever, while: count(imp) < 70, do: [{spawn: imp}, {wait: 2}]}")}, 70},
    {{"actors.boss.loop=[[{spawn: imp}, {wait: 4}]]", "actors.imp.intro=[{wait: 5s}, {remove: self}]"}, 100},
    {{"actors.boss.loop=[[{repeat: 50, do: [{spawn: imp}, {wait: 4}]}, {remove: imp}]]"}, 100},
    {{"actors.boss.loop=[[{spawn: imp}, {wait: 4}]]", "actors.imp.lifetime=5s"}, 100},
    {{"actors.boss.loop=[[{spawn: imp}, {wait: 4}]]", "actors.imp={lifetime: 5s, intro: {remove: self, if: time < 0}}"},
     100},
    {{"actors.boss.loop=[[{spawn: imp}, {wait: 16}]]", "actors.imp.lifetime=5s", "statuses.quick={haste: 4}"}, 100},
};

START_TEST(waves_with_constant_counts_need_no_limit) {
    game *g = PLAY(399, "", IMP, waves[_i].set[0], waves[_i].set[1], waves[_i].set[2],
                   waves[_i].set[2] ? "actors.boss.statuses=[quick]" : NULL);
    ck_assert_int_eq(count_findings(g, "`limits."), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .name = "imp"), waves[_i].spawns);
}
END_TEST

START_TEST(a_message_is_passed_through_a_whole_crowd) {
    game *g = PLAY(5, "",
                   "actors.imp={hp: 1, vars: {lit: false}, reactions: {when: message, steps: [{set: {lit: true}}, " PING
                   ", {send: spark, to: {from: imp, where: not it.lit, take: 1}}]}}",
                   BOSS_DOES("{spawn: imp, count: 90}, {wait: 2}, {send: spark, to: nearest(imp)}"));
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .from = 2, .to = 2), 90);
}
END_TEST

START_TEST(an_attack_that_starts_itself_is_found_and_its_work_is_bounded) {
    game *g = START(.yaml = stage, .expects_faults = true,
                    .set = {"actors.player.hp=1e9", BOSS_DOES("swarm"),
                            "attacks.swarm={startup: 2, active: forever, damage: 1, hitbox: {radius: 9, every: 1}, "
                            "reactions: {when: hit, steps: swarm}}"});
    ck_assert_int_gt(count_findings(g, "'swarm'"), 0);
    run_to(g, 200);
    ck_assert_int_le(COUNT(g, BF_EVENT_HIT, .from = 200), 64);
    ck_assert_int_gt(COUNT(g, BF_EVENT_FAULT, .reason = BF_REASON_RUNAWAY_LOOP), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FAULT, .reason = BF_REASON_POOL_FULL), 0);
}
END_TEST

START_TEST(the_steps_of_one_tick_are_bounded_however_many_actors_take_them) {
    // Each imp alone stays within the allowance of a timeline. Together they ask for 40 million additions.
    game *g =
        run_to(START(.yaml = stage, .expects_faults = true,
                     .set = {"vars={sum: 0}",
                             "actors.imp={intro: [{wait: 1}, {repeat: 50000, do: {add: {sum: 1}}}, {wait: forever}]}",
                             BOSS_DOES("{spawn: imp, count: 800}")}),
               3);
    ck_assert_double_gt(value_of(g, "boss", "sum"), 50000);
    ck_assert_double_lt(value_of(g, "boss", "sum"), 8000000);
    ck_assert_int_gt(COUNT(g, BF_EVENT_FAULT, .reason = BF_REASON_RUNAWAY_LOOP), 0);
}
END_TEST

#define MINE "projectiles.mine={radius: 0.1, speed: 0, lifetime: 5s}"
#define MINES_FOR(items) "actors.boss.loop=[[{for_each: " items ", do: {fire: mine}}, {wait: 30}]]"

static const char *const crowds[][4] = {
    {MINE, MINES_FOR("{headings: 90}")},
    {MINE, MINES_FOR("{from: {headings: 90}, take: 60}")},
    {MINE, "moves.sow={args: {n: 1}, steps: {for_each: {headings: 90, take: n}, do: {fire: mine}}}",
     "actors.boss.loop=[[{do: sow, with: {n: 60}}, {wait: 30}]]"},
    {MINE, MINES_FOR("[imp, boss]"), IMP, "actors.boss.intro={spawn: imp, count: 30}"},
    {MINE, MINES_FOR("{around: imp, radius: 2}"), IMP, "actors.boss.intro={spawn: imp, count: 8}"},
    {MINE, MINES_FOR("imp"), "actors.imp={}", "actors.boss.intro={spawn: imp, count: 120}"},
    {"projectiles.tar={radius: 0.1, gravity: 9, reactions: {when: land, steps: {hitbox: {at: here, radius: 1, for: "
     "10s, damage: 1}}}}",
     "actors.boss.loop=[[{fire: tar, count: 8, land_at: [9, 9], land_after: 20}, {wait: 30}]]"},
    {PELLET,
     "actors.boss.loop=[[{fire: pellet, count: 40, speed: 40}, {wait: 2}, {redirect: pellet, speed: 1}, {wait: 8}]]"},
    {"projectiles={seed: {radius: 0.1, speed: 2, lifetime: 20}, thorn: {radius: 0.1, lifetime: 20s}}",
     "actors.boss.loop=[[{fire: seed, count: 20}, {wait: 10}, {redirect: seed, become: thorn, speed: 0}]]"},
    {MINE, "actors.boss.loop=[[{fire: mine, count: 20}, {wait: 16}]]", "statuses.quick={haste: 4}",
     "actors.boss.statuses=[quick]"},
    {PELLET, "actors.boss.loop=[[{send: now}, {wait: 3}]]",
     "actors.boss.reactions={when: message, steps: {fire: pellet, count: 12}}"},
    {"actors.boss.reactions={when: timer, every: 2, steps: {cue: glow, for: 5s}}"},
};

START_TEST(what_a_file_fixes_has_room) {
    game *g = PLAY(700, "0 player leave", crowds[_i][0], crowds[_i][1], crowds[_i][2], crowds[_i][3]);
    ck_assert_int_eq(count_findings(g, "`limits."), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FAULT), 0);
}
END_TEST

START_TEST(a_party_needs_no_limit) {
    game *g = PLAY(0, "", "party=6");
    bf_actor joined = 0;
    for (int i = 1; i < 6; i++)
        ck_assert_int_eq(bf_fight_join(g->fight, &joined), BF_OK);
}
END_TEST

START_TEST(a_large_party_and_its_boss_all_hit_at_once) {
    game *g = PLAY(0, "", "party=200", "actors.player.intro=[{wait: 3}, {hitbox: {radius: 50, damage: 0.01, for: 5}}]",
                   BOSS_DOES("{wait: 4}, {repeat: 6, do: {hitbox: {radius: 50, damage: 0.01, for: 1}}}"));
    bf_actor joined = 0;
    for (int i = 1; i < 200; i++)
        ck_assert_int_eq(bf_fight_join(g->fight, &joined), BF_OK);
    run_to(g, 12);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "boss"), 200);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .actor = "boss"), 1200);
}
END_TEST

static size_t memory_of(const bf_encounter *encounter, int32_t players, const bf_fight *shares) {
    memory_count memory = {0};
    bf_fight_options options = bf_fight_defaults();
    options.allocator = counting_allocator(&memory);
    options.players = players;
    options.shares = shares;
    bf_fight *fight = bf_fight_create(encounter, &options);
    ck_assert_ptr_nonnull(fight);
    bf_fight_free(fight);
    return memory.peak;
}

START_TEST(room_for_the_worst_case_stays_small) {
    game *g = START(.arena = "oni");
    ck_assert_uint_lt(memory_of(g->encounter, 0, g->fight), 8000);
    ck_assert_uint_lt(memory_of(g->encounter, 400, NULL), 12000000);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_large_ring_is_whole);
    tcase_add_test(tests, a_spiral_fires_every_shot);
    tcase_add_test(tests, a_boss_that_fills_its_pool_does_not_starve_the_player);
    tcase_add_test(tests, no_hit_or_death_is_lost_when_two_crowds_meet);
    tcase_add_test(tests, a_piercing_shot_hits_each_of_a_crowd_once);
    tcase_add_test(tests, covered_sees_every_hitbox);
    tcase_add_loop_test(tests, a_stated_limit_that_a_constant_exceeds_is_refused, 0, 2);
    tcase_add_loop_test(tests, check_asks_for_a_limit_only_where_the_file_does_not_fix_the_count, 0, COUNT_OF(counts));
    tcase_add_loop_test(tests, waves_with_constant_counts_need_no_limit, 0, COUNT_OF(waves));
    tcase_add_test(tests, a_message_is_passed_through_a_whole_crowd);
    tcase_add_test(tests, an_attack_that_starts_itself_is_found_and_its_work_is_bounded);
    tcase_add_test(tests, the_steps_of_one_tick_are_bounded_however_many_actors_take_them);
    tcase_add_loop_test(tests, what_a_file_fixes_has_room, 0, COUNT_OF(crowds));
    tcase_add_test(tests, a_party_needs_no_limit);
    tcase_add_test(tests, a_large_party_and_its_boss_all_hit_at_once);
    tcase_add_test(tests, room_for_the_worst_case_stays_small);
}
