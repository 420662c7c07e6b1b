// The sections of a report. Each writes its own content; report.c puts the page around them.
#ifndef TOOLS_REPORT_H
#define TOOLS_REPORT_H

#include "proof.h"
#include "report/film.h"
#include "report/html.h"
#include "sim/sim.h"

typedef struct report {
    FILE *out;
    const loaded_arena *arena;
    const bf_encounter *encounter;
    bf_encounter_info info;
    bf_diagnostics checked;
    film_reel reel;
    sim_result sim;
    timed_proof proof;
} report;

// An attack's `name`, or else the id itself.
const char *report_name(const report *page, bf_name id);

// Opens an <article> with the situation's heading.
void report_open_situation(const report *page, const bf_situation *situation);

void report_attacks(const report *page);
void report_phases(const report *page);
void report_windows(const report *page);
void report_escapes(const report *page);
void report_figures(const report *page);

#endif
