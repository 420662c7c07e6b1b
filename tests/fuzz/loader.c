// The loader. The first part of an input is the file. Each later one is "=" and an override, or else a path, a line
// end and the file that has that path. The arenas can be included too.
#include "fuzz.h"
#include "invent.h"

enum { MOST_OVERRIDES = 24, TICKS = 64, INVENTED_SEEDS = 60 };

typedef struct folder {
    byte_reader parts;
    byte_reader last_read; // freed at the next read, which is as soon as a reader may
} folder;

static bool has_name(const arena *a, const char *path) {
    return strcmp(strrchr(a->path, '/') + 1, path) == 0;
}

static bool find_file(byte_reader parts, const char *path, byte_reader *file) {
    size_t length = strlen(path);
    while (bytes_left(parts) > 0) {
        *file = take_part(&parts);
        if (bytes_left(*file) > length && memcmp(file->next, path, length) == 0 && file->next[length] == '\n') {
            file->next += length + 1;
            return true;
        }
    }
    for (int i = 0; i <= arena_count(); i++) {
        const arena *a = i < arena_count() ? arena_at(i) : the_stage();
        *file = a->text;
        if (has_name(a, path))
            return true;
    }
    return false;
}

static byte_reader copy_of(byte_reader bytes) {
    byte_buffer copy = new_buffer();
    add_bytes(&copy, bytes);
    return exact_copy(&copy);
}

static int32_t read_file(void *user, const char *path, const void **bytes, size_t *size) {
    folder *f = user;
    byte_reader file;
    if (!find_file(f->parts, path, &file))
        return 0;
    free_copy(f->last_read);
    f->last_read = copy_of(file);
    *bytes = f->last_read.next;
    *size = bytes_left(file);
    return 1;
}

static bool run(byte_reader input) {
    uint64_t seed = hash_bytes(input.next, bytes_left(input));
    byte_reader file = copy_of(take_part(&input));
    folder beside = {.parts = input};
    const char *overrides[MOST_OVERRIDES];
    bf_load_options options = bf_load_defaults();
    options.reader = (bf_reader){read_file, &beside};
    options.overrides = overrides;
    while (bytes_left(input) > 0 && options.override_count < MOST_OVERRIDES) {
        byte_reader part = take_part(&input);
        if (take_byte(&part) == '=')
            overrides[options.override_count++] = text_copy(part);
    }
    bf_diagnostics problems;
    bf_encounter *encounter = bf_encounter_load_memory(file.next, bytes_left(file), "fight.yaml", &options, &problems);
    free_copy(file);
    free_copy(beside.last_read);
    for (int32_t i = 0; i < options.override_count; i++)
        free((void *)overrides[i]);
    return check_load(encounter, &problems, seed, TICKS);
}

#define ON_STAGE "bossfight: 1\ninclude: [stage.yaml]\n"

static void add_override(byte_buffer *out, uint64_t *stream) {
    add_text(out, SEAM "=");
    invent_override(out, stream);
}

static void sow(seed_keeper *keep, void *user) {
    static const char *const spellings[] = {
        "bossfight: 1\ninclude: [mods/a.yaml, std/duel]\n" SEAM "mods/a.yaml\ninclude: [../stage.yaml, ./b.yaml]\n" SEAM
        "mods/b.yaml\nactors: {imp: {extends: duelist, role: null, hp: 3}}\n",
        "\xef\xbb\xbf---\r\n" ON_STAGE "title: \"\xe9\xac\xbc \\u9b3c\"\r\nmeta: {a: &a {hp: '45.0'}, b: [*a, *a]}\r\n"
        "actors: {imp: {<<: *a, lifetime: 0.75 s}}\r\n...\r\n",
        "{\"bossfight\": 1, \"include\": [\"stage.yaml\"], \"tick_rate\": 30, \"arena\": {\"view\": \"side\"}}",
    };
    for (int i = 0; i <= arena_count(); i++)
        keep(user, i < arena_count() ? arena_at(i)->text : the_stage()->text);
    for (int i = 0; i < COUNT_OF(spellings); i++)
        keep(user, tap_of(spellings[i], strlen(spellings[i])));
    byte_buffer seed = new_buffer();
    add_utf16(&seed, ON_STAGE);
    keep_seed(keep, user, &seed);
    uint64_t stream = 0;
    for (int i = 0; i < INVENTED_SEEDS; i++) {
        add_text(&seed, ON_STAGE);
        add_override(&seed, &stream);
        keep_seed(keep, user, &seed);
    }
}

static void mutate(draft *d) {
    if (draw(&d->stream, 3) == 0) {
        mutate_text(d);
        return;
    }
    // What is made up uses the stage's names.
    size_t start = sizeof ON_STAGE - 1;
    bool on_stage = d->size >= start && memcmp(d->bytes, ON_STAGE, start) == 0;
    size_t kept = on_stage && draw(&d->stream, 8) != 0 ? d->size : 0;
    byte_buffer more = new_buffer();
    add_text(&more, kept > 0 ? "" : ON_STAGE);
    add_override(&more, &d->stream);
    replace(d, kept, d->size - kept, contents(more));
    bfi_buffer_free(&more);
}

const fuzz_target loader_target = {"loader", run, sow, mutate};
