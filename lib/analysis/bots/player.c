#include "analysis/bots/player.h"

#include "analysis/search/inspect.h"
#include "base/random.h"

enum { WORLDS = 1 + MOST_DOUBTS };

struct player {
    const bf_encounter *encounter;
    player_options options;
    planner *planner;
    plan_copies *copies;
    bf_observer *observer;
    // The first is the one that it believes. The others roll differently, and have looked the same so far.
    bf_fight *worlds[WORLDS];
    bool is_apart[WORLDS]; // from the first, which otherwise stands for it
    bf_fight *before;      // the first, as it was before its last step

    uint64_t seed, random;
    bf_actor who, seen_as; // 0 until it has seen a fight
    int32_t seen_tick;
    int32_t party_tick; // of its next decision as one of a party, or NONE
    int32_t since_plan, surprises;
    int32_t next, late;     // the tick of the plan that its hand takes next, and how far behind the plan that is
    int32_t slips_at, owed; // the press that it has already mistimed, and the ticks that it has yet to lose for that
    int32_t replan_in, party;
    int64_t savings;           // of work
    int32_t lag;               // between giving an input and seeing it in an observation, or NONE if it has no idea
    int32_t still_for, waited; // how long its stick has been at rest; then how long it has not seen itself move
    bool is_surprised;
    plan_result thought;
    control hand[]; // what it has set out to do, for as long as its reaction time
};

static int32_t delay_of(const player *p) {
    return max32(p->options.reaction - 1, 0);
}

player *bfi_player_create(const bf_encounter *encounter, const player_options *options) {
    player *p = bfi_allocate(&options->allocator, sizeof *p + (size_t)(options->reaction + 1) * sizeof(control));
    if (!p)
        return NULL;
    *p = (player){.encounter = encounter, .options = *options};
    p->planner = bfi_planner_create(encounter, delay_of(p), &options->allocator);
    if (p->planner)
        return p;
    bfi_player_free(p);
    return NULL;
}

static void free_copies(player *p) {
    bfi_plan_copies_free(p->copies);
    bf_observer_free(p->observer);
    bf_fight_free(p->before);
    for (int32_t i = 0; i < WORLDS; i++)
        bf_fight_free(p->worlds[i]);
    *p = (player){p->encounter, p->options, p->planner, .seed = p->seed};
}

void bfi_player_free(player *p) {
    if (!p)
        return;
    bf_allocator allocator = p->options.allocator;
    free_copies(p);
    bfi_planner_free(p->planner);
    bfi_release(&allocator, p);
}

static bool make_copies(player *p, bf_fight_options options) {
    free_copies(p);
    options.allocator = p->options.allocator;
    p->copies = bfi_plan_copies_create(p->encounter, options);
    options.shares = p->before = p->copies ? bf_fight_create(p->encounter, &options) : NULL;
    bool is_whole = p->before != NULL;
    for (int32_t i = 0; is_whole && i < WORLDS; i++) {
        p->worlds[i] = bf_fight_create(p->encounter, &options);
        is_whole = p->worlds[i] != NULL;
    }
    p->observer = is_whole ? bf_observer_create(&options.allocator) : NULL;
    if (!p->observer)
        free_copies(p);
    return p->observer != NULL;
}

void bfi_player_reset(player *p, uint64_t seed) {
    p->seed = seed;
    p->who = p->seen_as = 0;
}

plan_result bfi_player_thought(const player *p) {
    return p->thought;
}

static int32_t own_share(const player *p, int32_t work) {
    return work / p->party;
}

static void begin(player *p, bf_actor who) {
    p->random = random_stream(p->seed, 1);
    p->who = who;
    p->since_plan = p->surprises = p->next = p->late = p->owed = p->replan_in = 0;
    p->savings = own_share(p, 8 * p->options.effort);
    p->slips_at = p->lag = p->party_tick = NONE;
    p->still_for = sixtieths(p->encounter, 60);
    p->waited = 0;
    memset(p->hand, 0, (size_t)delay_of(p) * sizeof(control));
    memset(p->is_apart, 0, sizeof p->is_apart);
    bfi_planner_reset(p->planner, p->seed);
}

static void believe(player *p, const bf_fight *fight) {
    bfi_rollout_branch(p->worlds[0], fight, random_below(&p->random, UINT64_MAX));
    p->is_surprised = true;
}

static int32_t party_size(const bf_fight *fight) {
    int32_t players = 0;
    EACH_ACTOR (fight, a) {
        if (a.def->role == BF_ROLE_PLAYER && a.alive)
            players++;
    }
    return max32(players, 1);
}

// Of its worlds it keeps those that look like the fight. Only if none does is the fight itself copied.
static bf_error look_at(player *p, const bf_fight *fight) {
    uint64_t key = bf_fight_key(fight), sight = 0, own = 0;
    bool is_true[WORLDS] = {false};
    int32_t first_true = NONE;
    for (int32_t i = 0; i < WORLDS; i++) {
        if (i > 0 && !p->is_apart[i])
            continue;
        is_true[i] = bf_fight_key(p->worlds[i]) == key;
        if (!is_true[i] && p->options.reaction > 0) {
            if ((sight == 0 && !bfi_sight(p->observer, fight, &sight)) || !bfi_sight(p->observer, p->worlds[i], &own))
                return BF_ERROR_MEMORY;
            is_true[i] = own == sight;
        }
        first_true = first_true == NONE && is_true[i] ? i : first_true;
    }
    if (first_true != 0)
        believe(p, first_true == NONE ? fight : p->worlds[first_true]);
    for (int32_t i = 1; i < WORLDS; i++)
        p->is_apart[i] = is_true[i] && i != first_true;
    return BF_OK;
}

// Rolls that set the fight up are hidden too, so each world starts with its own.
static bf_error doubt_the_start(player *p, const bf_fight *fight) {
    if (p->options.reaction == 0 || bf_fight_rolls(fight, NULL, 0) == 0)
        return BF_OK;
    bf_fight_options options = bfi_options_like(fight);
    for (int32_t i = 0; i < WORLDS; i++) {
        options.seed = random_below(&p->random, UINT64_MAX);
        p->is_apart[i] = bf_fight_reset(p->worlds[i], &options) == BF_OK;
    }
    return look_at(p, fight);
}

// How a fight starts is known beforehand, so the first plan needs no time to react.
static void think(player *p, const plan_copies *copies, const bf_fight *picture, bool sees_all) {
    const player_options *o = &p->options;
    bool is_at_start = bf_fight_tick(picture) == 0;
    plan_request request = {.copies = copies,
                            .fight = picture,
                            .who = p->who,
                            .elapsed = max32(p->next - delay_of(p), 0),
                            .doubt_count = sees_all && p->party == 1 ? MOST_DOUBTS : 0,
                            .reaction = max32(o->reaction, 1),
                            .grace = sixtieths(p->encounter, o->limit.is_hitless ? 28 : 8),
                            .fixed = p->hand,
                            .fixed_count = is_at_start ? 0 : delay_of(p),
                            .slip = fixed_to_int(2 * o->jitter),
                            .lag = p->lag > 0 ? sixtieths(p->encounter, 4) : 0,
                            .allies = p->party - 1,
                            .limit = o->limit,
                            .aims = sees_all,
                            .is_careful = o->limit.is_hitless,
                            .horizon = p->party == 1 || o->income == 0 ? o->horizon : o->horizon * 3 / 5,
                            .patience = o->patience,
                            .effort = o->income > 0 ? (int32_t)clamp64(p->savings / 2, 0, o->effort) : o->effort,
                            .effort_in_danger = o->income > 0 ? own_share(p, o->effort / 2) : 0};
    for (int32_t i = 1; i < WORLDS; i++)
        request.doubts[i - 1] = p->worlds[p->is_apart[i] ? i : 0];
    p->thought = bfi_plan(p->planner, &request);
    p->savings = max64(p->savings - p->thought.work, -o->effort);
    for (int32_t i = 0; is_at_start && i < delay_of(p); i++)
        p->hand[i] = bfi_planned(p->planner, i);
    bool is_in_danger = p->thought.hit_at != NOT_SOON && p->thought.hit_at > delay_of(p);
    p->replan_in = sixtieths(p->encounter, is_in_danger ? 10 : 30);
    p->next = delay_of(p);
    // A press that it is already mistiming stays mistimed.
    p->slips_at = p->slips_at >= request.elapsed + delay_of(p) ? p->slips_at - request.elapsed : NONE;
    p->since_plan = p->late = 0;
    p->is_surprised = false;
}

// Three even draws make a bell curve.
static int32_t timing_error(player *p) {
    fixed sum = 0;
    for (int32_t i = 0; i < 3; i++)
        sum += (fixed)random_below(&p->random, 2 * ONE) - ONE;
    return fixed_to_int(fixed_mul(sum, p->options.jitter));
}

// Shortly before each press its hand runs ahead of the plan, or falls behind. It cannot be early for what it has only
// just seen.
static control take_from_plan(player *p) {
    int32_t reach = fixed_to_int(3 * p->options.jitter) + 1, press = p->next;
    while (press < p->next + reach && !bfi_planned(p->planner, press).press)
        press++;
    if (p->options.jitter > 0 && press > p->slips_at && press > p->next && bfi_planned(p->planner, press).press) {
        int32_t late = max32(timing_error(p), p->late + p->next - press);
        p->owed = late - p->late;
        p->late = late;
        p->slips_at = press;
        p->replan_in =
            p->owed != 0 ? min32(p->replan_in, press - p->next + max32(p->owed, 0) + delay_of(p) + 1) : p->replan_in;
    }
    control next = bfi_planned(p->planner, p->next);
    if (p->owed > 0) {
        p->owed--;
        return (control){next.x, .z = next.z};
    }
    for (; p->owed < 0; p->owed++) {
        uint32_t release = next.release;
        next = bfi_planned(p->planner, ++p->next);
        next.release |= release & ~next.press;
    }
    p->next++;
    return next;
}

// A world that was the same as the first parts from it at the first roll.
static void step_worlds(player *p, control input, bool has_doubts) {
    step_score score;
    if (has_doubts)
        bfi_copy_for_search(p->before, p->worlds[0]);
    bfi_give_input(p->worlds[0], p->who, input);
    rollout_step(p->worlds[0], p->who, &score);
    bool has_rolled = has_doubts && score.seen.roll_count > 0;
    for (int32_t i = 1; i < WORLDS; i++) {
        if (has_rolled && !p->is_apart[i])
            bfi_copy_for_search(p->worlds[i], p->before);
        p->is_apart[i] = has_doubts && (p->is_apart[i] || has_rolled);
        if (!p->is_apart[i])
            continue;
        bfi_load_dice(p->worlds[i], &bfi_other_dice[i - 1]);
        bfi_give_input(p->worlds[i], p->who, input);
        bf_fight_step(p->worlds[i]);
        p->is_apart[i] = bf_fight_key(p->worlds[i]) != bf_fight_key(p->worlds[0]);
    }
}

// Returns the input for now, and in `pictured` the one that its picture takes.
static control move_hand(player *p, control *pictured) {
    p->hand[delay_of(p)] = take_from_plan(p);
    // Over a slow link it gives each input sooner, so that its picture keeps in step with what it sees.
    control input = p->hand[clamp64(p->lag, 0, delay_of(p))];
    *pictured = p->hand[0];
    memmove(p->hand, p->hand + 1, (size_t)delay_of(p) * sizeof(control));
    p->savings = min64(p->savings + own_share(p, p->options.income), own_share(p, 8 * p->options.effort));
    p->since_plan++;
    p->replan_in--;
    return input;
}

// While surprises come thick and fast it does not stop to think at each.
static control act(player *p, bool sees_all) {
    p->surprises = p->is_surprised ? min32(p->surprises + 2, sixtieths(p->encounter, 24)) : max32(p->surprises - 1, 0);
    if ((p->is_surprised && p->since_plan >= p->surprises / 2 - 2) || p->replan_in <= 0)
        think(p, p->copies, p->worlds[0], sees_all);
    control pictured, input = move_hand(p, &pictured);
    step_worlds(p, pictured, sees_all && p->options.reaction > 0);
    return input;
}

static bf_error act_in_party(player *p, bf_fight *fight, bf_actor who, control *input) {
    companion **shared = bfi_companion_of(fight);
    if (!*shared) {
        bf_fight_options options = bfi_options_like(fight);
        options.allocator = *bfi_allocator_of(fight);
        *shared = (companion *)bfi_plan_copies_create(p->encounter, options);
    }
    const plan_copies *copies = (const plan_copies *)*shared;
    if (!copies)
        return BF_ERROR_MEMORY;
    if (who != p->who || p->seen_as != 0 || bf_fight_tick(fight) != p->party_tick)
        begin(p, who);
    p->seen_as = 0;
    p->party_tick = bf_fight_tick(fight) + 1;
    if (p->since_plan >= sixtieths(p->encounter, min32(9 + 2 * p->party, 30)) || p->replan_in <= 0) {
        bfi_rollout_branch(copies->picture, fight, random_below(&p->random, UINT64_MAX));
        think(p, copies, copies->picture, true);
    }
    *input = move_hand(p, &(control){0});
    return BF_OK;
}

// A person has yet to see the hit that ended the fight, so a defence that was on its way still comes.
static control finish(player *p, uint32_t held) {
    control input = {.press = delay_of(p) > 0 && p->who ? p->hand[0].press : 0};
    memmove(p->hand, p->hand + 1, (size_t)delay_of(p) * sizeof(control));
    p->hand[max32(delay_of(p) - 1, 0)] = (control){0};
    input.release = held | input.press;
    return input;
}

bf_error bfi_player_decide(player *p, bf_fight *fight, bf_actor who, control *input) {
    actor_view me = bfi_view_actor(fight, who);
    if (!me.def)
        return BF_ERROR_ACTOR;
    if (!me.alive || bf_fight_result(fight) != BF_RUNNING) {
        *input = finish(p, bfi_view_held(fight, who));
        return BF_OK;
    }
    p->thought = (plan_result){.hit_at = NOT_SOON};
    p->party = party_size(fight);
    if (p->party > 1)
        return act_in_party(p, fight, who, input);
    if (!bfi_rollout_fits(p->before, fight) && !make_copies(p, bfi_options_like(fight)))
        return BF_ERROR_MEMORY;
    p->party = 1;
    bf_error error = BF_OK;
    if (who != p->who || p->seen_as != 0 || p->party_tick != NONE ||
        bf_fight_tick(fight) != bf_fight_tick(p->worlds[0])) {
        begin(p, who);
        p->seen_as = 0;
        believe(p, fight);
        error = bf_fight_tick(fight) == 0 ? doubt_the_start(p, fight) : BF_OK;
    } else {
        error = look_at(p, fight);
    }
    if (error == BF_OK && !bfi_view_actor(p->worlds[0], who).alive)
        believe(p, fight);
    if (error == BF_OK)
        *input = act(p, true);
    return error;
}

// It times how long it takes to see itself set off. Being busy can only make that longer, so the shortest counts.
static void measure_lag(player *p, const bf_actor_info *me, control given) {
    bool moves = me->position.x != me->previous_position.x || me->position.z != me->previous_position.z;
    bool is_tilted = given.x != 0 || given.z != 0;
    if (p->waited > 0 && moves)
        p->lag = p->lag == NONE ? p->waited - 1 : min32(p->lag, p->waited - 1);
    if (p->waited > 0)
        p->waited = moves || p->waited > sixtieths(p->encounter, 30) ? 0 : p->waited + 1;
    else
        p->waited = is_tilted && !moves && p->still_for >= sixtieths(p->encounter, 30);
    p->still_for = is_tilted ? 0 : min32(p->still_for + 1, sixtieths(p->encounter, 60));
}

// Its picture starts anew if the fight has gone back in time, or has ended only in the picture.
bf_error bfi_player_decide_by_sight(player *p, const bf_observation *seen, bf_actor who, control *input) {
    const bf_actor_info *me = bf_observation_actor(seen, who);
    if (!me || !p->encounter->player || me->kind != p->encounter->player->id)
        return BF_ERROR_ACTOR;
    bf_fight_options options = bf_fight_defaults();
    if (!p->before && !make_copies(p, options))
        return BF_ERROR_MEMORY;
    if (!me->alive || seen->result != BF_RUNNING) {
        *input = finish(p, 0);
        return BF_OK;
    }
    bf_fight *world = p->worlds[0];
    p->party = 1;
    bool is_new = who != p->seen_as || seen->tick < p->seen_tick - p->options.reaction;
    if (is_new || bf_fight_result(world) != BF_RUNNING || !bfi_view_actor(world, p->who).alive) {
        bf_fight_reset(world, NULL);
        bf_actor own = bf_fight_actor(world, "player");
        if (own == 0 && bf_fight_join(world, &own) != BF_OK)
            return BF_ERROR_ACTOR;
        begin(p, own);
        p->seen_as = who;
        p->seen_tick = NONE;
    }
    if (seen->tick != p->seen_tick) {
        uint64_t key = bf_fight_key(world);
        bfi_imitate(world, p->who, seen, who);
        p->is_surprised |= bf_fight_key(world) != key;
        p->seen_tick = seen->tick;
    }
    p->thought = (plan_result){.hit_at = NOT_SOON};
    *input = act(p, false);
    measure_lag(p, me, *input);
    return BF_OK;
}
