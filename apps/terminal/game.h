// What is shown of a session, and what the keys do. It knows no terminal.
#ifndef GAME_H
#define GAME_H

#include "camera.h"
#include "controls.h"

enum page { PAGE_NONE, PAGE_HELP, PAGE_TOOLTIPS };

struct game {
    struct session *session;
    struct camera camera;
    struct controls controls;

    int era;      // the session's, as the keys and the camera know it
    bool started; // the opening card has been dismissed
    bool cramped; // the terminal is too small to play in
    bool show_hitboxes;
    bool show_bench; // watches, and the line that each actor is on
    enum page page;
    int scroll;   // of the page, in rows
    bool leaving; // it asks whether to quit
    bool quit;
};

void game_init(struct game *game, struct session *session);

// Runs the ticks that are due at `now`.
void game_advance(struct game *game, double now);

void game_take(struct game *game, struct input input);

// For when the player cannot see the fight or reach it: pauses, and lets go of every key.
void game_interrupt(struct game *game);

#endif
