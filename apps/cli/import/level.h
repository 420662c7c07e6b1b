// A level as its reader collects it, in the editor's pixels: X to the right, and Y down.
#ifndef IMPORT_LEVEL_H
#define IMPORT_LEVEL_H

#include "choices.h"

enum { MOST_CELLS = 2000000, MOST_TILE_CORNERS = 4, MOST_LEGEND = 80, LARGEST_PIXEL = 1000000 };

typedef enum piece_kind { KIND_UNSTATED, KIND_SOLID, KIND_PLATFORM, KIND_REGION, KIND_EMPTY, KIND_COUNT } piece_kind;

extern const char *const kind_names[KIND_COUNT];

typedef struct pixel {
    double x, y;
} pixel;

// The tags are NULL or come from id_from, so equal tags have equal addresses.
typedef struct piece_style {
    piece_kind kind;
    const char *tag, *second_tag;
} piece_style;

typedef struct piece {
    piece_style style;
    pixel *corners;
    size_t corner_count;
    bool is_line;
    const json_t *origin; // for messages
} piece;

// One entry of the legend. It has no corners if it fills its cell; they are measured from the cell's top left.
typedef struct legend_tile {
    piece_style style;
    pixel corners[MOST_TILE_CORNERS];
    size_t corner_count;
    const json_t *origin;
} legend_tile;

typedef struct named_point {
    char *name;
    pixel at;
    const json_t *origin;
} named_point;

typedef struct level {
    source *source;
    choices choices;
    const char *wanted_level;
    word_list wanted_layers, seen_layers;

    pixel top_left;
    int cell_size, columns, rows;
    uint8_t *cells; // 0 for an empty one, or an index into the legend plus 1
    legend_tile legend[MOST_LEGEND];
    size_t legend_count;
    piece *shapes;
    size_t shape_count;
    named_point *points;
    size_t point_count;

    json_t *point_counts; // an object that serves as a hash table
    size_t work;
} level;

// level.c

// Makes an empty grid that covers at least this many pixels.
bool level_make_grid(level *l, const json_t *origin, pixel top_left, pixel size, int cell_size);

// Counts work towards a limit, so that a small file cannot ask for hours of it. Returns false after an error.
bool level_spend(level *l, const json_t *origin, size_t work);

// Puts a piece into the grid if it fits there, and otherwise among the shapes. Both copy the corners.
void level_add_tile(level *l, const piece *p);
void level_add_shape(level *l, const piece *p);

void level_add_point(level *l, const json_t *origin, const char *name, pixel at);

// Warns of a level that is all empty or all solid, which means that the wrong layers were taken.
void level_check_room(level *l);

void level_free(level *l);

// The side of the largest square that tiles of both sizes are made of.
int common_cell_size(int first, int second);

void box_corners(pixel top_left, pixel size, pixel corners[4]);
void piece_bounds(const piece *p, pixel *least, pixel *most);
bool piece_is_box(const piece *p);

// level_names.c

// What `--kind` says of a name from id_from.
piece_kind level_stated_kind(level *l, const char *name);

// The same, or else what the words of the name suggest.
piece_kind level_kind_of(level *l, const char *name);
piece_kind level_kind_of_layer(level *l, const char *name);

// Whether `--layer` gives this name, as the editor spells it. The text must last as long as the level.
bool level_wants_layer(level *l, const char *text);

// Reports each `--layer` and `--kind` that matched nothing.
void level_check_names(level *l);

// level_write.c

// A new string with the level as YAML that is known to load, or NULL after an error.
char *level_write(level *l);

// The readers

void tiled_read(level *l, json_t *root);
void ldtk_read(level *l, json_t *root);

#endif
