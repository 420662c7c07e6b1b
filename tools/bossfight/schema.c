#include "command.h"

#include <bossfight/bossfight.h>

#include <stdio.h>
#include <stdlib.h>

int schema_command(const command_line *line) {
    (void)line;
    int32_t length = bf_schema(NULL, 0);
    if (length <= 0)
        return command_error("cannot make the schema: %s", bf_error_text((bf_error)length));
    char *text = heap_array((size_t)length + 1, 1);
    bf_schema(text, length + 1);
    printf("%s%s", text, text[length - 1] == '\n' ? "" : "\n");
    free(text);
    return EXIT_DONE;
}
