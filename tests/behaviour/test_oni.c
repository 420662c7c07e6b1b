// The Oni arena: its frame data, its three phases, and the duelist's rules.
// What a scenario can say is in oni.test.yaml, beside the arena.
#include "support.h"

// Two units from Oni, the player is inside all five attacks and can strike back.
#define CLOSE "0 player place 0 0 8\n"
#define FLASH "perfect_deflect_window"

// `hit` is the first active tick when the fight starts in `phase`, and the counter is provoked at once.
static const struct {
    const char *id, *name;
    int32_t startup, active, recovery, lead;
    bf_vec3 center, size;
    int32_t phase, hit;
} attacks[] = {
    {"oni_heavy_strike", "Crushing Blow", 45, 12, 35, 8, {0, 0, 7}, {5, 4, 5}, 1, 195},
    {"oni_counter_strike", "Demon Counter", 10, 6, 20, 2, {0, 1, 8}, {4, 3, 4}, 2, 160},
    {"oni_combo_1", "Demon Fist I", 20, 5, 8, 4, {0, 1.5F, 8}, {3, 2, 3}, 3, 170},
    {"oni_combo_2", "Demon Fist II", 15, 5, 8, 3, {-1, 1.5F, 8}, {3, 2, 3}, 3, 198},
    {"oni_combo_3", "Demon Fist III", 30, 8, 25, 5, {0, 2, 7.5F}, {4, 3, 4}, 3, 241},
};

static void assert_near(bf_vec3 found, bf_vec3 wanted) {
    ck_assert_float_eq_tol(found.x, wanted.x, 0.01F);
    ck_assert_float_eq_tol(found.y, wanted.y, 0.01F);
    ck_assert_float_eq_tol(found.z, wanted.z, 0.01F);
}

// The second phase, with a seed that opens it with the stance, on tick 150.
static game *start_with_stance(const char *script) {
    uint64_t seed = 1;
    while (COUNT(run_to(START(.arena = "oni", .phase = 2, .seed = seed), 150), BF_EVENT_ATTACK_START) > 0)
        seed++;
    return START(.arena = "oni", .phase = 2, .seed = seed, .script = script);
}

// Stops just before the attack's first active tick, with the player still out of reach.
static game *start_before(int attack) {
    game *g = attacks[attack].phase == 2 ? start_with_stance("150 player press strike")
                                         : START(.arena = "oni", .phase = attacks[attack].phase);
    return run_to(g, attacks[attack].hit - 1);
}

static game *deflect_on(int32_t tick) {
    game *g = run_to(START(.arena = "oni", .script = CLOSE), tick - 1);
    press(g, "player", "deflect");
    return g;
}

START_TEST(the_fight_opens_in_the_first_phase_with_both_at_their_marks) {
    game *g = run_to(START(.arena = "oni"), 0);
    bf_encounter_info room;
    ck_assert_int_eq(bf_encounter_get(g->encounter, &room), BF_OK);
    assert_near(room.arena_size, (bf_vec3){30, 5, 30});
    bf_actor_info oni = info_of(g, "oni"), player = info_of(g, "player");
    assert_near(player.position, (bf_vec3){0, 0, -12});
    assert_near(oni.position, (bf_vec3){0, 0, 10});
    assert_near(player.body.size, (bf_vec3){1, 2, 1});
    assert_near(oni.body.size, (bf_vec3){2, 4, 2});
    ck_assert(player.facing == 0 && oni.facing == 180);
    ck_assert(player.hp == 1 && oni.hp == 2 && oni.max_hp == 2);
    ck_assert(oni.role == BF_ROLE_BOSS && oni.phase == 1 && oni.phase_count == 3 && !oni.vulnerable);
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_PHASE, .name = "Heavy")->hp, 2);
}
END_TEST

START_TEST(each_attack_keeps_to_its_frame_data) {
    const char *id = attacks[_i].id;
    int32_t hit = attacks[_i].hit, closes = hit + attacks[_i].active;
    game *g = start_before(_i);
    ck_assert_int_eq(info_of(g, "oni").stage, BF_STAGE_STARTUP);
    ck_assert_int_eq(info_of(run_to(g, hit), "oni").stage, BF_STAGE_ACTIVE);
    ck_assert_int_eq(info_of(run_to(g, closes - 1), "oni").stage, BF_STAGE_ACTIVE);
    ck_assert_int_eq(info_of(run_to(g, closes), "oni").stage, BF_STAGE_RECOVERY);
    ck_assert_uint_eq(info_of(g, "oni").attack, name_of(g, id));
    run_to(g, 300);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_ATTACK_START, .attack = id)->tick, hit - attacks[_i].startup);
    const bf_event *flash = EVENT(g, 0, BF_EVENT_TELEGRAPH_START, .attack = id, .name = FLASH);
    ck_assert_int_eq(flash->tick, hit - attacks[_i].lead);
    ck_assert_int_eq(flash->impact_tick, hit);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_TELEGRAPH_END, .attack = id)->tick, hit);
    const record *box = RECORD(g, 0, BF_EVENT_HITBOX_START, .attack = id);
    ck_assert_int_eq(box->event.tick, hit);
    assert_near(box->shapes[0].center, attacks[_i].center);
    assert_near(box->shapes[0].size, attacks[_i].size);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_HITBOX_END, .attack = id)->tick, closes);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_ATTACK_END, .attack = id, .reason = BF_REASON_FINISHED)->tick,
                     closes + attacks[_i].recovery);
}
END_TEST

START_TEST(each_attack_kills_and_the_death_names_it) {
    game *g = start_before(_i);
    place(g, "player", 0, 0, 8);
    const bf_event *death = EVENT(run_to(g, 300), 0, BF_EVENT_DEATH, .actor = "oni", .target = "player");
    ck_assert_int_eq(death->tick, attacks[_i].hit);
    ck_assert_str_eq(text_of(g, death->name), attacks[_i].name);
    ck_assert_str_eq(text_of(g, death->detail), "deflect");
    ck_assert_int_eq(death->timing, BF_NO_DEFENCE);
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_DAMAGE)->amount, 1);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_DEFEAT);
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(each_attack_can_be_deflected_and_that_ends_the_whole_move) {
    int32_t hit = attacks[_i].hit;
    game *g = start_before(_i);
    place(g, "player", 0, 0, 8);
    press(g, "player", "deflect");
    run_to(g, hit + 120);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_HIT, .attack = attacks[_i].id)->outcome, BF_OUTCOME_PERFECT);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_STATE, .name = "staggered")->tick, hit + 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_END, .actor = "oni", .reason = BF_REASON_STAGGERED), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START, .actor = "oni", .from = hit), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE), 0);
}
END_TEST

START_TEST(a_box_hurts_on_its_last_active_tick_and_not_after) {
    int attack = _i / 2, late = _i % 2;
    game *g = run_to(start_before(attack), attacks[attack].hit + attacks[attack].active - 2 + late);
    place(g, "player", 0, 0, 8);
    step(g);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DEATH), !late);
}
END_TEST

START_TEST(the_coming_box_and_the_open_one_can_be_drawn) {
    game *g = run_to(START(.arena = "oni"), _i ? 195 : 150);
    bf_area areas[8];
    int32_t count = bf_fight_areas(g->fight, areas, 8), found = 0;
    for (int32_t i = 0; i < count; i++) {
        if (areas[i].role != (_i ? BF_AREA_HIT : BF_AREA_COMING))
            continue;
        found++;
        assert_near(areas[i].shape.center, attacks[0].center);
    }
    ck_assert_int_eq(found, 1);
}
END_TEST

START_TEST(a_deflect_is_graded_by_its_age) {
    game *g = run_to(deflect_on(195 - _i), 340);
    const bf_event *hit = EVENT(g, 0, BF_EVENT_HIT);
    ck_assert_int_eq(hit->outcome, _i <= 3 ? BF_OUTCOME_PERFECT : _i <= 9 ? BF_OUTCOME_STANDARD : BF_OUTCOME_HIT);
    ck_assert_int_eq(hit->timing, _i);
    if (_i > 9) {
        ck_assert_int_eq(EVENT(g, 0, BF_EVENT_DEATH)->timing, _i);
        return;
    }
    int32_t recovers = 196 + (_i <= 3 ? 60 : 18);
    ck_assert_int_eq(EVENT(g, 1, BF_EVENT_STATE, .actor = "oni", .name = "idle")->tick, recovers);
    ck_assert_int_eq(EVENT(g, 1, BF_EVENT_ATTACK_START)->tick, recovers + 60);
}
END_TEST

START_TEST(a_press_after_the_hit_is_told_how_late_it_was) {
    game *g = START(.arena = "oni", .script = CLOSE "197 player press deflect\n199 player press deflect");
    while (bf_fight_tick(g->fight) < 220)
        step(g);
    ck_assert_int_eq(COUNT(g, BF_EVENT_LATE), 1);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_LATE, .attack = "oni_heavy_strike")->timing, 2);
}
END_TEST

START_TEST(a_strike_from_anywhere_provokes_the_counter_on_the_stances_ticks_alone) {
    static const int32_t ticks[] = {149, 150, 269, 270};
    static const char *const counters[] = {"", "150", "269", ""};
    game *g = run_to(start_with_stance(""), ticks[_i] - 1);
    press(g, "player", "strike");
    ck_assert_str_eq(TICKS(run_to(g, 320), BF_EVENT_ATTACK_START, .attack = "oni_counter_strike"), counters[_i]);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_TELEGRAPH_END, .name = "hazard")->tick, *counters[_i] ? ticks[_i] : 270);
}
END_TEST

// With the waits cut short, a pick takes two ticks.
START_TEST(the_second_phase_is_an_even_and_independent_roll) {
    game *g = START(.arena = "oni", .phase = 2,
                    .set = {"actors.oni.idle=1", "moves.counter_stance.steps=[{wait: 1}]",
                            "attacks.oni_heavy_strike.startup=0", "attacks.oni_heavy_strike.active=1",
                            "attacks.oni_heavy_strike.recovery=0", "attacks.oni_heavy_strike.telegraph=null"});
    bf_name stance = name_of(g, "counter_stance"), heavy = name_of(g, "oni_heavy_strike"), last = 0;
    int32_t stances = 0, heavies = 0, repeats = 0;
    run_to(g, 90);
    for (int32_t tick = 0; tick < 20000; tick++, g->count = 0) {
        step(g);
        bf_name state = info_of(g, "oni").state;
        stances += state == stance;
        heavies += state == heavy;
        repeats += state == last;
        last = state == stance || state == heavy ? state : last;
    }
    ck_assert_int_eq(stances + heavies, 10000);
    ck_assert_msg(stances >= 4800 && stances <= 5200, "%d stances", stances);
    ck_assert_msg(repeats >= 4800 && repeats <= 5200, "%d repeats", repeats);
}
END_TEST

START_TEST(he_turns_in_idle_and_stance_but_not_in_a_combo) {
    game *g = START(.arena = "oni", .phase = 3, .script = "100 player place 10 0 10\n151 player place -10 0 10");
    ck_assert_float_eq(info_of(run_to(g, 100), "oni").facing, 90);
    ck_assert_float_eq(info_of(run_to(g, 273), "oni").facing, 90);
    assert_near(RECORD(g, 0, BF_EVENT_HITBOX_START, .attack = "oni_combo_2")->shapes[0].center, (bf_vec3){2, 1.5F, 9});
    ck_assert_float_eq(info_of(run_to(g, 274), "oni").facing, 270);
    ck_assert_float_eq(info_of(run_to(start_with_stance("200 player place 10 0 10"), 200), "oni").facing, 90);
}
END_TEST

// Deflects on every flash and strikes on every stagger.
static game *clear_by_the_signals(uint64_t seed) {
    game *g = START(.arena = "oni", .seed = seed, .script = CLOSE);
    int32_t impact = -1, seen = 0;
    while (bf_fight_result(g->fight) == BF_RUNNING && bf_fight_tick(g->fight) < 10000) {
        if (bf_fight_tick(g->fight) == impact)
            press(g, "player", "deflect");
        for (step(g); seen < g->count; seen++) {
            const bf_event *e = &g->log[seen].event;
            if (e->type == BF_EVENT_TELEGRAPH_START && e->name == name_of(g, FLASH))
                impact = e->impact_tick;
            if (e->type == BF_EVENT_STATE && e->name == name_of(g, "staggered"))
                press(g, "player", "strike");
        }
    }
    return g;
}

START_TEST(trusting_the_signals_wins_in_seven_cycles) {
    game *g = clear_by_the_signals((uint64_t)_i + 1);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
    ck_assert_int_eq(COUNT(g, BF_EVENT_STATE, .name = "staggered"), 7);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE), 7);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START, .actor = "oni"), 7);
    ck_assert_int_eq(COUNT(g, BF_EVENT_TELEGRAPH_START, .name = FLASH), 7);
    char stances[256];
    (void)snprintf(stances, sizeof stances, "%s", TICKS(g, BF_EVENT_STATE, .name = "counter_stance"));
    ck_assert_str_eq(TICKS(g, BF_EVENT_TELEGRAPH_START, .name = "hazard"), stances);
    const bf_event *second = EVENT(g, 1, BF_EVENT_PHASE), *third = EVENT(g, 2, BF_EVENT_PHASE);
    ck_assert(second->name == name_of(g, "Counter") && second->hp == 2);
    ck_assert(third->name == name_of(g, "Barehand") && third->hp == 3);
    ck_assert_int_eq(second->tick, EVENT(g, 1, BF_EVENT_DAMAGE)->tick);
    ck_assert_int_eq(third->tick, EVENT(g, 3, BF_EVENT_DAMAGE)->tick);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_ATTACK_START, .attack = "oni_combo_1")->tick, third->tick + 61);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_FIGHT_END)->tick, EVENT(g, 6, BF_EVENT_DAMAGE)->tick);
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(defeat_is_final) {
    game *g = clear_by_the_signals(1);
    int32_t events = g->count;
    for (int i = 0; i < 400; i++)
        step(g);
    ck_assert_int_eq(g->count, events);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIGHT_END), 1);
    ck_assert_str_eq(text_of(g, info_of(g, "oni").state), "defeated");
}
END_TEST

START_TEST(the_cues_tell_the_story_in_order) {
    game *g = clear_by_the_signals(1);
    const bf_event *discard = EVENT(g, 0, BF_EVENT_CUE, .name = "discard_club");
    ck_assert_int_eq(discard->tick, EVENT(g, 2, BF_EVENT_PHASE)->tick);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "discard_club"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "tear_sleeves"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "pillars_break"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "roar"), 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "phase_flash"), 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "shake"), 4);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE_START, .name = "fist_trails"), 3);
    static const char *const ending[] = {"kneel", "energy_fades", "bow", "fade_out"};
    for (int i = 0; i < 4; i++)
        ck_assert_str_eq(text_of(g, EVENT(g, i, BF_EVENT_CUE, .from = bf_fight_tick(g->fight) - 1)->name), ending[i]);
    g = run_to(START(.arena = "oni", .phase = 3), 250);
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .name = "floor_crack"), "241");
}
END_TEST

START_TEST(the_file_gives_a_frontend_its_panels) {
    const bf_encounter *oni = START(.arena = "oni")->encounter;
    ck_assert_str_eq(bf_encounter_lookup(oni, "meta.victory.0"), "ONI DEFEATED");
    ck_assert_int_eq(bf_encounter_count(oni, "meta.victory"), 3);
    ck_assert_str_eq(bf_encounter_lookup(oni, "actors.oni.phases.1.meta.weapon"), "club");
    ck_assert_str_eq(bf_encounter_lookup(oni, "actors.oni.phases.2.meta.weapon"), "bare hands");
    ck_assert_ptr_nonnull(bf_encounter_lookup(oni, "actors.oni.phases.0.meta.icon"));
    ck_assert_ptr_nonnull(bf_encounter_lookup(oni, "actors.oni.phases.0.meta.color"));
}
END_TEST

START_TEST(the_state_stays_near_two_kilobytes) {
    ck_assert_uint_le(bf_fight_state_size(START(.arena = "oni")->fight), 2400);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_fight_opens_in_the_first_phase_with_both_at_their_marks);
    tcase_add_loop_test(tests, each_attack_keeps_to_its_frame_data, 0, 5);
    tcase_add_loop_test(tests, each_attack_kills_and_the_death_names_it, 0, 5);
    tcase_add_loop_test(tests, each_attack_can_be_deflected_and_that_ends_the_whole_move, 0, 5);
    tcase_add_loop_test(tests, a_box_hurts_on_its_last_active_tick_and_not_after, 0, 10);
    tcase_add_loop_test(tests, the_coming_box_and_the_open_one_can_be_drawn, 0, 2);
    tcase_add_loop_test(tests, a_deflect_is_graded_by_its_age, 0, 13);
    tcase_add_test(tests, a_press_after_the_hit_is_told_how_late_it_was);
    tcase_add_loop_test(tests, a_strike_from_anywhere_provokes_the_counter_on_the_stances_ticks_alone, 0, 4);
    tcase_add_test(tests, the_second_phase_is_an_even_and_independent_roll);
    tcase_add_test(tests, he_turns_in_idle_and_stance_but_not_in_a_combo);
    tcase_add_loop_test(tests, trusting_the_signals_wins_in_seven_cycles, 0, 5);
    tcase_add_test(tests, defeat_is_final);
    tcase_add_test(tests, the_cues_tell_the_story_in_order);
    tcase_add_test(tests, the_file_gives_a_frontend_its_panels);
    tcase_add_test(tests, the_state_stays_near_two_kilobytes);
}
