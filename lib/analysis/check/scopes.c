// Where signals are shown, and how much of what follows each one speaks for.
#include "analysis/check/survey.h"

#include "compile/compiler.h"

promise bfi_promise_of(const bf_encounter *e, const char *signal) {
    const node *written = node_get(node_get(node_get(e->source, "signals"), signal), "promise");
    const char *const *choices = bfi_find_key(&bfi_signal_section, "promise", NULL)->choices;
    for (int i = 0; written && choices[i]; i++) {
        if (same_text(written->text, choices[i]))
            return (promise)i;
    }
    return PROMISE_NONE;
}

static void set_home(const ability **homes, const routine *r, const ability *home) {
    if (homes[r->index])
        return;
    homes[r->index] = home;
    for (int32_t pc = 0; pc < r->step_count; pc++) {
        if (r->steps[pc].routine)
            set_home(homes, r->steps[pc].routine, home);
    }
}

// By routine: the ability that it is written in.
static const ability **find_homes(const survey *s) {
    const ability **homes = NEW(s->memory, const ability *, s->encounter->routine_count);
    if (!homes)
        return NULL;
    FOR_EACH_ABILITY (a, s->encounter) {
        set_home(homes, a->routine, a);
        for (int32_t k = 0; k < a->reactions.count; k++)
            set_home(homes, a->reactions.items[k].routine, a);
    }
    return homes;
}

static int32_t signals_at(const step *at) {
    return at->op == STEP_ATTACK_START ? at->ability->attack.telegraph_count : at->op == STEP_TELEGRAPH;
}

scope *bfi_list_scopes(survey *s, int32_t *count) {
    const bf_encounter *e = s->encounter;
    const ability **homes = find_homes(s);
    int32_t total = 0;
    for (int32_t i = 0; i < e->routine_count; i++) {
        for (int32_t pc = 0; pc < e->routines[i]->step_count; pc++)
            total += signals_at(&e->routines[i]->steps[pc]);
    }
    scope *scopes = NEW(s->memory, scope, total);
    *count = 0;
    if (!homes || !scopes)
        return NULL;
    for (int32_t i = 0; i < e->routine_count; i++) {
        for (int32_t pc = 0; pc < e->routines[i]->step_count; pc++) {
            const step *at = &e->routines[i]->steps[pc];
            for (int32_t k = 0; k < signals_at(at); k++) {
                bf_name signal = at->ability ? at->ability->attack.telegraphs[k].signal->id : at->name;
                promise made = bfi_promise_of(e, name_text(&e->names, signal));
                scopes[(*count)++] = (scope){e->routines[i], pc, at->ability, homes[i], k, signal, made};
            }
        }
    }
    return scopes;
}

// A signal that times a hit speaks for the tick on which it ends, and any other only while it shows.
static int32_t last_tick_of(const scope *of) {
    const expr *length = of->attack ? NULL : of->routine->steps[of->pc].length;
    bool times_a_hit = of->promise == PROMISE_DEFLECTABLE || of->promise == PROMISE_UNDEFLECTABLE;
    return length ? bfi_least_ticks(length) - !times_a_hit : LONG_TIME;
}

// A later signal takes over from an earlier one, but nothing takes back a promise to be harmless.
static void walk_covered_steps(survey *s, const scope *of, const int32_t *elapsed) {
    int32_t last = last_tick_of(of);
    for (int32_t pc = of->pc; pc < of->routine->step_count; pc++) {
        step_op op = of->routine->steps[pc].op;
        bool takes_over = op == STEP_TELEGRAPH && elapsed[pc] > 0 && elapsed[pc] != UNREACHED;
        if (of->attack ? op == STEP_ATTACK_END : takes_over && of->promise != PROMISE_HARMLESS)
            return;
        if (elapsed[pc] <= last)
            bfi_walk_step(s, of->routine, pc);
    }
}

// `elapsed` needs room for the routine's steps and one more, and is left counting from the signal's step.
void bfi_walk_scope(survey *s, const scope *of, int32_t *elapsed) {
    bool is_total = of->promise == PROMISE_HARMLESS || of->promise == PROMISE_PUNISHES_ATTACK;
    bfi_time_steps(s, of->routine, of->pc, elapsed);
    bfi_walk_begin(s, is_total ? FOLLOW_ALL & ~FOLLOW_FRIENDS : FOLLOW_OTHERS);
    walk_covered_steps(s, of, elapsed);
    if (of->home && (of->attack || is_total || of->routine == of->home->routine))
        bfi_walk_reactions(s, of->home->reactions);
    bfi_walk_finish(s);
}
