// All that is drawn over the stage.
#ifndef ARENA_SCREEN_H
#define ARENA_SCREEN_H

#include "play/keys.h"
#include "play/tips.h"
#include "widgets.h"

// In points.
enum { MENU_WIDTH = 400, BENCH_WIDTH = 340, METER_HEIGHT = 112, SCRUB_HEIGHT = 40 };

enum page { PAGE_NONE, PAGE_HELP, PAGE_TOOLTIPS };

struct menu {
    struct menu_item {
        char *path, *name, *title;
    } * items;
    int count, chosen;
};

void menu_fill(struct menu *menu, const char *program);
void menu_free(struct menu *menu);

// What the player has switched on or picked.
struct screen {
    bool in_menu; // the session is then a preview of the chosen arena, or NULL
    struct menu menu;
    bool started; // the opening card has been dismissed
    bool leaving; // it asks whether to leave
    bool bench, boxes;
    bool bare; // no scrub bar, for pictures
    enum page page;
    int scroll; // of the page, in items
    int move;   // the one to force, among the foes' attacks and moves
    struct keys keys;
    const char *buttons[MOST_ACTIONS]; // the gamepad's for each action, or NULL
    bool on_pad;                       // the gamepad was used last
    struct point mouse;                // in points
    const char *errors;                // such as the errors of a file that did not open, or NULL
};

// The part of a layout of that size which the bench and the scrub bar leave to the fight.
struct box fight_room(const struct screen *screen, const struct session *session, struct box layout);

// The key or button of the player's action.
struct phrase action_key(const struct screen *screen, int index);

// A file's text, with each {ACTION} replaced by that action's key or button.
struct passage with_keys(const struct frame *frame, const struct screen *screen, const char *text);

void draw_actions(const struct frame *frame, const struct screen *screen, struct point corner, float width);

// From the top left corner of `room`, and no taller than it.
void draw_party(const struct frame *frame, struct box room);

void draw_verdict(const struct frame *frame, const struct screen *screen, struct box room);
void draw_advice(const struct frame *frame, const struct screen *screen, struct box room);

// Whether the panel of a pause is up, under the header.
bool shows_pause(const struct screen *screen, const struct session *session);

// Asks whether to leave.
void draw_question(const struct frame *frame, const struct screen *screen);

void draw_header(const struct frame *frame, const struct screen *screen, struct box room);
void draw_footer(const struct frame *frame, const struct screen *screen, struct box room);

// Captions, the phase's banner and flash, and the cards that open, pause and close a fight.
void draw_panels(const struct frame *frame, const struct screen *screen, struct box room);

// Errors and news, at the bottom of the room unless the player is there.
void draw_messages(const struct frame *frame, const struct screen *screen, struct box room);

// Returns how far it can be scrolled.
int draw_page(const struct frame *frame, const struct screen *screen);

// Beside the mouse, if that is over `box`.
void draw_tooltip(const struct frame *frame, const struct screen *screen, struct box box, bf_name what);

void draw_bench(const struct frame *frame, const struct screen *screen, struct box room);
void draw_frame_meter(const struct frame *frame, struct box box);
void draw_scrub_bar(const struct frame *frame, struct box layout);
void draw_menu(const struct frame *frame, const struct screen *screen);

struct box scrub_track(struct box layout);
struct box menu_row(const struct menu *menu, int index, struct box layout);

// The attack or move that `screen->move` stands for, or 0 if there is none.
bf_name chosen_move(const struct screen *screen, const struct scene *scene);

#endif
