// Finds a walker's way through the terrain, with A* over a lattice. Each edge is tried with the walker's own body, so a
// route fits its size, and nothing has to be built beforehand or kept when the terrain changes.
#include "sim/physics/physics.h"

#include "base/random.h"

// How many places one search may look from, and after how many no other search starts on the same tick.
enum { LONGEST_SEARCH = 4000, WORK_BEFORE_WAITING = 2000, LONGEST_JUMP = 12, LONGEST_SHORT_CUT = 24 };

typedef struct search {
    const route_query *query;
    route_space *space;
    const terrain *terrain;
    vec3 goal, origin; // the second, of the lattice
    coord step;
    int32_t count, queued;
} search;

bool bfi_can_search(const bf_fight *f) {
    return f->route_work < WORK_BEFORE_WAITING;
}

static mover walker_at(const route_query *q, vec3 feet) {
    mover m = q->walker;
    m.body.center = vec_add(feet, m.offset);
    return m;
}

static bool is_flyer(const route_query *q) {
    return def_of(q->walker.fight, q->walker.actor)->flies;
}

// In the plane that it moves in.
static vec3 way_between(const route_query *q, vec3 from, vec3 to) {
    vec3 way = vec_sub(to, from);
    return is_side_view(q->walker.fight) && !q->is_on_foot ? (vec3){way.x, way.y, 0} : vec_flat(way);
}

// False over a pit.
static bool come_down(mover *m) {
    vec3 fall = {0, -(feet_of(m).y + 1), 0};
    obstacle below = bfi_first_obstacle(m, fall);
    m->body.center = vec_add(m->body.center, motion_until(fall, &below.touch));
    return is_met(below) && is_walkable(below.touch.normal);
}

// Moves it along the floor, or through the air if it flies. False if something is in the way.
static bool try_step(const route_query *q, mover *m, vec3 way) {
    if (!is_flyer(q))
        return !is_met(bfi_slide_level(m, way, &(bool){false})) && come_down(m);
    bool is_clear = !is_met(bfi_first_obstacle(m, way));
    m->body.center = vec_add(m->body.center, way);
    return is_clear;
}

// In short steps, since the floor can end anywhere.
static bool try_way(const route_query *q, mover *m, vec3 way) {
    enum { MOST_STEPS = 64 };
    const terrain *t = terrain_of(m->fight);
    bool is_plain = is_flyer(q) || (feet_of(m).y == 0 && !t->has_no_floor && !t->has_slants);
    int64_t count = is_plain ? 1 : clamp64(vec_length(way) / max32(m->body.half.x, ONE / 64), 1, MOST_STEPS);
    for (int64_t done = 0; done < count; done++) {
        if (!try_step(q, m, vec_sub(vec_scale(way, done + 1, count), vec_scale(way, done, count))))
            return false;
    }
    return true;
}

// One on foot makes for the floor under its goal.
static vec3 goal_of(const route_query *q) {
    const bf_fight *f = q->walker.fight;
    vec3 goal = q->goal;
    if (!q->is_on_foot)
        return goal;
    // What stands with its middle over an edge is still on the ledge.
    mover m = walker_at(q, goal);
    goal.y = come_down(&m) ? feet_of(&m).y : goal.y;
    m = walker_at(q, q->goal);
    goal.y =
        bfi_solid_around(terrain_of(f), &m.body).form ? bfi_floor_under(terrain_of(f), m.body.off, q->goal) : goal.y;
    return goal;
}

// A goal that its body does not fit is reached by coming up against it.
static bool can_finish(const route_query *q, vec3 goal, vec3 feet) {
    mover m = walker_at(q, feet);
    vec3 way = way_between(q, feet, goal);
    fixed body = (fixed)max32(m.body.half.x, m.body.half.z) * 3 / 2, short_by = max64(q->near_enough, body);
    if (vec_length(way) > short_by && !try_way(q, &m, vec_with_length(way, vec_length(way) - short_by)))
        return false;
    mover eye = {.fight = m.fight, .body = {.center = m.body.center, .off = m.body.off, .passes_platforms = true}};
    touch wall = {0};
    bfi_meet_terrain(terrain_of(m.fight), &eye.body, way_between(q, feet_of(&m), goal), &wall);
    return (wall.whole == 0 || is_walkable(wall.normal)) &&
           (!q->is_on_foot ||
            abs64(feet_of(&m).y - goal.y) <= (terrain_of(m.fight)->has_slants ? 2 * (short_by + body) : m.body.half.y));
}

// Nothing is found on the way to a point beyond the walls: that is a way to go, and not a place.
bool bfi_is_way_clear(const route_query *q) {
    vec3 within = bfi_inside(q->walker.fight, q->goal, (vec3){0});
    return within.x != q->goal.x || within.z != q->goal.z || can_finish(q, goal_of(q), feet_of(&q->walker));
}

static void enqueue(search *s, int32_t node) {
    int64_t *heap = s->space->queue,
            item = s->space->nodes[node].guess * MOST_ROUTE_NODES + (MOST_ROUTE_NODES - 1 - node);
    int32_t place = s->queued;
    if (place == ROUTE_QUEUE)
        return;
    for (s->queued++; place > 0 && heap[(place - 1) / 2] > item; place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = item;
}

static int32_t dequeue(search *s) {
    int64_t *heap = s->space->queue, first = heap[0], last = heap[--s->queued];
    int32_t place = 0;
    for (int32_t child = 1; child < s->queued; place = child, child = 2 * place + 1) {
        child += child + 1 < s->queued && heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[place] = heap[child];
    }
    heap[place] = last;
    return MOST_ROUTE_NODES - 1 - (int32_t)(first % MOST_ROUTE_NODES);
}

// Heights on a slope differ by their rounding.
static int16_t *bucket_for(const search *s, vec3 feet) {
    int64_t level = divide_rounded(feet.y, s->step);
    for (uint64_t i = hash_add(hash_add((uint64_t)feet.x, (uint64_t)feet.z), (uint64_t)level);; i++) {
        int16_t *bucket = &s->space->buckets[i % ROUTE_BUCKETS];
        const route_node *n = *bucket != 0 ? &s->space->nodes[*bucket - 1] : NULL;
        if (!n || (n->feet.x == feet.x && n->feet.z == feet.z && divide_rounded(n->feet.y, s->step) == level))
            return bucket;
    }
}

// On foot, rising and falling take no steps.
static fixed effort_of(const search *s, vec3 way) {
    if (s->query->is_on_foot)
        return abs64(way.x) + abs64(way.y) / 4;
    return vec_length(s->terrain->is_side_view ? way : vec_flat(way));
}

static fixed distance_left(const search *s, vec3 feet) {
    return effort_of(s, vec_sub(s->goal, feet));
}

static void reach(search *s, int32_t from, vec3 feet, leg how) {
    route_node *nodes = s->space->nodes;
    int16_t *bucket = bucket_for(s, feet);
    // It would sooner walk than jump, and sooner make a short jump than a long one.
    fixed effort = effort_of(s, vec_sub(feet, nodes[from].feet));
    fixed cost = nodes[from].cost + (how == LEG_JUMP ? 2 * effort + LONGEST_JUMP * (fixed)s->step : effort);
    if (*bucket != 0 ? nodes[*bucket - 1].is_done || nodes[*bucket - 1].cost <= cost : s->count == MOST_ROUTE_NODES)
        return;
    *bucket = (int16_t)(*bucket != 0 ? *bucket : ++s->count);
    nodes[*bucket - 1] =
        (route_node){feet, cost, cost + distance_left(s, feet) * 9 / 8, (int16_t)from, (uint8_t)how, false};
    enqueue(s, *bucket - 1);
}

static coord on_lattice(const search *s, coord place, coord start, int32_t steps) {
    return to_coord(start + (divide_rounded((fixed)place - start, s->step) + steps) * s->step);
}

// Up, across and down, in the time that the jump gives it. A tenth of its height and of its reach are kept in hand.
static void try_jumps(search *s, int32_t from, int32_t way) {
    const route_query *q = s->query;
    vec3 feet = s->space->nodes[from].feet;
    fixed height = bfi_mul_div(q->jump, q->jump * FINE_ONE, 2 * q->gravity);
    mover top = walker_at(q, feet);
    vec3 rise = {0, to_coord(height * 9 / 10), 0};
    obstacle ceiling = bfi_first_obstacle(&top, rise);
    top.body.center = vec_add(top.body.center, motion_until(rise, &ceiling.touch));
    height = is_met(ceiling) ? feet_of(&top).y - feet.y : height;
    fixed going_up = is_met(ceiling) ? bfi_mul_div(height, 1, q->jump) : bfi_mul_div(q->jump, FINE_ONE, q->gravity);
    for (int32_t steps = way < 0 ? 0 : 1; steps <= LONGEST_JUMP; steps++) {
        vec3 across = {on_lattice(s, feet.x, s->origin.x, way * steps) - feet_of(&top).x, 0, 0};
        if (is_met(bfi_first_obstacle(&top, across)))
            return;
        top.body.center = vec_add(top.body.center, across);
        mover landed = top;
        if (!come_down(&landed))
            continue;
        fixed coming_down =
            bfi_root((uint64_t)bfi_mul_div(2 * (height + feet.y - feet_of(&landed).y), FINE_ONE, q->gravity));
        if (abs64(feet_of(&landed).x - feet.x) <= q->pace * (going_up + coming_down) * 9 / 10)
            reach(s, from, feet_of(&landed), LEG_JUMP);
    }
}

static void look_on_foot(search *s, int32_t from) {
    const route_query *q = s->query;
    vec3 feet = s->space->nodes[from].feet;
    for (int32_t way = -1; way <= 1; way++) {
        mover m = walker_at(q, feet);
        if (try_step(q, &m, (vec3){on_lattice(s, feet.x, s->origin.x, way) - feet.x, 0, 0}))
            reach(s, from, feet_of(&m), LEG_WALK);
        if (q->jump > 0 && way != 0)
            try_jumps(s, from, way);
    }
    mover m = walker_at(q, feet);
    m.body.passes_platforms = true;
    vec3 through = {0, -8 * SKIN, 0};
    if (is_met(bfi_first_obstacle(&m, through)))
        return;
    m = walker_at(q, vec_add(feet, through));
    if (come_down(&m))
        reach(s, from, feet_of(&m), LEG_DROP);
}

static void look_around(search *s, int32_t from) {
    vec3 feet = s->space->nodes[from].feet;
    for (int32_t i = 0; i < 9; i++) {
        mover m = walker_at(s->query, feet);
        vec3 next = {on_lattice(s, feet.x, s->origin.x, i % 3 - 1), feet.y, feet.z};
        if (s->terrain->is_side_view)
            next.y = on_lattice(s, feet.y, s->origin.y, i / 3 - 1);
        else
            next.z = on_lattice(s, feet.z, s->origin.z, i / 3 - 1);
        const int16_t *known = bucket_for(s, next);
        const route_node *rival = *known != 0 ? &s->space->nodes[*known - 1] : NULL;
        // On level ground a step's cost is known before it is tried.
        bool is_no_better = rival && feet.y == 0 && !s->terrain->has_slants && next.y == 0 &&
                            rival->cost <= s->space->nodes[from].cost + effort_of(s, vec_sub(next, feet));
        if (!(rival && rival->is_done) && !is_no_better && try_step(s->query, &m, vec_sub(next, feet)))
            reach(s, from, (vec3){next.x, feet_of(&m).y, next.z}, LEG_WALK);
    }
}

// Among tiles the lattice has their middles and, for a body that needs more than one, their edges.
static void lay_lattice(search *s) {
    const mover *m = &s->query->walker;
    const lattice *grid = &s->terrain->grid;
    vec3 size = m->fight->encounter->arena_size;
    coord half = max32(m->body.half.x, s->terrain->is_side_view ? 0 : m->body.half.z);
    s->step = max32(max32(half, max32(size.x, s->terrain->is_side_view ? size.y : size.z) / 256), ONE / 64);
    if (!s->terrain->tiles)
        return;
    s->step = 2 * half > grid->side || s->query->is_on_foot || s->terrain->is_side_view ? grid->side / 2 : grid->side;
    s->origin =
        vec_sub((vec3){grid->least_u + grid->side / 2, grid->side / 2, grid->least_w + grid->side / 2}, m->offset);
}

// The first leg of the way to a node: a jump, a drop, or the longest walk that needs no turn.
static leg first_leg(const search *s, int32_t last, vec3 *next) {
    const route_node *nodes = s->space->nodes;
    int32_t path[LONGEST_SHORT_CUT] = {last}, length = 1;
    for (int32_t node = nodes[last].parent; node != 0; node = nodes[node].parent)
        path[length++ % LONGEST_SHORT_CUT] = node;
    const route_node *first = &nodes[path[(length - 1) % LONGEST_SHORT_CUT]];
    *next = first->feet;
    for (int32_t i = length - 2; first->leg == LEG_WALK && i >= max32(length - LONGEST_SHORT_CUT, 0); i--) {
        const route_node *n = &nodes[path[i % LONGEST_SHORT_CUT]];
        mover m = s->query->walker;
        // A fall ends the leg, or it would walk on through the air.
        bool has_fallen = s->query->is_on_foot &&
                          nodes[nodes[n->parent].parent].feet.y - nodes[n->parent].feet.y > 2 * (fixed)s->step;
        if (n->leg != LEG_WALK || has_fallen || !try_way(s->query, &m, way_between(s->query, nodes[0].feet, n->feet)) ||
            abs64(feet_of(&m).y - n->feet.y) > s->step / 2)
            break;
        *next = n->feet;
    }
    return (leg)first->leg;
}

// A search that runs out of work leads to the nearest place that it has found.
leg bfi_find_route(const route_query *q, vec3 *next) {
    bf_fight *f = q->walker.fight;
    search s = {q, f->routes, terrain_of(f), goal_of(q), .count = 1};
    route_node *nodes = s.space->nodes;
    lay_lattice(&s);
    memset(s.space->buckets, 0, sizeof s.space->buckets);
    nodes[0] = (route_node){.feet = feet_of(&q->walker)};
    *bucket_for(&s, nodes[0].feet) = 1;
    enqueue(&s, 0);
    int32_t nearest = 0, looks = 0;
    fixed close = q->near_enough + 2 * (fixed)s.step + 2 * (fixed)q->walker.body.half.x;
    while (s.queued > 0 && looks < LONGEST_SEARCH) {
        int32_t node = dequeue(&s);
        if (nodes[node].is_done)
            continue;
        nodes[node].is_done = true;
        looks++;
        f->route_work++;
        if (node != 0 && distance_left(&s, nodes[node].feet) <= close && can_finish(q, s.goal, nodes[node].feet))
            return first_leg(&s, node, next);
        nearest = distance_left(&s, nodes[node].feet) < distance_left(&s, nodes[nearest].feet) ? node : nearest;
        (q->is_on_foot ? look_on_foot : look_around)(&s, node);
    }
    return (s.queued > 0 || s.count == MOST_ROUTE_NODES) && nearest != 0 ? first_leg(&s, nearest, next) : LEG_LOST;
}
