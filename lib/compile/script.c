// A timed script. Each entry has a timer of its own, so none is delayed by another.
#include "compile/compiler.h"
#include "compile/measure.h"

enum { MOST_ENTRIES = 256 };

static int32_t read_time(compiler *c, const node *n) {
    const expr *e = bfi_read_expr(c, n, KEY_DURATION);
    if (e && e->op != EXPR_CONSTANT)
        FAIL(c, BF_PROBLEM_TYPE, n->at, "a script's times are the same in every fight, so this must be a plain time");
    return e && e->op == EXPR_CONSTANT ? decimal_to_int(e->constant.number) : 0;
}

static const node *time_of(const node *line) {
    return node_get(line, "at") ? node_get(line, "at") : node_get(line, "lands");
}

// The attack that starts on the routine's first tick, perhaps as the first of a volley or a series.
static const ability *opening_attack(const routine *r, int32_t depth) {
    for (const step *s = r->steps; depth < DEEPEST_CALLS && s < r->steps + r->step_count; s++) {
        if (s->op == STEP_CALL && (!s->ability || s->ability->kind == ABILITY_ATTACK))
            return s->ability;
        if (s->op == STEP_CALL || s->op == STEP_FOR_EACH || (s->op == STEP_FORK && s->joined))
            return routine_under(s) ? opening_attack(routine_under(s), depth + 1) : NULL;
        if (bfi_step_infos[s->op].time != TIME_NONE || has_trait(s, STEP_BRANCHES) || s->op == STEP_CHOOSE)
            break;
    }
    return NULL;
}

// The time at which the attack that `body` begins with must start.
static const expr *start_to_land(compiler *c, const node *line, const routine *body, const expr *impact) {
    const ability *used = opening_attack(body, 0);
    location at = node_get(line, "lands")->at;
    if (!used || used->routine->step_count == 0 || used->routine->steps[0].op != STEP_PREPARE) {
        FAIL(c, BF_PROBLEM_VALUE, at, "with 'lands', 'do' must begin with an attack%s; otherwise write 'at'",
             used ? " that has no 'before'" : "");
        return impact;
    }
    const expr *startup = used->attack.startup;
    if (!startup)
        return impact;
    if (startup->rolls || startup->needs_actor)
        FAIL(c, BF_PROBLEM_VALUE, at, "this attack's startup is not known until it starts; write 'at'");
    else if (bfi_bounds(startup, 0).most > fixed_in(impact->constant))
        FAIL(c, BF_PROBLEM_VALUE, at, "to land so soon, the attack would have to start before the script does");
    return bfi_apply(c, EXPR_SUBTRACT, TYPE_NUMBER, impact, bfi_apply(c, EXPR_ROUND, TYPE_NUMBER, startup, NULL, at),
                     at);
}

static void compile_entry(compiler *c, const node *line, reaction_home home, int32_t time, int32_t period) {
    const node *alongside = node_get(line, "alongside");
    c->unit = (unit){.owner = c->unit.owner};
    reaction *r = bfi_new_reaction(c, line);
    if (!r)
        return;
    r->when = WHEN_TIMER;
    r->outcomes = UINT32_MAX;
    r->is_scripted = true;
    r->mode = alongside && bfi_read_flag(c, alongside) ? RUN_ALONGSIDE : RUN_SCRIPTED;
    r->condition = bfi_read_expr(c, node_get(line, "if"), KEY_CONDITION);
    bfi_compile_answer(c, node_get(line, "do"), r);
    notes_on(r->routine)->of_phase = home == HOME_PHASE;
    const expr *start = constant_number(c, time * ONE);
    bfi_emit_timer(c, line, r, home, node_get(line, "lands") ? start_to_land(c, line, r->routine, start) : start,
                   period > 0 ? constant_number(c, period * ONE) : NULL);
}

static bool is_whole_entry(compiler *c, const node *line, bool is_last) {
    if (!bfi_read_section(c, line, &bfi_script_section, NULL))
        return false;
    bfi_refuse_both(c, line, "at", "lands");
    static const char *const of_steps[] = {"do", "if", "alongside"};
    for (int i = 0; i < COUNT_OF(of_steps); i++)
        bfi_refuse_both(c, line, "repeat_from", of_steps[i]);
    if (node_get(line, "repeat_from") && !is_last)
        FAIL(c, BF_PROBLEM_VALUE, line->at, "only the last entry of a script can have 'repeat_from'");
    else if (!time_of(line) || !(node_get(line, "do") || node_get(line, "repeat_from")))
        FAIL(c, BF_PROBLEM_MISSING_KEY, line->at,
             "an entry of a script needs 'at' or 'lands', and 'do' or 'repeat_from'");
    else
        return true;
    return false;
}

void bfi_compile_script(compiler *c, const node *list, reaction_home home) {
    int32_t count = item_count(list), from = 0, end = INT32_MAX;
    if (count > MOST_ENTRIES) {
        FAIL(c, BF_PROBLEM_LIMIT, list->at, "a script can have at most 256 entries");
        return;
    }
    const node *last = count > 0 ? item_at(list, count - 1) : NULL;
    if (node_get(last, "repeat_from") && time_of(last)) {
        from = read_time(c, node_get(last, "repeat_from"));
        end = read_time(c, time_of(last));
        if (from >= end)
            FAIL(c, BF_PROBLEM_VALUE, node_get(last, "repeat_from")->at,
                 "a script can only go back to an earlier time");
    }
    for (int32_t i = 0; i < count; i++) {
        const node *line = item_at(list, i);
        if (!is_whole_entry(c, line, i == count - 1) || !node_get(line, "do"))
            continue;
        int32_t time = read_time(c, time_of(line));
        if (time >= end)
            FAIL(c, BF_PROBLEM_VALUE, time_of(line)->at,
                 "the script has gone back by this time, so this would never run");
        compile_entry(c, line, home, time, end < INT32_MAX && time >= from ? end - from : 0);
    }
}
