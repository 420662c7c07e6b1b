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
    (void)arguments;
    value result = empty(GD_ARRAY);
    LIST(bf_area, areas, bf_fight_areas, fight_of(self));
    for (int32_t i = 0; i < areas_count; i++) {
        value entry = shape_to_world(self, &areas[i].shape);
        set(entry, "role", role_name(areas[i].role));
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
            body_teleport(f, a, info.position, info.facing);
    }
    return of_int(OK);
}

const method_def fight_methods[] = {
    {"start() -> Error", start, "Starts the fight, or starts it again."},
    {"stop()", stop, "Ends the fight, and frees the actor nodes that it made."},
    {"step() -> Error", step, "Runs one tick. See [member manual_step]."},
    {"is_running() -> bool", is_running, "Returns whether the fight has started and has no result yet."},
    {"get_result() -> Result", get_result, "Returns the result so far."},
    {"get_tick() -> int", get_tick, "Returns the tick that will run next."},
    {"get_fraction() -> float", get_fraction, "Returns where this frame lies between two ticks, from 0 to 1."},
    {"get_hash() -> String", get_hash, "Returns the hash of the state, as [code]bossfight run[/code] prints it."},
    {"get_actor(kind: StringName) -> Actor", get_actor, "Returns the node of the oldest actor of this kind, or null."},
    {"get_actors() -> Array", get_actors, "Returns the nodes of all actors, oldest first."},
    {"join() -> Actor", join, "Adds a player. See [member max_players]."},
    {"spawn(kind: StringName, point: Vector) -> Actor", spawn, "Adds an actor. See [member extra_spawned]."},
    {"get_areas() -> Array", get_areas, "Returns every hitbox, hurtbox and solid box as a Dictionary."},
    {"get_projectiles() -> Array", get_projectiles,
     "Returns every projectile as a Dictionary. For hundreds, use [method get_projectile_positions]."},
    {"get_projectile_ids(kind: StringName = \"\") -> PackedInt64Array", get_projectile_ids,
     "Returns the id of each projectile of this kind, or of every kind."},
    {"get_projectile_positions(kind: StringName = \"\") -> Vectors", get_projectile_positions,
     "Returns where to draw each projectile on this frame, in the order of [method get_projectile_ids]."},
    {"get_projectile_radii(kind: StringName = \"\") -> PackedFloat32Array", get_projectile_radii,
     "Returns each projectile's radius, in the order of [method get_projectile_ids]."},
    {"get_projectile_batches() -> Dictionary", get_projectile_batches,
     "Maps each kind in flight to a [member MultiMesh.buffer] in this node's space. It scales a mesh of size 1 to the "
     "projectile, and turns it along its flight."},
    {"fill_multimeshes(multimeshes: Dictionary) -> StringName", fill_multimeshes,
     "Takes a [MultiMesh] for each kind, and shows that kind's projectiles in it as [method get_projectile_batches] "
     "gives them. It allocates only to grow. Returns a kind in flight that has no MultiMesh, or an empty name."},
    {"get_footprints() -> Array", get_footprints,
     "Returns the coming and open hitboxes of attacks, flat in the plane of the view and in this node's space: "
     "[code]role[/code], [code]id[/code], [code]actor[/code], [code]name[/code], [code]progress[/code], "
     "[code]triangles[/code] and [code]lines[/code]."},
    {"get_telegraphs() -> Array", get_telegraphs,
     "Returns the telegraphs that are showing: [code]id[/code], [code]actor[/code], [code]what[/code], "
     "[code]attack[/code] and [code]impact_tick[/code]."},
    {"find_hurtboxes(attacker: Actor, points: Vectors, radius: float) -> Array", find_hurtboxes,
     "Returns the living foes that a sphere at one of these points touches, first touch first: [code]actor[/code] and "
     "[code]part[/code]."},
    {"set_level(overrides: PackedStringArray)", set_level,
     "Sets the fight in your level, with overrides such as [code]arena.solids=[lb]...[rb][/code]. A running fight "
     "takes them up on its next tick. [BossTerrain] calls this for you."},
    {"get_level() -> PackedStringArray", get_level, "Returns what [method set_level] was given."},
    {"set_terrain(tag: StringName, present: bool) -> Error", set_terrain,
     "Switches all terrain with this tag on or off, on the next tick."},
    {"get_terrain() -> Array", get_terrain,
     "Returns the pieces of terrain that are there now: [code]kind[/code] (solid, platform or region) and "
     "[code]corners[/code]."},
    {"save_snapshot() -> PackedByteArray", save_snapshot, "Returns the state of the fight."},
    {"restore_snapshot(bytes: PackedByteArray) -> Error", restore_snapshot,
     "Goes back to a saved state, and puts every body back."},
    {"virtual _get_configuration_warnings() -> PackedStringArray", fight_warnings, NULL},
    {0},
};
