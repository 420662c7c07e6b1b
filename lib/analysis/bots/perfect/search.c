// Hill climbing on lines. A draft that runs into a hit gets some tries at repair before it is judged, since most ways
// to gain, and many ways out of a corner, look worse at first.
#include "analysis/bots/perfect/plan.h"

// In steps of a small fight, for each tick of the real one.
enum {
    CALM_EFFORT = 60,
    MOST_STALLED_EFFORT = 500,
    GOAL_EFFORT = 600,
    WARY_EFFORT = 200, // on hits that it may well have to take
    DANGER_EFFORT = 600,
    URGENT_EFFORT = 4000,
    HITLESS_FACTOR = 3,
    MOST_DEBT = 600
};

static int32_t trouble_at(const line *l) {
    return l->outcome.hit_at != NOT_HIT ? l->outcome.hit_at : l->risk.hit_at;
}

// Later for a line that lasts longer.
static int32_t cut_at(const planner *p, const line *l) {
    return p->takes_hits ? l->outcome.died_at : l->outcome.hit_at;
}

// Ties go to the newcomer, which lets the search drift along a plateau.
static bool is_as_good(const planner *p, const line *a, const line *b) {
    if (cut_at(p, a) != cut_at(p, b))
        return cut_at(p, a) > cut_at(p, b);
    if (a->risk.size != b->risk.size)
        return a->risk.size < b->risk.size;
    return cut_at(p, a) != NOT_HIT || bfi_total_score(p, &a->outcome, true) >= bfi_total_score(p, &b->outcome, true);
}

// Whether it had got more than the best line by the time that it was hit.
static bool is_promising(const planner *p, const line *l) {
    if (l->reached > p->best.reached)
        return true;
    enum { MARGIN = 100 };
    int32_t index = min32(l->reached + 1, p->best.reached);
    const line_score *rival = &p->best.checkpoints[index].score;
    line_score own = l->outcome;
    memcpy(own.sum, rival->sum, sizeof own.sum);
    return bfi_total_score(p, &own, false) > bfi_total_score(p, rival, false) + (int64_t)MARGIN * horizon(p);
}

// Other rolls can only make a line worse, so they are tried only on one that would otherwise be kept.
static bool wins_over(planner *p, line *l, const line *rival) {
    if (!is_as_good(p, l, rival))
        return false;
    bfi_check_other_rolls(p, l);
    return is_as_good(p, l, rival);
}

// It goes on for as long as it keeps putting the hit off.
static bool is_better_after_repair(planner *p) {
    enum { DEEPEST = 60, PATIENCE = 12, MOST_TRIES = 100, MOST_STEPS = 3000 };
    line *draft = &p->draft, *trial = &p->trial;
    if (trouble_at(draft) == NOT_HIT)
        return false;
    int64_t last_step = p->steps + MOST_STEPS;
    for (int tries = 0, left = PATIENCE; left > 0 && tries < MOST_TRIES && p->steps < last_step; tries++) {
        int32_t hit = trouble_at(draft);
        bfi_line_branch(p, trial, draft);
        bfi_line_play(p, trial, bfi_edit_to_evade(p, trial, hit - p->origin, DEEPEST));
        if (wins_over(p, trial, draft))
            bfi_line_adopt(p, trial);
        if (trouble_at(draft) == NOT_HIT)
            break;
        left = trouble_at(draft) > hit + p->stride / 2 ? PATIENCE : left - 1;
    }
    return wins_over(p, draft, &p->best);
}

static bool is_better_draft(planner *p, int32_t edited_from) {
    bfi_line_play(p, &p->draft, edited_from);
    return wins_over(p, &p->draft, &p->best);
}

// Small changes get round most hits at once. One that they have not is likely to be a trap, entered long before.
static bool finds_better(planner *p) {
    enum { DEEPEST = 120 };
    line *draft = &p->draft;
    int32_t hit = trouble_at(&p->best) - p->origin;
    bfi_line_branch(p, draft, &p->best);
    if (p->best.outcome.hit_at == NOT_HIT && p->best.risk.size > 0 && draw(p, 16) != 0) {
        int32_t from = bfi_edit_to_evade(p, draft, hit, DEEPEST);
        return bfi_survives_risk(p, draft, p->best.risk) && (is_better_draft(p, from) || is_better_after_repair(p));
    }
    if (p->best.outcome.hit_at == NOT_HIT || (cut_at(p, &p->best) == NOT_HIT && draw(p, 2) == 0))
        return is_better_draft(p, bfi_edit_to_gain(p, draft)) || (is_promising(p, draft) && is_better_after_repair(p));
    if (p->ticks_blocked > 1 && draw(p, 8) == 0)
        return is_better_draft(p, bfi_edit_to_start_over(p, draft, hit)) || is_better_after_repair(p);
    return is_better_draft(p, bfi_edit_to_evade(p, draft, hit, DEEPEST)) ||
           (draw(p, 16) == 0 && is_better_after_repair(p));
}

static int64_t effort_on_trouble(const planner *p) {
    int32_t cut = cut_at(p, &p->best);
    if (cut == NOT_HIT)
        return p->best.risk.size > 0 ? DANGER_EFFORT : p->best.outcome.hit_at != NOT_HIT ? WARY_EFFORT : 0;
    if (cut - open_tick(p) < sixtieths(p, 40))
        return URGENT_EFFORT;
    return min64((int64_t)DANGER_EFFORT * (1 + p->ticks_blocked), URGENT_EFFORT);
}

static int64_t effort(const planner *p) {
    int64_t on_gain = (int64_t)CALM_EFFORT * (1 + ticks_stalled(p) / sixtieths(p, 60));
    on_gain = p->goal ? GOAL_EFFORT : clamp64(on_gain, CALM_EFFORT, MOST_STALLED_EFFORT);
    return max64(on_gain, effort_on_trouble(p)) * (p->options.hitless ? HITLESS_FACTOR : 1) * STEP_WORK;
}

// A draft is never left half done, so the next ticks pay for what it ran over, up to a point.
void bfi_improve_plan(planner *p) {
    int64_t start = p->work - p->debt;
    while (p->work - start < effort(p)) {
        if (finds_better(p))
            bfi_line_adopt(p, &p->draft);
        p->work += STEP_WORK; // a draft that changes nothing must cost something too
    }
    p->ticks_blocked = cut_at(p, &p->best) == NOT_HIT ? 0 : p->ticks_blocked + 1;
    p->debt = min64(p->work - start - effort(p), (int64_t)MOST_DEBT * STEP_WORK);
}
