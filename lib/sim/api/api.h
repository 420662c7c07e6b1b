// The host's side of a fight: making one, commands in and queries out.
#ifndef BF_SIM_API_H
#define BF_SIM_API_H

#include "sim/combat/combat.h"

// fight.c
void bfi_give_param(bf_fight *f, bf_name name, fixed value);
void bfi_shape_projectiles(const context *ctx);

// intake.c
bf_error bfi_command(bf_fight *f, const host_command *c);
bf_error bfi_check_order(const bf_fight *f, const actor *a, const host_order *o);
void bfi_take_button_order(bf_fight *f, actor *a, const host_order *o);

// query.c
#define APPEND(items, capacity, count, ...)                                                                            \
    ((count) < (capacity) ? (void)((items)[(count)++] = (__VA_ARGS__)) : (void)(count)++)

bool bfi_is_shown(bf_fight *f, actor *a, const hitbox *box);
bf_area bfi_hitbox_area(bf_fight *f, actor *a, const hitbox *box);

// orders.c
void bfi_take_orders(bf_fight *f, command_kind first, command_kind last);

#endif
