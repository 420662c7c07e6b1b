// All that lib/analysis may know of a fight, and do to one, beyond the public API. Only analysis/search includes it.
//
// A view is a copy, so the layout of the state stays private. Call these between steps. `who` may be an actor that is
// gone: the answer is then zero or false, and a change does nothing.
#ifndef BF_SIM_SEARCH_H
#define BF_SIM_SEARCH_H

#include "model/encounter.h"

#include <bossfight/observation.h>

typedef struct fight_view {
    int32_t actor_count, projectile_count;
    bool mid_tick;
} fight_view;

// The little that a search reads after every step. The events last until the fight is next stepped or overwritten.
typedef struct step_view {
    const bf_event *events;
    int32_t event_count, roll_count;
    int32_t tick, actor_count, projectile_count;
    bf_result result;
    coord player_height;
    bool player_alive, player_grounded;
} step_view;

typedef struct actor_view {
    const actor_def *def; // NULL for nobody
    fixed hp, max_hp;
    bf_actor id, owner;
    bf_name team;
    vec3 position, previous;
    coord rising_speed, stick_x, stick_z;
    int32_t phase;  // from 0
    int32_t action; // the index of the one that is running, or NONE
    int32_t defended_at;
    bool alive, has_hitboxes;
} actor_view;

// A hitbox that is open or announced.
typedef struct hitbox_view {
    const hitbox_def *def;
    shape area; // all that it will cover, apart from its travel
    vec3 travel;
} hitbox_view;

typedef struct loop_view {
    uint32_t run;  // differs each time that an entry starts; 0 if none is running
    int32_t phase; // whose loop it is, from 0
    int32_t entry;
} loop_view;

fight_view bfi_view_fight(const bf_fight *f);
void bfi_view_step(const bf_fight *f, bf_actor player, step_view *seen);
actor_view bfi_view_actor(const bf_fight *f, bf_actor who);
actor_view bfi_view_nearest_boss(const bf_fight *f, bf_actor to); // of those that are alive

// These two count from 0, oldest first, and give a NULL `def` past the last.
actor_view bfi_view_nth_actor(const bf_fight *f, int32_t n);
hitbox_view bfi_view_hitbox(const bf_fight *f, bf_actor who, int32_t n);

// Returns true if `wanted` accepts any hitbox of the actor.
bool bfi_view_any_hitbox(const bf_fight *f, bf_actor who, bool (*wanted)(const hitbox_def *));

// Returns a bit for each action whose button is down.
uint32_t bfi_view_held(const bf_fight *f, bf_actor who);

loop_view bfi_view_loop(const bf_fight *f, bf_actor who);
fixed bfi_view_number(const bf_fight *f, bf_actor who, const expr *e); // 0 for NULL
fixed bfi_view_meter(const bf_fight *f, bf_actor who, const meter_def *meter);
shape bfi_view_shape(const bf_fight *f, bf_actor who, const shape_def *def);
bool bfi_view_vulnerable(const bf_fight *f, bf_actor who, bf_actor attacker);

// Returns true if the actor is staggered, or a status has stopped its clock.
bool bfi_view_stunned(const bf_fight *f, bf_actor who);

// Returns true if each of its lists can be read as its count says.
bool bfi_observation_is_whole(const bf_observation *o);

// Returns options for a fight that `f` can be copied into.
bf_fight_options bfi_options_like(const bf_fight *f);

// Does the work of bf_actor_input, with the stick in fixed point.
bf_error bfi_give_input(bf_fight *f, bf_actor who, coord x, coord z, uint32_t press, uint32_t release);

// The next six change a fight in ways that no command can, so a recorder does not hear of them.
void bfi_drop_forced_rolls(bf_fight *f);
void bfi_freeze_actor(bf_fight *f, bf_actor who);
void bfi_halt_actor(bf_fight *f, bf_actor who);             // ends all that it is doing, and freezes it
void bfi_clear_the_air(bf_fight *f, bf_actor but);          // of the projectiles of all others
bool bfi_protect_actor(bf_fight *f, bf_actor who, bool on); // from hits and from death; false if it is gone
void bfi_put_actor(bf_fight *f, bf_actor who, vec3 position, const vec3 *looks_at); // NULL keeps its facing

// Copies as bf_fight_copy does, but for the events of a reload, so it never allocates.
bf_error bfi_copy_for_search(bf_fight *to, const bf_fight *from);

// A packed state holds only what is live. It fits any fight that `f` could be copied into.
size_t bfi_packed_state_size(const bf_fight *f);
size_t bfi_whole_state_size(const bf_fight *f);
void bfi_pack_state(const bf_fight *f, void *bytes);
void bfi_unpack_state(bf_fight *f, const void *bytes);

#endif
