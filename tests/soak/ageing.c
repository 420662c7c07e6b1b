#include "ageing.h"

#include "sim/state/access.h"

void begin_at(bf_fight *fight, int32_t tick, int64_t seq) {
    fight->world->tick = tick;
    fight->world->seq = seq;
    FOR_EACH_ACTOR (fight, a) {
        a->born = a->phase_since = tick;
        a->clock = tick * ONE;
    }
}

void set_ids_given(bf_fight *fight, bf_actor who, uint32_t count) {
    find_actor(fight, who)->ids = count;
}

bf_actor wear_out_slot(bf_fight *fight, bf_actor gone) {
    bf_actor last = gone | UINT32_MAX << SLOT_BITS;
    actor_at(fight, actor_slot(&(actor){.id = gone}))->id = last - (1U << SLOT_BITS);
    fight->world->births = UINT32_MAX - 1;
    return last;
}

void age_hitbox(bf_fight *fight, bf_actor owner, bf_actor victim, uint32_t ticks) {
    hitbox *box = hitbox_at(fight, find_actor(fight, owner)->hitboxes);
    box->from -= ticks * ONE;
    *next_hit_of(fight, box, find_actor(fight, victim)) += ticks;
}
