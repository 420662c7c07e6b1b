// Plays seeds with a party of bots. Everything is reset for each fight, so a seed gives the same rows in any company.
#include "analysis/simulate/tally.h"

#include "analysis/check/findings.h"
#include "analysis/search/rollout.h"
#include "base/convert.h"

typedef struct seat {
    bf_bot *bot;
    bf_actor player;
} seat;

typedef struct simulation {
    bf_simulate_options options; // with nothing left to the file
    bf_fight_options fight_options;
    bf_encounter *encounter;
    bf_fight *fight;
    watch *watch;
    bf_actor_info *actors; // room for those that the file places
    seat *seats;
    int32_t placed;
    bf_tally counted;
} simulation;

bf_simulate_options bf_simulate_defaults(void) {
    bf_bot_options bot = bf_bot_defaults();
    return (bf_simulate_options){
        .size = sizeof(bf_simulate_options), .bot = bot.kind, .skill = bot.skill, .phase = bf_fight_defaults().phase};
}

static void settle_options(simulation *t) {
    const bf_encounter *e = t->encounter;
    bf_simulate_options *o = &t->options;
    o->players = max32(o->players > 0 ? o->players : e->party, e->sizes.placed_players);
    o->difficulty = o->difficulty != 0 ? o->difficulty : e->difficulty;
    o->ticks = o->ticks > 0 ? o->ticks : BF_DEFAULT_FIGHT_SECONDS * e->tick_rate;
    t->fight_options = bf_fight_defaults();
    t->fight_options.phase = o->phase;
    t->fight_options.difficulty = o->difficulty;
    t->fight_options.players = o->players > e->limits.players ? o->players : 0;
    t->fight_options.allocator = o->allocator;
}

static bf_error create_bots(simulation *t) {
    bf_bot_options options = bf_bot_defaults();
    options.kind = t->options.bot;
    options.skill = t->options.skill;
    options.allocator = t->options.allocator;
    t->seats = bfi_allocate(&options.allocator, (size_t)t->options.players * sizeof *t->seats);
    bool whole = t->seats != NULL;
    for (int32_t i = 0; t->seats && i < t->options.players; i++) {
        t->seats[i] = (seat){.bot = whole ? bf_bot_create(t->encounter, &options) : NULL};
        whole = t->seats[i].bot != NULL;
    }
    return whole ? BF_OK : BF_ERROR_MEMORY;
}

static bf_error set_up(simulation *t, const bf_encounter *named) {
    const bf_allocator *allocator = &t->options.allocator;
    settle_options(t);
    bf_error error = bf_fight_check_options(t->encounter, &t->fight_options);
    if (error != BF_OK)
        return error;
    t->fight = bf_fight_create(t->encounter, &t->fight_options);
    t->watch = bfi_watch_create(t->encounter, named, allocator);
    t->placed = t->encounter->sizes.placed;
    t->actors = bfi_allocate(allocator, (size_t)(t->placed + 1) * sizeof *t->actors);
    return t->fight && t->watch && t->actors ? create_bots(t) : BF_ERROR_MEMORY;
}

static void tear_down(simulation *t) {
    for (int32_t i = 0; t->seats && i < t->options.players; i++)
        bf_bot_free(t->seats[i].bot);
    bfi_release(&t->options.allocator, t->seats);
    bfi_release(&t->options.allocator, t->actors);
    bfi_tally_clear(&t->counted);
    bfi_watch_free(t->watch);
    bf_fight_free(t->fight);
    bf_encounter_free(t->encounter);
}

static bf_error start_fight(simulation *t, uint64_t seed) {
    t->fight_options.seed = seed;
    bf_error error = bf_fight_reset(t->fight, &t->fight_options);
    int32_t seated = 0, count = min32(bf_fight_actors(t->fight, t->actors, t->placed), t->placed);
    for (int32_t i = 0; i < count && seated < t->options.players; i++) {
        if (t->actors[i].role == BF_ROLE_PLAYER)
            t->seats[seated++].player = t->actors[i].id;
    }
    while (seated < t->options.players && error == BF_OK)
        error = bf_fight_join(t->fight, &t->seats[seated++].player);
    for (int32_t i = 0; i < t->options.players && error == BF_OK; i++)
        error = bf_bot_reset(t->seats[i].bot, seed + ((uint64_t)i << 32));
    bfi_watch_begin(t->watch, seed);
    return error;
}

static bf_error play_tick(simulation *t) {
    for (const seat *s = t->seats; s < t->seats + t->options.players; s++) {
        bf_error error = bf_bot_play(s->bot, t->fight, s->player);
        if (error != BF_OK && error != BF_ERROR_ACTOR && error != BF_ERROR_FIGHT_OVER)
            return error;
    }
    step_score score;
    rollout_step(t->fight, 0, &score);
    return score.error == BF_OK ? bfi_watch_step(t->watch, t->fight) : score.error;
}

static void note_setting(simulation *t, const char *name, fixed value) {
    char text[NUMBER_TEXT_SIZE];
    format_fixed(value, 5, text);
    bfi_watch_note(t->watch, BF_FIGURE_SETUP, name, text, 0, 1);
}

static void note_settings(simulation *t) {
    const bf_simulate_options *o = &t->options;
    fixed skill = 0;
    bfi_watch_note(t->watch, BF_FIGURE_SETUP, "bot", o->bot == BF_BOT_HUMAN ? "human" : "perfect", 0, 1);
    if (o->bot == BF_BOT_HUMAN && quantise(o->skill, ONE, &skill))
        note_setting(t, "skill", skill);
    note_setting(t, "players", o->players * ONE);
    note_setting(t, "phase", o->phase * ONE);
    note_setting(t, "difficulty", o->difficulty * ONE);
    note_setting(t, "ticks", o->ticks * ONE);
}

static bf_error play_fight(simulation *t, uint64_t seed) {
    bf_error error = start_fight(t, seed);
    while (error == BF_OK && !bfi_watch_is_over(t->watch) && bf_fight_tick(t->fight) < t->options.ticks)
        error = play_tick(t);
    // A human's last press may be on its way yet, and how late it comes is worth knowing.
    bool may_be_late = t->options.bot == BF_BOT_HUMAN && bf_fight_result(t->fight) == BF_DEFEAT;
    for (int32_t left = may_be_late ? t->encounter->tick_rate / 3 : 0; left > 0 && error == BF_OK; left--)
        error = play_tick(t);
    note_settings(t);
    return error == BF_OK ? bfi_watch_end(t->watch, &t->counted) : error;
}

static void report_no_player(const void *encounter, report *out, region *scratch) {
    (void)scratch;
    bfi_error(out, BF_PROBLEM_MISSING_KEY, key_place(((const bf_encounter *)encounter)->source, "actors"),
              "bots need an actor called `player` to play, with `role: player`");
}

static bf_error stand_alone(simulation *t, const bf_encounter *encounter, bf_diagnostics *diagnostics) {
    bf_diagnostics why;
    t->encounter = bf_encounter_stand_alone(encounter, &why);
    if (!t->encounter) {
        bf_error error = load_error(&why, BF_ERROR_MISMATCH);
        if (diagnostics)
            *diagnostics = why;
        else
            bf_diagnostics_free(&why);
        return error;
    }
    bf_diagnostics_free(&why);
    if (t->encounter->player && t->encounter->player->role == BF_ROLE_PLAYER)
        return BF_OK;
    bf_error error = bfi_find(report_no_player, encounter, t->options.allocator, diagnostics);
    return error == BF_OK ? BF_ERROR_MISMATCH : error;
}

static bf_error check_options(const bf_simulate_options *o, int32_t fights) {
    fixed skill = 0;
    if (!IS_FROM_DEFAULTS(o) || !allocator_is_valid(&o->allocator))
        return BF_ERROR_OPTIONS;
    bool valid = (o->bot == BF_BOT_PERFECT || o->bot == BF_BOT_HUMAN) && quantise(o->skill, ONE, &skill) &&
                 skill >= 0 && o->players >= 0 && o->ticks >= 0 && o->ticks < COORD_MAX;
    return valid && fights >= 0 ? BF_OK : BF_ERROR_VALUE;
}

bf_error bf_simulate(const bf_encounter *encounter, const bf_simulate_options *options, uint64_t first_seed,
                     int32_t fights, bf_tally *tally, bf_diagnostics *diagnostics) {
    bf_simulate_options defaults = bf_simulate_defaults();
    options = options ? options : &defaults;
    if (diagnostics)
        *diagnostics = (bf_diagnostics){0};
    bf_error error = encounter && tally ? check_options(options, fights) : BF_ERROR_NULL;
    if (error != BF_OK)
        return error;
    simulation t = {.options = *options, .counted.allocator = options->allocator};
    error = stand_alone(&t, encounter, diagnostics);
    error = error == BF_OK ? set_up(&t, encounter) : error;
    for (int32_t i = 0; i < fights && error == BF_OK; i++)
        error = play_fight(&t, first_seed + (uint64_t)i);
    error = error == BF_OK ? bf_tally_merge(tally, &t.counted) : error;
    tear_down(&t);
    return error;
}
