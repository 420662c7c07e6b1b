#include "ids.h"

#include "text.h"

#include <string.h>

enum { LONGEST_NAME = 60, MOST_READ = 1000 };

static bool is_capital(uint32_t character) {
    return character >= 'A' && character <= 'Z';
}

static bool is_small(uint32_t character) {
    return character >= 'a' && character <= 'z';
}

static bool is_digit(uint32_t character) {
    return character >= '0' && character <= '9';
}

// Letters of any script stay. YAML reads some of the general punctuation as line breaks, and refuses the specials.
static bool belongs_in_name(uint32_t character) {
    if (character < 0xC0)
        return is_capital(character) || is_small(character) || is_digit(character);
    bool is_punctuation = character >= 0x2000 && character <= 0x206F;
    bool is_special = character == 0xFEFF || (character >= 0xFFF0 && character <= 0xFFFF);
    return !is_punctuation && !is_special && !text_is_control(character);
}

const char *id_from(source *s, const char *text) {
    char name[LONGEST_NAME + 8] = {0};
    size_t length = 0;
    uint32_t before = 0;
    for (int i = 0; *text && length < LONGEST_NAME && i < MOST_READ; i++) {
        uint32_t character = text_next(&text);
        if (belongs_in_name(character)) {
            bool starts_word = !belongs_in_name(before) || (is_capital(character) && is_small(before));
            if (length == 0 ? is_digit(character) : starts_word)
                name[length++] = '_';
            length += text_encode(is_capital(character) ? character - 'A' + 'a' : character, name + length);
        }
        before = character;
    }
    s->ids = s->ids ? s->ids : json_object();
    if (length > 0 && !json_object_get(s->ids, name))
        json_object_set_new(s->ids, name, json_string(name));
    return json_string_value(json_object_get(s->ids, name));
}

bool id_has_word(const char *name, const char *word) {
    for (const char *found = name ? strstr(name, word) : NULL; found; found = strstr(found + 1, word)) {
        const char *after = found + strlen(word);
        if ((found == name || found[-1] == '_') && !is_small((unsigned char)after[*after == 's']))
            return true;
    }
    return false;
}
