// The human bot as a host uses it: seeds, memory, and observations that are wrong.
#include "seat.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static uint64_t mix(uint64_t hash, int64_t value) {
    return (hash ^ (uint64_t)value) * UINT64_C(0x100000001b3);
}

// A hash of the bot's controls over the first ticks of a new fight.
static uint64_t controls_of(bf_bot *bot, const bf_encounter *encounter, int32_t ticks) {
    bf_fight *fight = bf_fight_create(encounter, NULL);
    bf_observer *observer = bf_observer_create(NULL);
    bf_actor player = bf_fight_actor(fight, "player");
    uint64_t hash = 0;
    bf_input input = {0};
    for (int32_t tick = 0; tick < ticks && bf_fight_result(fight) == BF_RUNNING; tick++) {
        if (bf_bot_decide(bot, bf_observer_look(observer, fight), player, &input) != BF_OK)
            continue;
        hash = mix(mix(hash, (int64_t)(input.x * 65536)), (int64_t)(input.z * 65536));
        hash = mix(mix(hash, input.press), input.release);
        bf_actor_input(fight, player, input);
        bf_fight_step(fight);
    }
    bf_observer_free(observer);
    bf_fight_free(fight);
    return hash;
}

static const struct {
    const char *arena;
    uint64_t hash;
} pinned[] = {{"twins", UINT64_C(13389385529714253244)}, {"yukiusagi", UINT64_C(6696734837605342380)}};

START_TEST(plays_alike_on_every_machine_and_after_a_reset) {
    game *g = START(.arena = pinned[_i].arena);
    bf_bot *bot = human_for(g, 0.5F, 7);
    ck_assert_uint_eq(controls_of(bot, g->encounter, 800), pinned[_i].hash);
    bf_bot_reset(bot, 8);
    ck_assert_uint_ne(controls_of(bot, g->encounter, 800), pinned[_i].hash);
    bf_bot_reset(bot, 7);
    ck_assert_uint_eq(controls_of(bot, g->encounter, 800), pinned[_i].hash);
    bf_bot_free(bot);
}
END_TEST

typedef struct ration {
    int32_t left, live;
} ration;

static void *allocate_rationed(void *user, size_t size) {
    ration *r = user;
    if (r->left-- <= 0)
        return NULL;
    r->live++;
    return malloc(size);
}

static void release_rationed(void *user, void *memory) {
    ((ration *)user)->live -= memory != NULL;
    free(memory);
}

static bf_bot *rationed_human(const game *g, ration *r) {
    bf_bot_options options = bf_bot_defaults();
    options.allocator = (bf_allocator){allocate_rationed, release_rationed, r};
    return bf_bot_create(g->encounter, &options);
}

START_TEST(allocates_nothing_once_warm) {
    game *g = START(.arena = "frost-spell");
    ration r = {INT32_MAX, 0};
    bf_bot *bot = rationed_human(g, &r);
    bf_bot_reset(bot, 1);
    uint64_t first = controls_of(bot, g->encounter, 300);
    r.left = 0;
    bf_bot_reset(bot, 1);
    ck_assert_uint_eq(controls_of(bot, g->encounter, 300), first);
    ck_assert_int_eq(r.left, 0);
    bf_bot_free(bot);
}
END_TEST

START_TEST(survives_the_failure_of_each_allocation) {
    game *g = START(.arena = "oni");
    int32_t failures = 0;
    for (bool ran_out = true; ran_out; failures++) {
        ration r = {failures, 0};
        bf_bot *bot = rationed_human(g, &r);
        if (bot)
            controls_of(bot, g->encounter, 40);
        bf_bot_free(bot);
        ck_assert_int_eq(r.live, 0);
        ran_out = r.left < 0;
    }
    ck_assert_int_gt(failures, 10);
}
END_TEST

START_TEST(refuses_a_skill_out_of_range) {
    const float skills[] = {-0.1F, 1.1F, NAN, INFINITY};
    bf_bot_options options = bf_bot_defaults();
    options.skill = skills[_i];
    ck_assert_ptr_null(bf_bot_create(START(.arena = "oni")->encounter, &options));
}
END_TEST

START_TEST(refuses_a_broken_observation) {
    game *g = START(.arena = "oni");
    bf_bot *bot = human_for(g, 1, 1);
    bf_actor_info me = info_of(g, "player");
    const bf_observation whole = {.actor_count = 1, .actors = &me};
    bf_observation no_areas = whole, too_early = whole;
    no_areas.area_count = 1;
    too_early.tick = -1;
    bf_input input;
    ck_assert_int_eq(bf_bot_decide(bot, &whole, me.id, &input), BF_OK);
    ck_assert_int_eq(bf_bot_decide(bot, NULL, me.id, &input), BF_ERROR_NULL);
    ck_assert_int_eq(bf_bot_decide(bot, &whole, me.id, NULL), BF_ERROR_NULL);
    ck_assert_int_eq(bf_bot_decide(bot, &whole, me.id + 1, &input), BF_ERROR_ACTOR);
    ck_assert_int_eq(bf_bot_decide(bot, &no_areas, me.id, &input), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_bot_decide(bot, &too_early, me.id, &input), BF_ERROR_VALUE);
    me.position.x = NAN;
    ck_assert_int_eq(bf_bot_decide(bot, &whole, me.id, &input), BF_ERROR_VALUE);
    me.kind = UINT32_MAX;
    ck_assert_int_eq(bf_bot_decide(bot, &whole, me.id, &input), BF_ERROR_ACTOR);
    bf_bot_free(bot);
}
END_TEST

// Puts an extreme float or integer in place of one word of a list.
static void spoil(const void *items, int32_t count, size_t size, uint64_t *state) {
    static const union {
        float real;
        int32_t whole;
    } extremes[] = {
        {NAN},        {INFINITY},  {16000}, {-16000}, {1e-30F}, {-1.0F}, {.whole = INT32_MAX}, {.whole = INT32_MIN},
        {.whole = 0}, {.whole = 3}};
    *state = mix(*state, 1) + 1;
    size_t words = (size_t)count * size / sizeof *extremes;
    if (words > 0)
        memcpy((char *)items + (*state >> 20) % words * sizeof *extremes,
               &extremes[(*state >> 44) % COUNT_OF(extremes)], sizeof *extremes);
}

static const char *const spoilt_arenas[] = {"oni-relentless", "swiper", "yukiusagi", "snow-stage", "duel"};

START_TEST(gives_sound_controls_whatever_it_is_shown) {
    game *g = START(.arena = spoilt_arenas[_i]);
    bf_bot *bot = human_for(g, 0.5F, 1);
    bf_observer *observer = bf_observer_create(NULL);
    bf_actor player = actor_named(g, "player");
    int32_t actions = bf_actor_actions(g->fight, player, NULL, 0), answers = 0;
    uint64_t state = 1;
    bf_actor_set_immortal(g->fight, player, 1);
    for (int32_t tick = 0; tick < 1500; tick++) {
        const bf_observation *seen = bf_observer_look(observer, g->fight);
        spoil(seen->actors, seen->actor_count, sizeof *seen->actors, &state);
        spoil(seen->areas, seen->area_count, sizeof *seen->areas, &state);
        spoil(seen->projectiles, seen->projectile_count, sizeof *seen->projectiles, &state);
        spoil(seen->statuses, seen->status_count, sizeof *seen->statuses, &state);
        bf_input input = {0};
        answers += bf_bot_decide(bot, seen, player, &input) == BF_OK;
        ck_assert(input.x * input.x + input.z * input.z < 1.01F && (input.press | input.release) >> actions == 0);
        bf_actor_input(g->fight, player, input);
        bf_fight_step(g->fight);
    }
    ck_assert_int_gt(answers, 1000);
    bf_observer_free(observer);
    bf_bot_free(bot);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, plays_alike_on_every_machine_and_after_a_reset, 0, COUNT_OF(pinned));
    tcase_add_test(tests, allocates_nothing_once_warm);
    tcase_add_test(tests, survives_the_failure_of_each_allocation);
    tcase_add_loop_test(tests, refuses_a_skill_out_of_range, 0, 4);
    tcase_add_test(tests, refuses_a_broken_observation);
    tcase_add_loop_test(tests, gives_sound_controls_whatever_it_is_shown, 0, COUNT_OF(spoilt_arenas));
}
