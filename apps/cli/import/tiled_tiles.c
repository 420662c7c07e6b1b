// Tiled's tilesets, and what a tile adds to the level where it is placed.
#include "tiled.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TILESETS = 1000, WORK_OF_A_DEFINITION = 100 };

static bool is_among(const char *name, const char *first, const char *second) {
    return name && (strcmp(name, first) == 0 || strcmp(name, second) == 0);
}

static bool is_off(const json_t *property) {
    return json_is_false(json_object_get(property, "value")) || is_among(source_text(property, "value"), "false", "0");
}

static bool is_about_collision(const char *name) {
    return is_among(name, "collides", "collision") || is_among(name, "solid", "collidable");
}

bool tiled_property_gives_kind(source *s, const json_t *property) {
    const char *name = id_from(s, source_text(property, "name"));
    return (source_flag(property, "value") || is_off(property)) &&
           (is_about_collision(name) || is_among(name, "one_way", "oneway"));
}

piece_kind tiled_kind_by_properties(level *l, const json_t *node) {
    const json_t *property = NULL;
    piece_kind kind = KIND_UNSTATED;
    bool is_one_way = false;
    FOR_EACH_ITEM (l->source, property, source_list(l->source, node, "properties")) {
        const char *name = id_from(l->source, source_text(property, "name"));
        bool is_set = source_flag(property, "value");
        if (is_among(name, "one_way", "oneway"))
            is_one_way = is_set;
        if ((is_set || is_off(property)) && is_about_collision(name))
            kind = is_set ? KIND_SOLID : KIND_EMPTY;
        level_spend(l, node, WORK_OF_A_DEFINITION / 4);
    }
    if (is_one_way)
        return l->choices.is_top_view ? KIND_SOLID : KIND_PLATFORM;
    return kind;
}

// Tiled 1.9 writes "class" where the releases before and after write "type".
piece_style tiled_style_of(level *l, const json_t *node) {
    const char *tag = id_from(l->source, source_text(node, *source_text(node, "class") ? "class" : "type"));
    piece_kind kind = level_stated_kind(l, tag);
    kind = kind ? kind : tiled_kind_by_properties(l, node);
    return (piece_style){.kind = kind ? kind : level_kind_of(l, tag), .tag = tag};
}

piece_style tiled_combine(piece_style whole, piece_style part) {
    piece_style both = part;
    if (!part.kind || (part.kind == KIND_SOLID && whole.kind))
        both.kind = whole.kind;
    if (!both.tag)
        both.tag = whole.tag;
    else if (!both.second_tag)
        both.second_tag = whole.tag;
    return both;
}

static tiled_tile read_tile(tiled_map *m, const tileset *set, const json_t *node) {
    source *s = m->source;
    tiled_tile tile = {.id = (uint32_t)source_whole(s, node, "id", 0, GID_NUMBER)};
    tile.style = tiled_style_of(m->level, node);
    tile.size.x = source_number(s, node, "width", source_number(s, node, "imagewidth", set->tile_size.x));
    tile.size.y = source_number(s, node, "height", source_number(s, node, "imageheight", set->tile_size.y));
    if (tile.size.x < 1 || tile.size.y < 1)
        tile.size = set->tile_size;
    const json_t *object = NULL;
    FOR_EACH_ITEM (s, object, source_list(s, json_object_get(node, "objectgroup"), "objects")) {
        piece shape = {.style = tiled_style_of(m->level, object)};
        if (!tiled_read_outline(s, object, &shape)) {
            source_warn(s, object, "a point or a text among a tile's collision shapes is left out");
            continue;
        }
        level_spend(m->level, object, WORK_OF_A_DEFINITION + shape.corner_count * 10);
        tile.shapes = heap_grow(tile.shapes, tile.shape_count, sizeof *tile.shapes);
        tile.shapes[tile.shape_count++] = shape;
    }
    if (!tile.style.kind && tile.shape_count > 0)
        tile.style.kind = KIND_SOLID;
    m->has_colliding_tiles |= tile.style.kind == KIND_SOLID;
    level_spend(m->level, node, WORK_OF_A_DEFINITION);
    return tile;
}

static int compare_tiles(const void *first, const void *second) {
    uint32_t a = ((const tiled_tile *)first)->id, b = ((const tiled_tile *)second)->id;
    return (a > b) - (a < b);
}

static tileset read_tileset(tiled_map *m, json_t *entry) {
    source *s = m->source;
    tileset set = {.first_gid = (uint32_t)source_whole(s, entry, "firstgid", 1, GID_NUMBER), .node = entry};
    if (json_object_get(entry, "source"))
        set.node = tiled_from_xml(s, source_follow(s, NULL, entry, "source"));
    set.tile_size.x = fmax((double)source_whole(s, set.node, "tilewidth", 0, LARGEST_TILE), 1);
    set.tile_size.y = fmax((double)source_whole(s, set.node, "tileheight", 0, LARGEST_TILE), 1);
    const json_t *offset = json_object_get(set.node, "tileoffset"), *tile = NULL;
    set.offset = (pixel){source_number(s, offset, "x", 0), source_number(s, offset, "y", 0)};
    set.is_scaled_to_grid = strcmp(source_text(set.node, "tilerendersize"), "grid") == 0;
    if (strcmp(source_text(set.node, "fillmode"), "preserve-aspect-fit") == 0)
        source_warn(s, set.node, "the fill mode preserve-aspect-fit is not supported; collision shapes are stretched");
    if (json_is_object(json_object_get(set.node, "tiles")))
        source_fail(s, set.node, "JSON from before Tiled 1.2 is not supported; save the tileset again");
    FOR_EACH_ITEM (s, tile, source_list(s, set.node, "tiles")) {
        set.tiles = heap_grow(set.tiles, set.tile_count, sizeof *set.tiles);
        set.tiles[set.tile_count] = read_tile(m, &set, tile);
        set.tile_count++;
    }
    if (set.tiles)
        qsort(set.tiles, set.tile_count, sizeof *set.tiles, compare_tiles);
    return set;
}

void tiled_read_tilesets(tiled_map *m, const json_t *root) {
    json_t *entry = NULL;
    FOR_EACH_ITEM (m->source, entry, source_list(m->source, root, "tilesets")) {
        tileset set = read_tileset(m, entry);
        if (m->tileset_count == MOST_TILESETS)
            source_fail(m->source, entry, "a map can have at most %d tilesets", MOST_TILESETS);
        if (m->tileset_count > 0 && set.first_gid < m->tilesets[m->tileset_count - 1].first_gid)
            source_fail(m->source, entry, "tilesets must be in the order of their 'firstgid'");
        m->tilesets = heap_grow(m->tilesets, m->tileset_count, sizeof *m->tilesets);
        m->tilesets[m->tileset_count++] = set;
    }
}

void tiled_free_tilesets(tiled_map *m) {
    for (size_t i = 0; i < m->tileset_count; i++) {
        for (size_t t = 0; t < m->tilesets[i].tile_count; t++) {
            tiled_tile *tile = &m->tilesets[i].tiles[t];
            for (size_t k = 0; k < tile->shape_count; k++)
                free(tile->shapes[k].corners);
            free(tile->shapes);
        }
        free(m->tilesets[i].tiles);
    }
    free(m->tilesets);
}

const tileset *tiled_find_tile(tiled_map *m, const json_t *origin, uint32_t gid, const tiled_tile **tile) {
    uint32_t number = gid & GID_NUMBER;
    size_t count = m->tileset_count;
    while (count > 0 && m->tilesets[count - 1].first_gid > number)
        count--;
    *tile = NULL;
    level_spend(m->level, origin, (m->tileset_count - count) / 16);
    if (count == 0) {
        source_fail(m->source, origin, "tile %u is in no tileset", (unsigned)number);
        return NULL;
    }
    const tileset *set = &m->tilesets[count - 1];
    tiled_tile key = {.id = number - set->first_gid};
    if (set->tiles)
        *tile = bsearch(&key, set->tiles, set->tile_count, sizeof key, compare_tiles);
    return set;
}

// Tiled swaps the axes first.
pixel tiled_flip(pixel at, pixel size, uint32_t gid) {
    if (gid & GID_FLIPPED_DIAGONALLY) {
        at = (pixel){at.y, at.x};
        size = (pixel){size.y, size.x};
    }
    return (pixel){gid & GID_FLIPPED_ACROSS ? size.x - at.x : at.x, gid & GID_FLIPPED_DOWN ? size.y - at.y : at.y};
}

// A tile of another size than the map's stands on the lower left corner of its cell.
static void place_shapes(tiled_map *m, const tileset *set, const tiled_tile *tile, piece_style style, uint32_t gid,
                         pixel top_left) {
    pixel size = set->is_scaled_to_grid ? m->tile_size : tile->size;
    double height = gid & GID_FLIPPED_DIAGONALLY ? size.x : size.y;
    pixel scale = {size.x / tile->size.x, size.y / tile->size.y};
    pixel origin = {top_left.x + set->offset.x * scale.x,
                    top_left.y + set->offset.y * scale.y + m->tile_size.y - height};
    for (size_t i = 0; i < tile->shape_count && !m->source->failed; i++) {
        piece placed = tile->shapes[i];
        placed.style = tiled_combine(style, placed.style);
        placed.corners = heap_array(placed.corner_count, sizeof *placed.corners);
        for (size_t k = 0; k < placed.corner_count; k++) {
            pixel at = tile->shapes[i].corners[k];
            at = tiled_flip((pixel){at.x * scale.x, at.y * scale.y}, size, gid);
            placed.corners[k] = (pixel){origin.x + at.x, origin.y + at.y};
        }
        level_add_tile(m->level, &placed);
        free(placed.corners);
    }
}

bool tiled_place_tile(tiled_map *m, const tiled_layer *layer, uint32_t gid, pixel top_left) {
    const tiled_tile *tile = NULL;
    const tileset *set = tiled_find_tile(m, layer->node, gid, &tile);
    piece_style style = tile ? tiled_combine(layer->style, tile->style) : layer->style;
    if (!set || !style.kind || style.kind == KIND_EMPTY)
        return false;
    if (tile && tile->shape_count > 0) {
        place_shapes(m, set, tile, style, gid, top_left);
    } else {
        pixel corners[4];
        box_corners(top_left, m->tile_size, corners);
        level_add_tile(m->level, &(piece){style, corners, COUNT_OF(corners), .origin = layer->node});
    }
    return true;
}
