// Keeps many states of one fight in little memory, and puts the fight back into any of them.
#ifndef BF_STATES_H
#define BF_STATES_H

#include "analysis/search/budget.h"
#include "sim/search.h"

typedef struct state_store {
    memory_budget *budget;
    bf_fight *fight;
    byte_list first, packed;
} state_store;

// Adds the fight's state to `bytes`, and returns where it starts.
int32_t bfi_keep_state(state_store *s, byte_list *bytes);
void bfi_restore_state(state_store *s, const char *kept);

// Notes the fight's state in `packed`, where it stays until a state is next kept or restored.
void bfi_mark_state(state_store *s);
int32_t bfi_keep_marked_state(state_store *s, byte_list *bytes);

// Goes back to the state that was last marked, kept or restored.
static inline void rewind_state(state_store *s) {
    if (!has_failed(s->budget))
        bfi_unpack_state(s->fight, s->packed.items);
}

typedef struct cached_state {
    int64_t at; // how many bytes had been written before it
    int32_t number;
} cached_state;

// Recent states by number, kept whole so that they are quick to load. New states are written over the oldest.
typedef struct state_cache {
    byte_list ring;
    ARRAY(cached_state) slots;
    int64_t written;
} state_cache;

// Also forgets what the cache held.
bool bfi_start_cache(state_store *s, state_cache *c);
void bfi_free_cache(memory_budget *budget, state_cache *c);
void bfi_cache_state(state_store *s, state_cache *c, int32_t number);
bool bfi_load_cached_state(state_store *s, const state_cache *c, int32_t number); // false if it is not there

#endif
