// What a designer can ask of a running fight.
#include "sim/api/api.h"

#include "base/convert.h"
#include "base/text.h"

static actor *default_subject(const bf_fight *f) {
    actor *first = NULL;
    FOR_EACH_ACTOR (f, a) {
        if (is_present(a) && def_of(f, a)->role == BF_ROLE_BOSS)
            return a;
        first = first || !is_present(a) ? first : a;
    }
    return first;
}

bf_error bf_watch_read(const bf_watch *watch, const bf_fight *fight, bf_actor who, bf_reading *reading) {
    _Static_assert((int)BF_READING_NAME == (int)TYPE_NAME, "a reading has the type of its expression");
    if (!watch || !fight || !reading)
        return BF_ERROR_NULL;
    const bf_encounter *twin = (const bf_encounter *)watch;
    if (twin->fingerprint != fight->encounter->fingerprint)
        return BF_ERROR_MISMATCH;
    actor *a = who != 0 ? find_actor(fight, who) : default_subject(fight);
    if (!a)
        return BF_ERROR_ACTOR;
    context ctx = bfi_actor_context((bf_fight *)fight, a, NULL);
    datum value = bfi_evaluate(&ctx, twin->watched);
    *reading = (bf_reading){.type = (bf_reading_type)twin->watched->type};
    if (reading->type == BF_READING_POINT)
        reading->point = public_point(point_in(value));
    else if (reading->type == BF_READING_ACTOR)
        reading->actor = (bf_actor)value.id;
    else if (reading->type == BF_READING_NAME)
        reading->name = (bf_name)value.id;
    else
        reading->number = public_decimal(value.number);
    return BF_OK;
}

static bf_timeline describe_timeline(const bf_fight *f, const task *tk, const step *on) {
    bf_timeline t = {on->at.file, on->at.line, on->column, .foreground = has_flag(tk->flags, TASK_MAIN)};
    for (const task *above = tk; above; above = task_at(f, above->parent)) {
        const ability *running = routine_of(f, above)->ability;
        t.move = t.move == 0 && running ? running->id : t.move;
        t.depth += above != tk;
    }
    return t;
}

int32_t bf_actor_timelines(const bf_fight *fight, bf_actor who, bf_timeline *items, int32_t capacity) {
    if (!fight || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    const actor *a = find_actor(fight, who);
    if (!a)
        return BF_ERROR_ACTOR;
    int32_t count = 0;
    FOR_EACH_TASK (fight, a, tk) {
        const routine *r = routine_of(fight, tk);
        if (r->is_watcher || r->step_count == 0)
            continue;
        bool is_before_it = tk->wait == WAIT_POLL || has_flag(tk->flags, TASK_HELD_OVER) || bfi_status_of(fight, tk);
        const step *on = &r->steps[clamp64(tk->pc - !is_before_it, 0, r->step_count - 1)];
        if (on->op != STEP_LINGER)
            APPEND(items, capacity, count, describe_timeline(fight, tk, on));
    }
    return count;
}

bf_error bf_actor_refusal(const bf_fight *fight, bf_actor who, bf_name move, bf_reason *reason) {
    if (!fight || !reason)
        return BF_ERROR_NULL;
    actor *a = find_actor(fight, who);
    const ability *asked = bfi_find_ability(fight->encounter, move, false);
    if (!a || !asked)
        return a ? BF_ERROR_NAME : BF_ERROR_ACTOR;
    context ctx = bfi_actor_context((bf_fight *)fight, a, NULL);
    *reason = bfi_is_forbidden(fight, a, move) ? BF_REASON_STUNNED : bfi_usability(&ctx, asked, NULL);
    return BF_OK;
}
