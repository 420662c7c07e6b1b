// Plays any encounter in a terminal, through the public API alone.
#ifndef TERMINAL_H
#define TERMINAL_H

#include <bossfight/bossfight.h>

// Takes over the terminal until the player quits, and returns the exit status: 0, or 2 after saying on standard error
// why the fight cannot be played. `options` may be NULL; each retry adds 1 to its seed.
int terminal_play(const bf_encounter *encounter, const bf_fight_options *options);

#endif
