#include "analysis/search/inspect.h"

#include "base/convert.h"

coord bfi_walking_speed(const bf_fight *f, const actor_view *a) {
    fixed per_second = max64(bfi_view_number(f, a->id, a->def->speed), 0);
    return to_coord(divide_rounded(per_second, bf_fight_encounter(f)->tick_rate));
}

coord bfi_half_width(const bf_fight *f, const actor_view *a) {
    shape body = bfi_view_shape(f, a->id, &a->def->body);
    if (bf_fight_encounter(f)->view == BF_VIEW_SIDE)
        return bfi_shape_extent(&body).x;
    return to_coord((fixed)body.radius + max32(body.half.x, body.half.z));
}

vec3 bfi_on_raised_floor(const bf_fight *f, vec3 place) {
    const terrain *t = &bf_fight_encounter(f)->terrain;
    if (t->has_pieces && !t->is_side_view)
        place.y = max32(place.y, bfi_floor_under(t, bf_fight_terrain_off(f), place));
    return place;
}

bool bfi_has_room_at(const bf_fight *f, bf_actor who, vec3 place, bool minds_actors) {
    const bf_encounter *e = bf_fight_encounter(f);
    actor_view mover = bfi_view_actor(f, who);
    if (!mover.def)
        return false;
    shape body = bfi_view_shape(f, who, &mover.def->body);
    // On a ramp the body rests on its uphill edge.
    coord rise = bfi_on_raised_floor(f, place).y - place.y;
    rise += rise > 0 ? max32(bfi_shape_extent(&body).x, bfi_shape_extent(&body).z) : 0;
    body.center = vec_add(body.center, vec_add(vec_sub(place, mover.position), (vec3){0, rise + 1, 0}));
    probe around = {body.center, bfi_shape_extent(&body), body.kind != BF_SHAPE_BOX, .off = bf_fight_terrain_off(f)};
    if (bfi_solid_around(&e->terrain, &around).form ||
        (e->terrain.radius > 0 && vec_length(vec_flat(place)) > e->terrain.radius))
        return false;
    EACH_ACTOR (f, a) {
        if (!minds_actors || a.id == who || !a.alive || !bfi_view_number(f, a.id, a.def->solid))
            continue;
        shape other = bfi_view_shape(f, a.id, &a.def->body);
        if (bfi_shape_gap(&body, &other) == 0)
            return false;
    }
    return true;
}

static bool is_of_an_attack(const hitbox_def *box) {
    return !box->lasting;
}

bool bfi_is_attacking(const bf_fight *f, bf_actor who) {
    return bfi_view_any_hitbox(f, who, is_of_an_attack);
}

bool bfi_is_threatened(const bf_fight *f, bf_actor who) {
    if (bfi_view_fight(f).projectile_count > 0)
        return true;
    EACH_ACTOR (f, a) {
        if (a.id != who && a.has_hitboxes && bfi_is_attacking(f, a.id))
            return true;
    }
    return false;
}

// Events carry floats, which are this coarse at the edge of the largest arena.
#define SLACK (ONE / 32)

// A sector cannot be padded along its straight edges, so it becomes a ring.
static shape padded(shape s, fixed by) {
    s.arc_from = 0;
    s.arc_to = DEGREES(360);
    s.radius = to_coord(s.radius + by);
    s.inner_radius = to_coord(max64(s.inner_radius - by, 0));
    if (s.kind != BF_SHAPE_SPHERE && s.kind != BF_SHAPE_CAPSULE)
        s.half.y = to_coord(s.half.y + by);
    return s;
}

bool bfi_area_reaches(const bf_fight *f, const bf_shape *area, bf_actor who, bf_name part, bool any_part) {
    actor_view a = bfi_view_actor(f, who);
    bf_actor_info info;
    shape announced;
    vec3 travel;
    if (!a.def || bf_actor_get(f, who, &info) != BF_OK || info.host & (BF_HOST_CONTACT | BF_HOST_HEALTH) ||
        info.verdict_delay > 0 || !bfi_quantise_shape(area, &announced) || !quantise_point(area->travel, &travel))
        return true;
    fixed moved = vec_length(vec_sub(a.position, a.previous));
    for (const hurtbox_def *box = a.def->hurtboxes; box < a.def->hurtboxes + a.def->hurtbox_count; box++) {
        shape body = padded(bfi_view_shape(f, who, &box->shape), moved + SLACK);
        if ((any_part || box->name == part) && bfi_shape_sweep(&announced, travel, &body) != SWEEP_MISS)
            return true;
    }
    return a.def->hurtbox_count == 0;
}

int32_t bfi_bosses_left(const bf_fight *f) {
    int64_t left = 0;
    EACH_ACTOR (f, a) {
        if (is_boss(&a) && a.alive)
            left += (a.def->phase_count - a.phase) * ONE + fixed_div(a.hp, a.max_hp);
    }
    return (int32_t)clamp64(left, 0, COORD_MAX);
}

static bool protects(const routine *r, uint32_t traits, bool heals) {
    for (const step *s = r->steps; s < r->steps + r->step_count; s++) {
        bool defends = s->op == STEP_CALL && s->ability->kind == ABILITY_DEFENCE;
        bool dashes = s->op == STEP_CALL && (s->ability->attack.dashes || s->ability->gravity_scale);
        if (defends || dashes || s->op == STEP_APPLY || (s->op == STEP_HEAL ? heals : has_trait(s, traits)) ||
            (routine_under(s) && protects(routine_under(s), traits, heals)))
            return true;
    }
    return false;
}

uint32_t bfi_evasive_actions(const actor_def *def) {
    uint32_t evasive = 0;
    for (int32_t i = 0; i < def->action_count; i++)
        evasive |= protects(def->actions[i].routine, STEP_MOVES, false) ? 1U << i : 0;
    return evasive;
}

uint32_t bfi_protective_actions(const actor_def *def, bool heals) {
    const uint32_t traits = STEP_MOVES | STEP_SETS_UP;
    uint32_t found = 0;
    for (int32_t i = 0; i < def->action_count; i++) {
        bool can = protects(def->actions[i].routine, traits, heals);
        ARRAY_EACH (const reaction, r, def->reactions) {
            bool is_for_it =
                (r->when == WHEN_ACTION || r->when == WHEN_RELEASE) && (!r->name || r->name == def->actions[i].id);
            can = can || (is_for_it && protects(r->routine, traits, heals));
        }
        found |= can ? 1U << i : 0;
    }
    return found;
}

bool bfi_has_pickup(const bf_fight *f) {
    EACH_ACTOR (f, a) {
        if (a.alive && a.def->pickup && bfi_view_number(f, a.id, a.def->pickup))
            return true;
    }
    return false;
}
