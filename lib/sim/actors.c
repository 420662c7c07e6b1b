// An actor's life in the fight, from its slot being taken to its slot being free.
#include "sim/sim.h"

#include "base/random.h"

slot bfi_take_pair_row(const bf_fight *f) {
    world *w = f->world;
    for (slot row = 0; row < w->pair_rows_used; row++) {
        bool taken = false;
        FOR_EACH_ACTOR (f, a)
            taken = taken || a->pair_row == row;
        if (!taken)
            return row;
    }
    if (w->pair_rows_used == f->room.pair_rows)
        return NONE;
    memset((char *)f->pairs + (size_t)w->pair_rows_used * pair_row_size(f), 0, pair_row_size(f));
    return w->pair_rows_used++;
}

void bfi_list_actors_now(bf_fight *f) {
    f->listed = true;
    f->fickle_solids = false;
    f->player_count = f->solid_actor_count = 0;
    FOR_EACH_ACTOR (f, a) {
        const actor_def *def = def_of(f, a);
        if (def->role == BF_ROLE_PLAYER)
            f->players[f->player_count++] = (slot)actor_slot(a);
        if (!def->solid)
            continue;
        f->solid_actors[f->solid_actor_count++] = (slot)actor_slot(a);
        f->fickle_solids |= def->attached || def->solid->op != EXPR_CONSTANT || !def->body.constant;
    }
}

bf_name bfi_team_for(const bf_fight *f, const actor_def *def, const actor *owner) {
    if (def->team)
        return def->team;
    if (def->role == BF_ROLE_PLAYER)
        return f->encounter->known.players;
    return owner ? owner->team : f->encounter->known.bosses;
}

void bfi_teleport(actor *a, vec3 position) {
    a->position = a->previous = position;
    set_flag(&a->flags, ACTOR_GROUNDED, position.y <= 0);
}

// The caller has seen that there is room. The lowest free slot is taken, so ids do not depend on the fight's limits.
actor *bfi_add_actor(bf_fight *f, const actor_def *def, actor *owner, vec3 position) {
    world *w = f->world;
    int32_t index = 0;
    while (index < w->slots_used && has_flag(actor_at(f, index)->flags, ACTOR_USED))
        index++;
    actor *a = actor_at(f, index);
    bool is_new = index == w->slots_used;
    bf_actor id = is_new ? (bf_actor)index + 1 : a->id + (1U << SLOT_BITS);
    uint32_t ids = is_new ? 0 : a->ids;
    w->slots_used = (slot)(w->slots_used + is_new);
    f->listed = false;
    memset(a, 0, f->actor_stride);
    a->id = id;
    a->ids = ids;
    a->host = (uint8_t)def->host;
    a->told = f->stepping ? 0 : TOLD_ARRIVAL;
    a->def = (uint16_t)def->index;
    a->flags = owner ? ACTOR_USED | ACTOR_NEW | ACTOR_SPAWNED : ACTOR_USED | ACTOR_NEW;
    a->owner = owner ? owner->id : 0;
    a->team = bfi_team_for(f, def, owner);
    a->random = random_stream(w->seed, ++w->births);
    a->facing = owner ? owner->facing : f->encounter->view == BF_VIEW_SIDE ? DEGREES(90) : 0;
    a->rate = ONE;
    a->level = 1;
    a->born = a->phase_since = w->tick;
    a->defended_at = a->blow.tick = LONG_AGO;
    a->frames = a->hitboxes = a->signs = a->main = a->during = NONE;
    a->action = NONE;
    a->pair_row = (slot)(def->has_pairs ? bfi_take_pair_row(f) : NONE);
    for (int32_t i = 0; i < def->action_count; i++)
        buttons_of(f, a)[i] = (button){.pressed_at = LONG_AGO, .held_since = LONG_AGO};
    bfi_teleport(a, position);
    if (def->attached && owner)
        bfi_note_carrier(f, a, owner);
    f->order[w->actor_count++] = (slot)index;
    f->intents[index] = (intent){0};
    w->spawned_count += owner != NULL;
    w->main_frames += def->main_frames;
    f->unsettled |= f->stepping;
    return a;
}

void bfi_init_actor(bf_fight *f, actor *a, assignments given, const datum *values, int32_t phase) {
    const actor_def *def = def_of(f, a);
    context ctx = bfi_actor_context(f, a, NULL);
    ctx.preview = false;
    a->phase = a->pattern = (uint8_t)(min32(phase, def->phase_count) - 1);
    bfi_set_level(a, number_or(&ctx, def->level, a->level * ONE));
    for (int32_t i = 0; i <= a->phase; i++)
        bfi_set_level(a, number_or(&ctx, def->phases[i].level, a->level * ONE));
    for (int32_t i = 0; i < given.count; i++)
        bfi_store(fields_of(a) + given.items[i].place->index, given.items[i].place->type, values[i]);
    for (const assignment *field = def->fields.items; field < def->fields.items + def->fields.count; field++) {
        if (!assigns(given, field->place))
            bfi_store(fields_of(a) + field->place->index, field->place->type, bfi_evaluate(&ctx, field->value));
    }
    a->facing = a->previous_facing = wrap_degrees(number_or(&ctx, def->facing, a->facing));
    a->verdict_delay = (uint8_t)min32(ticks_or(&ctx, def->verdict_delay, 0), BF_MAX_VERDICT_DELAY);
    bfi_fill_first_pool(&ctx);
    for (const meter_def *m = def->meters; m < def->meters + def->meter_count; m++) {
        fixed least = number_or(&ctx, m->min, 0);
        fixed most = number_or(&ctx, m->max, 0);
        fields_of(a)[m->slot] = clamp64(number_or(&ctx, m->start, least), least, most);
    }
}

static bool is_in_run(uint32_t id, uint32_t first) {
    return ((id ^ first) & ~((uint32_t)(IDS_IN_A_RUN - 1) << SLOT_BITS)) == 0;
}

static bool holds_id_in_run(const bf_fight *f, const actor *a) {
    uint32_t first = latest_id(a);
    bool found = false;
    FOR_EACH_FRAME (f, a, fr)
        found |= is_in_run(fr->id, first);
    FOR_EACH_HITBOX (f, a, box)
        found |= is_in_run(box->id, first);
    FOR_EACH_SIGN (f, a, s)
        found |= is_in_run(s->id, first) && s->kind != SIGN_CHILD;
    for (int32_t i = 0; i < f->world->held_count; i++)
        found |= is_in_run(held_at(f, i)->id, first);
    // Those that it has fired may be another's by now.
    for (int32_t shot = 0; shot < f->world->projectile_count; shot++)
        found |= is_in_run((uint32_t)column_of(f, COLUMN_ID)[shot], first);
    return found;
}

// Once ids have come round, some may still be in use. Looking costs a pass over the projectiles, so it is done for a
// run of them at once. The count never falls back into its first round.
void bfi_find_free_ids(const bf_fight *f, actor *a) {
    for (int32_t runs = 0; runs < IDS_IN_A_ROUND / IDS_IN_A_RUN; runs++, a->ids += IDS_IN_A_RUN) {
        a->ids = a->ids == 0 ? IDS_IN_A_ROUND : a->ids;
        if (a->ids < IDS_IN_A_ROUND || !holds_id_in_run(f, a))
            return;
    }
}

void bfi_announce(bf_fight *f, actor *a) {
    a->told &= (uint8_t)~TOLD_ARRIVAL;
    bf_event *e = bfi_event(f, BF_EVENT_SPAWN, a);
    e->name = def_of(f, a)->id;
    e->target = a->owner;
    bfi_event_amounts(e, 0, a->hp);
}

void bfi_start_actor(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    set_flag(&a->flags, ACTOR_NEW, false);
    a->told &= (uint8_t)~TOLD_RELOAD;
    a->flags |= ACTOR_STATE_STALE | ACTOR_ENTER_DUE;
    frame *background = def->background ? bfi_open_frame(f, a, def->background, NULL) : NULL;
    if (background)
        bfi_run(f, a, background);
    a->rate = bfi_haste(f, a);
    bfi_begin_phase(f, a);
    frame *intro = bfi_start_main(f, a, def->intro, BF_REASON_INTERRUPTED);
    if (intro)
        bfi_run(f, a, intro);
}

static slot restart(bf_fight *f, actor *a, const routine *r) {
    frame *fr = bfi_open_frame(f, a, r, NULL);
    uint32_t id = fr ? fr->id : 0;
    if (fr) {
        fr->flags |= FRAME_RESTARTED;
        bfi_run(f, a, fr);
    }
    FOR_EACH_FRAME (f, a, running) {
        if (running->id == id)
            return frame_slot(f, running);
    }
    return NONE;
}

// After a reload, which may have closed the timelines that last for the actor's life or its phase, or added them.
void bfi_restart_lasting(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    bool has_background = !def->background;
    a->told &= (uint8_t)~TOLD_RELOAD;
    f->roster_changed = true;
    if (!is_alive(a) || has_flag(a->flags, ACTOR_NEW))
        return;
    FOR_EACH_FRAME (f, a, fr)
        has_background |= routine_of(f, fr) == def->background;
    if (!has_background)
        restart(f, a, def->background);
    if (a->during == NONE && def->phases[a->phase].during)
        a->during = restart(f, a, def->phases[a->phase].during);
}

void bfi_request_removal(bf_fight *f, actor *a, bf_reason reason) {
    intent *wish = intent_of(f, a);
    wish->removal = wish->removal ? wish->removal : reason;
    f->unsettled = true;
}

// What follows from an actor's death or departure for everything that depended on it.
void bfi_bereave(bf_fight *f, actor *a, bf_reason reason) {
    bfi_close_all(f, a, reason);
    bfi_vanish(f, a, NULL, reason);
    FOR_EACH_ACTOR (f, child) {
        if (child->owner == a->id && is_present(child) && def_of(f, child)->dies_with_owner)
            bfi_request_removal(f, child, reason);
    }
    a->velocity = (vec3){0};
    a->push_ticks = a->hitstop = 0;
    a->owed = 0;
    f->roster_changed = true;
    bfi_check_targets(f);
}

void bfi_remove_actor(bf_fight *f, actor *a, bf_reason reason) {
    // What it fired or spawned as it died is not its death's to take away again.
    bool mourned = has_flag(a->flags, ACTOR_DEAD) && a->frames == NONE;
    a->flags |= ACTOR_GONE;
    f->roster_changed = true;
    if (!mourned)
        bfi_bereave(f, a, reason);
    bf_event *e = bfi_event(f, BF_EVENT_DESPAWN, a);
    e->name = def_of(f, a)->id;
    e->reason = reason;
}

// So that a newcomer in its slot can be hit. Another who has the same bit must not be hit again, though.
static void forget_piercings(const bf_fight *f, const actor *gone) {
    for (int32_t i = actor_slot(gone) % PIERCED_BITS; i < f->world->slots_used; i += PIERCED_BITS) {
        if (actor_at(f, i) != gone && actor_at(f, i)->flags != 0)
            return;
    }
    int32_t *pierced = column_of(f, COLUMN_PIERCED), kept = ~pierced_bit(gone), count = f->world->projectile_count;
    for (int32_t shot = 0; shot < count; shot++)
        pierced[shot] &= kept;
}

static void forget(bf_fight *f, actor *gone) {
    bfi_forget_poses(f, gone);
    forget_piercings(f, gone);
    FOR_EACH_ACTOR (f, a) {
        FOR_EACH_HITBOX (f, a, box)
            forget_touch(box, gone);
        for (int32_t i = 0; i < f->encounter->sizes.pairs; i++) {
            fixed *cells[] = {bfi_pair_slot(f, a, gone, i), bfi_pair_slot(f, gone, a, i)};
            for (int k = 0; k < COUNT_OF(cells); k++) {
                if (cells[k])
                    *cells[k] = 0;
            }
        }
    }
    f->world->spawned_count -= has_flag(gone->flags, ACTOR_SPAWNED);
    f->world->main_frames -= def_of(f, gone)->main_frames;
    gone->flags = 0;
}

// Frees the slots of actors that are gone and have left nothing behind.
void bfi_release_actors(bf_fight *f) {
    FOR_EACH_ACTOR (f, a) {
        if (has_flag(a->flags, ACTOR_GONE) && a->shots == 0 && a->frames == NONE)
            forget(f, a);
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < f->world->actor_count; i++) {
        if (actor_at(f, f->order[i])->flags != 0)
            f->order[kept++] = f->order[i];
    }
    f->world->actor_count = kept;
    f->listed = false;
}

void bfi_set_state(bf_fight *f, actor *a, bf_name state) {
    set_flag(&a->flags, ACTOR_STATE_STALE, false);
    if (a->state == f->encounter->known.defeated || !is_present(a))
        return;
    a->state = state;
    bfi_event(f, BF_EVENT_STATE, a)->name = state;
}

// What named the state has ended, and nothing new has named it.
void bfi_refresh_state(bf_fight *f, actor *a) {
    bf_name state = 0;
    FOR_EACH_FRAME (f, a, fr) {
        if (!state && has_flag(fr->flags, FRAME_MAIN) && ability_of(f, fr))
            state = ability_of(f, fr)->id;
    }
    state = state ? state : f->encounter->known.idle;
    set_flag(&a->flags, ACTOR_STATE_STALE, false);
    if (state != a->state)
        bfi_set_state(f, a, state);
}

// One of the actor's own shapes, where it is now.
shape bfi_placed(bf_fight *f, actor *a, const shape_def *def) {
    const shape_def *own = def->given ? def : &def_of(f, a)->body;
    if (own->constant)
        return bfi_shape_place(&own->folded, a->position, a->facing, bfi_status_factor(f, a, MODIFY_SCALE));
    context ctx = bfi_actor_context(f, a, NULL);
    shape local = bfi_local_shape(&ctx, def);
    return bfi_shape_place(&local, a->position, a->facing, bfi_status_factor(f, a, MODIFY_SCALE));
}
