// Prints what a party costs in bytes and in the server's time. The clients' packets are recorded, and then played to
// the server alone, so that its time is not mixed with that of the bots.
#include "rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { JOINING = 60, LONGEST = 1200, MOST_PACKETS = 8 * LONGEST, REPEATS = 30 };

static const struct {
    const char *arena;
    int players;
} parties[] = {{"swiper", 4}, {"oni", 2}, {"frost-spell", 1}, {"raid-golem", 8}};

static struct {
    packet packet;
    bf_seat seat;
} * tape;
static int taped;

static void tape_packet(rig *r, const peer *from, packet *p, bool upward) {
    if (!upward || taped == MOST_PACKETS)
        return;
    p->due = r->now + from->weather.delay;
    tape[taped].packet = *p;
    tape[taped++].seat = from->seat;
}

static void seat_all(bf_fight *fight, bf_server *server, int players) {
    bf_actor who = bf_fight_actor(fight, "player");
    for (int i = 0; i < players && (i == 0 || bf_fight_join(fight, &who) == BF_OK); i++)
        bf_server_assign(server, (bf_seat)i + 1, who);
}

static void serve_tape(bf_fight *fight, int players, int ticks) {
    bf_fight_reset(fight, NULL);
    bf_server *server = bf_server_create(fight, NULL);
    bf_seat seat = 0;
    packet out;
    for (int i = 0; i < players; i++)
        bf_server_admit(server, &seat);
    for (int tick = 0, next = 0; tick < ticks; tick++) {
        if (tick == JOINING)
            seat_all(fight, server, players);
        for (; next < taped && tape[next].packet.due <= tick; next++)
            bf_server_receive(server, tape[next].seat, tape[next].packet.bytes, (size_t)tape[next].packet.size);
        bf_server_deliver(server);
        bf_fight_step(fight);
        bf_server_publish(server);
        for (seat = 1; seat <= (bf_seat)players; seat++)
            while (bf_server_packet(server, seat, out.bytes, BF_MAX_PACKET_SIZE) > 0)
                continue;
    }
    bf_server_free(server);
}

// Returns for how many ticks it ran.
static int play(bf_fight *fight, int players, weather w, bool taping) {
    bf_fight_reset(fight, NULL);
    rig *r = rig_create(fight, NULL);
    r->spoil = taping ? tape_packet : NULL;
    for (int i = 0; i < players; i++)
        rig_connect(r, w, NULL);
    rig_run(r, JOINING);
    bf_seat_info before = seat_info(r, r->peers);
    seat_all(fight, r->server, players);
    for (int i = 0; i < players; i++)
        give_bot(&r->peers[i], (uint64_t)i);
    while (r->now < LONGEST && bf_fight_result(fight) == BF_RUNNING)
        rig_tick(r);
    bf_seat_info after = seat_info(r, r->peers);
    int ticks = r->now;
    double seconds = (ticks - JOINING) / 60.0;
    printf("  %s: %.1f s; to join %d B; down %.0f B/s; up %.0f B/s; lag %d ticks; %d stalls\n",
           taping ? "steady" : "stormy", seconds, (int)before.bytes_sent,
           (double)(after.bytes_sent - before.bytes_sent) / seconds,
           (double)(after.bytes_received - before.bytes_received) / seconds, after.lag, r->peers[0].stalls);
    rig_free(r);
    return ticks;
}

START_TEST(measure) {
    int players = parties[_i].players;
    bf_fight *fight = START(.arena = parties[_i].arena)->fight;
    tape = calloc(MOST_PACKETS, sizeof *tape);
    taped = 0;
    printf("%s, %d playing\n", parties[_i].arena, players);
    play(fight, players, STORMY, false);
    int ticks = play(fight, players, STEADY, true);
    uint64_t hash = bf_fight_hash(fight);
    clock_t start = clock();
    for (int i = 0; i < REPEATS; i++)
        serve_tape(fight, players, ticks);
    double each = (double)(clock() - start) / CLOCKS_PER_SEC / REPEATS / ticks;
    ck_assert_uint_eq(bf_fight_hash(fight), hash);
    printf("  server: %.1f us a tick, or %.0f fights a core\n", each * 1e6, 1 / (each * 60));
    fflush(stdout);
    free(tape);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, measure, 0, COUNT_OF(parties));
}
