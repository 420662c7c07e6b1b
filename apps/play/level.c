#include "level.h"

#include "file_tree.h"
#include "look.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const float BEYOND_ANY_ARENA = 30000;

static int32_t find_pieces(const struct level *level, struct place low, struct place high, bf_terrain_piece *items,
                           int32_t capacity) {
    const float limit = BEYOND_ANY_ARENA;
    low = (struct place){fmaxf(low.x, -limit), fmaxf(low.y, -limit)};
    high = (struct place){fminf(high.x, limit), fminf(high.y, limit)};
    if (level->from_side)
        return bf_encounter_terrain(level->encounter, (bf_vec3){low.x, low.y, -limit}, (bf_vec3){high.x, high.y, limit},
                                    items, capacity);
    return bf_encounter_terrain(level->encounter, (bf_vec3){low.x, -limit, low.y}, (bf_vec3){high.x, limit, high.y},
                                items, capacity);
}

static bool has_more_than_boxes(const struct level *level, const bf_observation *seen) {
    int32_t boxes = 0;
    for (int i = 0; i < seen->area_count; i++)
        boxes += seen->areas[i].role == BF_AREA_SOLID && seen->areas[i].actor == 0;
    return find_pieces(level, (struct place){-INFINITY, -INFINITY}, (struct place){INFINITY, INFINITY}, NULL, 0) >
           boxes;
}

struct level level_read(const bf_encounter *encounter, const bf_observation *seen) {
    bf_encounter_info info;
    bf_encounter_get(encounter, &info);
    struct level level = {encounter, info.view == BF_VIEW_SIDE, info.arena_size, .off = seen->terrain_off};
    bool has_tiles = info.tile_size > 0 && strcmp(look_text(encounter, "arena.tiles.rows"), "host") != 0;
    level.has_floor = tree_flag(encounter, "arena.floor", !(has_tiles && level.from_side));
    level.radius = *look_text(encounter, "arena.radius") ? level.size.x / 2 : 0;
    level.tile = info.tile_size;
    level.has_terrain = has_tiles || !level.has_floor || has_more_than_boxes(&level, seen);
    return level;
}

// 0 if `meta.terrain` gives none of the tags a colour.
static rgb files_color(const bf_encounter *encounter, uint64_t tags) {
    for (int i = 0; tags != 0 && bf_encounter_key(encounter, "meta.terrain", i); i++) {
        const char *tag = bf_encounter_key(encounter, "meta.terrain", i);
        if (tags & bf_encounter_terrain_tag(encounter, bf_encounter_name(encounter, tag)))
            return rgb_parse(look_text(encounter, phrase_format("meta.terrain.%s.color", tag).text), 0);
    }
    return 0;
}

static rgb color_of_tags(const struct level *level, uint64_t tags) {
    rgb chosen = files_color(level->encounter, tags);
    if (chosen)
        return chosen;
    static const rgb colors[] = {0xc08a48, 0x70b8d8, 0x78b060, 0xa880d0, 0xc86868, 0x58b8a0};
    for (size_t bit = 0; tags != 0; bit++, tags >>= 1)
        if (tags & 1)
            return colors[bit % (sizeof colors / sizeof *colors)];
    return 0;
}

// Positive if `c` is to the left of the way from `a` to `b`.
static float turn(struct place a, struct place b, struct place c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static struct place flatten(const struct level *level, bf_vec3 point) {
    return (struct place){point.x, level->from_side ? point.y : point.z};
}

static struct piece piece_from(const struct level *level, const bf_terrain_piece *found) {
    const bf_vec3 corners[PIECE_CORNERS] = {found->a, found->b, found->c, found->d};
    struct place a = flatten(level, found->a);
    struct place c = flatten(level, found->c);
    bool clockwise = turn(a, flatten(level, found->b), c) + turn(a, c, flatten(level, found->d)) < 0;
    bool is_low = !level->from_side && fminf(fminf(found->a.y, found->b.y), found->c.y) < 0.999F * level->size.y;

    struct piece piece = {PIECE_WALL, color_of_tags(level, found->tags), found->corner_count, .low = a, .high = a};
    if (found->kind == BF_TERRAIN_REGION)
        piece.role = PIECE_REGION;
    else if (is_low)
        piece.role = PIECE_FLOOR;
    else if (found->kind == BF_TERRAIN_PLATFORM)
        piece.role = PIECE_PLATFORM;
    for (int i = 0; i < piece.count && i < PIECE_CORNERS; i++) {
        int to = clockwise ? piece.count - 1 - i : i;
        struct place at = piece.corners[to] = flatten(level, corners[i]);
        piece.heights[to] = is_low ? corners[i].y : 0;
        piece.low = (struct place){fminf(piece.low.x, at.x), fminf(piece.low.y, at.y)};
        piece.high = (struct place){fmaxf(piece.high.x, at.x), fmaxf(piece.high.y, at.y)};
    }
    return piece;
}

struct piece_list level_pieces(const struct level *level, struct place low, struct place high) {
    int32_t count = level->has_terrain ? find_pieces(level, low, high, NULL, 0) : 0;
    if (count <= 0)
        return (struct piece_list){0};
    bf_terrain_piece *found = calloc((size_t)count, sizeof *found);
    struct piece_list list = {calloc((size_t)count, sizeof *list.items), 0};
    if (found && list.items) {
        find_pieces(level, low, high, found, count);
        for (int32_t i = 0; i < count; i++)
            if (!(found[i].tags & level->off))
                list.items[list.count++] = piece_from(level, &found[i]);
    }
    free(found);
    return list;
}

float level_floor_under(const struct level *level, bf_vec3 point) {
    struct place at = flatten(level, point);
    struct piece_list pieces = level_pieces(level, at, at);
    float height = 0;
    for (int i = 0; i < pieces.count; i++)
        if (pieces.items[i].role == PIECE_FLOOR && piece_covers(&pieces.items[i], at, 0))
            height = fmaxf(height, piece_height_at(&pieces.items[i], at));
    free(pieces.items);
    return height;
}

bool piece_covers(const struct piece *piece, struct place at, float margin) {
    if (at.x < piece->low.x - margin || at.x > piece->high.x + margin || at.y < piece->low.y - margin ||
        at.y > piece->high.y + margin)
        return false;
    for (int i = 0; i < piece->count; i++) {
        struct place from = piece->corners[i];
        struct place to = piece->corners[(i + 1) % piece->count];
        // The hair's width keeps rounding from opening a seam between two pieces.
        if (turn(from, to, at) < -(margin + 1e-3F) * hypotf(to.x - from.x, to.y - from.y))
            return false;
    }
    return true;
}

float piece_height_at(const struct piece *piece, struct place at) {
    const struct place *p = piece->corners;
    const float *heights = piece->heights;
    float whole = piece->count > 2 ? turn(p[0], p[1], p[2]) : 0;
    if (whole <= 0)
        return heights[0];
    return heights[0] +
           (turn(p[2], p[0], at) * (heights[1] - heights[0]) + turn(p[0], p[1], at) * (heights[2] - heights[0])) /
               whole;
}

bool piece_edge_faces_up(const struct piece *piece, int corner) {
    return piece->corners[(corner + 1) % piece->count].x < piece->corners[corner].x;
}
