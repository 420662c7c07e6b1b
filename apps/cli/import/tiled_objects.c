// Tiled's objects: solids in a layer of terrain, and elsewhere named points and regions.
#include "tiled.h"
#include "xml.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ELLIPSE_SIDES = 16 };

typedef struct placement {
    pixel at;
    double sin, cos;
} placement;

// JSON has `true` or an object where XML has an element.
static bool has(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key)) || json_is_object(json_object_get(object, key));
}

// Rounded, so that a quarter turn leaves a box a box.
static placement placement_of(source *s, const json_t *object) {
    double angle = source_number(s, object, "rotation", 0) * M_PI / 180;
    return (placement){{source_number(s, object, "x", 0), source_number(s, object, "y", 0)},
                       round(sin(angle) * 1e12) / 1e12,
                       round(cos(angle) * 1e12) / 1e12};
}

static pixel place(placement p, pixel at) {
    return (pixel){p.at.x + at.x * p.cos - at.y * p.sin, p.at.y + at.x * p.sin + at.y * p.cos};
}

static pixel size_of(source *s, const json_t *object, pixel if_absent) {
    return (pixel){source_number(s, object, "width", if_absent.x), source_number(s, object, "height", if_absent.y)};
}

static void make_corners(piece *outline, size_t count) {
    outline->corners = heap_array(count, sizeof *outline->corners);
    outline->corner_count = count;
}

static void read_round_outline(source *s, const json_t *object, pixel size, piece *outline) {
    bool is_capsule = has(object, "capsule");
    double least = fmin(size.x, size.y);
    pixel radius = is_capsule ? (pixel){least / 2, least / 2} : (pixel){size.x / 2, size.y / 2};
    source_warn(s, object, "%s is imported as a polygon of 16 sides", is_capsule ? "a capsule" : "an ellipse");
    make_corners(outline, ELLIPSE_SIDES);
    for (int i = 0; i < ELLIPSE_SIDES; i++) {
        double angle = (i + 0.5) * 2 * M_PI / ELLIPSE_SIDES, x = cos(angle), y = sin(angle);
        outline->corners[i] = (pixel){(x > 0 ? size.x - radius.x : radius.x) + x * radius.x,
                                      (y > 0 ? size.y - radius.y : radius.y) + y * radius.y};
    }
}

bool tiled_read_outline(source *s, const json_t *object, piece *outline) {
    const json_t *line = source_list(s, object, "polyline"), *points = line ? line : source_list(s, object, "polygon");
    pixel size = size_of(s, object, (pixel){0});
    if (has(object, "point") || has(object, "text") || (!points && size.x == 0 && size.y == 0))
        return false;
    outline->origin = object;
    outline->is_line = line != NULL;
    if (points) {
        make_corners(outline, json_array_size(points));
        for (size_t i = 0; i < outline->corner_count; i++) {
            const json_t *point = json_array_get(points, i);
            outline->corners[i] = (pixel){source_number(s, point, "x", 0), source_number(s, point, "y", 0)};
        }
    } else if (size.x == 0 || size.y == 0) {
        make_corners(outline, 2);
        outline->corners[1] = size;
        outline->is_line = true;
    } else if (has(object, "ellipse") || has(object, "capsule")) {
        read_round_outline(s, object, size, outline);
    } else {
        make_corners(outline, 4);
        box_corners((pixel){0}, size, outline->corners);
    }
    placement p = placement_of(s, object);
    for (size_t i = 0; i < outline->corner_count; i++)
        outline->corners[i] = place(p, outline->corners[i]);
    return true;
}

// A template numbers its tile within a tileset of its own, which the map has under another first gid.
static void renumber_template_tile(tiled_map *m, const json_t *template, json_t *model) {
    source *s = m->source;
    const json_t *entry = json_object_get(template, "tileset");
    const json_t *node = entry ? source_follow(s, template, entry, "source") : NULL;
    long long gid = source_whole(s, model, "gid", 1, UINT32_MAX);
    for (size_t i = 0; node && i < m->tileset_count; i++) {
        if (m->tilesets[i].node == node) {
            gid += m->tilesets[i].first_gid - source_whole(s, entry, "firstgid", 1, GID_NUMBER);
            json_object_set_new(model, "gid", json_integer(gid));
            return;
        }
    }
    source_fail(s, template, "this template's tileset is not among the map's");
}

// Of each of these sets, an object that has any member takes none from its template.
static void inherit_members(json_t *object, json_t *model) {
    static const char *const alternatives[][7] = {{"polygon", "polyline", "ellipse", "capsule", "point", "text"},
                                                  {"class", "type"}};
    json_t *inherited = json_copy(model);
    for (size_t i = 0; i < COUNT_OF(alternatives); i++) {
        bool has_own = false;
        for (const char *const *key = alternatives[i]; *key; key++)
            has_own |= has(object, *key) || json_is_array(json_object_get(object, *key)) || *source_text(object, *key);
        for (const char *const *key = alternatives[i]; *key; key++)
            json_object_del(has_own ? inherited : object, *key);
    }
    json_object_update_missing(object, inherited);
    json_decref(inherited);
}

static void apply_template(tiled_map *m, json_t *object) {
    enum { WORK_OF_A_MEMBER = 20, WORK_OF_A_FILE = 100000 };
    const char *name = source_text(object, "template");
    if (!json_object_get(m->templates, name) && level_spend(m->level, object, WORK_OF_A_FILE)) {
        const json_t *template = tiled_from_xml(m->source, source_follow(m->source, NULL, object, "template"));
        json_t *model = json_deep_copy(json_object_get(template, "object"));
        if (!json_is_object(model))
            source_fail(m->source, object, "'%.200s' is not a template", name);
        else if (json_object_get(model, "gid"))
            renumber_template_tile(m, template, model);
        json_object_del(model, XML_LINE);
        json_object_set_new(m->templates, name, model);
    }
    json_t *model = json_object_get(m->templates, name);
    json_t *inherited = json_object_get(model, "properties"), *own = json_object_get(object, "properties");
    size_t members = json_object_size(model) + json_array_size(inherited) +
                     json_array_size(json_object_get(model, "polygon")) +
                     json_array_size(json_object_get(model, "polyline"));
    if (!level_spend(m->level, object, members * WORK_OF_A_MEMBER))
        return;
    // Of two properties with one name, the later counts.
    if (json_is_array(inherited) && json_is_array(own)) {
        json_t *both = json_copy(inherited);
        json_array_extend(both, own);
        json_object_set_new(object, "properties", both);
    }
    inherit_members(object, model);
}

// Where a tile object's position is within its picture, from 0 to 1 each way.
static pixel anchor_of(const tileset *set) {
    static const char *const names[3][3] = {
        {"topleft", "top", "topright"}, {"left", "center", "right"}, {"bottomleft", "bottom", "bottomright"}};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if (strcmp(source_text(set->node, "objectalignment"), names[row][column]) == 0)
                return (pixel){column / 2.0, row / 2.0};
    return (pixel){0, 1};
}

static void add_outline(level *l, const tiled_layer *layer, piece *outline) {
    for (size_t i = 0; i < outline->corner_count; i++)
        outline->corners[i] = (pixel){outline->corners[i].x + layer->offset.x, outline->corners[i].y + layer->offset.y};
    if (level_spend(l, outline->origin, outline->corner_count))
        level_add_shape(l, outline);
    free(outline->corners);
}

static void add_point(level *l, const tiled_layer *layer, const json_t *object, const char *name, pixel at) {
    level_add_point(l, object, name, (pixel){at.x + layer->offset.x, at.y + layer->offset.y});
}

// Its point is where an actor would stand: at the middle of its lower edge, or from above at its centre.
static bool read_tile_object(tiled_map *m, const tiled_layer *layer, const json_t *object, piece_style style) {
    source *s = m->source;
    uint32_t gid = (uint32_t)source_whole(s, object, "gid", 1, UINT32_MAX);
    const tiled_tile *tile = NULL;
    const tileset *set = tiled_find_tile(m, object, gid, &tile);
    if (!set)
        return false;
    if (tile && (style.kind || layer->reads_tilesets))
        style = tiled_combine(tiled_combine(layer->style, tile->style), style);
    pixel natural = tile ? tile->size : set->tile_size, size = size_of(s, object, natural), anchor = anchor_of(set);
    size = size.x == 0 || size.y == 0 ? natural : size;
    pixel scale = {size.x / natural.x, size.y / natural.y}, corners[4];
    placement p = placement_of(s, object);
    p.at = place(p, (pixel){set->offset.x * scale.x - anchor.x * size.x, set->offset.y * scale.y - anchor.y * size.y});
    if (!style.kind && style.tag)
        add_point(m->level, layer, object, style.tag,
                  place(p, (pixel){size.x / 2, m->level->choices.is_top_view ? size.y / 2 : size.y}));
    if (!style.kind)
        return style.tag != NULL;

    box_corners((pixel){0}, natural, corners);
    const piece whole = {.corners = corners, .corner_count = COUNT_OF(corners)};
    bool has_shapes = tile && tile->shape_count > 0;
    for (size_t i = 0; i < (has_shapes ? tile->shape_count : 1) && !s->failed; i++) {
        const piece *shape = has_shapes ? &tile->shapes[i] : &whole;
        piece outline = {tiled_combine(style, shape->style), .is_line = shape->is_line, .origin = object};
        make_corners(&outline, shape->corner_count);
        for (size_t k = 0; k < shape->corner_count; k++) {
            pixel at = tiled_flip(shape->corners[k], natural, gid);
            outline.corners[k] = place(p, (pixel){at.x * scale.x, at.y * scale.y});
        }
        add_outline(m->level, layer, &outline);
    }
    return true;
}

// Returns false if the object is neither terrain nor has a name to be found by.
static bool read_object(tiled_map *m, const tiled_layer *layer, json_t *object) {
    level *l = m->level;
    if (json_object_get(object, "template"))
        apply_template(m, object);
    piece_style own = tiled_style_of(l, object);
    const char *name = id_from(l->source, source_text(object, "name"));
    if (name)
        own = (piece_style){own.kind, name, own.tag};
    piece outline = {.style = tiled_combine(layer->style, own)};
    if (level_stated_kind(l, name))
        outline.style.kind = level_stated_kind(l, name);
    if (outline.style.kind == KIND_EMPTY || m->source->failed)
        return true;
    if (json_object_get(object, "gid"))
        return read_tile_object(m, layer, object, outline.style);
    if (has(object, "text")) {
        source_warn(m->source, object, "a text object is left out");
        return true;
    }
    if (!outline.style.kind && !own.tag)
        return false;
    if (!tiled_read_outline(m->source, object, &outline)) {
        if (own.tag)
            add_point(l, layer, object, own.tag, placement_of(m->source, object).at);
        return own.tag != NULL;
    }
    outline.style.kind = outline.style.kind ? outline.style.kind : KIND_REGION;
    add_outline(l, layer, &outline);
    return true;
}

void tiled_read_objects(tiled_map *m, const tiled_layer *layer) {
    json_t *object = NULL;
    size_t left_out = 0;
    FOR_EACH_ITEM (m->source, object, source_list(m->source, layer->node, "objects"))
        left_out += !read_object(m, layer, object);
    if (left_out > 0)
        source_warn(m->source, layer->node, "layer '%.80s' has objects with no name or class, which are left out: %zu",
                    source_text(layer->node, "name"), left_out);
}
