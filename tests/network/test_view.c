// What a client shows, against what the server had.
#include "rig.h"

#include <math.h>

static const bf_client_options *plain(void) {
    static bf_client_options options;
    options = bf_client_defaults();
    options.predict = 0;
    return &options;
}

static void run_comparing(rig *r, const peer *p, int ticks) {
    for (int i = 0; i < ticks; i++) {
        rig_tick(r);
        if (p->moved > 0)
            assert_view_is_true(r, p);
    }
}

static const char *const arenas[] = {"oni",        "swiper", "yukiusagi",   "namahage",     "snow-stage",
                                     "raid-golem", "duel",   "frost-spell", "posture-duel", "twins"};

START_TEST(shows_every_tick_and_event_of_each_arena_through_a_storm) {
    game *g = START(.arena = arenas[_i]);
    rig *r = rig_create(g->fight, NULL);
    r->in_halves = _i % 2;
    bf_actor_set_immortal(g->fight, actor_named(g, "player"), 1);
    bf_actor_set_host_id(g->fight, actor_named(g, "player"), UINT64_C(0xfedcba9876543210));
    peer *p = rig_connect(r, STORMY, plain());
    rig_seat(r, p);
    give_bot(p, 1);
    run_comparing(r, p, 700);
    assert_log_is_true(r, p);
    ck_assert_int_eq(client_info(p).gaps, 0);
    ck_assert_int_gt(bf_client_observation(p->client)->tick, bf_fight_tick(g->fight) - 20);
    ck_assert_int_gt(count_of(&p->log, BF_EVENT_ACTION), 0);
    rig_free(r);
}
END_TEST

START_TEST(passes_on_the_fights_own_events_from_both_halves) {
    game *g = START(.arena = "oni"), *alone = run_to(START(.arena = "oni"), 300);
    rig *r = rig_create(g->fight, NULL);
    r->in_halves = _i;
    rig_run(r, 301);
    ck_assert_int_eq(r->log.count, alone->count);
    rig_run(r, 2);
    ck_assert_int_gt(bf_server_events(r->server).count, 0);
    bf_server_publish(r->server);
    ck_assert_int_eq(bf_server_events(r->server).count, 0);
    for (int i = 0; i < alone->count; i++)
        ck_assert(r->log.items[i].type == alone->log[i].event.type && r->log.items[i].tick == alone->log[i].event.tick);
    rig_free(r);
}
END_TEST

START_TEST(loses_nothing_when_half_of_all_packets_do) {
    game *g = START(.arena = "swiper");
    rig *r = rig_create(g->fight, NULL);
    peer *p = rig_connect(r, (weather){.delay = 2, .jitter = 9, .loss = 50, .duplicates = 50}, plain());
    rig_seat(r, p);
    give_bot(p, 2);
    run_comparing(r, p, 900);
    assert_log_is_true(r, p);
    ck_assert_int_eq(client_info(p).gaps, 0);
    ck_assert_int_gt(bf_client_observation(p->client)->tick, bf_fight_tick(g->fight) - 90);
    rig_free(r);
}
END_TEST

START_TEST(four_bots_beat_swiper_within_three_kilobytes_a_second) {
    game *g = START(.arena = "swiper", .seed = 5);
    rig *r = rig_create(g->fight, NULL);
    for (int i = 0; i < 4; i++)
        rig_connect(r, STORMY, NULL);
    for (int i = 0; i < 4; i++) {
        rig_seat(r, &r->peers[i]);
        give_bot(&r->peers[i], (uint64_t)i);
    }
    int began = r->now;
    int64_t for_joining = seat_info(r, &r->peers[0]).bytes_sent;
    while (bf_fight_result(g->fight) == BF_RUNNING && r->now < 20000)
        rig_tick(r);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
    ck_assert_int_lt((seat_info(r, &r->peers[0]).bytes_sent - for_joining) * 60 / (r->now - began), 3000);
    for (int i = 0; i < 4; i++) {
        assert_log_is_true(r, &r->peers[i]);

        ck_assert_int_lt(r->peers[i].stalls, r->now / 20);
    }
    rig_free(r);
}
END_TEST

START_TEST(a_late_joiner_sees_one_twin_dead_and_the_others_warning) {
    game *g = START(.arena = "twins");
    rig *r = rig_create(g->fight, NULL);
    bf_actor_info actors[8];
    int count = bf_fight_actors(g->fight, actors, COUNT_OF(actors)), first_boss = 0;
    while (first_boss < count && actors[first_boss].role != BF_ROLE_BOSS)
        first_boss++;
    bf_actor_set_immortal(g->fight, actor_named(g, "player"), 1);
    bf_actor_damage(g->fight, actors[first_boss].id, 1e6);
    while (r->now < 2000 && bf_fight_telegraphs(g->fight, NULL, 0) == 0)
        rig_tick(r);
    peer *p = rig_connect(r, (weather){0}, plain());
    for (int i = 0; i < 100 && !bf_client_observation(p->client); i++)
        rig_tick(r);
    const bf_observation *view = bf_client_observation(p->client);
    ck_assert(!bf_observation_actor(view, actors[first_boss].id)->alive);
    ck_assert_int_gt(view->telegraph_count, 0);
    ck_assert_int_gt(view->telegraphs[0].impact_tick, view->tick);
    assert_view_is_true(r, p);
    run_comparing(r, p, 100);
    rig_free(r);
}
END_TEST

START_TEST(one_that_falls_far_behind_starts_afresh_and_is_told) {
    game *g = START(.arena = "swiper");
    rig *r = rig_create(g->fight, NULL);
    peer *p = rig_connect(r, STEADY, plain());
    rig_seat(r, p);
    bf_actor_set_immortal(g->fight, p->actor, 1);
    rig_run(r, 200);
    p->frozen = _i == 0;
    p->weather.loss = _i == 0 ? 0 : 100;
    rig_run(r, 500);
    p->frozen = false;
    p->weather.loss = 0;
    run_comparing(r, p, 400);
    ck_assert_int_eq(client_info(p).gaps, 1);
    ck_assert_int_gt(client_info(p).missed_events, 0);
    const bf_event *events = p->log.items;
    ck_assert_int_eq(events[p->log.count - 1].seq - events[0].seq + 1, p->log.count + client_info(p).missed_events);
    assert_log_is_true(r, p);
    ck_assert_int_le(client_info(p).lag, 10);
    rig_free(r);
}
END_TEST

START_TEST(a_short_outage_is_made_up_for) {
    rig *r = rig_create(START(.arena = "swiper")->fight, NULL);
    peer *p = rig_connect(r, STEADY, plain());
    rig_seat(r, p);
    rig_run(r, 200);
    p->weather.loss = 100;
    rig_run(r, 90);
    p->weather.loss = 0;
    run_comparing(r, p, 150);
    ck_assert_int_eq(client_info(p).gaps, 0);
    ck_assert_int_le(client_info(p).lag, 10);
    assert_log_is_true(r, p);
    rig_free(r);
}
END_TEST

START_TEST(one_that_is_stepped_too_seldom_keeps_up) {
    rig *r = rig_create(START(.arena = "swiper")->fight, NULL);
    peer *p = rig_connect(r, STEADY, plain());
    rig_seat(r, p);
    for (int tick = 0; tick < 600; tick++) {
        p->frozen = tick % 18 >= 6;
        rig_tick(r);
        ck_assert_int_lt(client_info(p).lag, 40);
    }
    assert_log_is_true(r, p);
    rig_free(r);
}
END_TEST

START_TEST(follows_the_fight_through_a_reset) {
    game *g = START(.arena = "oni");
    rig *r = rig_create(g->fight, NULL);
    peer *p = rig_connect(r, STORMY, plain());
    rig_seat(r, p);
    rig_run(r, 200);
    bf_fight_reset(g->fight, NULL);
    ck_assert_int_eq(bf_server_assign(r->server, p->seat, bf_fight_actor(g->fight, "player")), BF_OK);
    run_comparing(r, p, 60);
    ck_assert_int_lt(bf_client_observation(p->client)->tick, 60);
    assert_log_is_true(r, p);
    rig_free(r);
}
END_TEST

START_TEST(names_do_not_depend_on_how_the_file_was_loaded) {
    game *g = START(.arena = "oni"), *other = START(.arena = "swiper");
    bf_load_options load = bf_load_defaults();
    load.previous = other->encounter;
    bf_encounter *own = bf_encounter_load_file(source_path("examples/arenas/oni.yaml"), &load, NULL);
    ck_assert_uint_ne(bf_encounter_name(own, "deflect"), name_of(g, "deflect"));
    bf_client_options options = *plain();
    options.encounter = own;
    rig *r = rig_create(g->fight, NULL);
    peer *p = rig_connect(r, STEADY, &options);
    rig_seat(r, p);
    bf_client_press(p->client, bf_encounter_name(own, "deflect"));
    run_comparing(r, p, 200);
    ck_assert_uint_eq(first_of(&r->log, BF_EVENT_ACTION)->name, name_of(g, "deflect"));
    assert_log_is_true(r, p);

    options.encounter = other->encounter;
    r->forgives = true;
    peer *stranger = rig_connect(r, STEADY, &options);
    rig_run(r, 30);
    ck_assert_int_eq(stranger->moved, BF_ERROR_MISMATCH);
    ck_assert_ptr_null(bf_client_observation(stranger->client));
    rig_free(r);
    bf_encounter_free(own);
}
END_TEST

// Two fights that differ only in their seeds, before any roll has shown.
START_TEST(sends_nothing_of_the_random_state) {
    rig *rigs[2];
    for (int i = 0; i < 2; i++) {
        rigs[i] = rig_create(START(.arena = "oni", .phase = 2, .seed = 100 + (uint64_t)i)->fight, NULL);
        rig_connect(rigs[i], (weather){.delay = 1}, NULL);
    }
    for (int tick = 0; tick < 80; tick++) {
        rig_tick(rigs[0]);
        rig_tick(rigs[1]);
        const wire *a = &rigs[0]->peers[0].down, *b = &rigs[1]->peers[0].down;
        ck_assert_int_eq(a->count, b->count);
        for (int i = 0; i < a->count; i++)
            ck_assert_mem_eq(a->packets[i].bytes, b->packets[i].bytes, (size_t)a->packets[i].size);
    }
    ck_assert_ptr_nonnull(bf_client_observation(rigs[0]->peers[0].client));
    ck_assert_uint_ne(bf_fight_hash(rigs[0]->fight), bf_fight_hash(rigs[1]->fight));
    rig_free(rigs[0]);
    rig_free(rigs[1]);
}
END_TEST

START_TEST(its_own_player_moves_at_once_and_ends_where_the_server_has_it) {
    game *g = START(.arena = "oni", .set = {"actors.oni.intro=60s"});
    rig *r = rig_create(g->fight, NULL);
    peer *p = rig_connect(r, _i ? STORMY : STEADY, NULL);
    rig_seat(r, p);
    rig_run(r, 90);
    const float pace = 5.0F / 60;
    for (int tick = 0; tick < 120; tick++) {
        float before = own_actor(p).position.x, stick = tick < 60 ? 1 : 0;
        bf_client_move(p->client, stick, 0);
        rig_tick(r);
        ck_assert_float_eq_tol(own_actor(p).position.x - before, stick * pace, pace * (_i ? 0.6F : 0.2F));
        ck_assert_float_eq_tol(own_actor(p).previous_position.x, before, 0.001F);
        ck_assert(tick > 1 || (info_of(g, "player").position.x == 0 && own_actor(p).facing == 90));
    }
    ck_assert_float_eq_tol(own_actor(p).position.x, info_of(g, "player").position.x, 0.001F);
    rig_free(r);
}
END_TEST

START_TEST(prediction_stops_at_walls_and_solid_bodies) {
    game *g = START(.arena = "oni", .set = {"actors.oni.intro=60s"});
    rig *r = rig_create(g->fight, NULL);
    peer *p = rig_connect(r, STEADY, NULL);
    rig_seat(r, p);
    bf_client_move(p->client, 0, _i ? 1 : -1);
    float farthest = 0;
    for (int tick = 0; tick < 400; tick++) {
        rig_tick(r);
        farthest = _i ? fmaxf(farthest, own_actor(p).position.z) : fminf(farthest, own_actor(p).position.z);
    }
    ck_assert_float_eq_tol(farthest, _i ? 8.5F : -14.5F, 0.1F);
    rig_free(r);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, shows_every_tick_and_event_of_each_arena_through_a_storm, 0, COUNT_OF(arenas));
    tcase_add_loop_test(tests, passes_on_the_fights_own_events_from_both_halves, 0, 2);
    tcase_add_test(tests, loses_nothing_when_half_of_all_packets_do);
    tcase_add_test(tests, four_bots_beat_swiper_within_three_kilobytes_a_second);
    tcase_add_test(tests, a_late_joiner_sees_one_twin_dead_and_the_others_warning);
    tcase_add_loop_test(tests, one_that_falls_far_behind_starts_afresh_and_is_told, 0, 2);
    tcase_add_test(tests, a_short_outage_is_made_up_for);
    tcase_add_test(tests, one_that_is_stepped_too_seldom_keeps_up);
    tcase_add_test(tests, follows_the_fight_through_a_reset);
    tcase_add_test(tests, names_do_not_depend_on_how_the_file_was_loaded);
    tcase_add_test(tests, sends_nothing_of_the_random_state);
    tcase_add_loop_test(tests, its_own_player_moves_at_once_and_ends_where_the_server_has_it, 0, 2);
    tcase_add_loop_test(tests, prediction_stops_at_walls_and_solid_bodies, 0, 2);
}
