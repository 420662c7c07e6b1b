// What gravity, drag, turns, homing and waves do to one projectile in a tick.
#include "sim/physics/curves.h"
#include "sim/physics/physics.h"

// How far its wave moves it across its path on this tick.
coord bfi_sway(bf_fight *f, int32_t shot) {
    const wave_def *wave = &shot_kind(f, shot)->wave;
    if (!wave->size)
        return 0;
    focus about;
    context ctx = shot_context(f, shot, &about);
    fixed rate = column_of(f, COLUMN_RATE)[shot], period = max32(ticks_or(&ctx, wave->period, 1), 1) * ONE;
    fixed age = (shot_age(f, shot) - 1) * rate % period;
    return bfi_wave_step(fixed_or(&ctx, wave->size, 0), bfi_mul_div(DEGREES(360), age, period),
                         bfi_mul_div(DEGREES(360), age + rate, period));
}

static fixed top_speed(const context *ctx, int32_t shot) {
    const bf_fight *f = ctx->fight;
    const expr *most = shot_kind(f, shot)->max_speed;
    fixed rate = (fixed)column_of(f, COLUMN_RATE)[shot] * shot_fineness(f, shot);
    return most ? per_tick(f, fixed_or(ctx, most, 0), rate) : COORD_MAX;
}

void bfi_renew_top_speed(bf_fight *f, int32_t shot) {
    focus about;
    context ctx = shot_context(f, shot, &about);
    column_of(f, COLUMN_TOP_SPEED)[shot] = (coord)clamp64(top_speed(&ctx, shot), 0, FASTEST_CURVE);
}

static vec3 mean_motion(const bf_fight *f, int32_t shot, vec3 before, vec3 after) {
    int32_t fine = -(shot_fineness(f, shot) > 1), age = shot_age(f, shot);
    return (vec3){step_between(fine, before.x, after.x, age), step_between(fine, before.y, after.y, age),
                  step_between(fine, before.z, after.z, age)};
}

static bool is_crawling(vec3 velocity) {
    return vec_length_squared(velocity) < (uint64_t)CRAWL * CRAWL;
}

static vec3 steer(bf_fight *f, int32_t shot) {
    const projectile_def *def = shot_kind(f, shot);
    focus about;
    context ctx = shot_context(f, shot, &about);
    fixed turn = column_of(f, COLUMN_TURN)[shot], thrust = column_of(f, COLUMN_THRUST)[shot];
    ratio lost = column_of(f, COLUMN_DRAG)[shot];
    vec3 before = shot_vector(f, COLUMN_VX, shot);
    vec3 after = vec_add((vec3){dragged(before.x, lost), dragged(before.y, lost), dragged(before.z, lost)},
                         shot_vector(f, COLUMN_AX, shot));
    after = def->homing ? bfi_home_in(&ctx, shot, after, turn) : bfi_turn_in_view(f, after, turn);
    if (thrust != 0 || def->max_speed)
        after = vec_with_length(bfi_shot_way(f, shot, after),
                                clamp64(vec_length(after) + thrust, 0, top_speed(&ctx, shot)));
    if (is_crawling(after) && !is_crawling(before))
        column_of(f, COLUMN_HEADING)[shot] = bfi_heading_in_view(f, before);
    set_shot_vector(f, COLUMN_VX, shot, after);
    vec3 motion = mean_motion(f, shot, before, after);
    if (shot_fineness(f, shot) > 1 && wide_reach(widen(after)) > FASTEST_FINE)
        bfi_coarsen_shot(f, shot);
    if (!def->wave.size)
        return motion;
    coord across = bfi_sway(f, shot);
    return vec_add(motion, is_side_view(f) ? (vec3){0, across, 0} : swayed(after.x, after.z, across));
}

static vec3 follow_curve(const bf_fight *f, int32_t shot, bearing b) {
    curve c = curve_on(b, column_of(f, COLUMN_SPEED)[shot], column_of(f, COLUMN_THRUST)[shot],
                       column_of(f, COLUMN_TOP_SPEED)[shot]);
    vec3 before = shot_vector(f, COLUMN_VX, shot), after = is_side_view(f) ? (vec3){c.u, c.w, 0} : (vec3){c.u, 0, c.w};
    column_of(f, COLUMN_WAY_U)[shot] = c.way.sin;
    column_of(f, COLUMN_WAY_W)[shot] = c.way.cos;
    column_of(f, COLUMN_SPEED)[shot] = c.speed;
    column_of(f, COLUMN_FLAGS)[shot] &= ~SHOT_OFF_PLANE;
    set_shot_vector(f, COLUMN_VX, shot, after);
    return mean_motion(f, shot, before, after);
}

vec3 bfi_fly_one(bf_fight *f, int32_t shot) {
    const projectile_def *def = shot_kind(f, shot);
    const int32_t *flags = &column_of(f, COLUMN_FLAGS)[shot];
    if (!(*flags & SHOT_CURVING))
        return steer(f, shot);
    if (*flags & SHOT_FINE &&
        outgrows_fine_curve(column_of(f, COLUMN_SPEED)[shot], column_of(f, COLUMN_THRUST)[shot])) {
        bfi_coarsen_shot(f, shot);
        bfi_classify_shot(f, shot);
    }
    if (def->max_speed && def->max_speed->op != EXPR_CONSTANT)
        bfi_renew_top_speed(f, shot);
    bearing b = {{column_of(f, COLUMN_WAY_U)[shot], column_of(f, COLUMN_WAY_W)[shot]},
                 {column_of(f, COLUMN_SIN)[shot], column_of(f, COLUMN_COS)[shot]}};
    if (!def->homing)
        return follow_curve(f, shot, b);
    rotation most = bfi_homing_turn(f, shot);
    homing_goal goal = bfi_homing_goal(f, shot, most);
    vec3 place = shot_vector(f, COLUMN_X, shot);
    if (goal.foe && (place.y < goal.least_y || place.y > goal.most_y)) {
        bfi_leave_curve(f, shot);
        return steer(f, shot);
    }
    if (goal.foe)
        b = homed_in(b, goal.u - place.x, goal.w - (is_side_view(f) ? place.y : place.z), most);
    return follow_curve(f, shot, b);
}
