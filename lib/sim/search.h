// All that lib/analysis may know of a fight, and do to one, beyond the public API. Only analysis/search includes it.
//
// A view is a copy, so the layout of the state stays private. Call these between steps. `who` may be an actor that is
// gone: the answer is then zero or false, and a change does nothing.
#ifndef BF_SIM_SEARCH_H
#define BF_SIM_SEARCH_H

#include "model/ghost.h"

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
    vec3 player_at;
    decimal player_hp;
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
    int32_t opens_in; // ticks, haste aside; 0 or less if it is open
} hitbox_view;

typedef struct loop_view {
    uint32_t run;  // differs each time that an entry starts; 0 if none is running
    int32_t phase; // whose loop it is, from 0
    int32_t entry;
} loop_view;

// One tick's input.
typedef struct control {
    coord x, z;
    uint32_t press, release; // a bit for each action; presses go first
    bf_actor aim;            // whom the presses name, or 0
} control;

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

// Returns false, with `place` as it was, unless the actor is alive.
bool bfi_view_place(const bf_fight *f, bf_actor who, vec3 *place);

// Returns how far a full stick would move the actor in a tick, as it is now.
coord bfi_view_pace(const bf_fight *f, bf_actor who);

// Returns how near the foes' projectiles would come to a place in the plane of the view, if they flew straight on.
fixed bfi_view_room_at(const bf_fight *f, bf_actor who, coord u, coord w);

loop_view bfi_view_loop(const bf_fight *f, bf_actor who);
fixed bfi_view_number(const bf_fight *f, bf_actor who, const expr *e); // 0 for NULL
vec3 bfi_view_point(const bf_fight *f, bf_actor who, const expr *e);
bf_actor bfi_view_whom(const bf_fight *f, bf_actor who, const expr *e);
fixed bfi_view_meter(const bf_fight *f, bf_actor who, const meter_def *meter);
shape bfi_view_shape(const bf_fight *f, bf_actor who, const shape_def *def);
bool bfi_view_vulnerable(const bf_fight *f, bf_actor who, bf_actor attacker);

// Returns a bit for each action whose cost the actor cannot pay.
uint32_t bfi_view_unaffordable(const bf_fight *f, bf_actor who);

// Returns true if the actor is staggered, or a status has stopped its clock.
bool bfi_view_stunned(const bf_fight *f, bf_actor who);

// Returns true if each of its lists can be read as its count says.
bool bfi_observation_is_whole(const bf_observation *o);

// Returns options for a fight that `f` can be copied into.
bf_fight_options bfi_options_like(const bf_fight *f);

companion **bfi_companion_of(bf_fight *f);
const bf_allocator *bfi_allocator_of(const bf_fight *f);

// Does the work of bf_actor_input.
bf_error bfi_give_input(bf_fight *f, bf_actor who, control input);

// The functions from here on change a fight in ways that no command can, so a recorder does not hear of them.
// What the first two attach stays with the fight, whatever is copied into it, until NULL takes it off.
void bfi_load_dice(bf_fight *f, const dice *loaded);
void bfi_attach_ghost(bf_fight *f, ghost *g); // it also clears what the steps have shown, and a view fills that in
void bfi_view_ghost(const bf_fight *f);

// Makes `self` stand for `seen_self`, and the rest look as they are seen to. A move that it starts comes a step later.
void bfi_imitate(bf_fight *f, bf_actor self, const bf_observation *seen, bf_actor seen_self);
void bfi_drop_forced_rolls(bf_fight *f);
void bfi_dismiss_far(bf_fight *f, vec3 from,
                     fixed distance); // all of no role, of kinds that are many and never counted
void bfi_freeze_actor(bf_fight *f, bf_actor who);
void bfi_halt_actor(bf_fight *f, bf_actor who);              // ends all that it is doing, and freezes it
void bfi_clear_the_air(bf_fight *f, bf_actor but);           // of the projectiles of all others
bool bfi_protect_actor(bf_fight *f, bf_actor who, bool on);  // from hits and from death; false if it is gone
void bfi_slide_actor(bf_fight *f, bf_actor who, vec3 place); // within the plane that it walks or flies in
void bfi_put_actor(bf_fight *f, bf_actor who, vec3 position, const vec3 *looks_at); // NULL keeps its facing

// Copies as bf_fight_copy does, but for the events of a reload, so it never allocates.
bf_error bfi_copy_for_search(bf_fight *to, const bf_fight *from);

// A packed state holds only what is live. It fits any fight that `f` could be copied into.
size_t bfi_packed_state_size(const bf_fight *f);
void bfi_pack_state(const bf_fight *f, void *bytes);
void bfi_unpack_state(bf_fight *f, const void *bytes);

#endif
