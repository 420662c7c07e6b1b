// The steps and questions that are about the terrain.
#include "sim/physics/physics.h"

// Whoever it appears around is put beside it, and whoever stood on it falls.
void bfi_switch_terrain(bf_fight *f, bf_name tag, bool present) {
    uint64_t bit = bf_encounter_terrain_tag(f->encounter, tag), *off = &f->world->terrain_off;
    if (bit == 0 || ((*off & bit) == 0) == present)
        return;
    *off ^= bit;
    bf_event *e = bfi_event(f, BF_EVENT_TERRAIN, NULL);
    e->name = tag;
    bfi_event_amounts(e, present ? DECIMAL_ONE : 0, 0);
    memset(column_of(f, COLUMN_CLEAR_UNTIL), 0, (size_t)f->world->projectile_count * sizeof(int32_t));
    FOR_EACH_ACTOR (f, a) {
        if (!is_alive(a) || def_of(f, a)->ghost || is_hosts(a, BF_HOST_POSITION))
            continue;
        refresh_solids(f);
        mover m = bfi_mover(f, a);
        if (present && (bfi_tags_around(terrain_of(f), &m.body) & bit) && bfi_solid_around(terrain_of(f), &m.body).form)
            bfi_squeeze_out(f, a, NULL);
        else
            bfi_find_footing(&m, true);
    }
}

void bfi_step_terrain(runner *r, const step *s) {
    bfi_switch_terrain(r->fight, s->name, holds(&r->ctx, s->switched));
}

// A platform does not hold what is already a hair below its top.
void bfi_step_drop(runner *r, const step *s) {
    (void)s;
    bf_fight *f = r->fight;
    actor *a = r->actor;
    refresh_solids(f);
    mover m = bfi_mover(f, a);
    m.body.passes_platforms = true;
    if (!has_flag(a->flags, ACTOR_GROUNDED) || is_met(bfi_first_obstacle(&m, (vec3){0, -8 * SKIN, 0})))
        return;
    a->position.y -= 8 * SKIN;
    forget_groups(f);
    m = bfi_mover(f, a);
    bfi_find_footing(&m, true);
}

// With no floor, what has sunk out of sight gets one tick for its reactions to bring it back.
void bfi_check_for_fall(bf_fight *f, actor *a) {
    mover m = bfi_mover(f, a);
    fixed height = (fixed)m.offset.y + m.body.half.y;
    if (a->position.y + height >= 0 || def_of(f, a)->ghost)
        return;
    if (a->previous.y + height >= 0) {
        bfi_raise(f, (trigger){.when = WHEN_FALL, .actor = a, .here = a->position});
        return;
    }
    intent_of(f, a)->killed = is_alive(a);
    f->wounded |= is_alive(a);
    a->position = a->previous;
    a->velocity = (vec3){0};
}

// Whether its front would come over a drop of more than a slope's, on this way.
bool bfi_has_ledge_ahead(const mover *m, vec3 way) {
    enum { MOST_LOOKS = 64 };
    fixed length = vec_length(way), stride = max64(max64(m->body.half.x, length / MOST_LOOKS), ONE / 64);
    mover toe = *m;
    toe.body.center = vec_add(m->body.center, vec_with_length(way, m->body.half.x));
    toe.body.half.x = toe.body.half.z = 0;
    for (fixed gone = 0; gone < length; gone += stride) {
        bool met_slope = false;
        if (is_met(bfi_slide_level(&toe, vec_with_length(way, min64(stride, length - gone)), &met_slope)))
            return false;
        // On a slope a body stands on one corner, so the other may be well above it.
        vec3 fall = {0,
                     to_coord(-2 * (min64(stride, length) + (m->fight->has_slants ? 2 * (fixed)m->body.half.x : 0)) -
                              4 * (fixed)SKIN),
                     0};
        obstacle below = bfi_first_obstacle(&toe, fall);
        if (!is_met(below) || (!m->fight->has_slants && below.touch.part > 0))
            return true;
        toe.body.center = vec_add(toe.body.center, motion_until(fall, &below.touch));
    }
    return false;
}

// How far a dash gets before terrain stops it. One along the floor follows slopes.
fixed bfi_room_ahead(bf_fight *f, actor *a, vec3 motion) {
    mover m = bfi_mover(f, a);
    m.ignores_actors = true;
    touch first = {0};
    bfi_meet_terrain(terrain_of(f), &m.body, motion, &first);
    // It slides along what it only grazes.
    bool stops = (motion.y != 0 || !is_walkable(first.normal)) &&
                 2 * along_normal(first.normal, widen(motion)) < -vec_length(motion);
    return stops ? vec_length(motion_until(motion, &first)) : FIXED_MAX;
}

datum bfi_ask_terrain(const context *asker, const context *ctx, const expr *e) {
    bf_fight *f = ctx->fight;
    datum given = bfi_evaluate(asker, e->args[0]);
    if (e->op == EXPR_FREE_PLACE)
        return point_value(bfi_free_place(f, ctx->self, point_in(given)));
    mover m = bfi_mover(f, ctx->self);
    m.body.center = vec_add(position_in(ctx), m.offset);
    if (e->op == EXPR_TOUCHING) {
        m.body.half = vec_add(m.body.half, (vec3){4 * SKIN, 4 * SKIN, 4 * SKIN});
        return truth_value(bfi_tags_around(terrain_of(f), &m.body) >> e->args[0]->index & 1);
    }
    refresh_solids(f);
    vec3 way = vec_along(facing_in(ctx), fixed_in(given));
    return truth_value(e->op == EXPR_LEDGE_AHEAD ? bfi_has_ledge_ahead(&m, way)
                                                 : is_met(bfi_slide_level(&m, way, &(bool){false})));
}
