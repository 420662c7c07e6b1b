// Finds things in the state, and hands out its ids and rows.
#include "sim/state/state.h"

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
    f->dynamic_solids = false;
    f->player_count = f->solid_actor_count = 0;
    FOR_EACH_ACTOR (f, a) {
        const actor_def *def = def_of(f, a);
        if (def->role == BF_ROLE_PLAYER)
            f->players[f->player_count++] = (slot)actor_slot(a);
        if (!def->solid)
            continue;
        f->solid_actors[f->solid_actor_count++] = (slot)actor_slot(a);
        f->dynamic_solids |= def->attached || def->trails || def->solid->op != EXPR_CONSTANT || !def->body.constant;
    }
}

static bool is_in_run(uint32_t id, uint32_t first) {
    return ((id ^ first) & ~((uint32_t)(IDS_IN_A_RUN - 1) << SLOT_BITS)) == 0;
}

static bool holds_id_in_run(const bf_fight *f, const actor *a) {
    uint32_t first = latest_id(a);
    bool found = false;
    FOR_EACH_TASK (f, a, tk)
        found |= is_in_run(tk->id, first);
    FOR_EACH_HITBOX (f, a, box)
        found |= is_in_run(box->id, first);
    FOR_EACH_ATTACHMENT (f, a, s)
        found |= is_in_run(s->id, first) && s->kind != ATTACHMENT_CHILD;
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

fixed *bfi_pair_slot(const bf_fight *f, const actor *holder, const actor *other, int32_t index) {
    if (!holder || !other || holder->pair_row == NONE)
        return NULL;
    size_t cell = (size_t)holder->pair_row * (size_t)f->room.actors + (size_t)actor_slot(other);
    return &f->pairs[cell * (size_t)f->encounter->sizes.pairs + (size_t)index];
}

int32_t bfi_find_shot(const bf_fight *f, uint32_t id) {
    for (int32_t shot = 0; shot < f->world->projectile_count; shot++) {
        if ((uint32_t)column_of(f, COLUMN_ID)[shot] == id && !(column_of(f, COLUMN_FLAGS)[shot] & SHOT_ENDED))
            return shot;
    }
    return NONE;
}

hitbox *bfi_find_hitbox(const bf_fight *f, uint32_t id, actor **owner) {
    *owner = actor_with_slot_of(f, id);
    for (hitbox *box = *owner ? hitbox_at(f, (*owner)->hitboxes) : NULL; box; box = hitbox_at(f, box->next)) {
        if (box->id == id)
            return box;
    }
    return NULL;
}

void bfi_store(fixed *slots, value_type type, datum v) {
    if (type != TYPE_POINT) {
        slots[0] = v.number;
        return;
    }
    slots[0] = v.point.x;
    slots[1] = v.point.y;
    slots[2] = v.point.z;
}

datum bfi_load_slots(const fixed *slots, value_type type) {
    return type == TYPE_POINT ? (datum){.point = {slots[0], slots[1], slots[2]}} : number_value(slots[0]);
}

const status_def *bfi_status_of(const bf_fight *f, const task *tk) {
    const ability *running = ability_of(f, tk);
    return running && running->kind == ABILITY_STATUS ? &running->status : NULL;
}

task *bfi_find_status(const bf_fight *f, const actor *a, const ability *status) {
    FOR_EACH_TASK (f, a, tk) {
        if (ability_of(f, tk) == status)
            return tk;
    }
    return NULL;
}

bool bfi_is_held(const bf_fight *f, const actor *a, const task *status) {
    FOR_EACH_ATTACHMENT (f, a, s) {
        if (s->kind == ATTACHMENT_STATUS && s->id == status->id)
            return true;
    }
    return false;
}

task *bfi_find_task(const bf_fight *f, const actor *a, uint32_t id) {
    FOR_EACH_TASK (f, a, tk) {
        if (tk->id == id)
            return tk;
    }
    return NULL;
}

bool bfi_forbids(const status_def *status, bf_name name) {
    for (int32_t i = 0; i < status->forbid_count; i++) {
        if (status->forbids[i] == name)
            return true;
    }
    return status->forbids_all;
}

bool bfi_is_forbidden(const bf_fight *f, const actor *a, bf_name name) {
    if (a->held_by != 0)
        return true;
    for (task *tk = has_flag(a->flags, ACTOR_HAS_STATUS) ? task_at(f, a->tasks) : NULL; tk; tk = task_at(f, tk->next)) {
        if (bfi_status_of(f, tk) && bfi_forbids(bfi_status_of(f, tk), name))
            return true;
    }
    return false;
}

static bool declares(const actor_def *def, int32_t field) {
    bool found = false;
    for (int32_t i = 0; i < def->fields.count; i++)
        found |= def->fields.items[i].place->index == field;
    for (int32_t i = 0; i < def->meter_count; i++)
        found |= def->meters[i].slot == field;
    return found;
}

// Whose a parameter, variable or meter is, when an expression does not say. What an actor set going keeps its figures.
actor *bfi_holder_of(const context *ctx, int32_t field) {
    const bf_fight *f = ctx->fight;
    actor *source = ctx->focus->source ? find_even_if_gone(f, ctx->focus->source) : NULL;
    bool lends = source && declares(def_of(f, source), field) &&
                 (ctx->focus->is_reflected || !declares(def_of(f, ctx->self), field));
    return lends ? source : ctx->self;
}
