#include "number.h"
#include "sim/sim.h"

#include <stdlib.h>
#include <string.h>

sim_result sim_result_create(const loaded_arena *arena) {
    return (sim_result){.arena = arena, .tally = heap_require(bf_tally_create(NULL))};
}

void sim_result_free(sim_result *result) {
    bf_diagnostics_free(&result->findings);
    bf_tally_free(result->tally);
    free(result->seeds);
    free(result->rows);
}

bool sim_result_add_seeds(sim_result *result, seed_range added) {
    size_t place = 0;
    while (place < result->seed_count && result->seeds[place].last < added.first)
        place++;
    if (place < result->seed_count && result->seeds[place].first <= added.last)
        return false;
    seed_range *seeds = result->seeds = heap_grow(result->seeds, result->seed_count, sizeof added);
    memmove(seeds + place + 1, seeds + place, (result->seed_count - place) * sizeof added);
    seeds[place] = added;

    size_t kept = 0;
    for (size_t i = 1; i <= result->seed_count; i++) {
        if (seeds[i].first == seeds[kept].last + 1)
            seeds[kept].last = seeds[i].last;
        else
            seeds[++kept] = seeds[i];
    }
    result->seed_count = kept + 1;
    return true;
}

bool sim_result_finish(sim_result *result) {
    bf_encounter_info info;
    bf_encounter_get(result->arena->encounter, &info);
    result->tick_rate = info.tick_rate;
    result->row_count = bf_tally_rows(result->tally, NULL, 0);
    result->rows = heap_array((size_t)result->row_count, sizeof *result->rows);
    bf_tally_rows(result->tally, result->rows, result->row_count);
    bf_tally_get(result->tally, &result->summary);
    bf_error error = bf_tally_check(result->tally, result->arena->encounter, &result->findings);
    if (error == BF_ERROR_MEMORY)
        heap_require(NULL);
    return error == BF_OK;
}

const char *sim_setting(const sim_result *result, const char *name) {
    for (const bf_tally_row *row = result->rows; row < result->rows + result->row_count; row++)
        if (row->figure == BF_FIGURE_SETUP && strcmp(row->name, name) == 0)
            return row->detail;
    return "";
}

static void write_if(json_writer *json, const char *key, bool is_known, double value) {
    if (is_known)
        json_number(json, key, value);
    else
        json_null(json, key);
}

static void write_setting(json_writer *json, const sim_result *result, const char *name) {
    double value = 0;
    bool is_set = number_parse(sim_setting(result, name), &value);
    write_if(json, name, is_set, value);
}

static void write_summary(json_writer *json, const bf_tally_info *summary) {
    bool any_won = summary->victories > 0;
    json_whole(json, "fights", summary->fights);
    json_whole(json, "victories", summary->victories);
    json_whole(json, "defeats", summary->defeats);
    json_whole(json, "timeouts", summary->timeouts);
    json_number(json, "win_rate", summary->win_rate);
    json_number(json, "win_rate_low", summary->win_rate_low);
    json_number(json, "win_rate_high", summary->win_rate_high);
    json_number(json, "mean_length", summary->mean_length);
    write_if(json, "mean_victory", any_won, summary->mean_victory);
    write_if(json, "shortest_victory", any_won, (double)summary->shortest_victory);
    write_if(json, "longest_victory", any_won, (double)summary->longest_victory);
    write_if(json, "mean_hits", any_won, summary->mean_hits);
    write_if(json, "fewest_hits", any_won, (double)summary->fewest_hits);
    write_if(json, "most_hits", any_won, (double)summary->most_hits);
    json_number(json, "invulnerable", summary->invulnerable);
    write_if(json, "pickup_wait", summary->pickup_wait >= 0, (double)summary->pickup_wait);
    json_whole(json, "stunned", summary->stunned);
    json_whole(json, "broken_promises", summary->breaches);
    json_whole(json, "faults", summary->faults);
}

static void write_by_attack(json_writer *json, const sim_result *result, bf_figure figure) {
    json_open_object(json, bf_figure_text(figure));
    for (const bf_tally_row *row = result->rows; row < result->rows + result->row_count; row++)
        if (row->figure == figure)
            json_whole(json, row->name, row->value);
    json_close_object(json);
}

static void write_deflects(json_writer *json, const sim_result *result) {
    json_open_array(json, "deflects");
    for (const bf_tally_row *row = result->rows; row < result->rows + result->row_count; row++) {
        if (row->figure != BF_FIGURE_DEFLECTS)
            continue;
        json_open_object(json, NULL);
        json_text(json, "outcome", row->name);
        json_whole(json, "early", -sim_timing_of(row));
        json_whole(json, "count", row->value);
        json_close_object(json);
    }
    json_close_array(json);
}

// What sim_merge_file reads.
static void write_counts(json_writer *json, const sim_result *result) {
    json_open_array(json, "seeds");
    for (size_t i = 0; i < result->seed_count; i++) {
        json_open_object(json, NULL);
        json_unsigned(json, "first", result->seeds[i].first);
        json_unsigned(json, "last", result->seeds[i].last);
        json_close_object(json);
    }
    json_close_array(json);
    json_open_array(json, "tally");
    for (const bf_tally_row *row = result->rows; row < result->rows + result->row_count; row++) {
        json_open_object(json, NULL);
        json_text(json, "figure", bf_figure_text(row->figure));
        json_text(json, "name", row->name);
        json_text(json, "detail", row->detail);
        json_whole(json, "index", row->index);
        json_whole(json, "value", row->value);
        json_unsigned(json, "seed", row->seed);
        json_close_object(json);
    }
    json_close_array(json);
}

void sim_result_write(json_writer *json, const sim_result *result) {
    json_text(json, "bot", sim_setting(result, "bot"));
    write_setting(json, result, "skill");
    write_setting(json, result, "players");
    json_whole(json, "tick_rate", result->tick_rate);
    write_summary(json, &result->summary);
    write_by_attack(json, result, BF_FIGURE_DEATHS);
    write_by_attack(json, result, BF_FIGURE_HITS_TAKEN);
    write_deflects(json, result);
    findings_write(json, result->arena, result->findings.items, result->findings.count);
    write_counts(json, result);
}
