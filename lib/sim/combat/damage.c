// The steps that hurt, heal and kill.
#include "sim/combat/combat.h"

void bfi_step_damage(runner *r, const step *s) {
    actor *to = r->subject;
    bf_reason refusal = BF_REASON_NONE;
    bool is_asked = is_hosts(to, BF_HOST_HEALTH);
    decimal amount = number_or(&r->ctx, s->amount, 0);
    amount = bfi_mitigate(r->fight, r->actor, to, amount, bfi_boost(r->fight, r->actor, to, s->name), &refusal);
    if (amount <= 0 || !is_alive(to))
        return;
    // What a status does to its bearer is the doing of whoever applied it.
    bf_actor by = to == r->actor && r->task->focus.other ? r->task->focus.other : r->actor->id;
    if (is_asked) {
        const actor *giver = find_even_if_gone(r->fight, by);
        bfi_report_incoming(r->fight, giver ? giver : r->actor, to, amount)->actor = by;
        return;
    }
    bfi_hurt(r->fight, to, amount, (damage_source){.by = by, .timing = BF_NO_DEFENCE});
    bfi_raise_hurt(r->fight, (trigger){.when = WHEN_HURT,
                                       .actor = to,
                                       .other = by,
                                       .outcome = BF_OUTCOME_HIT,
                                       .amount = amount,
                                       .here = to->position});
}

void bfi_step_heal(runner *r, const step *s) {
    actor *a = r->subject;
    decimal amount = number_or(&r->ctx, s->amount, 0);
    if (!is_hosts(a, BF_HOST_HEALTH))
        bfi_heal(r->fight, r->actor, a, amount);
    else if (is_alive(a) && amount > 0)
        bfi_report_incoming(r->fight, r->actor, a, -amount);
}

void bfi_step_kill(runner *r, const step *s) {
    (void)s;
    intent_of(r->fight, r->subject)->killed = r->fight->wounded = true;
}
