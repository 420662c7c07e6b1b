// Keeps the best line in step with the real fight, and hands out its controls.
#include "analysis/bots/perfect/plan.h"

enum { LONGEST_CALM = 1 << 16, COPY_COUNT = 2 + 3 * (MOST_STRIDES + 1) };

static bf_fight **copy_at(planner *p, int32_t index) {
    line *lines[] = {&p->best, &p->draft, &p->trial};
    if (index < 2)
        return index == 0 ? &p->present : &p->scratch;
    return &lines[(index - 2) % 3]->checkpoints[(index - 2) / 3].fight;
}

static void free_copies(planner *p) {
    for (int32_t i = 0; i < COPY_COUNT; i++) {
        bf_fight_free(*copy_at(p, i));
        *copy_at(p, i) = NULL;
    }
}

static bool make_copies(planner *p, const bf_fight *fight) {
    bf_fight_options options = bfi_options_like(fight);
    options.allocator = p->options.allocator;
    free_copies(p);
    p->who = 0;
    for (int32_t i = 0; i < COPY_COUNT; i++) {
        *copy_at(p, i) = bf_fight_create(p->encounter, &options);
        if (!*copy_at(p, i)) {
            free_copies(p);
            return false;
        }
    }
    return true;
}

planner *bfi_planner_create(const bf_encounter *encounter, const planner_options *options) {
    bool valid = options->reaction >= 0 && options->reaction <= LONGEST_REACTION;
    planner *p = valid ? bfi_allocate(&options->allocator, sizeof *p) : NULL;
    if (!p)
        return NULL;
    memset(p, 0, sizeof *p);
    p->encounter = encounter;
    p->options = *options;
    p->stride = (int32_t)clamp64(encounter->tick_rate / 4, SHORTEST_STRIDE, LONGEST_STRIDE);
    bfi_planner_reset(p, options->seed);
    return p;
}

void bfi_planner_free(planner *p) {
    if (!p)
        return;
    bf_allocator allocator = p->options.allocator;
    free_copies(p);
    bfi_release(&allocator, p);
}

void bfi_planner_reset(planner *p, uint64_t seed) {
    p->random = random_stream(seed, 0);
    p->who = 0;
    p->steps = 0;
    p->fault = (bf_event){0};
}

int64_t bfi_planner_steps(const planner *p) {
    return p->steps;
}

const bf_event *bfi_planner_fault(const planner *p) {
    return p->fault.type == BF_EVENT_FAULT ? &p->fault : NULL;
}

static control controls_of(const bf_fight *f, bf_actor who) {
    actor_view me = bfi_view_actor(f, who);
    return (control){bfi_view_held(f, who), (int16_t)(me.stick_x / ONE), (int16_t)(me.stick_z / ONE)};
}

// The only way in for the real fight's state, and its future rolls stay hidden.
static void look(planner *p, const bf_fight *fight) {
    bfi_rollout_branch(p->present, fight, random_below(&p->random, UINT64_MAX));
    p->given = controls_of(fight, p->who);
    bf_actor_input(p->present, p->who, input_for(p->given, p->given));
}

static void begin(planner *p, const bf_fight *fight, bf_actor who) {
    p->who = who;
    look(p, fight);
    actor_view me = bfi_view_actor(p->present, who);
    p->kit = me.def;
    p->pace = bfi_walking_speed(p->present, &me);
    p->origin = p->gained_at = bf_fight_tick(fight) + p->options.reaction;
    p->first = 0;
    p->expected_roll = ANY_RESULT;
    p->debt = p->ticks_blocked = p->hits_accepted = 0;
    p->surprised_at = NOT_YET;
    p->takes_hits = p->wanders = false;
    p->best.outcome = (line_score){0};
    for (int32_t i = 0; i < p->options.reaction; i++)
        p->committed[i] = p->given;
    memset(p->best.controls, 0, sizeof p->best.controls);
    bfi_find_goal(p);
}

// What is past can no longer be helped.
static void forget_past_hits(planner *p) {
    line_score *t = &p->best.checkpoints[0].score;
    p->gained_at = max32(p->gained_at, t->gained_at);
    t->hit_at = NOT_HIT;
}

// Plays the best line afresh from the present.
static void replay_best_line(planner *p) {
    checkpoint *m = &p->best.checkpoints[0];
    bf_fight_copy(m->fight, p->present);
    m->score = (line_score){.ground_height = bfi_view_actor(p->present, p->who).position.y,
                            .hit_at = NOT_HIT,
                            .died_at = NOT_HIT,
                            .rolled_at = NOT_YET};
    m->last = p->given;
    for (int32_t i = 0; i < p->options.reaction; i++) {
        bfi_checkpoint_step(p, m, p->committed[i]);
        forget_past_hits(p);
    }
    bfi_judge_position(p, m);
    p->best.reached = 0;
    bfi_line_play(p, &p->best, 0);
}

static int32_t look_interval(const planner *p) {
    return sixtieths(p, 6);
}

// In a party someone is always changing their controls, so there it looks up only every few ticks.
static bool can_look_away(const planner *p, const bf_fight *fight) {
    int32_t players = 0;
    EACH_ACTOR (fight, a)
        players += a.def->role == BF_ROLE_PLAYER && a.alive;
    return players > 1 && bf_fight_tick(fight) - p->surprised_at < look_interval(p);
}

// While surprises come thick and fast, looking far ahead is wasted; the horizon grows back once they stop.
static void replan(planner *p, const bf_fight *fight) {
    int64_t calm = (int64_t)bf_fight_tick(fight) - p->surprised_at;
    p->strides = (int32_t)clamp64(FEWEST_STRIDES + calm - look_interval(p), FEWEST_STRIDES, MOST_STRIDES);
    p->surprised_at = bf_fight_tick(fight);
    look(p, fight);
    replay_best_line(p);
}

static void look_further(planner *p) {
    int32_t from = horizon(p);
    p->strides++;
    if (p->best.reached == p->strides - 1)
        bfi_line_play(p, &p->best, from);
}

static void drop_stride(planner *p) {
    line *best = &p->best;
    bfi_judge_position(p, &best->checkpoints[0]);
    checkpoint passed = best->checkpoints[1];
    memmove(best->checkpoints + 1, best->checkpoints + 2, (MOST_STRIDES - 1) * sizeof(checkpoint));
    best->checkpoints[MOST_STRIDES] = passed;
    int32_t kept = (MOST_STRIDES - 1) * p->stride;
    memmove(best->controls, best->controls + p->stride, (size_t)kept * sizeof(control));
    best->reached = max32(best->reached - 1, 0);
    p->origin += p->stride;
    p->first = 0;
    bfi_edit_tail(p, kept);
    bfi_line_play(p, best, horizon(p) - p->stride);
}

// Moves on by one tick, and returns its input.
static bf_input advance(planner *p) {
    int32_t delay = p->options.reaction;
    p->committed[delay] = p->best.controls[p->first];
    control next = p->committed[0];
    bf_input input = input_for(p->given, next);
    bfi_checkpoint_step(p, &p->best.checkpoints[0], p->committed[delay]);
    bfi_plan_step(p, p->present, p->given, next, p->expected_roll);
    memmove(p->committed, p->committed + 1, (size_t)delay * sizeof(control));
    p->given = next;
    p->first++;
    forget_past_hits(p);
    if (p->first == p->stride)
        drop_stride(p);
    if (p->best.outcome.hit_at < open_tick(p))
        bfi_line_play(p, &p->best, 0);
    return input;
}

// It plans through a hit that it has found no way round, and gives up sooner in a fight that has forced some already.
// After a long wait for progress, a hit may also be what that costs.
static bool should_take_hits(const planner *p) {
    int32_t hit_at = p->best.outcome.hit_at;
    if (p->options.hitless)
        return false;
    if (stall_level(p) > 1)
        return true;
    if (p->takes_hits || hit_at == NOT_HIT)
        return hit_at != NOT_HIT;
    return p->ticks_blocked >
           min32(sixtieths(p, 60) >> min32(p->hits_accepted, 4), max32(hit_at - open_tick(p) - 1, 0));
}

// Rolls that have shown a danger are the ones to expect from then on, so that the whole line is made with it in mind.
static void expect_worst_roll(planner *p) {
    bfi_review_risk(p);
    if (p->best.risk.size == 0 || p->best.risk.result == p->expected_roll ||
        (p->expected_roll != ANY_RESULT && p->first != 0))
        return;
    p->expected_roll = p->best.risk.result;
    replay_best_line(p);
    bfi_review_risk(p);
}

static void keep_up(planner *p, const bf_fight *fight, bf_actor who) {
    if (who != p->who || bf_fight_tick(fight) != bf_fight_tick(p->present))
        begin(p, fight, who);
    // A fresh start now and then keeps the scores small.
    bool is_stale = bf_fight_tick(fight) - p->surprised_at > LONGEST_CALM || !bfi_view_actor(p->present, who).alive;
    if (!is_stale && can_look_away(p, fight))
        return;
    if (is_stale || bf_fight_key(fight) != bf_fight_key(p->present))
        replan(p, fight);
    else if (p->strides < MOST_STRIDES)
        look_further(p);
}

static void review_aims(planner *p) {
    bool takes_hits = should_take_hits(p), turns = bfi_review_objective(p);
    if (turns || takes_hits != p->takes_hits) {
        p->hits_accepted += takes_hits && !p->takes_hits;
        p->takes_hits = takes_hits;
        replay_best_line(p);
    }
}

bf_error bfi_planner_decide(planner *p, const bf_fight *fight, bf_actor who, bf_input *input) {
    actor_view me = bfi_view_actor(fight, who);
    if (bf_fight_encounter(fight) != p->encounter)
        return BF_ERROR_MISMATCH;
    if (!me.def)
        return BF_ERROR_ACTOR;
    if (bfi_view_fight(fight).mid_tick)
        return BF_ERROR_MID_TICK;
    if (!bfi_rollout_fits(p->present, fight) && !make_copies(p, fight))
        return BF_ERROR_MEMORY;
    if (!me.alive || bf_fight_result(fight) != BF_RUNNING) {
        *input = input_for(controls_of(fight, who), (control){0});
        return BF_OK;
    }
    keep_up(p, fight, who);
    review_aims(p);
    expect_worst_roll(p);
    bfi_improve_plan(p);
    *input = advance(p);
    return BF_OK;
}
