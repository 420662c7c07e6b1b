// Oni through the public API: one fight after another, and many at once.
#include "oni.h"

#include "heap.h"

#include <stdlib.h>

enum { MOST_NAMES = 4096 };

typedef struct host {
    bench *bench;
    oni_script *script;
    uint8_t words[MOST_NAMES]; // by bf_name
} host;

// One fight, and how far it is through its bout.
typedef struct seat {
    bf_fight *fight;
    const oni_input *input;
    int32_t bout, tick;
} seat;

static void open_host(host *h, bench *b) {
    *h = (host){.bench = b, .script = oni_script_record(b)};
    bench_require(*bf_encounter_text(h->script->encounter, MOST_NAMES) == '\0', "fewer names");
    for (int32_t word = HEAVY; word < WORD_COUNT; word++)
        h->words[h->script->names[word]] = (uint8_t)word;
}

static void restart(const host *h, seat *s, int32_t bout) {
    bench_require(bf_fight_copy(s->fight, h->script->fresh[bout]) == BF_OK, "the fight to be copied");
    *s = (seat){s->fight, h->script->bouts[bout].inputs, bout, 0};
}

static void note_events(const host *h, const bf_event *items, int32_t count) {
    for (const bf_event *e = items; e < items + count; e++) {
        if (!(UNCOMPARED_EVENTS >> e->type & 1))
            bench_note(h->bench, e->tick, (int32_t)e->type, h->words[e->attack ? e->attack : e->name],
                       (int32_t)e->outcome + e->phase + (int32_t)e->result);
    }
}

static inline void play_tick(const host *h, seat *s) {
    for (; s->input->tick == s->tick; s->input++)
        oni_give_input(h->script, s->fight, s->input);
    bf_fight_step(s->fight);
    bf_events events = bf_fight_events(s->fight);
    if (events.count > 0)
        note_events(h, events.items, events.count);
    s->tick++;
}

void oni_library(bench *b) {
    host h;
    open_host(&h, b);
    bf_fight *fight = bench_fight(b, h.script->encounter, bf_fight_defaults());
    bench_start(b);
    for (int32_t i = 0; i < b->length; i++) {
        seat s = {.fight = fight};
        restart(&h, &s, i % BOUT_COUNT);
        for (int32_t ticks = h.script->bouts[s.bout].ticks; s.tick < ticks;)
            play_tick(&h, &s);
        b->units += s.tick;
    }
    bench_stop(b);
    bf_fight_free(fight);
    oni_script_free(h.script);
}

static void play_on(const host *h, seat *s) {
    if (s->tick == h->script->bouts[s->bout].ticks)
        restart(h, s, (s->bout + 1) % BOUT_COUNT);
    play_tick(h, s);
}

// Each fight starts a little further on than the last, as on a server, where no two are in step.
void oni_many(bench *b) {
    enum { TICKS_APART = 11 };
    host h;
    open_host(&h, b);
    seat leader = {.fight = bench_fight(b, h.script->encounter, bf_fight_defaults())};
    restart(&h, &leader, 0);
    bf_fight_options options = bf_fight_defaults();
    options.shares = leader.fight;
    bf_allocator memory = counting_allocator(&b->memory);
    seat *seats = heap_require(memory.allocate(memory.user, (size_t)b->size * sizeof *seats));
    for (seat *s = seats; s < seats + b->size; s++) {
        for (int32_t i = 0; i < TICKS_APART; i++)
            play_on(&h, &leader);
        *s = leader;
        s->fight = bench_fight(b, h.script->encounter, options);
        bench_require(bf_fight_copy(s->fight, leader.fight) == BF_OK, "the fight to be copied");
    }
    bench_start(b);
    for (int32_t tick = 0; tick < b->length; tick++) {
        for (seat *s = seats; s < seats + b->size; s++)
            play_on(&h, s);
    }
    bench_stop(b);
    b->units = b->length;
    for (seat *s = seats; s < seats + b->size; s++)
        bf_fight_free(s->fight);
    memory.release(memory.user, seats);
    bf_fight_free(leader.fight);
    oni_script_free(h.script);
}
