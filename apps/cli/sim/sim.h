// The figures of many fights: played on all cores or read from earlier runs, and told as tables or JSON.
#ifndef TOOLS_SIM_H
#define TOOLS_SIM_H

#include "findings.h"
#include "progress.h"
#include "table.h"

typedef struct seed_range {
    uint64_t first, last;
} seed_range;

typedef struct sim_plan {
    bf_simulate_options options;
    uint64_t first_seed;
    int32_t fights, threads;
} sim_plan;

typedef struct sim_result {
    const loaded_arena *arena;
    bf_tally *tally;
    seed_range *seeds; // sorted, and with gaps between them
    size_t seed_count, merged_ranges;
    // The rest is filled by sim_result_finish.
    bf_tally_info summary;
    bf_tally_row *rows;
    int32_t row_count, tick_rate;
    bf_diagnostics findings;
} sim_result;

// play.c

// These return false after saying what is wrong.
bool sim_plan_read(sim_plan *plan, const command_line *line, const loaded_arena *arena);

// The bar runs over `parts` such calls, of which this is number `part`, from 0.
bool sim_play(sim_result *result, const sim_plan *plan, progress_bar *bar, size_t part, size_t parts);

// result.c

sim_result sim_result_create(const loaded_arena *arena);
void sim_result_free(sim_result *result);

// False if some of them have been counted already.
bool sim_result_add_seeds(sim_result *result, seed_range added);

// Sums up, and holds the figures to the file's expectations. False if they were counted for another encounter.
bool sim_result_finish(sim_result *result);

// A setting such as "bot", or "".
const char *sim_setting(const sim_result *result, const char *name);

// The keys of a finished result, into an object that is open.
void sim_result_write(json_writer *json, const sim_result *result);

// cause.c

typedef struct sim_cause {
    const char *word; // "fight", "bot" or "unknown"; NULL if the bots mostly won
    const char *text;
} sim_cause;

sim_cause sim_find_cause(const sim_result *result);

// merge.c

// Adds what `sim --json` wrote, any number of times. `values` are those of a sweep, one for each result, or NULL for
// one result. Returns NULL, or a new string that says what is wrong with the result that starts on `*line`.
char *sim_merge_text(sim_result *results, char *const *values, size_t count, const char *text, int32_t *line);

// The same for a file. Returns false after saying what is wrong.
bool sim_merge_file(sim_result *results, char *const *values, size_t count, const char *path);

// tables.c

// A new string: who played, and which seeds.
char *sim_heading(const sim_result *result);

text_table sim_figure_table(const sim_result *result);
text_table sim_attack_table(const sim_result *result);
text_table sim_timing_table(const sim_result *result);
text_table sim_sweep_table(const sim_result *results, char *const *values, size_t count);

// How long after the hit the defence of a BF_FIGURE_DEFLECTS row began, in ticks; below 0 for before it.
int32_t sim_timing_of(const bf_tally_row *row);

// sweep.c

// Reads PATH=A..B[:STEP] into the path and each value as --set takes it. Returns false after saying what is wrong.
bool sweep_read(char **path, name_list *values, const char *text);

#endif
