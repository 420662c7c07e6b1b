// The command. A run without --sweep is a sweep of one point.
#include "sim/sim.h"

#include "commands.h"
#include "text.h"

#include <stdlib.h>

typedef struct sim_run {
    const command_line *line;
    char *swept; // the path, or NULL
    name_list values;
    loaded_arena *arenas;
    sim_result *results;
    size_t count;  // of those two
    sim_plan plan; // of the last that was played
    sim_cause cause;
} sim_run;

static bool open_points(sim_run *run) {
    size_t wanted = run->swept ? run->values.count : 1;
    run->arenas = heap_array(wanted, sizeof *run->arenas);
    run->results = heap_array(wanted, sizeof *run->results);
    bool opened = true;
    for (; opened && run->count < wanted; run->count++) {
        loaded_arena *arena = &run->arenas[run->count];
        char *change = run->swept ? heap_format("%s=%s", run->swept, run->values.items[run->count]) : NULL;
        opened = arena_open_changed(arena, run->line, run->line->operands.items[0], change);
        run->results[run->count] = sim_result_create(arena);
        free(change);
    }
    return opened;
}

static bool play_points(sim_run *run) {
    progress_bar bar = {0};
    bool played = true;
    for (size_t i = 0; played && i < run->count; i++) {
        progress_end(&bar);
        played = sim_plan_read(&run->plan, run->line, &run->arenas[i]);
        bar = played ? progress_begin("fighting") : bar;
        played = played && sim_play(&run->results[i], &run->plan, &bar, i, run->count);
    }
    progress_end(&bar);
    return played;
}

static bool merge_points(sim_run *run) {
    option_set of_play = BOT_OPTIONS | (FIGHT_OPTIONS & ~LOAD_OPTIONS) | WITH(OPTION_FIGHTS) | WITH(OPTION_TICKS);
    const char *useless = option_given_among(run->line, of_play);
    if (useless)
        return command_refuse("--merge plays no fights, so %s has no use", useless);
    const word_list *files = &run->line->values[OPTION_MERGE];
    for (size_t i = 0; i < files->count; i++)
        if (!sim_merge_file(run->results, run->values.items, run->count, files->items[i]))
            return false;
    return true;
}

static bool finish_points(sim_run *run) {
    for (size_t i = 0; i < run->count; i++)
        if (!sim_result_finish(&run->results[i]))
            return command_refuse("those fights were played on another arena, or with another --set");
    return true;
}

static void write_sweep(json_writer *json, const sim_run *run) {
    int64_t fights = 0;
    int64_t victories = 0;
    for (size_t i = 0; i < run->count; i++) {
        fights += run->results[i].summary.fights;
        victories += run->results[i].summary.victories;
    }
    json_text(json, "sweep", run->swept);
    json_whole(json, "fights", fights);
    json_whole(json, "victories", victories);
    json_open_array(json, "points");
    for (size_t i = 0; i < run->count; i++) {
        json_open_object(json, NULL);
        json_text(json, "value", run->values.items[i]);
        sim_result_write(json, &run->results[i]);
        json_close_object(json);
    }
    json_close_array(json);
}

static void print_as_json(const sim_run *run) {
    json_writer json = {.out = stdout};
    json_open_object(&json, NULL);
    if (run->swept)
        write_sweep(&json, run);
    else
        sim_result_write(&json, run->results);
    if (run->cause.word) {
        json_text(&json, "likely_cause", run->cause.word);
        json_text(&json, "likely_cause_text", run->cause.text);
    }
    json_close_object(&json);
}

static void print_as_text(const sim_run *run) {
    char *heading = sim_heading(run->results);
    if (run->swept)
        heap_append(&heading, ", for each value of %s", run->swept);
    text_print(stdout, arena_title(run->arenas));
    fputs(": ", stdout);
    text_print(stdout, heading);
    putchar('\n');
    free(heading);
    if (run->swept) {
        table_print_apart(sim_sweep_table(run->results, run->values.items, run->count));
        return;
    }
    table_print_apart(sim_figure_table(run->results));
    table_print_apart(sim_attack_table(run->results));
    table_print_apart(sim_timing_table(run->results));
    if (run->cause.text)
        printf("\nThe bots mostly lose. %s\n", run->cause.text);
}

static int tell(const sim_run *run) {
    if (option_given(run->line, OPTION_JSON))
        print_as_json(run);
    else
        print_as_text(run);
    fflush(stdout);
    int status = EXIT_DONE;
    for (size_t i = 0; i < run->count; i++) {
        const bf_diagnostics *found = &run->results[i].findings;
        if (run->swept && found->count > 0)
            fprintf(stderr, "with %s:\n", run->values.items[i]);
        findings_print(&run->arenas[i], found->items, found->count);
        status = found->error_count > 0 ? EXIT_FINDING : status;
    }
    return status;
}

int sim_command(const command_line *line) {
    sim_run run = {.line = line};
    const char *sweep = option_text(line, OPTION_SWEEP);
    if (line->values[OPTION_SWEEP].count > 1)
        return command_error("--sweep varies one value at a time");
    bool done = (!sweep || sweep_read(&run.swept, &run.values, sweep)) && open_points(&run) &&
                (option_given(line, OPTION_MERGE) ? merge_points(&run) : play_points(&run)) && finish_points(&run);
    if (done && !sweep)
        run.cause = sim_find_cause(run.results);
    int status = done ? tell(&run) : EXIT_BAD_INPUT;
    for (size_t i = 0; i < run.count; i++) {
        sim_result_free(&run.results[i]);
        arena_close(&run.arenas[i]);
    }
    free(run.results);
    free(run.arenas);
    name_list_free(&run.values);
    free(run.swept);
    return status;
}
