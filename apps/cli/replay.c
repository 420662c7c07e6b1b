#include "commands.h"
#include "event_json.h"
#include "event_log.h"
#include "files.h"
#include "number.h"
#include "questions.h"
#include "text.h"

#include <stdlib.h>

// Takes the message.
static void report_problem(const char *path, char *message) {
    fflush(stdout);
    text_print_diagnostic(stderr, &(bf_diagnostic){.file = path, .message = message, .source_line = ""});
    free(message);
}

static bf_replay *load(const char *path) {
    size_t size = 0;
    void *bytes = file_read(path, &size);
    if (!bytes) {
        report_problem(path, heap_format("cannot read this replay: %s", file_read_problem()));
        return NULL;
    }
    bf_diagnostics why;
    bf_replay *replay = bf_replay_load(bytes, size, path, NULL, &why);
    for (int32_t i = 0; i < why.count && !replay; i++)
        text_print_diagnostic(stderr, &why.items[i]);
    bf_diagnostics_free(&why);
    free(bytes);
    return replay;
}

static bool step(bf_replay *replay, actor_roster *roster) {
    const bf_fight *fight = bf_replay_fight(replay);
    int32_t before = bf_fight_tick(fight);
    if (bf_replay_step(replay) != BF_OK)
        return false;
    bool started_over = bf_fight_tick(fight) != before + 1;
    if (started_over) {
        roster_free(roster);
        *roster = roster_of_replay(replay);
    }
    roster_observe(roster, bf_fight_events(fight));
    return true;
}

static void play_as_json(bf_replay *replay, actor_roster *roster, questions *asked) {
    while (step(replay, roster)) {
        event_json_print(bf_replay_fight(replay), roster);
        questions_answer(asked, roster, NULL);
    }
    event_json_print_summary(bf_replay_fight(replay));
}

// A new string, or NULL if the replay holds players' inputs alone.
static char *staging_of(const bf_replay *replay) {
    bf_replay_info info;
    bf_replay_get(replay, &info);
    if (info.host_commands == 0)
        return NULL;
    return heap_format("it holds %d command%s that no player could give, such as a reload, damage or a forced roll",
                       (int)info.host_commands, plural(info.host_commands));
}

static void play_as_log(bf_replay *replay, actor_roster *roster, questions *asked) {
    const bf_fight *fight = bf_replay_fight(replay);
    event_log log = event_log_begin(fight, roster, "replayed");
    while (step(replay, roster)) {
        event_log_print(&log);
        questions_answer(asked, roster, &log);
    }
    event_log_end(&log, bf_fight_tick(fight), bf_fight_hash(fight));
    char *staging = staging_of(replay);
    if (staging)
        printf("This fight was staged: %s.\n", staging);
    free(staging);
}

static int check_replay(const char *path, const bf_replay *replay) {
    bf_replay_info info;
    bf_replay_get(replay, &info);
    if (info.position < info.length)
        return command_error("out of memory");
    if (info.diverged_tick < 0)
        return EXIT_DONE;
    char *message = heap_format("the fight diverges from the recording on tick %d", (int)info.diverged_tick);
    if (info.rules_version != BF_RULES_VERSION)
        heap_append(&message, "; it was recorded under rules version %d, and this is version %d",
                    (int)info.rules_version, BF_RULES_VERSION);
    report_problem(path, message);
    return EXIT_FINDING;
}

static int play(const command_line *line, bf_replay *replay, questions *asked) {
    const char *path = line->operands.items[0];
    actor_roster roster = roster_of_replay(replay);
    if (option_given(line, OPTION_JSON))
        play_as_json(replay, &roster, asked);
    else
        play_as_log(replay, &roster, asked);
    int status = check_replay(path, replay);
    char *staging = option_given(line, OPTION_INPUTS_ONLY) ? staging_of(replay) : NULL;
    if (staging) {
        report_problem(path, staging);
        status = status == EXIT_DONE ? EXIT_FINDING : status;
    }
    roster_free(&roster);
    return questions_finish(asked, status);
}

int replay_command(const command_line *line) {
    bf_replay *replay = load(line->operands.items[0]);
    if (!replay)
        return EXIT_BAD_INPUT;
    questions asked;
    int status = questions_open(&asked, line, bf_replay_fight(replay)) ? play(line, replay, &asked) : EXIT_BAD_INPUT;
    questions_free(&asked);
    bf_replay_free(replay);
    return status;
}
