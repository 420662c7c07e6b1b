// The verdict on a file, which `prove` and `report` both give: its proofs, and what follows from the one that counts.
#ifndef TOOLS_TRIAL_H
#define TOOLS_TRIAL_H

#include "damage.h"
#include "fixes.h"

// One proof of the file: as it is written, or with a flag that the game sets turned over.
typedef struct trial {
    loaded_arena arena;
    timed_proof proof;
    char *given; // the override, or NULL
    char *also;  // the others that were tried and passed, or NULL
    fix_list fixes;
    least_damage damage;
} trial;

// Proves the trial's arena, which is open, and fills in the rest. If a flag's other value fails, that trial takes this
// one's place, arena and all. Returns false after saying what is wrong.
bool trial_run(trial *t, const command_line *line);

// EXIT_DONE, EXIT_FINDING or EXIT_UNDECIDED.
int trial_status(const trial *t);

// Closes the arena too.
void trial_free(trial *t);

#endif
