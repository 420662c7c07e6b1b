// Turns what it saw a moment ago into where harm will be from now on.
#include "analysis/bots/human/parts.h"

#include "base/convert.h"
#include "base/random.h"

enum { SLIGHT_HARM = 1, MORTAL_HARM = 4 };

typedef struct flight {
    vec3 velocity;
    coord gravity, floor; // `floor` is where its centre comes to rest
    coord rebound;
} flight;

static vec3 step_between(bf_vec3 from, bf_vec3 to) {
    vec3 start, end;
    return quantise_point(from, &start) && quantise_point(to, &end) ? vec_sub(end, start) : (vec3){0};
}

vec3 bfi_velocity_of(const bf_actor_info *a) {
    return step_between(a->previous_position, a->position);
}

static int32_t from_now(const human *h, int64_t tick) {
    return (int32_t)clamp64(tick - h->memory.now, -FAR_FUTURE, FAR_FUTURE);
}

static int32_t length_within(int32_t ticks) {
    return (int32_t)clamp64(ticks, 0, FAR_FUTURE);
}

// A threat is misjudged in the same way each time that it is thought of. False if it goes unnoticed.
static bool judge(const human *h, uint64_t key, threat *t) {
    uint64_t stream = random_stream(h->memory.seed, key);
    fixed sum = 0;
    // Three even draws from -1 to 1 make a bell with a standard deviation of 1.
    for (int i = 0; i < 3; i++)
        sum += (fixed)random_below(&stream, 2 * ONE + 1) - ONE;
    t->error = sum * h->jitter / ONE;
    return (fixed)random_below(&stream, ONE) >= h->lapses;
}

static bool stops(const defence *d, const hit_def *hit) {
    return !(d->dodges ? hit->undodgeable : hit->unblockable) && (d->first->except & hit->tags) == 0 &&
           (!d->first->only || (d->first->only & hit->tags));
}

// Where the file names no response, a boss that cannot be hurt as it is asks for a deflect.
static bool needs_opening_up(const human *h, bf_actor who) {
    const bf_actor_info *a = bf_observation_actor(h->late, who);
    const actor_def *def = a ? info_of(h, a->kind)->actor : NULL;
    bool can_stagger = false;
    for (const defence *d = h->kit.defences; d < h->kit.defences + h->kit.defence_count; d++)
        can_stagger |= d->stagger > 0;
    return can_stagger && def && def->role == BF_ROLE_BOSS && def->vulnerable && !a->vulnerable;
}

static void weigh(human *h, const hit_def *hit, threat *t) {
    t->harm = SLIGHT_HARM;
    if (!hit)
        return;
    fixed hp = 0;
    if (quantise(h->self.who->hp, FIXED_MAX, &hp) && fixed_in(bfi_guess(&h->self, hit->damage, 0)) >= hp)
        t->harm = MORTAL_HARM;
    bool stands = hit->response ? hit->response == h->deflect || hit->response == h->block
                                : hit->staggers && !t->is_shot && needs_opening_up(h, t->actor);
    for (const defence *d = h->kit.defences; d < h->kit.defences + h->kit.defence_count; d++) {
        if (stops(d, hit) && (!t->answer || t->answer->dodges == stands))
            t->answer = d;
    }
    t->prefers_answer = stands && t->answer;
    t->staggers = hit->staggers && t->answer && t->answer->stagger > 0;
    h->must_jump = h->must_jump || (hit->response && hit->response == h->jump);
}

static void fly(flight *f, vec3 *place, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        f->velocity.y = to_coord((fixed)f->velocity.y - f->gravity);
        *place = vec_add(*place, f->velocity);
        if (f->velocity.y >= 0 || place->y > f->floor)
            continue;
        place->y = f->floor;
        f->velocity = f->rebound ? (vec3){f->velocity.x, f->rebound, f->velocity.z} : (vec3){0};
    }
}

static vec3 carried(vec3 place, vec3 velocity, int64_t ticks) {
    return (vec3){to_coord(place.x + velocity.x * ticks), to_coord(place.y + velocity.y * ticks),
                  to_coord(place.z + velocity.z * ticks)};
}

static void trace(const human *h, flight f, threat *t) {
    vec3 place = t->shape.center;
    int32_t ticks = max32(h->age - fixed_to_int(t->error), 0) + h->stride;
    bool straight = f.gravity == 0 && f.velocity.y >= 0;
    t->blur = to_coord(rough_length(f.velocity.x, f.velocity.z) * h->stride / 2);
    for (int32_t k = 0; k < SAMPLES; k++, ticks = h->stride) {
        if (straight)
            place = carried(place, f.velocity, ticks);
        else
            fly(&f, &place, ticks);
        t->path[k] = place;
    }
}

// Whether its path comes within `walk` of the player. A shot that is flying by far away is not worth a thought.
static bool is_near(const human *h, const outline *area, vec3 velocity, int32_t walk) {
    fixed reach = (fixed)max32(area->extent.x, area->extent.z) + h->half.x + h->margin + (fixed)h->speed * walk;
    vec3 way = vec_sub(h->body.feet, area->center);
    fixed pace = (fixed)velocity.x * velocity.x + (fixed)velocity.z * velocity.z;
    fixed closest = pace > 0 ? ((fixed)way.x * velocity.x + (fixed)way.z * velocity.z) / pace : 0;
    closest = clamp64(closest, h->age, h->age + SAMPLES * h->stride);
    return area->upright || rough_distance(carried(area->center, velocity, closest), h->body.feet) <= reach;
}

static fixed distance_of(const human *h, const threat *t) {
    return t->is_shot ? min64(rough_distance(t->path[1], h->body.feet), rough_distance(t->path[6], h->body.feet)) : 0;
}

// With no room left, it takes the place of the most remote shot.
static void note(human *h, threat *t, flight f) {
    if (t->until < 0 || t->from > SAMPLES * h->stride)
        return;
    trace(h, f, t);
    if (h->threat_count < MOST_THREATS) {
        h->threats[h->threat_count++] = *t;
        return;
    }
    threat *least = t;
    fixed farthest = distance_of(h, t);
    for (threat *other = h->threats; other < h->threats + MOST_THREATS; other++) {
        fixed far = distance_of(h, other);
        least = far > farthest ? other : least;
        farthest = max64(far, farthest);
    }
    *least = *t;
}

static coord slowing(const human *h, vec3 before, vec3 after) {
    return to_coord(((fixed)before.y - after.y) / max32(h->late->tick - h->earlier->tick, 1));
}

static flight flight_of_actor(const human *h, const bf_actor_info *a, const outline *area) {
    const bf_actor_info *before = bf_observation_actor(h->earlier, a->id);
    flight f = {.velocity = bfi_velocity_of(a)};
    coord height = 0;
    quantise_coord(a->position.y, &height);
    f.floor = to_coord((fixed)area->center.y - max32(height, 0));
    if (before && f.velocity.y != 0 && !before->grounded)
        f.gravity = (coord)clamp64(slowing(h, bfi_velocity_of(before), f.velocity), 0, 2 * (fixed)h->kit.gravity);
    return f;
}

static bool was_answered(const human *h, const threat *t) {
    const danger *met = &h->memory.answered;
    return met->exists && !met->is_shot && met->actor == t->actor && abs64(t->from - from_now(h, met->at)) <= h->stride;
}

static bool is_harmless_area(const human *h, const bf_area *area) {
    for (int32_t i = 0; i < h->late->telegraph_count; i++) {
        const bf_telegraph *shown = &h->late->telegraphs[i];
        if (shown->actor == area->actor && shown->attack == area->name && info_of(h, shown->signal)->is_harmless)
            return true;
    }
    return false;
}

static int64_t ticks_into_stage(float progress, int32_t length) {
    coord share = 0;
    quantise_coord(progress, &share);
    return fixed_to_int(clamp64(share, 0, ONE) * length_within(length));
}

// A round marker can take longer to leave than the bot looks ahead, so it sets off in time and waits outside.
static void note_wide_marker(human *h, const threat *t) {
    fixed reach = (fixed)t->shape.radius + h->half.x + 2 * h->margin, walk = reach / max32(h->speed, 1);
    if (t->shape.is_wedge || t->shape.inner_radius > 0 || t->prefers_answer || is_side_view(h) || h->speed == 0 ||
        walk < (fixed)SAMPLES * h->stride || t->from < 0 || t->from > walk + sixtieths(h, 60) ||
        rough_distance(t->shape.center, h->body.feet) > reach + 2 * h->margin ||
        reach > rough_length(h->encounter->arena_size.x, h->encounter->arena_size.z) / 2)
        return;
    h->refuge = (goal){.exists = true, .point = vec_flat(t->shape.center), .range = to_coord(reach)};
}

static void consider_area(human *h, const bf_area *area, const bf_actor_info *owner) {
    const hit_def *hit = info_of(h, area->name)->hit;
    threat t = {.actor = area->actor, .from = -FAR_FUTURE, .until = FAR_FUTURE};
    if ((hit && hit->hits == HITS_ALLIES) || !bfi_outline_of(&area->shape, &t.shape) || is_harmless_area(h, area))
        return;
    bool is_coming = area->role == BF_AREA_COMING, is_timed = is_coming || (!area->lasting && owner->active > 0);
    flight f = is_coming ? (flight){0} : flight_of_actor(h, owner, &t.shape);
    if (!is_near(h, &t.shape, f.velocity, SAMPLES * h->stride))
        return;
    int64_t impact = is_coming ? area->impact_tick : h->late->tick - ticks_into_stage(area->progress, owner->active);
    if (is_timed) {
        t.from = from_now(h, impact);
        t.until = t.from + max32(length_within(owner->active), 1);
    }
    uint64_t key = hash_add(area->actor, (uint64_t)(is_timed ? impact : h->memory.now / sixtieths(h, 60)));
    bool noticed = judge(h, key, &t);
    if ((is_timed && was_answered(h, &t)) || (!noticed && (is_timed || !vec_is_zero(f.velocity))))
        return;
    weigh(h, hit, &t);
    if (is_coming)
        note_wide_marker(h, &t);
    note(h, &t, f);
}

// A swing of a combo can come too fast to react to, but it always comes on the same beat.
static void expect_follow_up(human *h, const bf_actor_info *a) {
    const name_info *running = info_of(h, a->attack);
    const ability *next = running->follow_up;
    const int32_t lengths[] = {a->startup, a->active, a->recovery};
    subject foe = {h->encounter, info_of(h, a->kind)->actor, h->late, a};
    vec3 feet;
    coord facing = 0;
    if (!next || !running->hit || running->hit->staggers || a->stage < BF_STAGE_STARTUP ||
        a->stage > BF_STAGE_RECOVERY || !quantise_point(a->position, &feet) || !quantise_coord(a->facing, &facing))
        return;
    int64_t impact = h->late->tick - ticks_into_stage(a->progress, lengths[a->stage - BF_STAGE_STARTUP]);
    for (int32_t i = (int32_t)a->stage - BF_STAGE_STARTUP; i < COUNT_OF(lengths); i++)
        impact += length_within(lengths[i]);
    impact += bfi_guess_ticks(&foe, next->attack.startup);
    shape local = bfi_guess_shape(&foe, &next->attack.hitboxes[0].shape);
    shape placed = bfi_shape_place(&local, feet, facing, ONE);
    bf_area expected = {.role = BF_AREA_COMING,
                        .shape = public_shape(&placed, (vec3){0}),
                        .actor = a->id,
                        .name = next->id,
                        .impact_tick = (int32_t)min64(impact, INT32_MAX)};
    consider_area(h, &expected, a);
}

static flight flight_of_shot(const human *h, const bf_projectile *shot, const projectile_def *def, flight f) {
    subject rules = {.encounter = h->encounter};
    int32_t period = bfi_guess_ticks(&rules, def->hop_period);
    coord hop = to_coord(fixed_in(bfi_guess(&rules, def->hop_height, 0)));
    f.gravity = period > 0 ? to_coord(8 * (fixed)hop / period / period)
                           : bfi_guess_speed(&rules, def->gravity) / h->encounter->tick_rate;
    for (int32_t i = 0; f.gravity > 0 && i < h->earlier->projectile_count; i++) {
        const bf_projectile *before = &h->earlier->projectiles[i];
        if (before->id != shot->id)
            continue;
        coord seen = slowing(h, step_between(before->previous_position, before->position), f.velocity);
        f.gravity = seen > f.gravity / 2 && seen / 2 < f.gravity ? seen : f.gravity;
    }
    f.rebound = to_coord(bfi_root(2 * (uint64_t)max32(f.gravity, 0) * (uint64_t)max32(hop, 0)));
    return f;
}

static void consider_shot(human *h, const bf_projectile *shot) {
    const projectile_def *def = info_of(h, shot->kind)->projectile;
    vec3 center, before;
    coord radius = 0;
    if ((def && def->hit.hits == HITS_ALLIES) || !quantise_point(shot->position, &center) ||
        !quantise_point(shot->previous_position, &before) || !quantise_coord(shot->radius, &radius) || radius < 0)
        return;
    outline ball = {center, {0, radius, 0}, {radius, radius, radius}, .turned.cos = RATIO_ONE, .radius = radius};
    flight f = {.velocity = vec_sub(center, before), .floor = radius};
    if (!is_near(h, &ball, f.velocity, sixtieths(h, is_side_view(h) ? 40 : 16)))
        return;
    threat t = {.shape = ball, .is_shot = true, .actor = shot->owner, .from = -FAR_FUTURE, .until = FAR_FUTURE};
    if (!judge(h, shot->id, &t))
        return;
    weigh(h, def ? &def->hit : NULL, &t);
    note(h, &t, def ? flight_of_shot(h, shot, def, f) : f);
}

// At close range a shot arrives before it is seen, so the wind-up must stand for it.
static void expect_shot(human *h, const bf_actor_info *a) {
    const step *fire = info_of(h, a->attack)->shot;
    subject foe = {h->encounter, info_of(h, a->kind)->actor, h->late, a};
    vec3 feet;
    coord facing = 0;
    if (!fire || a->stage != BF_STAGE_STARTUP || !quantise_point(a->position, &feet) ||
        !quantise_coord(a->facing, &facing))
        return;
    int64_t wait = length_within(a->startup) - ticks_into_stage(a->progress, a->startup);
    shape ball = bfi_guess_shape(&foe, &fire->projectile->shape);
    vec3 start = vec_add(feet, vec_rotate(point_in(bfi_guess(&foe, fire->offset, 0)), bfi_rotation(facing)));
    flight f = {.velocity =
                    vec_along(facing, bfi_guess_speed(&foe, fire->speed ? fire->speed : fire->projectile->speed))};
    threat t = {.shape = {.center = carried(start, f.velocity, -wait),
                          .extent = bfi_shape_extent(&ball),
                          .turned.cos = RATIO_ONE},
                .is_shot = true,
                .actor = a->id,
                .from = from_now(h, h->late->tick + wait),
                .until = FAR_FUTURE};
    t.shape.half = t.shape.extent;
    judge(h, hash_add(a->id, (uint64_t)(h->late->tick + wait)), &t);
    weigh(h, &fire->projectile->hit, &t);
    note(h, &t, f);
}

static bool is_open_at(const human *h, const threat *t, int32_t time) {
    int32_t shift = t->prefers_answer ? 0 : fixed_to_int(t->error), spare = t->prefers_answer ? 0 : 2 * h->stride;
    return time + spare >= t->from + shift && time - spare < t->until + shift + h->stride;
}

static void list_nearby(human *h) {
    fixed pace = h->speed + rough_length(h->push.x, h->push.z);
    for (int32_t k = 0; k < SAMPLES; k++) {
        fixed reach = pace * (k + 1) * h->stride + h->margin + h->core.x;
        h->nearby_count[k] = 0;
        for (int32_t i = 0; i < h->threat_count; i++) {
            const threat *t = &h->threats[i];
            if (abs64((fixed)t->path[k].x - h->body.feet.x) < reach + t->shape.extent.x + t->blur &&
                abs64((fixed)t->path[k].z - h->body.feet.z) < reach + t->shape.extent.z + t->blur &&
                is_open_at(h, t, k * h->stride))
                h->nearby[k][h->nearby_count[k]++] = (uint8_t)i;
        }
    }
}

void bfi_find_threats(human *h) {
    const bf_observation *seen = h->late;
    const bf_actor_info *me = h->self.who, *owner = NULL;
    h->threat_count = 0;
    h->must_jump = h->refuge.exists = false;
    for (int32_t i = 0; i < seen->area_count; i++) {
        const bf_area *area = &seen->areas[i];
        if ((area->role != BF_AREA_COMING && area->role != BF_AREA_HIT) || (area->only && area->only != me->id))
            continue;
        owner = owner && owner->id == area->actor ? owner : bf_observation_actor(seen, area->actor);
        if (owner && owner->team != me->team)
            consider_area(h, area, owner);
    }
    for (int32_t i = 0; i < seen->actor_count; i++) {
        if (!seen->actors[i].attack || seen->actors[i].team == me->team)
            continue;
        expect_follow_up(h, &seen->actors[i]);
        expect_shot(h, &seen->actors[i]);
    }
    for (int32_t i = 0; i < seen->projectile_count; i++) {
        if (seen->projectiles[i].team != me->team)
            consider_shot(h, &seen->projectiles[i]);
    }
    list_nearby(h);
}
