#include "analysis/prove/grid.h"

enum { GOAL_WAIT, GOAL_IN };
enum { PASS_ATTACK, PASS_MOVE, PASS_PRESS, PASS_COUNT };
enum { MOST_MOVES = 10, LONGEST_ATTACK = 90 };

typedef struct move {
    choice choice;
    bool settled; // every press is tried with it, and not only those that are called for
} move;

typedef struct moves {
    move items[MOST_MOVES];
    int32_t count;
} moves;

// What a move with no press does to a belief.
typedef struct outlook {
    int32_t harmed; // members
    uint32_t open;
} outlook;

static const rig *rig_of(const grid *g) {
    return g->beliefs->graph->rig;
}

// How far the player can get from the boss along the line.
static fixed room_behind(const rig *r, vec3 boss, control inward) {
    vec3 half = vec_scale(r->encounter->arena_size, 1, 2), way = vec_with_length((vec3){-inward.x, 0, -inward.z}, ONE);
    fixed room = COORD_MAX;
    if (way.x != 0)
        room = min64(room, fixed_div(half.x - r->half_width - (way.x < 0 ? -boss.x : boss.x), abs64(way.x)));
    if (way.z != 0)
        room = min64(room, fixed_div(half.z - r->half_width - (way.z < 0 ? -boss.z : boss.z), abs64(way.z)));
    return room;
}

void bfi_grid_measure(grid *g, coord reach) {
    const rig *r = rig_of(g);
    actor_view boss = rig_boss(r);
    if (!boss.def)
        return;
    g->inward = bfi_stick_toward(r, vec_sub(boss.position, rig_player(r).position));
    g->near = to_coord((fixed)bfi_half_width(r->fight, &boss) + r->half_width + r->stride + r->stride / 8);
    fixed beyond = (fixed)reach + r->half_width + r->stride / 8;
    g->far = to_coord(max64(min64(beyond, room_behind(r, boss.position, g->inward) - r->stride), g->near));
}

static bool any_member(const grid *g, belief now, uint32_t flag) {
    for (int32_t i = now.first; i < now.end; i++) {
        if (has_flag(node_of(g->beliefs, i)->flags, flag))
            return true;
    }
    return false;
}

static void add(moves *m, control stick, goal next, bool settled) {
    m->items[m->count++] = (move){{stick, next}, settled};
}

// A player who does not know what is coming would rather be out of reach.
static void add_steps(const grid *g, belief now, fixed distance, moves *m) {
    control outward = {-g->inward.x, .z = -g->inward.z};
    bool wary = now.end - now.first > 1 && distance < g->far + rig_of(g)->stride && !any_member(g, now, NODE_OPENING);
    if (wary ? distance < g->far : distance > g->near)
        add(m, wary ? outward : g->inward, 0, false);
    add(m, (control){0}, 0, false);
    if (wary ? distance > g->near : distance < g->far)
        add(m, wary ? g->inward : outward, 0, false);
}

static void add_lunges(const grid *g, belief now, fixed distance, goal doing, moves *m) {
    bool threatened = any_member(g, now, NODE_THREATENED), opening = any_member(g, now, NODE_OPENING);
    control closer = distance > g->near ? g->inward : (control){0};
    if (opening || (threatened && doing == GOAL_IN)) {
        add(m, closer, opening ? GOAL_WAIT : GOAL_IN, false);
        if (!opening)
            return;
    }
    if (distance < g->far) {
        add(m, (control){-g->inward.x, .z = -g->inward.z}, GOAL_WAIT, false);
        return;
    }
    bool eager = threatened && now.end - now.first == 1;
    if (eager)
        add(m, closer, GOAL_IN, false);
    add(m, distance < g->far + rig_of(g)->stride ? (control){0} : closer, GOAL_WAIT, false);
    if (threatened && !eager)
        add(m, closer, GOAL_IN, false);
}

static void add_sticks(const grid *g, control closer, moves *m) {
    control first = {(coord)(divide_rounded(closer.x, ONE) * ONE), .z = (coord)(divide_rounded(closer.z, ONE) * ONE)};
    add(m, first, 0, true);
    for (int32_t i = 0; i < stick_count(rig_of(g)); i++) {
        if (bfi_stick(i).x != first.x || bfi_stick(i).z != first.z)
            add(m, bfi_stick(i), 0, true);
    }
}

// Any member serves to steer by, since all get the same stick.
static void list_moves(const grid *g, belief now, goal doing, moves *m) {
    const state_node *here = node_of(g->beliefs, now.first);
    fixed distance = length_of(here->boss_x, here->boss_z);
    bool beside = distance <= g->near;
    control closer = beside ? (control){0} : bfi_stick_toward(rig_of(g), (vec3){here->boss_x, 0, here->boss_z});
    m->count = 0;
    switch (g->kind) {
    case GRID_CLOSE:
        add(m, closer, GOAL_IN, beside);
        if (doing == GOAL_WAIT && !beside)
            add(m, (control){0}, doing, false);
        break;
    case GRID_EDGE: add_lunges(g, now, distance, doing, m); break;
    case GRID_LINE: add_steps(g, now, distance, m); break;
    default: add_sticks(g, closer, m); break;
    }
}

// Timelines end before presses are taken, so it is the state after the tick that says what could have started on it.
static outlook look_ahead(const grid *g, belief now, control stick) {
    belief_stack *b = g->beliefs;
    outlook o = {0};
    for (int32_t i = now.first; i < now.end; i++) {
        int32_t first = bfi_follow(b->graph, b->members.items[i].state, stick);
        const edge *edges = b->graph->edges.items + first;
        bool harmed = false;
        for (const edge *e = edges; e < edges + edges->result_count; e++, b->visits++) {
            harmed = harmed || e->to == TO_HARM;
            o.open |= e->to < 0 ? UINT32_MAX : b->graph->nodes.items[e->to].open;
        }
        o.harmed += harmed;
    }
    return o;
}

// Whether the press, with nothing after it, costs the boss something.
static bool pays_off(graph *g, int32_t state, control press) {
    int32_t left = g->nodes.items[state].left;
    for (int32_t tick = 0; tick < LONGEST_ATTACK; tick++) {
        int32_t at = bfi_follow(g, state, tick == 0 ? press : (control){0});
        state = g->edges.items[at].to;
        if (state < 0 || g->nodes.items[state].left < left)
            return state != TO_HARM;
        if (!has_flag(g->nodes.items[state].flags, NODE_ATTACKING) || (tick == 0 && !g->edges.items[at].started))
            return false;
    }
    return false;
}

static uint32_t paying_attacks(const grid *g, belief now, control stick) {
    const belief_stack *b = g->beliefs;
    int32_t open = now.first;
    while (open < now.end && !has_flag(node_of(b, open)->flags, NODE_OPENING))
        open++;
    if (open == now.end)
        return 0;
    uint32_t untried = look_ahead(g, now, stick).open & ~rig_of(g)->evasions, paying = 0;
    for (int32_t i = 0; i < rig_of(g)->action_count; i++) {
        if (has_flag(untried, 1U << i) &&
            pays_off(b->graph, b->members.items[open].state, bfi_with_buttons(rig_of(g), stick, 1U << i, 0)))
            paying |= 1U << i;
    }
    return paying;
}

// A defence is called for on a tick on which there would otherwise be a hit. It is the likeliest choice if that is
// certain, and comes after the other moves if it is only possible.
static uint32_t buttons_for(const grid *g, belief now, const move *m, int32_t pass) {
    const rig *r = rig_of(g);
    uint32_t held = node_of(g->beliefs, now.first)->held, all = (uint32_t)((UINT64_C(1) << r->action_count) - 1);
    if (pass == PASS_ATTACK)
        return paying_attacks(g, now, m->choice.input) | (m->settled ? 0 : held);
    outlook o = look_ahead(g, now, m->choice.input);
    uint32_t urgent = o.harmed == now.end - now.first ? r->evasions : 0;
    if (pass == PASS_MOVE)
        return urgent;
    // A press that is held can matter even though it starts nothing.
    return (m->settled ? (o.open | r->holds) & all : o.harmed > 0 ? r->evasions : 0) & ~urgent;
}

static bool next_button(const grid *g, belief now, cursor *c, choice *next) {
    for (int32_t i = 0; c->buttons != 0; i++) {
        if (!has_flag(c->buttons, 1U << i))
            continue;
        c->buttons &= ~(1U << i);
        *next = c->move;
        next->input = bfi_with_buttons(rig_of(g), next->input, 1U << i, node_of(g->beliefs, now.first)->held);
        if (bfi_does_anything(g->beliefs, now, next->input))
            return true;
    }
    return false;
}

static bool next_for_a_ghost(const grid *g, belief now, cursor *c, control *input) {
    haunt *h = g->beliefs->graph->haunt;
    while (bfi_next_haunting(h, g->beliefs, now, 0, &c->haunting, input)) {
        if (!bfi_is_cornered(h, g->beliefs, now, *input))
            return true;
    }
    return false;
}

bool bfi_next_choice(const grid *g, belief now, goal doing, cursor *c, choice *next) {
    if (g->kind == GRID_PLANNED)
        return bfi_next_planned(g->course, now, c->depth, c->pass < UINT8_MAX ? c->pass++ : c->pass, c->goes_round,
                                &next->input);
    if (g->kind == GRID_ANYWHERE)
        return next_for_a_ghost(g, now, c, &next->input);
    moves m;
    m.count = 0;
    while (!next_button(g, now, c, next)) {
        if (m.count == 0)
            list_moves(g, now, doing, &m);
        if (c->moves_taken == (c->pass == PASS_ATTACK ? 1 : m.count)) {
            c->pass++;
            c->moves_taken = 0;
        }
        if (c->pass == PASS_COUNT)
            return false;
        const move *taken = &m.items[c->moves_taken++];
        c->move = taken->choice;
        c->buttons = buttons_for(g, now, taken, c->pass);
        if (c->pass == PASS_MOVE) {
            *next = c->move;
            return true;
        }
    }
    return true;
}

void bfi_describe_grid(const grid *g, writer *w) {
    static const char *const called_for = "defends only when about to be hit, and attacks only when sure to hit";
    char near[NUMBER_TEXT_SIZE], far[NUMBER_TEXT_SIZE];
    format_fixed(g->near, 2, near);
    format_fixed(g->far, 2, far);
    switch (g->kind) {
    case GRID_CLOSE:
        bfi_write(w, "The player walks to within %s of the boss, and there may use any one button on any tick. ", near);
        bfi_write(w, "On the way, the player %s.", called_for);
        break;
    case GRID_EDGE:
        bfi_write(w, "The player waits at %s from the boss, and may walk in on any tick of an attack or an opening. ",
                  far);
        bfi_write(w, "The player %s.", called_for);
        break;
    case GRID_LINE:
        bfi_write(w, "On every tick the player stands, or steps along the line to the boss, between %s and %s away. ",
                  near, far);
        bfi_write(w, "The player %s.", called_for);
        break;
    case GRID_PLANNED: bfi_write(w, "The player may use any buttons on any tick, with the stick at any tilt."); break;
    case GRID_ANYWHERE:
        bfi_write(w, "Any input at all. The player may even be anywhere on any tick, and is hit only by what leaves no "
                     "place on the floor.");
        break;
    case GRID_PLAIN:
        bfi_write(w, "On every tick the player may use any one button");
        if (stick_count(rig_of(g)) > 1)
            bfi_write(w, ", with the stick at rest or fully in one of %d directions", (int)stick_count(rig_of(g)) - 1);
        bfi_write(w, ".");
        break;
    }
}
