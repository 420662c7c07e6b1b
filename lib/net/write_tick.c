// The server's side of the mirror. It finds the cells where the clients' copy would differ from the fight, and corrects
// both copies.
#include "net/mirror.h"

// A row of the fight in fixed point. Only columns with a `before` have a change.
typedef struct exact_row {
    fixed values[WIDEST], changes[WIDEST];
} exact_row;

static fixed read_real(const char *at, column_kind kind) {
    double wide = 0;
    float narrow = 0;
    if (kind == AS_AMOUNT)
        memcpy(&wide, at, sizeof wide);
    else
        memcpy(&narrow, at, sizeof narrow);
    fixed value = 0;
    double real = kind == AS_AMOUNT ? wide : (double)narrow;
    if (kind == AS_AMOUNT && real >= -EXACT_AMOUNTS && real <= EXACT_AMOUNTS)
        return (fixed)(real * DECIMAL_ONE + (real < 0 ? -0.5 : 0.5));
    if (!quantise(real, LARGEST_CELL, &value))
        return real < 0 ? -LARGEST_CELL : LARGEST_CELL;
    fixed exact = kind == AS_AMOUNT ? EXACT_AMOUNTS * (DECIMAL_ONE - ONE) : 0;
    return clamp64(value + (value < 0 ? -exact : exact), -LARGEST_CELL, LARGEST_CELL);
}

static fixed read_field(const char *at, column_kind kind) {
    if (kind >= AS_LENGTH)
        return read_real(at, kind);
    if (kind == AS_LOW || kind == AS_HIGH) {
        uint64_t both = 0;
        memcpy(&both, at, sizeof both);
        return (uint32_t)(kind == AS_HIGH ? both >> 32 : both);
    }
    int32_t number = 0;
    memcpy(&number, at, sizeof number);
    return number;
}

static void read_exact_row(const mirror *m, table_id id, const void *item, const bf_observation *seen, exact_row *t) {
    table_def table = bfi_table(id);
    any_row row;
    memcpy(&row, item, table.item_size);
    bfi_anchor(id, &row, seen, m->frame, -1);
    for (int32_t i = 0; i < table.width; i++) {
        const column_def *c = &table.columns[i];
        t->values[i] = read_field((const char *)&row + c->offset, c->kind);
        t->changes[i] = c->before ? bounded(t->values[i] - read_field((const char *)&row + c->before, c->kind)) : 0;
        if (c->before && c->kind == AS_ANGLE)
            t->changes[i] = turn_between(0, wrap_degrees(t->changes[i]));
    }
}

static int64_t in_steps(const mirror *m, column_kind kind, fixed value) {
    fixed step = step_of(m, kind);
    return step == 1 || value == 0 ? value : divide_rounded(value, step);
}

static void write_new_row(mirror *m, byte_buffer *out, table_id id, const exact_row *t, cell *row) {
    table_def table = bfi_table(id);
    int64_t *last = m->last_added[id];
    uint64_t mask = 0;
    for (int32_t i = 0; i < table.width; i++) {
        column_kind kind = table.columns[i].kind;
        row[i] = (cell){in_steps(m, kind, t->values[i]), in_steps(m, kind, t->changes[i]), t->values[i], 0};
        mask |= (uint64_t)(row[i].value != last[i]) << i;
    }
    bfi_buffer_number(out, mask);
    for (int32_t i = 0; i < table.width; i++) {
        if (row[i].value != last[i])
            bfi_buffer_number(out, folded(row[i].value - last[i]));
        if (table.columns[i].before)
            bfi_buffer_number(out, folded(row[i].rate));
        last[i] = row[i].value;
    }
}

// A progress value that falls has restarted from 0. In other columns a single jump, such as a hit, does not set a rate.
static fixed likely_change(const column_def *def, const cell *c, fixed value, fixed given) {
    fixed change = bounded(value - c->exact);
    if (def->before)
        return given;
    if (def->kind == AS_SHARE)
        return change < 0 ? value : change;
    return abs64(change) <= abs64(c->change) ? change : c->change;
}

// Returns how many steps a cell may be off. A cell at rest must be exact, apart from float rounding.
static int64_t tolerance(column_kind kind, bool moving) {
    if (!moving)
        return kind == AS_LENGTH || kind == AS_ANGLE;
    return kind == AS_AMOUNT ? DECIMAL_ONE / 256 : kind == AS_SHARE ? 4 : 16;
}

// Advances the cell by a tick. If it is then too far off, corrects it and returns how many numbers encode the
// correction.
static int correct(const mirror *m, const column_def *def, cell *c, fixed value, fixed given, uint64_t numbers[2]) {
    int64_t previous = c->value;
    if (value == c->exact && (c->rate | c->change | given) == 0)
        return 0;
    if (def->kind < AS_LENGTH) {
        numbers[0] = folded(value - previous);
        c->value = c->exact = value;
        return 1;
    }
    int64_t wanted = in_steps(m, def->kind, value), rate = in_steps(m, def->kind, likely_change(def, c, value, given));
    c->change = bounded(value - c->exact);
    c->exact = value;
    drift(c);
    int64_t error = wanted - c->value, allowed = tolerance(def->kind, rate != 0), bent = bounded(c->rate + error);
    if (abs64(error) <= allowed && abs64(rate - c->rate) <= (rate != 0 ? allowed : 0))
        return 0;
    correction how = rate == c->rate ? RATE_KEPT : rate == 0 ? RATE_STOPPED : rate == bent ? RATE_BENT : RATE_GIVEN;
    numbers[0] = folded(how == RATE_STOPPED ? wanted - previous : error) << 2 | how;
    numbers[1] = folded(rate - bent);
    c->value = wanted;
    c->rate = rate;
    return how == RATE_GIVEN ? 2 : 1;
}

typedef struct table_writer {
    mirror *mirror;
    byte_buffer *out;
    table_def table;
    const cell *old;
    int32_t old_count, cursor;
    uint64_t run; // rows that only drift, and are not yet written
} table_writer;

static void write_edit(table_writer *w, row_edit edit) {
    bfi_buffer_number(w->out, w->run << 2 | edit);
    w->run = 0;
}

static void write_corrections(table_writer *w, const exact_row *t, cell *row) {
    uint64_t mask = 0, numbers[2 * WIDEST];
    int count = 0;
    for (int32_t i = 0; i < w->table.width; i++) {
        int added = correct(w->mirror, &w->table.columns[i], &row[i], t->values[i], t->changes[i], numbers + count);
        mask |= (uint64_t)(added > 0) << i;
        count += added;
    }
    if (mask == 0) {
        w->run++;
        return;
    }
    write_edit(w, EDIT_CORRECT);
    bfi_buffer_number(w->out, mask);
    for (int i = 0; i < count; i++)
        bfi_buffer_number(w->out, numbers[i]);
}

static bool has_keys_of(const table_writer *w, int32_t index, const exact_row *t) {
    const cell *row = w->old + (size_t)index * (size_t)w->table.width;
    for (int32_t i = 0; i < w->table.width; i++) {
        if (w->table.columns[i].kind == AS_KEY && row[i].value != t->values[i])
            return false;
    }
    return true;
}

// Rows keep their order, so the search only looks ahead. A miss costs bytes, and nothing else.
static int32_t find_old_row(const table_writer *w, const exact_row *t) {
    for (int32_t index = w->cursor; index < w->old_count; index++) {
        if (has_keys_of(w, index, t))
            return index;
    }
    return -1;
}

// False, with nothing written, if the whole table only drifts.
static bool write_table(mirror *m, byte_buffer *out, table_id id, const void *items, int32_t count,
                        const bf_observation *seen) {
    table_writer w = {m, out, bfi_table(id), BUFFER_ITEMS(m->rows[id], cell), 0, 0, 0};
    size_t start = out->size, row_size = (size_t)w.table.width * sizeof(cell);
    w.old_count = (int32_t)(m->rows[id].size / row_size);
    count = min32(count, MOST_CELLS / w.table.width);
    cell *row = bfi_buffer_grow(&m->spare[id], (size_t)count * row_size);
    out->failed |= !row;
    for (int32_t i = 0; row && i < count; i++, row += w.table.width) {
        exact_row t = {0};
        read_exact_row(m, id, (const char *)items + (size_t)i * w.table.item_size, seen, &t);
        int32_t found = find_old_row(&w, &t);
        if (found < 0) {
            write_edit(&w, EDIT_ADD);
            write_new_row(m, out, id, &t, row);
            continue;
        }
        if (found != w.cursor) {
            write_edit(&w, EDIT_SEEK);
            bfi_buffer_number(out, (uint64_t)(found - w.cursor));
        }
        w.cursor = found + 1;
        memcpy(row, w.old + (size_t)found * (size_t)w.table.width, row_size);
        write_corrections(&w, &t, row);
    }
    bfi_mirror_turn(m, id);
    if (out->size == start && count == w.old_count)
        return false;
    write_edit(&w, EDIT_END);
    return true;
}

static void write_item(mirror *m, byte_buffer *out, table_id id, const void *item, const bf_observation *seen) {
    exact_row t = {0};
    cell row[WIDEST];
    read_exact_row(m, id, item, seen, &t);
    write_new_row(m, out, id, &t, row);
}

static void write_event(mirror *m, byte_buffer *out, const bf_event *e, bf_events all, const bf_observation *seen) {
    table_id id = (table_id)(TABLE_EVENTS + (int)e->type);
    bfi_buffer_number(out, id);
    write_item(m, out, id, e, seen);
    for (int32_t i = e->first; i < e->first + e->count; i++) {
        if (event_has_values(e->type))
            write_item(m, out, TABLE_VALUES, &all.values[i], seen);
        else
            write_item(m, out, TABLE_SHAPES, &all.shapes[i], seen);
    }
}

void bfi_write_tick(mirror *m, byte_buffer *out, const bf_observation *seen, const byte_buffer *seats,
                    bf_events events) {
    clock_row clock = {seen->tick, seen->result, seen->terrain_off};
    const struct {
        const void *items;
        int32_t count;
    } lists[LASTING_TABLES] = {{seen->actors, seen->actor_count},
                               {seen->areas, seen->area_count},
                               {seen->actions, seen->action_count},
                               {seen->projectiles, seen->projectile_count},
                               {seats->bytes, BUFFER_COUNT(*seats, seat_row)},
                               {seen->meters, seen->meter_count},
                               {seen->telegraphs, seen->telegraph_count},
                               {seen->statuses, seen->status_count},
                               {&clock, 1}};
    for (int id = 0; id < LASTING_TABLES; id++) {
        size_t start = out->size;
        bfi_buffer_number(out, (uint64_t)id);
        if (!write_table(m, out, (table_id)id, lists[id].items, lists[id].count, seen))
            out->size = start;
    }
    for (int32_t i = 0; i < events.count; i++)
        write_event(m, out, &events.items[i], events, seen);
}

void bfi_write_mirror(const mirror *m, byte_buffer *out) {
    bfi_buffer_number(out, (uint64_t)m->frame);
    bfi_buffer_number(out, (uint64_t)m->next_seq);
    for (int id = 0; id < ALL_TABLES; id++) {
        int32_t width = bfi_table((table_id)id).width;
        for (int32_t i = 0; i < width; i++)
            bfi_buffer_number(out, folded(m->last_added[id][i]));
        if (id >= LASTING_TABLES)
            continue;
        const cell *cells = BUFFER_ITEMS(m->rows[id], cell);
        int32_t count = BUFFER_COUNT(m->rows[id], cell);
        bfi_buffer_number(out, (uint64_t)(count / width));
        for (int32_t i = 0; i < count; i++) {
            bfi_buffer_number(out, folded(cells[i].value) << 1 | (cells[i].rate != 0));
            if (cells[i].rate != 0)
                bfi_buffer_number(out, folded(cells[i].rate));
        }
    }
}
