// Packets that are wrong, and memory that runs out. NETWORK_ROUNDS in the environment makes the search longer.
#include "rig.h"

#include <stdlib.h>
#include <string.h>

static bf_error offer(rig *r, const peer *to, packet p) {
    return bf_server_receive(r->server, to->seat, p.bytes, (size_t)p.size);
}

// Its newest packet, with one request of these bytes after it, under the first number.
static packet with_request(const peer *p, const char *request, size_t size) {
    packet forged = p->up.last;
    forged.bytes[forged.size - 4] = 1;
    memcpy(forged.bytes + forged.size - 3, request, size);
    forged.size += 1 + (int32_t)size;
    reseal(&forged);
    return forged;
}

START_TEST(the_server_refuses_what_a_client_may_not_say) {
    game *g = START(.arena = "swiper");
    rig *r = rig_create(g->fight, NULL);
    peer *p = rig_connect(r, STEADY, NULL), *other = rig_connect(r, STEADY, NULL);
    rig_seat(r, p);
    rig_seat(r, other);
    static const uint8_t large[BF_MAX_PACKET_SIZE + 1];
    packet altered = p->up.last, newer = p->up.last;
    altered.bytes[2] ^= 1;
    newer.bytes[0] += 2;
    reseal(&newer);
    ck_assert_int_eq(bf_server_receive(r->server, p->seat, large, sizeof large), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_server_receive(r->server, p->seat, NULL, 0), BF_ERROR_TRUNCATED);
    ck_assert_int_eq(offer(r, p, altered), BF_ERROR_DAMAGED);
    ck_assert_int_eq(offer(r, p, p->down.last), BF_ERROR_DAMAGED);
    ck_assert_int_eq(offer(r, p, newer), BF_ERROR_VERSION);
    ck_assert_int_eq(offer(r, p, with_request(other, "\x00\x00", 2)), BF_ERROR_OWNER);
    ck_assert_int_eq(offer(r, p, with_request(p, "\x28\x00", 2)), BF_ERROR_NAME);              // a sixth action
    ck_assert_int_eq(offer(r, p, with_request(p, "\x00\x01", 2)), BF_ERROR_INVALID);           // a tick not yet shown
    ck_assert_int_eq(offer(r, p, with_request(p, "\x06", 1)), BF_ERROR_INVALID);               // no such kind
    ck_assert_int_eq(offer(r, p, with_request(p, "\x05\x00\x00\x00\x00", 5)), BF_ERROR_OWNER); // a pose
    ck_assert_int_eq(seat_info(r, p).refused, 10);
    int taken = 0;
    for (int i = 0; i < 1000; i++)
        taken += offer(r, p, p->up.last) != BF_ERROR_FULL;
    ck_assert_int_le(taken, 64);
    rig_tick(r);
    bf_client_press(other->client, client_name(other, "roll"));
    rig_run(r, 40);
    ck_assert_int_eq(count_of(&r->log, BF_EVENT_ACTION), 1);
    ck_assert_uint_eq(first_of(&p->log, BF_EVENT_ACTION)->actor, other->actor);
    ck_assert_int_eq(offer(r, p, with_request(p, "\x00\x00", 2)), BF_OK);
    rig_free(r);
}
END_TEST

// A defence and its release wait in the fight for the verdict delay, in room that all players share.
START_TEST(a_client_that_floods_leaves_room_for_the_defences_of_others) {
    game *g = START(.arena = "oni", .set = {"actors.player.hp=1000"});
    rig *r = rig_create(g->fight, NULL);
    peer *flooder = rig_connect(r, (weather){0}, NULL), *other = rig_connect(r, (weather){0}, NULL);
    rig_seat(r, flooder);
    rig_seat(r, other);
    for (int tick = 0; tick < 200; tick++) {
        bf_client_press(flooder->client, client_name(flooder, "deflect"));
        for (int i = 0; i < _i * _i; i++)
            bf_client_release(flooder->client, client_name(flooder, "deflect"));
        if (tick % 40 == 20)
            bf_client_press(other->client, client_name(other, "deflect"));
        rig_tick(r);
    }
    int deflects = 0;
    for (const bf_event *e = r->log.items; e < r->log.items + r->log.count; e++)
        deflects += e->actor == other->actor && e->type == BF_EVENT_ACTION;
    ck_assert_int_eq(deflects, 5);
    rig_free(r);
}
END_TEST

// Goes on with the server's stream where its last packet ended. docs/networking.md has the encoding.
typedef struct impostor {
    bf_client *client;
    uint64_t epoch, offset;
    packet packet;
} impostor;

static uint64_t next_number(const packet *p, int32_t *at) {
    uint64_t value = 0;
    for (int shift = 0; shift == 0 || p->bytes[*at - 1] >= 0x80; shift += 7)
        value |= (uint64_t)(p->bytes[(*at)++] & 0x7f) << shift;
    return value;
}

static impostor take_over(rig *r) {
    peer *p = rig_connect(r, (weather){0}, NULL);
    rig_run(r, 60);
    int32_t at = 1;
    impostor i = {.client = p->client, .epoch = next_number(&p->down.last, &at)};
    i.offset = next_number(&p->down.last, &at);
    next_number(&p->down.last, &at);
    next_number(&p->down.last, &at);
    i.offset += (uint64_t)(p->down.last.size - 4 - at);
    while (client_info(p).waiting > 0)
        bf_client_step(p->client);
    return i;
}

static void add_number(packet *p, uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        p->bytes[p->size++] = (uint8_t)(value | 0x80);
    p->bytes[p->size++] = (uint8_t)value;
}

static void flush(impostor *i) {
    i->packet.size += 4;
    reseal(&i->packet);
    ck_assert_int_eq(bf_client_receive(i->client, i->packet.bytes, (size_t)i->packet.size), BF_OK);
    i->packet.size = 0;
}

static void say(impostor *i, uint64_t number) {
    if (i->packet.size > BF_MAX_PACKET_SIZE - 16)
        flush(i);
    const uint64_t head[] = {2, i->epoch, i->offset, 0, 0};
    for (int k = i->packet.size > 0 ? COUNT_OF(head) : 0; k < COUNT_OF(head); k++)
        add_number(&i->packet, head[k]);
    i->offset -= (uint64_t)i->packet.size;
    add_number(&i->packet, number);
    i->offset += (uint64_t)i->packet.size;
}

enum { ACTORS = 0, ACTIONS = 2, STATUSES = 7, FIRST_EVENT = 11, ADD_ROW = 1, END_OF_ROWS = 3 };

// A tick in which the table has this many rows, each like the last. An actor has four rates.
static int32_t show_rows(impostor *i, uint64_t table, uint64_t count) {
    uint64_t row_size = table == ACTORS ? 6 : 2;
    say(i, count * row_size + 2);
    say(i, table);
    for (uint64_t k = 0; k < count * row_size; k++)
        say(i, k % row_size == 0 ? ADD_ROW : 0);
    say(i, END_OF_ROWS);
    flush(i);
    return bf_client_step(i->client);
}

static int32_t show_events(impostor *i, uint64_t count) {
    say(i, 2 * count);
    for (uint64_t k = 0; k < 2 * count; k++)
        say(i, k % 2 ? 0 : FIRST_EVENT + BF_EVENT_HEAL);
    flush(i);
    return bf_client_step(i->client);
}

START_TEST(a_few_bytes_from_a_server_cannot_cost_a_client_much) {
    rig *r = rig_create(START(.arena = "oni")->fight, NULL);
    impostor i = take_over(r);
    if (_i == 0) {
        ck_assert_int_eq(show_rows(&i, ACTORS, 4095), 1);
        ck_assert_int_eq(show_rows(&i, ACTORS, 4096), BF_ERROR_INVALID);
    } else if (_i == 1) {
        ck_assert_int_eq(show_rows(&i, ACTIONS, 200000), 1);
        ck_assert_int_eq(show_rows(&i, ACTIONS, 0), 1);
        ck_assert_int_eq(show_rows(&i, STATUSES, 200000), BF_ERROR_INVALID);
    } else if (_i == 2) {
        ck_assert_int_eq(show_events(&i, 1000), 1);
        ck_assert_int_eq(show_events(&i, 90000), BF_ERROR_INVALID);
    } else {
        ck_assert_int_eq(show_rows(&i, ACTIONS, 10000), 1);
        for (int empty_ticks = 0; empty_ticks < 1000; empty_ticks++)
            say(&i, 0);
        flush(&i);
        int32_t most = 0;
        for (int steps = 0; steps < 40 && most <= 1; steps++)
            most = bf_client_step(i.client);
        ck_assert_int_eq(most, 35); // 2^21 cells, at 60,000 a tick
    }
    rig_free(r);
}
END_TEST

static void mutate(rig *r, packet *p) {
    static const uint8_t telling[] = {0, 1, 2, 3, 0x7f, 0x80, 0xff};
    for (uint32_t edits = 1 + rig_random(r, 3); edits > 0; edits--) {
        uint32_t at = rig_random(r, (uint32_t)p->size), left = (uint32_t)p->size - at;
        switch (rig_random(r, 5)) {
        case 0: p->bytes[at] ^= (uint8_t)(1U << rig_random(r, 8)); break;
        case 1: p->bytes[at] = (uint8_t)rig_random(r, 256); break;
        case 2: p->bytes[at] = telling[rig_random(r, sizeof telling)]; break;
        case 3: memset(p->bytes + at, 0xff, rig_random(r, left < 10 ? left : 10)); break;
        default: p->size = (int32_t)(at + 1 + rig_random(r, left)); break;
        }
    }
    reseal(p);
}

static uint32_t rarity;

static void spoil_upward(rig *r, const peer *from, packet *p, bool upward) {
    (void)from;
    if (upward && rig_random(r, rarity) == 0)
        mutate(r, p);
}

static void spoil_downward(rig *r, const peer *from, packet *p, bool upward) {
    (void)from;
    if (!upward && rig_random(r, rarity) == 0)
        mutate(r, p);
}

static void play_at_random(rig *r, peer *p) {
    bf_client_input(p->client, (bf_input){(float)rig_random(r, 3) - 1, (float)rig_random(r, 3) - 1,
                                          1U << rig_random(r, 8) & 3, rig_random(r, 4)});
    bf_client_pose(p->client, (bf_vec3){(float)rig_random(r, 9), 0, 1}, 10);
}

static void assert_sound(const peer *p) {
    const bf_observation *view = bf_client_observation(p->client);
    bf_events events = bf_client_events(p->client);
    float sum = 0;
    for (int i = 0; view && i < view->actor_count; i++)
        sum += view->actors[i].position.x + view->actors[i].body.radius + (float)view->actors[i].hp;
    for (const bf_event *e = events.items; events.count > 0 && e < events.items + events.count; e++)
        for (int i = e->first; i < e->first + e->count && e->type != BF_EVENT_CUE && e->type != BF_EVENT_CUE_START; i++)
            sum += events.shapes[i].radius;
    if (!(sum > -1e30F && sum < 1e30F))
        ck_abort_msg("a number is not finite");
}

static const char *const arenas[] = {"oni", "swiper", "frost-spell", "namahage"};

START_TEST(both_ends_survive_altered_packets_with_good_checksums) {
    const char *asked = getenv("NETWORK_ROUNDS"); // NOLINT(concurrency-mt-unsafe)
    game *g = START(.arena = arenas[_i / 2], .set = {_i == 1 ? "actors.player.reports_position=true" : NULL});
    int64_t refused = 0;
    for (long round = 0; round < (asked ? strtol(asked, NULL, 10) : 6); round++) {
        bf_fight_reset(g->fight, NULL);
        rig *r = rig_create(g->fight, NULL);
        r->random = (uint64_t)round << 32;
        r->forgives = true;
        rarity = 2 + rig_random(r, 30);
        peer *p = rig_connect(r, (weather){.jitter = 1}, NULL);
        bf_server_assign(r->server, p->seat, bf_fight_actor(g->fight, "player"));
        for (int tick = 0; tick < 300; tick++) {
            if (tick == (round % 3 == 0 ? 0 : 20))
                r->spoil = _i % 2 ? spoil_upward : spoil_downward;
            play_at_random(r, p);
            rig_tick(r);
            assert_sound(p);
        }
        refused += seat_info(r, p).refused + client_info(p).refused;
        rig_free(r);
    }
    ck_assert_int_gt(refused, 0);
}
END_TEST

typedef struct budget {
    int made, fails_at, live;
} budget;

static void *allocate(void *user, size_t size) {
    budget *b = user;
    if (++b->made == b->fails_at)
        return NULL;
    b->live++;
    return malloc(size);
}

static void release(void *user, void *memory) {
    ((budget *)user)->live -= memory != NULL;
    free(memory);
}

// A watcher of Oni, with both ends on the budget. False if either could not be made.
static bool watch_on(budget *b, game *g, int ticks, int *made_at_half) {
    bf_server_options serving = bf_server_defaults();
    bf_client_options watching = bf_client_defaults();
    serving.allocator = watching.allocator = (bf_allocator){allocate, release, b};
    bf_fight_reset(g->fight, NULL);
    bf_actor_set_immortal(g->fight, bf_fight_actor(g->fight, "player"), 1);
    rig *r = calloc(1, sizeof *r);
    *r = (rig){.fight = g->fight, .server = bf_server_create(g->fight, &serving), .peer_count = 1, .forgives = true};
    peer *p = &r->peers[0];
    p->client = bf_client_create(&watching);
    bool made = p->client && bf_server_admit(r->server, &p->seat) == BF_OK;
    if (made) {
        rig_run(r, ticks / 2);
        *made_at_half = b->made;
        rig_run(r, ticks / 2);
        ck_assert_int_gt(bf_client_observation(p->client)->tick, ticks - 60);
        assert_view_is_true(r, p);
    }
    rig_free(r);
    ck_assert_int_eq(b->live, 0);
    return made;
}

START_TEST(allocates_nothing_once_warm) {
    budget b = {0};
    int made_at_half = 0;
    ck_assert(watch_on(&b, START(.arena = "oni", .set = {"actors.player.at=[0,0,7]"}), 2000, &made_at_half));
    ck_assert_int_eq(b.made, made_at_half);
}
END_TEST

START_TEST(recovers_from_the_failure_of_each_allocation) {
    game *g = START(.arena = "oni", .set = {"actors.player.at=[0,0,7]"});
    int made_at_half = 0, recovered = 0;
    for (budget b = {.made = 1}; b.made >= b.fails_at;) {
        b = (budget){.fails_at = b.fails_at + 1};
        recovered += watch_on(&b, g, 260, &made_at_half);
    }
    ck_assert_int_gt(recovered, 30);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_server_refuses_what_a_client_may_not_say);
    tcase_add_loop_test(tests, both_ends_survive_altered_packets_with_good_checksums, 0, 2 * COUNT_OF(arenas));
    tcase_add_loop_test(tests, a_client_that_floods_leaves_room_for_the_defences_of_others, 0, 3);
    tcase_add_loop_test(tests, a_few_bytes_from_a_server_cannot_cost_a_client_much, 0, 4);
    tcase_add_test(tests, allocates_nothing_once_warm);
    tcase_add_test(tests, recovers_from_the_failure_of_each_allocation);
}
