#include "table.h"

#include "party.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define FOR_EACH_SEAT(table, c)                                                                                        \
    for (struct client * (c) = next_client(table, (table)->clients); (c); (c) = next_client(table, (c) + 1))

enum client_event { CONNECTED, SEATED, WATCHING, LEFT, TIMED_OUT, DISMISSED };

static struct client *next_client(struct table *table, struct client *from) {
    while (from < table->clients + MOST_CLIENTS && !from->peer)
        from++;
    return from < table->clients + MOST_CLIENTS ? from : NULL;
}

static bf_seat_info info_of(const struct table *table, const struct client *c) {
    bf_seat_info info = {0};
    bf_seat_get(table->server, c->seat, &info);
    return info;
}

static void write_refusals(json_writer *json, const struct client *c) {
    static const char *const names[] = {"ok",     "null",      "actor",      "name",    "value",   "options",
                                        "full",   "mismatch",  "fight_over", "owner",   "stale",   "mid_tick",
                                        "memory", "truncated", "damaged",    "version", "invalid", "end"};
    _Static_assert(COUNT_OF(names) == ERROR_KINDS, "one for each bf_error");
    json_open_object(json, "refused");
    for (int error = 1; error < ERROR_KINDS; error++)
        if (c->refused[error] > 0)
            json_whole(json, names[error], c->refused[error]);
    json_close_object(json);
}

static void log_client(const struct table *table, const struct client *c, enum client_event client_event) {
    static const struct {
        const char *type, *words;
    } kinds[] = {
        [CONNECTED] = {"connected", "connects"},
        [SEATED] = {"seated", "plays"},
        [WATCHING] = {"watching", "died in this round, and watches"},
        [LEFT] = {"left", "leaves"},
        [TIMED_OUT] = {"timed_out", "times out"},
        [DISMISSED] = {"dismissed", "is sent home"},
    };
    bf_seat_info info = info_of(table, c);
    int32_t tick = bf_fight_tick(table->fight);
    if (!table->logs) {
        printf("tick %d: client %u %s\n", tick, c->seat, kinds[client_event].words);
        return;
    }
    json_writer json = log_open(kinds[client_event].type);
    json_whole(&json, "tick", tick);
    log_id(&json, "seat", c->seat);
    log_id(&json, "actor", info.actor);
    json_whole(&json, "lag", info.lag);
    json_whole(&json, "bytes_sent", info.bytes_sent);
    json_whole(&json, "bytes_received", info.bytes_received);
    write_refusals(&json, c);
    json_close_object(&json);
}

// Returns whether the client's player has lost health, and sets `hp` to what is left.
static bool is_hurt(const struct table *table, const struct client *c, double *hp) {
    bf_actor_info actor = {0};
    bf_actor who = info_of(table, c).actor;
    bf_actor_get(table->fight, who, &actor);
    *hp = actor.alive ? actor.hp : 0;
    return c->is_dead || (who != 0 && (!actor.alive || actor.hp < actor.max_hp));
}

// A client that crashed can be back before its old connection has timed out.
static bool may_be_back_early(struct table *table, const struct client *newcomer) {
    double hp = 0;
    FOR_EACH_SEAT (table, c)
        if (c != newcomer && c->address == newcomer->address && is_hurt(table, c, &hp) &&
            info_of(table, c).silence >= newcomer->ticks_connected)
            return true;
    return false;
}

// Finds the worst hurt of those who left from this address, or NULL.
static struct absent_player *find_absent(const struct table *table, enet_uint32 address) {
    struct absent_player *found = NULL;
    for (size_t i = 0; i < table->absent_count; i++)
        if (table->absent[i].address == address && (!found || table->absent[i].hp < found->hp))
            found = &table->absent[i];
    return found;
}

static bool is_alive(const struct table *table, bf_actor who) {
    bf_actor_info actor;
    return bf_actor_get(table->fight, who, &actor) == BF_OK && actor.alive;
}

// Clients get the living players that the file places, its `player` first, and then copies of that one. Returns 0 if
// there is no room.
static bf_actor take_player(struct table *table) {
    bf_actor who = 0;
    bf_actor first = bf_fight_actor(table->fight, "player");
    bf_actor *chosen = NULL;
    for (bf_actor *placed = table->unseated; placed < table->unseated + table->placed_count; placed++)
        if (is_alive(table, *placed) && (!chosen || *placed == first))
            chosen = placed;
    if (!chosen)
        return bf_fight_join(table->fight, &who) == BF_OK ? who : 0;
    who = *chosen;
    *chosen = 0;
    return who;
}

static void seat_client(struct table *table, struct client *c) {
    struct absent_player *before = find_absent(table, c->address);
    c->is_dead = before && before->hp <= 0;
    bf_actor who = c->is_dead ? 0 : take_player(table);
    if (who == 0 && !c->is_dead)
        return;
    bf_server_assign(table->server, c->seat, who);
    double hp = 0;
    // A placed player may have been hurt while it waited for a client.
    if (before && who != 0 && (!is_hurt(table, c, &hp) || before->hp < hp))
        bf_actor_set_hp(table->fight, who, before->hp);
    if (before)
        *before = table->absent[--table->absent_count];
    log_client(table, c, c->is_dead ? WATCHING : SEATED);
}

static void seat_new_clients(struct table *table) {
    FOR_EACH_SEAT (table, c) {
        bf_seat_info info = info_of(table, c);
        if (info.watching && info.actor == 0 && !c->is_dead && !may_be_back_early(table, c))
            seat_client(table, c);
        c->ticks_connected++;
    }
}

void table_set_up_round(struct table *table) {
    FOR_EACH_SEAT (table, c) {
        bf_server_assign(table->server, c->seat, 0);
        c->is_dead = false;
    }
    bf_fight_reset(table->fight, &table->fight_options);
    free(table->unseated);
    table->unseated = party_players(table->fight, &table->placed_count);
    table->ticks_over = 0;
    table->absent_count = 0;
}

static uint64_t count_players(struct table *table) {
    uint64_t players = 0;
    FOR_EACH_SEAT (table, c)
        players += info_of(table, c).actor != 0;
    return players;
}

// A round that has not begun, or that all have left, is set up again.
static void remove_client(struct table *table, struct client *c, enum client_event how) {
    log_client(table, c, how);
    bf_actor who = info_of(table, c).actor;
    struct absent_player absent = {.address = c->address};
    if (is_hurt(table, c, &absent.hp)) {
        table->absent = heap_grow(table->absent, table->absent_count, sizeof absent);
        table->absent[table->absent_count++] = absent;
    }
    bf_server_dismiss(table->server, c->seat);
    bf_actor_leave(table->fight, who);
    c->peer->data = NULL;
    *c = (struct client){0};
    bool all_left = count_players(table) == 0 && bf_fight_result(table->fight) == BF_RUNNING;
    if (who != 0 && (bf_fight_tick(table->fight) == 0 || all_left))
        table_set_up_round(table);
}

static void add_client(struct table *table, ENetPeer *peer) {
    struct client *c = &table->clients[peer->incomingPeerID];
    if (bf_server_admit(table->server, &c->seat) != BF_OK) {
        enet_peer_disconnect_now(peer, 0);
        return;
    }
    transport_tune(peer, (uint32_t)table->timeout);
    transport_send_timeout(peer, (uint32_t)table->timeout);
    c->peer = peer;
    c->address = peer->address.host;
    peer->data = c;
    log_client(table, c, CONNECTED);
}

void table_take_event(struct table *table, const ENetEvent *event) {
    struct client *c = event->peer->data;
    if (event->type == ENET_EVENT_TYPE_CONNECT)
        add_client(table, event->peer);
    else if (c && event->type == ENET_EVENT_TYPE_DISCONNECT)
        remove_client(table, c, LEFT);
    else if (c)
        c->refused[-bf_server_receive(table->server, c->seat, event->packet->data, event->packet->dataLength)]++;
    enet_packet_destroy(event->packet);
}

static void send_or_give_up(struct table *table, struct client *c) {
    uint8_t bytes[BF_MAX_PACKET_SIZE];
    for (int32_t size = 0; (size = bf_server_packet(table->server, c->seat, bytes, sizeof bytes)) > 0;)
        transport_send(c->peer, bytes, size);
    if ((uint64_t)info_of(table, c).silence <= table->timeout * (uint64_t)table->tick_rate)
        return;
    enet_peer_disconnect_now(c->peer, END_TIMED_OUT);
    remove_client(table, c, TIMED_OUT);
}

// Returns false after the last round.
static bool end_round(struct table *table) {
    if (table->logs)
        log_health(bf_observer_look(table->observer, table->fight));
    else
        printf("round %" PRIu64 ": %s\n", table->rounds_played + 1, bf_result_text(bf_fight_result(table->fight)));
    if (++table->rounds_played == table->rounds)
        return false;
    table->fight_options.seed++;
    table_set_up_round(table);
    return true;
}

bool table_tick(struct table *table) {
    seat_new_clients(table);
    bf_server_deliver(table->server);
    if (bf_fight_tick(table->fight) > 0 || count_players(table) >= table->players)
        bf_fight_step(table->fight);
    bf_server_publish(table->server);
    if (table->logs)
        log_results(bf_server_events(table->server));
    FOR_EACH_SEAT (table, c)
        send_or_give_up(table, c);
    table->ticks_over += bf_fight_result(table->fight) != BF_RUNNING;
    return (uint64_t)table->ticks_over <= table->pause * (uint64_t)table->tick_rate || end_round(table);
}

void table_clear(struct table *table) {
    FOR_EACH_SEAT (table, c) {
        enet_peer_disconnect(c->peer, END_SERVER_STOPPED);
        remove_client(table, c, DISMISSED);
    }
}

void table_free(struct table *table) {
    bf_observer_free(table->observer);
    bf_server_free(table->server);
    bf_fight_free(table->fight);
    free(table->unseated);
    free(table->absent);
}
