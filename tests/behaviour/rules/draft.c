#include "draft.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

int32_t draw(draft *d, int32_t least, int32_t most) {
    uint64_t bits = d->stream += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return least + (int32_t)((bits ^ bits >> 31) % (uint64_t)(most - least + 1));
}

static void put(draft *d, char c) {
    if (d->length + 1 >= DRAFT_SIZE)
        ck_abort_msg("the draft is too long");
    d->text[d->length++] = c;
    d->text[d->length] = '\0';
}

// Finds the `|` or `)` that ends the part.
static const char *end_of_part(const char *at) {
    for (int depth = 0; depth > 0 || (*at != '|' && *at != ')'); at++) {
        if (*at == '\0')
            ck_abort_msg("a pattern is not closed");
        depth += (*at == '(') - (*at == ')');
    }
    return at;
}

static void put_number(draft *d, char kind, const char *range) {
    const char *dots = strstr(range, ".."), *point = strchr(range, '.');
    int places = point < dots ? (int)(dots - point) - 1 : 0;
    double unit = pow(10, places);
    int32_t count =
        draw(d, (int32_t)lround(strtod(range, NULL) * unit), (int32_t)lround(strtod(dots + 2, NULL) * unit));
    double value = (d->mirrored && (kind == 'x' || kind == 'm') ? -count : count) / unit;
    value += (kind == 'x') * d->shift_x + (kind == 'z') * d->shift_z + (kind == 't') * d->delay;
    char text[32];
    (void)snprintf(text, sizeof text, "%.*f", places, value);
    for (const char *c = text; *c; c++)
        put(d, *c);
}

static void expand(draft *d, const char *at, const char *end);

static void put_choice(draft *d, const char *part) {
    int32_t count = 1;
    for (const char *end = end_of_part(part); *end == '|'; end = end_of_part(end + 1))
        count++;
    for (int32_t skipped = draw(d, 0, count - 1); skipped > 0; skipped--)
        part = end_of_part(part) + 1;
    expand(d, part, end_of_part(part));
}

static void expand(draft *d, const char *at, const char *end) {
    for (; at < end; at++) {
        if (*at != '$') {
            put(d, *at);
            continue;
        }
        const char *open = strchr(at, '('), *close = end_of_part(open + 1);
        bool is_range = *close == ')' && open + 1 + strspn(open + 1, "-.0123456789") == close;
        long times = strtol(at + 1, NULL, 10);
        for (long i = 0; i < (times > 0 ? times : 1); i++) {
            if (is_range)
                put_number(d, at[1], open + 1);
            else
                put_choice(d, open + 1);
        }
        for (at = close; *at == '|';)
            at = end_of_part(at + 1);
    }
}

const char *append(draft *d, const char *pattern, ...) {
    static char text[DRAFT_SIZE];
    va_list values;
    va_start(values, pattern);
    int length = vsnprintf(text, sizeof text, pattern, values);
    va_end(values);
    if (length < 0 || length >= DRAFT_SIZE)
        ck_abort_msg("the pattern is too long");
    expand(d, text, text + length);
    return d->text;
}

int seed_count(int usual) {
    const char *effort = getenv("RULES_EFFORT");
    long times = effort ? strtol(effort, NULL, 10) : 1;
    return times > 1 && times <= 10000 ? usual * (int)times : usual;
}
