#include "suggest.h"

#include "heap.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_WORD = 64, MOST_LISTED = 16 };

static int least(int a, int b) {
    return a < b ? a : b;
}

static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool same_letter(char a, char b) {
    return lower_case(a) == lower_case(b);
}

// Case is free, and swapping two neighbours is one edit.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            int replaced = edits[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]);
            edits[i][j] = least(replaced, least(edits[i - 1][j], edits[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                edits[i][j] = least(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits[a_length][b_length];
}

suggestion suggest_for(const char *typed) {
    return (suggestion){.typed = typed};
}

void suggest_offer(suggestion *search, const char *word) {
    if (search->offered < MOST_LISTED)
        heap_append(&search->choices, "%s%s", search->offered ? ", " : "", word);
    search->offered++;

    size_t typed_length = strlen(search->typed);
    size_t length = strlen(word);
    if (typed_length > LONGEST_WORD || length > LONGEST_WORD)
        return;
    int distance = edit_distance(search->typed, (int)typed_length, word, (int)length);
    int letters = (int)(typed_length - strspn(search->typed, "-"));
    bool abbreviated = letters >= 3 && strncmp(word, search->typed, typed_length) == 0;
    if ((abbreviated || distance <= (letters + 1) / 3) && (!search->nearest || distance < search->distance)) {
        search->nearest = word;
        search->distance = distance;
    }
}

char *suggest_finish(suggestion *search, const char *plural) {
    char *advice = NULL;
    if (search->nearest)
        advice = heap_format("; %sdid you mean '%s'?", search->distance == 0 ? "case matters: " : "", search->nearest);
    else if (search->offered > 0)
        advice =
            heap_format("; the %s are %s%s", plural, search->choices, search->offered > MOST_LISTED ? ", ..." : "");
    else
        advice = heap_array(1, 1);
    free(search->choices);
    search->choices = NULL;
    return advice;
}
