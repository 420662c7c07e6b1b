// Sets a scenario's fight up, and plays it.
#include "bot_options.h"
#include "expectation.h"
#include "fight_options.h"
#include "number.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PLAYERS = 1000 };

static spot key(const scenario *s, const char *name) {
    return (spot){s->path, name};
}

// An error in an override is shown at the item of `set` that it came from, and any other at `at`.
static void report_load(scenario *s, spot at, const bf_diagnostics *why) {
    name_list items = spot_items(s, key(s, "set"));
    for (int32_t i = 0; i < why->count; i++) {
        const bf_diagnostic *problem = &why->items[i];
        spot cause = at;
        for (size_t k = 0; k < items.count; k++)
            if (strcmp(spot_text(s, (spot){items.items[k], NULL}), problem->source_line) == 0)
                cause = (spot){items.items[k], NULL};
        if (problem->severity == BF_SEVERITY_ERROR && strcmp(problem->file, "--set") == 0)
            scenario_refuse(s, cause, "%s", problem->message);
        else if (problem->severity == BF_SEVERITY_ERROR)
            scenario_refuse(s, at, "%s:%d: %s", problem->file, (int)problem->line, problem->message);
    }
    name_list_free(&items);
}

// Takes the encounter, which is NULL if it did not load, and frees the diagnostics.
static bool change_encounter(scenario *s, spot at, bf_encounter *changed, bf_diagnostics *why) {
    report_load(s, at, why);
    bf_diagnostics_free(why);
    bf_encounter_free(s->changed);
    s->encounter = s->changed = changed;
    return changed != NULL;
}

static bool apply_overrides(scenario *s) {
    const word_list *given = &s->file->line->values[OPTION_SET];
    name_list items = spot_items(s, key(s, "set"));
    word_list all = {0};
    for (size_t i = 0; i < given->count + items.count; i++)
        word_list_add(&all,
                      i < given->count ? given->items[i] : spot_text(s, (spot){items.items[i - given->count], NULL}));
    bf_load_options options = arena_load_options(s->file->line);
    options.overrides = all.items;
    options.override_count = (int32_t)all.count;
    bf_diagnostics why;
    bf_encounter *changed = bf_encounter_load_file(s->file->arena->path, &options, &why);
    free((void *)all.items);
    name_list_free(&items);
    return change_encounter(s, key(s, "set"), changed, &why);
}

static bool load_encounter(scenario *s) {
    bf_diagnostics why;
    if (spot_is_given(s, key(s, "set")) && !apply_overrides(s))
        return false;
    if (spot_is_given(s, key(s, "bot")) &&
        !change_encounter(s, key(s, "bot"), bf_encounter_stand_alone(s->encounter, &why), &why))
        return false;
    bf_encounter_info info;
    bf_encounter_get(s->encounter, &info);
    s->tick_rate = info.tick_rate;
    return true;
}

static bool read_count(scenario *s, const char *name, int32_t most, int32_t *value) {
    double number = *value;
    if (!read_number(s, key(s, name), A_COUNT, &number))
        return false;
    *value = (int32_t)number;
    return !spot_is_given(s, key(s, name)) || (*value >= 1 && *value <= most) ||
           scenario_refuse(s, key(s, name), "`%s` is from 1 to %d here", name, (int)most);
}

static bool read_seed(scenario *s, uint64_t *seed) {
    const char *text = spot_text(s, key(s, "seed"));
    double number = (double)*seed;
    if (!text || number_parse_whole(text, UINT64_MAX, seed))
        return true;
    bool is_valid = read_number(s, key(s, "seed"), A_COUNT, &number);
    *seed = (uint64_t)number;
    return is_valid;
}

static bool read_options(scenario *s, bf_fight_options *options) {
    double ticks = BF_DEFAULT_FIGHT_SECONDS * s->tick_rate;
    if (!read_seed(s, &options->seed) || !read_count(s, "phase", most_phases(s->encounter), &options->phase) ||
        !read_count(s, "difficulty", INT32_MAX, &options->difficulty) ||
        !read_number(s, key(s, "ticks"), A_TICK, &ticks))
        return false;
    s->tick_limit = (int32_t)ticks;
    if (s->tick_limit == 0)
        return scenario_refuse(s, key(s, "ticks"), "a scenario needs at least 1 tick");
    bf_error error = bf_fight_check_options(s->encounter, options);
    return error == BF_OK || scenario_refuse(s, key(s, "difficulty"), "no fight can start: %s", bf_error_text(error));
}

static bool read_bot(scenario *s, bf_bot_options *bot) {
    const char *name = spot_text(s, key(s, "bot"));
    bool is_human = name && strcmp(name, bot_name(BF_BOT_HUMAN)) == 0;
    double skill = bot->skill;
    if (!is_human && spot_is_given(s, key(s, "skill")))
        return scenario_refuse(s, key(s, "skill"), "`skill` is for `bot: human`");
    if (!read_number(s, key(s, "skill"), ANY_NUMBER, &skill))
        return false;
    if (skill < 0 || skill > 1)
        return scenario_refuse(s, key(s, "skill"), "`skill` is from 0 to 1");
    bot->kind = is_human ? BF_BOT_HUMAN : BF_BOT_PERFECT;
    bot->skill = (float)skill;
    return !name || bf_encounter_count(s->encounter, "actors.player") > 0 ||
           scenario_refuse(s, key(s, "bot"), "bots need an actor called 'player' to play");
}

// It is the fight that `run` plays with the same options.
static bool start_fight(scenario *s) {
    bf_encounter_info info;
    bf_encounter_get(s->encounter, &info);
    bool has_bots = spot_is_given(s, key(s, "bot"));
    bf_fight_options options = bf_fight_defaults();
    bf_bot_options bot = bf_bot_defaults();
    int32_t players = has_bots ? info.party : 1;
    if (!read_options(s, &options) || !read_bot(s, &bot) || !read_count(s, "players", MOST_PLAYERS, &players) ||
        !scenario_read_inputs(s, has_bots ? 0 : players - 1))
        return false;
    if (has_bots && players > 1)
        options.players = script_most_players(s->script) + players;
    s->fight = script_create_fight(s->script, &options);
    if (!s->fight)
        return scenario_refuse(s, key(s, "players"), "a fight has no room for so many players");
    bot.seed = options.seed;
    if (has_bots)
        s->party = party_create(s->fight, bot, players);
    return true;
}

static void play(scenario *s, expectation_list *expected) {
    bf_error error = BF_OK;
    while (error == BF_OK && bf_fight_result(s->fight) == BF_RUNNING && bf_fight_tick(s->fight) < s->tick_limit) {
        script_send_due(s->script);
        error = party_play(&s->party);
        error = error == BF_OK ? script_step(s->script) : error;
        if (error == BF_OK)
            expectations_observe(s, expected);
    }
    s->result->ticks = bf_fight_tick(s->fight);
    if (error == BF_OK)
        expectations_judge(s, expected);
    else
        scenario_refuse(s, key(s, NULL), "the fight stopped on tick %d: %s", (int)s->result->ticks,
                        bf_error_text(error));
}

void scenario_run(test_file *file, const char *path, test_suite *suite) {
    scenario s = {.file = file, .path = path, .encounter = file->arena->encounter};
    bf_location place = spot_place(&s, key(&s, NULL));
    s.result = suite_add(suite, spot_text(&s, key(&s, "name")), place.file, place.line);
    expectation_list expected = {0};
    if (load_encounter(&s) && start_fight(&s) && expectations_read(&s, &expected))
        play(&s, &expected);
    expectations_free(&expected);
    party_free(&s.party);
    bf_fight_free(s.fight);
    script_free(s.script);
    free(s.input_path);
    bf_encounter_free(s.changed);
}
