// The table of commands.
#include "commands.h"
#include "suggest.h"
#include "system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PLAY_OPTIONS (LOCAL_OPTIONS | WITH(OPTION_CONNECT) | WITH(OPTION_WATCH))
#define LOG_OPTIONS (WITH(OPTION_WATCH) | WITH(OPTION_WHY) | WITH(OPTION_JSON))
#define RUN_OPTIONS (LOCAL_OPTIONS | WITH(OPTION_INPUT) | WITH(OPTION_CLEAR) | WITH(OPTION_TICKS) | LOG_OPTIONS)
#define MANY_FIGHTS (LOAD_OPTIONS | BOT_OPTIONS | WITH(OPTION_FIGHTS) | WITH(OPTION_THREADS) | WITH(OPTION_SEED))
#define SEARCH_OPTIONS (WITH(OPTION_REACTION) | WITH(OPTION_BUDGET))
#define PROVE_OPTIONS (LOAD_OPTIONS | SEARCH_OPTIONS | WITH(OPTION_SEED) | WITH(OPTION_WITNESS) | WITH(OPTION_JSON))
#define SIM_OPTIONS                                                                                                    \
    (MANY_FIGHTS | WITH(OPTION_PHASE) | WITH(OPTION_DIFFICULTY) | WITH(OPTION_TICKS) | WITH(OPTION_SWEEP) |            \
     WITH(OPTION_MERGE) | WITH(OPTION_JSON))
#define LEVEL_OPTIONS                                                                                                  \
    (WITH(OPTION_LEVEL) | WITH(OPTION_LAYER) | WITH(OPTION_KIND) | WITH(OPTION_VIEW) | WITH(OPTION_SCALE))

static const char *const sim_help[OPTION_COUNT] = {
    [OPTION_BOT] = "let the perfect or the human bot play (default: human)",
    [OPTION_TICKS] = "count a fight as timed out after N ticks (default: ten minutes)",
};

static const char *const report_help[OPTION_COUNT] = {
    [OPTION_BOT] = "let the perfect or the human bot play (default: human)",
    [OPTION_FIGHTS] = "play N fights, with the seeds from --seed up (default: up to 20 for one human bot)",
};

static const char *const import_help[OPTION_COUNT] = {
    [OPTION_ROOT] = "read tilesets, templates and levels only from this folder (default: any)",
};

static const command_info commands[] = {
    {"play", play_command, "ARENA|REPLAY", PLAY_OPTIONS, 0, "Fight in the terminal, or watch a replay there", NULL},
    {"run", run_command, "ARENA", RUN_OPTIONS, 0,
     "Run a fight from an input script or with bots, and print what happens", NULL},
    {"replay", replay_command, "REPLAY", WITH(OPTION_INPUTS_ONLY) | LOG_OPTIONS, 0,
     "Print a recorded fight, and check that it still plays the same", NULL},
    {"check", check_command, "ARENA...", LOAD_OPTIONS | WITH(OPTION_JSON), 0,
     "Find mistakes in files, such as misleading telegraphs", NULL},
    {"test", test_command, "ARENA...", LOAD_OPTIONS | WITH(OPTION_JUNIT) | WITH(OPTION_JSON), 0,
     "Play the scenarios in each file's `tests` and in NAME.test.yaml", NULL},
    {"sim", sim_command, "ARENA", SIM_OPTIONS, 0,
     "Let bots play many fights, and print the win rate and other statistics", sim_help},
    {"prove", prove_command, "ARENA", PROVE_OPTIONS, 0,
     "Search for a way to win without a hit, whatever the boss rolls", NULL},
    {"report", report_command, "ARENA", MANY_FIGHTS | SEARCH_OPTIONS | WITH(OPTION_OUTPUT), WITH(OPTION_OUTPUT),
     "Write an HTML report with the verdict, statistics and pictures of every attack", report_help},
    {"frames", frames_command, "ARENA", LOAD_OPTIONS, 0, "Print the frame data of every attack", NULL},
    {"new", new_command, "FILE", WITH(OPTION_KIT), 0, "Write a playable starter file for a kit", NULL},
    {"pack", pack_command, "ARENA", LOAD_OPTIONS | WITH(OPTION_OUTPUT), WITH(OPTION_OUTPUT),
     "Write an arena and its includes as one file that loads without libyaml", NULL},
    {"export", export_command, "ARENA", LOAD_OPTIONS | WITH(OPTION_OUTPUT), WITH(OPTION_OUTPUT),
     "Write one HTML page that plays the fight offline, in a browser", NULL},
    {"import", import_command, "FILE", LEVEL_OPTIONS | WITH(OPTION_FACING) | WITH(OPTION_ROOT) | WITH(OPTION_OUTPUT), 0,
     "Turn a Tiled, LDtk, Aseprite or BulletML file into YAML", import_help},
    {"list", list_command, "", 0, 0, "List the bundled arenas", NULL},
    {"kit", kit_command, "[NAME]", 0, 0, "List the bundled kits, or print one", NULL},
    {"schema", schema_command, "", 0, 0, "Print the file format as a JSON Schema, for editors", NULL},
};

static void print_overview(FILE *out) {
    fputs("usage: bossfight COMMAND [ARGUMENTS]\n\nPlays, runs and checks boss fights written in YAML.\n\ncommands:\n",
          out);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(out, "  %-7s%-14s%s\n", commands[i].name, commands[i].operands, commands[i].summary);
    fputs("\nARENA is a file, or a name from 'bossfight list'.\n"
          "'bossfight COMMAND --help' shows a command's options, and 'bossfight --version' the version.\n",
          out);
}

// NULL, after an error, if there is no such command.
static const command_info *find_command(const char *name) {
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];

    suggestion search = suggest_for(name);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        suggest_offer(&search, commands[i].name);
    suggest_offer(&search, "--help");
    suggest_offer(&search, "--version");
    char *advice = suggest_finish(&search, "commands");
    command_error("unknown command '%s'%s", name, advice);
    free(advice);
    return NULL;
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

static int show_help(const char *topic) {
    if (!topic || asks_for_help(topic)) {
        print_overview(stdout);
        return EXIT_DONE;
    }
    const command_info *command = find_command(topic);
    if (command)
        command_print_help(command);
    return command ? EXIT_DONE : EXIT_BAD_INPUT;
}

static int start_command(char *const *argv) {
    const command_info *command = find_command(argv[1]);
    return command ? command_start(command, argv[0], argv + 2) : EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
    system_start();
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_BAD_INPUT;
    }
    int status = EXIT_DONE;
    if (strcmp(argv[1], "--version") == 0)
        command_print_version();
    else if (asks_for_help(argv[1]))
        status = show_help(argv[2]);
    else
        status = start_command(argv);

    return command_finish(status);
}
