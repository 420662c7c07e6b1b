// Works out what the players can do and what their foes can, which every rule starts from.
#include "analysis/check/checker.h"

static void note_what_the_host_uses(checker *c) {
    const node *list = node_get(node_get(c->encounter->source, "expect"), "used_by_host");
    c->used_by_host = NEW(c->survey.memory, bool, c->encounter->names.count + 1);
    for (int32_t i = 0; c->used_by_host && i < item_count(list); i++)
        c->used_by_host[bfi_name_find(&c->encounter->names, item_at(list, i)->text)] = true;
}

static void walk_roots(checker *c, bool friends, bool foes) {
    const bf_encounter *e = c->encounter;
    bfi_walk_begin(&c->survey, friends ? FOLLOW_ALL : FOLLOW_ALL & ~FOLLOW_FRIENDS);
    FOR_EACH_KIND (a, e) {
        bool is_root = a->place_count > 0 || a == e->player || c->used_by_host[a->id];
        if (is_root && (bfi_is_friend(e, a) ? friends : foes))
            bfi_walk_actor(&c->survey, a, ALL_PHASES);
    }
    for (const ability *a = e->abilities; foes && a < e->abilities + e->ability_count; a++) {
        if (c->used_by_host[a->id])
            bfi_walk_ability(&c->survey, a);
    }
    bfi_walk_finish(&c->survey);
}

void bfi_walk_everyone(checker *c) {
    walk_roots(c, true, true);
}

static void study_player(const actor_def *a, player_powers *of) {
    of->walks |= bfi_can_be_positive(a->speed);
    of->jumps |= a->flies;
    for (int32_t i = 0; i < a->hurtbox_count; i++)
        of->has_guard |= a->hurtboxes[i].guard;
    of->known &= a->host == 0;
}

// Takes in the steps that a player runs: its own, or those of a status that a foe has put on it.
static void study_walk(const survey *walk, bool on_foe, player_powers *of) {
    FOR_EACH_VISIT (v, walk) {
        const step *s = v->step;
        if (v->on_foe == on_foe && has_trait(s, STEP_MOVES)) {
            of->jumps |= bfi_can_be_positive(s->up) || bfi_can_be_positive(s->arc);
            of->walks |= !s->up || s->forward;
        }
        if (v->on_foe == on_foe && s->op == STEP_DEFEND && s->choice > 0)
            of->windows[of->window_count++] = &s->ability->defence.grades[s->choice - 1];
    }
}

// A status or a pickup can hand a player a move, so defences and motion count wherever a player may be the runner.
static void study_players(checker *c) {
    const bf_encounter *e = c->encounter;
    survey *s = &c->survey;
    player_powers *of = &c->players;
    bool any = false;
    *of = (player_powers){.known = true,
                          .windows = NEW(s->memory, const grade_def *, 4 * s->first_steps[e->routine_count])};
    if (!of->windows)
        return;
    walk_roots(c, true, false);
    of->harms = bfi_region_copy(s->memory, s->harms, (size_t)s->harm_count, sizeof *s->harms);
    of->harm_count = s->harm_count;
    study_walk(s, false, of);
    FOR_EACH_KIND (a, e) {
        if (a->role == BF_ROLE_PLAYER && walked_actor(s, a))
            study_player(a, of);
        any |= a->role == BF_ROLE_PLAYER && walked_actor(s, a);
    }
    of->known &= any;
}

void bfi_study_sides(checker *c) {
    const bf_encounter *e = c->encounter;
    survey *s = &c->survey;
    note_what_the_host_uses(c);
    study_players(c);
    if (s->memory->failed)
        return;
    walk_roots(c, false, true);
    study_walk(s, true, &c->players);
    c->threats = bfi_region_copy(s->memory, s->harms, (size_t)s->harm_count, sizeof *s->harms);
    c->threat_count = s->harm_count;
    c->hostile_routines = NEW(s->memory, bool, e->routine_count);
    c->hostile_actors = NEW(s->memory, bool, e->actor_count);
    if (s->memory->failed)
        return;
    for (int32_t i = 0; i < e->routine_count; i++)
        c->hostile_routines[i] = walked_routine(s, e->routines[i]);
    for (int32_t i = 0; i < e->actor_count; i++)
        c->hostile_actors[i] = walked_actor(s, &e->actors[i]);
}

bool bfi_window_stops(const grade_def *window, const hit_def *hit) {
    bool dodges = BF_OUTCOME_PERFECT + window->outcome == BF_OUTCOME_DODGED;
    return !(dodges ? hit->undodgeable : hit->unblockable) && !(window->except & hit->tags) &&
           (!window->only || window->only & hit->tags);
}

// Whether some defence gives the hit one of these outcomes; with a NULL hit, whether any has such a window at all.
bool bfi_players_stop(checker *c, const hit_def *hit, uint32_t outcomes) {
    c->survey.work += c->players.window_count;
    for (int32_t i = 0; i < c->players.window_count; i++) {
        const grade_def *window = c->players.windows[i];
        if (outcomes >> (BF_OUTCOME_PERFECT + window->outcome) & 1 && (!hit || bfi_window_stops(window, hit)))
            return true;
    }
    return outcomes >> BF_OUTCOME_BLOCKED & 1 && c->players.has_guard && !(hit && hit->unblockable);
}

const char *bfi_harm_text(const checker *c, const harm *h, char *text, size_t capacity) {
    writer w = bfi_writer(text, capacity);
    if (!h->hit)
        bfi_write(&w, "the `%s` step", bfi_step_infos[h->step->op].role);
    else if (h->step->op == STEP_ATTACK_START)
        bfi_write(&w, "the attack '%.80s'", word(c, h->hit->id));
    else
        bfi_write(&w, h->box ? "a hitbox of '%.80s'" : "the projectile '%.80s'", word(c, h->hit->id));
    return text;
}
