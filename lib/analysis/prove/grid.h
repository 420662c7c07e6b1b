// The inputs that the search tries, and in which order. A grid is a way of moving and a rule for when to press.
#ifndef BF_PROVE_GRID_H
#define BF_PROVE_GRID_H

#include "analysis/prove/course.h"
#include "base/text.h"

typedef enum grid_kind {
    GRID_CLOSE,   // walks up to the boss and stays
    GRID_EDGE,    // waits just out of reach, and lunges into an attack to turn it
    GRID_LINE,    // steps toward the boss or away, on any tick
    GRID_PLAIN,   // any way of the stick and any button, on every tick
    GRID_PLANNED, // does what the planner finds
    GRID_ANYWHERE // is a ghost, and is hit only by what leaves no place on the floor
} grid_kind;

typedef struct grid {
    grid_kind kind;
    belief_stack *beliefs;
    course *course;
    coord near, far; // from the boss: beside it, and out of its reach
    control inward;  // along the line from where the player starts to the boss
} grid;

// What the player has set out to do. A fight starts in 0.
typedef int32_t goal;

typedef struct choice {
    control input;
    goal goal; // from the next tick on
} choice;

// How far the choices of one belief have been gone through. It starts as zeros, but for its depth.
typedef struct cursor {
    union {
        choice move;
        haunting haunting;
    };
    uint32_t buttons; // that are still to be tried with the move
    int32_t depth;    // in ticks
    uint8_t pass, moves_taken;
    bool goes_round; // some choice was safe, but only led back
} cursor;

// Measures the arena, from the rig's fight as it starts. `reach` is how far the boss's hitboxes go.
void bfi_grid_measure(grid *g, coord reach);

// The next choice, likeliest first, or false if there are no more. One may come twice.
bool bfi_next_choice(const grid *g, belief now, goal doing, cursor *c, choice *next);

void bfi_describe_grid(const grid *g, writer *w);

#endif
