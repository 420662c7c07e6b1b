#include "bot_options.h"
#include "commands.h"
#include "event_json.h"
#include "event_log.h"
#include "files.h"
#include "findings.h"
#include "party.h"
#include "paths.h"
#include "questions.h"
#include "script.h"

#include <inttypes.h>
#include <stdlib.h>

enum { SECONDS_AFTER_SCRIPT = 10 };

typedef struct fight_run {
    const command_line *line;
    input_script *script;
    bf_fight *fight;
    bot_party party;
    bf_recorder *recorder;
    questions asked;
    int32_t tick_limit;
    bf_error error; // that stopped the fight
} fight_run;

static input_script *load_clear(const loaded_arena *arena) {
    char *stem = path_stem(arena->path);
    char *name = heap_format("clears/%s.txt", stem);
    char *path = path_beside(arena->path, name);
    input_script *script = script_from_file(path, arena->encounter, stderr);
    free(path);
    free(name);
    free(stem);
    return script;
}

static input_script *load_script(const command_line *line, const loaded_arena *arena) {
    const char *input = option_text(line, OPTION_INPUT);
    if (!option_given(line, OPTION_CLEAR))
        return input ? script_from_file(input, arena->encounter, stderr)
                     : script_from_text("", arena->encounter, stderr);
    if (!input)
        return load_clear(arena);
    command_error("--clear and --input each give the script; use one of them");
    return NULL;
}

static bool step(fight_run *run) {
    if (bf_fight_result(run->fight) != BF_RUNNING || bf_fight_tick(run->fight) >= run->tick_limit)
        return false;
    script_send_due(run->script);
    run->error = party_play(&run->party);
    if (run->error == BF_OK)
        run->error = script_step(run->script);
    return run->error == BF_OK;
}

// Memory that is never written costs nothing, so this errs far on the large side.
static bf_recorder *start_recording(const fight_run *run) {
    enum { FOR_ANY_FIGHT = 64 << 20, FOR_A_PLAYERS_TICK = 128 };
    int64_t players = (int64_t)script_most_players(run->script) + run->party.count + 1;
    int64_t capacity = FOR_ANY_FIGHT + players * FOR_A_PLAYERS_TICK * run->tick_limit;
    return heap_require(bf_recorder_create(run->fight, capacity < LARGEST_FILE ? (size_t)capacity : LARGEST_FILE));
}

static int save_recording(const fight_run *run) {
    const char *path = option_text(run->line, OPTION_RECORD);
    const char *refused = roster_record(script_roster(run->script), run->recorder);
    if (refused)
        return command_error("'%s' is not written: a replay cannot hold the name '%s'", path, refused);
    int32_t size = bf_recorder_save(run->recorder, NULL, 0);
    void *bytes = heap_array((size_t)size, 1);
    bf_recorder_save(run->recorder, bytes, size);
    int status = command_write(path, bytes, (size_t)size);
    free(bytes);
    if (status == EXIT_DONE && bf_recorder_status(run->recorder) != BF_OK)
        return command_error("the fight is too long for a replay; '%s' holds only its start", path);
    return status;
}

static int finish(const fight_run *run) {
    int status = run->recorder ? save_recording(run) : EXIT_DONE;
    if (run->error != BF_OK)
        return command_error("the fight stopped on tick %d: %s", (int)bf_fight_tick(run->fight),
                             bf_error_text(run->error));
    return status;
}

static int run_as_json(fight_run *run) {
    while (step(run)) {
        event_json_print(run->fight, script_roster(run->script));
        questions_answer(&run->asked, script_roster(run->script), NULL);
    }
    event_json_print_summary(run->fight);
    return finish(run);
}

// A fight that is over still says how late a press was.
static void step_through_late_presses(fight_run *run, event_log *log) {
    int32_t half_a_second_on = bf_fight_tick(run->fight) + log->tick_rate / 2;
    int32_t end = half_a_second_on < run->tick_limit ? half_a_second_on : run->tick_limit;
    while (script_next_press(run->script) >= 0 && script_next_press(run->script) < end &&
           script_step(run->script) == BF_OK)
        event_log_print(log);
}

static int run_as_log(fight_run *run, uint64_t seed) {
    char *origin = heap_format("seed %" PRIu64, seed);
    event_log log = event_log_begin(run->fight, script_roster(run->script), origin);
    free(origin);
    while (step(run)) {
        event_log_print(&log);
        questions_answer(&run->asked, log.roster, &log);
    }

    int status = finish(run);
    int32_t ticks = bf_fight_tick(run->fight);
    uint64_t hash = bf_fight_hash(run->fight);
    if (bf_fight_result(run->fight) == BF_DEFEAT)
        step_through_late_presses(run, &log);
    event_log_end(&log, ticks, hash);
    return status;
}

// Bots come on top of those who join by the script.
static bool start_with_bots(fight_run *run, const loaded_arena *arena) {
    bot_choice choice;
    if (!bot_options_read(&choice, run->line, arena))
        return false;
    bf_fight_options options = arena->fight_options;
    if (choice.players > 1)
        options.players = script_most_players(run->script) + choice.players;
    run->fight = script_create_fight(run->script, &options);
    if (!run->fight || !bf_encounter_count(arena->encounter, "actors.player"))
        return command_refuse(run->fight ? "bots need an actor called 'player' to play"
                                         : "a fight has no room for so many players");
    run->party = party_create(run->fight, choice.bot, choice.players);
    return true;
}

// A script that reaches past the usual limit is played to its end, and then long enough to show what its last line did.
static uint64_t default_ticks(const fight_run *run) {
    // The answer would be lost in ten minutes of log.
    if (questions_last_why(&run->asked) >= 0 && !option_given(run->line, OPTION_RECORD))
        return (uint64_t)questions_last_why(&run->asked) + 1;
    bf_encounter_info info;
    bf_encounter_get(bf_fight_encounter(run->fight), &info);
    int32_t usual = BF_DEFAULT_FIGHT_SECONDS * info.tick_rate, last = script_last_tick(run->script);
    int32_t needed = last < usual ? usual : last + SECONDS_AFTER_SCRIPT * info.tick_rate;
    uint64_t most = option_table[OPTION_TICKS].most;
    return (uint64_t)needed < most ? (uint64_t)needed : most;
}

static bool start(fight_run *run, loaded_arena *arena) {
    const command_line *line = run->line;
    bool has_bots = option_given(line, OPTION_BOT);
    if (!has_bots && (option_given(line, OPTION_SKILL) || option_given(line, OPTION_PLAYERS)))
        return command_refuse("--skill and --players are for bots; add --bot human or --bot perfect");
    if (!arena_allows_output(arena, line, OPTION_RECORD, OUTPUT_REPLAY) || (has_bots && !arena_stand_alone(arena)))
        return false;
    run->script = load_script(line, arena);
    if (!run->script || (has_bots && !start_with_bots(run, arena)))
        return false;
    if (!has_bots)
        run->fight = heap_require(script_create_fight(run->script, &arena->fight_options));
    if (!questions_open(&run->asked, line, run->fight))
        return false;

    run->tick_limit = (int32_t)option_number(line, OPTION_TICKS, default_ticks(run));
    if (option_given(line, OPTION_RECORD)) {
        // A reader that stops early, such as `head`, must not cost the recording.
        system_survive_broken_pipes();
        run->recorder = start_recording(run);
    }
    return true;
}

int run_command(const command_line *line) {
    loaded_arena arena;
    fight_run run = {.line = line};
    int status = EXIT_BAD_INPUT;
    if (arena_open(&arena, line, line->operands.items[0]) && arena_is_playable(&arena) && start(&run, &arena)) {
        status = option_given(line, OPTION_JSON) ? run_as_json(&run) : run_as_log(&run, arena.fight_options.seed);
        status = questions_finish(&run.asked, status);
    }
    questions_free(&run.asked);
    bf_recorder_free(run.recorder);
    party_free(&run.party);
    bf_fight_free(run.fight);
    script_free(run.script);
    arena_close(&arena);
    return status;
}
