// Input scripts: one command a line, `TICK ACTOR COMMAND [ARGUMENTS]`, as docs/command.md describes them.
//
//     input_script *script = script_from_text("194 player press deflect", encounter, stderr);
//     bf_fight *fight = script_create_fight(script, NULL);
//     while (bf_fight_result(fight) == BF_RUNNING) {
//         script_step(script);
//         ... bf_fight_events(fight) ...
//     }
//     bf_fight_free(fight);
//     script_free(script);
#ifndef TOOLS_SCRIPT_H
#define TOOLS_SCRIPT_H

#include "roster.h"

#include <bossfight/bossfight.h>

#include <stdbool.h>
#include <stdio.h>

typedef struct input_script input_script;

// Reads a script and checks it against the encounter, which must outlive it. Returns NULL after writing every error
// to `problems`, where warnings go too while it plays. The path "-" is standard input.
input_script *script_from_file(const char *path, const bf_encounter *encounter, FILE *problems);

// The same from a string. "" is a script in which nobody does anything.
input_script *script_from_text(const char *text, const bf_encounter *encounter, FILE *problems);

// Where a line of a script was written, if that is in another file.
typedef struct script_origin {
    bf_location place;       // of its first character
    const char *source_line; // NULL if that is the line itself
    bool is_exact;           // its words stand there as they do in the script, so a problem can point at one
} script_origin;

// A script that was put together from several places.
typedef struct script_parts {
    const char *text;
    const script_origin *origins; // one for each line; their strings must outlive the script
    size_t line_count;
    void (*report)(void *user, const bf_diagnostic *problem); // gets the errors, and later the warnings
    void *user;
} script_parts;

input_script *script_from_parts(const script_parts *parts, const bf_encounter *encounter);

// Harmless on NULL.
void script_free(input_script *script);

// bf_fight_create, with room for everyone who joins. The script starts over and drives this fight from now on; the
// caller frees the fight. `options` may be NULL.
bf_fight *script_create_fight(input_script *script, const bf_fight_options *options);

// Sends the commands of the coming tick and steps the fight. A command that fails is a warning, not an error.
// The caller may send commands of its own between steps.
bf_error script_step(input_script *script);

// Only sends them, for a caller whose own commands are to come second. script_step does not send them again.
void script_send_due(input_script *script);

// The actor with this label, or 0 if there has been none. A label is an actor's kind; `kind.2`, `kind.3`... for later
// ones of that kind; or the name under which it joined.
bf_actor script_actor(const input_script *script, const char *label);

// The label of an actor, even of one that is gone; "" for 0 or an unknown one. It lasts until the next step.
const char *script_label(const input_script *script, bf_actor actor);

const actor_roster *script_roster(const input_script *script);

// Whether someone joins under this name.
bool script_has_joiner(const input_script *script, const char *label);

// How many players there are at most, those of the file included.
int32_t script_most_players(const input_script *script);

// The tick of the last command, or -1.
int32_t script_last_tick(const input_script *script);

// The tick of the next `press` that has not been sent, or -1.
int32_t script_next_press(const input_script *script);

#endif
