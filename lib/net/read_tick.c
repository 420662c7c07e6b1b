// The client's side of the mirror. Whatever the bytes say, what comes out has finite numbers, enums in range and names
// of this end's encounter.
#include "net/mirror.h"

#include "model/encounter.h"

static int64_t take_difference(byte_reader *t) {
    return bfi_take_signed(t, -4 * LARGEST_CELL, 4 * LARGEST_CELL);
}

static uint64_t take_mask(byte_reader *t, table_def table) {
    return bfi_take_number(t, (UINT64_C(1) << table.width) - 1);
}

static void read_new_row(mirror *m, byte_reader *t, table_id id, cell *row) {
    table_def table = bfi_table(id);
    uint64_t mask = take_mask(t, table);
    for (int32_t i = 0; i < table.width; i++) {
        int64_t *last = &m->last_added[id][i];
        *last = mask >> i & 1 ? bounded(*last + take_difference(t)) : *last;
        row[i] = (cell){.value = *last, .rate = table.columns[i].before ? bounded(take_difference(t)) : 0};
    }
}

static void read_correction(byte_reader *t, column_kind kind, cell *c) {
    if (kind < AS_LENGTH) {
        c->value = bounded(c->value + take_difference(t));
        return;
    }
    uint64_t number = bfi_take_number(t, UINT64_MAX);
    correction how = (correction)(number & 3);
    int64_t error = unfolded(number >> 2);
    c->rate = how == RATE_STOPPED ? 0 : c->rate;
    drift(c);
    c->value = bounded(c->value + error);
    c->rate = how == RATE_BENT || how == RATE_GIVEN ? bounded(c->rate + error) : c->rate;
    c->rate = how == RATE_GIVEN ? bounded(c->rate + take_difference(t)) : c->rate;
}

static void read_corrections(byte_reader *t, table_def table, cell *row) {
    uint64_t mask = take_mask(t, table);
    for (int32_t i = 0; i < table.width; i++) {
        if (mask >> i & 1)
            read_correction(t, table.columns[i].kind, &row[i]);
        else
            drift(&row[i]);
    }
}

static void drift_all(cell *cells, size_t count) {
    for (size_t i = 0; i < count; i++)
        drift(&cells[i]);
}

// Two bytes can add a row, so the limit is on rows. Buffers never shrink, so each table counts at its largest size.
static bool can_hold(tick_reader *r, table_id id, size_t cells) {
    if (cells <= r->widest[id])
        return true;
    size_t total = cells - r->widest[id];
    for (int other = 0; other < LASTING_TABLES; other++)
        total += r->widest[other];
    if (total > MOST_CELLS || (id == TABLE_ACTORS && cells > MOST_ACTORS * (size_t)bfi_table(id).width))
        return false;
    r->widest[id] = cells;
    return true;
}

static bf_error read_table(tick_reader *r, byte_reader *t, table_id id) {
    mirror *m = r->mirror;
    table_def table = bfi_table(id);
    size_t width = (size_t)table.width, row_size = width * sizeof(cell), cursor = 0;
    size_t old_count = m->rows[id].size / row_size;
    buffer_clear(&m->spare[id]);
    for (row_edit edit = EDIT_CORRECT; edit != EDIT_END;) {
        uint64_t number = bfi_take_number(t, (uint64_t)(old_count - cursor) << 2 | 3);
        edit = (row_edit)(number & 3);
        size_t run = (size_t)(number >> 2), copied = run + (edit == EDIT_CORRECT);
        size_t added = (copied + (edit == EDIT_ADD)) * row_size;
        if (t->failed || copied > old_count - cursor || !can_hold(r, id, (m->spare[id].size + added) / sizeof(cell)))
            return BF_ERROR_INVALID;
        cell *rows = bfi_buffer_grow(&m->spare[id], added);
        if (!rows)
            return BF_ERROR_MEMORY;
        if (copied > 0)
            memcpy(rows, m->rows[id].bytes + cursor * row_size, copied * row_size);
        cursor += copied;
        drift_all(rows, run * width);
        if (edit == EDIT_CORRECT)
            read_corrections(t, table, rows + run * width);
        else if (edit == EDIT_ADD)
            read_new_row(m, t, id, rows + run * width);
        else if (edit == EDIT_SEEK)
            cursor += (size_t)bfi_take_number(t, old_count - cursor);
    }
    bfi_mirror_turn(m, id);
    return BF_OK;
}

static decimal amount_in(int64_t steps) {
    decimal exact = clamp64(steps, -EXACT_AMOUNTS * DECIMAL_ONE, EXACT_AMOUNTS * DECIMAL_ONE);
    return decimal_add(exact, bfi_decimal_from_fixed(steps - exact));
}

static void write_real(const mirror *m, char *at, column_kind kind, int64_t steps) {
    fixed value = to_coord(clamp64(steps, -COORD_MAX, COORD_MAX) * step_of(m, kind));
    double wide = kind == AS_AMOUNT ? public_decimal(amount_in(steps))
                                    : public_value(kind == AS_SHARE ? clamp64(value, 0, ONE) : value);
    float narrow = (float)wide;
    if (kind == AS_AMOUNT)
        memcpy(at, &wide, sizeof wide);
    else
        memcpy(at, &narrow, sizeof narrow);
}

static void write_field(const tick_reader *r, char *row, const column_def *def, const cell *c) {
    char *at = row + def->offset;
    uint32_t number = (uint32_t)(def->most ? clamp64(c->value, 0, def->most) : c->value);
    if (def->kind >= AS_LENGTH) {
        write_real(r->mirror, at, def->kind, c->value);
        if (def->before)
            write_real(r->mirror, row + def->before, def->kind, c->value - c->rate);
    } else if (def->kind == AS_LOW || def->kind == AS_HIGH) {
        uint64_t both = 0;
        memcpy(&both, at, sizeof both);
        both |= (uint64_t)number << (def->kind == AS_HIGH ? 32 : 0);
        memcpy(at, &both, sizeof both);
    } else {
        if (def->kind == AS_NAME)
            number = number < (uint32_t)BUFFER_COUNT(*r->words, bf_name) ? BUFFER_ITEMS(*r->words, bf_name)[number] : 0;
        memcpy(at, &number, sizeof number);
    }
}

static void make_item(const tick_reader *r, table_id id, const cell *row, any_row *item) {
    table_def table = bfi_table(id);
    memset(item, 0, sizeof *item);
    for (int32_t i = 0; i < table.width; i++)
        write_field(r, (char *)item, &table.columns[i], &row[i]);
    if (id >= TABLE_EVENTS)
        item->event.type = (bf_event_type)(id - TABLE_EVENTS);
    bfi_anchor(id, item, &r->seen, r->mirror->frame, 1);
}

static int32_t make_list(tick_reader *r, table_id id) {
    table_def table = bfi_table(id);
    byte_buffer *list = &r->lists->items[id];
    int32_t count = BUFFER_COUNT(r->mirror->rows[id], cell) / table.width;
    r->work += (size_t)BUFFER_COUNT(r->mirror->rows[id], cell);
    buffer_clear(list);
    for (int32_t i = 0; i < count; i++) {
        any_row item;
        make_item(r, id, BUFFER_ITEMS(r->mirror->rows[id], cell) + (size_t)i * (size_t)table.width, &item);
        bfi_buffer_add(list, &item, table.item_size);
    }
    return (int32_t)(list->size / table.item_size);
}

// The clock and the actors come first, since the rest is measured from them.
static bf_error make_observation(tick_reader *r) {
    const byte_buffer *lists = r->lists->items;
    bf_observation *o = &r->seen;
    if (make_list(r, TABLE_CLOCK) != 1)
        return lists[TABLE_CLOCK].failed ? BF_ERROR_MEMORY : BF_ERROR_INVALID;
    const clock_row *clock = BUFFER_ITEMS(lists[TABLE_CLOCK], clock_row);
    *o = (bf_observation){.tick = (int32_t)clamp64(clock->tick, 0, COORD_MAX),
                          .result = clock->result,
                          .terrain_off = clock->terrain_off};
#define MAKE(id, items, count) (o->count = make_list(r, id), o->items = (const void *)lists[id].bytes)
    MAKE(TABLE_ACTORS, actors, actor_count);
    MAKE(TABLE_AREAS, areas, area_count);
    MAKE(TABLE_ACTIONS, actions, action_count);
    MAKE(TABLE_PROJECTILES, projectiles, projectile_count);
    MAKE(TABLE_METERS, meters, meter_count);
    MAKE(TABLE_TELEGRAPHS, telegraphs, telegraph_count);
    MAKE(TABLE_STATUSES, statuses, status_count);
#undef MAKE
    make_list(r, TABLE_SEATS);
    for (int id = 0; id < LASTING_TABLES; id++) {
        if (lists[id].failed)
            return BF_ERROR_MEMORY;
    }
    return BF_OK;
}

static void read_item(tick_reader *r, byte_reader *t, table_id id, any_row *item) {
    cell row[WIDEST] = {0};
    r->work += (size_t)bfi_table(id).width;
    read_new_row(r->mirror, t, id, row);
    make_item(r, id, row, item);
}

static bf_error read_event(tick_reader *r, byte_reader *t) {
    int64_t id = (int64_t)bfi_take_number(t, ALL_TABLES - 1);
    if (id < TABLE_EVENTS)
        return BF_ERROR_INVALID;
    any_row row, part;
    bf_event *e = &row.event;
    read_item(r, t, (table_id)id, &row);
    table_id of_parts = event_has_values(e->type) ? TABLE_VALUES : TABLE_SHAPES;
    byte_buffer *parts = of_parts == TABLE_VALUES ? &r->events->values : &r->events->shapes;
    size_t part_size = bfi_table(of_parts).item_size;
    e->seq = r->mirror->next_seq++;
    e->first = e->count > 0 ? (int32_t)(parts->size / part_size) : 0;
    for (int32_t i = 0; i < e->count && !t->failed; i++) {
        read_item(r, t, of_parts, &part);
        bfi_buffer_add(parts, &part, part_size);
    }
    if (t->failed || e->count < 0)
        return BF_ERROR_INVALID;
    bfi_buffer_add(&r->events->items, e, sizeof *e);
    return parts->failed || r->events->items.failed ? BF_ERROR_MEMORY : BF_OK;
}

bf_error bfi_read_tick(tick_reader *r, byte_reader record) {
    mirror *m = r->mirror;
    bf_error error = BF_OK;
    m->frame++;
    for (int id = 0; id < LASTING_TABLES && error == BF_OK; id++) {
        if (record.next < record.end && *record.next == id) {
            record.next++;
            error = read_table(r, &record, (table_id)id);
        } else {
            drift_all(BUFFER_ITEMS(m->rows[id], cell), (size_t)BUFFER_COUNT(m->rows[id], cell));
        }
    }
    error = error == BF_OK ? make_observation(r) : error;
    for (size_t most = r->work + MOST_CELLS; error == BF_OK && record.next < record.end;)
        error = r->work < most ? read_event(r, &record) : BF_ERROR_INVALID;
    return error;
}

static bf_error read_rows(tick_reader *r, byte_reader *t, table_id id) {
    mirror *m = r->mirror;
    size_t width = (size_t)bfi_table(id).width, left = (size_t)(t->end - t->next);
    size_t count = (size_t)bfi_take_number(t, (left < MOST_CELLS ? left : MOST_CELLS) / width) * width;
    if (!can_hold(r, id, count))
        return BF_ERROR_INVALID;
    buffer_clear(&m->rows[id]);
    cell *cells = bfi_buffer_grow(&m->rows[id], count * sizeof *cells);
    for (size_t i = 0; cells && i < count; i++) {
        uint64_t number = bfi_take_number(t, UINT64_MAX);
        cells[i] =
            (cell){.value = bounded(unfolded(number >> 1)), .rate = number & 1 ? bounded(take_difference(t)) : 0};
    }
    return cells ? BF_OK : BF_ERROR_MEMORY;
}

bf_error bfi_read_mirror(tick_reader *r, byte_reader record) {
    mirror *m = r->mirror;
    m->frame = (int64_t)bfi_take_number(&record, LARGEST_CELL);
    m->next_seq = (int64_t)bfi_take_number(&record, LARGEST_CELL);
    for (int id = 0; id < ALL_TABLES; id++) {
        for (int32_t i = 0; i < bfi_table((table_id)id).width; i++)
            m->last_added[id][i] = bounded(take_difference(&record));
        bf_error error = id < LASTING_TABLES ? read_rows(r, &record, (table_id)id) : BF_OK;
        if (error != BF_OK)
            return error;
    }
    return record.failed || record.next != record.end ? BF_ERROR_INVALID : make_observation(r);
}
