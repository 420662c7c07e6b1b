// Reads a Tiled map: its size, and which of its layers are terrain.
#include "tiled.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST_GROUP = 64, MOST_LAYERS = 10000 };

typedef struct layer_list {
    tiled_layer *items;
    size_t count;
} layer_list;

// A rectangle of tiles: a whole layer, or one chunk of an infinite map.
typedef struct block {
    long long left, top, columns, rows;
} block;

static bool is_type(const json_t *layer, const char *type) {
    return strcmp(source_text(layer, "type"), type) == 0;
}

// `--kind` comes first, then `--layer`, and without that the layer's properties, its name and its group.
static tiled_layer describe_layer(tiled_map *m, const json_t *node, const tiled_layer *group) {
    level *l = m->level;
    const char *name = id_from(l->source, source_text(node, "name"));
    tiled_layer layer = *group;
    layer.node = node;
    layer.offset.x += source_number(m->source, node, "offsetx", 0);
    layer.offset.y += source_number(m->source, node, "offsety", 0);
    bool is_wanted = level_wants_layer(l, source_text(node, "name"));
    piece_kind kind = level_stated_kind(l, name), hint = tiled_kind_by_properties(l, node);
    hint = hint ? hint : level_kind_of_layer(l, id_from(l->source, source_text(node, "class")));
    hint = hint ? hint : level_kind_of_layer(l, name);
    if (!kind && is_wanted)
        kind = hint && hint != KIND_EMPTY ? hint : KIND_SOLID;
    else if (!kind && group->style.kind != KIND_EMPTY && (l->wanted_layers.count == 0 || group->style.kind))
        kind = hint;
    if (kind)
        layer.style = (piece_style){.kind = kind, .tag = kind == KIND_REGION ? name : NULL};
    bool scrolls_apart =
        source_number(m->source, node, "parallaxx", 1) != 1 || source_number(m->source, node, "parallaxy", 1) != 1;
    if (scrolls_apart && kind && kind != KIND_EMPTY)
        source_warn(m->source, node, "the parallax of layer '%.80s' is ignored", source_text(node, "name"));
    else if (scrolls_apart)
        layer.reads_tilesets = false;
    return layer;
}

static void list_layers(tiled_map *m, const tiled_layer *group, int depth, layer_list *list) {
    const json_t *node = NULL;
    FOR_EACH_ITEM (m->source, node, source_list(m->source, group->node, "layers")) {
        tiled_layer layer = describe_layer(m, node, group);
        if (depth == DEEPEST_GROUP || list->count == MOST_LAYERS) {
            source_fail(m->source, node, "a map can have at most %d layers, in groups %d deep", MOST_LAYERS,
                        DEEPEST_GROUP);
        } else if (is_type(node, "group")) {
            list_layers(m, &layer, depth + 1, list);
        } else if (is_type(node, "tilelayer") || is_type(node, "objectgroup")) {
            list->items = heap_grow(list->items, list->count, sizeof *list->items);
            list->items[list->count++] = layer;
        } else {
            source_warn(m->source, node, "layer '%.80s' is left out: a layer of type '%.40s' has no terrain",
                        source_text(node, "name"), source_text(node, "type"));
        }
    }
}

static void choose_layer_if_none(tiled_map *m, layer_list *list) {
    tiled_layer *first = NULL;
    for (size_t i = 0; i < list->count; i++) {
        tiled_layer *layer = &list->items[i];
        if (layer->style.kind == KIND_SOLID || layer->style.kind == KIND_PLATFORM)
            return;
        if (!first && !layer->style.kind && is_type(layer->node, "tilelayer"))
            first = layer;
    }
    // From above, the first layer is nearly always the floor.
    if (!first || m->has_colliding_tiles || m->level->wanted_layers.count > 0 || m->level->choices.is_top_view)
        return;
    first->style.kind = KIND_SOLID;
    source_warn(m->source, first->node,
                "nothing says which tiles collide, so layer '%.80s' is solid; --layer chooses another",
                source_text(first->node, "name"));
}

static block block_of(source *s, const json_t *node, bool is_chunk) {
    block b = {0};
    b.columns = source_whole(s, node, "width", 1, MOST_CELLS);
    b.rows = source_whole(s, node, "height", 1, MOST_CELLS / b.columns);
    if (is_chunk) {
        b.left = source_whole(s, node, "x", -LARGEST_PIXEL, LARGEST_PIXEL);
        b.top = source_whole(s, node, "y", -LARGEST_PIXEL, LARGEST_PIXEL);
    }
    return b;
}

// An infinite map is as large as the chunks of all its layers, so that the choice of layers moves nothing.
static void make_grid(tiled_map *m, const json_t *root, const layer_list *list) {
    source *s = m->source;
    pixel least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY}, tile = m->tile_size;
    for (size_t i = 0; i < list->count; i++) {
        const json_t *chunk = NULL;
        FOR_EACH_ITEM (s, chunk, source_list(s, list->items[i].node, "chunks")) {
            block b = block_of(s, chunk, true);
            least = (pixel){fmin(least.x, (double)b.left), fmin(least.y, (double)b.top)};
            most = (pixel){fmax(most.x, (double)(b.left + b.columns)), fmax(most.y, (double)(b.top + b.rows))};
        }
    }
    if (least.x > most.x) {
        least = (pixel){0};
        most.x = (double)source_whole(s, root, "width", 1, MOST_CELLS);
        most.y = (double)source_whole(s, root, "height", 1, MOST_CELLS);
    }
    level_make_grid(m->level, root, (pixel){least.x * tile.x, least.y * tile.y},
                    (pixel){(most.x - least.x) * tile.x, (most.y - least.y) * tile.y},
                    common_cell_size((int)tile.x, (int)tile.y));
}

// Returns whether any tile of it is terrain.
static bool read_block(tiled_map *m, const tiled_layer *layer, const json_t *holder) {
    block b = block_of(m->source, holder, holder != layer->node);
    size_t count = (size_t)(b.columns * b.rows);
    uint32_t *gids =
        level_spend(m->level, holder, count) ? tiled_read_gids(m->source, layer->node, holder, count) : NULL;
    bool has_terrain = false;
    for (size_t i = 0; gids && i < count && !m->source->failed; i++) {
        lldiv_t cell = lldiv((long long)i, b.columns);
        pixel at = {layer->offset.x + (double)(b.left + cell.rem) * m->tile_size.x,
                    layer->offset.y + (double)(b.top + cell.quot) * m->tile_size.y};
        if (gids[i] & GID_NUMBER)
            has_terrain |= tiled_place_tile(m, layer, gids[i], at);
    }
    free(gids);
    return has_terrain;
}

// Returns false if the layer is left out.
static bool read_layer(tiled_map *m, const tiled_layer *layer, bool is_infinite) {
    const json_t *chunks = source_list(m->source, layer->node, "chunks"), *chunk = NULL;
    bool has_terrain = false;
    if (layer->style.kind == KIND_EMPTY)
        return false;
    if (is_type(layer->node, "objectgroup")) {
        tiled_read_objects(m, layer);
        return true;
    }
    if (!layer->style.kind && !layer->reads_tilesets)
        return false;
    if (!chunks && (!is_infinite || json_is_array(json_object_get(layer->node, "data"))))
        has_terrain = read_block(m, layer, layer->node);
    FOR_EACH_ITEM (m->source, chunk, chunks)
        has_terrain |= read_block(m, layer, chunk);
    return has_terrain || layer->style.kind;
}

void tiled_read(level *l, json_t *root) {
    source *s = l->source;
    tiled_map m = {.level = l, .source = s, .templates = json_object()};
    layer_list list = {0};
    const char *orientation = source_text(tiled_from_xml(s, root), "orientation");
    if (strcmp(orientation, "orthogonal") != 0)
        source_fail(s, root, "the orientation '%.40s' is not supported; only orthogonal maps are", orientation);
    m.tile_size.x = (double)source_whole(s, root, "tilewidth", 1, LARGEST_TILE);
    m.tile_size.y = (double)source_whole(s, root, "tileheight", 1, LARGEST_TILE);
    tiled_read_tilesets(&m, root);
    list_layers(&m, &(tiled_layer){.node = root, .reads_tilesets = l->wanted_layers.count == 0}, 0, &list);
    choose_layer_if_none(&m, &list);
    make_grid(&m, root, &list);
    for (size_t i = 0; i < list.count && !s->failed; i++) {
        const json_t *node = list.items[i].node;
        const char *name = source_text(node, "name");
        if (!read_layer(&m, &list.items[i], source_flag(root, "infinite")) && l->wanted_layers.count == 0 &&
            !level_stated_kind(l, id_from(l->source, name)))
            source_warn(s, node, "layer '%.80s' is left out; --layer makes it terrain", name);
    }
    tiled_name_unread(s);
    free(list.items);
    json_decref(m.templates);
    tiled_free_tilesets(&m);
}
