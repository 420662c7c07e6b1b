// Tiles, slopes, platforms, raised floors and regions. Solids are traced into one mask and filled through it, so no
// seam shows between two pieces, and only a real surface gets an edge.
#include "outline.h"
#include "stage.h"

#include <stdlib.h>
#include <string.h>

enum { RGB_TIMBER = 0xa87c50, ROUND_SIDES = 128 };

static struct piece_list pieces_in_picture(const struct frame *frame) {
    struct place low;
    struct place high;
    view_bounds(frame->view, frame->scene, frame_box(frame), &low, &high);
    return level_pieces(&frame->scene->level, low, high);
}

static struct outline outline_of_piece(const struct frame *frame, const struct piece *piece) {
    bf_vec3 corners[PIECE_CORNERS];
    for (int i = 0; i < piece->count; i++) {
        struct place at = piece->corners[i];
        corners[i] =
            frame->view->kind == VIEW_SIDE ? (bf_vec3){at.x, at.y, 0} : (bf_vec3){at.x, piece->heights[i], at.y};
    }
    return outline_of_corners(frame, corners, piece->count);
}

// In pixels: how deep the top of the ground is from the side, or how tall the face of a wall is from above.
static float edge_depth(const struct frame *frame) {
    static const float shares[] = {
        [VIEW_PERSPECTIVE] = 0.15F, [VIEW_ABOVE] = 0.25F, [VIEW_FLAT] = 0, [VIEW_SIDE] = 0.2F};
    const bf_actor_info *player = &frame->scene->player;
    float tile = frame->scene->level.tile;
    float depth = lesser(shares[frame->view->kind] * player->body.size.y, tile > 0 ? 0.45F * tile : INFINITY);
    return clamp(depth * view_project(frame->view, player->position).scale, 2 * frame->unit, 40 * frame->unit);
}

// Pieces with one colour are filled together, since two clear shapes would show their seam.
static void tint_pieces(const struct frame *frame, struct piece_list pieces, enum piece_role role, float alpha) {
    rgb traced = 0;
    for (int i = 0; i < pieces.count; i++) {
        const struct piece *piece = &pieces.items[i];
        rgb color = piece->color || role == PIECE_WALL ? piece->color : RGB_DIM;
        if (piece->role != role || !color)
            continue;
        if (color != traced)
            paint_traced(frame->picture, ink_clear(traced, alpha));
        traced = color;
        struct outline outline = outline_of_piece(frame, piece);
        if (piece->count == 2)
            outline_stroke(frame, &outline, 5, ink_clear(color, alpha));
        else
            paint_trace(frame->picture, outline.points, outline.count);
    }
    paint_traced(frame->picture, ink_clear(traced, alpha));
}

// From the side, the ground and the arena's walls go on to the edge of the picture, which makes a pit a shaft.
static void mask_bounds(const struct frame *frame, struct picture *mask, struct piece_list pieces) {
    const struct level *level = &frame->scene->level;
    struct box all = frame_box(frame);
    struct point left = view_point(frame->view, -level->size.x / 2, 0, 0);
    struct point right = view_point(frame->view, level->size.x / 2, 0, 0);
    struct ink ink = ink_solid(RGB_WHITE);
    paint_box(mask, (struct box){0, 0, left.x + 1, all.height}, ink);
    paint_box(mask, (struct box){right.x - 1, 0, all.width - right.x + 1, all.height}, ink);
    if (level->has_floor)
        paint_box(mask, (struct box){0, left.y - 0.5F, all.width, all.height - left.y + 1}, ink);
    for (int i = 0; i < pieces.count; i++) {
        const struct piece *piece = &pieces.items[i];
        for (int k = 0; k < piece->count && piece->role == PIECE_WALL; k++) {
            struct place from = piece->corners[k];
            struct place to = piece->corners[(k + 1) % piece->count];
            float x = view_point(frame->view, from.x, 0, 0).x;
            if (from.y <= 0 && to.y <= 0)
                paint_box(mask, (struct box){x, left.y - 1, view_point(frame->view, to.x, 0, 0).x - x, all.height},
                          ink);
        }
    }
}

static void mask_walls(const struct frame *frame, struct picture *mask, struct piece_list pieces) {
    picture_resize(mask, frame->picture->width, frame->picture->height);
    memset(mask->pixels, 0, (size_t)mask->width * (size_t)mask->height * sizeof(rgb));
    for (int i = 0; i < pieces.count; i++) {
        if (pieces.items[i].role == PIECE_WALL && pieces.items[i].count > 2) {
            struct outline outline = outline_of_piece(frame, &pieces.items[i]);
            paint_trace(mask, outline.points, outline.count);
        }
    }
    paint_traced(mask, ink_solid(RGB_WHITE));
    for (int i = 0; i < pieces.count; i++) {
        if (pieces.items[i].role == PIECE_WALL && pieces.items[i].count == 2) {
            struct outline outline = outline_of_piece(frame, &pieces.items[i]);
            paint_path(mask, outline.points, outline.count, 5 * frame->unit, ink_solid(RGB_WHITE));
        }
    }
    if (frame->view->kind == VIEW_SIDE)
        mask_bounds(frame, mask, pieces);
}

static inline rgb blend(rgb under, rgb over, rgb level) {
    if (level == 0 || level == 255)
        return level ? over : under;
    return rgb_mix(under, over, (float)level / 255);
}

// Copies the stone through the mask. Where the mask is open `down` rows away, the colour is `edge`.
static void fill_mask(struct picture *picture, const struct backdrop *backdrop, int down, rgb edge) {
    size_t width = (size_t)picture->width;
    for (int y = 0; y < picture->height; y++) {
        int other = (int)clamp((float)(y + down), 0, (float)picture->height - 1);
        const rgb *mask = backdrop->mask.pixels + (size_t)y * width;
        const rgb *beside = backdrop->mask.pixels + (size_t)other * width;
        const rgb *stone = backdrop->stone.pixels + (size_t)y * width;
        rgb *row = picture->pixels + (size_t)y * width;
        for (size_t x = 0; x < width; x++)
            if (mask[x])
                row[x] = blend(row[x], blend(edge, stone[x], beside[x] & 255), mask[x] & 255);
    }
}

// From above a wall keeps to its footprint, so it hides nobody.
static void draw_walls(const struct frame *frame, struct backdrop *backdrop, struct piece_list pieces) {
    const struct theme *theme = &frame->theme;
    struct frame stone = *frame;
    stone.picture = &backdrop->stone;
    picture_resize(stone.picture, frame->picture->width, frame->picture->height);
    mask_walls(frame, &backdrop->mask, pieces);
    int depth = (int)ceilf(edge_depth(frame));
    if (frame->view->kind == VIEW_SIDE) {
        draw_masonry(&stone, frame_box(frame), lighter(theme->wall, 0.08F));
        fill_mask(frame->picture, backdrop, -depth, theme_light(theme, theme->ground));
    } else {
        paint_box(stone.picture, frame_box(frame), ink_solid(lighter(theme->wall, 0.3F)));
        fill_mask(frame->picture, backdrop, depth, darker(theme->wall, 0.25F));
    }
    tint_pieces(frame, pieces, PIECE_WALL, 0.55F);
}

// A plank along each edge that can be stood on.
static void draw_platform(const struct frame *frame, const struct piece *piece) {
    float depth = 1.2F * edge_depth(frame);
    rgb color = piece->color ? piece->color : RGB_TIMBER;
    struct outline outline = outline_of_piece(frame, piece);
    for (int i = 0; i < outline.count; i++) {
        struct point from = outline.points[i];
        struct point to = outline.points[(i + 1) % outline.count];
        struct point plank[] = {from, to, {to.x, to.y + depth}, {from.x, from.y + depth}};
        if (!piece_edge_faces_up(piece, i))
            continue;
        paint_polygon(frame->picture, plank, 4, ink_solid(darker(color, 0.2F)));
        paint_line(frame->picture, from, to, 1.5F * frame->unit, ink_solid(lighter(color, 0.3F)));
    }
}

static float mean_height(const struct piece *piece) {
    float sum = 0;
    for (int i = 0; i < piece->count; i++)
        sum += piece->heights[i];
    return sum / (float)piece->count;
}

static bool faces_camera(const struct outline *outline) {
    float area = 0;
    for (int i = 0; i < outline->count; i++) {
        struct point from = outline->points[i];
        struct point to = outline->points[(i + 1) % outline->count];
        area += (to.x - from.x) * (to.y + from.y);
    }
    return area > 0;
}

static rgb floor_color(const struct frame *frame, const struct piece *piece) {
    rgb ground = theme_light(&frame->theme, frame->theme.ground);
    return piece->color ? rgb_mix(ground, piece->color, 0.5F) : rgb_mix(ground, RGB_TIMBER, 0.25F);
}

static void draw_floor_sides(const struct frame *frame, const struct piece *piece) {
    for (int i = 0; i < piece->count; i++) {
        int next = (i + 1) % piece->count;
        struct place from = piece->corners[i];
        struct place to = piece->corners[next];
        const bf_vec3 corners[] = {{from.x, 0, from.y},
                                   {to.x, 0, to.y},
                                   {to.x, piece->heights[next], to.y},
                                   {from.x, piece->heights[i], from.y}};
        struct outline side = outline_of_corners(frame, corners, 4);
        if (faces_camera(&side))
            outline_fill(frame, &side, ink_solid(darker(floor_color(frame, piece), 0.5F)));
    }
}

static void draw_floor_top(const struct frame *frame, const struct piece *piece) {
    // Lighter as it rises, however high it gets.
    float height = greater(mean_height(piece), 0);
    rgb color = lighter(floor_color(frame, piece),
                        0.05F + 0.3F * height / (height + greater(frame->scene->player.body.size.y, 0.1F)));
    struct outline top = outline_of_piece(frame, piece);
    outline_fill(frame, &top, ink_solid(color));
    outline_stroke(frame, &top, piece->count == 2 ? 4 : 1.2F, ink_solid(darker(color, 0.12F)));
}

// The far ones first, and of those the low ones.
static int by_depth(const void *first, const void *second) {
    const struct piece *a = first;
    const struct piece *b = second;
    if (a->high.y != b->high.y)
        return a->high.y > b->high.y ? -1 : 1;
    return (mean_height(a) > mean_height(b)) - (mean_height(a) < mean_height(b));
}

// In each row the sides go first, so that the tops cover those that lie between two floors.
static void draw_raised_floors(const struct frame *frame, struct piece_list pieces) {
    if (pieces.count > 0)
        qsort(pieces.items, (size_t)pieces.count, sizeof *pieces.items, by_depth);
    for (int first = 0, end = 0; first < pieces.count; first = end) {
        while (end < pieces.count && pieces.items[first].high.y == pieces.items[end].high.y)
            end++;
        for (int i = first; i < end; i++)
            if (pieces.items[i].role == PIECE_FLOOR)
                draw_floor_sides(frame, &pieces.items[i]);
        for (int i = first; i < end; i++)
            if (pieces.items[i].role == PIECE_FLOOR)
                draw_floor_top(frame, &pieces.items[i]);
    }
}

// The floor is square, so this covers its corners.
static void draw_beyond_round_room(const struct frame *frame) {
    float radius = frame->scene->level.radius;
    for (int i = 0; i < ROUND_SIDES; i++) {
        bf_vec3 corners[4];
        for (int k = 0; k < 4; k++)
            corners[k] = vec3_along((bf_vec3){0}, way_of(360.0F / ROUND_SIDES * (float)(i + (k < 2))),
                                    radius * (k % 3 ? 1.5F : 1.03F));
        struct outline outline = outline_of_corners(frame, corners, 4);
        paint_trace(frame->picture, outline.points, outline.count);
    }
    paint_traced(frame->picture, ink_solid(frame->theme.sky));
}

void draw_terrain_from_above(const struct frame *frame, struct backdrop *backdrop) {
    struct piece_list pieces = pieces_in_picture(frame);
    if (frame->scene->level.radius > 0)
        draw_beyond_round_room(frame);
    draw_walls(frame, backdrop, pieces);
    draw_raised_floors(frame, pieces);
    tint_pieces(frame, pieces, PIECE_REGION, 0.2F);
    free(pieces.items);
}

void draw_terrain_from_side(const struct frame *frame, struct backdrop *backdrop) {
    struct piece_list pieces = pieces_in_picture(frame);
    tint_pieces(frame, pieces, PIECE_REGION, 0.2F);
    for (int i = 0; i < pieces.count; i++)
        if (pieces.items[i].role == PIECE_PLATFORM)
            draw_platform(frame, &pieces.items[i]);
    draw_walls(frame, backdrop, pieces);
    draw_depths(frame);
    free(pieces.items);
}
