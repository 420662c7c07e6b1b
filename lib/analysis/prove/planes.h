// Sets of places on the floor, as a bit for each cell. Every operation errs toward keeping a cell in the set.
#ifndef BF_PROVE_PLANES_H
#define BF_PROVE_PLANES_H

#include "analysis/prove/rig.h"

enum { NOWHERE = -2, EVERYWHERE = -1 };

// A plane, or one of the two above; and how far beyond it the set reaches. Spreading waits until it is needed, since
// each time that it is done costs a cell of accuracy.
typedef struct place_set {
    int32_t plane;
    coord spread;
} place_set;

typedef struct planes {
    rig *rig;
    lattice grid;                     // over all the places where the player's feet can be
    int32_t row_words, words, unpaid; // the last is work that does not make a step yet
    ARRAY(uint64_t) bits;
    int_list free;
    hash_table by_content;
} planes;

// Forgets all sets, and lays a grid with this many cells along the longer side.
void bfi_lay_planes(planes *p, int32_t cells_across);
void bfi_planes_free(planes *p);

// Frees every plane but those of these sets.
void bfi_keep_only(planes *p, const place_set *sets, int32_t count);

// The places in the set that these dangers might miss, when they have `back` of their motion still to go.
place_set bfi_without(planes *p, place_set set, const danger *dangers, const int_list *which, fixed back);

// Whether the middle of some cell of the set is clear of them all, so that no finer grid would be covered.
bool bfi_has_open_ground(planes *p, place_set set, const danger *dangers, const int_list *which);

// The places in the set that are within this span along X.
place_set bfi_within(planes *p, place_set set, fixed from, fixed to);

place_set bfi_either(planes *p, place_set a, place_set b);
place_set bfi_both(planes *p, place_set a, place_set b);

// The place of the set that is nearest to this one, which may be this one. The set must not be empty.
vec3 bfi_nearest_place(planes *p, place_set set, vec3 place);

static inline place_set spread_by(place_set set, fixed distance) {
    return (place_set){set.plane, set.plane < 0 ? 0 : to_coord(set.spread + distance)};
}

#endif
