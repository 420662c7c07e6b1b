#include "suggest.h"

#include "heap.h"
#include "text.h"

#include <bossfight/text.h>

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 16 };

suggestion suggest_for(const char *typed) {
    return (suggestion){.typed = typed};
}

void suggest_offer(suggestion *search, const char *word) {
    if (search->offered < MOST_LISTED)
        heap_append(&search->choices, "%s%s", search->offered ? ", " : "", word);
    search->offered++;

    // A word that is cut short or runs on is common on a command line. It counts for less than a near miss.
    size_t shorter = strlen(word) < strlen(search->typed) ? strlen(word) : strlen(search->typed);
    bool same_start = shorter >= 3 + strspn(word, "-") && strncmp(word, search->typed, shorter) == 0;
    int likeness = 2 * bf_text_similarity(search->typed, word) + same_start;
    if (likeness > search->likeness) {
        search->nearest = word;
        search->likeness = likeness;
    }
}

char *suggest_finish(suggestion *search, const char *plural) {
    char *advice = NULL;
    if (search->nearest)
        advice =
            heap_format("; %sdid you mean '%s'?",
                        text_same_letters(search->typed, search->nearest) ? "case matters: " : "", search->nearest);
    else if (search->offered > 0)
        advice =
            heap_format("; the %s are %s%s", plural, search->choices, search->offered > MOST_LISTED ? ", ..." : "");
    else
        advice = heap_array(1, 1);
    free(search->choices);
    search->choices = NULL;
    return advice;
}
