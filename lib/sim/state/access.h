// How to get at the actors, tasks and hitboxes in a fight's state.
#ifndef BF_SIM_ACCESS_H
#define BF_SIM_ACCESS_H

#include "sim/state/fight.h"

#include <string.h>

// NOLINTBEGIN(bugprone-macro-parentheses): these declare their argument
#define FOR_EACH_ACTOR(f, a)                                                                                           \
    for (actor * a, *a##_once = NULL; !a##_once; a##_once = (actor *)(f)->actors)                                      \
        for (const slot *a##_next = (f)->order;                                                                        \
             a##_next < (f)->order + (f)->world->actor_count && (a = actor_at(f, *a##_next), true); a##_next++)
#define FOR_EACH_TASK(f, a, tk) for (task *tk = task_at(f, (a)->tasks); tk; tk = task_at(f, tk->next))
#define FOR_EACH_HITBOX(f, a, box) for (hitbox *box = hitbox_at(f, (a)->hitboxes); box; box = hitbox_at(f, box->next))
#define FOR_EACH_ATTACHMENT(f, a, s)                                                                                   \
    for (attachment *s = attachment_at(f, (a)->attachments); s; s = attachment_at(f, s->next))
// NOLINTEND(bugprone-macro-parentheses)

static inline actor *actor_at(const bf_fight *f, int32_t index) {
    BFI_ASSERT(index >= 0 && index < f->room.actors);
    return (actor *)(void *)(f->actors + (size_t)index * f->actor_stride);
}

static inline task *task_at(const bf_fight *f, slot index) {
    BFI_ASSERT(index >= NONE && index < f->room.tasks);
    return index == NONE ? NULL : (task *)(void *)(f->tasks + (size_t)index * f->task_stride);
}

static inline hitbox *hitbox_at(const bf_fight *f, slot index) {
    BFI_ASSERT(index >= NONE && index < f->room.hitboxes);
    return index == NONE ? NULL : (hitbox *)(void *)(f->hitboxes + (size_t)index * f->hitbox_stride);
}

static inline attachment *attachment_at(const bf_fight *f, slot index) {
    return index == NONE ? NULL : &f->attachments[index];
}

// The next of a pool's slots, or NONE. `after_free` is the link of its first free one, if it has any.
static inline slot take_slot(pool *p, int32_t room, const slot *after_free) {
    slot taken = p->free;
    if (after_free)
        p->free = *after_free;
    else if (p->used < room)
        taken = p->used++;
    return taken;
}

static inline slot take_task_slot(const bf_fight *f) {
    const task *first = task_at(f, f->world->tasks.free);
    return take_slot(&f->world->tasks, f->room.tasks, first ? &first->next : NULL);
}

static inline slot take_hitbox_slot(const bf_fight *f) {
    const hitbox *first = hitbox_at(f, f->world->hitboxes.free);
    return take_slot(&f->world->hitboxes, f->room.hitboxes, first ? &first->next : NULL);
}

static inline slot take_attachment_slot(const bf_fight *f) {
    const attachment *first = attachment_at(f, f->world->attachments.free);
    return take_slot(&f->world->attachments, f->room.attachments, first ? &first->next : NULL);
}

static inline int32_t actor_slot(const actor *a) {
    return (int32_t)(a->id & ((1U << SLOT_BITS) - 1)) - 1;
}

static inline slot task_slot(const bf_fight *f, const task *tk) {
    return (slot)(tk ? ((const char *)tk - f->tasks) / (ptrdiff_t)f->task_stride : NONE);
}

// Counts the actor's tasks from 1, oldest first. 0 if this is none of them.
static inline int32_t task_number(const bf_fight *f, const actor *a, slot index) {
    int32_t number = 1;
    for (slot at = a->tasks; index != NONE && at != NONE; at = task_at(f, at)->next, number++) {
        if (at == index)
            return number;
    }
    return 0;
}

static inline void set_flag(uint16_t *flags, uint32_t flag, bool on) {
    *flags = (uint16_t)(on ? *flags | flag : *flags & ~flag);
}

typedef struct actor_set {
    uint32_t words[(MOST_ACTORS + 31) / 32];
} actor_set;

// False if the actor was in the set already.
static inline bool add_to_set(actor_set *set, const actor *a) {
    uint32_t *word = &set->words[actor_slot(a) / 32], before = *word;
    *word |= 1U << actor_slot(a) % 32;
    return *word != before;
}

static inline bool is_present(const actor *a) {
    return a && !has_flag(a->flags, ACTOR_GONE);
}

static inline bool is_ghost(const bf_fight *f, const actor *a) {
    return f->ghost && !f->ghost->is_solid && a && a->id == f->ghost->who;
}

static inline bool is_alive(const actor *a) {
    return a && !has_flag(a->flags, ACTOR_GONE | ACTOR_DEAD);
}

// An actor that is gone keeps its slot, and its numbers, for as long as something that it set going may read them.
static inline actor *find_even_if_gone(const bf_fight *f, bf_actor id) {
    int32_t index = (int32_t)(id & ((1U << SLOT_BITS) - 1)) - 1;
    actor *a = index >= 0 && index < f->world->slots_used ? actor_at(f, index) : NULL;
    return a && a->id == id && a->flags != 0 ? a : NULL;
}

// NULL for nobody, and for an id that is stale.
static inline actor *find_actor(const bf_fight *f, bf_actor id) {
    actor *a = find_even_if_gone(f, id);
    return is_present(a) ? a : NULL;
}

// The actor, even one that is gone, in the slot that an id was given out in. NULL if there is no such slot in use.
static inline actor *actor_with_slot_of(const bf_fight *f, uint32_t id) {
    int32_t index = (int32_t)(id & ((1U << SLOT_BITS) - 1)) - 1;
    return index >= 0 && index < f->world->slots_used && actor_at(f, index)->flags != 0 ? actor_at(f, index) : NULL;
}

static inline const actor_def *def_of(const bf_fight *f, const actor *a) {
    return &f->encounter->actors[a->def];
}

enum { IDS_IN_A_ROUND = 1 << (32 - SLOT_BITS), IDS_IN_A_RUN = 256 };

// Ids are counted for each actor, so that what one player does differently after a rollback shifts nobody else's.
static inline uint32_t latest_id(const actor *a) {
    return a->ids << SLOT_BITS | (uint32_t)(actor_slot(a) + 1);
}

static inline bool is_hosts(const actor *a, bf_host_part part) {
    return has_flag(a->host, part);
}

static inline bool has_room_to_spawn(const bf_fight *f) {
    return f->world->spawned_count < f->encounter->limits.spawned + f->room.spawns &&
           f->world->actor_count < f->room.actors;
}

static inline size_t pair_row_size(const bf_fight *f) {
    return (size_t)f->room.actors * (size_t)f->encounter->sizes.pairs * sizeof(fixed);
}

static inline size_t held_stride(const bf_fight *f) {
    return sizeof(held_hit) + f->task_stride - sizeof(task);
}

static inline held_hit *held_at(const bf_fight *f, int32_t index) {
    return (held_hit *)(void *)(f->held_hits + (size_t)index * held_stride(f));
}

static inline bool has_its_events(const bf_fight *f) {
    return f->workspace->last_user == f;
}

// Drops what is left of the last tick, or of one that is under way.
static inline void forget_tick(bf_fight *f) {
    f->event_count = f->first_event = f->roll_count = f->explained_count = f->trigger_count = 0;
    f->mid_tick = f->unsettled = f->events_lost = f->flown = f->listed = false;
    f->ending_count = f->groups_made = 0;
    f->main_reserve = COORD_MAX;
    f->resetter = 0;
}

static inline fixed *fields_of(const actor *a) {
    return (fixed *)(void *)(a + 1);
}

static inline button *buttons_of(const bf_fight *f, const actor *a) {
    return (button *)(void *)(fields_of(a) + f->encounter->sizes.fields);
}

static inline fixed *locals_of(const task *tk) {
    return (fixed *)(void *)(tk + 1);
}

static inline uint32_t *touched_by(const hitbox *box) {
    return (uint32_t *)box->touched;
}

static inline int32_t touch_words(const bf_fight *f) {
    return (f->room.actors + 31) / 32;
}

// Only for a hitbox whose `every` is above 1. It counts from the opening, in whole ticks, and wraps round: under haste
// there can be more than 32 bits of them.
static inline uint32_t *next_hit_of(const bf_fight *f, const hitbox *box, const actor *a) {
    BFI_ASSERT(f->encounter->sizes.times_hits);
    return touched_by(box) + touch_words(f) + actor_slot(a);
}

static inline void note_touched(const hitbox *box, const actor *a) {
    touched_by(box)[actor_slot(a) / 32] |= 1U << actor_slot(a) % 32;
}

static inline void forget_touch(const hitbox *box, const actor *a) {
    touched_by(box)[actor_slot(a) / 32] &= ~(1U << actor_slot(a) % 32);
}

static inline bool has_touched(const hitbox *box, const actor *a) {
    return (touched_by(box)[actor_slot(a) / 32] >> actor_slot(a) % 32 & 1) != 0;
}

static inline bool is_side_view(const bf_fight *f) {
    return f->encounter->view == BF_VIEW_SIDE;
}

// The axis that lies in the plane of the view beside X.
static inline int32_t w_axis(const bf_fight *f) {
    return is_side_view(f) ? 1 : 2;
}

// The square round a point, in the plane of the view.
static inline plane_box box_at(const bf_fight *f, vec3 point, int64_t reach) {
    reach = f->lanes == PATH_ONE_BY_ONE ? 2 * COORD_MAX : min64(reach, 2 * COORD_MAX);
    return box_round(point.x, is_side_view(f) ? point.y : point.z, reach, reach);
}

static inline plane_box box_of_shape(const bf_fight *f, const shape *s, int64_t margin) {
    return box_at(f, s->center, rough_size(s) + margin);
}

static inline void unsettle(bf_fight *f) {
    f->unsettled = f->actors_wait = true;
}

static inline void forget_groups(bf_fight *f) {
    f->groups_made = 0;
}

static inline intent *intent_of(const bf_fight *f, const actor *a) {
    return &f->intents[actor_slot(a)];
}

static inline const routine *routine_of(const bf_fight *f, const task *tk) {
    return f->encounter->routines[tk->routine];
}

// The attack, move, defence or status that this task is, while it still counts as running.
static inline const ability *ability_of(const bf_fight *f, const task *tk) {
    return tk->pending_close != 0 || has_flag(tk->flags, TASK_OVER) ? NULL : routine_of(f, tk)->ability;
}

static inline bool is_in_stagger(const bf_fight *f, const actor *a) {
    return a->main != NONE && routine_of(f, task_at(f, a->main)) == f->encounter->stagger;
}

// A stagger from a hit begins on the next tick, but one that follows another leaves no gap.
static inline bool is_staggered(const bf_fight *f, const actor *a) {
    return is_in_stagger(f, a) && (task_at(f, a->main)->pc > 0 || has_flag(task_at(f, a->main)->flags, TASK_RESTARTED));
}

// 0 unless the routine is a status that changes the team.
static inline bf_name team_given_by(const routine *r) {
    return r->ability ? r->ability->status.team : 0;
}

static inline int32_t stage_length(const task *tk, int32_t stage) {
    BFI_ASSERT(stage >= BF_STAGE_STARTUP && stage <= BF_STAGE_RECOVERY);
    return (const int32_t[]){tk->startup, tk->active, tk->recovery}[stage - BF_STAGE_STARTUP];
}

static inline fixed now_for(const bf_fight *f, const actor *a, const task *tk) {
    return has_flag(tk->flags, TASK_WORLD_CLOCK) ? f->world->tick * ONE : a->clock;
}

static inline fixed rate_for(const actor *a, const task *tk) {
    return has_flag(tk->flags, TASK_WORLD_CLOCK) ? ONE : a->rate;
}

static inline fixed later_by(fixed time, int32_t ticks) {
    return ticks >= COORD_MAX ? NEVER : min64(time + ticks * ONE, NEVER);
}

// A speed in a second, as a distance in `rate` ticks.
static inline fixed per_tick(const bf_fight *f, fixed per_second, fixed rate) {
    return bfi_mul_div(per_second, rate, f->encounter->tick_rate * ONE);
}

// After a few runaways in one tick the rest get less rope, so that a storm of them cannot stall the host.
static inline void refuel(bf_fight *f) {
    f->fuel = f->runaways < 4 && (f->work > 0 || !f->stepping) ? FUEL : FUEL / 100;
}

// Whether the hit would be turned away, if it got its verdict after `wait` ticks.
static inline bool has_mercy(const bf_fight *f, const actor *a, const hit_def *hit, int32_t wait) {
    return a->mercy_until - wait > f->world->tick && !hit->ignores_mercy;
}

// The size of the space between the walls.
static inline vec3 walls_of(const bf_fight *f) {
    return f->world->has_no_walls ? (vec3){2 * COORD_MAX, COORD_MAX, 2 * COORD_MAX} : f->encounter->arena_size;
}

// After these nothing of the old fight may go on.
static inline bool is_final(bf_reason reason) {
    return reason == BF_REASON_FIGHT_OVER || reason == BF_REASON_RESET;
}

static inline const terrain *terrain_of(const bf_fight *f) {
    return &f->encounter->terrain;
}

static inline bool is_under(const bf_fight *f, const task *tk, const task *above) {
    while (tk && tk != above)
        tk = task_at(f, tk->parent);
    return tk != NULL;
}

static inline task *root_of(const bf_fight *f, const task *tk) {
    while (tk->parent != NONE)
        tk = task_at(f, tk->parent);
    return (task *)tk;
}

static inline bool is_listened_for(const bf_fight *f, trigger_kind when) {
    return has_flag(f->encounter->listens, 1U << when);
}

static inline context task_context(bf_fight *f, actor *a, const task *tk) {
    return (context){.fight = f, .self = a, .focus = &tk->focus, .locals = locals_of(tk), .preview = !f->stepping};
}

static inline bool is_beam(const hitbox *box) {
    return box->local.kind == BF_SHAPE_SECTOR && box->local.half.x > 0;
}

#endif
