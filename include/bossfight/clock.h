// A fixed-timestep clock. It turns the game's frames into ticks, and assigns each press to the tick in which it was
// made, at any frame rate.
//
// Times are seconds on one monotonic clock of your choice, within 2^32 of 0. A tick is due once all of its time has
// passed, so all of its presses are known by then.
#ifndef BOSSFIGHT_CLOCK_H
#define BOSSFIGHT_CLOCK_H

#include "base.h"

typedef struct bf_clock bf_clock;

typedef struct bf_clock_options {
    uint32_t size;     // set by bf_clock_defaults
    int32_t tick_rate; // the encounter's, from 1 to 1000; default 60
    int32_t max_ticks; // the most that can be due at once, or 0 for half a second; extra time is dropped
    int32_t inputs;    // how many inputs can wait for their tick, from 1 to 4096; default 256
    bf_allocator allocator;
    uint64_t reserved[4];
} bf_clock_options;

// Returns the default options. Passing NULL for options means the same.
BF_API bf_clock_options bf_clock_defaults(void);

// Creates a clock, which never allocates again. Returns NULL for bad options or if memory runs out.
BF_API bf_clock *bf_clock_create(const bf_clock_options *options);

// Frees the clock. Accepts NULL.
BF_API void bf_clock_free(bf_clock *clock);

// Resets the clock to full speed and drops its inputs. The next update starts it again.
BF_API bf_error bf_clock_reset(bf_clock *clock);

// Advances the clock to `now`. Call it once a frame. The first call starts the clock, and an earlier `now` adds no
// time. Returns how many ticks are due, or a negative bf_error.
BF_API int32_t bf_clock_update(bf_clock *clock, double now);

// Sets the speed from the last update onward, from 0 to 1000. For example, 1 is normal, 0.25 is slow motion and 0
// pauses. A pause also holds back ticks that are already due.
BF_API bf_error bf_clock_set_speed(bf_clock *clock, double speed);

// Queues a press for the tick that contains `time`. A press during a pause or dropped time goes to the next tick. A
// fight takes one press of a button on each tick, so a second press waits a tick. Returns BF_ERROR_FULL if `inputs` are
// already waiting.
BF_API bf_error bf_clock_press(bf_clock *clock, bf_actor who, bf_name action, double time);

// Queues a release in the same way. The presses and releases of one button stay in time order.
BF_API bf_error bf_clock_release(bf_clock *clock, bf_actor who, bf_name action, double time);

// Takes the next due tick and its inputs. Returns 1 on success, and 0 if no tick is due or `clock` is NULL.
BF_API int32_t bf_clock_next(bf_clock *clock);

// Sends the inputs of the tick just taken to the fight, with bf_actor_press_stamped and bf_actor_release. If the fight
// refuses an input, the others are still sent and the first error is returned.
BF_API bf_error bf_clock_send(const bf_clock *clock, bf_fight *fight);

// A press or release that belongs to a tick.
typedef struct bf_clock_input {
    bf_actor actor;
    bf_name action;
    int32_t pressed; // 0 for a release
    int32_t late;    // how many ticks late the input is, if its own tick had already been taken
    uint32_t reserved[2];
} bf_clock_input;

// Lists the inputs of the tick just taken, in time order. Use it instead of bf_clock_send if your game aims presses,
// sends them over a network or has its own defences.
BF_API int32_t bf_clock_inputs(const bf_clock *clock, bf_clock_input *items, int32_t capacity);

// Returns the factor for interpolating from `previous_position` to `position`, from 0 to 1. It is 1 while a tick is
// due, and 0 for NULL.
BF_API float bf_clock_fraction(const bf_clock *clock);

#endif
