// Moves actors: the stick, steering, pushes and gravity.
#include "sim/physics/physics.h"

static bool runs_with(const bf_fight *f, const actor *a, bool turning) {
    FOR_EACH_TASK (f, a, tk) {
        const ability *running = has_flag(tk->flags, TASK_MAIN) ? ability_of(f, tk) : NULL;
        if (running && (turning ? running->turns : running->mobile))
            return true;
    }
    return false;
}

// Whether what it is doing lets the stick move it.
bool bfi_is_mobile(const bf_fight *f, const actor *a) {
    return bfi_is_free(f, a) || runs_with(f, a, false);
}

bool bfi_turns_idly(const bf_fight *f, const actor *a) {
    return is_alive(a) && a->rate != 0 && (bfi_is_free(f, a) || runs_with(f, a, true));
}

// What `faces: nearest(players)` comes to, without its selector.
void bfi_face_nearest_player(bf_fight *f, actor *a) {
    const actor *nearest = NULL;
    list_actors(f);
    for (const slot *next = f->players; next < f->players + f->player_count; next++) {
        const actor *player = actor_at(f, *next);
        if (is_alive(player) && (!nearest || is_shorter(vec_length_squared(vec_sub(player->position, a->position)),
                                                        vec_length_squared(vec_sub(nearest->position, a->position)))))
            nearest = player;
    }
    if (nearest)
        a->facing = heading_between(a->position, nearest->position, a->facing);
}

void bfi_turn_idle(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    if (!bfi_turns_idly(f, a))
        return;
    if (def->faces_nearest_player) {
        bfi_face_nearest_player(f, a);
        return;
    }
    context ctx = bfi_actor_context(f, a, NULL);
    bfi_turn_toward(&ctx, heading_between(a->position, point_or(&ctx, def->faces, a->position), a->facing),
                    def->turn_rate);
}

typedef struct status_motion {
    vec3 push;
    fixed traction; // fine
} status_motion;

static status_motion status_motion_of(bf_fight *f, actor *a) {
    status_motion w = {.traction = FIXED_MAX};
    for (task *tk = has_flag(a->flags, ACTOR_HAS_STATUS) ? task_at(f, a->tasks) : NULL; tk; tk = task_at(f, tk->next)) {
        const status_def *status = bfi_status_of(f, tk);
        if (!status)
            continue;
        context ctx = task_context(f, a, tk);
        w.push = vec_add(w.push, vec_scale(point_or(&ctx, status->push, (vec3){0}), 1, f->encounter->tick_rate));
        if (status->traction)
            w.traction = min64(w.traction, fine_force(f, fixed_or(&ctx, status->traction, 0), ONE, a->rate));
    }
    return w;
}

static vec3 stick_velocity(const context *ctx, const actor_def *def) {
    bf_fight *f = ctx->fight;
    actor *a = ctx->self;
    vec3 way = {a->stick_x, 0, a->stick_z};
    if (is_side_view(f))
        way = (vec3){way.x, def->flies ? way.z : 0, 0};
    if (vec_is_zero(way) || !def->speed || !is_alive(a) || a->push_ticks > 0 || a->thrown_ticks > 0 ||
        !bfi_is_mobile(f, a))
        return (vec3){0};
    fixed speed = fixed_mul(fixed_or(ctx, def->speed, 0), bfi_status_factor(f, a, MODIFY_SPEED));
    if (speed > 0 && !def->faces)
        bfi_turn_toward(ctx, heading_between((vec3){0}, way, a->facing), def->turn_rate);
    return vec_scale(way, per_tick(f, speed, ONE), max64(length_of(way.x, way.y + way.z), ONE));
}

// The velocity and the facing that the stick would give it, which it does not take yet.
vec3 bfi_stick_pace(bf_fight *f, actor *a, coord *facing) {
    context ctx = bfi_actor_context(f, a, NULL);
    coord before = a->facing;
    vec3 velocity = stick_velocity(&ctx, def_of(f, a));
    *facing = a->facing;
    a->facing = before;
    return velocity;
}

// This tick's part of a fine force. What rounding leaves of a gentle one is carried over, or it would add up.
static fixed whole_part(fixed force, int16_t *left) {
    fixed whole = divide_rounded(is_gentle(force) ? force + *left : force, FINE_ONE);
    *left = (int16_t)(is_gentle(force) ? force + *left - whole * FINE_ONE : 0);
    return whole;
}

static fixed gravity_scale(bf_fight *f, actor *a) {
    fixed scale = intent_of(f, a)->floats ? 0 : ONE;
    for (task *tk = f->encounter->scales_gravity ? task_at(f, a->tasks) : NULL; tk; tk = task_at(f, tk->next)) {
        const ability *running = ability_of(f, tk);
        context ctx = task_context(f, a, tk);
        if (running && (running->kind != ABILITY_ATTACK || has_flag(tk->flags, TASK_ATTACKING)))
            scale = fixed_mul(scale, fixed_or(&ctx, running->gravity_scale, ONE));
    }
    return scale;
}

static void fall(const context *ctx, const actor_def *def, fixed scale) {
    const bf_fight *f = ctx->fight;
    actor *a = ctx->self;
    fixed pull = def->gravity
                     ? fine_force(f, fixed_or(ctx, def->gravity, 0), ONE, a->rate)
                     : bfi_mul_div((fixed)a->fall_speed * FINE_ONE, a->rate, f->encounter->tick_rate * FALL_TIME);
    pull = fixed_mul(pull, scale);
    fixed fastest = def->max_fall ? per_tick(f, fixed_or(ctx, def->max_fall, 0), ONE) : COORD_MAX;
    // On the ground it only has to press on the floor, and the same on every tick.
    if (has_flag(a->flags, ACTOR_GROUNDED) && a->velocity.y <= 0 && pull > 0)
        pull = max64(divide_rounded(pull, FINE_ONE), 2) * FINE_ONE;
    a->velocity.y = to_coord(max64(a->velocity.y - whole_part(pull, &a->pull_left), -fastest));
}

// Changes the velocity by no more than `traction`, which is fine.
static void approach(actor *a, vec3 wanted, fixed traction, bool in_height) {
    vec3 change = vec_sub(wanted, a->velocity);
    change = in_height ? change : vec_flat(change);
    bool slides = traction < FIXED_MAX && vec_length(change) * FINE_ONE > traction;
    wide_vec grip = slides ? wide_along(change, traction) : (wide_vec){0};
    vec3 part = {to_coord(whole_part(grip.x, &a->grip_x_left)),
                 in_height ? to_coord(whole_part(grip.y, &a->pull_left)) : 0,
                 to_coord(whole_part(grip.z, &a->grip_z_left))};
    a->velocity = vec_add(a->velocity, slides ? part : change);
}

static void update_velocity(const context *ctx, const actor_def *def, fixed traction) {
    actor *a = ctx->self;
    const intent *asked = intent_of(ctx->fight, a);
    bool is_driven = asked->is_driven && a->thrown_ticks == 0, falls = def->gravity || a->fall_speed != 0;
    vec3 wanted = is_driven ? asked->drive : stick_velocity(ctx, def);
    fixed scale = falls ? gravity_scale(ctx->fight, a) : 0;
    bool hovers = def->flies && (!def->gravity || scale == 0), coasts = !is_driven && vec_is_zero(wanted);
    bool has_inertia = def->acceleration || def->drag;
    const expr *grip = coasts && def->drag ? def->drag : def->acceleration;
    if (grip)
        traction = min64(traction, fine_force(ctx->fight, fixed_or(ctx, grip, 0), ONE, a->rate));
    // What a step has thrown keeps its speed, but for drag.
    bool is_thrown = a->thrown_ticks > 0 || has_flag(a->flags, ACTOR_THROWN);
    if (!coasts || !is_thrown || def->drag)
        approach(a, wanted, traction, hovers && has_inertia);
    if (def->flies && !def->gravity && !has_inertia && def->action_count > 0 && a->thrown_ticks == 0)
        a->velocity.y = wanted.y;
    if (falls)
        fall(ctx, def, scale);
}

// What `lifted_from` becomes, when a step takes the actor to this height.
int32_t bfi_lift(const bf_fight *f, const actor *a, coord height) {
    const actor_def *def = def_of(f, a);
    if (def->gravity || def->flies || def->attached || def->trails || is_hosts(a, BF_HOST_POSITION))
        return 0;
    int32_t from = a->lifted_from != 0                  ? a->lifted_from
                   : has_flag(a->flags, ACTOR_GROUNDED) ? 1
                                                        : max32(a->position.y, 0) + 1;
    return height >= from ? from : 0;
}

// Nothing else would stop the rise of a weightless actor with no inertia.
static void count_throw_down(bf_fight *f, actor *a) {
    a->thrown_ticks -= a->thrown_ticks < COORD_MAX;
    if (a->thrown_ticks == 0 && !brakes_in_the_air(def_of(f, a)) && is_weightless(f, a))
        a->velocity.y = 0;
}

// What has been thrown upward and will not come down again stops at the arena's height. Returns this tick's rise.
static coord coast_upward(bf_fight *f, actor *a, coord rise) {
    bool is_steered = a->thrown_ticks == 0 && (intent_of(f, a)->is_driven || a->stick_z > 0);
    if (is_steered || def_of(f, a)->ghost || !is_weightless(f, a))
        return rise;
    mover m = bfi_mover(f, a);
    fixed room = bfi_headroom(&m);
    a->velocity.y = room < rise ? 0 : a->velocity.y;
    return (coord)min64(rise, room);
}

// It has just been given a speed upward or down. With no gravity it would go on for ever.
void bfi_leave_the_floor(const bf_fight *f, actor *a) {
    a->lifted_from = bfi_lift(f, a, to_coord((fixed)a->position.y + a->velocity.y));
    a->fall_speed = 0;
    // A jump that is cut short has no speed of its own to fall by.
    if (a->velocity.y <= 0)
        bfi_let_fall(f, a);
    a->fall_speed = a->lifted_from != 0 ? max32((coord)abs64(a->velocity.y), a->fall_speed) : 0;
    if (a->velocity.y > 0)
        set_flag(&a->flags, ACTOR_GROUNDED, false);
}

// On this tick a dash has it, and not gravity.
void bfi_float(bf_fight *f, actor *a, coord rise) {
    intent_of(f, a)->floats = true;
    a->lifted_from = bfi_lift(f, a, to_coord((fixed)a->position.y + rise));
    a->velocity = (vec3){0};
    a->fall_speed = 0;
}

vec3 bfi_motion_of(bf_fight *f, actor *a) {
    const intent *asked = intent_of(f, a);
    if (asked->scripted) {
        a->lifted_from = bfi_lift(f, a, to_coord((fixed)a->position.y + asked->steer.y));
        a->fall_speed = a->thrown_ticks = 0;
        a->velocity = (vec3){0};
        a->push_ticks = max32(a->push_ticks - 1, 0);
        return asked->steer;
    }
    context ctx = bfi_actor_context(f, a, NULL);
    status_motion w = status_motion_of(f, a);
    coord rising = a->velocity.y;
    update_velocity(&ctx, def_of(f, a), w.traction);

    // The mean of the old and new speeds gives the same arc at every tick rate.
    vec3 mean = {a->velocity.x,
                 def_of(f, a)->gravity || a->fall_speed != 0 ? (rising + a->velocity.y) / 2 : a->velocity.y,
                 a->velocity.z};
    vec3 motion = vec_add(vec_add(vec_scale(mean, a->rate, ONE), asked->steer), w.push);
    bool is_bottomless = a->lifted_from == 1 && terrain_of(f)->has_no_floor;
    if (a->fall_speed != 0 && (fixed)a->position.y + motion.y < a->lifted_from && !is_bottomless) {
        motion.y = min32(a->lifted_from - 1 - a->position.y, 0);
        a->velocity.y = a->lifted_from = a->fall_speed = a->pull_left = 0;
        end_flight(a);
    }
    if (a->velocity.y > 0 && (a->thrown_ticks > 0 || brakes_in_the_air(def_of(f, a))))
        motion.y = coast_upward(f, a, motion.y);
    if (a->thrown_ticks > 0)
        count_throw_down(f, a);
    if (a->push_ticks == 0)
        return motion;
    a->push_ticks--;
    return vec_add(motion, (vec3){a->push_x, 0, a->push_z});
}

static void move_actor(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    bool is_plain = def->walks_plainly && !def->solid && !has_flag(a->flags, ACTOR_HAS_STATUS | ACTOR_THROWN) &&
                    a->thrown_ticks == 0;
    if (!is_plain)
        bfi_gather_solids(f);
    vec3 motion = bfi_motion_of(f, a);
    if (is_ghost(f, a)) {
        vec3 upright = {0, def->flies && is_side_view(f) ? 0 : motion.y, 0};
        f->ghost->moved = to_coord(vec_length(vec_sub(motion, upright)));
        motion = upright;
    }
    if (is_plain && (motion.y | a->velocity.y) == 0 && bfi_clear_steps(f, a, motion) > 0) {
        a->position = vec_add(a->position, motion);
        a->standing_on = 0;
        set_flag(&a->flags, ACTOR_AT_WALL, has_flag(a->flags, ACTOR_AT_WALL) && intent_of(f, a)->scripted);
        return;
    }
    bfi_move_among_solids(f, a, motion);
}

// An owner is older than what it spawned, so it has already moved.
static void carry(bf_fight *f, actor *a) {
    const actor *owner = find_actor(f, a->owner);
    const fixed *last = fields_of(a) + def_of(f, a)->carrier_slot;
    if (!owner)
        return;
    coord turn = turn_between(wrap_degrees(last[3]), owner->facing);
    vec3 arm = vec_sub(a->position, point_in(bfi_load_slots(last, TYPE_POINT)));
    a->position = vec_add(owner->position, vec_rotate(arm, bfi_rotation(turn)));
    // Where the owner jumped instead of moving, so does the part.
    a->previous = vec_add(a->previous, vec_sub(owner->previous, point_in(bfi_load_slots(last, TYPE_POINT))));
    a->facing = wrap_degrees((fixed)a->facing + turn);
    bfi_note_carrier(f, a, owner);
}

// A scripted motion passes through walls and solids, and may have ended in one.
static void end_scripted_motion(bf_fight *f, actor *a) {
    if (a->was_scripted && !intent_of(f, a)->scripted && a->rate > 0)
        a->position = bfi_free_place(f, a, a->position);
    a->was_scripted = intent_of(f, a)->scripted ? !def_of(f, a)->ghost : a->was_scripted && a->rate == 0;
}

void bfi_move_actors(bf_fight *f) {
    f->solid_count = NONE;
    f->moving = true;
    // Any other solid is the same whenever it is gathered, until it moves itself.
    list_actors(f);
    if (f->dynamic_solids)
        bfi_gather_solids(f);
    FOR_EACH_ACTOR (f, a) {
        if (a->held_by != 0)
            continue;
        if (a->was_scripted || intent_of(f, a)->scripted)
            end_scripted_motion(f, a);
        if (!has_flag(a->host_flags, HOST_POSED))
            a->previous = a->position;
        if (is_hosts(a, BF_HOST_POSITION)) {
            if (is_present(a))
                bfi_ask_host_to_move(f, a);
            continue;
        }
        if (is_present(a) && (a->rate > 0 || intent_of(f, a)->scripted) && !is_at_rest(f, a))
            move_actor(f, a);
        if (def_of(f, a)->attached)
            carry(f, a);
        else if (def_of(f, a)->trails && is_alive(a))
            bfi_trail(f, a);
    }
    f->moving = false;
    forget_groups(f);
    if (f->solid_actor_count > 0)
        bfi_carry_and_push(f);
    if (f->encounter->grabs)
        bfi_carry_the_held(f);
}
