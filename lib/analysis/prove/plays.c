// Plays whole fights, recorded and audited: the witness of a search, and the samples that stand in for one.
#include "analysis/prove/proof.h"

enum { RECORDER_BYTES = 4 << 20, LONGEST_SAMPLE_SECONDS = 600, LONGEST_WITNESS = 1000000 };

static void begin_play(bf_proof *p, uint64_t seed) {
    bf_fight_options options = p->rig.options;
    options.seed = seed;
    bf_recorder_free(p->recorder);
    bf_fight_reset(p->live, &options);
    p->recorder = bf_recorder_create(p->live, RECORDER_BYTES);
    if (!p->recorder)
        bfi_abort_work(&p->rig.budget, ABORT_MEMORY);
    bf_audit_reset(p->rig.audit);
    p->record = (play_record){0};
    p->last_moves.count = p->met.count = 0;
    roll_list rolled;
    bfi_rig_read_rolls(&p->rig, p->live, &rolled);
    p->record.has_rolled = rolled.count > 0;
}

static void note_met(bf_proof *p, int32_t index) {
    if (index != NONE)
        PUSH(&p->rig.budget, p->met, index);
}

static void note_move(bf_proof *p, bf_actor who, bf_name move) {
    actor_view a = bfi_view_actor(p->live, who);
    if (!a.def)
        return;
    int32_t last = 0;
    while (last < p->last_moves.count && p->last_moves.items[last].actor != who)
        last++;
    if (last == p->last_moves.count)
        PUSH(&p->rig.budget, p->last_moves, (move_start){.actor = who});
    bf_name kind = a.def->id;
    note_met(p, bfi_find_situation(&p->survey, kind, 0, move));
    note_met(p, bfi_find_situation(&p->survey, kind, p->last_moves.items[last].move, move));
    p->last_moves.items[last].move = move;

    play_record *s = &p->record;
    int32_t dropped = 0;
    while (dropped < s->move_count && s->moves[dropped] != move)
        dropped++;
    dropped = dropped == MOST_NAMED ? 0 : dropped;
    s->move_count += dropped == s->move_count;
    memmove(s->moves + dropped, s->moves + dropped + 1, (size_t)(s->move_count - dropped - 1) * sizeof move);
    s->moves[s->move_count - 1] = move;
}

// False if the player was hit, or lost.
static bool play_step(bf_proof *p, roll_list *rolled) {
    rig *r = &p->rig;
    play_record *s = &p->record;
    s->tick = bf_fight_tick(p->live);
    s->harmed = !bfi_rig_step(r, p->live);
    s->harmed_by = r->last.harm ? r->last.harm->attack : 0;
    bfi_rig_read_rolls(r, p->live, rolled);
    s->has_rolled |= rolled->count > 0;
    bfi_rig_audit(r, p->live);
    actor_view boss = bfi_view_nearest_boss(p->live, r->player);
    if (boss.def) {
        int32_t phase = boss.def->has_phases ? boss.phase + 1 : 0;
        s->move_count = phase != s->phase || boss.hp < s->hp ? 0 : s->move_count;
        s->boss = boss.def->id;
        s->phase = phase;
        s->hp = boss.hp;
    }
    bf_events events = bf_fight_events(p->live);
    for (const bf_event *e = events.items; e < events.items + events.count; e++) {
        bf_name move = bfi_move_begun(r, p->live, e);
        if (move != 0)
            note_move(p, e->actor, move);
    }
    return !s->harmed;
}

static void keep_witness(bf_proof *p) {
    int32_t size = max32(bf_recorder_save(p->recorder, NULL, 0), 0);
    p->witness.count = 0;
    RESERVE(&p->rig.budget, p->witness, size);
    p->witness.count = max32(bf_recorder_save(p->recorder, p->witness.items, size), 0);
}

static void note_survived(bf_proof *p) {
    for (int32_t i = 0; i < p->met.count; i++)
        p->survey.situations.items[p->met.items[i]].survived = true;
}

// Of the beliefs in `rest`, the one that has this state; empty if none does. It is moved to the bottom of the stack.
static belief keep_belief_with(belief_stack *b, belief rest, int32_t state) {
    for (belief next; rest.first < rest.end; rest.first = next.end) {
        next = bfi_first_belief(b, rest);
        for (int32_t i = next.first; i < next.end; i++) {
            if (b->members.items[i].state != state)
                continue;
            b->members.count = next.end - next.first;
            memmove(b->members.items, b->members.items + next.first, (size_t)b->members.count * sizeof(member));
            return (belief){0, b->members.count};
        }
    }
    return (belief){0, 0};
}

static int32_t state_after(graph *g, int32_t state, control input, const roll_list *rolled) {
    int32_t first = bfi_follow(g, state, input);
    for (int32_t at = first; at < first + g->edges.items[first].result_count; at++) {
        if (bfi_edge_has_rolls(g, &g->edges.items[at], rolled))
            return g->edges.items[at].to;
    }
    return TO_HARM;
}

// The fight makes its own rolls, so the replay holds nothing but the player's inputs.
bool bfi_play_strategy(bf_proof *p) {
    belief_stack *b = &p->solver.beliefs;
    begin_play(p, p->graph.seeds.items[0]);
    b->members.count = 0;
    int32_t state = 0;
    belief now = keep_belief_with(b, bfi_start_belief(b), state);
    for (goal doing = 0; now.end > 0 && bf_fight_tick(p->live) < LONGEST_WITNESS;) {
        int32_t index = bfi_position_of(&p->solver, now, doing);
        position at = p->solver.positions.items[index];
        roll_list rolled;
        bfi_give_control(&p->rig, p->live, at.input);
        if (at.standing == IS_UNSEEN || at.standing == IS_LOST || !play_step(p, &rolled))
            return false;
        state = state_after(&p->graph, state, at.input, &rolled);
        now = keep_belief_with(b, bfi_advance_belief(b, now, at.input).rest, state);
        doing = at.goal;
    }
    if (bf_fight_result(p->live) != BF_VICTORY)
        return false;
    keep_witness(p);
    note_survived(p);
    return true;
}

static belief belief_at(solver *s, belief rest, goal doing, int32_t wanted) {
    belief next = {0, 0};
    for (; rest.first < rest.end; rest.first = next.end) {
        next = bfi_first_belief(&s->beliefs, rest);
        if (bfi_position_of(s, next, doing) == wanted)
            return next;
    }
    return (belief){0, 0};
}

// Goes down the start's failure with all beliefs left on the stack, then back up from the member at its end. It leaves
// the edges in `children`, last first, and returns the state that they start from; or NONE if the line breaks off.
static int32_t trace_failure(solver *s) {
    belief_stack *b = &s->beliefs;
    memory_budget *p = &b->graph->rig->budget;
    b->members.count = s->children.count = 0;
    successors after = {.rest = bfi_start_belief(b)};
    position at = s->positions.items[POSITION_START];
    belief now = after.rest;
    for (int32_t left = at.length; at.next != NONE && left > 0; left--) {
        now = belief_at(s, after.rest, at.goal, at.next);
        if (now.end == 0)
            return NONE;
        at = s->positions.items[at.next];
        after = bfi_advance_belief(b, now, at.input);
    }
    int32_t last = after.harmed ? after.harmed_member : now.first;
    if (after.harmed)
        PUSH(p, s->children, after.harmed_edge);
    for (; b->members.items[last].from != NONE; last = b->members.items[last].from)
        PUSH(p, s->children, b->members.items[last].edge);
    return b->members.items[last].state;
}

bool bfi_play_failure(bf_proof *p) {
    int32_t start = trace_failure(&p->solver);
    if (start == NONE)
        return false;
    begin_play(p, p->graph.seeds.items[start]);
    for (int32_t i = p->solver.children.count - 1; i >= 0; i--) {
        const edge *e = &p->graph.edges.items[p->solver.children.items[i]];
        roll_list rolled;
        bfi_force_edge(&p->graph, p->live, e);
        if (play_step(p, &rolled) != (e->to != TO_HARM))
            return false;
    }
    keep_witness(p);
    return true;
}

static void begin_sample(bf_proof *p) {
    // The planner counts its delay from the tick after the one on which something shows.
    planner_options options = {
        .reaction = max32(p->options.reaction - 1, 0), .hitless = true, .allocator = p->options.allocator};
    p->planner = p->planner ? p->planner : bfi_planner_create(p->rig.encounter, &options);
    if (!p->planner)
        bfi_abort_work(&p->rig.budget, ABORT_MEMORY);
    uint64_t seed = p->options.seed + (uint64_t)p->fights;
    bfi_planner_reset(p->planner, ~seed);
    begin_play(p, seed);
    p->sampling = true;
}

bool bfi_sample_work(bf_proof *p) {
    if (!p->sampling)
        begin_sample(p);
    bf_input input = {0};
    int64_t planned = bfi_planner_steps(p->planner);
    if (bfi_planner_decide(p->planner, p->live, p->rig.player, &input) == BF_ERROR_MEMORY)
        bfi_abort_work(&p->rig.budget, ABORT_MEMORY);
    planned = bfi_planner_steps(p->planner) - planned;
    p->rig.steps += planned;
    p->rig.crowd_work += planned * crowding(&p->rig.last.seen);
    bfi_rig_note_fault(&p->rig, bfi_planner_fault(p->planner));
    bf_actor_input(p->live, p->rig.player, input);
    bool unharmed = play_step(p, &(roll_list){0}), won = bf_fight_result(p->live) == BF_VICTORY;
    if (p->rig.had_fault)
        return false;
    if (unharmed && !won && bf_fight_tick(p->live) < LONGEST_SAMPLE_SECONDS * p->rig.encounter->tick_rate)
        return true;
    p->sampling = false;
    p->fights++;
    if (!unharmed || !won)
        return false;
    note_survived(p);
    if (p->hitless_fights++ == 0)
        keep_witness(p);
    // Its inputs then win with any seed.
    if (!p->record.has_rolled) {
        keep_witness(p);
        p->is_won_by_bot = true;
        p->verdict = BF_VERDICT_FAIR;
    }
    return p->fights < p->options.fights && !p->is_won_by_bot;
}
