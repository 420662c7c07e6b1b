// Finds every touch of the tick before any is acted on, so that nothing depends on who is asked first.
#include "sim/combat/combat.h"

#include "base/sort.h"

// A hitbox or a projectile, on its way through the tick.
typedef struct sweeper {
    contact proto;
    shape shape; // where it ends
    vec3 motion, extent;
    bool fresh;
    bool is_apart; // it does not go where its attacker does
} sweeper;

typedef struct collector {
    bf_fight *fight;
    int32_t target_count, count;
    int32_t foe_count;
    bf_name team; // whose foes those are
    bool is_indexed;
    bool only_what_is_behind; // the result is known, but for projectiles that have stood still
} collector;

static int32_t gather_targets(bf_fight *f) {
    int32_t count = 0, rank = 0;
    FOR_EACH_ACTOR (f, a) {
        const actor_def *def = def_of(f, a);
        context ctx = bfi_actor_context(f, a, NULL);
        for (const hurtbox_def *box = def->hurtboxes; is_alive(a) && box < def->hurtboxes + def->hurtbox_count; box++) {
            if (!holds(&ctx, box->condition))
                continue;
            target *t = &f->targets[count++];
            *t = (target){.shape = bfi_hurt_shape(f, a, box),
                          .motion = vec_sub(a->position, a->previous),
                          .actor = a,
                          .def = box,
                          .rank = rank};
            t->extent = bfi_shape_extent(&t->shape);
        }
        rank++;
    }
    return count;
}

context bfi_hit_context(bf_fight *f, const contact *c, focus *about) {
    const task *tk = c->scope;
    *about = tk ? tk->focus : focus_with(c->level, c->caster);
    about->other = c->victim->id;
    context ctx = bfi_actor_context(f, c->attacker, about);
    ctx.locals = tk ? locals_of(tk) : ctx.locals;
    return ctx;
}

static bool is_wanted(const contact *c, const actor *a) {
    switch (c->hit->hits) {
    case HITS_FOES: return a->team != c->attacker->team;
    case HITS_ALLIES: return a->team == c->attacker->team && a != c->attacker;
    case HITS_ALL: return a != c->attacker;
    case HITS_NONE: return false;
    default: return c->scope && a->id == c->scope->focus.target;
    }
}

static bool near_on_axis(int64_t apart, int64_t motion, int64_t reach) {
    return min64(apart, apart - motion) <= reach && max64(apart, apart - motion) >= -reach;
}

static bool comes_from_above(const sweeper *s, const target *t) {
    const contact *c = &s->proto;
    coord start = s->is_apart ? s->shape.center.y - s->motion.y : c->attacker->previous.y;
    coord fall = s->is_apart ? s->motion.y : c->attacker->position.y - c->attacker->previous.y;
    return fall < t->motion.y && start >= t->shape.center.y - t->motion.y;
}

// The time of the touch, or SWEEP_MISS. What a target did before a hitbox opened does not count, and nor does a touch
// that only lingers from the last tick's.
static int32_t time_of_touch(const sweeper *s, const target *t, bool side_view) {
    vec3 motion = s->fresh && s->proto.box ? s->motion : vec_sub(s->motion, t->motion);
    vec3 apart = vec_sub(s->shape.center, t->shape.center);
    if (!near_on_axis(apart.x, motion.x, (int64_t)s->extent.x + t->extent.x + 2) ||
        !near_on_axis(apart.z, motion.z, (int64_t)s->extent.z + t->extent.z + 2))
        return SWEEP_MISS;
    shape start = s->shape;
    start.center = vec_sub(start.center, motion);
    if (!s->proto.box)
        start = bfi_shape_aim(&start, s->motion, side_view);
    int32_t time = bfi_shape_sweep(&start, motion, &t->shape);
    if (time == 0 && !s->fresh && !vec_is_zero(motion)) {
        start.center = s->shape.center;
        return bfi_shape_gap(&start, &t->shape) == 0 ? 0 : SWEEP_MISS;
    }
    return time;
}

static int32_t time_of_burn(bf_fight *f, sweeper s, const target *t) {
    const hitbox *box = s.proto.box;
    fixed now = now_for(f, s.proto.attacker, s.proto.scope), then = now + rate_for(s.proto.attacker, s.proto.scope);
    s.shape = bfi_beam_nearest(f, box, s.fresh ? 0 : share_open(box, now), share_open(box, then), t->shape.center);
    s.extent = bfi_shape_extent(&s.shape);
    return time_of_touch(&s, t, is_side_view(f));
}

// Of one actor's boxes a guard comes first. Then a swing takes the weakest point, and a projectile the first it meets.
static bool is_better_part(const contact *a, const contact *b) {
    bool guard_a = a->part->guard, guard_b = b->part->guard;
    if (guard_a != guard_b)
        return guard_a;
    if (a->multiplier != b->multiplier && (a->box || a->time == b->time))
        return a->multiplier > b->multiplier;
    return a->time < b->time;
}

static void add_contact(collector *k, const contact *c) {
    bf_fight *f = k->fight;
    contact *last = &f->contacts[max32(k->count - 1, 0)];
    if (k->count > 0 && last->box == c->box && last->shot == c->shot && last->victim == c->victim) {
        if (is_better_part(c, last))
            *last = *c;
    } else if (k->count < f->room.contacts) {
        f->contacts[k->count++] = *c;
    } else {
        bfi_fault(f, c->attacker, BF_REASON_POOL_FULL, f->encounter->at, f->encounter->known.limit_events);
    }
}

// A hit comes from where its shape is: along the way that it moves, or else outward. See `blow` in a focus.
static coord blow_of(const sweeper *s, const actor *victim) {
    const contact *c = &s->proto;
    if (!s->is_apart) {
        // A dash can end the tick on the far side of what it has hit.
        vec3 past = vec_sub(victim->position, c->from), motion = vec_sub(c->from, c->attacker->previous);
        bool has_passed = c->box && has_flag(c->box->flags, HITBOX_CARRIED) &&
                          (int64_t)past.x * motion.x + (int64_t)past.z * motion.z < 0;
        return has_passed ? heading_between(c->attacker->previous, victim->position, c->attacker->facing) + 1 : 0;
    }
    coord outward = heading_between(c->box ? c->box->anchor : c->from, victim->position, NONE);
    return heading_between((vec3){0}, s->motion, outward) + 1;
}

// An attack outranks its owner's touch, whose mercy would swallow it.
static bool is_about_to_be_attacked(const bf_fight *f, const contact *c, const target *t) {
    FOR_EACH_HITBOX (f, c->attacker, box) {
        const hitbox_def *def = f->encounter->hitboxes[box->def];
        if (def->lasting || def->sensor || !def->hit.damage || def->hit.hits == HITS_ALLIES ||
            !has_flag(box->flags, HITBOX_OPEN) || has_touched(box, c->victim))
            continue;
        vec3 travel;
        shape whole = bfi_whole_area(box, &travel);
        if (bfi_shape_sweep(&whole, travel, &t->shape) != SWEEP_MISS)
            return true;
    }
    return false;
}

// A beam's counts from its start.
static fixed range_of(const bf_fight *f, const sweeper *s, const target *t, vec3 here) {
    const hitbox *box = s->proto.box;
    if (!box)
        return vec_length(vec_sub(here, row_of(f, s->proto.shot)->origin));
    vec3 centre = is_beam(box) ? bfi_beam_at(box, 0, 0).center : s->shape.center;
    centre.y = is_side_view(f) ? centre.y : t->shape.center.y;
    return bfi_shape_gap(&(shape){.kind = BF_SHAPE_SPHERE, .center = centre}, &t->shape);
}

static void note_touch(collector *k, const sweeper *s, const target *t, int32_t time) {
    bf_fight *f = k->fight;
    contact c = s->proto;
    c.victim = t->actor;
    c.part = t->def;
    c.victim_rank = t->rank;
    c.here = c.box ? t->actor->position : vec_add(c.from, vec_scale(s->motion, time, ONE));
    c.time = time;
    c.continuing = time == 0 && !s->fresh;
    const hitbox_def *def = c.box ? f->encounter->hitboxes[c.box->def] : NULL;
    c.repeats = !c.box || c.box->every > 0;
    if (t->def->guard && (c.hit->unblockable || (def && def->sensor)))
        return;
    // What would be turned away on every tick passes through without a word.
    if (c.repeats && !(def && def->sensor) && has_mercy(f, t->actor, c.hit, bfi_verdict_wait(f, &c)))
        return;
    if (def && def->lasting && !def->sensor && c.hit->damage && is_about_to_be_attacked(f, &c, t))
        return;
    focus about;
    context ctx = bfi_hit_context(f, &c, &about), theirs = bfi_actor_context(f, t->actor, NULL);
    if ((c.hit->from_above && !comes_from_above(s, t)) || (def && !holds(&ctx, def->condition)))
        return;
    c.priority = number_or(&ctx, c.hit->priority, 0);
    c.multiplier = number_or(&theirs, t->def->multiplier, DECIMAL_ONE);
    c.blow = blow_of(s, c.victim);
    c.distance = vec_length(vec_sub(t->shape.center, c.from));
    c.range = c.hit->falloff_to ? range_of(f, s, t, c.here) : 0;
    add_contact(k, &c);
}

static bool can_touch(const sweeper *s, const actor *a) {
    return is_wanted(&s->proto, a) && !(s->proto.box && has_touched(s->proto.box, a));
}

// A crowd that all swing at once are mostly of one team, so its foes are picked out once.
static void pick_foes(collector *k, bf_name team) {
    const bf_fight *f = k->fight;
    if (k->foe_count != NONE && k->team == team)
        return;
    k->team = team;
    k->foe_count = 0;
    for (const target *t = f->targets; t < f->targets + k->target_count; t++) {
        if (t->actor->team != team)
            f->foes[k->foe_count++] = t;
    }
}

static void try_target(collector *k, const sweeper *s, const target *t) {
    bf_fight *f = k->fight;
    if (!can_touch(s, t->actor) || has_flag(s->proto.attacker->host | t->actor->host, BF_HOST_CONTACT))
        return;
    int32_t time =
        s->proto.box && is_beam(s->proto.box) ? time_of_burn(f, *s, t) : time_of_touch(s, t, is_side_view(f));
    if (f->ghost && (t->actor->id == f->ghost->who || is_ghost(f, s->proto.attacker))) {
        int32_t chosen = bfi_ghost_touch(f, &s->proto, &s->shape, s->motion, s->fresh, t);
        time = f->ghost->is_solid ? time : chosen;
    }
    if (time != SWEEP_MISS)
        note_touch(k, s, t, time);
}

// Returns how many, in the index's `found`.
static int32_t find_targets_in(collector *k, plane_box wanted) {
    const bf_fight *f = k->fight;
    box_index *index = f->target_index;
    if (!k->is_indexed) {
        for (index->count = 0; index->count < k->target_count; index->count++)
            index->boxes[index->count] = bfi_box_around(f, &f->targets[index->count], 0);
        bfi_sort_boxes(index);
        k->is_indexed = true;
    }
    return bfi_find_boxes(index, wanted);
}

static void sweep(collector *k, const sweeper *s) {
    const bf_fight *f = k->fight;
    bool foes_only = s->proto.hit->hits == HITS_FOES;
    if (foes_only && !k->is_indexed)
        pick_foes(k, s->proto.attacker->team);
    foes_only &= k->foe_count != NONE && k->team == s->proto.attacker->team;
    int32_t count = foes_only ? k->foe_count : k->target_count;
    if (count > FEW_TO_INDEX && !f->ghost && !(s->proto.box && is_beam(s->proto.box))) {
        count = find_targets_in(k, box_of_shape(f, &s->shape, wide_reach(widen(s->motion)) + 3));
        for (int32_t i = 0; i < count; i++)
            try_target(k, s, &f->targets[f->target_index->found[i]]);
        return;
    }
    for (int32_t i = 0; i < count; i++)
        try_target(k, s, foes_only ? f->foes[i] : &f->targets[i]);
}

static sweeper hitbox_sweeper(bf_fight *f, actor *a, hitbox *box, int32_t rank) {
    task *tk = task_at(f, box->task);
    sweeper s = {.proto = {.attacker = a,
                           .box = box,
                           .scope = tk,
                           .shot = NONE,
                           .hit = &f->encounter->hitboxes[box->def]->hit,
                           .from = a->position,
                           .rank = rank},
                 .fresh = has_flag(box->flags, HITBOX_FRESH) ||
                          (has_flag(box->flags, HITBOX_POSED) && !has_flag(box->flags, HITBOX_SWEPT))};
    s.shape = bfi_area_now(box, now_for(f, a, tk), rate_for(a, tk), &s.motion);
    s.extent = bfi_shape_extent(&s.shape);
    const hitbox_def *def = f->encounter->hitboxes[box->def];
    bool travels = !vec_is_zero(box->travel) && !has_flag(box->flags, HITBOX_CARRIED);
    s.is_apart =
        !def->homes && !has_flag(box->flags, HITBOX_POSED) && (travels || !vec_equal(box->anchor, a->position));
    // An attack has promised where it opens, so on that tick it covers the way there only if that was announced too.
    bool promised = s.fresh && has_flag(tk->flags, TASK_ATTACKING) && !has_flag(box->flags, HITBOX_CARRIED);
    if (!has_flag(box->flags, HITBOX_LOCKED) && !promised)
        s.motion = vec_add(s.motion, vec_sub(a->position, a->previous));
    return s;
}

static sweeper shot_sweeper(bf_fight *f, int32_t shot, int32_t rank) {
    int32_t kind = column_of(f, COLUMN_KIND)[shot];
    sweeper s = {.proto = {.attacker = shot_owner(f, shot),
                           .shot = shot,
                           .by_shot = true,
                           .level = column_of(f, COLUMN_LEVEL)[shot],
                           .caster = caster_id(f, shot),
                           .hit = &f->encounter->projectiles[kind].hit,
                           .from = shot_from(f, shot),
                           .rank = rank},
                 .shape = f->projectile_shapes[kind],
                 .fresh = shot_age(f, shot) <= 1,
                 .is_apart = true};
    s.shape.center = shot_vector(f, COLUMN_X, shot);
    s.motion = vec_sub(s.shape.center, s.proto.from);
    s.extent.x = s.extent.z = to_coord((fixed)s.shape.half.x + s.shape.half.z + s.shape.radius);
    return s;
}

// What the host says has touched needs no test, but has the same conditions to meet.
static void take_report(collector *k, const host_order *o, int32_t rank) {
    bf_fight *f = k->fight;
    actor *attacker = NULL, *touched = find_actor(f, o->who);
    hitbox *box = bfi_find_hitbox(f, (uint32_t)o->number, &attacker);
    int32_t shot = box ? NONE : bfi_find_shot(f, (uint32_t)o->number);
    if (!touched || (box ? !has_flag(box->flags, HITBOX_OPEN) : shot == NONE))
        return;
    sweeper s = box ? hitbox_sweeper(f, attacker, box, rank) : shot_sweeper(f, shot, rank);
    s.fresh = box || !has_pierced(f, shot, actor_slot(touched));
    const hurtbox_def *part = bfi_find_hurtbox(def_of(f, touched), o->part);
    for (const target *t = f->targets; t < f->targets + k->target_count; t++) {
        if (t->actor == touched && t->def == part && can_touch(&s, touched))
            note_touch(k, &s, t, 0);
    }
}

static void need_targets(collector *k) {
    if (k->target_count == NONE)
        k->target_count = gather_targets(k->fight);
}

static int32_t gather_boxes(collector *k, bf_name spared) {
    const bf_fight *f = k->fight;
    int64_t reach = f->ghost ? 2 * COORD_MAX : bfi_reach_of_shots(f);
    int32_t count = 0;
    if (k->target_count == NONE && f->world->projectile_count <= LANES && bfi_has_rough_boxes(f)) {
        FOR_EACH_ACTOR (f, a) {
            if ((a->team != spared || spared == 0) && def_of(f, a)->hurtbox_count > 0)
                f->boxes[count++] = bfi_rough_box(f, a, reach);
        }
        return count;
    }
    need_targets(k);
    for (const target *t = f->targets; t < f->targets + k->target_count; t++) {
        if (t->actor->team != spared || spared == 0)
            f->boxes[count++] = bfi_box_around(f, t, reach);
    }
    return count;
}

static bool comes_before(const void *left, const void *right) {
    const contact *a = left, *b = right;
    if (a->priority != b->priority)
        return a->priority > b->priority;
    if (a->time != b->time)
        return a->time < b->time;
    if (a->distance != b->distance)
        return a->distance < b->distance;
    return a->rank != b->rank ? a->rank < b->rank : a->victim_rank < b->victim_rank;
}

static void sweep_hitbox(collector *k, actor *a, hitbox *box, int32_t rank) {
    if (!is_hosts(a, BF_HOST_CONTACT) && !bfi_is_far_from_all(k->fight, a, box)) {
        need_targets(k);
        sweeper s = hitbox_sweeper(k->fight, a, box, rank);
        sweep(k, &s);
    }
    if (has_flag(box->flags, HITBOX_SWEPT))
        box->travel = (vec3){0};
    set_flag(&box->flags, HITBOX_SWEPT, false);
}

// Lists in `shot_list` all that may have touched someone. The lanes look for one team's foes.
static int32_t find_shots_near_targets(collector *k) {
    // A look in the index costs about as much as this many boxes do in the lanes.
    enum { MOST_BOXES = 150 };
    const bf_fight *f = k->fight;
    bf_name spared = f->encounter->shots_hit_allies ? 0 : shooting_team(f);
    bool has_others = spared == 0 && !f->encounter->shots_hit_allies && f->world->actor_count > FEW_TO_INDEX;
    spared = has_others ? bfi_busiest_team(f) : spared;
    int32_t boxes = gather_boxes(k, spared);
    if (boxes > MOST_BOXES)
        return list_all(f->world->projectile_count, f->shot_list);
    int32_t near = find_shots(f, f->boxes, boxes);
    return has_others ? bfi_add_other_teams(f, spared, near) : near;
}

static void sweep_shots(collector *k, int32_t rank) {
    bf_fight *f = k->fight;
    const int32_t near = find_shots_near_targets(k);
    for (const int32_t *shot = f->shot_list; shot < f->shot_list + near; shot++) {
        if (is_out_of_play(f, *shot) || (k->only_what_is_behind && !is_behind_the_result(f, *shot)))
            continue;
        need_targets(k);
        if (k->target_count > FEW_TO_INDEX && !f->ghost && find_targets_in(k, bfi_box_of_shot(f, *shot)) == 0)
            continue;
        sweeper s = shot_sweeper(f, *shot, rank + *shot);
        sweep(k, &s);
    }
}

static int32_t take_reports(collector *k) {
    int32_t rank = 0;
    for (const host_order *o = k->fight->orders; o < k->fight->orders + k->fight->world->order_count; o++) {
        if (o->kind == COMMAND_CONTACT) {
            need_targets(k);
            take_report(k, o, rank++);
        }
    }
    return rank;
}

static void finish(const collector *k) {
    if (k->count > 1)
        bfi_sort(k->fight->contacts, k->count, sizeof(contact), comes_before);
    k->fight->contact_count = k->count;
}

void bfi_collect_reports(bf_fight *f) {
    collector k = {.fight = f, .target_count = NONE, .foe_count = NONE};
    take_reports(&k);
    finish(&k);
}

void bfi_collect_contacts(bf_fight *f, bool only_what_is_behind) {
    collector k = {.fight = f, .target_count = NONE, .foe_count = NONE, .only_what_is_behind = only_what_is_behind};
    int32_t rank = f->world->order_count > 0 && !only_what_is_behind ? take_reports(&k) : 0;
    FOR_EACH_ACTOR (f, a) {
        FOR_EACH_HITBOX (f, a, box) {
            if (has_flag(box->flags, HITBOX_OPEN) && !only_what_is_behind)
                sweep_hitbox(&k, a, box, rank++);
        }
    }
    if (f->world->projectile_count > 0)
        sweep_shots(&k, rank);
    finish(&k);
}
