// Brings TMX, TSX and TX into the shape of their JSON forms.
#include "number.h"
#include "tiled.h"
#include "xml.h"

#include <stdlib.h>
#include <string.h>

// An element with no parent here may be in any. One with a type is an item of a list; a type of "" is not written.
static const struct {
    const char *parent, *element, *member, *type;
} moves[] = {
    {"tile", "objectgroup", "objectgroup", NULL},
    {"template", "object", "object", NULL},
    {"template", "tileset", "tileset", NULL},
    {NULL, "tileoffset", "tileoffset", NULL},
    {NULL, "ellipse", "ellipse", NULL},
    {NULL, "capsule", "capsule", NULL},
    {NULL, "point", "point", NULL},
    {NULL, "text", "text", NULL},
    {NULL, "layer", "layers", "tilelayer"},
    {NULL, "objectgroup", "layers", "objectgroup"},
    {NULL, "imagelayer", "layers", "imagelayer"},
    {NULL, "group", "layers", "group"},
    {NULL, "tileset", "tilesets", ""},
    {NULL, "tile", "tiles", ""},
    {NULL, "object", "objects", ""},
    {NULL, "chunk", "chunks", ""},
    // These are kept only so that they, or their properties, can be named as not imported.
    {NULL, "animation", "animation", NULL},
    {NULL, "wangsets", "wangsets", NULL},
    {NULL, "wangset", "sets", ""},
    {NULL, "wangcolor", "colors", ""},
    {NULL, "terraintypes", "terrains", NULL},
    {NULL, "terrain", "types", ""},
};

static bool is_called(const json_t *element, const char *name) {
    return strcmp(source_text(element, XML_NAME), name) == 0;
}

static json_t *parse_points(source *s, const json_t *element) {
    json_t *points = json_array();
    char *text = heap_format("%s", source_text(element, "points"));
    for (char *pair = strtok(text, " "); pair && !s->failed; pair = strtok(NULL, " ")) {
        char *comma = strchr(pair, ',');
        pixel at = {0};
        if (comma)
            *comma = '\0';
        if (!comma || !number_parse(pair, &at.x) || !number_parse(comma + 1, &at.y))
            source_fail(s, element, "'points' must be pairs of numbers, such as \"0,0 16,0 16,-8\"");
        else if (source_make_room(s, element))
            json_array_append_new(points, json_pack("{s:f, s:f}", "x", at.x, "y", at.y));
    }
    free(text);
    return points;
}

// Returns whether the child has a new place in the parent.
static bool move_child(json_t *parent, json_t *child) {
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        if (!is_called(child, moves[i].element) || (moves[i].parent && !is_called(parent, moves[i].parent)))
            continue;
        if (!moves[i].type)
            return json_object_set(parent, moves[i].member, child) == 0;
        if (*moves[i].type)
            json_object_set_new(child, "type", json_string(moves[i].type));
        if (!json_is_array(json_object_get(parent, moves[i].member)))
            json_object_set_new(parent, moves[i].member, json_array());
        return json_array_append(json_object_get(parent, moves[i].member), child) == 0;
    }
    return false;
}

static void copy_member(json_t *to, const char *to_key, const json_t *from, const char *from_key) {
    if (json_object_get(from, from_key))
        json_object_set(to, to_key, json_object_get(from, from_key));
}

static void merge_child(source *s, json_t *parent, json_t *child) {
    if (is_called(child, "properties")) {
        copy_member(parent, "properties", child, XML_CHILDREN);
    } else if (is_called(child, "polygon") || is_called(child, "polyline")) {
        json_object_set_new(parent, source_text(child, XML_NAME), parse_points(s, child));
    } else if (is_called(child, "image")) {
        copy_member(parent, "imagewidth", child, "width");
        copy_member(parent, "imageheight", child, "height");
    } else if (is_called(child, "data")) {
        const char *const kept[] = {"encoding", "compression", "chunks", "data"};
        for (size_t i = 0; i < COUNT_OF(kept); i++)
            copy_member(parent, kept[i], child, kept[i]);
    }
}

json_t *tiled_from_xml(source *s, json_t *root) {
    json_t *child = NULL;
    if (!json_object_get(root, XML_NAME) || is_called(root, "properties"))
        return root;
    FOR_EACH_ITEM (s, child, json_object_get(root, XML_CHILDREN)) {
        if (tiled_from_xml(s, child) && !move_child(root, child))
            merge_child(s, root, child);
    }
    if (is_called(root, "data") || is_called(root, "chunk"))
        copy_member(root, "data", root, json_object_get(root, "tiles") ? "tiles" : XML_TEXT);
    // With two ways to each node, a search for one would take twice as long at each depth.
    if (!s->failed)
        json_object_del(root, XML_CHILDREN);
    return root;
}
