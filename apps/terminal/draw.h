// The parts of the screen. Each draws what the game holds on a canvas.
#ifndef DRAW_H
#define DRAW_H

#include "game.h"
#include "raster.h"

// Rows above and below the stage.
enum { HEADER_ROWS = 3, FOOTER_ROWS = 2 };

// Draws the whole screen, after fitting the game's camera and scrolling to it. Returns false if memory runs out.
bool draw_game(struct canvas *canvas, struct raster *raster, struct game *game);

// The arena and all that is in it. Returns false if memory runs out.
bool draw_arena(struct canvas *canvas, struct raster *raster, const struct game *game, struct rect room);

// The bosses.
void draw_boss_rows(struct canvas *canvas, const struct game *game);

// The player, and the keys.
void draw_player_rows(struct canvas *canvas, const struct game *game);

// The opening card, or the panel for the fight's end, when one is due.
void draw_panel(struct canvas *canvas, const struct game *game, struct rect room);

// Asks whether to quit.
void draw_quit_question(struct canvas *canvas);

// What a server has decided about each player, in a column to the right of the stage.
void draw_results(struct canvas *canvas, const struct session *session, struct rect column);

// A file's text, with each {ACTION} replaced by that action's key.
struct passage with_key_names(const struct game *game, const char *text);

// The open page. Returns how many of its rows do not fit.
int draw_open_page(struct canvas *canvas, const struct game *game);

// A key and what it does.
void line_add_key(struct line *line, const char *key, const char *meaning);

#endif
