// What the tables of keys leave to be read by hand in the steps that move or turn an actor.
#include "compile/compiler.h"

enum { MOST_WAYPOINTS = 64 };

void bfi_read_wave(compiler *c, const node *n, wave_def *wave) {
    bfi_read_section(c, node_get(n, "wave"), &bfi_wave_section, wave);
}

static int32_t motion_slot(compiler *c, const node *n) {
    _Static_assert((int)ORBIT_SLOTS <= (int)GO_SLOTS, "an orbit works in the locals that a `go` does");
    if (c->unit.motion_slot == 0)
        c->unit.motion_slot = bfi_reserve_locals(c, GO_SLOTS, n, "path", CELL_PLAIN) + 1;
    return c->unit.motion_slot - 1;
}

static int32_t route_slot(compiler *c, const node *n, const expr *goal) {
    if (!c->out->terrain.has_pieces || !goal || moves_with_actor(goal))
        return NO_SLOT;
    c->out->finds_routes = true;
    if (c->unit.route_slot == 0)
        c->unit.route_slot = bfi_reserve_locals(c, ROUTE_SLOTS, n, "route", CELL_PLAIN) + 1;
    return c->unit.route_slot - 1;
}

static void read_face(compiler *c, const node *what, step *s) {
    const expr *e = bfi_single(c, bfi_read_value(c, what, false), what->at);
    if (e->type == TYPE_NUMBER)
        s->heading = e;
    else
        s->point = bfi_coerce(c, e, TYPE_POINT, what->at);
}

// A point that can change is worked out once, by a step that goes before this one.
static void read_waypoints(compiler *c, const node *n, step *s) {
    const node *list = node_get(n, "through");
    if (s->curved && !list)
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "'curved' needs points to go 'through'");
    if (list && !s->speed && !s->length)
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "a `go` through points needs a 'speed' or a 'for'");
    if (item_count(list) > MOST_WAYPOINTS)
        FAIL(c, BF_PROBLEM_LIMIT, list->at, "a `go` can pass through at most 64 points");
    s->through_count = min32(item_count(list), MOST_WAYPOINTS);
    const expr **points = KEEP(c, const expr *, s->through_count);
    if (!points)
        return;
    for (int32_t i = 0; i < s->through_count; i++) {
        points[i] = bfi_read_expr(c, item_at(list, i), KEY_POINT);
        if (points[i]->op == EXPR_CONSTANT)
            continue;
        assignment *kept = KEEP(c, assignment, 1);
        if (!kept)
            return;
        *kept = (assignment){bfi_new_local(c, TYPE_POINT, item_at(list, i)), points[i]};
        step let = bfi_step(c, STEP_SET, item_at(list, i));
        let.assign = (assignments){kept, 1};
        bfi_emit(c, let);
        points[i] = kept->place;
    }
    s->through = points;
}

void bfi_read_motion(compiler *c, const node *n, step *s) {
    switch (s->op) {
    case STEP_WALK:
        bfi_read_wave(c, n, &s->wave);
        s->slot = route_slot(c, n, s->point);
        break;
    case STEP_STEER:
        s->flees = node_get(n, "flee") != NULL;
        if (s->circle && !s->keep)
            FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "'circle' needs a distance to 'keep'");
        break;
    case STEP_RUSH:
    case STEP_THROW:
        bfi_refuse_both(c, n, "toward", "heading");
        s->slot = s->op == STEP_RUSH ? motion_slot(c, n) : NO_SLOT;
        c->out->reads |= READS_MOTION;
        break;
    case STEP_GO:
    case STEP_ORBIT:
        bfi_refuse_both(c, n, "speed", "for");
        s->slot = motion_slot(c, n);
        read_waypoints(c, n, s);
        break;
    case STEP_FACE: read_face(c, node_get(n, "face"), s); break;
    default: break;
    }
}
