// Writing variables, and the meters and health that change by themselves.
#include "sim/timeline/timeline.h"

static uint8_t as_level(decimal level) {
    return (uint8_t)clamp64(decimal_to_int(level), 1, UINT8_MAX);
}

void bfi_set_level(const context *ctx, const expr *level) {
    if (level)
        ctx->self->level = as_level(number_or(ctx, level, 0));
}

static bool is_parameter(const bf_encounter *e, const expr *place) {
    for (const variable *v = e->variables; v < e->variables + e->variable_count; v++) {
        if (v->place->op == EXPR_FIELD && v->place->index == place->index)
            return v->is_param;
    }
    return false;
}

// Its parameters follow, but for those that a `spawn` or the host has given another value.
void bfi_change_level(bf_fight *f, actor *a, decimal level) {
    if (as_level(level) == a->level)
        return;
    assignments fields = def_of(f, a)->fields;
    context ctx = bfi_actor_context(f, a, NULL);
    bool follows[MOST_ACTOR_FIELDS] = {false}, any = false;
    for (int32_t i = 0; i < fields.count; i++) {
        const assignment *field = &fields.items[i];
        fixed written[3];
        any |= field->value->reads_level;
        if (!(field->value->reads_level || (any && field->value->needs_actor)) || field->value->rolls ||
            !is_parameter(f->encounter, field->place))
            continue;
        bfi_store(written, field->place->type, bfi_evaluate(&ctx, field->value));
        follows[i] = memcmp(written, fields_of(a) + field->place->index,
                            (size_t)slots_for(field->place->type) * sizeof(fixed)) == 0;
    }
    a->level = as_level(level);
    for (int32_t i = 0; i < fields.count; i++) {
        const assignment *field = &fields.items[i];
        if (follows[i])
            bfi_store(fields_of(a) + field->place->index, field->place->type, bfi_evaluate(&ctx, field->value));
    }
}

// Health keeps its share, so a change of size neither starts a phase nor kills.
void bfi_set_max_hp(actor *a, decimal size) {
    a->hp = a->hp == a->max_hp ? size : clamp64(bfi_decimal_scale(a->hp, size, a->max_hp), a->hp > 0, size);
    a->max_hp = size;
}

static void set_meter(const context *ctx, const meter_def *m, decimal wanted) {
    actor *a = ctx->self;
    decimal *value = &fields_of(a)[m->slot];
    decimal least = number_or(ctx, m->min, 0);
    decimal most = number_or(ctx, m->max, 0);
    decimal before = *value;
    // Seventeen seventeenths fill it.
    wanted = wanted > before && wanted > most - DECIMAL_DUST    ? most
             : wanted < before && wanted < least + DECIMAL_DUST ? least
                                                                : wanted;
    *value = clamp64(wanted, least, most);
    if (*value != before && (*value == most || *value == least))
        bfi_raise(ctx->fight, (trigger){.when = *value == most ? WHEN_METER_FULL : WHEN_METER_EMPTY,
                                        .actor = a,
                                        .other = ctx->focus->other,
                                        .name = m->id,
                                        .amount = *value,
                                        .here = a->position});
}

static void assign_field(const context *ctx, actor *a, const expr *place, datum v) {
    const meter_def *m = bfi_find_meter(def_of(ctx->fight, a), place);
    if (!m) {
        bfi_store(fields_of(a) + place->index, place->type, v);
        return;
    }
    focus about = {.other = a == ctx->self ? ctx->focus->other : ctx->self->id};
    context theirs = bfi_actor_context(ctx->fight, a, &about);
    fields_of(a)[m->slot + 1] = m->delay ? (fixed)ctx->fight->world->tick + ticks_or(&theirs, m->delay, 0) : 0;
    set_meter(&theirs, m, v.number);
}

// A place that belongs to nobody is left alone.
void bfi_assign(const context *ctx, const expr *place, datum v) {
    bf_fight *f = ctx->fight;
    actor *a = place->subject ? find_actor(f, (bf_actor)id_or(ctx, place->subject, 0)) : ctx->self;
    a = place->op == EXPR_FIELD && !place->subject && a ? bfi_holder_of(ctx, place->index) : a;
    if (place->op == EXPR_GLOBAL) {
        bfi_store(f->globals + place->index, place->type, v);
    } else if (a && place->op == EXPR_FIELD) {
        assign_field(ctx, a, place, v);
    } else if (a && place->op == EXPR_LEVEL) {
        bfi_change_level(f, a, v.number);
    } else if (a && place->op == EXPR_PAIR) {
        fixed *cell = bfi_pair_slot(f, a, find_actor(f, (bf_actor)id_or(ctx, place->args[0], 0)), place->index);
        if (cell)
            *cell = v.number;
    } else if (is_alive(a) && def_of(f, a)->has_health) {
        bfi_set_max_hp(a, v.number > 0 ? v.number : DECIMAL_ONE);
    }
}

// This tick's part of a rate. The parts of one second add up to the rate exactly.
static decimal share_of_second(const bf_fight *f, decimal per_second) {
    decimal second = f->encounter->tick_rate * DECIMAL_ONE,
            done = f->world->tick % f->encounter->tick_rate * DECIMAL_ONE;
    return decimal_add(bfi_decimal_scale(per_second, done + DECIMAL_ONE, second),
                       -bfi_decimal_scale(per_second, done, second));
}

void bfi_advance_meters(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    context ctx = bfi_actor_context(f, a, NULL);
    if (def->regen && !is_hosts(a, BF_HOST_HEALTH) && a->hp > 0 && a->hp < a->max_hp)
        a->hp = min64(decimal_add(a->hp, max64(share_of_second(f, number_or(&ctx, def->regen, 0)), 0)), a->max_hp);
    for (const meter_def *m = def->meters; m < def->meters + def->meter_count; m++) {
        const decimal *value = &fields_of(a)[m->slot];
        if (m->rate && value[1] <= f->world->tick)
            set_meter(&ctx, m, decimal_add(value[0], share_of_second(f, number_or(&ctx, m->rate, 0))));
    }
}
