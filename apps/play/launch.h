// Opens what a frontend's command line names: an arena, a replay or a server.
#ifndef COMMON_LAUNCH_H
#define COMMON_LAUNCH_H

#include "arena.h"
#include "session.h"

typedef struct source *source_opener(const char *name, struct phrase *problem);

// The line has an operand or --connect. Returns NULL after saying what is wrong. Close the arena either way, and not
// before the session is freed; it has a path only if the fight is on this machine.
struct session *launch(const command_line *line, loaded_arena *arena, source_opener *open_server);

#endif
