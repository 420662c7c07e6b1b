// Marks the kinds of actor that are simple enough for the simulation's short cuts. None changes a result.
#include "compile/compiler.h"

static bool is_nearest_player(const expr *e) {
    if (!e || e->op != EXPR_POSITION_OF || e->args[0]->op != EXPR_FIRST || e->args[0]->args[0]->op != EXPR_SELECT)
        return false;
    const selector *s = e->args[0]->args[0]->selector;
    return takes_only_nearest(s) && s->from->op == EXPR_PLAYERS;
}

// Only a step or a command can change it.
static bool is_steady(const expr *e) {
    return !e || e->op == EXPR_CONSTANT || e->op == EXPR_GLOBAL || (e->op == EXPR_FIELD && !e->subject);
}

static bool changes_by_itself(const actor_def *a) {
    bool changes = a->regen || a->gravity || a->attached || a->trails || a->polls_phases;
    for (int32_t i = 0; i < a->meter_count; i++)
        changes |= a->meters[i].rate != NULL;
    return changes;
}

// Homing works out its target's shape, so a shape that rolls must do so once for each projectile.
static void note_rolls(const compiler *c, const shape_def *def) {
    const expr *parts[SHAPE_PARTS];
    bfi_shape_parts(def, parts);
    for (int i = 0; i < SHAPE_PARTS; i++) {
        for (int32_t kind = 0; parts[i] && parts[i]->rolls && kind < c->out->projectile_count; kind++)
            c->projectiles[kind].flight_rolls = true;
    }
}

static void measure_hurtboxes(const compiler *c, actor_def *a) {
    for (const hurtbox_def *box = a->hurtboxes; box < a->hurtboxes + a->hurtbox_count; box++) {
        const shape_def *def = box->shape.given ? &box->shape : &a->body;
        const shape *s = &def->folded;
        note_rolls(c, def);
        c->out->hurtboxes_vary |= !def->constant || (box->condition && box->condition->rolls);
        fixed level = (fixed)s->half.x + s->half.z + abs64(s->center.x) + abs64(s->center.z);
        fixed upright = c->out->view == BF_VIEW_SIDE ? s->half.y + abs64(s->center.y) : 0;
        a->hurt_reach = max32(a->hurt_reach, to_coord(level + upright + s->radius + 4));
    }
}

void bfi_find_shortcuts(const compiler *c, actor_def *a) {
    note_rolls(c, &a->body);
    measure_hurtboxes(c, a);
    for (const phase_def *p = a->phases; p < a->phases + a->phase_count; p++)
        a->polls_phases |= p->below || p->at_most || p->after || p->condition;
    const shape *body = &a->body.folded;
    a->is_round =
        a->body.constant && !body->upright && (body->half.x | body->half.z | body->center.x | body->center.z) == 0;
    coord reach =
        to_coord((fixed)body->half.x + body->half.z + body->radius + abs64(body->center.x) + abs64(body->center.z));
    a->extent = (vec3){reach, shape_half_height(body), reach};
    a->faces_nearest_player = is_nearest_player(a->faces) && !a->turn_rate;
    a->walks_plainly = a->is_round && body->center.y <= a->extent.y && c->out->view == BF_VIEW_TOP &&
                       is_steady(a->speed) &&
                       !(a->gravity || a->flies || a->ghost || a->turn_rate || a->acceleration || a->drag);
    a->can_be_quiet = (!a->faces || a->faces_nearest_player) && !changes_by_itself(a);
}
