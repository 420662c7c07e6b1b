// Short pieces of text, passed by value so that nobody has to own them.
#ifndef COMMON_PHRASE_H
#define COMMON_PHRASE_H

#include "heap.h"
#include "text.h"

struct phrase {
    char text[256];
};

// What does not fit is cut off.
struct phrase phrase_format(const char *format, ...) PRINTF_LIKE(1, 2);

// "counter_stance" as "counter stance".
struct phrase phrase_words(const char *id);

// "counter_stance" as "COUNTER STANCE".
struct phrase phrase_capitals(const char *id);

// "3", "2.5", "12.3k" or "4.32M".
struct phrase phrase_amount(double amount);

// "1 tick" or "2 ticks".
struct phrase phrase_ticks(int ticks);

#endif
