// Sizes a fight's pools, from the routines that each actor can reach.
#include "compile/measure.h"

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
        most->passing_needs =
            larger(most->passing_needs, plus((needs){0}, m->needs, max32(max32(SPARE, 2 * z->crowd), most->side_runs)));
}

// If it is interrupted it goes on beside what took its place.
static void reach_set_up(sizer *z, const routine *r) {
    reach_main(z, r);
    if (r && r->duty >= DUTY_SET_UP && r->duty_ends[r->duty] > 0)
        z->side = plus(z->side, z->measures[r->index].needs, 1);
}

static void reach_reaction(sizer *z, const reaction *r) {
    if (!r)
        return;
    if (r->mode == RUN_ALONGSIDE) {
        reach_side(z, r->routine, r->once || r->when == WHEN_DEATH || r->when == WHEN_START ? 1 : OVERLAP);
        return;
    }
    z->side.tasks += r->mode == RUN_QUEUED || r->mode == RUN_SCRIPTED;
    reach_set_up(z, r->routine);
}

static void reach_reactions(sizer *z, reactions list) {
    if (!bfi_spend(z->c->shop, list.count))
        return;
    for (int32_t i = 0; i < list.count; i++)
        reach_reaction(z, &list.items[i]);
}

static void reach_projectile(sizer *z, const projectile_def *p) {
    if (p) {
        reach_reactions(z, p->reactions);
        reach_reaction(z, p->hit.effects);
        reach(z, p->script);
    }
}

static void reach_from_step(sizer *z, const step *s) {
    if (s->op == STEP_APPLY && !s->who)
        reach_side(z, s->ability->routine, 1);
    else if (s->op == STEP_FINALLY)
        reach_side(z, s->routine, OVERLAP);
    else if (s->reaction && s->reaction->is_scripted)
        reach_reaction(z, s->reaction);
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
    reach_set_up(z, p->enter);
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
    reach_set_up(z, a->intro);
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
    while (LENGTH(z->pending) > 0 && !has_ended(z->c->shop)) {
        const routine *r = stbds_arrpop(z->pending);
        bfi_spend(z->c->shop, 2 + r->step_count);
        if (r->ability)
            reach_reactions(z, r->ability->reactions);
        for (int32_t i = 0; i < r->step_count; i++)
            reach_from_step(z, &r->steps[i]);
    }
    z->c->actors[a->index].main_tasks = z->main.tasks;
    return plus(z->main, z->side, 1);
}

static void find_given_statuses(sizer *z) {
    compiler *c = z->c;
    bool *given = NEW(&c->shop->scratch, bool, c->out->ability_count);
    if (!given)
        return;
    for (int32_t i = 0; i < LENGTH(c->routines); i++) {
        for (int32_t k = 0; k < c->routines[i]->step_count; k++) {
            const step *s = &c->routines[i]->steps[k];
            if (s->op == STEP_APPLY && s->who && s->ability && !given[s->ability - c->abilities]) {
                given[s->ability - c->abilities] = true;
                PUSH(z->given_statuses, s->ability);
            }
        }
    }
}

static void add_up_actors(sizer *z) {
    sizes *most = &z->c->out->sizes;
    for (int32_t i = 0; i < z->c->out->actor_count && !has_ended(z->c->shop); i++) {
        actor_def *a = &z->c->actors[i];
        a->needs = needs_of(z, a);
        most->placed_needs = plus(most->placed_needs, a->needs, a->place_count);
        most->largest_needs = larger(most->largest_needs, a->needs);
        bool is_against =
            camp_of(z->c->out, a, a->team) == CAMP_PLAYERS || (a->team && a->team != z->c->out->known.bosses);
        most->placed_on_players_side += is_against ? a->place_count : 0;
        most->hits_any_side |= is_against && a->is_spawned;
        most->pair_rows += a->has_pairs ? a->place_count : 0;
        if (a->is_spawned) {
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
    if (!z.measures)
        return;
    find_given_statuses(&z);
    sizes *most = &c->out->sizes;
    for (int32_t i = 0; i < c->out->actor_count; i++) {
        most->placed += c->actors[i].place_count;
        most->placed_players += c->actors[i].role == BF_ROLE_PLAYER ? c->actors[i].place_count : 0;
    }
    bfi_count_crowds(c);
    z.crowd =
        max32(most->placed + c->out->limits.players + c->out->limits.spawned, max32(most->candidates, most->spokes));
    bfi_measure_routines(&z);
    if (c->shop->report.attempts > 0 || has_ended(c->shop))
        return;
    bfi_find_duties(c);
    add_up_actors(&z);
}
