// Plays lines on copies of the fight.
#include "analysis/bots/perfect/plan.h"

const step_score *bfi_plan_step(planner *p, bf_fight *f, control last, control next, int64_t result) {
    if (result != ANY_RESULT)
        bf_fight_force_roll(f, result);
    if (last.held != next.held || last.x != next.x || last.z != next.z)
        bfi_give_input(f, p->who, (coord)(next.x * ONE), (coord)(next.z * ONE), next.held & ~last.held,
                       last.held & ~next.held);
    rollout_step(f, p->who, &p->score);
    p->steps++;
    if (p->score.fault)
        p->fault = *p->score.fault;
    const step_view *now = &p->score.seen;
    p->work += STEP_WORK + max32(now->actor_count - 4, 0) * STEP_WORK / 6 + now->projectile_count / 2;
    return &p->score;
}

void bfi_checkpoint_step(planner *p, checkpoint *m, control next) {
    if (bf_fight_result(m->fight) == BF_RUNNING) {
        bfi_plan_step(p, m->fight, m->last, next, p->expected_roll);
        bfi_judge_step(p, m, next);
    }
    m->last = next;
    for (int i = 0; i < MEASURE_COUNT; i++)
        m->score.sum[i] += m->score.now[i];
}

const checkpoint *bfi_line_checkpoint(const line *l, int32_t index) {
    while (l->parent && index <= l->fork)
        l = l->parent;
    return &l->checkpoints[index];
}

void bfi_line_branch(const planner *p, line *child, line *parent) {
    child->parent = parent;
    child->fork = child->reached = parent->reached;
    memcpy(child->controls, parent->controls, (size_t)horizon(p) * sizeof(control));
}

static bool is_cut_short(const planner *p, const line_score *t) {
    return t->died_at != NOT_HIT || (t->hit_at != NOT_HIT && !p->takes_hits);
}

void bfi_line_play(planner *p, line *l, int32_t from) {
    l->fork = l->reached = min32(from / p->stride, l->reached);
    l->risk = (roll_risk){.hit_at = NOT_HIT};
    const checkpoint *start = bfi_line_checkpoint(l, l->reached);
    l->outcome = start->score;
    for (int32_t tick = max32(l->reached * p->stride, p->first); tick < horizon(p); l->reached++) {
        checkpoint *m = &l->checkpoints[l->reached + 1];
        bf_fight_copy(m->fight, start->fight);
        m->score = start->score;
        m->last = start->last;
        while (tick < (l->reached + 1) * p->stride && !is_cut_short(p, &m->score))
            bfi_checkpoint_step(p, m, l->controls[tick++]);
        bfi_judge_position(p, m);
        l->outcome = m->score;
        if (is_cut_short(p, &m->score))
            return;
        start = m;
    }
}

void bfi_line_adopt(const planner *p, line *child) {
    line *parent = child->parent;
    for (int32_t i = child->fork + 1; i <= child->reached; i++) {
        checkpoint spare = parent->checkpoints[i];
        parent->checkpoints[i] = child->checkpoints[i];
        child->checkpoints[i] = spare;
    }
    parent->fork = min32(parent->fork, child->fork);
    parent->reached = child->reached;
    parent->outcome = child->outcome;
    parent->risk = child->risk;

    memcpy(parent->controls, child->controls, (size_t)horizon(p) * sizeof(control));
}
