// Projectiles in flight: the floor and walls, and their ends.
#include "sim/physics/curves.h"
#include "sim/physics/physics.h"

#include "base/sort.h"

// It keeps `share` of its speed into the face.
vec3 bfi_bounced(vec3 velocity, vec3 normal, fixed share) {
    fixed into = min64(along_normal(normal, widen(velocity)), 0);
    return vec_sub(velocity, vec_scale(normal, into + fixed_mul(into, share), NORMAL_ONE));
}

static void land(bf_fight *f, int32_t shot, coord floor, vec3 normal) {
    const projectile_def *def = shot_kind(f, shot);
    focus about;
    context ctx = shot_context(f, shot, &about);
    vec3 velocity = shot_vector(f, COLUMN_VX, shot);
    fixed rate = column_of(f, COLUMN_RATE)[shot];
    column_of(f, COLUMN_Y)[shot] = to_coord((fixed)floor + resting_height(f, def->index));
    if (def->hop_period) {
        velocity = vec_with_length(vec_flat(velocity),
                                   per_tick(f, fixed_or(&ctx, def->speed, 0), rate * shot_fineness(f, shot)));
        velocity.y = to_coord(bfi_lob_speed(-column_of(f, COLUMN_AY)[shot], 0, bfi_hop_ticks(&ctx, def, rate)));
    } else if (normal.y == NORMAL_ONE) {
        velocity.y = to_coord(fixed_mul(-velocity.y, fixed_or(&ctx, def->bounce, 0)));
    } else {
        velocity = bfi_bounced(velocity, normal, fixed_or(&ctx, def->bounce, 0));
    }
    bfi_set_shot_velocity(f, shot, velocity);
    if (!def->hop_period && !def->bounce)
        mark_shot(f, shot, SHOT_LANDED | SHOT_SPENT);
    else if (def->reactions.count > 0)
        mark_shot(f, shot, SHOT_LANDED);
}

// The share of its fall that it keeps on the floor at 0, if nothing else comes of landing there; or else NONE.
int32_t bfi_plain_bounce(bf_fight *f, int32_t shot) {
    const projectile_def *def = shot_kind(f, shot);
    if (!def->bounce || !def->steered || def->hop_period || def->reactions.count > 0 || terrain_of(f)->has_no_floor)
        return NONE;
    // Anything else could roll or raise a fault, which only a landing may do.
    if (def->bounce->op != EXPR_CONSTANT && def->bounce->op != EXPR_GLOBAL)
        return NONE;
    focus about;
    context ctx = shot_context(f, shot, &about);
    fixed share = fixed_or(&ctx, def->bounce, 0);
    return share >= 0 && share < 2 * ONE ? (int32_t)share : NONE;
}

// `across` is the axis (0 to 2) along which it struck.
static void meet_wall(bf_fight *f, int32_t shot, vec3 place, int across) {
    bool bounces = shot_kind(f, shot)->walls == WALLS_BOUNCE;
    set_shot_vector(f, COLUMN_X, shot, place);
    if (bounces) {
        vec3 normal = {0};
        *axis_of(&normal, across) = column_of(f, COLUMN_VX + (column)across)[shot] > 0 ? -NORMAL_ONE : NORMAL_ONE;
        bfi_bounce_shot(f, shot, normal);
    }
    mark_shot(f, shot, bounces ? SHOT_AT_WALL : SHOT_AT_WALL | SHOT_SPENT);
}

static void meet_solids(bf_fight *f, int32_t shot) {
    shape point = {.kind = BF_SHAPE_SPHERE, .center = shot_vector(f, COLUMN_FROM_X, shot)};
    vec3 motion = vec_sub(shot_vector(f, COLUMN_X, shot), point.center);
    shape ball = point;
    ball.radius = f->projectile_shapes[column_of(f, COLUMN_KIND)[shot]].radius;
    const solid *first = NULL;
    int32_t time = ONE + 1;
    for (int32_t i = 0, near = find_solids(f, point.center, wide_reach(widen(motion)) + ball.radius); i < near; i++) {
        const solid *s = found_solid(f, i);
        if (!stops_shots(f, s) || actor_slot(s->actor) == column_of(f, COLUMN_OWNER)[shot])
            continue;
        // Its middle counts where its edge only rests on the solid, or has come in from the start.
        int32_t met = bfi_shape_sweep(&ball, motion, &s->shape);
        if (met == 0 || ball.center.y - ball.radius >= s->shape.center.y + shape_half_height(&s->shape))
            met = bfi_shape_sweep(&point, motion, &s->shape);
        first = met != SWEEP_MISS && met < time ? s : first;
        time = first == s ? met : time;
    }
    if (!first)
        return;
    vec3 place = vec_add(point.center, vec_scale(motion, max32(time - ONE / 64, 0), ONE));
    vec3 apart = vec_sub(place, first->shape.center), half = bfi_shape_extent(&first->shape);
    fixed out[] = {abs64(apart.x) - half.x, abs64(apart.y) - half.y, abs64(apart.z) - half.z};
    int across = out[1] > max64(out[0], out[2]) ? 1 : out[0] >= out[2] ? 0 : 2;
    set_shot_vector(f, COLUMN_X, shot, place);
    if (across == 1 && motion.y < 0)
        land(f, shot, to_coord((fixed)first->shape.center.y + half.y), (vec3){0, NORMAL_ONE, 0});
    else
        meet_wall(f, shot, place, across);
}

// The wall or ceiling that its front comes to. One that is sunk goes on until the middle of its front does.
static touch wall_in_the_way(const bf_fight *f, int32_t shot, vec3 motion) {
    bulk b = bfi_bulk_of_shot(f, shot, COLUMN_FROM_X);
    if (b.is_sunk) {
        b.nose += b.body.half.x;
        b.body.half = (vec3){0};
    }
    touch first = {0};
    vec3 reach = vec_add(motion, vec_with_length(motion, b.nose));
    bfi_meet_terrain(terrain_of(f), &b.body, reach, &first);
    if (first.whole != 0 && b.nose > 0) {
        first.part = max64(vec_length(motion_until(reach, &first)) - b.nose, 0);
        first.whole = max64(vec_length(motion), 1);
    }
    return is_walkable(first.normal) ? (touch){0} : first;
}

// Its front is stopped by walls, and what falls comes to rest on its underside.
static void meet_terrain(bf_fight *f, int32_t shot) {
    const projectile_def *def = shot_kind(f, shot);
    probe point = {
        .center = shot_vector(f, COLUMN_FROM_X, shot), .passes_platforms = true, .off = f->world->terrain_off};
    probe underside = point;
    vec3 motion = vec_sub(shot_vector(f, COLUMN_X, shot), point.center);
    touch first = wall_in_the_way(f, shot, motion), floor = {0};
    bfi_meet_terrain(terrain_of(f), &point, motion, &first);
    underside.center.y = to_coord((fixed)point.center.y - resting_height(f, def->index));
    underside.passes_platforms = !(def->gravity || def->hop_period);
    // A little further, as for the floor at 0.
    vec3 reach = {motion.x, to_coord((fixed)motion.y + motion.y / 8), motion.z};
    if (motion.y < 0)
        bfi_meet_terrain(terrain_of(f), &underside, reach, &floor);
    if (is_walkable(floor.normal) && comes_sooner(floor.part, floor.whole, &first)) {
        vec3 rest = vec_add(underside.center, motion_until(reach, &floor));
        set_shot_vector(f, COLUMN_X, shot, rest);
        land(f, shot, rest.y, floor.normal);
    } else if (first.whole != 0) {
        vec3 place = vec_add(point.center, motion_until(motion, &first));
        set_shot_vector(f, COLUMN_X, shot, place);
        bool bounces = def->walls == WALLS_BOUNCE;
        if (is_walkable(first.normal) && (motion.y < 0 || def->bounce || def->hop_period)) {
            land(f, shot, place.y, first.normal);
            return;
        }
        if (bounces)
            bfi_bounce_shot(f, shot, first.normal);
        mark_shot(f, shot, bounces ? SHOT_AT_WALL : SHOT_AT_WALL | SHOT_SPENT);
    }
}

static void meet_arena(bf_fight *f, int32_t shot) {
    const projectile_def *def = shot_kind(f, shot);
    vec3 place = shot_vector(f, COLUMN_X, shot), size = walls_of(f), velocity = shot_velocity(f, shot);
    vec3 within = bfi_inside(f, place, (vec3){0});
    bool escapes = place.y > size.y && velocity.y > 0 && (!f->encounter->steers || column_of(f, COLUMN_AY)[shot] >= 0);
    if (def->walls == WALLS_PASS) {
        fixed margin = (fixed)bfi_shape_extent(&f->projectile_shapes[def->index]).x + 1;
        bool leaving = (int64_t)(place.x - within.x) * velocity.x > margin * abs64(velocity.x) ||
                       (int64_t)(place.z - within.z) * velocity.z > margin * abs64(velocity.z);
        if (leaving || escapes)
            mark_shot(f, shot, SHOT_EXPIRED | SHOT_SPENT);
    } else if (within.x != place.x || within.z != place.z || escapes) {
        within.y = escapes ? size.y : place.y;
        meet_wall(f, shot, within, within.x != place.x ? 0 : within.z != place.z ? 2 : 1);
    }
    // An eighth of a tick's fall covers the rounding of a long arc, so that it lands on the tick that it was aimed for.
    bool is_underground = f->world->has_no_walls && column_of(f, COLUMN_FROM_Y)[shot] < 0;
    if (terrain_of(f)->has_no_floor && place.y < -resting_height(f, def->index))
        mark_shot(f, shot, SHOT_SPENT | SHOT_EXPIRED);
    else if (velocity.y < 0 && place.y + velocity.y / 8 <= resting_height(f, def->index) && !is_underground &&
             !terrain_of(f)->has_no_floor)
        land(f, shot, 0, (vec3){0, NORMAL_ONE, 0});
}

static void raise_for_shot(bf_fight *f, int32_t shot, trigger_kind when) {
    if (shot_kind(f, shot)->reactions.count > 0)
        bfi_raise(f, (trigger){.when = when,
                               .actor = shot_owner(f, shot),
                               .here = shot_vector(f, COLUMN_X, shot),
                               .only = shot_kind(f, shot)->reactions,
                               .level = column_of(f, COLUMN_LEVEL)[shot],
                               .caster = caster_id(f, shot)});
}

static void move_shot(bf_fight *f, int32_t shot, const flight_pass *pass) {
    int32_t *flags = &column_of(f, COLUMN_FLAGS)[shot];
    if (*flags & SHOT_HELD) {
        column_of(f, COLUMN_BORN)[shot]++;
        column_of(f, COLUMN_LATE)[shot] += column_of(f, COLUMN_LATE)[shot] < BF_MAX_VERDICT_DELAY;
        column_of(f, COLUMN_ENDS)[shot] += column_of(f, COLUMN_ENDS)[shot] < INT32_MAX;
    }
    if (*flags & (SHOT_ENDED | SHOT_HELD))
        return;
    *flags &= ~SHOT_TURNED;
    int32_t from_host = *flags & (SHOT_STOPPED | SHOT_BOUNCED);
    *flags &= ~from_host;
    if (from_host & SHOT_STOPPED) {
        mark_shot(f, shot, SHOT_AT_WALL | SHOT_SPENT);
        return;
    }
    if (from_host)
        raise_for_shot(f, shot, WHEN_WALL);
    vec3 from = shot_vector(f, COLUMN_X, shot), size = walls_of(f);
    vec3 motion = *flags & (SHOT_CURVING | SHOT_STEERED) ? bfi_fly_one(f, shot) : shot_vector(f, COLUMN_VX, shot);
    vec3 to = vec_add(from, motion);
    set_shot_from(f, shot, from);
    set_shot_vector(f, COLUMN_X, shot, to);
    if (*flags & SHOT_STOPPABLE && terrain_of(f)->has_pieces)
        meet_terrain(f, shot);
    if (*flags & SHOT_STOPPABLE && f->encounter->stops_shots)
        meet_solids(f, shot);
    if ((motion.y != 0 || abs64(to.x) > size.x / 2 || abs64(to.z) > size.z / 2) && !(*flags & SHOT_SPENT))
        meet_arena(f, shot);
    if (column_of(f, COLUMN_ENDS)[shot] <= flights_of(f) && !(*flags & SHOT_SPENT))
        mark_shot(f, shot, SHOT_EXPIRED | SHOT_SPENT);
    motion = vec_sub(shot_vector(f, COLUMN_X, shot), from);
    f->longest_flight |= (uint32_t)(abs64(motion.x) | abs64(motion.y) | abs64(motion.z));
    if (!(*flags & (SHOT_CURVING | SHOT_FINE)) && vec_equal(motion, shot_vector(f, COLUMN_VX, shot))) {
        set_shot_vector(f, COLUMN_FROM_X, shot, (vec3){0});
        *flags &= ~SHOT_HAS_FROM;
    }
    bfi_look_ahead(f, &pass->open, shot, 1);
}

// One that has just been turned, and goes straight on in the open. False, with nothing changed, if it needs more.
static bool flies_on(bf_fight *f, int32_t shot, const flight_pass *pass) {
    int32_t *flags = &column_of(f, COLUMN_FLAGS)[shot], *u = &column_of(f, COLUMN_X)[shot],
            *w = &column_of(f, COLUMN_X + (column)w_axis(f))[shot];
    coord vu = column_of(f, COLUMN_VX)[shot], vw = column_of(f, COLUMN_VX + (column)w_axis(f))[shot];
    bool is_stoppable = terrain_of(f)->has_pieces || f->encounter->stops_shots;
    if ((*flags & ~(is_stoppable ? 0 : SHOT_STOPPABLE)) != SHOT_HAS_FROM ||
        column_of(f, COLUMN_ENDS)[shot] <= pass->flights || leaves_box(pass->open, *u + vu, *w + vw, vw))
        return false;
    *u += vu;
    *w += vw;
    *flags &= ~SHOT_HAS_FROM;
    set_shot_vector(f, COLUMN_FROM_X, shot, (vec3){0});
    f->longest_flight |= magnitude(vu) | magnitude(vw);
    if (!shot_kind(f, shot)->script || !is_changing_course(row_of(f, shot)))
        bfi_look_ahead(f, &pass->open, shot, 1);
    return true;
}

// Most that the lanes leave have only run out of time, which needs far less than move_shot does. A flight is clear
// only with one more to spare.
static void move_the_rest(bf_fight *f, const flight_pass *pass, int32_t count) {
    int32_t *u = column_of(f, COLUMN_X), *w = column_of(f, COLUMN_X + (column)w_axis(f)),
            *flags = column_of(f, COLUMN_FLAGS);
    const int32_t *vu = column_of(f, COLUMN_VX), *vw = column_of(f, COLUMN_VX + (column)w_axis(f)),
                  *ends = column_of(f, COLUMN_ENDS), *clear_until = column_of(f, COLUMN_CLEAR_UNTIL);
    const int32_t flights = pass->flights;
    for (const int32_t *next = f->shot_list, *end = next + count; next < end; next++) {
        int32_t shot = *next;
        bool ends_in_the_open = ends[shot] == flights && clear_until[shot] == flights - 1 && flights > 1;
        if (ends_in_the_open && !(flags[shot] & ~SHOT_STOPPABLE)) {
            u[shot] += vu[shot];
            w[shot] += vw[shot];
            flags[shot] |= SHOT_EXPIRED | SHOT_SPENT | SHOT_LISTED;
            f->endings[f->ending_count++] = shot;
        } else if (f->lanes == PATH_ONE_BY_ONE || !flies_on(f, shot, pass)) {
            move_shot(f, shot, pass);
        }
    }
}

// The bound only rises as projectiles are fired, so one fast shot would go on making all look farther around them.
static void renew_fastest(const bf_fight *f) {
    const int32_t *clear_until = column_of(f, COLUMN_CLEAR_UNTIL), *vu = column_of(f, COLUMN_VX),
                  *vw = column_of(f, COLUMN_VX + (column)w_axis(f));
    uint32_t fastest = 0;
    for (int32_t shot = 0; shot < f->world->projectile_count; shot++) {
        if (clear_until[shot] > 0)
            fastest |= magnitude(vu[shot]) | magnitude(vw[shot]);
    }
    f->world->fastest_shot = fastest;
}

void bfi_move_projectiles(bf_fight *f) {
    enum { TICKS_BETWEEN_RENEWALS = 64 };
    if (f->world->tick % TICKS_BETWEEN_RENEWALS == 0)
        renew_fastest(f);
    vec3 size = walls_of(f);
    flight_pass pass = {
        .flights = flights_of(f),
        .longest_step = min32(f->encounter->stops_shots ? (int32_t)f->world->fastest_shot : COORD_MAX, FASTEST_CURVE),
        .open = bfi_open_space(f),
        .walls = {size.x / 2, size.y, size.z / 2},
        .lowest = terrain_of(f)->has_no_floor ? 0 : -COORD_MAX,
        .has_several_teams = f->encounter->curves_vary && shooting_team(f) == 0};
    if (f->encounter->stops_shots)
        bfi_wake_shots_near_solids(f);
    f->longest_flight = f->world->fastest_shot;
    move_the_rest(f, &pass, bfi_fly_lanes(f, &pass));
}

static void raise_endings(bf_fight *f, int32_t shot, int32_t met) {
    static const struct {
        int32_t flag;
        trigger_kind when;
    } endings[] = {{SHOT_LANDED, WHEN_LAND}, {SHOT_AT_WALL, WHEN_WALL}, {SHOT_EXPIRED, WHEN_EXPIRE}};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        if (met & endings[i].flag)
            raise_for_shot(f, shot, endings[i].when);
    }
    bfi_settle(f);
}

// A projectile that met a wall could still hit on its way there, so its end and its reactions come after the contacts.
void bfi_finish_projectiles(bf_fight *f) {
    const int32_t meetings = SHOT_LANDED | SHOT_AT_WALL | SHOT_EXPIRED;
    int32_t *flags = column_of(f, COLUMN_FLAGS);
    bfi_sort_numbers(f->endings, f->ending_count);
    for (int32_t i = 0; i < f->ending_count; i++) {
        int32_t shot = f->endings[i], met = flags[shot];
        if (!(met & meetings) || (met & SHOT_ENDED))
            continue;
        flags[shot] = met & SHOT_SPENT ? met | SHOT_ENDED : met & ~meetings;
        if (shot_kind(f, shot)->reactions.count > 0)
            raise_endings(f, shot, met & SHOT_FADING ? met & ~SHOT_EXPIRED : met);
    }
}

static void move_shots(const bf_fight *f, int32_t to, int32_t from, int32_t count) {
    for (int32_t *values = f->columns; values < column_of(f, f->column_count); values += f->column_stride) {
        if (count == 1)
            values[to] = values[from];
        else
            memcpy(values + to, values + from, (size_t)count * sizeof *values);
    }
    if (f->script_stride > 0)
        memmove(row_of(f, to), row_of(f, from), (size_t)count * f->script_stride);
}

// Fills each hole with the last projectile, from the highest hole down.
void bfi_sweep_projectiles(bf_fight *f) {
    int32_t *flags = column_of(f, COLUMN_FLAGS), *holes = f->shot_list, count = 0,
            last = f->world->projectile_count - 1;
    bfi_sort_numbers(f->endings, f->ending_count);
    for (int32_t i = f->ending_count - 1; i >= 0; i--) {
        int32_t shot = f->endings[i];
        flags[shot] &= ~SHOT_LISTED;
        if (flags[shot] & SHOT_ENDED) {
            shot_owner(f, shot)->shots--;
            holes[count++] = shot;
        }
    }
    for (int32_t done = 0, run = 1; done < count; done += run) {
        // A volley ends together, so its holes lie side by side.
        for (run = 1; done + run < count && holes[done + run] == holes[done] - run && last - done - run > holes[done];)
            run++;
        move_shots(f, holes[done] - run + 1, last - done - run + 1, run);
    }
    f->world->projectile_count -= count;
    f->world->fastest_shot = f->world->projectile_count > 0 ? f->world->fastest_shot : 0;
    f->ending_count = 0;
}
