// The clock: frames in, ticks out, and each press on its own tick.
#include "hosting.h"
#include "same_fight.h"

// Far from 0, as a real clock is.
#define EPOCH 86400.123

static bf_clock *started(const bf_clock_options *options) {
    bf_clock *clock = bf_clock_create(options);
    ck_assert_int_eq(bf_clock_update(clock, EPOCH), 0);
    return clock;
}

static double at(double ticks) {
    return EPOCH + ticks / 60;
}

// Updates to this time and takes what is due: "." for each tick, after its inputs. An input is "+" or "-", its action,
// and "<N" if it is late.
static const char *ticks_until(bf_clock *clock, double ticks) {
    static char text[256];
    char *end = text;
    ck_assert_int_ge(bf_clock_update(clock, at(ticks)), 0);
    while (bf_clock_next(clock)) {
        bf_clock_input inputs[8];
        for (int32_t i = 0, count = bf_clock_inputs(clock, inputs, 8); i < count; i++) {
            end += sprintf(end, "%c%u", inputs[i].pressed ? '+' : '-', inputs[i].action);
            end += inputs[i].late ? sprintf(end, "<%d", inputs[i].late) : 0;
        }
        *end++ = '.';
    }
    *end = '\0';
    return text;
}

static const struct host {
    int32_t rate;
    double stall_from; // in ticks; it lasts 250 ms
} hosts[] = {{30, 0}, {50, 0}, {60, 0}, {144, 0}, {240, 0}, {60, 184.2}, {144, 190}, {50, 171}};

// The first blow lands on tick 195.
static const struct edge {
    double pressed;
    bf_outcome grade;
} edges[] = {{185.99, BF_OUTCOME_HIT},  {186.01, BF_OUTCOME_STANDARD}, {191.99, BF_OUTCOME_STANDARD},
             {192, BF_OUTCOME_PERFECT}, {195.99, BF_OUTCOME_PERFECT},  {196.01, BF_OUTCOME_HIT}};

static void play_frames(game *g, const struct host *host, double pressed) {
    bf_clock *clock = started(NULL);
    bool told = false;
    for (int32_t frame = 1; bf_fight_tick(g->fight) < 230; frame++) {
        double now = frame * 60.0 / host->rate;
        if (host->stall_from > 0 && now > host->stall_from && now < host->stall_from + 15)
            continue;
        if (!told && pressed <= now) {
            OK(bf_clock_press(clock, actor_named(g, "player"), name_of(g, "deflect"), at(pressed)));
            told = true;
        }
        bf_clock_update(clock, at(now));
        while (bf_fight_tick(g->fight) < 230 && bf_clock_next(clock)) {
            OK(bf_clock_send(clock, g->fight));
            step(g);
        }
    }
    bf_clock_free(clock);
}

START_TEST(every_frame_rate_gives_the_same_events_at_the_edges_of_the_window) {
    char script[64];
    (void)snprintf(script, sizeof script, "0 player place 0 0 7\n%d player press deflect", (int)edges[_i].pressed);
    game *direct = START(.arena = "oni", .script = script);
    while (bf_fight_tick(direct->fight) < 230)
        step(direct);
    ck_assert_int_eq(EVENT(direct, 0, BF_EVENT_HIT)->outcome, edges[_i].grade);
    for (int32_t h = 0; h < COUNT_OF(hosts); h++) {
        game *g = START(.arena = "oni", .script = "0 player place 0 0 7");
        play_frames(g, &hosts[h], edges[_i].pressed);
        ck_assert_int_eq(g->count, direct->count);
        for (int32_t i = 0; i < g->count; i++)
            ck_assert(same_event(g->encounter, &g->log[i].event, direct->encounter, &direct->log[i].event) &&
                      g->log[i].event.tick == direct->log[i].event.tick);
        ck_assert_uint_eq(bf_fight_hash(g->fight), bf_fight_hash(direct->fight));
    }
}
END_TEST

START_TEST(it_does_not_drift_and_no_frame_stutters) {
    bf_clock *clock = started(NULL);
    int32_t rate = hosts[_i].rate, ticks = 0;
    for (int32_t frame = 1; frame <= rate * 600; frame++) {
        bf_clock_update(clock, EPOCH + (double)frame / rate);
        while (bf_clock_next(clock))
            ticks++;
        GIVES(ticks, frame * 60 / rate);
    }
    bf_clock_free(clock);
}
END_TEST

START_TEST(it_keeps_any_tick_rate_on_a_calendar_clock) {
    bf_clock_options options = bf_clock_defaults();
    options.tick_rate = 7;
    options.max_ticks = INT32_MAX;
    bf_clock *clock = bf_clock_create(&options);
    GIVES(bf_clock_update(clock, 1800000000), 0);
    GIVES(bf_clock_update(clock, 1800000000 + 365 * 86400.0), 7 * 365 * 86400);
    GIVES(bf_clock_set_speed(clock, 1000), BF_OK);
    GIVES(bf_clock_update(clock, -4e9), 7 * 365 * 86400);
    GIVES(bf_clock_update(clock, 4e9), INT32_MAX);
    bf_clock_free(clock);
}
END_TEST

START_TEST(the_fraction_is_how_far_the_next_tick_has_got) {
    bf_clock *clock = started(NULL);
    ck_assert_float_eq(bf_clock_fraction(clock), 0);
    GIVES(bf_clock_update(clock, at(1.25)), 1);
    ck_assert_float_eq(bf_clock_fraction(clock), 1);
    GIVES(bf_clock_next(clock), 1);
    ck_assert_float_eq_tol(bf_clock_fraction(clock), 0.25F, 1e-4F);
    ck_assert_str_eq(ticks_until(clock, 3), "..");
    ck_assert_float_eq(bf_clock_fraction(clock), 0);
    bf_clock_free(clock);
}
END_TEST

START_TEST(two_presses_of_a_button_never_share_a_tick) {
    bf_clock *clock = started(NULL);
    for (int32_t i = 0; i < 3; i++) {
        OK(bf_clock_press(clock, 1, 7, at(1.1 + 0.2 * i)));
        OK(bf_clock_release(clock, 1, 7, at(1.2 + 0.2 * i)));
    }
    OK(bf_clock_press(clock, 1, 8, at(1.8)));
    OK(bf_clock_press(clock, 2, 7, at(1.9)));
    ck_assert_str_eq(ticks_until(clock, 5), ".+7-7+8+7.+7-7.+7-7..");
    OK(bf_clock_release(clock, 1, 8, at(5.3)));
    OK(bf_clock_press(clock, 1, 8, at(5.2)));
    OK(bf_clock_release(clock, 1, 8, at(5.1)));
    OK(bf_clock_press(clock, 1, 8, at(5.4)));
    ck_assert_str_eq(ticks_until(clock, 8), "-8+8.-8+8..");
    bf_clock_free(clock);
}
END_TEST

START_TEST(the_fight_hears_both_presses_of_one_tick) {
    game *g = START(.arena = "oni", .set = {"actors.duelist.actions.deflect.buffer=0"});
    bf_clock *clock = started(NULL);
    OK(bf_clock_press(clock, 999, name_of(g, "deflect"), at(2.1)));
    OK(bf_clock_press(clock, actor_named(g, "player"), name_of(g, "deflect"), at(2.2)));
    OK(bf_clock_press(clock, actor_named(g, "player"), name_of(g, "deflect"), at(2.7)));
    for (bf_clock_update(clock, at(10)); bf_clock_next(clock); step(g))
        GIVES(bf_clock_send(clock, g->fight), bf_fight_tick(g->fight) == 2 ? BF_ERROR_ACTOR : BF_OK);
    ck_assert_str_eq(TICKS(g, BF_EVENT_ACTION), "2");
    ck_assert_str_eq(TICKS(g, BF_EVENT_REJECTED), "3");
    bf_clock_free(clock);
}
END_TEST

START_TEST(a_press_may_be_told_early_or_late) {
    bf_clock *clock = bf_clock_create(NULL);
    OK(bf_clock_press(clock, 1, 1, at(-50)));
    OK(bf_clock_press(clock, 1, 2, at(4.5)));
    ck_assert_str_eq(ticks_until(clock, 0), "");
    GIVES(bf_clock_update(clock, at(3.5)), 3);
    OK(bf_clock_press(clock, 1, 3, at(1.5)));
    ck_assert_str_eq(ticks_until(clock, 6.5), "+1.+3...+2..");
    OK(bf_clock_press(clock, 1, 4, at(2.2)));
    OK(bf_clock_press(clock, 1, 4, at(2.7)));
    ck_assert_str_eq(ticks_until(clock, 9), "+4<4.+4<4..");
    bf_clock_free(clock);
}
END_TEST

START_TEST(a_pause_stops_time_and_keeps_presses) {
    bf_clock *clock = started(NULL);
    OK(bf_clock_press(clock, 1, 1, at(2.25)));
    ck_assert_str_eq(ticks_until(clock, 2.5), "..");
    OK(bf_clock_set_speed(clock, 0));
    OK(bf_clock_release(clock, 1, 1, at(300)));
    OK(bf_clock_press(clock, 1, 1, at(400)));
    ck_assert_str_eq(ticks_until(clock, 1000), "");
    ck_assert_float_eq_tol(bf_clock_fraction(clock), 0.5F, 1e-4F);
    OK(bf_clock_set_speed(clock, 1));
    OK(bf_clock_press(clock, 1, 2, at(1001.6)));
    ck_assert_str_eq(ticks_until(clock, 1002.5), "+1-1.+1.+2.");
    GIVES(bf_clock_update(clock, at(1005.5)), 3);
    GIVES(bf_clock_next(clock), 1);
    OK(bf_clock_set_speed(clock, 0));
    ck_assert_str_eq(ticks_until(clock, 2000), "");
    OK(bf_clock_set_speed(clock, 1));
    ck_assert_str_eq(ticks_until(clock, 2000), "..");
    bf_clock_free(clock);
}
END_TEST

START_TEST(slow_motion_stretches_ticks_and_stamps_alike) {
    bf_clock *clock = started(NULL);
    ck_assert_str_eq(ticks_until(clock, 1.5), ".");
    OK(bf_clock_set_speed(clock, 0.1));
    OK(bf_clock_press(clock, 1, 1, at(16.4)));
    OK(bf_clock_press(clock, 1, 2, at(16.6)));
    ck_assert_str_eq(ticks_until(clock, 26.5), ".+1.+2.");
    OK(bf_clock_set_speed(clock, 4));
    ck_assert_str_eq(ticks_until(clock, 27.5), "....");
    bf_clock_free(clock);
}
END_TEST

START_TEST(the_cap_drops_time_but_no_press) {
    bf_clock_options options = bf_clock_defaults();
    options.max_ticks = 4;
    bf_clock *clock = started(&options);
    OK(bf_clock_press(clock, 1, 1, at(2.5)));
    OK(bf_clock_press(clock, 1, 2, at(50)));
    OK(bf_clock_press(clock, 1, 2, at(90)));
    ck_assert_str_eq(ticks_until(clock, 100.5), "..+1..");
    OK(bf_clock_press(clock, 1, 3, at(99)));
    OK(bf_clock_press(clock, 1, 4, at(102.6)));
    ck_assert_str_eq(ticks_until(clock, 103.5), "+2+3.+2.+4.");
    GIVES(bf_clock_update(clock, at(107)), 3);
    GIVES(bf_clock_update(clock, at(110)), 4);
    bf_clock_free(clock);
    clock = started(NULL);
    GIVES(bf_clock_update(clock, at(600)), 30);
    bf_clock_free(clock);
}
END_TEST

START_TEST(time_that_goes_back_is_no_time_and_a_reset_starts_over) {
    bf_clock *clock = started(NULL);
    ck_assert_str_eq(ticks_until(clock, 2.5), "..");
    OK(bf_clock_press(clock, 1, 1, at(2.6)));
    ck_assert_str_eq(ticks_until(clock, -500), "");
    ck_assert_str_eq(ticks_until(clock, -498.5), "+1..");
    OK(bf_clock_press(clock, 1, 1, at(0)));
    OK(bf_clock_set_speed(clock, 0));
    OK(bf_clock_reset(clock));
    ck_assert_str_eq(ticks_until(clock, 10), "");
    ck_assert_str_eq(ticks_until(clock, 12), "..");
    bf_clock_free(clock);
}
END_TEST

START_TEST(bad_calls_are_refused_and_change_nothing) {
    bf_clock_options options = bf_clock_defaults();
    options.inputs = 1;
    bf_clock *clock = started(&options);
    const double bad[] = {NAN, INFINITY, -INFINITY, 4294967296.0};
    for (int32_t i = 0; i < COUNT_OF(bad); i++) {
        GIVES(bf_clock_update(clock, bad[i]), BF_ERROR_VALUE);
        GIVES(bf_clock_set_speed(clock, bad[i]), BF_ERROR_VALUE);
        GIVES(bf_clock_press(clock, 1, 1, bad[i]), BF_ERROR_VALUE);
    }
    GIVES(bf_clock_set_speed(clock, -0.5), BF_ERROR_VALUE);
    GIVES(bf_clock_set_speed(clock, 1001), BF_ERROR_VALUE);
    OK(bf_clock_press(clock, 1, 1, at(1)));
    GIVES(bf_clock_release(clock, 1, 1, at(1)), BF_ERROR_FULL);
    GIVES(bf_clock_inputs(clock, NULL, 1), BF_ERROR_NULL);
    GIVES(bf_clock_inputs(clock, &(bf_clock_input){0}, -1), BF_ERROR_VALUE);
    GIVES(bf_clock_send(clock, NULL), BF_ERROR_NULL);
    ck_assert_str_eq(ticks_until(clock, 2), ".+1.");
    bf_clock_free(clock);

    GIVES(bf_clock_update(NULL, 0), BF_ERROR_NULL);
    GIVES(bf_clock_reset(NULL), BF_ERROR_NULL);
    GIVES(bf_clock_set_speed(NULL, 1), BF_ERROR_NULL);
    GIVES(bf_clock_press(NULL, 1, 1, 0), BF_ERROR_NULL);
    GIVES(bf_clock_inputs(NULL, NULL, 0), BF_ERROR_NULL);
    GIVES(bf_clock_next(NULL), 0);
    ck_assert_float_eq(bf_clock_fraction(NULL), 0);
    bf_clock_free(NULL);
}
END_TEST

START_TEST(it_takes_one_block_from_the_allocator_and_refuses_bad_options) {
    heap h = {.allowed = 1};
    bf_clock_options good = bf_clock_defaults();
    good.allocator = allocator_of(&h);
    bf_clock_options bad[] = {good, good, good, good, good, good, good};
    bad[0].size = 0;
    bad[1].tick_rate = 0;
    bad[2].tick_rate = 1001;
    bad[3].max_ticks = -1;
    bad[4].inputs = 0;
    bad[5].inputs = 4097;
    bad[6].allocator.release = NULL;
    for (int32_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_ptr_null(bf_clock_create(&bad[i]));
    bf_clock *clock = started(&good);
    OK(bf_clock_press(clock, 1, 1, at(0)));
    ck_assert_str_eq(ticks_until(clock, 1), "+1.");
    bf_clock_free(clock);
    ck_assert(h.calls == 1 && h.live == 0);
    ck_assert_ptr_null(bf_clock_create(&good));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_frame_rate_gives_the_same_events_at_the_edges_of_the_window, 0, COUNT_OF(edges));
    tcase_add_loop_test(tests, it_does_not_drift_and_no_frame_stutters, 0, 5);
    tcase_add_test(tests, it_keeps_any_tick_rate_on_a_calendar_clock);
    tcase_add_test(tests, the_fraction_is_how_far_the_next_tick_has_got);
    tcase_add_test(tests, two_presses_of_a_button_never_share_a_tick);
    tcase_add_test(tests, the_fight_hears_both_presses_of_one_tick);
    tcase_add_test(tests, a_press_may_be_told_early_or_late);
    tcase_add_test(tests, a_pause_stops_time_and_keeps_presses);
    tcase_add_test(tests, slow_motion_stretches_ticks_and_stamps_alike);
    tcase_add_test(tests, the_cap_drops_time_but_no_press);
    tcase_add_test(tests, time_that_goes_back_is_no_time_and_a_reset_starts_over);
    tcase_add_test(tests, bad_calls_are_refused_and_change_nothing);
    tcase_add_test(tests, it_takes_one_block_from_the_allocator_and_refuses_bad_options);
}
