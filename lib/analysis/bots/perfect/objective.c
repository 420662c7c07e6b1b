// Where the planner heads while it sees no gain nearer to hand.
#include "analysis/bots/perfect/plan.h"

// Height counts for more than ground, since it is harder to win back.
int64_t bfi_way_to(const planner *p, vec3 from, vec3 to) {
    fixed climb = p->goal || p->wanders ? 3 * abs64((fixed)to.y - from.y) : 0;
    fixed way = length_of((fixed)to.x - from.x, (fixed)to.z - from.z) + climb;
    return p->pace > 0 ? min64(way * 16 / p->pace, 1 << 20) : 0;
}

// A boss that can be hurt comes first; then another foe, which may be what shields it; then any boss.
static int rank_as_target(const bf_fight *f, const actor_view *me, const actor_view *a) {
    if (!a->alive || a->team == me->team)
        return 0;
    if (is_boss(a))
        return bfi_view_vulnerable(f, a->id, me->id) ? 3 : 1;
    return a->def->has_health ? 2 : 0;
}

vec3 bfi_objective(const planner *p, const bf_fight *f, const actor_view *me) {
    actor_view goal = bfi_view_actor(f, p->goal);
    if (p->wanders || goal.def)
        return p->wanders ? p->waypoint : goal.position;
    vec3 chosen = me->position;
    int best_rank = 0;
    int64_t best_way = 0;
    EACH_ACTOR (f, a) {
        int rank = rank_as_target(f, me, &a);
        int64_t way = rank > 0 ? bfi_way_to(p, me->position, a.position) : 0;
        if (rank > best_rank || (rank == best_rank && way < best_way)) {
            chosen = a.position;
            best_rank = rank;
            best_way = way;
        }
    }
    return chosen;
}

static bool touch_wins(planner *p, vec3 place) {
    enum { TICKS_TO_NOTICE = 3 };
    bf_fight_copy(p->scratch, p->present);
    bfi_put_actor(p->scratch, p->who, place, NULL);
    for (int i = 0; i < TICKS_TO_NOTICE; i++)
        bfi_plan_step(p, p->scratch, p->given, p->given, ANY_RESULT);
    return bf_fight_result(p->scratch) == BF_VICTORY;
}

// A stage has no boss. Its end is found by trying, on a copy, what it is like to stand at each thing in it.
void bfi_find_goal(planner *p) {
    p->goal = 0;
    p->nearest = INT64_MAX;
    EACH_ACTOR (p->present, a) {
        if (is_boss(&a))
            return;
    }
    EACH_ACTOR (p->present, a) {
        if (!p->goal && a.alive && a.id != p->who && touch_wins(p, a.position))
            p->goal = a.id;
    }
}

static coord anywhere_along(planner *p, coord length) {
    return length > 0 ? draw(p, length) - length / 2 : 0;
}

// After long enough without progress it spends every other spell on the way to somewhere else.
bool bfi_review_objective(planner *p) {
    actor_view me = bfi_view_actor(p->present, p->who), goal = bfi_view_actor(p->present, p->goal);
    int64_t way = goal.def ? bfi_way_to(p, me.position, goal.position) : INT64_MAX;
    if (way < p->nearest) {
        p->nearest = way;
        p->gained_at = open_tick(p);
    }
    int32_t spell = ticks_stalled(p) / sixtieths(p, 420);
    bool wanders = spell >= 2 && spell % 2 == 0;
    if (wanders == p->wanders)
        return false;
    p->wanders = wanders;
    p->waypoint = me.position;
    p->waypoint.x = anywhere_along(p, p->encounter->arena_size.x);
    if (p->encounter->view != BF_VIEW_SIDE)
        p->waypoint.z = anywhere_along(p, p->encounter->arena_size.z);
    return true;
}
