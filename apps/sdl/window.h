// A window that shows an app's picture.
#ifndef ARENA_WINDOW_H
#define ARENA_WINDOW_H

#include "app.h"

#include <SDL.h>

// Starts zeroed.
struct window {
    SDL_Window *frame;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    struct phrase title;
    bool full_screen;
};

// Starts SDL. Returns false after saying why it cannot. Close the window either way.
bool window_open(struct window *window, const struct settings *settings);
void window_close(struct window *window);

// Gives the picture the window's size. Returns false after saying why it cannot.
bool window_fit(struct window *window, struct picture *picture);

// The next window_fit makes a new texture.
void window_drop_texture(struct window *window);

// Draws the app, and shows the picture.
void window_present(struct window *window, struct app *app);

#endif
