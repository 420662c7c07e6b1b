// The figures for people. The terminal and the report show the same tables.
#include "number.h"
#include "sim/sim.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

char *sim_heading(const sim_result *result) {
    const char *players = sim_setting(result, "players");
    const char *skill = sim_setting(result, "skill");
    int64_t fights = result->summary.fights;
    char *text = heap_format("%" PRId64 " fight%s by %s %s bot%s%s%s, seed%s", fights, plural(fights), players,
                             sim_setting(result, "bot"), strcmp(players, "1") == 0 ? "" : "s",
                             *skill ? " of skill " : "", skill, plural(fights));
    for (size_t i = 0; i < result->seed_count; i++) {
        heap_append(&text, "%s %" PRIu64, i > 0 ? "," : "", result->seeds[i].first);
        if (result->seeds[i].last > result->seeds[i].first)
            heap_append(&text, "..%" PRIu64, result->seeds[i].last);
    }
    return text;
}

static double seconds(const sim_result *result, int64_t ticks) {
    return (double)ticks / result->tick_rate;
}

static void add_outcomes(text_table *table, const bf_tally_info *s) {
    table_add(table, "win rate");
    table_format(table, "%.1f%%", s->win_rate * 100);
    table_format(table, "95%% interval %.1f%%..%.1f%%", s->win_rate_low * 100, s->win_rate_high * 100);
    table_add(table, "victories");
    table_format(table, "%" PRId64, s->victories);
    table_format(table, "%" PRId64 " lost, %" PRId64 " out of time", s->defeats, s->timeouts);
}

static void add_lengths(text_table *table, const sim_result *result) {
    const bf_tally_info *s = &result->summary;
    table_add(table, "fight length");
    table_format(table, "%.1f s", s->mean_length / result->tick_rate);
    table_add(table, "mean of all fights");
    if (s->victories == 0)
        return;
    table_add(table, "time to win");
    table_format(table, "%.1f s", s->mean_victory / result->tick_rate);
    table_format(table, "mean; from %.1f to %.1f s", seconds(result, s->shortest_victory),
                 seconds(result, s->longest_victory));
    table_add(table, "hits to win");
    table_format(table, "%.1f", s->mean_hits);
    table_format(table, "mean; from %" PRId64 " to %" PRId64, s->fewest_hits, s->most_hits);
}

static void add_longest(text_table *table, const char *figure, double time, const char *note) {
    table_add(table, figure);
    table_format(table, "%.1f s", time);
    table_add(table, note);
}

text_table sim_figure_table(const sim_result *result) {
    static const table_column columns[] = {{"statistic", false}, {"value", true}, {"note", false}};
    const bf_tally_info *s = &result->summary;
    text_table table = {.columns = columns, .column_count = COUNT_OF(columns)};
    add_outcomes(&table, s);
    add_lengths(&table, result);
    table_add(&table, "boss invulnerable");
    table_format(&table, "%.1f%%", s->invulnerable * 100);
    table_add(&table, "of the time");
    if (s->pickup_wait >= 0)
        add_longest(&table, "wait for a pickup", seconds(result, s->pickup_wait), "the longest");
    if (s->stunned > 0)
        add_longest(&table, "boss stunned", seconds(result, s->stunned), "the longest without an attack");
    table_add(&table, "broken promises");
    table_format(&table, "%" PRId64, s->breaches);
    table_add(&table, "by telegraphs");
    return table;
}

typedef struct attack_harm {
    const char *attack;
    int64_t deaths, hits;
    uint64_t seed; // of a death if there was one, or else of a hit
} attack_harm;

static int compare_harms(const void *first, const void *second) {
    const attack_harm *a = first;
    const attack_harm *b = second;
    if (a->deaths != b->deaths)
        return a->deaths > b->deaths ? -1 : 1;
    return a->hits != b->hits ? (a->hits > b->hits ? -1 : 1) : strcmp(a->attack, b->attack);
}

// Deaths come before hits among the rows.
static size_t list_harms(const sim_result *result, attack_harm *harms) {
    size_t count = 0;
    for (const bf_tally_row *row = result->rows; row < result->rows + result->row_count; row++) {
        if (row->figure != BF_FIGURE_DEATHS && row->figure != BF_FIGURE_HITS_TAKEN)
            continue;
        size_t place = 0;
        while (place < count && strcmp(harms[place].attack, row->name) != 0)
            place++;
        if (place == count)
            harms[count++] = (attack_harm){.attack = row->name, .seed = row->seed};
        *(row->figure == BF_FIGURE_DEATHS ? &harms[place].deaths : &harms[place].hits) = row->value;
    }
    qsort(harms, count, sizeof *harms, compare_harms);
    return count;
}

static const char *attack_text(const attack_harm *harm) {
    return *harm->attack ? harm->attack : "(no attack)";
}

text_table sim_attack_table(const sim_result *result) {
    static const table_column columns[] = {
        {"attack", false}, {"deaths", true}, {"hits taken", true}, {"see seed", true}};
    text_table table = {.columns = columns, .column_count = COUNT_OF(columns)};
    attack_harm *harms = heap_array((size_t)result->row_count, sizeof *harms);
    size_t count = list_harms(result, harms);
    for (size_t i = 0; i < count; i++) {
        table_add(&table, attack_text(&harms[i]));
        table_format(&table, "%" PRId64, harms[i].deaths);
        table_format(&table, "%" PRId64, harms[i].hits);
        table_format(&table, "%" PRIu64, harms[i].seed);
    }
    free(harms);
    return table;
}

int32_t sim_timing_of(const bf_tally_row *row) {
    return -row->index;
}

static int compare_timings(const void *first, const void *second) {
    int32_t a = sim_timing_of(first);
    int32_t b = sim_timing_of(second);
    return a != b ? (a > b) - (a < b)
                  : strcmp(((const bf_tally_row *)first)->name, ((const bf_tally_row *)second)->name);
}

static void add_timing(text_table *table, const bf_tally_row *row, int64_t most) {
    static const char bar[] = "##############################";
    int timing = (int)sim_timing_of(row);
    if (timing == 0)
        table_add(table, "on the tick");
    else
        table_format(table, "%d %s", abs(timing), timing < 0 ? "early" : "late");
    table_add(table, row->name);
    table_format(table, "%" PRId64, row->value);
    table_format(table, "%.*s", (int)((row->value * (int64_t)strlen(bar) + most - 1) / most), bar);
}

text_table sim_timing_table(const sim_result *result) {
    static const table_column columns[] = {
        {"defence began", true}, {"outcome", false}, {"times", true}, {"share", false}};
    text_table table = {.columns = columns, .column_count = COUNT_OF(columns)};
    bf_tally_row *timings = heap_array((size_t)result->row_count, sizeof *timings);
    size_t count = 0;
    int64_t most = 1;
    for (const bf_tally_row *row = result->rows; row < result->rows + result->row_count; row++) {
        if (row->figure != BF_FIGURE_DEFLECTS)
            continue;
        timings[count++] = *row;
        most = row->value > most ? row->value : most;
    }
    qsort(timings, count, sizeof *timings, compare_timings);
    for (size_t i = 0; i < count; i++)
        add_timing(&table, &timings[i], most);
    free(timings);
    return table;
}

static void add_if(text_table *table, bool is_known, double value, const char *unit) {
    if (is_known)
        table_format(table, "%.1f%s", value, unit);
    else
        table_add(table, "");
}

static void add_point(text_table *table, const sim_result *result) {
    const bf_tally_info *s = &result->summary;
    table_format(table, "%.1f%%", s->win_rate * 100);
    table_format(table, "%.1f%%..%.1f%%", s->win_rate_low * 100, s->win_rate_high * 100);
    table_format(table, "%.1f s", s->mean_length / result->tick_rate);
    add_if(table, s->victories > 0, s->mean_hits, "");
    table_format(table, "%.1f%%", s->invulnerable * 100);
    add_if(table, s->pickup_wait >= 0, seconds(result, s->pickup_wait), " s");
    attack_harm *harms = heap_array((size_t)result->row_count, sizeof *harms);
    table_add(table, list_harms(result, harms) > 0 && harms[0].deaths > 0 ? attack_text(harms) : "");
    free(harms);
    if (result->findings.error_count > 0)
        table_format(table, "%d", (int)result->findings.error_count);
    else
        table_add(table, "");
}

text_table sim_sweep_table(const sim_result *results, char *const *values, size_t count) {
    static const table_column columns[] = {
        {"value", true},        {"win rate", true},    {"95% interval", true}, {"length", true}, {"hits to win", true},
        {"invulnerable", true}, {"pickup wait", true}, {"deadliest", false},   {"errors", true},
    };
    text_table table = {.columns = columns, .column_count = COUNT_OF(columns)};
    for (size_t i = 0; i < count; i++) {
        table_add(&table, values[i]);
        add_point(&table, &results[i]);
    }
    return table;
}
