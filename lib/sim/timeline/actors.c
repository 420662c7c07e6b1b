// An actor's life in the fight, from its slot being taken to its slot being free.
#include "sim/timeline/timeline.h"

#include "base/array.h"
#include "base/random.h"

bf_name bfi_team_for(const bf_fight *f, const actor_def *def, const actor *owner) {
    if (def->team)
        return def->team;
    if (def->role == BF_ROLE_PLAYER)
        return f->encounter->known.players;
    return owner ? owner->team : f->encounter->known.bosses;
}

void bfi_teleport(bf_fight *f, actor *a, vec3 position) {
    forget_groups(f);
    a->position = a->previous = position;
    set_flag(&a->flags, ACTOR_GROUNDED, position.y <= 0);
    a->standing_on = position.y <= 0 ? 0 : a->standing_on;
    a->lifted_from = a->fall_speed = a->thrown_ticks = 0;
    a->asked = (vec3){0};
}

// The caller has seen that there is room. The lowest free slot is taken, so ids do not depend on the fight's limits.
actor *bfi_add_actor(bf_fight *f, const actor_def *def, actor *owner, vec3 position) {
    world *w = f->world;
    BFI_ASSERT(w->actor_count < f->room.actors);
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
    a->host_flags = f->stepping ? 0 : HOST_ADDED;
    a->def = (uint16_t)def->index;
    a->flags = owner ? ACTOR_USED | ACTOR_NEW | ACTOR_SPAWNED : ACTOR_USED | ACTOR_NEW;
    a->owner = owner ? owner->id : 0;
    a->team = a->own_team = bfi_team_for(f, def, owner);
    a->random = random_stream(w->seed, ++w->births);
    a->facing = owner ? owner->facing : is_side_view(f) ? DEGREES(90) : 0;
    a->rate = ONE;
    a->level = 1;
    a->born = a->phase_since = w->tick;
    a->defended_at = a->hurt_at = LONG_AGO;
    a->tasks = a->hitboxes = a->attachments = a->main = a->during = NONE;
    a->action = NONE;
    a->pair_row = (slot)(def->has_pairs ? bfi_take_pair_row(f) : NONE);
    for (int32_t i = 0; i < def->action_count; i++)
        buttons_of(f, a)[i] = (button){.pressed_at = LONG_AGO, .held_since = LONG_AGO};
    bfi_teleport(f, a, position);
    if (def->attached && owner)
        bfi_note_carrier(f, a, owner);
    f->order[w->actor_count++] = (slot)index;
    f->intents[index] = (intent){0};
    w->spawned_count += owner != NULL;
    w->main_tasks += def->main_tasks;
    f->main_reserve += def->main_tasks;
    if (f->stepping)
        unsettle(f);
    return a;
}

static void fill_meter(const context *ctx, const meter_def *m) {
    decimal least = number_or(ctx, m->min, 0);
    decimal most = number_or(ctx, m->max, 0);
    fields_of(ctx->self)[m->slot] = clamp64(number_or(ctx, m->start, least), least, most);
}

// Health and meters can read parameters, which can read those in turn.
static void set_dependent_fields(const context *ctx, assignments given) {
    assignments fields = def_of(ctx->fight, ctx->self)->fields;
    ARRAY_EACH (const assignment, field, fields) {
        if (field->value->needs_actor && !field->value->rolls && !assigns(given, field->place))
            bfi_store(fields_of(ctx->self) + field->place->index, field->place->type, bfi_evaluate(ctx, field->value));
    }
}

void bfi_set_home(const bf_fight *f, actor *a, vec3 home) {
    if (f->encounter->home_slot != NO_SLOT)
        bfi_store(fields_of(a) + f->encounter->home_slot, TYPE_POINT, point_value(home));
}

void bfi_init_actor(bf_fight *f, actor *a, assignments given, const datum *values, int32_t phase) {
    const actor_def *def = def_of(f, a);
    context ctx = bfi_actor_context(f, a, NULL);
    ctx.preview = false;
    bfi_set_home(f, a, a->position);
    a->phase = a->pattern = (uint8_t)(min32(phase, def->phase_count) - 1);
    bfi_set_level(&ctx, def->level);
    for (int32_t i = 0; i <= a->phase; i++)
        bfi_set_level(&ctx, def->phases[i].level);
    for (int32_t i = 0; i < given.count; i++)
        bfi_store(fields_of(a) + given.items[i].place->index, given.items[i].place->type, values[i]);
    ARRAY_EACH (const assignment, field, def->fields) {
        if (!assigns(given, field->place))
            bfi_store(fields_of(a) + field->place->index, field->place->type, bfi_evaluate(&ctx, field->value));
    }
    a->facing = a->previous_facing = wrap_degrees(fixed_or(&ctx, def->facing, a->facing));
    a->verdict_delay = (uint8_t)min32(ticks_or(&ctx, def->verdict_delay, 0), BF_MAX_VERDICT_DELAY);
    bfi_set_starting_hp(&ctx);
    set_dependent_fields(&ctx, given);
    for (const meter_def *m = def->meters; m < def->meters + def->meter_count; m++)
        fill_meter(&ctx, m);
    if (def->meter_count > 0)
        set_dependent_fields(&ctx, given);
}

// Works out anew whatever depends on who is there, when the starting party has grown.
void bfi_count_party(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    context ctx = bfi_actor_context(f, a, NULL);
    bool counts = def->hp && def->hp->counts_actors, follows = false;
    ctx.preview = false;
    ARRAY_EACH (const assignment, field, def->fields) {
        follows |= field->value->counts_actors;
        if (follows && field->value->needs_actor)
            bfi_store(fields_of(a) + field->place->index, field->place->type, bfi_evaluate(&ctx, field->value));
    }
    for (int32_t i = 0; i <= a->phase; i++)
        counts |= def->phases[i].hp && def->phases[i].hp->counts_actors;
    if (def->level && def->level->counts_actors && !def->phases[a->phase].level)
        bfi_set_level(&ctx, def->level);
    if (counts || follows || (def->level && def->level->counts_actors))
        bfi_set_starting_hp(&ctx);
    for (const meter_def *m = def->meters; m < def->meters + def->meter_count; m++) {
        if (m->start && m->start->needs_actor && (follows || m->start->counts_actors))
            fill_meter(&ctx, m);
    }
}

void bfi_announce(bf_fight *f, actor *a) {
    a->host_flags &= (uint8_t)~HOST_ADDED;
    bf_event *e = bfi_event(f, BF_EVENT_SPAWN, a);
    e->name = def_of(f, a)->id;
    e->target = a->owner;
    bfi_event_amounts(e, 0, a->hp);
    // Those who join before the first tick are the starting party.
    if (def_of(f, a)->role == BF_ROLE_PLAYER && !has_flag(a->flags, ACTOR_SPAWNED) && f->world->tick + f->late > 0)
        bfi_raise(f, (trigger){.when = WHEN_JOIN, .actor = a, .other = a->id, .here = a->position});
}

void bfi_start_actor(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    if (has_flag(a->host_flags, HOST_ADDED))
        bfi_announce(f, a);
    set_flag(&a->flags, ACTOR_NEW, false);
    a->host_flags &= (uint8_t)~HOST_RELOADED;
    a->flags |= ACTOR_STATE_STALE | ACTOR_ENTER_DUE;
    task *background = def->background ? bfi_open_task(f, a, def->background, NULL) : NULL;
    if (background)
        bfi_run(f, a, background);
    a->rate = bfi_haste(f, a);
    bfi_begin_phase(f, a);
    task *intro = bfi_start_main(f, a, def->intro, BF_REASON_INTERRUPTED);
    if (intro)
        bfi_run(f, a, intro);
}

static slot restart(bf_fight *f, actor *a, const routine *r) {
    task *tk = bfi_open_task(f, a, r, NULL);
    uint32_t id = tk ? tk->id : 0;
    if (tk) {
        tk->flags |= TASK_RESTARTED;
        bfi_run(f, a, tk);
    }
    return task_slot(f, bfi_find_task(f, a, id));
}

// After a reload, which may have closed the timelines that last for the actor's life or its phase, or added them.
void bfi_restart_lasting(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    bool has_background = !def->background;
    a->host_flags &= (uint8_t)~HOST_RELOADED;
    f->roster_changed = true;
    if (!is_alive(a) || has_flag(a->flags, ACTOR_NEW))
        return;
    FOR_EACH_TASK (f, a, tk)
        has_background |= routine_of(f, tk) == def->background;
    if (!has_background)
        restart(f, a, def->background);
    if (a->during == NONE && def->phases[a->phase].during)
        a->during = restart(f, a, def->phases[a->phase].during);
}

void bfi_request_removal(bf_fight *f, actor *a, bf_reason reason) {
    intent *asked = intent_of(f, a);
    asked->removal = asked->removal ? asked->removal : (uint8_t)reason;
    unsettle(f);
}

static void remove_dependants(bf_fight *f, const actor *a, bf_reason reason) {
    FOR_EACH_ACTOR (f, child) {
        if (child->owner == a->id && is_present(child) && def_of(f, child)->dies_with_owner)
            bfi_request_removal(f, child, reason);
    }
}

// What follows from an actor's death or departure for everything that depended on it.
void bfi_notify_death(bf_fight *f, actor *a, bf_reason reason) {
    bfi_note_interruption(f, a);
    bfi_let_go(f, a, reason);
    bfi_let_fall(f, a);
    bfi_close_all(f, a, reason);
    bfi_vanish(f, a, NULL, reason);
    if (f->encounter->has_dependants)
        remove_dependants(f, a, reason);
    a->velocity = (vec3){0};
    a->push_ticks = a->hitstop = a->thrown_ticks = 0;
    a->pending_damage = 0;
    f->roster_changed = true;
    if (f->encounter->loses_targets)
        bfi_check_targets(f);
}

// `last` has just died or left. It is a wipe if no player lives, and one lies dead.
void bfi_note_wipe(bf_fight *f, actor *last) {
    int32_t living = 0, dead = 0;
    FOR_EACH_ACTOR (f, a) {
        living += def_of(f, a)->role == BF_ROLE_PLAYER && is_alive(a);
        dead += def_of(f, a)->role == BF_ROLE_PLAYER && is_present(a) && !is_alive(a);
    }
    if (living == 0 && dead > 0)
        bfi_raise(f, (trigger){.when = WHEN_WIPE, .actor = last, .other = last->id, .here = last->position});
}

void bfi_remove_actor(bf_fight *f, actor *a, bf_reason reason) {
    // What it fired or spawned as it died is not its death's to take away again.
    bool already_notified = has_flag(a->flags, ACTOR_DEAD) && a->tasks == NONE;
    bool was_playing = is_alive(a) && def_of(f, a)->role == BF_ROLE_PLAYER && !is_final(reason);
    a->flags |= ACTOR_GONE;
    forget_groups(f);
    if (was_playing)
        bfi_note_wipe(f, a);
    f->roster_changed = true;
    if (!already_notified)
        bfi_notify_death(f, a, reason);
    bf_event *e = bfi_event(f, BF_EVENT_DESPAWN, a);
    e->name = def_of(f, a)->id;
    e->reason = reason;
    if (reason == BF_REASON_LEFT && def_of(f, a)->role == BF_ROLE_PLAYER)
        bfi_raise(f, (trigger){.when = WHEN_LEAVE, .actor = a, .other = a->id, .here = a->position});
}

static void forget_pairs(const bf_fight *f, const actor *gone) {
    FOR_EACH_ACTOR (f, a) {
        for (int32_t i = 0; i < f->encounter->sizes.pairs; i++) {
            fixed *cells[] = {bfi_pair_slot(f, a, gone, i), bfi_pair_slot(f, gone, a, i)};
            for (int k = 0; k < COUNT_OF(cells); k++) {
                if (cells[k])
                    *cells[k] = 0;
            }
        }
    }
}

// Of all that have gone at once, so that a newcomer in one of their slots can be hit.
static void forget_touches(const bf_fight *f, const actor_set *gone) {
    FOR_EACH_ACTOR (f, a) {
        FOR_EACH_HITBOX (f, a, box) {
            for (int32_t i = 0; i < touch_words(f); i++)
                touched_by(box)[i] &= ~gone->words[i];
        }
    }
}

static void forget(bf_fight *f, actor *gone) {
    bfi_forget_poses(f, gone);
    for (int32_t shot = 0; f->encounter->pierces && shot < f->world->projectile_count; shot++)
        set_pierced(f, shot, actor_slot(gone), false);
    if (f->encounter->sizes.pairs > 0)
        forget_pairs(f, gone);
    f->world->spawned_count -= has_flag(gone->flags, ACTOR_SPAWNED);
    f->world->main_tasks -= def_of(f, gone)->main_tasks;
    gone->flags = 0;
}

static bool is_cast_by(const bf_fight *f, int32_t shot, const actor *a) {
    const actor *caster = caster_of(f, shot);
    return caster && caster->id == a->id;
}

// Whether something that it set going may still read its parameters and variables.
static bool is_needed(const bf_fight *f, const actor *gone) {
    const actor_def *def = def_of(f, gone);
    const int32_t *casters = column_of(f, COLUMN_CASTER), as_caster = actor_slot(gone) + 1;
    bool needed = false;
    for (int32_t shot = 0, count = f->world->projectile_count; shot < count; shot++)
        needed |= casters[shot] == as_caster;
    for (int32_t i = 0; i < f->world->held_count; i++)
        needed |= held_at(f, i)->scope.focus.source == gone->id;
    if (def->fields.count + def->meter_count == 0)
        return needed;
    FOR_EACH_ACTOR (f, a) {
        needed |= a->owner == gone->id && a->flags != 0 && is_present(a);
        FOR_EACH_TASK (f, a, tk)
            needed |= tk->focus.source == gone->id;
    }
    return needed;
}

// So that its slot can be freed, though it is needed.
void bfi_disown(const bf_fight *f, const actor *gone) {
    for (int32_t shot = 0; shot < f->world->projectile_count; shot++)
        column_of(f, COLUMN_CASTER)[shot] *= !is_cast_by(f, shot, gone);
    for (int32_t i = 0; i < f->world->held_count; i++)
        held_at(f, i)->scope.focus.source *= held_at(f, i)->scope.focus.source != gone->id;
    FOR_EACH_ACTOR (f, a) {
        a->owner *= a->owner != gone->id;
        FOR_EACH_TASK (f, a, tk)
            tk->focus.source *= tk->focus.source != gone->id;
    }
}

// Frees the slots of actors that are gone and have left nothing behind.
void bfi_release_actors(bf_fight *f) {
    actor_set gone = {{0}};
    bool any = false;
    FOR_EACH_ACTOR (f, a) {
        if (has_flag(a->flags, ACTOR_GONE) && a->shots == 0 && a->tasks == NONE && !is_needed(f, a)) {
            any |= add_to_set(&gone, a);
            forget(f, a);
        }
    }
    if (!any)
        return;
    forget_touches(f, &gone);
    int32_t kept = 0;
    for (int32_t i = 0; i < f->world->actor_count; i++) {
        if (actor_at(f, f->order[i])->flags != 0)
            f->order[kept++] = f->order[i];
    }
    f->world->actor_count = kept;
    forget_groups(f);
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
    FOR_EACH_TASK (f, a, tk) {
        if (!state && has_flag(tk->flags, TASK_MAIN) && ability_of(f, tk))
            state = ability_of(f, tk)->id;
    }
    state = state ? state : f->encounter->known.idle;
    set_flag(&a->flags, ACTOR_STATE_STALE, false);
    if (state != a->state)
        bfi_set_state(f, a, state);
}

void bfi_note_carrier(const bf_fight *f, actor *a, const actor *owner) {
    fixed *last = fields_of(a) + def_of(f, a)->carrier_slot;
    bfi_store(last, TYPE_POINT, point_value(owner->position));
    last[3] = owner->facing;
}
