#include "command_line.h"

#include "command.h"
#include "number.h"
#include "suggest.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// These options cannot take "-", because standard output is already in use.
#define FILES_BESIDE_OUTPUT (WITH(OPTION_RECORD) | WITH(OPTION_WITNESS) | WITH(OPTION_SHOT) | WITH(OPTION_JUNIT))

void word_list_add(word_list *list, const char *word) {
    list->items = heap_grow(list->items, list->count, sizeof *list->items);
    list->items[list->count++] = word;
}

bool word_list_has(const word_list *list, const char *word) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i], word) == 0)
            return true;
    return false;
}

bool command_takes(const command_info *command, option_id option) {
    return option == OPTION_HELP || option == OPTION_VERSION || (command->options & WITH(option));
}

// OPTION_COUNT, after an error, if the command has no such option.
static option_id find_option(const command_info *command, const char *name) {
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        const char *short_name = option_table[id].short_name;
        if (command_takes(command, id) &&
            (strcmp(name, option_table[id].name) == 0 || (short_name && strcmp(name, short_name) == 0)))
            return id;
    }
    suggestion search = suggest_for(name);
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (command_takes(command, id))
            suggest_offer(&search, option_table[id].name);
    char *advice = suggest_finish(&search, "options");
    command_error("'%s' has no option '%s'%s", command->name, name, advice);
    free(advice);
    return OPTION_COUNT;
}

static bool set_option(command_line *line, option_id id, const char *value) {
    const option_info *option = &option_table[id];
    uint64_t *number = &line->numbers[id];
    if (option->value && !value) {
        command_error("%s needs a value: %s %s", option->name, option->name, option->value);
    } else if (!option->value && value) {
        command_error("%s takes no value", option->name);
    } else if (option->most && (!number_parse_whole(value, option->most, number) || *number < option->least)) {
        command_error("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", option->name, option->least,
                      option->most, value);
    } else if (value && (FILES_BESIDE_OUTPUT & WITH(id)) && strcmp(value, "-") == 0) {
        command_error("%s takes a file's name, and cannot write to standard output", option->name);
    } else {
        word_list_add(&line->values[id], value);
        return true;
    }
    return false;
}

// Returns how many arguments the option took, or 0 after an error.
static int parse_option(command_line *line, const command_info *command, char *const *arguments) {
    size_t name_length = strcspn(arguments[0], "=");
    char *name = heap_format("%.*s", (int)name_length, arguments[0]);
    option_id id = find_option(command, name);
    free(name);
    if (id == OPTION_COUNT)
        return 0;

    if (arguments[0][name_length] == '=')
        return set_option(line, id, arguments[0] + name_length + 1) ? 1 : 0;
    if (option_table[id].value && arguments[1] && strncmp(arguments[1], "--", 2) != 0)
        return set_option(line, id, arguments[1]) ? 2 : 0;
    return set_option(line, id, NULL) ? 1 : 0;
}

const char *option_shortest_name(option_id id) {
    return option_table[id].short_name ? option_table[id].short_name : option_table[id].name;
}

static bool is_complete(const command_line *line, const command_info *command) {
    size_t most = strstr(command->operands, "...") ? SIZE_MAX : command->operands[0] != '\0';
    if (line->operands.count > most)
        return command_refuse("'%s' is one argument too many for '%s'; see its --help", line->operands.items[most],
                              command->name);
    if (line->operands.count == 0 && most > 0 && command->operands[0] != '[' && !option_given(line, OPTION_CONNECT))
        return command_refuse("'%s' needs %s", command->name,
                              strstr(command->operands, "ARENA") ? "an ARENA: a file, or a name from 'bossfight list'"
                                                                 : command->operands);
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if ((command->required_options & WITH(id)) && !option_given(line, id)) {
            command_error("'%s' needs %s %s", command->name, option_shortest_name(id), option_table[id].value);
            return false;
        }
    }
    return true;
}

bool command_line_parse(command_line *line, const command_info *command, char *const *arguments) {
    option_set questions = WITH(OPTION_HELP) | WITH(OPTION_VERSION);
    bool options_ended = false;
    while (*arguments && !option_given_among(line, questions)) {
        const char *argument = *arguments;
        int taken = 1;
        if (options_ended || argument[0] != '-' || !argument[1])
            word_list_add(&line->operands, argument);
        else if (strcmp(argument, "--") == 0)
            options_ended = true;
        else
            taken = parse_option(line, command, arguments);
        if (taken == 0)
            return false;
        arguments += taken;
    }
    return option_given_among(line, questions) || is_complete(line, command);
}

void command_line_free(command_line *line) {
    free(line->operands.items);
    for (option_id id = 0; id < OPTION_COUNT; id++)
        free(line->values[id].items);
}

bool option_given(const command_line *line, option_id option) {
    return line->values[option].count > 0;
}

const char *option_text(const command_line *line, option_id option) {
    const word_list *values = &line->values[option];
    return values->count > 0 ? values->items[values->count - 1] : NULL;
}

uint64_t option_number(const command_line *line, option_id option, uint64_t if_absent) {
    return option_given(line, option) ? line->numbers[option] : if_absent;
}

const char *option_given_among(const command_line *line, option_set options) {
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if ((options & WITH(id)) && option_given(line, id))
            return option_table[id].name;
    return NULL;
}
