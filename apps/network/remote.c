#include "remote.h"

#include "connection.h"

#include <stdlib.h>

struct remote {
    struct source source;
    struct connection connection;
    struct command stick;
    struct results results;
    int room; // for that many players' results
};

static struct remote *remote_of(struct source *source) {
    return (struct remote *)source;
}

static struct phrase words_of(const bf_client *client, bf_name name) {
    return phrase_words(bf_encounter_text(bf_client_encounter(client), name));
}

static struct phrase describe(const bf_client *client, const bf_event *e, bf_actor who) {
    struct phrase attack = words_of(client, e->attack), amount = phrase_amount(e->amount), hp = phrase_amount(e->hp);
    bool is_target = e->target == who;
    switch (e->type) {
    case BF_EVENT_HIT:
        return phrase_format("%s%s (%s)", is_target ? "met " : "", attack.text, bf_outcome_text(e->outcome));
    case BF_EVENT_DAMAGE: return phrase_format("%s %s, %s left", is_target ? "lost" : "dealt", amount.text, hp.text);
    case BF_EVENT_HEAL: return phrase_format("%s %s, now %s", is_target ? "gained" : "healed", amount.text, hp.text);
    case BF_EVENT_DEATH:
        return phrase_format("%s%s%s", is_target ? "died" : "killed",
                             !e->attack  ? ""
                             : is_target ? " of "
                                         : " with ",
                             attack.text);
    default:
        return phrase_format("%s refused: %s (#%u)", words_of(client, e->name).text,
                             phrase_words(bf_reason_text(e->reason)).text, e->id);
    }
}

static struct result_line line_of(const bf_client *client, const bf_event *e, bf_actor who) {
    bool hurts = e->target == who && (e->type == BF_EVENT_DAMAGE || e->type == BF_EVENT_DEATH);
    return (struct result_line){who, describe(client, e, who), hurts || e->type == BF_EVENT_REJECTED};
}

static void add_latest(struct remote *r, bf_actor who) {
    struct results *results = &r->results;
    if (results->count == r->room)
        results->latest = heap_grow(results->latest, (size_t)r->room++, sizeof *results->latest);
    bf_event latest;
    bool has_one = bf_client_results(r->connection.client, who, &latest, 1) > 0;
    results->latest[results->count++] =
        has_one ? line_of(r->connection.client, &latest, who) : (struct result_line){.player = who};
}

static void list_older(struct results *results, const bf_client *client, bf_actor who) {
    bf_event events[1 + OLDER_RESULTS];
    int count = bf_client_results(client, who, events, 1 + OLDER_RESULTS);
    for (results->older_count = 0; results->older_count + 1 < count && results->older_count < OLDER_RESULTS;
         results->older_count++)
        results->older[results->older_count] = line_of(client, &events[results->older_count + 1], who);
}

static void list_results(struct remote *r, const bf_client_info *info) {
    const bf_client *client = r->connection.client;
    const bf_observation *view = bf_client_observation(client);
    const char *standing = info->player == 0 ? "Server, watching"
                           : view->tick == 0 ? "Now waiting for players"
                                             : "Server";
    r->results.title = phrase_format("%s, lag %lld ms", standing, info->lag * 1000LL / r->connection.tick_rate);
    r->results.count = 0;
    list_older(&r->results, client, info->player);
    if (bf_observation_actor(view, info->player))
        add_latest(r, info->player);
    for (int i = 0; i < view->actor_count; i++)
        if (view->actors[i].role == BF_ROLE_PLAYER && view->actors[i].id != info->player)
            add_latest(r, view->actors[i].id);
}

static bool look(struct source *source, struct source_state *source_state) {
    struct remote *r = remote_of(source);
    const bf_client *client = r->connection.client;
    bf_client_info info;
    bf_client_get(client, &info);
    list_results(r, &info);
    *source_state = (struct source_state){.encounter = bf_client_encounter(client),
                                          .seen = bf_client_observation(client),
                                          .events = bf_client_events(client),
                                          .player = info.player,
                                          .results = &r->results};
    source_state->first = source_state->position = source_state->last = source_state->seen->tick;
    if (!r->connection.peer)
        source_state->errors = r->connection.end == END_TIMED_OUT ? "The server dropped you, after too long a silence."
                                                                  : "The server has gone.";
    else if (info.silence > r->connection.tick_rate)
        source_state->errors = "The server is not answering.";
    return true;
}

// The presses of this tick were made on the view before it, so they leave first.
static bool step(struct source *source) {
    struct remote *r = remote_of(source);
    bf_client_move(r->connection.client, r->stick.x, r->stick.z);
    connection_send(&r->connection);
    connection_receive(&r->connection, 0);
    bf_client_step(r->connection.client);
    return true;
}

static void take_command(struct source *source, struct command command) {
    struct remote *r = remote_of(source);
    if (command.kind == COMMAND_MOVE)
        r->stick = command;
    else if (command.kind == COMMAND_PRESS)
        bf_client_press(r->connection.client, command.action);
    else
        bf_client_release(r->connection.client, command.action);
}

static void close_remote(struct source *source) {
    connection_close(&remote_of(source)->connection);
    free(remote_of(source)->results.latest);
    free(source);
}

struct source *remote_open(const char *address, struct phrase *problem) {
    struct remote *r = calloc(1, sizeof *r);
    *problem = phrase_format("out of memory");
    if (!r || !connection_open(&r->connection, address, NULL, problem)) {
        free(r);
        return NULL;
    }
    r->source = (struct source){.free = close_remote, .look = look, .step = step, .send = take_command, .live = true};
    return &r->source;
}
