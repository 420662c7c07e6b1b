#include "source_lines.h"

#include "file_tree.h"
#include "paths.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

typedef struct source_text {
    char *name;
    char *text; // cut into `lines`; NULL if the file is not known
    const char **lines;
    size_t line_count;
} source_text;

static void clear_text(source_text *file) {
    free(file->text);
    free((void *)file->lines);
    *file = (source_text){.name = file->name};
}

static void cut_into_lines(source_text *file) {
    for (char *rest = file->text; rest && *rest;) {
        file->lines = heap_grow((void *)file->lines, file->line_count, sizeof *file->lines);
        file->lines[file->line_count++] = rest;
        char *end = rest + strcspn(rest, "\r\n");
        rest = end + (*end == '\r');
        rest += *rest == '\n';
        *end = '\0';
    }
}

static const char *line_of(const source_text *file, int32_t line) {
    return line >= 1 && (size_t)line <= file->line_count ? file->lines[line - 1] : "";
}

typedef struct comparison {
    const bf_encounter *encounter;
    const source_text *file;
    bool differs;
} comparison;

// Other values may be escaped, or folded over several lines.
static bool is_one_word(const char *text) {
    return !text[strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.%")];
}

static bool compare_value(void *user, const char *path, const char *key) {
    (void)key;
    comparison *c = user;
    const char *value = bf_encounter_lookup(c->encounter, path);
    bf_location place;
    if (value && is_one_word(value) && bf_encounter_locate(c->encounter, path, &place) == BF_OK &&
        strcmp(place.file, c->file->name) == 0)
        c->differs = c->differs || !strstr(line_of(c->file, place.line), value);
    return !c->differs;
}

// Takes the text, and keeps it if the encounter's values stand on their lines in it. A wrong line would mislead.
static void try_text(source_text *file, const bf_encounter *encounter, char *text) {
    file->text = text;
    cut_into_lines(file);
    comparison c = {encounter, file, false};
    if (text)
        tree_walk(encounter, "", compare_value, &c);
    if (c.differs)
        clear_text(file);
}

static void try_path(source_text *file, const bf_encounter *encounter, const char *path) {
    if (!file->text && strcmp(path, "-") != 0 && path_is_plain_file(path))
        try_text(file, encounter, text_read_file(path, NULL));
}

const char *source_name(const char *file) {
    for (int32_t i = 0; bf_kit_name(i); i++)
        if (strcmp(bf_kit_name(i), file) == 0 || strcmp(path_file_name(bf_kit_name(i)), file) == 0)
            return bf_kit_name(i);
    return path_file_name(file);
}

static void find_text(source_text *file, const source_lines *lines) {
    const char *kit = bf_kit_text(source_name(file->name));
    if (kit)
        try_text(file, lines->encounter, heap_format("%s", kit));
    try_path(file, lines->encounter, file->name);
    for (size_t i = 0; i < lines->folders.count; i++) {
        char *path = path_beside(lines->folders.items[i], path_file_name(file->name));
        try_path(file, lines->encounter, path);
        free(path);
    }
}

void source_lines_forget(source_lines *lines) {
    for (size_t i = 0; i < lines->file_count; i++) {
        clear_text(&lines->files[i]);
        free(lines->files[i].name);
    }
    free(lines->files);
    lines->files = NULL;
    lines->file_count = 0;
}

void source_lines_look_beside(source_lines *lines, const char *path) {
    name_list_add(&lines->folders, heap_format("%s", path));
}

const char *source_line(source_lines *lines, const bf_encounter *encounter, const char *file, int32_t line) {
    if (lines->encounter != encounter)
        source_lines_forget(lines);
    lines->encounter = encounter;
    for (size_t i = 0; i < lines->file_count; i++)
        if (strcmp(lines->files[i].name, file) == 0)
            return line_of(&lines->files[i], line);
    lines->files = heap_grow(lines->files, lines->file_count, sizeof *lines->files);
    source_text *added = &lines->files[lines->file_count++];
    *added = (source_text){.name = heap_format("%s", file)};
    find_text(added, lines);
    return line_of(added, line);
}

const char *source_line_trimmed(source_lines *lines, const bf_encounter *encounter, const char *file, int32_t line) {
    const char *text = source_line(lines, encounter, file, line);
    return text + strspn(text, " \t");
}

void source_lines_free(source_lines *lines) {
    source_lines_forget(lines);
    name_list_free(&lines->folders);
    *lines = (source_lines){0};
}
