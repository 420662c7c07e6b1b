#include "json.h"

#include "number.h"
#include "text.h"

#include <inttypes.h>

static void write_string(FILE *out, const char *text) {
    putc('"', out);
    while (*text) {
        uint32_t character = text_next(&text);
        if (character == '"' || character == '\\')
            putc('\\', out);
        if (text_is_control(character))
            fprintf(out, "\\u%04x", (unsigned)character);
        else
            text_put(out, character);
    }
    putc('"', out);
}

static void begin_value(json_writer *json, const char *key) {
    if (json->needs_comma)
        fputs(", ", json->out);
    json->needs_comma = true;
    if (key) {
        write_string(json->out, key);
        fputs(": ", json->out);
    }
}

void json_literal(json_writer *json, const char *key, const char *literal) {
    begin_value(json, key);
    fputs(literal, json->out);
}

static void open_bracket(json_writer *json, const char *key, const char *bracket) {
    json_literal(json, key, bracket);
    json->needs_comma = false;
    json->depth++;
}

static void close_bracket(json_writer *json, const char *bracket) {
    fputs(bracket, json->out);
    json->needs_comma = --json->depth > 0;
    if (json->depth == 0)
        putc('\n', json->out);
}

void json_open_object(json_writer *json, const char *key) {
    open_bracket(json, key, "{");
}

void json_close_object(json_writer *json) {
    close_bracket(json, "}");
}

void json_open_array(json_writer *json, const char *key) {
    open_bracket(json, key, "[");
}

void json_close_array(json_writer *json) {
    close_bracket(json, "]");
}

void json_bool(json_writer *json, const char *key, bool value) {
    json_literal(json, key, value ? "true" : "false");
}

void json_whole(json_writer *json, const char *key, int64_t value) {
    begin_value(json, key);
    fprintf(json->out, "%" PRId64, value);
}

void json_unsigned(json_writer *json, const char *key, uint64_t value) {
    begin_value(json, key);
    fprintf(json->out, "%" PRIu64, value);
}

void json_number(json_writer *json, const char *key, double value) {
    number_text number = number_format(value);
    json_literal(json, key, number.text);
}

void json_float(json_writer *json, const char *key, float value) {
    number_text number = number_format_float(value);
    json_literal(json, key, number.text);
}

void json_point(json_writer *json, const char *key, bf_vec3 point) {
    json_open_array(json, key);
    json_float(json, NULL, point.x);
    json_float(json, NULL, point.y);
    json_float(json, NULL, point.z);
    json_close_array(json);
}

void json_text(json_writer *json, const char *key, const char *text) {
    if (!text) {
        json_null(json, key);
        return;
    }
    begin_value(json, key);
    write_string(json->out, text);
}
