// The terminal itself, through ncurses or the Windows console. One can be open at a time.
#ifndef DISPLAY_H
#define DISPLAY_H

#include "canvas.h"
#include "keyboard.h"

struct display;

// Takes over the terminal. On failure it returns NULL and sets `problem` to a static sentence.
struct display *display_open(const char **problem);

// Gives the terminal back as it was, and frees the display.
void display_close(struct display *display);

// Gives the terminal back for a while; harmless if it already has been.
void display_leave(struct display *display);

// Takes it again, and asks whether it can report key releases. The answer comes as input.
void display_enter(struct display *display);

// For a terminal that has answered: asks it to report key releases, and to say whether it now does.
void display_request_releases(struct display *display);

// The least that makes the terminal usable again. It is safe in a signal handler.
void display_rescue(void);

enum { MOST_INPUTS = 256 };

// Waits at most this many milliseconds for input. Returns how many came, or -1 if the terminal has gone.
int display_read(struct display *display, int wait, struct input inputs[MOST_INPUTS]);

// Blanks the canvas at the terminal's present size. Returns false if memory runs out.
bool display_begin(struct display *display, struct canvas *canvas);

void display_show(struct display *display, const struct canvas *canvas);

#endif
