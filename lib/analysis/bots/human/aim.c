// Picks what to go for and with which weapon, where to stand for it, and when to attack.
#include "analysis/bots/human/parts.h"

#include "base/convert.h"

// In rising order of interest.
typedef enum interest { IGNORED, DECOY, SHIELDED, BYSTANDER, LEVER, BOSS } interest;

typedef struct chosen_target {
    const bf_actor_info *actor;
    const weapon *weapon;
    outline part;
    interest interest;
    fixed rank, room; // `room` is from decoys
} chosen_target;

static bool can_afford(const human *h, const action_def *action) {
    const bf_observation *seen = h->self.seen;
    assignments cost = action->call ? action->call->ability->cost : (assignments){0};
    for (const meter_def *m = h->kit.def->meters; cost.count > 0 && m < h->kit.def->meters + h->kit.def->meter_count;
         m++) {
        fixed has = FIXED_MAX;
        for (int32_t i = 0; i < seen->meter_count; i++) {
            if (seen->meters[i].actor == h->memory.who && seen->meters[i].id == m->id)
                quantise(seen->meters[i].value - seen->meters[i].min, FIXED_MAX, &has);
        }
        for (const assignment *price = cost.items; price < cost.items + cost.count; price++) {
            if (price->place->op == EXPR_FIELD && price->place->index == m->slot &&
                fixed_in(bfi_guess(&h->self, price->value, 0)) > has)
                return false;
        }
    }
    return true;
}

bool bfi_is_ready(const human *h, int32_t action) {
    if (action == NO_ACTION)
        return false;
    const action_def *def = &h->kit.def->actions[action];
    const bf_observation *seen = h->self.seen;
    for (int32_t i = 0; i < seen->action_count; i++) {
        if (seen->actions[i].actor == h->memory.who && seen->actions[i].id == def->id)
            return seen->actions[i].cooldown_left <= 0 && can_afford(h, def);
    }
    return false;
}

static subject subject_of(const human *h, const bf_actor_info *a) {
    return (subject){h->encounter, info_of(h, a->kind)->actor, h->late, a};
}

// For each tick of the weapon's cycle; 0 if the player has lost it, or the foe shrugs it off.
static fixed worth_against(const human *h, const weapon *w, const bf_actor_info *a) {
    subject foe = subject_of(h, a);
    const action_def *action = &h->kit.def->actions[w->action];
    if (!foe.def || fixed_in(bfi_guess(&h->self, action->condition, ONE)) == 0 || !can_afford(h, action))
        return 0;
    const expr *resist = NULL;
    for (const named_expr *r = foe.def->resists; r < foe.def->resists + foe.def->resist_count; r++)
        resist = (r->name == w->hit->type && r->name != 0) || (r->name == 0 && !resist) ? r->value : resist;
    fixed damage =
        fixed_mul(fixed_in(bfi_guess(&h->self, w->hit->damage, ONE)), ONE - fixed_in(bfi_guess(&foe, resist, 0)));
    int32_t cycle = max32(max32(w->cycle, bfi_guess_ticks(&foe, foe.def->mercy)), sixtieths(h, 8));
    return damage > 0 ? min64(damage / cycle + 1, COORD_MAX) : 0;
}

static interest interest_in(const human *h, const bf_actor_info *a) {
    if (!a->alive || a->team == h->self.who->team)
        return IGNORED;
    const actor_def *def = info_of(h, a->kind)->actor;
    // A boss that only blinks after a hit is still the one to go for. One behind a shield comes after its adds.
    if (a->role == BF_ROLE_BOSS)
        return a->vulnerable || !def || (def->mercy && !def->vulnerable) ? BOSS : SHIELDED;
    const reaction *when_hurt = bfi_find_reaction(def, WHEN_HURT, 0);
    if (when_hurt)
        return bfi_find_step(when_hurt->routine, STEP_FIRE) ? LEVER : DECOY;
    return a->max_hp > 0 ? BYSTANDER : IGNORED;
}

static bool touches(const human *h, const weapon *w, vec3 facing, const outline *part) {
    vec3 side = {facing.z, 0, -facing.x};
    vec3 start = vec_add(h->body.feet, (vec3){0, w->origin.y, 0});
    start = vec_add(start, vec_scale(side, w->origin.x, ONE));
    vec3 way = vec_sub(part->center, start);
    fixed ahead = ((fixed)way.x * facing.x + (fixed)way.z * facing.z) / ONE;
    fixed along = clamp64(ahead, (fixed)w->origin.z - w->half.z, w->reach);
    vec3 half = {w->speed > 0 ? w->half.x : 0, w->half.y, 0};
    return bfi_outline_gap(part, vec_sub(vec_scale(facing, along, ONE), way), half) < 0;
}

// Where the part will be when the weapon gets there, if it keeps going for a little.
static outline with_lead(const human *h, const weapon *w, const bf_actor_info *a, outline part) {
    int64_t flight = w->speed > 0 ? rough_distance(part.center, h->body.feet) / w->speed : 0;
    int64_t ticks = min64(h->age + w->startup + flight, sixtieths(h, w->speed > 0 ? 40 : 12));
    part.center = vec_add(part.center, vec_scale(vec_flat(bfi_velocity_of(a)), ticks, 1));
    return part;
}

static bool would_hit(const human *h, const weapon *w, const bf_actor_info *a) {
    bool hits = false;
    for (int32_t i = 0; i < h->late->area_count; i++) {
        const bf_area *area = &h->late->areas[i];
        outline part;
        if (area->actor != a->id || (area->role != BF_AREA_HURT && area->role != BF_AREA_GUARD) ||
            !bfi_outline_of(&area->shape, &part))
            continue;
        part = with_lead(h, w, a, part);
        vec3 facing = h->body.facing;
        if (w->aims || h->kit.faces == FACES_FOE)
            facing = vec_with_length(vec_flat(vec_sub(part.center, h->body.feet)), ONE);
        if (!touches(h, w, facing, &part))
            continue;
        if (area->role == BF_AREA_GUARD && !w->hit->unblockable)
            return false;
        hits = hits || area->role == BF_AREA_HURT;
    }
    return hits;
}

// A weapon that reaches the part from the ground beats one that needs a jump. Of two foes it keeps to the weaker.
static void weigh_part(const human *h, const bf_area *area, chosen_target *best) {
    chosen_target q = {.actor = bf_observation_actor(h->late, area->actor)};
    q.interest = q.actor ? interest_in(h, q.actor) : IGNORED;
    if (q.interest <= DECOY || q.interest < best->interest || !bfi_outline_of(&area->shape, &q.part))
        return;
    fixed most = 0;
    for (const weapon *w = h->kit.weapons; w < h->kit.weapons + h->kit.weapon_count; w++) {
        fixed rise = (fixed)q.part.center.y - w->origin.y, cover = (fixed)q.part.extent.y + w->half.y;
        fixed worth = rise <= -cover ? 0 : worth_against(h, w, q.actor);
        worth = rise > cover && worth > 0 ? max64(bfi_mul_div(worth, cover, rise), 1) : worth;
        q.weapon = worth > most ? w : q.weapon;
        most = max64(most, worth);
    }
    q.rank = rough_distance(q.part.center, h->body.feet);
    if (q.actor->role == BF_ROLE_BOSS)
        quantise(q.actor->hp, FIXED_MAX, &q.rank);
    if (q.weapon && (q.interest > best->interest || q.rank < best->rank))
        *best = q;
}

// How high a shot must go to clear the foe's guards; more than the top of the part if none can.
static fixed clear_height(const human *h, const chosen_target *q) {
    fixed height = (fixed)q->part.center.y - q->part.extent.y - q->weapon->half.y;
    for (int32_t i = 0; i < h->late->area_count; i++) {
        const bf_area *area = &h->late->areas[i];
        outline guard;
        if (area->actor == q->actor->id && area->role == BF_AREA_GUARD && bfi_outline_of(&area->shape, &guard))
            height = max64(height, (fixed)guard.center.y + guard.extent.y + q->weapon->half.y);
    }
    return height;
}

static bool is_full(const human *h, const weapon *w) {
    const bf_observation *seen = h->self.seen;
    if (!(h->memory.held >> w->action & 1))
        return false;
    for (int32_t i = 0; w->meter && i < seen->meter_count; i++) {
        if (seen->meters[i].actor == h->memory.who && seen->meters[i].id == w->meter)
            return seen->meters[i].value >= seen->meters[i].max;
    }
    return h->memory.now - h->memory.held_since[w->action] >= w->charge;
}

// From a point to the nearest thing that answers a hit and is better left alone.
static fixed room_from_decoys(const human *h, vec3 point) {
    fixed room = COORD_MAX;
    for (int32_t i = 0; i < h->late->actor_count; i++) {
        vec3 feet;
        if (interest_in(h, &h->late->actors[i]) == DECOY && quantise_point(h->late->actors[i].position, &feet))
            room = min64(room, rough_distance(feet, point));
    }
    return room;
}

// It charges a swing from a safe distance.
static goal stance_for(const human *h, const chosen_target *q) {
    const weapon *w = q->weapon;
    vec3 arena = h->encounter->arena_size;
    goal g = {.exists = true, .point = vec_flat(q->part.center), .faces = !w->aims && h->kit.faces == FACES_STICK};
    if (w->speed == 0 && (!is_charged(w) || is_full(h, w))) {
        g.range = to_coord(q->part.extent.x + (fixed)w->reach * (is_side_view(h) ? 13 : 10) / 16);
        g.slack = w->reach / 8;
        return g;
    }
    fixed range = is_side_view(h) ? (fixed)arena.x * 12 / 25 : (fixed)arena.z * 3 / 5;
    range = w->speed > 0 ? min64(range, (fixed)w->reach * 2 / 3) : range;
    g.range = to_coord(min64(range, q->room * 3 / 8));
    g.slack = g.range / 4;
    if (!w->aims && h->kit.faces == FACES_AHEAD)
        return (goal){.exists = true, .point = vec_sub(g.point, vec_scale(h->body.facing, g.range, ONE))};
    fixed low = clear_height(h, q), high = (fixed)q->part.center.y + q->part.extent.y;
    g.in_air = is_side_view(h) && q->actor->grounded && low >= w->origin.y && low < high;
    g.point.y = g.in_air ? to_coord((low + high) / 2 - w->origin.y) : 0;
    return g;
}

static bool find_reward(const human *h, vec3 *place) {
    fixed nearest = FIXED_MAX;
    for (int32_t i = 0; i < h->late->actor_count; i++) {
        const bf_actor_info *a = &h->late->actors[i];
        vec3 feet;
        if (!info_of(h, a->kind)->is_reward || !quantise_point(a->position, &feet) ||
            rough_distance(feet, h->body.feet) >= nearest)
            continue;
        nearest = rough_distance(feet, h->body.feet);
        *place = feet;
    }
    return nearest < FIXED_MAX;
}

// With nothing that hurts the boss, it tries in turn whatever answers to a knock from below.
static goal try_blocks(const human *h) {
    goal g = {0};
    int32_t count = 0;
    for (int32_t i = 0; i < h->late->actor_count; i++)
        count += bfi_find_reaction(info_of(h, h->late->actors[i].kind)->actor, WHEN_BUMPED, 0) != NULL;
    int32_t turn = count > 0 ? h->memory.now / sixtieths(h, 80) % count : -1;
    for (int32_t i = 0; i < h->late->actor_count; i++) {
        const bf_actor_info *a = &h->late->actors[i];
        if (!bfi_find_reaction(info_of(h, a->kind)->actor, WHEN_BUMPED, 0) || turn-- != 0)
            continue;
        g.exists = quantise_point(a->position, &g.point);
        g.in_air = rough_distance(g.point, h->body.feet) < h->half.x && h->body.feet.y < g.point.y;
        g.point.y = to_coord((fixed)g.point.y - 2 * (fixed)h->half.y);
    }
    return g;
}

// A signal can say so, and so can a mark that the foe puts on those who hurt it.
static bool would_be_punished(const human *h, const bf_actor_info *a) {
    for (int32_t i = 0; i < h->late->telegraph_count; i++) {
        if (info_of(h, h->late->telegraphs[i].signal)->punishes)
            return true;
    }
    const reaction *answer = bfi_find_reaction(info_of(h, a->kind)->actor, WHEN_HURT, 0);
    const step *marks = answer ? bfi_find_step(answer->routine, STEP_APPLY) : NULL;
    return marks && bfi_has_status(&h->self, marks->ability->id);
}

static bool can_use(const human *h, const weapon *w, const chosen_target *q, const weapon *charging) {
    if (is_charged(w) ? !is_full(h, w) : (charging && charging->action == w->action) || !bfi_is_ready(h, w->action))
        return false;
    bool is_free = w->speed > 0 && w->rooted == 0 && !is_charged(w);
    bool is_reeling = q->actor->id == h->memory.answered.actor && h->memory.now + w->startup < h->memory.opening_until;
    return (q->actor->vulnerable || is_reeling || (is_free && !charging)) && worth_against(h, w, q->actor) > 0 &&
           would_hit(h, w, q->actor);
}

intention bfi_take_aim(human *h) {
    chosen_target q = {0};
    vec3 prize = {0};
    for (int32_t i = 0; i < h->late->area_count; i++) {
        if (h->late->areas[i].role == BF_AREA_HURT)
            weigh_part(h, &h->late->areas[i], &q);
    }
    q.room = room_from_decoys(h, q.part.center);
    if (h->refuge.exists) {
        h->goal = h->refuge;
        return (intention){0};
    }
    if (find_reward(h, &prize))
        h->goal = bfi_route_to(h, prize);
    else
        h->goal = q.weapon ? stance_for(h, &q) : try_blocks(h);
    intention wanted = {.charge = q.weapon && q.interest != BYSTANDER && is_charged(q.weapon) ? q.weapon : NULL};
    if (!q.weapon || h->memory.now < h->memory.next_attack_at || would_be_punished(h, q.actor) ||
        rough_distance(q.part.center, h->body.feet) > q.room)
        return wanted;
    wanted.use = can_use(h, q.weapon, &q, wanted.charge) ? q.weapon : NULL;
    for (const weapon *w = h->kit.weapons; !wanted.use && !wanted.charge && w < h->kit.weapons + h->kit.weapon_count;
         w++)
        wanted.use = w != q.weapon && can_use(h, w, &q, NULL) ? w : NULL;
    return wanted;
}
