// Records and plays replays. A replay holds the encounter, a starting state and every later command. docs/bytes.md
// specifies the format.
#ifndef BOSSFIGHT_REPLAY_H
#define BOSSFIGHT_REPLAY_H

#include "diagnostics.h"

// Rises when a fix to the rules can make an old replay play differently.
#define BF_RULES_VERSION 2

typedef struct bf_recorder bf_recorder;
typedef struct bf_replay bf_replay;

// Starts recording the fight's commands, steps, reloads and resets. If the fight goes back to an earlier tick of the
// recording, by a copy or a snapshot, the later ticks are dropped.
//
// Memory comes from the fight's allocator. With a `capacity` of 0, the buffer starts at 16 MB and grows up to 1 GB. It
// grows during commands, and during a step only after a million steps without a command. Any other `capacity` is
// allocated now and never grows.
//
// Returns NULL if memory runs out, `capacity` cannot hold the starting state, the fight is in mid-tick, or the fight is
// already being recorded.
BF_API bf_recorder *bf_recorder_create(bf_fight *fight, size_t capacity);

// Continues the recording with another fight, as if after a reset. Use it when a change needs a new fight because
// bf_fight_reload refuses it, for example a new `tick_rate`. Returns BF_ERROR_MISMATCH if that fight is already being
// recorded, and BF_ERROR_MID_TICK if it is in mid-tick.
BF_API bf_error bf_recorder_follow(bf_recorder *recorder, bf_fight *fight);

// Stops recording and frees the recorder. You can free the recorder and its fight in either order. Accepts NULL.
BF_API void bf_recorder_free(bf_recorder *recorder);

// Stores a label for an actor, for example a player's name, for viewers of the replay.
BF_API bf_error bf_recorder_set_label(bf_recorder *recorder, bf_actor who, const char *label);

// Returns BF_OK, or BF_ERROR_FULL if recording has stopped for lack of space. The earlier part can still be saved.
BF_API bf_error bf_recorder_status(const bf_recorder *recorder);

// Writes the replay up to the last whole tick. Returns the size needed, and writes nothing if that exceeds `capacity`.
BF_API int32_t bf_recorder_save(const bf_recorder *recorder, void *bytes, int32_t capacity);

// Returns 1 if the bytes start like a replay, even a damaged replay, and 0 otherwise.
BF_API int32_t bf_replay_detect(const void *bytes, size_t size);

// Validates and loads a replay, positioned at its start. You can free the bytes afterwards. On failure, returns NULL
// with the reason in `diagnostics`, where `name` is the file name. `name`, `allocator` and `diagnostics` may be NULL.
BF_API bf_replay *bf_replay_load(const void *bytes, size_t size, const char *name, const bf_allocator *allocator,
                                 bf_diagnostics *diagnostics);

// Frees the replay, its fight and its encounters. Accepts NULL.
BF_API void bf_replay_free(bf_replay *replay);

// Returns the fight that the replay drives. The pointer never changes. A recorded reload changes bf_fight_encounter,
// but every bf_name stays valid.
BF_API const bf_fight *bf_replay_fight(const bf_replay *replay);

// Sends the next tick's commands and steps the fight. Returns BF_ERROR_END at the end. A replay that has diverged keeps
// playing.
BF_API bf_error bf_replay_step(bf_replay *replay);

// Seeks to the state after `position` steps, from 0 to `length`.
BF_API bf_error bf_replay_seek(bf_replay *replay, int32_t position);

// The length, position and integrity of a replay.
typedef struct bf_replay_info {
    int32_t length, position; // in steps; `position` is the fight's tick, unless recording began late or spans a reset
    int32_t rules_version;    // BF_RULES_VERSION of the library that recorded it
    int32_t diverged_tick;    // the first tick played so far that differed from the recording, or -1
    int32_t host_commands;    // counts resets, jumps, reloads, and all commands but press, release, move and join
    uint32_t reserved[7];
} bf_replay_info;

// Gets the state of the replay.
BF_API bf_error bf_replay_get(const bf_replay *replay, bf_replay_info *info);

// Returns an actor's label, or NULL if it has none. The string lasts as long as the replay.
BF_API const char *bf_replay_label(const bf_replay *replay, bf_actor who);

#endif
