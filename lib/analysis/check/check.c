// The way into the static check, and the one rule that spans files.
#include "analysis/check/checker.h"

#include "compile/format.h"

#include <bossfight/check.h>

typedef struct job {
    const bf_encounter *const *encounters;
    int32_t count, reaction;
} job;

bf_check_options bf_check_defaults(void) {
    return (bf_check_options){.size = sizeof(bf_check_options), .reaction = -1};
}

static const node *signals_of(const bf_encounter *e) {
    const node *signals = node_get(e->source, "signals");
    return node_is(signals, NODE_MAP) ? signals : NULL;
}

static void ask_for_limit(const checker *c, const step *maker, const char *things, const char *key) {
    if (maker)
        bfi_warning(c->report, BF_PROBLEM_LIMIT, bfi_step_place(c->encounter, maker),
                    "the file does not fix how many %s there can be at once; state it as `limits.%s`", things, key);
}

// Says, for each of its signals, whether the encounter shows it. NULL if memory runs out.
static const bool *check_one(const bf_encounter *e, int32_t to_react, report *out, region *scratch) {
    checker c = {.encounter = e, .survey = bfi_survey(e, scratch), .report = out};
    c.reaction = to_react >= 0 ? to_react : (e->tick_rate + 2) / 4;
    if (out->ended)
        return NULL;
    c.elapsed = NEW(scratch, int32_t, c.survey.first_steps[e->routine_count] + e->routine_count + 1);
    static void (*const stages[])(checker * c) = {bfi_study_sides,    bfi_check_warnings,   bfi_check_responses,
                                                  bfi_check_promises, bfi_study_fight,      bfi_check_phases,
                                                  bfi_check_restarts, bfi_check_conditions, bfi_check_inert};
    for (int i = 0; i < COUNT_OF(stages) && !out->ended; i++)
        stages[i](&c);
    ask_for_limit(&c, e->sizes.unknown_shots, "projectiles", "projectiles");
    ask_for_limit(&c, e->sizes.unknown_spawns, "spawned actors", "spawned");
    if (is_exhausted(&c.survey))
        bfi_warning(out, BF_PROBLEM_LIMIT, e->source->at, "this encounter is too large for all of it to be checked");
    return out->ended ? NULL : bfi_check_unused(&c);
}

static const char *promise_text(const bf_encounter *e, const char *signal) {
    return bfi_find_key(&bfi_signal_section, "promise", NULL)->choices[bfi_promise_of(e, signal)];
}

static location meaning_place(const entry *signal) {
    const node *written = node_get(signal->value, "promise");
    return written ? written->at : signal->key->at;
}

// A kit's signal that a file never shows teaches its players nothing.
static bool is_taught(const node *signals, const entry *signal, const bool *shown) {
    return signal && (shown[signal - signals->entries] || !is_kit_name(meaning_place(signal).file->name));
}

// True if the two disagree on the signal. The blame goes to the later one, unless that only includes a kit.
static bool compare_meaning(report *out, const bf_encounter *const pair[2], const entry *const signal[2]) {
    const char *id = signal[0]->key->text;
    if (bfi_promise_of(pair[0], id) == bfi_promise_of(pair[1], id))
        return false;
    int here = !is_kit_name(meaning_place(signal[1]).file->name);
    location there = meaning_place(signal[!here]);
    bfi_error(out, BF_PROBLEM_TWO_MEANINGS, meaning_place(signal[here]),
              "the signal '%.80s' promises `%s` here, but `%s` in %.120s (line %d of %.120s); give each meaning a "
              "signal of its own",
              id, promise_text(pair[here], id), promise_text(pair[!here], id), pair[!here]->source->at.file->name,
              there.line, there.file->name);
    return true;
}

static void compare_with_earlier(const job *j, int32_t later, const bool *const *shown, report *out) {
    const node *own = signals_of(j->encounters[later]);
    for (int32_t k = 0; own && k < own->count; k++) {
        for (int32_t i = 0; i < later && is_taught(own, &own->entries[k], shown[later]); i++) {
            const node *theirs = signals_of(j->encounters[i]);
            const bf_encounter *pair[] = {j->encounters[i], j->encounters[later]};
            const entry *signal[] = {bfi_node_entry(theirs, own->entries[k].key->text), &own->entries[k]};
            if (is_taught(theirs, signal[0], shown[i]) && compare_meaning(out, pair, signal))
                break;
        }
    }
}

static void check_all(const void *given, report *out, region *scratch) {
    const job *j = given;
    const bool **shown = NEW(&out->memory, const bool *, j->count);
    if (!shown)
        return;
    for (int32_t i = 0; i < j->count; i++) {
        const node *signals = signals_of(j->encounters[i]);
        const bool *used = check_one(j->encounters[i], j->reaction, out, scratch);
        shown[i] = bfi_region_copy(&out->memory, used, signals ? (size_t)signals->count : 0, sizeof *used);
        if (!shown[i])
            return;
        bfi_region_free(scratch);
        compare_with_earlier(j, i, shown, out);
    }
}

bf_error bf_check(const bf_encounter *const *encounters, int32_t count, const bf_check_options *options,
                  bf_diagnostics *findings) {
    bf_check_options defaults = bf_check_defaults();
    options = options ? options : &defaults;
    if (!findings)
        return BF_ERROR_NULL;
    *findings = (bf_diagnostics){0};
    if (!IS_FROM_DEFAULTS(options) || !allocator_is_valid(&options->allocator))
        return BF_ERROR_OPTIONS;
    if (!buffer_is_valid(encounters, count))
        return count < 0 ? BF_ERROR_VALUE : BF_ERROR_NULL;
    for (int32_t i = 0; i < count; i++) {
        if (!encounters[i])
            return BF_ERROR_NULL;
    }
    return bfi_find(check_all, &(job){encounters, count, options->reaction}, options->allocator, findings);
}
