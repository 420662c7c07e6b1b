#include "source.h"

#include "number.h"
#include "paths.h"
#include "text.h"
#include "xml.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FILES = 256, MOST_BYTES = 48 << 20, MOST_VALUES = 6000000, LONGEST_NUMBER = 64 };
enum { MOST_REPEATS = 5, MOST_NAMED = 500 };

// What these cost in memory, beside one number.
enum { VALUES_IN_AN_OBJECT = 5, VALUES_IN_A_TAG = 15 };

static const char too_much[] = "this is too much to import: at most 256 files, 48 MB and about 6 million values in all";
static const double largest_number = 1e10;

// Finds a node by its address. `*path` gets the keys that lead to it, because jansson keeps no line numbers.
static bool find_node(json_t *within, const json_t *node, char **path) {
    const char *key = NULL;
    json_t *child = NULL;
    size_t index = 0;
    char *longer = NULL;
    if (within == node)
        return true;
    json_array_foreach (within, index, child) {
        if (find_node(child, node, path)) {
            longer = heap_format("[%zu]%s", index, *path ? *path : "");
            break;
        }
    }
    json_object_foreach (within, key, child) {
        if (!longer && find_node(child, node, path))
            longer = heap_format(".%.40s%s", key, *path ? *path : "");
    }
    if (longer) {
        free(*path);
        *path = longer;
    }
    return longer != NULL;
}

static const char *file_of(const source *s, const json_t *node, char **path) {
    for (size_t i = 0; node && i < s->file_count; i++)
        if (find_node(s->files[i].root, node, path))
            return s->files[i].path;
    return s->files[0].path;
}

PRINTF_LIKE(4, 0)
static void report(const source *s, const json_t *node, bf_severity severity, const char *format, va_list arguments) {
    char *path = NULL, *message = heap_format_list(format, arguments);
    bf_diagnostic said = {.severity = severity, .file = file_of(s, node, &path), .source_line = ""};
    said.line = (int32_t)json_integer_value(json_object_get(node, XML_LINE));
    said.column = (int32_t)json_integer_value(json_object_get(node, XML_COLUMN));
    if (path && said.line == 0)
        heap_append(&message, " (at %s)", path + 1);
    said.message = message;
    text_print_diagnostic(s->messages, &said);
    free(message);
    free(path);
}

bool source_fail(source *s, const json_t *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!s->failed)
        report(s, node, BF_SEVERITY_ERROR, format, arguments);
    va_end(arguments);
    s->failed = true;
    return false;
}

void source_warn(source *s, const json_t *node, const char *format, ...) {
    size_t repeats = 0;
    for (size_t i = 0; i < s->warning_count; i++)
        repeats += s->warned[i] == format;
    if (s->failed || repeats > MOST_REPEATS)
        return;
    s->warned = heap_grow(s->warned, s->warning_count, sizeof *s->warned);
    s->warned[s->warning_count++] = format;
    va_list arguments;
    va_start(arguments, format);
    report(s, node, BF_SEVERITY_WARNING, format, arguments);
    va_end(arguments);
    if (repeats == MOST_REPEATS)
        fputs("note: further warnings of that kind are not shown\n", s->messages);
}

void source_pass_over(source *s, const json_t *node, const char *owner, const char *name) {
    if (!s->unread) {
        s->unread = json_object();
        s->first_unread = node;
    }
    char *quoted = heap_format("'%.80s%s%.80s'", owner, *owner ? "." : "", name);
    json_object_set_new_nocheck(s->unread, quoted, json_true());
    free(quoted);
}

void source_warn_unread(source *s, const char *what) {
    const char *name = NULL;
    const json_t *unused = NULL;
    char *listed = NULL;
    size_t count = 0;
    json_object_foreach (s->unread, name, unused) {
        if (count++ < MOST_NAMED)
            heap_append(&listed, "%s%s", listed ? ", " : "", name);
    }
    if (count > MOST_NAMED)
        heap_append(&listed, " and %zu more", count - MOST_NAMED);
    if (listed)
        source_warn(s, s->first_unread, "%s are not imported: %s", what, listed);
    free(listed);
    json_decref(s->unread);
    s->unread = NULL;
}

// Counts from above, and before parsing, because a tree takes many times the memory of its text.
static bool has_room(source *s, const char *text, bool is_xml) {
    for (const char *next = text; *next; next++) {
        if (is_xml ? *next == '<' : *next == '{' || *next == '[')
            s->values_read += is_xml ? VALUES_IN_A_TAG : VALUES_IN_AN_OBJECT;
        else
            s->values_read += is_xml ? *next == '=' : *next == ',' || *next == ':';
    }
    s->bytes_read += strlen(text);
    return s->values_read <= MOST_VALUES && s->bytes_read <= MOST_BYTES && s->file_count < MOST_FILES;
}

bool source_make_room(source *s, const json_t *node) {
    s->values_read += 2 * (size_t)VALUES_IN_AN_OBJECT;
    return s->values_read <= MOST_VALUES || source_fail(s, node, "%s", too_much);
}

static json_t *parse(source *s, const char *text, bf_diagnostic *problem, json_error_t *error) {
    char first = text[strspn(text, " \t\r\n")];
    if (first != '<' && first != '{') {
        problem->message = "this is neither XML nor a JSON object";
        return NULL;
    }
    if (!has_room(s, text, first == '<')) {
        problem->message = too_much;
        return NULL;
    }
    if (first == '<')
        return xml_parse(text, problem);
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES, error);
    if (!root)
        *problem = (bf_diagnostic){.line = error->line, .column = error->column, .message = error->text};
    return root;
}

json_t *source_open(source *s, const char *path) {
    bf_diagnostic problem = {0};
    json_error_t error;
    char *text = text_read_file(path, &problem);
    json_t *root = text ? parse(s, text, &problem, &error) : NULL;
    free(text);
    if (!root) {
        problem.severity = BF_SEVERITY_ERROR;
        problem.file = path;
        problem.source_line = "";
        text_print_diagnostic(s->messages, &problem);
        s->failed = true;
        return NULL;
    }
    s->files = heap_grow(s->files, s->file_count, sizeof *s->files);
    s->files[s->file_count++] = (source_file){heap_format("%s", path), root};
    return root;
}

json_t *source_follow(source *s, const json_t *within, const json_t *node, const char *key) {
    const char *name = source_text(node, key), *beside = s->files[0].path;
    for (size_t i = 0; i < s->file_count; i++)
        beside = s->files[i].root == within ? s->files[i].path : beside;
    char *path = path_is_absolute(name) ? heap_format("%s", name) : path_beside(beside, name);
    json_t *root = NULL;
    if (s->root && !path_is_within(path, s->root))
        source_fail(s, node, "cannot read '%.200s': there is no such file within --root", path);
    else if (!path_is_plain_file(path))
        source_fail(s, node, "cannot read '%.200s': %s", path,
                    path_exists(path) ? "it is not a plain file" : "there is no such file");
    for (size_t i = 0; i < s->file_count && !root && !s->failed; i++)
        root = paths_are_one_file(path, s->files[i].path) ? s->files[i].root : NULL;
    if (!root && !s->failed)
        root = source_open(s, path);
    free(path);
    return root;
}

void source_free(source *s) {
    for (size_t i = 0; i < s->file_count; i++) {
        free(s->files[i].path);
        json_decref(s->files[i].root);
    }
    free(s->files);
    free(s->warned);
    json_decref(s->ids);
    json_decref(s->unread);
}

double source_number(source *s, const json_t *node, const char *key, double if_absent) {
    const json_t *member = json_object_get(node, key);
    double value = json_number_value(member);
    if (!member)
        return if_absent;
    bool is_number = json_is_number(member);
    if (json_is_string(member) && json_string_length(member) <= LONGEST_NUMBER)
        is_number = number_parse(json_string_value(member), &value);
    if (is_number && fabs(value) < largest_number)
        return value;
    source_fail(s, node, "'%s' %s", key, is_number ? "is too large" : "must be a number, such as 8 or -2.5");
    return if_absent;
}

long long source_whole(source *s, const json_t *node, const char *key, long long least, long long most) {
    double value = source_number(s, node, key, NAN);
    if (value >= (double)least && value <= (double)most && value == floor(value))
        return (long long)value;
    source_fail(s, node, "this needs '%s', a whole number from %lld to %lld", key, least, most);
    return least;
}

long long whole_or_negative(const json_t *value) {
    double number = json_number_value(value);
    bool is_whole = json_is_number(value) && number >= 0 && number <= UINT32_MAX && number == floor(number);
    return is_whole ? (long long)number : -1;
}

bool source_flag(const json_t *node, const char *key) {
    const char *text = source_text(node, key);
    return json_is_true(json_object_get(node, key)) || strcmp(text, "1") == 0 || strcmp(text, "true") == 0;
}

const char *source_text(const json_t *node, const char *key) {
    const char *text = json_string_value(json_object_get(node, key));
    return text ? text : "";
}

json_t *source_list(source *s, const json_t *node, const char *key) {
    json_t *list = json_object_get(node, key);
    bool is_right = !list || json_is_null(list) || json_is_array(list);
    for (size_t i = 0; i < json_array_size(list); i++)
        is_right = is_right && json_is_object(json_array_get(list, i));
    if (!is_right)
        source_fail(s, node, "'%s' must be a list of objects", key);
    return is_right && json_is_array(list) ? list : NULL;
}
