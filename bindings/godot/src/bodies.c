// Keeps an actor and its node at the same position, whichever of the two moves first.
#include "nodes.h"

#include <math.h>

static int64_t motion_of(const actor_node *a) {
    return as_int(property(a, MOTION));
}

// The node whose origin is the actor's feet.
static value feet_of(const actor_node *a) {
    value body = object_with_id(a->body);
    return as_object(body) && as_bool(CALL0(body, "is_inside_tree")) ? body : object_of(a);
}

// The node that the game moves.
static value body_of(const actor_node *a) {
    if (a->body)
        return feet_of(a);
    value parent = CALL0(object_of(a), "get_parent");
    bool carried = motion_of(a) != MOTION_FOLLOW && is_a(parent, formatted("PhysicsBody%dD", dimensions_of(a)));
    return carried ? parent : object_of(a);
}

static bool is_character(const actor_node *a, value body) {
    return is_a(body, formatted("CharacterBody%dD", dimensions_of(a)));
}

static bf_vec3 global_position(value node) {
    return as_vector(CALL0(node, "get_global_position"));
}

static bf_vec3 way_to(const fight_node *f, const actor_node *a, bf_vec3 position) {
    bf_vec3 from = global_position(feet_of(a)), to = as_vector(point_to_world(f, position));
    return (bf_vec3){to.x - from.x, to.y - from.y, to.z - from.z};
}

static void turn(const fight_node *f, const actor_node *a, float facing) {
    if (as_bool(property(a, ROTATES)))
        turn_node(f, body_of(a), facing);
}

void body_put(fight_node *f, actor_node *a, bf_vec3 position, float facing) {
    turn(f, a, facing);
    value body = body_of(a), place = point_to_world(f, position);
    if (id_of(body) != id_of(feet_of(a))) {
        bf_vec3 at = global_position(body), way = way_to(f, a, position);
        place = of_vector(dimensions_of(a), (bf_vec3){at.x + way.x, at.y + way.y, at.z + way.z});
    }
    CALL(body, "set_global_position", place);
}

static void share_ownership(const fight_node *f, const actor_node *a, const bf_actor_info *info) {
    uint32_t parts = (motion_of(a) != MOTION_FOLLOW ? BF_HOST_POSITION : 0) |
                     (as_bool(property(a, OWN_CONTACTS)) ? BF_HOST_CONTACT : 0) |
                     (as_bool(property(a, OWN_HEALTH)) ? BF_HOST_HEALTH : 0);
    if (parts != info->host)
        bf_actor_set_host(f->fight, a->actor, parts);
}

// A node that leads stays where the scene has it. Any other goes to its actor.
void body_take_seat(fight_node *f, actor_node *a) {
    bf_actor_info info;
    if (bf_actor_get(f->fight, a->actor, &info) != BF_OK)
        return;
    share_ownership(f, a, &info);
    if (motion_of(a) != MOTION_LEAD)
        body_put(f, a, info.position, info.facing);
    else if (!f->restoring)
        bf_actor_place(f->fight, a->actor, point_to_fight(f, CALL0(feet_of(a), "get_global_position")));
}

void body_report(fight_node *f, actor_node *a) {
    bf_actor_info info;
    if (!a || bf_actor_get(f->fight, a->actor, &info) != BF_OK)
        return;
    share_ownership(f, a, &info);
    if (motion_of(a) == MOTION_FOLLOW)
        return;
    value feet = feet_of(a), body = body_of(a);
    float facing = motion_of(a) == MOTION_LEAD ? facing_of_node(f, feet) : info.facing;
    bf_actor_pose(f->fight, a->actor, point_to_fight(f, CALL0(feet, "get_global_position")), facing);
    enum { MOTION_MODE_GROUNDED };
    if (f->axes.kind == BF_AXES_2D_TOP || !is_character(a, body) ||
        as_int(CALL0(body, "get_motion_mode")) != MOTION_MODE_GROUNDED)
        return;
    if (motion_of(a) == MOTION_STEER && info.grounded)
        CALL0(body, "apply_floor_snap");
    bool grounded = as_bool(CALL0(body, "is_on_floor"));
    if (grounded != (info.grounded != 0))
        bf_actor_set_fact(f->fight, a->actor, bf_encounter_name(f->encounter, "grounded"), grounded);
}

// move_and_slide covers one frame of whichever kind is running.
static void slide(const actor_node *a, value body, bf_vec3 way) {
    bool in_physics = as_bool(CALL0(singleton("Engine"), "is_in_physics_frame"));
    float delta =
        (float)as_float(CALL0(body, in_physics ? "get_physics_process_delta_time" : "get_process_delta_time"));
    if (delta <= 0)
        return;
    set(body, "velocity", of_vector(dimensions_of(a), (bf_vec3){way.x / delta, way.y / delta, way.z / delta}));
    CALL0(body, "move_and_slide");
}

void body_steer(fight_node *f, const bf_event *event) {
    actor_node *a = instance_of(node_of(f, event->actor), &actor_behaviour);
    if (!a || motion_of(a) != MOTION_STEER || !as_bool(CALL0(object_of(a), "is_inside_tree")))
        return;
    value body = body_of(a);
    if (event->type == BF_EVENT_MOVE && is_character(a, body)) {
        turn(f, a, event->facing);
        slide(a, body, way_to(f, a, event->position));
    } else {
        body_put(f, a, event->position, event->facing);
    }
}

bf_vec3 between(bf_vec3 from, bf_vec3 to, float fraction) {
    float rest = 1 - fraction;
    return (bf_vec3){to.x + (from.x - to.x) * rest, to.y + (from.y - to.y) * rest, to.z + (from.z - to.z) * rest};
}

void bodies_show(fight_node *f, float fraction) {
    for (int32_t i = 0; i < f->seat_count; i++) {
        actor_node *a = seated(f, i);
        bf_actor_info info;
        if (!a || bf_actor_get(f->fight, a->actor, &info) != BF_OK)
            continue;
        if (a->body) {
            CALL(object_of(a), "set_global_transform", CALL0(feet_of(a), "get_global_transform"));
        } else if (motion_of(a) == MOTION_FOLLOW) {
            float turned = f->about.view == BF_VIEW_SIDE ? 0 : remainderf(info.facing - info.previous_facing, 360);
            body_put(f, a, between(info.previous_position, info.position, fraction),
                     info.facing - turned * (1 - fraction));
        }
    }
}
