#include "analysis/prove/course.h"

#include "base/random.h"

enum { MOST_GRIEFS = 6, PATIENCE = 10, STUBBORN = 400, WIDE_BELIEF = 5 };

// Any result would do, but the doubts have the others.
static const dice usual_dice = {.result = 2};

static rig *rig_of(const course *c) {
    return c->beliefs->graph->rig;
}

void bfi_course_begin(course *c, uint64_t seed, int32_t effort) {
    c->effort = effort;
    c->random = random_stream(seed, 2);
    c->legs.count = c->saved.count = c->griefs = 0;
    c->loaded = c->back_to = NONE;
    c->has_given_up = false;
    bfi_planner_reset(c->planner, seed);
}

void bfi_course_free(course *c) {
    RELEASE(&rig_of(c)->budget, c->legs);
    RELEASE(&rig_of(c)->budget, c->saved);
    RELEASE(&rig_of(c)->budget, c->expected);
}

// Forgets the plans from this depth on, and gives the planner the one before them.
static void go_back_to(course *c, int32_t depth) {
    while (c->legs.count > 0 && c->legs.items[c->legs.count - 1].depth >= depth)
        c->saved.count = c->legs.items[--c->legs.count].saved;
    const leg *last = c->legs.count > 0 ? &c->legs.items[c->legs.count - 1] : NULL;
    if (last && c->loaded != c->legs.count - 1)
        memcpy(bfi_plan_bytes(c->planner, &(int32_t){0}), c->saved.items + last->saved, (size_t)last->size);
    if (!last)
        bfi_planner_reset(c->planner, random_below(&c->random, UINT64_MAX));
    c->loaded = c->legs.count - 1;
}

static int32_t since_plan(const course *c, int32_t depth) {
    return c->legs.count > 0 ? depth - c->legs.items[c->legs.count - 1].depth : 0;
}

// Each grief near the last goes twice as far back.
static void note_grief(course *c, int32_t member_index, int32_t depth, int32_t tick) {
    const belief_stack *b = c->beliefs;
    int32_t rate = rig_of(c)->encounter->tick_rate;
    c->griefs = abs64(tick - c->grief.tick) < 4 * (int64_t)rate ? c->griefs + 1 : 1;
    c->has_given_up = c->griefs > MOST_GRIEFS;
    c->back_to = max32(depth - ((rate / 4 + 1) << (c->griefs - 1)), 0);
    c->grief = (grief){c->griefs > 1 ? max32(tick, c->grief.tick) : max32(tick, 1), .dice = c->dice};
    c->grief.dice.count = 0;
    const member *m = &b->members.items[member_index];
    for (; m->from != NONE; m = &b->members.items[m->from])
        bfi_load_edge(b->graph, &b->graph->edges.items[m->edge], &c->grief.dice);
    c->grief.seed = b->graph->seeds.items[m->state];
}

static void copy_member(course *c, int32_t world, int32_t member_index) {
    bfi_load_state(c->beliefs->graph, c->beliefs->members.items[member_index].state);
    bfi_copy_for_search(c->worlds[world], rig_of(c)->fight);
}

static int32_t commitment(const course *c) {
    return (3 * rig_of(c)->encounter->tick_rate + 3) / 4;
}

// For how many ticks, up to a limit, the first and the last member look alike to a player who does nothing.
static int32_t ticks_alike(course *c, belief now, int32_t limit) {
    graph *g = c->beliefs->graph;
    int32_t states[] = {c->beliefs->members.items[now.first].state, c->beliefs->members.items[now.end - 1].state},
            ticks = 0;
    for (;
         ticks < limit && min32(states[0], states[1]) >= 0 && bfi_sight_of(g, states[0]) == bfi_sight_of(g, states[1]);
         ticks++) {
        for (int32_t i = 0; i < 2; i++) {
            int32_t first = bfi_follow(g, states[i], (control){0});
            states[i] = g->edges.items[first].to;
        }
    }
    return ticks;
}

// A player who rests while a wait may end is in the same state whenever it does, so what follows is planned only once.
static plan_result plan_calmly(course *c, belief now, plan_request request, bool *is_calm) {
    rig *r = rig_of(c);
    int32_t count = now.end - now.first, settle = r->encounter->tick_rate / 2;
    *is_calm = request.patience == PATIENCE && request.grace == 0 &&
               (count >= WIDE_BELIEF || (count > 1 && c->legs.count > 0 && c->legs.items[c->legs.count - 1].is_calm));
    if (*is_calm) {
        plan_request calm = request;
        calm.rests_until = 2 * commitment(c);
        calm.rests_from = ticks_alike(c, now, calm.rests_until + settle) - settle;
        calm.effort /= 8;
        plan_result found = bfi_rig_plan(r, c->planner, &calm);
        if (!found.is_lost)
            return found;
        request.elapsed = 0;
    }
    return bfi_rig_plan(r, c->planner, &request);
}

// It plans for the last member, which has the longest waits; but after a grief for any, and with that grief's rolls.
static bool make_plan(course *c, belief now, int32_t depth, int32_t patience) {
    rig *r = rig_of(c);
    int32_t rate = r->encounter->tick_rate, count = now.end - now.first;
    bool is_wary = c->griefs > 0 && depth <= c->grief.tick && c->grief.tick - depth < 9 * rate;
    int32_t main = is_wary ? now.first + (int32_t)random_below(&c->random, (uint64_t)count) : now.end - 1;
    c->dice = is_wary ? c->grief.dice : usual_dice;
    plan_request request = {c->worlds[0],
                            &c->dice,
                            NULL,
                            r->player,
                            since_plan(c, depth),
                            .doubt_count = MOST_DOUBTS,
                            .reaction = max32(c->beliefs->reaction, 1),
                            .grace = is_wary ? rate / 6 * c->griefs : 0,
                            .limit = r->limit,
                            .patience = patience,
                            .effort = c->effort,
                            .horizon = max32(7 * rate / 2, is_wary ? c->grief.tick - depth + rate : 0)};
    copy_member(c, 0, main);
    for (int32_t i = 0; i < MOST_DOUBTS; i++) {
        int32_t other = now.first + (main - now.first + 1 + i * (count - 1) / MOST_DOUBTS) % count;
        request.doubts[i] = c->worlds[other == main ? 0 : i + 1];
        if (other != main)
            copy_member(c, i + 1, other);
    }
    bool is_calm = false;
    plan_result found = plan_calmly(c, now, request, &is_calm);
    c->loaded = NONE;
    if (found.is_lost) {
        note_grief(c, main, depth, depth + found.hit_at);
        return false;
    }
    leg made = {depth, c->saved.count, .has_progress = found.has_progress, .is_calm = is_calm};
    const void *bytes = bfi_plan_bytes(c->planner, &made.size);
    if (!RESERVE(&r->budget, c->saved, made.size) || !RESERVE(&r->budget, c->legs, 1))
        return false;
    memcpy(c->saved.items + made.saved, bytes, (size_t)made.size);
    c->saved.count += made.size;
    c->loaded = PUSH(&r->budget, c->legs, made);
    c->expected.items[depth] = c->beliefs->members.items[main].state;
    return true;
}

static bool follows_plan(const course *c, belief now, int32_t depth) {
    bool is_expected = false;
    for (int32_t i = now.first; i < now.end; i++)
        is_expected |= c->beliefs->members.items[i].state == c->expected.items[depth];
    return is_expected && c->legs.count > 0 && since_plan(c, depth) < commitment(c);
}

// A line that only goes round is planned again where it had no progress in sight, and kept if it now has.
static bool finds_another(course *c, belief now, int32_t depth, int32_t tries, bool goes_round) {
    const leg *last = c->legs.count > 0 ? &c->legs.items[c->legs.count - 1] : NULL;
    bool was_idle = last && last->depth == depth && !last->has_progress;
    if (!goes_round && c->back_to == NONE)
        note_grief(c, now.first, depth, depth);
    if (c->has_given_up || (c->back_to == NONE ? tries > 1 || !was_idle : depth > c->back_to))
        return false;
    bool is_after_grief = c->back_to != NONE;
    c->back_to = NONE;
    go_back_to(c, depth);
    return make_plan(c, now, depth, is_after_grief ? 4 * PATIENCE : STUBBORN) &&
           (is_after_grief || c->legs.items[c->loaded].has_progress);
}

bool bfi_next_planned(course *c, belief now, int32_t depth, int32_t tries, bool goes_round, control *input) {
    graph *g = c->beliefs->graph;
    while (c->expected.count < depth + 2) {
        if (PUSH(&g->rig->budget, c->expected, NONE) == NONE)
            return false;
    }
    go_back_to(c, tries > 0 ? depth + 1 : depth);
    bool has_plan = tries > 0 ? finds_another(c, now, depth, tries, goes_round)
                              : follows_plan(c, now, depth) || make_plan(c, now, depth, PATIENCE);
    // From the start there is no going back.
    while (!has_plan && depth == 0 && c->back_to == 0 && c->griefs < MOST_GRIEFS / 2)
        has_plan = finds_another(c, now, depth, 1, false);
    if (!has_plan)
        return false;
    *input = bfi_planned(c->planner, since_plan(c, depth));
    int32_t first = bfi_follow(g, c->expected.items[depth], *input);
    c->expected.items[depth + 1] = g->edges.items[first].result_count == 1 ? g->edges.items[first].to : NONE;
    return true;
}
