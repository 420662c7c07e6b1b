#include "local.h"

#include "file_watch.h"
#include "files.h"
#include "heap.h"
#include "history.h"
#include "look.h"
#include "output.h"
#include "paths.h"
#include "seats.h"

#include <bossfight/host.h>
#include <bossfight/replay.h>
#include <bossfight/search.h>
#include <bossfight/snapshot.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct local {
    struct source source;
    struct local_options options; // `encounter`, `pilot` and the seed are kept up to date
    bf_encounter *reloaded;       // the encounter, once it is no longer the caller's
    bf_fight *fight;
    bf_observer *observer;
    bf_recorder *recorder;
    struct seats seats;
    struct history history;
    struct file_watch watch;
    char *opened; // the path, once it is no longer the caller's
    char *errors; // of the file as it was last saved
    struct command stick;
    int attempt, player_room;
    bool immortal, was_ever_immortal, has_stepped, reloaded_in_attempt, out_of_memory;
};

static bf_actor player_of(const struct local *local) {
    return local->seats.items[0].id;
}

static void local_free(struct source *source) {
    struct local *local = (struct local *)source;
    seats_free(&local->seats);
    history_free(&local->history);
    file_watch_free(&local->watch);
    bf_recorder_free(local->recorder);
    bf_observer_free(local->observer);
    bf_fight_free(local->fight);
    bf_encounter_free(local->reloaded);
    free(local->errors);
    free(local->opened);
    free(local);
}

static bool local_look(struct source *source, struct source_state *source_state) {
    struct local *local = (struct local *)source;
    int tick = bf_fight_tick(local->fight);
    *source_state = (struct source_state){
        .encounter = local->options.encounter,
        .seen = bf_observer_look(local->observer, local->fight),
        .events = bf_fight_events(local->fight),
        .player = player_of(local),
        .fight = local->fight,
        .path = local->options.path,
        .root = local->options.load.root,
        .first = local->history.first < tick ? local->history.first : tick,
        .position = tick,
        .last = tick,
        .attempt = local->attempt,
        .seed = local->options.fight.seed,
        .pilot = local->options.pilot,
        .immortal = local->immortal,
        .errors = local->errors,
    };
    if (!local->errors && bf_recorder_status(local->recorder) == BF_ERROR_FULL)
        source_state->errors = "The replay is full. What happens from now on is not recorded.";
    return source_state->seen && !local->out_of_memory;
}

static bool local_step(struct source *source) {
    struct local *local = (struct local *)source;
    seats_play(&local->seats, local->fight);
    if (bf_fight_step(local->fight) != BF_OK)
        return false;
    history_keep(&local->history, local->fight);
    local->has_stepped = true;
    return true;
}

static void local_send(struct source *source, struct command command) {
    struct local *local = (struct local *)source;
    if (local->options.pilot != PILOT_PERSON)
        return;
    if (command.kind == COMMAND_PRESS)
        bf_actor_press(local->fight, player_of(local), command.action);
    if (command.kind == COMMAND_RELEASE)
        bf_actor_release(local->fight, player_of(local), command.action);
    if (command.kind == COMMAND_MOVE && (command.x != local->stick.x || command.z != local->stick.z)) {
        bf_actor_move(local->fight, player_of(local), command.x, command.z);
        local->stick = command;
    }
}

// Recreates the bots and centres every stick.
static void take_over(struct local *local) {
    const struct local_options *options = &local->options;
    local->out_of_memory |= !seats_create_bots(&local->seats, options->encounter, options->pilot, options->fight.seed);
    local->stick = (struct command){0};
    for (int i = 0; i < local->seats.count; i++)
        bf_actor_move(local->fight, local->seats.items[i].id, 0, 0);
    // Any bf_actor_set_immortal counts as a host command, which marks the replay as staged.
    if (local->was_ever_immortal)
        bf_actor_set_immortal(local->fight, player_of(local), local->immortal);
}

static void local_seek(struct source *source, int position) {
    struct local *local = (struct local *)source;
    history_go_back(&local->history, local->fight, position);
    take_over(local);
}

static bf_error begin_attempt(struct local *local) {
    if (!local->recorder || !local->options.record_retries) {
        bf_recorder_free(local->recorder);
        local->recorder = bf_recorder_create(local->fight, 0);
    }
    bf_error error = seats_join(&local->seats, local->fight);
    take_over(local);
    history_start(&local->history, local->fight);
    local->attempt++;
    return error == BF_OK && (!local->recorder || local->out_of_memory) ? BF_ERROR_MEMORY : error;
}

static struct phrase outcome(bf_error error, struct phrase done) {
    return error == BF_OK ? done : phrase_format("Cannot do that: %s.", bf_error_text(error));
}

// Starts an attempt in a new fight, since a saved file may have changed the party, the pools or the tick rate.
// If the fight cannot be made, the old one goes on.
static bf_error restart(struct local *local, const bf_encounter *encounter, uint64_t seed) {
    bf_encounter_info info;
    bf_encounter_get(encounter, &info);
    int players = local->options.players > 0 ? local->options.players : info.party;
    bf_fight_options options = local->options.fight;
    options.seed = seed;
    options.players = players > info.party ? players : options.players;
    bf_error error = bf_fight_check_options(encounter, &options);
    bf_fight *fight = error == BF_OK ? bf_fight_create(encounter, &options) : NULL;
    if (!fight || bf_fight_explain(fight) != BF_OK) {
        bf_fight_free(fight);
        return error == BF_OK ? BF_ERROR_MEMORY : error;
    }
    if (local->options.record_retries)
        bf_recorder_follow(local->recorder, fight);
    bf_fight_free(local->fight);
    local->fight = fight;
    local->player_room = options.players;
    local->reloaded_in_attempt = false;
    local->options.encounter = encounter;
    local->options.fight.seed = seed;
    seats_free(&local->seats);
    local->seats = seats_create(players, local->options.skill);
    return begin_attempt(local);
}

static bf_error retry(struct local *local) {
    if (local->reloaded_in_attempt)
        return restart(local, local->options.encounter, local->options.fight.seed + 1);
    local->options.fight.seed++;
    bf_fight_options options = local->options.fight;
    options.players = local->player_room;
    bf_error error = bf_fight_reset(local->fight, &options);
    return error == BF_OK ? begin_attempt(local) : error;
}

static struct phrase hand_over(struct local *local) {
    static const char *const words[PILOT_COUNT] = {"You play.", "The perfect bot plays.", "The human bot plays."};
    local->options.pilot = (enum pilot)((local->options.pilot + 1) % PILOT_COUNT);
    bf_actor_input(local->fight, player_of(local), (bf_input){.release = UINT32_MAX});
    take_over(local);
    return phrase_format("%s", words[local->options.pilot]);
}

// Returns why it failed, or NULL.
static const char *write_replay(const struct local *local, const char *path) {
    const char *why = output_problem(path, OUTPUT_REPLAY, &local->watch);
    int32_t size = bf_recorder_save(local->recorder, NULL, 0);
    if (why || size < 0)
        return why ? why : bf_error_text(size);
    void *bytes = heap_array((size_t)size, 1);
    bf_recorder_save(local->recorder, bytes, size);
    why = file_replace(path, bytes, (size_t)size) ? NULL : strerror(errno);
    free(bytes);
    return why;
}

static bool is_whole(const struct local *local, const char *path, const char *why, struct phrase *problem) {
    *problem = why ? phrase_format("cannot write '%s': %s", path, why)
                   : phrase_format("the fight is too long for a replay; '%s' holds only its start", path);
    return !why && bf_recorder_status(local->recorder) == BF_OK;
}

bool local_save(struct source *source, const char *path, struct phrase *problem) {
    const struct local *local = (struct local *)source;
    const char *why = local->has_stepped || !path_is_plain_file(path) ? write_replay(local, path) : NULL;
    char *spare = why ? path_make_temporary() : NULL;
    bool whole = is_whole(local, path, why, problem);
    if (spare && !write_replay(local, spare))
        *problem = phrase_format("the replay is saved as %s instead; %s", spare, problem->text);
    free(spare);
    return whole;
}

static struct phrase save(struct local *local, const char *path) {
    struct phrase problem;
    return is_whole(local, path, write_replay(local, path), &problem) ? phrase_format("Saved %s", path) : problem;
}

// Goes on to another arena, with none of the settings that were meant for this one. If it fails, all stays as it was.
static struct phrase open_other(struct local *local, const char *path) {
    struct local_options before = local->options;
    bf_load_options load = bf_load_defaults();
    load.root = before.load.root;
    load.previous = before.encounter;
    bf_diagnostics diagnostics;
    bf_encounter *encounter = bf_encounter_load_file(path, &load, &diagnostics);
    char *errors = load_errors_text(&diagnostics);
    struct phrase problem = phrase_format("%.*s", (int)strcspn(errors, "\n"), errors);
    bf_diagnostics_free(&diagnostics);
    free(errors);
    if (!encounter)
        return problem;
    local->options.fight = bf_fight_defaults();
    local->options.players = 0;
    bf_error error = restart(local, encounter, before.fight.seed);
    if (local->options.encounter != encounter) {
        local->options = before;
        bf_encounter_free(encounter);
        return outcome(error, problem);
    }
    load.previous = NULL;
    local->options.load = load;
    bf_encounter_free(local->reloaded);
    local->reloaded = encounter;
    free(local->opened);
    local->options.path = local->opened = heap_format("%s", path);
    file_watch_start(&local->watch, path, load);
    free(local->errors);
    local->errors = NULL;
    return outcome(error, (struct phrase){""});
}

static struct phrase local_run_order(struct source *source, struct order order) {
    struct local *local = (struct local *)source;
    switch (order.kind) {
    case ORDER_RETRY: return outcome(retry(local), (struct phrase){""});
    case ORDER_HAND_OVER: return hand_over(local);
    case ORDER_OPEN: return open_other(local, order.path);
    case ORDER_SAVE: return save(local, order.path);
    case ORDER_PHASE:
        return outcome(bf_actor_set_phase(local->fight, order.boss, order.phase),
                       phrase_format("Jumped to phase %d.", order.phase));
    case ORDER_FORCE:
        return outcome(bf_actor_force(local->fight, order.boss, order.move, player_of(local)),
                       phrase_format("Forced %s.", look_move_name(local->options.encounter, order.move).text));
    case ORDER_IMMORTAL:
        local->immortal = !local->immortal;
        local->was_ever_immortal = true;
        bf_actor_set_immortal(local->fight, player_of(local), local->immortal);
        return phrase_format(local->immortal ? "You are immortal." : "You are mortal.");
    }
    return (struct phrase){""};
}

// Takes ownership of the encounter.
static void reload(struct local *local, bf_encounter *encounter) {
    bf_error error = bf_fight_reload(local->fight, encounter);
    if (error == BF_OK) {
        local->options.encounter = encounter;
        local->reloaded_in_attempt = true;
        local->out_of_memory |=
            !seats_create_bots(&local->seats, encounter, local->options.pilot, local->options.fight.seed);
        history_start(&local->history, local->fight);
    } else if (error == BF_ERROR_MISMATCH || error == BF_ERROR_FULL) {
        error = restart(local, encounter, local->options.fight.seed);
    }
    if (error != BF_OK)
        local->errors = heap_format("%s: error: no fight can start from this file: %s\n",
                                    path_file_name(local->options.path), bf_error_text(error));
    if (local->options.encounter != encounter) {
        bf_encounter_free(encounter);
        return;
    }
    bf_encounter_free(local->reloaded);
    local->reloaded = encounter;
}

static struct phrase local_poll(struct source *source) {
    struct local *local = (struct local *)source;
    if (!file_watch_has_changed(&local->watch))
        return (struct phrase){""};
    bf_diagnostics diagnostics;
    bf_load_options load = local->options.load;
    load.previous = local->options.encounter;
    file_watch_start(&local->watch, local->options.path, load);
    bf_encounter *encounter = bf_encounter_load_file(local->options.path, &load, &diagnostics);
    free(local->errors);
    local->errors = encounter ? NULL : load_errors_text(&diagnostics);
    bf_diagnostics_free(&diagnostics);
    int attempt = local->attempt;
    if (encounter)
        reload(local, encounter);
    if (local->errors)
        return (struct phrase){""};
    return phrase_format("Reloaded %s%s.", path_file_name(local->options.path),
                         local->attempt == attempt ? "" : ", which restarts the fight");
}

static bf_error start(struct local *local) {
    const struct local_options *options = &local->options;
    local->observer = bf_observer_create(NULL);
    if (options->path)
        file_watch_start(&local->watch, options->path, options->load);
    return local->observer ? restart(local, options->encounter, options->fight.seed) : BF_ERROR_MEMORY;
}

struct local_options local_defaults(const bf_encounter *encounter, const char *path) {
    return (struct local_options){.encounter = encounter,
                                  .path = path,
                                  .load = bf_load_defaults(),
                                  .fight = bf_fight_defaults(),
                                  .skill = bf_bot_defaults().skill};
}

struct source *local_open(const struct local_options *options, struct phrase *problem) {
    struct local *local = heap_array(1, sizeof *local);
    local->options = *options;
    local->source = (struct source){local_free,      local_look, local_step, local_send,
                                    local_run_order, local_seek, local_poll, .live = false};
    bf_error error = start(local);
    if (error == BF_OK)
        return &local->source;
    *problem = phrase_format("the fight cannot start: %s", bf_error_text(error));
    local_free(&local->source);
    return NULL;
}
