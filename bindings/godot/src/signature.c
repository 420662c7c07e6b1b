#include "signature.h"

#include <stdlib.h>
#include <string.h>

static const type_info types[] = {
    {"Variant", .type = GD_NIL},
    {"bool", .type = GD_BOOL},
    {"int", .type = GD_INT},
    {"float", .type = GD_FLOAT},
    {"String", .type = GD_STRING},
    {"StringName", .type = GD_STRING_NAME},
    {"NodePath", .type = GD_NODE_PATH},
    {"Dictionary", .type = GD_DICTIONARY},
    {"Array", .type = GD_ARRAY},
    {"PackedByteArray", .type = GD_BYTES},
    {"PackedStringArray", .type = GD_STRINGS},
    {"PackedInt64Array", .type = GD_INTEGERS},
    {"PackedFloat32Array", .type = GD_FLOATS},
    {"Vector3", .type = GD_VECTOR3},
    {"Error", GD_INT, .class_name = "Error"},
    {"Outcome", GD_INT, .class_name = "BossFight.Outcome"},
    {"Result", GD_INT, .class_name = "BossFight.Result"},
    {"Motion", GD_INT, .class_name = "BossFight.Motion"},
    {"Node", GD_OBJECT, .class_name = "Node"},
    {"Encounter", GD_OBJECT, "BossEncounter", .counted = true},
    {"PackedScene", GD_OBJECT, "PackedScene", .counted = true},
    {"Vector", GD_VECTOR2, .dimensions = 2},
    {"Vector", GD_VECTOR3, .dimensions = 3},
    {"Vectors", GD_VECTOR2S, .dimensions = 2},
    {"Vectors", GD_VECTOR3S, .dimensions = 3},
    {"Actor", GD_OBJECT, "BossActor2D", .dimensions = 2},
    {"Actor", GD_OBJECT, "BossActor3D", .dimensions = 3},
    {"Fight", GD_OBJECT, "BossFight2D", .dimensions = 2},
    {"Fight", GD_OBJECT, "BossFight3D", .dimensions = 3},
};

static bool take(const char **text, const char *expected) {
    bool there = strncmp(*text, expected, strlen(expected)) == 0;
    *text += there ? strlen(expected) : 0;
    return there;
}

static bool take_word(const char **text, char *word) {
    size_t length = strcspn(*text, "(): ,");
    if (length == 0 || length > LONGEST_NAME)
        return false;
    memcpy(word, *text, length);
    word[length] = '\0';
    *text += length;
    return true;
}

static const type_info *take_type(const char **text, int dimensions) {
    char word[LONGEST_NAME + 1];
    if (!take_word(text, word))
        return NULL;
    for (const type_info *t = types; t < types + sizeof types / sizeof *types; t++) {
        if (strcmp(t->word, word) == 0 && (t->dimensions == 0 || t->dimensions == dimensions))
            return t;
    }
    return NULL;
}

static bool take_parameter(const char **text, int dimensions, parameter *parsed) {
    *parsed = (parameter){0};
    if (!take_word(text, parsed->name) || !take(text, ": "))
        return false;
    parsed->type = take_type(text, dimensions);
    parsed->optional = take(text, " = ");
    char word[LONGEST_NAME + 1] = "";
    if (parsed->optional && !take_word(text, word))
        return false;
    parsed->fallback = strcmp(word, "true") == 0 ? 1 : (int)strtol(word, NULL, 10);
    return parsed->type != NULL;
}

bool parse_parameter(const char *text, int dimensions, parameter *parsed) {
    return take_parameter(&text, dimensions, parsed) && *text == '\0';
}

bool parse_signature(const char *text, int dimensions, signature *parsed) {
    *parsed = (signature){0};
    if (!take_word(&text, parsed->name) || !take(&text, "("))
        return false;
    while (!take(&text, ")")) {
        if (parsed->count == MOST_PARAMETERS || (parsed->count > 0 && !take(&text, ", ")) ||
            !take_parameter(&text, dimensions, &parsed->parameters[parsed->count++]))
            return false;
    }
    if (take(&text, " -> ")) {
        parsed->result = take_type(&text, dimensions);
        if (!parsed->result)
            return false;
    }
    return *text == '\0';
}
