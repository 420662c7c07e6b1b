// Whom or where the planner makes for: what the file advises, or else what it can hurt, or else the end of the stage.
#include "analysis/plan/parts.h"

static bool holds(const planner *p, const bf_fight *f, const advice_def *told) {
    return !told->condition || bfi_view_number(f, p->request.who, told->condition) != 0;
}

const advice_def *bfi_place_to_stand(const planner *p, const bf_fight *f) {
    for (int32_t i = 0; i < p->kit->advice_count; i++) {
        if (p->kit->advice[i].stand && holds(p, f, &p->kit->advice[i]))
            return &p->kit->advice[i];
    }
    return NULL;
}

// Height counts for more than ground, since it is harder to win back.
static int64_t way_between(const planner *p, vec3 from, vec3 to) {
    fixed climb = p->objective.is_far_end ? 3 * abs64((fixed)to.y - from.y) : 0;
    return length_of((fixed)to.x - from.x, (fixed)to.z - from.z) + climb;
}

int64_t bfi_way_to_objective(const planner *p, const bf_fight *f, vec3 from) {
    vec3 to = p->objective.place;
    bfi_view_place(f, p->objective.actor, &to);
    fixed way = 0;
    if (!bfi_way_length(p, from, &way))
        way = way_between(p, from, to);
    return p->pace > 0 ? min64(way * 16 / p->pace, 1 << 20) : 0;
}

static void try_alone(planner *p) {
    bfi_copy_for_search(p->scratch, p->request.fight);
    bfi_load_dice(p->scratch, NULL);
    bfi_attach_ghost(p->scratch, NULL);
}

// Tries what it is like to stand there.
static bool has_a_power_up(planner *p, vec3 place) {
    enum { TICKS_TO_NOTICE = 3 };
    bool is_rewarded = false;
    try_alone(p);
    bfi_put_actor(p->scratch, p->request.who, place, NULL);
    for (int i = 0; i < TICKS_TO_NOTICE && !is_rewarded; i++) {
        bfi_plan_step(p, (control){0});
        for (int32_t k = 0; k < p->step.seen.event_count; k++)
            is_rewarded |= bfi_is_pickup(p, &p->step.seen.events[k]);
    }
    return is_rewarded;
}

static bool wins(const hitbox_def *box) {
    const routine *effects = box->hit.effects ? box->hit.effects->routine : NULL;
    for (int32_t i = 0; effects && i < effects->step_count; i++) {
        if (effects->steps[i].op == STEP_END && effects->steps[i].choice == 0)
            return true;
    }
    return false;
}

// The end of a stage is a thing whose touch wins.
static bf_actor find_goal(const planner *p) {
    EACH_ACTOR (p->request.fight, a) {
        if (a.has_hitboxes && bfi_view_any_hitbox(p->request.fight, a.id, wins))
            return a.id;
    }
    return 0;
}

static bool is_sensor(const hitbox_def *box) {
    return box->sensor;
}

// It gives up on one that it does not get nearer to.
static void look_for_pickups(planner *p, const actor_view *me) {
    EACH_ACTOR (p->request.fight, a) {
        bool is_near = way_between(p, me->position, a.position) < (int64_t)p->pace * sixtieths(p->encounter, 240);
        if (!p->named && is_near && !a.def->has_health && p->best->stalled < sixtieths(p->encounter, 420) &&
            bfi_view_any_hitbox(p->request.fight, a.id, is_sensor) && has_a_power_up(p, a.position))
            p->objective = (objective){p->named = a.id, a.position, true};
    }
}

// How high any one button takes the player, once it has come down from where it starts.
static fixed try_jumps(planner *p) {
    fixed highest = 0;
    for (int32_t i = 0; i < p->kit->action_count && p->kit->gravity; i++) {
        try_alone(p);
        bfi_protect_actor(p->scratch, p->request.who, true);
        p->step.seen.player_grounded = false;
        for (int32_t tick = 0; tick < sixtieths(p->encounter, 120) && !p->step.seen.player_grounded; tick++)
            bfi_plan_step(p, (control){.release = 1U << i});
        coord floor = p->step.seen.player_at.y;
        for (int32_t tick = 0; tick < sixtieths(p->encounter, 45); tick++) {
            bfi_plan_step(p, (control){.press = tick == 0 ? 1U << i : 0});
            highest = max64(highest, (fixed)p->step.seen.player_at.y - floor);
        }
    }
    return highest;
}

void bfi_learn_kit(planner *p) {
    actor_view me = bfi_view_actor(p->request.fight, p->request.who);
    p->pace = bfi_walking_speed(p->request.fight, &me);
    p->is_wounded = me.hp < me.max_hp / 2;
    if (p->kit == me.def)
        return;
    p->kit = me.def;
    p->evasive = bfi_evasive_actions(me.def);
    p->charges = 0;
    for (int32_t i = 0; i < me.def->action_count; i++)
        p->charges |= me.def->actions[i].wants_release ? 1U << i : 0;
    p->ways.jump = p->ways.cost ? (int32_t)(try_jumps(p) / p->ways.grid.side) : 0;
}

// A boss that can be hurt comes first; then another foe, which may be what shields it; then any boss.
static int rank_as_target(const bf_fight *f, const actor_view *me, const actor_view *a) {
    if (!a->alive || a->team == me->team)
        return 0;
    if (is_boss(a))
        return bfi_view_vulnerable(f, a->id, me->id) ? 3 : 1;
    return a->def->has_health ? 2 : 0;
}

static objective best_target(const planner *p, const actor_view *me) {
    objective chosen = {.place = me->position};
    int best_rank = 0;
    EACH_ACTOR (p->request.fight, a) {
        bool is_far =
            way_between(p, me->position, a.position) > (int64_t)p->pace * sixtieths(p->encounter, 360) && p->pace > 0;
        int rank = is_far && !is_boss(&a) ? 0 : rank_as_target(p->request.fight, me, &a);
        bool is_nearer = way_between(p, me->position, a.position) < way_between(p, me->position, chosen.place);
        if (rank > best_rank || (rank > 0 && rank == best_rank && is_nearer)) {
            chosen = (objective){a.id, a.position, false};
            best_rank = rank;
        }
    }
    return chosen;
}

static void take_advice(planner *p) {
    const bf_fight *f = p->request.fight;
    p->spared = p->request.spared | bfi_view_unaffordable(f, p->request.who);
    p->named = 0;
    for (int32_t i = p->kit->advice_count - 1; i >= 0; i--) {
        const advice_def *told = &p->kit->advice[i];
        bf_actor named = holds(p, f, told) ? bfi_view_whom(f, p->request.who, told->attack) : 0;
        p->spared |= holds(p, f, told) ? told->spared : 0;
        if (bfi_view_place(f, named, &p->objective.place))
            p->objective = (objective){p->named = named, p->objective.place, false};
    }
    const advice_def *told = bfi_place_to_stand(p, f);
    if (told)
        p->objective = (objective){0, bfi_view_point(f, p->request.who, told->stand), true};
}

// Progress is a foe that has lost health, or a place nearer than ever to the objective.
static void note_progress(planner *p, const actor_view *me) {
    line *l = p->best;
    int64_t left = 0, way = bfi_way_to_objective(p, p->request.fight, me->position);
    EACH_ACTOR (p->request.fight, a) {
        if (a.alive && a.team != me->team && a.max_hp > 0 && (is_boss(&a) || a.id == p->objective.actor))
            left += (a.def->phase_count - a.phase) * RATIO_ONE + bfi_mul_div(RATIO_ONE, a.hp, a.max_hp);
    }
    bf_actor toward = p->objective.actor ? p->objective.actor : (bf_actor)(p->objective.place.x ^ p->objective.place.y);
    bool is_nearer = toward == l->nearest_to && way < l->nearest;
    l->stalled = left < l->foes_left || (is_nearer && way > 16 * (int64_t)sixtieths(p->encounter, 60)) ? 0 : l->stalled;
    l->nearest = is_nearer || toward != l->nearest_to ? way : l->nearest;
    l->nearest_to = toward;
    l->foes_left = left;
}

// After long enough without progress it spends every other spell on the way to something else.
void bfi_choose_objective(planner *p) {
    const bf_fight *f = p->request.fight;
    actor_view me = bfi_view_actor(f, p->request.who);
    int32_t spell = p->best->stalled / sixtieths(p->encounter, 420);
    p->objective.is_far_end = false;
    p->objective = best_target(p, &me);
    bf_actor goal = bfi_view_nearest_boss(f, me.id).def ? 0 : find_goal(p);
    if (bfi_view_place(f, goal, &p->objective.place))
        p->objective = (objective){goal, p->objective.place, true};
    take_advice(p);
    look_for_pickups(p, &me);
    if (spell >= 2 && spell % 2 == 0 && !p->objective.is_far_end) {
        actor_view other =
            bfi_view_nth_actor(f, (int32_t)(scramble((uint64_t)spell) % (uint64_t)bfi_view_fight(f).actor_count));
        p->objective = (objective){other.id, other.position, false};
    }
    bfi_find_ways(p);
    note_progress(p, &me);
}
