// Joins a target to libFuzzer, which passes over options with two dashes:
//   --target=NAME   --seeds=FOLDER (to write them there first)   --seconds=N (of CPU time)   --schema (only prints it)
#include "fuzz.h"

#include <signal.h>
#include <stdio.h>
#include <time.h>

// libFuzzer's own limits are on the wall clock, which a busy machine would trip. The sanitizers and the coverage make
// the library some twenty times slower.
enum { SLOWEST_SECONDS = 10 };

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);

static const fuzz_target *chosen;
static long seconds, seed_count, mutants_taken;
static bool mutating;
static clock_t first_mutation; // the time that a large corpus takes to load does not count

static void write_seed(void *folder, byte_reader seed) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%03ld", (const char *)folder, seed_count++);
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(seed.next, 1, bytes_left(seed), file) == bytes_left(seed) && fclose(file) == 0);
}

static void print_taken(void) {
    fprintf(stderr, "stat::mutants_taken: %ld\n", mutants_taken);
}

static char *option(int argc, char **argv, const char *prefix) {
    for (int i = 1; i < argc; i++) {
        if (strncmp(argv[i], prefix, strlen(prefix)) == 0)
            return argv[i] + strlen(prefix);
    }
    return NULL;
}

static void print_schema(void) {
    int32_t size = bf_schema(NULL, 0) + 1;
    char *text = malloc((size_t)size);
    REQUIRE(text && bf_schema(text, size) > 0 && puts(text) >= 0);
    free(text);
}

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    if (option(*argc, *argv, "--schema")) {
        print_schema();
        exit(0);
    }
    char *name = option(*argc, *argv, "--target="), *folder = option(*argc, *argv, "--seeds=");
    const char *limit = option(*argc, *argv, "--seconds=");
    chosen = name ? find_target(name) : NULL;
    REQUIRE(chosen && arena_count() > 0 && the_stage() && atexit(print_taken) == 0);
    seconds = limit ? strtol(limit, NULL, 10) : 0;
    if (folder)
        chosen->sow(write_seed, folder);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    clock_t started = clock();
    mutants_taken += chosen->run(tap_of(bytes, size)) && mutating;
    clock_t now = clock();
    REQUIRE((now - started) / CLOCKS_PER_SEC < SLOWEST_SECONDS);
    if (mutating && seconds > 0 && (now - first_mutation) / CLOCKS_PER_SEC >= seconds) {
        seconds = 0;
        print_taken();
        raise(SIGUSR1); // asks libFuzzer to stop
    }
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed) {
    draft d = {bytes, size, capacity, seed};
    first_mutation = mutating ? first_mutation : clock();
    mutating = true;
    if (size == 0 || draw(&d.stream, 3) == 0)
        return LLVMFuzzerMutate(bytes, size, capacity);
    chosen->mutate(&d);
    return d.size;
}
