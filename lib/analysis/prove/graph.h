// Every state that the search has met, and where each input and roll leads from it. It is worked out on demand and
// kept, since many beliefs share a state.
#ifndef BF_PROVE_GRAPH_H
#define BF_PROVE_GRAPH_H

#include "analysis/prove/rig.h"

enum { TO_VICTORY = -1, TO_HARM = -2 };

// One result of one input. The results of all its rolls stand together.
typedef struct edge {
    control input;
    int32_t hazard;        // of a ghost
    int32_t to;            // a state, TO_VICTORY or TO_HARM
    int32_t rolls;         // where in `results` their count stands, and then the line and the result of each, or NONE
    int32_t next;          // the first edge of the state's next input, or NONE
    uint16_t result_count; // on the first: how many edges the input has
    bool started;          // the press began an action
} edge;

enum {
    NODE_HAS_SIGHT = 1 << 0,  // `sight` is known
    NODE_OPENING = 1 << 1,    // the nearest boss can be hurt
    NODE_THREATENED = 1 << 2, // an attack is coming, or something is in the air
    NODE_ATTACKING = 1 << 3,  // the player has an attack or a shot under way
    NODE_FREE = 1 << 4,       // the player is running no action
    NODE_TAKEN = 1 << 5       // only while a belief is being made
};

// A state of the fight. Few keep their bytes; the rest are found again by stepping from those.
typedef struct state_node {
    int32_t parent, made_by; // the state and the edge that first led here; for a start, NONE and its number
    int32_t edges, saved;
    uint32_t sight;
    int32_t left;         // see bfi_bosses_left
    coord boss_x, boss_z; // the nearest, from the player
    uint32_t open;        // a bit for each action that might have started on the tick before
    uint32_t held;
    fixed hp; // the player's
    uint16_t actor_count;
    uint8_t flags, unsaved; // the second counts the steps since a state that has its bytes
} state_node;

typedef struct graph {
    rig *rig;
    struct haunt *haunt; // NULL unless the player is a ghost
    const dice *dice;    // NULL unless each roll has only the result that these give
    ARRAY(state_node) nodes;
    ARRAY(edge) edges;
    ARRAY(uint64_t) seeds; // one for each way in which the fight can start; their states come first
    int_list results;
    hash_table by_key;
    byte_list saved;
    state_cache recent;
    int32_t loaded; // the state that the rig's fight is in, or NONE
    vec3 boss_start;
    bool is_dynamic; // the start is rolled, the boss moved, the player left the floor, or something else came in
} graph;

// Finds the starting states. Like bfi_follow, it gives up on rolls that have too many results to go through.
bool bfi_graph_start(graph *g, uint64_t seed, const dice *loaded);

// Forgets all states, and keeps the room.
void bfi_graph_clear(graph *g);

void bfi_graph_free(graph *g);

// The first edge for this input.
int32_t bfi_follow(graph *g, int32_t from, control input);

// Equal for states that look the same.
uint32_t bfi_sight_of(graph *g, int32_t state);

// Puts the rig's fight into the state, to be read but not stepped.
void bfi_load_state(graph *g, int32_t state);

// Adds the edge's rolls to the dice, where those have none for the same line.
void bfi_load_edge(const graph *g, const edge *e, dice *to);

// Whether these are the rolls of this edge.
bool bfi_edge_has_rolls(const graph *g, const edge *e, const roll_list *d);

#endif
