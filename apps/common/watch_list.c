#include "watch_list.h"

#include "heap.h"
#include "number.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

static uint64_t fingerprint_of(const bf_encounter *encounter) {
    bf_encounter_info info;
    bf_encounter_get(encounter, &info);
    return info.fingerprint;
}

// The file's own warnings come again with every watch, so only errors count. `errors` may be NULL.
static void compile(watched_value *value, const bf_encounter *encounter, FILE *errors) {
    bf_watch_free(value->watch);
    free(value->problem);
    value->problem = NULL;
    bf_diagnostics why;
    value->watch = bf_watch_create(encounter, value->expression, &why);
    for (int32_t i = 0; i < why.count; i++) {
        if (why.items[i].severity != BF_SEVERITY_ERROR)
            continue;
        if (errors)
            text_print_diagnostic(errors, &why.items[i]);
        if (!value->problem)
            value->problem = heap_format("%s", why.items[i].message);
    }
    bf_diagnostics_free(&why);
}

bool watch_list_open(watch_list *list, const word_list *expressions, const bf_encounter *encounter) {
    *list = (watch_list){heap_array(expressions->count, sizeof *list->items), .fingerprint = fingerprint_of(encounter)};
    bool all_compile = true;
    for (size_t i = 0; i < expressions->count; i++) {
        if (word_list_has(&(word_list){expressions->items, i}, expressions->items[i]))
            continue;
        watched_value *value = &list->items[list->count++];
        value->expression = expressions->items[i];
        compile(value, encounter, stderr);
        all_compile = all_compile && value->watch;
    }
    return all_compile;
}

static bool readings_are_equal(const bf_reading *a, const bf_reading *b) {
    return a->type == b->type && a->number == b->number && a->actor == b->actor && a->name == b->name &&
           a->point.x == b->point.x && a->point.y == b->point.y && a->point.z == b->point.z;
}

bool watch_list_read(watch_list *list, const bf_fight *fight) {
    if (list->count == 0)
        return false;
    uint64_t fingerprint = fingerprint_of(bf_fight_encounter(fight));
    bool any_has_changed = false;
    for (watched_value *value = list->items; value < list->items + list->count; value++) {
        if (fingerprint != list->fingerprint)
            compile(value, bf_fight_encounter(fight), NULL);
        bf_reading now = {0};
        bool is_known = bf_watch_read(value->watch, fight, 0, &now) == BF_OK;
        value->has_changed =
            !list->has_been_read || is_known != value->is_known || !readings_are_equal(&now, &value->reading);
        value->is_known = is_known;
        value->reading = now;
        any_has_changed = any_has_changed || value->has_changed;
    }
    list->fingerprint = fingerprint;
    list->has_been_read = true;
    return any_has_changed;
}

void watch_list_free(watch_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        bf_watch_free(list->items[i].watch);
        free(list->items[i].problem);
    }
    free(list->items);
    *list = (watch_list){0};
}

// Of an actor or a name; NULL for none.
static const char *word_of(const bf_reading *reading, const actor_roster *roster) {
    if (reading->actor)
        return roster_label(roster, reading->actor);
    return reading->name ? bf_encounter_text(bf_fight_encounter(roster->fight), reading->name) : NULL;
}

char *reading_text(const bf_reading *reading, const actor_roster *roster) {
    switch (reading->type) {
    case BF_READING_NUMBER: return heap_format("%s", number_format(reading->number).text);
    case BF_READING_CONDITION: return heap_format("%s", reading->number != 0 ? "true" : "false");
    case BF_READING_POINT:
        return heap_format("[%s, %s, %s]", number_format_float(reading->point.x).text,
                           number_format_float(reading->point.y).text, number_format_float(reading->point.z).text);
    case BF_READING_ACTOR:
    case BF_READING_NAME: break;
    }
    const char *word = word_of(reading, roster), *none = reading->type == BF_READING_ACTOR ? "nobody" : "none";
    return heap_format("%s", word ? word : none);
}

void reading_write_json(json_writer *json, const char *key, const bf_reading *reading, const actor_roster *roster) {
    switch (reading->type) {
    case BF_READING_NUMBER: json_number(json, key, reading->number); break;
    case BF_READING_CONDITION: json_bool(json, key, reading->number != 0); break;
    case BF_READING_POINT: json_point(json, key, reading->point); break;
    case BF_READING_ACTOR:
    case BF_READING_NAME: json_text(json, key, word_of(reading, roster)); break;
    }
}
