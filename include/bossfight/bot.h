// Bots that play any encounter through a player's own actions and stick. They plan by stepping copies of the fight,
// and see no future roll.
#ifndef BOSSFIGHT_BOT_H
#define BOSSFIGHT_BOT_H

#include "observation.h"

// How a bot plays.
typedef enum bf_bot_kind {
    BF_BOT_PERFECT, // sees the whole state at once, and presses on the exact tick
    BF_BOT_HUMAN    // sees what an observation holds, late, and presses with jitter
} bf_bot_kind;

typedef struct bf_bot_options {
    uint32_t size; // set by bf_bot_defaults
    bf_bot_kind kind;
    uint64_t seed; // of its own doubts and slips; the same seed and fight give the same play
    float skill;   // of a human, from 0 to 1
    bf_allocator allocator;
    uint64_t reserved[4];
} bf_bot_options;

// One player's controls for one tick.
typedef struct bf_input {
    float x, z;              // the stick
    uint32_t press, release; // a bit for each action, in the order of bf_actor_actions; presses go first
} bf_input;

typedef struct bf_bot bf_bot;

// The options that NULL stands for: a human of middling skill.
BF_API bf_bot_options bf_bot_defaults(void);

// A bot for one player. The encounter must outlive it. NULL for bad options, or if memory runs out.
BF_API bf_bot *bf_bot_create(const bf_encounter *encounter, const bf_bot_options *options);

// Harmless on NULL.
BF_API void bf_bot_free(bf_bot *bot);

// Makes it forget the fight so far, for a new one or after a rewind.
BF_API bf_error bf_bot_reset(bf_bot *bot, uint64_t seed);

// Gives the player's commands for the next step. Call it once before each.
BF_API bf_error bf_bot_play(bf_bot *bot, bf_fight *fight, bf_actor who);

// The same for a human that has no fight, as on a network client. BF_ERROR_VALUE for a perfect bot.
BF_API bf_error bf_bot_decide(bf_bot *bot, const bf_observation *seen, bf_actor who, bf_input *input);

// Gives one tick's controls as commands.
BF_API bf_error bf_actor_input(bf_fight *fight, bf_actor who, bf_input input);

#endif
