// Makes, resets, copies and frees fights.
#include "sim/api/api.h"

#include "base/convert.h"
#include "base/random.h"
#include "base/text.h"
#include "sim/search.h"

bf_fight_options bf_fight_defaults(void) {
    return (bf_fight_options){.size = sizeof(bf_fight_options), .phase = 1, .seed = 1};
}

static bool is_number_param(const variable *v) {
    return v && v->is_param && v->start && (v->place->type == TYPE_NUMBER || v->place->type == TYPE_CONDITION);
}

static int32_t most_phases(const bf_encounter *encounter) {
    int32_t most = 1;
    for (int32_t i = 0; i < encounter->actor_count; i++) {
        if (encounter->actors[i].role == BF_ROLE_BOSS && encounter->actors[i].place_count > 0)
            most = max32(most, encounter->actors[i].phase_count);
    }
    return most;
}

static bool room_for(const bf_encounter *encounter, const bf_fight_options *options, pool_sizes *room) {
    return bfi_capacity(encounter, options->players > 0 ? options->players : encounter->limits.players,
                        options->extra_spawned, room);
}

static bool is_like(const bf_fight *f, const bf_encounter *encounter, const pool_sizes *room) {
    return f->encounter == encounter && f->room.players == room->players && f->room.spawns == room->spawns;
}

bf_error bf_fight_check_options(const bf_encounter *encounter, const bf_fight_options *options) {
    if (!encounter)
        return BF_ERROR_NULL;
    if (!options)
        return BF_OK;
    if (!IS_FROM_DEFAULTS(options) || !allocator_is_valid(&options->allocator))
        return BF_ERROR_OPTIONS;
    if (!buffer_is_valid(options->params, options->param_count))
        return BF_ERROR_NULL;
    if (options->phase < 1 || options->phase > most_phases(encounter) || options->difficulty < 0 ||
        options->players < 0 || options->extra_spawned < 0)
        return BF_ERROR_VALUE;
    for (int32_t i = 0; i < options->param_count; i++) {
        fixed number = 0;
        if (!is_number_param(bfi_find_variable(encounter, options->params[i].name)))
            return BF_ERROR_NAME;
        if (!quantise(options->params[i].value, FIXED_MAX, &number))
            return BF_ERROR_VALUE;
    }
    pool_sizes room;
    if (!room_for(encounter, options, &room))
        return BF_ERROR_FULL;
    return !options->shares || is_like(options->shares, encounter, &room) ? BF_OK : BF_ERROR_MISMATCH;
}

// A parameter that the encounter does not have is left out.
void bfi_give_param(bf_fight *f, bf_name name, fixed value) {
    if (!is_number_param(bfi_find_variable(f->encounter, name)))
        return;
    int32_t index = 0;
    while (index < f->start.param_count && f->params[index].name != name)
        index++;
    f->params[index] = (given_param){value, name};
    f->start.param_count += index == f->start.param_count;
}

static void keep_options(bf_fight *f, const bf_fight_options *options) {
    f->start = (start_options){options->seed, options->phase, options->difficulty, 0};
    for (int32_t i = 0; i < options->param_count; i++) {
        fixed number = 0;
        quantise(options->params[i].value, FIXED_MAX, &number);
        bfi_give_param(f, options->params[i].name, number);
    }
}

static datum starting_value(const context *ctx, const variable *v) {
    const bf_fight *f = ctx->fight;
    for (const given_param *p = f->params; p < f->params + f->start.param_count; p++) {
        if (p->name == v->name)
            return v->place->type == TYPE_CONDITION ? truth_value(p->value != 0) : fixed_value(p->value);
    }
    return bfi_evaluate(ctx, v->start);
}

void bfi_shape_projectiles(const context *ctx) {
    const bf_encounter *e = ctx->fight->encounter;
    for (int32_t i = 0; i < e->projectile_count; i++)
        ctx->fight->projectile_shapes[i] = bfi_local_shape(ctx, &e->projectiles[i].shape);
}

static void start_afresh(bf_fight *f) {
    const bf_encounter *e = f->encounter;
    bfi_clear_state(f);
    bfi_take_workspace(f);
    f->world->seed = f->start.seed;
    f->world->random = random_stream(f->start.seed, 0);
    f->world->difficulty = min32(f->start.difficulty > 0 ? f->start.difficulty : e->difficulty, UINT8_MAX);
    context ctx = bfi_actor_context(f, NULL, NULL);
    ctx.preview = false;
    // The compiler lists each variable after those that it reads.
    for (const variable *v = e->variables; v < e->variables + e->variable_count; v++) {
        if (v->start)
            bfi_store(f->globals + v->place->index, v->place->type, starting_value(&ctx, v));
    }
    bfi_shape_projectiles(&ctx);
    for (const actor_def *def = e->actors; def < e->actors + e->actor_count; def++) {
        for (int32_t i = 0; i < def->place_count; i++)
            bfi_add_actor(f, def, NULL, point_in(bfi_evaluate(&ctx, def->places[i])));
    }
    // All are there before any is set up, so that a boss's health can count the players.
    FOR_EACH_ACTOR (f, a)
        bfi_init_actor(f, a, (assignments){0}, NULL, def_of(f, a)->role == BF_ROLE_BOSS ? f->start.phase : 1);
    bfi_look_for_walls(f);
    FOR_EACH_ACTOR (f, a)
        bfi_step_out_of_solids(f, a);
}

bf_fight *bf_fight_create(const bf_encounter *encounter, const bf_fight_options *options) {
    if (bf_fight_check_options(encounter, options) != BF_OK)
        return NULL;
    bf_fight_options chosen = options ? *options : bf_fight_defaults();
    pool_sizes room;
    room_for(encounter, &chosen, &room);
    bf_fight *f = bfi_new_fight(encounter, &room, &chosen.allocator, chosen.shares);
    if (f) {
        keep_options(f, &chosen);
        start_afresh(f);
    }
    return f;
}

bf_error bf_fight_reset(bf_fight *fight, const bf_fight_options *options) {
    bf_error error = fight ? bf_fight_check_options(fight->encounter, options) : BF_ERROR_NULL;
    pool_sizes room;
    if (error != BF_OK)
        return error;
    if (options && !(room_for(fight->encounter, options, &room) && is_like(fight, fight->encounter, &room)))
        return BF_ERROR_MISMATCH;
    if (options)
        keep_options(fight, options);
    start_afresh(fight);
    if (fight->journal)
        fight->journal->take_note(fight->journal, NOTE_RESET);
    return BF_OK;
}

bf_fight *bf_fight_clone(const bf_fight *fight) {
    bf_fight *f =
        fight && !fight->mid_tick ? bfi_new_fight(fight->encounter, &fight->room, &fight->allocator, NULL) : NULL;
    if (!f)
        return NULL;
    f->start = fight->start;
    memcpy(f->params, fight->params, (size_t)f->start.param_count * sizeof *f->params);
    if (bf_fight_copy(f, fight) == BF_OK)
        return f;
    bfi_free_fight(f);
    return NULL;
}

static inline bf_error copy(bf_fight *to, const bf_fight *from, bool with_carried) {
    if (!to || !from)
        return BF_ERROR_NULL;
    if (!is_like(to, from->encounter, &from->room))
        return BF_ERROR_MISMATCH;
    if (from->mid_tick)
        return BF_ERROR_MID_TICK;
    int32_t carried = with_carried && to != from ? from->world->carried_count : 0;
    if (carried > 0) {
        if (!bfi_reserve_carried(to, carried))
            return BF_ERROR_MEMORY;
        memcpy(to->carried, from->carried, (size_t)carried * sizeof *to->carried);
    }
    forget_tick(to);
    if (to == from)
        return BF_OK;
    bfi_copy_state(to, from);
    to->world->carried_count = carried;
    if (from->journal)
        from->journal->take_note(from->journal, NOTE_SAVED);
    if (to->journal)
        to->journal->take_note(to->journal, NOTE_JUMPED);
    return BF_OK;
}

bf_error bf_fight_copy(bf_fight *to, const bf_fight *from) {
    return copy(to, from, true);
}

bf_error bfi_copy_for_search(bf_fight *to, const bf_fight *from) {
    return copy(to, from, false);
}

void bf_fight_free(bf_fight *fight) {
    if (!fight)
        return;
    if (fight->journal)
        fight->journal->take_note(fight->journal, NOTE_FREED);
    bfi_free_fight(fight);
}

const bf_encounter *bf_fight_encounter(const bf_fight *fight) {
    return fight ? fight->encounter : NULL;
}

size_t bf_fight_state_size(const bf_fight *fight) {
    return fight ? fight->state_size : 0;
}

int32_t bf_fight_tick(const bf_fight *fight) {
    return fight ? fight->world->tick : 0;
}

bf_result bf_fight_result(const bf_fight *fight) {
    return fight ? (bf_result)fight->world->result : BF_DEFEAT;
}
