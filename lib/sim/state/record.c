#include "sim/state/record.h"

#include "base/convert.h"

static void put(byte_writer *s, const bf_fight *f, const saved_field *fields, const void *from) {
    bfi_put_fields(s, &f->encounter->names, fields, from);
}

static uint64_t cell_value(const byte_writer *s, const bf_fight *f, const cell_def *c, const fixed *values) {
    if (c->kind == CELL_NAME)
        return name_hash(&f->encounter->names, (bf_name)values[c->slot]);
    return (uint64_t)(c->kind == CELL_NUMBER ? decimal_to_write(s, values[c->slot]) : values[c->slot]);
}

// Only those that are not 0. Their order is the compiler's, so the hash takes their sum.
static void put_cells(byte_writer *s, const bf_fight *f, const cell_list *cells, const fixed *values) {
    uint64_t total = 0;
    for (const cell_def *c = cells->first; c; c = c->next) {
        uint64_t value = cell_value(s, f, c, values);
        total += value == 0 ? 0 : s->hashing ? hash_add(c->site, value) : 1;
    }
    put_number(s, total);
    for (const cell_def *c = cells->first; c && !s->hashing; c = c->next) {
        if (cell_value(s, f, c, values) == 0)
            continue;
        put_word(s, c->site);
        put_signed(s, (int64_t)cell_value(s, f, c, values));
    }
}

static void put_task_number(byte_writer *s, const bf_fight *f, const actor *a, slot index) {
    put_number(s, (uint64_t)task_number(f, a, index));
}

static void put_scope(byte_writer *s, const bf_fight *f, const task *tk) {
    put_word(s, routine_of(f, tk)->site);
    put(s, f, bfi_focus_fields, &tk->focus);
    put_signed(s, tk->focus.level);
    put_cells(s, f, routine_of(f, tk)->locals, locals_of(tk));
}

static void put_task(byte_writer *s, const bf_fight *f, const actor *a, const task *tk) {
    const routine *r = routine_of(f, tk);
    put_scope(s, f, tk);
    put_word(s, tk->pc < r->step_count ? r->steps[tk->pc].site : 0);
    put_task_number(s, f, a, tk->parent);
    put(s, f, bfi_task_fields, tk);
    put_name(s, &f->encounter->names, team_given_by(r) ? a->own_team : 0);
    put_number(s, (uint64_t)(r == f->encounter->stagger ? a->stagger_length : tk->startup));
    put_number(s, (uint64_t)tk->active);
    put_number(s, (uint64_t)tk->recovery);
}

static void put_hitbox(byte_writer *s, const bf_fight *f, const actor *a, const hitbox *box) {
    put_word(s, f->encounter->hitboxes[box->def]->hit.site);
    put_task_number(s, f, a, box->task);
    put(s, f, bfi_hitbox_fields, box);
    put(s, f, bfi_shape_fields, &box->local);
    FOR_EACH_ACTOR (f, other) {
        if (!has_touched(box, other))
            continue;
        put_number(s, (uint64_t)actor_slot(other) + 1);
        put_number(s, box->every > 1 ? *next_hit_of(f, box, other) : 0);
    }
    put_number(s, 0);
}

// Each list has a 1 before every item, and a 0 at its end.
static void put_belongings(byte_writer *s, const bf_fight *f, const actor *a) {
    FOR_EACH_TASK (f, a, tk) {
        put_number(s, 1);
        put_task(s, f, a, tk);
    }
    put_number(s, 0);
    put_task_number(s, f, a, a->main);
    put_task_number(s, f, a, a->during);
    FOR_EACH_HITBOX (f, a, box) {
        put_number(s, 1);
        put_hitbox(s, f, a, box);
    }
    put_number(s, 0);
    FOR_EACH_ATTACHMENT (f, a, held) {
        put_task_number(s, f, a, held->task);
        put(s, f, bfi_attachment_fields, held);
    }
    put_number(s, 0);
    for (int32_t i = 0; a->pair_row != NONE && i < f->world->actor_count; i++) {
        put_number(s, (uint64_t)f->order[i] + 1);
        put_cells(s, f, &f->encounter->pairs, bfi_pair_slot(f, a, actor_at(f, f->order[i]), 0));
    }
    put_number(s, 0);
}

static void put_phase(byte_writer *s, const bf_fight *f, const actor *a, uint8_t index) {
    put_number(s, index);
    put_name(s, &f->encounter->names, def_of(f, a)->phases[index].name);
}

static void put_actor(byte_writer *s, const bf_fight *f, const actor *a) {
    const actor_def *def = def_of(f, a);
    const name_table *names = &f->encounter->names;
    put_number(s, (uint64_t)actor_slot(a));
    put_name(s, names, def->id);
    put(s, f, bfi_actor_fields, a);
    if (!s->hashing)
        put_number(s, a->host_id);
    put_word(s, a->hurt_hit ? f->encounter->hits[a->hurt_hit - 1]->site : 0);
    put_phase(s, f, a, a->phase);
    put_phase(s, f, a, a->pattern);
    put_cells(s, f, &f->encounter->fields, fields_of(a));
    put_number(s, (uint64_t)def->action_count);
    for (int32_t i = 0; i < def->action_count; i++) {
        put_name(s, names, def->actions[i].id);
        put_number(s, a->action == i);
        put(s, f, bfi_button_fields, &buttons_of(f, a)[i]);
        put_signed(s, buttons_of(f, a)[i].lag);
    }
    put_belongings(s, f, a);
}

// Slots are taken lowest first, so those that have ever been used come first.
static void put_slots(byte_writer *s, const bf_fight *f) {
    int32_t used = f->world->slots_used;
    put_number(s, (uint64_t)used);
    for (int32_t i = 0; i < used; i++) {
        put_number(s, actor_at(f, i)->id >> SLOT_BITS);
        put_number(s, actor_at(f, i)->ids);
    }
}

static void put_column_sum(byte_writer *s, const bf_fight *f, column c) {
    put_number(s, c < f->named_columns ? bfi_sum_lanes(f->lanes, column_of(f, c), f->world->projectile_count) : 0);
}

// There can be thousands, so the hash takes each of their numbers as one sum over all.
static void hash_shots(byte_writer *s, const bf_fight *f) {
    put_column_sum(s, f, COLUMN_KIND);
    put_column_sum(s, f, COLUMN_OWNER);
    for (const saved_field *m = bfi_shot_fields; m->since != 0; m++) {
        if (is_written(s, m))
            put_column_sum(s, f, (column)m->offset);
    }
    for (column c = f->named_columns; c < f->column_count; c++) {
        uint32_t sum = bfi_sum_lanes(f->lanes, column_of(f, c), f->world->projectile_count);
        if (sum != 0)
            put_number(s, (uint64_t)(c - f->named_columns) << 32 | sum);
    }
}

// The slots that its own column has no bit for, each plus 1.
static void put_piercings(byte_writer *s, const bf_fight *f, int32_t shot) {
    for (int32_t index = PIERCED_BITS; f->encounter->pierces && index < f->world->slots_used; index++) {
        if (has_pierced(f, shot, index))
            put_number(s, (uint64_t)index + 1);
    }
    put_number(s, 0);
}

static void put_projectiles(byte_writer *s, const bf_fight *f) {
    const bf_encounter *e = f->encounter;
    put_number(s, (uint64_t)e->projectile_count);
    for (int32_t i = 0; i < e->projectile_count; i++) {
        put_name(s, &e->names, e->projectiles[i].hit.id);
        put(s, f, bfi_shape_fields, &f->projectile_shapes[i]);
    }
    put_number(s, (uint64_t)f->world->projectile_count);
    if (s->hashing && f->world->projectile_count > 0)
        hash_shots(s, f);
    for (int32_t shot = 0; !s->hashing && shot < f->world->projectile_count; shot++) {
        put_number(s, (uint64_t)column_of(f, COLUMN_KIND)[shot]);
        put_number(s, (uint64_t)column_of(f, COLUMN_OWNER)[shot]);
        for (const saved_field *m = bfi_shot_fields; m->since != 0; m++)
            put_signed(s, m->offset < (int32_t)f->named_columns ? column_of(f, (column)m->offset)[shot] : 0);
        put_piercings(s, f, shot);
    }
}

// Each is its projectile's place plus 1, and a 0 ends them.
static void put_script_rows(byte_writer *s, const bf_fight *f) {
    for (int32_t shot = 0; f->script_stride > 0 && shot < f->world->projectile_count; shot++) {
        const script_row *row = row_of(f, shot);
        if (!shot_kind(f, shot)->has_script_row)
            continue;
        put_number(s, (uint64_t)shot + 1);
        put(s, f, bfi_script_fields, row);
        if (!row->is_running)
            continue;
        const routine *r = routine_of(f, &row->scope);
        put_word(s, row->scope.pc < r->step_count ? r->steps[row->scope.pc].site : 0);
        put(s, f, bfi_task_fields, &row->scope);
        put(s, f, bfi_focus_fields, &row->scope.focus);
        put_cells(s, f, r->locals, locals_of(&row->scope));
    }
    put_number(s, 0);
}

static void put_what_the_host_gave(byte_writer *s, const bf_fight *f) {
    const world *w = f->world;
    put_number(s, (uint64_t)w->order_count);
    for (int32_t i = 0; i < w->order_count; i++)
        put(s, f, bfi_order_fields, &f->orders[i]);
    put_number(s, (uint64_t)w->held_count);
    for (int32_t i = 0; i < w->held_count; i++) {
        put_word(s, f->encounter->hits[held_at(f, i)->hit]->site);
        put(s, f, bfi_held_fields, held_at(f, i));
        put_scope(s, f, &held_at(f, i)->scope);
    }
    put_number(s, (uint64_t)w->pose_count);
    for (const hurtbox_pose *p = f->poses; p < f->poses + w->pose_count; p++) {
        put_number(s, p->who);
        put_number(s, (uint64_t)p->hurtbox);
        put_number(s, (uint64_t)p->facing);
        put(s, f, bfi_shape_fields, &p->shape);
    }
}

// A tag's bit is the compiler's choice, so the hash takes the sum of their names.
static void put_terrain(byte_writer *s, const bf_fight *f) {
    const bf_encounter *e = f->encounter;
    uint64_t off = f->world->terrain_off, total = 0;
    for (int32_t bit = 0; bit < MOST_TAGS && off >> bit != 0; bit++)
        total += !(off >> bit & 1) ? 0 : s->hashing ? name_hash(&e->names, e->terrain.tag_names[bit]) : 1;
    put_number(s, total);
    for (int32_t bit = 0; bit < MOST_TAGS && off >> bit != 0 && !s->hashing; bit++) {
        if (off >> bit & 1)
            put_word(s, name_hash(&e->names, e->terrain.tag_names[bit]));
    }
}

static void put_real(byte_writer *s, double value) {
    fixed number = 0;
    put_signed(s, quantise(value, FIXED_MAX, &number) ? number : 0);
}

static void put_carried_events(byte_writer *s, const bf_fight *f) {
    put_number(s, (uint64_t)f->world->carried_count);
    for (int32_t index = 0; index < f->world->carried_count; index++) {
        const bf_event *e = &f->carried[index];
        put(s, f, bfi_event_fields, e);
        const double reals[] = {e->amount, e->hp, e->position.x, e->position.y, e->position.z, e->facing};
        for (int i = 0; i < COUNT_OF(reals); i++)
            put_real(s, reals[i]);
    }
}

// What changes nothing but how events are labelled is left out of the hash.
void bfi_record_fight(byte_writer *s, const bf_fight *f) {
    const world *w = f->world;
    put(s, f, bfi_world_fields, w);
    if (!s->hashing) {
        put_number(s, (uint64_t)w->seq);
        put_number(s, (uint64_t)w->early_fault.line);
    }
    put_cells(s, f, &f->encounter->globals, f->globals);
    put_slots(s, f);
    put_number(s, (uint64_t)w->actor_count);
    FOR_EACH_ACTOR (f, a)
        put_actor(s, f, a);
    put_projectiles(s, f);
    put_what_the_host_gave(s, f);
    if (!s->first_format) {
        put_script_rows(s, f);
        put_terrain(s, f);
    }
    if (!s->hashing)
        put_carried_events(s, f);
}

uint64_t bfi_state_hash(const bf_fight *f, bool first_format) {
    byte_writer s = {.hashing = true, .first_format = first_format};
    bfi_record_fight(&s, f);
    return scramble(s.hash);
}

uint64_t bf_fight_hash(const bf_fight *fight) {
    return fight ? bfi_state_hash(fight, false) : 0;
}
