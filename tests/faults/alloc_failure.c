// The linker sends the static libraries' calls to malloc and to regions through here.
#include "alloc_failure.h"

#include "base/memory.h"
#include "sampling.h"

#include <execinfo.h>
#include <stdio.h>
#include <string.h>

typedef struct blocks {
    void *items[4096];
    int count;
} blocks;

typedef struct alloc_failure {
    const char *scenario;
    source counted; // 0 while nothing is refused
    size_t requests, first_refused;
    bool refuse_rest, has_refused;
    blocks of_host, of_libc;
} alloc_failure;

static alloc_failure now;

// Each caller of a region tests the result for itself, so a sample takes in the first request of every chain of calls.
enum { CHAIN_LENGTH = 5, CHAIN_SLOTS = 1 << 18 };

static struct {
    bool seen[CHAIN_SLOTS]; // by hash, in any scenario so far
    size_t firsts[1 << 14]; // the requests of this scenario that had a new chain
    int count;
    bool wanted;
} chains;

static void note_chain(void) {
    void *callers[CHAIN_LENGTH];
    uint64_t hash = 0;
    for (int i = backtrace(callers, CHAIN_LENGTH) - 1; i >= 0; i--)
        hash = (hash + (uint64_t)((char *)callers[i] - (char *)&now)) * 0x9e3779b97f4a7c15U;
    bool *seen = &chains.seen[(hash >> 32) % CHAIN_SLOTS];
    if (!*seen && chains.count < COUNT_OF(chains.firsts))
        chains.firsts[chains.count++] = now.requests;
    *seen = true;
}

_Noreturn void fail_sweep(const char *condition, const char *file, int line) {
    stop_refusing();
    fail_msg("%s:%d: %s, with request %zu refused%s: not %s", file, line, now.scenario, now.first_refused,
             now.refuse_rest ? " and all after it" : "", condition);
    abort();
}

void stop_refusing(void) {
    now.counted = 0;
}

static bool refuses(source from) {
    bool refused = now.counted == from && now.requests++ == now.first_refused;
    now.has_refused |= refused;
    return refused || (now.counted != 0 && now.refuse_rest && now.has_refused);
}

static void *track(blocks *live, void *block) {
    REQUIRE(block && live->count < COUNT_OF(live->items));
    return live->items[live->count++] = block;
}

static bool untrack(blocks *live, const void *block) {
    for (int i = live->count - 1; i >= 0; i--) {
        if (live->items[i] == block) {
            live->items[i] = live->items[--live->count];
            return true;
        }
    }
    return false;
}

// One that has failed already makes no request.
static void maybe_fail_region(region *r) {
    if (r->failed || (r->ended && *r->ended))
        return;
    if (chains.wanted && now.counted == FROM_REGIONS && now.first_refused == SIZE_MAX)
        note_chain();
    if (refuses(FROM_REGIONS))
        bfi_region_fail(r);
}

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses): the linker chooses these names
#define WRAP(type, name, parameters)                                                                                   \
    type __real_##name parameters;                                                                                     \
    type __wrap_##name parameters;                                                                                     \
    type __wrap_##name parameters

WRAP(void *, malloc, (size_t size)) {
    return refuses(FROM_LIBYAML) ? NULL : track(&now.of_libc, __real_malloc(size));
}

WRAP(void *, realloc, (void *block, size_t size)) {
    if (refuses(FROM_LIBYAML))
        return NULL;
    untrack(&now.of_libc, block);
    return track(&now.of_libc, __real_realloc(block, size));
}

WRAP(char *, strdup, (const char *text)) {
    return refuses(FROM_LIBYAML) ? NULL : track(&now.of_libc, __real_strdup(text));
}

WRAP(void, free, (void *block)) {
    untrack(&now.of_libc, block);
    __real_free(block);
}

WRAP(void *, bfi_region_allocate, (region * r, size_t count, size_t size)) {
    maybe_fail_region(r);
    return __real_bfi_region_allocate(r, count, size);
}

WRAP(void *, bfi_region_copy, (region * r, const void *items, size_t count, size_t size)) {
    maybe_fail_region(r);
    return __real_bfi_region_copy(r, items, count, size);
}

WRAP(char *, bfi_region_text, (region * r, const char *text, size_t length)) {
    maybe_fail_region(r);
    return __real_bfi_region_text(r, text, length);
}
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)

static void *allocate(void *user, size_t size) {
    return refuses(FROM_HOST) ? NULL : track(user, __real_malloc(size));
}

static void release(void *user, void *block) {
    REQUIRE(untrack(user, block));
    __real_free(block);
}

bf_allocator failing_allocator(void) {
    return (bf_allocator){allocate, release, &now.of_host};
}

bool ran_out(int32_t result) {
    if (result >= 0)
        return false;
    REQUIRE(result == BF_ERROR_MEMORY && now.has_refused && now.counted != 0);
    stop_refusing();
    return true;
}

bool is_missing(const void *made) {
    return ran_out(made ? BF_OK : BF_ERROR_MEMORY);
}

bool says_it_ran_out(const void *made, bf_diagnostics *diagnostics) {
    REQUIRE((made == NULL) == (diagnostics->error_count > 0));
    if (made || diagnostics->items[0].problem != BF_PROBLEM_MEMORY)
        return false;
    REQUIRE(diagnostics->count == 1);
    bf_diagnostics_free(diagnostics);
    return ran_out(BF_ERROR_MEMORY);
}

uint64_t digest_text(uint64_t digest, const char *text) {
    for (; *text; text++)
        digest = digest * 131 + (uint8_t)*text;
    return digest * 131;
}

uint64_t digest_diagnostics(uint64_t digest, bf_diagnostics *diagnostics) {
    for (int32_t i = 0; i < diagnostics->count; i++)
        digest = digest_text(digest + (uint64_t)diagnostics->items[i].line, diagnostics->items[i].message);
    bf_diagnostics_free(diagnostics);
    return digest;
}

static uint64_t run_refusing(scenario *run, source counted, size_t first_refused, bool refuse_rest) {
    int of_host = now.of_host.count, of_libc = now.of_libc.count;
    now.counted = counted;
    now.requests = 0;
    now.first_refused = first_refused;
    now.refuse_rest = refuse_rest;
    now.has_refused = false;
    uint64_t found = run();
    stop_refusing();
    REQUIRE(now.of_host.count == of_host && now.of_libc.count == of_libc);
    return found;
}

static size_t sweep_source(scenario *run, source counted) {
    chains.count = 0;
    uint64_t expected = run_refusing(run, counted, SIZE_MAX, false);
    size_t requests = now.requests, step = sample_step(requests);
    REQUIRE(expected != GAVE_UP && requests > 0);
    for (size_t n = 0; n < requests; n += step) {
        for (int refuse_rest = 0; refuse_rest < 2; refuse_rest++) {
            uint64_t found = run_refusing(run, counted, n, refuse_rest);
            REQUIRE(now.has_refused && (found == expected || found == GAVE_UP));
        }
    }
    for (int i = 0; i < chains.count; i++) {
        uint64_t found = run_refusing(run, counted, chains.firsts[i], false);
        REQUIRE(now.has_refused && (found == expected || found == GAVE_UP));
    }
    return requests;
}

void sweep(const char *name, scenario *run, int sources) {
    now.scenario = name;
    chains.wanted = (sources & FROM_CALLERS) == FROM_CALLERS;
    size_t of_host = sweep_source(run, FROM_HOST);
    size_t of_libyaml = sources & FROM_LIBYAML && HAS_STATIC_YAML ? sweep_source(run, FROM_LIBYAML) : 0;
    size_t of_regions = sources & FROM_REGIONS ? sweep_source(run, FROM_REGIONS) : 0;
    printf("%s: %zu requests to the host, %zu of libyaml's, %zu to regions\n", name, of_host, of_libyaml, of_regions);
}
