// Reads a fight's level geometry, switches parts of it on and off, and builds it from the game's own level.
#ifndef BOSSFIGHT_TERRAIN_H
#define BOSSFIGHT_TERRAIN_H

#include "diagnostics.h"

// What a piece of terrain does.
typedef enum bf_terrain_kind {
    BF_TERRAIN_SOLID,
    BF_TERRAIN_PLATFORM, // a one-way platform, which stops only what lands on it
    BF_TERRAIN_REGION    // a trigger area, which has tags and blocks nothing
} bf_terrain_kind;

// A tile, or a convex part of a shape.
typedef struct bf_terrain_piece {
    uint64_t tags; // see bf_encounter_terrain_tag
    bf_terrain_kind kind;
    int32_t corner_count; // 2 for a line, 3 or 4
    bf_vec3 a, b, c, d;   // the corners of its outline, or of its top in a top view; the last repeats to fill all four
    float bottom;         // its lowest Y
    uint32_t reserved[3];
} bf_terrain_piece;

// Lists each piece that overlaps the box from `low` to `high`. A piece is switched off while any of its `tags` is in
// bf_fight_terrain_off.
BF_API int32_t bf_encounter_terrain(const bf_encounter *encounter, bf_vec3 low, bf_vec3 high, bf_terrain_piece *items,
                                    int32_t capacity);

// Returns the bit for a tag in bf_terrain_piece.tags, or 0 if no terrain has that tag.
BF_API uint64_t bf_encounter_terrain_tag(const bf_encounter *encounter, bf_name tag);

// Returns the bits of the tags that are switched off, or 0 for NULL.
BF_API uint64_t bf_fight_terrain_off(const bf_fight *fight);

// Switches all terrain with a tag on or off in the next step, like a `terrain` step. Use it for a door or a floor that
// breaks, for example. Returns BF_ERROR_NAME if no terrain has the tag.
BF_API bf_error bf_fight_set_terrain(bf_fight *fight, bf_name tag, int32_t present);

// Creates a copy of the encounter with the game's own tile map. `cells` has `columns` * `rows` values, row by row,
// starting at the top or the far side. `letters[cell]` is the cell's character as a file would write it. For example,
// with ".#=" 0 is empty, 1 is solid and 2 is a platform. Larger values use the last letter. The file still gives the
// tiles' `size` and any `legend`.
// On failure, returns NULL with an error in `diagnostics`, which may be NULL. Free the copy with bf_encounter_free.
BF_API bf_encounter *bf_encounter_with_tiles(const bf_encounter *encounter, const uint8_t *cells, int32_t columns,
                                             int32_t rows, const char *letters, bf_diagnostics *diagnostics);

// Writes a tile map as a string for `overrides` in bf_load_options. The arguments are as for bf_encounter_with_tiles.
BF_API int32_t bf_override_tiles(const uint8_t *cells, int32_t columns, int32_t rows, const char *letters, char *text,
                                 int32_t capacity);

// Writes polygons as a string for `overrides` that replaces `arena.solids`. `points` has two coordinates for each
// corner, in the plane of the view. `corners` has the number of corners of each polygon, where 2 makes a line.
BF_API int32_t bf_override_polygons(const float *points, const int32_t *corners, int32_t polygon_count, char *text,
                                    int32_t capacity);

#endif
