// The three ways to show an app: to a player, to a stopwatch, and as pictures in a file.
#ifndef ARENA_SHOWING_H
#define ARENA_SHOWING_H

#include "input.h"

// Each returns false after saying why it cannot. This one plays in a window, with sound, until the player quits.
bool window_play(struct app *app, struct input *input);

// Plays the settings' number of frames, each a sixtieth of a second of the fight, and prints what the frames cost.
bool window_benchmark(struct app *app);

// Opens no window, and writes the pictures that the settings ask for.
bool take_shots(struct app *app);

// Prints the entry's line, if the settings ask for the log.
void log_entry(const struct app *app, const struct entry *entry);

#endif
