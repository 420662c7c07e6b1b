// What the player sees, as a number. Ids and the tick are left out, as they are from a fight's key.
#include "analysis/search/inspect.h"

#include "base/random.h"

#define MIX(hash, ...) mix(hash, (const uint64_t[]){__VA_ARGS__}, COUNT_OF(((const uint64_t[]){__VA_ARGS__})))
#define WHOLE(value) ((uint64_t)(value))
#define PLACE(v) single((v).x), single((v).y), single((v).z)

static uint64_t mix(uint64_t hash, const uint64_t *values, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        hash = (hash << 23 | hash >> 41) + values[i] * GOLDEN_STEP;
    return scramble(hash + GOLDEN_STEP);
}

static uint64_t single(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static uint64_t wide(double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return scramble(bits);
}

static uint64_t mix_shape(uint64_t hash, const bf_shape *s) {
    return MIX(hash, WHOLE(s->kind), PLACE(s->center), PLACE(s->size), PLACE(s->travel), single(s->facing),
               single(s->inner_radius), single(s->arc_from), single(s->arc_to));
}

static uint64_t mix_actor(uint64_t hash, const bf_actor_info *a) {
    hash = MIX(hash, a->kind, a->team, a->state, a->attack, a->defence, wide(a->hp), wide(a->max_hp),
               PLACE(a->position), single(a->facing), single(a->progress));
    hash = MIX(hash, WHOLE(a->alive), WHOLE(a->grounded), WHOLE(a->solid), WHOLE(a->vulnerable), WHOLE(a->phase),
               WHOLE(a->level), WHOLE(a->stage), WHOLE(a->guarding), WHOLE(a->startup), WHOLE(a->active),
               WHOLE(a->recovery));
    return mix_shape(hash, &a->body);
}

static uint64_t mix_threats(uint64_t hash, const bf_observation *o) {
    for (int32_t i = 0; i < o->area_count; i++) {
        const bf_area *a = &o->areas[i];
        hash = MIX(mix_shape(hash, &a->shape), WHOLE(a->role), a->name, single(a->progress),
                   WHOLE(a->role == BF_AREA_COMING ? a->impact_tick - o->tick : 0));
    }
    for (int32_t i = 0; i < o->telegraph_count; i++) {
        const bf_telegraph *t = &o->telegraphs[i];
        hash = MIX(hash, t->signal, t->attack, WHOLE(t->attack ? t->impact_tick - o->tick : 0));
    }
    for (int32_t i = 0; i < o->projectile_count; i++)
        hash = MIX(hash, o->projectiles[i].kind, o->projectiles[i].team, PLACE(o->projectiles[i].position));
    return hash;
}

bool bfi_sight(bf_observer *observer, const bf_fight *f, uint64_t *sight) {
    const bf_observation *o = bf_observer_look(observer, f);
    if (!o)
        return false;
    uint64_t hash = mix_threats(0, o);
    for (int32_t i = 0; i < o->actor_count; i++)
        hash = mix_actor(hash, &o->actors[i]);
    for (int32_t i = 0; i < o->status_count; i++) {
        const bf_status *s = &o->statuses[i];
        hash = MIX(hash, s->id, wide(s->amount), WHOLE(s->stacks), WHOLE(s->ticks_left));
    }
    for (int32_t i = 0; i < o->meter_count; i++)
        hash = MIX(hash, wide(o->meters[i].value), wide(o->meters[i].min), wide(o->meters[i].max));
    for (int32_t i = 0; i < o->action_count; i++)
        hash = MIX(hash, WHOLE(o->actions[i].held), WHOLE(o->actions[i].cooldown_left));
    *sight = hash;
    return true;
}

uint64_t bfi_cues(const bf_fight *f) {
    bf_events events = bf_fight_events(f);
    uint64_t hash = 0;
    for (const bf_event *e = events.items; e < events.items + events.count; e++) {
        if (e->type != BF_EVENT_CUE && e->type != BF_EVENT_CUE_START && e->type != BF_EVENT_CUE_END)
            continue;
        hash = MIX(hash, WHOLE(e->type), e->name, PLACE(e->position));
        for (int32_t i = 0; i < e->count; i++)
            hash = MIX(hash, wide(events.values[e->first + i].value));
    }
    return hash;
}
