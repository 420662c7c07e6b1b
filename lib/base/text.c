#include "base/text.h"

#include "base/fixed.h"

#include <bossfight/text.h>

#include <stdio.h>

writer bfi_writer(char *text, size_t capacity) {
    if (capacity > 0)
        text[0] = '\0';
    return (writer){text, capacity, 0};
}

void bfi_write_bytes(writer *w, const char *bytes, size_t length) {
    if (w->length + 1 < w->capacity) {
        size_t room = w->capacity - w->length - 1;
        size_t fits = length < room ? length : room;
        memcpy(w->text + w->length, bytes, fits);
        w->text[w->length + fits] = '\0';
    }
    w->length += length;
}

void bfi_write(writer *w, const char *format, ...) {
    bool fits = w->length < w->capacity;
    va_list values;
    va_start(values, format);
    int length = vsnprintf(fits ? w->text + w->length : NULL, fits ? w->capacity - w->length : 0, format, values);
    va_end(values);
    w->length += length > 0 ? (size_t)length : 0;
}

enum { LONGEST_WORD = 48, MOST_SUGGESTION_EFFORT = 50000 };

static int lower_case(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

// Case and the choice between '-', ' ' and '_' are free, so the commonest slips always find their word.
static int folded(char c) {
    return c == '-' || c == ' ' ? '_' : lower_case(c);
}

// Insertions, deletions, changes and swaps of neighbours each count as one.
static int edit_distance(const char *a, int length_a, const char *b, int length_b) {
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (int i = 0; i <= length_a; i++) {
        for (int j = 0; j <= length_b; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = cost[i - 1][j - 1] + (folded(a[i - 1]) != folded(b[j - 1]));
            best = min32(best, min32(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = min32(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[length_a][length_b];
}

suggestion bfi_suggestion(const char *word) {
    return (suggestion){.word = word, .distance = (int)min64((int64_t)strlen(word) / 3, 3) + 1};
}

void bfi_suggest(suggestion *s, const char *candidate) {
    if (s->effort > MOST_SUGGESTION_EFFORT)
        return;
    size_t length = strlen(s->word), other = strlen(candidate);
    s->effort += (int)((length + other) / 8) + 1;
    if (length > LONGEST_WORD || other > LONGEST_WORD || abs64((int64_t)length - (int64_t)other) >= s->distance)
        return;
    s->effort += (int)(length * other);
    int distance = edit_distance(s->word, (int)length, candidate, (int)other);
    if (distance < s->distance) {
        s->distance = distance;
        s->best = candidate;
    }
}

int32_t bf_text_similarity(const char *typed, const char *word) {
    if (!typed || !word)
        return 0;
    suggestion s = bfi_suggestion(typed);
    int too_far = s.distance;
    bfi_suggest(&s, word);
    return too_far - s.distance;
}

bool bfi_differ_only_in_case(const char *a, const char *b) {
    for (; *a && lower_case(*a) == lower_case(*b); a++)
        b++;
    return *a == *b;
}

const char *bfi_find_look_alike(const char *text) {
    static const char *const known[][2] = {
        {"\xc2\xa0", "a no-break space"},         {"\xe2\x80\xaf", "a no-break space"},
        {"\xe3\x80\x80", "a full-width space"},   {"\xe2\x80\x8b", "a zero-width space"},
        {"\xef\xbb\xbf", "a byte-order mark"},    {"\xe2\x80\x98", "a curly quote"},
        {"\xe2\x80\x99", "a curly quote"},        {"\xe2\x80\x9c", "a curly quote"},
        {"\xe2\x80\x9d", "a curly quote"},        {"\xe2\x80\x93", "a dash, not a minus sign"},
        {"\xe2\x88\x92", "a typeset minus sign"}, {"\xe2\x80\xa6", "an ellipsis, not two dots"},
        {"\xef\xbc\x9a", "a full-width colon"},   {"\xef\xbc\x8c", "a full-width comma"},
    };
    for (; *text && !strchr(" ,:]}\r\n", *text); text++) {
        for (int i = 0; (unsigned char)*text >= 0xc2 && i < COUNT_OF(known); i++) {
            if (strncmp(text, known[i][0], strlen(known[i][0])) == 0)
                return known[i][1];
        }
    }
    return NULL;
}
