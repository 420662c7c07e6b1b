// What the names of layers, tiles and objects become, and what they say about their kind.
#include "level.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 60, MOST_READ = 1000 };

// The first row that matches decides, so "background_walls" is empty and "wall_trigger" is a region.
static const struct {
    piece_kind kind;
    const char *words[14];
} hints[] = {
    {KIND_EMPTY, {"background", "bg", "deco", "decor", "decoration", "empty"}},
    {KIND_REGION, {"region", "trigger", "zone", "area", "water", "lava", "acid", "ladder", "spike", "hazard"}},
    {KIND_PLATFORM, {"one_way", "oneway", "semisolid", "semi_solid"}},
    {KIND_SOLID, {"solid", "collision", "collider", "wall", "terrain", "obstacle", "bound"}},
};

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

const char *level_name(level *l, const char *text) {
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
    if (length > 0 && !json_object_get(l->names, name))
        json_object_set_new(l->names, name, json_string(name));
    return json_string_value(json_object_get(l->names, name));
}

// A plural counts too, and so does a number after the word.
static bool has_word(const char *name, const char *word) {
    for (const char *found = name ? strstr(name, word) : NULL; found; found = strstr(found + 1, word)) {
        const char *after = found + strlen(word);
        if ((found == name || found[-1] == '_') && !is_small((unsigned char)after[*after == 's']))
            return true;
    }
    return false;
}

piece_kind level_stated_kind(level *l, const char *name) {
    piece_kind kind = KIND_UNSTATED;
    for (size_t i = 0; i < l->rule_count; i++) {
        if (l->rules[i].name == name) {
            l->rules[i].is_used = true;
            kind = l->rules[i].kind;
        }
    }
    return kind;
}

static piece_kind hinted_kind(level *l, const char *name) {
    piece_kind stated = level_stated_kind(l, name);
    for (size_t i = 0; name && !stated && i < COUNT_OF(hints); i++)
        for (const char *const *word = hints[i].words; *word; word++)
            if (has_word(name, *word))
                return hints[i].kind == KIND_PLATFORM && l->is_top_view ? KIND_SOLID : hints[i].kind;
    return stated;
}

piece_kind level_kind_of(level *l, const char *name) {
    piece_kind kind = hinted_kind(l, name);
    if (!kind && has_word(name, "platform"))
        return l->is_top_view ? KIND_SOLID : KIND_PLATFORM;
    return kind;
}

// A platformer's main layer is often called "platforms" or "ground". From above, the ground is what one walks on.
piece_kind level_kind_of_layer(level *l, const char *name) {
    piece_kind kind = hinted_kind(l, name);
    if (!kind && !l->is_top_view && (has_word(name, "platform") || has_word(name, "ground")))
        return KIND_SOLID;
    return kind;
}

bool level_wants_layer(level *l, const char *text) {
    word_list_add(&l->seen_layers, text);
    return word_list_has(&l->wanted_layers, text);
}

void level_check_names(level *l) {
    enum { MOST_LISTED = 30 };
    for (size_t i = 0; i < l->wanted_layers.count; i++) {
        if (word_list_has(&l->seen_layers, l->wanted_layers.items[i]))
            continue;
        char *listed = NULL;
        for (size_t k = 0; k < l->seen_layers.count && k < MOST_LISTED; k++)
            heap_append(&listed, "%s'%.80s'", k > 0 ? ", " : "", l->seen_layers.items[k]);
        source_fail(l->source, NULL, "there is no layer '%s'; it has %s", l->wanted_layers.items[i],
                    listed ? listed : "none");
        free(listed);
    }
    for (size_t i = 0; i < l->rule_count; i++)
        if (!l->rules[i].is_used)
            source_warn(l->source, NULL, "--kind names '%s', but nothing that was read is called that",
                        l->rules[i].name);
}
