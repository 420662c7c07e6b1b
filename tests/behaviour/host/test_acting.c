// What the host can do to a fight, and what every such call does with bad arguments.
#include "yard.h"

START_TEST(a_status_lasts_as_the_host_says_or_for_its_own_time) {
    game *g = YARD(NULL);
    OK(bf_actor_apply_status(g->fight, PLAYER, WORD("burn"), BOSS, 0));
    OK(bf_actor_apply_status(g->fight, BOSS, WORD("burn"), 0, 7));
    GIVES(bf_actor_apply_status(g->fight, BOSS, WORD("swing"), 0, 7), BF_ERROR_NAME);
    GIVES(bf_actor_apply_status(g->fight, BOSS, WORD("burn"), 999, 7), BF_ERROR_ACTOR);
    GIVES(bf_actor_apply_status(g->fight, BOSS, WORD("burn"), 0, -1), BF_ERROR_VALUE);
    run_to(g, 40);
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATUS_START, .actor = "boss", .target = "player"), "0");
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATUS_END), "7 20");
}
END_TEST

START_TEST(a_misspelt_word_is_an_error_and_every_command_refuses_it) {
    game *g = YARD(NULL);
    bf_name swing = 0, slip = 0;
    OK(bf_encounter_find(g->encounter, "swing", &swing));
    ck_assert_str_eq(bf_encounter_text(g->encounter, swing), "swing");
    GIVES(bf_encounter_find(NULL, "swing", &slip), BF_ERROR_NULL);
    GIVES(bf_encounter_find(g->encounter, "swing", NULL), BF_ERROR_NULL);
    GIVES(bf_encounter_find(g->encounter, "swnig", &slip), BF_ERROR_NAME);
    ck_assert_str_eq(bf_encounter_text(g->encounter, slip), "");
    bf_actor spawned = 0;
    double value = 0;
    GIVES(bf_actor_hit(g->fight, BOSS, PLAYER, slip, 0, 1), BF_ERROR_NAME);
    GIVES(bf_actor_hit(g->fight, BOSS, PLAYER, swing, slip, 1), BF_ERROR_NAME);
    GIVES(bf_actor_pose_hurtbox(g->fight, PLAYER, slip, NULL), BF_ERROR_NAME);
    GIVES(bf_actor_press(g->fight, PLAYER, slip), BF_ERROR_NAME);
    GIVES(bf_actor_release(g->fight, PLAYER, slip), BF_ERROR_NAME);
    GIVES(bf_actor_send(g->fight, BOSS, slip, 0), BF_ERROR_NAME);
    GIVES(bf_actor_force(g->fight, BOSS, slip, 0), BF_ERROR_NAME);
    GIVES(bf_actor_set_fact(g->fight, BOSS, slip, 0), BF_ERROR_NAME);
    GIVES(bf_actor_set_pair_fact(g->fight, BOSS, PLAYER, slip, 0), BF_ERROR_NAME);
    GIVES(bf_actor_apply_status(g->fight, BOSS, slip, 0, 0), BF_ERROR_NAME);
    GIVES(bf_actor_clear_status(g->fight, BOSS, slip), BF_ERROR_NAME);
    GIVES(bf_fight_spawn(g->fight, slip, 0, (bf_vec3){0}, 0, &spawned), BF_ERROR_NAME);
    GIVES(bf_actor_value(g->fight, BOSS, slip, slip, &value), BF_ERROR_NAME);
    OK(bf_actor_hit(g->fight, BOSS, PLAYER, swing, 0, 1));
}
END_TEST

START_TEST(one_status_or_all_can_be_cleared) {
    game *g = YARD(NULL);
    OK(bf_actor_apply_status(g->fight, PLAYER, WORD("burn"), 0, 0));
    OK(bf_actor_apply_status(g->fight, PLAYER, WORD("chill"), 0, INT32_MAX));
    run_to(g, 4);
    GIVES(bf_actor_clear_status(g->fight, PLAYER, 0), BF_ERROR_NAME);
    OK(_i ? bf_actor_clear_status(g->fight, PLAYER, WORD("chill")) : bf_actor_clear_statuses(g->fight, PLAYER));
    GIVES(bf_actor_clear_status(g->fight, PLAYER, WORD("swing")), BF_ERROR_NAME);
    ck_assert_str_eq(TICKS(run_to(g, 60), BF_EVENT_STATUS_END), _i ? "5 20" : "5 5");
}
END_TEST

static game *with_spawns(int32_t room) {
    game *g = YARD("actors.imp.loop=[{wait: 3}, crush]", "actors.imp.dies_with_owner=true");
    bf_fight_options options = bf_fight_defaults();
    options.extra_spawned = room;
    bf_fight_free(g->fight);
    g->fight = script_create_fight(g->script, &options);
    return g;
}

START_TEST(a_spawned_actor_can_be_used_at_once_and_needs_room) {
    game *g = with_spawns(20);
    bf_actor imps[21] = {0};
    if (_i)
        advance(g);
    for (int32_t i = 0; i < 20; i++)
        OK(bf_fight_spawn(g->fight, WORD("imp"), i % 2 ? BOSS : 0, (bf_vec3){1, 0, -1}, 45, &imps[i]));
    GIVES(bf_fight_spawn(g->fight, WORD("imp"), 0, ORIGIN, 0, &imps[20]), BF_ERROR_FULL);
    OK(bf_actor_set_host_id(g->fight, imps[1], 77));
    bf_actor_info info;
    OK(bf_actor_get(g->fight, imps[1], &info));
    ck_assert(info.kind == WORD("imp") && info.owner == BOSS && info.facing == 45 && info.hp == 5);
    ASSERT_AT(info.position, 1, 0, -1);
    (_i ? resolve : step)(g);
    OK(bf_actor_set_immortal(g->fight, PLAYER, 1));
    run_to(g, 20);
    ck_assert_uint_eq(EVENT(g, 1, BF_EVENT_SPAWN, .name = "imp")->host_actor, 77);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "player"), 20);
    for (int32_t i = 0; i < 2; i++)
        OK(bf_actor_leave(g->fight, imps[i]));
    step(g);
    for (int32_t i = 0; i < 3; i++)
        GIVES(bf_fight_spawn(g->fight, WORD("imp"), 0, ORIGIN, 0, &imps[20]), i < 2 ? BF_OK : BF_ERROR_FULL);
    assert_starts_have_ends(run_to(g, 40));
}
END_TEST

START_TEST(a_spawn_needs_a_kind_an_owner_that_is_there_and_a_place) {
    game *g = with_spawns(1);
    bf_actor imp = 0;
    GIVES(bf_fight_spawn(g->fight, WORD("swing"), 0, ORIGIN, 0, &imp), BF_ERROR_NAME);
    GIVES(bf_fight_spawn(g->fight, WORD("imp"), 999, ORIGIN, 0, &imp), BF_ERROR_ACTOR);
    GIVES(bf_fight_spawn(g->fight, WORD("imp"), 0, (bf_vec3){0, 0, 1e9F}, 0, &imp), BF_ERROR_VALUE);
    GIVES(bf_fight_spawn(g->fight, WORD("imp"), 0, ORIGIN, 0, NULL), BF_ERROR_NULL);
    GIVES(bf_fight_spawn(YARD(NULL)->fight, WORD("imp"), 0, ORIGIN, 0, &imp), BF_ERROR_FULL);
    ck_assert_uint_eq(imp, 0);
}
END_TEST

START_TEST(a_forced_move_cuts_in_usable_or_not_and_the_loop_goes_on) {
    game *g = run_to(YARD("actors.boss.loop=[swing]"), 4);
    place(g, "player", 3, 0, -9);
    OK(bf_actor_force(g->fight, BOSS, WORD("rest"), PLAYER));
    GIVES(bf_actor_force(g->fight, BOSS, WORD("burn"), 0), BF_ERROR_NAME);
    GIVES(bf_actor_force(g->fight, BOSS, WORD("rest"), 999), BF_ERROR_ACTOR);
    run_to(force(g, "player", "roll"), 5);
    ck_assert_uint_eq(info_of(g, "player").defence, WORD("roll"));
    run_to(g, 30);
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_END, .reason = BF_REASON_INTERRUPTED), "5");
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATE, .name = "rest"), "5");
    ASSERT_AT(EVENT(g, 0, BF_EVENT_CUE)->position, 3, 0, -9);
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_START), "0 25");
}
END_TEST

static const char *const arenas[] = {"oni", "swiper", "yukiusagi", "namahage", "duel", "raid-golem", "posture-duel"};

START_TEST(any_actor_can_be_forced_to_any_move_without_a_fault) {
    game *g = START(.arena = arenas[_i]);
    const char *sections[] = {"attacks", "moves", "defences"};
    bf_actor_info actors[2];
    ck_assert_int_ge(bf_fight_actors(g->fight, actors, 2), 2);
    for (int32_t s = 0; s < 2 * COUNT_OF(sections); s++) {
        for (int32_t i = 0; i < bf_encounter_count(g->encounter, sections[s / 2]); i++) {
            const char *move = bf_encounter_key(g->encounter, sections[s / 2], i);
            OK(bf_fight_reset(g->fight, NULL));
            g->count = 0;
            OK(bf_actor_force(g->fight, actors[s % 2].id, WORD(move), 0));
            assert_starts_have_ends(run_to(g, 90));
        }
    }
}
END_TEST

START_TEST(a_phase_is_entered_with_the_health_that_a_start_there_has) {
    const char *arena = _i ? "swiper" : "oni";
    game *g = run_to(START(.arena = arena, .script = "0 player immortal"), 160);
    int32_t last = info_of(g, arena).phase_count;
    GIVES(bf_actor_set_phase(g->fight, actor_named(g, arena), 0), BF_ERROR_VALUE);
    GIVES(bf_actor_set_phase(g->fight, actor_named(g, arena), last + 1), BF_ERROR_VALUE);
    for (int32_t phase = last; phase >= 1; phase--) {
        OK(bf_actor_set_phase(g->fight, actor_named(g, arena), phase));
        int32_t tick = bf_fight_tick(g->fight);
        step(g);
        ck_assert_int_eq(COUNT(g, BF_EVENT_PHASE, .from = tick), 1);
        ck_assert_int_eq(info_of(g, arena).phase, phase);
        ASSERT_HP(arena, info_of(run_to(START(.arena = arena, .phase = phase), 0), arena).hp);
        run_to(g, tick + 20);
    }
    assert_starts_have_ends(g);
}
END_TEST

static const struct cue_from_host {
    int32_t sent;
    bool between_halves;
    const char *swings, *timeouts;
} animations[] = {{12, false, "12", ""},
                  {12, true, "13", ""},
                  {34, false, "34", ""},
                  {36, false, "35", "35"},
                  {2, false, "35", "35"}};

START_TEST(a_timeline_waits_for_the_hosts_animation_but_not_for_ever) {
    const struct cue_from_host *row = &animations[_i];
    game *g =
        YARD("actors.boss.loop=[{wait: 5}, {wait_for: landed, timeout: 30, else: {cue: gave_up}}, swing, {wait: 99}]");
    run_to(g, row->sent - 1);
    if (row->between_halves)
        advance(g);
    OK(bf_actor_send(g->fight, BOSS, WORD("landed"), 0));
    (row->between_halves ? resolve : step)(g);
    ck_assert_str_eq(TICKS(run_to(g, 60), BF_EVENT_ATTACK_START), row->swings);
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE), row->timeouts);
}
END_TEST

START_TEST(waiting_commands_share_a_limit_that_the_file_can_raise) {
    int32_t taken[2] = {0};
    for (int32_t i = 0; i < 2; i++) {
        game *g = YARD("actors.boss.hp=9999", i ? "limits.commands=300" : NULL);
        while (taken[i] < 9000 && bf_actor_hit(g->fight, PLAYER, BOSS, 0, 0, 1) == BF_OK)
            taken[i]++;
        GIVES(bf_actor_heal(g->fight, PLAYER, 1), BF_ERROR_FULL);
        step(g);
        ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE), taken[i]);
        OK(bf_actor_heal(g->fight, PLAYER, 1));
    }
    ck_assert(taken[0] >= 8 && taken[1] >= taken[0] + 300);
}
END_TEST

enum { CALLS_WITH_A_NUMBER = 7, CALLS = 16 };

// Each call that names an actor. The first few take the number.
static bf_error call(const game *g, int32_t which, bf_fight *fight, bf_actor who, double number) {
    bf_shape ball = {BF_SHAPE_SPHERE, .radius = (float)number};
    switch (which) {
    case 0: return bf_actor_pose(fight, who, (bf_vec3){(float)number, 0, 0}, 0);
    case 1: return bf_actor_set_fact(fight, who, WORD("anger"), number);
    case 2: return bf_actor_set_pair_fact(fight, who, PLAYER, WORD("threat"), number);
    case 3: return bf_actor_hit(fight, who, PLAYER, 0, 0, number);
    case 4: return bf_actor_set_hp(fight, who, number);
    case 5: return bf_actor_heal(fight, who, number);
    case 6: return bf_actor_pose_hurtbox(fight, who, 0, &ball);
    case 7: return bf_actor_set_host(fight, who, BF_HOST_HEALTH | BF_HOST_POSITION);
    case 8: return bf_actor_apply_status(fight, who, WORD("burn"), 0, 0);
    case 9: return bf_actor_clear_statuses(fight, who);
    case 10: return bf_actor_set_verdict_delay(fight, who, 1);
    case 11: return bf_actor_force(fight, who, WORD("swing"), 0);
    case 12: return bf_actor_set_phase(fight, who, 1);
    case 13: return bf_fight_contact(fight, 1, who, 0);
    case 14: return bf_actor_press_stamped(fight, who, WORD("roll"), 0);
    default: return bf_actor_set_host_id(fight, who, 1);
    }
}

static game *for_any_call(void) {
    return run_to(YARD("actors.boss.host=position", "actors.boss.phases=[{name: only}]"), 0);
}

START_TEST(bad_arguments_are_refused_and_change_nothing) {
    game *g = for_any_call();
    bf_actor gone = 0;
    OK(bf_fight_join(g->fight, &gone));
    OK(bf_actor_leave(g->fight, gone));
    uint64_t before = bf_fight_hash(run_to(g, 2)->fight);
    for (int32_t i = 0; i < CALLS; i++) {
        GIVES(call(g, i, NULL, BOSS, 1), BF_ERROR_NULL);
        GIVES(call(g, i, g->fight, 0, 1), BF_ERROR_ACTOR);
        GIVES(call(g, i, g->fight, gone, 1), BF_ERROR_ACTOR);
    }
    const double bad[] = {NAN, INFINITY, -INFINITY, 1e30};
    for (int32_t i = 0; i < CALLS_WITH_A_NUMBER * COUNT_OF(bad); i++)
        GIVES(call(g, i / COUNT_OF(bad), g->fight, BOSS, bad[i % COUNT_OF(bad)]), BF_ERROR_VALUE);
    GIVES(bf_actor_pose(g->fight, BOSS, ORIGIN, NAN), BF_ERROR_VALUE);
    GIVES(call(g, 6, g->fight, BOSS, -1), BF_ERROR_VALUE);
    GIVES(bf_actor_set_host(g->fight, BOSS, 8), BF_ERROR_VALUE);
    GIVES(bf_actor_set_host(g->fight, BOSS, UINT32_MAX), BF_ERROR_VALUE);
    GIVES(bf_actor_set_verdict_delay(g->fight, BOSS, -1), BF_ERROR_VALUE);
    GIVES(bf_actor_set_verdict_delay(g->fight, BOSS, BF_MAX_VERDICT_DELAY + 1), BF_ERROR_VALUE);
    GIVES(bf_actor_press_stamped(g->fight, PLAYER, WORD("swing"), 0), BF_ERROR_NAME);
    GIVES(bf_actor_force(g->fight, BOSS, UINT32_MAX, 0), BF_ERROR_NAME);
    GIVES(bf_fight_pose_hitbox(g->fight, 1, NULL), BF_ERROR_NULL);
    GIVES(bf_fight_pose_hitbox(NULL, 1, &(bf_shape){0}), BF_ERROR_NULL);
    GIVES(bf_fight_decide(g->fight, 0, BF_OUTCOME_HIT, 0, 0), BF_ERROR_STALE);
    GIVES(bf_fight_decide(NULL, 1, BF_OUTCOME_HIT, 0, 0), BF_ERROR_NULL);
    GIVES(bf_fight_advance(NULL), BF_ERROR_NULL);
    GIVES(bf_fight_resolve(NULL), BF_ERROR_NULL);
    ck_assert_uint_eq(bf_fight_hash(g->fight), before);
}
END_TEST

START_TEST(the_order_of_commands_makes_no_difference) {
    uint64_t hashes[2] = {0};
    for (int32_t backward = 0; backward < 2; backward++) {
        game *g = for_any_call();
        for (int32_t i = 0; i <= 12; i++)
            OK(call(g, backward ? 12 - i : i, g->fight, BOSS, 0.5));
        OK(call(g, 0, g->fight, BOSS, 0.5)); // a hurtbox is posed against the position of the moment
        OK(call(g, 6, g->fight, BOSS, 0.5));
        hashes[backward] = bf_fight_hash(run_to(g, 20)->fight);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
}
END_TEST

START_TEST(nothing_changes_a_fight_that_is_over) {
    game *g = for_any_call();
    OK(bf_actor_damage(g->fight, PLAYER, 100));
    step(g);
    for (int32_t i = 0; i <= 13; i++)
        GIVES(call(g, i, g->fight, BOSS, 1), BF_ERROR_FIGHT_OVER);
    OK(call(g, 14, g->fight, PLAYER, 1));
    advance(g);
    resolve(g);
    ck_assert_str_eq(TICKS(g, BF_EVENT_REJECTED, .reason = BF_REASON_FIGHT_OVER), "2");
}
END_TEST

START_TEST(other_commands_between_the_halves_wait_for_the_next_step) {
    game *g = YARD(NULL);
    advance(g);
    OK(bf_actor_apply_status(g->fight, BOSS, WORD("burn"), 0, 0));
    OK(bf_actor_set_hp(g->fight, BOSS, 40));
    resolve(g);
    run_to(g, 1);
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATUS_START), "1");
    ck_assert_uint_eq(EVENT(g, 0, BF_EVENT_STATUS_START)->actor, BOSS);
    ASSERT_HP("boss", 40);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_misspelt_word_is_an_error_and_every_command_refuses_it);
    tcase_add_loop_test(tests, one_status_or_all_can_be_cleared, 0, 2);
    tcase_add_loop_test(tests, a_spawned_actor_can_be_used_at_once_and_needs_room, 0, 2);
    tcase_add_loop_test(tests, any_actor_can_be_forced_to_any_move_without_a_fault, 0, COUNT_OF(arenas));
    tcase_add_loop_test(tests, a_phase_is_entered_with_the_health_that_a_start_there_has, 0, 2);
    tcase_add_loop_test(tests, a_timeline_waits_for_the_hosts_animation_but_not_for_ever, 0, COUNT_OF(animations));
    tcase_add_test(tests, a_status_lasts_as_the_host_says_or_for_its_own_time);
    tcase_add_test(tests, a_spawn_needs_a_kind_an_owner_that_is_there_and_a_place);
    tcase_add_test(tests, a_forced_move_cuts_in_usable_or_not_and_the_loop_goes_on);
    tcase_add_test(tests, waiting_commands_share_a_limit_that_the_file_can_raise);
    tcase_add_test(tests, bad_arguments_are_refused_and_change_nothing);
    tcase_add_test(tests, the_order_of_commands_makes_no_difference);
    tcase_add_test(tests, nothing_changes_a_fight_that_is_over);
    tcase_add_test(tests, other_commands_between_the_halves_wait_for_the_next_step);
}
