// Reads and changes the way that one projectile is going, and keeps its kind of flight in step with that.
#include "sim/physics/physics.h"

// The velocity turned clockwise in the plane of the view.
vec3 bfi_turn_in_view(const bf_fight *f, vec3 v, fixed degrees) {
    if (degrees == 0)
        return v;
    if (!is_side_view(f))
        return vec_rotate(v, bfi_rotation(degrees));
    vec3 turned = vec_rotate((vec3){v.x, 0, v.y}, bfi_rotation(degrees));
    return (vec3){turned.x, turned.z, v.z};
}

// It has become too fast for the extra bits.
void bfi_coarsen_shot(const bf_fight *f, int32_t shot) {
    set_shot_vector(f, COLUMN_VX, shot, shot_velocity(f, shot));
    set_shot_vector(f, COLUMN_AX, shot, vec_scale(shot_vector(f, COLUMN_AX, shot), 1, FINE_ONE));
    column_of(f, COLUMN_THRUST)[shot] = (coord)divide_rounded(column_of(f, COLUMN_THRUST)[shot], FINE_ONE);
    column_of(f, COLUMN_FLAGS)[shot] &= ~SHOT_FINE;
}

void bfi_reset_shot_age(const bf_fight *f, int32_t shot) {
    int32_t age = shot_age(f, shot);
    column_of(f, COLUMN_BORN)[shot] += age;
    column_of(f, COLUMN_ENDS)[shot] = (int32_t)min64((int64_t)column_of(f, COLUMN_ENDS)[shot] + age, INT32_MAX);
}

static void start_curve(bf_fight *f, int32_t shot, const projectile_def *def, vec3 velocity) {
    vec3 way = bfi_shot_way(f, shot, velocity);
    // The longer the way is, the more exact its length.
    way = vec_scale(way, RATIO_ONE / 2, max64(abs64(way.x), abs64(way.y + way.z)));
    fixed length = length_of(way.x, way.y + way.z);
    bool has_set_top = def->max_speed && def->max_speed->op == EXPR_CONSTANT;
    fixed rate = (fixed)column_of(f, COLUMN_RATE)[shot] * shot_fineness(f, shot);
    fixed top = has_set_top ? per_tick(f, fixed_in(def->max_speed->constant), rate) : COORD_MAX;
    rotation turn = bfi_rotation(column_of(f, COLUMN_TURN)[shot]);
    column_of(f, COLUMN_WAY_U)[shot] = (ratio)bfi_mul_div(way.x, RATIO_ONE, length);
    column_of(f, COLUMN_WAY_W)[shot] = (ratio)bfi_mul_div(way.y + way.z, RATIO_ONE, length);
    column_of(f, COLUMN_SPEED)[shot] = (coord)min64(vec_length(velocity), FASTEST_CURVE);
    column_of(f, COLUMN_TOP_SPEED)[shot] = (coord)clamp64(top, 0, FASTEST_CURVE);
    column_of(f, COLUMN_SIN)[shot] = turn.sin;
    column_of(f, COLUMN_COS)[shot] = turn.cos;
}

void bfi_leave_curve(const bf_fight *f, int32_t shot) {
    for (column c = COLUMN_WAY_U; c < f->named_columns; c++)
        column_of(f, c)[shot] = 0;
    column_of(f, COLUMN_FLAGS)[shot] = (column_of(f, COLUMN_FLAGS)[shot] & ~SHOT_CURVING) | SHOT_STEERED;
}

// Works out which way of flying a projectile needs, now that its kind or velocity is new.
void bfi_classify_shot(bf_fight *f, int32_t shot) {
    const projectile_def *def = shot_kind(f, shot);
    vec3 velocity = shot_vector(f, COLUMN_VX, shot);
    bool side = is_side_view(f);
    bool off_plane =
        side ? velocity.z != 0 || abs64(column_of(f, COLUMN_Z)[shot]) > walls_of(f).z / 2 : velocity.y != 0;
    bool eased =
        f->encounter->steers && (column_of(f, COLUMN_DRAG)[shot] != 0 || !vec_is_zero(shot_vector(f, COLUMN_AX, shot)));
    int32_t *flags = &column_of(f, COLUMN_FLAGS)[shot];
    bool curving = def->curves && !off_plane && !eased;
    if (curving) {
        set_shot_from(f, shot, shot_from(f, shot));
        start_curve(f, shot, def, velocity);
        // The lanes see only the plane, so a last step from outside it must first be forgotten.
        column across = side ? 2 : 1;
        off_plane = column_of(f, COLUMN_FROM_X + across)[shot] != column_of(f, COLUMN_X + across)[shot];
    }
    if (!curving)
        bfi_leave_curve(f, shot);
    *flags &= ~(SHOT_STEERED | SHOT_CURVING | SHOT_OFF_PLANE);
    *flags |= (curving ? SHOT_CURVING : def->steered || eased ? SHOT_STEERED : 0) | (off_plane ? SHOT_OFF_PLANE : 0);
}

void bfi_set_shot_velocity(bf_fight *f, int32_t shot, vec3 velocity) {
    set_shot_from(f, shot, shot_from(f, shot));
    set_shot_vector(f, COLUMN_VX, shot, velocity);
    bfi_classify_shot(f, shot);
}

// The pull by which a `redirect` with a `half_life` holds it to a velocity. Gravity hides the upright part.
static vec3 easing_of(const bf_fight *f, int32_t shot) {
    const projectile_def *def = shot_kind(f, shot);
    vec3 pull = f->encounter->steers ? shot_vector(f, COLUMN_AX, shot) : (vec3){0};
    return def->gravity || def->hop_period ? vec_flat(pull) : pull;
}

static void change_easing(const bf_fight *f, int32_t shot, vec3 was, vec3 now) {
    set_shot_vector(f, COLUMN_AX, shot, vec_add(vec_sub(shot_vector(f, COLUMN_AX, shot), was), now));
}

// These two turn that pull too, or it would bring the projectile round again.
void bfi_bounce_shot(bf_fight *f, int32_t shot, vec3 normal) {
    vec3 pull = easing_of(f, shot);
    if (!vec_is_zero(pull))
        change_easing(f, shot, pull, bfi_bounced(pull, normal, ONE));
    bfi_set_shot_velocity(f, shot, bfi_bounced(shot_vector(f, COLUMN_VX, shot), normal, ONE));
}

void bfi_send_shot_along(bf_fight *f, int32_t shot, vec3 way) {
    vec3 pull = easing_of(f, shot);
    if (!vec_is_zero(pull))
        change_easing(f, shot, pull, vec_with_length(way, vec_length(pull)));
    bfi_set_shot_velocity(f, shot, vec_with_length(way, vec_length(shot_vector(f, COLUMN_VX, shot))));
}

coord bfi_heading_in_view(const bf_fight *f, vec3 v) {
    return bfi_heading(v.x, is_side_view(f) ? v.y : v.z);
}

// The way that it flies or, if it stands still, that it points.
vec3 bfi_shot_way(const bf_fight *f, int32_t shot, vec3 velocity) {
    vec3 ahead = is_side_view(f) ? (vec3){0, COORD_MAX / 2, 0} : (vec3){0, 0, COORD_MAX / 2};
    if (vec_is_zero(velocity) && (column_of(f, COLUMN_FLAGS)[shot] & SHOT_CURVING)) {
        coord u = column_of(f, COLUMN_WAY_U)[shot] / 2, w = column_of(f, COLUMN_WAY_W)[shot] / 2;
        return ahead.y != 0 ? (vec3){u, w, 0} : (vec3){u, 0, w};
    }
    return vec_is_zero(velocity) ? bfi_turn_in_view(f, ahead, column_of(f, COLUMN_HEADING)[shot]) : velocity;
}

// Where it is, and facing along its flight.
shape bfi_shot_shape(const bf_fight *f, int32_t shot) {
    shape s = f->projectile_shapes[column_of(f, COLUMN_KIND)[shot]];
    s.center = shot_vector(f, COLUMN_X, shot);
    return bfi_shape_aim(&s, bfi_shot_way(f, shot, shot_vector(f, COLUMN_VX, shot)), is_side_view(f));
}
