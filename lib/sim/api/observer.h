#ifndef BF_SIM_OBSERVER_H
#define BF_SIM_OBSERVER_H

#include <bossfight/observation.h>
#include <stdbool.h>

// Whether each of its lists can be read as its count says.
bool bfi_observation_is_whole(const bf_observation *o);

#endif
