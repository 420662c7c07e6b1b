// Works out, generously, how many projectiles, spawned actors, lasting reactions and events there can be at once.
//
// A run of a routine makes some things, and each lasts a while. Run over and over, it keeps in being all that one run
// makes, and their summed lifetimes divided by the length of a run.
#include "compile/measure.h"

#include "base/array.h"
#include "model/capacity.h"

typedef enum thing { THING_SHOT, THING_SPAWN, THING_RUN, THING_EVENT, THING_COUNT } thing;

// What stands in for a figure that the file does not fix.
enum { GUESSED_COUNT = 32, GUESSED_WAIT = 5, GUESSED_GAP = 10, GUESSED_REPEATS = 8, GUESSED_WAVES = 4 };
enum { LEAST_SPAWNS = 32, MOST_GUESSED_SPAWNS = 128, MOST_COUNTED_SPAWNS = 2048, MOST_COUNTED_RUNS = 4096 };

// Sums stop here, and what lasts this long never ends.
#define ENDLESS (INT64_C(1) << 30)

typedef struct flow {
    int64_t peak[THING_COUNT];     // at once
    int64_t load[THING_COUNT];     // the sum of their lifetimes
    int64_t ageless[THING_COUNT];  // how many of them have none
    int64_t untended[THING_COUNT]; // of those, how many the file does nothing to keep down
    int64_t least, most;           // ticks
    const step *unsure[THING_COUNT];
    bool leaves; // it can take its own actor out of the fight
} flow;

typedef struct known_flow {
    flow flow;
    bool done, visiting;
} known_flow;

typedef struct counter {
    compiler *c;
    known_flow *routines, *projectiles, *actors;
    flow once; // what the watcher that is being counted does only once
    const step **redirects;
    int32_t crowd;       // how many actors a set is taken to have
    int32_t more_spawns; // and how many more, if spawned actors can be in it
    int32_t depth, haste;
} counter;

static int64_t times(int64_t a, int64_t b) {
    return min64(min64(a, ENDLESS) * min64(b, ENDLESS), ENDLESS * 64);
}

// NONE if the file does not fix it.
static int64_t most_of(const counter *k, const expr *e, int64_t otherwise) {
    bounds b = bfi_guess_bounds(k->c, e);
    return !e ? otherwise : b.known ? max32(fixed_to_int(b.most), 0) : NONE;
}

static int64_t least_ticks(const counter *k, const expr *e) {
    bounds b = bfi_guess_bounds(k->c, e);
    return !e ? 0 : b.known ? max32(fixed_to_int(b.least), 0) : GUESSED_WAIT;
}

static int64_t most_ticks(const counter *k, const expr *e, int64_t otherwise) {
    int64_t ticks = most_of(k, e, otherwise);
    return ticks == NONE ? (int64_t)DEFAULT_LIFETIME * k->c->out->tick_rate : ticks >= COORD_MAX ? ENDLESS : ticks;
}

// Adds `copies` of what `more` makes, and leaves the time as it is.
static void add_made(flow *to, const flow *more, int64_t copies) {
    to->leaves |= more->leaves;
    for (thing t = 0; t < THING_COUNT; t++) {
        to->peak[t] = times(to->peak[t] + times(more->peak[t], copies), 1);
        to->load[t] = min64(to->load[t] + min64(more->load[t], ENDLESS * 64) * min64(copies, 1 << 20), ENDLESS * 64);
        to->ageless[t] = times(to->ageless[t] + times(more->ageless[t], copies), 1);
        to->untended[t] = times(to->untended[t] + times(more->untended[t], copies), 1);
        to->unsure[t] = to->unsure[t] || copies == 0 ? to->unsure[t] : more->unsure[t];
    }
}

// `passes` runs, which start at least `gap` ticks apart.
static flow repeated(const flow *once, int64_t passes, int64_t gap, const step *at) {
    flow all = {.least = times(once->least, passes == ENDLESS ? 1 : passes),
                .most = min64(times(once->most, passes), ENDLESS)};
    add_made(&all, once, passes);
    for (thing t = 0; t < THING_COUNT && gap > 0; t++) {
        int64_t kept = times(once->ageless[t], passes != ENDLESS ? passes : once->untended[t] > 0 ? GUESSED_WAVES : 1);
        all.peak[t] = min64(all.peak[t], once->peak[t] + once->load[t] / gap + kept);
        all.unsure[t] = passes == ENDLESS && once->untended[t] > 0 && !all.unsure[t] ? at : all.unsure[t];
        // What goes on for ever has no more in being than this, however often it is started in turn.
        all.load[t] = passes == ENDLESS ? 0 : all.load[t];
        all.ageless[t] = passes == ENDLESS ? kept : all.ageless[t];
        all.untended[t] = min64(all.untended[t], all.ageless[t]);
    }
    return all;
}

static const flow *flow_of_routine(counter *k, const routine *r);
static const flow *flow_of_actor(counter *k, const actor_def *a);

static const step *first_maker(const counter *k, const routine *r, int depth) {
    for (const step *s = r->steps; s < r->steps + r->step_count && depth < DEEPEST_CALLS; s++) {
        const routine *under = routine_under(s);
        if (s->op == STEP_SPAWN)
            return s;
        if (under && k->routines[under->index].flow.ageless[THING_SPAWN] > 0)
            return first_maker(k, under, depth + 1);
    }
    return NULL;
}

static void add_runs(counter *k, flow *to, const routine *r, int64_t passes, int64_t gap) {
    if (!r)
        return;
    flow all = repeated(flow_of_routine(k, r), passes, max64(gap, 1), first_maker(k, r, 0));
    add_made(to, &all, 1);
}

// What one run of a reaction makes, itself included.
static flow flow_of_answer(counter *k, const reaction *r) {
    flow made = *flow_of_routine(k, r->routine);
    if (r->mode == RUN_ALONGSIDE && made.most > 0 && made.most < ENDLESS) {
        made.peak[THING_RUN]++;
        made.load[THING_RUN] += made.most;
    }
    return made;
}

static void note_answer(const counter *k, const flow *answer) {
    sizes *most = &k->c->out->sizes;
    most->hit_events = (int32_t)max64(most->hit_events, min64(answer->peak[THING_EVENT], GUESSED_REPEATS));
}

// Timers and conditions are counted with the timelines that watch for them.
static void add_reactions(counter *k, flow *to, reactions list, int64_t passes) {
    ARRAY_EACH (const reaction, r, list) {
        if (r->when <= WHEN_CONDITION)
            continue;
        bool once = r->once || r->when == WHEN_DEATH || r->when == WHEN_EXPIRE;
        int64_t gap =
            max64(least_ticks(k, r->cooldown), r->mode == RUN_ALONGSIDE ? 0 : flow_of_routine(k, r->routine)->least);
        gap = gap > 0 ? gap : r->when <= WHEN_SENSED ? GUESSED_GAP : k->c->out->tick_rate;
        flow one = flow_of_answer(k, r), all = repeated(&one, once ? 1 : passes, gap, first_maker(k, r->routine, 0));
        add_made(to, &all, 1);
        if (r->when >= WHEN_HIT && r->when <= WHEN_SENSED)
            note_answer(k, flow_of_routine(k, r->routine));
    }
}

static void add_effects(counter *k, flow *to, const hit_def *hit, int64_t hits) {
    if (!hit->effects)
        return;
    note_answer(k, flow_of_routine(k, hit->effects->routine));
    flow made = flow_of_answer(k, hit->effects);
    made.peak[THING_EVENT] = made.load[THING_EVENT] = 0;
    add_made(to, &made, hits);
}

// NULL if it is being worked out already, or lies too deep: a thing that makes more of itself cannot be counted.
static flow *begin(counter *k, known_flow *known) {
    if (known->done || known->visiting || k->depth > 4 * DEEPEST_CALLS)
        return NULL;
    known->visiting = true;
    k->depth++;
    return &known->flow;
}

static const flow *finish(counter *k, known_flow *known) {
    known->visiting = false;
    known->done = true;
    k->depth--;
    return &known->flow;
}

// What one projectile makes, besides itself.
static const flow *flow_of_projectile(counter *k, const projectile_def *p) {
    flow *made = begin(k, &k->projectiles[p->index]);
    if (!made)
        return &k->projectiles[p->index].flow;
    ARRAY_EACH (const reaction, r, p->reactions) {
        bool goes_on = r->when == WHEN_LAND   ? p->bounce || p->hop_period
                       : r->when == WHEN_WALL ? p->walls == WALLS_BOUNCE
                                              : p->pierces;
        add_reactions(k, made, (reactions){r, 1}, goes_on ? GUESSED_REPEATS : 1);
    }
    add_effects(k, made, &p->hit, p->pierces ? GUESSED_REPEATS : 1);
    if (p->script)
        add_made(made, flow_of_routine(k, p->script), 1);
    return finish(k, &k->projectiles[p->index]);
}

static int64_t life_of_shot(const counter *k, const step *s, const projectile_def *p) {
    const bf_encounter *e = k->c->out;
    int64_t life = most_ticks(k, p->lifetime, (int64_t)DEFAULT_LIFETIME * e->tick_rate);
    bounds speed = bfi_guess_bounds(k->c, s->speed ? s->speed : p->speed);
    if (s->land_at && !p->bounce && !p->script)
        return min64(life, most_ticks(k, s->length, 1));
    if (!speed.known || speed.least <= 0)
        return life;
    fixed across = length_of(e->arena_size.x, e->view == BF_VIEW_SIDE ? e->arena_size.y : e->arena_size.z);
    int64_t crossing = min64(bfi_mul_div(across, e->tick_rate, speed.least) + 1, ENDLESS - 1);
    if (!p->steered && !p->script && p->walls != WALLS_BOUNCE && e->states_walls)
        return min64(p->lifetime ? life : ENDLESS, crossing);
    return p->lifetime ? life : max64(life, 2 * crossing);
}

// An intro that takes it out of the fight may do so only at times, so a `lifetime` counts first.
static int64_t life_of_spawn(const counter *k, const step *s) {
    const flow *intro = s->actor->intro ? &k->routines[s->actor->intro->index].flow : NULL;
    int64_t lifetime = most_ticks(k, s->actor->lifetime, ENDLESS);
    return lifetime == ENDLESS && intro && intro->leaves ? intro->most + 1 : lifetime;
}

// A `redirect` can slow it, or give it the life of another kind.
static int64_t life_after_redirects(const counter *k, const projectile_def *p) {
    int64_t longest = 0;
    for (int32_t i = 0; i < LENGTH(k->redirects); i++) {
        const step *s = k->redirects[i];
        if (s->projectile == p && ((s->speed && !s->is_own_shot) || s->become))
            longest = max64(longest, life_of_shot(k, s, s->become ? s->become : p));
    }
    return longest;
}

static void add_things(counter *k, flow *to, const step *s, thing kind, int64_t life, const known_flow *each) {
    int64_t count = most_of(k, s->count, 1);
    flow one = {0};
    one.peak[kind] = 1;
    *(life >= ENDLESS ? &one.ageless[kind] : &one.load[kind]) = life >= ENDLESS ? 1 : life;
    one.untended[kind] =
        life >= ENDLESS && !(kind == THING_SPAWN && (s->hold || s->actor->is_counted || each->flow.leaves));
    one.unsure[kind] = count == NONE || !each->done ? s : NULL;
    if (kind == THING_SHOT) {
        add_made(&one, &each->flow, 1);
    } else {
        // What it keeps in being lasts as long as it does.
        for (thing t = 0; t < THING_COUNT; t++) {
            one.peak[t] += each->flow.peak[t];
            one.load[t] += life >= ENDLESS ? 0 : times(each->flow.peak[t], life);
        }
        one.ageless[kind] += life >= ENDLESS ? each->flow.peak[kind] : 0;
        one.unsure[kind] = one.unsure[kind] ? one.unsure[kind] : each->flow.unsure[kind];
    }
    add_made(to, &one, count == NONE ? GUESSED_COUNT : count);
}

static void add_trigger(counter *k, flow *to, const step *s) {
    flow each = flow_of_answer(k, s->reaction);
    add_made(s->reaction->once ? &k->once : to, &each, 1);
    // A condition is taken to come about once a second at most.
    if (s->reaction->when == WHEN_CONDITION)
        to->least += max64(least_ticks(k, s->reaction->cooldown), k->c->out->tick_rate);
}

static void add_message(counter *k, flow *to, const step *s, int64_t hearers) {
    const bf_encounter *e = k->c->out;
    for (const actor_def *a = e->actors; a < e->actors + e->actor_count; a++) {
        if (!bfi_spend(k->c->shop, 1 + a->reactions.count / 8))
            return;
        ARRAY_EACH (const reaction, r, a->reactions) {
            if (r->when != WHEN_MESSAGE || (r->name != 0 && r->name != s->name) || r->once || r->cooldown ||
                r->mode != RUN_ALONGSIDE)
                continue;
            flow each = flow_of_answer(k, r);
            each.leaves = false;
            add_made(to, &each, a->is_spawned || a == e->player ? hearers : min64(hearers, a->place_count));
        }
    }
}

static void add_time(counter *k, flow *to, const step *s) {
    const expr *length = s->length;
    step_time time = bfi_step_infos[s->op].time;
    if (s->op == STEP_STAGE || s->op == STEP_DASH) {
        const attack_def *attack = &s->ability->attack;
        length = s->choice == BF_STAGE_STARTUP    ? attack->startup
                 : s->choice == BF_STAGE_RECOVERY ? attack->recovery
                                                  : attack->active;
        time = s->op == STEP_DASH ? TIME_LENGTH_OR_OPEN : TIME_LENGTH;
    }
    // A timeline stays for what it has opened for a set time.
    if (time == TIME_NONE && (s->hitbox || has_trait(s, STEP_OPENS | STEP_OPENS_IF_TIMED)))
        to->most = min64(to->most + most_ticks(k, s->hitbox ? s->hitbox->length : length, 0), ENDLESS);
    if (time == TIME_NONE || time == TIME_OF_PARTS)
        return;
    bool is_open = time == TIME_OPEN || (!length && (time == TIME_LENGTH_OR_OPEN || s->speed));
    to->least += is_open ? GUESSED_GAP : least_ticks(k, length);
    to->most =
        min64(to->most + most_ticks(k, length, is_open ? (int64_t)GUESSED_REPEATS * k->c->out->tick_rate : 0), ENDLESS);
}

static int64_t most_items(const counter *k, const expr *e);

// A guess at `take` would be an argument's default, which a call can exceed.
static int64_t most_selected(const counter *k, const selector *s) {
    int64_t all = s->from ? most_items(k, s->from) : s->headings;
    if (s->around)
        all = times(most_items(k, s->around), s->spokes);
    bounds taken = bfi_bounds(s->take, 0);
    return taken.known ? clamp64(fixed_to_int(taken.most), 0, all) : all;
}

// 1 for what is no selection.
static int64_t most_items(const counter *k, const expr *e) {
    if (!e || !is_selection(e->type))
        return 1;
    if (e->op == EXPR_SELECT)
        return most_selected(k, e->selector);
    if (e->op == EXPR_LIST) {
        int64_t sum = 0;
        for (int32_t i = 0; i < e->count; i++)
            sum += most_items(k, e->args[i]);
        return min64(sum, ENDLESS);
    }
    bool is_kind = e->op == EXPR_KIND || e->op == EXPR_KIND_OR_DEAD;
    bool has_spawns = is_kind ? k->c->actors[e->index].is_spawned : e->op != EXPR_PLAYERS && e->op != EXPR_BOSSES;
    return k->crowd + (has_spawns ? k->more_spawns : 0);
}

static void add_routine_under(counter *k, flow *to, const step *s, const routine *under) {
    const flow *part = flow_of_routine(k, under);
    add_made(to, part, s->op == STEP_CALL ? 1 : most_items(k, s->who));
    to->least += s->op == STEP_CALL && !s->trying ? part->least : 0;
    to->most = min64(to->most + (s->op == STEP_APPLY || (s->op == STEP_FORK && !s->joined) ? 0 : part->most), ENDLESS);
}

static void add_step(counter *k, flow *to, const step *s) {
    int64_t targets = most_items(k, s->who);
    const routine *under = s->op == STEP_APPLY ? s->ability->routine : routine_under(s);
    bool is_silent =
        has_trait(s, STEP_MOVES | STEP_BRANCHES) || s->op <= STEP_ADD || s->op == STEP_JUMP || s->is_own_shot;
    int64_t events = is_silent ? 0 : times(2 * targets, s->op == STEP_SPAWN ? max64(most_of(k, s->count, 1), 1) : 1);
    add_made(to, &(flow){.peak[THING_EVENT] = events, .load[THING_EVENT] = events}, 1);
    add_time(k, to, s);
    to->leaves |= has_trait(s, STEP_TAKES_OUT) && (!s->who || (s->who->count == 1 && s->who->args[0]->op == EXPR_SELF));
    if (under) {
        add_routine_under(k, to, s, under);
    } else if (s->op == STEP_FIRE) {
        flow_of_projectile(k, s->projectile);
        add_things(k, to, s, THING_SHOT, life_of_shot(k, s, s->projectile) + life_after_redirects(k, s->projectile),
                   &k->projectiles[s->projectile->index]);
    } else if (s->op == STEP_SPAWN) {
        flow_of_actor(k, s->actor);
        add_things(k, to, s, THING_SPAWN, life_of_spawn(k, s), &k->actors[s->actor->index]);
    } else if (s->op == STEP_RESET) {
        add_made(to, &(flow){.peak[THING_EVENT] = 4 * (int64_t)k->crowd + MOST_TAGS}, 1);
    } else if (s->op == STEP_TRIGGER) {
        add_trigger(k, to, s);
    } else if (s->op == STEP_SEND && !s->choice) {
        add_message(k, to, s, targets);
    }
    if (s->become)
        add_made(to, flow_of_projectile(k, s->become), GUESSED_COUNT);
    for (int32_t i = 0; s->op == STEP_ATTACK_START && i < s->ability->attack.hitbox_count; i++)
        add_effects(k, to, &s->ability->attack.hitboxes[i].hit, OVERLAP);
    if (s->hitbox)
        add_effects(k, to, &s->hitbox->hit, OVERLAP);
}

// The last step that jumps back to this one, or NONE.
static int32_t loop_end(const routine *r, int32_t top, int32_t end) {
    for (int32_t i = end - 1; i > top; i--) {
        if (r->steps[i].op == STEP_JUMP && r->steps[i].jump == top)
            return i;
    }
    return NONE;
}

static flow flow_of_loop(counter *k, const routine *r, const step *top, flow body) {
    bool is_counted = top->op == STEP_COUNT;
    int64_t passes = is_counted ? most_of(k, top->count, NONE) : NONE;
    for (thing t = 0; passes == NONE && body.most == 0 && t <= THING_SPAWN; t++)
        body.unsure[t] = body.unsure[t] || body.peak[t] == 0 ? body.unsure[t] : top;
    passes = passes != NONE ? min64(passes, ENDLESS) : body.most > 0 ? ENDLESS : GUESSED_COUNT;
    int64_t gap = body.least > 0 || body.most == 0 ? body.least : GUESSED_WAIT;
    flow all = repeated(&body, passes, gap, first_maker(k, r, 0));
    all.least = is_counted ? times(body.least, least_ticks(k, top->count)) : body.least;
    return all;
}

// Every branch counts as if it were taken, and a step that can be skipped takes no time for sure.
static flow flow_of_steps(counter *k, const routine *r, int32_t first, int32_t end) {
    flow all = {0};
    int32_t unsure_until = 0;
    int64_t longest = 0, shortest = ENDLESS; // of the branches since the last join
    bfi_spend(k->c->shop, end - first);
    for (int32_t i = first; i < end && !has_ended(k->c->shop); i++) {
        const step *s = &r->steps[i];
        int32_t last = r->has_loops ? loop_end(r, i, end) : NONE;
        flow part = {0};
        if (last == NONE) {
            add_step(k, &part, s);
        } else {
            part = flow_of_loop(k, r, s, flow_of_steps(k, r, i, last));
            i = last;
        }
        if (last == NONE && (s->joined || s->op == STEP_FOR_EACH)) {
            longest = max64(longest, flow_of_routine(k, s->routine)->least);
            shortest = min64(shortest, flow_of_routine(k, s->routine)->least);
        } else if (last == NONE && (s->op == STEP_JOIN || s->op == STEP_RACE)) {
            part.least = s->op == STEP_JOIN ? longest : min64(shortest, longest);
            longest = 0;
            shortest = ENDLESS;
        }
        add_made(&all, &part, 1);
        all.least = min64(all.least + (i < unsure_until ? 0 : part.least), ENDLESS);
        all.most = min64(all.most + part.most, ENDLESS);
        bool skips = last == NONE && s->op != STEP_COUNT && s->jump <= end;
        unsure_until = max32(unsure_until, skips ? s->jump : 0);
    }
    return all;
}

static const flow *flow_of_routine(counter *k, const routine *r) {
    flow *made = begin(k, &k->routines[r->index]);
    if (!made)
        return &k->routines[r->index].flow;
    flow outer = k->once;
    k->once = (flow){0};
    flow all = flow_of_steps(k, r, 0, r->step_count);
    add_made(&all, &k->once, 1);
    k->once = outer;
    if (r->ability)
        add_reactions(k, &all, r->ability->reactions, OVERLAP);
    // Some part of it takes time, though none is sure to.
    all.least = all.least == 0 && all.most > 0 ? min64(all.most, GUESSED_WAIT) : all.least;
    *made = all;
    return finish(k, &k->routines[r->index]);
}

static void add_phase(counter *k, flow *to, const phase_def *p) {
    flow lap = {0};
    const step *maker = NULL;
    for (int32_t i = 0; i < p->loop_count; i++) {
        add_made(&lap, flow_of_routine(k, p->loop[i]), 1);
        lap.least += flow_of_routine(k, p->loop[i])->least;
        maker = maker ? maker : first_maker(k, p->loop[i], 0);
        if (p->idle) {
            add_made(&lap, flow_of_routine(k, p->idle), 1);
            lap.least += flow_of_routine(k, p->idle)->least;
        }
    }
    flow made = repeated(&lap, ENDLESS, max64(lap.least, 1), maker);
    add_runs(k, &made, p->enter, 1, 1);
    add_runs(k, &made, p->exit, 1, 1);
    add_runs(k, &made, p->during, 1, 1);
    add_reactions(k, &made, p->reactions, ENDLESS);
    add_made(to, &made, 1);
}

// What one actor keeps in being, besides itself. What each phase made can outlast it, so they add up.
static const flow *flow_of_actor(counter *k, const actor_def *a) {
    flow *made = begin(k, &k->actors[a->index]), all = {0};
    if (!made)
        return &k->actors[a->index].flow;
    add_runs(k, &all, a->intro, 1, 1);
    add_runs(k, &all, a->background, 1, 1);
    add_reactions(k, &all, a->reactions, ENDLESS);
    for (int32_t i = 0; i < a->phase_count; i++)
        add_phase(k, &all, &a->phases[i]);
    for (const action_def *action = a->actions; action < a->actions + a->action_count; action++) {
        int64_t gap =
            max64(least_ticks(k, action->cooldown), action->alongside ? 0 : flow_of_routine(k, action->routine)->least);
        add_runs(k, &all, action->routine, ENDLESS, gap > 0 || action->repeats ? gap : GUESSED_WAIT);
    }
    for (thing t = 0; t < THING_COUNT; t++) {
        made->peak[t] = all.peak[t];
        made->unsure[t] = all.unsure[t];
    }
    made->leaves = all.leaves;
    return finish(k, &k->actors[a->index]);
}

// With room to spare, for haste and for the parameters that a host changes.
static int32_t generous(const counter *k, int64_t count, int64_t most) {
    return (int32_t)min64(times(count, k->haste) + (count + 1) / 2, most);
}

// A kit's limit is no decision of the file's author.
const node *bfi_stated_limit(compiler *c, const char *name) {
    const node *n = node_get(node_get(c->root, "limits"), name);
    return n && !is_kit_name(n->at.file->name) ? n : NULL;
}

// A packed encounter has no text, and has to open as it always did.
static void check_stated_limit(compiler *c, const routine *r, const step *s) {
    const char *name = s->op == STEP_FIRE ? "projectiles" : "spawned";
    int32_t limit = s->op == STEP_FIRE ? c->out->limits.projectiles : c->out->limits.spawned;
    const node *stated = bfi_stated_limit(c, name);
    int32_t count = s->count && s->count->op == EXPR_CONSTANT ? decimal_to_int(s->count->constant.number) : 0;
    if (stated && stated->at.file->text && count > limit)
        FAIL(c, BF_PROBLEM_LIMIT, bfi_place_of_step(c, r, s),
             "this makes %d at once, but `limits.%s` is %d; raise that, or leave it out for the compiler to work out",
             count, name, limit);
}

static bool survey_makers(counter *k) {
    compiler *c = k->c;
    bool spawns = false;
    for (int32_t i = 0; i < LENGTH(c->routines); i++) {
        routine *r = c->routines[i];
        for (const step *s = r->steps; s < r->steps + r->step_count; s++) {
            r->has_loops |= s->op == STEP_JUMP && s->jump <= s - r->steps;
            if (s->op == STEP_REDIRECT)
                PUSH(k->redirects, s);
            if (has_trait(s, STEP_TAKES_OUT) && s->who)
                bfi_note_counted(c, s->who);
            if (s->op == STEP_SPAWN)
                spawns = c->actors[s->actor->index].is_spawned = true;
            if (s->op == STEP_FIRE || s->op == STEP_SPAWN)
                check_stated_limit(c, r, s);
        }
    }
    return spawns;
}

static const step *first_step(const compiler *c, step_op op) {
    for (int32_t i = 0; i < LENGTH(c->routines); i++) {
        for (int32_t k = 0; k < c->routines[i]->step_count; k++) {
            if (c->routines[i]->steps[k].op == op)
                return &c->routines[i]->steps[k];
        }
    }
    return NULL;
}

// What is worked out on the way holds for the present size of a crowd, so this starts afresh.
static flow flow_of_everyone(counter *k) {
    const bf_encounter *e = k->c->out;
    memset(k->routines, 0, (size_t)LENGTH(k->c->routines) * sizeof(known_flow));
    memset(k->projectiles, 0, (size_t)e->projectile_count * sizeof(known_flow));
    memset(k->actors, 0, (size_t)e->actor_count * sizeof(known_flow));
    flow all = {0};
    for (const actor_def *a = e->actors; a < e->actors + e->actor_count; a++)
        add_made(&all, flow_of_actor(k, a), a == e->player ? max32(e->limits.players, a->place_count) : a->place_count);
    return all;
}

static void count_shots(const counter *k) {
    bf_encounter *e = k->c->out;
    for (actor_def *a = k->c->actors; a < k->c->actors + e->actor_count; a++) {
        const flow *each = &k->actors[a->index].flow;
        camp own = camp_of(e, a, a->team);
        a->shots = generous(k, each->peak[THING_SHOT], MOST_COUNTED_SHOTS);
        e->sizes.most_shots = max32(e->sizes.most_shots, a->shots);
        e->sizes.shots[own] = (int32_t)min64(e->sizes.shots[own] + times(a->shots, a->place_count), ENDLESS);
        e->sizes.hits_any_side |= own == CAMP_PLAYERS && each->peak[THING_SPAWN] > 0;
    }
}

// What those that are spawned make, and the moves that only a host can force.
static void count_the_rest(counter *k, flow *all) {
    bf_encounter *e = k->c->out;
    int64_t shots = 0, events = 0, forced = 0;
    for (const actor_def *a = e->actors; a < e->actors + e->actor_count; a++) {
        const flow *each = &k->actors[a->index].flow;
        if (!a->is_spawned && (a->place_count > 0 || a == e->player))
            continue;
        shots = max64(shots, a->shots);
        events = max64(events, each->peak[THING_EVENT]);
        all->unsure[THING_SHOT] = all->unsure[THING_SHOT] ? all->unsure[THING_SHOT] : each->unsure[THING_SHOT];
    }
    for (const ability *a = e->abilities; a < e->abilities + e->ability_count; a++) {
        if (!k->routines[a->routine->index].done)
            forced = max64(forced, flow_of_routine(k, a->routine)->peak[THING_SHOT]);
    }
    int64_t spawned =
        all->unsure[THING_SPAWN] || bfi_stated_limit(k->c, "spawned") ? e->limits.spawned : 1 + k->c->most_counted;
    for (camp own = 0; own < (e->sizes.hits_any_side ? CAMP_COUNT : CAMP_PLAYERS); own++)
        e->sizes.shots[own] = (int32_t)min64(e->sizes.shots[own] + times(shots, spawned), ENDLESS);
    e->sizes.shots[CAMP_OTHERS] += generous(k, times(forced, OVERLAP), MOST_COUNTED_SHOTS);
    e->sizes.side_runs = generous(k, all->peak[THING_RUN], MOST_COUNTED_RUNS);
    e->sizes.step_events = generous(k, all->peak[THING_EVENT] + times(events, spawned), ENDLESS);
}

static void count_spawns(const counter *k, const flow *all, bool spawns) {
    compiler *c = k->c;
    int32_t most = all->unsure[THING_SPAWN] ? MOST_GUESSED_SPAWNS : MOST_COUNTED_SPAWNS;
    c->out->limits.spawned =
        spawns ? max32(min32(generous(k, all->peak[THING_SPAWN], most) + c->most_counted, MOST_COUNTED_SPAWNS),
                       LEAST_SPAWNS)
               : 0;
    if (all->unsure[THING_SPAWN] || all->peak[THING_SPAWN] > most)
        c->out->sizes.unknown_spawns = all->unsure[THING_SPAWN] ? all->unsure[THING_SPAWN] : first_step(c, STEP_SPAWN);
}

void bfi_count_crowds(compiler *c) {
    bf_encounter *e = c->out;
    if (e->limits.projectiles != NONE && !bfi_stated_limit(c, "projectiles")) {
        e->sizes.kit_shots = e->limits.projectiles;
        e->limits.projectiles = NONE;
    }
    counter k = {c, NEW(&c->shop->scratch, known_flow, LENGTH(c->routines)),
                 NEW(&c->shop->scratch, known_flow, e->projectile_count),
                 NEW(&c->shop->scratch, known_flow, e->actor_count), .crowd = e->sizes.placed + e->limits.players};
    if (!k.routines || !k.projectiles || !k.actors)
        return;
    bool spawns = c->shop->report.attempts == 0 && survey_makers(&k);
    k.crowd += e->limits.spawned != NONE ? e->limits.spawned : spawns ? LEAST_SPAWNS : 0;
    k.haste = 1;
    for (const ability *a = e->abilities; a < e->abilities + e->ability_count; a++)
        k.haste = (int32_t)clamp64((bfi_guess_bounds(c, a->status.factors[MODIFY_CLOCK]).most + ONE / 2 - 1) / ONE,
                                   k.haste, GUESSED_REPEATS);
    flow all = c->shop->report.attempts == 0 ? flow_of_everyone(&k) : (flow){0};
    if (e->limits.spawned == NONE) {
        count_spawns(&k, &all, spawns);
        k.more_spawns = max32(e->limits.spawned - LEAST_SPAWNS, 0);
    }
    if (c->shop->report.attempts > 0)
        return;
    if (k.more_spawns > 0)
        all = flow_of_everyone(&k);
    count_shots(&k);
    count_the_rest(&k, &all);
    if (e->limits.projectiles == NONE && (all.unsure[THING_SHOT] || all.peak[THING_SHOT] > MOST_COUNTED_SHOTS))
        e->sizes.unknown_shots = all.unsure[THING_SHOT] ? all.unsure[THING_SHOT] : first_step(c, STEP_FIRE);
}
