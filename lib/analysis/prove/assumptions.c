// A variable that starts at a plain value, and that no step sets, is the game's to set. A proof holds it at that value.
#include "analysis/prove/proof.h"

#include "base/convert.h"

static bool writes(assignments list, const expr *place) {
    for (int32_t i = 0; i < list.count; i++) {
        if (list.items[i].place->op == place->op && list.items[i].place->index == place->index)
            return true;
    }
    return false;
}

static bool is_set_by_a_step(const bf_encounter *e, const expr *place) {
    for (int32_t i = 0; i < e->routine_count; i++) {
        const routine *r = e->routines[i];
        for (const step *s = r->steps; s < r->steps + r->step_count; s++) {
            if (writes(s->assign, place))
                return true;
        }
        if (r->ability && writes(r->ability->cost, place))
            return true;
    }
    return false;
}

// `kind` is NULL for one of the fight's own.
static void assume(bf_proof *p, const variable *v, const actor_def *kind, const expr *start) {
    const bf_encounter *e = p->rig.encounter;
    if (start->op != EXPR_CONSTANT || start->type > TYPE_CONDITION)
        return;
    const char *home = kind ? bfi_join_words(&p->survey, "actors.", bf_encounter_text(e, kind->id), ".vars.") : "vars.";
    PUSH(&p->rig.budget, p->assumptions,
         (bf_assumption){.path = bfi_join_words(&p->survey, home, bf_encounter_text(e, v->name), ""),
                         .value = public_decimal(start->constant.number),
                         .name = v->name,
                         .condition = start->type == TYPE_CONDITION,
                         .stated = bfi_is_expected(e, "unchanged", v->name)});
}

void bfi_list_assumptions(bf_proof *p) {
    const bf_encounter *e = p->rig.encounter;
    for (const variable *v = e->variables; v < e->variables + e->variable_count; v++) {
        if (v->is_param || v->place->op == EXPR_PAIR || is_set_by_a_step(e, v->place))
            continue;
        if (v->start)
            assume(p, v, NULL, v->start);
        for (const actor_def *a = e->actors; !v->start && a < e->actors + e->actor_count; a++) {
            ARRAY_EACH (const assignment, field, a->fields) {
                if (field->place->index == v->place->index && (a->place_count > 0 || a->is_spawned))
                    assume(p, v, a, field->value);
            }
        }
    }
}
