// Maps the fields of the public structs to columns. Fields that change most come first, which keeps change masks short.
#include "net/mirror.h"

// clang-format off
#define IS(kind, field) {kind, offsetof(ROW, field), 0, 0}
#define UP_TO(most, field) {AS_NUMBER, offsetof(ROW, field), 0, most}
#define MOVES(kind, field) {kind, offsetof(ROW, field), offsetof(ROW, previous_##field), 0}
#define WIDE(field) IS(AS_LOW, field), IS(AS_HIGH, field)
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is part of a member's name
#define POINT(field) IS(AS_LENGTH, field.x), IS(AS_LENGTH, field.z), IS(AS_LENGTH, field.y)
#define SHAPE(of) \
    IS(AS_ANGLE, of facing), POINT(of center), IS(AS_ANGLE, of arc_from), IS(AS_ANGLE, of arc_to), \
    UP_TO(BF_SHAPE_SECTOR, of kind), IS(AS_LENGTH, of radius), POINT(of size), POINT(of travel), \
    IS(AS_LENGTH, of inner_radius), UP_TO(1, of upright)
// NOLINTEND(bugprone-macro-parentheses)

#define ROW bf_actor_info
static const column_def actors[] = {
    MOVES(AS_LENGTH, position.x), MOVES(AS_LENGTH, position.z), MOVES(AS_ANGLE, facing), IS(AS_SHARE, progress),
    UP_TO(BF_STAGE_RECOVERY, stage), IS(AS_AMOUNT, hp), MOVES(AS_LENGTH, position.y), IS(AS_NAME, state),
    IS(AS_NAME, attack), IS(AS_NUMBER, startup), IS(AS_NUMBER, active), IS(AS_NUMBER, recovery), IS(AS_NAME, defence),
    UP_TO(1, guarding), UP_TO(1, vulnerable), UP_TO(1, grounded), UP_TO(1, alive), UP_TO(1, solid), IS(AS_KEY, id),
    IS(AS_NUMBER, owner), IS(AS_NAME, kind), IS(AS_NAME, name), IS(AS_NAME, team), UP_TO(BF_ROLE_BOSS, role),
    IS(AS_AMOUNT, max_hp), UP_TO(100, phase), UP_TO(100, phase_count), IS(AS_NAME, phase_name), IS(AS_NUMBER, level),
    UP_TO(7, host), UP_TO(255, verdict_delay), WIDE(host_id), SHAPE(body.)};
#undef ROW
#define ROW bf_area
static const column_def areas[] = {
    IS(AS_SHARE, progress), UP_TO(BF_AREA_SOLID, role), IS(AS_NUMBER, impact_tick), IS(AS_KEY, id), IS(AS_KEY, actor),
    IS(AS_NAME, name), SHAPE(shape.), IS(AS_NUMBER, only), UP_TO(1, lasting)};
#undef ROW
#define ROW bf_action
static const column_def actions[] = {
    UP_TO(1, held), IS(AS_NUMBER, cooldown_left), IS(AS_NAME, id), IS(AS_KEY, actor), UP_TO(1, wants_release),
    UP_TO(1, defends)};
#undef ROW
#define ROW bf_projectile
static const column_def projectiles[] = {
    MOVES(AS_LENGTH, position.x), MOVES(AS_LENGTH, position.z), MOVES(AS_LENGTH, position.y), IS(AS_KEY, id),
    IS(AS_NAME, kind), IS(AS_NUMBER, owner), IS(AS_LENGTH, radius), IS(AS_NAME, team)};
#undef ROW
#define ROW seat_row
static const column_def seats[] = {IS(AS_LENGTH, pace), IS(AS_KEY, seat), IS(AS_NUMBER, actor)};
#undef ROW
#define ROW bf_meter
static const column_def meters[] = {
    IS(AS_AMOUNT, value), IS(AS_AMOUNT, min), IS(AS_AMOUNT, max), IS(AS_NAME, id), IS(AS_KEY, actor)};
#undef ROW
#define ROW bf_telegraph
static const column_def telegraphs[] = {
    IS(AS_KEY, id), IS(AS_NUMBER, actor), IS(AS_NAME, signal), IS(AS_NAME, attack), IS(AS_NUMBER, impact_tick)};
#undef ROW
#define ROW bf_status
static const column_def statuses[] = {
    IS(AS_NUMBER, ticks_left), IS(AS_AMOUNT, amount), IS(AS_NUMBER, stacks), IS(AS_NAME, id), IS(AS_NAME, name),
    IS(AS_NUMBER, source), IS(AS_KEY, actor)};
#undef ROW
#define ROW clock_row
static const column_def clocks[] = {IS(AS_NUMBER, tick), UP_TO(LAST_RESULT, result), WIDE(terrain_off)};
#undef ROW
#define ROW any_row
static const column_def shapes[] = {SHAPE(shape.)};
#undef ROW
#define ROW bf_value
static const column_def values[] = {IS(AS_NAME, name), IS(AS_AMOUNT, value)};
#undef ROW
#define ROW bf_event
static const column_def events[] = {
    IS(AS_NUMBER, actor), IS(AS_NUMBER, id), IS(AS_NAME, name), IS(AS_NAME, attack), IS(AS_NUMBER, target),
    IS(AS_NUMBER, impact_tick), UP_TO(LAST_REASON, reason), IS(AS_AMOUNT, hp), IS(AS_AMOUNT, amount),
    IS(AS_ANGLE, facing), POINT(position), IS(AS_NUMBER, count), UP_TO(LAST_OUTCOME, outcome),
    IS(AS_NUMBER, timing), IS(AS_NAME, detail), WIDE(host_actor), WIDE(host_target), IS(AS_NUMBER, tick),
    UP_TO(100, phase), UP_TO(LAST_RESULT, result), IS(AS_NUMBER, line)};
#undef ROW
// clang-format on

#define TABLE(columns, type)                                                                                           \
    { columns, COUNT_OF(columns), sizeof(type) }

table_def bfi_table(table_id id) {
    static const table_def tables[] = {
        TABLE(actors, bf_actor_info),      TABLE(areas, bf_area),      TABLE(actions, bf_action),
        TABLE(projectiles, bf_projectile), TABLE(seats, seat_row),     TABLE(meters, bf_meter),
        TABLE(telegraphs, bf_telegraph),   TABLE(statuses, bf_status), TABLE(clocks, clock_row),
        TABLE(shapes, bf_shape),           TABLE(values, bf_value),    TABLE(events, bf_event)};
    _Static_assert(COUNT_OF(tables) == TABLE_EVENTS + 1 && COUNT_OF(actors) <= WIDEST, "a table does not fit");
    return tables[min32((int32_t)id, TABLE_EVENTS)];
}

static void shift_point(bf_vec3 *point, bf_vec3 by, int way) {
    *point = (bf_vec3){point->x + (float)way * by.x, point->y + (float)way * by.y, point->z + (float)way * by.z};
}

static void shift_pose(bf_vec3 *point, float *facing, const bf_actor_info *anchor, int way) {
    if (!anchor)
        return;
    shift_point(point, anchor->position, way);
    *facing += (float)way * anchor->facing;
}

static int32_t shifted(int32_t ticks, int64_t by, int way) {
    return (int32_t)((uint32_t)ticks + (uint32_t)(way * by));
}

// This packet format measures an incoming hit from the attacker.
static bf_actor subject_of(const bf_event *e) {
    return event_is_about_target(e->type) && e->type != BF_EVENT_INCOMING ? e->target : e->actor;
}

void bfi_anchor(table_id id, any_row *row, const bf_observation *seen, int64_t frame, int way) {
    if (id == TABLE_AREAS && row->area.role != BF_AREA_SOLID) {
        if (row->area.lasting || row->area.role >= BF_AREA_HURT)
            shift_pose(&row->area.shape.center, &row->area.shape.facing, bf_observation_actor(seen, row->area.actor),
                       way);
    } else if (id == TABLE_ACTIONS && row->action.cooldown_left > 0) {
        row->action.cooldown_left = shifted(row->action.cooldown_left, seen->tick, -way);
    } else if (id == TABLE_STATUSES && row->status.ticks_left > 0) {
        row->status.ticks_left = shifted(row->status.ticks_left, seen->tick, -way);
    } else if (id == TABLE_CLOCK) {
        row->clock.tick = shifted(row->clock.tick, frame, way);
    } else if (id >= TABLE_EVENTS) {
        row->event.tick = shifted(row->event.tick, seen->tick, way);
        shift_pose(&row->event.position, &row->event.facing, bf_observation_actor(seen, subject_of(&row->event)), way);
    } else if (id == TABLE_ACTORS) {
        shift_pose(&row->actor.body.center, &row->actor.body.facing, &row->actor, way);
    }
}

void bfi_mirror_init(mirror *m, const bf_allocator *allocator) {
    for (int id = 0; id < LASTING_TABLES; id++)
        m->rows[id] = m->spare[id] = (byte_buffer){.allocator = allocator};
}

void bfi_mirror_free(mirror *m) {
    for (int id = 0; id < LASTING_TABLES; id++) {
        bfi_buffer_free(&m->rows[id]);
        bfi_buffer_free(&m->spare[id]);
    }
}

void bfi_mirror_turn(mirror *m, table_id id) {
    byte_buffer old = m->rows[id];
    m->rows[id] = m->spare[id];
    m->spare[id] = old;
    buffer_clear(&m->spare[id]);
}

void bfi_event_lists_init(event_lists *l, const bf_allocator *allocator) {
    l->items = l->shapes = l->values = (byte_buffer){.allocator = allocator};
}

void bfi_event_lists_clear(event_lists *l) {
    buffer_clear(&l->items);
    buffer_clear(&l->shapes);
    buffer_clear(&l->values);
}

void bfi_event_lists_free(event_lists *l) {
    bfi_buffer_free(&l->items);
    bfi_buffer_free(&l->shapes);
    bfi_buffer_free(&l->values);
}
