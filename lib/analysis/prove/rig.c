#include "analysis/prove/rig.h"

#include "base/convert.h"
#include "base/text.h"

static bool has_use_for_an_aim(const routine *code) {
    for (const step *s = code->steps; s < code->steps + code->step_count; s++) {
        bool calls = s->op == STEP_CALL;
        bool has_use = has_trait(s, STEP_MOVES) || s->op == STEP_FIRE || s->op == STEP_SPAWN || s->op == STEP_FACE ||
                       (calls && s->ability->attack.dashes);
        for (int32_t i = 0; calls && i < s->ability->defence.grade_count; i++)
            has_use |= s->ability->defence.grades[i].arc != NULL;
        if (has_use || (routine_under(s) && has_use_for_an_aim(routine_under(s))))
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
    r->evasions = bfi_evasive_actions(def);
    shape body = bfi_view_shape(r->fight, player.id, &def->body);
    r->narrowest = r->encounter->view == BF_VIEW_SIDE ? r->half_width
                                                      : to_coord((fixed)body.radius + min32(body.half.x, body.half.z));
    for (int32_t i = 0; i < r->encounter->ability_count; i++)
        r->has_ice |= r->encounter->abilities[i].status.traction != NULL;
    r->boss = rig_boss(r).id;
    r->has_only_buttons = r->stride == 0 && !has_flag(r->encounter->reads, READS_STICK);
    for (int32_t i = 0; i < def->action_count; i++) {
        const action_def *action = &def->actions[i];
        r->has_only_buttons &= !has_use_for_an_aim(action->routine);
        r->defences |= action->defends ? 1U << i : 0;
        r->holds |= action->wants_release && !action->repeats ? 1U << i : 0;
    }
}

void bfi_rig_restart(rig *r, uint64_t seed, int32_t phase) {
    bf_fight_options options = r->options;
    options.seed = seed;
    options.phase = phase;
    bfi_load_dice(r->fight, NULL);
    bfi_attach_ghost(r->fight, NULL);
    bf_fight_reset(r->fight, &options);
}

static void note_roll(rig *r, const bf_roll *roll) {
    int32_t at = 0;
    while (at < r->rolls.count && r->rolls.items[at].line < roll->line)
        at++;
    if (at == r->rolls.count || r->rolls.items[at].line != roll->line) {
        if (!RESERVE(&r->budget, r->rolls, 1))
            return;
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

control bfi_with_buttons(const rig *r, control input, uint32_t buttons, uint32_t held) {
    input.press = buttons & ~(held & r->holds);
    input.release = buttons & ~(input.press & r->holds);
    input.aim = r->has_only_buttons && input.press ? r->boss : input.aim;
    return input;
}

void bfi_room_of(const rig *r, vec3 *low, vec3 *high) {
    vec3 arena = r->encounter->arena_size;
    bool is_side = r->encounter->view == BF_VIEW_SIDE;
    *high = (vec3){max32(arena.x / 2 - r->narrowest, 0), is_side && !r->flat ? arena.y : 0,
                   is_side ? 0 : max32(arena.z / 2 - r->narrowest, 0)};
    *low = (vec3){-high->x, 0, -high->z};
}

vec3 bfi_inside_room(const rig *r, vec3 place) {
    fixed reach = max64((fixed)r->encounter->terrain.radius - r->narrowest, 0);
    return r->encounter->terrain.radius > 0 && vec_length(place) > reach ? vec_with_length(place, reach) : place;
}

vec3 bfi_corner_of_room(const rig *r, int32_t corner) {
    vec3 low, high;
    bfi_room_of(r, &low, &high);
    return bfi_inside_room(
        r, (vec3){corner & 1 ? high.x : low.x, corner & 2 ? high.y : low.y, corner & 2 ? high.z : low.z});
}

void bfi_rig_count(rig *r, plan_result thought) {
    r->steps += thought.steps;
    r->crowd_work += thought.work - thought.steps;
    bfi_rig_note_fault(r, thought.fault);
}

plan_result bfi_rig_plan(rig *r, planner *p, const plan_request *request) {
    if (has_failed(&r->budget))
        return (plan_result){0};
    plan_request with_copies = *request;
    with_copies.copies = r->copies;
    plan_result found = bfi_plan(p, &with_copies);
    found.fault = request->ghost ? NULL : found.fault;
    bfi_rig_count(r, found);
    return found;
}

void bfi_rig_add_finding(rig *r, bf_problem problem, origin at, const char *message) {
    const char *kept = bfi_region_text(&r->text, message, strlen(message));
    if (!kept) {
        abort_work(&r->budget, ABORT_MEMORY);
        return;
    }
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
        abort_work(&r->budget, ABORT_MEMORY);
    for (int32_t i = 0; i < min32(count, COUNT_OF(breaches)); i++)
        note_breach(r, &breaches[i]);
}

bool bfi_rig_step(rig *r, bf_fight *f) {
    if (has_failed(&r->budget)) {
        r->last = (step_score){0};
        return false;
    }
    r->steps++;
    rollout_step(f, r->player, &r->last);
    r->crowd_work += crowding(&r->last.seen);
    if (r->last.fault)
        bfi_rig_note_fault(r, r->last.fault);
    return !is_beyond(r->limit, &r->last);
}

control bfi_stick_toward(const rig *r, vec3 offset) {
    vec3 way = {offset.x, 0, r->encounter->view == BF_VIEW_SIDE ? 0 : offset.z};
    way = vec_scale(way, r->stride > 0 ? ONE : 0, max64(abs64(way.x), abs64(way.z)));
    return (control){way.x, .z = way.z};
}

control bfi_stick(int32_t index) {
    static const int8_t ways[9][2] = {{0, 0}, {1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};
    return (control){(coord)(ways[index][0] * ONE), .z = (coord)(ways[index][1] * ONE)};
}
