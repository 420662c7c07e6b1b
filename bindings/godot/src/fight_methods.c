// What a script can call on a fight node.
#include "nodes.h"

static value start(void *self, const value *arguments) {
    (void)arguments;
    return fight_start(self);
}

static value stop(void *self, const value *arguments) {
    (void)arguments;
    fight_stop(self);
    return NIL;
}

static value step(void *self, const value *arguments) {
    (void)arguments;
    return fight_step(self);
}

static bf_fight *fight_of(void *self) {
    return ((fight_node *)self)->fight;
}

static value is_running(void *self, const value *arguments) {
    (void)arguments;
    return of_bool(bf_fight_result(fight_of(self)) == BF_RUNNING);
}

static value get_result(void *self, const value *arguments) {
    (void)arguments;
    return of_int(fight_of(self) ? bf_fight_result(fight_of(self)) : BF_RUNNING);
}

static value get_tick(void *self, const value *arguments) {
    (void)arguments;
    return of_int(bf_fight_tick(fight_of(self)));
}

static value get_fraction(void *self, const value *arguments) {
    (void)arguments;
    return of_float(((fight_node *)self)->fraction);
}

static value get_hash(void *self, const value *arguments) {
    (void)arguments;
    uint64_t hash = bf_fight_hash(fight_of(self));
    return of_text(formatted("%08lx%08lx", (unsigned long)(hash >> 32), (unsigned long)(hash & UINT32_MAX)));
}

static value get_actor(void *self, const value *arguments) {
    return node_of(self, bf_fight_actor(fight_of(self), as_text(arguments[0])));
}

static value get_actors(void *self, const value *arguments) {
    (void)arguments;
    value result = empty(GD_ARRAY);
    LIST(bf_actor_info, actors, bf_fight_actors, fight_of(self));
    for (int32_t i = 0; i < actors_count; i++)
        CALL(result, "append", node_of(self, actors[i].id));
    return result;
}

static value join(void *self, const value *arguments) {
    (void)arguments;
    bf_actor joined = 0;
    answer(self, "join", bf_fight_join(fight_of(self), &joined));
    return node_of(self, joined);
}

static value spawn(void *self, const value *arguments) {
    fight_node *f = self;
    bf_actor spawned = 0;
    const char *kind = as_text(arguments[0]);
    bf_vec3 position = f->fight ? point_to_fight(f, arguments[1]) : (bf_vec3){0};
    bf_error error = bf_fight_spawn(f->fight, bf_encounter_name(f->encounter, kind), 0, position, 0, &spawned);
    answer(self, formatted("spawn \"%s\"", kind), error);
    return node_of(self, spawned);
}

static value get_areas(void *self, const value *arguments) {
    static const char *const roles[] = {"coming", "hit", "sensor", "hurt", "guard", "solid"};
    (void)arguments;
    value result = empty(GD_ARRAY);
    LIST(bf_area, areas, bf_fight_areas, fight_of(self));
    for (int32_t i = 0; i < areas_count; i++) {
        value entry = shape_to_world(self, &areas[i].shape);
        set(entry, "role", NAME_IN(roles, areas[i].role));
        set(entry, "id", of_int(areas[i].id));
        set(entry, "actor", node_of(self, areas[i].actor));
        set(entry, "name", word(self, areas[i].name));
        set(entry, "progress", of_float(areas[i].progress));
        CALL(result, "append", entry);
    }
    return result;
}

static value get_projectiles(void *self, const value *arguments) {
    (void)arguments;
    const fight_node *f = self;
    value result = empty(GD_ARRAY);
    LIST(bf_projectile, shots, bf_fight_projectiles, f->fight);
    for (int32_t i = 0; i < shots_count; i++) {
        size_t mark = values_mark();
        value entry = empty(GD_DICTIONARY);
        set(entry, "id", of_int(shots[i].id));
        set(entry, "kind", word(f, shots[i].kind));
        set(entry, "actor", node_of(self, shots[i].owner));
        set(entry, "position", point_to_world(f, shots[i].position));
        set(entry, "previous_position", point_to_world(f, shots[i].previous_position));
        set(entry, "radius", of_float(shots[i].radius * f->axes.scale));
        CALL(result, "append", entry);
        values_drop(mark);
    }
    return result;
}

static value save_snapshot(void *self, const value *arguments) {
    (void)arguments;
    int32_t size = bf_fight_save(fight_of(self), NULL, 0);
    void *bytes = size > 0 ? temporary((size_t)size) : NULL;
    if (!bytes) {
        answer(self, "save_snapshot", size < 0 ? (bf_error)size : BF_ERROR_MEMORY);
        return empty(GD_BYTES);
    }
    bf_fight_save(fight_of(self), bytes, size);
    return of_packed(GD_BYTES, bytes, (size_t)size);
}

static value restore_snapshot(void *self, const value *arguments) {
    fight_node *f = self;
    size_t size = 0;
    const uint8_t *bytes = as_bytes(arguments[0], &size);
    bf_error error = bf_fight_restore(f->fight, bytes, size);
    if (error != BF_OK)
        return answer(self, "restore_snapshot", error);
    f->run++;
    fight_restart_clock(f);
    f->restoring = true;
    seats_settle(f);
    f->restoring = false;
    for (int32_t i = 0; i < f->seat_count; i++) {
        actor_node *a = seated(f, i);
        bf_actor_info info;
        if (a && bf_actor_get(f->fight, a->actor, &info) == BF_OK)
            body_put(f, a, info.position, info.facing);
    }
    return of_int(OK);
}

static value get_warnings(void *self, const value *arguments) {
    (void)arguments;
    const encounter *resource = instance_of(property(self, ENCOUNTER), &encounter_behaviour);
    if (resource)
        return resource->errors;
    value warnings = empty(GD_STRINGS);
    CALL(warnings, "append", of_text("Drag an encounter's YAML file to Encounter."));
    return warnings;
}

const method_def fight_methods[] = {
    {"start() -> Error", start},
    {"stop()", stop},
    {"step() -> Error", step},
    {"is_running() -> bool", is_running},
    {"get_result() -> Result", get_result},
    {"get_tick() -> int", get_tick},
    {"get_fraction() -> float", get_fraction},
    {"get_hash() -> String", get_hash},
    {"get_actor(kind: StringName) -> Actor", get_actor},
    {"get_actors() -> Array", get_actors},
    {"join() -> Actor", join},
    {"spawn(kind: StringName, point: Vector) -> Actor", spawn},
    {"get_areas() -> Array", get_areas},
    {"get_projectiles() -> Array", get_projectiles},
    {"save_snapshot() -> PackedByteArray", save_snapshot},
    {"restore_snapshot(bytes: PackedByteArray) -> Error", restore_snapshot},
    {"virtual _get_configuration_warnings() -> PackedStringArray", get_warnings},
    {0},
};
