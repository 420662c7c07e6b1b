#include "output.h"

#include "files.h"
#include "paths.h"
#include "text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Skips blank lines and comments, which YAML and scripts write alike.
static const char *first_content(const char *text) {
    for (text += strspn(text, " \t\r\n"); *text == '#'; text += strspn(text, " \t\r\n"))
        text += strcspn(text, "\r\n");
    return text;
}

// It goes by the first line and not by a load, because a file with a mistake in it is still someone's work.
static const char *problem_with_text(const char *text) {
    const char *line = first_content(text);
    if (strspn(line, "{%-") > 0 || (*line != '<' && line[strcspn(line, ":\r\n")] == ':'))
        return "it looks like an arena or an include";
    line += strspn(line, "\"'");
    size_t digits = strspn(line, "0123456789.");
    return digits > 0 && strcspn(line + digits, "\r\n") > 0 ? "it looks like an input script" : NULL;
}

static const char *problem_with_content(const char *path, output_kind kind) {
    if (file_is_replay(path))
        return kind == OUTPUT_REPLAY ? NULL : "it is a replay";
    char *text = text_read_file(path, NULL);
    bf_encounter *packed = text ? NULL : bf_encounter_load_file(path, NULL, NULL);
    const char *extension = strrchr(path, '.'), *problem = NULL;
    if (packed)
        problem = kind == OUTPUT_PACKED ? NULL : "it is a packed arena";
    else if (extension && (text_same_letters(extension, ".yaml") || text_same_letters(extension, ".yml")))
        problem = text && !*text ? NULL : "it looks like an arena or an include";
    else if (text)
        problem = problem_with_text(text);
    bf_encounter_free(packed);
    free(text);
    return problem;
}

const char *output_problem(const char *path, output_kind kind, const struct file_watch *sources) {
    for (size_t i = 0; sources && i < sources->file_count; i++)
        if (paths_are_one_file(path, sources->files[i].path))
            return i == 0 ? "it is the arena itself" : "the arena includes it";
    char *real = path_is_plain_file(path) ? path_resolve(path) : NULL;
    const char *problem = real ? problem_with_content(real, kind) : NULL;
    free(real);
    return problem || file_can_replace(path) ? problem : strerror(errno);
}
