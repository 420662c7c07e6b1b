#include "analysis/search/rollout.h"

void bfi_rollout_branch(bf_fight *to, const bf_fight *from, uint64_t seed) {
    bfi_copy_for_search(to, from);
    bfi_drop_forced_rolls(to);
    bf_fight_reseed(to, seed);
}

bool bfi_rollout_fits(const bf_fight *to, const bf_fight *from) {
    if (!to)
        return false;
    bf_fight_options has = bfi_options_like(to), wants = bfi_options_like(from);
    return has.players == wants.players && has.extra_spawned == wants.extra_spawned;
}
