// Walks the compiled routines: refuses recursion and loops that take no time, and sizes a fight's pools.
#include "compile/compiler.h"

// How many of something that a loop or a repeated reaction opens are expected to overlap.
enum { OVERLAP = 4, SPARE = 64, MOST_OVERLAP = 512, DEEPEST_CALLS = 32, MOST_NEEDED = 1000000 };

typedef struct measure {
    bool done, visiting;
    bool takes_time; // it may wait
    bool leaves;     // it may take its actor out of its loop
    int32_t depth;
    needs needs;
    int32_t visitor; // the actor that reached it last, plus 1
} measure;

typedef struct sizer {
    compiler *c;
    measure *measures;
    int32_t crowd; // the most items that a for_each can have
    const routine **pending;
    const ability **given_statuses; // those that one actor applies to another
    needs main, side;
    int32_t visitor;
} sizer;

static int32_t capped(int64_t count) {
    return (int32_t)min64(count, MOST_NEEDED);
}

static needs plus(needs a, needs b, int32_t times) {
    return (needs){capped(a.frames + (int64_t)b.frames * times), capped(a.hitboxes + (int64_t)b.hitboxes * times),
                   capped(a.signs + (int64_t)b.signs * times)};
}

static needs larger(needs a, needs b) {
    return (needs){max32(a.frames, b.frames), max32(a.hitboxes, b.hitboxes), max32(a.signs, b.signs)};
}

static location place_of(const sizer *z, const routine *r, const step *s) {
    location at = z->c->routine_places[r->index];
    for (const source_file *file = z->c->shop->newest_file; file; file = file->older) {
        if (same_text(file->name, name_text(&z->c->out->names, s->at.file)))
            at = (location){file, s->at.line, s->column};
    }
    return at;
}

static bool may_last(const expr *length) {
    bounds b = bfi_bounds(length, 0);
    return length && (!b.known || fixed_round(b.most) > 0);
}

static const routine *routine_under(const step *s) {
    return s->op == STEP_CALL ? s->ability->routine : s->routine;
}

static bool step_takes_time(const sizer *z, const step *s) {
    switch (s->op) {
    case STEP_WAIT:
    case STEP_ORBIT: return may_last(s->length);
    case STEP_GO:
    case STEP_FACE: return s->speed || may_last(s->length);
    case STEP_STAGE:
        return may_last(s->ability->attack.startup) || may_last(s->ability->attack.active) ||
               may_last(s->ability->attack.recovery);
    case STEP_CALL:
    case STEP_FOR_EACH: return z->measures[routine_under(s)->index].takes_time;
    case STEP_FORK: return s->joined && z->measures[s->routine->index].takes_time;
    case STEP_WAIT_UNTIL:
    case STEP_WAIT_FOR:
    case STEP_LINGER:
    case STEP_DASH:
    case STEP_DEFEND:
    case STEP_STATUS_HOLD:
    case STEP_REEL:
    case STEP_FOLLOW:
    case STEP_WALK: return true;
    default: return false;
    }
}

static bool step_leaves(const sizer *z, const step *s) {
    return s->op == STEP_REMOVE || s->op == STEP_KILL || s->op == STEP_STAGGER || s->op == STEP_PHASE ||
           s->op == STEP_END || (s->op == STEP_CALL && z->measures[s->ability->routine->index].leaves);
}

// A routine waits at its end for what it opened for a set time.
static bool step_delays_end(const step *s) {
    return s->op == STEP_HITBOX ? s->hitbox->length != NULL
                                : (s->op == STEP_TELEGRAPH || s->op == STEP_CUE) && s->length;
}

static void check_loop(const sizer *z, const routine *r, int32_t last) {
    for (int32_t i = r->steps[last].jump; i < last; i++) {
        if (step_takes_time(z, &r->steps[i]) || r->steps[i].op == STEP_STOP)
            return;
    }
    FAIL(z->c, BF_PROBLEM_TIMELESS_LOOP, place_of(z, r, &r->steps[last]),
         r->is_watcher ? "'every' must be at least 1 tick"
                       : "this loop takes no time, so it would never end; add a `wait`");
}

// By step, how many times one run of the routine can come to it. Each pass can open one more, before the first has
// closed.
static int32_t *count_passes(const sizer *z, const routine *r) {
    int32_t *counts = NEW(&z->c->shop->scratch, int32_t, r->step_count);
    for (int32_t i = 0; i < r->step_count; i++) {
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
    bool is_sign = s->op == STEP_TELEGRAPH || s->hold || (s->op == STEP_CUE && s->length);
    return (needs){0, s->op == STEP_HITBOX, is_sign};
}

// In the second half of a tick, even a call that takes no time waits for the next.
static bool can_be_held_over(const routine *r) {
    for (int32_t i = 0; i < r->step_count; i++) {
        if (r->steps[i].timed || r->steps[i].routine)
            return true;
    }
    return false;
}

static const measure *measure_routine(sizer *z, const routine *r, int32_t depth);

static const measure *measure_under(sizer *z, const routine *r, const step *s, int32_t depth) {
    static const measure refused = {.done = true, .takes_time = true};
    const routine *under = routine_under(s);
    if (z->measures[under->index].visiting) {
        FAIL(z->c, BF_PROBLEM_CYCLE, place_of(z, r, s), "'%s' calls itself; use `repeat`, or a loop",
             name_text(&z->c->out->names, s->ability->id));
        z->measures[under->index].takes_time = true;
        return &refused;
    }
    const measure *m = depth < DEEPEST_CALLS ? measure_routine(z, under, depth + 1) : NULL;
    if (m && m->depth < DEEPEST_CALLS)
        return m;
    FAIL(z->c, BF_PROBLEM_LIMIT, place_of(z, r, s), "calls and branches nest more than 32 deep");
    z->measures[under->index].takes_time = true;
    return &refused;
}

static const measure *measure_routine(sizer *z, const routine *r, int32_t depth) {
    measure *m = &z->measures[r->index];
    if (m->done)
        return m;
    m->visiting = true;
    needs together = {.frames = 1}, in_turn = {0};
    const int32_t *passes = count_passes(z, r);
    for (int32_t i = 0; i < r->step_count; i++) {
        const step *s = &r->steps[i];
        together = plus(together, opened_by(s), s->op == STEP_SPAWN ? z->c->out->limits.spawned : passes[i]);
        if (s->op == STEP_CALL || s->op == STEP_FORK || s->op == STEP_FOR_EACH) {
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
    for (int32_t i = 0; i < r->step_count; i++) {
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

// True the first time that this actor reaches the routine.
static bool reach(sizer *z, const routine *r) {
    if (!r || z->measures[r->index].visitor == z->visitor)
        return false;
    z->measures[r->index].visitor = z->visitor;
    PUSH(z->pending, r);
    return true;
}

static void reach_main(sizer *z, const routine *r) {
    if (reach(z, r))
        z->main = larger(z->main, z->measures[r->index].needs);
}

static void reach_side(sizer *z, const routine *r, int32_t copies) {
    if (!reach(z, r))
        return;
    const measure *m = &z->measures[r->index];
    sizes *most = &z->c->out->sizes;
    if (m->takes_time || can_be_held_over(r))
        z->side = plus(z->side, m->needs, copies);
    else
        most->passing_needs = larger(most->passing_needs, m->needs);
    if (m->takes_time && copies > 1)
        most->passing_needs = larger(most->passing_needs, plus((needs){0}, m->needs, SPARE));
}

static void reach_reaction(sizer *z, const reaction *r) {
    if (!r)
        return;
    if (r->mode == RUN_ALONGSIDE) {
        reach_side(z, r->routine, r->once || r->when == WHEN_DEATH || r->when == WHEN_START ? 1 : OVERLAP);
        return;
    }
    z->side.frames += r->mode == RUN_QUEUED;
    reach_main(z, r->routine);
}

static void reach_reactions(sizer *z, reactions list) {
    bfi_spend(z->c->shop, list.count);
    for (int32_t i = 0; i < list.count; i++)
        reach_reaction(z, &list.items[i]);
}

static void reach_projectile(sizer *z, const projectile_def *p) {
    if (p) {
        reach_reactions(z, p->reactions);
        reach_reaction(z, p->hit.effects);
    }
}

static void reach_from_step(sizer *z, const step *s) {
    if (s->op == STEP_APPLY && !s->who)
        reach_side(z, s->ability->routine, 1);
    else
        reach(z, s->op == STEP_CALL ? s->ability->routine : s->routine);
    for (int32_t i = 0; s->op == STEP_ATTACK_START && i < s->ability->attack.hitbox_count; i++)
        reach_reaction(z, s->ability->attack.hitboxes[i].hit.effects);
    reach_reaction(z, s->hitbox ? s->hitbox->hit.effects : NULL);
    reach_projectile(z, s->projectile);
    reach_projectile(z, s->become);
}

static void reach_phase(sizer *z, const phase_def *p) {
    reach_main(z, p->idle);
    reach_main(z, p->enter);
    for (int32_t i = 0; i < p->loop_count; i++)
        reach_main(z, p->loop[i]);
    reach_side(z, p->exit, 1);
    reach_side(z, p->during, 1);
    reach_reactions(z, p->reactions);
}

// One main timeline at a time, and everything else side by side.
static needs needs_of(sizer *z, const actor_def *a) {
    z->visitor = a->index + 1;
    z->main = z->side = (needs){0};
    reach_main(z, z->c->out->stagger);
    reach_main(z, a->intro);
    reach_side(z, a->background, 1);
    reach_reactions(z, a->reactions);
    for (int32_t i = 0; i < a->phase_count; i++)
        reach_phase(z, &a->phases[i]);
    for (int32_t i = 0; i < a->action_count; i++) {
        if (a->actions[i].alongside)
            reach_side(z, a->actions[i].routine, OVERLAP);
        else
            reach_main(z, a->actions[i].routine);
    }
    // A reflected projectile runs its reactions on its new owner.
    for (int32_t i = 0; i < z->c->out->projectile_count; i++) {
        const projectile_def *p = &z->c->projectiles[i];
        reach_projectile(z, p->reflects || p->if_struck >= STRUCK_REFLECT ? p : NULL);
    }
    for (int32_t i = 0; i < LENGTH(z->given_statuses); i++)
        reach_side(z, z->given_statuses[i]->routine, 1);
    while (LENGTH(z->pending) > 0) {
        const routine *r = stbds_arrpop(z->pending);
        bfi_spend(z->c->shop, 2 + r->step_count);
        if (r->ability)
            reach_reactions(z, r->ability->reactions);
        for (int32_t i = 0; i < r->step_count; i++)
            reach_from_step(z, &r->steps[i]);
    }
    z->c->actors[a->index].main_frames = z->main.frames;
    return plus(z->main, z->side, 1);
}

// Returns which kinds of actor some step spawns.
static bool *survey_steps(sizer *z) {
    compiler *c = z->c;
    bool *spawned = NEW(&c->shop->scratch, bool, c->out->actor_count);
    bool *given = NEW(&c->shop->scratch, bool, c->out->ability_count);
    bool spawns = false;
    for (int32_t i = 0; i < LENGTH(c->routines); i++) {
        for (int32_t k = 0; k < c->routines[i]->step_count; k++) {
            const step *s = &c->routines[i]->steps[k];
            if (s->op == STEP_SPAWN && s->actor)
                spawns = spawned[s->actor->index] = true;
            if (s->op == STEP_APPLY && s->who && s->ability && !given[s->ability - c->abilities]) {
                given[s->ability - c->abilities] = true;
                PUSH(z->given_statuses, s->ability);
            }
        }
    }
    if (c->out->limits.spawned < 0)
        c->out->limits.spawned = spawns ? 32 : 0;
    return spawned;
}

static void add_up_actors(sizer *z, const bool *spawned) {
    sizes *most = &z->c->out->sizes;
    for (int32_t i = 0; i < z->c->out->actor_count; i++) {
        actor_def *a = &z->c->actors[i];
        a->needs = needs_of(z, a);
        most->placed_needs = plus(most->placed_needs, a->needs, a->place_count);
        most->largest_needs = larger(most->largest_needs, a->needs);
        most->pair_rows += a->has_pairs ? a->place_count : 0;
        if (spawned[i]) {
            most->spawned_needs = larger(most->spawned_needs, a->needs);
            most->spawns_have_pairs |= a->has_pairs;
        }
    }
    // What no timeline uses is there for the host: a move to force on one actor, or a status for any.
    needs forced = {0};
    for (const ability *a = z->c->abilities; a < z->c->abilities + z->c->out->ability_count; a++) {
        const measure *m = &z->measures[a->routine->index];
        if (m->visitor == 0 && a->kind == ABILITY_STATUS)
            most->host_needs = plus(most->host_needs, m->needs, 1);
        else if (m->visitor == 0)
            forced = larger(forced, m->needs);
    }
    most->passing_needs = plus(most->passing_needs, forced, 1);
}

void bfi_size_encounter(compiler *c) {
    sizer z = {.c = c, .measures = NEW(&c->shop->scratch, measure, LENGTH(c->routines))};
    const bool *spawned = survey_steps(&z);
    sizes *most = &c->out->sizes;
    for (int32_t i = 0; i < c->out->actor_count; i++) {
        most->placed += c->actors[i].place_count;
        most->placed_players += c->actors[i].role == BF_ROLE_PLAYER ? c->actors[i].place_count : 0;
    }
    z.crowd =
        max32(most->placed + c->out->limits.players + c->out->limits.spawned, max32(most->candidates, most->spokes));
    for (int32_t i = 0; i < LENGTH(c->routines); i++)
        measure_routine(&z, c->routines[i], 0);
    for (int32_t i = 0; i < c->out->ability_count; i++)
        check_start_reactions(&z, &c->abilities[i]);
    for (int32_t i = 0; i < c->out->actor_count; i++) {
        for (int32_t k = 0; k < c->actors[i].phase_count; k++)
            check_pattern(&z, &c->actors[i].phases[k]);
    }
    if (c->shop->report.attempts == 0)
        add_up_actors(&z, spawned);
}
