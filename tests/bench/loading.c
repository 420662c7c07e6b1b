// Loading from memory, beside libyaml parsing the same text and doing nothing with it.
#include "bench.h"

#include "heap.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

static char *read_oni(void) {
    char *text = text_read_file(ONI_FILE, NULL);
    bench_require(text != NULL, "to read " ONI_FILE);
    return text;
}

static void run_loads(bench *b, char *text) {
    bf_load_options options = bf_load_defaults();
    options.allocator = counting_allocator(&b->memory);
    size_t size = strlen(text);
    bench_start(b);
    for (int32_t i = 0; i < b->length; i++) {
        bf_diagnostics problems;
        bf_encounter_free(bench_loaded(bf_encounter_load_memory(text, size, NULL, &options, &problems), &problems));
    }
    bench_stop(b);
    b->units = b->length;
    free(text);
}

void load_oni(bench *b) {
    run_loads(b, read_oni());
}

static void parse(const char *text) {
    yaml_parser_t parser;
    bench_require(text && yaml_parser_initialize(&parser), "a parser and its text");
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, strlen(text));
    for (bool ended = false; !ended;) {
        yaml_event_t event;
        bench_require(yaml_parser_parse(&parser, &event), "the text to parse");
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
}

// A load also reads the two kits that the file includes, so they are part of the same text.
void load_oni_libyaml(bench *b) {
    char *text = read_oni();
    const char *duel = bf_kit_text("std/duel"), *signals = bf_kit_text("std/signals");
    bench_start(b);
    for (int32_t i = 0; i < b->length; i++) {
        parse(text);
        parse(duel);
        parse(signals);
    }
    bench_stop(b);
    b->units = b->length;
    free(text);
}

// In each entry `#` stands for its number.
static char *write_section(char *end, const char *heading, const char *entry, int32_t count) {
    end += sprintf(end, "%s", heading);
    for (int32_t i = 0; i < count; i++) {
        for (const char *c = entry; *c; c++)
            end += *c == '#' ? sprintf(end, "%d", i) : sprintf(end, "%c", *c);
    }
    return end;
}

void load_generated(bench *b) {
    enum { MOST_BYTES_EACH = 1024 };
    char *text = heap_array((size_t)b->size + 1, MOST_BYTES_EACH);
    char *end = write_section(text, "bossfight: 1\nparams:\n", "  power_#: #\n", b->size);
    end = write_section(end, "attacks:\n",
                        "  blow_#: {name: Blow #, startup: 20, active: 5, recovery: 0.5s, damage: 2 * power_# + 1,\n"
                        "    hitbox: {offset: [0, 1, 2], size: [3, 2, 3]}}\n",
                        b->size);
    end = write_section(end, "moves:\n", "  combo_#: [{cue: roar_#}, blow_#, {wait: 10..20}, blow_#]\n", b->size);
    write_section(end,
                  "actors:\n  player: {role: player, at: [0, -5], hp: 1}\n"
                  "  boss: {role: boss, at: [0, 5], hp: 1}\n  brute: {hp: 10, body: {radius: 1, height: 2}}\n",
                  "  brute_#: {extends: brute, idle: 1s, loop: [{choose: [combo_#, blow_#]}]}\n", b->size);
    run_loads(b, text);
}
