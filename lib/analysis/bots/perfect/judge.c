// Scores what happens on a line, by what any fight has: hits, damage, deflects, pickups, meters and distance.
#include "analysis/bots/perfect/plan.h"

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
    COST_PRESS = 6,
    COST_TURN = 2,
    HARM_HIT = 20000,
    HARM_HEALTH = 1000000 // all of its own
};

static int64_t share_of(int64_t worth, const bf_event *e, const actor_view *a) {
    fixed amount = 0;
    return quantise(e->amount, FIXED_MAX, &amount) ? bfi_mul_div(worth, min64(amount, a->max_hp), a->max_hp) : worth;
}

static void make_progress(line_score *t, const bf_event *e, int64_t worth) {
    t->now[MEASURE_GAIN] += worth;
    t->gained_at = e->tick;
}

static bool can_hurt_a_boss(const bf_fight *f, const actor_view *me) {
    EACH_ACTOR (f, a) {
        if (is_boss(&a) && a.alive && bfi_view_vulnerable(f, a.id, me->id))
            return true;
    }
    return false;
}

// Damage dealt counts, and not health left: a boss that heals when its twin falls must not put it off the kill.
static void judge_damage(const planner *p, const bf_fight *f, const actor_view *me, const bf_event *e, line_score *t) {
    actor_view victim = bfi_view_actor(f, e->target), by = bfi_view_actor(f, e->actor);
    bool by_ally = by.def && by.id != me->id && by.team == me->team && by.owner != me->id;
    if (by_ally || (victim.def && victim.team == me->team))
        return;
    if (is_boss(&victim))
        make_progress(t, e, WORTH_DAMAGE + share_of(WORTH_POOL, e, &victim));
    else if (!p->goal && !can_hurt_a_boss(f, me))
        make_progress(t, e, WORTH_DAMAGE);
    else
        t->now[MEASURE_GAIN] += victim.def ? share_of(WORTH_MINION, e, &victim) : WORTH_MINION / 4;
}

// A status that another gives for good, with no hit, is a power-up.
static bool is_pickup(const planner *p, const bf_event *e) {
    if (e->target != p->who || e->actor == p->who)
        return false;
    const ability *status = bfi_find_ability(p->encounter, e->name, true);
    return status && !status->status.duration;
}

static void judge_event(const planner *p, const bf_fight *f, const actor_view *me, const bf_event *e, line_score *t) {
    if (is_harm(e, p->who)) {
        t->hit_at = min32(t->hit_at, e->tick);
        t->now[MEASURE_HARM] += e->type == BF_EVENT_HIT ? HARM_HIT : share_of(HARM_HEALTH, e, me);
    } else if (e->type == BF_EVENT_DAMAGE) {
        judge_damage(p, f, me, e, t);
    } else if (e->type == BF_EVENT_HEAL && e->target == p->who) {
        t->now[MEASURE_GAIN] += share_of(HARM_HEALTH / 4, e, me);
    } else if (e->type == BF_EVENT_HIT && e->target == p->who && e->outcome == BF_OUTCOME_PERFECT) {
        t->now[MEASURE_GAIN] += WORTH_DEFLECT;
    } else if (e->type == BF_EVENT_STATE && e->name == p->encounter->known.staggered) {
        actor_view a = bfi_view_actor(f, e->actor);
        t->now[MEASURE_GAIN] += is_boss(&a) && a.team != me->team ? WORTH_STAGGER : 0;
    } else if (e->type == BF_EVENT_STATUS_START && is_pickup(p, e)) {
        make_progress(t, e, WORTH_PICKUP);
    }
}

// Judges the step that bfi_plan_step has just made on the checkpoint.
void bfi_judge_step(const planner *p, checkpoint *m, control next) {
    const step_view *now = &p->score.seen;
    line_score *t = &m->score;
    int32_t tick = now->tick - 1;
    for (uint32_t pressed = next.held & ~m->last.held; pressed != 0; pressed &= pressed - 1)
        t->now[MEASURE_GAIN] -= COST_PRESS;
    if (next.x != m->last.x || next.z != m->last.z)
        t->now[MEASURE_GAIN] -= COST_TURN;
    if (now->event_count > 0) {
        actor_view me = bfi_view_actor(m->fight, p->who);
        for (int32_t i = 0; i < now->event_count && me.def; i++)
            judge_event(p, m->fight, &me, &now->events[i], t);
    }
    if (now->player_grounded || !p->kit->gravity)
        t->ground_height = now->player_height;
    if (now->roll_count > 0)
        t->rolled_at = tick;
    if (now->result == BF_VICTORY) {
        t->now[MEASURE_GAIN] += WORTH_VICTORY;
        t->gained_at = tick;
    } else if (has_lost(&p->score)) {
        t->died_at = tick;
        t->hit_at = min32(t->hit_at, tick);
    }
}

// A full meter is taken to be good, as a charge or a store of bombs is. Where it is not, the harm shows soon enough.
static int64_t stock_of(const planner *p, const bf_fight *f) {
    int64_t stock = 0;
    for (const meter_def *meter = p->kit->meters; meter < p->kit->meters + p->kit->meter_count; meter++) {
        fixed most = bfi_view_number(f, p->who, meter->max);
        stock += most > 0 ? bfi_mul_div(WORTH_METER, clamp64(bfi_view_meter(f, p->who, meter), 0, most), most) : 0;
    }
    return stock;
}

void bfi_judge_position(const planner *p, checkpoint *m) {
    actor_view me = bfi_view_actor(m->fight, p->who);
    line_score *t = &m->score;
    if (!me.alive)
        return;
    int64_t stock = stock_of(p, m->fight);
    t->now[MEASURE_GAIN] += stock - t->stock;
    t->stock = stock;
    // Within half a second's walk of a foe, which way to go is for the search to find.
    int64_t near_enough = p->goal ? 0 : 16 * (int64_t)sixtieths(p, 30);
    // The height of a jump does not count.
    vec3 place = {me.position.x, min32(me.position.y, t->ground_height), me.position.z};
    t->now[MEASURE_DISTANCE] = max64(bfi_way_to(p, place, bfi_objective(p, m->fight, &me)) - near_enough, 0);
}

// Only scores at one tick compare. The longer it goes without progress, the less it minds paying for some.
int64_t bfi_total_score(const planner *p, const line_score *t, bool with_harm) {
    int64_t total[MEASURE_COUNT];
    for (int i = 0; i < MEASURE_COUNT; i++)
        total[i] = t->sum[i] + t->now[i] * MOST_STRIDES * p->stride;

    int64_t distance = ticks_stalled(p) > 0 || p->goal ? total[MEASURE_DISTANCE] : 0;
    return total[MEASURE_GAIN] - distance - (with_harm ? total[MEASURE_HARM] >> stall_level(p) : 0);
}
