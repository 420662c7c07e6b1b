// The sections of a report. Each writes its own content; report.c puts the page around them.
#ifndef TOOLS_REPORT_H
#define TOOLS_REPORT_H

#include "report/film.h"
#include "report/html.h"
#include "sim/sim.h"
#include "trial.h"

typedef struct report {
    FILE *out;
    trial trial;
    const loaded_arena *arena; // these three are the trial's
    const timed_proof *proof;
    const bf_encounter *encounter;
    bf_encounter_info info;
    bf_diagnostics checked;
    film_reel reel;
    sim_result sim;
    bf_observer *observer;
    int32_t *ranked; // the tightest of the proof's rows for each move that can hurt, tightest first
    int32_t ranked_count;
} report;

// An attack's `name`, or else the id itself.
const char *report_name(const report *page, bf_name id);

// Opens an <article> with the situation's heading.
void report_open_situation(const report *page, const bf_situation *situation);

// A number of ticks as milliseconds.
int report_ms(const report *page, int32_t ticks);

// Fills in `ranked`.
void report_rank_moves(report *page);

void report_verdict(const report *page);
void report_moments(const report *page);
void report_fixes(const report *page);
void report_places(const report *page);
void report_attacks(const report *page);
void report_phases(const report *page);
void report_windows(const report *page);
void report_figures(const report *page);

#endif
