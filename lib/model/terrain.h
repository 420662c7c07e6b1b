// The level: convex pieces, from a grid of tiles and from shapes. It never changes, and lies outside a fight's state,
// which says only which tags are switched off.
//
// A piece is a box cut by a few planes. A body is swept against it by moving each face out by the body's reach, so
// there is no speed at which anything passes through, and faces that only touch hold nothing back at a seam.
#ifndef BF_MODEL_TERRAIN_H
#define BF_MODEL_TERRAIN_H

#include "base/geometry.h"

#include <bossfight/terrain.h>

enum { NORMAL_BITS = 28, NORMAL_ONE = 1 << NORMAL_BITS, MOST_CORNERS = 4, MOST_TAGS = 64 };

// A body stops this short of a slanted face, so that rounding never leaves it inside.
enum { SKIN = 16 };

// What is inside has `normal` times its place, from the piece's lowest corner, below `offset`.
typedef struct plane {
    vec3 normal;
    fixed offset;
} plane;

// A piece, wherever it may stand. All tiles of a kind share one.
typedef struct form {
    vec3 size;
    vec3 inset; // of a tile's piece, from the corner of its square
    bf_terrain_kind kind;
    bool is_floor; // seen from above, it is to be stood on: what is put inside it comes out on top
    int32_t plane_count, corner_count;
    uint64_t tags;
    plane planes[MOST_CORNERS + 1];
    vec3 corners[MOST_CORNERS]; // of its outline, or from above of its top
} form;

typedef struct piece {
    vec3 low;
    const form *form;
} piece;

// Squares in the plane of the view, from its lowest corner.
typedef struct lattice {
    coord least_u, least_w, side;
    int32_t columns, rows;
} lattice;

typedef struct terrain {
    bool is_side_view;
    bool has_pieces, has_slants;
    bool has_no_floor; // at Y = 0
    coord radius;      // of a round room, or 0
    uint64_t tags;
    bf_name tag_names[MOST_TAGS];

    lattice grid;
    const uint8_t *tiles; // row by row from the lowest, each a place in `legend`
    const form *const *legend;

    const piece *shapes;
    int32_t shape_count;
    lattice index;
    const int32_t *starts, *listed; // for each square of the index, its part of the list of shapes
} terrain;

// A body, as the upright box or cylinder around it.
typedef struct probe {
    vec3 center, half;
    bool is_round;
    bool passes_platforms;
    uint64_t off; // the tags of pieces that are not there
} probe;

// What a moving body met, after `part` / `whole` of its motion. `whole` is 0 for nothing.
typedef struct touch {
    int64_t part, whole;
    vec3 normal;
    bool is_slanted, is_platform;
} touch;

static inline fixed along_normal(vec3 normal, wide_vec v) {
    return divide_rounded(normal.x * v.x + normal.y * v.y + normal.z * v.z, NORMAL_ONE);
}

static inline bool comes_sooner(int64_t part, int64_t whole, const touch *first) {
    return first->whole == 0 || (uint64_t)part * (uint64_t)first->whole < (uint64_t)first->part * (uint64_t)whole;
}

static inline vec3 motion_until(vec3 motion, const touch *t) {
    return t->whole == 0 ? motion : vec_scale(motion, t->part, t->whole);
}

// Up to 56 degrees.
static inline bool is_walkable(vec3 normal) {
    return normal.y >= NORMAL_ONE / 20 * 11;
}

static inline int32_t square_of(fixed from_least, coord side, int32_t count) {
    return (int32_t)clamp64(from_least < 0 ? 0 : from_least / side, 0, count - 1);
}

vec3 bfi_unit_normal(wide_vec way);

// The piece that an upright box is, however it is turned.
void bfi_box_piece(const shape *box, form *into, piece *made);

// Calls `visit` for each piece that may be in the box, until that returns false. A shape can come more than once.
typedef bool piece_visitor(const piece *p, void *user);
void bfi_visit_terrain(const terrain *t, vec3 low, vec3 high, piece_visitor *visit, void *user);

// Each of these keeps in `first` what is met first. What a body is already inside does not hold it.
bool bfi_meet_piece(const piece *p, const probe *body, vec3 motion, touch *first);
void bfi_meet_terrain(const terrain *t, const probe *body, vec3 motion, touch *first);

bool bfi_is_inside_piece(const piece *p, const probe *body);

// How far the body must go along a normal to be out of the piece.
fixed bfi_way_out_of_piece(const piece *p, const probe *body, vec3 way);

// The normal of the face that the body is least far behind.
vec3 bfi_nearest_face(const piece *p, const probe *body);

// A solid piece that the body is inside; `form` is NULL if there is none.
piece bfi_solid_around(const terrain *t, const probe *body);

// The tags of all that the body is inside.
uint64_t bfi_tags_around(const terrain *t, const probe *body);

// How far a point is from the box round the nearest solid or platform, along whichever axis is longest; up to `most`.
fixed bfi_gap_to_terrain(const terrain *t, uint64_t off, vec3 point, coord most);

// The height of what is below a point, or of the surface above it if it is buried. Over a pit it is 0.
coord bfi_floor_under(const terrain *t, uint64_t off, vec3 point);

#endif
