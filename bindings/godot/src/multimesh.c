// Projectiles as the transforms of MultiMeshes.
#include "nodes.h"
#include "outline.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A MultiMesh has room for a power of two, so the fight keeps one buffer of each such size.
enum { BUFFER_SIZES = 24 };

// Gives the sine and cosine of its heading in the plane of the view. A sphere has no facing, so it goes by its flight.
static bf_vec3 heading_of(const bf_shape *shape, bool is_side) {
    bf_vec3 way = {shape->travel.x, is_side ? shape->travel.y : shape->travel.z, 0};
    float speed = sqrtf(way.x * way.x + way.y * way.y), angle = shape->facing * RADIANS_PER_DEGREE;
    return shape->kind == BF_SHAPE_SPHERE && speed > 0 ? times(way, 1 / speed) : (bf_vec3){sinf(angle), cosf(angle), 0};
}

// The rows of a MultiMesh's transform. The mesh looks along +X in 2D, and along -Z in 3D. Returns the end.
static float *write_transform(const fight_node *f, const bf_projectile *shot, const bf_shape *shape, float *rows) {
    bool is_side = f->about.view == BF_VIEW_SIDE;
    bf_vec3 at = {0}, size = times(shape->size, f->axes.scale), heading = heading_of(shape, is_side);
    bf_axes_point(&f->axes, BF_TO_HOST, between(shot->previous_position, shot->position, f->fraction), &at);
    float x = heading.x, y = heading.y, width = is_side && !shape->upright ? size.y : size.x;
    if (dimensions_of(f) == 3) {
        const float level[3][4] = {
            {y * width, 0, -x * size.z, at.x}, {0, size.y, 0, at.y}, {x * width, 0, y * size.z, at.z}};
        const float upright[3][4] = {
            {0, -y * width, -x * size.z, at.x}, {0, x * width, -y * size.z, at.y}, {width, 0, 0, at.z}};
        memcpy(rows, is_side ? upright : level, sizeof level);
        return rows + sizeof level / sizeof *rows;
    }
    // From the side, one that flies left is mirrored, not upside down.
    width = is_side && x < 0 ? -width : width;
    const float flat[2][4] = {{x * size.z, y * width, 0, at.x}, {-y * size.z, x * width, 0, at.y}};
    memcpy(rows, flat, sizeof flat);
    return rows + sizeof flat / sizeof *rows;
}

// The projectiles in flight. One that has been written has no kind any more.
typedef struct flock {
    bf_projectile *shots;
    const bf_shape *shapes;
    int32_t count;
} flock;

static flock flock_of(const fight_node *f) {
    LIST(bf_projectile, shots, bf_fight_projectiles, f->fight);
    LIST(bf_shape, shapes, bf_fight_projectile_shapes, f->fight);
    return (flock){shots, shapes, shapes_count == shots_count ? shots_count : 0};
}

static size_t floats_in_transform(const fight_node *f) {
    return dimensions_of(f) == 2 ? 8 : 12;
}

// Returns the end.
static float *write_kind(const fight_node *f, const flock *all, bf_name kind, float *rows) {
    for (int32_t i = 0; i < all->count; i++) {
        if (all->shots[i].kind == kind) {
            rows = write_transform(f, &all->shots[i], &all->shapes[i], rows);
            all->shots[i].kind = 0;
        }
    }
    return rows;
}

value get_projectile_batches(void *self, const value *arguments) {
    (void)arguments;
    const fight_node *f = self;
    value result = empty(GD_DICTIONARY);
    flock all = flock_of(f);
    float *rows = temporary((size_t)all.count * floats_in_transform(f) * sizeof *rows);
    for (int32_t i = 0; rows && i < all.count; i++) {
        bf_name kind = all.shots[i].kind;
        if (!kind)
            continue;
        size_t written = (size_t)(write_kind(f, &all, kind, rows) - rows);
        set(result, bf_encounter_text(f->encounter, kind), of_packed(GD_FLOATS, rows, written));
    }
    return result;
}

// A PackedFloat32Array for 2 to the `power` transforms, or NULL. It is in no Variant, so writing does not copy it.
static native *buffer_for(fight_node *f, int power) {
    if (!f->buffers)
        f->buffers = calloc(BUFFER_SIZES, sizeof *f->buffers);
    native *buffer = f->buffers && power < BUFFER_SIZES ? &f->buffers[power] : NULL;
    if (buffer && !buffer->opaque[0] && !buffer->opaque[1]) {
        value array = empty(GD_FLOATS);
        CALL(array, "resize", of_int((int64_t)floats_in_transform(f) << power));
        to_native(array, GD_FLOATS, buffer);
    }
    return buffer;
}

void multimesh_free_buffers(fight_node *f) {
    for (int i = 0; f->buffers && i < BUFFER_SIZES; i++)
        gd.variant_get_ptr_destructor(GD_FLOATS)(&f->buffers[i]);
    free(f->buffers);
}

// A call by name would allocate a Variant for the array, so the method is found by its signature hash.
// Finding it allocates too, so the fight keeps it.
static void set_buffer(fight_node *f, value multimesh, const native *buffer) {
    if (!f->set_buffer)
        f->set_buffer = gd.classdb_get_method_bind(native_name("MultiMesh"), native_name("set_buffer"), 2899603908);
    if (f->set_buffer)
        gd.object_method_bind_ptrcall(f->set_buffer, as_object(multimesh), &(const void *){buffer}, NULL);
}

// Returns how many it wrote.
static int32_t fill(fight_node *f, const flock *all, bf_name kind, value multimesh) {
    int32_t count = 0, room = as_int32(CALL0(multimesh, "get_instance_count"));
    for (int32_t i = 0; kind && i < all->count; i++)
        count += all->shots[i].kind == kind;
    int power = 0;
    while (power < BUFFER_SIZES && (1 << power < count || 1 << power < room))
        power++;
    native *buffer = count > 0 ? buffer_for(f, power) : NULL;
    float *rows = buffer ? gd.packed_float32_array_operator_index(buffer, 0) : NULL;
    if (!rows)
        return 0;
    // Godot finds a MultiMesh's bounds from all of the buffer.
    float *end = write_kind(f, all, kind, rows);
    memset(end, 0, (size_t)((1 << power) - count) * floats_in_transform(f) * sizeof *end);
    if (room != 1 << power)
        CALL(multimesh, "set_instance_count", of_int(1 << power));
    set_buffer(f, multimesh, buffer);
    return count;
}

static bool holds_only_transforms(const fight_node *f, value multimesh) {
    enum { TRANSFORM_2D, TRANSFORM_3D };
    return is_a(multimesh, "MultiMesh") && !as_bool(CALL0(multimesh, "is_using_colors")) &&
           !as_bool(CALL0(multimesh, "is_using_custom_data")) &&
           as_int(CALL0(multimesh, "get_transform_format")) == (dimensions_of(f) == 2 ? TRANSFORM_2D : TRANSFORM_3D);
}

// 0 if none of that kind is in flight.
static bf_name kind_named(const fight_node *f, const bf_name *kinds, value key) {
    value name = converted(key, GD_STRING_NAME);
    for (int32_t i = 0; kinds[i]; i++) {
        if (is_name(name, bf_encounter_text(f->encounter, kinds[i])))
            return kinds[i];
    }
    return 0;
}

// Each kind once, and then 0. NULL if memory runs out.
static bf_name *kinds_in(const flock *all) {
    bf_name *kinds = temporary(((size_t)all->count + 1) * sizeof *kinds);
    for (int32_t i = 0; kinds && i < all->count; i++) {
        bf_name *place = kinds;
        while (*place && *place != all->shots[i].kind)
            place++;
        *place = all->shots[i].kind;
    }
    return kinds;
}

value fill_multimeshes(void *self, const value *arguments) {
    fight_node *f = self;
    flock all = flock_of(f);
    const bf_name *kinds = kinds_in(&all);
    for (value key = NIL; kinds && next_key(arguments[0], &key);) {
        value multimesh = item_at(arguments[0], key);
        if (!holds_only_transforms(f, multimesh)) {
            complain(f, ERR_INVALID_PARAMETER,
                     formatted("fill_multimeshes: \"%s\" needs a %dD MultiMesh with no colors or custom data.",
                               as_text(key), dimensions_of(f)));
            return of_name("");
        }
        CALL(multimesh, "set_visible_instance_count", of_int(fill(f, &all, kind_named(f, kinds, key), multimesh)));
    }
    for (const bf_name *kind = kinds; kind && *kind; kind++) {
        if (!as_bool(CALL(arguments[0], "has", word(f, *kind))))
            return word(f, *kind);
    }
    return of_name("");
}
