// Projectiles as targets: cut down, shot down or sent back.
#include "sim/combat/combat.h"

// It becomes the parrier's, and flies back.
void bfi_reflect(bf_fight *f, int32_t shot, actor *by) {
    actor *sender = shot_owner(f, shot);
    vec3 velocity = shot_vector(f, COLUMN_VX, shot), place = shot_from(f, shot);
    vec3 way = bfi_way_to_hit(f, shot_kind(f, shot)->index, place, sender, sender->position);
    if (!is_alive(sender) || vec_is_zero(way))
        way = vec_sub((vec3){0}, velocity);
    if (shot_kind(f, shot)->if_struck == STRUCK_BAT)
        way = vec_along(by->facing, COORD_MAX / 2);
    set_shot_vector(f, COLUMN_X, shot, place);
    set_shot_from(f, shot, place);
    bfi_send_shot_along(f, shot, way);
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
    return bfi_shape_aim(&s, *motion, is_side_view(f));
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

static bool can_strike(bf_fight *f, actor *a, const hitbox *box) {
    const hitbox_def *def = f->encounter->hitboxes[box->def];
    return has_flag(box->flags, HITBOX_OPEN) && !def->sensor && !def->lasting && bfi_is_switched_on(f, a, box);
}

// False if none can be struck. `team` becomes the one that those are all of, or 0.
static bool find_breakable(const bf_fight *f, bf_name *team) {
    const int32_t *kinds = column_of(f, COLUMN_KIND), *owners = column_of(f, COLUMN_OWNER);
    int32_t last_owner = NONE;
    for (int32_t shot = 0, count = f->world->projectile_count; shot < count; shot++) {
        if (owners[shot] == last_owner || f->encounter->projectiles[kinds[shot]].if_struck == STRUCK_PASS)
            continue;
        *team = last_owner == NONE || shot_owner(f, shot)->team == *team ? shot_owner(f, shot)->team : 0;
        last_owner = owners[shot];
    }
    return last_owner != NONE;
}

static void add_striker(const bf_fight *f, int32_t number, plane_box box) {
    f->strikers[f->striker_index->count] = number;
    f->striker_index->boxes[f->striker_index->count++] = box;
}

// Hitboxes come first, as they win a tie. A team cannot strike its own.
static void gather_strikers(bf_fight *f, bf_name spared) {
    bool any_shots = false;
    f->striker_index->count = 0;
    FOR_EACH_ACTOR (f, a) {
        any_shots |= a->shots > 0 && a->team != spared;
        for (slot at = a->team != spared ? a->hitboxes : NONE; at != NONE; at = hitbox_at(f, at)->next) {
            if (!can_strike(f, a, hitbox_at(f, at)))
                continue;
            shape area = area_of(f, a, hitbox_at(f, at));
            add_striker(f, NONE - at, box_of_shape(f, &area, 3));
        }
    }
    const int32_t *owners = column_of(f, COLUMN_OWNER), count = any_shots ? f->world->projectile_count : 0;
    for (int32_t shot = 0, last_spared = NONE; shot < count; shot++) {
        if (owners[shot] == last_spared)
            continue;
        if (shot_owner(f, shot)->team == spared)
            last_spared = owners[shot];
        else if (!is_out_of_play(f, shot))
            add_striker(f, shot, bfi_box_of_shot(f, shot));
    }
    bfi_sort_boxes(f->striker_index);
}

static void try_striker(const bf_fight *f, int32_t shot, int32_t striker, strike *first) {
    const hitbox *box = striker <= NONE ? hitbox_at(f, (slot)(NONE - striker)) : NULL;
    actor *by = box ? actor_with_slot_of(f, box->id) : shot_owner(f, striker);
    if (by->team == shot_owner(f, shot)->team || (!box && is_out_of_play(f, striker)))
        return;
    vec3 motion, theirs = {0};
    shape s = shot_shape(f, shot, &motion), still = box ? area_of(f, by, box) : shot_shape(f, striker, &theirs);
    offer(first, by, box ? &f->encounter->hitboxes[box->def]->hit : &shot_kind(f, striker)->hit, box ? NONE : striker,
          bfi_shape_sweep(&s, vec_sub(motion, theirs), &still));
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
    bf_name team = 0;
    if (!find_breakable(f, &team))
        return;
    gather_strikers(f, team);
    const box_index *index = f->striker_index;
    plane_box all = widened_box(index->bounds, bfi_reach_of_shots(f));
    int32_t count = index->count > 0 ? find_shots(f, &all, 1) : 0;
    for (const int32_t *shot = f->shot_list; shot < f->shot_list + count; shot++) {
        if (shot_kind(f, *shot)->if_struck == STRUCK_PASS ||
            column_of(f, COLUMN_FLAGS)[*shot] & (SHOT_ENDED | SHOT_HELD))
            continue;
        strike first = {.time = ONE + 1, .needed = shot_kind(f, *shot)->struck_by};
        for (int32_t i = 0, near = bfi_find_boxes(index, bfi_box_of_shot(f, *shot)); i < near; i++)
            try_striker(f, *shot, f->strikers[index->found[i]], &first);
        if (first.by)
            strike_shot(f, *shot, shot_owner(f, *shot), &first);
    }
}
