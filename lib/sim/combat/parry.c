// Projectiles as targets: cut down, shot down or sent back.
#include "sim/combat/combat.h"

// It becomes the parrier's, and flies back.
void bfi_reflect(bf_fight *f, int32_t shot, actor *by) {
    actor *sender = actor_at(f, column_of(f, COLUMN_OWNER)[shot]);
    vec3 velocity = shot_vector(f, COLUMN_VX, shot), place = shot_from(f, shot);
    vec3 way = bfi_way_to_hit(f, shot_kind(f, shot)->index, place, sender, sender->position);
    if (!is_alive(sender) || vec_is_zero(way))
        way = vec_sub((vec3){0}, velocity);
    if (shot_kind(f, shot)->if_struck == STRUCK_BAT)
        way = vec_along(by->facing, COORD_MAX / 2);
    set_shot_vector(f, COLUMN_X, shot, place);
    set_shot_from(f, shot, place);
    bfi_set_shot_velocity(f, shot, vec_with_length(way, vec_length(velocity)));
    bfi_reset_shot_age(f, shot);
    if (shot_kind(f, shot)->has_script_row)
        *row_of(f, shot) = (script_row){.origin = place};
    column_of(f, COLUMN_CASTER)[shot] = actor_slot(caster_of(f, shot) ? caster_of(f, shot) : sender) + 1;
    column_of(f, COLUMN_OWNER)[shot] = actor_slot(by);
    column_of(f, COLUMN_FLAGS)[shot] &= ~(SHOT_ENDINGS | SHOT_FADING);
    column_of(f, COLUMN_FLAGS)[shot] |= SHOT_TURNED;
    sender->shots--;
    by->shots++;
    bf_event *e = bfi_event(f, BF_EVENT_FIRE, by);
    e->attack = shot_kind(f, shot)->hit.id;
    bfi_event_amounts(e, DECIMAL_ONE, 0);
}

static shape shot_shape(const bf_fight *f, int32_t shot, vec3 *motion) {
    shape s = f->projectile_shapes[column_of(f, COLUMN_KIND)[shot]];
    s.center = shot_from(f, shot);
    *motion = vec_sub(shot_vector(f, COLUMN_X, shot), s.center);
    return bfi_shape_aim(&s, *motion, f->encounter->view == BF_VIEW_SIDE);
}

typedef struct strike {
    actor *by;
    const hit_def *hit;
    int32_t shot; // the projectile that struck, or NONE
    int32_t time;
    uint64_t needed; // tags, of which what strikes must have one; 0 for none
} strike;

static void offer(strike *first, actor *by, const hit_def *hit, int32_t shot, int32_t time) {
    if (time != SWEEP_MISS && time < first->time && hit->hits != HITS_NONE &&
        (first->needed == 0 || (first->needed & hit->tags)))
        *first = (strike){by, hit, shot, time, first->needed};
}

static void find_hitbox(bf_fight *f, const actor *owner, const shape *s, vec3 motion, strike *first) {
    FOR_EACH_ACTOR (f, a) {
        FOR_EACH_HITBOX (f, a, box) {
            const hitbox_def *def = f->encounter->hitboxes[box->def];
            if (a->team == owner->team || !has_flag(box->flags, HITBOX_OPEN) || def->sensor || def->lasting)
                continue;
            const task *tk = task_at(f, box->task);
            vec3 travel;
            shape area = bfi_area_now(box, now_for(f, a, tk), rate_for(a, tk), &travel);
            offer(first, a, &def->hit, NONE, bfi_shape_sweep(s, motion, &area));
        }
    }
}

static void find_shot(bf_fight *f, const actor *owner, const shape *s, vec3 motion, strike *first) {
    for (int32_t other = 0; other < f->world->projectile_count; other++) {
        actor *a = actor_at(f, column_of(f, COLUMN_OWNER)[other]);
        if (a->team == owner->team || (column_of(f, COLUMN_FLAGS)[other] & (SHOT_ENDED | SHOT_TURNED | SHOT_HELD)))
            continue;
        vec3 theirs;
        shape still = shot_shape(f, other, &theirs);
        offer(first, a, &shot_kind(f, other)->hit, other, bfi_shape_sweep(s, vec_sub(motion, theirs), &still));
    }
}

static void strike_shot(bf_fight *f, int32_t shot, actor *owner, const strike *s) {
    const projectile_def *def = shot_kind(f, shot);
    if (def->reactions.count > 0)
        bfi_raise(f, (trigger){.when = WHEN_STRUCK,
                               .actor = owner,
                               .other = s->by->id,
                               .name = s->hit->id,
                               .outcome = BF_OUTCOME_HIT,
                               .tags = s->hit->tags,
                               .here = shot_vector(f, COLUMN_X, shot),
                               .only = def->reactions,
                               .level = column_of(f, COLUMN_LEVEL)[shot],
                               .caster = caster_id(f, shot)});

    if (s->shot != NONE && !shot_kind(f, s->shot)->pierces)
        mark_shot(f, s->shot, SHOT_ENDED);
    if (def->if_struck >= STRUCK_REFLECT) {
        bfi_reflect(f, shot, s->by);
        return;
    }
    mark_shot(f, shot, SHOT_ENDED);
    bf_event *e = bfi_event(f, BF_EVENT_VANISH, owner);
    e->target = s->by->id;
    e->reason = BF_REASON_INTERRUPTED;
    bfi_event_amounts(e, DECIMAL_ONE, 0);
}

// Runs before contacts are collected, so a projectile that is struck does not also hit on that tick.
void bfi_parry_projectiles(bf_fight *f) {
    for (int32_t shot = 0; shot < f->world->projectile_count; shot++) {
        if (shot_kind(f, shot)->if_struck == STRUCK_PASS ||
            (column_of(f, COLUMN_FLAGS)[shot] & (SHOT_ENDED | SHOT_HELD)))
            continue;
        actor *owner = actor_at(f, column_of(f, COLUMN_OWNER)[shot]);
        vec3 motion;
        shape s = shot_shape(f, shot, &motion);
        strike first = {.time = ONE + 1, .needed = shot_kind(f, shot)->struck_by};
        find_hitbox(f, owner, &s, motion, &first);
        find_shot(f, owner, &s, motion, &first);
        if (first.by)
            strike_shot(f, shot, owner, &first);
    }
}
