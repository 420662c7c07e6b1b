// The order in which things are tried. One strategy is enough to show that a fight is fair, so each way of playing is
// searched only for a while. To show that it is not, a ghost must lose however it plays.
#include "analysis/prove/proof.h"

typedef enum aim {
    AIM_OUTRIGHT, // a win that luck cannot delay
    AIM_WIN,
    AIM_LOSS,         // even for a player who knows everything at once, which is quicker to show
    AIM_LENIENT_LOSS, // even for one who does so until the search for a win got stuck, and is then spared most results
    AIM_LATE_LOSS,    // the same, but it is spared none
    AIM_EITHER,
    AIM_DOOM, // see doom.h
    AIM_HIDDEN_DOOM,
    AIM_LONG_DOOM
} aim;

typedef struct attempt {
    grid_kind grid;
    aim aim;
    int32_t patience, effort; // in thousands of steps: since it last got further, and in all
} attempt;

static const attempt attempts[] = {
    {GRID_CLOSE, AIM_OUTRIGHT, 15, 200},
    {GRID_CLOSE, AIM_WIN, 40, 2000},
    {GRID_PLANNED, AIM_WIN, 1000, 12000},
    {GRID_ANYWHERE, AIM_DOOM, 8000, 8000},
    {GRID_ANYWHERE, AIM_HIDDEN_DOOM, 6000, 6000},
    {GRID_ANYWHERE, AIM_LOSS, 500, 2000},
    {GRID_EDGE, AIM_WIN, 600, 6000},
    {GRID_LINE, AIM_WIN, 600, 6000},
    {GRID_ANYWHERE, AIM_LENIENT_LOSS, 4000, 8000},
    {GRID_ANYWHERE, AIM_LATE_LOSS, 2000, 4000},
    {GRID_ANYWHERE, AIM_LONG_DOOM, 6000, 6000},
    {GRID_PLAIN, AIM_LOSS, 300, 1000},
    {GRID_PLAIN, AIM_EITHER, 300, 1000},
    {GRID_PLANNED, AIM_WIN, 4000, 8000},
};

enum { QUICK_ATTEMPTS = 3 };

static bool is_doom(const attempt *a) {
    return a->aim >= AIM_DOOM;
}

static bool is_out_of_effort(bf_proof *p, const attempt *a) {
    int64_t now = proof_work(p);
    if (!is_doom(a) && p->solver.least_left < p->least_left) {
        p->least_left = p->solver.least_left;
        p->last_advanced = now;
    }
    // Once one line of play has won, the rest is to go back for the other rolls, which gets no further.
    int64_t patience = p->least_left == 0 && a->grid != GRID_ANYWHERE ? 6 * (int64_t)a->patience : a->patience;
    return (now - p->last_advanced) / 1000 >= patience || (now - p->attempt_began) / 1000 >= a->effort ||
           (a->grid == GRID_PLANNED && p->course.has_given_up);
}

// A win of such a game says nothing about the real one.
static bool favours_the_player(const attempt *a) {
    return a->aim >= AIM_LOSS && a->aim != AIM_EITHER;
}

// A loss on a grid shows nothing if the grid leaves out real inputs, as any does that has a stick or an aim.
static bool can_show_a_loss(const bf_proof *p, const attempt *a) {
    return a->grid == GRID_ANYWHERE || (a->grid == GRID_PLAIN && p->rig.has_only_buttons && !p->has_met_others);
}

static bool suits_the_fight(const bf_proof *p, const attempt *a) {
    const rig *r = &p->rig;
    // Only the planner tries to spare a player who may be hit.
    if ((p->options.scope == BF_SCOPE_WIN && p->attempt >= QUICK_ATTEMPTS) ||
        (a->grid < GRID_PLAIN && !r->limit.is_hitless))
        return false;
    if (is_doom(a))
        return bfi_can_haunt(r) && p->course.grief.tick > 0 && p->is_stuck &&
               (a->aim != AIM_HIDDEN_DOOM || r->rolls.count > 0);
    switch (a->grid) {
    case GRID_ANYWHERE: return bfi_can_be_anywhere(r) && (a->aim == AIM_LOSS ? !p->ghost_wins : r->rolls.count > 0);
    case GRID_EDGE:
    case GRID_LINE: return r->stride > 0 && !p->graph.is_dynamic && p->surveyed;
    case GRID_PLANNED: return !p->is_too_large;
    default: return !favours_the_player(a) || can_show_a_loss(p, a);
    }
}

void bfi_drop_tables(bf_proof *p) {
    p->states_dropped += p->graph.nodes.count;
    bfi_solver_free(&p->solver);
    bfi_course_free(&p->course);
    bfi_doom_free(&p->doom);
    bfi_haunt_free(&p->haunt);
    bfi_graph_free(&p->graph);
}

// The line that it was on had so many results to keep in mind at once that the work went on those.
static bool is_swamped(const bf_proof *p) {
    enum { MANY_AT_ONCE = 32 };
    return p->solver.beliefs.members.count >= (int64_t)MANY_AT_ONCE * p->solver.path.count;
}

void bfi_abandon_attempt(bf_proof *p) {
    const attempt *a = &attempts[p->attempt];
    p->depth = max32(p->depth, p->solver.depth);
    if (p->attempting && a->aim == AIM_WIN && p->solver.least_left > 0)
        p->frontier = min32(p->frontier, p->solver.least_left);
    // A planner that ran out of work with no grief unmended has met too many rolls, and would again.
    if (p->attempting && a->grid == GRID_PLANNED) {
        p->is_stuck = p->course.has_given_up || p->solver.path.count == 0 || (p->least_left > 0 && !is_swamped(p));
        p->is_stuck = p->is_stuck && p->rig.budget.why != ABORT_ROLLS;
        p->is_too_large = !p->is_stuck;
    }
    bfi_drop_tables(p);
    p->attempt++;
    p->attempting = false;
    p->haunted = 0;
}

static void park_ghost(bf_proof *p) {
    bfi_haunt_begin(&p->haunt, false);
    p->haunt.places[0] = p->haunted == 0 ? rig_player(&p->rig).position : bfi_corner_of_room(&p->rig, p->haunted - 1);
    p->haunt.has_stretches = false;
}

static void begin_attempt(bf_proof *p, const attempt *a) {
    belief_stack *b = &p->solver.beliefs;
    p->attempting = true;
    p->attempt_began = p->last_advanced = proof_work(p);
    p->least_left = INT32_MAX;
    b->reaction = p->options.reaction;
    b->lenient = a->aim == AIM_LENIENT_LOSS || a->aim == AIM_HIDDEN_DOOM;
    b->knows_above = a->aim == AIM_LOSS ? -1 : favours_the_player(a) && !is_doom(a) ? p->frontier : INT32_MAX;
    if (is_doom(a)) {
        p->doom.grief = p->course.grief;
        p->doom.stage = DOOM_PREPARE;
        p->doom.beyond = p->rig.encounter->tick_rate * (a->aim == AIM_LONG_DOOM ? 8 : 1) / 3 + 1;
        p->doom.hides_rolls = a->aim == AIM_HIDDEN_DOOM;
        return;
    }
    bfi_rig_restart(&p->rig, p->options.seed, 1);
    bfi_grid_measure(&p->solver.grid, p->survey.reach);
    if (a->grid == GRID_ANYWHERE)
        park_ghost(p);
    if (a->grid == GRID_PLANNED)
        bfi_course_begin(&p->course, p->options.seed + (uint64_t)p->attempt, a->patience * 100);
    if (bfi_graph_start(&p->graph, p->options.seed, NULL))
        bfi_solver_start(&p->solver, a->grid, a->aim == AIM_OUTRIGHT);
}

// A verdict is given only once a fresh fight has borne it out.
static bool has_settled(bf_proof *p, const attempt *a, solution found) {
    const position *start = &p->solver.positions.items[POSITION_START];
    p->outright = start->standing == IS_WON;
    ARRAY_EACH (const state_node, met, p->graph.nodes)
        p->has_met_others |= met->actor_count > 2;
    p->forced = start->forced;
    p->ghost_wins |= found == SOLUTION_WON && a->grid == GRID_ANYWHERE && a->aim == AIM_LOSS;
    if (found == SOLUTION_WON && !favours_the_player(a) && bfi_play_strategy(p))
        p->verdict = BF_VERDICT_FAIR;
    if (found != SOLUTION_LOST || a->aim < AIM_LOSS || !can_show_a_loss(p, a))
        return true;
    // The foes go for a ghost and aim at it, so it must lose from each corner too.
    if (a->grid == GRID_ANYWHERE && p->haunt.depends_on_place && ++p->haunted < FIRST_SPOTS)
        return false;
    return p->is_refuted = true;
}

static bool work_on(bf_proof *p, const attempt *a) {
    if (!is_doom(a)) {
        solution found = bfi_solver_work(&p->solver);
        if (has_failed(&p->rig.budget))
            return false;
        if (found == SOLUTION_PENDING || has_settled(p, a, found))
            return found != SOLUTION_PENDING && !has_failed(&p->rig.budget);
        bfi_drop_tables(p);
        p->attempting = false;
        return false;
    }
    doom_result found = bfi_doom_work(&p->doom, p->course.planner);
    if (has_failed(&p->rig.budget))
        return false;
    p->is_refuted = p->forced = p->is_doomed = found == DOOM_SHOWN;
    return found != DOOM_PENDING;
}

bool bfi_search_work(bf_proof *p) {
    if (p->attempt == COUNT_OF(attempts) || p->verdict != BF_VERDICT_UNDECIDED)
        return false;
    const attempt *a = &attempts[p->attempt];
    if (!p->attempting && suits_the_fight(p, a))
        begin_attempt(p, a);
    else if (!p->attempting || is_out_of_effort(p, a) || work_on(p, a))
        bfi_abandon_attempt(p);
    if (p->is_refuted) {
        p->is_refuted = false;
        p->verdict = bfi_play_failure(p) ? BF_VERDICT_UNFAIR : BF_VERDICT_UNDECIDED;
    }
    // A fault drops part of the fight, such as the bullets that would have closed a ring.
    if (p->verdict == BF_VERDICT_FAIR && p->rig.had_fault) {
        p->verdict = BF_VERDICT_UNDECIDED;
        p->attempt = COUNT_OF(attempts);
    }
    return true;
}
