// bossfight-relay: a bad network between a server and its clients, to try a fight under lag on one machine.
#include "program.h"

#include <inttypes.h>

enum { MOST_ROUTES = 64, MOST_DATAGRAMS = 4096 };

// Each client gets a socket of its own toward the server, which tells them apart by it.
struct route {
    ENetAddress client;
    ENetSocket socket;
    double last_used;
};

struct datagram {
    double due;
    ENetSocket socket;
    ENetAddress to;
    size_t size;
    uint8_t bytes[ENET_PROTOCOL_MAXIMUM_MTU];
};

struct relay {
    uint64_t round_trip, jitter, loss, duplicates, random;
    ENetAddress own, server;
    ENetSocket socket;
    struct route routes[MOST_ROUTES];
    struct datagram held[MOST_DATAGRAMS];
    int route_count, held_count;
    int64_t passed, lost, doubled, bytes_down;
};

static uint64_t roll(struct relay *r, uint64_t below) {
    r->random = r->random * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (r->random >> 33) % below;
}

static ENetSocket open_socket(ENetAddress *address) {
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (socket != ENET_SOCKET_NULL && enet_socket_bind(socket, address) == 0 &&
        enet_socket_get_address(socket, address) == 0 && enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1) == 0)
        return socket;
    enet_socket_destroy(socket);
    return ENET_SOCKET_NULL;
}

// When all routes are taken, a new client gets the one that has been silent longest.
static ENetSocket socket_for(struct relay *r, ENetAddress client) {
    struct route *found = NULL, *oldest = r->routes;
    for (struct route *route = r->routes; route < r->routes + r->route_count; route++) {
        found = route->client.host == client.host && route->client.port == client.port ? route : found;
        oldest = route->last_used < oldest->last_used ? route : oldest;
    }
    if (!found && r->route_count < MOST_ROUTES) {
        found = &r->routes[r->route_count];
        ENetAddress own = address_toward(&r->server);
        found->socket = open_socket(&own);
        r->route_count += found->socket != ENET_SOCKET_NULL;
    }
    found = found ? found : oldest;
    *found = (struct route){client, found->socket, seconds_now()};
    return found->socket;
}

static void hold(struct relay *r, struct datagram *d) {
    int copies = roll(r, 100) < r->loss ? 0 : roll(r, 100) < r->duplicates ? 2 : 1;
    r->lost += copies == 0;
    r->doubled += copies == 2;
    for (int i = 0; i < copies && r->held_count < MOST_DATAGRAMS && d->socket != ENET_SOCKET_NULL; i++) {
        d->due = seconds_now() + ((double)r->round_trip / 2 + (double)roll(r, r->jitter + 1)) / 1000;
        r->held[r->held_count++] = *d;
    }
}

static bool is_server(const struct relay *r, ENetAddress from) {
    return from.port == r->server.port && (from.host == r->server.host || r->server.host == ENET_HOST_ANY);
}

// `route` is NULL for the socket that clients send to.
static void take_datagrams(struct relay *r, const struct route *route) {
    struct datagram d;
    ENetAddress from;
    ENetBuffer buffer = {.data = d.bytes, .dataLength = sizeof d.bytes};
    for (int size = 0; (size = enet_socket_receive(route ? route->socket : r->socket, &from, &buffer, 1)) > 0;) {
        if (route && !is_server(r, from))
            continue;
        d.size = (size_t)size;
        d.socket = route ? r->socket : socket_for(r, from);
        d.to = route ? route->client : r->server;
        r->bytes_down += route ? size : 0;
        hold(r, &d);
    }
}

static void pass_on_what_is_due(struct relay *r) {
    double now = seconds_now();
    for (struct datagram *d = r->held; d < r->held + r->held_count;) {
        if (d->due > now) {
            d++;
            continue;
        }
        enet_socket_send(d->socket, &d->to, &(ENetBuffer){.data = d->bytes, .dataLength = d->size}, 1);
        r->passed++;
        if (d != &r->held[--r->held_count])
            *d = r->held[r->held_count];
    }
}

static void relay(struct relay *r) {
    while (!system_must_stop()) {
        enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
        enet_socket_wait(r->socket, &condition, 2);
        take_datagrams(r, NULL);
        for (int i = 0; i < r->route_count; i++)
            take_datagrams(r, &r->routes[i]);
        pass_on_what_is_due(r);
    }
}

static void sum_up(const struct relay *r, bool as_json) {
    if (!as_json) {
        printf("datagrams: %" PRId64 " passed, %" PRId64 " lost, %" PRId64 " duplicated\n", r->passed, r->lost,
               r->doubled);
        return;
    }
    json_writer json = log_open("summary");
    json_whole(&json, "passed", r->passed);
    json_whole(&json, "lost", r->lost);
    json_whole(&json, "duplicated", r->doubled);
    json_whole(&json, "bytes_to_clients", r->bytes_down);
    json_close_object(&json);
}

static int run(const command_line *line) {
    static struct relay r; // too large for the stack
    r.round_trip = option_number(line, OPTION_ROUND_TRIP, 100);
    r.jitter = option_number(line, OPTION_JITTER, 0);
    r.loss = option_number(line, OPTION_LOSS, 0);
    r.duplicates = option_number(line, OPTION_DUPLICATES, 0);
    r.random = option_number(line, OPTION_SEED, 0);
    const char *own = option_text(line, OPTION_LISTEN);
    struct phrase problem = phrase_format("ENet does not start");
    if (enet_initialize() != 0 || !address_parse(line->operands.items[0], &r.server, &problem) ||
        !address_parse(own ? own : ":7461", &r.own, &problem))
        return command_error("%s", problem.text);
    r.socket = open_socket(&r.own);
    if (r.socket == ENET_SOCKET_NULL)
        return command_error("cannot listen on %s; is the port taken?", address_text(&r.own).text);
    log_listening(&r.own, option_given(line, OPTION_JSON));
    relay(&r);
    sum_up(&r, option_given(line, OPTION_JSON));
    for (int i = 0; i < r.route_count; i++)
        enet_socket_destroy(r.routes[i].socket);
    enet_socket_destroy(r.socket);
    enet_deinitialize();
    return EXIT_DONE;
}

int main(int argc, char **argv) {
    (void)argc;
    static const char *const own_help[OPTION_COUNT] = {
        [OPTION_LISTEN] = "listen there; port 0 takes a free one (default: 127.0.0.1:7461)",
        [OPTION_SEED] = "seed its choice of what to delay, drop and repeat",
    };
    static const command_info program = {
        .name = "bossfight-relay",
        .run = run,
        .operands = "HOST:PORT",
        .options = WITH(OPTION_LISTEN) | WITH(OPTION_ROUND_TRIP) | WITH(OPTION_JITTER) | WITH(OPTION_LOSS) |
                   WITH(OPTION_DUPLICATES) | WITH(OPTION_SEED) | WITH(OPTION_JSON),
        .summary = "Pass datagrams between clients and the server at HOST:PORT, as a bad network would",
        .own_help = own_help,
    };
    return program_main(&program, argv);
}
