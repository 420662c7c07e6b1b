// What --watch and --why ask of a fight that `run` or `replay` prints.
#ifndef TOOLS_QUESTIONS_H
#define TOOLS_QUESTIONS_H

#include "choices.h"
#include "event_log.h"
#include "source_lines.h"
#include "watch_list.h"

// Starts zeroed.
typedef struct questions {
    watch_list watches;
    int32_t *why_ticks;
    size_t why_count;
    choice_memory choices;
    source_lines lines;
    int32_t last_tick, furthest_tick; // that the fight has run; -1 before its first
} questions;

// Call it before the first step. Returns false after saying what is wrong. Free the questions either way.
bool questions_open(questions *asked, const command_line *line, const bf_fight *fight);

// The last tick that --why names, or -1.
int32_t questions_last_why(const questions *asked);

// Call it after each step and its events. It prints JSON if `log` is NULL.
void questions_answer(questions *asked, const actor_roster *roster, event_log *log);

// Returns `status`, unless the fight never came to a tick that --why names.
int questions_finish(const questions *asked, int status);

void questions_free(questions *asked);

#endif
