// The `reset` step: the fight starts again, while its clock, its rolls and the ids of its own actors go on.
#include "sim/sim.h"

static bool is_placed(const actor *a) {
    return is_present(a) && !has_flag(a->flags, ACTOR_SPAWNED);
}

// Nothing says which of a kind's places a lost actor had, so then all of that kind come anew.
static bool is_short_of(const bf_fight *f, const actor_def *def) {
    int32_t count = 0;
    FOR_EACH_ACTOR (f, a)
        count += is_placed(a) && def_of(f, a) == def;
    return count < def->place_count && def->role != BF_ROLE_PLAYER && def != f->encounter->player;
}

static void clear_away(bf_fight *f) {
    bfi_drop_held_hits(f);
    FOR_EACH_ACTOR (f, a) {
        bfi_close_all(f, a, BF_REASON_RESET);
        bfi_vanish(f, a, NULL, BF_REASON_RESET);
    }
    FOR_EACH_ACTOR (f, a) {
        if (is_present(a) && (!is_placed(a) || is_short_of(f, def_of(f, a))))
            bfi_remove_actor(f, a, BF_REASON_RESET);
    }
    bfi_settle(f);
    bfi_sweep_projectiles(f);
    bfi_add_host_ids(f);
    FOR_EACH_ACTOR (f, a) {
        if (!is_present(a))
            bfi_disown(f, a);
    }
    bfi_release_actors(f);
}

// It keeps its id and what its host has said of it. A living player keeps its place too.
static void wipe_actor(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    vec3 home = point_in(bfi_load_slots(fields_of(a) + f->encounter->home_slot, TYPE_POINT));
    if (def->role != BF_ROLE_PLAYER || !is_alive(a)) {
        bfi_teleport(f, a, home);
        f->main_reserve += def->main_tasks;
        a->facing = a->previous_facing = is_side_view(f) ? DEGREES(90) : 0;
        a->velocity = (vec3){0};
        a->flags = (a->flags & (ACTOR_IMMORTAL | ACTOR_GROUNDED | ACTOR_BUTTONS_BUSY | ACTOR_LEAVING)) | ACTOR_USED |
                   ACTOR_NEW;
    }
    memset(fields_of(a), 0, (size_t)f->encounter->sizes.fields * sizeof(fixed));
    bfi_set_home(f, a, home);
    if (a->pair_row != NONE)
        memset((char *)f->pairs + (size_t)a->pair_row * pair_row_size(f), 0, pair_row_size(f));
    for (int32_t i = 0; i < def->action_count; i++)
        buttons_of(f, a)[i].ready_at = 0;
    a->pending_damage = 0;
    a->hitstop = a->push_ticks = a->mercy_until = a->wave = a->cursor = 0;
    a->state = 0;
    a->level = 1;
    a->born = a->phase_since = f->world->tick;
}

static void set_up_again(bf_fight *f, actor *a) {
    actor before = *a;
    datum home = bfi_load_slots(fields_of(a) + f->encounter->home_slot, TYPE_POINT);
    bfi_init_actor(f, a, (assignments){0}, NULL, 1);
    bfi_set_home(f, a, point_in(home));
    a->verdict_delay = before.verdict_delay;
    a->flags |= ACTOR_NEW;
    if (!has_flag(before.flags, ACTOR_NEW)) {
        a->facing = a->previous_facing = before.facing;
        return;
    }
    bfi_step_out_of_solids(f, a);
    if (is_hosts(a, BF_HOST_POSITION))
        bfi_event(f, BF_EVENT_TELEPORT, a);
}

static void set_up_newcomer(bf_fight *f, actor *a) {
    bfi_init_actor(f, a, (assignments){0}, NULL, 1);
    bfi_step_out_of_solids(f, a);
    bfi_announce(f, a);
}

static void bring_back_the_lost(bf_fight *f, const context *ctx) {
    const bf_encounter *e = f->encounter;
    for (const actor_def *def = e->actors; def < e->actors + e->actor_count; def++) {
        for (int32_t i = 0, count = is_short_of(f, def) ? def->place_count : 0; i < count; i++)
            bfi_add_actor(f, def, NULL, point_in(bfi_evaluate(ctx, def->places[i])));
    }
}

void bfi_reset_fight(bf_fight *f) {
    const bf_encounter *e = f->encounter;
    world *w = f->world;
    bool is_wipe = true;
    FOR_EACH_ACTOR (f, a)
        is_wipe &= def_of(f, a)->role != BF_ROLE_PLAYER || !is_alive(a);
    bfi_event_amounts(bfi_event(f, BF_EVENT_RESET, find_even_if_gone(f, f->resetter)), is_wipe ? DECIMAL_ONE : 0, 0);
    clear_away(f);

    context ctx = bfi_actor_context(f, NULL, NULL);
    for (const variable *v = e->variables; v < e->variables + e->variable_count; v++) {
        if (v->start && !v->is_param)
            bfi_store(f->globals + v->place->index, v->place->type, bfi_evaluate(&ctx, v->start));
    }
    FOR_EACH_ACTOR (f, a) {
        if (is_present(a))
            wipe_actor(f, a);
    }
    for (int32_t bit = 0; bit < MOST_TAGS; bit++)
        bfi_switch_terrain(f, e->terrain.tag_names[bit], true);
    // All are there and alive before any is set up, so that a boss's health can count the others.
    int32_t stayed = w->actor_count;
    bring_back_the_lost(f, &ctx);
    for (int32_t i = 0; i < w->actor_count; i++) {
        actor *a = actor_at(f, f->order[i]);
        if (i >= stayed)
            set_up_newcomer(f, a);
        else if (is_present(a))
            set_up_again(f, a);
    }

    w->decided_at = 0;
    w->last_boss = w->last_player = w->ending_name = 0;
    w->ending = BF_RUNNING;
    unsettle(f);
    bfi_settle(f);
    f->resetter = 0;
}
