// What a client can ask for, and the answers that it gets.
#include "../event_facts.h"
#include "rig.h"

#include <math.h>

typedef struct duet {
    game *g;
    rig *r;
    peer *p;
} duet;

static duet seated(game *g, weather w, const bf_server_options *options) {
    duet d = {g, rig_create(g->fight, options), NULL};
    d.p = rig_connect(d.r, w, NULL);
    rig_seat(d.r, d.p);
    return d;
}

static int32_t press_on_screen(duet d, const char *action) {
    int32_t number = bf_client_press(d.p->client, client_name(d.p, action));
    ck_assert_int_gt(number, 0);
    return number;
}

// The one answer to that press.
static const bf_event *answer_to(duet d, int32_t number) {
    const bf_event *answer = NULL;
    int count = 0;
    for (const bf_event *e = d.p->log.items; e < d.p->log.items + d.p->log.count; e++) {
        if ((e->type == BF_EVENT_ACTION || e->type == BF_EVENT_REJECTED) && e->id == (uint32_t)number && count++ == 0)
            answer = e;
    }
    ck_assert_msg(count == 1, "press %d has %d answers", number, count);
    return answer;
}

// Oni's first blow lands on tick 195. Alone, a press on 192 to 195 is perfect, and one on 186 to 191 standard.
static const int32_t press_ticks[] = {185, 186, 191, 192, 195, 196};
static const bf_outcome grades[] = {BF_OUTCOME_HIT,     BF_OUTCOME_STANDARD, BF_OUTCOME_STANDARD,
                                    BF_OUTCOME_PERFECT, BF_OUTCOME_PERFECT,  BF_OUTCOME_HIT};

static bool deflect_on_screen(duet d, int32_t tick) {
    while (bf_client_observation(d.p->client)->tick < tick)
        rig_tick(d.r);
    bool was_shown = bf_client_observation(d.p->client)->tick == tick;
    press_on_screen(d, "deflect");
    rig_run(d.r, 60);
    return was_shown;
}

#define BEFORE_ONI .arena = "oni", .set = {"actors.player.at=[0,0,7]"}

START_TEST(a_deflect_is_graded_as_the_screen_showed_it) {
    game *alone = run_to(START(BEFORE_ONI), press_ticks[_i] - 1);
    press(alone, "player", "deflect");
    bf_event wanted = *EVENT(run_to(alone, 200), 0, BF_EVENT_HIT);
    ck_assert_int_eq(wanted.outcome, grades[_i]);
    int tried = 0;
    for (uint64_t luck = 0; luck < 8; luck++) {
        duet d = seated(START(BEFORE_ONI), luck == 0 ? STEADY : STORMY, NULL);
        d.r->random += luck << 32;
        ck_assert_int_ge(client_info(d.p).lag, 6);
        // A client that is catching up may skip that tick.
        if (deflect_on_screen(d, press_ticks[_i])) {
            ck_assert_int_eq(first_of(&d.p->log, BF_EVENT_HIT)->outcome, wanted.outcome);
            ck_assert_int_eq(first_of(&d.p->log, BF_EVENT_HIT)->timing, wanted.timing);
            tried++;
        }
        rig_free(d.r);
    }
    ck_assert_int_ge(tried, 6);
}
END_TEST

START_TEST(lag_beyond_the_verdict_delay_makes_a_press_late) {
    bf_server_options options = bf_server_defaults();
    options.verdict_delay = 3;
    duet d = seated(START(BEFORE_ONI), STEADY, &options);
    ck_assert(deflect_on_screen(d, 195));
    ck_assert_int_eq(first_of(&d.p->log, BF_EVENT_HIT)->outcome, BF_OUTCOME_HIT);
    rig_free(d.r);
}
END_TEST

START_TEST(hit_damage_and_death_come_in_order_and_only_from_the_server) {
    duet d = seated(START(BEFORE_ONI), STORMY, NULL);
    bf_event results[BF_MAX_RESULTS], routed[16];
    while (own_actor(d.p).alive) {
        ck_assert(own_actor(d.p).hp == 1 && bf_client_results(d.p->client, d.p->actor, NULL, 0) == 0);
        rig_tick(d.r);
    }
    ck_assert_int_eq(bf_client_results(d.p->client, d.p->actor, results, BF_MAX_RESULTS), 3);
    ck_assert(results[2].type == BF_EVENT_HIT && results[1].type == BF_EVENT_DAMAGE &&
              results[0].type == BF_EVENT_DEATH);
    ck_assert(results[1].hp == 0 && own_actor(d.p).hp == 0);
    int count = bf_client_events_for(d.p->client, d.p->actor, routed, COUNT_OF(routed));
    ck_assert(count >= 3 && count < bf_client_events(d.p->client).count);
    for (int i = 0; i < count; i++)
        ck_assert(routed[i].actor == d.p->actor || routed[i].target == d.p->actor);
    int32_t number = press_on_screen(d, "strike");
    rig_run(d.r, 30);
    bf_client_results(d.p->client, d.p->actor, results, 1);
    ck_assert(results[0].id == (uint32_t)number && results[0].reason == BF_REASON_FIGHT_OVER);
    rig_free(d.r);
}
END_TEST

static const char *const range = "bossfight: 1\n"
                                 "arena: {size: [100, 10, 100]}\n"
                                 "limits: {players: 3}\n"
                                 "projectiles: {slug: {radius: 0.5, speed: 60, lifetime: 60, damage: 1}}\n"
                                 "moves: {shoot: {cooldown: 60, cost: {ammo: 1}, steps: [{fire: slug, toward: aim}]}}\n"
                                 "statuses: {dazed: {forbids: [shoot]}}\n"
                                 "actors:\n"
                                 "  player:\n"
                                 "    {role: player, at: [0, 0], hp: 5, speed: 6, meters: {ammo: {max: 2, start: 2}},\n"
                                 "     actions: {shoot: {do: shoot}}}\n"
                                 "  target: {role: boss, hp: 100, at: [20, 0, 0]}\n";

static bf_reason shoot(duet d, int wait) {
    int32_t number = bf_client_press_on(d.p->client, client_name(d.p, "shoot"), actor_named(d.g, "target"));
    rig_run(d.r, wait);
    return answer_to(d, number)->reason;
}

START_TEST(a_refused_shot_comes_back_with_its_number_and_reason) {
    duet d = seated(START(.yaml = range), STORMY, NULL);
    rig_seat(d.r, rig_connect(d.r, STEADY, NULL));
    ck_assert_int_eq(shoot(d, 30), BF_REASON_NONE);
    ck_assert_int_eq(shoot(d, 60), BF_REASON_COOLDOWN);
    bf_actor_apply_status(d.g->fight, d.p->actor, name_of(d.g, "dazed"), 0, 30);
    ck_assert_int_eq(shoot(d, 40), BF_REASON_STUNNED);
    d.p->weather.delay = 60;
    ck_assert_int_eq(shoot(d, 150), BF_REASON_EXPIRED);
    d.p->weather.delay = 3;
    rig_run(d.r, 200);
    ck_assert_int_eq(shoot(d, 90), BF_REASON_NONE);
    ck_assert_int_eq(shoot(d, 30), BF_REASON_NO_RESOURCE);
    bf_actor_damage(d.g->fight, d.p->actor, 5);
    ck_assert_int_eq(shoot(d, 30), BF_REASON_DEAD);
    ck_assert(info_of(d.g, "target").hp == 98);
    ck_assert_int_eq(bf_client_results(d.r->peers[1].client, d.p->actor, NULL, 0), BF_MAX_RESULTS);
    ck_assert_int_eq(bf_client_results(d.r->peers[1].client, d.r->peers[1].actor, NULL, 0), 0);
    rig_free(d.r);
}
END_TEST

START_TEST(an_aimed_shot_goes_where_it_was_aimed) {
    duet d = seated(START(.yaml = range), STEADY, NULL);
    bf_client_press_at(d.p->client, client_name(d.p, "shoot"), (bf_vec3){-30, 0, 30});
    rig_run(d.r, 30);
    bf_vec3 at = bf_client_observation(d.p->client)->projectiles[0].position;
    ck_assert(at.z > 5 && fabsf(at.x + at.z) < 0.1F);
    rig_free(d.r);
}
END_TEST

START_TEST(every_press_gets_exactly_one_answer) {
    duet d = seated(START(BEFORE_ONI), STORMY, NULL);
    int32_t numbers[400];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        numbers[i] = press_on_screen(d, rig_random(d.r, 2) ? "strike" : "deflect");
        rig_run(d.r, (int)rig_random(d.r, 4));
        if (i == 300)
            bf_actor_damage(d.g->fight, d.p->actor, 1);
    }
    rig_run(d.r, 60);
    int reasons[LAST_REASON + 1] = {0};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        reasons[answer_to(d, numbers[i])->reason]++;
    ck_assert(reasons[BF_REASON_NONE] > 0 && reasons[BF_REASON_REPEATED] > 0 && reasons[BF_REASON_FIGHT_OVER] > 0);
    rig_free(d.r);
}
END_TEST

START_TEST(too_many_requests_wait_and_then_are_refused) {
    duet d = seated(START(.yaml = range), STEADY, NULL);
    int count = 0;
    while (bf_client_press(d.p->client, client_name(d.p, "shoot")) > 0)
        count++;
    ck_assert_int_eq(bf_client_press(d.p->client, client_name(d.p, "shoot")), BF_ERROR_FULL);
    ck_assert_int_eq(bf_client_release(d.p->client, client_name(d.p, "shoot")), BF_OK);
    rig_run(d.r, 120);
    ck_assert_int_eq(count_of(&d.p->log, BF_EVENT_ACTION), 1);
    ck_assert_int_eq(count_of(&d.p->log, BF_EVENT_REJECTED), count - 1);
    rig_free(d.r);
}
END_TEST

START_TEST(a_client_that_falls_silent_lets_go) {
    duet d = seated(START(.yaml = range), STEADY, NULL);
    bf_client_input(d.p->client, (bf_input){.z = 1, .press = 1});
    rig_run(d.r, 10);
    bf_action action;
    ck_assert(bf_actor_actions(d.g->fight, d.p->actor, &action, 1) == 1 && action.held);
    d.p->weather.loss = 100;
    rig_run(d.r, 40);
    float stopped = info_of(d.g, "player").position.z;
    rig_run(d.r, 40);
    ck_assert(stopped > 1 && info_of(d.g, "player").position.z == stopped);
    ck_assert(bf_actor_actions(d.g->fight, d.p->actor, &action, 1) == 1 && !action.held);
    ck_assert_int_gt(seat_info(d.r, d.p).silence, 70);
    d.p->weather.loss = 0;
    rig_run(d.r, 20);
    ck_assert_float_gt(info_of(d.g, "player").position.z, stopped + 1);
    rig_free(d.r);
}
END_TEST

START_TEST(a_reported_position_is_held_to_the_players_speed) {
    duet d = seated(START(.yaml = range, .set = {"actors.player.reports_position=true"}), STORMY, NULL);
    for (int tick = 1; tick <= 90; tick++) {
        float z = 0.1F * (float)(tick < 60 ? tick : 60);
        ck_assert_int_eq(bf_client_pose(d.p->client, (bf_vec3){0, 0, z}, 45), BF_OK);
        rig_tick(d.r);
        ck_assert_float_eq_tol(own_actor(d.p).position.z, z, 0.25F);
    }
    ck_assert(fabsf(info_of(d.g, "player").position.z - 6) < 0.001F && info_of(d.g, "player").facing == 45);
    for (int tick = 0; tick < 60; tick++) {
        bf_client_pose(d.p->client, (bf_vec3){0, 0, 49}, 0);
        rig_tick(d.r);
    }
    // A second at 6, and the half second that it had saved up.
    ck_assert_float_eq_tol(info_of(d.g, "player").position.z, 6 + 8.5F, 0.51F);
    rig_free(d.r);
}
END_TEST

START_TEST(calls_that_make_no_sense_are_errors) {
    game *g = START(.yaml = range);
    bf_server_options options = bf_server_defaults();
    options.seats = 2;
    duet d = seated(g, STEADY, &options);
    peer *watcher = rig_connect(d.r, STEADY, NULL);
    bf_seat seat = 0;
    uint8_t bytes[BF_MAX_PACKET_SIZE];
    ck_assert_int_eq(bf_client_press(watcher->client, 1), BF_ERROR_ACTOR);
    ck_assert_int_eq(bf_client_press(d.p->client, client_name(d.p, "slug")), BF_ERROR_NAME);
    ck_assert_int_eq(bf_client_input(d.p->client, (bf_input){.press = 2}), BF_ERROR_NAME);
    ck_assert_int_eq(bf_client_move(d.p->client, NAN, 0), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_client_pose(d.p->client, (bf_vec3){0}, 0), BF_ERROR_OWNER);
    ck_assert_int_eq(bf_client_packet(d.p->client, bytes, 100), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_server_packet(d.r->server, d.p->seat, bytes, 100), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_server_admit(d.r->server, &seat), BF_ERROR_FULL);
    ck_assert_int_eq(bf_server_assign(d.r->server, watcher->seat, d.p->actor), BF_ERROR_OWNER);
    ck_assert_int_eq(bf_server_assign(d.r->server, watcher->seat, 12345), BF_ERROR_ACTOR);
    ck_assert_int_eq(bf_server_dismiss(d.r->server, d.p->seat), BF_OK);
    ck_assert_int_eq(bf_server_admit(d.r->server, &seat), BF_OK);
    ck_assert_int_eq(bf_server_dismiss(d.r->server, d.p->seat), BF_ERROR_STALE);
    ck_assert_int_eq(bf_server_assign(d.r->server, watcher->seat, d.p->actor), BF_OK);
    ck_assert(!bf_server_create(NULL, NULL) && !bf_server_create(g->fight, &(bf_server_options){0}));
    ck_assert(!bf_client_create(&(bf_client_options){0}) && !bf_client_observation(NULL) && !bf_client_encounter(NULL));
    ck_assert(bf_server_publish(NULL) == BF_ERROR_NULL && bf_server_deliver(NULL) == BF_ERROR_NULL);
    ck_assert(bf_client_step(NULL) == BF_ERROR_NULL && bf_client_press(NULL, 1) == BF_ERROR_NULL);
    ck_assert_int_eq(bf_client_receive(d.p->client, NULL, 5), BF_ERROR_NULL);
    rig_free(d.r);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_deflect_is_graded_as_the_screen_showed_it, 0, COUNT_OF(grades));
    tcase_add_test(tests, lag_beyond_the_verdict_delay_makes_a_press_late);
    tcase_add_test(tests, hit_damage_and_death_come_in_order_and_only_from_the_server);
    tcase_add_test(tests, a_refused_shot_comes_back_with_its_number_and_reason);
    tcase_add_test(tests, an_aimed_shot_goes_where_it_was_aimed);
    tcase_add_test(tests, every_press_gets_exactly_one_answer);
    tcase_add_test(tests, too_many_requests_wait_and_then_are_refused);
    tcase_add_test(tests, a_client_that_falls_silent_lets_go);
    tcase_add_test(tests, a_reported_position_is_held_to_the_players_speed);
    tcase_add_test(tests, calls_that_make_no_sense_are_errors);
}
