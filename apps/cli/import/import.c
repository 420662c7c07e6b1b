// `bossfight import`: writes the YAML, but never over an input or an edited file.
#include "../commands.h"
#include "formats.h"
#include "output.h"
#include "paths.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

// The sum tells a file that may be imported over from one that someone has edited. Git may have changed its line ends.
static char *with_heading(const char *yaml) {
    uLong sum = 0;
    for (const char *next = yaml; *next; next += strspn(next, "\r")) {
        size_t length = strcspn(next, "\r");
        sum = crc32(sum, (const Bytef *)next, (uInt)length);
        next += length;
    }
    return heap_format(
        "# Written by `bossfight import` (%08lx). Make your changes in a file that includes this one.\n%s", sum, yaml);
}

static bool is_unedited_import(const char *text) {
    const char *line_end = strchr(text, '\n');
    char *again = with_heading(line_end ? line_end + 1 : "");
    bool is_same = strncmp(text, again, strcspn(again, "\n")) == 0;
    free(again);
    return is_same;
}

static const char *problem_with_output(const source *s, const char *path) {
    for (size_t i = 0; i < s->file_count; i++)
        if (paths_are_one_file(path, s->files[i].path))
            return "the import reads it";
    if (!path_is_plain_file(path))
        return output_problem(path, OUTPUT_OTHER, NULL);
    char *text = text_read_file(path, NULL);
    bool may_replace = text && (!*text || is_unedited_import(text));
    free(text);
    return may_replace ? NULL : "it is not an earlier import, or has been edited since";
}

static int write_import(const source *s, const char *path, const char *yaml) {
    const char *problem = strcmp(path, "-") == 0 ? NULL : problem_with_output(s, path);
    if (problem)
        return command_error("cannot write '%s': %s", path, problem);
    char *text = with_heading(yaml);
    int status = command_write(path, text, strlen(text));
    free(text);
    return status;
}

static void *allocate_or_exit(size_t size) {
    return heap_require(malloc(size));
}

int import_command(const command_line *line) {
    const char *output = option_text(line, OPTION_OUTPUT);
    source s = {.messages = stderr, .root = option_text(line, OPTION_ROOT)};
    json_set_alloc_funcs(allocate_or_exit, free);
    char *yaml = import_file(&s, line);
    int status = yaml ? write_import(&s, output ? output : "-", yaml) : EXIT_BAD_INPUT;
    free(yaml);
    source_free(&s);
    return status;
}
