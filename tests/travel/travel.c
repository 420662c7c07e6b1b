#include "travel.h"

#include "../arena_files.h"
#include "../event_facts.h"

#include <stdio.h>

enum { SIZE_AT = 12, CHECKSUM_SIZE = 8 };

static glob_t arenas;

int arena_count(void) {
    if (arenas.gl_pathc == 0 && (glob_arenas(source_path("examples/arenas/*.yaml"), &arenas) != 0 ||
                                 glob(source_path("tests/travel/*.yaml"), GLOB_APPEND, NULL, &arenas) != 0))
        abort();
    return (int)arenas.gl_pathc;
}

const char *arena_file(int index) {
    int count = arena_count();
    return arenas.gl_pathv[index % count];
}

bf_encounter *load_arena(int index) {
    bf_diagnostics problems;
    bf_encounter *encounter = bf_encounter_load_file(arena_file(index), NULL, &problems);
    REQUIRE(encounter, "%s:%d: %s", arena_file(index), problems.items[0].line, problems.items[0].message);
    bf_diagnostics_free(&problems);
    return encounter;
}

int rounds(void) {
    const char *text = getenv("BOSSFIGHT_ROUNDS");
    return text ? (int)strtol(text, NULL, 10) : 1;
}

bf_fight *new_fight(const bf_encounter *encounter, uint64_t seed) {
    bf_fight_options options = chaos_options(seed);
    bf_fight *fight = bf_fight_create(encounter, &options);
    REQUIRE(fight, "there is no fight");
    return fight;
}

static bytes room_for(int64_t size) {
    bytes b = {size >= 0 ? malloc(size > 0 ? (size_t)size : 1) : NULL, (size_t)size};
    if (!b.data) {
        ck_abort_msg("there is no room for %d bytes", (int)size);
        abort();
    }
    return b;
}

bytes copy_of(const uint8_t *data, size_t size) {
    bytes b = room_for((int64_t)size);
    memcpy(b.data, data, size);
    return b;
}

bytes snapshot_of(const bf_fight *fight) {
    bytes b = room_for(bf_fight_save(fight, NULL, 0));
    REQUIRE(bf_fight_save(fight, b.data, (int32_t)b.size) == (int32_t)b.size, "the snapshot changed its size");
    return b;
}

bytes replay_of(const bf_recorder *recorder) {
    bytes b = room_for(bf_recorder_save(recorder, NULL, 0));
    REQUIRE(bf_recorder_save(recorder, b.data, (int32_t)b.size) == (int32_t)b.size, "the replay changed its size");
    return b;
}

void seal(bytes b) {
    for (size_t i = 0; i < 4; i++)
        b.data[SIZE_AT + i] = (uint8_t)(b.size >> 8 * i);
    uint64_t sum = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < b.size - CHECKSUM_SIZE; i++)
        sum = (sum ^ b.data[i]) * UINT64_C(0x100000001b3);
    sum = (sum ^ sum >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    sum = (sum ^ sum >> 27) * UINT64_C(0x94d049bb133111eb);
    sum ^= sum >> 31;
    for (size_t i = 0; i < CHECKSUM_SIZE; i++)
        b.data[b.size - CHECKSUM_SIZE + i] = (uint8_t)(sum >> 8 * i);
}

static void pair_up(open_things *open, const bf_event *e, bf_event_type start) {
    int32_t at = 0;
    while (at < open->count && !(open->items[at].type == start && open->items[at].id == e->id &&
                                 (start != BF_EVENT_SPAWN || open->items[at].actor == e->actor)))
        at++;
    REQUIRE((at == open->count) == (e->type == start) && at < COUNT_OF(open->items), "tick %d: %s does not pair up",
            e->tick, bf_event_type_text(e->type));
    if (e->type == start)
        open->items[open->count++] = *e;
    else
        open->items[at] = open->items[--open->count];
    open->reloaded += e->reason == BF_REASON_RELOADED;
}

void pair_events(open_things *open, bf_events events) {
    for (int32_t i = 0; i < events.count; i++) {
        const bf_event *e = &events.items[i];
        bf_event_type start = e->type == BF_EVENT_DESPAWN ? BF_EVENT_SPAWN : event_start_of(e->type);
        if (start == BF_EVENT_SPAWN || event_is_start(start))
            pair_up(open, e, start);
    }
}

void require_shown(const open_things *open, const bf_fight *fight) {
    int32_t telegraphs = 0;
    for (const bf_event *e = open->items; e < open->items + open->count; e++) {
        bf_actor_info info;
        telegraphs += e->type == BF_EVENT_TELEGRAPH_START;
        REQUIRE(e->type == BF_EVENT_SPAWN ? bf_actor_get(fight, e->actor, &info) == BF_OK
                                          : bf_fight_result(fight) == BF_RUNNING,
                "tick %d: the %s of tick %d has had no end", bf_fight_tick(fight), bf_event_type_text(e->type),
                e->tick);
    }
    REQUIRE(telegraphs == bf_fight_telegraphs(fight, NULL, 0), "tick %d: the events and the fight differ in telegraphs",
            bf_fight_tick(fight));
}

void watch_pairs(void *user, const bf_fight *fight) {
    pair_events(user, bf_fight_events(fight));
    require_shown(user, fight);
}

static void append(char *path, const char *format, const char *text, int32_t number) {
    size_t length = strlen(path);
    if (text)
        (void)snprintf(path + length, LONGEST_EDIT - length, "%s%s", format, text);
    else
        (void)snprintf(path + length, LONGEST_EDIT - length, "%s%d", format, number);
}

void invent_edit(const bf_encounter *encounter, uint64_t *stream, char edit[LONGEST_EDIT]) {
    static const char *const sections[] = {"attacks", "moves", "statuses", "projectiles", "actors", "actors", "params"};
    edit[0] = '\0';
    append(edit, "", sections[draw(stream, COUNT_OF(sections))], 0);
    for (int depth = 0; bf_encounter_count(encounter, edit) > 0 && (depth == 0 || draw(stream, 5) != 0); depth++) {
        int32_t index = draw(stream, bf_encounter_count(encounter, edit));
        append(edit, ".", bf_encounter_key(encounter, edit, index), index);
    }
    bool is_text = bf_encounter_lookup(encounter, edit) != NULL;
    append(edit, "=", is_text ? NULL : "null", 1 + draw(stream, 40));
}

static void *allocate(void *user, size_t size) {
    ration *r = user;
    if (r->left-- == 0) {
        r->failed = true;
        return NULL;
    }
    r->live++;
    return malloc(size);
}

static void release(void *user, void *memory) {
    ((ration *)user)->live -= memory != NULL;
    free(memory);
}

bf_allocator rationed(ration *r) {
    return (bf_allocator){allocate, release, r};
}
