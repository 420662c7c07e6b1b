// An app with no window, and what is in its picture.
#ifndef TESTS_SDL_VIEWING_H
#define TESTS_SDL_VIEWING_H

#define SDL_MAIN_HANDLED
#include "input.h"
#include "support.h"

extern const struct settings SMALL;

// Shows a bundled arena, or a file if `arena` has a slash. The app takes the session over. `override` may be NULL.
struct app *show(struct sitting *sitting, const char *arena, const char *override);

void close_app(struct app *app, struct sitting *sitting);

// Steps until that tick is the next, with the camera following, and draws.
void watch_until(struct app *app, int tick);

// The actor's body in the picture.
struct box box_of(const struct app *app, const bf_actor_info *actor);

// How many pixels in the box are within `slack` of the colour in every channel.
int count_near(const struct app *app, struct box box, rgb color, int slack);

#endif
