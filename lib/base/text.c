#include "base/text.h"

#include "base/fixed.h"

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

enum { LONGEST_WORD = 48 };

// Case and the choice between '-', ' ' and '_' are free, so the commonest slips always find their word.
static int folded(char c) {
    if (c == '-' || c == ' ')
        return '_';
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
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
    size_t length = strlen(s->word), other = strlen(candidate);
    if (length > LONGEST_WORD || other > LONGEST_WORD || abs64((int64_t)length - (int64_t)other) >= s->distance)
        return;
    int distance = edit_distance(s->word, (int)length, candidate, (int)other);
    if (distance < s->distance) {
        s->distance = distance;
        s->best = candidate;
    }
}
