#include "trial.h"

#include "findings.h"

#include <stdlib.h>

int trial_status(const trial *t) {
    const timed_proof *proof = &t->proof;
    if (proof->info.verdict == BF_VERDICT_UNFAIR || findings_errors(proof->findings, proof->finding_count) > 0)
        return EXIT_FINDING;
    return proof->info.verdict == BF_VERDICT_UNDECIDED ? EXIT_UNDECIDED : EXIT_DONE;
}

void trial_free(trial *t) {
    fixes_free(&t->fixes);
    proof_free(&t->proof);
    arena_close(&t->arena);
    free(t->given);
    free(t->also);
}

static bool prove(trial *t, const command_line *line) {
    return arena_stand_alone(&t->arena) && proof_begin(&t->proof, line, &t->arena) && proof_search(&t->proof);
}

// What the game decides is unknown, so the first flag whose other value fails takes the file's place.
static bool try_the_games_flags(trial *shown, const command_line *line) {
    for (int32_t i = 0; i < shown->proof.assumption_count && trial_status(shown) == EXIT_DONE; i++) {
        const bf_assumption *a = &shown->proof.assumptions[i];
        if (!a->condition || a->stated)
            continue;
        trial other = {.given = heap_format("%s=%s", a->path, a->value != 0 ? "false" : "true")};
        bool ran = arena_open_changed(&other.arena, line, line->operands.items[0], other.given) && prove(&other, line);
        if (!ran || trial_status(&other) != EXIT_DONE) {
            trial passed = *shown;
            *shown = other;
            trial_free(&passed);
            return ran;
        }
        heap_append(&shown->also, "%s%s", shown->also ? ", " : "", other.given);
        trial_free(&other);
    }
    return true;
}

bool trial_run(trial *t, const command_line *line) {
    if (!prove(t, line) || !try_the_games_flags(t, line))
        return false;
    t->fixes = fixes_find(line, &t->arena, &t->proof, t->given);
    t->damage = damage_find(&t->proof);
    return true;
}
