// Sorts a level's pieces into the grid and the list of shapes.
#include "level.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORK = 40000000, MOST_SHAPES = 16000, MOST_POINTS = 2048, MOST_CORNERS = 1000, WORK_OF_A_CORNER = 100 };

const char *const kind_names[KIND_COUNT] = {"", "solid", "platform", "region", "empty"};

int common_cell_size(int first, int second) {
    return second == 0 ? first : common_cell_size(second, first % second);
}

bool level_make_grid(level *l, const json_t *origin, pixel top_left, pixel size, int cell_size) {
    double columns = ceil(size.x / cell_size), rows = ceil(size.y / cell_size);
    if (columns * rows > MOST_CELLS)
        source_fail(l->source, origin, "a grid of %.0f by %.0f tiles is too large: at most %d tiles", columns, rows,
                    MOST_CELLS);
    else if (fmax(columns, rows) * cell_size * l->choices.scale > 16000)
        source_fail(l->source, origin, "%.0f by %.0f pixels is more than 16000 units; give a smaller --scale", size.x,
                    size.y);
    if (l->source->failed)
        return false;
    l->top_left = top_left;
    l->cell_size = cell_size;
    l->columns = (int)columns;
    l->rows = (int)rows;
    l->cells = heap_array((size_t)(columns * rows), 1);
    return true;
}

bool level_spend(level *l, const json_t *origin, size_t work) {
    l->work += work;
    if (l->work > MOST_WORK)
        source_fail(l->source, origin, "the level has too many tiles and shapes; choose fewer with --layer");
    return !l->source->failed;
}

void box_corners(pixel top_left, pixel size, pixel corners[4]) {
    corners[0] = top_left;
    corners[1] = (pixel){top_left.x + size.x, top_left.y};
    corners[2] = (pixel){top_left.x + size.x, top_left.y + size.y};
    corners[3] = (pixel){top_left.x, top_left.y + size.y};
}

void piece_bounds(const piece *p, pixel *least, pixel *most) {
    *least = (pixel){INFINITY, INFINITY};
    *most = (pixel){-INFINITY, -INFINITY};
    for (size_t i = 0; i < p->corner_count; i++) {
        *least = (pixel){fmin(least->x, p->corners[i].x), fmin(least->y, p->corners[i].y)};
        *most = (pixel){fmax(most->x, p->corners[i].x), fmax(most->y, p->corners[i].y)};
    }
}

bool piece_is_box(const piece *p) {
    const pixel *c = p->corners;
    if (p->is_line || p->corner_count != 4 || c[0].x == c[2].x || c[0].y == c[2].y)
        return false;
    return (c[0].y == c[1].y && c[1].x == c[2].x && c[2].y == c[3].y && c[3].x == c[0].x) ||
           (c[0].x == c[1].x && c[1].y == c[2].y && c[2].x == c[3].x && c[3].y == c[0].y);
}

static bool is_same_style(piece_style a, piece_style b) {
    return a.kind == b.kind && a.tag == b.tag && a.second_tag == b.second_tag;
}

// A row of tiles that misses the grid becomes one box.
static bool extend_last_box(level *l, const piece *p) {
    piece *last = l->shape_count > 0 ? &l->shapes[l->shape_count - 1] : NULL;
    if (!last || !is_same_style(last->style, p->style) || !piece_is_box(last) || !piece_is_box(p))
        return false;
    pixel least, most, next_least, next_most;
    piece_bounds(last, &least, &most);
    piece_bounds(p, &next_least, &next_most);
    if (most.x != next_least.x || least.y != next_least.y || most.y != next_most.y)
        return false;
    box_corners(least, (pixel){next_most.x - least.x, most.y - least.y}, last->corners);
    return true;
}

static bool is_within_reach(level *l, const json_t *origin, pixel at) {
    return fmax(fabs(at.x - l->top_left.x), fabs(at.y - l->top_left.y)) * l->choices.scale <= 32000 ||
           source_fail(l->source, origin, "this lies too far outside the level");
}

void level_add_shape(level *l, const piece *p) {
    if (p->style.kind == KIND_EMPTY || extend_last_box(l, p))
        return;
    if (l->shape_count == MOST_SHAPES || p->corner_count > MOST_CORNERS)
        source_fail(l->source, p->origin, "a level can have at most %d shapes beside its grid, of %d corners each",
                    MOST_SHAPES, MOST_CORNERS);
    for (size_t i = 0; i < p->corner_count; i++)
        is_within_reach(l, p->origin, p->corners[i]);
    if (!level_spend(l, p->origin, p->corner_count * WORK_OF_A_CORNER))
        return;
    piece copy = *p;
    copy.corners = heap_array(p->corner_count, sizeof *p->corners);
    for (size_t i = 0; i < p->corner_count; i++)
        copy.corners[i] = p->corners[i];
    l->shapes = heap_grow(l->shapes, l->shape_count, sizeof *l->shapes);
    l->shapes[l->shape_count++] = copy;
}

static bool is_same_tile(const legend_tile *a, const legend_tile *b) {
    bool is_same = is_same_style(a->style, b->style) && a->corner_count == b->corner_count;
    for (size_t i = 0; is_same && i < a->corner_count; i++)
        is_same = a->corners[i].x == b->corners[i].x && a->corners[i].y == b->corners[i].y;
    return is_same;
}

// 0 if the legend is full.
static uint8_t cell_value(level *l, const legend_tile *tile) {
    size_t i = 0;
    while (i < l->legend_count && !is_same_tile(&l->legend[i], tile))
        i++;
    if (i == MOST_LEGEND)
        return 0;
    if (i == l->legend_count)
        l->legend[l->legend_count++] = *tile;
    return (uint8_t)(i + 1);
}

static bool hides(const legend_tile *upper, const legend_tile *lower) {
    return upper->style.kind == KIND_SOLID && upper->corner_count == 0 && !lower->style.tag && !lower->style.second_tag;
}

// Returns false if the cell must keep what it has, and the tile adds something to that.
static bool put_in_cell(level *l, int column, int row, uint8_t value) {
    uint8_t *cell = &l->cells[(size_t)row * (size_t)l->columns + (size_t)column];
    if (*cell == 0 || hides(&l->legend[value - 1], &l->legend[*cell - 1]))
        *cell = value;
    return *cell == value || hides(&l->legend[*cell - 1], &l->legend[value - 1]);
}

static bool is_convex(const piece *p) {
    size_t left = 0, right = 0, count = p->corner_count;
    for (size_t i = 0; i < count; i++) {
        pixel a = p->corners[i], b = p->corners[(i + 1) % count], c = p->corners[(i + 2) % count];
        double turn = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        left += turn > 0;
        right += turn < 0;
    }
    return count >= 3 && (left == count || right == count);
}

static bool add_to_grid(level *l, const piece *p) {
    pixel least, most;
    piece_bounds(p, &least, &most);
    double side = l->cell_size;
    pixel from = {(least.x - l->top_left.x) / side, (least.y - l->top_left.y) / side};
    pixel to = {(most.x - l->top_left.x) / side, (most.y - l->top_left.y) / side};
    if (p->is_line || p->corner_count > MOST_TILE_CORNERS || !is_convex(p) || from.x < 0 || from.y < 0 ||
        to.x > l->columns || to.y > l->rows)
        return false;
    int left = (int)from.x, top = (int)from.y, right = (int)ceil(to.x), bottom = (int)ceil(to.y);
    legend_tile tile = {.style = p->style, .origin = p->origin};
    if (!piece_is_box(p) || from.x != left || from.y != top || to.x != right || to.y != bottom) {
        if (right - left != 1 || bottom - top != 1)
            return false;
        tile.corner_count = p->corner_count;
        for (size_t i = 0; i < p->corner_count; i++)
            tile.corners[i] =
                (pixel){p->corners[i].x - l->top_left.x - left * side, p->corners[i].y - l->top_left.y - top * side};
    }
    uint8_t value = cell_value(l, &tile);
    if (value == 0 || !level_spend(l, p->origin, (size_t)(right - left) * (size_t)(bottom - top)))
        return false;
    bool fits = true;
    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++)
            fits &= put_in_cell(l, column, row, value);
    return fits;
}

void level_add_tile(level *l, const piece *p) {
    if (level_spend(l, p->origin, p->corner_count + 1) && p->style.kind != KIND_EMPTY && !add_to_grid(l, p))
        level_add_shape(l, p);
}

// The suffix keeps a point called "player" or "x" from clashing with what those words mean in an expression.
void level_add_point(level *l, const json_t *origin, const char *name, pixel at) {
    if (l->point_count == MOST_POINTS)
        source_fail(l->source, origin, "a level can have at most %d named points", MOST_POINTS);
    if (l->source->failed || !is_within_reach(l, origin, at))
        return;
    json_int_t count = json_integer_value(json_object_get(l->point_counts, name)) + 1;
    json_object_set_new(l->point_counts, name, json_integer(count));
    char *unique = count == 1 ? heap_format("%s_point", name) : heap_format("%s_point_%d", name, (int)count);
    l->points = heap_grow(l->points, l->point_count, sizeof *l->points);
    l->points[l->point_count++] = (named_point){unique, at, origin};
}

void level_check_room(level *l) {
    bool has_room = false, has_terrain = l->legend_count > 0;
    for (size_t i = 0; i < (size_t)l->columns * (size_t)l->rows && !has_room; i++)
        has_room = l->cells[i] == 0 || l->legend[l->cells[i] - 1].style.kind != KIND_SOLID ||
                   l->legend[l->cells[i] - 1].corner_count > 0;
    for (size_t i = 0; i < l->shape_count; i++)
        has_terrain |= l->shapes[i].style.kind != KIND_REGION;
    if (!has_terrain)
        source_warn(l->source, NULL, "the level has no terrain; name its layers with --layer");
    else if (!has_room)
        source_warn(l->source, NULL, "every tile is solid; see --view, --layer and --kind");
}

void level_free(level *l) {
    for (size_t i = 0; i < l->shape_count; i++)
        free(l->shapes[i].corners);
    for (size_t i = 0; i < l->point_count; i++)
        free(l->points[i].name);
    free(l->shapes);
    free(l->points);
    free(l->cells);
    free(l->choices.rules);
    free(l->seen_layers.items);
    json_decref(l->point_counts);
}
