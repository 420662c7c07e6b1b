// One sitting: the fight, what is shown of it, and what the keys do. It knows no terminal and no clock.
#ifndef GAME_H
#define GAME_H

#include "common/camera.h"
#include "common/feedback.h"
#include "controls.h"

enum page { PAGE_NONE, PAGE_HELP, PAGE_TOOLTIPS };

struct game {
    const bf_encounter *encounter;
    bf_fight_options options;
    bf_fight *fight;
    struct scene scene;
    struct camera camera;
    struct feedback feedback;
    struct controls controls;

    int attempt;  // from 1
    int duration; // in ticks, up to the fight's end
    bool started; // the opening card has been dismissed
    bool paused;
    bool cramped; // the terminal is too small to play in
    bool show_hitboxes;
    enum page page;
    int scroll; // of the page, in rows
    bool quit, out_of_memory;
};

// Sets `out_of_memory` if it fails, and must be freed all the same.
void game_init(struct game *game, const bf_encounter *encounter, const bf_fight_options *options);

void game_free(struct game *game);

// Whether time passes by itself.
bool game_is_running(const struct game *game);

void game_step(struct game *game);

void game_take(struct game *game, struct input input);

// For when the player cannot see the fight or reach it: pauses, and lets go of every key.
void game_interrupt(struct game *game);

#endif
