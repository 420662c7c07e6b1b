// After a reload: gives the fight the values that the file has changed, and keeps those that the fight has.
// A value has changed if the old file's expression and the new one's differ when both are worked out now.
#include "save/save.h"

// The same actor under the old file and the new; NULL in both for the fight's own values.
typedef struct versions {
    context old, now;
} versions;

static versions versions_of(bf_fight *now, bf_fight *old, actor *a) {
    return (versions){bfi_actor_context(old, actor_at(old, actor_slot(a)), NULL), bfi_actor_context(now, a, NULL)};
}

static bool is_same_word(const versions *t, bf_name old, bf_name now) {
    return name_hash(&t->old.fight->encounter->names, old) == name_hash(&t->now.fight->encounter->names, now);
}

static bool has_changed(const versions *t, const expr *old, const expr *now) {
    if (!old || !now)
        return old != now;
    datum was = bfi_evaluate(&t->old, old), is = bfi_evaluate(&t->now, now);
    if (old->type != now->type)
        return true;
    if (now->type == TYPE_NAME)
        return !is_same_word(t, (bf_name)was.id, (bf_name)is.id);
    return now->type == TYPE_POINT ? !vec_equal(point_in(was), point_in(is)) : was.number != is.number;
}

static context rolling(const versions *t) {
    context ctx = t->now;
    ctx.preview = false;
    return ctx;
}

// What the old file had under the name of one of the new file's variables, if it was of the same type and kind.
static const variable *old_variable(const versions *t, const variable *v) {
    const bf_encounter *e = t->old.fight->encounter;
    const variable *old =
        bfi_find_variable(e, bfi_name_find(&e->names, name_text(&t->now.fight->encounter->names, v->name)));
    return old && old->place->type == v->place->type && old->place->op == v->place->op ? old : NULL;
}

static void retune_globals(const versions *t) {
    bf_fight *f = t->now.fight;
    context ctx = rolling(t);
    for (const variable *v = f->encounter->variables; v < f->encounter->variables + f->encounter->variable_count; v++) {
        const variable *old = v->start ? old_variable(t, v) : NULL;
        if (v->start && (!old || (v->is_param && has_changed(t, old->start, v->start))))
            bfi_store(f->globals + v->place->index, v->place->type, bfi_evaluate(&ctx, v->start));
    }
    bfi_shape_projectiles(&t->now);
}

static const variable *variable_at(const bf_encounter *e, int32_t field) {
    const variable *v = e->variables;
    while (v->place->op != EXPR_FIELD || v->place->index != field)
        v++;
    return v;
}

static const expr *first_value(const actor_def *def, const variable *v) {
    for (int32_t i = 0; v && i < def->fields.count; i++) {
        if (def->fields.items[i].place == v->place)
            return def->fields.items[i].value;
    }
    return NULL;
}

static void retune_fields(const versions *t, const actor_def *was, const actor_def *def) {
    const bf_encounter *e = t->now.fight->encounter;
    fixed *fields = fields_of(t->now.self);
    context ctx = rolling(t);
    for (const assignment *field = def->fields.items; field < def->fields.items + def->fields.count; field++) {
        const variable *v = variable_at(e, field->place->index);
        const expr *old = first_value(was, old_variable(t, v));
        if (!old || (v->is_param && has_changed(t, old, field->value)))
            bfi_store(fields + field->place->index, field->place->type, bfi_evaluate(&ctx, field->value));
    }
    for (const meter_def *m = def->meters; m < def->meters + def->meter_count; m++) {
        const variable *old = old_variable(t, variable_at(e, m->slot));
        decimal least = number_or(&t->now, m->min, 0), most = number_or(&t->now, m->max, 0);
        fields[m->slot] = clamp64(
            old && bfi_find_meter(was, old->place) ? fields[m->slot] : number_or(&ctx, m->start, least), least, most);
    }
}

static const expr *pool_of(const actor_def *def, const actor *a) {
    const expr *size = def->hp;
    for (int32_t i = 0; i <= a->phase; i++)
        size = def->phases[i].hp ? def->phases[i].hp : size;
    return size;
}

static const expr *level_of(const actor_def *def, const actor *a) {
    const expr *level = def->level;
    for (int32_t i = 0; i <= a->pattern; i++)
        level = def->phases[i].level ? def->phases[i].level : level;
    return level;
}

static void retune_health(const versions *t, const actor_def *was, const actor_def *def) {
    actor *a = t->now.self;
    context ctx = rolling(t);
    if (!has_changed(t, pool_of(was, t->old.self), pool_of(def, a)))
        return;
    bfi_set_max_hp(a, def->has_health ? max64(number_or(&ctx, pool_of(def, a), 0), 1) : 0);
    a->hp = is_alive(a) && def->has_health ? a->hp : 0;
}

// An attack's hitboxes have been promised as they are, but an actor's own would never be made again.
static void reshape_lasting_hitboxes(bf_fight *f, actor *a) {
    FOR_EACH_HITBOX (f, a, box) {
        const hitbox_def *def = f->encounter->hitboxes[box->def];
        context ctx = task_context(f, a, task_at(f, box->task));
        if (!def->lasting || has_flag(box->flags, HITBOX_POSED))
            continue;
        bfi_shape_hitbox(&ctx, def, box);
        box->every = max32(ticks_or(&ctx, def->every, 0), 1);
    }
}

static void retune_actor(const versions *t) {
    bf_fight *f = t->now.fight;
    actor *a = t->now.self;
    const actor_def *was = def_of(t->old.fight, t->old.self), *def = def_of(f, a);
    if (has_changed(t, level_of(was, t->old.self), level_of(def, a)))
        bfi_set_level(&t->now, level_of(def, a) ? level_of(def, a) : &(expr){.constant = whole_value(1)});
    retune_fields(t, was, def);
    retune_health(t, was, def);
    if (has_changed(t, was->verdict_delay, def->verdict_delay))
        a->verdict_delay = (uint8_t)min32(ticks_or(&t->now, def->verdict_delay, 0), BF_MAX_VERDICT_DELAY);
    a->host = was->host != def->host ? (uint8_t)def->host : a->host;
    if (was->role != def->role || !is_same_word(t, was->team, def->team) || a->own_team == 0)
        a->own_team = bfi_team_for(f, def, find_actor(f, a->owner));
    bfi_update_team(f, a);
    if (a->state == 0 && t->old.self->state != 0)
        a->flags |= ACTOR_STATE_STALE;
    if (def->attached && !was->attached && find_actor(f, a->owner))
        bfi_note_carrier(f, a, find_actor(f, a->owner));
    if (t->old.fight->encounter->home_slot == NO_SLOT) {
        context placer = bfi_actor_context(f, NULL, NULL);
        bfi_set_home(f, a, point_or(&placer, def->place_count == 1 ? def->places[0] : NULL, a->position));
    }
    reshape_lasting_hitboxes(f, a);
    mover m = bfi_mover(f, a);
    if (is_alive(a) && bfi_solid_around(terrain_of(f), &m.body).form)
        bfi_step_out_of_solids(f, a);
    a->host_flags |= HOST_RELOADED;
}

static bf_error add_newly_placed(const versions *t) {
    bf_fight *f = t->now.fight;
    const bf_encounter *old = t->old.fight->encounter;
    context ctx = rolling(t);
    for (const actor_def *def = f->encounter->actors; def < f->encounter->actors + f->encounter->actor_count; def++) {
        const actor_def *was = bfi_find_kind(old, bfi_name_find(&old->names, name_text(&f->encounter->names, def->id)));
        for (int32_t i = was ? was->place_count : 0; i < def->place_count; i++) {
            if (f->world->actor_count == f->room.actors)
                return BF_ERROR_FULL;
            bfi_init_actor(f, bfi_add_actor(f, def, NULL, point_in(bfi_evaluate(&ctx, def->places[i]))),
                           (assignments){0}, NULL, 1);
        }
    }
    return BF_OK;
}

bf_error bfi_retune(bf_fight *f, bf_fight *old) {
    versions of_fight = {bfi_actor_context(old, NULL, NULL), bfi_actor_context(f, NULL, NULL)};
    retune_globals(&of_fight);
    FOR_EACH_ACTOR (f, a) {
        versions t = versions_of(f, old, a);
        retune_actor(&t);
    }
    return f->world->result == BF_RUNNING ? add_newly_placed(&of_fight) : BF_OK;
}
