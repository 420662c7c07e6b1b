// Moves a fight to another version of its file: what that lacks is closed under the old rules, the rest crosses over as
// a snapshot would, and then the values that the file changed are worked out anew.
#include "save/save.h"

enum { MOST_ROUNDS = 32 };

static bool is_lost(const bf_encounter *to, const bf_encounter *from, bf_name name) {
    return name != 0 && name_in(to, from, name) == 0;
}

// An event may still name what is gone.
static bf_name event_word(const bf_encounter *to, const bf_encounter *from, bf_name name) {
    return name != 0 ? bfi_name_find(&to->names, name_text(&from->names, name)) : 0;
}

static const actor_def *kind_in(const bf_encounter *to, const bf_fight *f, const actor *a) {
    return bfi_find_kind(to, name_in(to, f->encounter, def_of(f, a)->id));
}

static bool has_same_steps(const routine *old, const routine *r) {
    if (!r || r->step_count != old->step_count || !team_given_by(r) != !team_given_by(old))
        return false;
    for (int32_t i = 0; i < r->step_count; i++) {
        if (r->steps[i].site != old->steps[i].site || r->steps[i].jump != old->steps[i].jump)
            return false;
    }
    return true;
}

static const routine *during_in(const bf_encounter *to, const bf_fight *f, const actor *a) {
    const actor_def *def = kind_in(to, f, a);
    bf_name phase = name_in(to, f->encounter, def_of(f, a)->phases[a->phase].name);
    return def->phases[bfi_phase_like(def, a->phase, phase)].during;
}

static bool can_go_on(const bf_encounter *to, const bf_fight *f, const actor *a, const task *tk) {
    const routine *r = bfi_routine_at(to, routine_of(f, tk)->site);
    slot index = task_slot(f, tk);
    bool fits =
        kind_in(to, f, a) && has_same_steps(routine_of(f, tk), r) && (index != a->during || r == during_in(to, f, a));
    FOR_EACH_HITBOX (f, a, box)
        fits &= box->task != index || (bfi_hitbox_at(to, f->encounter->hitboxes[box->def]->hit.site) &&
                                       (box->every <= 1 || to->sizes.times_hits));
    FOR_EACH_ATTACHMENT (f, a, s)
        fits &= s->task != index || !is_lost(to, f->encounter, s->name);
    return fits;
}

// A whole tree goes if any task of it must, since a parent would run on into steps that the file no longer has.
static bool close_changed_timelines(const bf_encounter *to, bf_fight *f, actor *a) {
    bool any = false;
    FOR_EACH_TASK (f, a, tk) {
        if (can_go_on(to, f, a, tk))
            continue;
        bfi_close_later(f, a, root_of(f, tk), BF_REASON_RELOADED);
        any = true;
    }
    return any;
}

static void end_projectiles(const bf_encounter *to, bf_fight *f, actor *a) {
    for (const projectile_def *p = f->encounter->projectiles;
         a->shots > 0 && p < f->encounter->projectiles + f->encounter->projectile_count; p++) {
        if (!kind_in(to, f, a) || !bfi_find_projectile(to, name_in(to, f->encounter, p->hit.id)))
            bfi_vanish(f, a, p, BF_REASON_RELOADED);
    }
}

static void drop_held_hits(const bf_encounter *to, bf_fight *f) {
    int32_t kept = 0;
    for (int32_t i = 0; i < f->world->held_count; i++) {
        held_hit *h = held_at(f, i);
        actor *attacker = actor_with_slot_of(f, h->attacker);
        if (kind_in(to, f, attacker) && bfi_hit_at(to, f->encounter->hits[h->hit]->site) &&
            bfi_routine_at(to, routine_of(f, &h->scope)->site))
            memmove(held_at(f, kept++), h, held_stride(f));
        else
            bfi_release_held_hit(f, h);
    }
    f->world->held_count = kept;
}

// With no word, an order would mean something else: to clear every status, or to land a plain hit.
static void drop_orders(const bf_encounter *to, bf_fight *f) {
    int32_t kept = 0;
    for (const host_order *o = f->orders; o < f->orders + f->world->order_count; o++) {
        if (!is_lost(to, f->encounter, o->name) && !is_lost(to, f->encounter, o->part))
            f->orders[kept++] = *o;
    }
    f->world->order_count = kept;
}

// Closing one thing can start another, so this goes round until nothing is left to close.
static void close_what_is_gone(const bf_encounter *to, bf_fight *f) {
    bool any = true;
    f->stepping = true;
    f->work = WORK_IN_A_TICK;
    for (int round = 0; any && round < MOST_ROUNDS; round++) {
        any = false;
        FOR_EACH_ACTOR (f, a) {
            if (is_present(a) && !kind_in(to, f, a)) {
                if (has_flag(a->host_flags, HOST_ADDED))
                    bfi_announce(f, a);
                bfi_request_removal(f, a, BF_REASON_RELOADED);
            }
            any |= close_changed_timelines(to, f, a) || f->unsettled;
            end_projectiles(to, f, a);
        }
        bfi_settle(f);
    }
    drop_held_hits(to, f);
    drop_orders(to, f);
    bfi_sweep_projectiles(f);
    bfi_add_host_ids(f);
    FOR_EACH_ACTOR (f, a) {
        if (!kind_in(to, f, a))
            bfi_disown(f, a);
    }
    bfi_release_actors(f);
    f->stepping = false;
}

static bool take_events(bf_fight *to, const bf_fight *from) {
    const bf_encounter *e = to->encounter;
    if (!bfi_reserve_carried(to, from->event_count))
        return false;
    for (const bf_event *old = from->events; old < from->events + from->event_count; old++) {
        bf_event *carried = &to->carried[to->world->carried_count++];
        *carried = *old;
        carried->attack = event_word(e, from->encounter, old->attack);
        carried->name = event_word(e, from->encounter, old->name);
        carried->detail = event_word(e, from->encounter, old->detail);
        carried->first = carried->count = 0;
    }
    return true;
}

static bf_error carry_state(bf_fight *to, const bf_fight *from) {
    byte_writer measured = {0};
    bfi_record_fight(&measured, from);
    uint8_t *bytes = bfi_allocate(&to->allocator, measured.size);
    if (!bytes)
        return BF_ERROR_MEMORY;
    bfi_record_fight(&(byte_writer){.bytes = bytes, .capacity = measured.size}, from);
    bf_error error = bfi_read_state(to, &(byte_reader){bytes, bytes + measured.size, false}, STATE_FORMAT, true);
    bfi_release(&to->allocator, bytes);
    return error;
}

static bf_error move_over(bf_fight *to, bf_fight *old, const bf_fight *host) {
    // Two reloads may come before one step.
    old->event_count = host->world->carried_count;
    old->shape_count = old->value_count = old->world->carried_count = 0;
    if (old->event_count > 0)
        memcpy(old->events, host->carried, (size_t)old->event_count * sizeof *old->events);
    close_what_is_gone(to->encounter, old);
    // The new file may have less room, and need not keep the slots of adds that have come and gone.
    while (old->world->slots_used > to->room.actors && actor_at(old, old->world->slots_used - 1)->flags == 0)
        old->world->slots_used--;
    bf_error error = carry_state(to, old);
    if (error != BF_OK)
        return error;
    to->start = (start_options){host->start.seed, host->start.phase, host->start.difficulty, 0};
    for (const given_param *p = host->params; p < host->params + host->start.param_count; p++)
        bfi_give_param(to, name_in(to->encounter, host->encounter, p->name), p->value);
    return take_events(to, old) ? bfi_retune(to, old) : BF_ERROR_MEMORY;
}

bf_error bf_fight_reload(bf_fight *fight, const bf_encounter *encounter) {
    if (!fight || !encounter)
        return BF_ERROR_NULL;
    if (fight->mid_tick)
        return BF_ERROR_MID_TICK;
    // Time and space are what the state is measured in.
    if (encounter->tick_rate != fight->encounter->tick_rate || encounter->view != fight->encounter->view)
        return BF_ERROR_MISMATCH;
    pool_sizes room;
    if (!bfi_capacity(encounter, fight->room.players, fight->room.spawns, &room))
        return BF_ERROR_FULL;
    bf_fight *old = bf_fight_clone(fight),
             *fresh = old ? bfi_new_fight(encounter, &room, &fight->allocator, NULL) : NULL;
    bf_error error = fresh ? move_over(fresh, old, fight) : BF_ERROR_MEMORY;
    if (error == BF_OK)
        bfi_swap_fights(fight, fresh);
    bf_fight_free(fresh);
    bf_fight_free(old);
    if (error == BF_OK && fight->journal)
        fight->journal->take_note(fight->journal, NOTE_RELOADED);
    return error;
}
