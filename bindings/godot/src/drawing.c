// Debug drawing: all shapes as one batch of lines, on a hidden child of the fight.
#include "nodes.h"
#include "outline.h"

#include <stdlib.h>
#include <string.h>

typedef struct color {
    float r, g, b, a;
} color;

static const color role_colors[] = {
    [BF_AREA_COMING] = {1, 0.75F, 0.1F, 1}, [BF_AREA_HIT] = {1, 0.15F, 0.1F, 1},
    [BF_AREA_SENSOR] = {0.8F, 0.4F, 1, 1},  [BF_AREA_HURT] = {0.3F, 1, 0.4F, 1},
    [BF_AREA_GUARD] = {0.3F, 0.7F, 1, 1},   [BF_AREA_SOLID] = {0.6F, 0.6F, 0.6F, 1},
};

// As Godot wants them: 2D has two floats for a point and a color for each line, 3D a color for each point.
typedef struct batch {
    const fight_node *fight;
    float *points;
    color *colors;
    size_t count, color_count, capacity;
} batch;

static bool make_room(batch *b) {
    if (b->count + MOST_OUTLINE_POINTS <= b->capacity)
        return true;
    size_t capacity = 2 * b->capacity + MOST_OUTLINE_POINTS;
    float *points = realloc(b->points, capacity * 3 * sizeof *points);
    b->points = points ? points : b->points;
    color *colors = realloc(b->colors, capacity * sizeof *colors);
    b->colors = colors ? colors : b->colors;
    b->capacity = points && colors ? capacity : b->capacity;
    return points && colors;
}

static void add_lines(batch *b, bf_vec3 *points, int count, bf_area_role role) {
    size_t dimensions = (size_t)dimensions_of(b->fight);
    if (!make_room(b))
        return;
    for (int i = 0; i < count; i++) {
        bf_axes_point(&b->fight->axes, BF_TO_HOST, points[i], &points[i]);
        memcpy(b->points + dimensions * b->count++, &points[i], dimensions * sizeof(float));
        if (dimensions == 3 || i % 2 == 0)
            b->colors[b->color_count++] = role_colors[(int)role < COUNT_OF(role_colors) ? role : BF_AREA_SOLID];
    }
}

static void add(batch *b, const bf_shape *area, bf_area_role role) {
    bf_vec3 points[MOST_OUTLINE_POINTS];
    add_lines(b, points, outline_of(area, points), role);
}

static void gather(batch *b, float fraction) {
    const fight_node *f = b->fight;
    bf_vec3 size = f->about.arena_size;
    add(b, &(bf_shape){.kind = BF_SHAPE_BOX, .center = {0, size.y / 2, 0}, .size = size}, BF_AREA_SOLID);
    int32_t piece_count = 0;
    const bf_terrain_piece *pieces = level_pieces(f, &piece_count);
    for (const bf_terrain_piece *p = pieces; p && p < pieces + piece_count; p++) {
        bf_vec3 edges[] = {p->a, p->b, p->b, p->c, p->c, p->d, p->d, p->a};
        add_lines(b, edges, COUNT_OF(edges), p->kind == BF_TERRAIN_SOLID ? BF_AREA_SOLID : BF_AREA_GUARD);
    }
    LIST(bf_area, areas, bf_fight_areas, f->fight);
    for (int32_t i = 0; i < areas_count; i++)
        add(b, &areas[i].shape, areas[i].role);
    LIST(bf_projectile, shots, bf_fight_projectiles, f->fight);
    for (int32_t i = 0; i < shots_count; i++) {
        bf_vec3 center = between(shots[i].previous_position, shots[i].position, fraction);
        add(b, &(bf_shape){.kind = BF_SHAPE_SPHERE, .center = center, .radius = shots[i].radius}, BF_AREA_HIT);
    }
}

static value make_canvas(fight_node *f) {
    enum { INTERNAL_MODE_BACK = 2, SHADING_MODE_UNSHADED = 0, ABOVE_MOST_SPRITES = 1000 };
    value canvas = new_object(dimensions_of(f) == 2 ? "Node2D" : "MeshInstance3D");
    if (dimensions_of(f) == 2) {
        set(canvas, "z_index", of_int(ABOVE_MOST_SPRITES));
    } else {
        value material = new_object("StandardMaterial3D");
        set(material, "shading_mode", of_int(SHADING_MODE_UNSHADED));
        set(material, "vertex_color_use_as_albedo", of_bool(true));
        set(canvas, "material_override", material);
        set(canvas, "cast_shadow", of_int(0));
        set(canvas, "mesh", new_object("ArrayMesh"));
    }
    CALL(object_of(f), "add_child", canvas, of_bool(false), of_int(INTERNAL_MODE_BACK));
    f->canvas = id_of(canvas);
    return canvas;
}

static void show_2d(value canvas, const batch *b) {
    value server = singleton("RenderingServer"), item = CALL0(canvas, "get_canvas_item");
    CALL(server, "canvas_item_clear", item);
    if (b->count > 0)
        CALL(server, "canvas_item_add_multiline", item, of_packed(GD_VECTOR2S, b->points, b->count),
             of_packed(GD_COLORS, b->colors, b->color_count));
}

static void show_3d(value canvas, const batch *b) {
    enum { ARRAY_VERTEX = 0, ARRAY_COLOR = 3, ARRAY_MAX = 13, PRIMITIVE_LINES = 1 };
    value mesh = get(canvas, "mesh"), arrays = empty(GD_ARRAY);
    CALL0(mesh, "clear_surfaces");
    if (b->count == 0)
        return;
    for (int i = 0; i < ARRAY_MAX; i++) {
        value colors = i == ARRAY_COLOR ? of_packed(GD_COLORS, b->colors, b->color_count) : NIL;
        CALL(arrays, "append", i == ARRAY_VERTEX ? of_packed(GD_VECTOR3S, b->points, b->count) : colors);
    }
    CALL(mesh, "add_surface_from_arrays", of_int(PRIMITIVE_LINES), arrays);
}

void draw_fight(fight_node *f, float fraction) {
    bool wanted = f->fight && as_bool(property(f, DEBUG_DRAW));
    value canvas = object_with_id(f->canvas);
    if (!wanted && !as_object(canvas))
        return;
    batch b = {.fight = f};
    if (wanted)
        gather(&b, fraction);
    (dimensions_of(f) == 2 ? show_2d : show_3d)(as_object(canvas) ? canvas : make_canvas(f), &b);
    free(b.points);
    free(b.colors);
}
