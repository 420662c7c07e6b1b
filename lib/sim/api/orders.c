// Carries out the host's orders, each in its part of the tick. One whose actor has gone meanwhile is dropped.
#include "sim/api/api.h"

static void set_hp(bf_fight *f, actor *a, decimal hp) {
    if (hp < a->hp)
        bfi_hurt(f, a, decimal_add(a->hp, -hp), (damage_source){.timing = BF_NO_DEFENCE});
    else
        bfi_heal(f, NULL, a, decimal_add(hp, -a->hp));
}

// As if the source had run a step that applies it.
static void apply(bf_fight *f, actor *a, const host_order *o) {
    actor *source = find_actor(f, o->other);
    expr length = {.op = EXPR_CONSTANT, .constant = whole_value(o->number)};
    step s = {.op = STEP_APPLY,
              .ability = bfi_find_status_def(f->encounter, o->name),
              .length = o->number > 0 ? &length : NULL};
    runner r = {
        .ctx = bfi_actor_context(f, source ? source : a, NULL), .fight = f, .actor = source ? source : a, .subject = a};
    bfi_step_apply(&r, &s);
}

static void force(bf_fight *f, actor *a, const host_order *o) {
    const ability *move = bfi_find_ability(f->encounter, o->name, false);
    task *tk = bfi_start_main(f, a, move->routine, BF_REASON_INTERRUPTED);
    if (!tk)
        return;
    context caller = bfi_actor_context(f, a, NULL);
    bfi_bind_arguments(&caller, move, NULL, &tk->focus, locals_of(tk));
    tk->focus.target = o->other;
    tk->focus.given = o->other != 0;
    tk->flags |= TASK_NAMES_STATE;
    bfi_set_state(f, a, move->id);
    bfi_run(f, a, tk);
}

static void obey(bf_fight *f, actor *a, const host_order *o) {
    context ctx = bfi_actor_context(f, a, NULL);
    decimal amount = bfi_decimal_from_fixed(o->amount);
    switch (o->kind) {
    case COMMAND_STAMPED:
    case COMMAND_RELEASE: bfi_take_button_order(f, a, o); break;
    case COMMAND_FACT: bfi_assign(&ctx, bfi_find_variable(f->encounter, o->name)->place, number_value(amount)); break;
    case COMMAND_CLEAR: bfi_clear_statuses(f, a, bfi_find_status_def(f->encounter, o->name), 0); break;
    case COMMAND_APPLY: apply(f, a, o); break;
    case COMMAND_PHASE: bfi_jump_to_phase(f, a, o->number - 1); break;
    case COMMAND_SET_HP: set_hp(f, a, amount); break;
    case COMMAND_HEAL: bfi_heal(f, NULL, a, amount); break;
    case COMMAND_FORCE: force(f, a, o); break;
    case COMMAND_HIT: bfi_land_host_hit(f, a, o); break;
    case COMMAND_SEND:
        bfi_raise(f,
                  (trigger){.when = WHEN_MESSAGE, .actor = a, .name = o->name, .amount = amount, .here = a->position});
        break;
    default: break;
    }
}

// Takes the orders of these kinds out of the queue, but for buttons whose tick has not come.
void bfi_take_orders(bf_fight *f, command_kind first, command_kind last) {
    int32_t kept = 0;
    for (int32_t i = 0; i < f->world->order_count; i++) {
        host_order o = f->orders[i];
        bool is_button = is_button_order(&o);
        actor *a = find_actor(f, o.who);
        if (o.kind < (int32_t)first || o.kind > (int32_t)last || (is_button && a && o.number > f->world->tick))
            f->orders[kept++] = o;
        else if (o.kind == COMMAND_TERRAIN)
            bfi_switch_terrain(f, o.name, o.number != 0);
        else if (is_button ? a != NULL : is_alive(a) && bfi_check_order(f, a, &o) == BF_OK)
            obey(f, a, &o);
    }
    f->world->order_count = kept;
}
