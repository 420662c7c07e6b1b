// The game that the manual's snippets are written for: their `your_` functions, and a printf that keeps its text.
#ifndef TESTS_YOUR_GAME_H
#define TESTS_YOUR_GAME_H

#include "yard.h"

#include <stdio.h>
#include <string.h>

typedef struct datagrams {
    struct {
        size_t size;
        uint8_t bytes[BF_MAX_PACKET_SIZE];
    } items[64];
    int32_t sent, taken;
} datagrams;

// Each test starts with this cleared.
static struct {
    bool parrying, lit, roared;
    int32_t perfects, deaths, hits[3], polls, slices;
    float fraction;
    datagrams to_server, to_client;
    bf_seat seat;
    bf_input controls;
    bf_vec3 shown;
    char printed[4096];
} yours;

static inline void clear_yours(void) {
    memset(&yours, 0, sizeof yours);
}

static inline bf_vec3 your_controller_move(bf_vec3 to) {
    return to;
}

static inline bool your_player_overlaps(const bf_shape *area) {
    return bf_shape_touches(area, ORIGIN, 0.5F) == 1;
}

static inline bool your_player_is_parrying(void) {
    return yours.parrying;
}

static inline bool your_torch_is_lit(void) {
    return yours.lit;
}

static inline bool your_roar_has_ended(void) {
    return yours.roared;
}

static inline void your_present(bf_events events) {
    for (int32_t i = 0; i < events.count; i++) {
        yours.perfects += events.items[i].outcome == BF_OUTCOME_PERFECT;
        yours.deaths += events.items[i].type == BF_EVENT_DEATH;
    }
}

static inline void your_draw(const bf_fight *fight, float fraction) {
    yours.fraction = (float)bf_fight_tick(fight) + fraction;
}

static inline void your_send_inputs(bf_fight *fight) {
    if (yours.parrying && bf_fight_tick(fight) == 10)
        bf_actor_press(fight, bf_fight_actor(fight, "player"), bf_encounter_name(bf_fight_encounter(fight), "deflect"));
}

static inline void your_notice(bf_notice_kind kind, uint64_t key, const bf_event *event) {
    yours.hits[kind] += key != 0 && event->type == BF_EVENT_HIT;
}

// Once, as the first slam of the README's ogre lands.
static inline bool your_button_went_down(void) {
    return yours.polls++ == 60 + 45;
}

static inline bool your_time_is_not_up(void) {
    return yours.slices-- > 0;
}

static inline void post(datagrams *queue, const void *bytes, size_t size) {
    int32_t slot = queue->sent++ % COUNT_OF(queue->items);
    queue->items[slot].size = size;
    memcpy(queue->items[slot].bytes, bytes, size);
}

static inline size_t collect(datagrams *queue, void *bytes, size_t capacity) {
    if (queue->taken == queue->sent)
        return 0;
    int32_t slot = queue->taken++ % COUNT_OF(queue->items);
    ck_assert_uint_le(queue->items[slot].size, capacity);
    memcpy(bytes, queue->items[slot].bytes, queue->items[slot].size);
    return queue->items[slot].size;
}

static inline size_t your_server_receive(bf_seat *from, void *bytes, size_t capacity) {
    *from = yours.seat;
    return collect(&yours.to_server, bytes, capacity);
}

static inline void your_server_send(bf_seat to, const void *bytes, size_t size) {
    ck_assert_uint_eq(to, yours.seat);
    post(&yours.to_client, bytes, size);
}

static inline size_t your_client_receive(void *bytes, size_t capacity) {
    return collect(&yours.to_client, bytes, capacity);
}

static inline void your_client_send(const void *bytes, size_t size) {
    post(&yours.to_server, bytes, size);
}

static inline bf_input your_controls(void) {
    return yours.controls;
}

static inline void your_show(const bf_observation *seen, bf_events events) {
    for (int32_t i = 0; i < seen->actor_count; i++) {
        if (seen->actors[i].role == BF_ROLE_PLAYER)
            yours.shown = seen->actors[i].position;
    }
    your_present(events);
}

static inline void keep_printed(const char *text) {
    strncat(yours.printed, text, sizeof yours.printed - strlen(yours.printed) - 1);
}

#undef printf
#define printf(...)                                                                                                    \
    do {                                                                                                               \
        char line[2048];                                                                                               \
        snprintf(line, sizeof line, __VA_ARGS__);                                                                      \
        keep_printed(line);                                                                                            \
    } while (0)
#define ASSERT_PRINTED(text) ck_assert_msg(strstr(yours.printed, text), "it printed: %s", yours.printed)

#endif
