// The order in which grids are searched. One strategy is enough to show that a fight is fair, so the first grids are
// rich and are searched only for a while. To show that it is not, a grid must be small enough to search to its end.
#include "analysis/prove/proof.h"

typedef enum aim {
    AIM_OUTRIGHT, // a win that luck cannot delay
    AIM_WIN,
    AIM_LOSS,         // even for a player who knows everything at once, which is quicker to show
    AIM_LATE_LOSS,    // even for one who does so until the point at which the search for a win got stuck
    AIM_LENIENT_LOSS, // and who is then spared most results of a wide roll
    AIM_EITHER
} aim;

typedef struct attempt {
    grid_kind grid;
    aim aim;
    int32_t patience, effort; // in thousands of steps: since it last got further, and in all
} attempt;

static const attempt attempts[] = {
    {GRID_CLOSE, AIM_OUTRIGHT, 30, 200},
    {GRID_CLOSE, AIM_WIN, 60, 2000},
    {GRID_EDGE, AIM_WIN, 150, 2000},
    {GRID_LINE, AIM_WIN, 150, 2000},
    {GRID_DODGE, AIM_WIN, 100, 2000},
    {GRID_STANCES, AIM_LOSS, 4000, 4000},
    {GRID_STANCES, AIM_LENIENT_LOSS, 4000, 4000},
    {GRID_STANCES, AIM_LATE_LOSS, 4000, 4000},
    {GRID_STANCES, AIM_EITHER, 4000, 4000},
    {GRID_PLAIN, AIM_LOSS, 1000, 1000},
    {GRID_PLAIN, AIM_EITHER, 1000, 1000},
};

// A step costs a search more in a fight with a large state.
static bool is_out_of_effort(bf_proof *p, const attempt *a) {
    enum { SMALL_STATE = 8192 };
    int64_t now = proof_effort(p), weight = 1 + (int64_t)(bfi_packed_state_size(p->rig.fight) / SMALL_STATE);
    if (p->solver.least_left < p->least_left) {
        p->least_left = p->solver.least_left;
        p->last_advanced = now;
    }
    // Once one line of play has won, the rest is to go back for the other rolls, which gets no further.
    int64_t patience = p->least_left == 0 ? 6 * (int64_t)a->patience : a->patience;
    return (now - p->last_advanced) * weight / 1000 >= patience ||
           (now - p->attempt_began) * weight / 1000 >= a->effort;
}

// A win of such a game says nothing about the real one.
static bool favours_the_player(const attempt *a) {
    return a->aim >= AIM_LOSS && a->aim != AIM_EITHER;
}

// Distance from the boss is all that matters only on an open floor, against one who stays put and throws nothing.
static bool suits_the_fight(const bf_proof *p, grid_kind kind) {
    const rig *r = &p->rig;
    if (kind == GRID_CLOSE || kind == GRID_PLAIN)
        return true;
    if (kind == GRID_DODGE || r->stride == 0)
        return r->stride > 0;
    return !p->graph.is_dynamic &&
           (kind != GRID_STANCES ||
            (!p->stances_are_lost && r->encounter->view == BF_VIEW_TOP && !r->encounter->terrain.has_pieces));
}

static void drop_tables(bf_proof *p) {
    p->states_dropped += p->graph.nodes.count;
    bfi_solver_free(&p->solver);
    bfi_graph_free(&p->graph);
}

static void next_attempt(bf_proof *p) {
    p->depth = max32(p->depth, p->solver.depth);
    if (p->attempting && attempts[p->attempt].aim == AIM_WIN && p->solver.least_left > 0)
        p->frontier = min32(p->frontier, p->solver.least_left);
    p->attempt++;
    p->attempting = false;
}

void bfi_abandon_attempt(bf_proof *p) {
    drop_tables(p);
    next_attempt(p);
}

static void begin_attempt(bf_proof *p, const attempt *a) {
    if (a->aim == AIM_LOSS)
        drop_tables(p);
    if (p->graph.nodes.count == 0) {
        bfi_graph_start(&p->graph, p->options.seed);
        bfi_rig_restart(&p->rig, p->options.seed, 1);
        bfi_grid_measure(&p->solver.grid, p->survey.reach);
    }
    p->attempting = true;
    p->attempt_began = p->last_advanced = proof_effort(p);
    p->least_left = INT32_MAX;
    int32_t knows_above = a->aim == AIM_LOSS ? -1 : favours_the_player(a) ? p->frontier : INT32_MAX;
    p->solver.beliefs.lenient = a->aim == AIM_LENIENT_LOSS;
    p->solver.beliefs.reaction = p->options.reaction;
    bfi_solver_start(&p->solver, a->grid, knows_above, a->aim == AIM_OUTRIGHT);
}

static const situation_record *move_alone(const bf_proof *p, bf_name move) {
    int32_t index = bfi_find_situation(&p->survey, p->record.boss, 0, move);
    return index == NONE ? NULL : &p->survey.situations.items[index];
}

// Stances leave out every step to the side. Their loss counts only if no such step would avoid the hit, lead to a move
// that can be turned, or find the boss open.
static bool is_lost_off_the_line_too(bf_proof *p) {
    const play_record *lost = &p->record;
    if (lost->harmed)
        return move_alone(p, lost->harmed_by) && !bfi_footwork_helps(&p->survey, move_alone(p, lost->harmed_by));
    bool needs_footwork = false, can_be_turned = false;
    for (int32_t i = 0; i < lost->move_count; i++) {
        const situation_record *d = move_alone(p, lost->moves[i]);
        can_be_turned |= d && has_answer(d, BF_ANSWER_PRESS);
        needs_footwork |= d && !d->tightest.harmless && !has_answer(d, BF_ANSWER_PRESS);
    }
    return bfi_opens_only_to_answers(&p->survey) && !(needs_footwork && can_be_turned);
}

// A verdict is given only once a fresh fight has gone as the search said it would.
static bf_verdict verdict_of(bf_proof *p, const attempt *a, solution found) {
    const position *start = &p->solver.positions.items[POSITION_START];
    p->outright = start->standing == IS_WON;
    p->forced = start->forced;
    if (found == SOLUTION_WON && !favours_the_player(a))
        return bfi_play_strategy(p) ? BF_VERDICT_FAIR : BF_VERDICT_UNDECIDED;
    if (found != SOLUTION_LOST || a->aim < AIM_LOSS || !bfi_play_failure(p))
        return BF_VERDICT_UNDECIDED;
    p->graph.loaded = NONE;
    p->stances_are_lost = a->grid == GRID_STANCES;
    return !p->stances_are_lost || is_lost_off_the_line_too(p) ? BF_VERDICT_UNFAIR : BF_VERDICT_UNDECIDED;
}

bool bfi_search_work(bf_proof *p) {
    if (p->attempt == COUNT_OF(attempts) || p->verdict != BF_VERDICT_UNDECIDED) {
        drop_tables(p);
        return false;
    }
    const attempt *a = &attempts[p->attempt];
    if (!suits_the_fight(p, a->grid) || (p->attempting && is_out_of_effort(p, a))) {
        next_attempt(p);
    } else if (!p->attempting) {
        begin_attempt(p, a);
    } else {
        solution found = bfi_solver_work(&p->solver);
        if (found == SOLUTION_PENDING)
            return true;
        p->verdict = verdict_of(p, a, found);
        next_attempt(p);
        // A fault drops part of the fight, such as the bullets that would have closed a ring.
        if (p->verdict == BF_VERDICT_FAIR && p->rig.had_fault) {
            p->verdict = BF_VERDICT_UNDECIDED;
            p->attempt = COUNT_OF(attempts);
        }
    }
    return true;
}
