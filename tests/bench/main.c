// Runs one piece of work, and prints what it took as a line of JSON. run.py puts those lines side by side.
#include "bench.h"

#include "heap.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct work {
    const char *name;
    void (*run)(bench *b);
    int32_t length, size; // the defaults
    const char *summary;
} work;

static const work works[] = {
    {"oni", oni_library, 1000, 0, "LENGTH whole fights with the scripted player"},
    {"oni-c", oni_switch, 1000, 0, "the same as a switch"},
    {"oni-script", oni_print_script, 1, 0, "print the script, for lua/oni.lua to read"},
    {"oni-still", oni_still, 3000, 0, "LENGTH ticks of Oni with a player who stands still"},
    {"oni-pressed", oni_pressed, 3000, 0, "the same with one who walks straight into him"},
    {"oni-circled", oni_circled, 3000, 0, "the same with one who slides round him"},
    {"crowd", arena_crowd, 120, 0, "LENGTH ticks of crowd.yaml under the OVERRIDES"},
    {"fights", oni_many, 100, 10000, "LENGTH ticks of SIZE Oni fights at once"},
    {"straight", straight_library, 500, 10000, "LENGTH ticks of SIZE straight bullets"},
    {"straight-c", straight_plain, 500, 10000, "the same as a plain loop"},
    {"turning", turning_library, 200, 10000, "LENGTH ticks of SIZE turning, accelerating bullets"},
    {"turning-c", turning_plain, 200, 10000, "the same as a plain loop"},
#ifdef HAVE_BULLETML
    {"straight-bulletml", straight_bulletml, 500, 10000, "`straight` in libBulletML"},
    {"turning-bulletml", turning_bulletml, 200, 10000, "`turning` in libBulletML"},
#endif
    {"copy-oni", copy_oni, 100000, 0, "LENGTH copies of an Oni fight with room for SIZE more actors"},
    {"copy-oni-memcpy", copy_oni_memcpy, 100000, 0, "memcpy of as many bytes"},
    {"copy-bullets", copy_bullets, 10000, 1000, "LENGTH copies of a fight with SIZE bullets"},
    {"copy-bullets-roomy", copy_bullets_roomy, 10000, 1000, "the same with room for 100 times as many"},
    {"copy-bullets-memcpy", copy_bullets_memcpy, 10000, 1000, "memcpy of as many bytes"},
    {"rollback", rollback, 200, 1000, "LENGTH rollbacks of 8 ticks with SIZE bullets"},
    {"players", crowd_players, 600, 400, "LENGTH ticks of SIZE players who walk and strike"},
    {"aiming", crowd_aiming, 100, 400, "LENGTH choices of the heading that hits most of SIZE players"},
    {"minions", crowd_minions, 600, 400, "LENGTH ticks of SIZE minions who chase and strike"},
    {"bots", crowd_bots, 1, 200, "LENGTH ticks of SIZE players whom bots play"},
    {"load", load_oni, 200, 0, "LENGTH loads of oni.yaml"},
    {"load-libyaml", load_oni_libyaml, 200, 0, "libyaml parsing it and its kits"},
    {"load-generated", load_generated, 5, 1000, "LENGTH loads of a file with SIZE attacks, moves and actors"},
};

static int usage(FILE *out, int status) {
    fputs("usage: bench [--trace] WORK [LENGTH [SIZE [OVERRIDE...]]]\n\n"
          "--trace also prints each event that is compared: tick, type, word, number.\n"
          "--build, alone, prints the compiler and its optimisation.\n\n",
          out);
    for (const work *w = works; w < works + COUNT_OF(works); w++)
        fprintf(out, "  %-20s %s\n", w->name, w->summary);
    return status;
}

static bool read_count(const char *text, long least, int32_t *count) {
    char *end = NULL;
    long value = strtol(text, &end, 10);
    *count = (int32_t)value;
    return end != text && *end == '\0' && value >= least && value <= 100000000;
}

static int run(const work *w, bool trace, char **counts, int given) {
    bench b = {.length = w->length, .size = w->size, .trace = trace};
    b.overrides = given > 2 ? (const char *const *)counts + 2 : NULL;
    b.override_count = given > 2 ? given - 2 : 0;
    if ((given > 0 && !read_count(counts[0], 1, &b.length)) ||
        (given > 1 && !read_count(counts[1], w->size > 0, &b.size)))
        return usage(stderr, 2);
    w->run(&b);
    if (b.units > 0)
        printf("{\"seconds\": %.6f, \"units\": %" PRId64 ", \"events\": %" PRId64 ", \"digest\": %" PRIu32
               ", \"memory\": %zu, \"worst\": %.6f}\n",
               (double)b.spent / CLOCKS_PER_SEC, b.units, b.events, b.digest, b.memory.peak,
               (double)b.worst / CLOCKS_PER_SEC);
    return 0;
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "--help") == 0)
        return usage(stdout, 0);
    if (argc == 2 && strcmp(argv[1], "--build") == 0)
        return puts(BUILT_WITH) < 0;
    bool trace = argc > 1 && strcmp(argv[1], "--trace") == 0;
    int name = trace ? 2 : 1;
    for (const work *w = works; name < argc && w < works + COUNT_OF(works); w++) {
        if (strcmp(argv[name], w->name) == 0)
            return run(w, trace, argv + name + 1, argc - name - 1);
    }
    return usage(stderr, 2);
}
