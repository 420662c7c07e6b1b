// Writes a starter file for a kit, and beside it the schema that its first line names.
#include "commands.h"
#include "paths.h"
#include "suggest.h"
#include "text.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SCHEMA_FILE "bossfight.schema.json"

// Here a row of the table is the starter for the kit of that name.
typedef struct kit {
    const char *name;
    const unsigned char *text;
} kit;

#include "starter_table.inc"

// "std/" may be left out. NULL after an error.
static const char *find_starter(const char *name) {
    const kit *end = kits + sizeof kits / sizeof *kits;
    for (const kit *k = kits; k < end; k++) {
        if (strcmp(name, k->name) == 0 || strcmp(name, path_file_name(k->name)) == 0)
            return (const char *)k->text;
    }
    suggestion search = suggest_for(name);
    for (const kit *k = kits; k < end; k++)
        suggest_offer(&search, strchr(name, '/') ? k->name : path_file_name(k->name));
    char *advice = suggest_finish(&search, "kits with a starter");
    command_error("there is no starter for the kit '%s'%s", name, advice);
    free(advice);
    return NULL;
}

// Frees the text.
static int write_text(const char *path, char *text) {
    int status = command_write(path, text, strlen(text));
    free(text);
    return status;
}

static void say_what_next(const char *path, const char *schema_path) {
    char *news = heap_format("Wrote %s, and %s for your editor. Try it:", path, schema_path);
    text_print(stdout, news);
    fputs("\n  bossfight play ", stdout);
    text_print_argument(stdout, path);
    putchar('\n');
    free(news);
}

int new_command(const command_line *line) {
    const char *path = line->operands.items[0];
    const char *starter = find_starter(option_given(line, OPTION_KIT) ? option_text(line, OPTION_KIT) : "duel");
    if (!starter)
        return EXIT_BAD_INPUT;
    if (strcmp(path, "-") == 0)
        return command_error("'new' writes two files, and so needs a file's name");
    if (path_exists(path) || strcmp(path_file_name(path), SCHEMA_FILE) == 0)
        return command_error("'%s' is taken; choose another name", path);
    char *schema_path = path_beside(path, SCHEMA_FILE);
    char *old = path_is_plain_file(schema_path) ? text_read_file(schema_path, NULL) : NULL;
    bool is_taken = path_exists(schema_path) && !(old && strstr(old, "\"$schema\""));
    free(old);
    int status = is_taken
                     ? command_error("cannot write '%s': it holds something other than a schema", schema_path)
                     : write_text(path, heap_format("# yaml-language-server: $schema=" SCHEMA_FILE "\n%s", starter));
    if (status == EXIT_DONE)
        status = write_text(schema_path, schema_text());
    if (status == EXIT_DONE)
        say_what_next(path, schema_path);
    free(schema_path);
    return status;
}
