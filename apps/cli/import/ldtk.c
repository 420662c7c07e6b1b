// Reads one level of an LDtk project.
#include "level.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 30, LARGEST_GRID = 4096 };

typedef struct project {
    level *level;
    source *source;
    const json_t *defs;
} project;

typedef struct level_search {
    const json_t *found;
    char *listed;
    size_t count;
} level_search;

static void search_levels(level *l, const json_t *world, level_search *search) {
    const json_t *item = NULL;
    FOR_EACH_ITEM (l->source, item, source_list(l->source, world, "levels")) {
        const char *name = source_text(item, "identifier"), *wanted = l->wanted_level;
        bool matches = !wanted || strcmp(wanted, name) == 0 || strcmp(wanted, source_text(item, "iid")) == 0;
        if (matches && wanted && search->found)
            source_fail(l->source, item, "two levels are called '%s'; give --level the iid of one, such as %.40s",
                        wanted, source_text(item, "iid"));
        if (matches && !search->found)
            search->found = item;
        if (search->count <= MOST_LISTED)
            heap_append(&search->listed, "%s%.80s", search->count > 0 ? ", " : "",
                        search->count < MOST_LISTED ? name : "...");
        search->count++;
    }
}

static const json_t *find_level(level *l, const json_t *root) {
    source *s = l->source;
    level_search search = {0};
    const json_t *world = NULL;
    search_levels(l, root, &search);
    FOR_EACH_ITEM (s, world, source_list(s, root, "worlds"))
        search_levels(l, world, &search);
    if (search.count == 0)
        source_fail(s, root, "this project has no level");
    else if (!search.found)
        source_fail(s, root, "there is no level '%s'; it has %s", l->wanted_level, search.listed);
    else if (search.count > 1 && !l->wanted_level)
        source_warn(s, root, "only the first level is imported; --level chooses among %s", search.listed);
    free(search.listed);
    if (*source_text(search.found, "externalRelPath") &&
        !json_is_array(json_object_get(search.found, "layerInstances")))
        return source_follow(s, NULL, search.found, "externalRelPath");
    return search.found;
}

static const json_t *find_definition(const project *p, const char *list, const json_t *instance, const char *uid_key) {
    long long uid = source_whole(p->source, instance, uid_key, 0, UINT32_MAX);
    const json_t *item = NULL;
    FOR_EACH_ITEM (p->source, item, json_object_get(p->defs, list)) {
        if (level_spend(p->level, instance, 4) && whole_or_negative(json_object_get(item, "uid")) == uid)
            return item;
    }
    source_fail(p->source, instance, "'%s' matches nothing under defs.%s", uid_key, list);
    return NULL;
}

static pixel layer_offset(const project *p, const json_t *layer) {
    return (pixel){source_number(p->source, layer, "__pxTotalOffsetX", 0),
                   source_number(p->source, layer, "__pxTotalOffsetY", 0)};
}

static pixel place_of(const project *p, const json_t *item, pixel offset) {
    pixel at = {0};
    if (json_unpack(json_object_get(item, "px"), "[FF!]", &at.x, &at.y) != 0)
        source_fail(p->source, item, "'px' must be two numbers");
    return (pixel){at.x + offset.x, at.y + offset.y};
}

static int grid_size(const project *p, const json_t *layer) {
    return (int)source_whole(p->source, layer, "__gridSize", 1, LARGEST_GRID);
}

static void add_square(const project *p, const json_t *layer, pixel at, double side, piece_style style) {
    pixel corners[4];
    box_corners(at, (pixel){side, side}, corners);
    level_add_tile(p->level, &(piece){style, corners, COUNT_OF(corners), .origin = layer});
}

static piece_style style_of_value(const project *p, const json_t *definition, json_int_t value, piece_style of_layer) {
    const json_t *item = NULL;
    const char *text = "";
    char number[32];
    FOR_EACH_ITEM (p->source, item, json_object_get(definition, "intGridValues")) {
        // Before LDtk 0.8 a value was its place in the list.
        const json_t *stated = json_object_get(item, "value");
        if (level_spend(p->level, definition, 2) &&
            value == (stated ? whole_or_negative(stated) : (json_int_t)each_item.index + 1))
            text = source_text(item, "identifier");
    }
    snprintf(number, sizeof number, "value_%lld", (long long)value);
    const char *name = id_from(p->source, text);
    name = name ? name : id_from(p->source, number);
    piece_kind kind = level_kind_of(p->level, name);
    // A value called "walls" says no more than its layer does.
    if (!kind || (kind == KIND_SOLID && !level_stated_kind(p->level, name)))
        kind = of_layer.kind;
    return (piece_style){kind, name, of_layer.tag};
}

static void read_int_grid(const project *p, const json_t *layer, piece_style of_layer) {
    const json_t *values = json_object_get(layer, "intGridCsv");
    const json_t *definition = find_definition(p, "layers", layer, "layerDefUid");
    long long columns = source_whole(p->source, layer, "__cWid", 1, MOST_CELLS),
              rows = source_whole(p->source, layer, "__cHei", 1, MOST_CELLS);
    if (!values)
        source_fail(p->source, layer, "an IntGrid from before LDtk 0.8 is not supported; save the project again");
    else if ((long long)json_array_size(values) != columns * rows)
        source_fail(p->source, layer, "'intGridCsv' has %zu values, but the layer is %lld by %lld",
                    json_array_size(values), columns, rows);
    pixel offset = layer_offset(p, layer);
    double side = grid_size(p, layer);
    json_int_t styled = 0;
    piece_style style = {0};
    const json_t *item = NULL;
    FOR_EACH_ITEM (p->source, item, values) {
        json_int_t value = whole_or_negative(item);
        if (value < 0)
            source_fail(p->source, layer, "value %zu of 'intGridCsv' is not a whole number from 0",
                        each_item.index + 1);
        if (value <= 0)
            continue;
        if (value != styled)
            style = style_of_value(p, definition, styled = value, of_layer);
        lldiv_t cell = lldiv((long long)each_item.index, columns);
        add_square(p, layer, (pixel){offset.x + (double)cell.rem * side, offset.y + (double)cell.quot * side}, side,
                   style);
    }
}

static void read_tiles(const project *p, const json_t *layer, const char *key, piece_style style) {
    const json_t *tile = NULL;
    pixel offset = layer_offset(p, layer);
    FOR_EACH_ITEM (p->source, tile, source_list(p->source, layer, key))
        add_square(p, layer, place_of(p, tile, offset), grid_size(p, layer), style);
}

// An entity is a point at its pivot. One that the designer can stretch marks an area too.
static void read_entity(const project *p, const json_t *entity, pixel offset, piece_kind layer_kind) {
    source *s = p->source;
    const json_t *definition = find_definition(p, "entities", entity, "defUid");
    const char *name = id_from(p->source, source_text(entity, "__identifier"));
    piece_kind kind = level_stated_kind(p->level, name);
    pixel at = place_of(p, entity, offset);
    if (kind == KIND_EMPTY)
        return;
    level_add_point(p->level, entity, name ? name : "entity", at);
    kind = kind ? kind : layer_kind;
    if (!kind && !source_flag(definition, "resizableX") && !source_flag(definition, "resizableY"))
        return;
    pixel size = {source_number(s, entity, "width", source_number(s, definition, "width", 0)),
                  source_number(s, entity, "height", source_number(s, definition, "height", 0))};
    pixel pivot = {source_number(s, definition, "pivotX", 0), source_number(s, definition, "pivotY", 0)}, corners[4];
    box_corners((pixel){at.x - pivot.x * size.x, at.y - pivot.y * size.y}, size, corners);
    piece_style style = {.kind = kind ? kind : KIND_REGION, .tag = name};
    level_add_shape(p->level, &(piece){style, corners, COUNT_OF(corners), .origin = entity});
}

static void read_entities(const project *p, const json_t *layer, piece_kind kind) {
    const json_t *entity = NULL;
    FOR_EACH_ITEM (p->source, entity, source_list(p->source, layer, "entityInstances"))
        read_entity(p, entity, layer_offset(p, layer), kind);
}

static bool is_type(const json_t *layer, const char *type) {
    return strcmp(source_text(layer, "__type"), type) == 0;
}

static void warn_of_parallax(const project *p, const json_t *layer) {
    const json_t *definition = find_definition(p, "layers", layer, "layerDefUid");
    if (source_number(p->source, definition, "parallaxFactorX", 0) != 0 ||
        source_number(p->source, definition, "parallaxFactorY", 0) != 0)
        source_warn(p->source, layer, "the parallax of layer '%.80s' is ignored", source_text(layer, "__identifier"));
}

static void read_layer(const project *p, const json_t *layer) {
    level *l = p->level;
    const char *text = source_text(layer, "__identifier"), *name = id_from(l->source, text);
    piece_kind stated = level_stated_kind(l, name), kind = level_kind_of_layer(l, name);
    bool is_wanted = level_wants_layer(l, text), has_choice = l->wanted_layers.count > 0;
    bool is_default = !has_choice && is_type(layer, "IntGrid") && kind != KIND_EMPTY;
    piece_style style = {.kind = kind && kind != KIND_EMPTY ? kind : KIND_SOLID,
                         .tag = kind == KIND_REGION ? name : NULL};
    if (stated == KIND_EMPTY)
        return;
    if (is_type(layer, "Entities")) {
        read_entities(p, layer, is_wanted || stated ? style.kind : KIND_UNSTATED);
    } else if (!is_type(layer, "IntGrid") && !is_type(layer, "Tiles") && !is_type(layer, "AutoLayer")) {
        source_fail(p->source, layer, "a layer of type '%.80s' is not supported", source_text(layer, "__type"));
    } else if (!is_wanted && !stated && !is_default) {
        if (!has_choice && !is_type(layer, "AutoLayer"))
            source_warn(p->source, layer, "layer '%.80s' is left out; --layer makes it terrain", text);
    } else if (is_type(layer, "IntGrid")) {
        warn_of_parallax(p, layer);
        read_int_grid(p, layer, style);
    } else {
        warn_of_parallax(p, layer);
        read_tiles(p, layer, "gridTiles", style);
        read_tiles(p, layer, "autoLayerTiles", style);
    }
}

static void note_fields(source *s, const json_t *holder, const char *owner) {
    const json_t *field = NULL;
    FOR_EACH_ITEM (s, field, json_object_get(holder, "fieldInstances"))
        source_pass_over(s, field, owner, source_text(field, "__identifier"));
}

static void note_tile_data(source *s, const json_t *set) {
    const json_t *tag = NULL;
    if (json_array_size(json_object_get(set, "customData")) > 0)
        source_pass_over(s, set, source_text(set, "identifier"), "customData");
    FOR_EACH_ITEM (s, tag, json_object_get(set, "enumTags")) {
        if (json_array_size(json_object_get(tag, "tileIds")) > 0)
            source_pass_over(s, tag, source_text(set, "identifier"), source_text(tag, "enumValueId"));
    }
}

static void name_unread(const project *p, const json_t *chosen, const json_t *layers) {
    source *s = p->source;
    const json_t *layer = NULL, *item = NULL, *tag = NULL;
    note_fields(s, chosen, source_text(chosen, "identifier"));
    FOR_EACH_ITEM (s, layer, layers) {
        FOR_EACH_ITEM (s, item, json_object_get(layer, "entityInstances")) {
            note_fields(s, item, source_text(item, "__identifier"));
            FOR_EACH_ITEM (s, tag, json_object_get(item, "__tags"))
                source_pass_over(s, item, source_text(item, "__identifier"),
                                 json_is_string(tag) ? json_string_value(tag) : "");
        }
    }
    source_warn_unread(s, "these fields and tags");
    FOR_EACH_ITEM (s, item, json_object_get(p->defs, "tilesets"))
        note_tile_data(s, item);
    source_warn_unread(s, "these tilesets' custom data and enum tags");
}

void ldtk_read(level *l, json_t *root) {
    source *s = l->source;
    const project p = {l, s, json_object_get(root, "defs")};
    const json_t *chosen = find_level(l, root), *layers = source_list(s, chosen, "layerInstances"), *layer = NULL;
    int cell_size = 0;
    if (!layers)
        source_fail(s, chosen, "this level has no 'layerInstances'");
    FOR_EACH_ITEM (s, layer, layers) {
        bool is_wanted = word_list_has(&l->wanted_layers, source_text(layer, "__identifier"));
        if (l->wanted_layers.count > 0 ? is_wanted : is_type(layer, "IntGrid"))
            cell_size = common_cell_size(grid_size(&p, layer), cell_size);
    }
    if (cell_size == 0)
        cell_size = (int)source_whole(s, root, "defaultGridSize", 1, LARGEST_GRID);
    pixel size = {0};
    size.x = (double)source_whole(s, chosen, "pxWid", 1, LARGEST_PIXEL);
    size.y = (double)source_whole(s, chosen, "pxHei", 1, LARGEST_PIXEL);
    level_make_grid(l, chosen, (pixel){0}, size, cell_size);
    FOR_EACH_ITEM (s, layer, layers)
        read_layer(&p, layer);
    name_unread(&p, chosen, layers);
}
