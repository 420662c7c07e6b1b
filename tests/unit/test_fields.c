// Holds the search key and the snapshot's reader to the table of fields.
#include "unit.h"

#include "chaos.h"
#include "sim/state/record.h"

typedef struct row {
    const char *record, *name, *part;
    size_t offset, size;
    bool is_point;
    int seen; // a bit for each of its numbers that has been seen to change the key
} row;

// clang-format off
#define AS_TEXT(...) #__VA_ARGS__
#define ROW(type, name, range, saved, part, ...) \
    {NAME, #name, AS_TEXT(part), offsetof(RECORD, name), sizeof(CTYPE_##type), _Generic((CTYPE_##type *)NULL, vec3 *: true, default: false), 0},
#define COLUMN_ROW(type, name, range, saved, part, ...) {NAME, #name, AS_TEXT(part), COLUMN_##name, 4, false, 0},

static row rows[] = { // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
#define NAME AS_TEXT_OF(RECORD)
#define AS_TEXT_OF(record) AS_TEXT(record)
#define RECORD world
    WORLD_FIELDS(ROW)
#undef RECORD
#define RECORD actor
    ACTOR_FIELDS(ROW)
#undef RECORD
#define RECORD button
    BUTTON_FIELDS(ROW)
#undef RECORD
#define RECORD focus
    FOCUS_FIELDS(ROW)
#undef RECORD
#define RECORD task
    TASK_FIELDS(ROW)
#undef RECORD
#define RECORD hitbox
    HITBOX_FIELDS(ROW)
#undef RECORD
#define RECORD shape
    SHAPE_FIELDS(ROW)
#undef RECORD
#define RECORD attachment
    ATTACHMENT_FIELDS(ROW)
#undef RECORD
#define RECORD host_order
    ORDER_FIELDS(ROW)
#undef RECORD
#define RECORD held_hit
    HELD_FIELDS(ROW)
#undef RECORD
#define RECORD hurtbox_pose
    POSE_FIELDS(ROW)
#undef RECORD
#define RECORD script_row
    SCRIPT_FIELDS(ROW)
#undef RECORD
#define RECORD shot
    SHOT_FIELDS(COLUMN_ROW)
};
// clang-format on

#define FOR_EACH_ROW(r) for (row *r = rows; r < rows + COUNT_OF(rows); r++) // NOLINT(bugprone-macro-parentheses)

static bool is_in_key(const row *r) {
    return strncmp(r->part, "NO_KEY(\"", strlen("NO_KEY(\"")) != 0;
}

static int parts_of(const row *r) {
    return r->is_point ? 3 : 1;
}

// Sets the field to 0, or from 0 to 1.
static bool changes_key(bf_fight *f, void *field, size_t size) {
    uint8_t before[sizeof(task)], *bytes = field;
    uint64_t key = bf_fight_key(f);
    memcpy(before, field, size);
    if (is_all_zero(field, size))
        bytes[0] = 1;
    else
        memset(field, 0, size);
    bool changed = bf_fight_key(f) != key;
    memcpy(field, before, size);
    return changed;
}

// Setting one of these to 1 could lead past the end of its table.
static bool is_table_index(const row *r) {
    static const char *const names[] = {"def", "routine", "KIND", "projectile_count"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(r->name, names[i]) == 0)
            return true;
    }
    return false;
}

static void try_field(bf_fight *f, row *r, char *field) {
    size_t size = r->size / (size_t)parts_of(r);
    if (!is_in_key(r) || (is_table_index(r) && is_all_zero(field, size)))
        return;
    for (int i = 0; i < parts_of(r); i++) {
        if (!(r->seen >> i & 1) && changes_key(f, field + (size_t)i * size, size))
            r->seen |= 1 << i;
    }
}

static void try_record(bf_fight *f, const char *record, void *fields) {
    FOR_EACH_ROW (r) {
        if (strcmp(r->record, record) == 0)
            try_field(f, r, (char *)fields + r->offset);
    }
}

static void try_actor(bf_fight *f, actor *a) {
    try_record(f, "actor", a);
    for (int32_t i = 0; i < def_of(f, a)->action_count; i++)
        try_record(f, "button", &buttons_of(f, a)[i]);
    FOR_EACH_TASK (f, a, tk) {
        try_record(f, "task", tk);
        try_record(f, "focus", &tk->focus);
    }
    FOR_EACH_HITBOX (f, a, box) {
        try_record(f, "hitbox", box);
        try_record(f, "shape", &box->local);
    }
    FOR_EACH_ATTACHMENT (f, a, held)
        try_record(f, "attachment", held);
}

static void try_everything(bf_fight *f) {
    try_record(f, "world", f->world);
    FOR_EACH_ACTOR (f, a)
        try_actor(f, a);
    for (int32_t i = 0; i < f->world->order_count; i++)
        try_record(f, "host_order", &f->orders[i]);
    for (int32_t i = 0; i < f->world->held_count; i++)
        try_record(f, "held_hit", held_at(f, i));
    for (int32_t shot = 0; shot < f->world->projectile_count; shot++) {
        if (shot_kind(f, shot)->has_script_row)
            try_record(f, "script_row", row_of(f, shot));
    }
    for (int32_t i = 0; i < f->world->pose_count; i++)
        try_record(f, "hurtbox_pose", &f->poses[i]);
    FOR_EACH_ROW (r) {
        if (strcmp(r->record, "shot") == 0 && f->world->projectile_count > 0)
            try_field(f, r, (char *)&column_of(f, (column)r->offset)[f->world->projectile_count - 1]);
    }
}

// The medley, with what makes the past matter and a projectile that needs every column.
static bf_encounter *load_medley(void) {
    static const char *const overrides[] = {
        "actors.totem.vulnerable=time + age + phase_time + velocity.x + held_for(strike) > 0",
        "projectiles.dart.homing=null",
        "projectiles.dart.turn_rate=30",
    };
    bf_load_options options = bf_load_defaults();
    options.overrides = overrides;
    options.override_count = COUNT_OF(overrides);
    bf_encounter *encounter = bf_encounter_load_file(ARENAS "../../tests/travel/medley.yaml", &options, NULL);
    assert_non_null(encounter);
    return encounter;
}

TEST(each_field_changes_the_key_or_says_why_not) {
    bf_encounter *encounter = load_medley();
    for (uint64_t seed = 1; seed <= 4; seed++) {
        bf_fight_options options = chaos_options(seed);
        bf_fight *f = bf_fight_create(encounter, &options);
        chaos host = {.seed = seed, .meddles = true};
        for (int32_t tick = 0; tick < 600; tick++) {
            chaos_command(&host, f);
            try_everything(f);
            chaos_step(&host, f);
        }
        bf_fight_free(f);
    }
    bf_encounter_free(encounter);
    FOR_EACH_ROW (r) {
        if (is_in_key(r) ? r->seen != (1 << parts_of(r)) - 1 : strlen(r->part) < strlen("NO_KEY(\"A reason.\")"))
            fail_msg("%s.%s neither changes the key nor says why not", r->record, r->name);
    }
}

// The other structs are made from their rows.
TEST(a_shape_has_a_row_for_each_member) {
    size_t end = 0;
    FOR_EACH_ROW (r) {
        if (strcmp(r->record, "shape") != 0)
            continue;
        assert_true(r->offset - end < r->size);
        end = r->offset + r->size;
    }
    assert_int_equal(end, sizeof(shape));
}

TEST(a_reader_passes_over_fields_that_its_format_lacks) {
    static const saved_field newer[] = {
        {1, SAVED_AS_I32, 0, 0, 9}, {2, SAVED_AS_I32, 4, 0, 9}, {1, SAVED_AS_I32, 8, 0, 9}, {0}};
    const saved_field older[] = {newer[0], newer[2], {0}};
    uint8_t bytes[8];
    for (uint32_t format = 1; format <= 2; format++) {
        byte_writer out = {.bytes = bytes, .capacity = sizeof bytes};
        int32_t read[3] = {0};
        bfi_put_fields(&out, NULL, format == 1 ? older : newer, (int32_t[]){7, 8, 9});
        byte_reader in = {bytes, bytes + out.size, false};
        bfi_take_fields(&in, format, NULL, newer, read);
        assert_true(!in.failed && in.next == in.end);
        assert_memory_equal(read, ((int32_t[]){7, format == 1 ? 0 : 8, 9}), sizeof read);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_field_changes_the_key_or_says_why_not),
        cmocka_unit_test(a_shape_has_a_row_for_each_member),
        cmocka_unit_test(a_reader_passes_over_fields_that_its_format_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
