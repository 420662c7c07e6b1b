// bossfight-bot: joins a server, and lets the human bot play from what the client shows.
#include "bot_options.h"
#include "connection.h"
#include "program.h"

static int play_tick(struct connection *c, bf_bot *bot, bool logs) {
    int32_t moved = bf_client_step(c->client);
    if (moved < 0)
        return command_error("cannot follow the server: %s", bf_error_text((bf_error)moved));
    if (logs)
        log_results(bf_client_events(c->client));
    bf_client_info info;
    bf_input input;
    bf_client_get(c->client, &info);
    if (bf_bot_decide(bot, bf_client_observation(c->client), info.player, &input) == BF_OK)
        bf_client_input(c->client, input);
    connection_send(c);
    return EXIT_DONE;
}

static void log_end(const struct connection *c) {
    bf_client_info info;
    bf_client_get(c->client, &info);
    log_health(bf_client_observation(c->client));
    json_writer json = log_open("summary");
    log_id(&json, "actor", info.player);
    json_whole(&json, "gaps", info.gaps);
    json_whole(&json, "lag", info.lag);
    json_whole(&json, "bytes_received", info.bytes_received);
    json_close_object(&json);
}

static int play(struct connection *c, const bf_bot_options *options, bool logs) {
    bf_clock_options timing = bf_clock_defaults();
    timing.tick_rate = c->tick_rate;
    bf_clock *clock = bf_clock_create(&timing);
    bf_bot *bot = bf_bot_create(bf_client_encounter(c->client), options);
    int status = clock && bot ? EXIT_DONE : command_error("out of memory");
    if (logs)
        log_results(bf_client_events(c->client));
    while (status == EXIT_DONE && c->peer && !system_must_stop()) {
        connection_receive(c, transport_wait(clock, c->tick_rate));
        bf_clock_update(clock, seconds_now());
        while (status == EXIT_DONE && bf_clock_next(clock))
            status = play_tick(c, bot, logs);
    }
    if (!c->peer && c->end != END_SERVER_STOPPED)
        status = command_error(c->end == END_LOST ? "the server stopped answering"
                                                  : "the server dropped this client, which was silent for too long");
    if (logs)
        log_end(c);
    bf_bot_free(bot);
    bf_clock_free(clock);
    return status;
}

static int run(const command_line *line) {
    bf_bot_options bot = bf_bot_defaults();
    bot.seed = option_number(line, OPTION_SEED, bot.seed);
    if (!bot_skill_read(&bot, line))
        return EXIT_BAD_INPUT;
    struct connection c;
    struct phrase problem;
    if (!connection_open(&c, line->operands.items[0], system_must_stop, &problem))
        return command_error("%s", problem.text);
    int status = play(&c, &bot, option_given(line, OPTION_JSON));
    connection_close(&c);
    return status;
}

int main(int argc, char **argv) {
    (void)argc;
    static const char *const own_help[OPTION_COUNT] = {
        [OPTION_SEED] = "seed the bot's doubts and slips",
        [OPTION_JSON] = "print the results that it is told, one JSON object a line",
    };
    static const command_info program = {
        .name = "bossfight-bot",
        .run = run,
        .operands = "HOST:PORT",
        .options = WITH(OPTION_SKILL) | WITH(OPTION_SEED) | WITH(OPTION_JSON),
        .summary = "Let the human bot play on a server until the server stops",
        .own_help = own_help,
    };
    return program_main(&program, argv);
}
