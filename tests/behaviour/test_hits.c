// Contacts and their outcomes: groups, priority, defences, shapes and damage.
#include "support.h"

// A boss at the origin that swings once, on tick 0, at a player two units ahead. Tests add to it through `set`.
static const char sparring[] =
    "bossfight: 1\n"
    "include: [std/signals]\n"
    "attacks:\n"
    "  swing: {startup: 10, active: 5, recovery: 5, damage: 20, hitbox: {offset: [0, 1, 2], size: [6, 2, 2]}}\n"
    "  jab: {startup: 10, damage: 5, hitbox: {offset: [0, 1, -2], size: [2, 2, 2]}}\n"
    "defences:\n"
    "  guard: {single: true, windows: [{outcome: perfect, for: 20, stagger: 30}]}\n"
    "actors:\n"
    "  player: {role: player, hp: 100, at: [0, 2], body: {radius: 0.5, height: 2}, actions: {jab: jab, guard: guard}}\n"
    "  boss: {role: boss, hp: 100, at: [0, 0], body: {radius: 0.5, height: 2}, loop: [[swing, {wait: forever}]]}\n";

#define SPAR(...) run_to(START(.yaml = sparring, __VA_ARGS__), 25)
#define GUARD "5 player press guard\n"

static double lost_by(const game *g, const char *label) {
    return 100 - info_of(g, label).hp;
}

START_TEST(a_blast_takes_its_damage_once_however_many_hurtboxes_it_covers) {
    game *g =
        SPAR(.set = {"actors.statue={team: players, hp: 100, at: [2, 2], hurtboxes: [{radius: 0.1}, {radius: 0.2},"
                     " {radius: 0.3}, {radius: 0.4}, {radius: 0.5}, {radius: 0.6}, {radius: 0.7}]}"});
    ck_assert_double_eq(lost_by(g, "statue"), 20);
    ck_assert_double_eq(lost_by(g, "player"), 20);
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT), "10 10");
}
END_TEST

START_TEST(a_swing_that_comes_back_hits_again_only_as_another_group) {
    game *g =
        SPAR(.script = "0 friend join\n0 friend place 5 0 2",
             .set = {"attacks.swing.hitbox=[{offset: [0, 1, 2], radius: 1, for: 1},"
                     " {offset: [5, 1, 2], radius: 1, delay: 1, for: 1}, {offset: [0, 1, 2], radius: 1, delay: 3}]",
                     _i ? "attacks.swing.hitbox.2.group=back" : NULL});
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .target = "player"), _i ? "10 13" : "10");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .target = "friend"), "11");
}
END_TEST

START_TEST(leaving_the_box_and_coming_back_is_still_one_hit) {
    ck_assert_str_eq(TICKS(SPAR(.script = "11 player place 0 0 9\n13 player place 0 0 2"), BF_EVENT_HIT), "10");
}
END_TEST

START_TEST(every_makes_a_box_hit_again) {
    ck_assert_str_eq(TICKS(SPAR(.set = {"attacks.swing.hitbox.every=2"}), BF_EVENT_HIT), "10 12 14");
}
END_TEST

START_TEST(a_newcomer_in_the_slot_of_one_who_was_hit_is_hit_too) {
    game *g = SPAR(.players = 2, .script = "0 first join\n11 first leave\n13 second join");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .target = "first"), "10");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .target = "second"), "13");
}
END_TEST

// The swing hits on every active tick, and a second boss keeps the fight going after the first one's death.
START_TEST(an_attack_cut_short_on_any_tick_closes_everything_and_never_hits_again) {
    static const char *const cuts[] = {
        "actors.boss.reactions=[{when: message, message: cut, interrupt: {wait: forever}}]",
        "actors.boss.reactions=[{when: message, message: cut, steps: {stagger: 99}}]",
        "actors.boss.reactions=[{when: message, message: cut, steps: {phase: Last}}]",
        "actors.boss.reactions=[{when: message, message: cut, steps: {kill: self}}]"};
    static const bf_reason reasons[] = {BF_REASON_INTERRUPTED, BF_REASON_STAGGERED, BF_REASON_PHASE_CHANGE,
                                        BF_REASON_DEATH};
    for (int32_t tick = 1; tick < 20; tick++) {
        game *g =
            START(.yaml = sparring,
                  .set = {cuts[_i], "attacks.swing.damage=1", "attacks.swing.hitbox.every=1",
                          "attacks.swing.telegraph={signal: marker, lead: 6}",
                          "attacks.swing.start={cue: trail, for: 15}", "actors.twin={role: boss, hp: 1, at: [9, 9]}",
                          "actors.boss.phases=[{name: First}, {name: Last, after: 1000, loop: [{wait: 99}]}]"});
        ck_assert_int_eq(bf_actor_send(g->fight, actor_named(run_to(g, tick - 1), "boss"), name_of(g, "cut"), 0),
                         BF_OK);
        ck_assert_int_eq(EVENT(run_to(g, 40), 0, BF_EVENT_ATTACK_END, .reason = reasons[_i])->tick, tick);
        ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .from = tick + 1), 0);
        ck_assert_int_eq(COUNT(g, BF_EVENT_HITBOX_START), COUNT(g, BF_EVENT_HITBOX_END, .to = tick));
        ck_assert_int_eq(COUNT(g, BF_EVENT_TELEGRAPH_START), COUNT(g, BF_EVENT_TELEGRAPH_END, .to = tick));
        ck_assert_int_eq(COUNT(g, BF_EVENT_CUE_END, .to = tick), 1);
        assert_starts_have_ends(g);
    }
}
END_TEST

// Two rivals back to back, in both orders of ids and of commands.
START_TEST(the_higher_priority_wins_and_equals_trade) {
    bool outranks = _i & 1, swap_ids = _i & 2, swap_commands = _i & 4;
    game *g = START(.yaml = "bossfight: 1\n"
                            "attacks:\n"
                            "  spin: {startup: 3, active: 3, damage: 10, priority: rank, hitbox: {radius: 3}}\n"
                            "actors:\n"
                            "  a: {team: red, hp: 100, at: [0, 0], actions: {spin: spin}, params: {rank: 0}}\n"
                            "  b: {team: blue, hp: 100, at: [0, 2], actions: {spin: spin}, params: {rank: 0}}\n",
                    .set = {!outranks  ? NULL
                            : swap_ids ? "actors.b.params.rank=1"
                                       : "actors.a.params.rank=1"},
                    .script = swap_commands ? "0 b press spin\n0 a press spin" : "0 a press spin\n0 b press spin");
    run_to(g, 10);
    ck_assert_double_eq(lost_by(g, swap_ids ? "b" : "a"), outranks ? 0 : 10);
    ck_assert_double_eq(lost_by(g, swap_ids ? "a" : "b"), 10);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .reason = BF_REASON_OUTRANKED), outranks);
}
END_TEST

START_TEST(a_trade_lands_both_ways_though_each_hit_staggers) {
    game *g = SPAR(.script = "0 player press jab", .set = {"attacks.swing.effects={stagger: 30, to: other}",
                                                           "attacks.jab.effects={stagger: 30, to: other}"});
    ck_assert_double_eq(lost_by(g, "player"), 20);
    ck_assert_double_eq(lost_by(g, "boss"), 5);
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATE, .name = "staggered"), "11 11");
}
END_TEST

START_TEST(one_players_deflect_does_not_save_another_whatever_their_ids) {
    game *g = SPAR(.script = _i ? "0 friend join\n5 friend press guard" : "0 friend join\n" GUARD);
    ck_assert_double_eq(lost_by(g, _i ? "friend" : "player"), 0);
    ck_assert_double_eq(lost_by(g, _i ? "player" : "friend"), 20);
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATE, .name = "staggered"), "11");
}
END_TEST

START_TEST(two_deflects_of_one_swing_stagger_once) {
    game *g = SPAR(.script = "0 friend join\n5 friend press guard\n" GUARD);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .outcome = BF_OUTCOME_PERFECT), 2);
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATE, .name = "staggered"), "11");
}
END_TEST

START_TEST(a_single_deflect_stops_one_of_two_hits_on_a_tick) {
    game *g = SPAR(.script = GUARD, .set = {"actors.boss.at=[[0, 0], [1, 0]]"});
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .outcome = BF_OUTCOME_PERFECT), 1);
    ck_assert_double_eq(lost_by(g, "player"), 20);
}
END_TEST

// The player guards from tick 5, with its back to the boss unless a row turns it.
static const struct {
    const char *set[3];
    bf_outcome outcome;
    double lost;
} verdicts[] = {
    {{"defences.guard.windows=[{outcome: blocked, for: 20, damage_taken: 25%}]"}, BF_OUTCOME_BLOCKED, 5},
    {{"defences.guard.windows=[{outcome: blocked, while: held(guard)}]"}, BF_OUTCOME_BLOCKED, 0},
    {{"defences.guard.windows=[{outcome: blocked, while: time < 10}]"}, BF_OUTCOME_HIT, 20},
    {{"defences.guard.windows.0.arc=180"}, BF_OUTCOME_HIT, 20},
    {{"defences.guard.windows.0.arc=180", "actors.player.facing=180"}, BF_OUTCOME_PERFECT, 0},
    {{"defences.guard.windows.0.outcome=dodged", "attacks.swing.unblockable=true"}, BF_OUTCOME_DODGED, 0},
    {{"defences.guard.windows.0.outcome=dodged", "attacks.swing.undodgeable=true"}, BF_OUTCOME_HIT, 20},
    {{"attacks.swing.undodgeable=true"}, BF_OUTCOME_PERFECT, 0},
    {{"defences.guard.windows.0.except=[low]", "attacks.swing.tags=[low]"}, BF_OUTCOME_HIT, 20},
    {{"defences.guard.windows.0.only=[low]", "attacks.swing.tags=[low]"}, BF_OUTCOME_PERFECT, 0},
    {{"defences.guard.windows.0.only=[low]", "attacks.jab.tags=[low]"}, BF_OUTCOME_HIT, 20},
    {{"defences.guard.windows.0.for=hp / 20"}, BF_OUTCOME_HIT, 20},
    {{"defences.guard.windows.0.for=hp / 20 + 1"}, BF_OUTCOME_PERFECT, 0},
};

START_TEST(a_defence_window_decides_the_outcome) {
    game *g = SPAR(.script = GUARD, .set = {verdicts[_i].set[0], verdicts[_i].set[1]});
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_HIT)->outcome, verdicts[_i].outcome);
    ck_assert_double_eq(lost_by(g, "player"), verdicts[_i].lost);
}
END_TEST

static const struct {
    const char *set[3];
    bf_outcome outcome;
    double lost;
} tolls[] = {
    {{"attacks.swing.damage_type=fire", "actors.player.resist={fire: 25%, others: 100%}"}, BF_OUTCOME_HIT, 15},
    {{"attacks.swing.damage_type=fire", "actors.player.resist={fire: -50%}"}, BF_OUTCOME_HIT, 30},
    {{"actors.player.resist={others: 100%}"}, BF_OUTCOME_IGNORED, 0},
    {{"actors.player.vulnerable=other.hp < 50"}, BF_OUTCOME_IGNORED, 0},
    {{"attacks.swing.damage=other.hp / 4"}, BF_OUTCOME_HIT, 25},
    {{"attacks.swing.damage=[1, 2, 3]", "actors.boss.level=2"}, BF_OUTCOME_HIT, 2},
    {{"statuses={rage: {damage_dealt: 1.5}, frail: {damage_taken: 2}}", "actors.boss.statuses=[rage]",
      "actors.player.statuses=[frail]"},
     BF_OUTCOME_HIT,
     60},
    {{"statuses={ablaze: {damage_type: fire}}", "actors.boss.statuses=[ablaze]", "actors.player.resist={fire: 50%}"},
     BF_OUTCOME_HIT,
     10},
    {{"statuses={charm: {immortal: true}}", "actors.player.statuses=[charm]", "attacks.swing.damage=500"},
     BF_OUTCOME_HIT,
     99},
    {{"actors.player.hurtboxes=[{radius: 0.5}, {name: head, radius: 0.5, multiplier: 3}]"}, BF_OUTCOME_HIT, 60},
    {{"actors.player.hurtboxes=[{radius: 0.5}, {radius: 0.5, multiplier: 3, if: staggered}]"}, BF_OUTCOME_HIT, 20},
    {{"actors.player.hurtboxes=[{radius: 0.5}, {radius: 0.2, guard: true}]"}, BF_OUTCOME_BLOCKED, 0},
    {{"actors.player.hurtboxes=[{radius: 0.5}, {radius: 0.2, guard: true}]", "attacks.swing.unblockable=true"},
     BF_OUTCOME_HIT,
     20},
    {{"attacks.swing.hitbox.damage=7"}, BF_OUTCOME_HIT, 7},
    {{"attacks.swing.hitbox.every=1", "actors.player.mercy=3"}, BF_OUTCOME_HIT, 40},
    {{"attacks.swing.hitbox.every=2", "actors.player.mercy=30", "attacks.swing.ignores_mercy=true"},
     BF_OUTCOME_HIT,
     60},
};

START_TEST(armour_weak_points_and_statuses_set_the_toll) {
    game *g = SPAR(.set = {tolls[_i].set[0], tolls[_i].set[1], tolls[_i].set[2]});
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_HIT)->outcome, tolls[_i].outcome);
    ck_assert_double_eq(lost_by(g, "player"), tolls[_i].lost);
}
END_TEST

// Each shape is tried on a player that is a point, just inside and just outside.
static const struct {
    const char *shape;
    bf_vec3 inside, outside;
} shapes[] = {
    {"{radius: 2}", {1.4F, 0, 1.4F}, {1.45F, 0, 1.45F}},
    {"{radius: 2, height: 2}", {1.9F, 0.9F, 0}, {0, 1.1F, 0}},
    {"{radius: 1, length: 6}", {0.9F, 0, 2}, {0.9F, 0, 2.9F}},
    {"{radius: 4, arc: 90}", {1.9F, 0, 2}, {2.1F, 0, 2}},
    {"{radius: 4, arc: 270}", {2.1F, 0, -2}, {1.9F, 0, -2}},
    {"{radius: 4, inner_radius: 3}", {0, 0, -3.1F}, {0, 0, -2.9F}},
    {"{size: [1, 2, 8], angle: 45}", {2, 0, 2}, {-2, 0, 2}},
    {"{radius: 4, sweep: [-90, 45]}", {-3, 0, 0.1F}, {3, 0, 0.1F}},
    {"{radius: 0.1, travel: [0, 0, 10]}", {0, 0, 9.3F}, {0, 0, 10.2F}},
    {"{radius: 1, inner_radius: 0.9, grow: 10}", {0, 0, 6.5F}, {0, 0, 11.2F}},
    {"{radius: 1, at: [8, 8]}", {8, 0, 8.9F}, {0, 0, 0}},
    {"{radius: 4, if: other.x > 0}", {1, 0, 0}, {-1, 0, 0}},
};

START_TEST(a_shape_hits_what_is_inside_and_nothing_else) {
    char hitbox[128];
    (void)snprintf(hitbox, sizeof hitbox, "attacks.swing.hitbox=[%s]", shapes[_i].shape);
    for (int inside = 0; inside < 2; inside++) {
        game *g = START(.yaml = sparring, .set = {hitbox, "actors.player.body=null"});
        bf_vec3 at = inside ? shapes[_i].inside : shapes[_i].outside;
        place(g, "player", at.x, at.y, at.z);
        ck_assert_int_eq(COUNT(run_to(g, 20), BF_EVENT_HIT), inside);
    }
}
END_TEST

START_TEST(a_sweep_reaches_each_side_in_turn) {
    game *g = SPAR(.set = {"attacks.swing.hitbox=[{radius: 4, sweep: [-90, 90]}]"},
                   .script = "0 player place 3 0 0.5\n0 friend join\n0 friend place -3 0 0.5");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .target = "friend"), "10");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .target = "player"), "14");
}
END_TEST

START_TEST(a_fast_runner_cannot_tunnel_through_a_thin_box) {
    game *g = SPAR(.set = {"actors.player.speed=600", "attacks.swing.hitbox.size=[0.1, 2, 2]"},
                   .script = "0 player place -5 0 2\n12 player move 1 0");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT), "12");
}
END_TEST

START_TEST(placing_an_actor_touches_nothing_on_the_way) {
    ck_assert_int_eq(COUNT(SPAR(.script = "0 player place -9 0 2\n12 player place 9 0 2"), BF_EVENT_HIT), 0);
}
END_TEST

START_TEST(a_hit_touches_only_whom_it_says) {
    static const char *const whom[] = {"attacks.swing.hits=foes", "attacks.swing.hits=allies",
                                       "attacks.swing.hits=all"};
    game *g = SPAR(.set = {whom[_i], "actors.minion={hp: 100, at: [1, 2]}"});
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "player"), _i != 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "minion"), _i != 0);
}
END_TEST

START_TEST(a_sensor_reacts_without_hitting) {
    game *g = SPAR(.set = {"attacks.swing.hitbox.sensor=true",
                           "attacks.swing.reactions=[{when: sensed, steps: {cue: seen}}]"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE), "10");
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 0);
}
END_TEST

START_TEST(reactions_read_the_amount_the_power_and_the_part) {
    game *g =
        SPAR(.set = {
                 "attacks.swing.power=7", "actors.player.hurtboxes=[{name: head, radius: 1, multiplier: 2}]",
                 "actors.player.reactions=[{when: hurt, part: head, steps: {cue: ow, with: {a: amount, b: power}}}]"});
    ck_assert_double_eq(RECORD(g, 0, BF_EVENT_CUE)->values[0].value, 40);
    ck_assert_double_eq(RECORD(g, 0, BF_EVENT_CUE)->values[1].value, 7);
    ck_assert_str_eq(text_of(g, EVENT(g, 0, BF_EVENT_HIT)->detail), "head");
}
END_TEST

START_TEST(an_unstaggerable_attacker_finishes_its_swing) {
    game *g = SPAR(.script = GUARD, .set = {"actors.boss.staggerable=not attacking"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_END, .reason = BF_REASON_FINISHED), "20");
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 1);
}
END_TEST

START_TEST(a_punishable_recovery_is_an_opening) {
    static const char *const jabs[] = {"4 player press jab", "5 player press jab", "9 player press jab",
                                       "10 player press jab"};
    game *g = SPAR(.script = jabs[_i], .set = {"attacks.swing.punishable=true", "actors.boss.vulnerable=punishable"});
    ck_assert_double_eq(lost_by(g, "boss"), _i == 1 || _i == 2 ? 5 : 0);
}
END_TEST

START_TEST(billions_of_health_lose_single_points) {
    game *g = SPAR(.script = "0 player press jab", .set = {"actors.boss.hp=50000000000"});
    ck_assert_double_eq(info_of(g, "boss").hp, 49999999995.0);
}
END_TEST

START_TEST(a_box_delayed_past_the_active_ticks_never_opens) {
    game *g = SPAR(.set = {"attacks.swing.hitbox.delay=hp / 15"});
    ck_assert_int_eq(COUNT(g, BF_EVENT_HITBOX_START), 0);
}
END_TEST

START_TEST(a_status_scales_the_reach_of_a_swing) {
    game *g =
        SPAR(.script = "0 player place 0 0 6", .set = {"statuses={giant: {scale: 2}}", "actors.boss.statuses=[giant]"});
    ck_assert_float_eq(RECORD(g, 0, BF_EVENT_HITBOX_START)->shapes[0].size.x, 12);
    ck_assert_double_eq(lost_by(g, "player"), 20);
}
END_TEST

START_TEST(a_body_that_hurts_on_touch_hits_again_when_mercy_ends) {
    game *g = SPAR(.script = "0 player place 0 0 0.5",
                   .set = {"actors.boss.loop=null", "actors.boss.hitboxes=[{damage: 1}]", "actors.player.mercy=10"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT), "0 10 20");
}
END_TEST

START_TEST(hitstop_holds_a_box_open_without_hitting_again) {
    game *g = run_to(SPAR(.set = {"attacks.swing.hitstop=6"}), 40);
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT), "10");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HITBOX_END), "21");
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_END), "26");
}
END_TEST

START_TEST(a_full_posture_meter_breaks_the_attacker) {
    game *g =
        SPAR(.script = GUARD,
             .set = {
                 "defences.guard.windows.0.stagger=null", "actors.boss.meters={posture: {max: 20}}",
                 "actors.player.reactions=[{when: struck, outcome: deflected, steps: {add: {other.posture: power}}}]",
                 "actors.boss.reactions=[{when: meter_full, meter: posture, steps: {stagger: 30}}]"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATE, .actor = "boss", .name = "staggered"), "11");
}
END_TEST

START_TEST(a_reaction_can_ask_for_an_attack_or_a_tag) {
    game *g =
        SPAR(.script = "0 player press jab",
             .set = {
                 "attacks.jab.tags=[light]", "attacks.swing.tags=[heavy]",
                 "actors.boss.reactions=[{when: hurt, tags: light, steps: {cue: right}}, {when: hurt, tags: heavy, "
                 "steps: {cue: wrong}},"
                 " {when: hit, attack: swing, steps: {cue: right}}, {when: hit, attack: jab, steps: {cue: wrong}}]"});
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "right"), 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "wrong"), 0);
}
END_TEST

START_TEST(a_killing_blow_is_heard_by_the_victims_foes) {
    game *g = SPAR(.script = "0 friend join\n0 friend place 9 0 9",
                   .set = {"attacks.swing.damage=100",
                           "actors.boss.reactions=[{when: foe_death, steps: {cue: gloat, with: {z: other.z}}}]"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE), "10");
    ck_assert_double_eq(RECORD(g, 0, BF_EVENT_CUE)->values[0].value, 2);
}
END_TEST

START_TEST(split_damage_is_shared_among_all_that_it_touches) {
    game *g = SPAR(.script = "0 friend join", .set = {"attacks.swing.split=true"});
    ck_assert_double_eq(lost_by(g, "player"), 10);
    ck_assert_double_eq(lost_by(g, "friend"), 10);
}
END_TEST

START_TEST(a_hit_on_the_target_with_no_hitbox_cannot_be_outrun) {
    game *g = SPAR(.script = "5 player place 14 0 14\n5 friend join",
                   .set = {"attacks.swing.hitbox=null", "attacks.swing.hits=target",
                           "attacks.swing.target=nearest(players)"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .target = "player"), "10");
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 1);
}
END_TEST

START_TEST(a_charmed_player_is_no_foe_until_the_charm_ends) {
    game *g = SPAR(.set = {"statuses={charmed: {team: bosses, for: 12}}", "actors.player.statuses=[charmed]"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT), "12");
}
END_TEST

START_TEST(from_the_side_a_sweep_goes_from_overhead_to_the_floor) {
    game *g =
        SPAR(.script =
                 "0 player place 0.5 3 0\n0 friend join\n0 friend place 3 0.5 0\n0 behind join\n0 behind place -3 1 0",
             .set = {"arena={view: side}", "actors.player.body=null",
                     "attacks.swing.hitbox=[{radius: 4, sweep: [-90, 0]}]"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .target = "player"), "10");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .target = "friend"), "14");
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 2);
}
END_TEST

// The player stands 2 ahead of the boss, and both face +Z unless the player is turned round.
START_TEST(a_shield_that_is_a_sector_guards_only_its_own_side) {
    game *g = SPAR(.set = {"attacks.swing.hitbox={radius: 1.8, arc: 60}",
                           _i ? "actors.player.facing=180" : "actors.player.facing=0", "actors.boss.facing=0",
                           "actors.player.hurtboxes=[{name: body}, {guard: true, radius: 1, arc: 100}]"});
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_HIT)->outcome, _i ? BF_OUTCOME_BLOCKED : BF_OUTCOME_HIT);
}
END_TEST

// Its middle rises from 4 to 6 and it is 6 long, so it reaches a height of 9, and only its radius to the side.
START_TEST(from_the_side_a_long_projectile_points_where_it_flies) {
    static const char yaml[] = "bossfight: 1\n"
                               "arena: {view: side}\n"
                               "projectiles: {spear: {radius: 0.2, length: 6, speed: 12, lifetime: 10, damage: 1}}\n"
                               "actors:\n"
                               "  player: {role: player, hp: 5, at: [0, 8], body: {size: [1, 1]}}\n"
                               "  boss: {role: boss, hp: 5, at: [0, 0], intro: [{fire: spear, at: [0, 4], toward: [0, "
                               "9]}, {wait: forever}]}\n";
    game *g = run_to(START(.yaml = yaml, .set = {_i ? "actors.player.at=[2, 5]" : NULL}), 20);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), !_i);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_blast_takes_its_damage_once_however_many_hurtboxes_it_covers);
    tcase_add_loop_test(tests, a_swing_that_comes_back_hits_again_only_as_another_group, 0, 2);
    tcase_add_test(tests, leaving_the_box_and_coming_back_is_still_one_hit);
    tcase_add_test(tests, every_makes_a_box_hit_again);
    tcase_add_test(tests, a_newcomer_in_the_slot_of_one_who_was_hit_is_hit_too);
    tcase_add_loop_test(tests, an_attack_cut_short_on_any_tick_closes_everything_and_never_hits_again, 0, 4);
    tcase_add_loop_test(tests, the_higher_priority_wins_and_equals_trade, 0, 8);
    tcase_add_test(tests, a_trade_lands_both_ways_though_each_hit_staggers);
    tcase_add_loop_test(tests, one_players_deflect_does_not_save_another_whatever_their_ids, 0, 2);
    tcase_add_test(tests, two_deflects_of_one_swing_stagger_once);
    tcase_add_test(tests, a_single_deflect_stops_one_of_two_hits_on_a_tick);
    tcase_add_loop_test(tests, a_defence_window_decides_the_outcome, 0, (int)(sizeof verdicts / sizeof *verdicts));
    tcase_add_loop_test(tests, armour_weak_points_and_statuses_set_the_toll, 0, (int)(sizeof tolls / sizeof *tolls));
    tcase_add_loop_test(tests, a_shape_hits_what_is_inside_and_nothing_else, 0, (int)(sizeof shapes / sizeof *shapes));
    tcase_add_loop_test(tests, a_shield_that_is_a_sector_guards_only_its_own_side, 0, 2);
    tcase_add_loop_test(tests, from_the_side_a_long_projectile_points_where_it_flies, 0, 2);
    tcase_add_test(tests, a_sweep_reaches_each_side_in_turn);
    tcase_add_test(tests, a_fast_runner_cannot_tunnel_through_a_thin_box);
    tcase_add_test(tests, placing_an_actor_touches_nothing_on_the_way);
    tcase_add_loop_test(tests, a_hit_touches_only_whom_it_says, 0, 3);
    tcase_add_test(tests, a_sensor_reacts_without_hitting);
    tcase_add_test(tests, reactions_read_the_amount_the_power_and_the_part);
    tcase_add_test(tests, an_unstaggerable_attacker_finishes_its_swing);
    tcase_add_loop_test(tests, a_punishable_recovery_is_an_opening, 0, 4);
    tcase_add_test(tests, billions_of_health_lose_single_points);
    tcase_add_test(tests, a_box_delayed_past_the_active_ticks_never_opens);
    tcase_add_test(tests, a_status_scales_the_reach_of_a_swing);
    tcase_add_test(tests, a_body_that_hurts_on_touch_hits_again_when_mercy_ends);
    tcase_add_test(tests, hitstop_holds_a_box_open_without_hitting_again);
    tcase_add_test(tests, a_full_posture_meter_breaks_the_attacker);
    tcase_add_test(tests, a_reaction_can_ask_for_an_attack_or_a_tag);
    tcase_add_test(tests, a_killing_blow_is_heard_by_the_victims_foes);
    tcase_add_test(tests, split_damage_is_shared_among_all_that_it_touches);
    tcase_add_test(tests, a_hit_on_the_target_with_no_hitbox_cannot_be_outrun);
    tcase_add_test(tests, a_charmed_player_is_no_foe_until_the_charm_ends);
    tcase_add_test(tests, from_the_side_a_sweep_goes_from_overhead_to_the_floor);
}
