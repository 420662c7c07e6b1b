// The library converts to the fight node's local space, and the node's transform does the rest.
#include "nodes.h"

#include <math.h>
#include <string.h>

#define DEGREES_PER_RADIAN 57.29577951308232

static const bf_vec3 nowhere = {NAN, NAN, NAN};

void space_prepare(fight_node *f) {
    bf_axes_kind flat = f->about.view == BF_VIEW_SIDE ? BF_AXES_2D_SIDE : BF_AXES_2D_TOP;
    f->axes = bf_axes_defaults(dimensions_of(f) == 3 ? BF_AXES_GODOT_3D : flat);
    f->axes.scale = (float)as_float(property(f, UNIT_SCALE));
}

static value to_global(const void *node, bf_vec3 local) {
    return CALL(object_of(node), "to_global", of_vector(dimensions_of(node), local));
}

static bf_vec3 to_local(const fight_node *f, value global) {
    return as_vector(CALL(object_of(f), "to_local", global));
}

value point_to_world(const fight_node *f, bf_vec3 point) {
    bf_axes_point(&f->axes, BF_TO_HOST, point, &point);
    return to_global(f, point);
}

bf_vec3 point_to_fight(const fight_node *f, value point) {
    bf_vec3 result = nowhere;
    bf_axes_point(&f->axes, BF_TO_FIGHT, to_local(f, point), &result);
    return result;
}

// Keeps its length, whatever the node's scale.
static bf_vec3 local_direction(const fight_node *f, value direction) {
    value transform = CALL0(CALL0(object_of(f), "get_global_transform"), "orthonormalized");
    if (dimensions_of(f) == 2)
        return as_vector(CALL(transform, "basis_xform_inv", direction));
    value basis = get(transform, "basis");
    return (bf_vec3){(float)as_float(CALL(basis, "tdotx", direction)), (float)as_float(CALL(basis, "tdoty", direction)),
                     (float)as_float(CALL(basis, "tdotz", direction))};
}

bf_vec3 direction_to_fight(const fight_node *f, value direction) {
    bf_vec3 result = nowhere;
    bf_axes_direction(&f->axes, BF_TO_FIGHT, local_direction(f, direction), &result);
    return result;
}

float facing_of_node(const fight_node *f, value node) {
    bool flat = dimensions_of(f) == 2;
    value transform = CALL0(node, "get_global_transform");
    bf_vec3 axis = local_direction(f, flat ? get(transform, "x") : get(get(transform, "basis"), "z"));
    double angle = (flat ? atan2f(axis.y, axis.x) : atan2f(axis.x, axis.z)) * DEGREES_PER_RADIAN;
    if (f->axes.kind == BF_AXES_2D_SIDE)
        angle = axis.x < 0 ? 180 : 0;
    float facing = NAN;
    bf_axes_facing(&f->axes, BF_TO_FIGHT, (float)angle, &facing);
    return facing;
}

static double own_rotation(const fight_node *f) {
    value rotation = CALL0(object_of(f), "get_global_rotation");
    return dimensions_of(f) == 2 ? as_float(rotation) : as_vector(rotation).y;
}

double facing_to_world(const fight_node *f, float facing) {
    bf_axes_facing(&f->axes, BF_TO_HOST, facing, &facing);
    return own_rotation(f) + facing / DEGREES_PER_RADIAN;
}

// Seen from the side, a node that looks left is mirrored, not upside down.
void turn_node(const fight_node *f, value node, float facing) {
    double angle = facing_to_world(f, facing);
    if (dimensions_of(f) == 3) {
        CALL(node, "set_global_rotation", of_vector(3, (bf_vec3){0, (float)angle, 0}));
    } else if (f->axes.kind == BF_AXES_2D_TOP) {
        CALL(node, "set_global_rotation", of_float(angle));
    } else {
        bool left = cos(angle - own_rotation(f)) < 0;
        bf_vec3 scale = as_vector(CALL0(node, "get_scale"));
        CALL(node, "set_rotation", of_float(0));
        CALL(node, "set_scale", of_vector(2, (bf_vec3){copysignf(scale.x, left ? -1 : 1), fabsf(scale.y), 0}));
    }
}

value shape_to_world(const fight_node *f, const bf_shape *area) {
    static const char *const kinds[] = {"box", "sphere", "capsule", "cylinder", "sector"};
    int dimensions = dimensions_of(f);
    bf_shape s = *area;
    bf_axes_shape(&f->axes, BF_TO_HOST, area, &s);
    value result = empty(GD_DICTIONARY);
    set(result, "shape", NAME_IN(kinds, s.kind));
    set(result, "center", to_global(f, s.center));
    set(result, "size", of_vector(dimensions, s.size));
    set(result, "rotation", of_float(own_rotation(f) + s.facing / DEGREES_PER_RADIAN));
    set(result, "upright", of_bool(s.upright));
    set(result, "radius", of_float(s.radius));
    set(result, "inner_radius", of_float(s.inner_radius));
    set(result, "arc_from", of_float(s.arc_from / DEGREES_PER_RADIAN));
    set(result, "arc_to", of_float(s.arc_to / DEGREES_PER_RADIAN));
    bf_vec3 travel = minus(as_vector(to_global(f, s.travel)), as_vector(to_global(f, (bf_vec3){0})));
    set(result, "travel", of_vector(dimensions, travel));
    return result;
}

static int dimensions_in(const bf_axes *axes) {
    return axes->kind == BF_AXES_GODOT_3D ? 3 : 2;
}

static value packed(bf_vec3 *points, int32_t count, int dimensions) {
    for (int32_t i = 0; dimensions == 2 && i < count; i++)
        memmove((char *)points + (size_t)i * sizeof(float[2]), &points[i], sizeof(float[2]));
    return of_packed(dimensions == 2 ? GD_VECTOR2S : GD_VECTOR3S, points, (size_t)count);
}

value packed_points(const bf_axes *axes, bf_vec3 *points, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        bf_axes_point(axes, BF_TO_HOST, points[i], &points[i]);
    return packed(points, count, dimensions_in(axes));
}

value points_to_world(const fight_node *f, bf_vec3 *points, int32_t count) {
    // Godot keeps a Transform2D by columns, and a Transform3D as the rows of its basis and then its origin.
    float m[12] = {0};
    bool flat = dimensions_of(f) == 2;
    if (count > 0)
        to_native(CALL0(object_of(f), "get_global_transform"), flat ? GD_TRANSFORM2D : GD_TRANSFORM3D, m);
    for (int32_t i = 0; i < count; i++) {
        bf_vec3 p = {0};
        bf_axes_point(&f->axes, BF_TO_HOST, points[i], &p);
        if (flat)
            points[i] = (bf_vec3){m[0] * p.x + m[2] * p.y + m[4], m[1] * p.x + m[3] * p.y + m[5], 0};
        else
            points[i] =
                (bf_vec3){m[0] * p.x + m[1] * p.y + m[2] * p.z + m[9], m[3] * p.x + m[4] * p.y + m[5] * p.z + m[10],
                          m[6] * p.x + m[7] * p.y + m[8] * p.z + m[11]};
    }
    return packed(points, count, dimensions_of(f));
}

value role_name(bf_area_role role) {
    static const char *const roles[] = {"coming", "hit", "sensor", "hurt", "guard", "solid"};
    return NAME_IN(roles, role);
}

value stage_name(bf_stage stage) {
    static const char *const stages[] = {"", "startup", "active", "recovery"};
    return NAME_IN(stages, stage);
}
