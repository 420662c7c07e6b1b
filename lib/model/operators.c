// Arithmetic is here so that folding at load and evaluating in a fight cannot disagree.
#include "model/expression.h"

// The result has the sign of the divisor, so that counters and angles wrap as a designer expects.
static fixed modulo(fixed a, fixed b) {
    fixed rest = b == 0 ? 0 : a % b;
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

static fixed on_numbers(expr_op op, fixed a, fixed b, fixed c) {
    switch (op) {
    case EXPR_NEGATE: return -a;
    case EXPR_ADD: return fixed_add(a, b);
    case EXPR_SUBTRACT: return fixed_add(a, -b);
    case EXPR_MULTIPLY: return fixed_mul(a, b);
    case EXPR_DIVIDE: return fixed_div(a, b);
    case EXPR_MODULO: return modulo(a, b);
    case EXPR_PERCENT_OF: return bfi_mul_div(a, b, 100 * ONE);
    case EXPR_LESS: return a < b ? ONE : 0;
    case EXPR_AT_MOST: return a <= b ? ONE : 0;
    case EXPR_EQUAL: return a == b ? ONE : 0;
    case EXPR_NOT: return a == 0 ? ONE : 0;
    case EXPR_ABS: return abs64(a);
    case EXPR_SIGN: return ((a > 0) - (a < 0)) * ONE;
    case EXPR_MIN: return min64(a, b);
    case EXPR_MAX: return max64(a, b);
    case EXPR_CLAMP: return clamp64(a, b, c);
    case EXPR_LERP: return fixed_add(a, fixed_mul(fixed_add(b, -a), c));
    case EXPR_FLOOR: return max64(fixed_floor(a), -FIXED_MAX);
    case EXPR_CEIL: return min64(-fixed_floor(-a), FIXED_MAX);
    case EXPR_ROUND: return fixed_round(a);
    case EXPR_SQRT: return bfi_fixed_sqrt(a);
    case EXPR_SIN: return coord_scale(ONE, bfi_rotation(a).sin);
    default: return coord_scale(ONE, bfi_rotation(a).cos);
    }
}

static datum on_points(expr_op op, const datum in[MOST_OPERANDS]) {
    switch (op) {
    case EXPR_POINT: return point_value((vec3){to_coord(in[0].number), to_coord(in[1].number), to_coord(in[2].number)});
    case EXPR_POINT_ADD: return point_value(vec_add(in[0].point, in[1].point));
    case EXPR_POINT_SUBTRACT: return point_value(vec_sub(in[0].point, in[1].point));
    case EXPR_POINT_MULTIPLY: return point_value(vec_scale(in[0].point, in[1].number, ONE));
    case EXPR_POINT_DIVIDE: return point_value(vec_scale(in[0].point, ONE, in[1].number));
    case EXPR_POINT_EQUAL: return truth_value(vec_equal(in[0].point, in[1].point));
    case EXPR_X: return number_value(in[0].point.x);
    case EXPR_Y: return number_value(in[0].point.y);
    case EXPR_Z: return number_value(in[0].point.z);
    default: return point_value(vec_flat(in[0].point));
    }
}

bool bfi_operate(expr_op op, const datum operands[MOST_OPERANDS], datum *result) {
    if (op < EXPR_POINT)
        *result = number_value(on_numbers(op, operands[0].number, operands[1].number, operands[2].number));
    else
        *result = on_points(op, operands);
    bool divides = op == EXPR_DIVIDE || op == EXPR_MODULO || op == EXPR_POINT_DIVIDE;
    return !divides || operands[1].number != 0;
}
