// The contacts of a ghost. Whatever would depend on its place is decided in its favour. See model/ghost.h.
#include "sim/combat/combat.h"

// It lands if it would from some place at this height.
static bool lands(ghost *g, const contact *c, shape area, const target *t) {
    g->could_strike = true;
    area.center = (vec3){t->shape.center.x, c->box ? area.center.y : t->shape.center.y, t->shape.center.z};
    return (g->struck == EVERYONE || g->struck == t->actor->id) && !t->def->guard &&
           abs64((fixed)area.center.y - t->shape.center.y) <=
               (fixed)shape_half_height(&area) + shape_half_height(&t->shape);
}

static void list_danger(bf_fight *f, contact c, danger seen, const target *t) {
    ghost *g = f->ghost;
    focus about;
    c.victim = t->actor;
    context ctx = bfi_hit_context(f, &c, &about);
    ctx.preview = true;
    bool asked = f->has_asked_place;
    f->has_asked_place = false;
    bool can_touch = !c.box || holds(&ctx, f->encounter->hitboxes[c.box->def]->condition);
    seen.is_sure = !f->has_asked_place && !c.hit->falloff_to;
    f->has_asked_place = asked;
    seen.hurtbox = t->shape;
    seen.hurtbox.center = vec_sub(t->shape.center, vec_flat(t->actor->position));
    if ((can_touch || (!seen.is_sure && !g->is_solid)) && !t->def->guard && g->danger_count++ < g->room)
        g->dangers[g->danger_count - 1] = seen;
}

int32_t bfi_ghost_touch(bf_fight *f, const contact *c, const shape *area, vec3 motion, bool fresh, const target *t) {
    ghost *g = f->ghost;
    if (t->actor->id != g->who)
        return !g->is_solid && lands(g, c, *area, t) ? 0 : SWEEP_MISS;
    shape aimed = c->box ? *area : bfi_shape_aim(area, motion, is_side_view(f));
    list_danger(f, *c, (danger){aimed, .motion = motion, .hit = c->hit, .is_new = fresh, .is_shot = !c->box}, t);
    if (c->hit != g->touched || (g->toucher && (g->toucher != c->attacker || g->touching_shot != c->shot)))
        return SWEEP_MISS;
    g->toucher = c->attacker;
    g->touching_shot = c->shot;
    return 0;
}

// It tries every other degree round the actor, from close by to across the room.
bool bfi_ghost_finds_opening(bf_fight *f, actor *a, actor *attacker, bool (*is_open)(bf_fight *, actor *, bf_actor)) {
    bool asked = f->has_asked_place;
    f->has_asked_place = false;
    bool found = is_open(f, a, attacker->id);
    vec3 place = attacker->position, arena = f->encounter->arena_size;
    for (fixed away = max32(arena.x, arena.z); f->has_asked_place && !found && away >= ONE / 4; away /= 2) {
        for (int32_t degrees = 0; degrees < 360 && !found; degrees += 2) {
            attacker->position = vec_add(vec_flat(a->position), vec_along(a->facing + DEGREES(degrees), away));
            attacker->position.y = place.y;
            found = is_open(f, a, attacker->id);
        }
    }
    attacker->position = place;
    f->has_asked_place = asked;
    return found;
}
