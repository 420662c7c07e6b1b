#include "event_json.h"

#include "json.h"
#include "paths.h"

#include <inttypes.h>

typedef enum event_member {
    ACTOR,
    TARGET,
    ATTACK,
    NAME,
    DETAIL,
    FILE_NAME,
    ID,
    OUTCOME,
    REASON,
    RESULT,
    AMOUNT,
    HP,
    IMPACT_TICK,
    TIMING,
    PHASE,
    LINE,
    POSITION,
    FACING,
    SHAPES,
    VALUES
} event_member;

// A key that is always there is null when it has nothing to say.
typedef enum key_presence { ALWAYS, IF_SET, IF_ACTOR, IF_ATTACK } key_presence;

typedef struct event_key {
    event_member member;
    const char *key;
    key_presence presence;
} event_key;

enum { MOST_KEYS = 9 };

// clang-format off
#define ACTOR_KEY {ACTOR, "actor", ALWAYS}
#define TARGET_KEY {TARGET, "target", ALWAYS}
#define ATTACK_KEY {ATTACK, "attack", ALWAYS}
#define ID_KEY {ID, "id", ALWAYS}
#define REASON_KEY {REASON, "reason", ALWAYS}
#define AMOUNT_KEY {AMOUNT, "amount", ALWAYS}
#define HP_KEY {HP, "hp", ALWAYS}
#define NAME_AS(key) {NAME, key, ALWAYS}
#define POSE_KEYS {POSITION, "position", IF_ACTOR}, {FACING, "facing", IF_ACTOR}
#define TARGET_POSE_KEYS {POSITION, "position", ALWAYS}, {FACING, "facing", ALWAYS}
#define TELEGRAPH_KEYS ACTOR_KEY, NAME_AS("signal"), ID_KEY, {ATTACK, "attack", IF_SET}, \
    {IMPACT_TICK, "impact_tick", IF_ATTACK}, POSE_KEYS, {SHAPES, "shapes", IF_ATTACK}

static const event_key keys[BF_EVENT_INCOMING + 1][MOST_KEYS] = {
    [BF_EVENT_SPAWN]            = {ACTOR_KEY, NAME_AS("kind"), {TARGET, "owner", IF_SET}, HP_KEY, POSE_KEYS},
    [BF_EVENT_DESPAWN]          = {ACTOR_KEY, NAME_AS("kind"), REASON_KEY, POSE_KEYS},
    [BF_EVENT_STATE]            = {ACTOR_KEY, NAME_AS("state"), POSE_KEYS},
    [BF_EVENT_PHASE]            = {ACTOR_KEY, {PHASE, "phase", ALWAYS}, NAME_AS("name"), HP_KEY, POSE_KEYS},
    [BF_EVENT_ACTION]           = {ACTOR_KEY, NAME_AS("action"), POSE_KEYS},
    [BF_EVENT_REJECTED]         = {ACTOR_KEY, NAME_AS("action"), REASON_KEY, POSE_KEYS},
    [BF_EVENT_ATTACK_START]     = {ACTOR_KEY, ATTACK_KEY, ID_KEY, {TARGET, "target", IF_SET},
                                   {IMPACT_TICK, "impact_tick", ALWAYS}, POSE_KEYS},
    [BF_EVENT_ATTACK_END]       = {ACTOR_KEY, ATTACK_KEY, ID_KEY, REASON_KEY, POSE_KEYS},
    [BF_EVENT_TELEGRAPH_START]  = {TELEGRAPH_KEYS},
    [BF_EVENT_TELEGRAPH_UPDATE] = {TELEGRAPH_KEYS},
    [BF_EVENT_TELEGRAPH_END]    = {ACTOR_KEY, NAME_AS("signal"), ID_KEY, {ATTACK, "attack", IF_SET}, REASON_KEY,
                                   POSE_KEYS},
    [BF_EVENT_HITBOX_START]     = {ACTOR_KEY, ATTACK_KEY, ID_KEY, POSE_KEYS, {SHAPES, "shapes", ALWAYS}},
    [BF_EVENT_HITBOX_END]       = {ACTOR_KEY, ATTACK_KEY, ID_KEY, REASON_KEY, POSE_KEYS},
    [BF_EVENT_FIRE]             = {ACTOR_KEY, ATTACK_KEY, AMOUNT_KEY, POSE_KEYS},
    [BF_EVENT_VANISH]           = {ACTOR_KEY, {TARGET, "target", IF_SET}, AMOUNT_KEY, REASON_KEY, POSE_KEYS},
    [BF_EVENT_HIT]              = {ACTOR_KEY, TARGET_KEY, ATTACK_KEY, {OUTCOME, "outcome", ALWAYS},
                                   {TIMING, "early", ALWAYS}, {REASON, "reason", IF_SET}, {DETAIL, "hurtbox", IF_SET},
                                   TARGET_POSE_KEYS},
    [BF_EVENT_LATE]             = {ACTOR_KEY, NAME_AS("action"), ATTACK_KEY, {TIMING, "late", ALWAYS}, POSE_KEYS},
    [BF_EVENT_DAMAGE]           = {{ACTOR, "actor", IF_SET}, TARGET_KEY, {ATTACK, "attack", IF_SET}, AMOUNT_KEY, HP_KEY,
                                   TARGET_POSE_KEYS},
    [BF_EVENT_HEAL]             = {{ACTOR, "actor", IF_SET}, TARGET_KEY, AMOUNT_KEY, HP_KEY, POSE_KEYS},
    [BF_EVENT_DEATH]            = {{ACTOR, "actor", IF_SET}, TARGET_KEY, {ATTACK, "attack", IF_SET},
                                   {NAME, "name", IF_ATTACK}, {DETAIL, "response", IF_ATTACK},
                                   {TIMING, "early", IF_ATTACK}, TARGET_POSE_KEYS},
    [BF_EVENT_STATUS_START]     = {ACTOR_KEY, TARGET_KEY, NAME_AS("status"), ID_KEY, AMOUNT_KEY, TARGET_POSE_KEYS},
    [BF_EVENT_STATUS_END]       = {ACTOR_KEY, TARGET_KEY, NAME_AS("status"), ID_KEY, REASON_KEY, TARGET_POSE_KEYS},
    [BF_EVENT_CUE]              = {ACTOR_KEY, NAME_AS("cue"), {VALUES, "values", ALWAYS}, POSE_KEYS},
    [BF_EVENT_CUE_START]        = {ACTOR_KEY, NAME_AS("cue"), ID_KEY, {VALUES, "values", ALWAYS}, POSE_KEYS},
    [BF_EVENT_CUE_END]          = {ACTOR_KEY, NAME_AS("cue"), ID_KEY, REASON_KEY, POSE_KEYS},
    [BF_EVENT_MESSAGE]          = {ACTOR_KEY, NAME_AS("message"), AMOUNT_KEY, POSE_KEYS},
    [BF_EVENT_FAULT]            = {ACTOR_KEY, REASON_KEY, {FILE_NAME, "file", ALWAYS}, {LINE, "line", ALWAYS},
                                   {NAME, "limit", IF_SET}, POSE_KEYS},
    [BF_EVENT_FIGHT_END]        = {{RESULT, "result", ALWAYS}, {NAME, "name", IF_SET}, {TARGET, "target", IF_SET}},
    [BF_EVENT_MOVE]             = {ACTOR_KEY, POSE_KEYS},
    [BF_EVENT_TELEPORT]         = {ACTOR_KEY, POSE_KEYS},
    [BF_EVENT_INCOMING]         = {ACTOR_KEY, TARGET_KEY, {ATTACK, "attack", IF_SET}, ID_KEY, AMOUNT_KEY,
                                   {DETAIL, "hurtbox", IF_SET}, TARGET_POSE_KEYS},
};
// clang-format on

typedef struct event_writer {
    json_writer json;
    const bf_encounter *encounter;
    const actor_roster *roster;
    bf_events events;
} event_writer;

static void write_shape(json_writer *json, const bf_shape *shape) {
    static const char *const kinds[] = {
        [BF_SHAPE_BOX] = "box",           [BF_SHAPE_SPHERE] = "sphere", [BF_SHAPE_CAPSULE] = "capsule",
        [BF_SHAPE_CYLINDER] = "cylinder", [BF_SHAPE_SECTOR] = "sector",
    };
    json_open_object(json, NULL);
    json_text(json, "kind", kinds[shape->kind]);
    json_point(json, "center", shape->center);
    json_float(json, "facing", shape->facing);
    json_point(json, "size", shape->size);
    if (shape->kind != BF_SHAPE_BOX)
        json_float(json, "radius", shape->radius);
    if (shape->kind == BF_SHAPE_SECTOR) {
        json_float(json, "inner_radius", shape->inner_radius);
        json_float(json, "arc_from", shape->arc_from);
        json_float(json, "arc_to", shape->arc_to);
    }
    if (shape->upright)
        json_bool(json, "upright", true);
    json_point(json, "travel", shape->travel);
    json_close_object(json);
}

static void write_shapes(event_writer *writer, const char *key, const bf_event *event) {
    json_open_array(&writer->json, key);
    for (int32_t i = 0; i < event->count; i++)
        write_shape(&writer->json, &writer->events.shapes[event->first + i]);
    json_close_array(&writer->json);
}

static void write_values(event_writer *writer, const char *key, const bf_event *event) {
    json_open_object(&writer->json, key);
    for (int32_t i = 0; i < event->count; i++) {
        const bf_value *value = &writer->events.values[event->first + i];
        json_number(&writer->json, bf_encounter_text(writer->encounter, value->name), value->value);
    }
    json_close_object(&writer->json);
}

static void write_word(event_writer *writer, const event_key *key, bool is_set, const char *word) {
    if (is_set || key->presence != IF_SET)
        json_text(&writer->json, key->key, is_set ? word : NULL);
}

static void write_actor(event_writer *writer, const event_key *key, bf_actor actor) {
    write_word(writer, key, actor != 0, roster_label(writer->roster, actor));
}

static void write_name(event_writer *writer, const event_key *key, bf_name name) {
    write_word(writer, key, name != 0, bf_encounter_text(writer->encounter, name));
}

// Without its folders, which a replay does not keep.
static void write_file_name(event_writer *writer, const event_key *key, bf_name path) {
    write_word(writer, key, path != 0, path_file_name(bf_encounter_text(writer->encounter, path)));
}

static void write_timing(json_writer *json, const char *key, int32_t timing) {
    if (timing == BF_NO_DEFENCE)
        json_null(json, key);
    else
        json_whole(json, key, timing);
}

static void write_key(event_writer *writer, const event_key *key, const bf_event *event) {
    json_writer *json = &writer->json;
    switch (key->member) {
    case ACTOR: write_actor(writer, key, event->actor); break;
    case TARGET: write_actor(writer, key, event->target); break;
    case ATTACK: write_name(writer, key, event->attack); break;
    case NAME: write_name(writer, key, event->name); break;
    case DETAIL: write_name(writer, key, event->detail); break;
    case FILE_NAME: write_file_name(writer, key, event->detail); break;
    case ID: json_whole(json, key->key, event->id); break;
    case OUTCOME: json_text(json, key->key, bf_outcome_text(event->outcome)); break;
    case REASON: write_word(writer, key, event->reason != BF_REASON_NONE, bf_reason_text(event->reason)); break;
    case RESULT: json_text(json, key->key, bf_result_text(event->result)); break;
    case AMOUNT: json_number(json, key->key, event->amount); break;
    case HP: json_number(json, key->key, event->hp); break;
    case IMPACT_TICK: json_whole(json, key->key, event->impact_tick); break;
    case TIMING: write_timing(json, key->key, event->timing); break;
    case PHASE: json_whole(json, key->key, event->phase); break;
    case LINE: json_whole(json, key->key, event->line); break;
    case POSITION: json_point(json, key->key, event->position); break;
    case FACING: json_float(json, key->key, event->facing); break;
    case SHAPES: write_shapes(writer, key->key, event); break;
    case VALUES: write_values(writer, key->key, event); break;
    }
}

static bool applies(const event_key *key, const bf_event *event) {
    return (key->presence != IF_ACTOR || event->actor != 0) && (key->presence != IF_ATTACK || event->attack != 0);
}

static void write_event(event_writer *writer, const bf_event *event) {
    json_open_object(&writer->json, NULL);
    json_whole(&writer->json, "tick", event->tick);
    json_whole(&writer->json, "seq", event->seq);
    json_text(&writer->json, "type", bf_event_type_text(event->type));
    const event_key *row = keys[event->type];
    for (size_t i = 0; i < MOST_KEYS && row[i].key; i++)
        if (applies(&row[i], event))
            write_key(writer, &row[i], event);
    json_close_object(&writer->json);
}

void event_json_print(const bf_fight *fight, const actor_roster *roster) {
    bf_events events = bf_fight_events(fight);
    event_writer writer = {
        .json = {.out = stdout}, .encounter = bf_fight_encounter(fight), .roster = roster, .events = events};
    for (int32_t i = 0; i < events.count; i++)
        write_event(&writer, &events.items[i]);
}

void event_json_print_summary(const bf_fight *fight) {
    char hash[sizeof "0123456789abcdef"];
    snprintf(hash, sizeof hash, "%016" PRIx64, bf_fight_hash(fight));
    json_writer json = {.out = stdout};
    json_open_object(&json, NULL);
    json_text(&json, "type", "summary");
    json_whole(&json, "ticks", bf_fight_tick(fight));
    json_text(&json, "result", bf_result_text(bf_fight_result(fight)));
    json_text(&json, "hash", hash);
    json_close_object(&json);
}
