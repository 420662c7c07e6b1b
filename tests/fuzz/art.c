// An input is a byte that picks a format of sound, and then an arena, which bossfight-sdl dresses and draws.
#include "fuzz.h"

#include "art_viewer.h"
#include "heap.h"

enum { SEEDS = 12 };

static bool run(byte_reader input) {
    uint8_t format = take_byte(&input);
    const char *failure = NULL;
    bool was_shown = view_arena(input.next, bytes_left(input), format, &failure);
    if (failure)
        give_up(__FILE__, __LINE__, failure);
    return was_shown;
}

static byte_buffer seed_at(int index) {
    static const char *const cameras[] = {"{view: perspective, at: [0, 90, -160], pitch: 30, fov: 50}", "{view: above}",
                                          "{view: flat}", "{}"};
    size_t view = (size_t)index % COUNT_OF(cameras);
    byte_reader text = file_copy(SOURCE_ROOT "/tests/fuzz/art.yaml");
    byte_buffer seed = new_buffer();
    add_byte(&seed, 23 * index);
    add_bytes(&seed, text);
    add_text(&seed, "  camera: ");
    add_text(&seed, cameras[view]);
    add_text(&seed, "\narena: {size: [224, 192], view: ");
    add_text(&seed, view + 1 < COUNT_OF(cameras) ? "top}\n" : "side}\n");
    free_copy(text);
    return seed;
}

static void sow(seed_keeper *keep, void *user) {
    for (int i = 0; i < SEEDS; i++) {
        byte_buffer seed = seed_at(i);
        keep_seed(keep, user, &seed);
    }
}

// The loader has a target of its own, so an input that the loader refuses starts again from a seed.
static void mutate(draft *d) {
    bf_encounter *encounter = bf_encounter_load_memory(d->bytes + 1, d->size - 1, "art.yaml", NULL, NULL);
    if (!encounter) {
        byte_buffer seed = seed_at(draw(&d->stream, SEEDS));
        replace(d, 0, d->size, contents(seed));
        bfi_buffer_free(&seed);
    }
    bf_encounter_free(encounter);
    mutate_text(d);
}

const fuzz_target art_target = {"art", run, sow, mutate};
