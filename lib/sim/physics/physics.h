// How actors and projectiles move, and what stops them.
#ifndef BF_SIM_PHYSICS_H
#define BF_SIM_PHYSICS_H

#include "sim/timeline/timeline.h"

// motion.c
vec3 bfi_wave_motion(const bf_fight *f, fixed size, fixed from, fixed to, coord heading);

// solids.c
void bfi_gather_solids(bf_fight *f);
void bfi_note_contact(bf_fight *f, actor *a, trigger_kind when, actor *with);
void bfi_move_among_solids(bf_fight *f, actor *a, vec3 motion);
int32_t bfi_clear_steps(bf_fight *f, const actor *a, vec3 motion);

// movement.c
void bfi_move_actors(bf_fight *f);
bool bfi_is_mobile(const bf_fight *f, const actor *a);
bool bfi_turns_idly(const bf_fight *f, const actor *a);
void bfi_face_nearest_player(bf_fight *f, actor *a);
void bfi_turn_idle(bf_fight *f, actor *a);
vec3 bfi_stick_pace(bf_fight *f, actor *a, coord *facing);

// projectiles.c
vec3 bfi_turn_in_view(const bf_fight *f, vec3 v, fixed degrees);
coord bfi_heading_in_view(const bf_fight *f, vec3 v);
vec3 bfi_shot_way(const bf_fight *f, int32_t shot, vec3 velocity);
void bfi_classify_shot(bf_fight *f, int32_t shot);
void bfi_set_shot_velocity(bf_fight *f, int32_t shot, vec3 velocity);
void bfi_reset_shot_age(const bf_fight *f, int32_t shot);
coord bfi_resting_height(const bf_fight *f, int32_t kind);
fixed bfi_hop_ticks(const context *ctx, const projectile_def *def, fixed rate);
coord bfi_lob_speed(coord gravity, fixed rise, fixed ticks);

// flight.c
plane_box bfi_open_space(const bf_fight *f);
void bfi_look_ahead(bf_fight *f, const plane_box *open, int32_t first, int32_t count);
void bfi_move_projectiles(bf_fight *f);
void bfi_finish_projectiles(bf_fight *f);
void bfi_sweep_projectiles(bf_fight *f);

#endif
