// Where a fight's memory lies: its own block, which starts with the state, and a workspace that others may share.
#include "sim/state/state.h"

#include "sim/search.h"

enum { CACHE_LINE = 64 };

static size_t lay_out_state(bf_fight *f, void *block) {
    const sizes *most = &f->encounter->sizes;
    const pool_sizes *room = &f->room;
    carver c = {block, 0};
    size_t locals = (size_t)most->locals * sizeof(fixed);
    f->actor_stride =
        aligned(sizeof(actor) + (size_t)most->fields * sizeof(fixed) + (size_t)most->actions * sizeof(button));
    f->task_stride = sizeof(task) + locals;
    f->hitbox_stride = aligned(offsetof(hitbox, touched) +
                               (size_t)(touch_words(f) + (most->times_hits ? room->actors : 0)) * sizeof(uint32_t));
    f->world = carve(&c, 1, sizeof(world));
    f->globals = carve(&c, most->globals, sizeof(fixed));
    f->projectile_shapes = carve(&c, f->encounter->projectile_count, sizeof(shape));
    f->order = carve(&c, room->actors, sizeof(slot));
    f->actors = carve(&c, room->actors, f->actor_stride);
    f->tasks = carve(&c, room->tasks, f->task_stride);
    f->hitboxes = carve(&c, room->hitboxes, f->hitbox_stride);
    f->attachments = carve(&c, room->attachments, sizeof(attachment));
    f->pairs = carve(&c, room->pair_rows, pair_row_size(f));
    f->fixed_size = c.used;
    c.used += room->projectiles > 0 ? -c.used % CACHE_LINE : 0;
    // An odd number of cache lines, so that the columns do not compete for the same places in the cache.
    f->column_stride = room->projectiles > 0 ? ((size_t)room->projectiles + LANES - 1) / LANES * LANES + LANES / 4 : 0;
    f->named_columns = f->encounter->curves ? COLUMN_COUNT : f->encounter->steers ? COLUMN_WAY_U : COLUMN_AX;
    f->column_count = f->named_columns + (column)(f->encounter->pierces ? (room->actors - 1) / PIERCED_BITS : 0);
    f->columns = carve(&c, (int32_t)f->column_count, f->column_stride * sizeof(int32_t));
    f->script_stride =
        f->encounter->has_script_rows ? sizeof(script_row) + (size_t)most->script_locals * sizeof(fixed) : 0;
    f->script_rows = carve(&c, room->projectiles, f->script_stride);
    f->state_size = c.used;

    f->orders = carve(&c, room->orders, sizeof(host_order));
    f->held_hits = carve(&c, room->held_hits, sizeof(held_hit) + locals);
    f->poses = carve(&c, room->poses, sizeof(hurtbox_pose));
    f->params = carve(&c, most->number_params, sizeof(given_param));
    f->intents = carve(&c, room->actors, sizeof(intent));
    f->players = carve(&c, room->actors, sizeof(slot));
    f->solid_actors = carve(&c, room->actors, sizeof(slot));
    return c.used;
}

// While the space is only being measured, there is nowhere to write to.
static box_index *carve_index(carver *c, int32_t room) {
    box_index measured, *index = carve(c, 1, sizeof *index);
    bfi_carve_index(index ? index : &measured, c, room);
    return index;
}

static actor_group *carve_groups(carver *c, int32_t actors) {
    actor_group measured, *groups = actors > FEW_TO_INDEX ? carve(c, MOST_GROUPS, sizeof *groups) : NULL;
    for (int32_t i = 0; actors > FEW_TO_INDEX && i < MOST_GROUPS; i++) {
        actor_group *g = groups ? &groups[i] : &measured;
        g->members = carve(c, actors, sizeof(slot));
        bfi_carve_index(&g->places, c, actors);
    }
    return groups;
}

static size_t lay_out_workspace(bf_fight *f, void *block) {
    const pool_sizes *room = &f->room;
    carver c = {block, 0};
    f->workspace = carve(&c, 1, sizeof(workspace));
    f->event_shapes = carve(&c, room->event_shapes, sizeof(bf_shape));
    f->event_values = carve(&c, room->event_values, sizeof(bf_value));
    f->rolls = carve(&c, BF_MAX_LISTED_ROLLS, sizeof(bf_roll));
    f->triggers = carve(&c, room->triggers, sizeof(trigger));
    f->targets = carve(&c, room->targets, sizeof(target));
    f->foes = carve(&c, room->targets, sizeof(target *));
    f->contacts = carve(&c, room->contacts, sizeof(contact));
    f->solids = carve(&c, f->encounter->has_solid_actors ? room->actors : 0, sizeof(solid));
    f->routes = f->encounter->finds_routes ? carve(&c, 1, sizeof(route_space)) : NULL;
    f->boxes = carve(&c, room->projectiles > 0 ? max32(room->targets, room->actors) : 0, sizeof(plane_box));
    int32_t strikers = f->encounter->parries ? room->projectiles + room->hitboxes : 0;
    f->target_index = carve_index(&c, room->targets);
    f->solid_index = carve_index(&c, f->encounter->has_solid_actors ? room->actors : 0);
    f->striker_index = carve_index(&c, strikers);
    f->strikers = carve(&c, strikers, sizeof(int32_t));
    f->groups = carve_groups(&c, room->actors);
    f->shot_list = carve(&c, room->projectiles + 1, sizeof(int32_t));
    f->endings = carve(&c, room->projectiles, sizeof(int32_t));
    f->candidates = carve(&c, room->candidates, sizeof(candidate));
    // Last, because a reloaded fight has room for more of them than one that shares its space.
    f->events = carve(&c, room->events + 1, sizeof(bf_event));
    return c.used;
}

// Its state is not set. NULL if memory runs out.
bf_fight *bfi_new_fight(const bf_encounter *encounter, const pool_sizes *room, const bf_allocator *allocator,
                        const bf_fight *shares) {
    bf_fight plan = {.encounter = encounter, .allocator = *allocator, .room = *room, .lanes = bfi_best_lane_path()};
    bf_fight *f = bfi_allocate(allocator, sizeof *f);
    void *state = f ? bfi_allocate(allocator, lay_out_state(&plan, NULL) + CACHE_LINE) : NULL;
    workspace *space = shares  ? shares->workspace
                       : state ? bfi_allocate(allocator, lay_out_workspace(&plan, NULL))
                               : NULL;
    if (!state || !space) {
        bfi_release(allocator, state);
        bfi_release(allocator, f);
        return NULL;
    }
    if (!shares)
        *space = (workspace){.allocator = *allocator};
    space->users++;
    *f = plan;
    f->block = state;
    lay_out_state(f, (char *)state + -(uintptr_t)state % CACHE_LINE);
    lay_out_workspace(f, space);
    memset(f->columns, 0, f->column_count * f->column_stride * sizeof(int32_t));
    memset(f->intents, 0, (size_t)room->actors * sizeof(intent));
    return f;
}

static void leave_workspace(const bf_fight *f) {
    workspace *space = f->workspace;
    bf_allocator theirs = space->allocator;
    if (has_its_events(f))
        space->last_user = NULL;
    if (--space->users == 0)
        bfi_release(&theirs, space);
}

// Moves the fight to a workspace of its own, in which one step can report this many events of a reload.
static bool widen_workspace(bf_fight *f, int32_t carried) {
    bf_fight plan = *f;
    plan.room.events += carried - plan.room.carried;
    plan.room.carried = carried;
    workspace *space = bfi_allocate(&f->allocator, lay_out_workspace(&plan, NULL));
    if (!space)
        return false;
    *space = (workspace){.allocator = f->allocator, .users = 1};
    leave_workspace(f);
    f->room = plan.room;
    lay_out_workspace(f, space);
    return true;
}

// Makes room for this many events of a reload, and keeps those that it has. Few fights ever carry any, and room for all
// that they could would double their size. False, with nothing changed, if memory runs out.
bool bfi_reserve_carried(bf_fight *f, int32_t count) {
    if (count <= f->carried_capacity)
        return true;
    bf_event *events = bfi_allocate(&f->allocator, (size_t)count * sizeof *events);
    if (!events || (count > f->room.carried && !widen_workspace(f, count))) {
        bfi_release(&f->allocator, events);
        return false;
    }
    if (f->carried)
        memcpy(events, f->carried, (size_t)f->carried_capacity * sizeof *events);
    bfi_release(&f->allocator, f->carried);
    f->carried = events;
    f->carried_capacity = count;
    return true;
}

void bfi_free_fight(bf_fight *f) {
    bf_allocator own = f->allocator;
    if (f->companion)
        f->companion->free(f->companion);
    leave_workspace(f);
    bfi_release(&own, f->carried);
    bfi_release(&own, f->explained);
    bfi_release(&own, f->block);
    bfi_release(&own, f);
}

// The host's pointer takes over all that `fresh` has, and keeps who is watching it. `fresh` gets the rest, to be freed.
void bfi_swap_fights(bf_fight *hosts, bf_fight *fresh) {
    bf_fight old = *hosts;
    bool had_events = has_its_events(fresh);
    if (has_its_events(hosts))
        hosts->workspace->last_user = NULL;
    *hosts = *fresh;
    *fresh = old;
    hosts->workspace->last_user = had_events ? hosts : NULL;
    hosts->journal = old.journal;
    hosts->explained = old.explained;
    fresh->journal = NULL;
    fresh->explained = NULL;
}

// From now on the events and rolls in the workspace are this fight's. False while another is in mid-tick there.
bool bfi_take_workspace(bf_fight *f) {
    const bf_fight *last = f->workspace->last_user;
    if (last && last != f && last->mid_tick)
        return false;
    f->workspace->last_user = f;
    return true;
}

void bfi_clear_state(bf_fight *f) {
    world *w = f->world;
    forget_tick(f);
    memset(w, 0, f->fixed_size);
    w->tasks.free = w->hitboxes.free = w->attachments.free = NONE;
}

// A part of the state that is in use.
typedef struct span {
    size_t start, size;
} span;

typedef struct span_list {
    const char *base;
    int32_t count;
    span parts[COLUMN_COUNT + MOST_ACTORS / PIERCED_BITS + 12];
} span_list;

static void add_span(span_list *list, const void *start, int32_t count, size_t each) {
    if (count > 0)
        list->parts[list->count++] = (span){(size_t)((const char *)start - list->base), (size_t)count * each};
}

// Up to this size, one copy of all the pools is quicker than one of what is used of each.
enum { SMALL_STATE = 3072 };

static bool is_all_fixed(const world *w) {
    return (w->projectile_count | w->order_count | w->held_count | w->pose_count) == 0;
}

static void list_spans(const bf_fight *f, const world *w, span_list *list) {
    list->base = (const char *)f->world;
    list->count = 0;
    add_span(list, f->world, 1, (size_t)((const char *)f->order - list->base));

    add_span(list, f->order, w->actor_count, sizeof(slot));
    add_span(list, f->actors, w->slots_used, f->actor_stride);
    add_span(list, f->tasks, w->tasks.used, f->task_stride);
    add_span(list, f->hitboxes, w->hitboxes.used, f->hitbox_stride);
    add_span(list, f->attachments, w->attachments.used, sizeof(attachment));
    add_span(list, f->pairs, w->pair_rows_used, pair_row_size(f));
    if (is_all_fixed(w))
        return;
    for (column c = 0; c < f->column_count; c++)
        add_span(list, column_of(f, c), w->projectile_count, sizeof(int32_t));
    add_span(list, f->script_rows, w->projectile_count, f->script_stride);
    add_span(list, f->orders, w->order_count, sizeof(host_order));
    add_span(list, f->held_hits, w->held_count, held_stride(f));
    add_span(list, f->poses, w->pose_count, sizeof(hurtbox_pose));
}

// The events that `from` carries are counted in its world, but are left to the caller.
void bfi_copy_state(bf_fight *to, const bf_fight *from) {
    if (from->fixed_size <= SMALL_STATE && is_all_fixed(from->world)) {
        memcpy(to->world, from->world, from->fixed_size);
        return;
    }
    span_list list;
    list_spans(from, from->world, &list);
    for (const span *s = list.parts; s < list.parts + list.count; s++)
        memcpy((char *)to->world + s->start, list.base + s->start, s->size);
}

size_t bfi_packed_state_size(const bf_fight *f) {
    span_list list;
    size_t size = 0;
    list_spans(f, f->world, &list);
    for (const span *s = list.parts; s < list.parts + list.count; s++)
        size += s->size;
    return size;
}

void bfi_pack_state(const bf_fight *f, void *bytes) {
    span_list list;
    char *next = bytes;
    list_spans(f, f->world, &list);
    for (const span *s = list.parts; s < list.parts + list.count; next += s++->size)
        memcpy(next, list.base + s->start, s->size);
}

void bfi_unpack_state(bf_fight *f, const void *bytes) {
    span_list list;
    const char *next = bytes;
    forget_tick(f);
    list_spans(f, memcpy(f->world, bytes, sizeof(world)), &list);
    for (const span *s = list.parts; s < list.parts + list.count; next += s++->size)
        memcpy((char *)f->world + s->start, next, s->size);
    f->world->carried_count = 0;
}
