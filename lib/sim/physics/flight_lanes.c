// Flies a block of projectiles at a time, for as long as nothing happens to them. What it does to one, flight.c would
// do to the same bit; whatever might meet a wall, or needs more, is left for that.
#include "sim/physics/curves.h"
#include "sim/physics/physics.h"

#if HAS_AVX2_PATH
#include <immintrin.h>
#endif

enum { FEW_GROUPS = 4 };

typedef int32_t lanes[LANES];

// The last block had one group, with this projectile as its lead; and what that settled holds for every lane.
typedef struct settled {
    int32_t lead; // or NONE
    bool curves;
    homing_goal goal;
} settled;

typedef struct block {
    bf_fight *fight;
    const flight_pass *pass;
    int32_t first;
    settled last;
    lanes left, wanted, goes; // masks: not moved yet; flying in the way that is being tried; and a group of those
    lanes way_u, way_w, turn_sin, turn_cos, speed;
    lanes velocity[3];
    // What each projectile's kind and owner come to on this tick.
    lanes homes, goal_u, goal_w, most_sin, most_cos, bounce, resting, sway, swerve[3], zeros;
} block;

#define OWN(which) (column_of(b->fight, (column)(which)) + b->first)

// The least CLEAR_UNTIL of the block.
LOOP int32_t soonest_wake(const int32_t *restrict wakes) {
    int32_t soonest = INT32_MAX;
    UNROLLED
    EACH_LANE (i)
        soonest = min32(soonest, wakes[i]);
    return soonest;
}

LOOP void fly_all_straight(int32_t *restrict u, int32_t *restrict w, const int32_t *restrict vu,
                           const int32_t *restrict vw) {
    UNROLLED
    EACH_LANE (i) {
        u[i] = wrapping_add(u[i], vu[i]);
        w[i] = wrapping_add(w[i], vw[i]);
    }
}

LOOP void fly_some_straight(int32_t flights, int32_t *restrict u, int32_t *restrict w, const int32_t *restrict vu,
                            const int32_t *restrict vw, const int32_t *restrict wakes, int32_t *restrict left) {
    EACH_LANE (i) {
        left[i] = -(wakes[i] < flights);
        u[i] = wrapping_add(u[i], vu[i] & ~left[i]);
        w[i] = wrapping_add(w[i], vw[i] & ~left[i]);
    }
}

LOOP void set_where(const int32_t *restrict mask, int32_t value, int32_t *restrict values) {
    EACH_LANE (i)
        values[i] = either(mask[i], value, values[i]);
}

LOOP void drop_unlike(const int32_t *restrict values, int32_t lead, int32_t *restrict mask) {
    int32_t wanted = values[lead];
    UNROLLED
    EACH_LANE (i)
        mask[i] &= -(values[i] == wanted);
}

LOOP void drop_all(const int32_t *restrict mask, int32_t *restrict rest) {
    EACH_LANE (i)
        rest[i] &= ~mask[i];
}

LOOP bool has_any(const int32_t *restrict values, int32_t bits) {
    int32_t all = 0;
    UNROLLED
    EACH_LANE (i)
        all |= values[i];
    return (all & bits) != 0;
}

LOOP bool are_all_negative(const int32_t *restrict values) {
    int32_t all = -1;
    UNROLLED
    EACH_LANE (i)
        all &= values[i];
    return all < 0;
}

LOOP int32_t count_lanes(const int32_t *restrict mask) {
    int32_t count = 0;
    UNROLLED
    EACH_LANE (i)
        count -= mask[i];
    return count;
}

// Picks those that have room to fly in, and just these of the flags that matter, or those. Returns how many.
LOOP int32_t pick(block *restrict b, const int32_t *restrict flags, const int32_t *restrict clear, int32_t that_matter,
                  int32_t these, int32_t or_those) {
    int32_t used = b->fight->world->projectile_count - b->first;
    UNROLLED
    EACH_LANE (i) {
        int32_t own = flags[i] & that_matter;
        b->wanted[i] = -((own == these) | ((own | SHOT_STEERED) == or_those)) & -(clear[i] < 0);
    }
    if (used < LANES)
        memset(b->wanted + used, 0, (size_t)(LANES - used) * sizeof *b->wanted);
    return count_lanes(b->wanted);
}

static bool is_of_one_group(const bf_fight *f, int32_t one, int32_t other) {
    static const column keys[] = {COLUMN_KIND, COLUMN_RATE, COLUMN_OWNER, COLUMN_LEVEL, COLUMN_CASTER};
    const projectile_def *def = shot_kind(f, one);
    for (int i = 0; i < (def->flight_reads_owner ? COUNT_OF(keys) : def->homing ? 3 : 2); i++) {
        if (column_of(f, keys[i])[one] != column_of(f, keys[i])[other])
            return false;
    }
    return !def->wave.size || shot_age(f, one) == shot_age(f, other);
}

// Sets `goes` to those of `rest` for which the expressions of the lead's kind give what they give for the lead.
// Returns how many.
LOOP int32_t find_group(block *b, const int32_t *rest, int32_t lead) {
    const projectile_def *def = shot_kind(b->fight, b->first + lead);
    memcpy(b->goes, rest, sizeof b->goes);
    drop_unlike(OWN(COLUMN_KIND), lead, b->goes);
    if (b->fight->encounter->hastes_shots)
        drop_unlike(OWN(COLUMN_RATE), lead, b->goes);
    if (def->wave.size)
        drop_unlike(OWN(COLUMN_BORN), lead, b->goes);
    if (def->flight_reads_owner) {
        drop_unlike(OWN(COLUMN_OWNER), lead, b->goes);
        drop_unlike(OWN(COLUMN_LEVEL), lead, b->goes);
        drop_unlike(OWN(COLUMN_CASTER), lead, b->goes);
    } else if (def->homing && b->pass->has_several_teams) {
        const int32_t *owners = OWN(COLUMN_OWNER);
        bf_name team = actor_at(b->fight, owners[lead])->team;
        for (int i = lead; i < LANES; i++)
            b->goes[i] = b->goes[i] && actor_at(b->fight, owners[i])->team == team ? -1 : 0;
    }
    return count_lanes(b->goes);
}

LOOP void drop_off_level(block *restrict b, const int32_t *restrict y, const homing_goal *restrict goal) {
    EACH_LANE (i)
        b->wanted[i] &= ~(b->goes[i] & is_outside(y[i], goal->least_y, goal->most_y));
}

// Sets the figures of the lead's kind in the lanes of the mask.
LOOP void settle_kind(block *b, int32_t shot, const int32_t *mask) {
    bf_fight *f = b->fight;
    const projectile_def *def = shot_kind(f, shot);
    if (!b->last.curves) {
        set_where(mask, bfi_plain_bounce(f, shot), b->bounce);
        set_where(mask, resting_height(f, def->index), b->resting);
        if (f->encounter->shots_wave)
            set_where(mask, bfi_sway(f, shot), b->sway);
        return;
    }
    rotation most = def->homing ? bfi_homing_turn(f, shot) : (rotation){0, RATIO_ONE};
    b->last.goal = bfi_homing_goal(f, shot, most);
    set_where(mask, -(b->last.goal.foe != NULL), b->homes);
    set_where(mask, most.sin, b->most_sin);
    set_where(mask, most.cos, b->most_cos);
    set_where(mask, b->last.goal.u, b->goal_u);
    set_where(mask, b->last.goal.w, b->goal_w);
}

// What differs from one curve of a group to the next.
LOOP void settle_curves(block *b, int32_t lead) {
    bf_fight *f = b->fight;
    const expr *top_speed = shot_kind(f, b->first + lead)->max_speed;
    homing_goal *goal = &b->last.goal;
    for (int i = lead; top_speed && top_speed->op != EXPR_CONSTANT && i < LANES; i++) {
        if (b->goes[i])
            bfi_renew_top_speed(f, b->first + i);
    }
    if (goal->foe && goal->is_only_foe)
        drop_off_level(b, OWN(COLUMN_Y), goal);
    for (int i = lead; goal->foe && !goal->is_only_foe && i < LANES; i++) {
        if (!b->goes[i])
            continue;
        bfi_renew_homing_goal(f, b->first + i, goal);
        b->goal_u[i] = goal->u;
        b->goal_w[i] = goal->w;
        b->wanted[i] &= ~is_outside(OWN(COLUMN_Y)[i], goal->least_y, goal->most_y);
    }
}

// Works out each expression once for all that share it, and drops those that the lanes cannot fly.
LOOP void settle_groups(block *b, int32_t count, bool curves) {
    lanes rest, all;
    memcpy(rest, b->wanted, sizeof rest);
    for (int32_t lead = 0, left = count, groups = 0; left > 0; lead++) {
        if (!rest[lead])
            continue;
        // Such small groups cost more here than they do one at a time.
        if (shot_kind(b->fight, b->first + lead)->flight_reads_owner && ++groups > FEW_GROUPS &&
            count - left < 2 * groups) {
            drop_all(rest, b->wanted);
            return;
        }
        int32_t shot = b->first + lead;
        const projectile_def *def = shot_kind(b->fight, shot);
        int32_t size = find_group(b, rest, lead);
        left -= size;
        if (left > 0)
            drop_all(b->goes, rest);
        if (def->flight_rolls) {
            drop_all(b->goes, b->wanted);
            continue;
        }
        if (b->last.lead == NONE || b->last.curves != curves || !is_of_one_group(b->fight, b->last.lead, shot)) {
            b->last = (settled){size == count ? shot : NONE, .curves = curves};
            settle_kind(b, shot, size == count ? memset(all, -1, sizeof all) : b->goes);
        }
        if (curves)
            settle_curves(b, lead);
    }
}

#define OF(which) columns[(size_t)COLUMN_##which * stride + (size_t)i]

LOOP void home(block *restrict b, const int32_t *restrict columns, size_t stride, const int32_t *restrict w) {
    EACH_LANE (i) {
        bearing next = homed_in(
            (bearing){{OF(WAY_U), OF(WAY_W)}, {OF(SIN), OF(COS)}}, wrapping_sub(b->goal_u[i], OF(X)) & b->homes[i],
            wrapping_sub(b->goal_w[i], w[i]) & b->homes[i], (rotation){b->most_sin[i], b->most_cos[i]});
        b->way_u[i] = next.way.sin;
        b->way_w[i] = next.way.cos;
        b->turn_sin[i] = next.turn.sin;
        b->turn_cos[i] = next.turn.cos;
    }
}

// The block's own columns, unless homing has changed them.
typedef struct bearings {
    const int32_t *way_u, *way_w, *sin, *cos;
} bearings;

typedef void bender(block *b, bearings from, const int32_t *columns, size_t stride);

static void bend(block *b, bearings from, const int32_t *columns, size_t stride) {
    COLUMNS_APART
    EACH_LANE (i) {
        curve c = curve_on((bearing){{from.way_u[i], from.way_w[i]}, {from.sin[i], from.cos[i]}}, OF(SPEED), OF(THRUST),
                           OF(TOP_SPEED));
        b->way_u[i] = c.way.sin;
        b->way_w[i] = c.way.cos;
        b->speed[i] = c.speed;
        b->velocity[0][i] = c.u;
        b->velocity[1][i] = c.w;
    }
}

#if HAS_AVX2_PATH
// The one place for intrinsics: compilers shuffle lanes for wide products, where taking evens and odds needs none.
AVX2 static inline __m256i ratio_sums(__m256i a, __m256i b, __m256i c, __m256i d) {
    __m256i half = _mm256_set1_epi64x(RATIO_ONE / 2);
    __m256i evens = _mm256_add_epi64(_mm256_mul_epi32(a, b), half);
    __m256i odds = _mm256_add_epi64(_mm256_mul_epi32(_mm256_srli_epi64(a, 32), _mm256_srli_epi64(b, 32)), half);
    evens = _mm256_add_epi64(evens, _mm256_mul_epi32(c, d));
    odds = _mm256_add_epi64(odds, _mm256_mul_epi32(_mm256_srli_epi64(c, 32), _mm256_srli_epi64(d, 32)));
    return _mm256_blend_epi32(_mm256_srli_epi64(evens, 30), _mm256_slli_epi64(odds, 2), 0xaa);
}

AVX2 static void bend_avx2(block *b, bearings from, const int32_t *columns, size_t stride) {
    const __m256i zero = _mm256_setzero_si256();
    for (int i = 0; i < LANES; i += 8) {
#define EIGHT(first) _mm256_loadu_si256((const void *)&(first))
        __m256i way_u = ratio_sums(EIGHT(from.way_u[i]), EIGHT(from.cos[i]), EIGHT(from.way_w[i]), EIGHT(from.sin[i]));
        __m256i way_w = ratio_sums(EIGHT(from.way_w[i]), EIGHT(from.cos[i]), EIGHT(from.way_u[i]),
                                   _mm256_sub_epi32(zero, EIGHT(from.sin[i])));
        __m256i speed = _mm256_max_epi32(_mm256_add_epi32(EIGHT(OF(SPEED)), EIGHT(OF(THRUST))), zero);
        speed = _mm256_min_epi32(speed, EIGHT(OF(TOP_SPEED)));
#undef EIGHT
        _mm256_storeu_si256((void *)&b->way_u[i], way_u);
        _mm256_storeu_si256((void *)&b->way_w[i], way_w);
        _mm256_storeu_si256((void *)&b->speed[i], speed);
        _mm256_storeu_si256((void *)&b->velocity[0][i], ratio_sums(way_u, speed, zero, zero));
        _mm256_storeu_si256((void *)&b->velocity[1][i], ratio_sums(way_w, speed, zero, zero));
    }
}
#else
#define bend_avx2 bend
#endif

// A mask: a step of this length is sure to meet nothing. Terrain is met a little early, so it must have room for two.
LOOP int32_t has_room(int32_t clear, uint32_t length, int32_t longest) {
    return -((int32_t)(length & INT32_MAX) < longest) & -(wrapping_add(clear, (int32_t)(2 * length)) < 0);
}

// Each of these two moves all that can go, and returns the length of the longest step, or more.
LOOP uint32_t step_curves(block *b, int32_t *columns, size_t stride, size_t w_axis, bool any_fine) {
    const flight_pass p = *b->pass;
    int32_t *w = &columns[(COLUMN_X + w_axis) * stride], *vw = &columns[(COLUMN_VX + w_axis) * stride],
            *from_w = &columns[(COLUMN_FROM_X + w_axis) * stride];
    uint32_t longest = 0;
    COLUMNS_APART
    EACH_LANE (i) {
        int32_t fine = -(any_fine & ((OF(FLAGS) & SHOT_FINE) != 0)), age = wrapping_sub(p.flights, OF(BORN));
        int32_t old_u = OF(X), old_w = w[i], next_u = b->velocity[0][i], next_w = b->velocity[1][i];
        uint32_t length = length_of_step(fine, OF(VX), next_u, age) | length_of_step(fine, vw[i], next_w, age);
        int32_t to_u = wrapping_add(old_u, step_between(fine, OF(VX), next_u, age)),
                to_w = wrapping_add(old_w, step_between(fine, vw[i], next_w, age));
        int32_t goes = b->wanted[i] & has_room(OF(CLEAR_UNTIL), length, p.longest_step) &
                       ~(leaves_box(p.open, to_u, to_w, fine < 0 ? next_w >> FINE_BITS : next_w) |
                         (fine & outgrows_fine_curve(OF(SPEED), OF(THRUST))));
        OF(FROM_X) = either(goes, old_u, OF(FROM_X));
        from_w[i] = either(goes, old_w, from_w[i]);
        OF(X) = either(goes, to_u, old_u);
        w[i] = either(goes, to_w, old_w);
        OF(VX) = either(goes, next_u, OF(VX));
        vw[i] = either(goes, next_w, vw[i]);
        OF(WAY_U) = either(goes, b->way_u[i], OF(WAY_U));
        OF(WAY_W) = either(goes, b->way_w[i], OF(WAY_W));
        OF(SPEED) = either(goes, b->speed[i], OF(SPEED));
        OF(CLEAR_UNTIL) = wrapping_add(OF(CLEAR_UNTIL), (int32_t)length & goes);
        b->goes[i] = goes;
        longest |= length & (uint32_t)goes;
    }
    return longest;
}

// What acts on a falling block. Each part that the encounter lacks is zeros.
typedef struct pulls {
    const int32_t *kept[3], *gain[3];
} pulls;

// A bounce on the floor is the one thing that can happen to them here.
LOOP uint32_t step_falls(block *b, pulls on, int32_t *columns, size_t stride) {
    const flight_pass p = *b->pass;
    const int32_t from_above = -(!is_side_view(b->fight));
    uint32_t longest = 0;
    COLUMNS_APART
    EACH_LANE (i) {
        int32_t flags = OF(FLAGS), fine = -((flags & SHOT_FINE) != 0), age = wrapping_sub(p.flights, OF(BORN));
        vec3 old = {OF(X), OF(Y), OF(Z)}, before = {OF(VX), OF(VY), OF(VZ)};
        vec3 after = {wrapping_add(on.kept[0][i], on.gain[0][i]), wrapping_add(on.kept[1][i], on.gain[1][i]),
                      wrapping_add(on.kept[2][i], on.gain[2][i])};
        vec3 motion = {wrapping_add(step_between(fine, before.x, after.x, age), b->swerve[0][i]),
                       wrapping_add(step_between(fine, before.y, after.y, age), b->swerve[1][i]),
                       wrapping_add(step_between(fine, before.z, after.z, age), b->swerve[2][i])};
        vec3 to = {wrapping_add(old.x, motion.x), wrapping_add(old.y, motion.y), wrapping_add(old.z, motion.z)};
        uint32_t fall = magnitude(after.y), fastest = magnitude(after.x) | fall | magnitude(after.z);
        int32_t coarse_fall = (int32_t)(fine < 0 ? (fall + FINE_ONE / 2) >> FINE_BITS : fall);
        int32_t lands = -(after.y < 0) & ~(-(coarse_fall == 0) | -(motion.y == 0) |
                                           -(wrapping_sub(to.y, coarse_fall >> 3) > b->resting[i]));
        int32_t may_start_crawling = -((int32_t)fastest < CRAWL) & ~-((before.x | before.y | before.z) == 0);
        int32_t needs_more = is_outside(to.x, -p.walls.x, p.walls.x) | is_outside(to.z, -p.walls.z, p.walls.z) |
                             is_outside(to.y, p.lowest, p.walls.y) | (lands & -((b->bounce[i] | old.y) < 0)) |
                             may_start_crawling;
        uint32_t length = magnitude(motion.x) | magnitude(motion.y) | magnitude(motion.z);
        to.y = lands < 0 ? b->resting[i] : to.y;
        motion.y = wrapping_sub(to.y, old.y);
        length |= magnitude(motion.y);
        int32_t goes = b->wanted[i] & ~needs_more & has_room(OF(CLEAR_UNTIL), length, p.longest_step) &
                       -((int32_t)fastest < (int32_t)FASTEST_FINE);
        after.y = either(lands, scaled_by(fall, (uint32_t)b->bounce[i]), after.y);
        // One whose step was just its velocity keeps no record of where it came from.
        int32_t has_from = -(((motion.x ^ after.x) | (motion.y ^ after.y) | (motion.z ^ after.z) | fine) != 0);
        int32_t off_plane = -(either(from_above, after.y, after.z) != 0);
        OF(FLAGS) = either(goes & lands & SHOT_OFF_PLANE, off_plane, either(goes & SHOT_HAS_FROM, has_from, flags));
        OF(FROM_X) = either(goes, old.x & has_from, OF(FROM_X));
        OF(FROM_Y) = either(goes, old.y & has_from, OF(FROM_Y));
        OF(FROM_Z) = either(goes, old.z & has_from, OF(FROM_Z));
        OF(X) = wrapping_add(old.x, motion.x & goes);
        OF(Y) = wrapping_add(old.y, motion.y & goes);
        OF(Z) = wrapping_add(old.z, motion.z & goes);
        OF(VX) = either(goes, after.x, before.x);
        OF(VY) = either(goes, after.y, before.y);
        OF(VZ) = either(goes, after.z, before.z);
        OF(CLEAR_UNTIL) = wrapping_add(OF(CLEAR_UNTIL), (int32_t)length & goes);
        b->goes[i] = goes;
        longest |= length & (uint32_t)goes;
    }
    return longest;
}

// Those that have moved are no longer left, and some have run out of time.
LOOP void finish_flight(block *restrict b, const int32_t *restrict ends) {
    const int32_t flights = b->pass->flights;
    int32_t any_ends = 0;
    UNROLLED
    EACH_LANE (i) {
        any_ends |= b->goes[i] & ~-(ends[i] > flights);
        b->left[i] &= ~b->goes[i];
    }
    for (int i = 0; any_ends && i < LANES; i++) {
        if (b->goes[i] && ends[i] <= flights)
            mark_shot(b->fight, b->first + i, SHOT_EXPIRED | SHOT_SPENT);
    }
}

// Returns how many it has tried.
LOOP int32_t fly_curves(block *b, bender *bend_block) {
    bf_fight *f = b->fight;
    int32_t count = pick(b, OWN(COLUMN_FLAGS), OWN(COLUMN_CLEAR_UNTIL), ~(SHOT_STOPPABLE | SHOT_FINE),
                         SHOT_CURVING | SHOT_HAS_FROM, 0);
    if (count <= 1)
        return 0;
    bearings from = {OWN(COLUMN_WAY_U), OWN(COLUMN_WAY_W), OWN(COLUMN_SIN), OWN(COLUMN_COS)};
    if (f->encounter->curves_vary)
        settle_groups(b, count, true);
    if (f->encounter->curves_vary && count_lanes(b->homes) > 0) {
        home(b, OWN(0), f->column_stride, OWN(COLUMN_X + w_axis(f)));
        from = (bearings){b->way_u, b->way_w, b->turn_sin, b->turn_cos};
    }
    bend_block(b, from, OWN(0), f->column_stride);
    if (has_any(OWN(COLUMN_FLAGS), SHOT_FINE))
        f->longest_flight |= step_curves(b, OWN(0), f->column_stride, (size_t)w_axis(f), true);
    else
        f->longest_flight |= step_curves(b, OWN(0), f->column_stride, (size_t)w_axis(f), false);
    finish_flight(b, OWN(COLUMN_ENDS));
    return count;
}

LOOP void drag(int32_t *restrict kept, const int32_t *restrict velocity, const int32_t *restrict lost) {
    EACH_LANE (i)
        kept[i] = dragged(velocity[i], lost[i]);
}

LOOP pulls find_pulls(block *b) {
    pulls on = {{OWN(COLUMN_VX), OWN(COLUMN_VY), OWN(COLUMN_VZ)}, {b->zeros, b->zeros, b->zeros}};
    if (!b->fight->encounter->steers)
        return on;
    bool drags = b->fight->encounter->drags && memcmp(OWN(COLUMN_DRAG), b->zeros, sizeof b->zeros) != 0;
    for (int axis = 0; axis < 3; axis++) {
        if (drags)
            drag(b->velocity[axis], on.kept[axis], OWN(COLUMN_DRAG));
        on.kept[axis] = drags ? b->velocity[axis] : on.kept[axis];
        on.gain[axis] = OWN(COLUMN_AX + axis);
    }
    return on;
}

LOOP void find_swerves(block *b, pulls on) {
    if (is_side_view(b->fight)) {
        memcpy(b->swerve[1], b->sway, sizeof b->sway);
        return;
    }
    COLUMNS_APART
    EACH_LANE (i) {
        vec3 aside =
            swayed(wrapping_add(on.kept[0][i], on.gain[0][i]), wrapping_add(on.kept[2][i], on.gain[2][i]), b->sway[i]);
        b->swerve[0][i] = aside.x;
        b->swerve[2][i] = aside.z;
    }
}

// Gravity, drag, a wave, or a straight line that leaves the plane of the view.
LOOP void fly_falls(block *b) {
    bf_fight *f = b->fight;
    int32_t count = pick(b, OWN(COLUMN_FLAGS), OWN(COLUMN_CLEAR_UNTIL), ~(SHOT_STOPPABLE | SHOT_FINE | SHOT_HAS_FROM),
                         SHOT_STEERED, SHOT_STEERED | SHOT_OFF_PLANE);
    if (count <= FEW_FOR_LANES)
        return;
    settle_groups(b, count, false);
    pulls on = find_pulls(b);
    if (f->encounter->shots_wave)
        find_swerves(b, on);
    f->longest_flight |= step_falls(b, on, OWN(0), f->column_stride);
    finish_flight(b, OWN(COLUMN_ENDS));
}

LOOP int32_t fly(bf_fight *f, const flight_pass *pass, bender *bend_block) {
    block whole, *b = &whole;
    const int32_t count = f->world->projectile_count, flights = pass->flights;
    int32_t listed = 0, *u = column_of(f, COLUMN_X), *w = column_of(f, COLUMN_X + (column)w_axis(f));
    const int32_t *vu = column_of(f, COLUMN_VX), *vw = column_of(f, COLUMN_VX + (column)w_axis(f)),
                  *clear = column_of(f, COLUMN_CLEAR_UNTIL);
    b->fight = NULL;
    for (int32_t first = 0; first < count; first += LANES) {
        int32_t soonest = soonest_wake(clear + first);
        if (soonest >= flights) {
            fly_all_straight(u + first, w + first, vu + first, vw + first);
            continue;
        }
        if (soonest < 0 && are_all_negative(clear + first))
            memset(b->left, -1, sizeof b->left);
        else
            fly_some_straight(flights, u + first, w + first, vu + first, vw + first, clear + first, b->left);
        if (soonest < 0 && !b->fight) {
            memset(b->homes, 0, sizeof *b - offsetof(block, homes));
            b->fight = f;
            b->pass = pass;
            b->last.lead = NONE;
        }
        b->first = first;
        if (soonest < 0 && (!f->encounter->curves || fly_curves(b, bend_block) < LANES - FEW_FOR_LANES))
            fly_falls(b);
        if (has_any(b->left, -1))
            listed = list_marked(b->left, first, count, f->shot_list, listed);
    }
    return listed;
}

AVX2 static int32_t fly_avx2(bf_fight *f, const flight_pass *pass) {
    return fly(f, pass, bend_avx2);
}

static int32_t fly_few(const bf_fight *f, int32_t flights) {
    int32_t listed = 0;
    for (int32_t shot = 0; shot < f->world->projectile_count; shot++) {
        if (column_of(f, COLUMN_CLEAR_UNTIL)[shot] < flights) {
            f->shot_list[listed++] = shot;
            continue;
        }
        for (column axis = 0; axis < 3; axis++)
            column_of(f, COLUMN_X + axis)[shot] += column_of(f, COLUMN_VX + axis)[shot];
    }
    return listed;
}

int32_t bfi_fly_lanes(bf_fight *f, const flight_pass *pass) {
    if (f->lanes == PATH_ONE_BY_ONE)
        return list_all(f->world->projectile_count, f->shot_list);
    if (f->world->projectile_count <= FEW_FOR_LANES)
        return fly_few(f, pass->flights);
    return HAS_AVX2_PATH && f->lanes == PATH_AVX2 ? fly_avx2(f, pass) : fly(f, pass, bend);
}
