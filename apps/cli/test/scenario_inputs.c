// Puts a scenario's input script together, and leads each of its problems back to the line that a person wrote.
#include "scenario.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

typedef struct script_draft {
    scenario *scenario;
    char *text;
    size_t size;
    script_origin *origins;
    size_t line_count;
} script_draft;

static void add_line(script_draft *draft, const char *text, size_t length, script_origin origin) {
    draft->text = heap_grow_by(draft->text, draft->size, length + 1, 1);
    memcpy(draft->text + draft->size, text, length);
    draft->size += length;
    draft->text[draft->size++] = '\n';
    draft->origins = heap_grow(draft->origins, draft->line_count, sizeof origin);
    draft->origins[draft->line_count++] = origin;
}

static const char *after_line(const char *text) {
    text += strcspn(text, "\r\n");
    text += *text == '\r';
    return text + (*text == '\n');
}

static int32_t characters_in(const char *start, const char *end) {
    int32_t count = 0;
    for (; start < end; count++)
        text_next(&start);
    return count;
}

// Line `index` of a value. A block's lines start on the line after its `|`.
static script_origin origin_of(scenario *s, bf_location value, int32_t index, const char *text, size_t length) {
    test_file *file = s->file;
    char *wanted = heap_format("%.*s", (int)length, text);
    script_origin origin = {value, source_line(&file->lines, file->tree, value.file, value.line), .is_exact = false};
    for (int32_t line = value.line + index; line <= value.line + index + 1 && !origin.is_exact; line++) {
        const char *source = source_line(&file->lines, file->tree, value.file, line), *from = source;
        for (int32_t column = 1; line == value.line && column < value.column && *from; column++)
            text_next(&from);
        const char *found = strstr(from, wanted);
        if (found)
            origin = (script_origin){{value.file, line, characters_in(source, found) + 1}, source, .is_exact = true};
    }
    free(wanted);
    return origin;
}

static void add_inputs(script_draft *draft) {
    scenario *s = draft->scenario;
    name_list items = spot_items(s, (spot){s->path, "inputs"});
    for (size_t i = 0; i < items.count; i++) {
        spot at = {items.items[i], NULL};
        int32_t index = 0;
        for (const char *text = spot_text(s, at); *text; text = after_line(text), index++) {
            size_t length = strcspn(text, "\r\n");
            add_line(draft, text, length, origin_of(s, spot_place(s, at), index, text, length));
        }
    }
    name_list_free(&items);
}

// Like an include, the file must lie within the root: errors quote its lines, and a CI's log may be public.
static bool add_file(script_draft *draft, const char *path) {
    scenario *s = draft->scenario;
    spot at = {s->path, "input_file"};
    char *folder = path_beside(s->file->arena->path, ".");
    const char *root = option_given(s->file->line, OPTION_ROOT) ? option_text(s->file->line, OPTION_ROOT) : folder;
    bool is_outside = path_exists(path) && !path_is_within(path, root);
    free(folder);
    if (is_outside)
        return scenario_refuse(s, at, "cannot read '%s': it is outside the arena's folder; --root names a wider one",
                               path);
    bf_diagnostic problem = {.message = "it is not a plain file"};
    bool is_readable = strcmp(path, "-") != 0 && (path_is_plain_file(path) || !path_exists(path));
    char *text = is_readable ? text_read_file(path, &problem) : NULL;
    if (!text)
        return scenario_refuse(s, at, "cannot read '%s': %s", path, problem.message);
    int32_t line = 1;
    for (const char *rest = text; *rest; rest = after_line(rest))
        add_line(draft, rest, strcspn(rest, "\r\n"), (script_origin){{path, line++, 1}, NULL, .is_exact = true});
    free(text);
    return true;
}

static void add_joiners(script_draft *draft, int32_t count) {
    scenario *s = draft->scenario;
    for (int32_t i = 0; i < count; i++) {
        char *line = heap_format("0 player.%d join", (int)i + 2);
        add_line(draft, line, strlen(line), (script_origin){spot_place(s, (spot){s->path, "players"}), "", false});
        free(line);
    }
}

// A line that does nothing in the fight is a failure: the scenario did not go as it was written.
static void note_problem(void *user, const bf_diagnostic *problem) {
    result_add(user, problem->severity == BF_SEVERITY_ERROR ? TEST_WRONG : TEST_FAILED, problem);
}

bool scenario_read_inputs(scenario *s, int32_t joiners) {
    script_draft draft = {.scenario = s};
    const char *name = spot_text(s, (spot){s->path, "input_file"});
    if (name)
        s->input_path = path_is_absolute(name) ? heap_format("%s", name) : path_beside(s->file->arena->path, name);
    add_joiners(&draft, joiners);
    if (!name || add_file(&draft, s->input_path)) {
        add_inputs(&draft);
        draft.text = heap_grow(draft.text, draft.size, 1);
        draft.text[draft.size] = '\0';
        script_parts parts = {draft.text, draft.origins, draft.line_count, note_problem, s->result};
        s->script = script_from_parts(&parts, s->encounter);
    }
    free(draft.text);
    free(draft.origins);
    return s->script != NULL;
}
