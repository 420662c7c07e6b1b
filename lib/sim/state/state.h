// The lowest part of the simulation: a fight's memory, finding things in it, and the events of a tick.
#ifndef BF_SIM_STATE_H
#define BF_SIM_STATE_H

#include "sim/state/columns.h"

// layout.c
bf_fight *bfi_new_fight(const bf_encounter *encounter, const pool_sizes *room, const bf_allocator *allocator,
                        const bf_fight *shares);
bool bfi_reserve_carried(bf_fight *f, int32_t count);
void bfi_free_fight(bf_fight *f);
void bfi_swap_fights(bf_fight *hosts, bf_fight *fresh);
bool bfi_take_workspace(bf_fight *f);
void bfi_clear_state(bf_fight *f);
void bfi_copy_state(bf_fight *to, const bf_fight *from);

// lookup.c
slot bfi_take_pair_row(const bf_fight *f);
fixed *bfi_pair_slot(const bf_fight *f, const actor *holder, const actor *other, int32_t index);
void bfi_list_actors_now(bf_fight *f);
void bfi_find_free_ids(const bf_fight *f, actor *a);
int32_t bfi_find_shot(const bf_fight *f, uint32_t id); // NONE unless it is in flight
hitbox *bfi_find_hitbox(const bf_fight *f, uint32_t id, actor **owner);
task *bfi_find_task(const bf_fight *f, const actor *a, uint32_t id);
task *bfi_find_status(const bf_fight *f, const actor *a, const ability *status);
const status_def *bfi_status_of(const bf_fight *f, const task *tk);
bool bfi_is_held(const bf_fight *f, const actor *a, const task *status);
bool bfi_forbids(const status_def *status, bf_name name);
bool bfi_is_forbidden(const bf_fight *f, const actor *a, bf_name name); // with no name: whether everything is
actor *bfi_holder_of(const context *ctx, int32_t field);
void bfi_store(fixed *slots, value_type type, datum v);
datum bfi_load_slots(const fixed *slots, value_type type);

static inline uint32_t next_id(const bf_fight *f, actor *a) {
    if (++a->ids % IDS_IN_A_RUN == 0)
        bfi_find_free_ids(f, a);
    return latest_id(a);
}

static inline void list_actors(bf_fight *f) {
    if (!f->listed)
        bfi_list_actors_now(f);
}

// events.c. An event that does not fit is written where nobody reads it, and the tick reports that.
bf_event *bfi_event(bf_fight *f, bf_event_type type, const actor *a);
void bfi_event_at(bf_event *e, vec3 position);
void bfi_event_amounts(bf_event *e, decimal amount, decimal hp);
void bfi_event_shape(bf_fight *f, bf_event *e, const shape *s, vec3 travel);
void bfi_event_value(bf_fight *f, bf_event *e, bf_name name, decimal number);
void bfi_fault(bf_fight *f, const actor *a, bf_reason reason, origin at, bf_name limit);
void bfi_report_lost_events(bf_fight *f);
void bfi_add_host_ids(bf_fight *f);

// invariants.c. What must hold between steps, for BFI_ASSERT.
bool bfi_state_is_sound(const bf_fight *f);

#endif
