#include "witness.h"

#include "../event_facts.h"

enum { MOST_ACTORS = 512, MOST_IDS = 1 << 16 };

static void check_event(witness *w, const bf_fight *fight, const bf_event *e) {
    bool may_come_last = e->type == BF_EVENT_REJECTED || e->type == BF_EVENT_LATE ||
                         (e->type == BF_EVENT_DESPAWN && e->reason == BF_REASON_RELOADED);
    int32_t age = bf_fight_tick(fight) - e->tick;
    REQUIRE(e->seq == w->next_seq, "tick %d: seq is %lld, not %lld", e->tick, (long long)e->seq,
            (long long)w->next_seq);
    REQUIRE(age == 0 || age == 1, "tick %d has an event of tick %d", bf_fight_tick(fight), e->tick);
    REQUIRE(w->result == BF_RUNNING || may_come_last, "tick %d: %s after the end", e->tick,
            bf_event_type_text(e->type));
    REQUIRE((e->type != BF_EVENT_DAMAGE && e->type != BF_EVENT_HEAL) || (e->amount >= 0 && e->hp >= 0),
            "tick %d: %s of %g leaves %g HP", e->tick, bf_event_type_text(e->type), e->amount, e->hp);
    w->next_seq++;
    w->result = e->type == BF_EVENT_FIGHT_END ? e->result : w->result;
}

static void check_open_ids(const open_things *open, int32_t since) {
    const bf_event *end = open->items + open->count;
    for (const bf_event *e = open->items; e < end; e++) {
        if (e->tick < since || e->type == BF_EVENT_SPAWN)
            continue;
        REQUIRE(e->id != 0, "tick %d: %s has no id", e->tick, bf_event_type_text(e->type));
        for (const bf_event *other = open->items; other < end; other++)
            REQUIRE(other == e || other->id != e->id, "tick %d: %s has the id of the %s of tick %d", e->tick,
                    bf_event_type_text(e->type), bf_event_type_text(other->type), other->tick);
    }
}

static void check_actors(const bf_fight *fight) {
    static bf_actor_info actors[MOST_ACTORS];
    int32_t count = bf_fight_actors(fight, actors, MOST_ACTORS);
    REQUIRE(count >= 0 && count <= MOST_ACTORS, "there are %d actors", count);
    for (const bf_actor_info *a = actors; a < actors + count; a++) {
        REQUIRE(a->id != 0 && a->hp >= 0 && a->hp <= a->max_hp, "tick %d: %s has %g of %g HP", bf_fight_tick(fight),
                bf_encounter_text(bf_fight_encounter(fight), a->kind), a->hp, a->max_hp);
    }
}

void follow_events(void *user, const bf_fight *fight) {
    witness *w = user;
    bf_events events = bf_fight_events(fight);
    if (events.count == 0)
        return;
    for (int32_t i = 0; i < events.count; i++)
        check_event(w, fight, &events.items[i]);
    pair_events(&w->open, events);
    check_open_ids(&w->open, events.items[0].tick);
}

static int by_value(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static void check_projectiles(const witness *w, const bf_fight *fight) {
    static bf_projectile shots[MOST_IDS];
    static uint32_t ids[MOST_IDS + COUNT_OF(w->open.items)];
    int32_t count = bf_fight_projectiles(fight, shots, MOST_IDS);
    REQUIRE(count >= 0 && count <= MOST_IDS, "there are %d projectiles", count);
    for (int32_t i = 0; i < count; i++)
        ids[i] = shots[i].id;
    for (const bf_event *e = w->open.items; e < w->open.items + w->open.count; e++) {
        if (e->type != BF_EVENT_SPAWN)
            ids[count++] = e->id;
    }
    qsort(ids, (size_t)count, sizeof *ids, by_value);
    for (int32_t i = 0; i < count; i++)
        REQUIRE(ids[i] != (i > 0 ? ids[i - 1] : 0), "tick %d: id %u stands twice", bf_fight_tick(fight), ids[i]);
}

void inspect(const witness *w, const bf_fight *fight) {
    REQUIRE(w->result == bf_fight_result(fight), "tick %d: the events and the fight differ in the result",
            bf_fight_tick(fight));
    require_shown(&w->open, fight);
    check_actors(fight);
    check_projectiles(w, fight);
}

void copy_witness(witness *to, const witness *from) {
    to->next_seq = from->next_seq;
    to->result = from->result;
    to->open.count = from->open.count;
    memcpy(to->open.items, from->open.items, (size_t)from->open.count * sizeof *from->open.items);
}

static uint64_t with_number(uint64_t hash, double number) {
    return hash * UINT64_C(0x9e3779b97f4a7c15) + (uint64_t)(int64_t)(number * 65536);
}

uint64_t likeness_of(const bf_events *events, int32_t index, int32_t start) {
    const bf_event *e = &events->items[index];
    bool has_values = event_has_values(e->type);
    const double numbers[] = {e->type,       e->tick - start, e->impact_tick ? e->impact_tick - start : 0,
                              e->attack,     e->name,         e->outcome,
                              e->reason,     e->timing,       e->amount,
                              e->hp,         e->position.x,   e->position.y,
                              e->position.z, e->facing};
    uint64_t likeness = 0;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        likeness = with_number(likeness, numbers[i]);
    for (int32_t i = e->first; i < e->first + e->count; i++)
        likeness = with_number(likeness, has_values ? events->values[i].value : events->shapes[i].center.x);
    return likeness;
}

int32_t ticks_wanted(const char *variable, int32_t usual) {
    const char *text = getenv(variable);
    return text ? (int32_t)strtol(text, NULL, 10) : usual;
}
