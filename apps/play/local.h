// A fight on this machine, as a source: with bots, a recorder, a way back in time, and a file that reloads when saved.
#ifndef COMMON_LOCAL_H
#define COMMON_LOCAL_H

#include "source.h"

// Whatever it points to must outlive the source.
struct local_options {
    const bf_encounter *encounter;
    const char *path;       // that it came from, to watch; may be NULL
    bf_load_options load;   // that it was loaded with
    bf_fight_options fight; // each retry adds 1 to its seed
    int players;            // bots play all but the first; 0 for the file's `party`
    enum pilot pilot;       // of the first
    float skill;            // of the first, while the human bot plays it
    bool record_retries;    // ORDER_SAVE writes every attempt, and not only the last
};

// A person plays, and all else is as the file and the library have it.
struct local_options local_defaults(const bf_encounter *encounter, const char *path);

// NULL, with the reason in `problem`, if the fight cannot start.
struct source *local_open(const struct local_options *options, struct phrase *problem);

// Writes the replay at the end of a session. Returns false, with the reason in `problem`, unless all of it is in
// `path`. If that cannot be written, the replay goes to a temporary file. A session that never stepped keeps an older
// file.
bool local_save(struct source *source, const char *path, struct phrase *problem);

#endif
