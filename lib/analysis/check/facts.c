// Gathers what holds for the whole fight, for the rules about phases, conditions and restarts.
#include "analysis/check/checker.h"

static bool may_take_a_boss_out(const bf_encounter *e, const step *s) {
    if (!has_trait(s, STEP_TAKES_OUT))
        return false;
    if (s->who && s->who->op == EXPR_KIND)
        return e->actors[s->who->index].role == BF_ROLE_BOSS;
    return whom(s) != EXPR_SELF && whom(s) != EXPR_CHILDREN && whom(s) != EXPR_PLAYERS;
}

static void study_visit(const bf_encounter *e, fight_facts *w, const visit *v) {
    const step *s = v->step;
    if (s->op == STEP_APPLY) {
        w->never_has[s->ability->id] = false;
        w->from_others[s->ability->id] |= s->who != NULL;
        w->retypes_damage |= s->ability->status.damage_type != 0;
        w->changes_teams |= s->ability->status.team != 0;
    }
    w->staggers_others |= s->op == STEP_STAGGER && (s->who || v->on_foe);
    w->reflects |= s->op == STEP_FIRE && (s->projectile->reflects || s->projectile->if_struck >= STRUCK_REFLECT);
    w->ends_otherwise |= (s->op == STEP_END && s->choice == 0) || may_take_a_boss_out(e, s);
}

static void add_reactions(checker *c, reactions list, const ability *home, int32_t phase) {
    for (int32_t i = 0; i < list.count; i++)
        c->reactions[c->reaction_count++] = (listed_reaction){&list.items[i], list, home, phase};
}

// Each has a routine of its own. The hits of one attack can share their effects.
static void list_reactions(checker *c) {
    const bf_encounter *e = c->encounter;
    c->reactions = NEW(c->survey.memory, listed_reaction, e->routine_count + e->hit_count);
    if (!c->reactions)
        return;
    FOR_EACH_KIND (a, e) {
        add_reactions(c, a->reactions, NULL, ALL_PHASES);
        for (int32_t i = 0; i < a->phase_count; i++)
            add_reactions(c, a->phases[i].reactions, NULL, i);
    }
    FOR_EACH_ABILITY (a, e)
        add_reactions(c, a->reactions, a, ALL_PHASES);
    for (int32_t i = 0; i < e->projectile_count; i++)
        add_reactions(c, e->projectiles[i].reactions, NULL, ALL_PHASES);
    for (int32_t i = 0; i < e->hit_count; i++) {
        if (e->hits[i]->effects)
            c->reactions[c->reaction_count++] = (listed_reaction){.reaction = e->hits[i]->effects, .phase = ALL_PHASES};
    }
}

void bfi_study_fight(checker *c) {
    const bf_encounter *e = c->encounter;
    survey *s = &c->survey;
    size_t names = (size_t)e->names.count + 1;
    fight_facts *w = &c->fight;
    *w = (fight_facts){.never_has = NEW(s->memory, bool, names),
                       .never_doing = NEW(s->memory, bool, names),
                       .from_others = NEW(s->memory, bool, names),
                       .in_play = NEW(s->memory, bool, e->actor_count)};
    if (s->memory->failed)
        return;
    FOR_EACH_ABILITY (a, e) {
        w->never_has[a->id] = !c->used_by_host[a->id];
        w->from_others[a->id] = c->used_by_host[a->id];
    }
    bfi_walk_everyone(c);
    for (int32_t i = 0; i < s->visit_count; i++)
        study_visit(e, w, &s->visits[i]);
    for (int32_t i = 0; i < e->actor_count; i++)
        w->in_play[i] = walked_actor(s, &e->actors[i]);
    list_reactions(c);
}

// A status that another actor or the game applies runs on its bearer, so it counts as part of every actor and phase.
void bfi_walk_runner(checker *c, const actor_def *a, int32_t phase) {
    const bf_encounter *e = c->encounter;
    survey *s = &c->survey;
    bfi_walk_begin(s, FOLLOW_EFFECTS | FOLLOW_ANNOUNCED);
    bfi_walk_actor(s, a, phase);
    FOR_EACH_ABILITY (used, e) {
        if (c->fight.from_others[used->id])
            bfi_walk_ability(s, used);
    }
    bfi_walk_finish(s);
    s->work += e->ability_count;
}
