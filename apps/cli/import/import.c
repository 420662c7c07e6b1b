// `bossfight import`: tells what kind of file it was given, hands it to that kind's reader, and writes the YAML.
#include "../commands.h"
#include "level.h"
#include "number.h"
#include "output.h"
#include "paths.h"
#include "text.h"
#include "xml.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static bool read_kind_rule(level *l, const char *text) {
    const char *equals = strrchr(text, '=');
    char *name = heap_format("%.*s", equals ? (int)(equals - text) : 0, text);
    kind_rule rule = {.name = level_name(l, name)};
    free(name);
    for (piece_kind kind = KIND_SOLID; equals && kind < KIND_COUNT; kind++)
        if (strcmp(equals + 1, kind_names[kind]) == 0)
            rule.kind = kind;
    if (!rule.name || !rule.kind)
        return command_refuse("--kind takes NAME=KIND, with solid, platform, region or empty, not '%s'", text);
    l->rules = heap_grow(l->rules, l->rule_count, sizeof *l->rules);
    l->rules[l->rule_count++] = rule;
    return true;
}

static bool read_level_options(level *l, const command_line *line) {
    const char *view = option_text(line, OPTION_VIEW), *scale = option_text(line, OPTION_SCALE);
    l->wanted_level = option_text(line, OPTION_LEVEL);
    l->wanted_layers = line->values[OPTION_LAYER];
    l->is_top_view = view && strcmp(view, "top") == 0;
    if (view && !l->is_top_view && strcmp(view, "side") != 0)
        return command_refuse("--view takes side or top, not '%s'", view);
    if (scale && !(number_parse(scale, &l->scale) && l->scale >= 0.0001 && l->scale <= 1000))
        return command_refuse("--scale takes a number from 0.0001 to 1000, not '%s'", scale);
    for (size_t i = 0; i < line->values[OPTION_KIND].count; i++)
        if (!read_kind_rule(l, line->values[OPTION_KIND].items[i]))
            return false;
    return true;
}

static char *import_level(source *s, json_t *root, const command_line *line, void (*read)(level *, json_t *)) {
    level l = {.source = s, .scale = 1, .names = json_object(), .point_counts = json_object()};
    char *yaml = NULL;
    if (read_level_options(&l, line)) {
        read(&l, root);
        level_check_names(&l);
        level_check_room(&l);
        yaml = s->failed ? NULL : level_write(&l);
    }
    level_free(&l);
    return yaml;
}

static char *import_tiled(source *s, json_t *root, const command_line *line) {
    return import_level(s, root, line, tiled_read);
}

static char *import_ldtk(source *s, json_t *root, const command_line *line) {
    return import_level(s, root, line, ldtk_read);
}

// A file is known by its content, because several editors save as .json or .xml.
static const struct {
    const char *xml_root, *json_key;
    char *(*import)(source *s, json_t *root, const command_line *line); // new YAML, or NULL after an error
} formats[] = {
    {"map", "orientation", import_tiled},
    {NULL, "defs", import_ldtk},
};

static char *import_file(source *s, const command_line *line) {
    json_t *root = source_open(s, line->operands.items[0]);
    const char *element = source_text(root, XML_NAME);
    for (size_t i = 0; root && i < COUNT_OF(formats); i++) {
        bool is_its_xml = formats[i].xml_root && strcmp(element, formats[i].xml_root) == 0;
        if (is_its_xml || (!*element && json_object_get(root, formats[i].json_key)))
            return formats[i].import(s, root, line);
    }
    if (json_object_get(root, "layerInstances"))
        source_fail(s, root, "this is one level of an LDtk project; import the project, with --level");
    else
        source_fail(s, root, "this is neither a Tiled map nor an LDtk project");
    return NULL;
}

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
    source s = {0};
    json_set_alloc_funcs(allocate_or_exit, free);
    char *yaml = import_file(&s, line);
    int status = yaml ? write_import(&s, output ? output : "-", yaml) : EXIT_BAD_INPUT;
    free(yaml);
    source_free(&s);
    return status;
}
