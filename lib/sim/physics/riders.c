// Once all have moved: solids carry what stands on them, and push away what is in their way.
#include "sim/physics/physics.h"

static bool can_be_moved(const bf_fight *f, const actor *a) {
    return is_alive(a) && !def_of(f, a)->ghost && !is_hosts(a, BF_HOST_POSITION) && !intent_of(f, a)->scripted &&
           a->held_by == 0 && !is_ghost(f, a);
}

// It has moved, turned or appeared, or can have become solid or larger.
static bool is_stirring(const bf_fight *f, const actor *a) {
    return !vec_equal(a->position, a->previous) || a->facing != a->previous_facing || a->born + 1 >= f->world->tick ||
           intent_of(f, a)->has_jumped || f->dynamic_solids || has_flag(a->flags, ACTOR_HAS_STATUS);
}

void bfi_squeeze_out(bf_fight *f, actor *a, actor *by) {
    bf_event *e = bfi_event(f, BF_EVENT_CRUSH, a);
    e->actor = by ? by->id : 0;
    e->target = a->id;
    bfi_raise(f, (trigger){.when = WHEN_CRUSHED, .actor = a, .other = e->actor, .here = a->position});
    bfi_put_in_free_place(f, a, a->position);
}

static vec3 way_of_push(const solid *s, const mover *m) {
    if (s->shape.kind == BF_SHAPE_BOX) {
        vec3 face = bfi_nearest_face(&s->piece, &m->body);
        bool is_in_view =
            is_side_view(m->fight) ? face.z == 0 : face.y == 0 || s->actor->position.y != s->actor->previous.y;
        if (is_in_view)
            return face;
    }
    vec3 out = vec_flat(vec_sub(m->body.center, s->shape.center));
    bool is_in_hole = s->shape.inner_radius > 0 && 2 * vec_length(out) < (fixed)s->shape.inner_radius + s->shape.radius;
    out = vec_is_zero(out) ? vec_along(s->actor->facing, ONE) : out;
    return bfi_unit_normal(widen(is_in_hole ? vec_scale(out, -1, 1) : out));
}

// False if there is no room for it.
static bool push_out(const solid *s, mover *m) {
    enum { MOST_TRIES = 4 };
    for (int tries = 0; tries < MOST_TRIES && bfi_is_inside_solid(s, &m->body); tries++)
        bfi_push(m, bfi_way_out_of_solid(s, &m->body, way_of_push(s, m)));
    return !bfi_is_inside_solid(s, &m->body);
}

// Scenery is not pushed about, and two solids that walk into each other have both stopped already.
static bool gives_way(const bf_fight *f, const actor *a, const actor *by) {
    return !def_of(f, a)->solid || (intent_of(f, by)->scripted && def_of(f, a)->has_health);
}

// Marks the solids that it is in or on.
static void note_company(bf_fight *f, actor *a) {
    probe body = bfi_mover(f, a).body;
    for (int32_t i = 0, near = find_solids(f, body.center, reach_of(&body, (vec3){0})); i < near; i++) {
        solid *s = found_solid(f, i);
        s->has_company |= s->actor != a && gives_way(f, a, s->actor) && bfi_is_inside_solid(s, &body);
    }
    for (int32_t i = 0; a->standing_on != 0 && i < f->solid_count; i++)
        f->solids[i].has_company |= a->standing_on == f->solids[i].actor->id;
}

// Each body is placed once, and not once for each solid.
static void find_company(bf_fight *f) {
    for (int32_t i = 0; i < f->solid_count; i++)
        f->solids[i].has_company = f->lanes == PATH_ONE_BY_ONE;
    FOR_EACH_ACTOR (f, a) {
        if (can_be_moved(f, a) && (!def_of(f, a)->solid || def_of(f, a)->has_health || a->standing_on != 0))
            note_company(f, a);
    }
}

static void carry_and_push(bf_fight *f, const solid *s) {
    actor *by = s->actor;
    for (int32_t i = 0; i < f->world->actor_count; i++) {
        actor *a = actor_at(f, f->order[i]);
        bool rides = a->standing_on == by->id;
        if (a == by || !can_be_moved(f, a) || (!rides && !gives_way(f, a, by)))
            continue;
        mover m = bfi_mover(f, a);
        m.ignored = by;
        if (!rides && !bfi_is_inside_solid(s, &m.body))
            continue;
        if (rides && !intent_of(f, a)->has_jumped)
            bfi_push(&m, vec_sub(by->position, by->previous));
        if (push_out(s, &m)) {
            m.ignored = NULL;
            bfi_find_footing(&m, true);
        } else {
            bfi_squeeze_out(f, a, by);
        }
        note_company(f, a);
    }
}

void bfi_carry_and_push(bf_fight *f) {
    bool any = false;
    for (int32_t i = 0; i < f->solid_actor_count; i++)
        any |= is_stirring(f, actor_at(f, f->solid_actors[i]));
    if (!any)
        return;
    refresh_solids(f);
    f->moving = true;
    find_company(f);
    for (int32_t i = 0; i < f->solid_count; i++) {
        if (f->solids[i].has_company && is_stirring(f, f->solids[i].actor))
            carry_and_push(f, &f->solids[i]);
    }
    f->moving = false;
    forget_groups(f);
}
