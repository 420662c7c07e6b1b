// The list of visits is also the queue of steps still to follow, so no chain of spawns can deepen the stack.
#include "analysis/check/survey.h"

#include "compile/compiler.h"

survey bfi_survey(const bf_encounter *e, region *memory) {
    survey s = {.encounter = e, .memory = memory, .first_steps = NEW(memory, int32_t, e->routine_count + 1)};
    if (!s.first_steps)
        return s;
    int32_t hitboxes = 0;
    for (int32_t i = 0; i < e->routine_count; i++)
        s.first_steps[i + 1] = s.first_steps[i] + e->routines[i]->step_count;
    for (int32_t i = 0; i < e->ability_count; i++)
        hitboxes += e->abilities[i].attack.hitbox_count;
    // A step can be visited as a starting point, as its owner's and as a foe's.
    int32_t steps = s.first_steps[e->routine_count];
    s.visits = NEW(memory, visit, 3 * steps);
    s.harms = NEW(memory, harm, 3 * (steps + hitboxes));
    s.durations = NEW(memory, int32_t, e->routine_count);
    s.routine_marks = NEW(memory, uint32_t, 2 * e->routine_count);
    s.actor_marks = NEW(memory, uint32_t, e->actor_count);
    s.projectile_marks = NEW(memory, uint32_t, e->projectile_count);
    return s;
}

void bfi_walk_begin(survey *s, uint32_t follow) {
    s->follow = follow;
    s->stamp++;
    s->visit_count = s->harm_count = s->followed = 0;
}

static bool is_new(survey *s, uint32_t *mark) {
    bool fresh = *mark != s->stamp;
    *mark = s->stamp;
    s->work++;
    return fresh;
}

void bfi_walk_step(survey *s, const routine *r, int32_t pc) {
    s->visits[s->visit_count++] = (visit){.routine = r, .step = &r->steps[pc]};
}

static void take_routine(survey *s, const routine *r, visit from) {
    if (!r || !is_new(s, &s->routine_marks[2 * r->index + from.on_foe]))
        return;
    from.routine = r;
    for (from.step = r->steps; from.step < r->steps + r->step_count; from.step++)
        s->visits[s->visit_count++] = from;
    s->work += r->step_count;
}

void bfi_walk_routine(survey *s, const routine *r) {
    take_routine(s, r, (visit){0});
}

static void take_reaction(survey *s, const reaction *r, visit from) {
    if (r->mode == RUN_ALONGSIDE || !(s->follow & FOLLOW_ONLY_BESIDE))
        take_routine(s, r->routine, from);
}

static void take_reactions(survey *s, reactions list, visit from) {
    for (int32_t i = 0; i < list.count; i++) {
        const reaction *r = &list.items[i];
        bool needs_landing = r->when == WHEN_HIT && r->outcomes == 1U << BF_OUTCOME_HIT;
        if (!needs_landing || s->follow & FOLLOW_EFFECTS)
            take_reaction(s, r, from);
    }
}

void bfi_walk_reactions(survey *s, reactions list) {
    take_reactions(s, list, (visit){0});
}

static bool is_announced(const ability *a) {
    const routine *r = a->routine;
    return a->feint || a->provoked || a->attack.telegraph_count > 0 ||
           (r->step_count > 1 && r->steps[1].op == STEP_TELEGRAPH);
}

static void take_ability(survey *s, const ability *a, bool on_foe) {
    if (is_announced(a) && !(s->follow & FOLLOW_ANNOUNCED))
        return;
    take_routine(s, a->routine, (visit){.on_foe = on_foe});
    take_reactions(s, a->reactions, (visit){.on_foe = on_foe});
}

void bfi_walk_ability(survey *s, const ability *a) {
    take_ability(s, a, false);
}

static void take_phase(survey *s, const phase_def *p) {
    const routine *parts[] = {p->idle, p->enter, p->exit, p->during};
    for (int i = 0; i < COUNT_OF(parts); i++)
        take_routine(s, parts[i], (visit){0});
    for (int32_t i = 0; i < p->loop_count; i++)
        take_routine(s, p->loop[i], (visit){0});
    bfi_walk_reactions(s, p->reactions);
}

void bfi_walk_actor(survey *s, const actor_def *a, int32_t phase) {
    if (!is_new(s, &s->actor_marks[a->index]))
        return;
    take_routine(s, a->intro, (visit){0});
    take_routine(s, a->background, (visit){0});
    bfi_walk_reactions(s, a->reactions);
    for (int32_t i = 0; i < a->action_count; i++)
        take_routine(s, a->actions[i].routine, (visit){0});
    for (int32_t i = 0; i < a->phase_count; i++) {
        if (phase == ALL_PHASES || phase == i)
            take_phase(s, &a->phases[i]);
    }
}

bool bfi_is_friend(const bf_encounter *e, const actor_def *a) {
    bf_name theirs = e->player && e->player->team ? e->player->team : e->known.players;
    return a->role == BF_ROLE_PLAYER || a->team == theirs;
}

static bool follows_actor(const survey *s, const actor_def *a) {
    return s->follow & FOLLOW_OTHERS && (s->follow & FOLLOW_FRIENDS || !bfi_is_friend(s->encounter, a));
}

// Whether these may be foes of whoever began the walk. NULL is the actor that runs the step.
static bool may_be_foes(const survey *s, const expr *who, const visit *v) {
    switch (who ? who->op : EXPR_SELF) {
    case EXPR_SELF:
    case EXPR_OWNER:
    case EXPR_CHILDREN:
    case EXPR_ALLIES: return v->on_foe;
    case EXPR_OTHER:
    case EXPR_FOES: return !v->on_foe;
    case EXPR_BOSSES: return false;
    case EXPR_LOCAL: return !v->each_is_friend;
    case EXPR_KIND: return bfi_is_friend(s->encounter, &s->encounter->actors[who->index]);
    case EXPR_SELECT: return may_be_foes(s, who->selector->from, v);
    default: break;
    }
    bool any = who->op != EXPR_LIST && who->op != EXPR_FIRST;
    for (int32_t i = 0; i < who->count && !any; i++)
        any = may_be_foes(s, who->args[i], v);
    return any;
}

static void take_hit(survey *s, const visit *v, const hit_def *hit, const hitbox_def *box) {
    bool at_foe = hit->hits == HITS_ALL || (hit->hits == HITS_ALLIES) == v->on_foe, senses = box && box->sensor;
    if (!senses && hit->hits != HITS_NONE)
        s->harms[s->harm_count++] = (harm){v->routine, v->step, hit, box, at_foe};
    if (hit->effects && (senses || s->follow & FOLLOW_EFFECTS))
        take_routine(s, hit->effects->routine, (visit){.on_foe = v->on_foe, .each_is_friend = !at_foe});
    s->work++;
}

static void take_projectile(survey *s, const visit *v, const projectile_def *p) {
    if (!p)
        return;
    take_hit(s, v, &p->hit, NULL);
    if (is_new(s, &s->projectile_marks[p->index])) {
        take_reactions(s, p->reactions, (visit){.on_foe = v->on_foe});
        take_routine(s, p->script, (visit){.on_foe = v->on_foe});
    }
}

static void take_listeners(survey *s, reactions list, bf_name message) {
    for (int32_t i = 0; i < list.count; i++) {
        if (list.items[i].when == WHEN_MESSAGE && list.items[i].name == message)
            take_routine(s, list.items[i].routine, (visit){0});
    }
    s->work += list.count + 1;
}

static void take_message(survey *s, bf_name message) {
    for (int32_t i = 0; i < s->encounter->actor_count && !is_exhausted(s); i++) {
        const actor_def *a = &s->encounter->actors[i];
        if (!follows_actor(s, a))
            continue;
        take_listeners(s, a->reactions, message);
        for (int32_t k = 0; k < a->phase_count; k++)
            take_listeners(s, a->phases[k].reactions, message);
    }
}

static void follow(survey *s, visit v) {
    const step *at = v.step;
    if (has_trait(at, STEP_HARMS))
        s->harms[s->harm_count++] = (harm){.routine = v.routine, .step = at, .at_foe = may_be_foes(s, at->who, &v)};
    if (has_trait(at, STEP_OPENS_HITBOX))
        take_hit(s, &v, &at->hitbox->hit, at->hitbox);
    switch (at->op) {
    case STEP_CALL: take_ability(s, at->ability, v.on_foe); break;
    case STEP_APPLY: take_ability(s, at->ability, may_be_foes(s, at->who, &v)); break;
    case STEP_FINALLY:
    case STEP_FORK: take_routine(s, at->routine, v); break;
    case STEP_FOR_EACH:
        take_routine(s, at->routine, (visit){.on_foe = v.on_foe, .each_is_friend = !may_be_foes(s, at->who, &v)});
        break;
    case STEP_TRIGGER: take_reaction(s, at->reaction, v); break;
    case STEP_ATTACK_START:
        for (int32_t i = 0; i < at->ability->attack.hitbox_count; i++)
            take_hit(s, &v, &at->ability->attack.hitboxes[i].hit, &at->ability->attack.hitboxes[i]);
        break;
    case STEP_FIRE: take_projectile(s, &v, at->projectile); break;
    case STEP_REDIRECT: take_projectile(s, &v, at->become); break;
    case STEP_SPAWN:
        if (follows_actor(s, at->actor))
            bfi_walk_actor(s, at->actor, ALL_PHASES);
        break;
    case STEP_SEND:
        if (!at->choice)
            take_message(s, at->name);
        break;
    default: break;
    }
}

void bfi_walk_finish(survey *s) {
    while (s->followed < s->visit_count)
        follow(s, s->visits[s->followed++]);
}

void bfi_walk_phase(survey *s, const actor_def *a, int32_t phase, uint32_t following) {
    bfi_walk_begin(s, following);
    bfi_walk_actor(s, a, phase);
    bfi_walk_finish(s);
}

bool bfi_walked_punishable(const survey *s) {
    FOR_EACH_VISIT (v, s) {
        if (v->step->op == STEP_ATTACK_START && v->step->ability->attack.punishable)
            return true;
    }
    return false;
}

bool bfi_can_be_positive(const expr *e) {
    bounds b = bfi_bounds(e, 0);
    return e && (!b.known || b.most > 0);
}

bool bfi_hurts(const harm *h) {
    return has_trait(h->step, STEP_TAKES_OUT) || bfi_can_be_positive(h->hit ? h->hit->damage : h->step->amount);
}
