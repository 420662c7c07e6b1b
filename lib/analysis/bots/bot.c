// The public face of the two bots.
#include "analysis/bots/human/human.h"
#include "analysis/bots/perfect/planner.h"
#include "analysis/search/rollout.h"
#include "base/convert.h"

struct bf_bot {
    const bf_encounter *encounter;
    bf_allocator allocator;
    planner *planner; // either this, or the next two
    human *human;
    bf_observer *observer;
};

bf_bot_options bf_bot_defaults(void) {
    return (bf_bot_options){.size = sizeof(bf_bot_options), .kind = BF_BOT_HUMAN, .seed = 1, .skill = 0.5f};
}

static bool are_valid(const bf_bot_options *options) {
    fixed skill = 0;
    return IS_FROM_DEFAULTS(options) && allocator_is_valid(&options->allocator) &&
           (options->kind == BF_BOT_PERFECT || options->kind == BF_BOT_HUMAN) &&
           quantise(options->skill, ONE, &skill) && skill >= 0;
}

bf_bot *bf_bot_create(const bf_encounter *encounter, const bf_bot_options *options) {
    bf_bot_options defaults = bf_bot_defaults();
    options = options ? options : &defaults;
    bf_bot *bot = encounter && are_valid(options) ? bfi_allocate(&options->allocator, sizeof *bot) : NULL;
    if (!bot)
        return NULL;
    *bot = (bf_bot){.encounter = encounter, .allocator = options->allocator};
    if (options->kind == BF_BOT_PERFECT) {
        bot->planner =
            bfi_planner_create(encounter, &(planner_options){.seed = options->seed, .allocator = bot->allocator});
    } else {
        bot->human = bfi_human_create(encounter, options);
        bot->observer = bf_observer_create(&bot->allocator);
    }
    if (bot->planner || (bot->human && bot->observer))
        return bot;
    bf_bot_free(bot);
    return NULL;
}

void bf_bot_free(bf_bot *bot) {
    if (!bot)
        return;
    bf_allocator allocator = bot->allocator;
    bfi_planner_free(bot->planner);
    bfi_human_free(bot->human);
    bf_observer_free(bot->observer);
    bfi_release(&allocator, bot);
}

bf_error bf_bot_reset(bf_bot *bot, uint64_t seed) {
    if (!bot)
        return BF_ERROR_NULL;
    if (bot->planner)
        bfi_planner_reset(bot->planner, seed);
    else
        bfi_human_reset(bot->human, seed);
    return BF_OK;
}

bf_error bf_bot_decide(bf_bot *bot, const bf_observation *seen, bf_actor who, bf_input *input) {
    if (!bot || !seen || !input)
        return BF_ERROR_NULL;
    return bot->human ? bfi_human_decide(bot->human, seen, who, input) : BF_ERROR_VALUE;
}

static bf_error choose_input(bf_bot *bot, const bf_fight *fight, bf_actor who, bf_input *input) {
    if (bot->planner)
        return bfi_planner_decide(bot->planner, fight, who, input);
    const bf_observation *seen = bf_observer_look(bot->observer, fight);
    return seen ? bfi_human_decide(bot->human, seen, who, input) : BF_ERROR_MEMORY;
}

bf_error bf_bot_play(bf_bot *bot, bf_fight *fight, bf_actor who) {
    if (!bot || !fight)
        return BF_ERROR_NULL;
    if (bf_fight_encounter(fight) != bot->encounter)
        return BF_ERROR_MISMATCH;
    if (bfi_view_fight(fight).mid_tick)
        return BF_ERROR_MID_TICK;
    bf_input input = {0};
    bf_error error = choose_input(bot, fight, who, &input);
    return error == BF_OK ? bf_actor_input(fight, who, input) : error;
}

bf_error bf_actor_input(bf_fight *fight, bf_actor who, bf_input input) {
    if (!fight)
        return BF_ERROR_NULL;
    coord x = 0, z = 0;
    if (!quantise_coord(input.x, &x) || !quantise_coord(input.z, &z))
        return bfi_view_actor(fight, who).def ? BF_ERROR_VALUE : BF_ERROR_ACTOR;
    return bfi_give_input(fight, who, x, z, input.press, input.release);
}
