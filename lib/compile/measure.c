#include "compile/measure.h"

static bool may_last(const expr *length) {
    bounds b = bfi_bounds(length, 0);
    return length && (!b.known || fixed_round(b.most) > 0);
}

static bool parts_take_time(const sizer *z, const step *s) {
    if (s->op == STEP_STAGE)
        return may_last(s->ability->attack.startup) || may_last(s->ability->attack.active) ||
               may_last(s->ability->attack.recovery);
    bool waits_for_routine = s->op == STEP_FORK ? s->joined : s->op == STEP_CALL || s->op == STEP_FOR_EACH;
    return s->op == STEP_DASH || (waits_for_routine && z->measures[routine_under(s)->index].takes_time);
}

static bool step_takes_time(const sizer *z, const step *s) {
    switch (bfi_step_infos[s->op].time) {
    case TIME_NONE: return false;
    case TIME_LENGTH: return may_last(s->length);
    case TIME_LENGTH_OR_SPEED: return s->speed || may_last(s->length);
    case TIME_OF_PARTS: return parts_take_time(z, s);
    default: return true;
    }
}

static bool step_leaves(const sizer *z, const step *s) {
    return has_trait(s, STEP_LEAVES) || (s->op == STEP_CALL && z->measures[s->ability->routine->index].leaves);
}

// A routine waits at its end for what it opened for a set time.
static bool step_delays_end(const step *s) {
    if (has_trait(s, STEP_OPENS_HITBOX))
        return s->hitbox->length != NULL;
    return s->length && has_trait(s, STEP_OPENS | STEP_OPENS_IF_TIMED);
}

static void check_loop(const sizer *z, const routine *r, int32_t last) {
    for (int32_t i = r->steps[last].jump; i < last; i++) {
        if (step_takes_time(z, &r->steps[i]) || r->steps[i].op == STEP_STOP)
            return;
    }
    FAIL(z->c, BF_PROBLEM_TIMELESS_LOOP, bfi_place_of_step(z->c, r, &r->steps[last]),
         r->is_watcher ? "'every' must be at least 1 tick"
                       : "this loop takes no time, so it would never end; add a `wait`");
}

// By step, how many times one run of the routine can come to it. Each pass can open one more, before the first has
// closed.
static int32_t *count_passes(const sizer *z, const routine *r) {
    int32_t *counts = NEW(&z->c->shop->scratch, int32_t, r->step_count);
    for (int32_t i = 0; counts && i < r->step_count; i++) {
        const step *s = &r->steps[i];
        counts[i] = 1;
        if (s->op != STEP_JUMP || s->jump > i)
            continue;
        bounds b = bfi_bounds(r->steps[s->jump].op == STEP_COUNT ? r->steps[s->jump].count : NULL, 0);
        int64_t passes = b.known && b.most < COORD_MAX * ONE ? fixed_to_int(b.most) : SPARE / 2;
        for (int32_t inside = s->jump; inside < i; inside++)
            counts[inside] = (int32_t)min64(counts[inside] * passes, MOST_OVERLAP);
    }
    return counts;
}

static int32_t copies_run(const sizer *z, const step *s) {
    const selector *items = s->op == STEP_FOR_EACH ? s->who->selector : NULL;
    if (items && items->around)
        return (int32_t)min64((int64_t)z->crowd * items->spokes, MOST_OVERLAP);
    return s->op == STEP_FOR_EACH ? z->crowd : 1;
}

static needs opened_by(const step *s) {
    if (s->op == STEP_ATTACK_START)
        return (needs){0, s->ability->attack.hitbox_count, s->ability->attack.telegraph_count};
    return (needs){0, has_trait(s, STEP_OPENS_HITBOX), opens_attachment(s)};
}

static const measure *measure_routine(sizer *z, const routine *r, int32_t depth);

static const measure *measure_under(sizer *z, const routine *r, const step *s, int32_t depth) {
    static const measure refused = {.done = true, .takes_time = true};
    const routine *under = routine_under(s);
    if (z->measures[under->index].visiting) {
        FAIL(z->c, BF_PROBLEM_CYCLE, bfi_place_of_step(z->c, r, s), "'%s' calls itself; use `repeat`, or a loop",
             name_text(&z->c->out->names, s->ability->id));
        z->measures[under->index].takes_time = true;
        return &refused;
    }
    const measure *m = depth < DEEPEST_CALLS ? measure_routine(z, under, depth + 1) : NULL;
    if (m && m->depth < DEEPEST_CALLS)
        return m;
    FAIL(z->c, BF_PROBLEM_LIMIT, bfi_place_of_step(z->c, r, s), "calls and branches nest more than 32 deep");
    z->measures[under->index].takes_time = true;
    return &refused;
}

static const measure *measure_routine(sizer *z, const routine *r, int32_t depth) {
    measure *m = &z->measures[r->index];
    if (m->done)
        return m;
    const int32_t *passes = count_passes(z, r);
    if (!passes)
        return m;
    m->visiting = true;
    needs together = {.tasks = 1}, in_turn = {0};
    for (int32_t i = 0; i < r->step_count; i++) {
        const step *s = &r->steps[i];
        together = plus(together, opened_by(s), s->op == STEP_SPAWN ? z->c->out->limits.spawned : passes[i]);
        if (s->op == STEP_CALL || s->op == STEP_FORK || s->op == STEP_FOR_EACH || s->op == STEP_FINALLY) {
            const measure *under = measure_under(z, r, s, depth);
            m->depth = max32(m->depth, under->depth + 1);
            if (s->op == STEP_CALL || !(under->takes_time || can_be_held_over(s->routine)))
                in_turn = larger(in_turn, under->needs);
            else
                together = plus(together, under->needs, copies_run(z, s));
        }
        m->leaves |= step_leaves(z, s);
        m->takes_time |= step_takes_time(z, s) || step_delays_end(s);
    }
    for (int32_t i = 0; i < r->step_count && !has_ended(z->c->shop); i++) {
        if (r->steps[i].endless)
            check_loop(z, r, i);
    }
    m->needs = plus(together, in_turn, 1);
    m->visiting = false;
    m->done = true;
    return m;
}

static bool leaves_loop(const sizer *z, const routine *r) {
    return r && (z->measures[r->index].takes_time || z->measures[r->index].leaves);
}

static void check_pattern(const sizer *z, const phase_def *p) {
    bool takes_time = p->loop_count == 0 || leaves_loop(z, p->idle);
    for (int32_t i = 0; i < p->loop_count; i++)
        takes_time |= leaves_loop(z, p->loop[i]);
    if (!takes_time)
        FAIL(z->c, BF_PROBLEM_TIMELESS_LOOP, z->c->routine_places[p->loop[0]->index],
             "this loop takes no time, so it would never end; add a `wait` or an `idle`");
}

// A reaction is heard only once nothing is running, and by then such a move is over.
static void check_start_reactions(const sizer *z, const ability *a) {
    for (int32_t i = 0; i < a->reactions.count && !z->measures[a->routine->index].takes_time; i++) {
        if (a->reactions.items[i].when == WHEN_START)
            FAIL(z->c, BF_PROBLEM_VALUE, z->c->routine_places[a->reactions.items[i].routine->index],
                 "'%s' takes no time, so it ends before it can react; put these among its own steps",
                 name_text(&z->c->out->names, a->id));
    }
}

void bfi_measure_routines(sizer *z) {
    const compiler *c = z->c;
    for (int32_t i = 0; i < LENGTH(c->routines); i++)
        measure_routine(z, c->routines[i], 0);
    for (int32_t i = 0; i < c->out->ability_count; i++)
        check_start_reactions(z, &c->abilities[i]);
    for (int32_t i = 0; i < c->out->actor_count; i++) {
        for (int32_t k = 0; k < c->actors[i].phase_count; k++)
            check_pattern(z, &c->actors[i].phases[k]);
    }
}
