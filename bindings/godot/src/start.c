// How a fight node gets its fight: starting, stopping and reloading.
#include "nodes.h"

#include <math.h>
#include <stdlib.h>

encounter *resource_of(const fight_node *f) {
    return instance_of(property(f, ENCOUNTER), &encounter_behaviour);
}

static bf_error make_fight(const fight_node *f, const bf_encounter *file, const bf_fight *shares, bf_fight **made) {
    bf_fight_options options = bf_fight_defaults();
    options.shares = shares;
    options.seed = (uint64_t)as_int(property(f, RANDOM_SEED));
    options.difficulty = as_int32(property(f, DIFFICULTY));
    options.phase = as_int32(property(f, START_PHASE));
    options.players = as_int32(property(f, MAX_PLAYERS));
    options.extra_spawned = as_int32(property(f, EXTRA_SPAWNED));
    value keys = CALL0(property(f, PARAMS), "keys");
    options.param_count = (int32_t)size_of(keys);
    bf_value *params = temporary((size_t)options.param_count * sizeof *params);
    if (!params)
        return BF_ERROR_MEMORY;
    for (int32_t i = 0; i < options.param_count; i++) {
        value key = item_at(keys, of_int(i)), number = item_at(property(f, PARAMS), key);
        bool is_number = type_of(number) >= GD_BOOL && type_of(number) <= GD_FLOAT;
        params[i].name = bf_encounter_name(file, as_text(key));
        params[i].value = is_number ? as_float(converted(number, GD_FLOAT)) : (double)NAN;
    }
    options.params = params;
    bf_error error = bf_fight_check_options(file, &options);
    *made = error == BF_OK ? bf_fight_create(file, &options) : NULL;
    return error == BF_OK && !*made ? BF_ERROR_MEMORY : error;
}

static void drop_encounter(fight_node *f) {
    if (!f->encounter_users || --*f->encounter_users == 0) {
        bf_encounter_free(f->encounter);
        free(f->encounter_users);
    }
    f->encounter = NULL;
    f->encounter_users = NULL;
}

void fight_release(fight_node *f) {
    bf_clock_free(f->clock);
    bf_fight_free(f->fight);
    drop_encounter(f);
    f->clock = NULL;
    f->fight = NULL;
    f->run++;
}

void fight_stop(fight_node *f) {
    fight_release(f);
    seats_clear(f);
}

// Returns the node that `shares` names, if it runs this version of the resource, and prepares its encounter for
// sharing.
static fight_node *find_sharer(const fight_node *f, const encounter *resource) {
    value path = property(f, SHARES);
    if (as_bool(CALL0(path, "is_empty")))
        return NULL;
    fight_node *other = instance_of(CALL(object_of(f), "get_node_or_null", path), &fight_behaviour);
    if (!other)
        complain(f, ERR_UNCONFIGURED, "`shares` does not lead to a fight.");
    if (!other || other == f || !other->fight || size_of(f->level) > 0 || size_of(other->level) > 0 ||
        other->level_changed || other->source != resource->base.id || other->revision != resource->revision)
        return NULL;
    if (!other->encounter_users && (other->encounter_users = malloc(sizeof(int))) != NULL)
        *other->encounter_users = 1;
    return other->encounter_users ? other : NULL;
}

value fight_start(fight_node *f) {
    const encounter *resource = resource_of(f);
    if (!resource || !resource->compiled)
        return complain(f, ERR_UNCONFIGURED, resource ? "its encounter has not loaded." : "it has no encounter.");
    if (!as_bool(CALL0(object_of(f), "is_inside_tree")))
        return complain(f, ERR_UNCONFIGURED, "it is not in the scene tree.");
    const fight_node *sharer = in_editor() ? NULL : find_sharer(f, resource);
    bf_encounter *file = sharer ? sharer->encounter : encounter_copy(resource, NULL, f->level);
    if (!file)
        return of_int(ERR_INVALID_DATA);
    int *users = sharer ? sharer->encounter_users : NULL;
    bf_fight *fight = NULL;
    bf_error error = make_fight(f, file, sharer ? sharer->fight : NULL, &fight);
    if (error != BF_OK) {
        bf_encounter_free(sharer ? NULL : file);
        return answer(f, "difficulty, start_phase, params, max_players, extra_spawned or shares", error);
    }
    if (users)
        ++*users;
    fight_stop(f);
    f->encounter = file;
    f->encounter_users = users;
    f->fight = fight;
    f->source = resource->base.id;
    f->revision = resource->revision;
    f->level_changed = false;
    bf_encounter_get(file, &f->about);
    space_prepare(f);
    bf_clock_options timing = bf_clock_defaults();
    timing.tick_rate = f->about.tick_rate;
    f->clock = bf_clock_create(&timing);
    fight_restart_clock(f);
    if (!in_editor()) {
        debugger_start(f);
        seats_settle(f);
    }
    return answer(f, "start", f->clock ? BF_OK : BF_ERROR_MEMORY);
}

void fight_follow_resource(fight_node *f) {
    const encounter *resource = resource_of(f);
    if (!resource || resource->base.id != f->source || (resource->revision == f->revision && !f->level_changed))
        return;
    f->level_changed = false;
    f->revision = resource->revision;
    bf_encounter *fresh = encounter_copy(resource, f->encounter, f->level);
    if (!fresh)
        return;
    bf_error error = bf_fight_reload(f->fight, fresh);
    if (error != BF_OK) {
        bf_encounter_free(fresh);
        answer(f, "the changed encounter needs a new start", error);
        return;
    }
    drop_encounter(f);
    f->encounter = fresh;
    bf_encounter_get(fresh, &f->about);
    debugger_tell_of_reload(f);
    CALL(object_of(f), "call_deferred", of_name("emit_signal"), of_name("reloaded"));
}
