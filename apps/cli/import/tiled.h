// The parts of the reader for Tiled. All but tiled_xml.c see the JSON form of a map, a tileset or a template.
#ifndef IMPORT_TILED_H
#define IMPORT_TILED_H

#include "level.h"

// A gid is a tile's number within a map, with its flips in the highest bits.
#define GID_FLIPPED_ACROSS 0x80000000U
#define GID_FLIPPED_DOWN 0x40000000U
#define GID_FLIPPED_DIAGONALLY 0x20000000U
#define GID_NUMBER 0x0FFFFFFFU

enum { LARGEST_TILE = 16384 };

// A tile that its tileset says something about.
typedef struct tiled_tile {
    uint32_t id;
    piece_style style; // its kind is stated if it collides wherever it is used, or never does
    pixel size;
    piece *shapes; // measured from its top left corner
    size_t shape_count;
} tiled_tile;

typedef struct tileset {
    const json_t *node;
    uint32_t first_gid;
    pixel tile_size, offset;
    bool is_scaled_to_grid;
    tiled_tile *tiles; // sorted by id
    size_t tile_count;
} tileset;

typedef struct tiled_map {
    level *level;
    source *source;
    pixel tile_size;
    tileset *tilesets; // sorted by first gid
    size_t tileset_count;
    bool has_colliding_tiles;
    json_t *templates; // by the text that names them
} tiled_map;

// What a layer is, with what its groups hand down.
typedef struct tiled_layer {
    const json_t *node;
    pixel offset;
    piece_style style;   // its kind is stated if all that it holds is terrain
    bool reads_tilesets; // whether a tile that collides by its tileset is terrain in any case
} tiled_layer;

// tiled_xml.c: gives a tree from XML the members that the JSON form has. Returns `root`, which may be NULL.
json_t *tiled_from_xml(source *s, json_t *root);

// tiled_data.c: decodes the `count` gids of a layer or a chunk into a new array. NULL after an error.
uint32_t *tiled_read_gids(source *s, const json_t *layer, const json_t *holder, size_t count);

// tiled_unread.c: warns of the custom properties and animations in the open files that have no effect.
void tiled_name_unread(source *s);

// tiled_tiles.c

void tiled_read_tilesets(tiled_map *m, const json_t *root);
void tiled_free_tilesets(tiled_map *m);

// NULL after an error. `*tile` is NULL if the tileset says nothing about it.
const tileset *tiled_find_tile(tiled_map *m, const json_t *origin, uint32_t gid, const tiled_tile **tile);

// Flips a point of a tile of this size as the gid says.
pixel tiled_flip(pixel at, pixel size, uint32_t gid);

// The style of a part within a whole, such as a tile in a layer. A part that is only solid takes the whole's kind.
piece_style tiled_combine(piece_style whole, piece_style part);

// The kind and tag that a tile's or an object's class and properties give it.
piece_style tiled_style_of(level *l, const json_t *node);
piece_kind tiled_kind_by_properties(level *l, const json_t *node);
bool tiled_property_gives_kind(source *s, const json_t *property);

// Adds one tile of a layer. Returns whether it is terrain.
bool tiled_place_tile(tiled_map *m, const tiled_layer *layer, uint32_t gid, pixel top_left);

// tiled_objects.c

// Reads an object's outline, where its layer or tile has it, into new corners. Returns false if it has none.
bool tiled_read_outline(source *s, const json_t *object, piece *outline);

void tiled_read_objects(tiled_map *m, const tiled_layer *layer);

#endif
