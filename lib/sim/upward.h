// The few calls that go from a lower part of the simulation to a higher one, besides the steps' handlers.
// tests/compatibility/test_layers.py names who makes each.
#ifndef BF_SIM_UPWARD_H
#define BF_SIM_UPWARD_H

#include "sim/state/state.h"

struct runner;

// combat/
int32_t bfi_count_covered(const context *ctx, const ability *used);
void bfi_add_hitbox(struct runner *r, const hitbox_def *def, origin at, fixed from, fixed until);
void bfi_close_hitboxes(bf_fight *f, actor *a, slot owner, bf_reason reason);
shape bfi_whole_area(const hitbox *box, vec3 *travel);
void bfi_hurt(bf_fight *f, actor *a, decimal amount, damage_source cause);
void bfi_forget_poses(bf_fight *f, const actor *gone);

// physics/
void bfi_put_in_free_place(bf_fight *f, actor *a, vec3 wanted);
fixed bfi_room_ahead(bf_fight *f, actor *a, vec3 motion);
datum bfi_ask_terrain(const context *asker, const context *ctx, const expr *e);
void bfi_let_go(bf_fight *f, actor *held, bf_reason reason);
void bfi_loosen_grip(bf_fight *f, actor *holder, task *grip, bf_reason reason);
void bfi_float(bf_fight *f, actor *a, coord rise);
void bfi_vanish(bf_fight *f, actor *owner, const projectile_def *kind, bf_reason reason);

#endif
