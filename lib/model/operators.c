// Arithmetic is here so that folding at load and evaluating in a fight cannot disagree.
#include "model/expression.h"

static decimal rounded_down(decimal a) {
    return decimal_add(a, -bfi_decimal_modulo(a, DECIMAL_ONE));
}

// Geometry's root, and one step of Newton's method for the places that it lacks.
static decimal square_root(decimal a) {
    decimal guess = bfi_decimal_from_fixed(bfi_fixed_sqrt(decimal_to_fixed(a)));
    return guess > 0 ? decimal_div(decimal_add(guess, decimal_div(a, guess)), 2 * DECIMAL_ONE) : 0;
}

static datum on_numbers(expr_op op, decimal a, decimal b, decimal c) {
    switch (op) {
    case EXPR_NEGATE: return number_value(-a);
    case EXPR_ADD: return number_value(decimal_add(a, b));
    case EXPR_SUBTRACT: return number_value(decimal_add(a, -b));
    case EXPR_MULTIPLY: return number_value(decimal_mul(a, b));
    case EXPR_DIVIDE: return number_value(decimal_div(a, b));
    case EXPR_MODULO: return number_value(bfi_decimal_modulo(a, b));
    case EXPR_LESS: return truth_value(a < b);
    case EXPR_AT_MOST: return truth_value(a <= b);
    case EXPR_EQUAL: return truth_value(a == b);
    case EXPR_NOT: return truth_value(a == 0);
    case EXPR_ABS: return number_value(abs64(a));
    case EXPR_SIGN: return whole_value((a > 0) - (a < 0));
    case EXPR_MIN: return number_value(min64(a, b));
    case EXPR_MAX: return number_value(max64(a, b));
    case EXPR_CLAMP: return number_value(clamp64(a, b, c));
    case EXPR_LERP: return number_value(decimal_add(a, decimal_mul(decimal_add(b, -a), c)));
    case EXPR_FLOOR: return number_value(rounded_down(a));
    case EXPR_CEIL: return number_value(-rounded_down(-a));
    case EXPR_ROUND: return whole_value(bfi_decimal_times(a, 1));
    case EXPR_SQRT: return number_value(square_root(a));
    case EXPR_SIN: return number_value(bfi_decimal_ratio(bfi_rotation(decimal_to_fixed(a)).sin, RATIO_ONE));
    default: return number_value(bfi_decimal_ratio(bfi_rotation(decimal_to_fixed(a)).cos, RATIO_ONE));
    }
}

static fixed scaled(fixed length, decimal times, decimal over) {
    return decimal_to_fixed(bfi_decimal_scale(bfi_decimal_from_fixed(length), times, over));
}

static datum scaled_point(wide_vec p, decimal times, decimal over) {
    return (datum){.point = {scaled(p.x, times, over), scaled(p.y, times, over), scaled(p.z, times, over)}};
}

static datum on_points(expr_op op, const datum in[MOST_OPERANDS]) {
    switch (op) {
    case EXPR_POINT: return (datum){.point = {fixed_in(in[0]), fixed_in(in[1]), fixed_in(in[2])}};
    case EXPR_POINT_ADD: return (datum){.point = wide_add(in[0].point, in[1].point)};
    case EXPR_POINT_SUBTRACT: return (datum){.point = wide_sub(in[0].point, in[1].point)};
    case EXPR_POINT_MULTIPLY: return scaled_point(in[0].point, in[1].number, DECIMAL_ONE);
    case EXPR_POINT_DIVIDE: return scaled_point(in[0].point, DECIMAL_ONE, in[1].number);
    case EXPR_POINT_EQUAL: return truth_value(wide_reach(wide_sub(in[0].point, in[1].point)) == 0);
    case EXPR_X: return fixed_value(in[0].point.x);
    case EXPR_Y: return fixed_value(in[0].point.y);
    case EXPR_Z: return fixed_value(in[0].point.z);
    default: return (datum){.point = {in[0].point.x, 0, in[0].point.z}};
    }
}

bool bfi_operate(expr_op op, const datum operands[MOST_OPERANDS], datum *result) {
    if (op < EXPR_POINT)
        *result = on_numbers(op, operands[0].number, operands[1].number, operands[2].number);
    else
        *result = on_points(op, operands);
    bool divides = op == EXPR_DIVIDE || op == EXPR_MODULO || op == EXPR_POINT_DIVIDE;
    return !divides || operands[1].number != 0;
}
