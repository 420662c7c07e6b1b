// Turns a game's frames into ticks, and gives each press to the tick in which it was made, at any frame rate.
//
// Times are seconds on any one steady clock of the host's, within 2^32 of 0. A tick is due once all of its time has
// passed, so every press that belongs to it is known by then.
#ifndef BOSSFIGHT_CLOCK_H
#define BOSSFIGHT_CLOCK_H

#include "base.h"

typedef struct bf_clock bf_clock;

typedef struct bf_clock_options {
    uint32_t size;     // set by bf_clock_defaults
    int32_t tick_rate; // the encounter's, from 1 to 1000; default 60
    int32_t max_ticks; // that can be due at once, or 0 for half a second's; time beyond that is dropped
    int32_t inputs;    // room for this many that wait for their tick, from 1 to 4096; default 256
    bf_allocator allocator;
    uint64_t reserved[4];
} bf_clock_options;

// The options that NULL stands for.
BF_API bf_clock_options bf_clock_defaults(void);

// Makes a clock, with all the memory that it will ever use. Returns NULL for bad options or if memory runs out.
BF_API bf_clock *bf_clock_create(const bf_clock_options *options);

// Frees the clock. Harmless on NULL.
BF_API void bf_clock_free(bf_clock *clock);

// Makes the clock a new one: at full speed, with no inputs, and waiting for its first update.
BF_API bf_error bf_clock_reset(bf_clock *clock);

// Call it once a frame. The first call starts the clock, and one that goes back in time counts as no time.
// Returns how many ticks are due, or a negative bf_error.
BF_API int32_t bf_clock_update(bf_clock *clock, double now);

// How fast the fight runs from the last update on: 1 is full speed, 0.25 slow motion, 0 a pause, and 1000 the most.
// A pause also holds back the ticks that are due already.
BF_API bf_error bf_clock_set_speed(bf_clock *clock, double speed);

// Keeps a press for the tick in which `time` falls; one made in a pause or in dropped time, for the next tick after it.
// A fight takes one press of a button on a tick, so a second waits a tick. BF_ERROR_FULL beyond `inputs`.
BF_API bf_error bf_clock_press(bf_clock *clock, bf_actor who, bf_name action, double time);

// The same for a release. The presses and releases of one button stay in the order of their times.
BF_API bf_error bf_clock_release(bf_clock *clock, bf_actor who, bf_name action, double time);

// Takes the next tick that is due, with its inputs. Returns 1 if there was one, and 0 if not or for NULL.
BF_API int32_t bf_clock_next(bf_clock *clock);

// Gives the fight the inputs of the tick that was just taken, with bf_actor_press_stamped and bf_actor_release.
// One that is refused does not keep back the others; the first such error is returned.
BF_API bf_error bf_clock_send(const bf_clock *clock, bf_fight *fight);

// A press or release that belongs to a tick.
typedef struct bf_clock_input {
    bf_actor actor;
    bf_name action;
    int32_t pressed; // 0 for a release
    int32_t late;    // by how many ticks: its own had been taken before it came
    uint32_t reserved[2];
} bf_clock_input;

// The same inputs in the order of their times, for a host that aims them, sends them away or has its own defences.
BF_API int32_t bf_clock_inputs(const bf_clock *clock, bf_clock_input *items, int32_t capacity);

// Where to draw between `previous_position` and `position`: from 0 to 1, and 1 while a tick is due. 0 for NULL.
BF_API float bf_clock_fraction(const bf_clock *clock);

#endif
