// The terrain of a fight, for drawing. Plain boxes alone do not count: an observation lists those as areas.
#ifndef COMMON_LEVEL_H
#define COMMON_LEVEL_H

#include "color.h"

#include <bossfight/bossfight.h>
#include <bossfight/observation.h>

#include <stdbool.h>

struct level {
    const bf_encounter *encounter;
    bool from_side;
    bf_vec3 size;
    bool has_terrain; // if so, its pieces include the plain boxes
    bool has_floor;   // at Y = 0
    float radius;     // of a round room, or 0
    float tile;       // the side of a tile, or 0
    uint64_t off;     // the tags of the pieces that are not there
};

// On the plane of the view: X, and Y from the side or Z from above.
struct place {
    float x, y;
};

enum piece_role {
    PIECE_REGION,
    PIECE_FLOOR, // raised, or a ramp, seen from above
    PIECE_PLATFORM,
    PIECE_WALL // any solid, seen from the side
};

enum { PIECE_CORNERS = 4 };

struct piece {
    enum piece_role role;
    rgb color;                           // that stands for its tags, or 0 if it has none
    int count;                           // 2 for a line
    struct place corners[PIECE_CORNERS]; // counterclockwise
    float heights[PIECE_CORNERS];        // of its top, seen from above; 0 for a wall
    struct place low, high;              // its bounds
};

struct piece_list {
    struct piece *items; // free it
    int count;
};

struct level level_read(const bf_encounter *encounter, const bf_observation *seen);

// Lists the pieces that are switched on and reach into a rectangle. The list is empty if memory runs out.
struct piece_list level_pieces(const struct level *level, struct place low, struct place high);

// Returns the height of the raised floor under a point, seen from above, or else 0.
float level_floor_under(const struct level *level, bf_vec3 point);

// Returns true if the place is in the piece, or within about `margin` of it.
bool piece_covers(const struct piece *piece, struct place at, float margin);

// Returns the height of its top at a place.
float piece_height_at(const struct piece *piece, struct place at);

// Returns true if the edge that starts at this corner faces up, or along +Z.
bool piece_edge_faces_up(const struct piece *piece, int corner);

#endif
