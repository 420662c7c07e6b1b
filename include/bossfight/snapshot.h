// A fight as bytes that open on any machine, and a fight that takes a changed file. docs/bytes.md specifies the bytes.
// For rollback within one process, bf_fight_copy is far faster.
#ifndef BOSSFIGHT_SNAPSHOT_H
#define BOSSFIGHT_SNAPSHOT_H

#include "base.h"

// Writes the fight and its packed file, commands not yet stepped included. Returns the size, and writes nothing if
// that is more than `capacity`. The bytes hold the random state, so they are not for a server's clients.
BF_API int32_t bf_fight_save(const bf_fight *fight, void *bytes, int32_t capacity);

// Makes the fight what it was when the bytes were saved, and clears its events. If its file has changed since,
// `meta` and `expect` aside, the saved fight moves to the new one as in bf_fight_reload, and the next step's events
// start with BF_EVENT_FILE_CHANGED. On an error the fight is untouched: BF_ERROR_TRUNCATED, _DAMAGED, _VERSION,
// _MISMATCH (another encounter), _INVALID (no fight can be in that state), _FULL (this one has less room) or _MEMORY.
BF_API bf_error bf_fight_restore(bf_fight *fight, const void *bytes, size_t size);

// Moves the running fight to another version of its file. Actors keep their ids, phase, health, position, variables and
// cooldowns, and parameters that the file changed take their new values. Health keeps its share of a pool whose size
// changed. A timeline whose steps changed is closed with BF_REASON_RELOADED, and so is an actor or projectile whose
// kind is gone; the next step has those events.
// Load the new encounter with `previous` set to the old, or else look every bf_name up again. After BF_OK the old one
// can be freed. After an error nothing has changed: BF_ERROR_MISMATCH (another `tick_rate` or `view`), _FULL (its
// `limits` are too small for what is live), _MID_TICK or _MEMORY.
BF_API bf_error bf_fight_reload(bf_fight *fight, const bf_encounter *encounter);

#endif
