// The warnings that the editor shows beside a node.
#include "nodes.h"

static void warn(value warnings, const char *text) {
    CALL(warnings, "append", of_text(text));
}

static bool leads_nowhere(const void *self, int index, const char *type) {
    value path = property(self, index);
    return !as_bool(CALL0(path, "is_empty")) && !is_a(CALL(object_of(self), "get_node_or_null", path), type);
}

value fight_warnings(void *self, const value *arguments) {
    (void)arguments;
    const encounter *resource = resource_of(self);
    const char *node_type = ((instance *)self)->def->parent;
    value warnings = resource ? CALL0(resource->errors, "duplicate") : empty(GD_STRINGS);
    if (!resource)
        warn(warnings, "Drag an encounter's YAML file to Encounter.");
    if (leads_nowhere(self, PLAYER, node_type))
        warn(warnings, formatted("Player does not lead to a %s.", node_type));
    return warnings;
}

// True unless the scene has fights for it, and none of their files has its kind.
static bool has_known_kind(const actor_node *a) {
    const char *path = formatted("actors.%s", as_text(property(a, KIND)));
    value fights = CALL(CALL0(object_of(a), "get_tree"), "get_nodes_in_group", of_name(FIGHT_GROUP));
    bool is_known = true;
    for (int64_t i = 0; i < size_of(fights); i++) {
        const fight_node *f = instance_of(item_at(fights, of_int(i)), &fight_behaviour);
        const encounter *resource = f && belongs_to(a, f) ? resource_of(f) : NULL;
        if (!resource || !resource->compiled)
            continue;
        if (bf_encounter_locate(resource->compiled, path, &(bf_location){0}) == BF_OK)
            return true;
        is_known = false;
    }
    return is_known;
}

value actor_warnings(void *self, const value *arguments) {
    (void)arguments;
    const actor_node *a = self;
    value warnings = empty(GD_STRINGS);
    if (!as_bool(CALL0(object_of(a), "is_inside_tree")))
        return warnings;
    if (!has_known_kind(a))
        warn(warnings, formatted("The encounter has no \"%s\" under `actors`.", as_text(property(a, KIND))));
    if (as_int(property(a, MOTION)) != motion_of(a))
        warn(warnings, "Steer needs a physics body above this node. Without one, the node follows its actor.");
    if (leads_nowhere(a, MODEL, a->base.def->parent))
        warn(warnings, formatted("Model does not lead to a %s.", a->base.def->parent));
    return warnings;
}
