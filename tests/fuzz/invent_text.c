// Makes up numbers and expressions, and changes text by the word.
#include "invent.h"

#include <ctype.h>

enum { DEEPEST = 3 };

const char *awkward_text(uint64_t *stream) {
    // clang-format off
    static const char *const texts[] = {
        "0", "1", "2", "3", "-1", "0.5", "0.00002", "-0.00002", "64", "90", "180", "255", "256", "360", "1000", "4095",
        "16000", "-16000", "32767", "32768", "65536", "1000000", "1073741823", "2147483647", "-2147483648",
        "4294967296", "1000000000000", "-1000000000000", "17592186044415", "99999999999999999999", "100%", "1s", "1ms",
        "1f", "forever", "0..3", "1..1000000000", "score", "pace", "time", "-time", "1/score"};
    // clang-format on
    return texts[draw(stream, COUNT_OF(texts))];
}

void add_one_of(byte_buffer *out, const char *words, uint64_t *stream) {
    int32_t count = 1;
    for (const char *c = words; *c; c++)
        count += *c == ' ';
    for (int32_t passed = draw(stream, count); passed > 0; passed--)
        words += strcspn(words, " ") + 1;
    bfi_buffer_add(out, words, strcspn(words, " "));
}

static void add_leaf(byte_buffer *out, value_type type, uint64_t *stream) {
    if (type == TYPE_NUMBER && draw(stream, 2) == 0)
        add_text(out, awkward_text(stream));
    else if (type == TYPE_NUMBER)
        add_one_of(out, "1 2 3 5 8 0.25 30 fury mana gap grudge(player)", stream);
    else if (type == TYPE_CONDITION)
        add_one_of(out, "true true false alarm chance(50%)", stream);
    else if (type == TYPE_POINT)
        add_one_of(out, "spot position aim player point(1,0,2) point(16000,16000,-16000)", stream);
    else
        add_one_of(out, type == TYPE_ACTOR ? "self target player ogre imp nobody" : "players actors imp foes", stream);
}

static void add_expression(byte_buffer *out, value_type type, int depth, uint64_t *stream);

// The letters are those of the table of builtins.
static void add_argument(byte_buffer *out, char letter, value_type result, int depth, uint64_t *stream) {
    static const char name_letters[] = "BEKTIJGD";
    static const char *const names[] = {
        "slam act volley guard", "slam act idle", "slam jab", "chill", "hit block", "dart", "heavy", "imp ogre"};
    const char *is_name = strchr(name_letters, letter);
    if (is_name)
        add_one_of(out, names[is_name - name_letters], stream);
    else if (letter == 'N' || letter == 'C' || letter == 'V')
        add_expression(out, letter == 'V' ? result : letter == 'N' ? TYPE_NUMBER : TYPE_CONDITION, depth, stream);
    else
        add_expression(out, letter == 'S' ? TYPE_ACTORS : letter == 'A' ? TYPE_ACTOR : TYPE_POINT, depth, stream);
}

static bool can_give(const builtin *b, value_type type) {
    return b->type == TYPE_ERROR ? (b->op == EXPR_SELECT ? type == TYPE_ACTOR : type != TYPE_ACTORS) : b->type == type;
}

static void add_call(byte_buffer *out, value_type type, int depth, uint64_t *stream) {
    int32_t index = draw(stream, bfi_builtin_count);
    while (!can_give(&bfi_builtins[index], type))
        index = draw(stream, bfi_builtin_count);
    const builtin *b = &bfi_builtins[index];
    if (b->op >= EXPR_HP && draw(stream, 3) == 0) {
        add_leaf(out, TYPE_ACTOR, stream);
        add_byte(out, '.');
    }
    add_text(out, b->name);
    for (const char *letter = b->arguments; letter && *letter; letter++) {
        add_text(out, letter == b->arguments ? "(" : ", ");
        add_argument(out, *letter, type, depth, stream);
    }
    add_text(out, b->arguments ? ")" : "");
}

static void add_operation(byte_buffer *out, value_type type, int depth, uint64_t *stream) {
    bool other_kind = draw(stream, 2);
    value_type left = type == TYPE_CONDITION && other_kind ? TYPE_NUMBER : type;
    const char *operators = type == TYPE_NUMBER  ? "+ - * * / .."
                            : type == TYPE_POINT ? (other_kind ? "* /" : "+ -")
                                                 : (other_kind ? "== != < <= > >=" : "and or");
    add_text(out, type == TYPE_CONDITION && draw(stream, 4) == 0 ? "not (" : "(");
    add_expression(out, left, depth, stream);
    add_byte(out, ' ');
    add_one_of(out, operators, stream);
    add_byte(out, ' ');
    add_expression(out, other_kind ? TYPE_NUMBER : left, depth, stream);
    add_byte(out, ')');
}

static void add_expression(byte_buffer *out, value_type type, int depth, uint64_t *stream) {
    if (draw(stream, DEEPEST + 1) >= depth)
        add_leaf(out, type, stream);
    else if (type <= TYPE_POINT && draw(stream, 3) == 0)
        add_operation(out, type, depth - 1, stream);
    else
        add_call(out, type, depth - 1, stream);
}

void invent_expression(byte_buffer *out, value_type type, uint64_t *stream) {
    add_expression(out, type, DEEPEST, stream);
}

typedef bool letter_test(uint8_t letter);

static bool is_in_word(uint8_t letter) {
    return isalnum(letter) || letter == '_';
}

static bool is_in_number(uint8_t letter) {
    return isdigit(letter) || letter == '.';
}

static bool is_in_line(uint8_t letter) {
    return letter != '\n';
}

// The first run of such letters at or after a random place. It may be empty.
static byte_reader any_run(byte_reader text, letter_test *belongs, uint64_t *stream) {
    const uint8_t *from = text.next + draw(stream, (int32_t)bytes_left(text));
    while (from < text.end && !belongs(*from))
        from++;
    const uint8_t *to = from;
    while (from > text.next && belongs(from[-1]))
        from--;
    while (to < text.end && belongs(*to))
        to++;
    return (byte_reader){from, to, false};
}

void mutate_text(draft *d) {
    int32_t how = draw(&d->stream, 8);
    letter_test *belongs = how < 4 ? is_in_number : how < 6 ? is_in_word : is_in_line;
    byte_reader own = tap_of(d->bytes, d->size), old = any_run(own, belongs, &d->stream);
    byte_buffer with = new_buffer();
    if (how < 3)
        add_text(&with, awkward_text(&d->stream));
    else if (how == 3)
        invent_expression(&with, TYPE_NUMBER, &d->stream);
    else if (how < 7)
        add_bytes(&with,
                  any_run(how == 5 ? arena_at(draw(&d->stream, arena_count()))->text : own, belongs, &d->stream));
    replace(d, (size_t)(old.next - d->bytes), bytes_left(old), contents(with));
    bfi_buffer_free(&with);
}
