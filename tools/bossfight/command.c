// The table of options, and the parsing and help that follow from it.
#include "command.h"

#include "files.h"
#include "number.h"
#include "suggest.h"
#include "text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct option_info {
    const char *name;
    const char *value; // what the help calls it; NULL for a switch
    const char *help;
    const char *short_name;
    uint64_t least, most; // `most` is set for a whole number
} option_info;

static const option_info options[OPTION_COUNT] = {
    [OPTION_INPUT] = {"--input", "FILE", .help = "play this input script; - is standard input"},
    [OPTION_CLEAR] = {"--clear", .help = "play the arena's winning script, clears/NAME.txt beside it"},
    [OPTION_BOT] = {"--bot", "NAME", .help = "let the perfect or the human bot play"},
    [OPTION_SKILL] = {"--skill", "SKILL", .help = "of the human bot, from 0 to 1 (default: 0.5)"},
    [OPTION_PLAYERS] = {"--players", "N", "fill a party of N with bots (default: the file's party)", .least = 1,
                        .most = 1000},
    [OPTION_RECORD] = {"--record", "FILE", .help = "save the fight as a replay"},
    [OPTION_CONNECT] = {"--connect", "HOST:PORT", .help = "join a server's fight; it needs no ARENA"},
    [OPTION_FIGHTS] = {"--fights", "N", "play N fights, with the seeds from --seed up (default: some seconds' worth)",
                       .least = 1, .most = 1000000000},
    [OPTION_THREADS] = {"--threads", "N", "use N threads (default: one for each core)", .least = 1, .most = 1024},
    [OPTION_SWEEP] = {"--sweep", "PATH=A..B",
                      .help = "tabulate the figures as a value goes from A to B; A..B:STEP sets the step"},
    [OPTION_MERGE] = {"--merge", "FILE", .help = "add up the --json of earlier runs instead of playing; repeatable"},
    [OPTION_REACTION] = {"--reaction", "TICKS", "the player uses only what was visible this long ago (default: 15)",
                         .most = BF_MAX_REACTION},
    [OPTION_BUDGET] = {"--budget", "SECONDS", .help = "stop searching after this long (default: 60)"},
    [OPTION_WITNESS] = {"--witness", "FILE", .help = "save a fight that shows the verdict, as a replay"},
    [OPTION_INPUTS_ONLY] = {"--inputs-only", .help = "fail if it holds any command that a player could not give"},
    [OPTION_TICKS] = {"--ticks", "N", "stop after N ticks (default: ten minutes of fight)", .most = 1 << 30},
    [OPTION_SEED] = {"--seed", "N", "seed the boss's choices; the same seed gives the same fight", .most = UINT64_MAX},
    [OPTION_PHASE] = {"--phase", "N", "start in phase N, counting from 1", .least = 1, .most = INT32_MAX},
    [OPTION_DIFFICULTY] = {"--difficulty", "N", "fight at difficulty N, counting from 1", .least = 1,
                           .most = INT32_MAX},
    [OPTION_PARAM] = {"--param", "NAME=VALUE", .help = "change a number under the file's params; repeatable"},
    [OPTION_SET] = {"--set", "PATH=VALUE", .help = "change any value, as in attacks.slam.startup=30; repeatable"},
    [OPTION_OUTPUT] = {"--output", "FILE", "write to this file", .short_name = "-o"},
    [OPTION_KIT] = {"--kit", "NAME", .help = "start from duel (the default), platformer, raid or shooter"},
    [OPTION_JSON] = {"--json", .help = "print one JSON object a line"},
    [OPTION_HELP] = {"--help", .help = "show this help", .short_name = "-h"},
};

PRINTF_LIKE(1, 0) static void print_error(const char *format, va_list arguments) {
    char *message = heap_format_list(format, arguments);
    fputs("bossfight: error: ", stderr);
    text_print(stderr, message);
    fputc('\n', stderr);
    free(message);
}

int command_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_error(format, arguments);
    va_end(arguments);
    return EXIT_BAD_INPUT;
}

bool command_refuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_error(format, arguments);
    va_end(arguments);
    return false;
}

int command_write(const char *path, const void *bytes, size_t size) {
    return file_replace(path, bytes, size) ? EXIT_DONE : command_error("cannot write '%s': %s", path, strerror(errno));
}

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

static bool takes(const command_info *command, option_id option) {
    return option == OPTION_HELP || (command->options & WITH(option));
}

// OPTION_COUNT, after an error, if the command has no such option.
static option_id find_option(const command_info *command, const char *name) {
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        const char *short_name = options[id].short_name;
        if (takes(command, id) &&
            (strcmp(name, options[id].name) == 0 || (short_name && strcmp(name, short_name) == 0)))
            return id;
    }
    suggestion search = suggest_for(name);
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (takes(command, id))
            suggest_offer(&search, options[id].name);
    char *advice = suggest_finish(&search, "options");
    command_error("'%s' has no option '%s'%s", command->name, name, advice);
    free(advice);
    return OPTION_COUNT;
}

static bool set_option(command_line *line, option_id id, const char *value) {
    const option_info *option = &options[id];
    uint64_t *number = &line->numbers[id];
    if (option->value && !value) {
        command_error("%s needs a value: %s %s", option->name, option->name, option->value);
    } else if (!option->value && value) {
        command_error("%s takes no value", option->name);
    } else if (option->most && (!number_parse_whole(value, option->most, number) || *number < option->least)) {
        command_error("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", option->name, option->least,
                      option->most, value);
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
    if (options[id].value && arguments[1] && strncmp(arguments[1], "--", 2) != 0)
        return set_option(line, id, arguments[1]) ? 2 : 0;
    return set_option(line, id, NULL) ? 1 : 0;
}

static const char *shortest_name(option_id id) {
    return options[id].short_name ? options[id].short_name : options[id].name;
}

static bool is_complete(const command_line *line, const command_info *command) {
    size_t most = strstr(command->operands, "...") ? SIZE_MAX : command->operands[0] != '\0';
    if (line->operands.count > most) {
        command_error("'%s' is one argument too many; see 'bossfight %s --help'", line->operands.items[most],
                      command->name);
        return false;
    }
    if (line->operands.count == 0 && most > 0 && command->operands[0] != '[' && !option_given(line, OPTION_CONNECT)) {
        command_error("'%s' needs %s", command->name,
                      strstr(command->operands, "ARENA") ? "an ARENA: a file, or a name from 'bossfight list'"
                                                         : "a FILE");
        return false;
    }
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if ((command->required_options & WITH(id)) && !option_given(line, id)) {
            command_error("'%s' needs %s %s", command->name, shortest_name(id), options[id].value);
            return false;
        }
    }
    return true;
}

bool command_line_parse(command_line *line, const command_info *command, char *const *arguments) {
    bool options_ended = false;
    while (*arguments && !option_given(line, OPTION_HELP)) {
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
    return option_given(line, OPTION_HELP) || is_complete(line, command);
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

const char *option_name(option_id option) {
    return options[option].name;
}

static void print_option_help(const option_info *option) {
    enum { HELP_COLUMN = 24 };
    int width = printf("  ");
    if (option->short_name)
        width += printf("%s, ", option->short_name);
    width += printf("%s %s", option->name, option->value ? option->value : "");
    printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
}

void command_print_help(const command_info *command) {
    printf("usage: bossfight %s%s%s", command->name, *command->operands ? " " : "", command->operands);
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (command->required_options & WITH(id))
            printf(" %s %s", shortest_name(id), options[id].value);
    printf("%s\n\n%s.\n", command->options ? " [OPTIONS]" : "", command->summary);
    if (strstr(command->operands, "ARENA"))
        puts("ARENA is a file, or a name from 'bossfight list'.");

    puts("\noptions:");
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (takes(command, id))
            print_option_help(&options[id]);
}
