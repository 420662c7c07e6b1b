// Whether bots that mostly lose do so because of the fight or of themselves.
#include "sim/sim.h"

#include "proof.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WORK_FOR_ALL = 16000000, WORK_FOR_ONE = 8000000 };

// Merged results have no plan, so the settings come from the tally.
static int32_t setting(const sim_result *result, const char *name) {
    return (int32_t)strtol(sim_setting(result, name), NULL, 10);
}

static sim_cause of_a_party(const sim_result *result) {
    bf_simulate_options options = bf_simulate_defaults();
    options.players = setting(result, "players");
    options.phase = setting(result, "phase");
    options.difficulty = setting(result, "difficulty");
    options.ticks = setting(result, "ticks");
    options.bot = BF_BOT_PERFECT;
    bf_tally *tally = heap_require(bf_tally_create(NULL));
    bf_tally_info info = {0};
    if (strcmp(sim_setting(result, "bot"), "perfect") != 0 &&
        bf_simulate(result->arena->encounter, &options, 1, 1, tally, NULL) == BF_OK)
        bf_tally_get(tally, &info);
    bf_tally_free(tally);
    if (info.victories > 0)
        return (sim_cause){"bot",
                           "A party of perfect bots wins, so the likely cause is these bots' reactions and timing."};
    return (sim_cause){"fight", "A party of perfect bots loses too. The likely cause is the fight, unless it needs "
                                "tactics that `advice` must teach."};
}

// A fight that is only survived is held against the bots too, since they are free to take hits.
sim_cause sim_find_cause(const sim_result *result) {
    if (2 * result->summary.victories >= result->summary.fights)
        return (sim_cause){NULL, NULL};
    bf_encounter_info info;
    bf_encounter_get(result->arena->encounter, &info);
    if (setting(result, "ticks") < BF_DEFAULT_FIGHT_SECONDS * info.tick_rate &&
        2 * result->summary.timeouts > result->summary.fights)
        return (sim_cause){"unknown", "Most fights ran out of the time that --ticks gave them."};
    if (setting(result, "players") > 1 || setting(result, "phase") > 1 || setting(result, "difficulty") > 1)
        return of_a_party(result);
    int64_t work_left = WORK_FOR_ALL;
    const timed_proof like = {.budget = -1, .info.reaction = BF_DEFAULT_REACTION, .seed = 1};
    bf_proof_info any_win =
        proof_aside(&like, result->arena->encounter, BF_SCOPE_VERDICT, INFINITY, WORK_FOR_ONE, &work_left);
    if (any_win.verdict == BF_VERDICT_UNFAIR)
        return (sim_cause){
            "fight", "The likely cause is the fight: under some rolls no player can win. `bossfight prove` says why."};
    bf_proof_info whole = proof_aside(&like, result->arena->encounter, BF_SCOPE_ALL, 0, WORK_FOR_ONE, &work_left);
    if (whole.blamed)
        return (sim_cause){"fight", "The likely cause is the fight: it forces a hit, or asks too much of a person. "
                                    "`bossfight prove` says why."};
    if (any_win.verdict == BF_VERDICT_FAIR || whole.verdict != BF_VERDICT_UNDECIDED)
        return (sim_cause){"bot", "A flawless player wins this fight, so the likely cause is the bot: try a higher "
                                  "--skill, or give it `advice`."};
    return (sim_cause){
        "unknown",
        "A short search found no way to win and ruled none out, so either the fight or the bot may be the cause."};
}
