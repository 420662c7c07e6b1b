// Saves, restores and hot-reloads a fight. A snapshot opens on any machine, and docs/bytes.md specifies its format. For
// rollback within one process, bf_fight_copy is much faster.
#ifndef BOSSFIGHT_SNAPSHOT_H
#define BOSSFIGHT_SNAPSHOT_H

#include "base.h"

// Writes a snapshot of the fight, with its pending commands and its packed encounter. Returns the size needed, and
// writes nothing if that exceeds `capacity`. A snapshot reveals the random state, so do not send it to clients.
BF_API int32_t bf_fight_save(const bf_fight *fight, void *bytes, int32_t capacity);

// Restores the fight from a snapshot, and clears its events. If the file has changed since the save, other than in
// `meta` and `expect`, the state is carried over as in bf_fight_reload. The next step's events then start with
// BF_EVENT_FILE_CHANGED. On an error the fight is unchanged:
// - BF_ERROR_TRUNCATED, _DAMAGED or _VERSION: the bytes cannot be read;
// - BF_ERROR_MISMATCH: the snapshot is of another encounter;
// - BF_ERROR_INVALID: the snapshot describes an impossible state;
// - BF_ERROR_FULL: this fight's capacities are too small;
// - BF_ERROR_MEMORY.
BF_API bf_error bf_fight_restore(bf_fight *fight, const void *bytes, size_t size);

// Moves a running fight to a new version of its file. Actors keep their ids, phase, health, position, variables and
// cooldowns. Parameters that the file changed take their new values. If a health pool changes size, the actor keeps the
// same fraction of it. Timelines whose steps changed end with BF_REASON_RELOADED, as do actors and projectiles whose
// kind is gone. The next step reports those events.
//
// Load the new encounter with `previous` set to the old encounter, or look up every bf_name again. After BF_OK you can
// free the old encounter. On an error the fight is unchanged:
// - BF_ERROR_MISMATCH: `tick_rate` or `view` has changed;
// - BF_ERROR_FULL: the new `limits` are too small for what is in the fight;
// - BF_ERROR_MID_TICK or _MEMORY.
BF_API bf_error bf_fight_reload(bf_fight *fight, const bf_encounter *encounter);

#endif
