// The public face of the two bots.
#include "analysis/bots/player.h"

#include "base/convert.h"

#include <bossfight/bot.h>

struct bf_bot {
    const bf_encounter *encounter;
    bf_allocator allocator;
    bf_bot_kind kind;
    player *player;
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

// From sixtieths of a second at the two ends of skill, to ticks.
static fixed by_skill(const bf_encounter *e, fixed skill, fixed novice, fixed master) {
    return (novice + fixed_mul(master - novice, skill)) * e->tick_rate / 60;
}

static player_options options_for(const bf_encounter *e, const bf_bot_options *options) {
    fixed skill = 0;
    quantise(options->skill, ONE, &skill);
    if (options->kind == BF_BOT_PERFECT)
        return (player_options){
            .patience = 8, .effort = 40000, .horizon = 7 * e->tick_rate / 2 + 1, .allocator = options->allocator};
    return (player_options){.reaction = max32(fixed_to_int(by_skill(e, skill, 20 * ONE, 14 * ONE)), 1),
                            .jitter = by_skill(e, skill, 7 * ONE / 2, 4 * ONE / 5),
                            .patience = 2,
                            .effort = (4000 + fixed_to_int(skill * 12000)) * max32(e->tick_rate / 60, 1),
                            .income = 100 + fixed_to_int(skill * 100),
                            .horizon = 5 * e->tick_rate / 2 + 1,
                            .allocator = options->allocator};
}

bf_bot *bf_bot_create(const bf_encounter *encounter, const bf_bot_options *options) {
    bf_bot_options defaults = bf_bot_defaults();
    options = options ? options : &defaults;
    bf_bot *bot = encounter && are_valid(options) ? bfi_allocate(&options->allocator, sizeof *bot) : NULL;
    if (!bot)
        return NULL;
    player_options how = options_for(encounter, options);
    *bot = (bf_bot){encounter, options->allocator, options->kind, bfi_player_create(encounter, &how)};
    if (!bot->player) {
        bf_bot_free(bot);
        return NULL;
    }
    bfi_player_reset(bot->player, options->seed);
    return bot;
}

void bf_bot_free(bf_bot *bot) {
    if (!bot)
        return;
    bf_allocator allocator = bot->allocator;
    bfi_player_free(bot->player);
    bfi_release(&allocator, bot);
}

bf_error bf_bot_reset(bf_bot *bot, uint64_t seed) {
    if (!bot)
        return BF_ERROR_NULL;
    bfi_player_reset(bot->player, seed);
    return BF_OK;
}

bf_error bf_bot_decide(bf_bot *bot, const bf_observation *seen, bf_actor who, bf_input *input) {
    if (!bot || !seen || !input)
        return BF_ERROR_NULL;
    if (bot->kind != BF_BOT_HUMAN || seen->tick < 0 || !bfi_observation_is_whole(seen))
        return BF_ERROR_VALUE;
    const bf_actor_info *me = bf_observation_actor(seen, who);
    if (me && me->kind <= bot->encounter->names.count && !quantise_point(me->position, &(vec3){0}))
        return BF_ERROR_VALUE;
    control chosen = {0};
    bf_error error = bfi_player_decide_by_sight(bot->player, seen, who, &chosen);
    vec3 stick = {chosen.x, 0, chosen.z};
    stick = vec_length(stick) > ONE ? vec_with_length(stick, ONE) : stick;
    *input = (bf_input){public_coord(stick.x), public_coord(stick.z), chosen.press, chosen.release};
    return error;
}

bf_error bf_bot_play(bf_bot *bot, bf_fight *fight, bf_actor who) {
    if (!bot || !fight)
        return BF_ERROR_NULL;
    if (bf_fight_encounter(fight) != bot->encounter)
        return BF_ERROR_MISMATCH;
    if (bfi_view_fight(fight).mid_tick)
        return BF_ERROR_MID_TICK;
    control input = {0};
    bf_error error = bfi_player_decide(bot->player, fight, who, &input);
    return error == BF_OK ? bfi_give_input(fight, who, input) : error;
}

bf_error bf_actor_input(bf_fight *fight, bf_actor who, bf_input input) {
    if (!fight)
        return BF_ERROR_NULL;
    coord x = 0, z = 0;
    if (!quantise_coord(input.x, &x) || !quantise_coord(input.z, &z))
        return bfi_view_actor(fight, who).def ? BF_ERROR_VALUE : BF_ERROR_ACTOR;
    return bfi_give_input(fight, who, (control){x, z, input.press, input.release, 0});
}
