// bossfight-bot: joins a server, and lets the human bot play from what the client shows.
#include "connection.h"
#include "program.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void play_tick(struct connection *c, bf_bot *bot, bool logs) {
    bf_client_step(c->client);
    if (logs)
        log_results(bf_client_events(c->client));
    bf_client_info info;
    bf_input input;
    bf_client_get(c->client, &info);
    if (bf_bot_decide(bot, bf_client_observation(c->client), info.player, &input) == BF_OK)
        bf_client_input(c->client, input);
    connection_send(c);
}

static void log_end(const struct connection *c) {
    bf_client_info info;
    bf_client_get(c->client, &info);
    log_health(bf_client_observation(c->client));
    printf("{\"type\": \"summary\", \"actor\": %u, \"gaps\": %d, \"lag\": %d, \"received\": %" PRId64 "}\n",
           info.player, info.gaps, info.lag, info.bytes_received);
}

static int play(struct connection *c, const bf_bot_options *options, bool logs) {
    bf_clock_options timing = bf_clock_defaults();
    timing.tick_rate = c->tick_rate;
    bf_clock *clock = bf_clock_create(&timing);
    bf_bot *bot = bf_bot_create(bf_client_encounter(c->client), options);
    int status = clock && bot ? EXIT_SUCCESS : program_fail(phrase_format("out of memory"));
    if (logs)
        log_results(bf_client_events(c->client));
    while (status == EXIT_SUCCESS && c->peer && !program_must_stop()) {
        connection_receive(c, transport_wait(clock, c->tick_rate));
        bf_clock_update(clock, transport_time());
        while (bf_clock_next(clock))
            play_tick(c, bot, logs);
    }
    if (logs)
        log_end(c);
    bf_bot_free(bot);
    bf_clock_free(clock);
    return status;
}

int main(int argc, char **argv) {
    (void)argc;
    bf_bot_options bot = bf_bot_defaults();
    uint64_t skill = 50;
    bool logs = false;
    const struct option options[] = {
        {"--skill", "PERCENT", "default 50", .number = &skill, 0, 100},
        {"--seed", "N", "of its doubts and slips", .number = &bot.seed, 0, UINT64_MAX},
        {"--json", NULL, "print the results that it is told, one object a line", .flag = &logs},
        {0}};
    const char *address =
        program_start(argv, "bossfight-bot", "HOST:PORT", "Plays on a server until that stops.", options);
    bot.skill = (float)skill / 100;
    struct connection c;
    struct phrase problem;
    if (!connection_open(&c, address, program_must_stop, &problem))
        return program_fail(problem);
    int status = play(&c, &bot, logs);
    connection_close(&c);
    return status;
}
