// Reads JSON into a tree.
#ifndef TOOLS_JSON_READ_H
#define TOOLS_JSON_READ_H

#include <stdbool.h>
#include <stddef.h>

typedef enum json_kind { JSON_LITERAL, JSON_STRING, JSON_ARRAY, JSON_OBJECT } json_kind;

typedef struct json_value {
    json_kind kind;
    char *key;  // within an object
    char *text; // a string's content; or a number, true, false or null as it was written, so that no digit is lost
    struct json_value *items;
    size_t count;
} json_value;

enum { MOST_JSON_VALUES = 1000000 };

typedef enum json_outcome { JSON_READ, JSON_MALFORMED, JSON_TOO_LARGE } json_outcome;

// Reads the value at `*text` and moves past it and any white space. On failure `*text` is where the mistake is.
// Free the value either way.
json_outcome json_read(json_value *value, const char **text);

void json_value_free(json_value *value);

// NULL if there is no such member, or it is of another kind.
const json_value *json_member(const json_value *object, const char *key, json_kind kind);

#endif
