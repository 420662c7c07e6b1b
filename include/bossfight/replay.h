// A replay is the encounter, a starting state, and every command since. docs/bytes.md specifies its bytes.
#ifndef BOSSFIGHT_REPLAY_H
#define BOSSFIGHT_REPLAY_H

#include "diagnostics.h"

// Rises when a corrected rule can make an old replay go differently.
#define BF_RULES_VERSION 2

typedef struct bf_recorder bf_recorder;
typedef struct bf_replay bf_replay;

// Records the fight from now on: commands, steps, reloads and resets. Going back to an earlier tick of the recording,
// by a copy or a snapshot, drops what came after it. Memory comes from the fight's allocator.
// With a `capacity` of 0 the recorder starts at 16 MB and grows to 1 GB. Commands make it grow; a step does so only
// after more than a million steps with no command. Any other `capacity` is taken now, and is all that it ever uses.
// NULL if memory runs out, if `capacity` cannot hold the start, or if the fight is in mid-tick or is being recorded.
BF_API bf_recorder *bf_recorder_create(bf_fight *fight, size_t capacity);

// Continues the recording with another fight, as after a reset. Use it when a change that bf_fight_reload refuses,
// such as another `tick_rate`, needs a new fight. BF_ERROR_MISMATCH if that fight is being recorded; _MID_TICK.
BF_API bf_error bf_recorder_follow(bf_recorder *recorder, bf_fight *fight);

// Stops recording. It may come before or after its fight is freed. Harmless on NULL.
BF_API void bf_recorder_free(bf_recorder *recorder);

// Keeps a name for an actor, such as a player's, for whoever watches the replay.
BF_API bf_error bf_recorder_set_label(bf_recorder *recorder, bf_actor who, const char *label);

// BF_OK, or BF_ERROR_FULL once recording has stopped for lack of room. What came before can still be saved.
BF_API bf_error bf_recorder_status(const bf_recorder *recorder);

// Writes the replay up to the last whole tick. Returns the size, and writes nothing if that is more than `capacity`.
BF_API int32_t bf_recorder_save(const bf_recorder *recorder, void *bytes, int32_t capacity);

// 1 if the bytes start as a replay does, damaged or not; otherwise 0.
BF_API int32_t bf_replay_detect(const void *bytes, size_t size);

// Checks all the bytes, which are not kept, and stands at their start. On failure it returns NULL, with the reason in
// `diagnostics`. `name` stands for the file there. `name`, `allocator` and `diagnostics` may be NULL.
BF_API bf_replay *bf_replay_load(const void *bytes, size_t size, const char *name, const bf_allocator *allocator,
                                 bf_diagnostics *diagnostics);

// Frees the replay, its fight and its encounters. Harmless on NULL.
BF_API void bf_replay_free(bf_replay *replay);

// The fight that the replay drives; the pointer never changes. A reload changes its encounter (bf_fight_encounter),
// but no bf_name that was already given out.
BF_API const bf_fight *bf_replay_fight(const bf_replay *replay);

// Gives the next tick's commands and steps. BF_ERROR_END when there are no more. One that diverges plays on.
BF_API bf_error bf_replay_step(bf_replay *replay);

// Goes to where `position` steps have been played, from 0 to `length`.
BF_API bf_error bf_replay_seek(bf_replay *replay, int32_t position);

// Where a replay stands.
typedef struct bf_replay_info {
    int32_t length, position; // in steps; the fight's own tick is the same unless it began later or was reset
    int32_t rules_version;    // BF_RULES_VERSION of the library that recorded it
    int32_t diverged_tick;    // the first tick played so far that did not end as it was recorded, or -1
    int32_t host_commands;    // in all of it: commands but press, release, move and join, and resets, jumps and reloads
    uint32_t reserved[7];
} bf_replay_info;

// Fills `info`.
BF_API bf_error bf_replay_get(const bf_replay *replay, bf_replay_info *info);

// The label that was kept for an actor, or NULL. It lasts as long as the replay.
BF_API const char *bf_replay_label(const bf_replay *replay, bf_actor who);

#endif
