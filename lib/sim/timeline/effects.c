// The steps that act at once.
#include "sim/timeline/timeline.h"

// All values are worked out before any is stored, so the order of keys makes no difference.
static void evaluate_all(const context *ctx, assignments list, datum values[MOST_ASSIGNMENTS]) {
    for (int32_t i = 0; i < list.count; i++)
        values[i] = bfi_evaluate(ctx, list.items[i].value);
}

void bfi_step_set(runner *r, const step *s) {
    datum values[MOST_ASSIGNMENTS];
    evaluate_all(&r->ctx, s->assign, values);
    for (int32_t i = 0; i < s->assign.count; i++) {
        const expr *place = s->assign.items[i].place;
        if (s->op == STEP_ADD)
            values[i].number = decimal_add(number_or(&r->ctx, place, 0), values[i].number);
        if (place->op == EXPR_LOCAL)
            bfi_store(locals_of(r->task) + place->index, place->type, values[i]);
        else
            bfi_assign(&r->ctx, place, values[i]);
    }
}

static attachment *open_attachment(runner *r, const step *s, attachment_kind kind, bf_name name) {
    attachment *opened = bfi_add_attachment(r, kind, name, s->at);
    if (opened) {
        opened->open = true;
        opened->until = later_by(r->task->time, ticks_or(&r->ctx, s->length, COORD_MAX));
    }
    return opened;
}

void bfi_step_telegraph(runner *r, const step *s) {
    const attachment *shown = open_attachment(r, s, ATTACHMENT_TELEGRAPH, s->name);
    if (shown)
        bfi_attachment_event(r->fight, BF_EVENT_TELEGRAPH_START, r->actor, shown);
}

void bfi_step_cue(runner *r, const step *s) {
    decimal numbers[MOST_ASSIGNMENTS];
    for (int32_t i = 0; i < s->value_count; i++)
        numbers[i] = number_or(&r->ctx, s->values[i].value, 0);
    vec3 place = point_or(&r->ctx, s->point, r->actor->position);
    bool lasts = s->hold || s->length;
    const attachment *held = lasts ? open_attachment(r, s, ATTACHMENT_CUE, s->name) : NULL;
    if (lasts && !held)
        return;
    bf_event *e = bfi_event(r->fight, lasts ? BF_EVENT_CUE_START : BF_EVENT_CUE, r->actor);
    e->name = s->name;
    e->id = held ? held->id : 0;
    bfi_event_at(e, place);
    for (int32_t i = 0; i < s->value_count; i++)
        bfi_event_value(r->fight, e, s->values[i].name, numbers[i]);
}

static bool spawn_one(runner *r, const step *s) {
    bf_fight *f = r->fight;
    actor *owner = r->actor;
    if (!has_room_to_spawn(f)) {
        bfi_fault(f, owner, BF_REASON_POOL_FULL, s->at, f->encounter->known.limit_spawned);
        return false;
    }
    attachment *leash = s->hold ? open_attachment(r, s, ATTACHMENT_CHILD, 0) : NULL;
    if (s->hold && !leash)
        return false;
    datum values[MOST_ASSIGNMENTS];
    evaluate_all(&r->ctx, s->assign, values);
    vec3 place = point_or(&r->ctx, s->point, owner->position);
    place = vec_add(place, vec_rotate(point_or(&r->ctx, s->offset, (vec3){0}), bfi_rotation(facing_in(&r->ctx))));
    actor *child = bfi_add_actor(f, s->actor, owner, place);
    child->level = (uint8_t)level_in(&r->ctx);
    bfi_init_actor(f, child, s->assign, values, 1);
    child->facing = child->previous_facing = wrap_degrees(fixed_or(&r->ctx, s->heading, child->facing));
    bfi_put_in_free_place(f, child, place);
    if (leash)
        leash->id = child->id;
    bfi_announce(f, child);
    return true;
}

void bfi_step_spawn(runner *r, const step *s) {
    for (int32_t left = ticks_or(&r->ctx, s->count, 1); left > 0 && spawn_one(r, s);)
        left--;
}

void bfi_step_remove(runner *r, const step *s) {
    bfi_request_removal(r->fight, r->subject, s->choice ? (bf_reason)s->choice : BF_REASON_REMOVED);
}

static void send_message(runner *r, const step *s) {
    bfi_raise(r->fight, (trigger){.when = WHEN_MESSAGE,
                                  .actor = r->subject,
                                  .other = r->actor->id,
                                  .name = s->name,
                                  .amount = number_or(&r->ctx, s->amount, 0),
                                  .here = r->actor->position,
                                  .at = s->at});
}

void bfi_step_send(runner *r, const step *s) {
    if (!s->choice) {
        bfi_run_on_each(r, s, send_message);
        return;
    }
    decimal amount = number_or(&r->ctx, s->amount, 0);
    bf_event *e = bfi_event(r->fight, BF_EVENT_MESSAGE, r->actor);
    e->name = s->name;
    bfi_event_amounts(e, amount, 0);
}

void bfi_step_state(runner *r, const step *s) {
    r->task->flags |= TASK_NAMES_STATE;
    if (r->actor->state != s->name || has_flag(r->actor->flags, ACTOR_STATE_STALE))
        bfi_set_state(r->fight, r->actor, s->name);
}

// Of two endings on one tick, a defeat stands.
void bfi_step_end(runner *r, const step *s) {
    world *w = r->fight->world;
    if (w->ending == BF_DEFEAT || (w->ending == BF_VICTORY && s->choice == 0))
        return;
    w->ending = s->choice == 0 ? BF_VICTORY : BF_DEFEAT;
    w->ending_name = s->name;
}

void bfi_step_reset(runner *r, const step *s) {
    (void)s;
    r->fight->resetter = r->actor->id;
}
