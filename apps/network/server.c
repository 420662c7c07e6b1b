// bossfight-server: runs one fight, round after round, for whoever connects.
#include "arena.h"
#include "party.h"
#include "table.h"

static const double GOODBYE_TIME = 1.5; // in seconds

static void disconnect_all(struct table *table, ENetHost *host) {
    table_clear(table);
    for (double end = seconds_now() + GOODBYE_TIME; seconds_now() < end;) {
        bool unanswered = false;
        for (size_t i = 0; i < host->peerCount; i++)
            unanswered = unanswered || host->peers[i].state == ENET_PEER_STATE_DISCONNECTING;
        ENetEvent event;
        if (!unanswered)
            return;
        if (enet_host_service(host, &event, 10) > 0)
            enet_packet_destroy(event.packet);
    }
}

// It takes only so many packets at once, so a flood of them cannot hold up the fight.
static void serve(struct table *table, ENetHost *host, bf_clock *clock) {
    enum { MOST_AT_ONCE = 1024 };
    for (bool open = true; open && !system_must_stop();) {
        ENetEvent event;
        enet_uint32 wait = transport_wait(clock, table->tick_rate);
        for (int i = 0; i < MOST_AT_ONCE && enet_host_service(host, &event, i == 0 ? wait : 0) > 0; i++)
            table_take_event(table, &event);
        bf_clock_update(clock, seconds_now());
        while (open && bf_clock_next(clock))
            open = table_tick(table);
    }
    disconnect_all(table, host);
}

// Tries it on the fight, so that the server never waits for more players than there is room for.
static bool has_room(const struct table *table) {
    bf_actor who = 0;
    uint64_t room = (uint64_t)party_present(table->fight);
    while (room < table->players && bf_fight_join(table->fight, &who) == BF_OK)
        room++;
    if (room < table->players)
        command_error("the arena has room for %d, not for --players %d; raise its limits.players", (int)room,
                      (int)table->players);
    return room >= table->players;
}

static int listen_at(struct table *table, const ENetAddress *address, bf_clock *clock) {
    ENetHost *host = transport_open(address, MOST_CLIENTS);
    if (!host)
        return command_error("cannot listen on %s; is the port taken?", address_text(address).text);
    table_set_up_round(table);
    log_listening(&host->address, table->logs);
    serve(table, host, clock);
    transport_close(host);
    return EXIT_DONE;
}

static int host_fight(struct table *table, const bf_encounter *encounter, const ENetAddress *address, int32_t delay) {
    bf_encounter_info info;
    bf_encounter_get(encounter, &info);
    bf_clock_options timing = bf_clock_defaults();
    bf_server_options options = bf_server_defaults();
    table->tick_rate = timing.tick_rate = info.tick_rate;
    options.seats = MOST_CLIENTS;
    options.verdict_delay = delay;
    table->fight = bf_fight_create(encounter, &table->fight_options);
    table->server = bf_server_create(table->fight, &options);
    table->observer = bf_observer_create(NULL);
    bf_clock *clock = bf_clock_create(&timing);
    int status = !table->server || !table->observer || !clock ? command_error("out of memory")
                 : has_room(table)                            ? listen_at(table, address, clock)
                                                              : EXIT_BAD_INPUT;
    bf_clock_free(clock);
    table_free(table);
    return status;
}

static int run(const command_line *line, const loaded_arena *arena) {
    struct table table = {
        .players = option_number(line, OPTION_PLAYERS, 1),
        .rounds = option_number(line, OPTION_ROUNDS, 0),
        .timeout = option_number(line, OPTION_TIMEOUT, DEFAULT_TIMEOUT),
        .pause = option_number(line, OPTION_PAUSE, 6),
        .logs = option_given(line, OPTION_JSON),
        .fight_options = arena->fight_options,
    };
    if (table.players > MOST_CLIENTS)
        return command_error("--players: a server takes %d clients at most", MOST_CLIENTS);
    const char *wanted = option_text(line, OPTION_LISTEN);
    ENetAddress address;
    struct phrase problem;
    if (!address_parse(wanted ? wanted : DEFAULT_ADDRESS, &address, &problem))
        return command_error("%s", problem.text);
    int32_t delay = option_given(line, OPTION_VERDICT_DELAY) ? (int32_t)line->numbers[OPTION_VERDICT_DELAY] : -1;
    return host_fight(&table, arena->encounter, &address, delay);
}

static int open_and_run(const command_line *line) {
    return with_arena(line, run);
}

int main(int argc, char **argv) {
    (void)argc;
    static const char *const own_help[OPTION_COUNT] = {
        [OPTION_PLAYERS] = "start a round once N players have come (default: 1)",
        [OPTION_SEED] = "seed the first round; each later one adds 1 (default: 1)",
        [OPTION_JSON] = "print comings, goings and results, one JSON object a line",
    };
    static const command_info program = {
        .name = "bossfight-server",
        .run = open_and_run,
        .operands = "ARENA",
        .options = FIGHT_OPTIONS | WITH(OPTION_LISTEN) | WITH(OPTION_PLAYERS) | WITH(OPTION_ROUNDS) |
                   WITH(OPTION_PAUSE) | WITH(OPTION_TIMEOUT) | WITH(OPTION_VERDICT_DELAY) | WITH(OPTION_JSON),
        .summary = "Run a fight for clients, with no accounts and no encryption",
        .own_help = own_help,
    };
    return program_main(&program, argv);
}
