#include "commands.h"
#include "paths.h"
#include "suggest.h"

#include <bossfight/bossfight.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// "std/" may be left out.
static int print_kit(const char *name) {
    for (int32_t i = 0; bf_kit_name(i); i++) {
        if (strcmp(name, bf_kit_name(i)) == 0 || strcmp(name, path_file_name(bf_kit_name(i))) == 0) {
            fputs(bf_kit_text(bf_kit_name(i)), stdout);
            return EXIT_DONE;
        }
    }
    suggestion search = suggest_for(name);
    for (int32_t i = 0; bf_kit_name(i); i++)
        suggest_offer(&search, strchr(name, '/') ? bf_kit_name(i) : path_file_name(bf_kit_name(i)));
    char *advice = suggest_finish(&search, "kits");
    command_error("there is no kit '%s'%s", name, advice);
    free(advice);
    return EXIT_BAD_INPUT;
}

int kit_command(const command_line *line) {
    if (line->operands.count > 0)
        return print_kit(line->operands.items[0]);
    for (int32_t i = 0; bf_kit_name(i); i++)
        puts(bf_kit_name(i));
    return EXIT_DONE;
}
