// BossFight2D and BossFight3D: keeping time, and their properties.
#include "nodes.h"

#include <math.h>
#include <stdlib.h>

// It steps after the game's own bodies have moved, and places its actors before a camera looks at them.
enum { PHYSICS_PRIORITY = 100, FRAME_PRIORITY = -100 };

#define SECONDS_BETWEEN_FILE_CHECKS 0.5
// With physics at the tick rate, each step would end on the very edge of a tick, and rounding would pick the side.
#define HEAD_START 1e-5

value answer(const void *self, const char *what, bf_error error) {
    int code = ERR_INVALID_PARAMETER;
    switch (error) {
    case BF_OK: return of_int(OK);
    case BF_ERROR_FIGHT_OVER: return of_int(ERR_UNAVAILABLE);
    case BF_ERROR_NULL: return complain(self, ERR_UNCONFIGURED, formatted("%s: no fight is running.", what));
    case BF_ERROR_MID_TICK: code = ERR_BUSY; break;
    case BF_ERROR_FULL:
    case BF_ERROR_MEMORY: code = ERR_OUT_OF_MEMORY; break;
    case BF_ERROR_MISMATCH:
    case BF_ERROR_TRUNCATED:
    case BF_ERROR_DAMAGED:
    case BF_ERROR_VERSION:
    case BF_ERROR_INVALID: code = ERR_INVALID_DATA; break;
    default: break;
    }
    return complain(self, code, formatted("%s: %s.", what, bf_error_text(error)));
}

value word(const fight_node *f, bf_name name) {
    return of_name(bf_encounter_text(f->encounter, name));
}

void fight_restart_clock(fight_node *f) {
    bf_clock_reset(f->clock);
    bf_clock_update(f->clock, 0);
    f->now = HEAD_START;
}

static value one_signal(const char *name) {
    value queue = empty(GD_ARRAY), entry = empty(GD_ARRAY);
    CALL(entry, "append", of_name(name));
    CALL(queue, "append", entry);
    return queue;
}

// Signals are emitted after the tick has finished, so a handler may save or restart. Returns false if the node was
// freed, its fight was replaced or the step failed.
static bool run_tick(fight_node *f, int64_t *error) {
    fight_follow_resource(f);
    if (f->needs_seating)
        seats_settle(f);
    value queue = empty(GD_ARRAY);
    *error = as_int(answer(f, "step", bf_fight_advance(f->fight)));
    if (*error != OK)
        return false;
    signals_collect(f, queue);
    for (int32_t i = 0; i < f->seat_count; i++)
        body_report(f, seated(f, i));
    if (!signals_emit(f, one_signal("contacts_wanted")))
        return false;
    bf_fight_resolve(f->fight);
    signals_collect(f, queue);
    bodies_show(f, 1);
    if (!signals_emit(f, queue) || !signals_emit(f, one_signal("stepped")))
        return false;
    seats_settle(f);
    return true;
}

// Returns false if the node is gone, its fight is another or the tick is refused.
static bool tick(fight_node *f, int64_t *error) {
    uint64_t id = f->base.id;
    size_t mark = values_mark();
    f->stepping = true;
    bool goes_on = run_tick(f, error);
    values_drop(mark);
    if (gd.object_get_instance_from_id(id))
        f->stepping = false;
    return goes_on;
}

value fight_step(fight_node *f) {
    if (f->stepping || !f->fight)
        return answer(f, "step", f->fight ? BF_ERROR_MID_TICK : BF_ERROR_NULL);
    int64_t error = OK;
    tick(f, &error);
    return of_int(error);
}

// How long ago the last physics step was.
static double time_since_physics(const fight_node *f) {
    value engine = singleton("Engine");
    if (as_bool(CALL0(engine, "is_in_physics_frame")))
        return 0;
    return as_float(CALL0(engine, "get_physics_interpolation_fraction")) *
           as_float(CALL0(object_of(f), "get_physics_process_delta_time"));
}

double fight_input_time(const fight_node *f) {
    return f->now + time_since_physics(f);
}

static void keep_time(fight_node *f) {
    if (!f->fight || as_bool(property(f, MANUAL_STEP)))
        return;
    f->now += as_float(CALL0(object_of(f), "get_physics_process_delta_time"));
    bf_clock_set_speed(f->clock, as_float(property(f, SPEED)));
    bf_clock_update(f->clock, f->now);
    while (bf_clock_next(f->clock)) {
        bf_clock_send(f->clock, f->fight);
        int64_t error = OK;
        if (!tick(f, &error))
            return;
    }
}

static void watch_files(fight_node *f) {
    f->since_check += as_float(CALL0(object_of(f), "get_process_delta_time"));
    if (f->since_check < SECONDS_BETWEEN_FILE_CHECKS)
        return;
    f->since_check = 0;
    encounter *resource = resource_of(f);
    bool watched =
        as_bool(property(f, AUTO_RELOAD)) && as_bool(CALL(singleton("OS"), "has_feature", of_text("editor")));
    value node = object_of(f);
    if (resource && watched && encounter_refresh(resource))
        CALL0(node, "update_configuration_warnings");
}

// The editor shows the fight as it starts.
static void preview(fight_node *f) {
    const encounter *resource = resource_of(f);
    uint64_t source = resource ? resource->base.id : 0;
    int revision = resource ? resource->revision : 0;
    if (source != f->source || revision != f->revision) {
        fight_stop(f);
        f->source = source;
        f->revision = revision;
        if (resource && resource->compiled)
            fight_start(f);
        CALL0(object_of(f), "update_configuration_warnings");
        f->needs_seating = true;
    }
    // In 2D, Godot wipes the drawing whenever the node is shown. In 3D, drawing would keep the editor from idling.
    if (f->needs_seating || dimensions_of(f) == 2)
        draw_fight(f, 1);
    f->needs_seating = false;
}

static void show(fight_node *f) {
    double ahead = time_since_physics(f) * as_float(property(f, SPEED)) * f->about.tick_rate;
    f->fraction = as_bool(property(f, MANUAL_STEP)) ? 1 : fminf(bf_clock_fraction(f->clock) + (float)ahead, 1);
    bodies_show(f, f->fraction);
    draw_fight(f, f->fraction);
}

static void enter_tree(fight_node *f) {
    value node = object_of(f);
    CALL(node, "set_process_internal", of_bool(true));
    if (in_editor())
        return;
    CALL(node, "add_to_group", of_name(FIGHT_GROUP));
    CALL(node, "set_physics_process_internal", of_bool(true));
    if (as_int(CALL0(node, "get_physics_process_priority")) == 0)
        CALL(node, "set_physics_process_priority", of_int(PHYSICS_PRIORITY));
    if (as_int(CALL0(node, "get_process_priority")) == 0)
        CALL(node, "set_process_priority", of_int(FRAME_PRIORITY));
    if (f->run == 0 && as_bool(property(f, AUTOSTART)))
        fight_start(f);
}

// The internal notifications leave _ready and _process to a script on the node.
static void notify(void *self, int32_t what) {
    uint64_t id = ((instance *)self)->id;
    if (what == NOTIFICATION_POST_ENTER_TREE) {
        enter_tree(self);
    } else if (what == NOTIFICATION_INTERNAL_PHYSICS_PROCESS) {
        keep_time(self);
    } else if (what == NOTIFICATION_INTERNAL_PROCESS) {
        watch_files(self);
        if (gd.object_get_instance_from_id(id))
            (in_editor() ? preview : show)(self);
    }
}

static void destroy(void *self) {
    fight_release(self);
    free(((fight_node *)self)->seats);
}

static void keep_within(void *self, int index, double least, double most) {
    double number = as_float(property(self, index));
    value_keep(&((instance *)self)->properties[index], of_float(fmin(fmax(number, least), most)));
}

static void speed_changed(void *self) {
    keep_within(self, SPEED, 0, 1000);
}

static void look_changed(void *self) {
    keep_within(self, UNIT_SCALE, 0.001, 10000);
    space_prepare(self);
    ((fight_node *)self)->needs_seating = true;
}

static const property_def properties[] = {
    [ENCOUNTER] = {"encounter: Encounter", HINT_RESOURCE_TYPE, .hint_text = "BossEncounter"},
    [PLAYER] = {"player: NodePath", HINT_NODE_TYPES, .hint_text = "Node"},
    [AUTOSTART] = {.declaration = "autostart: bool = true"},
    [RANDOM_SEED] = {.declaration = "random_seed: int = 1"},
    [DIFFICULTY] = {"difficulty: int = 0", HINT_RANGE, .hint_text = "0,10,1,or_greater"},
    [START_PHASE] = {"start_phase: int = 1", HINT_RANGE, .hint_text = "1,10,1,or_greater"},
    [PARAMS] = {.declaration = "params: Dictionary"},
    [MAX_PLAYERS] = {"max_players: int = 0", HINT_RANGE, .hint_text = "0,64,1,or_greater"},
    [EXTRA_SPAWNED] = {"extra_spawned: int = 0", HINT_RANGE, .hint_text = "0,64,1,or_greater"},
    [SHARES] = {"shares: NodePath", HINT_NODE_TYPES, .hint_text = "BossFight"},
    [SCENES] = {.declaration = "scenes: Dictionary"},
    [UNIT_SCALE] = {"unit_scale: float = 1", HINT_RANGE, .hint_text = "0.001,100,0.001,or_greater",
                    .changed = look_changed},
    [SPEED] = {"speed: float = 1", HINT_RANGE, .hint_text = "0,4,0.01,or_greater", .changed = speed_changed},
    [MANUAL_STEP] = {.declaration = "manual_step: bool = false"},
    [AUTO_RELOAD] = {.declaration = "auto_reload: bool = true"},
    [DEBUG_DRAW] = {"debug_draw: bool = true", .changed = look_changed},
    {0},
};

const behaviour fight_behaviour = {
    sizeof(fight_node), fight_methods, properties, declare_fight_signals, .notify = notify, .destroy = destroy,
};
