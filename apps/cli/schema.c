#include "commands.h"

#include <bossfight/bossfight.h>

#include <stdio.h>
#include <stdlib.h>

char *schema_text(void) {
    int32_t size = bf_schema(NULL, 0) + 1;
    char *text = heap_array((size_t)size, 1);
    bf_schema(text, size);
    return text;
}

int schema_command(const command_line *line) {
    (void)line;
    char *text = schema_text();
    fputs(text, stdout);
    free(text);
    return EXIT_DONE;
}
