#include "launch.h"

#include "bot_options.h"
#include "files.h"
#include "local.h"
#include "playback.h"

static enum pilot pilot_of(const command_line *line, const bot_choice *bots) {
    if (!option_given(line, OPTION_BOT))
        return PILOT_PERSON;
    return bots->bot.kind == BF_BOT_PERFECT ? PILOT_PERFECT_BOT : PILOT_HUMAN_BOT;
}

static struct source *open_arena(const command_line *line, loaded_arena *arena, struct phrase *problem) {
    bot_choice bots;
    if (!arena_open(arena, line, line->operands.items[0]) || !arena_is_playable(arena) ||
        !bot_options_read(&bots, line, arena) || !arena_allows_output(arena, line, OPTION_RECORD, OUTPUT_REPLAY))
        return NULL;
    if (option_given(line, OPTION_SKILL) && !option_given(line, OPTION_BOT)) {
        *problem = phrase_format("--skill is for the bot that plays for you; add --bot human");
        return NULL;
    }
    struct local_options options = {
        .encounter = arena->encounter,
        .path = arena->path,
        .load = arena_load_options(line),
        .fight = arena->fight_options,
        .players = option_given(line, OPTION_PLAYERS) ? bots.players : 0,
        .pilot = pilot_of(line, &bots),
        .skill = bots.bot.skill,
        .record_retries = option_given(line, OPTION_RECORD),
    };
    return local_open(&options, problem);
}

static struct source *open_source(const command_line *line, loaded_arena *arena, source_opener *open_server,
                                  struct phrase *problem) {
    const char *server = option_text(line, OPTION_CONNECT);
    const char *file = line->operands.count > 0 ? line->operands.items[0] : NULL;
    const char *local_option = option_given_among(line, LOCAL_OPTIONS | (server ? WITH(OPTION_WATCH) : 0));
    if (server && (file || local_option))
        *problem = phrase_format("--connect takes no %s: the server has the fight", file ? "arena" : local_option);
    else if (server)
        return open_server(server, problem);
    else if (!file_is_replay(file))
        return open_arena(line, arena, problem);
    else if (local_option)
        *problem = phrase_format("'%s' is a replay, which takes no %s", file, local_option);
    else
        return playback_open(file, problem);
    return NULL;
}

struct session *launch(const command_line *line, loaded_arena *arena, source_opener *open_server) {
    *arena = (loaded_arena){0};
    struct phrase problem = {""};
    struct source *source = open_source(line, arena, open_server, &problem);
    if (!source && *problem.text)
        command_error("%s", problem.text);
    if (!source)
        return NULL;
    struct session *session = heap_require(session_create(source));
    struct inspector *inspector = &session->inspector;
    if (line->operands.count == 0)
        return session;
    bundled_look_for_sources(&inspector->lines, line->program, line->operands.items[0]);
    if (watch_list_open(&inspector->watches, &line->values[OPTION_WATCH], session->scene.encounter))
        return session;
    session_free(session);
    return NULL;
}
