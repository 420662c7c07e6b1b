// The whole simulation, for the tick and for the parts of the library that are built on it.
#ifndef BF_SIM_H
#define BF_SIM_H

#include "sim/api/api.h"

// quiet.c
void bfi_plan_quiet(bf_fight *f);
bool bfi_quiet_walk(bf_fight *f);

// reset.c
void bfi_reset_fight(bf_fight *f);

// result.c
void bfi_decide_result(bf_fight *f);
bool bfi_is_decided(const bf_fight *f);

#endif
