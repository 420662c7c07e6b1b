// The search key: a hash of what can still make a difference, with every time counted from now. fields.h says what part
// each field has in it.
#include "sim/state/state.h"

#include "base/random.h"

static inline void add_all(uint64_t *hash, const int64_t *values, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        *hash = quick_mix(*hash, (uint64_t)values[i]);
}

// What the rows of fields.h can say.
#define AS(...) add_all(&hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))
#define AS_IS AS(x)
#define AS_POINT AS(x.x, x.y, x.z)
#define AS_ACTOR AS(actor_in_key(f, x))
#define AS_TASK AS(task_number(f, a, x))
#define AS_SHAPE hash = add_shape(hash, field)
#define AS_FOCUS hash = add_focus(hash, f, field)
#define AS_SCOPE hash = add_scope(hash, f, field)
#define AS_SCRIPT (void)(hash = add_script(hash, f, field))
#define TICKS_LEFT AS(ticks_until(f, x))
#define IF(condition, part) ((condition) ? (part) : (void)0)
#define NO_KEY(reason)

#define ADD_FIELD(type, name, range, saved, part, ...)                                                                 \
    {                                                                                                                  \
        const CTYPE_##type x = r->name, *const field = &r->name;                                                       \
        (void)x, (void)field;                                                                                          \
        part;                                                                                                          \
    }

#define ADD_COLUMN(type, name, range, saved, part, ...)                                                                \
    for (int32_t shot = 0; COLUMN_##name < f->named_columns && shot < f->world->projectile_count; shot++) {            \
        const int32_t x = column_of(f, COLUMN_##name)[shot];                                                           \
        (void)x;                                                                                                       \
        part;                                                                                                          \
    }

static bool reads(const bf_fight *f, uint32_t what) {
    return has_flag(f->encounter->reads, what);
}

static int64_t actor_in_key(const bf_fight *f, bf_actor id) {
    const actor *a = find_actor(f, id);
    return a ? actor_slot(a) + 1 : -(id != 0);
}

static int64_t ticks_since(const bf_fight *f, int64_t tick) {
    return f->world->tick - tick;
}

static int64_t ticks_until(const bf_fight *f, int64_t tick) {
    return tick >= COORD_MAX ? COORD_MAX : max64(tick - f->world->tick, 0);
}

static int64_t time_until(fixed time, fixed now) {
    return time >= NEVER ? NEVER : time - now;
}

static bool motion_matters(const bf_fight *f, const actor *a) {
    return reads(f, READS_MOTION) || has_flag(a->flags, ACTOR_THROWN | ACTOR_AT_WALL) || a->thrown_ticks > 0 ||
           a->host != 0;
}

static bool can_start(const action_def *action, const button *b) {
    return b->pressed_at != LONG_AGO || (action->repeats && b->held_since != LONG_AGO);
}

static bool release_matters(const bf_fight *f, const action_def *action) {
    return action->is_asked || is_listened_for(f, WHEN_RELEASE);
}

static int64_t hold_in_key(const bf_fight *f, const action_def *action, int32_t since) {
    if (since == LONG_AGO || !(action->repeats || release_matters(f, action)))
        return NONE;
    return action->times_hold ? ticks_since(f, since) : 0;
}

static int64_t task_time(const task *tk, fixed now) {
    int64_t left = time_until(tk->time, now);
    if (tk->wait == WAIT_END)
        return max64(left, 0);
    bool is_set_anew =
        tk->wait == WAIT_ALL || tk->wait == WAIT_FIRST || tk->wait == WAIT_TURN || has_flag(tk->flags, TASK_HELD_OVER);
    return is_set_anew ? 0 : left;
}

static bool is_ageless(const hitbox *box) {
    return box->until >= NEVER && has_flag(box->flags, HITBOX_OPEN);
}

static int64_t held_in_key(const bf_fight *f, const actor *a, const attachment *s) {
    const task *status = s->kind == ATTACHMENT_STATUS ? bfi_find_task(f, a, s->id) : NULL;
    if (status)
        return status->routine + 1;
    return s->kind == ATTACHMENT_CHILD ? actor_in_key(f, s->id) : 0;
}

static int64_t shot_life(const bf_fight *f, int32_t shot) {
    return (int64_t)column_of(f, COLUMN_ENDS)[shot] - column_of(f, COLUMN_BORN)[shot];
}

static int64_t age_in_key(const bf_fight *f, int32_t shot) {
    bool ages = shot_life(f, shot) < COORD_MAX || shot_kind(f, shot)->wave.size;
    return ages ? shot_age(f, shot) : min32(shot_age(f, shot), 1);
}

static uint64_t add_cells(uint64_t hash, const bf_fight *f, const cell_list *cells, const fixed *values) {
    for (const cell_def *c = cells->first; c; c = c->next) {
        fixed x = values[c->slot];
        if (c->kind == CELL_TICK)
            TICKS_LEFT;
        else
            AS(c->kind == CELL_ACTOR ? actor_in_key(f, (bf_actor)x) : x);
    }
    return hash;
}

static uint64_t add_shape(uint64_t hash, const shape *r) {
    SHAPE_FIELDS(ADD_FIELD)
    return hash;
}

static uint64_t add_focus(uint64_t hash, const bf_fight *f, const focus *r) {
    FOCUS_FIELDS(ADD_FIELD)
    return hash;
}

static uint64_t add_scope(uint64_t hash, const bf_fight *f, const task *tk) {
    AS(tk->routine);
    return add_cells(add_focus(hash, f, &tk->focus), f, routine_of(f, tk)->locals, locals_of(tk));
}

static uint64_t add_script(uint64_t hash, const bf_fight *f, const task *tk) {
    AS(tk->pc, tk->flags, tk->wait, task_time(tk, f->world->tick * ONE));
    return add_scope(hash, f, tk);
}

static uint64_t add_row(uint64_t hash, const bf_fight *f, const script_row *r) {
    SCRIPT_FIELDS(ADD_FIELD)
    return hash;
}

static uint64_t add_task(uint64_t hash, const bf_fight *f, const actor *a, const task *r) {
    fixed now = now_for(f, a, r);
    TASK_FIELDS(ADD_FIELD)
    return add_cells(hash, f, routine_of(f, r)->locals, locals_of(r));
}

static uint64_t add_hitbox(uint64_t hash, const bf_fight *f, const actor *a, const hitbox *r) {
    fixed now = now_for(f, a, task_at(f, r->task));
    HITBOX_FIELDS(ADD_FIELD)
    FOR_EACH_ACTOR (f, other) {
        if (has_touched(r, other))
            AS(actor_slot(other), r->every > 1 ? *next_hit_of(f, r, other) * ONE - (now - r->from) : 0);
    }
    return hash;
}

static uint64_t add_attachment(uint64_t hash, const bf_fight *f, const actor *a, const attachment *r) {
    fixed now = now_for(f, a, task_at(f, r->task));
    ATTACHMENT_FIELDS(ADD_FIELD)
    return hash;
}

static uint64_t add_button(uint64_t hash, const bf_fight *f, const action_def *action, const button *r) {
    BUTTON_FIELDS(ADD_FIELD)
    return hash;
}

static uint64_t add_actor(uint64_t hash, const bf_fight *f, const actor *a) {
    const actor *r = a;
    ACTOR_FIELDS(ADD_FIELD)
    hash = add_cells(hash, f, &f->encounter->fields, fields_of(a));
    for (int32_t i = 0; i < def_of(f, a)->action_count; i++)
        hash = add_button(hash, f, &def_of(f, a)->actions[i], &buttons_of(f, a)[i]);
    FOR_EACH_TASK (f, a, tk)
        hash = add_task(hash, f, a, tk);
    FOR_EACH_HITBOX (f, a, box)
        hash = add_hitbox(hash, f, a, box);
    FOR_EACH_ATTACHMENT (f, a, s)
        hash = add_attachment(hash, f, a, s);
    for (int32_t i = 0; a->pair_row != NONE && i < f->world->actor_count; i++)
        add_all(&hash, bfi_pair_slot(f, a, actor_at(f, f->order[i]), 0), f->encounter->sizes.pairs);
    return hash;
}

static uint64_t add_what_the_host_gave(uint64_t hash, const bf_fight *f) {
    for (const host_order *r = f->orders; r < f->orders + f->world->order_count; r++) {
        ORDER_FIELDS(ADD_FIELD)
    }
    for (const hurtbox_pose *r = f->poses; r < f->poses + f->world->pose_count; r++) {
        POSE_FIELDS(ADD_FIELD)
    }
    for (int32_t i = 0; i < f->world->held_count; i++) {
        const held_hit *r = held_at(f, i);
        HELD_FIELDS(ADD_FIELD)
    }
    return hash;
}

static uint64_t add_projectiles(uint64_t hash, const bf_fight *f) {
    for (int32_t kind = 0; kind < f->encounter->projectile_count; kind++) {
        if (!f->encounter->projectiles[kind].shape.constant)
            hash = add_shape(hash, &f->projectile_shapes[kind]);
    }
    if (f->world->projectile_count > 0) {
        SHOT_FIELDS(ADD_COLUMN)
        for (column c = f->named_columns; c < f->column_count; c++)
            AS(bfi_sum_lanes(f->lanes, column_of(f, c), f->world->projectile_count));
    }
    for (int32_t shot = 0; f->script_stride > 0 && shot < f->world->projectile_count; shot++)
        hash = shot_kind(f, shot)->has_script_row ? add_row(hash, f, row_of(f, shot)) : hash;
    return hash;
}

uint64_t bf_fight_key(const bf_fight *fight) {
    if (!fight)
        return 0;
    const bf_fight *f = fight;
    const world *r = f->world;
    uint64_t hash = 0;
    WORLD_FIELDS(ADD_FIELD)
    hash = add_cells(hash, f, &f->encounter->globals, f->globals);
    FOR_EACH_ACTOR (f, a)
        hash = add_actor(hash, f, a);
    return scramble(add_projectiles(add_what_the_host_gave(hash, f), f));
}
