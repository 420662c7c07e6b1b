// Fixed point, trigonometry and random streams.
#include "unit.h"

#include "base/convert.h"
#include "base/random.h"
#include "base/sort.h"

#include <math.h>

static const double radians_per_degree = 3.14159265358979323846 / 180;

TEST(products_are_exact_beyond_64_bits_and_then_saturate) {
    assert_int_equal(fixed_mul(3000000000 * ONE, 20000 * ONE), 60000000000000 * ONE);
    assert_int_equal(fixed_div(60000000000000 * ONE, -20000 * ONE), -3000000000 * ONE);
    assert_int_equal(fixed_mul(FIXED_MAX, 2 * ONE), FIXED_MAX);
    assert_int_equal(fixed_mul(FIXED_MAX, -FIXED_MAX), -FIXED_MAX);
    assert_int_equal(fixed_add(FIXED_MAX, FIXED_MAX), FIXED_MAX);
    assert_int_equal(fixed_div(ONE, 0), 0);
}

TEST(rounding_is_the_same_either_side_of_zero) {
    assert_int_equal(bfi_mul_div(3, 1, 2), 2);
    assert_int_equal(bfi_mul_div(-3, 1, 2), -2);
    assert_int_equal(fixed_round(-ONE / 2), -ONE);
}

TEST(roots_round_down) {
    uint64_t stream = 1;
    for (int i = 0; i < 20000; i++) {
        uint64_t root = random_below(&stream, UINT64_C(1) << (1 + i % 32)) | 1;
        assert_int_equal(bfi_root(root * root), root);
        assert_int_equal(bfi_root(root * root - 1), root - 1);
    }
    assert_int_equal(bfi_root(UINT64_MAX), UINT32_MAX);
    assert_int_equal(bfi_fixed_sqrt(9 * ONE / 4), 3 * ONE / 2);
}

TEST(sines_are_within_three_parts_in_a_billion) {
    for (fixed angle = -400 * ONE; angle < 400 * ONE; angle += 997) {
        rotation r = bfi_rotation(angle);
        assert_true(fabs(r.sin / (double)RATIO_ONE - sin(public_value(angle) * radians_per_degree)) < 3e-9);
        assert_true(fabs(r.cos / (double)RATIO_ONE - cos(public_value(angle) * radians_per_degree)) < 3e-9);
    }
    assert_int_equal(bfi_rotation(DEGREES(180)).sin, 0);
    assert_int_equal(bfi_rotation(DEGREES(270)).sin, -RATIO_ONE);
}

TEST(a_heading_undoes_a_rotation) {
    for (coord angle = 0; angle < DEGREES(360); angle += 991) {
        vec3 way = vec_along(angle, 8000 * ONE);
        assert_true(abs64(turn_between(angle, bfi_heading(way.x, way.z))) <= 1);
    }
    assert_int_equal(bfi_heading(1, 0), DEGREES(90));
    assert_int_equal(bfi_heading(-5, -5), DEGREES(225));
}

TEST(a_half_life_halves) {
    for (int ticks = 1; ticks < 500; ticks += 7)
        assert_true(fabs(pow(bfi_decay_per_tick(ticks * ONE) / (double)RATIO_ONE, ticks) - 0.5) < 1e-6);
}

TEST(decimals_are_read_and_written) {
    static const struct {
        const char *text;
        size_t length;
        decimal value;
    } cases[] = {{"45.0", 4, 45 * DECIMAL_ONE}, {".25s", 3, DECIMAL_ONE / 4},
                 {"1..3", 1, DECIMAL_ONE},      {"1e3", 3, 1000 * DECIMAL_ONE},
                 {"25e-2", 5, DECIMAL_ONE / 4}, {"4_000_000", 9, 4000000 * DECIMAL_ONE},
                 {"1e999", 5, DECIMAL_MAX},     {"0.1", 3, DECIMAL_ONE / 10},
                 {"2e", 1, 2 * DECIMAL_ONE},    {"x", 0, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        decimal value = 0;
        assert_int_equal(bfi_parse_decimal(cases[i].text, 1, 1, &value), cases[i].length);
        assert_int_equal(value, cases[i].value);
    }
    char text[NUMBER_TEXT_SIZE];
    format_fixed(-6554, 2, text);
    assert_string_equal(text, "-0.1");
    format_fixed(3 * ONE - 1, 2, text);
    assert_string_equal(text, "3");
}

TEST(doubles_are_rounded_at_the_door) {
    fixed value = 0;
    assert_true(quantise(-0.1, FIXED_MAX, &value));
    assert_int_equal(value, -6554);
    assert_true(quantise(5e13, FIXED_MAX, &value));
    assert_int_equal(value, 50000000000000 * ONE);
    assert_true(quantise(1e-300, FIXED_MAX, &value));
    assert_int_equal(value, 0);
    assert_false(quantise(NAN, FIXED_MAX, &value));
    assert_false(quantise(16000.5, FARTHEST, &value));
}

// The first outputs of SplitMix64 from a state of 0, as published with it.
TEST(the_random_stream_is_splitmix) {
    uint64_t stream = 0;
    assert_int_equal(random_below(&stream, UINT64_MAX), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(random_below(&stream, UINT64_MAX), UINT64_C(0x6e789e6aa1b965f4));
}

static bool less(const void *a, const void *b) {
    return *(const int *)a < *(const int *)b;
}

TEST(sorting_sorts) {
    for (int count = 0; count < 40; count++) {
        int items[40];
        for (int i = 0; i < count; i++)
            items[i] = i * 41 % count;
        bfi_sort(items, count, sizeof *items, less);
        for (int i = 0; i < count; i++)
            assert_int_equal(items[i], i);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(products_are_exact_beyond_64_bits_and_then_saturate),
        cmocka_unit_test(rounding_is_the_same_either_side_of_zero),
        cmocka_unit_test(roots_round_down),
        cmocka_unit_test(sines_are_within_three_parts_in_a_billion),
        cmocka_unit_test(a_heading_undoes_a_rotation),
        cmocka_unit_test(a_half_life_halves),
        cmocka_unit_test(decimals_are_read_and_written),
        cmocka_unit_test(doubles_are_rounded_at_the_door),
        cmocka_unit_test(the_random_stream_is_splitmix),
        cmocka_unit_test(sorting_sorts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
