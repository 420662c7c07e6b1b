// The level that a fight is played in: to draw it, and to open and close parts of it.
#ifndef BOSSFIGHT_TERRAIN_H
#define BOSSFIGHT_TERRAIN_H

#include "diagnostics.h"

// What a piece of terrain does.
typedef enum bf_terrain_kind {
    BF_TERRAIN_SOLID,
    BF_TERRAIN_PLATFORM, // it holds only what comes down on it
    BF_TERRAIN_REGION    // it holds nothing, and is there for its tags
} bf_terrain_kind;

// A tile, or a convex part of a shape.
typedef struct bf_terrain_piece {
    uint64_t tags; // see bf_encounter_terrain_tag
    bf_terrain_kind kind;
    int32_t corner_count; // 2 for a line, 3 or 4
    bf_vec3 a, b, c, d;   // in order round its outline or, from above, its top. With fewer corners the last is repeated
    float bottom;         // its lowest height
    uint32_t reserved[3];
} bf_terrain_piece;

// The pieces that reach into the box from `low` to `high`, each once. A piece is not there while it has a tag in
// bf_fight_terrain_off.
BF_API int32_t bf_encounter_terrain(const bf_encounter *encounter, bf_vec3 low, bf_vec3 high, bf_terrain_piece *items,
                                    int32_t capacity);

// The bit of a piece's `tags` that stands for this word, or 0 if no terrain has that tag.
BF_API uint64_t bf_encounter_terrain_tag(const bf_encounter *encounter, bf_name tag);

// The tags whose terrain is switched off.
BF_API uint64_t bf_fight_terrain_off(const bf_fight *fight);

// Switches all terrain with this tag on or off on the next step, as a `terrain` step does: a door, or a floor that
// breaks. BF_ERROR_NAME if no terrain has the tag.
BF_API bf_error bf_fight_set_terrain(bf_fight *fight, bf_name tag, int32_t present);

// Makes a copy of the encounter that is set in a game's own tiles, or returns NULL with an error. The cells go row by
// row from the top or the farthest. `letters[cell]` is each one's character, as in a file: with ".#=" 0 is empty, 1 is
// solid and 2 a platform. Cells beyond the last letter take that one. The file gives the `size` and any `legend`.
BF_API bf_encounter *bf_encounter_with_tiles(const bf_encounter *encounter, const uint8_t *cells, int32_t columns,
                                             int32_t rows, const char *letters, bf_diagnostics *diagnostics);

// Writes the same tiles as one of the `overrides` of bf_load_options, and returns its length. As with snprintf, that
// may be more than fits.
BF_API int32_t bf_terrain_tiles(const uint8_t *cells, int32_t columns, int32_t rows, const char *letters, char *text,
                                int32_t capacity);

// The same for polygons in the plane of the view, which replace `arena.solids`.
// `points` has two numbers for each corner, and `corners` says how
// many each polygon takes in turn; one with two is a line.
BF_API int32_t bf_terrain_polygons(const float *points, const int32_t *corners, int32_t polygon_count, char *text,
                                   int32_t capacity);

#endif
