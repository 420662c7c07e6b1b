#include "json_read.h"

#include "heap.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 32, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_END = 0xE000 };

static void skip_space(const char **text) {
    *text += strspn(*text, " \t\r\n");
}

static bool accept(const char **text, char character) {
    skip_space(text);
    bool found = **text == character;
    *text += found;
    return found;
}

// Of \uXXXX; 0 for anything else.
static uint32_t read_code_unit(const char **text) {
    if (strncmp(*text, "\\u", 2) != 0 || strspn(*text + 2, "0123456789abcdefABCDEF") < 4)
        return 0;
    char digits[5] = {0};
    memcpy(digits, *text + 2, 4);
    *text += 6;
    return (uint32_t)strtoul(digits, NULL, 16);
}

// 0 for one that is not valid.
static uint32_t read_escape(const char **text) {
    static const char written[] = "\"\\/bfnrt";
    static const char meant[] = "\"\\/\b\f\n\r\t";
    const char *simple = (*text)[1] ? strchr(written, (*text)[1]) : NULL;
    if (simple) {
        *text += 2;
        return (uint32_t)meant[simple - written];
    }
    uint32_t first = read_code_unit(text);
    if (first < HIGH_SURROGATE || first >= SURROGATE_END)
        return first;
    uint32_t second = read_code_unit(text);
    bool is_pair = first < LOW_SURROGATE && second >= LOW_SURROGATE && second < SURROGATE_END;
    return is_pair ? 0x10000 + ((first - HIGH_SURROGATE) << 10) + (second - LOW_SURROGATE) : 0;
}

// 0 for a byte that is not UTF-8.
static uint32_t read_character(const char **text) {
    const char *start = *text;
    uint32_t character = text_next(text);
    return character == REPLACEMENT_CHARACTER && *text == start + 1 ? 0 : character;
}

// No escape is shorter than the bytes that it stands for.
static bool read_string(char **content, const char **text) {
    if (!accept(text, '"'))
        return false;
    const char *end = *text;
    while (*end && *end != '"')
        end += end[0] == '\\' && end[1] ? 2 : 1;
    char *out = *content = heap_array((size_t)(end - *text) + 1, 1);
    while (*text < end) {
        uint32_t character = **text == '\\' ? read_escape(text) : read_character(text);
        if (character == 0)
            return false;
        out += text_encode(character, out);
    }
    return accept(text, '"');
}

static bool read_value(json_value *value, const char **text, int depth, int *room);

static bool read_items(json_value *value, const char **text, int depth, int *room, char closing) {
    if (accept(text, closing))
        return true;
    do {
        value->items = heap_grow(value->items, value->count, sizeof *value->items);
        json_value *item = &value->items[value->count++];
        *item = (json_value){0};
        if (value->kind == JSON_OBJECT && !(read_string(&item->key, text) && accept(text, ':')))
            return false;
        if (!read_value(item, text, depth + 1, room))
            return false;
    } while (accept(text, ','));
    return accept(text, closing);
}

static bool read_value(json_value *value, const char **text, int depth, int *room) {
    if (--*room < 0)
        return false;
    skip_space(text);
    if (**text == '{' || **text == '[') {
        value->kind = *(*text)++ == '{' ? JSON_OBJECT : JSON_ARRAY;
        return depth < DEEPEST && read_items(value, text, depth, room, value->kind == JSON_OBJECT ? '}' : ']');
    }
    if (**text == '"') {
        value->kind = JSON_STRING;
        return read_string(&value->text, text);
    }
    size_t length = strspn(*text, "0123456789+-.Eaeflnrstu");
    value->text = memcpy(heap_array(length + 1, 1), *text, length);
    *text += length;
    return length > 0;
}

json_outcome json_read(json_value *value, const char **text) {
    *value = (json_value){0};
    int room = MOST_JSON_VALUES;
    if (!read_value(value, text, 0, &room))
        return room < 0 ? JSON_TOO_LARGE : JSON_MALFORMED;
    skip_space(text);
    return JSON_READ;
}

void json_value_free(json_value *value) {
    for (size_t i = 0; i < value->count; i++)
        json_value_free(&value->items[i]);
    free(value->items);
    free(value->key);
    free(value->text);
}

const json_value *json_member(const json_value *object, const char *key, json_kind kind) {
    for (size_t i = 0; object->kind == JSON_OBJECT && i < object->count; i++)
        if (strcmp(object->items[i].key, key) == 0)
            return object->items[i].kind == kind ? &object->items[i] : NULL;
    return NULL;
}
