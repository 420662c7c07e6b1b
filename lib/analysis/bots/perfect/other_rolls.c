// Tries a line under other rolls than those that it was made for.
//
// What the planner does next is done blind to the rolls of its reaction time, and may take a while to come back on it.
// So the start of a line should be safe however they fall.
#include "analysis/bots/perfect/plan.h"

typedef struct roll_outcome {
    int32_t hit_at; // or NOT_HIT
    int64_t ways;   // the most that a forced roll had
} roll_outcome;

// Only a hit that comes soon after a roll counts. One that comes after its reaction time can often still be avoided, so
// it grows bolder about those while caution brings it nothing.
static roll_outcome play_forced(planner *p, const line *l, int64_t result, int32_t until) {
    bf_fight *f = p->scratch;
    bfi_rollout_branch(f, p->present, (uint64_t)result);
    int32_t grace = min32(3 * p->options.reaction + 2, sixtieths(p, 48)) >> stall_level(p), rolled_at = NOT_YET;
    control last = p->given;
    roll_outcome seen = {NOT_HIT, 0};
    for (int32_t i = 0, tick = bf_fight_tick(f); tick < until && bf_fight_result(f) == BF_RUNNING; i++, tick++) {
        control next = tick < open_tick(p) ? p->committed[i] : l->controls[tick - p->origin];
        const step_score *score = bfi_plan_step(p, f, last, next, result);
        last = next;
        bf_roll first;
        if (score->seen.roll_count > 0 && bf_fight_rolls(f, &first, 1) > 0) {
            rolled_at = tick;
            seen.ways = max64(seen.ways, first.ways);
        }
        if (tick >= open_tick(p) && score->harm) {
            seen.hit_at = tick - rolled_at <= p->options.reaction + grace ? tick : NOT_HIT;
            break;
        }
    }
    return seen;
}

static int32_t checked_strides(const planner *p) {
    return min32(1 + min32((6 * p->options.reaction + p->stride - 1) / p->stride, 6), p->strides);
}

// These results cover small choices, and both ends of a range.
void bfi_check_other_rolls(planner *p, line *l) {
    static const int64_t results[] = {0, 1, 2, INT64_MAX};
    int32_t index = checked_strides(p), until = p->origin + index * p->stride;
    const line_score *by_then = index <= l->reached ? &bfi_line_checkpoint(l, index)->score : &l->outcome;
    l->risk = (roll_risk){.hit_at = NOT_HIT, .until = until};
    int64_t ways = !p->takes_hits && by_then->rolled_at >= bf_fight_tick(p->present) ? 2 : 0;
    for (int i = 0; i < COUNT_OF(results) && i < ways; i++) {
        roll_outcome seen = play_forced(p, l, results[i], until);
        ways = max64(ways, seen.ways);
        l->risk.size += max32(until - seen.hit_at, 0);
        l->risk.result = seen.hit_at < l->risk.hit_at ? results[i] : l->risk.result;
        l->risk.hit_at = min32(l->risk.hit_at, seen.hit_at);
    }
}

bool bfi_survives_risk(planner *p, const line *l, roll_risk risk) {
    return play_forced(p, l, risk.result, risk.hit_at + 1).hit_at == NOT_HIT;
}

void bfi_review_risk(planner *p) {
    if (p->best.risk.size > 0 || p->best.risk.until != p->origin + checked_strides(p) * p->stride)
        bfi_check_other_rolls(p, &p->best);
}
