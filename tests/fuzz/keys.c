// An input is the bytes that a terminal sends to `bossfight play`.
#include "fuzz.h"

#include "heap.h"
#include "keyboard.h"

// Returns how many inputs the bytes complete. `last` is the last of those.
static int feed(struct keyboard *keyboard, byte_reader bytes, struct input *last) {
    int count = 0;
    while (bytes_left(bytes) > 0) {
        if (!keyboard_feed(keyboard, take_byte(&bytes), last))
            continue;
        REQUIRE(last->kind <= INPUT_RELEASES_ON && last->key <= KEYCODE_LEFT && last->place < KEYCODE_UP);
        count++;
    }
    return count;
}

// Whatever came before, the next key is read as it is.
static bool run(byte_reader input) {
    static const char release[] = "\033[106;1:3u";
    struct keyboard keyboard = {0};
    struct input last = {0};
    int count = feed(&keyboard, input, &last);
    REQUIRE(feed(&keyboard, tap_of(release, sizeof release - 1), &last) > 0);
    REQUIRE(last.kind == INPUT_RELEASE && last.key == 'j' && !last.shift && !last.control);
    return count > 0;
}

static void sow(seed_keeper *keep, void *user) {
    static const char *const samples[] = {"wasdJ\r\033\033", "\033[A\033OD\033[1;2:3C", "\033[?15u\033[O\033[I",
                                          "\033[47:63;2u\033[1094::119;5:2u"};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        byte_buffer seed = new_buffer();
        add_text(&seed, samples[i]);
        keep_seed(keep, user, &seed);
    }
}

const fuzz_target keys_target = {"keys", run, sow, mutate_text};
