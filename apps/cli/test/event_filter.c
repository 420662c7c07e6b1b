#include "event_filter.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

// How a member of bf_event is stored.
typedef enum field_type {
    FIELD_ACTOR,
    FIELD_NAME,
    FIELD_OUTCOME,
    FIELD_REASON,
    FIELD_RESULT,
    FIELD_POINT,
    FIELD_DOUBLE,
    FIELD_FLOAT,
    FIELD_WHOLE,
    FIELD_TIMING
} field_type;

typedef struct event_field {
    const char *key;
    size_t offset;
    bf_event_type event;
    field_type type;
} event_field;

#include "event_fields.inc"

typedef struct wanted_field {
    const event_field *field;
    wanted_value value;
} wanted_field;

static value_kind kind_of(field_type type) {
    static const value_kind kinds[] = {
        [FIELD_ACTOR] = VALUE_ACTOR,   [FIELD_NAME] = VALUE_NAME,     [FIELD_OUTCOME] = VALUE_OUTCOME,
        [FIELD_REASON] = VALUE_REASON, [FIELD_RESULT] = VALUE_RESULT, [FIELD_POINT] = VALUE_POINT};
    return type <= FIELD_POINT ? kinds[type] : VALUE_NUMBER;
}

static found_value found_number(double number) {
    return (found_value){.reading = {.type = BF_READING_NUMBER, .number = number}};
}

static found_value found_word(const char *word, bool is_none) {
    return (found_value){.word = word, .is_none = is_none};
}

static found_value field_of(const scenario *s, const bf_event *event, const event_field *field) {
    const void *member = (const char *)event + field->offset;
    switch (field->type) {
    case FIELD_ACTOR:
        return found_in_reading(s, (bf_reading){.type = BF_READING_ACTOR, .actor = *(const bf_actor *)member});
    case FIELD_NAME:
        return found_in_reading(s, (bf_reading){.type = BF_READING_NAME, .name = *(const bf_name *)member});
    case FIELD_POINT:
        return found_in_reading(s, (bf_reading){.type = BF_READING_POINT, .point = *(const bf_vec3 *)member});
    case FIELD_OUTCOME: return found_word(bf_outcome_text(event->outcome), event->outcome == BF_OUTCOME_NONE);
    case FIELD_REASON: return found_word(bf_reason_text(event->reason), event->reason == BF_REASON_NONE);
    case FIELD_RESULT: return found_word(bf_result_text(event->result), false);
    case FIELD_DOUBLE: return found_number(*(const double *)member);
    case FIELD_FLOAT: return found_number((double)*(const float *)member);
    case FIELD_TIMING: return event->timing == BF_NO_DEFENCE ? found_word("", true) : found_number(event->timing);
    case FIELD_WHOLE: break;
    }
    return found_number(*(const int32_t *)member);
}

static const char *type_text(int type) {
    return bf_event_type_text((bf_event_type)type);
}

static bool read_field(scenario *s, spot at, event_filter *filter) {
    const event_field *end = event_fields + COUNT_OF(event_fields);
    for (const event_field *field = event_fields; field < end; field++) {
        if (field->event != filter->type || strcmp(field->key, at.key) != 0)
            continue;
        filter->fields = heap_grow(filter->fields, filter->field_count, sizeof *filter->fields);
        wanted_field *added = &filter->fields[filter->field_count++];
        added->field = field;
        return wanted_read(s, at, kind_of(field->type), bf_event_type_text(filter->type), &added->value);
    }
    char *keys = NULL;
    for (const event_field *field = event_fields; field < end; field++)
        if (field->event == filter->type)
            heap_append(&keys, "%s%s", keys ? ", " : "", field->key);
    scenario_refuse(s, at, "`%s` does not belong here; the fields of `%s` are %s", at.key,
                    bf_event_type_text(filter->type), keys ? keys : "none");
    free(keys);
    return false;
}

bool filter_read(scenario *s, spot at, const char *const *other_keys, event_filter *filter) {
    int type = read_listed_word(s, at, type_text, "event", "events");
    if (type < 0)
        return false;
    filter->type = (bf_event_type)type;
    bool is_valid = true;
    for (int32_t i = 0; i < bf_encounter_count(s->file->tree, at.path); i++) {
        const char *key = bf_encounter_key(s->file->tree, at.path, i), *const *other = other_keys;
        while (*other && strcmp(*other, key) != 0)
            other++;
        if (!*other)
            is_valid = read_field(s, (spot){at.path, key}, filter) && is_valid;
    }
    return is_valid;
}

static size_t count_misses(const scenario *s, const event_filter *filter, const bf_event *event) {
    size_t misses = 0;
    for (size_t i = 0; i < filter->field_count; i++) {
        found_value found = field_of(s, event, filter->fields[i].field);
        misses += !wanted_matches(&filter->fields[i].value, &found);
    }
    return misses;
}

static void note_near_miss(const scenario *s, event_filter *filter, const bf_event *event, size_t misses, span ticks) {
    double distance = fmax(0, fmax(ticks.least - event->tick, event->tick - ticks.most));
    if (filter->nearest &&
        (misses != filter->nearest_misses ? misses > filter->nearest_misses : distance >= filter->nearest_distance))
        return;
    free(filter->nearest);
    filter->nearest = heap_format("on tick %d, has", (int)event->tick);
    filter->nearest_misses = misses;
    filter->nearest_distance = distance;
    for (size_t i = 0; i < filter->field_count; i++) {
        found_value found = field_of(s, event, filter->fields[i].field);
        if (wanted_matches(&filter->fields[i].value, &found))
            continue;
        char *text = found_text(s, &found);
        heap_append(&filter->nearest, " %s: %s%s", filter->fields[i].field->key, text, --misses > 0 ? "," : "");
        free(text);
    }
}

void filter_observe(const scenario *s, event_filter *filter, span ticks, int64_t events_before) {
    bf_events events = bf_fight_events(s->fight);
    for (int32_t i = 0; i < events.count; i++) {
        const bf_event *event = &events.items[i];
        if (event->type != filter->type)
            continue;
        size_t misses = count_misses(s, filter, event);
        if (misses > 0) {
            note_near_miss(s, filter, event, misses, ticks);
            continue;
        }
        filter->matches = heap_grow(filter->matches, filter->match_count, sizeof *filter->matches);
        filter->matches[filter->match_count++] = (event_match){event->tick, events_before + i};
    }
}

char *filter_text(const event_filter *filter) {
    char *text = heap_format("%s", bf_event_type_text(filter->type));
    for (size_t i = 0; i < filter->field_count; i++)
        heap_append(&text, "%s%s: %s%s", i == 0 ? " (" : ", ", filter->fields[i].field->key,
                    filter->fields[i].value.text, i + 1 == filter->field_count ? ")" : "");
    return text;
}

void filter_free(event_filter *filter) {
    for (size_t i = 0; i < filter->field_count; i++)
        free(filter->fields[i].value.text);
    free(filter->fields);
    free(filter->matches);
    free(filter->nearest);
}
