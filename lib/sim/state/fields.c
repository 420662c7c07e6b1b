// Writes and reads the fields that fields.h marks as saved in the order of their rows.
#include "sim/state/record.h"

#include "base/event_facts.h"

// clang-format off
#define SAVED_SINCE_1(...) {1, __VA_ARGS__},
#define SAVED_SINCE_2(...) {2, __VA_ARGS__},
#define SAVED_OWN_CODE(...)
#define SAVED_DERIVED(...)
#define SAVED_FIELD(type, name, range, saved, ...) SAVED_##saved(SAVED_AS_##type, (int32_t)offsetof(RECORD, name), range)
#define SAVED_COLUMN(type, name, range, saved, ...) SAVED_##saved(SAVED_AS_##type, COLUMN_##name, range)

#define RECORD world
const saved_field bfi_world_fields[] = {WORLD_FIELDS(SAVED_FIELD) {0}};
#undef RECORD
#define RECORD actor
const saved_field bfi_actor_fields[] = {ACTOR_FIELDS(SAVED_FIELD) {0}};
#undef RECORD
#define RECORD button
const saved_field bfi_button_fields[] = {BUTTON_FIELDS(SAVED_FIELD) {0}};
#undef RECORD
#define RECORD focus
const saved_field bfi_focus_fields[] = {FOCUS_FIELDS(SAVED_FIELD) {0}};
#undef RECORD
#define RECORD task
const saved_field bfi_task_fields[] = {TASK_FIELDS(SAVED_FIELD) {0}};
#undef RECORD
#define RECORD hitbox
const saved_field bfi_hitbox_fields[] = {HITBOX_FIELDS(SAVED_FIELD) {0}};
#undef RECORD
#define RECORD shape
const saved_field bfi_shape_fields[] = {SHAPE_FIELDS(SAVED_FIELD) {0}};
#undef RECORD
#define RECORD attachment
const saved_field bfi_attachment_fields[] = {ATTACHMENT_FIELDS(SAVED_FIELD) {0}};
#undef RECORD
#define RECORD host_order
const saved_field bfi_order_fields[] = {ORDER_FIELDS(SAVED_FIELD) {0}};
#undef RECORD
#define RECORD held_hit
const saved_field bfi_held_fields[] = {HELD_FIELDS(SAVED_FIELD) {0}};
#undef RECORD
#define RECORD script_row
const saved_field bfi_script_fields[] = {SCRIPT_FIELDS(SAVED_FIELD) {0}};
#undef RECORD
#define RECORD bf_event
const saved_field bfi_event_fields[] = {EVENT_FIELDS(SAVED_FIELD) {0}};
#undef RECORD
const saved_field bfi_shot_fields[] = {SHOT_FIELDS(SAVED_COLUMN) {0}};
// clang-format on

void bfi_put_fields(byte_writer *s, const name_table *names, const saved_field *fields, const void *from) {
    for (const saved_field *m = fields; m->since != 0; m++) {
        const void *at = (const char *)from + m->offset;
        if (!is_written(s, m))
            continue;
        switch (m->type) {
        case SAVED_AS_BOOL: put_signed(s, *(const bool *)at); break;
        case SAVED_AS_U8: put_signed(s, *(const uint8_t *)at); break;
        case SAVED_AS_I16: put_signed(s, *(const int16_t *)at); break;
        case SAVED_AS_U16: put_signed(s, *(const uint16_t *)at); break;
        case SAVED_AS_I32: put_signed(s, *(const int32_t *)at); break;
        case SAVED_AS_U32: put_signed(s, *(const uint32_t *)at); break;
        case SAVED_AS_DECIMAL: put_signed(s, decimal_to_write(s, *(const decimal *)at)); break;
        case SAVED_AS_I64: put_signed(s, *(const int64_t *)at); break;
        case SAVED_AS_WORD: put_word(s, *(const uint64_t *)at); break;
        case SAVED_AS_NAME: put_name(s, names, *(const bf_name *)at); break;
        case SAVED_AS_POINT:
            put_signed(s, ((const vec3 *)at)->x);
            put_signed(s, ((const vec3 *)at)->y);
            put_signed(s, ((const vec3 *)at)->z);
            break;
        }
    }
}

static void take_field(byte_reader *t, uint32_t format, const name_table *names, const saved_field *m, void *at) {
    int64_t value = m->type < SAVED_AS_WORD ? bfi_take_signed(t, m->least, m->most) : 0;
    switch (m->type) {
    case SAVED_AS_BOOL: *(bool *)at = value != 0; break;
    case SAVED_AS_U8: *(uint8_t *)at = (uint8_t)value; break;
    case SAVED_AS_I16: *(int16_t *)at = (int16_t)value; break;
    case SAVED_AS_U16: *(uint16_t *)at = (uint16_t)value; break;
    case SAVED_AS_I32: *(int32_t *)at = (int32_t)value; break;
    case SAVED_AS_U32: *(uint32_t *)at = (uint32_t)value; break;
    case SAVED_AS_I64: *(int64_t *)at = value; break;
    case SAVED_AS_DECIMAL: *(decimal *)at = decimal_in_format(value, format); break;
    case SAVED_AS_WORD: *(uint64_t *)at = take_word(t); break;
    case SAVED_AS_NAME: *(bf_name *)at = take_name(t, names); break;
    case SAVED_AS_POINT:
        ((vec3 *)at)->x = (coord)value;
        ((vec3 *)at)->y = (coord)bfi_take_signed(t, m->least, m->most);
        ((vec3 *)at)->z = (coord)bfi_take_signed(t, m->least, m->most);
        break;
    }
}

void bfi_take_fields(byte_reader *t, uint32_t format, const name_table *names, const saved_field *fields, void *into) {
    for (const saved_field *m = fields; m->since != 0; m++) {
        if (m->since <= format)
            take_field(t, format, names, m, (char *)into + m->offset);
    }
}
