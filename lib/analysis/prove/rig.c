#include "analysis/prove/rig.h"

#include "base/convert.h"
#include "base/text.h"

static bool moves_its_actor(const routine *r) {
    for (const step *s = r->steps; s < r->steps + r->step_count; s++) {
        if (has_trait(s, STEP_MOVES) || (s->op == STEP_CALL && s->ability && moves_its_actor(s->ability->routine)))
            return true;
    }
    return false;
}

void bfi_rig_prepare(rig *r) {
    actor_view player = rig_player(r);
    const actor_def *def = player.def;
    r->states = (state_store){.budget = &r->budget, .fight = r->fight};
    r->stride = bfi_walking_speed(r->fight, &player);
    r->half_width = bfi_half_width(r->fight, &player);
    r->flat = r->encounter->view == BF_VIEW_SIDE && !def->flies;
    r->action_count = def->action_count;
    for (int32_t i = 0; i < def->action_count; i++) {
        const action_def *action = &def->actions[i];
        r->evasions |= action->defends || moves_its_actor(action->routine) ? 1U << i : 0;
        r->holds |= action->wants_release && !action->repeats ? 1U << i : 0;
    }
}

void bfi_rig_restart(rig *r, uint64_t seed, int32_t phase) {
    bf_fight_options options = r->options;
    options.seed = seed;
    options.phase = phase;
    bf_fight_reset(r->fight, &options);
}

static void note_roll(rig *r, const bf_roll *roll) {
    int32_t at = 0;
    while (at < r->rolls.count && r->rolls.items[at].line < roll->line)
        at++;
    if (at == r->rolls.count || r->rolls.items[at].line != roll->line) {
        RESERVE(&r->budget, r->rolls, 1);
        (void)ARRAY_INSERT(&r->budget.allocator, r->rolls, at, (bf_proof_roll){.line = roll->line});
    }
    r->rolls.items[at].ways = max64(r->rolls.items[at].ways, roll->ways);
}

bool bfi_rig_read_rolls(rig *r, const bf_fight *f, roll_list *d) {
    int32_t count = bf_fight_rolls(f, d->rolls, BF_MAX_LISTED_ROLLS);
    d->count = min32(count, BF_MAX_LISTED_ROLLS);
    for (int32_t i = 0; i < d->count; i++)
        note_roll(r, &d->rolls[i]);
    return count == d->count;
}

void bfi_give_control(const rig *r, bf_fight *f, control input) {
    uint32_t bit = input.button == 0 ? 0 : 1U << (abs64(input.button) - 1), press = input.button > 0 ? bit : 0;
    bfi_give_input(f, r->player, input.x, input.z, press, bit & ~(press & r->holds));
}

void bfi_rig_add_finding(rig *r, bf_problem problem, origin at, const char *message) {
    const char *kept = bfi_region_text(&r->text, message, strlen(message));
    PUSH(&r->budget, r->findings,
         (bf_diagnostic){.severity = BF_SEVERITY_ERROR,
                         .problem = problem,
                         .line = at.line,
                         .column = 1,
                         .file = bf_encounter_text(r->encounter, at.file),
                         .message = kept,
                         .source_line = ""});
}

void bfi_rig_note_fault(rig *r, const bf_event *fault) {
    if (!fault || r->had_fault)
        return;
    r->had_fault = true;
    r->fault = *fault;
    char message[256];
    writer w = bfi_writer(message, sizeof message);
    bfi_write(&w, "this raised the fault `%s` on tick %d", bf_reason_text(fault->reason), (int)fault->tick);
    if (fault->name)
        bfi_write(&w, "; see `limits.%.80s`", bf_encounter_text(r->encounter, fault->name));
    bfi_rig_add_finding(r, BF_PROBLEM_FAULT, (origin){fault->detail, fault->line}, message);
}

static void note_breach(rig *r, const bf_breach *breach) {
    char message[512];
    bf_breach_describe(r->encounter, breach, message, sizeof message);
    for (int32_t i = 0; i < r->findings.count; i++) {
        if (same_text(r->findings.items[i].message, message))
            return;
    }
    const ability *guilty = bfi_find_ability(r->encounter, breach->attack, false);
    bfi_rig_add_finding(r, BF_PROBLEM_BROKEN_PROMISE, guilty ? guilty->at : r->encounter->at, message);
}

void bfi_rig_audit(rig *r, const bf_fight *f) {
    bf_breach breaches[16];
    int32_t count = bf_audit_step(r->audit, f, breaches, COUNT_OF(breaches));
    if (count < 0)
        bfi_abort_work(&r->budget, ABORT_MEMORY);
    for (int32_t i = 0; i < min32(count, COUNT_OF(breaches)); i++)
        note_breach(r, &breaches[i]);
}

bool bfi_rig_step(rig *r, bf_fight *f) {
    r->steps++;
    rollout_step(f, r->player, &r->last);
    r->crowd_work += crowding(&r->last.seen);
    if (r->last.fault)
        bfi_rig_note_fault(r, r->last.fault);
    return is_unharmed(&r->last);
}

control bfi_stick_toward(const rig *r, vec3 offset) {
    vec3 way = {offset.x, 0, r->encounter->view == BF_VIEW_SIDE ? 0 : offset.z};
    way = vec_scale(way, r->stride > 0 ? ONE : 0, max64(abs64(way.x), abs64(way.z)));
    return (control){way.x, way.z, 0};
}

control bfi_stick(int32_t index) {
    static const int8_t ways[9][2] = {{0, 0}, {1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};
    return (control){(coord)(ways[index][0] * ONE), (coord)(ways[index][1] * ONE), 0};
}
