// Generates fights and scripts from patterns, for property tests. A seed gives the same text on every machine.
//
//     $(2..5)  $(0.10..1.50)   a number in the range, with as many places as its first end
//     $(a|b|)                  one of the parts, which may have patterns of their own
//     $3(a)                    the part three times, each drawn anew
//     $x(..)  $z(..)           a coordinate, which `shift` moves and `mirrored` flips in X
//     $m(..)                   an angle or a sideways offset, which `mirrored` negates
//     $t(..)                   a tick, to which `delay` is added
#ifndef TESTS_DRAFT_H
#define TESTS_DRAFT_H

#include "support.h"

enum { DRAFT_SIZE = 16384 };

typedef struct draft {
    uint64_t stream; // set it to the seed
    int32_t shift_x, shift_z, delay;
    bool mirrored;
    size_t length;
    char text[DRAFT_SIZE];
} draft;

// Draws a whole number. Both ends are included.
int32_t draw(draft *d, int32_t least, int32_t most);

// Formats the pattern as printf does, expands it and appends it. Returns all the text so far.
const char *append(draft *d, const char *pattern, ...) __attribute__((format(printf, 2, 3)));

// Prints a fight that broke a property, and its script if it has one, and then fails the test.
#define FAIL_WITH(yaml, script, ...) (fprintf(stderr, "%s\n%s\n", yaml, script), ck_abort_msg(__VA_ARGS__))

// How many seeds a property gets: `usual`, times $RULES_EFFORT if that is set.
int seed_count(int usual);

#endif
