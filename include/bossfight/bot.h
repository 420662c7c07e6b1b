// Bots that play any encounter with the player's own actions and stick. A bot plans by stepping copies of the fight,
// and cannot see future rolls.
#ifndef BOSSFIGHT_BOT_H
#define BOSSFIGHT_BOT_H

#include "observation.h"

// How a bot plays.
typedef enum bf_bot_kind {
    BF_BOT_PERFECT, // sees the whole state with no delay, and presses on the exact tick
    BF_BOT_HUMAN    // sees only an observation, after a reaction time, and presses with jitter
} bf_bot_kind;

typedef struct bf_bot_options {
    uint32_t size; // set by bf_bot_defaults
    bf_bot_kind kind;
    uint64_t seed; // for the bot's own mistakes; the same seed and fight give the same play
    float skill;   // of a human bot, from 0 to 1
    bf_allocator allocator;
    uint64_t reserved[4];
} bf_bot_options;

// One player's controls for one tick.
typedef struct bf_input {
    float x, z;              // the stick
    uint32_t press, release; // one bit for each action, in the order of bf_actor_actions; presses apply first
} bf_input;

typedef struct bf_bot bf_bot;

// Returns the default options: a human bot of average skill. Passing NULL for options means the same.
BF_API bf_bot_options bf_bot_defaults(void);

// Creates a bot for one player. The encounter must outlive the bot. Returns NULL for bad options or if memory runs out.
BF_API bf_bot *bf_bot_create(const bf_encounter *encounter, const bf_bot_options *options);

// Frees the bot. Accepts NULL.
BF_API void bf_bot_free(bf_bot *bot);

// Clears the bot's memory of the fight. Call it before a new fight and after a rewind.
BF_API bf_error bf_bot_reset(bf_bot *bot, uint64_t seed);

// Sends the player's commands for the next step. Call it once before each step. The bots of a party share working
// memory, which comes from the fight's allocator and is freed with the fight.
BF_API bf_error bf_bot_play(bf_bot *bot, bf_fight *fight, bf_actor who);

// Chooses a human bot's input from an observation alone, for example on a network client. Returns BF_ERROR_VALUE for a
// perfect bot.
BF_API bf_error bf_bot_decide(bf_bot *bot, const bf_observation *seen, bf_actor who, bf_input *input);

// Sends one tick's controls to the fight as move, press and release commands.
BF_API bf_error bf_actor_input(bf_fight *fight, bf_actor who, bf_input input);

#endif
