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
                        .player_at = a ? a->position : (vec3){0},
                        .player_hp = a ? a->hp : 0,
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
        seen.opens_in = fixed_to_int(box->from - now_for(f, find_actor(f, who), task_at(f, box->task)));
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

bool bfi_view_place(const bf_fight *f, bf_actor who, vec3 *place) {
    const actor *a = find_actor(f, who);
    if (is_alive(a))
        *place = a->position;
    return is_alive(a);
}

coord bfi_view_pace(const bf_fight *f, bf_actor who) {
    actor *a = find_actor(f, who);
    if (!a)
        return 0;
    coord stick = a->stick_x, facing = 0;
    a->stick_x = (coord)ONE;
    fixed pace = vec_length(bfi_stick_pace((bf_fight *)f, a, &facing));
    a->stick_x = stick;
    return to_coord(fixed_mul(pace, bfi_haste((bf_fight *)f, a)));
}

fixed bfi_view_room_at(const bf_fight *f, bf_actor who, coord u, coord w) {
    const actor *a = find_actor(f, who);
    column second = (column)w_axis(f);
    fixed room = COORD_MAX;
    for (int32_t i = 0; a && i < f->world->projectile_count; i++) {
        fixed du = (fixed)u - column_of(f, COLUMN_X)[i], dw = (fixed)w - column_of(f, COLUMN_X + second)[i];
        fixed vu = column_of(f, COLUMN_VX)[i], vw = column_of(f, COLUMN_VX + second)[i];
        if (actor_at(f, column_of(f, COLUMN_OWNER)[i])->team == a->team)
            continue;
        fixed speed = max64(abs64(vu), abs64(vw)) + min64(abs64(vu), abs64(vw)) * 3 / 8; // near enough
        room = min64(room, du * vu + dw * vw > 0 ? abs64(du * vw - dw * vu) / speed : max64(abs64(du), abs64(dw)));
    }
    return room;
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

vec3 bfi_view_point(const bf_fight *f, bf_actor who, const expr *e) {
    context ctx = bfi_actor_context((bf_fight *)f, find_actor(f, who), NULL);
    return ctx.self ? point_or(&ctx, e, ctx.self->position) : (vec3){0};
}

bf_actor bfi_view_whom(const bf_fight *f, bf_actor who, const expr *e) {
    context ctx = bfi_actor_context((bf_fight *)f, find_actor(f, who), NULL);
    return ctx.self ? (bf_actor)id_or(&ctx, e, 0) : 0;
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

uint32_t bfi_view_unaffordable(const bf_fight *f, bf_actor who) {
    context ctx = bfi_actor_context((bf_fight *)f, find_actor(f, who), NULL);
    uint32_t found = 0;
    for (int32_t i = 0; ctx.self && i < def_of(f, ctx.self)->action_count; i++) {
        const step *call = def_of(f, ctx.self)->actions[i].call;
        found |= call && bfi_usability(&ctx, call->ability, call) == BF_REASON_NO_RESOURCE ? 1U << i : 0;
    }
    return found;
}

bool bfi_view_stunned(const bf_fight *f, bf_actor who) {
    actor *a = find_actor(f, who);
    return a && (a->state == f->encounter->known.staggered || bfi_haste((bf_fight *)f, a) == 0);
}

companion **bfi_companion_of(bf_fight *f) {
    return &f->companion;
}

const bf_allocator *bfi_allocator_of(const bf_fight *f) {
    return &f->allocator;
}

bf_fight_options bfi_options_like(const bf_fight *f) {
    bf_fight_options options = bf_fight_defaults();
    options.players = f->room.players;
    options.extra_spawned = f->room.spawns;
    return options;
}

bf_error bfi_give_input(bf_fight *f, bf_actor who, control input) {
    const actor *a = find_actor(f, who);
    if (!a)
        return BF_ERROR_ACTOR;
    const actor_def *def = def_of(f, a);
    uint64_t buttons = input.press | input.release;
    if (buttons >> def->action_count != 0)
        return BF_ERROR_NAME;
    // A stick that stays put is no command, which keeps replays short. A fight that is over still answers presses.
    bool moves = (input.x != a->stick_x || input.z != a->stick_z) && f->world->result == BF_RUNNING;
    bf_error error = moves ? bf_actor_move(f, who, public_coord(input.x), public_coord(input.z)) : BF_OK;
    for (int32_t i = 0; error == BF_OK && buttons >> i != 0; i++) {
        if (has_flag(input.press, 1U << i) && is_alive(find_actor(f, input.aim)))
            error = bf_actor_press_on(f, who, def->actions[i].id, input.aim);
        else if (has_flag(input.press, 1U << i))
            error = bf_actor_press(f, who, def->actions[i].id);
        if (error == BF_OK && has_flag(input.release, 1U << i))
            error = bf_actor_release(f, who, def->actions[i].id);
    }
    return error;
}

void bfi_load_dice(bf_fight *f, const dice *loaded) {
    f->dice = loaded;
}

void bfi_attach_ghost(bf_fight *f, ghost *g) {
    f->ghost = g;
    f->has_asked_place = false;
    if (g)
        *g = (ghost){g->who, g->is_solid, g->touched, g->struck, g->dangers, .room = g->room};
}

void bfi_view_ghost(const bf_fight *f) {
    f->ghost->is_asked_place = f->has_asked_place;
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

void bfi_dismiss_far(bf_fight *f, vec3 from, fixed distance) {
    enum { MANY = 4 };
    f->stepping = f->muted = true;
    FOR_EACH_ACTOR (f, a) {
        const actor_def *def = def_of(f, a);
        if (is_present(a) && def->role == BF_ROLE_NONE && def->place_count >= MANY && !def->is_counted &&
            wide_reach(widen(vec_sub(a->position, from))) > distance)
            bfi_remove_actor(f, a, BF_REASON_RESET);
    }
    bfi_settle(f);
    bfi_sweep_projectiles(f);
    bfi_release_actors(f);
    f->stepping = f->muted = false;
    forget_groups(f);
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
    bfi_teleport(f, a, position);
    f->world->quiet_until = 0;
    a->facing = looks_at ? heading_between(position, *looks_at, a->facing) : a->facing;
}

void bfi_slide_actor(bf_fight *f, bf_actor who, vec3 place) {
    actor *a = find_actor(f, who);
    if (!a)
        return;
    place.y = def_of(f, a)->flies && w_axis(f) == 1 ? place.y : a->position.y;
    f->world->quiet_until = vec_equal(place, a->position) ? f->world->quiet_until : 0;
    a->previous = vec_add(a->previous, vec_sub(place, a->position));
    a->position = place;
}
