// Decimals, against arithmetic in whole numbers.
#include "unit.h"

#include "base/decimal.h"
#include "base/random.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { ROUNDS = 20000 };

// Draws from -most to most, with small sizes as likely as large ones.
static int64_t draw(uint64_t *stream, int64_t most) {
    int64_t limit = most >> random_below(stream, 24);
    return (int64_t)random_below(stream, 2 * (uint64_t)limit + 1) - limit;
}

static decimal parsed(const char *text) {
    decimal value = 0;
    assert_int_equal(bfi_parse_decimal(text, 1, 1, &value), strlen(text));
    return value;
}

TEST(eight_places_are_read_and_written_exactly) {
    const int64_t unit = 100000000;
    uint64_t stream = 1;
    for (int i = 0; i < ROUNDS; i++) {
        int64_t count = abs64(draw(&stream, 499999999 * unit)) / 10 * 10 + 1 + i % 9;
        char typed[NUMBER_TEXT_SIZE], written[NUMBER_TEXT_SIZE];
        (void)snprintf(typed, sizeof typed, "%" PRId64 ".%08" PRId64, count / unit, count % unit);
        assert_int_equal(parsed(typed), count * (DECIMAL_ONE / unit));
        bfi_format_decimal(parsed(typed), 8, written);
        assert_string_equal(written, typed);
    }
}

TEST(sums_products_and_quotients_of_four_places_are_exact) {
    const int64_t unit = 10000;
    uint64_t stream = 2;
    for (int i = 0; i < ROUNDS; i++) {
        int64_t a = draw(&stream, 20000 * unit), b = draw(&stream, 20000 * unit);
        decimal x = a * (DECIMAL_ONE / unit), y = b * (DECIMAL_ONE / unit);
        decimal product = a * b * (DECIMAL_ONE / unit / unit);
        assert_int_equal(bfi_decimal_ratio(a, unit), x);
        assert_int_equal(decimal_add(x, y), (a + b) * (DECIMAL_ONE / unit));
        assert_int_equal(decimal_mul(x, y), product);
        assert_int_equal(decimal_div(product, y), b == 0 ? 0 : x);
        assert_int_equal(bfi_decimal_modulo(x, y), b == 0 ? 0 : (a % b + b) % b * (DECIMAL_ONE / unit));
    }
}

TEST(shares_of_up_to_ten_add_up_to_the_whole) {
    for (int64_t shares = 1; shares <= 10; shares++) {
        for (int64_t whole = 1; whole <= 1000; whole++)
            assert_int_equal(decimal_div(decimal_from_int(whole), decimal_from_int(shares)) * shares,
                             whole * DECIMAL_ONE);
    }
}

TEST(large_numbers_keep_their_order_and_their_hundredths) {
    const int64_t most = INT64_C(3000000000000000);
    uint64_t stream = 3;
    for (int i = 0; i < ROUNDS; i++) {
        int64_t a = draw(&stream, most), b = draw(&stream, most), percent = 1 + (int64_t)random_below(&stream, 200);
        decimal x = bfi_decimal_ratio(a, 100), y = bfi_decimal_ratio(b, 100), share = bfi_decimal_ratio(percent, 100);
        assert_int_equal(x < y, a < b);
        assert_int_equal(bfi_decimal_times(x, 100), a);
        assert_int_equal(decimal_add(x, y), bfi_decimal_ratio(a + b, 100));
        assert_int_equal(decimal_mul(x, share), bfi_decimal_ratio(a * percent, 10000));
        assert_int_equal(decimal_div(decimal_mul(x, share), share), x);
    }
}

TEST(arithmetic_saturates) {
    assert_int_equal(decimal_add(DECIMAL_MAX, DECIMAL_MAX), DECIMAL_MAX);
    assert_int_equal(decimal_add(-DECIMAL_MAX, -DECIMAL_ONE), -DECIMAL_MAX);
    assert_int_equal(decimal_mul(DECIMAL_MAX, -DECIMAL_MAX), -DECIMAL_MAX);
    assert_int_equal(decimal_div(DECIMAL_MAX, 1), DECIMAL_MAX);
    assert_int_equal(decimal_to_int(DECIMAL_MAX), COORD_MAX);
    assert_int_equal(parsed("1e999"), DECIMAL_MAX);
    assert_int_equal(parsed("1e-999"), 0);
}

TEST(four_places_and_every_binary_number_survive_a_round_trip) {
    uint64_t stream = 4;
    for (int i = 0; i < ROUNDS; i++) {
        decimal typed = draw(&stream, INT64_C(4000000000000)) * (DECIMAL_ONE / 10000);
        fixed binary = draw(&stream, 400000000 * ONE);
        assert_int_equal(bfi_decimal_from_fixed(decimal_to_fixed(typed)), typed);
        assert_int_equal(decimal_to_fixed(bfi_decimal_from_fixed(binary)), binary);
    }
}

#ifdef __SIZEOF_INT128__
__extension__ typedef __int128 wide_integer;

TEST(any_product_is_rounded_once_to_the_nearest) {
    uint64_t stream = 5;
    for (int i = 0; i < ROUNDS; i++) {
        decimal a = draw(&stream, FINE_LIMIT - 1), b = draw(&stream, 1000 * DECIMAL_ONE);
        decimal over = abs64(b) + 1 + abs64(draw(&stream, 1000 * DECIMAL_ONE));
        wide_integer error = (wide_integer)bfi_decimal_scale(a, b, over) * over - (wide_integer)a * b;
        assert_true(2 * (error < 0 ? -error : error) <= over);
    }
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_places_are_read_and_written_exactly),
        cmocka_unit_test(sums_products_and_quotients_of_four_places_are_exact),
        cmocka_unit_test(shares_of_up_to_ten_add_up_to_the_whole),
        cmocka_unit_test(large_numbers_keep_their_order_and_their_hundredths),
        cmocka_unit_test(arithmetic_saturates),
        cmocka_unit_test(four_places_and_every_binary_number_survive_a_round_trip),
#ifdef __SIZEOF_INT128__
        cmocka_unit_test(any_product_is_rounded_once_to_the_nearest),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
