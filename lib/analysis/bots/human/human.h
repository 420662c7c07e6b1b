// The human bot: it plays from observations alone, sees them late and misjudges their timing.
#ifndef BF_HUMAN_H
#define BF_HUMAN_H

#include <bossfight/bot.h>

typedef struct human human;

// Reads the options' `seed`, `skill` and `allocator`. NULL for NULL or bad values, or if memory runs out.
human *bfi_human_create(const bf_encounter *encounter, const bf_bot_options *options);

// Harmless on NULL.
void bfi_human_free(human *h);

// Forgets the fight so far, and keeps its memory for the next.
void bfi_human_reset(human *h, uint64_t seed);

// Call it once a tick with the newest observation, which may repeat or skip ticks. A player who is not in it gives
// BF_ERROR_ACTOR, and broken lists, a tick out of range or a player at no real place BF_ERROR_VALUE.
bf_error bfi_human_decide(human *h, const bf_observation *seen, bf_actor who, bf_input *input);

#endif
