// Plays lines on copies of the fight: as they are meant, and as they might go instead.
#include "analysis/plan/parts.h"

void bfi_plan_step(planner *p, control input) {
    bfi_give_input(p->scratch, p->request.who, input);
    rollout_step(p->scratch, p->request.who, &p->step);
    p->result.steps++;
    p->result.work += 1 + crowding(&p->step.seen);
    if (p->step.fault) {
        p->fault = *p->step.fault;
        p->result.fault = &p->fault;
    }
}

static void start_from(planner *p, const bf_fight *f, const dice *loaded) {
    bfi_copy_for_search(p->scratch, f);
    bfi_load_dice(p->scratch, loaded);
    bfi_attach_ghost(p->scratch, p->request.ghost);
}

// In a long level, most of the work of a step is for things that the plan cannot get to.
static void start_from_present(planner *p, const bf_fight *f, const dice *loaded) {
    enum { CROWD = 48 };
    vec3 place = {0};
    start_from(p, f, loaded);
    if (bfi_view_fight(f).actor_count > CROWD && bfi_view_place(f, p->request.who, &place) && p->pace > 0)
        bfi_dismiss_far(p->scratch, place, (fixed)p->pace * (p->horizon + sixtieths(p->encounter, 30)));
}

// A stick that is only just tilted turns the player, and hardly moves it.
static control stick_toward(const planner *p, fixed x, fixed z, fixed range, bool must_face) {
    z = has_second_axis(p) ? z : 0;
    fixed length = length_of(x, z), tilt = clamp64(fixed_div(length - range, max32(p->pace, 1)), 0, ONE);
    tilt = must_face ? max64(tilt, ONE / 64) : tilt;
    return (control){to_coord(bfi_mul_div(x, tilt, max64(length, 1))),
                     .z = to_coord(bfi_mul_div(z, tilt, max64(length, 1)))};
}

static control go_toward(const planner *p, const order *o, const line_score *s, bool must_face, uint32_t *held) {
    vec3 to = p->objective.place, next;
    bool needs_jump = false;
    if (o->whom && !bfi_view_place(p->scratch, o->whom, &to))
        return (control){0};
    fixed range = o->x;
    if (o->whom == p->objective.actor && vec_length(vec_sub(to, s->place)) > range &&
        bfi_next_waypoint(p, s->place, &next, &needs_jump)) {
        to = next;
        range = 0;
    }
    uint32_t hop = o->hop ? 1U << (o->hop - 1) : 0;
    if (s->is_grounded ? needs_jump && !has_flag(s->held, hop) : s->is_rising && has_flag(s->held, hop))
        *held |= hop;
    return stick_toward(p, (fixed)to.x - s->place.x, (fixed)second_axis(p, to) - second_axis(p, s->place), range,
                        must_face);
}

static control carry_out(const planner *p, const line *l, int32_t tick, const line_score *s) {
    if (tick < p->request.fixed_count)
        return p->request.fixed[tick];
    if (tick >= p->request.rests_from && tick < p->request.rests_until)
        return (control){.release = s->held};
    const order *o = &l->beats[tick].order;
    uint32_t held = o->held & ~p->spared, changes = tick + 1 < l->length ? l->beats[tick + 1].order.held ^ o->held : 0;
    control c = {o->x, .z = o->z};
    if (o->way == WAY_PLACE)
        c = stick_toward(p, (fixed)o->x - s->place.x, (fixed)o->z - second_axis(p, s->place), 0, false);
    else if (o->way == WAY_TOWARD)
        c = go_toward(p, o, s, (changes & ~p->evasive & (~o->held | ~s->held | p->charges)) != 0 && !p->kit->faces,
                      &held);
    c.press = held & ~s->held;
    c.release = s->held & ~held;
    c.aim = p->request.aims && c.press && !(c.press & p->evasive) ? o->whom : 0;
    return c;
}

static uint32_t look_of(const step_view *seen) {
    uint64_t look = 0;
    for (const bf_event *e = seen->events; e < seen->events + seen->event_count; e++)
        look = quick_mix(quick_mix(look, (uint64_t)e->type + 1), (uint64_t)e->attack << 32 | e->name);
    return (uint32_t)(look ^ look >> 32);
}

static void note_moment(planner *p, int32_t tick) {
    const step_view *seen = &p->step.seen;
    bool is_notable = false;
    for (const bf_event *e = seen->events; e < seen->events + seen->event_count; e++)
        is_notable |= e->actor != p->request.who && (e->type == BF_EVENT_STATE || e->type == BF_EVENT_HITBOX_START);
    if (is_notable && p->moment_count < MOST_MOMENTS && tick >= p->request.fixed_count)
        p->moments[p->moment_count++] = tick;
}

static void keep_checkpoint(planner *p, int32_t index, const line_score *s) {
    p->reached = index;
    p->checkpoints[index].score = *s;
    bfi_copy_for_search(p->checkpoints[index].fight, p->scratch);
}

static void begin_best_line(planner *p) {
    const plan_request *r = &p->request;
    start_from_present(p, r->fight, r->dice);
    bfi_view_step(p->scratch, r->who, &p->step.seen);
    vec3 place = p->step.seen.player_at;
    keep_checkpoint(p, 0,
                    &(line_score){.rolled_at = NOT_SOON,
                                  .held = bfi_view_held(r->fight, r->who),
                                  .place = place,
                                  .ground_height = place.y,
                                  .is_grounded = p->step.seen.player_grounded});
}

// While the best line is never hit, a draft that is needs mending first, and what follows the hit is of no use.
static bool is_cut_short(const planner *p, const line *l, const line_score *s) {
    return s->is_over || (s->hit_count > 0 && l != p->best && p->best->score.hit_count == 0 && stall_level(p) == 0);
}

void bfi_play_line(planner *p, line *l) {
    bool keeps = l == p->best;
    if (keeps && l->edited_from == 0)
        begin_best_line(p);
    int32_t index = min32(l->edited_from / p->stride, p->reached), tick = index * p->stride;
    line_score s = p->checkpoints[index].score;
    start_from(p, p->checkpoints[index].fight, p->request.dice);
    p->reached = keeps ? index : p->reached;
    while (keeps && p->moment_count > 0 && p->moments[p->moment_count - 1] >= tick)
        p->moment_count--;
    for (; tick < p->horizon && !is_cut_short(p, l, &s); tick++) {
        beat *b = &l->beats[tick];
        b->place = s.place;
        b->control = carry_out(p, l, tick, &s);
        bfi_plan_step(p, b->control);
        bfi_judge_step(p, &s, tick, b->control);
        b->look = look_of(&p->step.seen);
        l->early_worth = tick < p->early_end ? s.gain - s.stock_gain - s.harm : l->early_worth;
        if (keeps)
            note_moment(p, tick);
        if ((tick + 1) % p->stride != 0 || s.is_over)
            continue;
        bfi_judge_position(p, &s, tick);
        if (keeps && tick + 1 < p->horizon)
            keep_checkpoint(p, (tick + 1) / p->stride, &s);
    }
    s.harm += tick < p->horizon && !s.is_over ? ((int64_t)2 * p->horizon - tick) << 26 : 0;
    for (; tick < p->horizon; tick++)
        l->beats[tick] = (beat){l->beats[tick].order, .place = s.place};
    l->score = s;
}

// The line's controls, `late` ticks behind from where they can still be changed.
static control slipped(const planner *p, const line *l, int32_t tick, int32_t late) {
    int32_t first = p->request.fixed_count, from = tick - late;
    if (tick < first)
        return l->beats[tick].control;
    control c = l->beats[clamp64(from, first, l->length - 1)].control;
    c.press = from < first ? 0 : c.press;
    c.release = from < first ? 0 : c.release;
    for (int32_t i = first; tick == first && i < min32(from, l->length); i++) {
        c.press |= l->beats[i].control.press;
        c.release |= l->beats[i].control.release;
    }
    return c;
}

static void weigh_slip(planner *p, line *l, int32_t late, int32_t share) {
    int32_t index = min32(p->request.fixed_count / p->stride, p->reached);
    line_score s = p->checkpoints[index].score;
    start_from(p, p->checkpoints[index].fight, p->request.dice);
    for (int32_t tick = index * p->stride; tick < p->early_end + max32(late, 0) && !s.is_over; tick++) {
        control input = slipped(p, l, tick, late);
        bfi_plan_step(p, input);
        bfi_judge_step(p, &s, tick, input);
    }
    l->risk += max64(l->early_worth - (s.gain - s.stock_gain - s.harm), 0) / share;
    if (s.hit_count > l->score.hit_count)
        l->risk_at = min32(l->risk_at, s.hits[s.hit_count - 1]);
}

// A hit that comes before the player could know better counts as one of several outcomes, and one soon after for less.
static void weigh_doubt(planner *p, line *l, int32_t index) {
    const plan_request *r = &p->request;
    int32_t grace = r->grace >> stall_level(p), known_at = p->doubts_end + r->reaction;
    start_from_present(p, r->doubts[index], &bfi_other_dice[index]);
    for (int32_t tick = 0; tick < min32(known_at + grace, l->length); tick++) {
        bfi_plan_step(p, l->beats[tick].control);
        if (look_of(&p->step.seen) != l->beats[tick].look)
            known_at = min32(known_at, tick + r->reaction);
        if (p->step.seen.result == BF_VICTORY)
            return;
        if (tick < r->fixed_count || !(p->step.harm || has_lost(&p->step)))
            continue;
        l->risk += bfi_cost_of_harm(p, tick) / (tick < known_at ? MOST_DOUBTS + 1 : 32);
        l->risk_at = l->score.hit_count == 0 ? min32(l->risk_at, tick) : l->risk_at;
        return;
    }
}

void bfi_weigh_risk(planner *p, line *l) {
    const plan_request *r = &p->request;
    l->risk = 0;
    l->risk_at = NOT_SOON;
    if (l->score.is_lost)
        return;
    for (int32_t late = r->lag; late > r->lag / 3; late /= 2)
        weigh_slip(p, l, late, 2);
    // A party cannot afford to weigh the timing of every step, and needs it most for defences.
    bool is_timed = r->doubt_count > 0;
    for (int32_t tick = r->fixed_count; tick < p->early_end; tick++)
        is_timed |= (l->beats[tick].control.press & p->evasive) != 0;
    for (int32_t late = is_timed ? r->slip : 0, share = 8; late > 0; late = late > 2 ? late / 2 : 0, share /= 2) {
        weigh_slip(p, l, late, max32(share, 2));
        weigh_slip(p, l, -late, max32(share, 2));
    }
    for (int32_t i = 0; i < r->doubt_count; i++) {
        if (r->doubts[i] != r->fight || l->score.rolled_at < p->doubts_end)
            weigh_doubt(p, l, i);
    }
}
