// The public functions that need neither an encounter nor a fight.
#include "base/convert.h"
#include "base/event_facts.h"

int32_t bf_version(void) {
    return BF_VERSION_MAJOR * 10000 + BF_VERSION_MINOR * 100 + BF_VERSION_PATCH;
}

#define TEXT_OF(texts, index) ((index) >= 0 && (index) < COUNT_OF(texts) ? (texts)[index] : "unknown")

const char *bf_error_text(bf_error error) {
    static const char *const texts[] = {
        "no error",
        "a pointer that is needed is NULL",
        "there is no such actor in the fight",
        "the name cannot be used here",
        "a number is NaN, infinite or out of range",
        "the options did not come from their defaults function",
        "a limit is reached",
        "it belongs to another encounter, or to a fight with other limits",
        "the fight is over",
        "that part of the actor is not the host's",
        "the hitbox, projectile, hit or seat is gone, or never was",
        "the call does not fit this half of the tick",
        "out of memory",
        "the bytes are cut short",
        "the bytes were altered, or are of another kind",
        "the bytes are of a newer format than this library reads",
        "the bytes are whole, but what they say is impossible",
        "there is no more to play",
    };
    int64_t index = -(int64_t)error;
    return TEXT_OF(texts, index);
}

const char *bf_event_type_text(bf_event_type type) {
    static const char *const texts[] = {EVENT_TYPE_TEXTS};
    return TEXT_OF(texts, (int32_t)type);
}

const char *bf_outcome_text(bf_outcome outcome) {
    static const char *const texts[] = {OUTCOME_TEXTS};
    return TEXT_OF(texts, (int32_t)outcome);
}

const char *bf_reason_text(bf_reason reason) {
    static const char *const texts[] = {REASON_TEXTS};
    return TEXT_OF(texts, (int32_t)reason);
}

const char *bf_result_text(bf_result result) {
    static const char *const texts[] = {RESULT_TEXTS};
    return TEXT_OF(texts, (int32_t)result);
}

bool bfi_quantise_shape(const bf_shape *from, shape *to) {
    vec3 half;
    bf_vec3 half_size = {from->size.x / 2, from->size.y / 2, from->size.z / 2};
    if (!quantise_point(from->center, &to->center) || !quantise_point(half_size, &half) ||
        !quantise_coord(from->facing, &to->facing) || !quantise_coord(from->radius, &to->radius) ||
        !quantise_coord(from->inner_radius, &to->inner_radius) || !quantise_coord(from->arc_from, &to->arc_from) ||
        !quantise_coord(from->arc_to, &to->arc_to))
        return false;
    to->kind = (int16_t)clamp64(from->kind, -1, INT16_MAX);
    to->upright = from->upright != 0;
    bool is_box = to->kind == BF_SHAPE_BOX;
    bool has_height = to->kind == BF_SHAPE_CYLINDER || to->kind == BF_SHAPE_SECTOR;
    to->half = (vec3){is_box ? half.x : 0, is_box || has_height ? half.y : 0,
                      is_box || to->kind == BF_SHAPE_CAPSULE ? max32(half.z - to->radius, 0) : 0};
    to->facing = wrap_degrees(to->facing);
    return to->kind >= BF_SHAPE_BOX && to->kind <= BF_SHAPE_SECTOR && min32(half.x, min32(half.y, half.z)) >= 0 &&
           to->inner_radius >= 0 && to->radius >= to->inner_radius;
}

int32_t bf_shape_touches(const bf_shape *area, bf_vec3 point, float radius) {
    if (!area)
        return BF_ERROR_NULL;
    shape moving, ball = {.kind = BF_SHAPE_SPHERE};
    vec3 travel;
    if (!bfi_quantise_shape(area, &moving) || !quantise_point(area->travel, &travel) ||
        !quantise_point(point, &ball.center) || !quantise_coord(radius, &ball.radius) || ball.radius < 0)
        return BF_ERROR_VALUE;
    return bfi_shape_sweep(&moving, travel, &ball) != SWEEP_MISS;
}

bf_error bf_shape_bounds(const bf_shape *area, bf_vec3 *low, bf_vec3 *high) {
    if (!area || !low || !high)
        return BF_ERROR_NULL;
    shape s;
    vec3 travel;
    if (!bfi_quantise_shape(area, &s) || !quantise_point(area->travel, &travel))
        return BF_ERROR_VALUE;
    vec3 half = bfi_tight_extent(&s), back = {min32(travel.x, 0), min32(travel.y, 0), min32(travel.z, 0)};
    *low = public_point(vec_add(vec_sub(s.center, half), back));
    *high = public_point(vec_add(vec_add(s.center, half), vec_sub(travel, back)));
    return BF_OK;
}
