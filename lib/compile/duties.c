// Finds, for each routine, the last step of each kind that something may have to wait for.
#include "compile/measure.h"

static bool sets_only_locals(const step *s) {
    return s->op == STEP_SET && s->assign.count > 0 && s->assign.items[0].place->op == EXPR_LOCAL;
}

static bool is_duty(const step *s, duty kind) {
    bool decides = s->op == STEP_END || s->op == STEP_RESET || (s->op == STEP_SEND && !s->choice) ||
                   (s->op == STEP_SPAWN && s->actor->role != BF_ROLE_NONE);
    bool sets_up = has_trait(s, STEP_SETS_UP) && !s->hold && !sets_only_locals(s);
    switch (kind) {
    case DUTY_RESULT: return decides;
    case DUTY_HARM:
        return decides || has_trait(s, STEP_HARMS) || (s->op == STEP_HITBOX && s->hitbox->length) ||
               (s->op == STEP_FIRE && (s->projectile->hit.damage || s->projectile->script)) ||
               (s->op == STEP_ATTACK_START && s->ability->attack.hitbox_count > 0);
    case DUTY_SET_UP: return sets_up;
    default:
        return sets_up || s->op == STEP_FIRE || s->op == STEP_VANISH || s->op == STEP_GO ||
               (s->op == STEP_CUE && !s->hold);
    }
}

static bool is_forever(const expr *length) {
    return bfi_bounds(length, 0).least >= COORD_MAX * ONE;
}

// What follows such a step is never reached, and what is inside an endless loop is never done.
static int32_t reachable_steps(const routine *r) {
    int32_t end = r->step_count, skipped_to = 0;
    for (int32_t i = 0; i < r->step_count; i++) {
        const step *s = &r->steps[i];
        skipped_to = max32(skipped_to, s->op == STEP_WAIT ? 0 : s->jump);
        if (s->endless)
            end = min32(end, s->jump);
        else if ((i >= skipped_to && s->op == STEP_WAIT && is_forever(s->length)) ||
                 (s->op == STEP_ATTACK_START && is_forever(s->ability->attack.active)))
            end = min32(end, i);
    }
    return end;
}

// Calls nest only so deep, and none leads back to itself.
static void find_duties(compiler *c, routine *r, bool *done, int32_t depth) {
    if (done[r->index])
        return;
    done[r->index] = true;
    for (int32_t i = 0, end = reachable_steps(r); i < end; i++) {
        const step *s = &r->steps[i];
        const routine *under = routine_under(s);
        if (under)
            find_duties(c, c->routines[under->index], done, depth + 1);
        const routine *intro = s->op == STEP_SPAWN ? s->actor->intro : NULL;
        if (intro && depth < DEEPEST_CALLS)
            find_duties(c, c->routines[intro->index], done, depth + 1);
        for (duty kind = DUTY_RESULT; kind < DUTY_COUNT; kind++) {
            bool repeats_one = s->op == STEP_JUMP && s->jump < i && r->duty_ends[kind] > s->jump;
            if (repeats_one || is_duty(s, kind) || (under && under->duty_ends[kind] > 0) ||
                (intro && kind <= DUTY_HARM && intro->duty_ends[kind] > 0))
                r->duty_ends[kind] = i + 1;
        }
    }
}

void bfi_find_duties(compiler *c) {
    bool *done = NEW(&c->shop->scratch, bool, LENGTH(c->routines));
    for (int32_t i = 0; done && i < LENGTH(c->routines); i++) {
        routine *r = c->routines[i];
        find_duties(c, r, done, 0);
        c->out->has_duties_after_death |= r->duty <= DUTY_HARM && r->duty_ends[r->duty] > 0;
    }
}
