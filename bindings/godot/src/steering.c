// Moves a physics body for an actor that steers it.
//
// A body makes each tick's whole move on that tick, so the fight knows at once what stopped it. Between ticks it is set
// back along that move, so that it covers the same distance in every physics frame.
#include "nodes.h"

enum { MOST_SLIDES = 4 };

static bool is_character(const actor_node *a, value body) {
    return is_a(body, formatted("CharacterBody%dD", dimensions_of(a)));
}

static void shift(const actor_node *a, bf_vec3 way) {
    value body = body_of(a);
    if (way.x != 0 || way.y != 0 || way.z != 0)
        CALL(body, "set_global_position", of_vector(dimensions_of(a), plus(global_position(body), way)));
}

// move_and_slide covers one frame of whichever kind is running. The body's `velocity` stays the game's own.
static void slide_character(const actor_node *a, value body, bf_vec3 way) {
    bool in_physics = as_bool(CALL0(singleton("Engine"), "is_in_physics_frame"));
    float delta =
        (float)as_float(CALL0(body, in_physics ? "get_physics_process_delta_time" : "get_process_delta_time"));
    if (delta <= 0)
        return;
    value velocity = get(body, "velocity");
    set(body, "velocity", of_vector(dimensions_of(a), times(way, 1 / delta)));
    CALL0(body, "move_and_slide");
    set(body, "velocity", velocity);
}

// steering_begin has let platforms carry it for this frame.
static void walk_character(const actor_node *a, value body, bf_vec3 way) {
    value floors = get(body, "platform_floor_layers"), walls = get(body, "platform_wall_layers");
    set(body, "platform_floor_layers", of_int(0));
    set(body, "platform_wall_layers", of_int(0));
    slide_character(a, body, way);
    set(body, "platform_floor_layers", floors);
    set(body, "platform_wall_layers", walls);
}

static void slide_other(const actor_node *a, value body, bf_vec3 way) {
    value left = of_vector(dimensions_of(a), way);
    for (int i = 0; i < MOST_SLIDES; i++) {
        value met = CALL(body, "move_and_collide", left);
        if (!as_object(met))
            break;
        left = CALL(CALL0(met, "get_remainder"), "slide", CALL0(met, "get_normal"));
    }
}

void steering_move(actor_node *a, bf_vec3 way) {
    value body = body_of(a);
    bf_vec3 before = global_position(body);
    (is_character(a, body) ? walk_character : slide_other)(a, body, way);
    a->stride = minus(global_position(body), before);
    a->has_moved = true;
}

void steering_begin(fight_node *f) {
    for (int32_t i = 0; i < f->seat_count; i++) {
        actor_node *a = seated(f, i);
        if (!a || motion_of(a) != MOTION_STEER)
            continue;
        shift(a, a->lag);
        a->lag = (bf_vec3){0};
        if (is_character(a, body_of(a)))
            slide_character(a, body_of(a), (bf_vec3){0});
    }
}

void steering_end(fight_node *f, float behind) {
    for (int32_t i = 0; i < f->seat_count; i++) {
        actor_node *a = seated(f, i);
        if (!a || motion_of(a) != MOTION_STEER)
            continue;
        a->lag = times(a->stride, behind);
        shift(a, times(a->lag, -1));
    }
}

static bool has_floor(const actor_node *a, value body) {
    bf_vec3 down = dimensions_of(a) == 2 ? (bf_vec3){0, 1, 0} : (bf_vec3){0, -0.02F, 0};
    return as_bool(CALL(body, "test_move", CALL0(body, "get_global_transform"), of_vector(dimensions_of(a), down)));
}

void steering_report_floor(fight_node *f, const actor_node *a, bool was_grounded) {
    enum { MOTION_MODE_GROUNDED };
    value body = body_of(a);
    bool steers = motion_of(a) == MOTION_STEER, grounded = was_grounded;
    if (f->axes.kind == BF_AXES_2D_TOP)
        return;
    if (is_character(a, body) && as_int(CALL0(body, "get_motion_mode")) == MOTION_MODE_GROUNDED) {
        if (steers && was_grounded)
            CALL0(body, "apply_floor_snap");
        grounded = as_bool(CALL0(body, "is_on_floor"));
    } else if (steers && !is_character(a, body)) {
        grounded = has_floor(a, body);
    }
    if (grounded != was_grounded)
        bf_actor_set_fact(f->fight, a->actor, bf_encounter_name(f->encounter, "grounded"), grounded);
}
