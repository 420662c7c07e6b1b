// The changes that the search tries on a line. They know a stick and some buttons, and not what any button does.
//
// No call has two draws among its arguments, since C leaves their order open.
#include "analysis/bots/perfect/plan.h"

// A line's controls from one tick on.
typedef struct line_editor {
    planner *planner;
    line *line;
    int32_t first; // that it has touched
} line_editor;

static bool one_in(planner *p, int32_t count) {
    return draw(p, count) == 0;
}

// From 1 to about `most` sixtieths, with short spans as likely as long ones.
static int32_t some_ticks(planner *p, int32_t most) {
    int32_t limit = sixtieths(p, most);
    limit >>= draw(p, 4);
    return 1 + draw(p, limit);
}

// Cuts a span down to the ticks that are open.
static void clip(line_editor *w, int32_t *from, int32_t *until) {
    *from = max32(*from, w->planner->first);
    *until = min32(*until, horizon(w->planner));
    if (*from < *until)
        w->first = min32(w->first, *from);
}

static void steer(line_editor *w, int32_t from, int32_t until, control way) {
    clip(w, &from, &until);
    for (int32_t i = from; i < until; i++) {
        w->line->controls[i].x = way.x;
        w->line->controls[i].z = way.z;
    }
}

static void set_buttons(line_editor *w, int32_t from, int32_t until, uint32_t buttons, bool down) {
    clip(w, &from, &until);
    for (int32_t i = from; i < until; i++)
        w->line->controls[i].held = down ? w->line->controls[i].held | buttons : w->line->controls[i].held & ~buttons;
}

static bool has_second_axis(const planner *p) {
    return p->encounter->view != BF_VIEW_SIDE || p->kit->flies;
}

static control any_way(planner *p) {
    control way = {0};
    way.x = (int16_t)(draw(p, 3) - 1);
    way.z = (int16_t)(has_second_axis(p) ? draw(p, 3) - 1 : 0);
    return way;
}

static uint32_t any_button(planner *p) {
    return p->kit->action_count > 0 ? 1U << draw(p, p->kit->action_count) : 0;
}

// Those whose actions keep it from walking.
static uint32_t rooting_buttons(const planner *p) {
    uint32_t buttons = 0;
    for (int32_t i = 0; i < p->kit->action_count; i++)
        buttons |= p->kit->actions[i].alongside ? 0 : 1U << i;
    return buttons;
}

static bool is_worth_holding(const planner *p, uint32_t bit) {
    for (int32_t i = 0; i < p->kit->action_count; i++) {
        if (bit == 1U << i)
            return p->kit->actions[i].wants_release || p->kit->actions[i].repeats;
    }
    return false;
}

// If the button is down already it is let go first, which is also how a charge is spent.
static void press(line_editor *w, int32_t at, uint32_t bit) {
    planner *p = w->planner;
    int32_t length = 1;
    if (is_worth_holding(p, bit))
        length = one_in(p, 4) ? horizon(p) : one_in(p, 2) ? some_ticks(p, 40) : sixtieths(p, 20 + draw(p, 50));
    at = max32(at, p->first);
    control before = at > p->first ? w->line->controls[min32(at, horizon(p)) - 1] : p->best.checkpoints[0].last;
    if (has_flag(before.held, bit)) {
        set_buttons(w, at, at + 1, bit, false);
        at++;
        length = one_in(p, 2) ? horizon(p) : length;
    }
    set_buttons(w, at, at + length, bit, true);
    set_buttons(w, at + length, at + length + (one_in(p, 2) ? 1 : p->stride), bit, false);
}

static void mash(line_editor *w, int32_t at, uint32_t bit) {
    planner *p = w->planner;
    int32_t gap = 1 + some_ticks(p, 24), until = at + gap * (2 + draw(p, 6));
    set_buttons(w, at, until, bit, false);
    for (; at < until; at += gap)
        set_buttons(w, at, at + 1, bit, true);
}

static void use_buttons(line_editor *w, int32_t at) {
    planner *p = w->planner;
    do {
        uint32_t bit = any_button(p);
        if (one_in(p, 4))
            mash(w, at, bit);
        else
            press(w, at, bit);
        at += some_ticks(p, 24);
    } while (one_in(p, 3));
}

// Makes all from `at` on happen a little sooner or later.
static void shift(line_editor *w, int32_t at) {
    planner *p = w->planner;
    int32_t by = some_ticks(p, 12), until = horizon(p);
    clip(w, &at, &until);
    if (at + by >= until)
        return;
    control *from = &w->line->controls[at];
    size_t size = (size_t)(until - at - by) * sizeof(control);
    if (one_in(p, 2)) {
        memmove(from, from + by, size);
        for (int32_t i = until - by; i < until; i++)
            w->line->controls[i] = w->line->controls[i - 1];
        return;
    }
    memmove(from + by, from, size);
    for (int32_t i = 0; i < by; i++)
        from[i] = at > p->first ? from[-1] : p->best.checkpoints[0].last;
}

// Stands still from `at` on, with only those buttons down that were to stay down to the end.
static void rest(line_editor *w, int32_t at) {
    planner *p = w->planner;
    uint32_t kept = ~rooting_buttons(p);
    for (int32_t i = max32(at, p->first); i < horizon(p); i++)
        kept &= w->line->controls[i].held;
    steer(w, at, horizon(p), (control){0});
    set_buttons(w, at, horizon(p), ~kept, false);
}

static int16_t stick_axis(fixed along, fixed across) {
    return (int16_t)(abs64(along) * 5 < abs64(across) * 2 ? 0 : (along > 0) - (along < 0));
}

// Walks by dead reckoning until it is `short_by` ticks from the place, and at least turns to it. Returns when it stops.
static int32_t walk(line_editor *w, int32_t at, vec3 from, vec3 to, int32_t short_by) {
    planner *p = w->planner;
    fixed x = (fixed)to.x - from.x,
          z = p->encounter->view == BF_VIEW_SIDE ? (fixed)to.y - from.y : (fixed)to.z - from.z;
    z = has_second_axis(p) ? z : 0;
    do {
        control way = {.x = stick_axis(x, z), .z = stick_axis(z, x)};
        fixed pace = way.x != 0 && way.z != 0 ? p->pace * 181 / 256 : p->pace;
        steer(w, at, at + 1, way);
        x -= way.x * pace;
        z -= way.z * pace;
    } while (++at < horizon(p) && p->pace > 0 && length_of(x, z) > (short_by + 1) * p->pace);
    return at;
}

// The player at one of a line's checkpoints, which are the only ticks at which it is known where things stand.
typedef struct edit_start {
    int32_t index, at;
    vec3 position, objective;
} edit_start;

static edit_start edit_start_at(const line_editor *w, int32_t index) {
    const planner *p = w->planner;
    bf_fight *f = bfi_line_checkpoint(w->line, index)->fight;
    actor_view me = bfi_view_actor(f, p->who);
    edit_start o = {.index = index, .at = max32(index * p->stride, p->first)};
    if (me.def) {
        o.position = me.position;
        o.objective = bfi_objective(p, f, &me);
    }
    return o;
}

// Goes up to where the objective, or anything else, will soon be, and tries some buttons there.
static void approach_and_press(line_editor *w, edit_start from) {
    planner *p = w->planner;
    int32_t later = min32(from.index + draw(p, 5), w->line->reached);
    const bf_fight *f = bfi_line_checkpoint(w->line, later)->fight;
    int32_t actors = bfi_view_fight(f).actor_count;
    vec3 place = actors == 0 || one_in(p, 2) ? edit_start_at(w, later).objective
                                             : bfi_view_nth_actor(f, draw(p, actors)).position;
    if (one_in(p, 2))
        rest(w, from.at);
    int32_t short_by = one_in(p, 4) ? 0 : one_in(p, 3) ? horizon(p) : draw(p, sixtieths(p, 50));
    int32_t there = walk(w, from.at, from.position, place, short_by);
    set_buttons(w, from.at, there, one_in(p, 2) ? rooting_buttons(p) : 0, false);
    steer(w, there, there + some_ticks(p, 60), (control){0});
    if (!one_in(p, 4))
        use_buttons(w, there - 1 + draw(p, 3));
}

// Heads for the objective, and tries a button on the way: one may get it over what stands between.
static void press_on(line_editor *w, edit_start from) {
    planner *p = w->planner;
    walk(w, from.at, from.position, from.objective, 0);
    int32_t at = from.at + draw(p, 2 * p->stride);
    set_buttons(w, at - 1, horizon(p), one_in(p, 2) ? UINT32_MAX : 0, false);
    press(w, at, any_button(p));
    if (one_in(p, 2))
        steer(w, at + p->stride + draw(p, 3 * p->stride), horizon(p), (control){0});
}

// Heads for the objective by way of some other place, and so perhaps round a wall.
static void make_detour(line_editor *w, edit_start from) {
    planner *p = w->planner;
    rest(w, from.at);
    for (int leg = 0; leg < 2; leg++) {
        control way = any_way(p);
        fixed length = p->pace * draw(p, sixtieths(p, leg == 0 ? 120 : 60));
        vec3 corner = vec_add(from.position, (vec3){to_coord(way.x * length), 0, to_coord(way.z * length)});
        from.at = walk(w, from.at, from.position, corner, 0);
        from.position = corner;
    }
    walk(w, from.at, from.position, from.objective, 0);
}

// Late ticks are cheap to play again and have had the least thought. On the way to a goal, what most needs it is a
// stride that gets no nearer.
static int32_t tick_to_improve(planner *p, const line *l) {
    int32_t span = min32((l->reached + 1) * p->stride, horizon(p)) - p->first;
    int32_t at = draw(p, span), other = draw(p, span);
    for (int tries = 0; p->goal && l->reached > 0 && tries < 4; tries++) {
        int32_t index = draw(p, l->reached);
        int64_t nearer = bfi_line_checkpoint(l, index)->score.now[MEASURE_DISTANCE] -
                         bfi_line_checkpoint(l, index + 1)->score.now[MEASURE_DISTANCE];
        if (nearer < 8 * (int64_t)p->stride)
            return max32((index + 1) * p->stride - draw(p, 3 * p->stride), p->first);
    }
    return p->first + (one_in(p, 2) ? at : max32(at, other));
}

int32_t bfi_edit_to_gain(planner *p, line *l) {
    line_editor w = {p, l, horizon(p)};
    int32_t at = tick_to_improve(p, l);
    int32_t until = at + some_ticks(p, 90), kind = draw(p, 16);
    int32_t index = min32(at / p->stride, l->reached);
    if (p->goal ? !one_in(p, 3) : one_in(p, 16)) {
        press_on(&w, edit_start_at(&w, index));
    } else if (ticks_stalled(p) > horizon(p) && l->outcome.now[MEASURE_DISTANCE] > 0 && one_in(p, 4)) {
        make_detour(&w, edit_start_at(&w, min32(index, draw(p, 3))));
    } else if (kind < 6) {
        approach_and_press(&w, edit_start_at(&w, min32(index, draw(p, p->strides))));
    } else if (kind < 11) {
        use_buttons(&w, at);
    } else if (kind < 13) {
        steer(&w, at, until, any_way(p));
    } else if (kind < 14) {
        set_buttons(&w, at, until, any_button(p), false);
    } else if (kind < 15) {
        shift(&w, at);
    } else {
        rest(&w, at);
    }
    return w.first;
}

static void sidestep(line_editor *w, int32_t at, int32_t hit) {
    planner *p = w->planner;
    int32_t until = one_in(p, 2) ? hit + some_ticks(p, 30) : at + 1 + draw(p, hit - at + 1);
    if (one_in(p, 2))
        set_buttons(w, at - sixtieths(p, 36), hit + p->stride, rooting_buttons(p), false);
    if (one_in(p, 3))
        rest(w, at);
    steer(w, at, until, any_way(p));
    int32_t second_leg = one_in(p, 3) ? some_ticks(p, 40) : 0;
    steer(w, until, until + second_leg, any_way(p));
}

int32_t bfi_edit_to_evade(planner *p, line *l, int32_t hit, int32_t deepest) {
    line_editor w = {p, l, horizon(p)};
    int32_t at = max32(hit + 1 - some_ticks(p, deepest), p->first), kind = draw(p, 16);
    int32_t just_before = hit + 1 - some_ticks(p, 40);
    if (kind < 4) {
        press(&w, just_before, any_button(p));
    } else if (kind < 9) {
        sidestep(&w, at, hit);
    } else if (kind < 14) {
        sidestep(&w, at, hit);
        int32_t when = one_in(p, 2) ? at + draw(p, hit - at + 1) : just_before;
        press(&w, when, any_button(p));
    } else if (kind < 15) {
        set_buttons(&w, at, hit + 1, any_button(p), false);
    } else {
        shift(&w, at);
    }
    return w.first;
}

// Drops all that it meant to do from some time before the hit, and goes elsewhere.
int32_t bfi_edit_to_start_over(planner *p, line *l, int32_t hit) {
    line_editor w = {p, l, horizon(p)};
    int32_t at = p->first + (one_in(p, 3) ? 0 : draw(p, hit - p->first));
    rest(&w, at);
    do {
        int32_t until = at + 1 + draw(p, sixtieths(p, 90));
        steer(&w, at, until, any_way(p));
        at = until;
    } while (one_in(p, 2));
    return w.first;
}

// What it does with ticks that come into view: it keeps its buttons as they are, and walks on if it has far to go.
void bfi_edit_tail(planner *p, int32_t from) {
    line_editor w = {p, &p->best, from};
    uint32_t held = p->best.controls[from - 1].held & p->best.controls[from - 2].held;
    for (int32_t i = from; i < MOST_STRIDES * p->stride; i++)
        p->best.controls[i] = (control){.held = held};
    const checkpoint *end = &p->best.checkpoints[p->best.reached];
    actor_view me = bfi_view_actor(end->fight, p->who);
    if (me.def && p->best.reached * p->stride == from && end->score.now[MEASURE_DISTANCE] > 0 &&
        (ticks_stalled(p) > 0 || p->goal))
        walk(&w, from, me.position, bfi_objective(p, end->fight, &me), 0);
}
