// Hill climbing on lines. A draft that runs into a hit gets some tries at repair before it is judged, since most ways
// to gain, and many ways out of a corner, look worse at first.
#include "analysis/plan/parts.h"

const dice bfi_other_dice[MOST_DOUBTS] = {{.result = 0}, {.result = INT64_MAX}, {.result = 1}};

static size_t line_size(int32_t length) {
    return sizeof(line) + (size_t)length * sizeof(beat);
}

void bfi_plan_copies_free(plan_copies *copies) {
    if (!copies)
        return;
    bf_allocator allocator = copies->allocator;
    for (int32_t i = 0; i < CHECKPOINTS; i++)
        bf_fight_free(copies->checkpoints[i]);
    bf_fight_free(copies->scratch);
    bf_fight_free(copies->picture);
    bfi_release(&allocator, copies);
}

static void free_as_companion(companion *copies) {
    bfi_plan_copies_free((plan_copies *)copies);
}

plan_copies *bfi_plan_copies_create(const bf_encounter *encounter, bf_fight_options options) {
    plan_copies *copies = bfi_allocate(&options.allocator, sizeof *copies);
    if (!copies)
        return NULL;
    *copies = (plan_copies){{free_as_companion}, options.allocator, .scratch = bf_fight_create(encounter, &options)};
    options.shares = copies->scratch;
    bf_fight *last = copies->picture = copies->scratch ? bf_fight_create(encounter, &options) : NULL;
    for (int32_t i = 0; last && i < CHECKPOINTS; i++)
        last = copies->checkpoints[i] = bf_fight_create(encounter, &options);
    if (!last)
        bfi_plan_copies_free(copies);
    return last ? copies : NULL;
}

planner *bfi_planner_create(const bf_encounter *encounter, int32_t longest_delay, const bf_allocator *allocator) {
    planner *p = bfi_allocate(allocator, sizeof *p);
    if (!p)
        return NULL;
    *p = (planner){.encounter = encounter, .allocator = *allocator};
    p->longest = LONGEST_PLAN_SECONDS * p->encounter->tick_rate + max32(longest_delay, 0);
    bool is_whole = bfi_create_ways(p);
    line **lines[] = {&p->best, &p->draft, &p->trial};
    for (int32_t i = 0; is_whole && i < COUNT_OF(lines); i++) {
        *lines[i] = bfi_allocate(allocator, line_size(p->longest));
        is_whole = *lines[i] != NULL;
    }
    if (is_whole)
        bfi_planner_reset(p, 0);
    else
        bfi_planner_free(p);
    return is_whole ? p : NULL;
}

void bfi_planner_free(planner *p) {
    if (!p)
        return;
    bf_allocator allocator = p->allocator;
    void *blocks[] = {p->best, p->draft, p->trial, p->ways.cost, p};
    for (int32_t i = 0; i < COUNT_OF(blocks); i++)
        bfi_release(&allocator, blocks[i]);
}

void bfi_planner_reset(planner *p, uint64_t seed) {
    p->random = random_stream(seed, 0);
    p->kit = NULL;
    p->ways.goal = NONE;
    *p->best = (line){.foes_left = INT64_MAX, .nearest = INT64_MAX};
    memset(p->evasions, 0, sizeof p->evasions);
    memset(p->attacks, 0, sizeof p->attacks);
}

control bfi_planned(const planner *p, int32_t tick) {
    return tick < p->best->length ? p->best->beats[tick].control : (control){0};
}

void *bfi_plan_bytes(planner *p, int32_t *size) {
    *size = (int32_t)line_size(p->best->length);
    return p->best;
}

static int32_t horizon_for(const planner *p) {
    const plan_request *r = &p->request;
    int32_t horizon = r->horizon;
    EACH_ACTOR (r->fight, a) {
        EACH_HITBOX (r->fight, a.id, box)
            horizon = max32(horizon, min32(box.opens_in, p->longest) + sixtieths(p->encounter, 30));
    }
    return min32(r->fixed_count + horizon, p->longest);
}

// Ticks that come into view go on with the last order, and keep down the buttons that were to stay down.
static void carry_on(planner *p) {
    line *l = p->best;
    int32_t kept = (int32_t)clamp64(l->length - p->request.elapsed, 0, p->horizon);
    memmove(l->beats, l->beats + (kept > 0 ? p->request.elapsed : 0), (size_t)kept * sizeof(beat));
    order last = kept > 1 ? l->beats[kept - 1].order : (order){0};
    last.held &= kept > 1 ? l->beats[kept - 2].order.held : 0;
    for (int32_t i = kept; i < p->horizon; i++)
        l->beats[i].order = last.way == WAY_STICK ? (order){.held = last.held} : last;
    l->length = p->horizon;
    l->stalled = min32(l->stalled + p->request.elapsed, COORD_MAX);
    l->edited_from = 0;
}

static int64_t total(const line *l) {
    return bfi_worth(&l->score) - l->risk;
}

static int32_t trouble_at(planner *p, const line *l) {
    const line_score *s = &l->score;
    if (s->hit_count == 0)
        return l->risk_at;
    return s->hits[s->is_lost ? s->hit_count - 1 : draw(&p->random, s->hit_count)];
}

static void branch(line *to, const line *from, bool is_new) {
    memcpy(to, from, line_size(from->length));
    to->edited_from = is_new ? from->length : from->edited_from;
}

static void swap(line **a, line **b) {
    line *spare = *a;
    *a = *b;
    *b = spare;
}

static void adopt_draft(planner *p) {
    swap(&p->best, &p->draft);
    bfi_play_line(p, p->best);
}

// Risk can only make a line worse, so it is weighed only for one that would otherwise be kept.
static bool wins_over(planner *p, line *l, const line *rival) {
    bfi_play_line(p, l);
    bool keeps_risk =
        l->edited_from >= p->doubts_end + p->request.reaction + p->request.grace && l->score.hit_count == 0;
    l->risk = keeps_risk ? p->best->risk : 0;
    l->risk_at = keeps_risk ? p->best->risk_at : NOT_SOON;
    if (total(l) > total(rival) && !keeps_risk)
        bfi_weigh_risk(p, l);
    return total(l) > total(rival);
}

static uint64_t habit_or_whim(planner *p, uint64_t habit) {
    return habit != 0 && draw(&p->random, 3) == 0 ? habit : random_below(&p->random, UINT64_MAX);
}

// Tries one way round the line's trouble on `trial`.
static bool evades(planner *p, line *l) {
    int32_t hit = trouble_at(p, l);
    uint64_t *habit = &p->evasions[l->score.hit_by % HABITS], seed = habit_or_whim(p, *habit);
    branch(p->trial, l, l == p->best);
    bfi_edit_to_evade(p, p->trial, hit, seed);
    bool is_better = wins_over(p, p->trial, l);
    if (is_better && (p->trial->score.hit_count == 0 || p->trial->score.hits[0] > hit + p->stride))
        *habit = seed;
    return is_better;
}

// It goes on for as long as it keeps putting the hit off.
static bool is_better_after_repair(planner *p) {
    enum { PATIENCE = 8, MOST_TRIES = 40 };
    for (int32_t tries = 0, left = PATIENCE; left > 0 && tries < MOST_TRIES; tries++, left--) {
        int32_t hit = trouble_at(p, p->draft);
        if (hit == NOT_SOON)
            break;
        if (!evades(p, p->draft))
            continue;
        swap(&p->draft, &p->trial);
        left = trouble_at(p, p->draft) > hit + p->stride ? PATIENCE : left;
        if (total(p->draft) > total(p->best))
            return true;
    }
    return false;
}

// Whether it had got more than the best line by the time that it was hit.
static bool is_promising(planner *p, const line *l) {
    int32_t hit = trouble_at(p, l);
    if (hit == NOT_SOON || (!p->best->score.has_progress && draw(&p->random, 4) == 0))
        return hit != NOT_SOON;
    int32_t index = hit / p->stride + 1;
    const line_score *rival = index <= p->reached ? &p->checkpoints[index].score : &p->best->score;
    return l->score.gain > rival->gain + (int64_t)500 * p->horizon;
}

// These two leave the better line in `draft`. One that small changes cannot mend may be a trap, entered long before.
static bool finds_safer(planner *p) {
    bool is_better = evades(p, p->best);
    swap(&p->draft, &p->trial);
    return is_better || (draw(&p->random, 8) == 0 && is_better_after_repair(p));
}

static bool finds_richer(planner *p) {
    uint64_t *habit = &p->attacks[draw(&p->random, HABITS / 4)], seed = habit_or_whim(p, *habit);
    int32_t first = p->request.fixed_count, moment = first + draw(&p->random, p->horizon - first);
    if (p->moment_count > 0 && draw(&p->random, 2) == 0)
        moment = p->moments[draw(&p->random, p->moment_count)];
    branch(p->draft, p->best, true);
    bfi_edit_to_gain(p, p->draft, moment, seed);
    if (!wins_over(p, p->draft, p->best) && !(is_promising(p, p->draft) && is_better_after_repair(p)))
        return false;
    if (p->draft->score.has_progress && p->draft->score.gain > p->best->score.gain + (int64_t)4000 * p->horizon)
        *habit = seed;
    return true;
}

// It tries harder the longer it has got nowhere, and hardest when it is going to be hit.
static int32_t patience_now(const planner *p) {
    const line *l = p->best;
    if (l->score.is_lost)
        return INT32_MAX;
    int32_t factor =
        l->score.has_progress ? 1 + 3 * p->is_wounded : 2 + min32(l->stalled / sixtieths(p->encounter, 120), 14);
    return p->request.patience * max32(factor, l->score.hit_count > 0 ? 32 : l->risk_at != NOT_SOON ? 8 : 0);
}

// After a minute with no progress, more thought is unlikely to bring any.
static bool has_effort_left(const planner *p) {
    bool is_in_danger = p->best->score.hit_count > 0;
    int32_t effort = p->request.effort >> (is_in_danger ? 0 : max32(stall_level(p) - 4, 0));
    return p->result.work < max32(effort, is_in_danger ? p->request.effort_in_danger : 0);
}

// Changes leave presses behind that do nothing, and those are the ones that an unlucky roll punishes.
static void drop_idle_presses(planner *p) {
    int32_t tick = p->request.fixed_count, end = min32(tick + sixtieths(p->encounter, 45), p->horizon);
    for (int32_t failures = 0; tick < end && failures < 2; tick++) {
        if (!(p->best->beats[tick].control.press & p->best->beats[tick].order.held))
            continue;
        branch(p->draft, p->best, true);
        bfi_edit_out_press(p, p->draft, tick);
        if (wins_over(p, p->draft, p->best))
            adopt_draft(p);
        else
            failures++;
    }
}

// One who may slip moves its next press for as long as that helps, and so aims at the middle of the window. The longer
// moves get it across a wide window to a better one.
static void polish_timing(planner *p) {
    static const int8_t tries[] = {1, -1, 3, 5};
    for (int32_t i = 0, moves = 0; i < COUNT_OF(tries) && moves < 4; i++) {
        branch(p->draft, p->best, true);
        if (bfi_edit_timing(p, p->draft, tries[i] * sixtieths(p->encounter, 1)) && wins_over(p, p->draft, p->best) &&
            total(p->draft) > total(p->best) + 100) {
            adopt_draft(p);
            i = NONE;
            moves++;
        }
    }
}

// One of a party has little time to think, so it begins with the plainest way to fight.
static void try_holding_attacks(planner *p) {
    for (int32_t i = 0; i < p->kit->action_count; i++) {
        branch(p->draft, p->best, true);
        bool is_likely = p->kit->actions[i].repeats || !p->best->score.has_progress || draw(&p->random, 4) == 0;
        if (is_likely && bfi_edit_to_hold(p, p->draft, i, draw(&p->random, 3) > 0) && wins_over(p, p->draft, p->best))
            adopt_draft(p);
    }
}

plan_result bfi_plan(planner *p, const plan_request *request) {
    p->request = *request;
    p->scratch = request->copies->scratch;
    for (int32_t i = 0; i < CHECKPOINTS; i++)
        p->checkpoints[i].fight = request->copies->checkpoints[i];
    p->result = (plan_result){0};
    p->horizon = horizon_for(p);
    p->stride = (p->horizon + CHECKPOINTS - 1) / CHECKPOINTS;
    p->early_end = min32(request->fixed_count + sixtieths(p->encounter, 60), p->horizon);
    p->doubts_end = min32(request->fixed_count + sixtieths(p->encounter, 100), p->horizon);
    carry_on(p);
    bfi_learn_kit(p);
    bfi_choose_objective(p);
    bfi_play_line(p, p->best);
    bfi_weigh_risk(p, p->best);
    if (request->allies > 0)
        try_holding_attacks(p);
    for (int32_t failures = 0; failures < patience_now(p) && has_effort_left(p); p->result.work++) {
        bool is_in_trouble = trouble_at(p, p->best) != NOT_SOON && (p->best->score.is_lost || draw(&p->random, 4) > 0);
        failures++;
        if (!(is_in_trouble ? finds_safer(p) : finds_richer(p)))
            continue;
        failures = total(p->draft) > total(p->best) + (int64_t)500 * p->horizon ? 0 : failures;
        adopt_draft(p);
    }
    if (!p->best->score.is_lost && request->effort > 0)
        drop_idle_presses(p);
    if (request->slip > 0 && !p->best->score.is_lost)
        polish_timing(p);
    const line_score *s = &p->best->score;
    p->result.hit_at = s->hit_count > 0 ? s->hits[s->is_lost ? s->hit_count - 1 : 0] : NOT_SOON;
    p->result.hit_by = s->hit_by;
    p->result.rolled_at = s->rolled_at;
    p->result.is_lost = s->is_lost;
    p->result.has_progress = s->has_progress;
    return p->result;
}
