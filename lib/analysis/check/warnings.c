// How much warning each hit gives: whether a telegraph comes before it, and whether a person could react in time.
//
// Each step gets the least time for which a telegraph can have been showing when it runs, over all ways to reach it.
#include "analysis/check/checker.h"

enum { UNWARNED = -1 };

typedef struct flow {
    checker *checker;
    int32_t *warned;  // by step
    int32_t *entered; // by routine: what its first step has
    const routine **pending;
    bool *is_pending;
    int32_t pending_count;
} flow;

static void enter(flow *f, const routine *r, int32_t warned) {
    if (!r || warned >= f->entered[r->index])
        return;
    f->entered[r->index] = warned;
    if (!f->is_pending[r->index])
        f->pending[f->pending_count++] = r;
    f->is_pending[r->index] = true;
}

static void enter_reactions(flow *f, reactions list, int32_t warned) {
    for (int32_t i = 0; i < list.count; i++)
        enter(f, list.items[i].routine, warned);
}

static void enter_ability(flow *f, const ability *a, int32_t warned) {
    enter(f, a->routine, a->feint || a->provoked ? LONG_TIME : warned);
}

// An unfinished walk holds the routines that start by themselves, and none that they call.
static void enter_actors(flow *f) {
    survey *s = &f->checker->survey;
    bfi_walk_begin(s, FOLLOW_EFFECTS);
    FOR_EACH_KIND (a, s->encounter) {
        if (f->checker->hostile_actors[a->index])
            bfi_walk_actor(s, a, ALL_PHASES);
    }
    FOR_EACH_VISIT (v, s)
        enter(f, v->routine, UNWARNED);
}

// What comes of a hit or a shot is part of it, so only the hit itself needs the warning. A sensor is no hit.
static void enter_branches(flow *f, const step *s, int32_t warned) {
    if (s->op == STEP_CALL || s->op == STEP_APPLY)
        enter_ability(f, s->ability, warned);
    else if (s->op == STEP_TRIGGER)
        enter(f, s->reaction->routine, warned);
    else if (has_trait(s, STEP_OPENS_HITBOX) && s->hitbox->sensor && s->hitbox->hit.effects)
        enter(f, s->hitbox->hit.effects->routine, warned);
    else
        enter(f, s->routine, warned);
}

static bool warns(const checker *c, bf_name signal) {
    promise made = bfi_promise_of(c->encounter, word(c, signal));
    return made != PROMISE_HARMLESS && made != PROMISE_VULNERABLE;
}

static bool is_telegraphed(const checker *c, const attack_def *attack) {
    for (int32_t i = 0; i < attack->telegraph_count; i++) {
        if (warns(c, attack->telegraphs[i].signal->id))
            return true;
    }
    return false;
}

// An attack's telegraph is for that attack, and says nothing of what its `then` does.
static int32_t warned_after(flow *f, const step *s, int32_t warned, int32_t on_entry) {
    checker *c = f->checker;
    if (s->op == STEP_ATTACK_END && on_entry == UNWARNED)
        return UNWARNED;
    if (warned != UNWARNED)
        return add_ticks(warned, bfi_step_ticks(&c->survey, s));
    if (s->op == STEP_ATTACK_START)
        return is_telegraphed(c, &s->ability->attack) ? 0 : UNWARNED;
    return s->op == STEP_TELEGRAPH && warns(c, s->name) ? 0 : UNWARNED;
}

static void run_through(flow *f, const routine *r) {
    survey *s = &f->checker->survey;
    int32_t *warned = &f->warned[s->first_steps[r->index]], at_best = f->entered[r->index];
    s->work += r->step_count;
    for (int32_t pc = 0; pc < r->step_count; pc++) {
        warned[pc] = pc == 0 ? f->entered[r->index] : warned[pc];
        if (warned[pc] == UNREACHED)
            continue;
        int32_t next[MOST_OPTIONS + 1], count = bfi_next_steps(r, pc, next);
        int32_t after = warned_after(f, &r->steps[pc], warned[pc], f->entered[r->index]);
        at_best = at_best == UNWARNED && after != UNWARNED ? 0 : at_best;
        enter_branches(f, &r->steps[pc], warned[pc]);
        for (int32_t i = 0; i < count; i++) {
            if (next[i] < r->step_count)
                warned[next[i]] = min32(warned[next[i]], after);
        }
    }
    if (r->ability)
        enter_reactions(f, r->ability->reactions, at_best);
}

static const int32_t *measure_warnings(checker *c) {
    const bf_encounter *e = c->encounter;
    region *memory = c->survey.memory;
    int32_t steps = c->survey.first_steps[e->routine_count];
    flow f = {.checker = c,
              .warned = NEW(memory, int32_t, steps),
              .entered = NEW(memory, int32_t, e->routine_count),
              .pending = NEW(memory, const routine *, e->routine_count),
              .is_pending = NEW(memory, bool, e->routine_count)};
    if (memory->failed)
        return NULL;
    for (int32_t i = 0; i < steps; i++)
        f.warned[i] = UNREACHED;
    for (int32_t i = 0; i < e->routine_count; i++)
        f.entered[i] = UNREACHED;
    enter_actors(&f);
    FOR_EACH_ABILITY (a, e) {
        if (c->used_by_host[a->id])
            enter_ability(&f, a, UNWARNED);
    }
    while (f.pending_count > 0 && !is_exhausted(&c->survey)) {
        const routine *r = f.pending[--f.pending_count];
        f.is_pending[r->index] = false;
        run_through(&f, r);
    }
    return f.warned;
}

// The steps of `before` are part of what a player sees coming.
static void check_wind_up(checker *c, const harm *h, const int32_t *warned) {
    const ability *a = h->step->ability;
    bfi_time_steps(&c->survey, h->routine, 0, c->elapsed);
    int32_t own = add_ticks(c->elapsed[h->step - h->routine->steps], bfi_least_ticks(a->attack.startup));
    int32_t ticks = add_ticks(add_ticks(own, bfi_least_ticks(h->box->delay)), max32(warned[0], 0));
    if (ticks < c->reaction)
        bfi_warning(c->report, BF_PROBLEM_SHORT_WIND_UP, key_place(definition(c, "attacks", a->id), "startup"),
                    "'%.80s' can hit %d ticks after its first sign, and a person needs %d to react; lengthen its "
                    "'startup', or mark it `provoked` or a `feint`",
                    word(c, a->id), ticks, c->reaction);
}

static void report_no_telegraph(checker *c, const harm *h) {
    char text[HARM_TEXT_SIZE];
    location at = h->step->op == STEP_ATTACK_START
                      ? key_place(node_get(c->encounter->source, "attacks"), word(c, h->hit->id))
                      : bfi_step_place(c->encounter, h->step);
    bfi_error(c->report, BF_PROBLEM_NO_TELEGRAPH, at,
              "%s can hurt with no telegraph before it, and the file expects `telegraphs`; add one, or mark the "
              "attack or move `provoked` or a `feint`",
              bfi_harm_text(c, h, text, sizeof text));
}

void bfi_check_warnings(checker *c) {
    const int32_t *all = measure_warnings(c);
    if (!all)
        return;
    for (const harm *h = c->threats; h < c->threats + c->threat_count && !is_exhausted(&c->survey); h++) {
        const int32_t *warned = &all[c->survey.first_steps[h->routine->index]];
        int32_t here = warned[h->step - h->routine->steps];
        bool of_attack = h->step->op == STEP_ATTACK_START;
        if (!h->at_foe || !bfi_hurts(h) || here == UNREACHED)
            continue;
        if (of_attack)
            check_wind_up(c, h, warned);
        bool is_plain_to_see = (h->box && h->box->lasting) || h->step->op == STEP_REDIRECT;
        if (c->encounter->expected.telegraphs && here == UNWARNED && !is_plain_to_see &&
            !(of_attack && is_telegraphed(c, &h->step->ability->attack)))
            report_no_telegraph(c, h);
    }
}
