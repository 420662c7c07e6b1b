// Plays whole fights, recorded and audited: the witness of a search, and the samples that stand in for one.
#include "analysis/prove/proof.h"

enum { RECORDER_BYTES = 4 << 20, LONGEST_WITNESS = 1000000, LONGEST_STALL_SECONDS = 120, SAMPLE_EFFORT = 60000 };
enum { FAR_SIGHT = 210, SHORT_SIGHT = 50 }; // in sixtieths of a second
enum { MOST_SHOWINGS = 24, MOST_FAILURES = 8, STALLED_SECONDS = 15, SHOWING_EFFORT = 8000 };

static void begin_play(bf_proof *p, uint64_t seed) {
    bf_fight_options options = p->rig.options;
    options.seed = seed;
    bf_recorder_free(p->recorder);
    bf_fight_reset(p->live, &options);
    p->recorder = bf_recorder_create(p->live, RECORDER_BYTES);
    if (!p->recorder)
        abort_work(&p->rig.budget, ABORT_MEMORY);
    bf_audit_reset(p->rig.audit);
    p->record = (play_record){0};
    p->last_moves.count = p->met.count = p->outlasted = 0;
    roll_list rolled;
    bfi_rig_read_rolls(&p->rig, p->live, &rolled);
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
    if (last == p->last_moves.count && PUSH(&p->rig.budget, p->last_moves, (move_start){.actor = who}) == NONE)
        return;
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

// The moves that were met are behind the player once no foe is in the middle of one, and nothing is in the air.
static void note_calm(bf_proof *p) {
    bool is_calm = p->outlasted < p->met.count && bf_fight_result(p->live) == BF_RUNNING &&
                   !bfi_is_threatened(p->live, p->rig.player);
    for (int32_t i = 0; is_calm && i < p->last_moves.count; i++) {
        const move_start *last = &p->last_moves.items[i];
        bf_actor_info foe = {0};
        bf_actor_get(p->live, last->actor, &foe);
        is_calm = foe.alive && (foe.attack == last->move ? foe.stage == BF_STAGE_RECOVERY : foe.state != last->move);
    }
    p->outlasted = is_calm ? p->met.count : p->outlasted;
}

// False if the player was hit, or lost.
static bool play_step(bf_proof *p, roll_list *rolled) {
    rig *r = &p->rig;
    play_record *s = &p->record;
    s->tick = bf_fight_tick(p->live);
    s->harmed = !bfi_rig_step(r, p->live);
    s->harmed_by = r->last.harm ? r->last.harm->attack : 0;
    bfi_rig_read_rolls(r, p->live, rolled);
    bfi_rig_audit(r, p->live);
    actor_view boss = bfi_view_nearest_boss(p->live, r->player);
    if (boss.def) {
        int32_t phase = boss.def->has_phases ? boss.phase + 1 : 0;
        s->gained_at = phase != s->phase || boss.hp < s->hp ? s->tick : s->gained_at;
        s->move_count = s->gained_at == s->tick ? 0 : s->move_count;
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
    note_calm(p);
    return !s->harmed;
}

static void keep_witness(bf_proof *p) {
    int32_t size = max32(bf_recorder_save(p->recorder, NULL, 0), 0);
    p->witness.count = 0;
    if (RESERVE(&p->rig.budget, p->witness, size))
        p->witness.count = max32(bf_recorder_save(p->recorder, p->witness.items, size), 0);
}

static void note_survived(bf_proof *p) {
    for (int32_t i = 0; i < p->met.count; i++) {
        situation_record *met = &p->survey.situations.items[p->met.items[i]];
        met->survived = true;
        met->outlasted |= i < p->outlasted;
    }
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

static fixed most_lost(const bf_proof *p) {
    fixed first = p->graph.nodes.items[0].hp, least = first;
    for (int32_t i = POSITION_VICTORY + 1; i < p->solver.positions.count; i++) {
        const position *at = &p->solver.positions.items[i];
        if (at->standing != IS_UNSEEN && at->standing != IS_LOST)
            least = min64(least, p->graph.nodes.items[at->state].hp);
    }
    return first - min64(least, bfi_view_actor(p->live, p->rig.player).hp);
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
        if (index == NONE)
            return false;
        position at = p->solver.positions.items[index];
        roll_list rolled;
        bfi_give_input(p->live, p->rig.player, at.input);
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
    p->damage = most_lost(p);
    return true;
}

static void begin_bots_play(bf_proof *p, uint64_t seed, const dice *loaded, int32_t effort, int32_t horizon) {
    rig *r = &p->rig;
    player_options options = {max32(p->options.reaction, 1),
                              .patience = 6,
                              .effort = effort,
                              .horizon = horizon * r->encounter->tick_rate / 60 + 1,
                              .limit = r->limit,
                              .allocator = p->options.allocator};
    bfi_player_free(p->bot);
    p->bot = bfi_player_create(r->encounter, &options);
    if (!p->bot)
        abort_work(&r->budget, ABORT_MEMORY);
    else
        bfi_player_reset(p->bot, ~seed + (uint64_t)r->steps);
    begin_play(p, seed);
    p->dice = loaded;
}

// Loaded rolls are tried on a copy and then forced, so that the replay has them. Returns false once the fight is over.
static bool play_bots_tick(bf_proof *p) {
    rig *r = &p->rig;
    control input = {0};
    roll_list rolled = {0};
    if (has_failed(&r->budget))
        return false;
    if (bfi_player_decide(p->bot, p->live, r->player, &input) == BF_ERROR_MEMORY)
        abort_work(&r->budget, ABORT_MEMORY);
    bfi_rig_count(r, bfi_player_thought(p->bot));
    bfi_give_input(p->live, r->player, input);
    if (p->dice) {
        bfi_copy_for_search(r->fight, p->live);
        bfi_load_dice(r->fight, p->dice);
        bfi_rig_step(r, r->fight);
        bfi_load_dice(r->fight, NULL);
        bfi_rig_read_rolls(r, r->fight, &rolled);
    }
    for (int32_t i = 0; i < rolled.count; i++)
        bf_fight_force_roll(p->live, rolled.rolls[i].result);
    return play_step(p, &rolled) && bf_fight_result(p->live) == BF_RUNNING;
}

static const dice even_dice = {.result = EVEN_RESULTS};

static bool shows_failure(bf_proof *p, int32_t showing, int32_t horizon) {
    const grief *met = &p->course.grief;
    int32_t patience = max32(STALLED_SECONDS * p->rig.encounter->tick_rate, p->is_doomed ? p->doom.end : 0);
    const dice *loaded = met->tick > 0 && showing % 2 == 0 ? &met->dice
                         : showing < MOST_DOUBTS           ? &bfi_other_dice[showing]
                                                           : &even_dice;
    begin_bots_play(p, loaded == &met->dice ? met->seed : p->options.seed + (uint64_t)showing, loaded, SHOWING_EFFORT,
                    horizon);
    while (play_bots_tick(p) && p->record.tick - p->record.gained_at < patience)
        continue;
    return p->record.harmed || (!p->forced && bf_fight_result(p->live) == BF_RUNNING);
}

// The bot can be lucky, so it gets other rolls until it loses; if it never does, the verdict is not to be trusted. It
// can also be unlucky, or see the trap and stay out of it, so it tries a few times to get as far as the ghost did. Of
// two plays that get as far, one that is hit shows more.
bool bfi_play_failure(bf_proof *p) {
    play_record best = {0};
    int32_t least_left = INT32_MAX, ghosts = p->is_doomed ? INT32_MAX - 1 : p->least_left;
    for (int32_t i = 0, failures = 0; i < MOST_SHOWINGS && failures < MOST_FAILURES; i++) {
        bool is_behind = least_left > ghosts;
        if (!is_behind && (best.harmed || p->rig.rolls.count == 0 || failures >= MOST_FAILURES / 2))
            break;
        if (!shows_failure(p, i, is_behind && failures % 2 == 1 && !best.harmed ? SHORT_SIGHT : FAR_SIGHT))
            continue;
        failures++;
        int32_t left = bfi_bosses_left(p->live);
        // One that got further than the search did has taken risks, so it does not show where safe play ends.
        bool was_lucky = !p->record.harmed && p->frontier < INT32_MAX && left < p->frontier;
        left = was_lucky ? INT32_MAX - 1 : left;
        if (left < least_left || (left == least_left && p->record.harmed && !best.harmed)) {
            least_left = left;
            best = p->record;
            keep_witness(p);
        }
    }
    p->record = best;
    return least_left < INT32_MAX;
}

// The first sample has its own rolls. In the others every result is as likely, so that a rare one comes up.
bool bfi_sample_work(bf_proof *p) {
    if (!p->sampling)
        begin_bots_play(p, p->options.seed + (uint64_t)p->fights, p->fights > 0 ? &even_dice : NULL, SAMPLE_EFFORT,
                        FAR_SIGHT);
    p->sampling =
        play_bots_tick(p) && p->record.tick - p->record.gained_at < LONGEST_STALL_SECONDS * p->rig.encounter->tick_rate;
    if (p->sampling || p->rig.had_fault || has_failed(&p->rig.budget))
        return !p->rig.had_fault;
    p->fights++;
    if (p->record.harmed || bf_fight_result(p->live) != BF_VICTORY)
        return false;
    note_survived(p);
    if (p->hitless_fights++ == 0)
        keep_witness(p);
    return p->fights < p->options.fights;
}
