#include "proof.h"

#include "findings.h"
#include "number.h"
#include "progress.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

// The default is about a minute on a desktop. It counts work, so a slow machine comes to the same verdict.
enum { DEFAULT_WORK = 60000000, STEPS_A_SLICE = 10000 };

static bool read_reaction(const command_line *line, const bf_encounter *encounter, int32_t *reaction) {
    const char *text = option_text(line, OPTION_REACTION);
    bf_encounter_info info;
    double ticks = 0;
    bf_encounter_get(encounter, &info);
    if (!text)
        return true;
    if (!number_parse_ticks(text, info.tick_rate, &ticks) || ticks < 0 || ticks > BF_MAX_REACTION ||
        ticks != floor(ticks))
        return command_refuse("--reaction takes a time such as 250ms, or ticks from 0 to %d, not '%s'", BF_MAX_REACTION,
                              text);
    *reaction = (int32_t)ticks;
    return true;
}

bool proof_begin(timed_proof *proof, const command_line *line, const loaded_arena *arena) {
    *proof = (timed_proof){.encounter = arena->encounter, .budget = -1};
    const char *budget = option_text(line, OPTION_BUDGET);
    if (budget && (!number_parse(budget, &proof->budget) || proof->budget < 0 || proof->budget > 1e9))
        return command_refuse("--budget takes a number of seconds, such as 60 or 0.5, not '%s'", budget);
    bf_proof_options options = bf_proof_defaults();
    if (!read_reaction(line, arena->encounter, &options.reaction))
        return false;
    proof->seed = options.seed = arena->fight_options.seed;
    bf_fight *fight = bf_fight_create(arena->encounter, NULL);
    bf_actor_info player = {0};
    bf_actor_get(fight, bf_fight_actor(fight, "player"), &player);
    proof->player_hp = player.hp;
    bf_fight_free(fight);

    bf_diagnostics why = {0};
    proof->proof = bf_proof_create(arena->encounter, &options, &why);
    if (!proof->proof)
        findings_print(arena, why.items, why.count);
    bf_diagnostics_free(&why);
    return proof->proof != NULL;
}

static void read_rows(timed_proof *proof) {
    proof->row_count = bf_proof_situations(proof->proof, NULL, 0);
    bf_situation *situations = heap_array((size_t)proof->row_count, sizeof *situations);
    bf_proof_situations(proof->proof, situations, proof->row_count);
    proof->rows = heap_array((size_t)proof->row_count, sizeof *proof->rows);
    for (int32_t i = 0; i < proof->row_count; i++) {
        proof_row *row = &proof->rows[i];
        row->situation = situations[i];
        row->answer_count = bf_proof_answers(proof->proof, i, NULL, 0);
        row->answers = heap_array((size_t)row->answer_count, sizeof *row->answers);
        bf_proof_answers(proof->proof, i, row->answers, row->answer_count);
        bf_proof_margin(proof->proof, i, &row->margin);
    }
    free(situations);
}

static void read_results(timed_proof *proof) {
    bf_proof_get(proof->proof, &proof->info);
    read_rows(proof);
    proof->roll_count = bf_proof_rolls(proof->proof, NULL, 0);
    proof->rolls = heap_array((size_t)proof->roll_count, sizeof *proof->rolls);
    bf_proof_rolls(proof->proof, proof->rolls, proof->roll_count);
    proof->finding_count = bf_proof_findings(proof->proof, NULL, 0);
    proof->findings = heap_array((size_t)proof->finding_count, sizeof *proof->findings);
    bf_proof_findings(proof->proof, proof->findings, proof->finding_count);
    proof->assumption_count = bf_proof_assumptions(proof->proof, NULL, 0);
    proof->assumptions = heap_array((size_t)proof->assumption_count, sizeof *proof->assumptions);
    bf_proof_assumptions(proof->proof, proof->assumptions, proof->assumption_count);
}

static double share_spent(timed_proof *proof) {
    bf_proof_get(proof->proof, &proof->info);
    if (proof->budget < 0)
        return (double)proof->info.work / DEFAULT_WORK;
    return proof->budget > 0 ? (seconds_now() - proof->began) / proof->budget : 1;
}

bool proof_search(timed_proof *proof) {
    progress_bar bar = progress_begin("searching; budget spent");
    proof->began = seconds_now();
    int32_t more = 1;
    while (more > 0 && share_spent(proof) < 1) {
        more = bf_proof_work(proof->proof, STEPS_A_SLICE);
        progress_show(&bar, share_spent(proof));
    }
    progress_end(&bar);
    if (more < 0)
        return command_refuse("the search failed: %s", bf_error_text((bf_error)more));
    read_results(proof);
    return true;
}

bf_proof_info proof_aside(const timed_proof *like, const bf_encounter *encounter, bf_proof_scope scope, double damage,
                          int64_t work, int64_t *work_left) {
    bf_proof_options options = bf_proof_defaults();
    options.reaction = like->info.reaction;
    options.seed = like->seed;
    options.scope = scope;
    options.allowed_damage = damage;
    bf_proof *proof = *work_left > 0 ? bf_proof_create(encounter, &options, NULL) : NULL;
    bf_proof_info info = {0};
    for (int32_t more = 1;
         more > 0 && info.work < work && (like->budget < 0 || seconds_now() - like->began < like->budget);) {
        more = bf_proof_work(proof, STEPS_A_SLICE);
        bf_proof_get(proof, &info);
    }
    *work_left -= info.work;
    info.blamed = info.verdict == BF_VERDICT_UNFAIR || bf_proof_findings(proof, NULL, 0) > 0;
    info.summary = info.grid = NULL;
    bf_proof_free(proof);
    return info;
}

void proof_free(timed_proof *proof) {
    for (int32_t i = 0; i < proof->row_count; i++)
        free(proof->rows[i].answers);
    free(proof->rows);
    free(proof->rolls);
    free(proof->findings);
    free(proof->assumptions);
    bf_proof_free(proof->proof);
}

const char *proof_standing_text(bf_standing standing) {
    static const char *const texts[] = {[BF_STANDING_HARMLESS] = "harmless",
                                        [BF_STANDING_ANSWERED] = "answered",
                                        [BF_STANDING_NO_ANSWER] = "no_answer",
                                        [BF_STANDING_TRAP] = "trap"};
    return texts[standing];
}

char *proof_situation_text(const timed_proof *proof, const bf_situation *situation) {
    return heap_format("%s%s%s", bf_encounter_text(proof->encounter, situation->move),
                       situation->before ? " after " : "", bf_encounter_text(proof->encounter, situation->before));
}

bool proof_can_react(const timed_proof *proof, const bf_answer *answer) {
    return answer->to >= proof->info.reaction;
}

int32_t proof_milliseconds(const timed_proof *proof, int32_t ticks) {
    bf_encounter_info info;
    bf_encounter_get(proof->encounter, &info);
    return (int32_t)lround(ticks * 1000.0 / info.tick_rate);
}

static void add_margin(text_table *table, const timed_proof *proof, const proof_row *row) {
    bf_encounter_info info;
    bf_encounter_get(proof->encounter, &info);
    const bf_margin *margin = &row->margin;
    table_add(table, bf_encounter_text(proof->encounter, row->situation.move));
    table_add(table, row->answers[margin->answer].text);
    table_format(table, "%d ms", (int)proof_milliseconds(proof, row->answers[margin->answer].width));
    table_format(table, "%d ms", (int)proof_milliseconds(proof, margin->spare));
    if (margin->clearance > 0)
        table_format(table, "%.3g", (double)margin->clearance);
    else
        table_add(table, margin->clearance < 0 ? "" : "touches");
    if (margin->clearance < 0)
        table_add(table, "");
    else
        table_format(table, "at %d ms, [%.4g, %.4g]", (int)proof_milliseconds(proof, margin->tick),
                     round(margin->position.x * 10.0) / 10 + 0,
                     round((info.view == BF_VIEW_SIDE ? margin->position.y : margin->position.z) * 10.0) / 10 + 0);
}

text_table proof_margin_table(const timed_proof *proof) {
    static const table_column columns[] = {{"move", false},    {"easiest answer", false}, {"window", true},
                                           {"to spare", true}, {"clears by", true},       {"nearest", false}};
    text_table table = {.columns = columns, .column_count = COUNT_OF(columns)};
    for (const proof_row *row = proof->rows; row < proof->rows + proof->row_count; row++)
        if (!row->situation.before && row->answer_count > 0)
            add_margin(&table, proof, row);
    return table;
}

static void add_rolls(text_table *table, const timed_proof *proof, bool enumerated) {
    char *list = NULL;
    for (const bf_proof_roll *roll = proof->rolls; roll < proof->rolls + proof->roll_count; roll++)
        if ((roll->enumerated != 0) == enumerated)
            heap_append(&list, "%sline %d (%" PRId64 " ways)", list ? ", " : "", (int)roll->line, roll->ways);
    table_add(table, enumerated ? "rolls covered" : "rolls sampled");
    table_add(table, list ? list : "none");
    free(list);
}

text_table proof_search_table(const timed_proof *proof) {
    static const table_column columns[] = {{"searched", false}, {"extent", false}};
    const bf_proof_info *info = &proof->info;
    text_table table = {.columns = columns, .column_count = COUNT_OF(columns)};
    table_add(&table, "inputs tried");
    table_add(&table, info->grid);
    table_add(&table, "reaction");
    table_format(&table, "%d tick%s", (int)info->reaction, plural(info->reaction));
    table_add(&table, "size");
    table_format(&table, "plays of up to %d ticks; %" PRId64 " states, %" PRId64 " ticks simulated", (int)info->depth,
                 info->states, info->steps);
    add_rolls(&table, proof, true);
    add_rolls(&table, proof, false);
    if (info->fights > 0) {
        table_add(&table, "fights sampled");
        table_format(&table, "%d, of which %d won without a hit", (int)info->fights, (int)info->hitless_fights);
    }
    if (!info->done) {
        number_text budget = number_format(proof->budget);
        table_add(&table, "budget");
        if (proof->budget < 0)
            table_add(&table, "the default amount of work ran out; --budget sets a time instead");
        else
            table_format(&table, "ran out after %s s; --budget allows more time", budget.text);
    }
    return table;
}
