// Turns SDL's events into the player's commands and the tester's orders.
#ifndef ARENA_INPUT_H
#define ARENA_INPUT_H

#include "app.h"

#include <SDL.h>

enum { DIRECTION_COUNT = 4 };

// Starts zeroed.
struct input {
    int held[DIRECTION_COUNT]; // 0 for a key that is up, and higher for one that went down later
    int press_count;
    uint32_t down; // a bit for each action
    SDL_GameController *pad;
    struct point stick;
    int menu_push; // the way that the stick was last pushed in the menu
    bool wants_full_screen;
};

// The event was made at `time`, on the clock of app_advance. The mouse's place is in pixels of the picture.
void input_take(struct input *input, struct app *app, const SDL_Event *event, double time);

// Presses and releases each key, by SDL's names. Returns false after saying so if one has no such name.
bool input_type(struct input *input, struct app *app, const char *names);

// Sends the stick. Call it before every app_advance.
void input_apply(struct input *input, struct app *app);

void input_free(struct input *input);

// Asks SDL what is printed on the keys. It needs a window.
void input_read_layout(struct app *app);

// For the files that read devices.
SDL_Keycode input_key_of(const SDL_Keysym *key);
SDL_Keycode input_key_pressed(const SDL_Keysym *key);
void input_act(struct input *input, struct app *app, int action, bool pressed, double time);
void input_interrupt(struct input *input, struct app *app);
void input_press_key(struct input *input, struct app *app, SDL_Keycode key);
void pad_take(struct input *input, struct app *app, const SDL_Event *event, double time);
void pad_name_buttons(struct screen *screen);

#endif
