// Projectiles in flight: steering, the floor and walls, and their ends.
#include "sim/physics/physics.h"

#include "base/sort.h"

static context shot_context(bf_fight *f, int32_t shot, focus *about) {
    *about = focus_with(column_of(f, COLUMN_LEVEL)[shot], caster_id(f, shot));
    return bfi_actor_context(f, actor_at(f, column_of(f, COLUMN_OWNER)[shot]), about);
}

// Rounds toward zero, so that drag brings a projectile to a full stop.
static vec3 dragged(vec3 v, ratio keep) {
    return (vec3){(coord)((int64_t)v.x * keep / RATIO_ONE), (coord)((int64_t)v.y * keep / RATIO_ONE),
                  (coord)((int64_t)v.z * keep / RATIO_ONE)};
}

static bool is_crawling(vec3 velocity) {
    return vec_length_squared(velocity) < (uint64_t)(ONE / 64 * (ONE / 64));
}

// A fine motion is rounded up on just so many ticks that its sum comes out right.
static coord coarse_step(coord fine, int32_t age) {
    const uint32_t golden = 2654435769U;
    coord size = (coord)((abs64(fine) + ((uint32_t)age * golden >> (32 - FINE_BITS))) >> FINE_BITS);
    return fine < 0 ? -size : size;
}

// Returns this tick's motion. It is the mean of the old velocity and the new, which makes a thrown arc exact.
static vec3 steer(bf_fight *f, int32_t shot) {
    const projectile_def *def = shot_kind(f, shot);
    focus about;
    context ctx = shot_context(f, shot, &about);
    fixed rate = column_of(f, COLUMN_RATE)[shot], thrust = column_of(f, COLUMN_THRUST)[shot];
    vec3 before = shot_vector(f, COLUMN_VX, shot);
    vec3 after =
        vec_add(dragged(before, (ratio)(RATIO_ONE - column_of(f, COLUMN_DRAG)[shot])), shot_vector(f, COLUMN_AX, shot));
    fixed turn = column_of(f, COLUMN_TURN)[shot], fineness = shot_fineness(f, shot);
    after = def->homing ? bfi_home_in(&ctx, shot, after, turn) : bfi_turn_in_view(f, after, turn);
    if (thrust != 0 || def->max_speed) {
        fixed speed = vec_length(after),
              most = def->max_speed ? per_tick(f, fixed_or(&ctx, def->max_speed, 0), rate * fineness) : COORD_MAX;
        after = vec_with_length(bfi_shot_way(f, shot, after), clamp64(speed + thrust, 0, most));
    }
    // The last crawl before a stop is too coarse to tell a direction by.
    if (is_crawling(after) && !is_crawling(before))
        column_of(f, COLUMN_HEADING)[shot] = bfi_heading_in_view(f, before);
    set_shot_vector(f, COLUMN_VX, shot, after);
    vec3 motion = {(before.x + after.x) / 2, (before.y + after.y) / 2, (before.z + after.z) / 2};
    if (fineness > 1) {
        int32_t flown = shot_age(f, shot);
        motion = (vec3){coarse_step(motion.x, flown), coarse_step(motion.y, flown), coarse_step(motion.z, flown)};
        if (wide_reach(widen(after)) > 2 * ONE * FINE_ONE)
            bfi_coarsen_shot(f, shot);
    }
    if (!def->wave.size)
        return motion;
    fixed period = max32(ticks_or(&ctx, def->wave.period, 1), 1) * ONE, age = (shot_age(f, shot) - 1) * rate % period;
    return vec_add(motion,
                   bfi_wave_motion(f, fixed_or(&ctx, def->wave.size, 0), bfi_mul_div(DEGREES(360), age, period),
                                   bfi_mul_div(DEGREES(360), age + rate, period), bfi_heading(after.x, after.z)));
}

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
    column_of(f, COLUMN_Y)[shot] = to_coord((fixed)floor + bfi_resting_height(f, def->index));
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
    mark_shot(f, shot, def->hop_period || def->bounce ? SHOT_LANDED : SHOT_LANDED | SHOT_SPENT);
}

// `across` is the axis (0 to 2) along which it struck.
static void meet_wall(bf_fight *f, int32_t shot, vec3 place, int across) {
    bool bounces = shot_kind(f, shot)->walls == WALLS_BOUNCE;
    set_shot_vector(f, COLUMN_X, shot, place);
    if (bounces) {
        column_of(f, COLUMN_VX + (column)across)[shot] *= -1;
        bfi_classify_shot(f, shot);
    }
    mark_shot(f, shot, bounces ? SHOT_AT_WALL : SHOT_AT_WALL | SHOT_SPENT);
}

// A solid that can be hit takes the projectile as a hit instead.
static bool stops_shots(const bf_fight *f, const solid *s) {
    return def_of(f, s->actor)->hurtbox_count == 0;
}

static void meet_solids(bf_fight *f, int32_t shot) {
    shape point = {.kind = BF_SHAPE_SPHERE, .center = shot_vector(f, COLUMN_FROM_X, shot)};
    vec3 motion = vec_sub(shot_vector(f, COLUMN_X, shot), point.center);
    shape ball = point;
    ball.radius = f->projectile_shapes[column_of(f, COLUMN_KIND)[shot]].radius;
    const solid *first = NULL;
    int32_t time = ONE + 1;
    for (const solid *s = f->solids; s < f->solids + f->solid_count; s++) {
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

static probe probe_of_shot(const bf_fight *f, int32_t shot, column from) {
    return (probe){.center = shot_vector(f, from, shot), .passes_platforms = true, .off = f->world->terrain_off};
}

// A projectile as terrain meets it: a block as thick as it is, and `nose` further along its flight.
typedef struct bulk {
    probe body;
    fixed nose;
    bool is_sunk; // that block is in the terrain already, as a large ball's is when it is fired low
} bulk;

static bulk bulk_of_shot(const bf_fight *f, int32_t shot, column from) {
    const shape *s = &f->projectile_shapes[column_of(f, COLUMN_KIND)[shot]];
    coord thickness = to_coord((fixed)s->radius + min32(s->half.x, s->half.z));
    bulk b = {probe_of_shot(f, shot, from), max32(s->half.z - s->half.x, 0), false};
    b.body.half = (vec3){thickness, s->upright ? thickness : shape_half_height(s), thickness};
    b.body.is_round = s->kind != BF_SHAPE_BOX;
    b.is_sunk = bfi_solid_around(terrain_of(f), &b.body).form != NULL;
    return b;
}

// The wall or ceiling that its front comes to. One that is sunk goes on until the middle of its front does.
static touch wall_in_the_way(const bf_fight *f, int32_t shot, vec3 motion) {
    bulk b = bulk_of_shot(f, shot, COLUMN_FROM_X);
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
    probe point = probe_of_shot(f, shot, COLUMN_FROM_X), underside = point;
    vec3 motion = vec_sub(shot_vector(f, COLUMN_X, shot), point.center);
    touch first = wall_in_the_way(f, shot, motion), floor = {0};
    bfi_meet_terrain(terrain_of(f), &point, motion, &first);
    underside.center.y = to_coord((fixed)point.center.y - bfi_resting_height(f, def->index));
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
            bfi_set_shot_velocity(f, shot, bfi_bounced(shot_vector(f, COLUMN_VX, shot), first.normal, ONE));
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
    if (terrain_of(f)->has_no_floor && place.y < -bfi_resting_height(f, def->index))
        mark_shot(f, shot, SHOT_SPENT | SHOT_EXPIRED);
    else if (velocity.y < 0 && place.y + velocity.y / 8 <= bfi_resting_height(f, def->index) && !is_underground &&
             !terrain_of(f)->has_no_floor)
        land(f, shot, 0, (vec3){0, NORMAL_ONE, 0});
}

// Returns this tick's motion, as `steer` does.
static vec3 follow_curve(const bf_fight *f, int32_t shot) {
    int32_t *u = &column_of(f, COLUMN_VX)[shot], *w = &column_of(f, COLUMN_VX + (column)w_axis(f))[shot];
    curve c =
        curve_on(column_of(f, COLUMN_WAY_U)[shot], column_of(f, COLUMN_WAY_W)[shot], column_of(f, COLUMN_SPEED)[shot],
                 (rotation){column_of(f, COLUMN_SIN)[shot], column_of(f, COLUMN_COS)[shot]},
                 column_of(f, COLUMN_THRUST)[shot], column_of(f, COLUMN_TOP_SPEED)[shot]);
    coord step_u = (coord)(((int64_t)*u + c.u) / 2), step_w = (coord)(((int64_t)*w + c.w) / 2);
    column_of(f, COLUMN_WAY_U)[shot] = c.way_u;
    column_of(f, COLUMN_WAY_W)[shot] = c.way_w;
    column_of(f, COLUMN_SPEED)[shot] = c.speed;
    column_of(f, COLUMN_FLAGS)[shot] &= ~SHOT_OFF_PLANE;
    *u = c.u;
    *w = c.w;
    return w_axis(f) == 1 ? (vec3){step_u, step_w, 0} : (vec3){step_u, 0, step_w};
}

// Where a projectile meets no wall, no floor and no ceiling.
plane_box bfi_open_space(const bf_fight *f) {
    vec3 size = walls_of(f);
    if (f->encounter->view == BF_VIEW_TOP)
        return (plane_box){-(size.x / 2), size.x / 2, -(size.z / 2), size.z / 2};
    coord floor = 0;
    for (int32_t kind = 0; kind < f->encounter->projectile_count; kind++)
        floor = max32(floor, bfi_resting_height(f, kind));
    return (plane_box){-(size.x / 2), size.x / 2, min32(floor + 1, size.y), size.y};
}

// One step is kept in hand, since the floor is met a little early.
static int32_t steps_within(coord place, coord velocity, coord least, coord most) {
    if (place < least || place > most)
        return 0;
    return velocity == 0 ? COORD_MAX : max32((velocity > 0 ? most - place : least - place) / velocity - 1, 0);
}

// Two steps are kept in hand, since what is coming down lands a little early.
static int32_t steps_in_terrain(const bf_fight *f, int32_t shot, int32_t steps) {
    enum { FARTHEST_LOOK = 256 };
    bulk b = bulk_of_shot(f, shot, COLUMN_X);
    vec3 velocity = shot_vector(f, COLUMN_VX, shot);
    fixed pace = max64(wide_reach(widen(velocity)), 1);
    int64_t spare = 2 + (b.nose + pace - 1) / pace,
            looked = min64(min32(steps, FARTHEST_LOOK) + spare, COORD_MAX / 2 / pace);
    if (looked <= spare || b.is_sunk)
        return 0;
    touch first = {0};
    bfi_meet_terrain(terrain_of(f), &b.body, vec_scale(velocity, looked, 1), &first);
    return (int32_t)max64((first.whole == 0 ? looked : looked * first.part / first.whole) - spare, 0);
}

// Works out for how long these projectiles will only fly straight on, which the lanes can do.
void bfi_look_ahead(bf_fight *f, const plane_box *open, int32_t first, int32_t count) {
    const int32_t *u = column_of(f, COLUMN_X), *w = column_of(f, COLUMN_X + (column)w_axis(f)),
                  *vu = column_of(f, COLUMN_VX), *vw = column_of(f, COLUMN_VX + (column)w_axis(f)),
                  *flags = column_of(f, COLUMN_FLAGS), *ends = column_of(f, COLUMN_ENDS);
    int32_t *clear_until = column_of(f, COLUMN_CLEAR_UNTIL), flights = flights_of(f);
    int32_t troubles = f->encounter->stops_shots ? ~0 : ~SHOT_STOPPABLE;
    uint32_t fastest = f->world->fastest_shot;
    for (int32_t shot = first; shot < first + count; shot++) {
        if (flags[shot] & troubles)
            continue;
        int32_t steps = min32(steps_within(u[shot], vu[shot], open->least_u, open->most_u),
                              steps_within(w[shot], vw[shot], open->least_w, open->most_w));
        steps = min32(steps, ends[shot] - 1 - flights);
        if (flags[shot] & SHOT_STOPPABLE && terrain_of(f)->has_pieces && steps > 0)
            steps = steps_in_terrain(f, shot, steps);
        clear_until[shot] = flights + steps;
        fastest |= (uint32_t)(abs64(vu[shot]) | abs64(vw[shot]));
    }
    f->world->fastest_shot = fastest;
}

static void raise_for_shot(bf_fight *f, int32_t shot, trigger_kind when) {
    if (shot_kind(f, shot)->reactions.count > 0)
        bfi_raise(f, (trigger){.when = when,
                               .actor = actor_at(f, column_of(f, COLUMN_OWNER)[shot]),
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
    int32_t told = *flags & (SHOT_STOPPED | SHOT_BOUNCED);
    *flags &= ~told;
    if (told & SHOT_STOPPED) {
        mark_shot(f, shot, SHOT_AT_WALL | SHOT_SPENT);
        return;
    }
    if (told)
        raise_for_shot(f, shot, WHEN_WALL);
    vec3 from = shot_vector(f, COLUMN_X, shot), size = walls_of(f);
    vec3 motion = *flags & SHOT_CURVING   ? follow_curve(f, shot)
                  : *flags & SHOT_STEERED ? steer(f, shot)
                                          : shot_vector(f, COLUMN_VX, shot);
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
    if (!(*flags & (SHOT_CURVING | SHOT_LISTED | SHOT_FINE)) && vec_equal(motion, shot_vector(f, COLUMN_VX, shot))) {
        set_shot_vector(f, COLUMN_FROM_X, shot, (vec3){0});
        *flags &= ~SHOT_HAS_FROM;
        bfi_look_ahead(f, &pass->open, shot, 1);
    }
}

// Most that the lanes leave have only run out of time, which needs far less than move_shot does.
static bool expires_in_the_open(bf_fight *f, int32_t shot, const flight_pass *pass) {
    if ((column_of(f, COLUMN_FLAGS)[shot] & pass->flag_mask) != 0 || column_of(f, COLUMN_ENDS)[shot] > pass->flights)
        return false;
    int32_t *u = &column_of(f, COLUMN_X)[shot], *w = &column_of(f, COLUMN_X + (column)pass->w_axis)[shot];
    coord vu = column_of(f, COLUMN_VX)[shot], vw = column_of(f, COLUMN_VX + (column)pass->w_axis)[shot];
    if (leaves_box(pass->open, *u + vu, *w + vw, vw))
        return false;
    *u += vu;
    *w += vw;
    f->longest_flight |= (uint32_t)(abs64(vu) | abs64(vw));
    mark_shot(f, shot, SHOT_EXPIRED | SHOT_SPENT);
    return true;
}

void bfi_move_projectiles(bf_fight *f) {
    bool among_solids = terrain_of(f)->has_pieces;
    if (f->encounter->stops_shots)
        bfi_gather_solids(f);
    for (int32_t i = 0; f->encounter->stops_shots && i < f->solid_count; i++)
        among_solids |= stops_shots(f, &f->solids[i]);
    flight_pass pass = {f->columns,        f->column_stride,    f->world->projectile_count,
                        w_axis(f),         flights_of(f),       among_solids ? ~0 : ~SHOT_STOPPABLE,
                        bfi_open_space(f), f->encounter->curves};
    f->longest_flight = f->world->fastest_shot;
    int32_t left = bfi_fly_lanes(f->lanes, &pass, f->shot_list, &f->longest_flight);
    for (const int32_t *shot = f->shot_list; shot < f->shot_list + left; shot++) {
        if (!expires_in_the_open(f, *shot, &pass))
            move_shot(f, *shot, &pass);
    }
}

static bool is_lower(const void *left, const void *right) {
    return *(const int32_t *)left < *(const int32_t *)right;
}

// They come in order but for the few that hit something.
static void sort_endings(const bf_fight *f) {
    enum { MOST_STRAYS = 16 };
    int32_t *endings = f->endings, strays = 0;
    for (int32_t i = 1; i < f->ending_count && strays <= MOST_STRAYS; i++) {
        int32_t shot = endings[i], place = i;
        strays += endings[i - 1] > shot;
        for (; place > 0 && endings[place - 1] > shot; place--)
            endings[place] = endings[place - 1];
        endings[place] = shot;
    }
    if (strays > MOST_STRAYS)
        bfi_sort(endings, f->ending_count, sizeof *endings, is_lower);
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
    sort_endings(f);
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
    sort_endings(f);
    for (int32_t i = f->ending_count - 1; i >= 0; i--) {
        int32_t shot = f->endings[i];
        flags[shot] &= ~SHOT_LISTED;
        if (flags[shot] & SHOT_ENDED) {
            actor_at(f, column_of(f, COLUMN_OWNER)[shot])->shots--;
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
