// Reads the arguments of a command by the table of options.
#ifndef TOOLS_COMMAND_LINE_H
#define TOOLS_COMMAND_LINE_H

#include "options.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct word_list {
    const char **items;
    size_t count;
} word_list;

// The word is not copied.
void word_list_add(word_list *list, const char *word);

bool word_list_has(const word_list *list, const char *word);

typedef struct command_line {
    const char *program; // as it was started
    word_list operands;
    word_list values[OPTION_COUNT]; // one for each time that the option was given
    uint64_t numbers[OPTION_COUNT]; // the last of them, for an option that takes a whole number
} command_line;

// A program, or one of the commands of `bossfight`.
typedef struct command_info {
    const char *name;
    int (*run)(const command_line *line);
    const char *operands; // such as "", "ARENA", "ARENA..." or "[NAME]": the brackets and dots say how many
    option_set options, required_options;
    const char *summary;
    const char *const *own_help; // by option_id, where the table's words would mislead; it may be NULL
} command_info;

bool command_takes(const command_info *command, option_id option);

// Returns false after saying what is wrong. Free the line either way.
bool command_line_parse(command_line *line, const command_info *command, char *const *arguments);

void command_line_free(command_line *line);

bool option_given(const command_line *line, option_id option);

// The name of the first of these options that was given, or NULL.
const char *option_given_among(const command_line *line, option_set options);

// The last value given, or NULL.
const char *option_text(const command_line *line, option_id option);

uint64_t option_number(const command_line *line, option_id option, uint64_t if_absent);

// "-o" for --output, and "--seed" for --seed.
const char *option_shortest_name(option_id id);

#endif
