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

static bool emit_one(fight_node *f, const char *name) {
    signal_queue queue = {0};
    signal_add(&queue, name);
    return signals_emit(f, &queue);
}

// Signals are emitted after the tick has finished, so a handler may save or restart. Those that ask for motion come
// before the poses are read. Returns false if the node was freed, its fight was replaced or the step failed.
static bool run_tick(fight_node *f, int64_t *error) {
    fight_follow_resource(f);
    if (f->needs_seating)
        seats_settle(f);
    signal_queue moves = {0}, queue = {0};
    if (bf_fight_tick(f->fight) == 0)
        signal_add(&queue, "started");
    *error = as_int(answer(f, "step", bf_fight_advance(f->fight)));
    if (*error != OK)
        return false;
    signals_collect(f, &moves, &queue);
    if (!signals_emit(f, &moves))
        return false;
    for (int32_t i = 0; i < f->seat_count; i++)
        body_report(f, seated(f, i));
    if (!emit_one(f, "contacts_wanted"))
        return false;
    bf_fight_resolve(f->fight);
    signals_collect(f, &queue, &queue);
    bodies_show(f, 1);
    debugger_tell(f, &queue);
    if (!signals_emit(f, &queue) || !emit_one(f, "stepped"))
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
    if (!f->fight)
        return;
    steering_begin(f);
    if (as_bool(property(f, MANUAL_STEP)))
        return;
    double delta = as_float(CALL0(object_of(f), "get_physics_process_delta_time"));
    f->now += delta;
    bf_clock_set_speed(f->clock, as_float(property(f, SPEED)));
    bf_clock_update(f->clock, f->now);
    while (bf_clock_next(f->clock)) {
        bf_clock_send(f->clock, f->fight);
        int64_t error = OK;
        if (!tick(f, &error))
            return;
    }
    // With the same number of ticks in every physics frame, steered bodies move evenly as they are.
    double ticks = delta * as_float(property(f, SPEED)) * f->about.tick_rate;
    bool is_even = ticks > 0.5 && fabs(ticks - round(ticks)) < HEAD_START;
    steering_end(f, is_even ? 0 : 1 - bf_clock_fraction(f->clock));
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
    if (source != f->source || revision != f->revision || f->level_changed) {
        fight_stop(f);
        f->level_changed = false;
        f->source = source;
        f->revision = revision;
        if (resource && resource->compiled)
            fight_start(f);
        CALL(CALL0(object_of(f), "get_tree"), "call_group", of_name(ACTOR_GROUP),
             of_name("update_configuration_warnings"));
        CALL(object_of(f), "propagate_call", of_name("update_configuration_warnings"));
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
    CALL(node, "add_to_group", of_name(FIGHT_GROUP));
    if (in_editor())
        return;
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
    } else if (what == NOTIFICATION_EDITOR_PRE_SAVE) {
        link_before_save(self);
    } else if (what == NOTIFICATION_EDITOR_POST_SAVE) {
        link_after_save(self);
    } else if (what == NOTIFICATION_INTERNAL_PROCESS) {
        watch_files(self);
        if (gd.object_get_instance_from_id(id))
            (in_editor() ? preview : show)(self);
    }
}

static void destroy(void *self) {
    fight_node *f = self;
    fight_release(f);
    free(f->seats);
    multimesh_free_buffers(f);
    value_keep(&f->level, NIL);
    value_keep(&f->news, NIL);
    value_keep(&f->displaced, NIL);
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
    [ENCOUNTER] = {"encounter: Encounter", HINT_RESOURCE_TYPE, .hint_text = "BossEncounter",
                   .changed = link_replace_text, .help = "The fight's file."},
    [PLAYER] = {"player: NodePath", HINT_NODE_TYPES, .hint_text = "Node",
                .help = "A node of yours that leads the player, with its origin as the feet. For more settings, put an "
                        "actor node under it instead."},
    [AUTOSTART] = {.declaration = "autostart: bool = true", .help = "Starts the fight as the node enters the tree."},
    [RANDOM_SEED] = {.declaration = "random_seed: int = 1", .help = "The same seed and inputs give the same fight."},
    [DIFFICULTY] = {"difficulty: int = 0", HINT_RANGE, .hint_text = "0,10,1,or_greater",
                    .help = "From 1; 0 keeps the file's."},
    [START_PHASE] = {"start_phase: int = 1", HINT_RANGE, .hint_text = "1,10,1,or_greater",
                     .help = "The phase in which bosses start, from 1."},
    [PARAMS] = {.declaration = "params: Dictionary",
                .help = "New values for numbers under the file's [code]params[/code]."},
    [MAX_PLAYERS] = {"max_players: int = 0", HINT_RANGE, .hint_text = "0,64,1,or_greater",
                     .help = "Room for players from [method join]; 0 keeps the file's."},
    [EXTRA_SPAWNED] = {"extra_spawned: int = 0", HINT_RANGE, .hint_text = "0,64,1,or_greater",
                       .help = "Room for actors from [method spawn]."},
    [SHARES] = {"shares: NodePath", HINT_NODE_TYPES, .hint_text = "BossFight",
                .help = "A fight of the same encounter, with no level, whose working memory this one uses too."},
    [SCENES] =
        {"scenes: Dictionary", HINT_TYPE_STRING, .hint_text = "21:;24/17:PackedScene",
         .help = "Maps a kind to the [PackedScene] that is added under each node that the fight makes for that kind."},
    [UNIT_SCALE] = {"unit_scale: float = 1", HINT_RANGE, .hint_text = "0.001,100,0.001,or_greater",
                    .changed = look_changed, .help = "Metres or pixels in one unit of the file."},
    [SPEED] = {"speed: float = 1", HINT_RANGE, .hint_text = "0,4,0.01,or_greater", .changed = speed_changed,
               .help = "Slow motion; 0 pauses."},
    [MANUAL_STEP] = {.declaration = "manual_step: bool = false", .help = "The fight moves only on [method step]."},
    [AUTO_RELOAD] = {.declaration = "auto_reload: bool = true",
                     .help = "In the editor and in games run from it, takes up changes to the file."},
    [DEBUG_DRAW] = {"debug_draw: bool = true", .changed = look_changed,
                    .help = "Draws the arena, terrain, hitboxes, hurtboxes and projectiles as lines."},
    {0},
};

const behaviour fight_behaviour = {
    sizeof(fight_node),
    fight_methods,
    properties,
    declare_fight_signals,
    .notify = notify,
    .destroy = destroy,
    .summary = "Runs a boss fight from a YAML file.",
    .help = "The node's origin is the middle of the arena's floor. Points are global, and angles are radians. Add "
            "[BossTerrain], [BossRoom], [BossWarnings], [BossBullets], [BossEffects] and [BossBar] under it.",
};
