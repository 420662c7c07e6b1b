// Writes JSON, one top-level object a line. Every value takes a key inside an object, and NULL elsewhere.
#ifndef TOOLS_JSON_H
#define TOOLS_JSON_H

#include <bossfight/bossfight.h>

#include <stdbool.h>
#include <stdio.h>

typedef struct json_writer {
    FILE *out;
    int depth;
    bool needs_comma;
} json_writer;

void json_open_object(json_writer *json, const char *key);
void json_close_object(json_writer *json);
void json_open_array(json_writer *json, const char *key);
void json_close_array(json_writer *json);

void json_bool(json_writer *json, const char *key, bool value);
void json_whole(json_writer *json, const char *key, int64_t value);
void json_unsigned(json_writer *json, const char *key, uint64_t value);
void json_number(json_writer *json, const char *key, double value);
void json_float(json_writer *json, const char *key, float value);
void json_point(json_writer *json, const char *key, bf_vec3 point);

// NULL is null.
void json_text(json_writer *json, const char *key, const char *text);

// Writes the text as it is.
void json_literal(json_writer *json, const char *key, const char *literal);

// Inline, because Jansson exports a function of this name.
static inline void json_null(json_writer *json, const char *key) {
    json_literal(json, key, "null");
}

#endif
