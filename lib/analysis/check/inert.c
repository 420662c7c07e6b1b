// Finds what reads as if it did something and cannot, for want of another key or of time.
#include "analysis/check/checker.h"

static void warn(checker *c, location at, const char *text, const actor_def *a) {
    bfi_warning(c->report, BF_PROBLEM_UNUSED, at, "'%.80s' %s", word(c, a->id), text);
}

// One entry of a script.
typedef struct script_time {
    const step *trigger;
    const reaction *entry;
    int32_t start, lasts;
} script_time;

// Its timer is a wait and then the step. Only an entry that is sure to run, and takes its actor's turn, counts.
static script_time time_of_entry(checker *c, const visit *v) {
    const reaction *r = v->step->op == STEP_TRIGGER ? v->step->reaction : NULL;
    if (!r || r->mode != RUN_SCRIPTED || r->condition || v->step == v->routine->steps)
        return (script_time){0};
    return (script_time){v->step, r, bfi_least_ticks(v->step[-1].length), bfi_routine_ticks(&c->survey, r->routine)};
}

static void check_entry(checker *c, script_time late) {
    const survey *s = &c->survey;
    FOR_EACH_VISIT (v, s) {
        script_time early = time_of_entry(c, v);
        if (!early.entry || early.entry->routine->of_phase != late.entry->routine->of_phase)
            continue;
        bool is_earlier = early.start < late.start ||
                          (early.start == late.start && early.entry->routine->index < late.entry->routine->index);
        if (!is_earlier || early.lasts >= LONG_TIME || early.start + early.lasts <= late.start)
            continue;
        bfi_warning(c->report, BF_PROBLEM_VALUE, bfi_step_place(c->encounter, late.trigger),
                    "this entry will be %d ticks late, as the one on line %d is still running; move one, or say "
                    "`alongside: true`",
                    early.start + early.lasts - late.start, early.trigger->at.line);
        return;
    }
}

static void check_scripts(checker *c, const actor_def *a) {
    survey *s = &c->survey;
    for (int32_t phase = 0; phase < a->phase_count && !is_exhausted(s); phase++) {
        bfi_walk_phase(s, a, phase, 0);
        FOR_EACH_VISIT (v, s) {
            script_time due = time_of_entry(c, v);
            if (due.entry && (phase == 0 || due.entry->routine->of_phase) && !is_exhausted(s)) {
                check_entry(c, due);
                s->work += s->visit_count;
            }
        }
    }
}

static void check_steps(checker *c, const actor_def *a) {
    const survey *s = &c->survey;
    bfi_walk_phase(&c->survey, a, ALL_PHASES, FOLLOW_ANNOUNCED);
    FOR_EACH_VISIT (v, s) {
        const step *at = v->step;
        if ((at->op == STEP_WALK || at->op == STEP_STEER) && !at->speed && !a->speed && !v->on_foe)
            warn(c, bfi_step_place(c->encounter, at), "has no 'speed', and this step gives none, so it will not move",
                 a);
        else if ((at->op == STEP_GO || at->op == STEP_WALK) && at->speed && !at->length && !v->on_foe &&
                 at->speed->op == EXPR_CONSTANT && at->speed->constant.number == 0)
            warn(c, bfi_step_place(c->encounter, at), "has a speed of 0 in this step, so it will never arrive", a);
        else if (at->op == STEP_STEER && !a->flies && !v->on_foe && at->offset && at->offset->op == EXPR_CONSTANT &&
                 point_in(at->offset->constant).y > 0)
            warn(c, bfi_step_place(c->encounter, at), "cannot hover above anything without `flies: true`", a);
    }
    for (const listed_reaction *r = c->reactions; r < c->reactions + c->reaction_count; r++) {
        if (r->reaction->routine->step_count == 0 || !walked_routine(s, r->reaction->routine))
            continue;
        location at = bfi_step_place(c->encounter, r->reaction->routine->steps);
        if (r->reaction->when == WHEN_GRAZE && !a->graze)
            warn(c, at, "has no 'graze' distance, so this never runs", a);
        if (r->reaction->when == WHEN_CLASH && !c->encounter->clashes)
            warn(c, at, "never clashes, as no attack or hitbox says `clashes: true`", a);
    }
    c->survey.work += c->reaction_count;
}

void bfi_check_inert(checker *c) {
    const bf_encounter *e = c->encounter;
    for (const actor_def *a = e->actors; a < e->actors + e->actor_count && !is_exhausted(&c->survey); a++) {
        if (!c->fight.in_play[a->index])
            continue;
        if (a->place_count > 0 && (a->trails || a->shares_health))
            warn(c, key_place(definition(c, "actors", a->id), "at"),
                 "is placed with 'at', so it has no owner to trail or share health with; `spawn` it", a);
        check_steps(c, a);
        check_scripts(c, a);
    }
}
