// Half steps, actors whose position is the host's, facts and host ids.
#include "same_fight.h"
#include "yard.h"

#define HOSTED_BOSS "actors.boss.host=position"
#define HOSTED_PLAYER "actors.player.host=position"

static const char *const arenas[] = {"oni", "swiper", "yukiusagi", "duel", "raid-golem", "frost-spell"};

START_TEST(two_halves_are_one_step) {
    game *whole = START(.arena = arenas[_i]), *g = START(.arena = arenas[_i]);
    for (int32_t tick = 0; tick < 600; tick++) {
        step(whole);
        advance(g);
        GIVES(bf_fight_tick(g->fight), tick);
        resolve(g);
    }
    ck_assert_uint_eq(bf_fight_hash(g->fight), bf_fight_hash(whole->fight));
    ck_assert_int_eq(g->count, whole->count);
    for (int32_t i = 0; i < g->count; i++)
        GIVES(same_event(g->encounter, &g->log[i].event, whole->encounter, &whole->log[i].event), true);
}
END_TEST

START_TEST(a_call_that_does_not_fit_the_half_is_refused) {
    game *g = run_to(force(YARD(NULL), "boss", "swing"), 9);
    bf_fight *other = bf_fight_clone(g->fight);
    GIVES(bf_fight_resolve(g->fight), BF_ERROR_MID_TICK);
    advance(g);
    ck_assert(COUNT(g, BF_EVENT_HITBOX_START) == 1 && COUNT(g, BF_EVENT_HIT) == 0);
    GIVES(bf_fight_advance(g->fight), BF_ERROR_MID_TICK);
    GIVES(bf_fight_step(g->fight), BF_ERROR_MID_TICK);
    GIVES(bf_fight_copy(other, g->fight), BF_ERROR_MID_TICK);
    ck_assert_ptr_null(bf_fight_clone(g->fight));
    OK(bf_fight_copy(g->fight, other));
    step(g);
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT), "10");
    bf_fight_free(other);
}
END_TEST

START_TEST(a_press_between_the_halves_belongs_to_the_next_step) {
    game *g = YARD(NULL);
    advance(g);
    press(g, "player", "slash");
    force(g, "boss", "swing");
    resolve(g);
    run_to(g, 1);
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_START), "1 1");
}
END_TEST

START_TEST(the_library_says_where_it_wants_to_go_and_never_moves_it) {
    game *g = run_to(YARD(HOSTED_BOSS, "actors.boss.loop=[{walk: [9, 0, 2], speed: 6}]"), 4);
    ck_assert_uint_eq(info_of(g, "boss").host, BF_HOST_POSITION);
    ASSERT_AT(info_of(g, "boss").position, 0, 0, 2);
    ck_assert_str_eq(TICKS(g, BF_EVENT_MOVE, .actor = "boss"), "0 1 2 3 4");
    ASSERT_AT(EVENT(g, 4, BF_EVENT_MOVE)->position, 0.1F, 0, 2);
    ck_assert_float_eq(EVENT(g, 4, BF_EVENT_MOVE)->facing, 90);
    OK(bf_actor_pose(g->fight, BOSS, (bf_vec3){5, 0, 2}, 90));
    step(g);
    ASSERT_AT(EVENT(g, 5, BF_EVENT_MOVE)->position, 5.1F, 0, 2);
    ASSERT_AT(info_of(g, "boss").position, 5, 0, 2);
    ASSERT_AT(info_of(g, "boss").previous_position, 0, 0, 2);
    OK(bf_actor_set_host(g->fight, BOSS, 0));
    GIVES(bf_actor_pose(g->fight, BOSS, ORIGIN, 0), BF_ERROR_OWNER);
    step(g);
    ASSERT_AT(info_of(g, "boss").position, 5.1F, 0, 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_MOVE), 6);
}
END_TEST

static const char *const motions[] = {
    "actors.boss.loop=[{walk: [5, 0, 5], speed: 9}, {go: [-4, 0, 3], for: 20, height: 2}, {go: [3, 0, -3]}, {wait: 5}]",
    "actors.boss.loop=[{orbit: player, for: 50}, {face: 10, rate: 300}]",
    "actors.boss.loop=[{launch: 8}, {wait: 70}]",
    "actors.boss.loop=[{knockback: 3, to: self, heading: 90, for: 10}, {wait: 60}]",
    "actors.boss.loop=[lunge]",
};

START_TEST(a_host_that_grants_every_wish_takes_the_librarys_path) {
    const char *lunge = "attacks.lunge={extends: swing, active: 6, dash: {distance: 4}, target: player}";
    const char *gravity = _i == 2 ? "actors.boss.gravity=20" : "actors.boss.flies=true";
    game *alone = YARD(motions[_i], lunge, gravity), *g = YARD(motions[_i], lunge, gravity, HOSTED_BOSS);
    for (int32_t tick = 0, seen = 0; tick < 150; tick++) {
        step(alone);
        for (advance(g); seen < g->count; seen++) {
            const bf_event *e = &g->log[seen].event;
            if (e->type != BF_EVENT_MOVE)
                continue;
            OK(bf_actor_pose(g->fight, BOSS, (bf_vec3){e->position.x, fmaxf(e->position.y, 0), e->position.z},
                             e->facing));
            OK(bf_actor_set_fact(g->fight, BOSS, WORD("grounded"), e->position.y <= 0));
        }
        resolve(g);
        expect_near(info_of(g, "boss").position, info_of(alone, "boss").position, tick);
        GIVES(fabsf(info_of(g, "boss").facing - info_of(alone, "boss").facing) < 0.01F, true);
    }
    ck_assert_int_eq(COUNT(g, BF_EVENT_TELEPORT) > 0, _i == 0);
    ASSERT_HP("player", info_of(alone, "player").hp);
}
END_TEST

START_TEST(walls_gravity_and_bodies_leave_a_hosts_actor_alone) {
    game *g = YARD(HOSTED_PLAYER, "actors.player.gravity=30", "actors.boss.solid=true");
    const bf_vec3 places[] = {{500, 7, 0}, {0, -3, 0}, {0, 0, 2.1F}};
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        OK(bf_actor_pose(g->fight, PLAYER, places[i], -45));
        run_to(g, 10 * i + 9);
        expect_near(info_of(g, "player").position, places[i], __LINE__);
        ck_assert_float_eq(info_of(g, "player").facing, 315);
    }
}
END_TEST

// Either one crosses the other in a single tick: before the step or between its halves.
START_TEST(hits_are_swept_along_a_pose_but_not_along_a_place) {
    bool placed = _i & 1, between = _i & 2;
    const char *mover = _i & 4 ? "boss" : "player";
    game *g = force(YARD(HOSTED_PLAYER, HOSTED_BOSS), "boss", "swing");
    place(g, mover, -9, 0, 1);
    run_to(g, 10);
    if (between)
        advance(g);
    bf_actor who = actor_named(g, mover);
    OK(placed ? bf_actor_place(g->fight, who, (bf_vec3){9, 0, 1})
              : bf_actor_pose(g->fight, who, (bf_vec3){9, 0, 1}, 0));
    (between ? resolve : step)(g);
    run_to(g, 20);
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT), placed ? "" : "11");
}
END_TEST

START_TEST(a_pose_between_the_halves_counts_on_the_tick_that_a_hitbox_opens) {
    game *g = force(YARD(HOSTED_BOSS, "attacks.swing.active=1", "attacks.swing.hitbox={radius: 1, offset: [0, 1, 2]}"),
                    "boss", "swing");
    OK(bf_actor_pose(g->fight, BOSS, (bf_vec3){0, 0, 2}, 0));
    advance(run_to(g, 9));
    OK(bf_actor_pose(g->fight, BOSS, (bf_vec3){0, 0, 2}, 180));
    ASSERT_AT(area_of(g, "boss", BF_AREA_HIT).shape.center, 0, 1, 0);
    resolve(g);
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT), "10");
}
END_TEST

static const struct fact {
    const char *label, *name, *condition;
    double before, after;
} facts[] = {
    {"player", "grounded", "not player.grounded", 1, 0},
    {"player", "in_sight", "not sees(player)", 1, 0},
    {"boss", "in_sight", "'in_sight(player, self)'", 0, 1},
    {"boss", "anger", "anger == 2.5", 1, 2.5},
    {"boss", "poise", "poise == 10", 3, 99},
    {"player", "alarm", "alarm", 0, 1},
    {"boss", "depth", "depth < 0", 0, -4},
};

START_TEST(conditions_read_the_hosts_facts) {
    const struct fact *fact = &facts[_i];
    char loop[128];
    (void)snprintf(loop, sizeof loop, "actors.boss.loop=[{wait_until: %s}, {cue: seen}, {wait: 99}]", fact->condition);
    game *g = YARD(HOSTED_PLAYER, loop);
    OK(bf_actor_set_fact(g->fight, actor_named(g, fact->label), WORD(fact->name), fact->before));
    run_to(g, 9);
    OK(bf_actor_set_fact(g->fight, actor_named(g, fact->label), WORD(fact->name), fact->after));
    ck_assert_str_eq(TICKS(run_to(g, 20), BF_EVENT_CUE), "10");
}
END_TEST

START_TEST(a_pair_fact_is_kept_for_one_other_actor) {
    game *g = run_to(YARD("actors.boss.loop=[{wait_until: threat(player) > 5}, {cue: seen}, {wait: 99}]"), 2);
    OK(bf_actor_set_pair_fact(g->fight, BOSS, BOSS, WORD("threat"), 9));
    run_to(g, 4);
    OK(bf_actor_set_pair_fact(g->fight, BOSS, PLAYER, WORD("threat"), 6));
    ck_assert_str_eq(TICKS(run_to(g, 9), BF_EVENT_CUE), "5");
}
END_TEST

START_TEST(what_is_no_fact_of_that_actor_is_refused) {
    game *g = YARD(NULL);
    GIVES(bf_actor_set_fact(g->fight, BOSS, WORD("grounded"), 1), BF_ERROR_OWNER);
    GIVES(bf_actor_set_fact(g->fight, BOSS, WORD("fixed"), 1), BF_ERROR_NAME);
    GIVES(bf_actor_set_fact(g->fight, BOSS, WORD("threat"), 1), BF_ERROR_NAME);
    GIVES(bf_actor_set_fact(g->fight, BOSS, WORD("swing"), 1), BF_ERROR_NAME);
    GIVES(bf_actor_set_fact(g->fight, BOSS, 0, 1), BF_ERROR_NAME);
    GIVES(bf_actor_set_pair_fact(g->fight, BOSS, PLAYER, WORD("anger"), 1), BF_ERROR_NAME);
    GIVES(bf_actor_set_pair_fact(g->fight, PLAYER, BOSS, WORD("threat"), 1), BF_ERROR_NAME);
    GIVES(bf_actor_set_pair_fact(g->fight, BOSS, 0, WORD("threat"), 1), BF_ERROR_ACTOR);
}
END_TEST

START_TEST(host_ids_ride_on_events_and_queries_but_not_in_the_hash) {
    game *plain = force(YARD(NULL), "boss", "crush"), *g = force(YARD(NULL), "boss", "crush");
    const uint64_t ids[] = {UINT64_MAX, UINT64_C(1) << 40};
    OK(bf_actor_set_host_id(g->fight, PLAYER, ids[0]));
    OK(bf_actor_set_host_id(g->fight, BOSS, ids[1]));
    ck_assert_uint_eq(bf_fight_hash(run_to(g, 15)->fight), bf_fight_hash(run_to(plain, 15)->fight));
    ck_assert_uint_eq(info_of(g, "boss").host_id, ids[1]);
    bf_actor player = PLAYER, boss = BOSS;
    OK(bf_actor_leave(g->fight, boss));
    run_to(g, 40);
    ck_assert(COUNT(g, BF_EVENT_DESPAWN) == 1 && COUNT(g, BF_EVENT_STATUS_END) == 1);
    for (const record *r = g->log; r < g->log + g->count && r->event.tick <= 16; r++) {
        ck_assert_uint_eq(r->event.host_actor, r->event.actor ? ids[r->event.actor != player] : 0);
        ck_assert_uint_eq(r->event.host_target, r->event.target ? ids[r->event.target != player] : 0);
    }
}
END_TEST

START_TEST(a_newcomer_does_not_inherit_what_the_host_set) {
    game *g = YARD(NULL);
    bf_actor guest = 0;
    OK(bf_fight_join(g->fight, &guest));
    OK(bf_actor_set_host_id(g->fight, guest, 7));
    OK(bf_actor_set_host(g->fight, guest, 7));
    OK(bf_actor_set_verdict_delay(g->fight, guest, 7));
    OK(bf_actor_leave(run_to(g, 1)->fight, guest));
    OK(bf_fight_join(run_to(g, 3)->fight, &guest));
    bf_actor_info info;
    OK(bf_actor_get(g->fight, guest, &info));
    ck_assert(info.host_id == 0 && info.host == 0 && info.verdict_delay == 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, two_halves_are_one_step, 0, COUNT_OF(arenas));
    tcase_add_loop_test(tests, a_host_that_grants_every_wish_takes_the_librarys_path, 0, COUNT_OF(motions));
    tcase_add_loop_test(tests, hits_are_swept_along_a_pose_but_not_along_a_place, 0, 8);
    tcase_add_loop_test(tests, conditions_read_the_hosts_facts, 0, COUNT_OF(facts));
    tcase_add_test(tests, a_call_that_does_not_fit_the_half_is_refused);
    tcase_add_test(tests, a_press_between_the_halves_belongs_to_the_next_step);
    tcase_add_test(tests, the_library_says_where_it_wants_to_go_and_never_moves_it);
    tcase_add_test(tests, walls_gravity_and_bodies_leave_a_hosts_actor_alone);
    tcase_add_test(tests, a_pose_between_the_halves_counts_on_the_tick_that_a_hitbox_opens);
    tcase_add_test(tests, a_pair_fact_is_kept_for_one_other_actor);
    tcase_add_test(tests, what_is_no_fact_of_that_actor_is_refused);
    tcase_add_test(tests, host_ids_ride_on_events_and_queries_but_not_in_the_hash);
    tcase_add_test(tests, a_newcomer_does_not_inherit_what_the_host_set);
}
