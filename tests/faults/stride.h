// A long sweep takes about $FAULT_SAMPLES of its cases, evenly spread. With 0 it takes all.
#ifndef TESTS_STRIDE_H
#define TESTS_STRIDE_H

#include <stdlib.h>

// It is odd, so that it meets both halves of two-byte characters and of requests that come in pairs.
static inline size_t stride_for(size_t cases) {
    const char *text = getenv("FAULT_SAMPLES");
    size_t samples = text ? strtoul(text, NULL, 10) : 16;
    return samples > 0 ? cases / samples | 1 : 1;
}

#endif
