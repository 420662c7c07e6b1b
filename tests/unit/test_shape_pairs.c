// Every pair of shapes, still and moving, against points that are sampled in floating point.
#include "unit.h"

#include "base/geometry.h"
#include "base/random.h"

#include <math.h>

#define RADIANS (3.14159265358979323846 / 180)
#define SLACK 0.03

enum { KINDS = BF_SHAPE_SECTOR + 1, FORMS = 2 * KINDS + 2 }; // each kind both ways up, and a hollow sector of each

typedef struct point {
    double x, y, z;
} point;

static double real(fixed value) {
    return (double)value / ONE;
}

static coord any(uint64_t *stream, double low, double high) {
    return (coord)(low * ONE + (double)random_below(stream, (uint64_t)((high - low) * ONE)));
}

// One size in six is 0, for lines, points and walls with no thickness.
static coord any_size(uint64_t *stream, double most) {
    return random_below(stream, 6) == 0 ? 0 : any(stream, 0, most);
}

static vec3 any_place(uint64_t *stream, double reach) {
    vec3 place;
    place.x = any(stream, -reach, reach);
    place.y = any(stream, -reach / 2, reach / 2);
    place.z = any(stream, -reach, reach);
    return place;
}

static shape any_shape(uint64_t *stream, int form) {
    shape s = {.kind = (int16_t)min32(form / 2, BF_SHAPE_SECTOR), .upright = form % 2 == 1};
    s.center = any_place(stream, 3);
    s.facing = random_below(stream, 4) == 0 ? DEGREES(90) * (coord)random_below(stream, 4) : any(stream, 0, 360);
    s.radius = s.kind == BF_SHAPE_BOX ? 0 : any_size(stream, s.kind == BF_SHAPE_SECTOR ? 5 : 2);
    s.half.x = s.kind == BF_SHAPE_BOX ? any_size(stream, 2) : 0;
    s.half.y = s.kind == BF_SHAPE_SPHERE || s.kind == BF_SHAPE_CAPSULE ? 0 : any(stream, 0, 3);
    s.half.z = s.kind == BF_SHAPE_BOX || s.kind == BF_SHAPE_CAPSULE ? any_size(stream, 5) : 0;
    if (s.kind == BF_SHAPE_SECTOR) {
        s.inner_radius = form >= 2 * KINDS ? (coord)fixed_mul(s.radius, any(stream, 0.3, 1)) : 0;
        s.arc_from = any(stream, -180, 180);
        s.arc_to = s.arc_from + any_size(stream, 400) * (s.arc_from % 2 == 0 ? 1 : -1);
    }
    return s;
}

// A shape's own axes are right, up and forward. An upright shape has no "up".
static point to_world(const shape *s, point p) {
    double a = real(s->facing) * RADIANS, x = p.x * cos(a) + p.z * sin(a), ahead = p.z * cos(a) - p.x * sin(a);
    return (point){real(s->center.x) + x, real(s->center.y) + (s->upright ? ahead : p.y), real(s->center.z) + ahead};
}

static point to_local(const shape *s, point p) {
    double a = real(s->facing) * RADIANS, x = p.x - real(s->center.x), y = p.y - real(s->center.y);
    double ahead = s->upright ? y : p.z - real(s->center.z);
    return (point){x * cos(a) - ahead * sin(a), s->upright ? 0 : y, x * sin(a) + ahead * cos(a)};
}

static double beyond(double value, coord half) {
    return fmax(fabs(value) - real(half), 0);
}

static double distance_to_radius(const shape *s, point p, double angle) {
    double along = fmin(fmax(p.x * sin(angle) + p.z * cos(angle), real(s->inner_radius)), real(s->radius));
    return hypot(p.x - along * sin(angle), p.z - along * cos(angle));
}

static double distance_to_sector(const shape *s, point p) {
    double first = real(min32(s->arc_from, s->arc_to)), last = real(max32(s->arc_from, s->arc_to));
    if (fmod(atan2(p.x, p.z) / RADIANS - first + 1080, 360) <= last - first)
        return fmax(fmax(hypot(p.x, p.z) - real(s->radius), real(s->inner_radius) - hypot(p.x, p.z)), 0);
    return fmin(distance_to_radius(s, p, first * RADIANS), distance_to_radius(s, p, last * RADIANS));
}

static double distance_to(const shape *s, point world) {
    point p = to_local(s, world);
    double up = beyond(p.y, s->half.y), across = hypot(beyond(p.x, s->half.x), beyond(p.z, s->half.z));
    switch (s->kind) {
    case BF_SHAPE_BOX: return hypot(across, up);
    case BF_SHAPE_CYLINDER: return hypot(fmax(across - real(s->radius), 0), up);
    case BF_SHAPE_SECTOR: return hypot(distance_to_sector(s, p), up);
    default: return fmax(hypot(across, up) - real(s->radius), 0);
    }
}

// The shape's point for three numbers from -1 to 1. Of a sphere or capsule, it is a point of the middle line.
static point sample(const shape *s, const double u[3]) {
    point p = {u[0] * real(s->half.x), u[1] * real(s->half.y), u[2] * real(s->half.z)};
    if (s->kind == BF_SHAPE_CYLINDER || s->kind == BF_SHAPE_SECTOR) {
        double share = (u[0] + 1) / 2, out = real(s->inner_radius) + (u[2] + 1) / 2 * real(s->radius - s->inner_radius);
        double angle =
            s->kind == BF_SHAPE_SECTOR ? real(s->arc_from) + share * real(s->arc_to - s->arc_from) : share * 360;
        p = (point){out * sin(angle * RADIANS), p.y, out * cos(angle * RADIANS)};
    }
    return to_world(s, p);
}

static double round_padding(const shape *s) {
    return s->kind == BF_SHAPE_SPHERE || s->kind == BF_SHAPE_CAPSULE ? real(s->radius) : 0;
}

// The most that a sample moves when one of its numbers changes by 1.
static double stretch(const shape *s, int axis) {
    if (axis == 1)
        return s->upright ? 0 : real(s->half.y);
    if (s->kind != BF_SHAPE_CYLINDER && s->kind != BF_SHAPE_SECTOR)
        return real(axis == 0 ? s->half.x : s->half.z);
    double degrees = s->kind == BF_SHAPE_SECTOR ? fabs(real(s->arc_to - s->arc_from)) : 360;
    return axis == 0 ? real(s->radius) * degrees * RADIANS / 2 : real(s->radius - s->inner_radius) / 2;
}

typedef struct cell {
    double middle[3], half[3];
} cell;

// Samples `a` ever more finely, wherever a point within `reach` of `b` could still be.
static bool cell_comes_within(const shape *a, const shape *b, double reach, cell c) {
    double distance = distance_to(b, sample(a, c.middle)) - round_padding(a), size = 0;
    int longest = 0;
    for (int i = 0; i < 3; i++) {
        size += c.half[i] * stretch(a, i);
        longest = c.half[i] * stretch(a, i) > c.half[longest] * stretch(a, longest) ? i : longest;
    }
    if (distance <= reach || distance - size > reach || size < SLACK / 2)
        return distance <= reach;
    cell other = c;
    other.half[longest] = c.half[longest] /= 2;
    other.middle[longest] += c.half[longest];
    c.middle[longest] -= c.half[longest];
    return cell_comes_within(a, b, reach, c) || cell_comes_within(a, b, reach, other);
}

// An upright shape has no end in depth, so it is the other that is sampled.
static bool comes_within(const shape *a, const shape *b, double reach) {
    return cell_comes_within(a->upright ? b : a, a->upright ? a : b, reach, (cell){{0, 0, 0}, {1, 1, 1}});
}

TEST(each_gap_is_the_distance_between_the_nearest_points) {
    uint64_t stream = 11;
    int touches = 0, trials = FORMS * FORMS * 30;
    for (int trial = 0; trial < trials; trial++) {
        shape a = any_shape(&stream, trial % FORMS), b = any_shape(&stream, trial / FORMS % FORMS);
        double gap = real(bfi_shape_gap(&a, &b));
        if (!comes_within(&a, &b, gap + SLACK) || (gap > SLACK && comes_within(&a, &b, gap - SLACK)))
            fail_msg("trial %d: kinds %d and %d are not %g apart", trial, a.kind, b.kind, gap);
        touches += gap == 0;
    }
    assert_in_range(touches, trials / 4, trials * 3 / 4);
}

// The first of `steps` moments at which a point of a coarse lattice in one shape is inside the other; or above 1.
static double first_sampled_touch(const shape *moving, vec3 motion, const shape *still, int steps) {
    const shape *a = moving->upright ? still : moving, *b = moving->upright ? moving : still;
    double sign = moving->upright ? -1 : 1;
    int first = steps + 1, points = a->kind == BF_SHAPE_SPHERE ? 1 : 27;
    for (int i = 0; i < points; i++) {
        const int digits[3] = {i % 3, i / 3 % 3, i / 9};
        point p = sample(a, (double[]){0.98 * (digits[0] - 1), 0.98 * (digits[1] - 1), 0.98 * (digits[2] - 1)});
        for (int k = 0; k < first; k++) {
            double t = sign * k / steps;
            point now = {p.x + t * real(motion.x), p.y + t * real(motion.y), p.z + t * real(motion.z)};
            first = distance_to(b, now) <= 0.98 * round_padding(a) ? k : first;
        }
    }
    return (double)first / steps;
}

// Returns true if the samples touched.
static bool check_sweep(int trial, shape moving, vec3 motion, const shape *still, int steps) {
    int32_t time = bfi_shape_sweep(&moving, motion, still);
    double sampled = first_sampled_touch(&moving, motion, still, steps);
    if (sampled <= 1 && (time == SWEEP_MISS || real(time) > sampled + 1.0 / 127))
        fail_msg("trial %d: kinds %d and %d touch at %g, not %g", trial, moving.kind, still->kind, sampled, real(time));
    moving.center = vec_add(moving.center, vec_scale(motion, time, ONE));
    if (time != SWEEP_MISS && !comes_within(&moving, still, SLACK + real(vec_length(motion)) / 4096))
        fail_msg("trial %d: kinds %d and %d do not touch at %g", trial, moving.kind, still->kind, real(time));
    return sampled <= 1;
}

TEST(each_sweep_stops_at_a_touch_and_passes_none) {
    uint64_t stream = 12;
    int touches = 0, trials = FORMS * FORMS * 8;
    for (int trial = 0; trial < trials; trial++) {
        shape moving = any_shape(&stream, trial % FORMS), still = any_shape(&stream, trial / FORMS % FORMS);
        vec3 motion = any_place(&stream, 20);
        moving.center = vec_sub(moving.center, vec_scale(motion, 1, 2));
        touches += check_sweep(trial, moving, motion, &still, 100);
    }
    assert_in_range(touches, trials / 4, trials * 9 / 10);
}

TEST(a_fast_shot_does_not_pass_through_a_thin_sector) {
    uint64_t stream = 13;
    int touches = 0;
    for (int trial = 0; trial < 200; trial++) {
        shape thin = any_shape(&stream, 2 * KINDS + trial % 2), shot = {.kind = BF_SHAPE_SPHERE, .radius = ONE / 32};
        thin.radius = any(&stream, 2, 5);
        thin.inner_radius = trial % 4 < 2 ? thin.radius : 0;
        thin.arc_to = trial % 4 < 2 ? thin.arc_to : thin.arc_from;
        vec3 motion = any_place(&stream, 150);
        shot.center = vec_sub(vec_add(thin.center, any_place(&stream, 2)), vec_scale(motion, 1, 2));
        touches += check_sweep(trial, shot, motion, &thin, 8000);
    }
    assert_in_range(touches, 30, 170);
}

static shape mirrored(shape s) {
    s.center.x = -s.center.x;
    s.facing = wrap_degrees(-(fixed)s.facing);
    s.arc_from = -s.arc_from;
    s.arc_to = -s.arc_to;
    return s;
}

// Large shapes near the last position reach past the range of a coordinate.
TEST(a_pair_is_the_same_far_from_the_origin_and_in_a_mirror) {
    uint64_t stream = 14;
    const vec3 far = {15000 * ONE, 15000 * ONE, -15000 * ONE};
    for (int trial = 0; trial < FORMS * FORMS * 30; trial++) {
        shape a = any_shape(&stream, trial % FORMS), b = any_shape(&stream, trial / FORMS % FORMS);
        fixed scale = trial / (FORMS * FORMS) % 2 == 0 ? ONE : 400 * ONE;
        a = bfi_shape_place(&a, (vec3){0}, 0, scale);
        b = bfi_shape_place(&b, (vec3){0}, 0, scale);
        fixed gap = bfi_shape_gap(&a, &b), slack = 8 * scale / ONE;
        shape left_a = mirrored(a), left_b = mirrored(b);
        assert_in_range(abs64(bfi_shape_gap(&left_a, &left_b) - gap), 0, slack);
        assert_in_range(abs64(bfi_shape_gap(&b, &a) - gap), 0, slack);
        a.center = vec_add(a.center, far);
        b.center = vec_add(b.center, far);
        assert_int_equal(bfi_shape_gap(&a, &b), gap);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gap_is_the_distance_between_the_nearest_points),
        cmocka_unit_test(each_sweep_stops_at_a_touch_and_passes_none),
        cmocka_unit_test(a_fast_shot_does_not_pass_through_a_thin_sector),
        cmocka_unit_test(a_pair_is_the_same_far_from_the_origin_and_in_a_mirror),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
