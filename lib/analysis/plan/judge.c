// Scores what happens on a line, by what any fight has: hits, damage, deflects, pickups, meters and distance.
#include "analysis/plan/parts.h"

#include "base/convert.h"

enum {
    WORTH_VICTORY = 1000000,
    WORTH_DAMAGE = 8000, // any damage to a boss, so that a chip off a huge one still outweighs the small things
    WORTH_POOL = 300000, // all of a boss's pool
    WORTH_MINION = 3000, // all of another foe's health
    WORTH_PICKUP = 20000,
    WORTH_DEFLECT = 1500,
    WORTH_STAGGER = 1500,
    WORTH_METER = 2000, // one of its own, full
    COST_PRESS = 12,
    COST_EVASION = 2000,
    COST_ASTRAY = 60000, // from where the file says to stand
    HARM_HIT = 60000,
    HARM_HEALTH = 1000000, // all of its own
    HARM_LOSS = 100000000
};

static int64_t weight_at(const planner *p, int32_t tick) {
    return 2 * (int64_t)p->horizon - tick;
}

static int64_t share_of(int64_t worth, const bf_event *e, const actor_view *a) {
    fixed amount = 0;
    bool is_known = a->max_hp > 0 && quantise(e->amount, FIXED_MAX, &amount);
    return is_known ? bfi_mul_div(worth, min64(amount, a->max_hp), a->max_hp) : worth;
}

static bool can_hurt_a_boss(const bf_fight *f, bf_actor who) {
    EACH_ACTOR (f, a) {
        if (is_boss(&a) && a.alive && bfi_view_vulnerable(f, a.id, who))
            return true;
    }
    return false;
}

// Damage dealt counts, and not health left: a boss that heals when its twin falls must not put it off the kill.
static int64_t worth_of_damage(const planner *p, const actor_view *me, const bf_event *e, line_score *s) {
    actor_view victim = bfi_view_actor(p->scratch, e->target), by = bfi_view_actor(p->scratch, e->actor);
    bool by_ally = by.def && by.id != me->id && by.team == me->team && by.owner != me->id;
    if (by_ally || (victim.def && victim.team == me->team))
        return 0;
    bool is_wanted = p->named ? e->target == p->named : is_boss(&victim);
    if (!is_wanted && (p->named || p->objective.is_far_end || can_hurt_a_boss(p->scratch, me->id)))
        return share_of(WORTH_MINION, e, &victim) / (victim.def ? 1 : 4);
    s->has_progress = true;
    return WORTH_DAMAGE + (is_wanted ? share_of(WORTH_POOL, e, &victim) : 0);
}

// A status that another gives for good, with no hit, is a power-up.
bool bfi_is_pickup(const planner *p, const bf_event *e) {
    if (e->type != BF_EVENT_STATUS_START || e->target != p->request.who || e->actor == p->request.who)
        return false;
    const ability *status = bfi_find_ability(p->encounter, e->name, true);
    return status && !status->status.duration;
}

static int64_t worth_of(const planner *p, const bf_event *e, line_score *s) {
    bf_actor who = p->request.who;
    if (e->type == BF_EVENT_DAMAGE || e->type == BF_EVENT_HEAL) {
        actor_view me = bfi_view_actor(p->scratch, who);
        if (e->type == BF_EVENT_HEAL)
            return e->target == who && e->actor == who && p->is_wounded ? share_of(HARM_HEALTH / 2, e, &me) : 0;
        return e->target != who && me.def ? worth_of_damage(p, &me, e, s) : 0;
    }
    if (e->type == BF_EVENT_STATE && e->name == p->encounter->known.staggered) {
        actor_view a = bfi_view_actor(p->scratch, e->actor);
        return is_boss(&a) ? WORTH_STAGGER : 0;
    }
    if (bfi_is_pickup(p, e))
        return WORTH_PICKUP;
    return e->type == BF_EVENT_HIT && e->target == who && e->outcome == BF_OUTCOME_PERFECT ? WORTH_DEFLECT : 0;
}

int64_t bfi_cost_of_harm(const planner *p, int32_t tick) {
    const step_view *now = &p->step.seen;
    actor_view me = bfi_view_actor(p->scratch, p->request.who);
    int64_t harm = 0;
    for (const bf_event *e = now->events; e < now->events + now->event_count; e++) {
        if (is_harm(e, p->request.who))
            harm += e->type == BF_EVENT_HIT ? HARM_HIT : share_of(HARM_HEALTH, e, &me);
    }
    return (is_beyond(p->request.limit, &p->step)
                ? HARM_LOSS
                : (harm >> stall_level(p)) / (1 + p->request.allies * p->request.allies / 4)) *
           weight_at(p, tick);
}

static void judge_harm(const planner *p, line_score *s, int32_t tick) {
    s->is_lost = is_beyond(p->request.limit, &p->step);
    s->harm += bfi_cost_of_harm(p, tick);
    if (tick < p->request.fixed_count && !s->is_lost)
        return;
    s->hit_by = s->hit_count == 0 && p->step.harm ? p->step.harm->attack : s->hit_by;
    s->hit_count = min32(s->hit_count + 1, MOST_HITS);
    s->hits[s->hit_count - 1] = tick;
}

// Judges the step that bfi_plan_step has just made.
void bfi_judge_step(const planner *p, line_score *s, int32_t tick, control input) {
    const step_view *now = &p->step.seen;
    int64_t gain = (input.press ? -COST_PRESS : 0) + (now->result == BF_VICTORY ? WORTH_VICTORY : 0);
    gain -= p->request.is_careful && (input.press & p->evasive) ? COST_EVASION : 0;
    for (const bf_event *e = now->events; e < now->events + now->event_count; e++)
        gain += worth_of(p, e, s);
    s->gain += gain * weight_at(p, tick) - ((input.x | input.z) != 0 ? p->horizon / 4 : 0);
    if (p->step.harm || has_lost(&p->step))
        judge_harm(p, s, tick);
    s->has_progress |= now->result == BF_VICTORY;
    s->is_over = s->is_lost || now->result != BF_RUNNING;
    s->rolled_at = now->roll_count > 0 ? min32(s->rolled_at, tick) : s->rolled_at;
    s->held = (s->held | input.press) & ~input.release;
    s->is_rising = now->player_at.y > s->place.y;
    s->is_grounded = now->player_grounded;
    s->place = now->player_at;
    s->ground_height = s->is_grounded || !p->kit->gravity ? s->place.y : s->ground_height;
}

// A full meter is taken to be good, as a charge or a store of bombs is. Where it is not, the harm shows soon enough.
static int64_t stock_of(const planner *p) {
    int64_t stock = 0;
    for (const meter_def *meter = p->kit->meters; meter < p->kit->meters + p->kit->meter_count; meter++) {
        fixed most = bfi_view_number(p->scratch, p->request.who, meter->max);
        fixed value = clamp64(bfi_view_meter(p->scratch, p->request.who, meter), 0, max64(most, 0));
        stock += most > 0 ? bfi_mul_div(WORTH_METER, value, most) : 0;
    }
    return stock;
}

// What lasts counts for the stride that has ended, and at the end of the line for a horizon more.
void bfi_judge_position(const planner *p, line_score *s, int32_t tick) {
    int64_t weight = p->stride + (tick + p->stride >= p->horizon ? p->horizon : 0), lasting = stock_of(p);
    const advice_def *told = bfi_place_to_stand(p, p->scratch);
    if (told) {
        vec3 off = vec_sub(bfi_view_point(p->scratch, p->request.who, told->stand), s->place);
        fixed allowed = told->within ? bfi_view_number(p->scratch, p->request.who, told->within)
                                     : (fixed)p->pace * sixtieths(p->encounter, 15);
        lasting -= vec_length(off) > allowed ? COST_ASTRAY : 0;
    }
    // The height of a jump does not count. Within half a second's walk of a foe, where to go is for trying to find.
    vec3 place = {s->place.x, min32(s->place.y, s->ground_height), s->place.z};
    int64_t way = bfi_way_to_objective(p, p->scratch, p->encounter->terrain.has_pieces ? s->place : place);
    if (p->objective.is_far_end)
        lasting -= 4 * way;
    else
        s->distance += max64(way - 16 * (int64_t)sixtieths(p->encounter, 30), 0) * weight;
    s->stock_gain += lasting * weight;
    s->gain += lasting * weight;
}

int64_t bfi_worth(const line_score *s) {
    return s->gain - s->harm - (s->has_progress ? s->distance / 8 : s->distance);
}
