// How soon one step can follow another, on the actor's own clock. Going round a loop only takes longer, so one pass
// forward finds it.
#include "analysis/check/survey.h"

#include "compile/compiler.h"

int32_t bfi_least_ticks(const expr *duration) {
    bounds b = bfi_bounds(duration, 0);
    return !duration ? 0 : b.known ? (int32_t)clamp64(fixed_to_int(b.least), 0, LONG_TIME) : LONG_TIME;
}

// The compiler has bounded how deep calls go.
int32_t bfi_routine_ticks(survey *s, const routine *r) {
    if (s->durations[r->index] == 0) {
        int32_t *elapsed = NEW(s->memory, int32_t, r->step_count + 1);
        if (!elapsed)
            return LONG_TIME;
        bfi_time_steps(s, r, 0, elapsed);
        s->durations[r->index] = min32(elapsed[r->step_count], LONG_TIME) + 1;
    }
    return s->durations[r->index] - 1;
}

static int32_t stage_ticks(const attack_def *attack, int32_t stage) {
    if (stage == BF_STAGE_ACTIVE)
        return attack->dash_speed ? 1 : bfi_least_ticks(attack->active);
    return bfi_least_ticks(stage == BF_STAGE_STARTUP ? attack->startup : attack->recovery);
}

// A step that only starts its branches takes no time, and the one that waits for them takes an unknown time.
static int32_t ticks_of_parts(survey *s, const step *of) {
    if (of->op == STEP_CALL)
        return of->trying ? 0 : bfi_routine_ticks(s, of->ability->routine);
    if (of->ability)
        return stage_ticks(&of->ability->attack, of->choice);
    return of->routine ? 0 : LONG_TIME;
}

int32_t bfi_step_ticks(survey *s, const step *of) {
    switch (bfi_step_infos[of->op].time) {
    case TIME_NONE: return 0;
    case TIME_LENGTH: return bfi_least_ticks(of->length);
    case TIME_LENGTH_OR_SPEED: return of->speed && !of->length ? LONG_TIME : bfi_least_ticks(of->length);
    case TIME_LENGTH_OR_OPEN: return of->length ? bfi_least_ticks(of->length) : LONG_TIME;
    case TIME_OF_PARTS: return ticks_of_parts(s, of);
    default: return LONG_TIME;
    }
}

static int32_t next_of_choice(const step *choice, int32_t next[MOST_OPTIONS + 1]) {
    for (int32_t i = 0; i < choice->option_count; i++)
        next[i] = choice->options[i].start;
    next[choice->option_count] = choice->jump;
    return choice->option_count + 1;
}

// A loop that may end is left from its foot too, so the time of one pass counts.
int32_t bfi_next_steps(const routine *r, int32_t pc, int32_t next[MOST_OPTIONS + 1]) {
    const step *at = &r->steps[pc];
    next[0] = pc + 1;
    next[1] = at->jump;
    switch (at->op) {
    case STEP_STOP: next[0] = r->step_count; return 1;
    case STEP_JUMP: next[0] = max32(at->jump, pc + 1); return !at->endless;
    case STEP_CHOOSE: return next_of_choice(at, next);
    case STEP_COUNT: return bfi_least_ticks(at->count) > 0 ? 1 : 2;
    default: return at->trying || has_trait(at, STEP_BRANCHES) ? 2 : 1;
    }
}

// `elapsed` gets an entry for each step and one for the end.
void bfi_time_steps(survey *s, const routine *r, int32_t from, int32_t *elapsed) {
    for (int32_t pc = 0; pc <= r->step_count; pc++)
        elapsed[pc] = pc == from ? 0 : UNREACHED;
    s->work += r->step_count;
    for (int32_t pc = from; pc < r->step_count; pc++) {
        int32_t next[MOST_OPTIONS + 1], count = elapsed[pc] == UNREACHED ? 0 : bfi_next_steps(r, pc, next);
        for (int32_t i = 0; i < count; i++)
            elapsed[next[i]] = min32(elapsed[next[i]], add_ticks(elapsed[pc], bfi_step_ticks(s, &r->steps[pc])));
    }
}
