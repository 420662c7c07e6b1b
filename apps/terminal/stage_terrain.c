// Tiles, slopes, platforms, raised floors and regions.
#include "stage.h"

#include <math.h>
#include <stdlib.h>

enum { RGB_PLATFORM = 0xaf875f, RGB_HIGH_FLOOR = 0x5f5f87 };

static struct place place_of_pixel(const struct camera *camera, float x, float y) {
    struct point at = camera_to_plane(camera, (struct point){x, y});
    return (struct place){at.x, at.y};
}

// A piece that is thinner than a pixel is widened to one.
static float margin_of(const struct piece *piece, float pixel) {
    const struct place *corners = piece->corners;
    float area = 0;
    float longest = pixel / 100;
    for (int i = 0; i < piece->count; i++) {
        struct place from = corners[i];
        struct place to = corners[(i + 1) % piece->count];
        area += ((from.x - corners[0].x) * (to.y - from.y) - (from.y - corners[0].y) * (to.x - from.x)) / 2;
        longest = fmaxf(longest, hypotf(to.x - from.x, to.y - from.y));
    }
    return fmaxf(0, pixel - area / longest * (piece->count == 3 ? 2.0F : 1.0F)) / 2;
}

static struct paint paint_at(const struct stage *stage, const struct piece *piece, struct place at) {
    if (piece->role == PIECE_WALL)
        return paint_solid(piece->color ? piece->color : RGB_SOLID, TEXTURE_SOLID);
    if (piece->role == PIECE_PLATFORM)
        return paint_solid(piece->color ? piece->color : RGB_PLATFORM, '"');
    if (piece->role == PIECE_REGION) {
        rgb color = piece->color ? piece->color : RGB_SOLID;
        return (struct paint){rgb_mix(RGB_FLOOR, color, 0.12F), '`', rgb_mix(RGB_FLOOR, color, 0.7F)};
    }
    // Lighter as it rises, however high it gets.
    float height = fmaxf(piece_height_at(piece, at), 0);
    float share = height / (height + fmaxf(stage->scene->player.body.size.y, 0.1F));
    rgb color = piece->color ? piece->color : RGB_HIGH_FLOOR;
    return (struct paint){rgb_mix(RGB_FLOOR, color, 0.15F + 0.7F * share), ';', color};
}

// A platform is only its top, and lies under the feet that stand on it.
static bool shows_at(const struct piece *piece, struct place at, float margin, float pixel) {
    if (piece->role != PIECE_PLATFORM)
        return piece_covers(piece, at, margin);
    struct piece edge = {.count = 2};
    for (int i = 0; i < piece->count; i++) {
        struct place from = edge.corners[0] = piece->corners[i];
        struct place to = edge.corners[1] = piece->corners[(i + 1) % piece->count];
        edge.low = (struct place){to.x, fminf(from.y, to.y)};
        edge.high = (struct place){from.x, fmaxf(from.y, to.y)};
        if (piece_edge_faces_up(piece, i) && piece_covers(&edge, (struct place){at.x, at.y + pixel / 2}, pixel / 2))
            return true;
    }
    return false;
}

static void paint_piece(const struct stage *stage, const struct piece *piece) {
    const struct camera *camera = stage->camera;
    float pixel = 1 / camera->scale;
    float margin = margin_of(piece, pixel);
    struct point first = camera_to_pixel(camera, (struct point){piece->low.x, piece->high.y});
    struct point last = camera_to_pixel(camera, (struct point){piece->high.x, piece->low.y});
    for (int y = pixel_index(fmaxf(first.y - 1, 0)); y <= pixel_index(fminf(last.y + 1, camera->size.y)); y++) {
        for (int x = pixel_index(fmaxf(first.x - 1, 0)); x <= pixel_index(fminf(last.x + 1, camera->size.x)); x++) {
            struct place at = place_of_pixel(camera, (float)x + 0.5F, (float)y + 0.5F);
            if (shows_at(piece, at, margin, pixel))
                raster_set(stage->raster, x, y, paint_at(stage, piece, at));
        }
    }
}

// A region lies on the floors, and under all that blocks the way.
void paint_terrain(const struct stage *stage) {
    static const enum piece_role layers[] = {PIECE_FLOOR, PIECE_REGION, PIECE_PLATFORM, PIECE_WALL};
    const struct camera *camera = stage->camera;
    struct piece_list pieces = level_pieces(&stage->scene->level, place_of_pixel(camera, -1, camera->size.y + 1),
                                            place_of_pixel(camera, camera->size.x + 1, -1));
    for (size_t layer = 0; layer < sizeof layers / sizeof *layers; layer++)
        for (int i = 0; i < pieces.count; i++)
            if (pieces.items[i].role == layers[layer])
                paint_piece(stage, &pieces.items[i]);
    free(pieces.items);
}

void paint_round_wall(const struct stage *stage) {
    float radius = stage->scene->level.radius;
    float outer = radius + 1.5F / stage->camera->scale;
    for (int y = 0; y < stage->raster->height; y++) {
        for (int x = 0; x < stage->raster->width; x++) {
            struct place at = place_of_pixel(stage->camera, (float)x + 0.5F, (float)y + 0.5F);
            float distance = hypotf(at.x, at.y);
            if (distance > radius)
                raster_set(stage->raster, x, y,
                           distance > outer ? paint_solid(RGB_BLACK, ' ') : paint_solid(RGB_WALL, TEXTURE_SOLID));
        }
    }
}
