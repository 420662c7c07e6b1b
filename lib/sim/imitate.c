// Bends a fight to look like an observation of another. What an observation does not show stays as the fight had it.
#include "sim/search.h"

#include "base/convert.h"
#include "sim/sim.h"

enum { MOST_IMITATED = 64 };

typedef struct imitation {
    bf_fight *fight;
    const bf_observation *seen;
    bf_actor self, seen_self;
    int32_t count;
    bf_actor twins[MOST_IMITATED]; // of each actor that is seen, or 0
} imitation;

static bool is_taken(const imitation *m, bf_actor id) {
    for (int32_t i = 0; i < m->count; i++) {
        if (m->twins[i] == id)
            return true;
    }
    return false;
}

static bf_actor twin_of(const imitation *m, bf_actor seen_id) {
    for (int32_t i = 0; i < m->count; i++) {
        if (m->seen->actors[i].id == seen_id)
            return m->twins[i];
    }
    return 0;
}

// Other players are left out, since nothing says what they will do.
static bf_actor find_twin(const imitation *m, const bf_actor_info *seen) {
    bf_actor made = 0;
    if (seen->id == m->seen_self || seen->role == BF_ROLE_PLAYER || !seen->alive)
        return seen->id == m->seen_self ? m->self : 0;
    FOR_EACH_ACTOR (m->fight, a) {
        if (is_alive(a) && def_of(m->fight, a)->id == seen->kind && a->id != m->self && !is_taken(m, a->id))
            return a->id;
    }
    bf_fight_spawn(m->fight, seen->kind, twin_of(m, seen->owner), seen->position, seen->facing, &made);
    return made;
}

static fixed ticks_into_attack(const bf_actor_info *a) {
    fixed share = 0, lengths[] = {0, a->startup, a->active, a->recovery}, gone = 0;
    for (int32_t stage = BF_STAGE_STARTUP; stage < (int32_t)a->stage && stage < BF_STAGE_RECOVERY; stage++)
        gone += lengths[stage] * ONE;
    bool is_whole = (uint32_t)a->stage <= BF_STAGE_RECOVERY && quantise(a->progress, ONE, &share);
    return is_whole ? fixed_round(gone + share * lengths[a->stage]) : 0;
}

static void imitate_move(bf_fight *f, actor *a, const bf_actor_info *seen) {
    bf_actor_info own;
    bf_actor_get(f, a->id, &own);
    if (own.phase != seen->phase)
        bf_actor_set_phase(f, a->id, seen->phase);
    if (own.attack == seen->attack && (own.attack || own.state == seen->state))
        return;
    if (bf_actor_force(f, a->id, seen->attack ? seen->attack : seen->state, 0) == BF_OK)
        return;
    if (seen->state == f->encounter->known.staggered)
        bfi_stagger(f, a, f->encounter->tick_rate / 2);
    else if (a->main != NONE)
        bfi_interrupt(f, a, BF_REASON_INTERRUPTED);
}

// The player's own place is seen late, so there it believes only a large difference, or one that has settled.
static void imitate_body(const imitation *m, actor *a, const bf_actor_info *seen) {
    bf_fight *f = m->fight;
    bf_actor_info own;
    vec3 place, before;
    fixed hp = 0;
    if (!quantise_point(seen->position, &place) || !quantise_point(seen->previous_position, &before))
        return;
    fixed pace = max64(vec_length(vec_sub(place, before)), vec_length(vec_sub(a->position, a->previous)));
    if (vec_length(vec_sub(place, a->position)) > (a->id == m->self ? pace * f->encounter->tick_rate / 4 : 0))
        bfi_teleport(f, a, place);
    if (def_of(f, a)->has_health && quantise(seen->hp, FIXED_MAX, &hp) && hp > 0)
        a->hp = min64(bfi_decimal_from_fixed(hp), a->max_hp);
    if (a->id == m->self || bf_actor_get(f, a->id, &own) != BF_OK)
        return;
    coord facing = 0;
    a->facing = quantise_coord(seen->facing, &facing) ? wrap_degrees(facing) : a->facing;
    fixed behind = own.attack && own.attack == seen->attack ? ticks_into_attack(seen) - ticks_into_attack(&own) : 0;
    a->clock += clamp64(behind, 0, 10 * ONE * f->encounter->tick_rate);
    a->hitstop = behind < 0 ? fixed_to_int(min64(-behind, ONE * f->encounter->tick_rate)) : a->hitstop;
}

// A mark on the ground is where it is seen, whomever it was aimed at.
static void imitate_marks(const imitation *m, const actor *a, bf_actor seen_id) {
    const bf_area *seen = m->seen->areas, *end = seen + m->seen->area_count;
    FOR_EACH_HITBOX (m->fight, a, box) {
        const hitbox_def *def = m->fight->encounter->hitboxes[box->def];
        while (seen < end && (seen->actor != seen_id || seen->role > BF_AREA_SENSOR))
            seen++;
        vec3 middle, travel;
        if (seen < end && def->at && seen->role == BF_AREA_COMING && quantise_point(seen->shape.center, &middle))
            box->anchor = vec_add(box->anchor, vec_sub(middle, bfi_whole_area(box, &travel).center));
        seen += seen < end;
    }
}

static bool has_the_same_shots(const imitation *m) {
    const bf_fight *f = m->fight;
    int32_t own = 0;
    for (const bf_projectile *p = m->seen->projectiles; p < m->seen->projectiles + m->seen->projectile_count; p++) {
        vec3 place, before;
        while (own < f->world->projectile_count && shot_owner(f, own)->id == m->self)
            own++;
        if (twin_of(m, p->owner) == 0 || p->owner == m->seen_self || !quantise_point(p->position, &place) ||
            !quantise_point(p->previous_position, &before))
            continue;
        if (own == f->world->projectile_count || vec_length(vec_sub(place, shot_vector(f, COLUMN_X, own++))) >
                                                     2 * vec_length(vec_sub(place, before)) + ONE / 8)
            return false;
    }
    return own == f->world->projectile_count || shot_owner(f, own)->id == m->self;
}

static void imitate_shots(const imitation *m) {
    bf_fight *f = m->fight;
    bfi_clear_the_air(f, m->self);
    for (const bf_projectile *p = m->seen->projectiles; p < m->seen->projectiles + m->seen->projectile_count; p++) {
        actor *owner = p->owner == m->seen_self ? NULL : find_actor(f, twin_of(m, p->owner));
        vec3 place, before;
        const projectile_def *def = bfi_find_projectile(f->encounter, p->kind);
        if (owner && def && quantise_point(p->position, &place) && quantise_point(p->previous_position, &before))
            bfi_put_shot(f, owner, def, place, vec_sub(place, before));
    }
}

void bfi_imitate(bf_fight *f, bf_actor self, const bf_observation *seen, bf_actor seen_self) {
    imitation m = {f, seen, self, seen_self, .count = 0};
    for (; m.count < min32(seen->actor_count, MOST_IMITATED); m.count++)
        m.twins[m.count] = find_twin(&m, &seen->actors[m.count]);
    FOR_EACH_ACTOR (f, a) {
        if (is_alive(a) && !is_taken(&m, a->id) && a->id != self && seen->actor_count <= MOST_IMITATED)
            bf_actor_leave(f, a->id);
    }
    for (int32_t i = 0; i < m.count; i++) {
        actor *a = find_actor(f, m.twins[i]);
        if (a && a->id != self && !has_flag(a->flags, ACTOR_NEW)) {
            f->stepping = true;
            imitate_move(f, a, &seen->actors[i]);
            f->stepping = false;
        }
        if (a) {
            imitate_body(&m, a, &seen->actors[i]);
            imitate_marks(&m, a, seen->actors[i].id);
        }
    }
    if (!has_the_same_shots(&m))
        imitate_shots(&m);
    f->world->quiet_until = 0;
}
