// A grab is a branch that seizes its target, races its grip against its steps, and then runs `else` if that broke.
#include "compile/compiler.h"

static void emit_branch(compiler *c, const node *n, const routine *r) {
    step fork = bfi_step(c, STEP_FORK, n);
    fork.routine = r;
    fork.joined = true;
    bfi_emit(c, fork);
}

static const routine *compile_grip(compiler *c, const node *n, const step *seize) {
    draft d = bfi_begin_routine(c, n);
    step grip = bfi_step(c, STEP_GRIP, n);
    grip.slot = seize->slot;
    grip.offset = seize->offset;
    grip.count = seize->count;
    grip.condition = bfi_read_expr(c, node_get(n, "until"), KEY_CONDITION);
    bfi_emit(c, grip);
    d.routine->grips = true;
    return bfi_end_routine(c, d);
}

void bfi_compile_grab(compiler *c, const node *n, step seize) {
    const node *steps = node_get(n, "do"), *otherwise = node_get(n, "else");
    if (!steps)
        return;
    if (otherwise && !seize.count && !node_get(n, "until"))
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at,
             "a grab with 'else' needs 'presses' or 'until', for its target to break free");
    // These steps have a target of their own, so their move needs none from its caller.
    ability *move = c->unit.ability ? &c->abilities[c->unit.ability - c->abilities] : NULL;
    bool had_no_target = c->has_no_target, read_target = move && move->reads_target;
    int32_t first_call = LENGTH(c->calls);
    c->has_no_target = false;
    c->out->grabs = true;

    draft d = bfi_begin_routine(c, n);
    seize.slot = bfi_reserve_locals(c, GRIP_SLOTS, n, "grip", CELL_PLAIN);
    bfi_emit(c, seize);
    emit_branch(c, n, compile_grip(c, n, &seize));
    bool was_in_grab = c->in_grab;
    c->in_grab = true;
    emit_branch(c, steps, bfi_compile_routine(c, steps));
    c->in_grab = was_in_grab;
    bfi_emit(c, bfi_step(c, STEP_RACE, n));
    step unless_broken = bfi_step(c, STEP_JUMP_UNLESS, n);
    unless_broken.condition = bfi_leaf(c, EXPR_LOCAL, TYPE_CONDITION, seize.slot + GRIP_BROKEN);
    int32_t test = bfi_emit(c, unless_broken);
    bfi_compile_steps(c, otherwise);
    if (test != NONE)
        c->steps[0].jump = c->steps[test].jump = LENGTH(c->steps);
    emit_branch(c, n, bfi_end_routine(c, d));
    bfi_emit(c, bfi_step(c, STEP_JOIN, n));

    c->has_no_target = had_no_target;
    for (int32_t i = first_call; i < LENGTH(c->calls); i++)
        c->calls[i].gives_target = true;
    if (move)
        move->reads_target = read_target;
}
