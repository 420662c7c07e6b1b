// Checks the loops that a round of the search took on trust.
#include "analysis/prove/solver.h"

// A trusted choice is these numbers and then its children. They stand in the order in which the search left them, so
// that one sweep carries a mark up a whole line of play, and only loops need more.
enum {
    TRUST_PARENT,
    TRUST_GOAL,
    TRUST_COUNT,
    TRUST_INPUT,
    TRUST_CHILDREN = TRUST_INPUT + sizeof(control) / sizeof(int32_t)
};

// NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument
#define FOR_EACH_TRUSTED(s, t)                                                                                         \
    for (int32_t at_ = 0, *t = NULL; at_ < (s)->trusted.count && ((t) = (s)->trusted.items + at_) != NULL;             \
         at_ += TRUST_CHILDREN + (t)[TRUST_COUNT], (s)->beliefs.visits++)
// NOLINTEND(bugprone-macro-parentheses)

void bfi_trust(solver *s, int32_t parent, choice made, int32_t count) {
    int32_t head[TRUST_CHILDREN] = {parent, made.goal, count};
    memcpy(head + TRUST_INPUT, &made.input, sizeof made.input);
    if (!RESERVE(&s->beliefs.graph->rig->budget, s->trusted, TRUST_CHILDREN + count))
        return;
    int32_t *end = s->trusted.items + s->trusted.count;
    memcpy(end, head, sizeof head);
    memcpy(end + TRUST_CHILDREN, s->children.items + s->children.count - count, (size_t)count * sizeof *end);
    s->trusted.count += TRUST_CHILDREN + count;
}

static void mark_from(solver *s, standing least) {
    for (position *p = s->positions.items; p < s->positions.items + s->positions.count; p++)
        p->marked = p->standing >= least && p->standing != IS_LOST;
}

static bool leads_to_mark(const solver *s, const int32_t *t) {
    bool found = false;
    for (int32_t i = 0; i < t[TRUST_COUNT]; i++) {
        const position *child = &s->positions.items[t[TRUST_CHILDREN + i]];
        if (child->standing == IS_LOST)
            return false;
        found = found || child->marked;
    }
    return found;
}

// Marks every position from which safe choices can lead to a marked one. With `adopt`, each takes the choice that does.
static void spread_marks(solver *s, bool adopt) {
    for (bool spread = true; spread;) {
        spread = false;
        FOR_EACH_TRUSTED(s, t) {
            position *parent = &s->positions.items[t[TRUST_PARENT]];
            if (parent->marked || parent->standing == IS_LOST || !leads_to_mark(s, t))
                continue;
            parent->marked = spread = true;
            if (adopt) {
                memcpy(&parent->input, t + TRUST_INPUT, sizeof parent->input);
                parent->goal = (uint8_t)t[TRUST_GOAL];
            }
        }
    }
}

// A stuck position has tried everything, so it is lost if it cannot even reach one that has not.
static bool give_up_on_stuck(solver *s) {
    bool any = false;
    mark_from(s, IS_LIVE);
    spread_marks(s, false);
    for (position *p = s->positions.items; p < s->positions.items + s->positions.count; p++) {
        any = any || (p->standing == IS_STUCK && !p->marked);
        p->standing = p->standing == IS_STUCK && !p->marked ? IS_LOST : p->standing;
    }
    return any;
}

static bool all_can_win(solver *s) {
    mark_from(s, IS_WON);
    spread_marks(s, true);
    for (const position *p = s->positions.items; p < s->positions.items + s->positions.count; p++) {
        if ((p->standing == IS_STUCK || p->standing == IS_LIVE) && !p->marked)
            return false;
    }
    return true;
}

static bool is_adopted(const solver *s, const int32_t *t) {
    const position *p = &s->positions.items[t[TRUST_PARENT]];
    return p->standing != IS_LOST && memcmp(&p->input, t + TRUST_INPUT, sizeof p->input) == 0 &&
           p->goal == t[TRUST_GOAL];
}

// That a belief can win means only that one of its members can. A belief with one member has no others to lose, so the
// strategy is sound if it passes through such a belief on each of its loops.
static bool every_loop_is_certain(solver *s) {
    for (position *p = s->positions.items; p < s->positions.items + s->positions.count; p++)
        p->marked = p->certain || (p->standing != IS_STUCK && p->standing != IS_LIVE);
    for (bool spread = true; spread;) {
        spread = false;
        FOR_EACH_TRUSTED(s, t) {
            position *parent = &s->positions.items[t[TRUST_PARENT]];
            bool ends = !parent->marked && is_adopted(s, t);
            for (int32_t i = 0; ends && i < t[TRUST_COUNT]; i++)
                ends = s->positions.items[t[TRUST_CHILDREN + i]].marked;
            parent->marked = parent->marked || ends;
            spread = spread || ends;
        }
    }
    for (const position *p = s->positions.items; p < s->positions.items + s->positions.count; p++) {
        if (!p->marked)
            return false;
    }
    return true;
}

solution bfi_check_trust(solver *s) {
    while (give_up_on_stuck(s))
        continue;
    if (s->positions.items[POSITION_START].standing == IS_LOST)
        return SOLUTION_LOST;
    if (!all_can_win(s))
        return SOLUTION_PENDING;
    return every_loop_is_certain(s) ? SOLUTION_WON : SOLUTION_UNKNOWN;
}
