// Keeps an actor and its node at the same position, whichever of the two moves first.
#include "nodes.h"

#include <math.h>

value feet_of(const actor_node *a) {
    value body = object_with_id(a->body);
    return as_object(body) && as_bool(CALL0(body, "is_inside_tree")) ? body : object_of(a);
}

// A static body further up than the parent is scenery, such as the deck that the actor stands on.
static value physics_body_above(const actor_node *a) {
    const char *any = formatted("PhysicsBody%dD", dimensions_of(a));
    value parent = CALL0(object_of(a), "get_parent");
    if (is_a(parent, any))
        return parent;
    while (as_object(parent) && !is_a(parent, any) && !instance_of(parent, &fight_behaviour))
        parent = CALL0(parent, "get_parent");
    bool is_scenery = is_a(parent, formatted("StaticBody%dD", dimensions_of(a))) &&
                      !is_a(parent, formatted("AnimatableBody%dD", dimensions_of(a)));
    return is_a(parent, any) && !is_scenery ? parent : NIL;
}

int64_t motion_of(const actor_node *a) {
    int64_t motion = as_int(property(a, MOTION));
    return motion == MOTION_STEER && !as_object(physics_body_above(a)) ? MOTION_FOLLOW : motion;
}

value body_of(const actor_node *a) {
    if (a->body)
        return feet_of(a);
    value body = as_int(property(a, MOTION)) != MOTION_FOLLOW ? physics_body_above(a) : NIL;
    return as_object(body) ? body : object_of(a);
}

bf_vec3 global_position(value node) {
    return as_vector(CALL0(node, "get_global_position"));
}

static bf_vec3 feet_in_fight(const fight_node *f, const actor_node *a) {
    return point_to_fight(f, CALL0(feet_of(a), "get_global_position"));
}

static void put(const fight_node *f, const actor_node *a, bf_vec3 position, float facing) {
    facing_show(f, a, facing);
    value body = body_of(a), place = point_to_world(f, position);
    if (id_of(body) != id_of(feet_of(a))) {
        bf_vec3 way = minus(as_vector(place), global_position(feet_of(a)));
        place = of_vector(dimensions_of(a), plus(global_position(body), way));
    }
    CALL(body, "set_global_position", place);
}

void body_teleport(fight_node *f, actor_node *a, bf_vec3 position, float facing) {
    a->stride = a->lag = (bf_vec3){0};
    put(f, a, position, facing);
    call_if_there(body_of(a), "reset_physics_interpolation");
}

// A node that follows is placed anew for each frame, so the engine must not smooth it again.
static void leave_smoothing_to_fight(actor_node *a, bool wanted) {
    enum { INHERIT = 0, OFF = 2 };
    if (wanted != a->unsmoothed)
        set(object_of(a), "physics_interpolation_mode", of_int(wanted ? OFF : INHERIT));
    a->unsmoothed = wanted;
}

static void share_ownership(const fight_node *f, actor_node *a, const bf_actor_info *info) {
    bool follows = motion_of(a) == MOTION_FOLLOW;
    uint32_t parts = (follows ? 0 : BF_HOST_POSITION) | (as_bool(property(a, OWN_CONTACTS)) ? BF_HOST_CONTACT : 0) |
                     (as_bool(property(a, OWN_HEALTH)) ? BF_HOST_HEALTH : 0);
    if (parts != info->host)
        bf_actor_set_host(f->fight, a->actor, parts);
    leave_smoothing_to_fight(a, follows);
}

static bool starts_at_home(const actor_node *a) {
    return a->has_home && as_bool(property(a, STARTS_HERE)) && motion_of(a) != MOTION_LEAD;
}

// A node that leads stays where the scene has it. Any other goes to its actor.
void body_take_seat(fight_node *f, actor_node *a) {
    bf_actor_info info;
    if (bf_actor_get(f->fight, a->actor, &info) != BF_OK)
        return;
    share_ownership(f, a, &info);
    if (!a->has_home)
        a->home = feet_in_fight(f, a);
    a->has_home = true;
    if (starts_at_home(a) && !f->restoring && bf_actor_place(f->fight, a->actor, a->home) == BF_OK)
        info.position = a->home;
    facing_find_sprite(a);
    // Godot cannot slide an AnimatableBody that has this.
    if (motion_of(a) == MOTION_STEER)
        set(body_of(a), "sync_to_physics", of_bool(false));
    if (motion_of(a) != MOTION_LEAD)
        body_teleport(f, a, info.position, info.facing);
    else if (!f->restoring)
        bf_actor_place(f->fight, a->actor, feet_in_fight(f, a));
}

void body_leave_seat(actor_node *a) {
    a->stride = a->lag = (bf_vec3){0};
    leave_smoothing_to_fight(a, false);
}

void body_report(fight_node *f, actor_node *a) {
    bf_actor_info info;
    if (!a || bf_actor_get(f->fight, a->actor, &info) != BF_OK)
        return;
    share_ownership(f, a, &info);
    int64_t motion = motion_of(a);
    if (motion == MOTION_FOLLOW)
        return;
    if (!a->has_moved)
        a->stride = (bf_vec3){0};
    a->has_moved = false;
    bf_actor_pose(f->fight, a->actor, feet_in_fight(f, a), motion == MOTION_LEAD ? facing_read(f, a) : info.facing);
    steering_report_floor(f, a, info.grounded != 0);
}

static void send_home(fight_node *f) {
    for (int32_t i = 0; i < f->seat_count; i++) {
        actor_node *a = seated(f, i);
        bf_actor_info info;
        if (a && starts_at_home(a) && bf_actor_place(f->fight, a->actor, a->home) == BF_OK &&
            bf_actor_get(f->fight, a->actor, &info) == BF_OK)
            body_teleport(f, a, a->home, info.facing);
    }
}

// A move counts as a way to go and not as a place, since a platform or a controller has moved the body since its pose.
void body_hear(fight_node *f, bf_event *event) {
    if (event->type == BF_EVENT_RESET) {
        send_home(f);
        return;
    }
    actor_node *a = instance_of(node_of(f, event->actor), &actor_behaviour);
    bf_actor_info info;
    if (!a || !as_bool(CALL0(object_of(a), "is_inside_tree")) || bf_actor_get(f->fight, a->actor, &info) != BF_OK)
        return;
    bool steers = motion_of(a) == MOTION_STEER;
    if (event->type == BF_EVENT_TELEPORT) {
        if (steers)
            body_teleport(f, a, info.position, event->facing);
    } else if (steers) {
        facing_show(f, a, event->facing);
        bf_vec3 way = as_vector(point_to_world(f, minus(event->position, info.position)));
        steering_move(a, minus(way, global_position(object_of(f))));
    } else {
        event->position = plus(feet_in_fight(f, a), minus(event->position, info.position));
    }
}

bf_vec3 between(bf_vec3 from, bf_vec3 to, float fraction) {
    return plus(to, times(minus(from, to), 1 - fraction));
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
            put(f, a, between(info.previous_position, info.position, fraction), info.facing - turned * (1 - fraction));
        }
    }
}
