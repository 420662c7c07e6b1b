// An attack's telegraph gives a tick and some shapes. These are the ways in which its data can make them untrue.
#include "analysis/check/checker.h"

#include "compile/compiler.h"

// A marker speaks for all that its attack does, and any other signal for the hits that bear the attack's id.
static bool is_spoken_for(const scope *of, const harm *h) {
    bool is_own = h->box && h->hit->id == of->attack->id;
    bool is_announced = h->step == &of->routine->steps[of->pc];
    return h->at_foe && !is_announced && (is_own || (of->promise == PROMISE_AREA && bfi_hurts(h)));
}

static bool find_stray_hit(checker *c, const scope *of) {
    survey *s = &c->survey;
    bfi_walk_begin(s, 0);
    for (int32_t pc = of->pc; of->routine->steps[pc].op != STEP_ATTACK_END; pc++)
        bfi_walk_step(s, of->routine, pc);
    bfi_walk_reactions(s, of->attack->reactions);
    bfi_walk_finish(s);
    FOR_EACH_HARM (h, s) {
        if (is_spoken_for(of, h) && (of->attack->attack.hitbox_count > 0 || h->box)) {
            bfi_blame(c, of, "where and when the attack hits", h, "is not among the hitboxes that it shows");
            return true;
        }
    }
    return false;
}

static bool is_motion(const step *s) {
    return has_trait(s, STEP_MOVES | STEP_TURNS) && s->op != STEP_DASH;
}

// The first step that moves or turns the actor between these ticks of the routine. What it calls is timed in the room
// after its own, which is enough since no routine calls itself.
static const step *find_motion(survey *s, const routine *r, int32_t *elapsed, int32_t from, int32_t until) {
    bfi_time_steps(s, r, 0, elapsed);
    for (int32_t pc = 0; pc < r->step_count && !is_exhausted(s); pc++) {
        const step *at = &r->steps[pc], *found = NULL;
        const routine *below = at->op == STEP_CALL ? at->ability->routine : at->routine;
        if (elapsed[pc] >= until)
            continue;
        int32_t ticks = bfi_step_ticks(s, at), end = add_ticks(elapsed[pc], ticks == LONG_TIME ? 1 : max32(ticks, 1));
        if (below)
            found = find_motion(s, below, elapsed + r->step_count + 1, from - elapsed[pc], until - elapsed[pc]);
        if (found || (is_motion(at) && end > from))
            return found ? found : at;
    }
    return NULL;
}

static bool has_loose_hitbox(const attack_def *attack) {
    for (int32_t i = 0; i < attack->hitbox_count && !attack->track; i++) {
        if (!attack->hitboxes[i].at && !attack->hitboxes[i].sensor)
            return true;
    }
    return false;
}

static void check_drift(checker *c, const scope *of) {
    const attack_def *attack = &of->attack->attack;
    bounds startup = bfi_bounds(attack->startup, 0);
    int32_t wind_up = attack->startup ? fixed_to_int(startup.most) : 0, active = bfi_least_ticks(attack->active);
    if (!has_loose_hitbox(attack) || attack->dashes || (attack->startup && !startup.known))
        return;
    for (const step *s = &of->routine->steps[of->pc]; s->op != STEP_STAGE || s->choice != BF_STAGE_ACTIVE; s++) {
        wind_up = s->op == STEP_STAGE ? 0 : wind_up;
        if (s->op != STEP_FORK)
            continue;
        const step *moves = find_motion(&c->survey, s->routine, c->elapsed, wind_up, add_ticks(wind_up, active));
        if (!moves)
            continue;
        char but[HARM_TEXT_SIZE];
        writer w = bfi_writer(but, sizeof but);
        bfi_write(&w, "the step on line %d moves its open hitbox off the shape that it showed (a 'dash' would not)",
                  moves->at.line);
        bfi_break_promise(c, of, "where the attack hits", but);
        return;
    }
}

static bool bearer_turns(checker *c, const scope *of, const actor_def *a, int32_t phase) {
    (void)phase;
    if (a->faces)
        bfi_break_promise(c, of, "where the attack hits",
                          "with 'turns' and no 'track' its open hitbox follows the player");
    return a->faces != NULL;
}

// A round shape in the middle of the actor is the same whichever way that faces.
static bool turns_with_actor(const attack_def *attack) {
    for (const hitbox_def *box = attack->hitboxes; box < attack->hitboxes + attack->hitbox_count; box++) {
        const shape_def *s = &box->shape;
        bool is_centred = !s->offset || (s->constant && s->folded.center.x == 0 && s->folded.center.z == 0);
        if (s->given && !box->at && !box->sensor && (!is_centred || s->size || s->length || s->arc || s->sweep_from))
            return true;
    }
    return false;
}

static bool opens_late(const attack_def *attack) {
    for (int32_t i = 0; i < attack->hitbox_count; i++) {
        if (!attack->hitboxes[i].sensor && bfi_bounds(attack->hitboxes[i].delay, 0).least <= 0)
            return false;
    }
    return attack->hitbox_count > 0;
}

// Whether all its hitboxes, side by side, would not span half of the arena's width or depth.
static bool is_small(const bf_encounter *e, const attack_def *attack) {
    fixed span = 0;
    for (int32_t i = 0; i < attack->hitbox_count; i++) {
        const hitbox_def *box = &attack->hitboxes[i];
        if (!box->shape.given || !box->shape.constant || box->travel || box->grow || box->homes || attack->dashes)
            return false;
        vec3 extent = bfi_shape_extent(&box->shape.folded);
        span += 2 * (fixed)max32(extent.x, e->view == BF_VIEW_TOP ? extent.z : 0);
    }
    coord room = e->view == BF_VIEW_TOP ? max32(e->arena_size.x, e->arena_size.z) : e->arena_size.x;
    return attack->hitbox_count > 0 && span < room / 2;
}

static bool has_only_its_hitboxes(checker *c, const scope *of) {
    bfi_walk_scope(&c->survey, of, c->elapsed);
    for (int32_t i = 0; i < c->survey.harm_count; i++) {
        if (c->survey.harms[i].step != &of->routine->steps[of->pc])
            return false;
    }
    return true;
}

void bfi_check_shapes(checker *c, const scope *of) {
    const attack_def *attack = &of->attack->attack;
    if (find_stray_hit(c, of))
        return;
    if (of->promise == PROMISE_AREA && attack->hitbox_count == 0)
        bfi_break_promise(c, of, "that the marked area will be hit", "the attack has no 'hitbox' to mark");
    else if (of->promise == PROMISE_DEFLECTABLE && opens_late(attack) && has_only_its_hitboxes(c, of))
        bfi_break_promise(c, of, "a hit on the tick when it ends", "each hitbox has a 'delay'");
    else if (of->promise == PROMISE_ARENA_WIDE && is_small(c->encounter, attack) && has_only_its_hitboxes(c, of))
        bfi_break_promise(c, of, "danger everywhere", "its hitboxes do not span half of the arena");
    else if (of->attack->turns && has_loose_hitbox(attack) && turns_with_actor(attack))
        bfi_try_each_bearer(c, of, bearer_turns);
    else
        check_drift(c, of);
}
