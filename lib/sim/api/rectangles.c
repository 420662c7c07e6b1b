// A fight as one list of rectangles, for a 2D game to draw.
#include "sim/api/api.h"

#include "base/convert.h"
#include "base/text.h"

typedef struct canvas {
    const bf_axes *axes;
    bf_rectangle *items;
    int32_t count, capacity;
} canvas;

static void add_shape(canvas *c, bf_rectangle item, bf_shape area) {
    if (c->count++ >= c->capacity)
        return;
    bf_vec3 low = {0}, high = {0};
    bf_shape_bounds(&area, &low, &high);
    bf_axes_point(c->axes, BF_TO_HOST, low, &low);
    bf_axes_point(c->axes, BF_TO_HOST, high, &high);
    item.x = low.x;
    item.y = high.y;
    item.width = high.x - low.x;
    item.height = low.y - high.y;
    c->items[c->count - 1] = item;
}

static void add_hitboxes(canvas *c, bf_fight *f, bf_area_role wanted, bf_rectangle_role role) {
    FOR_EACH_ACTOR (f, a) {
        FOR_EACH_HITBOX (f, a, box) {
            bf_area area = bfi_hitbox_area(f, a, box);
            if (area.role == wanted && !area.lasting && bfi_is_shown(f, a, box))
                add_shape(c, (bf_rectangle){role, .actor = a->id, .name = area.name, .progress = area.progress},
                          area.shape);
        }
    }
}

int32_t bf_fight_rectangles(const bf_fight *fight, const bf_axes *axes, bf_rectangle *items, int32_t capacity) {
    if (!fight || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    bf_error error = bf_axes_point(axes, BF_TO_HOST, (bf_vec3){0}, &(bf_vec3){0});
    if (error != BF_OK || axes->kind < BF_AXES_2D_TOP)
        return error != BF_OK ? error : BF_ERROR_VALUE;
    bf_fight *f = (bf_fight *)fight;
    canvas c = {axes, items, 0, capacity};
    add_hitboxes(&c, f, BF_AREA_COMING, BF_RECTANGLE_WARNING);
    FOR_EACH_ACTOR (f, a) {
        shape body = bfi_placed(f, a, &def_of(f, a)->body);
        if (is_alive(a) && def_of(f, a)->body.given)
            add_shape(&c, (bf_rectangle){BF_RECTANGLE_BODY, .actor = a->id, .name = def_of(f, a)->id},
                      public_shape(&body, (vec3){0}));
    }
    add_hitboxes(&c, f, BF_AREA_HIT, BF_RECTANGLE_HITBOX);
    for (int32_t shot = 0; shot < f->world->projectile_count; shot++) {
        shape s = bfi_shot_shape(f, shot);
        bf_rectangle item = {BF_RECTANGLE_PROJECTILE, .actor = shot_owner(f, shot)->id,
                             .name = shot_kind(f, shot)->hit.id};
        add_shape(&c, item, public_shape(&s, (vec3){0}));
    }
    return c.count;
}
