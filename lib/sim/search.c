// An expression needs the fight's working space, but between steps it leaves the state as it is. So the views take a
// const fight, and cast that away.
#include "sim/search.h"

#include "base/convert.h"
#include "sim/sim.h"

fight_view bfi_view_fight(const bf_fight *f) {
    return (fight_view){f->world->actor_count, f->world->projectile_count, f->mid_tick};
}

void bfi_view_step(const bf_fight *f, bf_actor player, step_view *seen) {
    const world *w = f->world;
    const actor *a = find_actor(f, player);
    *seen = (step_view){.events = f->events,
                        .event_count = f->event_count,
                        .roll_count = f->roll_count,
                        .tick = w->tick,
                        .actor_count = w->actor_count,
                        .projectile_count = w->projectile_count,
                        .result = (bf_result)w->result,
                        .player_height = a ? a->position.y : 0,
                        .player_alive = is_alive(a),
                        .player_grounded = a && has_flag(a->flags, ACTOR_GROUNDED)};
}

static actor_view view_of(const bf_fight *f, const actor *a) {
    if (!a)
        return (actor_view){0};
    return (actor_view){.def = def_of(f, a),
                        .hp = a->hp > 0 ? max64(decimal_to_fixed(a->hp), 1) : 0,
                        .max_hp = a->max_hp > 0 ? max64(decimal_to_fixed(a->max_hp), 1) : 0,
                        .id = a->id,
                        .owner = a->owner,
                        .team = a->team,
                        .position = a->position,
                        .previous = a->previous,
                        .rising_speed = a->velocity.y,
                        .stick_x = a->stick_x,
                        .stick_z = a->stick_z,
                        .phase = a->phase,
                        .action = a->action,
                        .defended_at = a->defended_at,
                        .alive = is_alive(a),
                        .has_hitboxes = a->hitboxes != NONE};
}

actor_view bfi_view_actor(const bf_fight *f, bf_actor who) {
    return view_of(f, find_actor(f, who));
}

actor_view bfi_view_nearest_boss(const bf_fight *f, bf_actor to) {
    const actor *from = find_actor(f, to), *nearest = NULL;
    FOR_EACH_ACTOR (f, a) {
        if (def_of(f, a)->role != BF_ROLE_BOSS || !is_alive(a) || !from)
            continue;
        if (!nearest || vec_length_squared(vec_sub(a->position, from->position)) <
                            vec_length_squared(vec_sub(nearest->position, from->position)))
            nearest = a;
    }
    return view_of(f, nearest);
}

actor_view bfi_view_nth_actor(const bf_fight *f, int32_t n) {
    return view_of(f, n < f->world->actor_count ? actor_at(f, f->order[n]) : NULL);
}

static const hitbox *first_hitbox(const bf_fight *f, bf_actor who) {
    const actor *a = find_actor(f, who);
    return a ? hitbox_at(f, a->hitboxes) : NULL;
}

hitbox_view bfi_view_hitbox(const bf_fight *f, bf_actor who, int32_t n) {
    const hitbox *box = first_hitbox(f, who);
    for (; box && n > 0; n--)
        box = hitbox_at(f, box->next);
    hitbox_view seen = {0};
    if (box) {
        seen.def = f->encounter->hitboxes[box->def];
        seen.area = bfi_whole_area(box, &seen.travel);
    }
    return seen;
}

bool bfi_view_any_hitbox(const bf_fight *f, bf_actor who, bool (*wanted)(const hitbox_def *)) {
    const hitbox *box = first_hitbox(f, who);
    while (box && !wanted(f->encounter->hitboxes[box->def]))
        box = hitbox_at(f, box->next);
    return box != NULL;
}

uint32_t bfi_view_held(const bf_fight *f, bf_actor who) {
    const actor *a = find_actor(f, who);
    uint32_t held = 0;
    for (int32_t i = 0; a && i < def_of(f, a)->action_count; i++)
        held |= buttons_of(f, a)[i].held_since != LONG_AGO ? 1U << i : 0;
    return held;
}

loop_view bfi_view_loop(const bf_fight *f, bf_actor who) {
    const actor *a = find_actor(f, who);
    const task *main = a ? task_at(f, a->main) : NULL;
    const phase_def *p = main ? &def_of(f, a)->phases[a->pattern] : NULL;
    for (int32_t i = 0; p && i < p->loop_count; i++) {
        if (p->loop[i] == routine_of(f, main))
            return (loop_view){main->id, a->pattern, i};
    }
    return (loop_view){0};
}

fixed bfi_view_number(const bf_fight *f, bf_actor who, const expr *e) {
    context ctx = bfi_actor_context((bf_fight *)f, find_actor(f, who), NULL);
    return ctx.self ? fixed_or(&ctx, e, 0) : 0;
}

fixed bfi_view_meter(const bf_fight *f, bf_actor who, const meter_def *meter) {
    const actor *a = find_actor(f, who);
    return a ? decimal_to_fixed(fields_of(a)[meter->slot]) : 0;
}

shape bfi_view_shape(const bf_fight *f, bf_actor who, const shape_def *def) {
    actor *a = find_actor(f, who);
    return a ? bfi_placed((bf_fight *)f, a, def) : (shape){0};
}

bool bfi_view_vulnerable(const bf_fight *f, bf_actor who, bf_actor attacker) {
    actor *a = find_actor(f, who);
    return a && bfi_is_vulnerable((bf_fight *)f, a, attacker);
}

bool bfi_view_stunned(const bf_fight *f, bf_actor who) {
    actor *a = find_actor(f, who);
    return a && (a->state == f->encounter->known.staggered || bfi_haste((bf_fight *)f, a) == 0);
}

bf_fight_options bfi_options_like(const bf_fight *f) {
    bf_fight_options options = bf_fight_defaults();
    options.players = f->room.players;
    options.extra_spawned = f->room.spawns;
    return options;
}

bf_error bfi_give_input(bf_fight *f, bf_actor who, coord x, coord z, uint32_t press, uint32_t release) {
    const actor *a = find_actor(f, who);
    if (!a)
        return BF_ERROR_ACTOR;
    const actor_def *def = def_of(f, a);
    uint64_t buttons = press | release;
    if (buttons >> def->action_count != 0)
        return BF_ERROR_NAME;
    // A stick that stays put is no command, which keeps replays short. A fight that is over still answers presses.
    bool moves = (x != a->stick_x || z != a->stick_z) && f->world->result == BF_RUNNING;
    bf_error error = moves ? bf_actor_move(f, who, public_coord(x), public_coord(z)) : BF_OK;
    for (int32_t i = 0; error == BF_OK && buttons >> i != 0; i++) {
        if (has_flag(press, 1U << i))
            error = bf_actor_press(f, who, def->actions[i].id);
        if (error == BF_OK && has_flag(release, 1U << i))
            error = bf_actor_release(f, who, def->actions[i].id);
    }
    return error;
}

void bfi_drop_forced_rolls(bf_fight *f) {
    int32_t kept = 0;
    for (int32_t i = 0; i < f->world->order_count; i++) {
        if (f->orders[i].kind != COMMAND_ROLL)
            f->orders[kept++] = f->orders[i];
    }
    f->world->order_count = kept;
}

void bfi_freeze_actor(bf_fight *f, bf_actor who) {
    actor *a = find_actor(f, who);
    if (a)
        a->hitstop = (int32_t)COORD_MAX;
}

void bfi_halt_actor(bf_fight *f, bf_actor who) {
    actor *a = find_actor(f, who);
    if (!a || a->hitstop > COORD_MAX / 2)
        return;
    f->stepping = true;
    bfi_close_all(f, a, BF_REASON_RESET);
    f->stepping = false;
    bfi_freeze_actor(f, who);
}

void bfi_clear_the_air(bf_fight *f, bf_actor but) {
    if (f->world->projectile_count == 0)
        return;
    f->stepping = true;
    FOR_EACH_ACTOR (f, a) {
        if (a->id != but)
            bfi_vanish(f, a, NULL, BF_REASON_RESET);
    }
    bfi_sweep_projectiles(f);
    f->stepping = false;
}

bool bfi_protect_actor(bf_fight *f, bf_actor who, bool on) {
    actor *a = find_actor(f, who);
    if (!a)
        return false;
    a->mercy_until = on ? (int32_t)COORD_MAX : 0;
    set_flag(&a->flags, ACTOR_IMMORTAL, on);
    return true;
}

void bfi_put_actor(bf_fight *f, bf_actor who, vec3 position, const vec3 *looks_at) {
    actor *a = find_actor(f, who);
    if (!a)
        return;
    bfi_teleport(a, position);
    a->facing = looks_at ? heading_between(position, *looks_at, a->facing) : a->facing;
}

size_t bfi_whole_state_size(const bf_fight *f) {
    return f->state_size;
}
