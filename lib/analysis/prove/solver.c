#include "analysis/prove/solver.h"

#include "base/random.h"

// A position on the path, and the choice that is being tried there.
struct visit {
    int32_t position;
    belief now, rest;
    belief hardest; // of the beliefs in `rest`, one to take before its turn; or empty
    cursor cursor;
    choice choice;
    int32_t first_child;
    uint8_t goal;
    bool trying, all_won, any_live;
};

static memory_budget *budget_of(const solver *s) {
    return &s->beliefs.graph->rig->budget;
}

// NONE if the work has failed.
int32_t bfi_position_of(solver *s, belief now, goal doing) {
    memory_budget *p = budget_of(s);
    uint64_t hash = hash_add(bfi_belief_hash(&s->beliefs, now), (uint64_t)doing);
    int32_t found = bfi_intern_hash(p, &s->by_hash, hash, s->positions.count);
    if (found == s->positions.count)
        PUSH(p, s->positions,
             (position){.state = s->beliefs.members.items[now.first].state, .certain = now.end - now.first == 1});
    return has_failed(p) ? NONE : found;
}

static void enter(solver *s, int32_t at, belief now, goal doing) {
    PUSH(budget_of(s), s->path,
         (visit){.position = at,
                 .now = now,
                 .cursor.depth = s->path.count - 1,
                 .goal = (uint8_t)doing,
                 .first_child = s->children.count});
    s->positions.items[at].standing = IS_OPEN;
    s->positions.items[at].forced = true;
    s->least_left = min32(s->least_left, node_of(&s->beliefs, now.first)->left);
}

// The start is a position with one choice, which leads to the beliefs of the first tick.
static void begin_round(solver *s) {
    for (position *p = s->positions.items; p < s->positions.items + s->positions.count; p++)
        p->standing = p->standing >= IS_WON ? p->standing : IS_UNSEEN;
    s->beliefs.members.count = s->children.count = s->trusted.count = 0;
    s->gained = false;
    belief start = bfi_start_belief(&s->beliefs);
    if (has_failed(budget_of(s)) || !RESERVE(budget_of(s), s->path, 1))
        return;
    enter(s, POSITION_START, start, 0);
    visit *v = &s->path.items[0];
    v->rest = start;
    v->trying = v->all_won = true;
}

void bfi_solver_start(solver *s, grid_kind kind, bool outright) {
    memory_budget *p = budget_of(s);
    bfi_solver_free(s);
    s->grid.kind = kind;
    s->outright = outright;
    s->depth = 0;
    s->least_left = INT32_MAX;
    PUSH(p, s->positions, (position){0});
    if (PUSH(p, s->positions, (position){.standing = IS_WON}) != NONE)
        begin_round(s);
}

void bfi_solver_free(solver *s) {
    memory_budget *p = budget_of(s);
    RELEASE(p, s->beliefs.members);
    RELEASE(p, s->positions);
    RELEASE(p, s->by_hash);
    RELEASE(p, s->path);
    RELEASE(p, s->children);
    RELEASE(p, s->trusted);
}

// The choice has come to nothing, by way of `child`.
static void note_failure(solver *s, const visit *v, int32_t child) {
    const position *next = &s->positions.items[child];
    s->positions.items[v->position].forced &= next->standing == IS_LOST && next->forced;
}

static void drop_choice(solver *s, visit *v) {
    v->trying = false;
    s->children.count = v->first_child;
}

static void leave(solver *s, standing found) {
    visit *v = &s->path.items[--s->path.count];
    position *here = &s->positions.items[v->position];
    here->standing = (uint8_t)found;
    if (found == IS_WON || found == IS_LIVE) {
        here->input = v->choice.input;
        here->goal = (uint8_t)v->choice.goal;
    }
    s->gained = s->gained || found == IS_WON;
    s->children.count = v->first_child;
}

// None of the choice's children is lost.
static void settle_choice(solver *s, visit *v) {
    if (v->all_won) {
        leave(s, IS_WON);
        return;
    }
    bfi_trust(s, v->position, v->choice, s->children.count - v->first_child);
    if (v->any_live) {
        leave(s, IS_LIVE);
        return;
    }
    v->cursor.goes_round = true;
    note_failure(s, v, s->children.items[v->first_child]);
    drop_choice(s, v);
}

// A child is met twice: to be entered, and again for its standing.
static void take_child(solver *s, visit *v) {
    bool early = v->hardest.end > 0;
    belief next = early ? v->hardest : bfi_first_belief(&s->beliefs, v->rest);
    int32_t child = bfi_position_of(s, next, v->choice.goal);
    if (child == NONE)
        return;
    standing found = s->positions.items[child].standing;
    if (found == IS_UNSEEN) {
        enter(s, child, next, v->choice.goal);
    } else if (found == IS_LOST || (s->outright && found != IS_WON)) {
        v->cursor.goes_round = v->cursor.goes_round || found != IS_LOST;
        note_failure(s, v, child);
        drop_choice(s, v);
    } else if (early) {
        v->hardest = (belief){0, 0};
    } else {
        PUSH(budget_of(s), s->children, child);
        v->all_won = v->all_won && found == IS_WON;
        v->any_live = v->any_live || found == IS_WON || found == IS_LIVE;
        v->rest.first = next.end;
    }
}

// If a choice fails, it is likeliest to be where the player knows least.
static belief largest_of(const belief_stack *b, belief rest) {
    belief largest = {0, 0};
    for (belief next; rest.first < rest.end; rest.first = next.end) {
        next = bfi_first_belief(b, rest);
        largest = next.end - next.first > largest.end - largest.first ? next : largest;
    }
    return largest;
}

static void try_next_choice(solver *s, visit *v) {
    belief_stack *b = &s->beliefs;
    if (v->position == POSITION_START || !bfi_next_choice(&s->grid, v->now, v->goal, &v->cursor, &v->choice)) {
        leave(s, v->cursor.goes_round ? IS_STUCK : IS_LOST);
        return;
    }
    b->members.count = v[-1].rest.end;
    successors after = bfi_advance_belief(b, v->now, v->choice.input);
    if (after.harmed)
        return;
    v->rest = after.rest;
    v->hardest = largest_of(b, after.rest);
    v->hardest = v->hardest.first == after.rest.first ? (belief){0, 0} : v->hardest;
    v->trying = v->all_won = true;
    v->any_live = after.won;
    s->least_left = after.won ? 0 : s->least_left;
    if (after.won)
        PUSH(&b->graph->rig->budget, s->children, POSITION_VICTORY);
}

static solution end_round(solver *s) {
    standing found = s->positions.items[POSITION_START].standing;
    if (found >= IS_WON)
        return found == IS_WON ? SOLUTION_WON : SOLUTION_LOST;
    solution result = !s->outright ? bfi_check_trust(s) : s->gained ? SOLUTION_PENDING : SOLUTION_UNKNOWN;
    if (result == SOLUTION_PENDING)
        begin_round(s);
    return result;
}

solution bfi_solver_work(solver *s) {
    if (s->path.count == 0)
        return end_round(s);
    visit *v = &s->path.items[s->path.count - 1];
    s->beliefs.visits++;
    if (!v->trying)
        try_next_choice(s, v);
    else if (v->rest.first < v->rest.end)
        take_child(s, v);
    else
        settle_choice(s, v);
    s->depth = max32(s->depth, s->path.count - 1);
    return SOLUTION_PENDING;
}
