// Writes the format's tables as a JSON Schema (draft 7).
#include "compile/format.h"

#include "base/text.h"

enum { MOST_SECTIONS = 64 };

typedef struct schema {
    writer out;
    const section *sections[MOST_SECTIONS]; // those that have been referred to
    int32_t section_count;
} schema;

static void write_string(writer *w, const char *text) {
    bfi_write(w, "\"");
    for (; *text; text++)
        bfi_write(w, *text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
    bfi_write(w, "\"");
}

static void refer(schema *s, const section *to) {
    int32_t i = 0;
    while (i < s->section_count && s->sections[i] != to)
        i++;
    if (i == s->section_count)
        s->sections[s->section_count++] = to;
    bfi_write(&s->out, "{\"$ref\": \"#/definitions/%s\"}", to->name);
}

static const char *plain_definition(key_kind kind) {
    switch (kind) {
    case KEY_NUMBER:
    case KEY_AMOUNT: return "number";
    case KEY_DURATION: return "duration";
    case KEY_CONDITION: return "condition";
    case KEY_POINT:
    case KEY_AIM:
    case KEY_OFFSET:
    case KEY_SIZE: return "point";
    case KEY_FLAG: return "flag";
    case KEY_COUNT: return "count";
    case KEY_WORD:
    case KEY_TEXT: return "text";
    case KEY_TAGS:
    case KEY_WORDS: return "words";
    case KEY_VALUES: return "values";
    case KEY_STEPS: return "steps";
    case KEY_PAUSE: return "pause";
    case KEY_ANY: return "anything";
    default: return "value";
    }
}

static void write_forms(schema *s, const key_def *k) {
    writer *w = &s->out;
    if (k->choices && k->kind == KEY_CHOICE) {
        for (const char *const *choice = k->choices; *choice; choice++)
            bfi_write(w, "%s\"%s\"", choice == k->choices ? "{\"enum\": [" : ", ", *choice);
        bfi_write(w, "]}");
    } else if (k->section && k->kind == KEY_DEFINITIONS) {
        bfi_write(w, "{\"type\": \"object\", \"additionalProperties\": {\"anyOf\": [");
        refer(s, k->section);
        bfi_write(w, ", {\"type\": \"null\"}]}}");
    } else if (k->section) {
        refer(s, k->section);
    } else {
        bfi_write(w, "{\"$ref\": \"#/definitions/%s\"}", plain_definition(k->kind));
    }
    if (k->section && k->kind == KEY_SECTIONS) {
        bfi_write(w, ", {\"type\": \"array\", \"items\": ");
        refer(s, k->section);
        bfi_write(w, "}");
    }
}

// Only a step's keys are required: any other may come from `extends` or an include.
static void write_mapping(schema *s, const section *of, bool is_step) {
    writer *w = &s->out;
    const char *comma = "";
    bfi_write(w, "{\"type\": \"object\", \"additionalProperties\": false, \"properties\": {");
    for (int i = 0; i < MOST_GROUPS && of->groups[i].keys; i++) {
        for (const key_def *k = of->groups[i].keys; k->name; k++, comma = ",") {
            bfi_write(w, "%s\n      \"%s\": {\"description\": ", comma, k->name);
            write_string(w, k->doc);
            bfi_write(w, k->required ? ", \"x-required\": true, \"anyOf\": [" : ", \"anyOf\": [");
            write_forms(s, k);
            bfi_write(w, ", {\"type\": \"null\"}]}");
        }
    }
    bfi_write(w, "}, \"required\": [");
    comma = "";
    for (const key_def *k = of->groups[0].keys; k && k->name; k++) {
        if (k->required && (is_step || of == bfi_described.file || of == bfi_described.reaction)) {
            bfi_write(w, "%s\"%s\"", comma, k->name);
            comma = ", ";
        }
    }
    bfi_write(w, "]}");
}

static void write_section(schema *s, const char *prefix, const section *of, bool is_step) {
    writer *w = &s->out;
    bfi_write(w, ",\n    \"%s%s\": {\"description\": ", prefix, of->name);
    write_string(w, of->doc);
    bfi_write(w, ", \"anyOf\": [");
    write_mapping(s, of, is_step);
    if (of->shorthand)
        bfi_write(w, ", {\"$ref\": \"#/definitions/%s\"}", plain_definition(of->shorthand));
    bfi_write(w, "]}");
}

static void write_plain_definitions(writer *w) {
    static const char *const definitions[][2] = {
        {"anything", "{}"},
        {"text", "{\"type\": [\"string\", \"number\"]}"},
        {"flag", "{\"anyOf\": [{\"type\": \"boolean\"}, {\"enum\": [\"true\", \"false\"]}]}"},
        {"count", "{\"type\": [\"integer\", \"string\"], \"minimum\": 0}"},
        {"words", "{\"type\": [\"string\", \"array\"], \"items\": {\"type\": \"string\"}}"},
        {"value", "{\"anyOf\": [{\"type\": [\"number\", \"string\", \"boolean\"]}, {\"type\": \"array\", \"items\": "
                  "@value}, @selector]}"},
        {"values", "{\"type\": \"object\", \"additionalProperties\": {\"anyOf\": [@value, {\"type\": \"null\"}]}}"},
        {"number",
         "{\"anyOf\": [{\"type\": [\"number\", \"string\"]}, {\"type\": \"array\", \"items\": @number}, @selector]}"},
        {"duration", "{\"anyOf\": [{\"type\": [\"integer\", \"string\"], \"minimum\": 0}, {\"type\": \"array\", "
                     "\"items\": @duration}, @selector]}"},
        {"condition", "{\"type\": [\"boolean\", \"string\", \"array\"], \"items\": @condition}"},
        {"point", "{\"anyOf\": [{\"type\": \"string\"}, {\"type\": \"array\", \"items\": @value}, @selector]}"},
        {"pause", "{\"anyOf\": [@duration, @steps]}"},
        {"steps", "{\"anyOf\": [{\"type\": \"string\"}, {\"type\": \"array\", \"items\": @steps}, @step]}"},
    };
    for (int i = 0; i < COUNT_OF(definitions); i++) {
        bfi_write(w, "\n    \"%s\": ", definitions[i][0]);
        // "@name" stands for a reference to that definition.
        for (const char *text = definitions[i][1]; *text;) {
            int plain = (int)strcspn(text, "@"), name = text[plain] ? (int)strcspn(text + plain, ",]}") : 0;
            bfi_write(w, "%.*s", plain, text);
            if (name > 0)
                bfi_write(w, "{\"$ref\": \"#/definitions/%.*s\"}", name - 1, text + plain + 1);
            text += plain + name;
        }
        bfi_write(w, ",");
    }
}

// Not part of the schema proper: editors pass over it, and the reference in docs is made from it.
static void write_builtins(writer *w) {
    for (int32_t i = 0; i < bfi_builtin_count; i++) {
        bfi_write(w, "%s\n    ", i == 0 ? "  \"x-expressions\": {" : ",");
        write_string(w, bfi_described.builtins[i].usage);
        bfi_write(w, ": ");
        write_string(w, bfi_described.builtins[i].doc);
    }
    bfi_write(w, "\n  }\n");
}

int32_t bf_schema(char *text, int32_t capacity) {
    if (!buffer_is_valid(text, capacity))
        return BF_ERROR_NULL;
    schema s = {bfi_writer(text, (size_t)capacity), {bfi_described.file, bfi_described.selector}, 2};
    writer *w = &s.out;
    bfi_write(
        w, "{\n  \"$schema\": \"http://json-schema.org/draft-07/schema#\",\n  \"title\": \"libbossfight encounter\",\n"
           "  \"allOf\": [{\"$ref\": \"#/definitions/file\"}],\n  \"definitions\": {");
    write_plain_definitions(w);
    for (int32_t i = 0; i < bfi_verb_count; i++)
        bfi_write(w, "%s{\"$ref\": \"#/definitions/step_%s\"}", i == 0 ? "\n    \"step\": {\"anyOf\": [" : ", ",
                  bfi_described.verbs[i].section.name);
    bfi_write(w, "]}");
    for (int32_t i = 0; i < bfi_verb_count; i++)
        write_section(&s, "step_", &bfi_described.verbs[i].section, true);
    for (int32_t i = 0; i < s.section_count; i++)
        write_section(&s, "", s.sections[i], false);
    bfi_write(w, "\n  },\n");
    write_builtins(w);
    bfi_write(w, "}\n");
    return (int32_t)w->length;
}
