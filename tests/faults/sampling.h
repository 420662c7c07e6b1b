// A long sweep takes about $FAULT_SAMPLES of its cases, evenly spread. With 0 it takes all.
#ifndef TESTS_SAMPLING_H
#define TESTS_SAMPLING_H

#include <stdlib.h>

// The step is odd, so that it lands on both halves of two-byte characters and of paired requests.
static inline size_t sample_step(size_t cases) {
    const char *text = getenv("FAULT_SAMPLES");
    size_t samples = text ? strtoul(text, NULL, 10) : 16;
    return samples > 0 ? cases / samples | 1 : 1;
}

#endif
