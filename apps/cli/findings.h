// What the library's checks found, for people and as JSON.
#ifndef TOOLS_FINDINGS_H
#define TOOLS_FINDINGS_H

#include "arena.h"
#include "json.h"

// To standard error, each with its source line if the file can still be read.
void findings_print(const loaded_arena *arena, const bf_diagnostic *items, int32_t count);

int32_t findings_errors(const bf_diagnostic *items, int32_t count);

// The keys `errors`, `warnings` and `diagnostics`.
void findings_write(json_writer *json, const loaded_arena *arena, const bf_diagnostic *items, int32_t count);

// Puts the encounter as it plays with no game around it in the place of the arena's. Returns false after saying why
// there is none.
bool arena_stand_alone(loaded_arena *arena);

#endif
