#include "bot_options.h"

#include "number.h"
#include "suggest.h"

#include <stdlib.h>
#include <string.h>

static const char *const names[] = {[BF_BOT_PERFECT] = "perfect", [BF_BOT_HUMAN] = "human"};

const char *bot_name(bf_bot_kind kind) {
    return names[kind];
}

static bool read_kind(bf_bot_options *bot, const char *name) {
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            bot->kind = (bf_bot_kind)i;
            return true;
        }
    }
    suggestion search = suggest_for(name);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        suggest_offer(&search, names[i]);
    char *advice = suggest_finish(&search, "bots");
    command_error("there is no bot '%s'%s", name, advice);
    free(advice);
    return false;
}

bool bot_skill_read(bf_bot_options *bot, const command_line *line) {
    const char *text = option_text(line, OPTION_SKILL);
    if (!text)
        return true;
    double skill = 0;
    if (bot->kind != BF_BOT_HUMAN)
        return command_refuse("--skill is for the human bot");
    if (!number_parse(text, &skill) || skill < 0 || skill > 1)
        return command_refuse("--skill takes a number from 0 to 1, such as 0.8, not '%s'", text);
    bot->skill = (float)skill;
    return true;
}

static bool has_room(const loaded_arena *arena, int32_t players) {
    bf_fight_options options = arena->fight_options;
    options.players = players;
    bool fits = bf_fight_check_options(arena->encounter, &options) == BF_OK;
    if (!fits)
        command_error("a fight has no room for %d players at once", (int)players);
    return fits;
}

bool bot_options_read(bot_choice *choice, const command_line *line, const loaded_arena *arena) {
    bf_encounter_info info;
    bf_encounter_get(arena->encounter, &info);
    bool is_sized = option_given(line, OPTION_PLAYERS);
    *choice = (bot_choice){bf_bot_defaults(), is_sized ? (int32_t)line->numbers[OPTION_PLAYERS] : info.party};
    choice->bot.seed = arena->fight_options.seed;

    const char *name = option_text(line, OPTION_BOT);
    return (!name || read_kind(&choice->bot, name)) && bot_skill_read(&choice->bot, line) &&
           (!is_sized || has_room(arena, choice->players));
}
