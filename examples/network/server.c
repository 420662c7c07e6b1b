// bossfight-server: runs one fight, round after round, for whoever connects.
#include "bundled.h"
#include "table.h"

#include <stdio.h>
#include <stdlib.h>

static const double GOODBYE_TIME = 1.5; // in seconds

static bf_encounter *load(const char *program, const char *arena, const struct texts *overrides) {
    char *path = bundled_locate(program, arena), text[1024];
    bf_load_options options = bf_load_defaults();
    bf_diagnostics problems = {0};
    options.overrides = overrides->items;
    options.override_count = overrides->count;
    bf_encounter *encounter = path_exists(path) ? bf_encounter_load_file(path, &options, &problems) : NULL;
    for (int32_t i = 0; i < problems.count; i++) {
        bf_diagnostic_format(&problems.items[i], text, sizeof text);
        fprintf(stderr, "%s\n", text);
    }
    if (!encounter && problems.count == 0) {
        char *complaint = bundled_complaint(program, arena);
        program_fail(phrase_format("%s", complaint));
        free(complaint);
    }
    bf_diagnostics_free(&problems);
    free(path);
    return encounter;
}

static void say_goodbye(struct table *table, ENetHost *host) {
    table_clear(table);
    for (double end = transport_time() + GOODBYE_TIME; transport_time() < end;) {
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
    for (bool open = true; open && !program_must_stop();) {
        ENetEvent event;
        enet_uint32 wait = transport_wait(clock, table->tick_rate);
        for (int i = 0; i < MOST_AT_ONCE && enet_host_service(host, &event, i == 0 ? wait : 0) > 0; i++)
            table_take_event(table, &event);
        bf_clock_update(clock, transport_time());
        while (open && bf_clock_next(clock))
            open = table_tick(table);
    }
    say_goodbye(table, host);
}

// Tries it on the fight, so that the server never waits for more players than there is room for.
static bool has_room(const struct table *table) {
    bf_actor who = bf_fight_actor(table->fight, "player");
    uint64_t room = who != 0;
    while (room < table->players && bf_fight_join(table->fight, &who) == BF_OK)
        room++;
    bf_fight_reset(table->fight, NULL);
    if (room < table->players)
        program_fail(phrase_format("the arena has room for %d, not for --players %d; raise its limits.players",
                                   (int)room, (int)table->players));
    return room == table->players;
}

static int listen_at(struct table *table, const ENetAddress *address, bf_clock *clock) {
    ENetHost *host = transport_open(address, MOST_GUESTS);
    if (!host)
        return program_fail(phrase_format("cannot listen on %s; is the port taken?", address_text(address).text));
    printf(table->logs ? "{\"type\": \"listening\", \"address\": \"%s\"}\n" : "listening on %s\n",
           address_text(&host->address).text);
    serve(table, host, clock);
    transport_close(host);
    return EXIT_SUCCESS;
}

static int run(struct table *table, const bf_encounter *encounter, const ENetAddress *address, int32_t delay) {
    bf_encounter_info info;
    bf_encounter_get(encounter, &info);
    bf_clock_options timing = bf_clock_defaults();
    bf_server_options options = bf_server_defaults();
    table->tick_rate = timing.tick_rate = info.tick_rate;
    options.seats = MOST_GUESTS;
    options.verdict_delay = delay;
    table->fight = bf_fight_create(encounter, &table->fight_options);
    table->server = bf_server_create(table->fight, &options);
    table->observer = bf_observer_create(NULL);
    bf_clock *clock = bf_clock_create(&timing);
    int status = !table->server || !table->observer || !clock ? program_fail(phrase_format("out of memory"))
                 : has_room(table)                            ? listen_at(table, address, clock)
                                                              : EXIT_BAD_INPUT;
    bf_clock_free(clock);
    bf_observer_free(table->observer);
    bf_server_free(table->server);
    bf_fight_free(table->fight);
    return status;
}

int main(int argc, char **argv) {
    static struct table table = {.players = 1, .timeout = 5, .pause = 6};
    struct texts addresses = {0}, overrides = {0};
    uint64_t delay = UINT64_MAX;
    table.fight_options = bf_fight_defaults();
    const struct option options[] = {
        {"--listen", "HOST:PORT", "default " DEFAULT_ADDRESS "; port 0 takes a free one", .texts = &addresses},
        {"--players", "N", "start a round once this many have come; default 1", .number = &table.players, 1,
         MOST_GUESTS},
        {"--rounds", "N", "stop after this many", .number = &table.rounds, 1, UINT32_MAX},
        {"--pause", "SECONDS", "from a round's end to the next; default 6", .number = &table.pause, 0, 3600},
        {"--timeout", "SECONDS", "of silence before a client is dropped; default 5", .number = &table.timeout, 1, 3600},
        {"--verdict-delay", "TICKS", "for which a hit on a player waits for a late defence", .number = &delay, 0,
         BF_MAX_VERDICT_DELAY},
        {"--seed", "N", "of the first round", .number = &table.fight_options.seed, 0, UINT64_MAX},
        {"--set", "PATH=VALUE", "override a value of the file", .texts = &overrides},
        {"--json", NULL, "print comings, goings and results, one object a line", .flag = &table.logs},
        {0}};
    const char *arena = program_start(argv, "bossfight-server", "ARENA",
                                      "Runs a fight for clients. It has no accounts and no encryption.", options);
    ENetAddress address;
    struct phrase problem;
    if (argc < 1 || !address_parse(last_text(&addresses, DEFAULT_ADDRESS), &address, &problem))
        return argc < 1 ? EXIT_BAD_INPUT : program_fail(problem);
    bf_encounter *encounter = load(argv[0], arena, &overrides);
    int status =
        encounter ? run(&table, encounter, &address, delay == UINT64_MAX ? -1 : (int32_t)delay) : EXIT_BAD_INPUT;
    bf_encounter_free(encounter);
    return status;
}
