#include "arena.h"
#include "event_json.h"
#include "event_log.h"

#include <stdlib.h>

enum { DEFAULT_SECONDS = 600 };

static int32_t tick_rate(const loaded_arena *arena) {
    bf_encounter_info info;
    bf_encounter_get(arena->encounter, &info);
    return info.tick_rate;
}

static input_script *load_clear(const loaded_arena *arena) {
    char *stem = path_stem(arena->path);
    char *name = heap_format("clears/%s.txt", stem);
    char *path = path_beside(arena->path, name);
    input_script *script = script_from_file(path, arena->encounter, stderr);
    free(path);
    free(name);
    free(stem);
    return script;
}

static input_script *load_script(const command_line *line, const loaded_arena *arena) {
    const char *input = option_text(line, OPTION_INPUT);
    if (!option_given(line, OPTION_CLEAR))
        return input ? script_from_file(input, arena->encounter, stderr)
                     : script_from_text("", arena->encounter, stderr);
    if (!input)
        return load_clear(arena);
    command_error("--clear and --input each give the script; use one of them");
    return NULL;
}

static bool step(input_script *script, const bf_fight *fight, int32_t tick_limit) {
    return bf_fight_result(fight) == BF_RUNNING && bf_fight_tick(fight) < tick_limit && script_step(script) == BF_OK;
}

static void run_as_json(const loaded_arena *arena, input_script *script, const bf_fight *fight, int32_t tick_limit) {
    while (step(script, fight, tick_limit))
        event_json_print(arena->encounter, script, bf_fight_events(fight));
    event_json_print_summary(fight);
}

// A fight that is over still says how late a press was.
static void step_through_late_presses(event_log *log, input_script *script, int32_t tick_limit) {
    int32_t half_a_second_on = bf_fight_tick(log->fight) + log->tick_rate / 2;
    int32_t end = half_a_second_on < tick_limit ? half_a_second_on : tick_limit;
    while (script_next_press(script) >= 0 && script_next_press(script) < end && script_step(script) == BF_OK)
        event_log_print(log);
}

static void run_as_log(const loaded_arena *arena, input_script *script, const bf_fight *fight, int32_t tick_limit) {
    event_log log = event_log_begin(arena->encounter, script, fight, arena->fight_options.seed);
    while (step(script, fight, tick_limit))
        event_log_print(&log);

    int32_t ticks = bf_fight_tick(fight);
    uint64_t hash = bf_fight_hash(fight);
    if (bf_fight_result(fight) == BF_DEFEAT)
        step_through_late_presses(&log, script, tick_limit);
    event_log_end(&log, ticks, hash);
}

static int run_arena(const command_line *line, const loaded_arena *arena) {
    input_script *script = load_script(line, arena);
    if (!script)
        return EXIT_BAD_INPUT;
    bf_fight *fight = heap_require(script_create_fight(script, &arena->fight_options));
    int32_t tick_limit =
        option_given(line, OPTION_TICKS) ? (int32_t)line->numbers[OPTION_TICKS] : DEFAULT_SECONDS * tick_rate(arena);
    if (option_given(line, OPTION_JSON))
        run_as_json(arena, script, fight, tick_limit);
    else
        run_as_log(arena, script, fight, tick_limit);
    bf_fight_free(fight);
    script_free(script);
    return EXIT_DONE;
}

int run_command(const command_line *line) {
    return with_arena(line, run_arena);
}
