// Methods, signals and properties are declared as GDScript would: "heal(amount: float = 1) -> Error".
#ifndef GODOT_SIGNATURE_H
#define GODOT_SIGNATURE_H

#include "interface.h"

#include <stdbool.h>

enum { MOST_PARAMETERS = 6, LONGEST_NAME = 39 };

typedef struct type_info {
    const char *word;
    gd_type type;
    const char *class_name; // of an object or an enum
    int dimensions;         // 2 or 3 if the word means this only in the nodes of that space
    bool counted;           // an object that is reference-counted
} type_info;

typedef struct parameter {
    char name[LONGEST_NAME + 1];
    const type_info *type;
    bool optional;
    int fallback; // of a number or a bool; any other type falls back to its empty value
} parameter;

typedef struct signature {
    char name[LONGEST_NAME + 1];
    int count;
    parameter parameters[MOST_PARAMETERS];
    const type_info *result; // or NULL
} signature;

// "Vector", "Vectors" (a packed array), "Actor" and "Fight" stand for the 2D or the 3D type. Both return false for text
// that they cannot read.
bool parse_signature(const char *text, int dimensions, signature *parsed);
bool parse_parameter(const char *text, int dimensions, parameter *parsed);

#endif
