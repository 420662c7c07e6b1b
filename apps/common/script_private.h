// What script_parse.c writes, script_check.c completes and script.c plays.
#ifndef TOOLS_SCRIPT_PRIVATE_H
#define TOOLS_SCRIPT_PRIVATE_H

#include "heap.h"
#include "roster.h"
#include "script.h"

#include <stdbool.h>

typedef enum script_verb {
    VERB_BROKEN, // the line has an error, but its actor can still be checked
    VERB_JOIN,
    VERB_LEAVE,
    VERB_PLACE,
    VERB_FACE,
    VERB_MOVE,
    VERB_PRESS,
    VERB_PRESS_AT,
    VERB_PRESS_ON,
    VERB_RELEASE,
    VERB_DAMAGE,
    VERB_IMMORTAL,
    VERB_SEND
} script_verb;

typedef struct script_word {
    const char *text; // NULL if the command has no such word
    int32_t column;
} script_word;

enum { UNKNOWN_TICK = -1, MOST_WORDS = 8 };

// docs/command.md states these. The longest name is that which a replay can hold.
enum {
    MOST_SCRIPT_LINES = 200000,
    LONGEST_SCRIPT_LINE = 4096,
    MOST_JOINS = 5000,
    LONGEST_GUEST_NAME = 255,
    MOST_SCRIPT_ERRORS = 100
};

// One word more than any command has is kept, to point at. Past `count`, a word marks the end of the line.
typedef struct line_words {
    script_word items[MOST_WORDS + 1];
    size_t count;
    const char *text_error; // the first reason why the line is not text that can be read, or NULL
    int32_t text_error_column;
} line_words;

typedef struct script_command {
    int32_t tick;
    int32_t line;
    const char *source_line;
    script_verb verb;
    script_word actor, keyword, name, target, first_number;
    bf_name name_id;
    double numbers[3];
} script_command;

struct input_script {
    const bf_encounter *encounter;
    void (*report)(void *user, const bf_diagnostic *problem);
    void *user;
    script_origin *origins; // NULL if the lines are those of `file`
    char *file;
    char *lines, *words; // two copies of the text, cut up in those two ways
    script_command *commands;
    size_t command_count;
    bf_diagnostic *unprinted;
    size_t unprinted_count;
    int32_t most_players;

    bf_fight *fight;
    actor_roster roster;
    size_t next_command;
};

// The words point into the line, which is cut up.
line_words script_split(char *line);

// Fills `commands`, in the order in which they are sent.
void script_parse(input_script *script, const char *text);

// Checks the commands against the encounter, and fills `name_id` and `most_players`.
void script_check(input_script *script);

// Any command but `join`.
bf_error script_send(const script_command *command, bf_fight *fight, bf_actor actor, bf_actor target);

// Whether to stop looking for more.
bool script_has_errors_enough(const input_script *script);

// Notes a problem at a word. It is an error while the script loads, and a warning once it drives a fight.
void script_report(input_script *script, const script_command *command, script_word word, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif
