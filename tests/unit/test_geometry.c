// Gaps and sweeps, against known answers and against brute force.
#include "unit.h"

#include "base/geometry.h"
#include "base/random.h"

#define AT(x, y, z)                                                                                                    \
    { (coord)((x)*ONE), (coord)((y)*ONE), (coord)((z)*ONE) }

TEST(touching_counts) {
    shape box = {.kind = BF_SHAPE_BOX, .half = AT(2, 2, 2)};
    shape post = {.kind = BF_SHAPE_CYLINDER, .center = AT(3, 0, 0), .half = AT(0, 1, 0), .radius = ONE};
    assert_int_equal(bfi_shape_gap(&box, &post), 0);
    post.center.x++;
    assert_int_equal(bfi_shape_gap(&box, &post), 1);
    post.center = (vec3)AT(5, 0, 6);
    assert_int_equal(bfi_shape_gap(&post, &box), 4 * ONE);
}

TEST(a_sphere_is_round_where_a_cylinder_has_a_rim) {
    shape point = {.kind = BF_SHAPE_SPHERE, .center = AT(4, 3, 0)};
    assert_int_equal(bfi_shape_gap(&(shape){.kind = BF_SHAPE_SPHERE, .radius = 4 * ONE}, &point), ONE);
    assert_int_equal(bfi_shape_gap(&(shape){.kind = BF_SHAPE_CYLINDER, .half = AT(0, 4, 0), .radius = 4 * ONE}, &point),
                     0);
}

TEST(two_planks_that_cross_touch_with_no_corner_inside) {
    shape plank = {.kind = BF_SHAPE_BOX, .half = AT(1, 1, 10)}, other = plank;
    other.facing = DEGREES(70);
    assert_int_equal(bfi_shape_gap(&plank, &other), 0);
}

TEST(a_ring_has_a_hole_and_a_sector_a_back) {
    shape ring = {BF_SHAPE_SECTOR, false, AT(0, 0, 0), 0, AT(0, 1, 0), 10 * ONE, 6 * ONE, DEGREES(-180), DEGREES(180)};
    shape ball = {.kind = BF_SHAPE_SPHERE, .center = AT(0, 0, -3), .radius = ONE};
    assert_int_equal(bfi_shape_gap(&ring, &ball), 2 * ONE);
    shape front = {BF_SHAPE_SECTOR, false, AT(0, 0, 0), 0, AT(0, 1, 0), 10 * ONE, 0, DEGREES(90), DEGREES(-90)};
    assert_int_equal(bfi_shape_gap(&ball, &front), 2 * ONE);
    ball.center.z = 3 * ONE;
    assert_int_equal(bfi_shape_gap(&ball, &front), 0);
}

static coord any(uint64_t *stream, int low, int high) {
    return (coord)(low * ONE + (int64_t)random_below(stream, (uint64_t)((high - low) * ONE)));
}

static shape any_shape(uint64_t *stream, int kinds) {
    shape s = {.kind = (int16_t)random_below(stream, (uint64_t)kinds)};
    s.center.x = any(stream, -6, 6);
    s.center.y = any(stream, -2, 2);
    s.center.z = any(stream, -6, 6);
    s.facing = any(stream, 0, 360);
    s.radius = s.kind == BF_SHAPE_BOX ? 0 : any(stream, 0, 3);
    s.half.x = s.kind == BF_SHAPE_BOX ? any(stream, 0, 3) : 0;
    s.half.y = s.kind == BF_SHAPE_SPHERE || s.kind == BF_SHAPE_CAPSULE ? 0 : any(stream, 0, 3);
    s.half.z = s.kind == BF_SHAPE_BOX || s.kind == BF_SHAPE_CAPSULE ? any(stream, 0, 3) : 0;
    s.arc_to = any(stream, 0, 360);
    return s;
}

TEST(a_sweep_finds_the_touch_that_small_steps_do) {
    enum { STEPS = 256 };
    uint64_t stream = 5;
    int hits = 0;
    for (int trial = 0; trial < 1500; trial++) {
        shape moving = any_shape(&stream, BF_SHAPE_SECTOR), still = any_shape(&stream, BF_SHAPE_SECTOR), now = moving;
        vec3 motion = vec_scale(vec_sub(any_shape(&stream, 1).center, moving.center), 2, 1);
        int32_t first = SWEEP_MISS, time = bfi_shape_sweep(&moving, motion, &still);
        for (int32_t i = STEPS; i >= 0; i--) {
            now.center = vec_add(moving.center, vec_scale(motion, i, STEPS));
            first = bfi_shape_gap(&now, &still) == 0 ? (int32_t)(i * ONE / STEPS) : first;
        }
        if (first != SWEEP_MISS)
            assert_in_range(time, max64(first - ONE / STEPS - 64, 0), first + 2);
        now.center = vec_add(moving.center, vec_scale(motion, time, ONE));
        assert_true(time == SWEEP_MISS || bfi_shape_gap(&now, &still) < 64);
        hits += first != SWEEP_MISS;
    }
    assert_in_range(hits, 300, 1200);
}

TEST(a_point_does_not_tunnel_through_a_wall_with_no_thickness) {
    shape shot = {.kind = BF_SHAPE_SPHERE, .center = AT(0, 0, -700)},
          wall = {.kind = BF_SHAPE_BOX, .half = AT(5, 5, 0)};
    assert_in_range(bfi_shape_sweep(&shot, (vec3)AT(3, 0, 2100), &wall), ONE / 3 - 1, ONE / 3 + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(touching_counts),
        cmocka_unit_test(a_sphere_is_round_where_a_cylinder_has_a_rim),
        cmocka_unit_test(two_planks_that_cross_touch_with_no_corner_inside),
        cmocka_unit_test(a_ring_has_a_hole_and_a_sector_a_back),
        cmocka_unit_test(a_sweep_finds_the_touch_that_small_steps_do),
        cmocka_unit_test(a_point_does_not_tunnel_through_a_wall_with_no_thickness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
