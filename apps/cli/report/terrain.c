#include "report/terrain.h"

#include "heap.h"

#include <math.h>
#include <stdlib.h>

enum { X, Y, STEPS_IN_A_PIXEL = 4, SMALLEST_SLOPE = 2, SHORTEST_LINE = 4 };

// Its bounds are whole steps from the window's corner, so that neighbours meet exactly.
typedef struct block {
    enum piece_role role;
    double low[2], high[2];
    const struct piece *slope; // NULL if it fills its bounds
} block;

typedef struct drawing {
    block *blocks;
    int count;
    struct place corner;
    double step;
} drawing;

static bool is_rectangle(const struct piece *piece) {
    for (int i = 0; i < piece->count; i++) {
        struct place from = piece->corners[i];
        struct place to = piece->corners[(i + 1) % piece->count];
        if (from.x != to.x && from.y != to.y)
            return false;
    }
    return true;
}

static double steps(const drawing *d, struct place at, int axis) {
    return rint((axis == X ? (double)at.x - d->corner.x : (double)at.y - d->corner.y) / d->step);
}

static block block_of(const drawing *d, const struct piece *piece) {
    return (block){piece->role,
                   {steps(d, piece->low, X), steps(d, piece->low, Y)},
                   {steps(d, piece->high, X), steps(d, piece->high, Y)},
                   is_rectangle(piece) ? NULL : piece};
}

// A speck that has no area left is dropped. A long wall stays as a line, however thin.
static void drop_specks(drawing *d) {
    int kept = 0;
    for (int i = 0; i < d->count; i++) {
        block b = d->blocks[i];
        double width = b.high[X] - b.low[X];
        double height = b.high[Y] - b.low[Y];
        b.slope = fmax(width, height) > SMALLEST_SLOPE ? b.slope : NULL;
        if (b.role == PIECE_PLATFORM && !b.slope)
            b.low[Y] = b.high[Y];
        if ((width > 0 && (height > 0 || b.role == PIECE_PLATFORM)) || fmax(width, height) >= SHORTEST_LINE)
            d->blocks[kept++] = b;
    }
    d->count = kept;
}

// Orders blocks by the row that they would share along this axis, and then by their place in it.
static int compare_along(const block *a, const block *b, int axis) {
    const double gaps[] = {(int)a->role - (int)b->role, (a->slope != NULL) - (b->slope != NULL),
                           a->low[!axis] - b->low[!axis], a->high[!axis] - b->high[!axis], a->low[axis] - b->low[axis]};
    for (size_t i = 0; i < COUNT_OF(gaps); i++)
        if (gaps[i] != 0)
            return gaps[i] < 0 ? -1 : 1;
    return 0;
}

static int compare_rows(const void *a, const void *b) {
    return compare_along(a, b, X);
}

static int compare_columns(const void *a, const void *b) {
    return compare_along(a, b, Y);
}

static bool continues(const block *run, const block *next, int axis) {
    return run->role == next->role && !run->slope && !next->slope && run->low[!axis] == next->low[!axis] &&
           run->high[!axis] == next->high[!axis] && next->low[axis] <= run->high[axis];
}

static void merge_along(drawing *d, int axis) {
    qsort(d->blocks, (size_t)d->count, sizeof *d->blocks, axis == X ? compare_rows : compare_columns);
    int kept = 0;
    for (int i = 0; i < d->count; i++) {
        if (kept > 0 && continues(&d->blocks[kept - 1], &d->blocks[i], axis))
            d->blocks[kept - 1].high[axis] = fmax(d->blocks[kept - 1].high[axis], d->blocks[i].high[axis]);
        else
            d->blocks[kept++] = d->blocks[i];
    }
    d->count = kept;
}

static void simplify(drawing *d) {
    drop_specks(d);
    merge_along(d, X);
    merge_along(d, Y);
}

static void double_step(drawing *d) {
    d->step *= 2;
    for (int i = 0; i < d->count; i++) {
        for (int axis = X; axis <= Y; axis++) {
            d->blocks[i].low[axis] = rint(d->blocks[i].low[axis] / 2);
            d->blocks[i].high[axis] = rint(d->blocks[i].high[axis] / 2);
        }
    }
}

// Of a platform it writes only the edges that can be stood on.
static void write_slope(FILE *out, const drawing *d, const struct piece *piece) {
    for (int i = 0; i <= piece->count; i++) {
        struct place at = piece->corners[i % piece->count];
        bool is_joined = i > 0 && (piece->role != PIECE_PLATFORM || piece_edge_faces_up(piece, i - 1));
        fprintf(out, "%c%.0f %.0f", is_joined ? 'L' : 'M', steps(d, at, X), steps(d, at, Y));
    }
}

static void write_block(FILE *out, const drawing *d, const block *b) {
    double width = b->high[X] - b->low[X];
    if (b->slope)
        write_slope(out, d, b->slope);
    else if (b->role == PIECE_PLATFORM)
        fprintf(out, "M%.0f %.0fh%.0f", b->low[X], b->high[Y], width);
    else
        fprintf(out, "M%.0f %.0fh%.0fv%.0fh-%.0fz", b->low[X], b->low[Y], width, b->high[Y] - b->low[Y], width);
}

// The blocks are in the order of their roles, which is from back to front.
static void write_drawing(FILE *out, const drawing *d) {
    static const char *const names[] = {
        [PIECE_REGION] = "region", [PIECE_FLOOR] = "raised", [PIECE_PLATFORM] = "platform", [PIECE_WALL] = "wall"};
    fprintf(out, "<g transform='translate(%.8g %.8g) scale(%.8g)'>", d->corner.x, d->corner.y, d->step);
    for (int i = 0; i < d->count;) {
        enum piece_role role = d->blocks[i].role;
        fprintf(out, "<path class='terrain %s' d='", names[role]);
        for (; i < d->count && d->blocks[i].role == role; i++)
            write_block(out, d, &d->blocks[i]);
        fputs("'/>", out);
    }
    fputs("</g>", out);
}

void terrain_write(FILE *out, const struct level *level, terrain_window window) {
    struct piece_list pieces = level_pieces(level, window.low, window.high);
    if (pieces.count > 0) {
        drawing d = {heap_array((size_t)pieces.count, sizeof(block)), pieces.count, window.low,
                     window.pixel / STEPS_IN_A_PIXEL};
        for (int i = 0; i < d.count; i++)
            d.blocks[i] = block_of(&d, &pieces.items[i]);
        for (simplify(&d); d.count > window.most_shapes; simplify(&d))
            double_step(&d);
        write_drawing(out, &d);
        free(d.blocks);
    }
    free(pieces.items);
}
