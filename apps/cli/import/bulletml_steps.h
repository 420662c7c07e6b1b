// What the translators of steps share.
#ifndef IMPORT_BULLETML_STEPS_H
#define IMPORT_BULLETML_STEPS_H

#include "bulletml.h"

// Where a step stands.
typedef struct place {
    pattern *pattern;
    term_pool *pool;
    script *script;
    step_list *list; // takes the new steps
    const param_values *params;
    const json_t *action; // the definition that it is in
    const struct place *caller;
    int depth;
    unsigned *written; // what the script's earlier steps have left for a `sequence`
    unsigned wanted;   // what a later `sequence` needs of this step, or of one before it
    bool is_on_boss, is_in_loop;
} place;

// bulletml_steps.c

void add_step(const place *at, const json_t *origin, const char *text);
const term *read_at(const place *at, const json_t *element);

// Makes a value safe to use twice, with a `let` if it is a roll.
const term *rolled_once(const place *at, const json_t *origin, const term *value);

// Adds "key: value" to the inside of a flow mapping.
const char *with_pair(term_pool *pool, const char *pairs, const char *key, const term *value);

// bulletml_flight.c

// Before a loop that opens with the first shot, so that the shot need not ask whether it is the first.
void start_sequences(const place *at, const json_t *repeat);

void translate_fire(const place *at, const json_t *step);
void translate_change_of_direction(const place *at, const json_t *step);
void translate_change_of_speed(const place *at, const json_t *step);
void translate_accel(const place *at, const json_t *step);

#endif
