// Gives every actor a node: a free one of its kind that the scene has, or else a new child of the fight.
#include "nodes.h"

#include <stdlib.h>
#include <string.h>

actor_node *seated(const fight_node *f, int32_t index) {
    actor_node *a = instance_of(object_with_id(f->seats[index].node), &actor_behaviour);
    return a && as_bool(CALL0(object_of(a), "is_inside_tree")) ? a : NULL;
}

// A node that names no fight belongs to the one above it, or with none there, to any.
bool belongs_to(const actor_node *a, const fight_node *f) {
    value node = object_of(a), path = property(a, FIGHT_PATH);
    if (!as_bool(CALL0(path, "is_empty")))
        return id_of(CALL(node, "get_node_or_null", path)) == f->base.id;
    while (as_object(node) && !instance_of(node, &fight_behaviour))
        node = CALL0(node, "get_parent");
    return !as_object(node) || id_of(node) == f->base.id;
}

static actor_node *find_free_node(const fight_node *f, const char *kind) {
    if (!as_bool(CALL0(object_of(f), "is_inside_tree")))
        return NULL;
    value nodes = CALL(CALL0(object_of(f), "get_tree"), "get_nodes_in_group", of_name(ACTOR_GROUP));
    for (int64_t i = 0; i < size_of(nodes); i++) {
        actor_node *a = instance_of(item_at(nodes, of_int(i)), &actor_behaviour);
        if (a && !a->made && !(a->actor && gd.object_get_instance_from_id(a->fight)) &&
            dimensions_of(a) == dimensions_of(f) && is_name(property(a, KIND), kind) && belongs_to(a, f))
            return a;
    }
    return NULL;
}

static bool has_body(const fight_node *f, uint64_t body) {
    for (int32_t i = 0; i < f->seat_count; i++) {
        const actor_node *a = seated(f, i);
        if (a && a->body == body)
            return true;
    }
    return false;
}

static uint64_t free_player_body(const fight_node *f) {
    value path = property(f, PLAYER);
    if (as_bool(CALL0(path, "is_empty")))
        return 0;
    value body = CALL(object_of(f), "get_node_or_null", path);
    if (!is_a(body, f->base.def->parent)) {
        complain(f, ERR_UNCONFIGURED, formatted("`player` does not lead to a %s.", f->base.def->parent));
        return 0;
    }
    return has_body(f, id_of(body)) ? 0 : id_of(body);
}

// The scene's scripts run when the fight is between ticks.
static void add_scene(const fight_node *f, value node, const char *kind) {
    value scene = get(property(f, SCENES), kind);
    if (type_of(scene) == GD_NIL)
        scene = item_at(property(f, SCENES), of_name(kind));
    if (is_a(scene, "PackedScene"))
        CALL(node, "call_deferred", of_name("_add_scene"), scene);
    else if (type_of(scene) != GD_NIL)
        complain(f, ERR_INVALID_PARAMETER, formatted("`scenes` has something other than a scene for \"%s\".", kind));
}

static actor_node *make_node(const fight_node *f, const bf_actor_info *info, const char *kind) {
    value node = new_object(formatted("BossActor%dD", dimensions_of(f)));
    actor_node *a = instance_of(node, &actor_behaviour);
    if (!a)
        return NULL;
    a->made = true;
    a->body = strcmp(kind, "player") == 0 ? free_player_body(f) : 0;
    set(node, "kind", of_name(kind));
    set(node, "motion", of_int(a->body ? MOTION_LEAD : MOTION_FOLLOW));
    set(node, "own_contacts", of_bool(info->host & BF_HOST_CONTACT));
    set(node, "own_health", of_bool(info->host & BF_HOST_HEALTH));
    CALL(node, "set_name", of_text(kind));
    CALL(object_of(f), "add_child", node, of_bool(true));
    add_scene(f, node, kind);
    return a;
}

static void unseat(fight_node *f, int32_t index) {
    actor_node *a = instance_of(object_with_id(f->seats[index].node), &actor_behaviour);
    memmove(&f->seats[index], &f->seats[index + 1], (size_t)(--f->seat_count - index) * sizeof *f->seats);
    if (!a)
        return;
    a->actor = 0;
    body_leave_seat(a);
    if (a->made) {
        // Its name is free at once, for the node that may take its place.
        CALL(object_of(a), "set_name", of_text("gone"));
        CALL0(object_of(a), "queue_free");
    }
}

static value take_seat(fight_node *f, const bf_actor_info *info) {
    const char *kind = formatted("%s", bf_encounter_text(f->encounter, info->kind));
    actor_node *a = find_free_node(f, kind);
    a = a ? a : make_node(f, info, kind);
    seat *seats = a ? realloc(f->seats, (size_t)(f->seat_count + 1) * sizeof *seats) : NULL;
    if (!seats)
        return NIL;
    f->seats = seats;
    f->seats[f->seat_count++] = (seat){info->id, a->base.id};
    a->fight = f->base.id;
    a->actor = info->id;
    body_take_seat(f, a);
    return object_of(a);
}

value node_of(fight_node *f, bf_actor actor) {
    for (int32_t i = 0; i < f->seat_count; i++) {
        if (f->seats[i].actor != actor)
            continue;
        if (gd.object_get_instance_from_id(f->seats[i].node))
            return object_with_id(f->seats[i].node);
        unseat(f, i);
    }
    bf_actor_info info;
    return bf_actor_get(f->fight, actor, &info) == BF_OK ? take_seat(f, &info) : NIL;
}

// After a restore, an id may be that of another kind of actor.
static bool keeps_seat(const fight_node *f, int32_t index) {
    bf_actor_info info;
    const actor_node *a = instance_of(object_with_id(f->seats[index].node), &actor_behaviour);
    if (!a || bf_actor_get(f->fight, f->seats[index].actor, &info) != BF_OK)
        return false;
    const char *kind = bf_encounter_text(f->encounter, info.kind);
    return is_name(property(a, KIND), kind) && !(a->made && f->needs_seating && find_free_node(f, kind));
}

void seats_settle(fight_node *f) {
    for (int32_t i = f->seat_count - 1; i >= 0; i--) {
        if (!keeps_seat(f, i))
            unseat(f, i);
    }
    LIST(bf_actor_info, actors, bf_fight_actors, f->fight);
    for (int32_t i = 0; i < actors_count; i++)
        node_of(f, actors[i].id);
    f->needs_seating = false;
}

void seats_clear(fight_node *f) {
    while (f->seat_count > 0)
        unseat(f, f->seat_count - 1);
}
