// Finds phases that nothing leads to, and those that a boss can never get out of.
#include "analysis/check/checker.h"

#include "compile/compiler.h"

// One phase of one actor.
typedef struct phase_facts {
    assumptions given;
    bool can_be_hurt, takes_itself_out;
    bool leads_to[MOST_PHASES];
} phase_facts;

static bool deflect_can_stagger(const checker *c, const hit_def *hit) {
    for (int32_t i = 0; hit && hit->staggers && i < c->players.window_count; i++) {
        if (c->players.windows[i]->stagger && bfi_window_stops(c->players.windows[i], hit))
            return true;
    }
    return false;
}

// The walk is of the phase in hand.
static bool can_be_staggered(checker *c, const fight_facts *w) {
    survey *s = &c->survey;
    s->work += (int64_t)s->harm_count * c->players.window_count;
    bool can = w->staggers_others || !c->players.known || is_exhausted(s);
    for (int32_t i = 0; i < s->harm_count && !can; i++)
        can = deflect_can_stagger(c, s->harms[i].hit);
    for (int32_t i = 0; i < s->visit_count && !can; i++)
        can = s->visits[i].step->op == STEP_STAGGER;
    return can;
}

static bool gets_through(const actor_def *a, const harm *h, const assumptions *given) {
    bf_name type = h->hit ? h->hit->type : h->step->name;
    const expr *share = NULL;
    datum resisted;
    for (int32_t i = 0; i < a->resist_count; i++) {
        const named_expr *r = &a->resists[i];
        share = (r->name == type && type != 0) || (r->name == 0 && !share) ? r->value : share;
    }
    return bfi_hurts(h) && !(share && bfi_known_value(share, given, &resisted) && resisted.number >= DECIMAL_ONE);
}

static bool can_be_hurt(checker *c, const fight_facts *w, const actor_def *a, const assumptions *given) {
    bool can_be_hit = bfi_can_be_hit(a, given) || (c->encounter->shares_health && bfi_can_hold(a->vulnerable, given)),
         can = can_be_hit && (!c->players.known || w->reflects || w->retypes_damage);
    c->survey.work += c->players.harm_count + c->threat_count;
    for (int32_t i = 0; i < c->players.harm_count + c->threat_count && !can; i++) {
        bool is_players = i < c->players.harm_count;
        const harm *h = is_players ? &c->players.harms[i] : &c->threats[i - c->players.harm_count];
        bool is_aimed_here = is_players ? h->at_foe || !h->hit : !h->at_foe || (h->hit && h->hit->hits == HITS_ALL);
        can = is_aimed_here && (h->hit ? can_be_hit : bfi_can_hold(a->vulnerable, given)) && gets_through(a, h, given);
    }
    return can && a->has_health;
}

// A percentage has become a product with the pool by now.
static bool is_nothing(const expr *health) {
    bounds b = bfi_bounds(health, 0);
    if (!health || b.known)
        return b.known && b.most <= 0;
    if (health->op == EXPR_MULTIPLY)
        return is_nothing(health->args[0]) || is_nothing(health->args[1]);
    return health->op == EXPR_DIVIDE && is_nothing(health->args[0]);
}

static bool is_entered_by_itself(const phase_def *p, const assumptions *given, bool hurt) {
    bool needs_hurt = p->below || p->at_most;
    bounds after = bfi_bounds(p->after, 0);
    return (needs_hurt || p->after || (p->condition && !p->hp)) && (hurt || !needs_hurt) && !is_nothing(p->below) &&
           !is_nothing(p->at_most) && after.least < COORD_MAX * ONE && bfi_can_hold(p->condition, given);
}

// As in the simulation, an empty pool skips the phases that share it.
static void mark_next_pools(const actor_def *a, int32_t from, phase_facts *here) {
    for (int32_t hops = 0; hops < a->phase_count && a->phases[from].next_count > 0; hops++) {
        const phase_def *p = &a->phases[from];
        for (int32_t i = 0; i < p->next_count; i++)
            here->leads_to[p->next[i]] |=
                a->phases[p->next[i]].hp && bfi_can_hold(a->phases[p->next[i]].condition, &here->given);
        if (a->phases[p->next[0]].hp)
            return;
        from = p->next[0];
    }
}

static void mark_ways_out(const actor_def *a, phase_facts *here, bool hurt) {
    const phase_def *p = &a->phases[here->given.phase];
    for (int32_t i = 0; i < p->next_count; i++)
        here->leads_to[p->next[i]] |= is_entered_by_itself(&a->phases[p->next[i]], &here->given, hurt);
    here->leads_to[p->before] |= p->returns;
    if (hurt)
        mark_next_pools(a, here->given.phase, here);
}

static void note_own_step(fight_facts *w, const actor_def *a, const step *s, phase_facts *here) {
    if (s->op == STEP_STATE)
        w->never_doing[s->name] = false;
    here->takes_itself_out |= has_trait(s, STEP_TAKES_OUT) && whom(s) == EXPR_SELF;
    for (int32_t i = 0; s->op == STEP_PHASE && i < a->phase_count; i++)
        here->leads_to[i] |= a->phases[i].name == s->name;
}

static phase_facts study_phase(checker *c, fight_facts *w, const actor_def *a, int32_t phase) {
    const bf_encounter *e = c->encounter;
    survey *s = &c->survey;
    bfi_walk_runner(c, a, phase);
    FOR_EACH_ABILITY (used, e) {
        if (used->kind != ABILITY_STATUS)
            w->never_doing[used->id] = !walked_routine(s, used->routine);
    }
    phase_facts here = {.given = {.phase = phase, .never_doing = w->never_doing, .never_has = w->never_has}};
    FOR_EACH_VISIT (v, s)
        note_own_step(w, a, v->step, &here);
    here.given.never_punishable = !bfi_walked_punishable(s);
    here.given.never_staggered = !can_be_staggered(c, w) || !bfi_can_hold(a->staggerable, &here.given);
    here.can_be_hurt = (a->host & BF_HOST_HEALTH) != 0 || can_be_hurt(c, w, a, &here.given);
    for (int32_t i = 0; i < a->phase_count; i++)
        here.leads_to[i] |= a->phases[i].name && c->used_by_host[a->phases[i].name];
    return here;
}

static bool has_way_out(const actor_def *a, const phase_facts *here) {
    for (int32_t i = 0; i < a->phase_count; i++) {
        if (i != here->given.phase && here->leads_to[i])
            return true;
    }
    return false;
}

static void report_phase(checker *c, const actor_def *a, int32_t phase, const char *what, const char *why) {
    location at = item_at(node_get(definition(c, "actors", a->id), "phases"), phase)->at;
    char name[HARM_TEXT_SIZE];
    writer w = bfi_writer(name, sizeof name);
    bfi_write(&w, a->phases[phase].name ? " (%.80s)" : "%s", word(c, a->phases[phase].name));
    bfi_error(c->report, BF_PROBLEM_PHASE, at, "phase %d%s of '%.80s' cannot be %s: %s", phase + 1, name,
              word(c, a->id), what, why);
}

static const char *why_stuck(const actor_def *a, const phase_facts *here) {
    assumptions if_staggered = here->given;
    if_staggered.never_staggered = false;
    if (bfi_can_be_hit(a, &here->given))
        return "nothing that the players have can hurt it there";
    return bfi_can_be_hit(a, &if_staggered)
               ? "it is hurt only while staggered, and nothing there lets a player stagger it"
               : "its 'vulnerable' or 'hurtboxes' never hold there";
}

static const char *why_unreached(const phase_def *p) {
    if (!p->hp && !p->below && !p->at_most && !p->after && !p->condition)
        return "it has no 'hp', 'below', 'at_most', 'after' or 'if', and no `phase` step leads to it";
    return "its conditions never hold, or no phase that is reached has it next";
}

static void check_actor(checker *c, fight_facts *w, const actor_def *a) {
    bool reached[MOST_PHASES] = {true};
    int32_t queue[MOST_PHASES] = {0}, queued = 1;
    for (int32_t next = 0; next < queued && !is_exhausted(&c->survey); next++) {
        phase_facts here = study_phase(c, w, a, queue[next]);
        mark_ways_out(a, &here, here.can_be_hurt);
        bool must_fall = a->role == BF_ROLE_BOSS && a->has_health && !w->ends_otherwise && !here.takes_itself_out;
        if (must_fall && !here.can_be_hurt && !has_way_out(a, &here))
            report_phase(c, a, queue[next], "left", why_stuck(a, &here));
        // Whatever lies past a phase that is stuck is not to blame for it.
        mark_ways_out(a, &here, true);
        for (int32_t i = 0; i < a->phase_count; i++) {
            if (here.leads_to[i] && !reached[i])
                queue[queued++] = i;
            reached[i] |= here.leads_to[i];
        }
    }
    for (int32_t i = 0; i < a->phase_count && !is_exhausted(&c->survey); i++) {
        if (!reached[i])
            report_phase(c, a, i, "reached", why_unreached(&a->phases[i]));
    }
}

void bfi_check_phases(checker *c) {
    FOR_EACH_KIND (a, c->encounter) {
        if (a->has_phases && c->fight.in_play[a->index])
            check_actor(c, &c->fight, a);
    }
}
