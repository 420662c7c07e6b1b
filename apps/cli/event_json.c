#include "event_json.h"

#include "json.h"
#include "paths.h"

#include <inttypes.h>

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

// These four give NULL for a field that is not set, which JSON shows as null.
static const char *actor_text(const event_writer *writer, bf_actor actor) {
    return actor ? roster_label(writer->roster, actor) : NULL;
}

static const char *name_text(const event_writer *writer, bf_name name) {
    return name ? bf_encounter_text(writer->encounter, name) : NULL;
}

// Without its folders, which a replay does not keep.
static const char *file_text(const event_writer *writer, bf_name path) {
    return path ? path_file_name(name_text(writer, path)) : NULL;
}

static const char *reason_text(bf_reason reason) {
    return reason != BF_REASON_NONE ? bf_reason_text(reason) : NULL;
}

static void write_pose(json_writer *json, const bf_event *event) {
    json_point(json, "position", event->position);
    json_float(json, "facing", event->facing);
}

static void write_timing(json_writer *json, const char *key, int32_t timing) {
    if (timing == BF_NO_DEFENCE)
        json_null(json, key);
    else
        json_whole(json, key, timing);
}

#include "event_keys.inc"

static void write_event(event_writer *writer, const bf_event *event) {
    json_open_object(&writer->json, NULL);
    json_whole(&writer->json, "tick", event->tick);
    json_whole(&writer->json, "seq", event->seq);
    json_text(&writer->json, "type", bf_event_type_text(event->type));
    write_keys(writer, event);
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
