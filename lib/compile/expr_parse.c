// Parses the text of an expression. From loosest to tightest: or, and, not, comparisons, .., + -, * /, unary -, dots.
#include "compile/compiler.h"

enum { LONGEST_NAME = 128, MOST_ARGUMENTS = 32 };

typedef struct parser {
    compiler *c;
    const char *next, *counted;
    location at;      // of `counted`
    key_kind meaning; // of a bracket with two numbers
    bool failed;
} parser;

static bool starts_name(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (unsigned char)c >= 0x80;
}

static bool continues_name(char c) {
    return starts_name(c) || is_digit(c);
}

static char peek(parser *p) {
    p->next += strspn(p->next, " \t\r\n");
    return *p->next;
}

static location here(parser *p) {
    peek(p);
    for (; p->counted < p->next; p->counted++)
        p->at.column += !continues_character(*p->counted);
    return p->at;
}

static bool accept(parser *p, const char *token) {
    size_t length = strlen(token);
    if (peek(p) != token[0] || strncmp(p->next, token, length) != 0 ||
        (starts_name(token[0]) && continues_name(p->next[length])))
        return false;
    p->next += length;
    return true;
}

// Only the first syntax error is reported: what follows it cannot be trusted.
static const expr *syntax_error(parser *p, const char *message) {
    if (!p->failed)
        FAIL(p->c, BF_PROBLEM_SYNTAX, here(p), "%s", message);
    p->failed = true;
    p->next += strlen(p->next);
    return bfi_bad_expr(p->c);
}

static void expect_closing(parser *p, const char *bracket) {
    if (accept(p, bracket))
        return;
    if (peek(p) == '\0')
        syntax_error(p, "a bracket is not closed; inside { } or [ ] an expression with a comma needs quotes");
    else
        syntax_error(p, bracket[0] == ')' ? "expected ',' or ')'" : "expected ',' or ']'");
}

static bool take_name(parser *p, char name[LONGEST_NAME]) {
    size_t length = 0;
    if (starts_name(peek(p))) {
        while (continues_name(p->next[length]))
            length++;
    }
    if (length == 0 || length >= LONGEST_NAME) {
        syntax_error(p, length == 0 ? "expected a name" : "this name is too long");
        return false;
    }
    memcpy(name, p->next, length);
    name[length] = '\0';
    p->next += length;
    return true;
}

// How many of a unit of time make `seconds`. Ticks have 0.
typedef struct time_unit {
    const char *words;
    int64_t count, seconds;
} time_unit;

// Takes the word that follows a number, if it is a unit of time in any case.
static const time_unit *accept_unit(parser *p) {
    static const time_unit units[] = {{" tick ticks ", 0, 0},
                                      {" f frame frames ", 60, 1},
                                      {" ms msec millisecond milliseconds ", 1000, 1},
                                      {" s sec secs second seconds ", 1, 1},
                                      {" min mins minute minutes ", 1, 60}};
    char word[16] = " ";
    size_t length = 0;
    for (peek(p); continues_name(p->next[length]) && length < sizeof word - 3; length++)
        word[length + 1] = (char)(p->next[length] | ' ');
    word[length + 1] = ' ';
    for (int i = 0; length > 0 && i < COUNT_OF(units); i++) {
        if (strstr(units[i].words, word)) {
            p->next += length;
            return &units[i];
        }
    }
    return NULL;
}

// Says what is wrong with what follows a bare number, or NULL.
static const char *advice_after_number(parser *p, const char *digits) {
    if (digits[0] == '0' && (digits[1] == 'x' || digits[1] == 'o' || digits[1] == 'b'))
        return "write the number in decimal, not in hexadecimal, octal or binary";
    if (p->next[0] == ':' && is_digit(p->next[1]))
        return "a time with a colon is minutes and two digits of seconds, such as 1:05 or 0:18.7";
    parser ahead = *p;
    if (starts_name(peek(p)) && !accept(&ahead, "and") && !accept(&ahead, "or"))
        return "unknown unit; use s, ms, min, f or frames (sixtieths of a second), or %, or none for ticks";
    return NULL;
}

// What follows the minutes of 1:05.
static bool is_clock_time(const char *text) {
    return text[0] == ':' && text[1] >= '0' && text[1] <= '5' && is_digit(text[2]) && !is_digit(text[3]) &&
           text[3] != ':';
}

static const expr *parse_number(parser *p) {
    const char *digits = p->next;
    decimal number = 0;
    p->next += bfi_parse_decimal(digits, 1, 1, &number);
    if (number >= DECIMAL_MAX) {
        p->next = digits;
        return syntax_error(p, "this number is too large");
    }
    expr *written = bfi_constant(p->c, TYPE_NUMBER, number_value(number));
    if (is_whole(number) && is_clock_time(p->next)) {
        decimal seconds = 0;
        p->next += 1 + bfi_parse_decimal(p->next + 1, p->c->out->tick_rate, 1, &seconds);
        number = decimal_add(decimal_mul(number, decimal_from_int(60 * (int64_t)p->c->out->tick_rate)), seconds);
        written->constant = whole_value(bfi_decimal_times(number, 1));
        written->unit = UNIT_TIME;
        return written;
    }
    written->unit = accept(p, "%") ? UNIT_PERCENT : UNIT_BARE;
    const time_unit *unit_of_time = written->unit == UNIT_BARE ? accept_unit(p) : NULL;
    if (written->unit == UNIT_PERCENT) {
        bfi_parse_decimal(digits, 1, 100, &written->constant.number);
    } else if (unit_of_time && unit_of_time->count > 0) {
        bfi_parse_decimal(digits, p->c->out->tick_rate * unit_of_time->seconds, unit_of_time->count, &number);
        written->constant = whole_value(number > 0 ? max64(bfi_decimal_times(number, 1), 1) : 0);
        written->unit = UNIT_TIME;
    } else if (!unit_of_time && advice_after_number(p, digits)) {
        return syntax_error(p, advice_after_number(p, digits));
    }
    return written;
}

static const expr *parse_or(parser *p);

static const expr *parse_list(parser *p, const char *closing, key_kind meaning, location at) {
    const expr *parts[MOST_ARGUMENTS];
    int32_t count = 0;
    do {
        location part_at = here(p);
        parts[count++] = bfi_coerce(p->c, parse_or(p), TYPE_NUMBER, part_at);
    } while (count < MOST_ARGUMENTS && accept(p, ","));
    expect_closing(p, closing);
    return p->failed ? bfi_bad_expr(p->c) : bfi_make_point(p->c, parts, count, meaning, at);
}

static const expr *parse_argument(parser *p, char letter) {
    location at = here(p);
    char name[LONGEST_NAME];
    if (strchr("BKTIJGDEXYR", letter))
        return take_name(p, name) ? bfi_named_argument(p->c, letter, name, at) : bfi_bad_expr(p->c);
    key_kind outer = p->meaning;
    p->meaning = letter == 'O' ? KEY_OFFSET : letter == 'V' ? outer : KEY_POINT;
    const expr *e = parse_or(p);
    p->meaning = outer;
    switch (letter) {
    case 'N': return bfi_coerce(p->c, e, TYPE_NUMBER, at);
    case 'C': return bfi_coerce(p->c, e, TYPE_CONDITION, at);
    case 'A': return bfi_coerce(p->c, e, TYPE_ACTOR, at);
    case 'M': return bfi_middle(p->c, e, at);
    case 'S': return bfi_several(p->c, e, at);
    case 'V': return e;
    default: return bfi_coerce(p->c, e, TYPE_POINT, at);
    }
}

static const expr *parse_call(parser *p, const char *name, const expr *subject, location at) {
    const binding *bound = bfi_find_binding(p->c, name);
    if (bound && bound->kind == BIND_PAIR) {
        const expr *other = parse_argument(p, 'A');
        expect_closing(p, ")");
        return bfi_pair_expr(p->c, name, subject, other, at);
    }
    const builtin *b = bfi_find_builtin(name, true);
    if (!b) {
        bfi_report_unknown_function(p->c, name, at);
        p->failed = true;
        return syntax_error(p, "");
    }
    if (b->op == EXPR_POINT)
        return parse_list(p, ")", p->meaning, at);
    const expr *args[MOST_ARGUMENTS];
    int32_t count = 0, letters = (int32_t)strlen(b->arguments);
    while (count < MOST_ARGUMENTS && peek(p) != ')' && (count == 0 || accept(p, ","))) {
        args[count] = parse_argument(p, count < letters ? b->arguments[count] : 'V');
        count++;
    }
    expect_closing(p, ")");
    return p->failed ? bfi_bad_expr(p->c) : bfi_call_expr(p->c, b, subject, args, count, at);
}

static const expr *parse_name(parser *p, const expr *subject) {
    location at = here(p);
    char name[LONGEST_NAME];
    if (!take_name(p, name))
        return bfi_bad_expr(p->c);
    return accept(p, "(") ? parse_call(p, name, subject, at) : bfi_name_expr(p->c, name, subject, at);
}

static const expr *parse_primary(parser *p) {
    location at = here(p);
    char first = peek(p);
    if (is_digit(first) || (first == '.' && is_digit(p->next[1])))
        return parse_number(p);
    if (first == '.' && (p->next[1] | ' ') == 'i' && (p->next[2] | ' ') == 'n')
        return syntax_error(p, "YAML's .inf is no number here; write `forever`");
    if (accept(p, "["))
        return parse_list(p, "]", p->meaning, at);
    if (!accept(p, "("))
        return starts_name(first) ? parse_name(p, NULL) : syntax_error(p, "expected a number, a name or a bracket");
    const expr *inner = parse_or(p);
    expect_closing(p, ")");
    return inner;
}

static const expr *parse_unary(parser *p);

// An expression and where it starts, which is where an error in its type belongs.
typedef struct operand {
    const expr *e;
    location at;
} operand;

static operand take(parser *p, const expr *(*parse)(parser *p)) {
    location at = here(p);
    return (operand){parse(p), at};
}

static const expr *as(parser *p, value_type type, operand o) {
    return bfi_coerce(p->c, o.e, type, o.at);
}

static const expr *parse_signed(parser *p) {
    location at = here(p);
    if (accept(p, "+"))
        return as(p, TYPE_NUMBER, take(p, parse_unary));
    if (accept(p, "-"))
        return bfi_apply(p->c, EXPR_NEGATE, TYPE_NUMBER, as(p, TYPE_NUMBER, take(p, parse_unary)), NULL, at);
    const expr *e = parse_primary(p);
    while (peek(p) == '.' && p->next[1] != '.') {
        p->next++;
        e = parse_name(p, bfi_single(p->c, e, at));
    }
    return e;
}

static const expr *nested(parser *p, const expr *(*parse)(parser *p)) {
    if (p->c->nesting >= DEEPEST_VALUE)
        return syntax_error(p, "this expression, or the names that it uses, nest too deeply");
    p->c->nesting++;
    const expr *e = parse(p);
    p->c->nesting--;
    return e;
}

static const expr *parse_unary(parser *p) {
    return nested(p, parse_signed);
}

static bool is_place(operand o) {
    return bfi_item_type(o.e->type) == TYPE_POINT || bfi_item_type(o.e->type) == TYPE_ACTOR;
}

static const expr *on_two(parser *p, expr_op op, value_type result, value_type type, operand a, operand b,
                          location at) {
    const expr *left = as(p, type, a);
    return bfi_apply(p->c, op, result, left, as(p, type, b), at);
}

static const expr *scaled_point(parser *p, expr_op op, operand point, operand factor, location at) {
    const expr *left = as(p, TYPE_POINT, point);
    return bfi_apply(p->c, op, TYPE_POINT, left, as(p, TYPE_NUMBER, factor), at);
}

static const expr *product(parser *p, operand a, operand b, location at) {
    if (is_place(a) || is_place(b))
        return scaled_point(p, EXPR_POINT_MULTIPLY, is_place(a) ? a : b, is_place(a) ? b : a, at);
    return on_two(p, EXPR_MULTIPLY, TYPE_NUMBER, TYPE_NUMBER, a, b, at);
}

static const expr *parse_product(parser *p) {
    operand left = take(p, parse_unary);
    while (peek(p) == '*' || peek(p) == '/') {
        location at = here(p);
        bool multiplies = *p->next++ == '*';
        operand right = take(p, parse_unary);
        if (multiplies)
            left.e = product(p, left, right, at);
        else if (is_place(left))
            left.e = scaled_point(p, EXPR_POINT_DIVIDE, left, right, at);
        else
            left.e = on_two(p, EXPR_DIVIDE, TYPE_NUMBER, TYPE_NUMBER, left, right, at);
    }
    return left.e;
}

static const expr *parse_sum(parser *p) {
    operand left = take(p, parse_product);
    while (peek(p) == '+' || peek(p) == '-') {
        location at = here(p);
        bool adds = *p->next++ == '+';
        operand right = take(p, parse_product);
        if (is_place(left))
            left.e = on_two(p, adds ? EXPR_POINT_ADD : EXPR_POINT_SUBTRACT, TYPE_POINT, TYPE_POINT, left, right, at);
        else
            left.e = on_two(p, adds ? EXPR_ADD : EXPR_SUBTRACT, TYPE_NUMBER, TYPE_NUMBER, left, right, at);
    }
    return left.e;
}

static const expr *parse_range(parser *p) {
    operand low = take(p, parse_sum);
    location at = here(p);
    if (!accept(p, ".."))
        return low.e;
    operand high = take(p, parse_sum);
    bounds from = bfi_bounds(low.e, 0), to = bfi_bounds(high.e, 0);
    if (from.known && to.known && from.least > to.most)
        FAIL(p->c, BF_PROBLEM_VALUE, at, "a range goes from the lower number to the higher");
    return on_two(p, EXPR_RANGE, TYPE_NUMBER, TYPE_NUMBER, low, high, at);
}

static const expr *equality(parser *p, operand a, operand b, location at) {
    value_type type = bfi_item_type(b.e->type) == TYPE_POINT && is_place(a) ? TYPE_POINT : bfi_item_type(a.e->type);
    return on_two(p, type == TYPE_POINT ? EXPR_POINT_EQUAL : EXPR_EQUAL, TYPE_CONDITION, type, a, b, at);
}

static const expr *parse_comparison(parser *p) {
    operand left = take(p, parse_range);
    location at = here(p);
    if (accept(p, "=="))
        return equality(p, left, take(p, parse_range), at);
    if (accept(p, "!="))
        return bfi_apply(p->c, EXPR_NOT, TYPE_CONDITION, equality(p, left, take(p, parse_range), at), NULL, at);
    if (peek(p) != '<' && peek(p) != '>')
        return left.e;
    bool greater = *p->next++ == '>';
    expr_op op = *p->next == '=' ? EXPR_AT_MOST : EXPR_LESS;
    p->next += op == EXPR_AT_MOST;
    operand right = take(p, parse_range);
    if ((left.e->op == EXPR_HP && bfi_is_percentage(right.e)) || (right.e->op == EXPR_HP && bfi_is_percentage(left.e)))
        FAIL(p->c, BF_PROBLEM_TYPE, left.e->op == EXPR_HP ? right.at : left.at,
             "a percentage is a share, not an amount of HP; multiply it by max_hp");
    return on_two(p, op, TYPE_CONDITION, TYPE_NUMBER, greater ? right : left, greater ? left : right, at);
}

static const expr *parse_not(parser *p) {
    location at = here(p);
    if (!accept(p, "not"))
        return parse_comparison(p);
    operand negated = {NULL, here(p)};
    negated.e = nested(p, parse_not);
    return bfi_apply(p->c, EXPR_NOT, TYPE_CONDITION, as(p, TYPE_CONDITION, negated), NULL, at);
}

static const expr *parse_joined(parser *p, const char *word, expr_op op, const expr *(*parse)(parser *p)) {
    operand left = take(p, parse);
    for (location at = here(p); accept(p, word); at = here(p))
        left.e = on_two(p, op, TYPE_CONDITION, TYPE_CONDITION, left, take(p, parse), at);
    return left.e;
}

static const expr *parse_and(parser *p) {
    return parse_joined(p, "and", EXPR_AND, parse_not);
}

static const expr *parse_or(parser *p) {
    return parse_joined(p, "or", EXPR_OR, parse_and);
}

static const char *advice_for_leftover(const parser *p) {
    switch (*p->next) {
    case ',':
        return is_digit(p->next[1]) ? "unexpected ','; write decimals with a point, and no thousands separator"
                                    : "unexpected ','";
    case '=': return "unexpected '='; compare with ==";
    case '&': return "unexpected '&'; write `and`";
    case '|': return "unexpected '|'; write `or`";
    case '%': return "unexpected '%'; for a remainder, write mod(a, b)";
    case '<':
    case '>': return "comparisons do not chain; join them with `and`";
    default: return "expected an operator, or the end of the expression";
    }
}

const expr *bfi_parse_expr(compiler *c, const char *text, size_t length, location at, key_kind meaning) {
    if (length > 4096) {
        FAIL(c, BF_PROBLEM_LIMIT, at, "an expression can be at most 4096 bytes long");
        return bfi_bad_expr(c);
    }
    text = text[length] == '\0' ? text : bfi_region_text(&c->shop->scratch, text, length);
    if (!text)
        return bfi_bad_expr(c);
    parser p = {c, text, text, at, meaning, false};
    const expr *e = parse_or(&p);
    if (peek(&p) != '\0')
        syntax_error(&p, advice_for_leftover(&p));
    return p.failed ? bfi_bad_expr(c) : e;
}
