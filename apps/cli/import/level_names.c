// What the names of layers, tiles and objects become, and what they say about their kind.
#include "level.h"

#include <stdlib.h>
#include <string.h>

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

piece_kind level_stated_kind(level *l, const char *name) {
    return (piece_kind)choices_kind(&l->choices, name);
}

static piece_kind hinted_kind(level *l, const char *name) {
    piece_kind stated = level_stated_kind(l, name);
    for (size_t i = 0; name && !stated && i < COUNT_OF(hints); i++)
        for (const char *const *word = hints[i].words; *word; word++)
            if (id_has_word(name, *word))
                return hints[i].kind == KIND_PLATFORM && l->choices.is_top_view ? KIND_SOLID : hints[i].kind;
    return stated;
}

piece_kind level_kind_of(level *l, const char *name) {
    piece_kind kind = hinted_kind(l, name);
    if (!kind && id_has_word(name, "platform"))
        return l->choices.is_top_view ? KIND_SOLID : KIND_PLATFORM;
    return kind;
}

// A platformer's main layer is often called "platforms" or "ground". From above, the ground is what one walks on.
piece_kind level_kind_of_layer(level *l, const char *name) {
    piece_kind kind = hinted_kind(l, name);
    if (!kind && !l->choices.is_top_view && (id_has_word(name, "platform") || id_has_word(name, "ground")))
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
    choices_check_used(&l->choices, l->source);
}
