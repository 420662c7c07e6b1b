// Reads a fight's state, and refuses any that the simulation could not go on from.
#include "save/save.h"

#include "base/convert.h"

// Calls nest 32 deep at most, and closing a task recurses.
enum { DEEPEST_TASKS = 48 };

typedef struct reader {
    bf_fight *fight;
    const bf_encounter *encounter;
    byte_reader *in;
    uint32_t format;
    bool loosely, full, out_of_memory;
    int32_t slots;   // how many have ever been used
    slot first_task; // of the actor that is being read; a new fight's pools are given out in order
} reader;

static bool require(reader *r, bool condition) {
    r->in->failed |= !condition;
    return !r->in->failed;
}

static bool require_room(reader *r, bool there_is) {
    r->full |= !there_is && !r->in->failed;
    return require(r, there_is);
}

static int32_t take_index(reader *r, int32_t most) {
    return (int32_t)bfi_take_number(r->in, (uint64_t)most);
}

static void take(reader *r, const saved_field *fields, void *into) {
    bfi_take_fields(r->in, r->format, &r->encounter->names, fields, into);
}

static bf_name take_word_of(reader *r) {
    return take_name(r->in, &r->encounter->names);
}

const routine *bfi_routine_at(const bf_encounter *e, site_id site) {
    for (int32_t i = 0; i < e->routine_count; i++) {
        if (e->routines[i]->site == site)
            return e->routines[i];
    }
    return NULL;
}

const hitbox_def *bfi_hitbox_at(const bf_encounter *e, site_id site) {
    for (int32_t i = 0; i < e->hitbox_count; i++) {
        if (e->hitboxes[i]->hit.site == site)
            return e->hitboxes[i];
    }
    return NULL;
}

const hit_def *bfi_hit_at(const bf_encounter *e, site_id site) {
    for (int32_t i = 0; i < e->hit_count; i++) {
        if (e->hits[i]->site == site)
            return e->hits[i];
    }
    return NULL;
}

uint8_t bfi_phase_like(const actor_def *def, int32_t index, bf_name name) {
    for (int32_t i = 0; name != 0 && i < def->phase_count; i++) {
        if (def->phases[i].name == name)
            return (uint8_t)i;
    }
    return (uint8_t)min32(index, def->phase_count - 1);
}

// `values` may be NULL, to pass over them.
static void take_cells(reader *r, const cell_list *cells, fixed *values) {
    for (int32_t left = take_count(r->in); left > 0 && !r->in->failed; left--) {
        site_id site = take_word(r->in);
        int64_t value = bfi_take_signed(r->in, INT64_MIN, INT64_MAX);
        const cell_def *c = values ? cells->first : NULL;
        while (c && c->site != site)
            c = c->next;
        if (c && c->kind == CELL_NAME)
            values[c->slot] = bfi_name_with_hash(&r->encounter->names, (uint64_t)value);
        else if (c && c->kind == CELL_NUMBER && require(r, value >= -DECIMAL_MAX && value <= DECIMAL_MAX))
            values[c->slot] = decimal_in_format(value, r->format);
        else if (c && require(r, value >= -FIXED_MAX && value <= FIXED_MAX))
            values[c->slot] = value;
        require(r, c || r->loosely);
    }
}

static const routine *take_scope(reader *r, task *tk) {
    const routine *code = bfi_routine_at(r->encounter, take_word(r->in));
    if (!require(r, code) || !code)
        return NULL;
    tk->routine = (uint16_t)code->index;
    take(r, bfi_focus_fields, &tk->focus);
    tk->focus.level = (uint8_t)bfi_take_signed(r->in, 0, UINT8_MAX);
    take_cells(r, code->locals, locals_of(tk));
    return code;
}

// One of the actor's tasks that have been read so far, or NONE.
static slot take_task_number(reader *r) {
    int32_t number = take_index(r, r->fight->world->task_count - r->first_task);
    return (slot)(number == 0 ? NONE : r->first_task + number - 1);
}

static bool can_be_at_stage(const ability *running, const task *tk) {
    bool attacks = running && running->kind == ABILITY_ATTACK;
    if (has_flag(tk->flags, TASK_ATTACKING) && !(attacks && tk->stage != BF_STAGE_NONE))
        return false;
    return tk->stage <= (attacks ? BF_STAGE_RECOVERY : running ? running->defence.grade_count : 0);
}

static bool is_sound_task(const bf_fight *f, const task *tk) {
    int depth = 0;
    for (const task *above = tk; above && depth <= DEEPEST_TASKS; above = task_at(f, above->parent))
        depth++;
    const routine *code = routine_of(f, tk);
    return depth <= DEEPEST_TASKS && can_be_at_stage(code->ability, tk) &&
           (!has_flag(tk->flags, TASK_JOINED) || tk->parent != NONE) &&
           (!has_flag(tk->flags, TASK_ARMED) || tk->pc < code->step_count);
}

static void take_task(reader *r, actor *a, slot **link) {
    bf_fight *f = r->fight;
    slot index = take_task_slot(f);
    task *tk = task_at(f, index);
    const routine *code = require_room(r, tk) && tk ? take_scope(r, tk) : NULL;
    if (!code)
        return;
    site_id next_step = take_word(r->in);
    while (tk->pc < code->step_count && code->steps[tk->pc].site != next_step)
        tk->pc++;
    tk->parent = take_task_number(r);
    take(r, bfi_task_fields, tk);
    bf_name own_team = take_word_of(r);
    a->own_team = team_given_by(code) ? own_team : a->own_team;
    *(code == r->encounter->stagger ? &a->stagger_length : &tk->startup) = take_index(r, COORD_MAX);
    tk->active = take_index(r, COORD_MAX);
    tk->recovery = take_index(r, COORD_MAX);
    require(r, (tk->pc < code->step_count || next_step == 0) && is_sound_task(f, tk));
    **link = index;
    f->world->task_count++;
    tk->next = NONE;
    *link = &tk->next;
}

static void take_hitbox(reader *r, slot **link) {
    bf_fight *f = r->fight;
    slot index = take_hitbox_slot(f);
    hitbox *box = hitbox_at(f, index);
    const hitbox_def *def = bfi_hitbox_at(r->encounter, take_word(r->in));
    if (!require(r, def) || !require_room(r, box) || !def || !box)
        return;
    box->def = (uint16_t)def->index;
    box->task = take_task_number(r);
    take(r, bfi_hitbox_fields, box);
    take(r, bfi_shape_fields, &box->local);
    require(r, box->task != NONE && (box->every <= 1 || r->encounter->sizes.times_hits));
    for (int32_t number = take_index(r, r->slots); number > 0; number = take_index(r, r->slots)) {
        uint32_t next_hit = (uint32_t)bfi_take_number(r->in, UINT32_MAX);
        note_touched(box, actor_at(f, number - 1));
        if (box->every > 1 && !r->in->failed)
            *next_hit_of(f, box, actor_at(f, number - 1)) = next_hit;
    }
    **link = index;
    box->next = NONE;
    *link = &box->next;
}

static void take_attachment(reader *r, slot owner, slot **link) {
    bf_fight *f = r->fight;
    slot index = take_attachment_slot(f);
    attachment *s = attachment_at(f, index);
    if (!require_room(r, s) || !s)
        return;
    take(r, bfi_attachment_fields, s);
    s->task = owner;
    require(r, s->kind != ATTACHMENT_WARNING || routine_of(f, task_at(f, owner))->ability);
    **link = index;
    s->next = NONE;
    *link = &s->next;
}

static void take_belongings(reader *r, actor *a) {
    r->first_task = (slot)r->fight->world->task_count;
    for (slot *link = &a->tasks; take_index(r, 1);)
        take_task(r, a, &link);
    a->main = take_task_number(r);
    a->during = take_task_number(r);
    for (slot *link = &a->hitboxes; take_index(r, 1);)
        take_hitbox(r, &link);
    slot *link = &a->attachments;
    for (slot owner = take_task_number(r); owner != NONE; owner = take_task_number(r))
        take_attachment(r, owner, &link);
    for (int32_t number = take_index(r, r->slots); number > 0; number = take_index(r, r->slots))
        take_cells(r, &r->encounter->pairs, bfi_pair_slot(r->fight, a, actor_at(r->fight, number - 1), 0));
}

static uint8_t take_phase(reader *r, const actor_def *def) {
    int32_t index = take_index(r, MOST_PHASES);
    uint8_t found = bfi_phase_like(def, index, take_word_of(r));
    require(r, found == index || r->loosely);
    return found;
}

static void take_buttons(reader *r, actor *a, const actor_def *def) {
    for (int32_t i = 0; i < def->action_count; i++)
        buttons_of(r->fight, a)[i] = (button){.pressed_at = LONG_AGO, .held_since = LONG_AGO};
    for (int32_t left = take_index(r, MOST_ACTIONS); left > 0; left--) {
        int32_t index = bfi_action_index(def, take_word_of(r));
        bool running = take_index(r, 1);
        button b = {0}; // format 1 lacks some of its fields
        take(r, bfi_button_fields, &b);
        b.lag = (uint8_t)bfi_take_signed(r->in, 0, BF_MAX_VERDICT_DELAY);
        if (!require(r, index != NONE || r->loosely) || index == NONE)
            continue;
        buttons_of(r->fight, a)[index] = b;
        a->action = (int8_t)(running ? index : a->action);
    }
}

static void take_actor(reader *r) {
    bf_fight *f = r->fight;
    int32_t index = take_index(r, MOST_ACTORS);
    const actor_def *def = bfi_find_kind(r->encounter, take_word_of(r));
    if (!require(r, def && index < r->slots && actor_at(f, index)->flags == 0) || !def)
        return;
    actor *a = actor_at(f, index);
    a->def = (uint16_t)def->index;
    a->tasks = a->hitboxes = a->attachments = NONE;
    a->action = NONE;
    a->pair_row = (slot)(def->has_pairs ? bfi_take_pair_row(f) : NONE);
    require_room(r, !def->has_pairs || a->pair_row != NONE);
    take(r, bfi_actor_fields, a);
    a->own_team = a->team;
    a->host_id = bfi_take_number(r->in, UINT64_MAX);
    const hit_def *last_hit = bfi_hit_at(r->encounter, take_word(r->in));
    a->hurt_hit = (uint16_t)(last_hit ? last_hit->index + 1 : 0);
    a->phase = take_phase(r, def);
    a->pattern = take_phase(r, def);
    if (a->cursor >= def->phases[a->pattern].loop_count && require(r, a->cursor == 0 || r->loosely))
        a->cursor = 0;
    take_cells(r, &r->encounter->fields, fields_of(a));
    take_buttons(r, a, def);
    take_belongings(r, a);
    require(r, has_flag(a->flags, ACTOR_USED) && a->hp <= a->max_hp);
    f->order[f->world->actor_count++] = (slot)index;
    f->world->spawned_count += has_flag(a->flags, ACTOR_SPAWNED);
    f->world->main_tasks += def->main_tasks;
    f->world->has_host_ids |= a->host_id != 0;
}

static void take_slots(reader *r) {
    r->slots = take_index(r, MOST_ACTORS);
    r->slots = require_room(r, r->slots <= r->fight->room.actors) ? r->slots : 0;
    r->fight->world->slots_used = (slot)r->slots;
    for (int32_t i = 0; i < r->slots; i++) {
        actor *a = actor_at(r->fight, i);
        a->id = (uint32_t)take_index(r, UINT32_MAX >> SLOT_BITS) << SLOT_BITS | (uint32_t)(i + 1);
        a->ids = (uint32_t)bfi_take_number(r->in, UINT32_MAX);
    }
}

// The kind that the list of shapes has in this place, or NULL.
static const projectile_def *listed_kind(reader *r, byte_reader list, int32_t place) {
    shape passed;
    for (; place > 0 && !list.failed; place--) {
        take_name(&list, &r->encounter->names);
        bfi_take_fields(&list, r->format, &r->encounter->names, bfi_shape_fields, &passed);
    }
    return bfi_find_projectile(r->encounter, take_name(&list, &r->encounter->names));
}

// In format 1, actors shared the bits of one column.
static void take_piercings(reader *r, int32_t shot) {
    const bf_fight *f = r->fight;
    for (column c = f->named_columns; c < f->column_count; c++)
        column_of(f, c)[shot] = 0;
    for (int32_t index = PIERCED_BITS; r->format == 1 && index < r->slots; index++)
        set_pierced(f, shot, index, actor_at(f, index)->flags != 0 && has_pierced(f, shot, index % PIERCED_BITS));
    for (int32_t number = 0; r->format > 1 && (number = take_index(r, r->slots)) > 0;)
        set_pierced(f, shot, number - 1, true);
}

// After a reload its kind may fly in another way than its flags say.
static void fit_flags_to_kind(reader *r, const projectile_def *kind, int32_t shot) {
    bf_fight *f = r->fight;
    int32_t *flags = &column_of(f, COLUMN_FLAGS)[shot];
    int32_t impossible = (kind->curves ? 0 : SHOT_CURVING) | (r->encounter->steers ? 0 : SHOT_STEERED | SHOT_FINE);
    require(r, shot_age(f, shot) >= 0 && (!(*flags & impossible) || r->loosely));
    if (r->loosely && !r->in->failed &&
        (*flags & impossible || (kind->steered && !(*flags & (SHOT_CURVING | SHOT_STEERED))))) {
        set_shot_vector(f, COLUMN_VX, shot, shot_velocity(f, shot));
        *flags &= ~(SHOT_CURVING | SHOT_FINE);
        bfi_classify_shot(f, shot);
    }
    if (r->loosely || !kind->script)
        *flags = kind->walls == WALLS_PASS ? *flags & ~SHOT_STOPPABLE : *flags | SHOT_STOPPABLE;
}

static void take_shot(reader *r, const projectile_def *kind) {
    bf_fight *f = r->fight;
    int32_t owner = take_index(r, MOST_ACTORS), shot = f->world->projectile_count;
    if (!require(r, kind && owner < r->slots && actor_at(f, owner)->flags != 0) || !kind ||
        !require_room(r, shot < f->room.projectiles))
        return;
    column_of(f, COLUMN_KIND)[shot] = kind->index;
    column_of(f, COLUMN_OWNER)[shot] = owner;
    column_of(f, COLUMN_CLEAR_UNTIL)[shot] = 0;
    for (const saved_field *m = bfi_shot_fields; m->since != 0; m++) {
        int32_t value = m->since <= r->format ? (int32_t)bfi_take_signed(r->in, m->least, m->most) : 0;
        if (m->offset < (int32_t)f->named_columns)
            column_of(f, (column)m->offset)[shot] = value;
        else
            require(r, value == 0 || r->loosely);
    }
    take_piercings(r, shot);
    int32_t caster = column_of(f, COLUMN_CASTER)[shot];
    if (!require(r, caster <= r->slots && (caster == 0 || caster_of(f, shot)->flags != 0)))
        return;
    fit_flags_to_kind(r, kind, shot);
    if (kind->has_script_row)
        ((script_row *)memset(row_of(f, shot), 0, f->script_stride))->origin = shot_vector(f, COLUMN_X, shot);
    actor_at(f, owner)->shots++;
    f->world->projectile_count++;
}

static void take_projectiles(reader *r) {
    int32_t kinds = take_count(r->in), last_place = NONE;
    byte_reader list = *r->in;
    for (int32_t i = 0; i < kinds && !r->in->failed; i++) {
        const projectile_def *def = bfi_find_projectile(r->encounter, take_word_of(r));
        shape passed;
        take(r, bfi_shape_fields, def ? &r->fight->projectile_shapes[def->index] : &passed);
        require(r, def || r->loosely);
    }
    require(r, kinds == r->encounter->projectile_count || r->loosely);
    const projectile_def *kind = NULL;
    for (int32_t left = take_count(r->in); left > 0 && !r->in->failed; left--) {
        int32_t place = take_index(r, kinds);
        if (place != last_place)
            kind = place < kinds ? listed_kind(r, list, place) : NULL;
        last_place = place;
        take_shot(r, kind);
    }
}

static void take_held_hit(reader *r) {
    bf_fight *f = r->fight;
    const hit_def *hit = bfi_hit_at(r->encounter, take_word(r->in));
    if (!require(r, hit) || !hit || !require_room(r, f->world->held_count < f->room.held_hits))
        return;
    held_hit *h = memset(held_at(f, f->world->held_count++), 0, held_stride(f));
    h->hit = (uint16_t)hit->index;
    take(r, bfi_held_fields, h);
    take_scope(r, &h->scope);
    require(r, (h->endings & ~SHOT_ENDINGS) == 0);
    actor *attacker = actor_with_slot_of(f, h->attacker);
    const projectile_def *thrown = bfi_find_projectile(r->encounter, hit->id);
    if (require(r, attacker && (h->shot == 0 || (thrown && &thrown->hit == hit))) && attacker)
        attacker->shots++;
}

static void take_pose(reader *r) {
    bf_fight *f = r->fight;
    hurtbox_pose p = {.who = (bf_actor)bfi_take_number(r->in, UINT32_MAX)};
    p.hurtbox = take_index(r, UINT8_MAX);
    p.facing = take_index(r, DEGREES(360) - 1);
    take(r, bfi_shape_fields, &p.shape);
    const actor *a = actor_with_slot_of(f, p.who);
    const hurtbox_pose *last = f->world->pose_count > 0 ? &f->poses[f->world->pose_count - 1] : NULL;
    bool in_order = !last || (last->who != p.who ? last->who < p.who : last->hurtbox < p.hurtbox);
    bool exists = a && a->id == p.who && p.hurtbox < def_of(f, a)->hurtbox_count;
    if (require(r, in_order && (exists || r->loosely)) && exists)
        f->poses[f->world->pose_count++] = p;
}

// An order is checked when its turn comes, as its actor may have changed by then.
static void take_what_the_host_gave(reader *r) {
    bf_fight *f = r->fight;
    for (int32_t left = take_count(r->in); left > 0 && require_room(r, f->world->order_count < f->room.orders);
         left--) {
        host_order *o = &f->orders[f->world->order_count++];
        take(r, bfi_order_fields, o);
        require(r, o->kind > COMMAND_ROLL || (o->kind == COMMAND_ROLL && o->amount >= 0));
    }
    for (int32_t left = take_count(r->in); left > 0 && !r->in->failed; left--)
        take_held_hit(r);
    for (int32_t left = take_count(r->in); left > 0 && !r->in->failed; left--)
        take_pose(r);
}

// Steps that a changed file no longer has are over, and the projectile flies on.
static void take_script(reader *r, script_row *row, const routine *code) {
    task *tk = &row->scope;
    site_id next_step = take_word(r->in);
    take(r, bfi_task_fields, tk);
    take(r, bfi_focus_fields, &tk->focus);
    take_cells(r, code ? code->locals : NULL, code ? locals_of(tk) : NULL);
    while (code && tk->pc < code->step_count && code->steps[tk->pc].site != next_step)
        tk->pc++;
    tk->routine = (uint16_t)(code ? code->index : 0);
    row->is_running = code && (tk->pc < code->step_count || next_step == 0);
    require(r, (row->is_running || r->loosely) && (tk->flags & ~TASK_ARMED) == TASK_WORLD_CLOCK);
}

static void take_script_rows(reader *r) {
    const bf_fight *f = r->fight;
    for (int32_t last = 0, number = 0; (number = take_index(r, f->world->projectile_count)) > 0; last = number) {
        const projectile_def *kind = shot_kind(f, number - 1);
        script_row passed = {0}, *row = kind->has_script_row ? row_of(f, number - 1) : &passed;
        if (!require(r, number > last && (kind->has_script_row || r->loosely)))
            return;
        take(r, bfi_script_fields, row);
        if (row->is_running)
            take_script(r, row, kind->script);
    }
}

static void take_terrain(reader *r) {
    for (int32_t left = take_index(r, MOST_TAGS); left > 0; left--) {
        uint64_t tag =
            bf_encounter_terrain_tag(r->encounter, bfi_name_with_hash(&r->encounter->names, take_word(r->in)));
        require(r, tag != 0 || r->loosely);
        r->fight->world->terrain_off |= tag;
    }
}

static void take_carried_events(reader *r) {
    bf_fight *f = r->fight;
    // Each has two whole words, so a few bytes cannot ask for much memory.
    enum { LEAST_SIZE = 2 * sizeof(uint64_t), MOST_CARRIED = 1 << 20 };
    int32_t count = take_index(r, (int32_t)min64((r->in->end - r->in->next) / LEAST_SIZE, MOST_CARRIED));
    r->out_of_memory = !r->in->failed && !bfi_reserve_carried(f, count);
    while (!r->out_of_memory && !r->in->failed && f->world->carried_count < count) {
        bf_event *e = memset(&f->carried[f->world->carried_count++], 0, sizeof *e);
        take(r, bfi_event_fields, e);
        e->amount = public_decimal(bfi_decimal_from_fixed(bfi_take_signed(r->in, -FIXED_MAX, FIXED_MAX)));
        e->hp = public_decimal(bfi_decimal_from_fixed(bfi_take_signed(r->in, -FIXED_MAX, FIXED_MAX)));
        float *const reals[] = {&e->position.x, &e->position.y, &e->position.z, &e->facing};
        for (int i = 0; i < COUNT_OF(reals); i++)
            *reals[i] = public_coord(bfi_take_signed(r->in, -2 * (fixed)COORD_MAX, 2 * (fixed)COORD_MAX));
    }
}

bf_error bfi_read_state(bf_fight *f, byte_reader *t, uint32_t format, bool loosely) {
    reader r = {f, f->encounter, t, format, .loosely = loosely};
    bfi_clear_state(f);
    take(&r, bfi_world_fields, f->world);
    f->world->seq = (int64_t)bfi_take_number(t, FIXED_MAX);
    f->world->early_fault = (origin){f->encounter->at.file, take_index(&r, INT32_MAX)};
    take_cells(&r, &f->encounter->globals, f->globals);
    take_slots(&r);
    for (int32_t left = take_count(t); left > 0 && !t->failed; left--)
        take_actor(&r);
    take_projectiles(&r);
    take_what_the_host_gave(&r);
    if (format > 1) {
        take_script_rows(&r);
        take_terrain(&r);
        take_carried_events(&r);
    }
    if (r.out_of_memory)
        return BF_ERROR_MEMORY;
    return r.full ? BF_ERROR_FULL : t->failed || t->next != t->end ? BF_ERROR_INVALID : BF_OK;
}
