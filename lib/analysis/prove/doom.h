// Tries to show that a fight has no way out: that with certain rolls no input lasts until a certain tick.
//
// It lays out all that a ghost can do with its buttons, tick by tick. Then it goes backward from the end, and works out
// for each such moment the places from which a player who is a little quicker, among dangers that are a little smaller,
// could still get through. Where rolls are hidden, a place must do for all of their results.
#ifndef BF_PROVE_DOOM_H
#define BF_PROVE_DOOM_H

#include "analysis/prove/haunt.h"

// Where the search for a win came to grief.
typedef struct grief {
    int32_t tick; // 0 if it has not
    uint64_t seed;
    dice dice;
} grief;

// The spots begin with where the player starts, and the corners.
enum { FIRST_SPOTS = 5 };

typedef struct moment {
    belief members;
    int32_t first_option, option_count;
    place_set safe;
} moment;

// One choice at a moment. It leads to all of its children, and to none if the ghost gets away.
typedef struct option_record {
    int32_t first_child, child_count;
    int32_t screen;
} option_record;

// What a step does to a set of places.
typedef struct screen {
    int32_t first, count; // in `screened`
    int32_t place;
    coord pace;
    bool is_steady, has_news;
} screen;

typedef enum doom_stage { DOOM_PREPARE, DOOM_START, DOOM_LAY_OUT, DOOM_SWEEP } doom_stage;

typedef struct doom {
    haunt *haunt;
    belief_stack *beliefs;
    grief grief;
    doom_stage stage;
    bool hides_rolls;
    int32_t beyond;        // how many ticks past the grief it may look
    bool is_total;         // no trial so far has left a place anywhere
    uint32_t futile;       // defences that stop none of the dangers
    int32_t end, aimed_at; // the second is NONE if no danger depends on where the player is
    int32_t first_blow;    // that the player could land
    int32_t first_escape;  // the first tick on which the ghost can get away, or `end`
    int32_t trial, pass, tick;
    fixed reach;                  // how far the player can get from its start before the dangers are aimed
    coord edges[MOST_PLACES + 1]; // of the stretches of the level
    ARRAY(vec3) spots;
    ARRAY(moment) moments;
    ARRAY(option_record) options;
    ARRAY(screen) screens;
    ARRAY(place_set) results;
    int_list layers, children, screened;
    hash_table known, screens_by_hash;
} doom;

static inline rig *doom_rig(const doom *d) {
    return d->haunt->graph->rig;
}

typedef enum doom_result { DOOM_PENDING, DOOM_SHOWN, DOOM_NOT_SHOWN } doom_result;

// Does a little of the work, starting from DOOM_PREPARE.
doom_result bfi_doom_work(doom *d, planner *offence);

void bfi_doom_free(doom *d);

// aims.c. Watches the fight from many places, and sets `end`, `aimed_at` and the haunt's places. False if the player
// can change what the foes do before the end, by where it stands or by attacking.
bool bfi_study_dangers(doom *d, planner *offence);

// A hash of all that threatens a player who is at the first place until the dangers are aimed, and then at the second.
uint64_t bfi_dangers_for(doom *d, vec3 first, vec3 second);

// The same for a player who comes to the second place just as they are aimed.
uint64_t bfi_dangers_on_arrival(doom *d, vec3 first, vec3 second);

// A hash of all that the foes do about a player who stays at this place, on the ground or jumping.
uint64_t bfi_view_from(doom *d, vec3 place);

// spots.c. Lists places all over the player's reach.
void bfi_list_spots(doom *d);

// The place across the room, or the nearest to that within `reach` of the player's start.
vec3 bfi_far_from(const doom *d, vec3 place, fixed reach);

// In the plane that the stick moves the player in.
fixed bfi_distance_between(const rig *r, vec3 a, vec3 b);

// Cuts a level that is seen from the side into stretches, in each of which the ground and the foes' aim are the same.
// False if that takes too many.
bool bfi_cut_into_stretches(doom *d);

#endif
