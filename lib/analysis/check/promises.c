// Holds each signal to its promise, by all that can happen while it speaks.
#include "analysis/check/checker.h"

#include "compile/compiler.h"

static location scope_place(const checker *c, const scope *of) {
    if (!of->attack)
        return bfi_step_place(c->encounter, &of->routine->steps[of->pc]);
    return item_at(node_get(definition(c, "attacks", of->attack->id), "telegraph"), of->position)->at;
}

void bfi_break_promise(checker *c, const scope *of, const char *promised, const char *but) {
    char home[HARM_TEXT_SIZE];
    writer w = bfi_writer(home, sizeof home);
    bfi_write(&w, of->home ? " of '%.80s'" : "%s", of->home ? word(c, of->home->id) : "");
    bfi_error(c->report, BF_PROBLEM_BROKEN_PROMISE, scope_place(c, of), "the signal '%.80s'%s promises %s, but %s%s",
              word(c, of->signal), home, promised, but,
              of->home && of->home->kind != ABILITY_STATUS ? "; if you intend this, say `feint: true`" : "");
}

void bfi_blame(checker *c, const scope *of, const char *promised, const harm *h, const char *does) {
    char what[HARM_TEXT_SIZE], but[2 * HARM_TEXT_SIZE];
    writer w = bfi_writer(but, sizeof but);
    bfi_write(&w, "%s (line %d) %s", bfi_harm_text(c, h, what, sizeof what), h->step->at.line, does);
    bfi_break_promise(c, of, promised, but);
}

static const harm *first_threat(const survey *s, bool must_hurt) {
    FOR_EACH_HARM (h, s) {
        if (h->at_foe && (!must_hurt || bfi_hurts(h)))
            return h;
    }
    return NULL;
}

static bool find_harm(checker *c, const scope *of) {
    const harm *h = first_threat(&c->survey, true);
    if (h)
        bfi_blame(c, of, "that nothing hurts", h, "does");
    return h != NULL;
}

static bool never_ends(const scope *of) {
    for (const step *s = &of->routine->steps[of->pc]; s < of->routine->steps + of->routine->step_count; s++) {
        bounds wait = bfi_bounds(s->op == STEP_WAIT ? s->length : NULL, 0);
        if (s->op == STEP_LINGER || (wait.known && wait.least >= COORD_MAX * ONE))
            return !of->routine->steps[of->pc].length;
    }
    return false;
}

// Whether the signal shows for the whole of the phase, beside all that the actor does there.
static bool shows_throughout(const scope *of, const actor_def *a, const phase_def *p) {
    bool from_the_start = p->during == of->routine;
    for (int32_t i = 0; i < a->reactions.count; i++)
        from_the_start |= a->reactions.items[i].when == WHEN_START && a->reactions.items[i].routine == of->routine;
    return from_the_start && never_ends(of);
}

static bool find_hurtful_body(checker *c, const scope *of, const actor_def *a) {
    for (const harm *h = c->threats; h < c->threats + c->threat_count; h++) {
        if (h->routine == a->background && h->at_foe && h->box && !h->box->condition && bfi_hurts(h)) {
            bfi_blame(c, of, "that nothing hurts", h, "does on touch");
            return true;
        }
    }
    c->survey.work += c->threat_count;
    return false;
}

// Tries the rule on each phase in which an actor can show the signal, with that phase walked, until it finds something.
void bfi_try_each_bearer(checker *c, const scope *of, rule finds) {
    const bf_encounter *e = c->encounter;
    FOR_EACH_KIND (a, e) {
        for (int32_t i = 0; c->hostile_actors[a->index] && i < a->phase_count && !is_exhausted(&c->survey); i++) {
            bfi_walk_phase(&c->survey, a, i, FOLLOW_EFFECTS | FOLLOW_ANNOUNCED);
            if (walked_routine(&c->survey, of->routine) && finds(c, of, a, i))
                return;
        }
    }
}

static bool bearer_hurts(checker *c, const scope *of, const actor_def *a, int32_t phase) {
    if (!shows_throughout(of, a, &a->phases[phase]))
        return find_hurtful_body(c, of, a);
    bfi_walk_phase(&c->survey, a, phase, FOLLOW_ALL & ~FOLLOW_FRIENDS);
    return find_harm(c, of);
}

// What it heralds may be a later move, or another actor's.
static void check_arena_wide(checker *c, const scope *of) {
    for (const harm *h = c->threats; h < c->threats + c->threat_count; h++) {
        if (h->at_foe)
            return;
    }
    bfi_break_promise(c, of, "danger everywhere", "nothing in the fight can hit a player");
}

static bool reacts_to_attacks(reactions list) {
    for (const reaction *r = list.items; list.count > 0 && r < list.items + list.count; r++) {
        bool is_to_an_attack = r->when == WHEN_FOE_ACTION || r->when == WHEN_STRUCK || r->when == WHEN_HURT;
        if (is_to_an_attack && r->routine->step_count > 0)
            return true;
    }
    return false;
}

static bool bearer_never_punishes(checker *c, const scope *of, const actor_def *a, int32_t phase) {
    if (reacts_to_attacks(a->reactions) || reacts_to_attacks(a->phases[phase].reactions))
        return false;
    bfi_break_promise(c, of, "that attacking now is punished", "nothing reacts to an attack");
    return true;
}

static bool scope_punishes(const checker *c, const scope *of) {
    const survey *s = &c->survey;
    FOR_EACH_VISIT (v, s) {
        const ability *used = v->step->ability;
        if (used && (used->kind == ABILITY_DEFENCE || reacts_to_attacks(used->reactions)))
            return true;
    }
    return first_threat(s, false) || (of->home && reacts_to_attacks(of->home->reactions));
}

// Whether the signal can show beside what the actor is doing, and so last through a stagger or another attack.
static bool may_show_beside(checker *c, const scope *of, const actor_def *a, const phase_def *p) {
    survey *s = &c->survey;
    const routine *beside[] = {a->background, p->during, p->exit};
    bfi_walk_begin(s, FOLLOW_EFFECTS | FOLLOW_ANNOUNCED | FOLLOW_ONLY_BESIDE);
    for (int i = 0; i < COUNT_OF(beside); i++)
        bfi_walk_routine(s, beside[i]);
    bfi_walk_reactions(s, a->reactions);
    bfi_walk_reactions(s, p->reactions);
    s->follow &= ~(uint32_t)FOLLOW_ONLY_BESIDE; // what those go on to start may be of any kind
    bfi_walk_finish(s);
    return walked_routine(s, of->routine) || (of->home && of->home->kind == ABILITY_STATUS);
}

static bool bearer_is_closed(checker *c, const scope *of, const actor_def *a, int32_t phase) {
    bool is_alone = !may_show_beside(c, of, a, &a->phases[phase]);
    bool in_a_recovery = of->home && of->home->attack.punishable;
    assumptions given = {.phase = phase, .never_staggered = is_alone};
    bfi_walk_scope(&c->survey, of, c->elapsed);
    given.never_punishable = is_alone && (of->attack || !(in_a_recovery || bfi_walked_punishable(&c->survey)));
    if (bfi_can_be_hit(a, &given))
        return false;
    bfi_break_promise(c, of, "that the actor can be hurt", "its 'vulnerable' or 'hurtboxes' rule that out meanwhile");
    return true;
}

static void check_deflectable(checker *c, const scope *of) {
    const survey *s = &c->survey;
    const char *promised = "a hit that can be deflected";
    for (const harm *h = s->harms; h < s->harms + s->harm_count && !is_exhausted(s); h++) {
        const char *does = NULL;
        if (h->at_foe && (!h->hit || h->hit->unblockable))
            does = h->hit ? "is unblockable" : "goes past every defence";
        else if (h->at_foe && c->players.known && !bfi_players_stop(c, h->hit, DEFLECTS))
            does = bfi_players_stop(c, NULL, DEFLECTS) ? "has tags that get past every deflect"
                                                       : "meets no player who can deflect";
        if (does) {
            bfi_blame(c, of, promised, h, does);
            return;
        }
    }
    if (of->attack && !first_threat(s, false))
        bfi_break_promise(c, of, promised, "the attack has nothing to hit with");
}

static void check_undeflectable(checker *c, const scope *of) {
    const survey *s = &c->survey;
    for (const harm *h = s->harms; h < s->harms + s->harm_count && !is_exhausted(s); h++) {
        bool is_stopped = h->hit && (c->players.known ? bfi_players_stop(c, h->hit, DEFLECTS | 1U << BF_OUTCOME_BLOCKED)
                                                      : !h->hit->unblockable);
        if (h->at_foe && is_stopped) {
            bfi_blame(c, of, "a hit that no deflect or block stops", h, "is not `unblockable`");
            return;
        }
    }
}

static void check_scope(checker *c, const scope *of) {
    bfi_walk_scope(&c->survey, of, c->elapsed);
    switch (of->promise) {
    case PROMISE_DEFLECTABLE: check_deflectable(c, of); break;
    case PROMISE_UNDEFLECTABLE: check_undeflectable(c, of); break;
    case PROMISE_HARMLESS:
        if (!find_harm(c, of) && !of->attack)
            bfi_try_each_bearer(c, of, bearer_hurts);
        return;
    case PROMISE_PUNISHES_ATTACK:
        if (!scope_punishes(c, of))
            bfi_try_each_bearer(c, of, bearer_never_punishes);
        break;
    case PROMISE_ARENA_WIDE: check_arena_wide(c, of); break;
    case PROMISE_VULNERABLE: bfi_try_each_bearer(c, of, bearer_is_closed); break;
    default: break;
    }
    if (of->attack)
        bfi_check_shapes(c, of);
}

void bfi_check_promises(checker *c) {
    int32_t count = 0;
    const scope *scopes = bfi_list_scopes(&c->survey, &count);
    if (!scopes)
        return;
    for (const scope *of = scopes; of < scopes + count && !is_exhausted(&c->survey); of++) {
        if (c->hostile_routines[of->routine->index] && !is_feint(of))
            check_scope(c, of);
    }
}
