// Runs the fuzz targets with no libFuzzer.
//   plain                  each target's seeds and some mutations of them, to see that they get past the decoder
//   plain TARGET FILE...   those inputs, as for a debugger
#include "fuzz.h"

#include <stdio.h>

enum { ROOM_TO_GROW = 1024 };

typedef struct trial {
    const fuzz_target *target;
    int seeds, seeds_taken, mutants_taken;
} trial;

static void try_seed(void *user, byte_reader seed) {
    trial *t = user;
    byte_buffer room = new_buffer();
    add_bytes(&room, seed);
    REQUIRE(bfi_buffer_grow(&room, ROOM_TO_GROW));
    draft d = {room.bytes, bytes_left(seed), room.size, (uint64_t)t->seeds++};
    t->seeds_taken += t->target->run(seed);
    t->target->mutate(&d);
    t->mutants_taken += t->target->run(tap_of(d.bytes, d.size));
    bfi_buffer_free(&room);
}

int main(int argc, char **argv) {
    const fuzz_target *named = argc > 1 ? find_target(argv[1]) : NULL;
    REQUIRE(argc == 1 || named);
    for (int i = 2; named && i < argc; i++) {
        byte_reader input = file_copy(argv[i]);
        printf("%s: %s\n", argv[i], named->run(input) ? "taken" : "refused");
        free_copy(input);
    }
    for (const fuzz_target *const *each = all_targets; argc == 1 && *each; each++) {
        trial t = {.target = *each};
        t.target->sow(try_seed, &t);
        printf("%s: of %d seeds it took %d, and %d mutants\n", t.target->name, t.seeds, t.seeds_taken, t.mutants_taken);
        fflush(stdout);
        REQUIRE(t.seeds_taken > t.seeds / 3 && t.mutants_taken > 0);
    }
    return 0;
}
