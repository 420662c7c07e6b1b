// Runs an errand again and again, with each of its requests for memory refused in turn.
#ifndef TESTS_FAMINE_H
#define TESTS_FAMINE_H

#include "chaos.h"
#include "unit.h"

#define COUNT_OF(rows) (int)(sizeof(rows) / sizeof *(rows))

// Fails the test, and says which request was refused.
#define REQUIRE(condition) ((condition) ? (void)0 : fail_in_famine(#condition, __FILE__, __LINE__))
_Noreturn void fail_in_famine(const char *condition, const char *file, int line);

typedef enum source {
    FROM_HOST = 1,    // the allocator below
    FROM_LIBYAML = 2, // malloc, realloc and strdup, where there is a static libyaml to link
    FROM_REGIONS = 4  // each piece that is cut from a region, since any may be the one that needs a new chunk
} source;

// It frees all that it makes, and returns a digest of what it found, or GAVE_UP.
typedef uint64_t errand(void);

#define GAVE_UP UINT64_MAX

// For each request to these sources the errand runs twice: with that one refused, and with all from there on. It must
// leak nothing, and give up or find what it does with no refusal. stride.h says how many it takes.
void sweep(const char *name, errand *run, int sources);

bf_allocator scarce(void);

// Each is true if the call ran out of memory, and then ends the famine so that it can be made again. Any other error
// fails the test, and so does running out with nothing refused.
bool ran_out(int32_t result);
bool is_missing(const void *made);

// The same for a call that fills diagnostics, and may fail for other reasons.
bool says_it_ran_out(const void *made, bf_diagnostics *diagnostics);

// From now on nothing is refused or counted.
void end_famine(void);

// Adds the diagnostics to a digest, and frees them.
uint64_t digest_diagnostics(uint64_t digest, bf_diagnostics *diagnostics);

uint64_t digest_text(uint64_t digest, const char *text);

#endif
