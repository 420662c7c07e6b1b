// BulletML's grammar, and the ways through its tree.
#include "bulletml.h"
#include "xml.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WORK = 2000000, LONGEST_LABEL = 200 };

#define STEPS " repeat fire fireRef changeSpeed changeDirection accel wait vanish action actionRef "
#define CHANGES " absolute relative sequence "

// Each list has a space on both sides of each word. An element with no row here holds a formula.
static const struct grammar_row {
    const char *name, *once, *many, *needs[2], *types;
} grammar[] = {
    {"bulletml", "", " bullet action fire ", {NULL}, " none vertical horizontal "},
    {"bullet", " direction speed ", " action actionRef ", {NULL}, ""},
    {"action", "", STEPS, {NULL}, ""},
    {"fire", " direction speed bullet ", "", {"bullet"}, ""},
    {"changeDirection", " direction term ", "", {"direction", "term"}, ""},
    {"changeSpeed", " speed term ", "", {"speed", "term"}, ""},
    {"accel", " horizontal vertical term ", "", {"term"}, ""},
    {"repeat", " times action ", "", {"times", "action"}, ""},
    {"vanish", "", "", {NULL}, ""},
    {"bulletRef", "", " param ", {NULL}, ""},
    {"actionRef", "", " param ", {NULL}, ""},
    {"fireRef", "", " param ", {NULL}, ""},
    {"direction", NULL, NULL, {NULL}, " aim" CHANGES},
    {"speed", NULL, NULL, {NULL}, CHANGES},
    {"horizontal", NULL, NULL, {NULL}, CHANGES},
    {"vertical", NULL, NULL, {NULL}, CHANGES},
    {NULL, NULL, NULL, {NULL}, ""},
};

bool pattern_spend(pattern *p, const json_t *origin, size_t work) {
    p->work += work;
    if (p->work > MOST_WORK)
        source_fail(p->source, origin, "the pattern is too large once its references are written out");
    return !p->source->failed;
}

static const char *name_of(const json_t *element) {
    return source_text(element, XML_NAME);
}

bool element_is(const json_t *element, const char *name) {
    return strcmp(name_of(element), name) == 0;
}

bool element_has_type(const json_t *element, const char *type) {
    return strcmp(source_text(element, "type"), type) == 0;
}

json_t *element_children(const json_t *element) {
    return json_object_get(element, XML_CHILDREN);
}

// The length of the name without "Ref".
static size_t stem_length(const json_t *element) {
    const char *name = name_of(element);
    bool is_reference =
        element_is(element, "actionRef") || element_is(element, "bulletRef") || element_is(element, "fireRef");
    return strlen(name) - (is_reference ? 3 : 0);
}

static bool is_reference(const json_t *element) {
    return name_of(element)[stem_length(element)] != '\0';
}

const json_t *element_child(const json_t *element, const char *name) {
    const json_t *part = element_part(element, name);
    return is_reference(part) ? NULL : part;
}

const json_t *element_part(const json_t *element, const char *name) {
    const json_t *child = NULL;
    size_t index = 0;
    json_array_foreach (element_children(element), index, child) {
        if (stem_length(child) == strlen(name) && strncmp(name_of(child), name, strlen(name)) == 0)
            return child;
    }
    return NULL;
}

static char *label_key(const json_t *element) {
    return heap_format("%.*s %s", (int)stem_length(element), name_of(element), source_text(element, "label"));
}

const json_t *pattern_definition(const pattern *p, const json_t *element) {
    if (!is_reference(element))
        return element;
    char *key = label_key(element);
    const json_t *found = json_object_get(p->labels, key);
    free(key);
    return found;
}

unsigned pattern_params(pattern *p, const json_t *element) {
    const char *text = source_text(element, XML_TEXT);
    const json_t *child = NULL;
    unsigned found = pattern_spend(p, element, 1 + strlen(text) / 64) ? params_in_text(text) : 0;
    FOR_EACH_ITEM (p->source, child, element_children(element))
        found |= pattern_params(p, child);
    return found;
}

static bool is_listed(const char *list, const char *word, size_t length) {
    char *spaced = heap_format(" %.*s ", (int)length, word);
    bool found = list && !strchr(word, ' ') && strstr(list, spaced);
    free(spaced);
    return found;
}

static void check_attributes(pattern *p, json_t *element, const struct grammar_row *row) {
    const char *key = NULL, *type = source_text(element, "type"), *label = source_text(element, "label");
    const json_t *value = NULL;
    bool is_definition = element_is(element, "action") || element_is(element, "bullet") || element_is(element, "fire");
    if (json_object_get(element, "type") && !is_listed(row->types, type, strlen(type)))
        source_fail(p->source, element, "<%s> cannot have the type '%.40s'; it has%s", name_of(element), type,
                    *row->types ? row->types : " none");
    if (strlen(label) > LONGEST_LABEL)
        source_fail(p->source, element, "a label can have at most %d bytes", LONGEST_LABEL);
    json_object_foreach (element, key, value) {
        bool is_read = *key == '#' || strcmp(key, "type") == 0 ||
                       (strcmp(key, "label") == 0 && (is_definition || is_reference(element)));
        if (!is_read && strncmp(key, "xmlns", 5) != 0 && strncmp(key, "xsi:", 4) != 0)
            source_pass_over(p->source, element, name_of(element), key);
    }
    if (!is_definition || !*label)
        return;
    char *own_key = label_key(element);
    if (json_object_get(p->labels, own_key))
        source_warn(p->source, element, "an earlier <%s> has the label '%s' too; references go to this one",
                    name_of(element), label);
    json_object_set(p->labels, own_key, element);
    free(own_key);
}

static void check_child(pattern *p, const json_t *element, const struct grammar_row *row, const json_t *child) {
    const char *name = name_of(child);
    if (is_listed(row->many, name, strlen(name)))
        return;
    char *stem = heap_format("%.*s", (int)stem_length(child), name);
    if (!is_listed(row->once, stem, strlen(stem)))
        source_fail(p->source, child, "<%s> cannot hold <%.40s>", name_of(element), name);
    else if (element_part(element, stem) != child)
        source_fail(p->source, child, "<%s> can hold only one <%s>", name_of(element), stem);
    free(stem);
}

// What players of BulletML disagree on.
static void warn_of_order(pattern *p, const json_t *element) {
    const json_t *child = NULL;
    bool has_action = false, has_vanished = false;
    FOR_EACH_ITEM (p->source, child, element_children(element)) {
        bool is_action = element_is(child, "action") || element_is(child, "actionRef");
        if (is_action && has_action && element_is(element, "bullet"))
            source_warn(p->source, child, "a bullet's actions run one after another here, with no frame between them");
        if (has_vanished && !element_is(child, "wait"))
            source_warn(p->source, child, "nothing runs after <vanish>");
        has_action |= is_action;
        has_vanished = element_is(child, "vanish");
    }
}

static void check_element(pattern *p, json_t *element) {
    const struct grammar_row *row = grammar;
    const char *text = source_text(element, XML_TEXT);
    json_t *child = NULL;
    while (row->name && !element_is(element, row->name))
        row++;
    check_attributes(p, element, row);
    FOR_EACH_ITEM (p->source, child, element_children(element)) {
        check_child(p, element, row, child);
        if (pattern_spend(p, child, 20))
            check_element(p, child);
    }
    for (size_t i = 0; i < COUNT_OF(row->needs); i++)
        if (row->needs[i] && !element_part(element, row->needs[i]))
            source_fail(p->source, element, "<%s> needs <%s>", row->name, row->needs[i]);
    if (row->once && (text[strspn(text, " \t\r\n")] || json_object_get(element, XML_MIXED)))
        source_fail(p->source, element, "<%s> cannot hold text", row->name);
    if (is_reference(element) && json_array_size(element_children(element)) > MOST_PARAMS)
        source_fail(p->source, element, "a reference can have at most %d parameters", MOST_PARAMS);
    warn_of_order(p, element);
    p->has_rank |= strstr(text, "$rank") != NULL;
    p->has_rand |= strstr(text, "$rand") != NULL;
}

static void check_references(pattern *p, const json_t *element) {
    const json_t *child = NULL;
    if (!pattern_definition(p, element))
        source_fail(p->source, element, "no <%.*s> has the label '%s'", (int)stem_length(element), name_of(element),
                    source_text(element, "label"));
    FOR_EACH_ITEM (p->source, child, element_children(element))
        check_references(p, child);
}

void pattern_check(pattern *p, json_t *root) {
    check_element(p, root);
    if (!p->source->failed)
        check_references(p, root);
    source_warn_unread(p->source, "these attributes");
}
