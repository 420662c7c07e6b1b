// Simulates a few simple ways of moving, and picks the one that keeps clear of harm and gets nearest to its goal.
#include "analysis/bots/human/parts.h"

// Costs are in ticks of walking, for each sample.
enum { HIT_COST = 2000, NEAR_MISS_COST = 160, FACING_COST = 12, JUMP_COST = 40, CHANGE_COST = 6, CLIMB_COST = 3 };
enum { EDGE_LANDING_COST = 500 };

typedef struct trial {
    const human *h;
    plan plan;
    int32_t rooted;
    body body;
    coord footing;    // the height at which it last stood
    int32_t cut;      // when the jump button is let go
    fixed cost, risk; // `risk` is the part of the cost that comes from threats
    danger danger;
    bool is_hurt;
} trial;

static bool overlaps(fixed a, fixed b, fixed reach) {
    return abs64(a - b) < reach;
}

// Puts the feet back at the edge of any solid that they have entered along one axis, and returns that one.
static const obstacle *stopped_by(const human *h, vec3 from, vec3 *to, bool vertical) {
    const obstacle *found = NULL;
    for (const obstacle *o = h->obstacles; o < h->obstacles + h->obstacle_count; o++) {
        fixed wide = (fixed)o->half.x + h->half.x, tall = (fixed)o->half.y + h->half.y, slack = h->half.x / 64;
        fixed level = (fixed)o->center.y - h->half.y;
        if (!overlaps(to->x, o->center.x, wide - slack) || !overlaps(to->y, level, tall - (vertical ? 0 : slack)) ||
            (!is_side_view(h) && !overlaps(to->z, o->center.z, (fixed)o->half.z + h->half.z - slack)))
            continue;
        fixed distance = rough_distance(*to, o->center);
        if (o->round && (vertical || distance >= wide || distance >= rough_distance(from, o->center)))
            continue;
        if (vertical && overlaps(from.y, level, tall - slack))
            continue;
        found = o;
        if (vertical)
            to->y = to_coord(from.y > level ? level + tall : level - tall);
        else
            *to = from;
    }
    return found;
}

static coord eased(coord from, fixed to, fixed most) {
    return to_coord(from + clamp64(to - from, -most, most));
}

static void walk(trial *t, int32_t time) {
    const human *h = t->h;
    body *b = &t->body;
    vec3 stick = time >= t->rooted && time < t->rooted + t->plan.walk ? t->plan.stick : (vec3){0};
    fixed grip = b->grounded && b->feet.y == h->body.feet.y ? (fixed)h->traction * h->stride : COORD_MAX;
    b->velocity.x = eased(b->velocity.x, (fixed)stick.x * h->speed / ONE, grip);
    b->velocity.z = eased(b->velocity.z, (fixed)stick.z * h->speed / ONE, grip);
    b->facing = vec_is_zero(stick) ? b->facing : stick;
    fixed wide = max32(h->encounter->arena_size.x / 2 - h->half.x, 0);
    fixed deep = max32(h->encounter->arena_size.z / 2 - h->half.z, 0);
    vec3 to = {(coord)clamp64(b->feet.x + ((fixed)b->velocity.x + h->push.x) * h->stride, -wide, wide), b->feet.y,
               (coord)clamp64(b->feet.z + ((fixed)b->velocity.z + h->push.z) * h->stride, -deep, deep)};
    if (!vec_equal(to, b->feet))
        stopped_by(h, b->feet, &to, false);
    b->feet = to;
}

static void fall(trial *t, int32_t time) {
    const human *h = t->h;
    body *b = &t->body;
    if (t->plan.jump != NO_JUMP && time >= t->rooted + t->plan.jump && b->grounded) {
        b->velocity.y = h->kit.jump_speed;
        t->cut = time + t->plan.hold;
        t->plan.jump = NO_JUMP;
    }
    if (h->kit.cuts_jump && time >= t->cut)
        b->velocity.y = min32(b->velocity.y, 0);
    coord before = b->velocity.y;
    b->velocity.y = to_coord(max64(before - (fixed)h->kit.gravity * h->stride, -h->kit.max_fall));
    vec3 to = b->feet;
    to.y = to_coord(max64(to.y + ((fixed)before + b->velocity.y) * h->stride / 2, 0));
    const obstacle *ledge = stopped_by(h, b->feet, &to, true);
    bool stopped = to.y == 0 || ledge;
    // A landing on the very edge may be a miss.
    if (ledge && !b->grounded && b->velocity.y <= 0 && !overlaps(to.x, ledge->center.x, ledge->half.x))
        t->risk += EDGE_LANDING_COST * (abs64((fixed)to.x - ledge->center.x) - ledge->half.x) / max32(h->half.x, 1);
    b->grounded = stopped && b->velocity.y <= 0;
    b->velocity.y = stopped ? 0 : b->velocity.y;
    b->feet = to;
    t->footing = b->grounded ? to.y : min32(t->footing, to.y);
}

static void meet(trial *t, const threat *harm, int32_t sample) {
    const human *h = t->h;
    int32_t time = sample * h->stride;
    bool opens = time <= harm->from + h->stride;
    if (harm->answer && !t->danger.exists)
        t->danger = (danger){.exists = true,
                             .at = h->memory.now + (opens ? harm->from : time),
                             .error = harm->is_shot ? 0 : harm->error,
                             .actor = harm->actor,
                             .answer = harm->answer,
                             .is_shot = harm->is_shot,
                             .staggers = harm->staggers};
    else if (!t->danger.exists)
        t->danger = (danger){.exists = true, .at = h->memory.now + time, .is_shot = harm->is_shot};
}

// What is far off is less sure, and leaves time to think again.
static void face_threats(trial *t, int32_t sample, uint32_t *awaited) {
    const human *h = t->h;
    vec3 core = vec_add(t->body.feet, h->core_offset);
    fixed margin = h->margin, urgency = 2 * SAMPLES - sample * 3 / 2;
    for (int32_t n = 0; n < h->nearby_count[sample]; n++) {
        uint8_t i = h->nearby[sample][n];
        const threat *harm = &h->threats[i];
        fixed pad = harm->blur + margin + h->core.x;
        if (!overlaps(core.x, harm->path[sample].x, harm->shape.extent.x + pad) ||
            !overlaps(core.z, harm->path[sample].z, harm->shape.extent.z + pad) || (*awaited >> i & 1))
            continue;
        fixed gap = bfi_outline_gap(&harm->shape, vec_sub(core, harm->path[sample]), h->core) - harm->blur;
        bool in_time = harm->prefers_answer && (harm->is_shot || (sample - 1) * h->stride <= harm->from);
        if (gap <= (in_time && !harm->is_shot ? margin : 0))
            meet(t, harm, sample);
        if (in_time) {
            *awaited |= (uint32_t)(gap <= (harm->is_shot ? 0 : margin)) << i;
        } else if (gap <= 0) {
            t->risk += (HIT_COST + min64(-gap * NEAR_MISS_COST / margin, HIT_COST)) * harm->harm * urgency / SAMPLES;
            t->is_hurt = true;
        } else if (gap < margin) {
            t->risk += NEAR_MISS_COST * (margin - gap) / margin * (margin - gap) / margin * urgency / SAMPLES;
        }
    }
}

// How far it is into the strip along the walls, where it could be cornered.
static fixed cornered_by(const human *h, vec3 feet) {
    vec3 size = h->encounter->arena_size;
    fixed room = min64(size.x / 2 - abs64(feet.x), is_side_view(h) ? COORD_MAX : size.z / 2 - abs64(feet.z));
    return max64(4 * (fixed)h->half.x - room, 0);
}

static fixed cost_of_place(const trial *t, int32_t time) {
    const human *h = t->h;
    const goal *g = &h->goal;
    vec3 way = vec_sub(g->point, t->body.feet);
    fixed distance = rough_length(way.x, way.z), astray = max64(abs64(distance - g->range) - g->slack, 0);
    if (g->in_air)
        astray += CLIMB_COST * abs64(way.y);
    if (g->on_footing)
        astray += CLIMB_COST * max64((fixed)g->point.y - t->footing, 0);
    else if (g->range > 0)
        astray += cornered_by(h, t->body.feet) * 3 / 2;
    // After a real walk it will think again, and turn round then.
    bool will_turn = t->plan.walk > sixtieths(h, 8) && time >= t->rooted + t->plan.walk;
    fixed ahead = ((fixed)way.x * t->body.facing.x + (fixed)way.z * t->body.facing.z) / ONE;
    return astray / max32(h->speed, 1) + (g->faces && !will_turn && ahead < distance * 15 / 16 ? FACING_COST : 0);
}

static bool has_come_to_rest(const trial *t, int32_t time) {
    return time >= t->rooted + t->plan.walk && t->plan.jump == NO_JUMP &&
           (t->body.grounded || t->h->kit.gravity == 0) && vec_is_zero(t->body.velocity) && vec_is_zero(t->h->push);
}

// Gives up once it costs more than `limit`.
static trial simulate_plan(const human *h, plan p, int32_t rooted, fixed limit) {
    trial t = {.h = h, .plan = p, .rooted = rooted, .body = h->body, .footing = h->body.feet.y};
    t.footing = h->body.grounded ? t.footing : 0;
    t.cut = h->kit.jump == NO_ACTION ? 0 : h->memory.release_at[h->kit.jump] - h->memory.now;
    t.cost = (p.jump == NO_JUMP ? 0 : JUMP_COST) + (vec_equal(p.stick, h->memory.plan.stick) ? 0 : CHANGE_COST);
    uint32_t awaited = 0;
    fixed place = 0;
    bool rests = false;
    for (int32_t sample = 0; sample < SAMPLES && t.cost + t.risk < limit; sample++) {
        if (!rests) {
            walk(&t, sample * h->stride);
            if (h->kit.gravity > 0)
                fall(&t, sample * h->stride);
            place = h->goal.exists ? cost_of_place(&t, sample * h->stride) : 0;
            rests = has_come_to_rest(&t, sample * h->stride);
        }
        face_threats(&t, sample, &awaited);
        t.cost += place;
    }
    t.cost += t.risk;
    t.plan = p;
    return t;
}

typedef struct search {
    const human *h;
    int32_t rooted;
    bool any_safe; // the first plan that is not hurt will do
    trial best;
} search;

static void try_plan(search *s, plan p) {
    if (s->any_safe && !s->best.is_hurt)
        return;
    trial t = simulate_plan(s->h, p, s->rooted, s->best.cost);
    if (t.cost < s->best.cost)
        s->best = t;
}

static void try_walk(search *s, vec3 stick, int32_t length) {
    static const int32_t waits[] = {0, 6, 14, 26};
    const human *h = s->h;
    plan p = {stick, length, NO_JUMP, FAR_FUTURE};
    try_plan(s, p);
    bool has_reason = is_side_view(h) ? h->threat_count > 0 || h->goal.in_air || h->goal.on_footing
                                      : h->must_jump && vec_is_zero(stick);
    if (h->kit.jump == NO_ACTION || !has_reason)
        return;
    for (int i = 0; i < COUNT_OF(waits); i++) {
        p.jump = i == 0 ? 0 : sixtieths(h, waits[i]);
        try_plan(s, p);
    }
    if (h->kit.cuts_jump && h->body.grounded)
        try_plan(s, (plan){stick, length, 0, sixtieths(h, 6)});
}

static void search_plans(search *s) {
    static const int32_t lengths[] = {FAR_FUTURE, 22, 10, 2};
    const human *h = s->h;
    try_walk(s, (vec3){0}, 0);
    int32_t ways = !is_side_view(h) && (s->best.risk > 0 || h->threat_count > 1 || h->obstacle_count > 1) ? 8 : 2;
    coord first = heading_between(h->body.feet, h->goal.exists ? h->goal.point : (vec3){0}, DEGREES(90));
    for (int32_t i = 0; i < ways && s->best.cost > CHANGE_COST; i++) {
        vec3 stick = vec_along(first + (fixed)i * DEGREES(360) / ways, ONE);
        for (int k = 0; k < COUNT_OF(lengths); k++)
            try_walk(s, stick, sixtieths(h, lengths[k]));
    }
}

static plan rest_of(plan p, int32_t done) {
    p.walk = max32(p.walk - done, 0);
    p.stick = p.walk > 0 ? p.stick : (vec3){0};
    p.jump = p.jump == NO_JUMP ? NO_JUMP : max32(p.jump - done, 0);
    return p;
}

// It keeps to a plan for a little, unless that has come to look worse.
void bfi_choose_plan(human *h) {
    fight_memory *m = &h->memory;
    search s = {.h = h, .rooted = max32(m->rooted_until - m->now, 0)};
    s.best = simulate_plan(h, rest_of(m->plan, max32(m->now - m->plan_from, 0)), s.rooted, FIXED_MAX);
    if (s.best.is_hurt || s.best.risk > m->risk + NEAR_MISS_COST || m->now - m->searched_at >= sixtieths(h, 12) ||
        m->was_grounded != h->body.grounded) {
        search_plans(&s);
        m->searched_at = m->now;
        m->risk = s.best.risk;
    }
    m->was_grounded = h->body.grounded;
    m->plan = s.best.plan;
    m->plan_from = m->now + s.rooted;
    m->danger = s.best.danger;
}

bool bfi_can_stand_for(const human *h, int32_t ticks) {
    search s = {.h = h, .rooted = ticks, .any_safe = true};
    s.best = simulate_plan(h, (plan){.jump = NO_JUMP}, ticks, FIXED_MAX);
    if (s.best.is_hurt)
        search_plans(&s);
    return !s.best.is_hurt;
}
