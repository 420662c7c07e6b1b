// Shares fights out among threads. Tallies add up the same in any order, so who plays which does not matter.
#include "bot_options.h"
#include "sim/sim.h"

#include <inttypes.h>
#include <stdlib.h>

// Bots, not fights: a party takes as much longer as it is larger, and a perfect bot far longer than a human one.
enum { DEFAULT_HUMANS = 100, DEFAULT_PERFECT_BOTS = 8 };
enum { BATCHES_A_THREAD = 50, LARGEST_BATCH = 256 };

typedef struct shared_work {
    const sim_plan *plan;
    sim_result *result;
    progress_bar *bar;
    size_t part, parts;
    // The lock guards what follows, the result and the bar.
    int32_t taken, done;
    bf_error error;
} shared_work;

static int32_t clamp(int32_t value, int32_t least, int32_t most) {
    return value < least ? least : value > most ? most : value;
}

bool sim_plan_read(sim_plan *plan, const command_line *line, const loaded_arena *arena) {
    bot_choice choice;
    if (!bot_options_read(&choice, line, arena))
        return false;
    *plan = (sim_plan){.options = bf_simulate_defaults(), .first_seed = arena->fight_options.seed};
    plan->options.bot = choice.bot.kind;
    plan->options.skill = choice.bot.skill;
    plan->options.players = choice.players;
    plan->options.phase = arena->fight_options.phase;
    plan->options.difficulty = arena->fight_options.difficulty;
    plan->options.ticks = (int32_t)line->numbers[OPTION_TICKS];

    int32_t bots = choice.bot.kind == BF_BOT_HUMAN ? DEFAULT_HUMANS : DEFAULT_PERFECT_BOTS;
    plan->fights = (int32_t)option_number(line, OPTION_FIGHTS, (uint64_t)(bots / clamp(choice.players, 1, bots)));
    plan->threads = clamp((int32_t)option_number(line, OPTION_THREADS, (uint64_t)system_core_count()), 1, plan->fights);
    if (option_given(line, OPTION_TICKS) && plan->options.ticks == 0)
        return command_refuse("--ticks 0 leaves no time to fight");
    if (plan->first_seed > UINT64_MAX - (uint64_t)(plan->fights - 1))
        return command_refuse("%d fights from seed %" PRIu64 " would pass the last seed", (int)plan->fights,
                              plan->first_seed);
    return true;
}

// Counts the batch just played, and takes the next. Returns its size.
static int32_t next_batch(shared_work *work, int32_t played, bf_error error, uint64_t *first_seed) {
    const sim_plan *plan = work->plan;
    system_lock();
    work->done += played;
    work->error = work->error == BF_OK ? error : work->error;
    progress_show(work->bar, ((double)work->part + (double)work->done / plan->fights) / (double)work->parts);
    int32_t size = clamp(plan->fights / plan->threads / BATCHES_A_THREAD, 1, LARGEST_BATCH);
    size = work->error == BF_OK ? clamp(size, 0, plan->fights - work->taken) : 0;
    *first_seed = plan->first_seed + (uint64_t)work->taken;
    work->taken += size;
    system_unlock();
    return size;
}

static void play_batches(void *shared) {
    shared_work *work = shared;
    bf_tally *own = heap_require(bf_tally_create(NULL));
    bf_error error = BF_OK;
    uint64_t seed = 0;
    for (int32_t size = next_batch(work, 0, error, &seed); size > 0; size = next_batch(work, size, error, &seed))
        error = bf_simulate(work->result->arena->encounter, &work->plan->options, seed, size, own, NULL);

    system_lock();
    if (work->error == BF_OK)
        work->error = bf_tally_merge(work->result->tally, own);
    system_unlock();
    bf_tally_free(own);
}

bool sim_play(sim_result *result, const sim_plan *plan, progress_bar *bar, size_t part, size_t parts) {
    // With no fights it only says whether bots can play.
    bf_diagnostics why;
    shared_work work = {plan, result, bar, part, parts, .error = BF_OK};
    work.error = bf_simulate(result->arena->encounter, &plan->options, plan->first_seed, 0, result->tally, &why);
    if (work.error == BF_OK)
        system_run_threads(plan->threads, play_batches, &work);
    if (work.error != BF_OK) {
        progress_end(bar);
        findings_print(result->arena, why.items, why.count);
        if (why.count == 0)
            command_error("the bots cannot play: %s", bf_error_text(work.error));
    }
    bf_diagnostics_free(&why);
    return work.error == BF_OK &&
           sim_result_add_seeds(result,
                                (seed_range){plan->first_seed, plan->first_seed + (uint64_t)(plan->fights - 1)});
}
