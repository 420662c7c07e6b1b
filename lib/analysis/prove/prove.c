// The public side of a proof.
#include "analysis/prove/proof.h"

#include "base/convert.h"
#include "source/report.h"

enum { MOST_CELLS_ACROSS = 256 };

bf_proof_options bf_proof_defaults(void) {
    return (bf_proof_options){
        .size = sizeof(bf_proof_options), .reaction = BF_DEFAULT_REACTION, .seed = 1, .fights = 8, .megabytes = 384};
}

static bf_proof *refuse(bf_proof *p, const bf_diagnostic *why, bf_diagnostics *diagnostics) {
    bf_proof_free(p);
    if (diagnostics)
        *diagnostics = (bf_diagnostics){1, 1, why, NULL};
    return NULL;
}

static bool are_valid(const bf_proof_options *o) {
    return IS_FROM_DEFAULTS(o) && allocator_is_valid(&o->allocator) && o->reaction >= BF_DEFAULT_REACTION &&
           o->reaction <= BF_MAX_REACTION && o->fights >= 1 && o->megabytes >= 1 && o->allowed_damage >= 0 &&
           (uint32_t)o->scope <= BF_SCOPE_WIN;
}

static bool create_parts(bf_proof *p) {
    rig *r = &p->rig;
    r->budget = (memory_budget){.allocator = p->options.allocator, .left = (uint64_t)p->options.megabytes << 20};
    r->text.allocator = p->options.allocator;
    r->encounter = p->alone;
    r->options = bf_fight_defaults();
    r->options.allocator = p->options.allocator;
    r->fight = bf_fight_create(p->alone, &r->options);
    r->observer = bf_observer_create(&p->options.allocator);
    r->audit = bf_audit_create(p->alone, &p->options.allocator);
    p->live = bf_fight_clone(r->fight);
    p->survey.seed = p->options.seed;
    bool is_whole = r->fight && r->observer && r->audit && p->live;
    for (int32_t i = 0; is_whole && i < COUNT_OF(p->course.worlds); i++) {
        p->course.worlds[i] = bf_fight_clone(r->fight);
        is_whole = p->course.worlds[i] != NULL;
    }
    p->course.planner = is_whole ? bfi_planner_create(p->alone, 0, &p->options.allocator) : NULL;
    r->copies = p->course.planner ? bfi_plan_copies_create(p->alone, r->options) : NULL;
    return r->copies != NULL;
}

static void set_limit(bf_proof *p) {
    const expectations *expected = &p->alone->expected;
    fixed hp = rig_player(&p->rig).hp, damage = expected->survivable ? max64(hp, 1) : expected->unavoidable_damage;
    if (p->options.allowed_damage > 0 && !quantise(p->options.allowed_damage, FIXED_MAX, &damage))
        damage = FIXED_MAX;
    p->allowed_damage = min64(damage, max64(hp, 1));
    p->rig.limit = (harm_limit){p->allowed_damage == 0, bfi_decimal_from_fixed(hp - p->allowed_damage - 1)};
}

bf_proof *bf_proof_create(const bf_encounter *encounter, const bf_proof_options *options, bf_diagnostics *diagnostics) {
    static const bf_diagnostic bad_options = {
        .severity = BF_SEVERITY_ERROR,
        .problem = BF_PROBLEM_USAGE,
        .line = 0,
        .column = 0,
        .file = "",
        .message = "the encounter is NULL, or the options are out of range or did not come from bf_proof_defaults",
        .source_line = ""};
    static const bf_diagnostic no_player = {
        .severity = BF_SEVERITY_ERROR,
        .problem = BF_PROBLEM_MISSING_KEY,
        .line = 0,
        .column = 0,
        .file = "",
        .message = "there is nobody to play: the file needs an actor called 'player', with an 'at'",
        .source_line = ""};
    if (!encounter || (options && !are_valid(options)))
        return refuse(NULL, &bad_options, diagnostics);
    bf_proof_options chosen = options ? *options : bf_proof_defaults();
    bf_proof *p = bfi_allocate(&chosen.allocator, sizeof *p);
    if (!p) {
        bfi_report_fatal(BF_PROBLEM_MEMORY, diagnostics);
        return NULL;
    }
    memset(p, 0, sizeof *p);
    p->options = chosen;
    if (chosen.reaction == BF_DEFAULT_REACTION)
        p->options.reaction = (encounter->tick_rate + 2) / 4;
    p->survey.reaction = p->options.reaction;
    p->frontier = INT32_MAX;
    p->survey.set.rig = p->graph.rig = &p->rig;
    p->solver.beliefs.graph = &p->graph;
    p->solver.grid.beliefs = p->course.beliefs = p->doom.beliefs = &p->solver.beliefs;
    p->solver.grid.course = &p->course;
    p->haunt.graph = &p->graph;
    p->doom.haunt = &p->haunt;
    p->alone = bf_encounter_stand_alone(encounter, diagnostics);
    if (!p->alone) {
        bf_proof_free(p);
        return NULL;
    }
    bf_diagnostics_free(diagnostics);
    if (!create_parts(p)) {
        bf_proof_free(p);
        bfi_report_fatal(BF_PROBLEM_MEMORY, diagnostics);
        return NULL;
    }
    p->rig.player = bf_fight_actor(p->rig.fight, "player");
    if (p->rig.player == 0)
        return refuse(p, &no_player, diagnostics);
    bfi_rig_prepare(&p->rig);
    set_limit(p);
    bfi_write_summary(p);
    return p;
}

void bf_proof_free(bf_proof *proof) {
    if (!proof)
        return;
    rig *r = &proof->rig;
    if (r->fight)
        bfi_drop_tables(proof);
    bfi_survey_free(&proof->survey);
    RELEASE(&r->budget, r->rolls);
    RELEASE(&r->budget, r->states.first);
    RELEASE(&r->budget, r->states.packed);
    RELEASE(&r->budget, r->findings);
    RELEASE(&r->budget, proof->last_moves);
    RELEASE(&r->budget, proof->met);
    RELEASE(&r->budget, proof->assumptions);
    RELEASE(&r->budget, proof->witness);
    bfi_region_free(&r->text);
    bfi_player_free(proof->bot);
    bfi_planner_free(proof->course.planner);
    bfi_plan_copies_free(proof->rig.copies);
    for (int32_t i = 0; i < COUNT_OF(proof->course.worlds); i++)
        bf_fight_free(proof->course.worlds[i]);
    bf_recorder_free(proof->recorder);
    bf_audit_free(r->audit);
    bf_observer_free(r->observer);
    bf_fight_free(proof->live);
    bf_fight_free(r->fight);
    bf_encounter_free(proof->alone);
    bf_allocator allocator = proof->options.allocator;
    bfi_release(&allocator, proof);
}

static void end_stage(bf_proof *p) {
    // Samples can only show that a fight is likely fair, which a fault rules out.
    bool is_settled = p->verdict != BF_VERDICT_UNDECIDED || (p->stage == STAGE_SEARCH && p->rig.had_fault);
    p->stage = is_settled && p->stage < STAGE_JUDGE ? STAGE_JUDGE : p->stage + 1;
    if (p->stage == STAGE_DONE)
        bfi_conclude(p);
}

// What the failed work found is not to be trusted, and in judging that is what would be held against the verdict.
static void recover(bf_proof *p, bf_verdict before) {
    p->verdict = p->stage == STAGE_JUDGE ? BF_VERDICT_UNDECIDED : before;
    p->surveyed = p->surveyed && p->stage != STAGE_JUDGE;
    bfi_attach_ghost(p->rig.fight, NULL);
    if (p->rig.budget.why == ABORT_MEMORY)
        p->error = BF_ERROR_MEMORY;
    else if (p->stage == STAGE_SEARCH && p->attempting)
        bfi_abandon_attempt(p);
    else
        end_stage(p);
    p->rig.budget.why = ABORT_NONE;
}

static void work_a_little(bf_proof *p) {
    bf_verdict before = p->verdict;
    bool more = false;
    if (p->stage == STAGE_ASSUME)
        bfi_list_assumptions(p);
    else if (p->options.scope != BF_SCOPE_ALL && p->stage != STAGE_SEARCH)
        more = false;
    else if (p->stage == STAGE_SURVEY)
        more = bfi_survey_work(&p->survey);
    else if (p->stage == STAGE_SEARCH)
        more = bfi_search_work(p);
    else if (p->stage == STAGE_SAMPLE)
        more = bfi_sample_work(p);
    else if (p->verdict != BF_VERDICT_UNFAIR)
        bfi_judge_for_people(p);
    if (has_failed(&p->rig.budget)) {
        recover(p, before);
        return;
    }
    p->surveyed = p->surveyed || (p->stage == STAGE_SURVEY && !more);
    if (!more)
        end_stage(p);
}

int32_t bf_proof_work(bf_proof *proof, int32_t steps) {
    if (!proof)
        return BF_ERROR_NULL;
    if (steps < 1)
        return BF_ERROR_VALUE;
    // A verdict must not be read without what is held against it.
    for (int64_t effort = proof_work(proof) + steps;
         proof->stage != STAGE_DONE && proof->error == BF_OK &&
         (proof_work(proof) < effort || proof->verdict != BF_VERDICT_UNDECIDED);)
        work_a_little(proof);
    bfi_write_summary(proof);
    return proof->error != BF_OK ? proof->error : proof->stage != STAGE_DONE;
}

static bf_name blamed_in(const bf_proof *p) {
    const play_record *lost = &p->record;
    bool is_in_doubt = p->verdict == BF_VERDICT_UNDECIDED && p->is_stuck && p->fights > p->hitless_fights;
    if (p->verdict != BF_VERDICT_UNFAIR && (p->objection || !is_in_doubt))
        return p->objection;
    return lost->harmed_by ? lost->harmed_by : lost->move_count > 0 ? lost->moves[lost->move_count - 1] : 0;
}

bf_error bf_proof_get(const bf_proof *proof, bf_proof_info *info) {
    if (!proof || !info)
        return BF_ERROR_NULL;
    *info = (bf_proof_info){.steps = proof->rig.steps,
                            .states = proof->states_dropped + proof->graph.nodes.count,
                            .verdict = proof->verdict,
                            .done = proof->stage == STAGE_DONE,
                            .reaction = proof->options.reaction,
                            .depth = max32(proof->depth, proof->solver.depth),
                            .fights = proof->fights,
                            .hitless_fights = proof->hitless_fights,
                            .summary = proof->summary,
                            .grid = proof->grid,
                            .work = proof_work(proof),
                            .blamed = blamed_in(proof),
                            .allowed_damage = (float)public_value(proof->allowed_damage),
                            .worst_damage = (float)public_value(proof->damage)};
    return BF_OK;
}

const char *bf_verdict_text(bf_verdict verdict) {
    static const char *const texts[] = {"undecided", "fair", "likely_fair", "unfair"};
    return texts[(uint32_t)verdict < (uint32_t)COUNT_OF(texts) ? verdict : BF_VERDICT_UNDECIDED];
}

static int32_t copy_out(const void *from, int32_t count, size_t size, void *items, int32_t capacity) {
    if (!buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    if (min32(count, capacity) > 0)
        memcpy(items, from, (size_t)min32(count, capacity) * size);
    return count;
}

int32_t bf_proof_rolls(const bf_proof *proof, bf_proof_roll *items, int32_t capacity) {
    return proof ? copy_out(proof->rig.rolls.items, proof->rig.rolls.count, sizeof *items, items, capacity)
                 : BF_ERROR_NULL;
}

int32_t bf_proof_assumptions(const bf_proof *proof, bf_assumption *items, int32_t capacity) {
    return proof ? copy_out(proof->assumptions.items, proof->assumptions.count, sizeof *items, items, capacity)
                 : BF_ERROR_NULL;
}

int32_t bf_proof_findings(const bf_proof *proof, bf_diagnostic *items, int32_t capacity) {
    return proof ? copy_out(proof->rig.findings.items, proof->rig.findings.count, sizeof *items, items, capacity)
                 : BF_ERROR_NULL;
}

int32_t bf_proof_witness(const bf_proof *proof, void *bytes, int32_t capacity) {
    if (!proof || !buffer_is_valid(bytes, capacity))
        return BF_ERROR_NULL;
    int32_t size = proof->verdict == BF_VERDICT_UNDECIDED ? 0 : proof->witness.count;
    return size > capacity ? size : copy_out(proof->witness.items, size, 1, bytes, capacity);
}

static const situation_record *situation_at(const bf_proof *p, int32_t index) {
    const survey *s = &p->survey;
    return index >= 0 && index < s->measured ? &s->situations.items[s->order.items[index]] : NULL;
}

int32_t bf_proof_situations(const bf_proof *proof, bf_situation *items, int32_t capacity) {
    if (!proof || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    for (int32_t i = 0; i < min32(capacity, proof->survey.measured); i++)
        items[i] = situation_at(proof, i)->shown;
    return proof->survey.measured;
}

int32_t bf_proof_answers(const bf_proof *proof, int32_t situation, bf_answer *items, int32_t capacity) {
    if (!proof || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    if (!situation_at(proof, situation))
        return BF_ERROR_VALUE;
    const answer_list *found = &situation_at(proof, situation)->tightest;
    for (int32_t i = 0; i < min32(capacity, found->count); i++)
        items[i] = found->items[i].answer;
    return found->count;
}

bf_error bf_proof_margin(const bf_proof *proof, int32_t situation, bf_margin *margin_found) {
    if (!proof || !margin_found)
        return BF_ERROR_NULL;
    const situation_record *d = situation_at(proof, situation);
    if (!d || d->tightest.count == 0)
        return BF_ERROR_VALUE;
    const found_answer *easiest = &d->tightest.items[d->easiest];
    *margin_found = (bf_margin){.answer = d->easiest,
                                .spare = easiest->answer.to - easiest->head_start - proof->options.reaction,
                                .clearance = d->margin.gap < COORD_MAX ? public_coord(max64(d->margin.gap, 0)) : -1,
                                .tick = d->margin.tick,
                                .position = public_point(d->margin.place)};
    return BF_OK;
}

// A place that no play has come to must not add work or a fault to the proof.
static bf_error look_into(bf_proof *proof, int32_t situation, floor_map map) {
    if (!situation_at(proof, situation) || min32(map.columns, map.rows) < 1 || map.tick < 0 ||
        max32(map.columns, map.rows) > MOST_CELLS_ACROSS)
        return BF_ERROR_VALUE;
    rig before = proof->rig;
    proof->rig.had_fault = true;
    map.reaction = proof->options.reaction;
    bfi_load_dice(proof->rig.fight, NULL);
    bfi_attach_ghost(proof->rig.fight, NULL);
    const situation_record *d = situation_at(proof, situation);
    bool is_on = map.cells ? bfi_map_escapes(&proof->survey, d, &map) : bfi_show_scene(&proof->survey, d, map.tick);
    bf_error error = has_failed(&proof->rig.budget) ? BF_ERROR_MEMORY : is_on ? BF_OK : BF_ERROR_VALUE;
    bfi_attach_ghost(proof->rig.fight, NULL);
    proof->rig.budget.why = ABORT_NONE;
    proof->rig.steps = before.steps;
    proof->rig.crowd_work = before.crowd_work;
    proof->rig.had_fault = before.had_fault;
    proof->graph.loaded = NONE;
    return error;
}

bf_error bf_proof_escapes(bf_proof *proof, int32_t situation, int32_t columns, int32_t rows, uint8_t *cells) {
    return proof && cells ? look_into(proof, situation, (floor_map){cells, columns, rows, .is_at_start = true})
                          : BF_ERROR_NULL;
}

bf_error bf_proof_escapes_at(bf_proof *proof, int32_t situation, int32_t tick, int32_t columns, int32_t rows,
                             uint8_t *cells) {
    return proof && cells ? look_into(proof, situation, (floor_map){cells, columns, rows, .tick = tick})
                          : BF_ERROR_NULL;
}

const bf_fight *bf_proof_scene(bf_proof *proof, int32_t situation, int32_t tick) {
    return proof && look_into(proof, situation, (floor_map){NULL, 1, 1, .tick = tick}) == BF_OK ? proof->rig.fight
                                                                                                : NULL;
}
