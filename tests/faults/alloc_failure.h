// Runs a scenario again and again, and refuses each of its memory requests in turn.
#ifndef TESTS_ALLOC_FAILURE_H
#define TESTS_ALLOC_FAILURE_H

#include "chaos.h"
#include "unit.h"

#define COUNT_OF(rows) (int)(sizeof(rows) / sizeof *(rows))

// Fails the test, and says which request was refused.
#define REQUIRE(condition) ((condition) ? (void)0 : fail_sweep(#condition, __FILE__, __LINE__))
_Noreturn void fail_sweep(const char *condition, const char *file, int line);

typedef enum source {
    FROM_HOST = 1,    // the allocator below
    FROM_LIBYAML = 2, // malloc, realloc and strdup, where there is a static libyaml to link
    FROM_REGIONS = 4, // each piece that is cut from a region, since any may be the one that needs a new chunk
    FROM_CALLERS = 12 // those, with the first from every chain of calls among the samples
} source;

// Frees everything that it creates. Returns a digest of its results, or GAVE_UP.
typedef uint64_t scenario(void);

#define GAVE_UP UINT64_MAX

// Runs the scenario twice for each request to these sources: once with that request refused, and once with every
// request from there on refused. The scenario must leak nothing, and either give up or get its usual result. sampling.h
// sets how many requests are tried.
void sweep(const char *name, scenario *run, int sources);

bf_allocator failing_allocator(void);

// These return true if the call ran out of memory, and then stop refusing so that the call can be repeated. Any other
// error fails the test, and so does running out when nothing was refused.
bool ran_out(int32_t result);
bool is_missing(const void *made);

// The same for a call that fills diagnostics, and may fail for other reasons.
bool says_it_ran_out(const void *made, bf_diagnostics *diagnostics);

// Stops refusing and counting requests.
void stop_refusing(void);

// Adds the diagnostics to a digest, and frees them.
uint64_t digest_diagnostics(uint64_t digest, bf_diagnostics *diagnostics);

uint64_t digest_text(uint64_t digest, const char *text);

#endif
