// An effect keeps the figures of whoever set it going, and the direction that it came from.
#include "stage.h"

#define SLAM "attacks.slam={startup: 10, recovery: 9, damage: 1, hitbox: {radius: 9}}"
#define PARRY "defences.parry={windows: [{outcome: perfect, for: 90}]}", "actors.player.actions={parry: parry}"

START_TEST(a_reflected_shot_keeps_its_casters_figures) {
    game *g =
        PLAY(90, "0 player press parry", PARRY, "actors.boss.params={might: 8}", "actors.player.params={might: 1}",
             "projectiles.bolt={radius: 0.2, speed: 12, reflectable: true, damage: might}",
             "projectiles.bolt.effects={damage: might / 2, to: other}", BOSS_DOES("{fire: bolt}"));
    ck_assert_double_eq(hp_of(g, "boss"), 88);
}
END_TEST

START_TEST(a_reflected_shot_flies_up_to_a_caster_who_hovers) {
    game *g = PLAY(120, "0 player press parry", PARRY, "actors.boss.at=[0, 9, 6]", "actors.boss.flies=true",
                   "projectiles.bolt={radius: 0.2, speed: 15, reflectable: true, damage: 3}",
                   BOSS_DOES("{fire: bolt, toward: nearest(players)}"));
    ck_assert_double_eq(hp_of(g, "boss"), 97);
}
END_TEST

START_TEST(a_status_reads_the_parameters_of_a_giver_who_is_gone) {
    game *g =
        PLAY(60, "", "statuses.venom={for: 35, during: {repeat: forever, do: [{wait: 10}, {damage: other.might}]}}",
             "actors.snake={params: {might: 1}, intro: [{apply: venom, to: players}, {remove: self}]}",
             BOSS_DOES("{spawn: snake, with: {might: 4}}, {wait: 5}, {spawn: bystander}"),
             "actors.bystander={params: {might: 30}}");
    ck_assert_double_eq(hp_of(g, "player"), 88);
}
END_TEST

START_TEST(a_child_reads_the_parameters_of_an_owner_who_is_gone) {
    game *g = PLAY(60, "", "actors.mine={intro: [{wait: 20}, {damage: owner.might, to: players}]}",
                   "actors.sapper={params: {might: 7}, intro: [{spawn: mine}, {remove: self}]}",
                   BOSS_DOES("{spawn: sapper}"));
    ck_assert_double_eq(hp_of(g, "player"), 93);
}
END_TEST

START_TEST(a_shot_reads_the_parameters_of_an_owner_who_is_gone) {
    game *g =
        PLAY(90, "", "projectiles.bolt={radius: 0.2, speed: 9, outlives_owner: true, damage: might}",
             "actors.archer={params: {might: 7}, intro: [{fire: bolt}, {remove: self}]}", BOSS_DOES("{spawn: archer}"));
    ck_assert_double_eq(hp_of(g, "player"), 93);
}
END_TEST

#define BLOW "damage: 1, effects: {knockback: 3}"

// Each hit comes from +Z, where the player looks, though the boss is behind the player when it lands.
static const char *const from_the_front[][2] = {
    {"projectiles.bolt={radius: 0.2, speed: 9, " BLOW "}", BOSS_DOES("{fire: bolt}, {wait: 2}, {go: [0, -9]}")},
    {"attacks.blast={" BLOW ", hitbox: {at: [0, 2], radius: 3}}", BOSS_DOES("{go: [0, -9]}, {wait: 2}, blast")},
    {"attacks.wave={active: 20, " BLOW ", hitbox: {offset: [0, 1, 15], radius: 1, travel: [0, 0, -9]}}",
     BOSS_DOES("{go: [0, -9]}, {face: 0}, {wait: 2}, wave")},
    {"projectiles.bomb={radius: 0.2, gravity: 60, reactions: {when: land, steps: {hitbox: {at: here, radius: 3, for: "
     "2, " BLOW "}}}}",
     BOSS_DOES("{go: [0, -9]}, {wait: 2}, {fire: bomb, land_at: [0, 2], land_after: 70}")},
    {"attacks.rush={dash: {distance: 14, speed: 840}, " BLOW ", hitbox: {}}", BOSS_DOES("{wait: 2}, rush")},
};

START_TEST(knockback_goes_the_way_of_the_hit) {
    game *g = PLAY(100, "", from_the_front[_i][0], from_the_front[_i][1]);
    assert_at(g, "player", 0, 0, -3);
}
END_TEST

START_TEST(a_block_covers_the_side_that_the_hit_comes_from) {
    bool looks_away = _i % 2;
    game *g = PLAY(100, "0 player press block", from_the_front[_i / 2][0], from_the_front[_i / 2][1],
                   "defences.block={windows: [{outcome: blocked, for: 200, arc: 90}]}",
                   "actors.player.actions={block: block}", looks_away ? "actors.player.facing=180" : NULL);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_HIT)->outcome, looks_away ? BF_OUTCOME_HIT : BF_OUTCOME_BLOCKED);
}
END_TEST

START_TEST(a_landing_shot_throws_outward_from_where_it_lands) {
    game *g =
        PLAY(100, "",
             "projectiles.bomb={radius: 0.2, gravity: 20, reactions: {when: land, steps: {knockback: 3, to: players}}}",
             BOSS_DOES("{fire: bomb, land_at: [2, 0], land_after: 40}"));
    assert_at(g, "player", -3, 0, 0);
}
END_TEST

START_TEST(a_stun_stops_a_boss_until_it_ends) {
    game *g = PLAY(80, "", SLAM, "statuses.stun={forbids: all}", "actors.boss.loop=[slam]",
                   "actors.player.intro=[{wait: 5}, {apply: stun, to: bosses, for: 55}]");
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_START, .to = 70), "0 60");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT), "70");
}
END_TEST

START_TEST(a_stun_stops_the_attacks_of_timers_but_not_their_other_steps) {
    game *g =
        PLAY(75, "", SLAM, "statuses.stun={forbids: all}",
             "actors.boss.reactions=[{when: timer, every: 20, steps: slam}, {when: timer, every: 20, steps: " PING "}]",
             "actors.player.intro=[{wait: 25}, {apply: stun, to: bosses, for: 25}]");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT), "70");
    ck_assert_str_eq(PINGS(g), "20 40 60");
}
END_TEST

START_TEST(a_boss_goes_on_without_an_attack_that_is_forbidden) {
    game *g = PLAY(99, "", SLAM, "attacks.kick={extends: slam}", "statuses.disarmed={forbids: [slam]}",
                   "actors.boss.statuses=[disarmed]", "actors.boss.loop=[slam, kick]");
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START, .attack = "slam"), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .attack = "kick"), 5);
}
END_TEST

START_TEST(an_incoming_hit_has_the_attackers_position) {
    game *g = PLAY(20, "", SLAM, "actors.player.host=[health]", BOSS_DOES("slam"));
    ck_assert_float_eq(EVENT(g, 0, BF_EVENT_INCOMING)->position.z, 6);
}
END_TEST

START_TEST(an_incoming_hit_has_met_the_victims_resistance) {
    game *g = PLAY(20, "", "actors.player.host=[health]", "actors.player.resist={fire: 25%}",
                   BOSS_DOES("{hitbox: {radius: 9, damage: 8, damage_type: fire}}"));
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_INCOMING)->amount, 6);
}
END_TEST

START_TEST(direct_damage_to_a_part_hurts_its_owner_too) {
    game *g = PLAY(9, "", "actors.arm={shares_health: true, body: {radius: 1}}",
                   BOSS_DOES("{spawn: arm, offset: [3, 0]}, {wait: 2}, {damage: 5, to: arm}"),
                   "actors.boss.reactions={when: hurt, if: amount == 5, steps: " PING "}");
    ck_assert_str_eq(PINGS(g), "2");
}
END_TEST

START_TEST(the_dead_can_take_away_what_outlives_them) {
    game *g = PLAY(9, "", "projectiles.orb={radius: 0.1, speed: 1, outlives_owner: true}",
                   "actors.imp={hp: 1, at: [9, 9], intro: [{fire: orb}, {wait: 3}, {kill: self}], "
                   "reactions: {when: death, steps: [{wait: 2}, {vanish: all}]}}");
    ck_assert_str_eq(TICKS(g, BF_EVENT_VANISH), "6");
    ck_assert_int_eq(shots_in_flight(g), 0);
}
END_TEST

START_TEST(a_shot_goes_on_with_its_steps_when_there_is_nobody_to_return_to) {
    game *g = PLAY(40, "", "actors.imp={at: [9, 9], lifetime: 25, intro: {fire: axe}}",
                   "projectiles.axe={radius: 0.1, speed: 10, outlives_owner: true, "
                   "steps: [{wait: 20}, {return: 1}, {wait: 2}, " PING "]}");
    ck_assert_str_eq(PINGS(g), "27");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_reflected_shot_keeps_its_casters_figures);
    tcase_add_test(tests, a_reflected_shot_flies_up_to_a_caster_who_hovers);
    tcase_add_test(tests, a_status_reads_the_parameters_of_a_giver_who_is_gone);
    tcase_add_test(tests, a_child_reads_the_parameters_of_an_owner_who_is_gone);
    tcase_add_test(tests, a_shot_reads_the_parameters_of_an_owner_who_is_gone);
    tcase_add_loop_test(tests, knockback_goes_the_way_of_the_hit, 0, COUNT_OF(from_the_front));
    tcase_add_loop_test(tests, a_block_covers_the_side_that_the_hit_comes_from, 0, 2 * COUNT_OF(from_the_front));
    tcase_add_test(tests, a_landing_shot_throws_outward_from_where_it_lands);
    tcase_add_test(tests, a_stun_stops_a_boss_until_it_ends);
    tcase_add_test(tests, a_stun_stops_the_attacks_of_timers_but_not_their_other_steps);
    tcase_add_test(tests, a_boss_goes_on_without_an_attack_that_is_forbidden);
    tcase_add_test(tests, an_incoming_hit_has_the_attackers_position);
    tcase_add_test(tests, an_incoming_hit_has_met_the_victims_resistance);
    tcase_add_test(tests, direct_damage_to_a_part_hurts_its_owner_too);
    tcase_add_test(tests, the_dead_can_take_away_what_outlives_them);
    tcase_add_test(tests, a_shot_goes_on_with_its_steps_when_there_is_nobody_to_return_to);
}
