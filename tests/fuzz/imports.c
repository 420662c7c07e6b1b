// An input is a byte of options, the file to import, and then a tileset and a template that it may name.
#include "fuzz.h"

#include "formats.h"

#include <unistd.h>

#define SAMPLES SOURCE_ROOT "/tests/fuzz/imports/"
#define PATTERNS "../../bulletml/patterns/"

enum { FROM_ABOVE = 1, SCALED = 2, TICKS = 30 };

static const char *const file_names[] = {"input", "tiles.tsx", "crate.tx"};
static char folder[4096];

static char *path_of(size_t index) {
    return heap_format("%s/%s", folder, file_names[index]);
}

static void remove_folder(void) {
    for (size_t i = 0; i < COUNT_OF(file_names); i++) {
        char *path = path_of(i);
        remove(path);
        free(path);
    }
    rmdir(folder);
}

static void write_files(byte_reader input) {
    if (!*folder) {
        const char *parent = getenv("TMPDIR");
        snprintf(folder, sizeof folder, "%s/bossfight-fuzz-XXXXXX", parent && *parent ? parent : P_tmpdir);
        REQUIRE(mkdtemp(folder) && atexit(remove_folder) == 0);
    }
    for (size_t i = 0; i < COUNT_OF(file_names); i++) {
        byte_reader part = take_part(&input);
        char *path = path_of(i);
        FILE *file = fopen(path, "wb");
        REQUIRE(file && (bytes_left(part) == 0 || fwrite(part.next, bytes_left(part), 1, file) == 1));
        REQUIRE(fclose(file) == 0);
        free(path);
    }
}

// The root keeps the paths in an input from reaching any file but these three.
static char *import_with(uint8_t options) {
    char *path = path_of(0), *said = NULL;
    size_t said_size = 0;
    command_line line = {0};
    word_list_add(&line.operands, path);
    if (options & FROM_ABOVE)
        word_list_add(&line.values[OPTION_VIEW], "top");
    if (options & SCALED)
        word_list_add(&line.values[OPTION_SCALE], "0.0625");
    source s = {.messages = heap_require(open_memstream(&said, &said_size)), .root = folder};
    char *yaml = import_file(&s, &line);
    REQUIRE(fclose(s.messages) == 0 && s.file_count <= COUNT_OF(file_names));
    REQUIRE(yaml ? !s.failed : strstr(said, ": error: ") != NULL);
    source_free(&s);
    command_line_free(&line);
    free(said);
    free(path);
    return yaml;
}

static bool run(byte_reader input) {
    uint8_t options = take_byte(&input);
    write_files(input);
    char *yaml = import_with(options);
    if (!yaml)
        return false;
    bf_diagnostics problems;
    bf_encounter *encounter = bf_encounter_load_memory(yaml, strlen(yaml), "imported.yaml", NULL, &problems);
    REQUIRE(check_load(encounter, &problems, options, TICKS));
    free(yaml);
    return true;
}

static void add_sample(byte_buffer *seed, const char *name) {
    char *path = heap_format(SAMPLES "%s", name);
    byte_reader text = file_copy(path);
    add_bytes(seed, text);
    add_text(seed, SEAM);
    free_copy(text);
    free(path);
}

static void sow(seed_keeper *keep, void *user) {
    static const struct {
        const char *name;
        uint8_t options;
    } samples[] = {
        {"cave.tmx", 0},
        {"cave.tmx", FROM_ABOVE | SCALED},
        {"plain.tmj", 0},
        {"world.ldtk", 0},
        {"knight.json", 0},
        {"knight.json", FROM_ABOVE | SCALED},
        {PATTERNS "spiral.xml", 0},
        {PATTERNS "sequences.xml", 0},
        {PATTERNS "steering.xml", 0},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        byte_buffer seed = new_buffer();
        add_byte(&seed, samples[i].options);
        add_sample(&seed, samples[i].name);
        for (size_t k = 1; strstr(samples[i].name, ".tmx") && k < COUNT_OF(file_names); k++)
            add_sample(&seed, file_names[k]);
        keep_seed(keep, user, &seed);
    }
}

const fuzz_target import_target = {"import", run, sow, mutate_text};
