// How far each square of a level is from the objective, for a player who walks round walls or jumps from ledge to
// ledge. It is only a guide: what looks out of reach costs more, but is not ruled out.
#include "analysis/plan/parts.h"

enum { MOST_SQUARES = 1 << 16, UNREACHED = INT32_MAX, HIGH = 255, LEAP = 6 };
enum { COST_LEVEL = 2, COST_SLANT = 3, COST_DOUBTFUL = 60 };
enum { SQUARE_FREE = 1, SQUARE_IN_REACH = 2, SQUARE_QUEUED = 4 };

static const int32_t neighbours[8][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

bool bfi_create_ways(planner *p) {
    const bf_encounter *e = p->encounter;
    if (!e->terrain.has_pieces || !e->player)
        return true;
    fixed width = e->arena_size.x, depth = second_axis(p, e->arena_size);
    fixed side = max64(max32(e->player->extent.x, e->terrain.grid.side / 4), max64(width, depth) / 4096 + 1);
    side = e->player->extent.x == 0 && e->terrain.grid.side == 0 ? max64(side, max64(width, depth) / 64) : side;
    side = side > 0 ? side : 1;
    while ((width / side + 1) * (depth / side + 1) > MOST_SQUARES)
        side += side / 4 + 1;
    ways *w = &p->ways;
    w->grid = (lattice){to_coord(-width / 2), to_coord(e->view == BF_VIEW_SIDE ? 0 : -depth / 2), to_coord(side),
                        (int32_t)(width / side + 1), (int32_t)(depth / side + 1)};
    size_t count = (size_t)w->grid.columns * (size_t)w->grid.rows;
    w->cost = bfi_allocate(&p->allocator, count * (2 * sizeof(int32_t) + 2));
    if (!w->cost)
        return false;
    w->queue = w->cost + count;
    w->lift = (uint8_t *)(w->queue + count);
    w->flags = w->lift + count;
    return true;
}

static vec3 middle_of(const planner *p, int32_t square) {
    const lattice *g = &p->ways.grid;
    coord u = to_coord(g->least_u + (fixed)g->side * (square % g->columns) + g->side / 2);
    coord w = to_coord(g->least_w + (fixed)g->side * (square / g->columns) + g->side / 2);
    return p->encounter->view == BF_VIEW_SIDE ? (vec3){u, w, 0} : (vec3){u, 0, w};
}

// NONE beyond the level, or in a wall.
static int32_t free_beside(const ways *w, int32_t square, int32_t right, int32_t up) {
    int32_t column = square % w->grid.columns + right, row = square / w->grid.columns + up;
    bool is_inside = column >= 0 && column < w->grid.columns && row >= 0 && row < w->grid.rows;
    return is_inside && has_flag(w->flags[row * w->grid.columns + column], SQUARE_FREE) ? row * w->grid.columns + column
                                                                                        : NONE;
}

static int32_t square_at(const planner *p, vec3 place) {
    const lattice *g = &p->ways.grid;
    int32_t square = square_of((fixed)second_axis(p, place) - g->least_w, g->side, g->rows) * g->columns +
                     square_of((fixed)place.x - g->least_u, g->side, g->columns);
    int32_t found = free_beside(&p->ways, square, 0, 0);
    for (int32_t i = 0; found == NONE && i < COUNT_OF(neighbours); i++)
        found = free_beside(&p->ways, square, neighbours[i][0], neighbours[i][1]);
    return found;
}

// The body is taken half a square smaller, so that a gap that it just fits has a free square.
static void survey_square(planner *p, int32_t square, vec3 extent) {
    ways *w = &p->ways;
    const terrain *t = &p->encounter->terrain;
    coord half = w->grid.side / 2, wide = max32(extent.x - half, half);
    probe body = {bfi_on_raised_floor(p->request.fight, middle_of(p, square)),
                  {wide, max32(extent.y - half, 1), wide},
                  .off = w->off};
    body.center.y = to_coord((fixed)body.center.y + half + body.half.y);
    touch floor = {0};
    vec3 drop = {0, to_coord(-(fixed)w->grid.side * (w->jump + 2)), 0};
    if (!has_second_axis(p))
        bfi_meet_terrain(t, &body, drop, &floor);
    int32_t row = t->has_no_floor ? HIGH : min32(square / w->grid.columns, HIGH);
    w->lift[square] = (uint8_t)(floor.whole ? min64((-motion_until(drop, &floor).y - 1) / w->grid.side, HIGH) : row);
    w->flags[square] = bfi_solid_around(t, &body).form ? 0 : SQUARE_FREE;
}

static void survey_level(planner *p) {
    ways *w = &p->ways;
    shape body = bfi_view_shape(p->request.fight, p->request.who, &p->kit->body);
    for (int32_t i = 0; i < w->grid.columns * w->grid.rows; i++)
        survey_square(p, i, bfi_shape_extent(&body));
    for (int32_t i = 0; i < w->grid.columns * w->grid.rows; i++) {
        for (int32_t way = -1; way <= 1 && has_flag(w->flags[i], SQUARE_FREE) && w->lift[i] <= w->jump; way += 2) {
            for (int32_t k = 0; k <= LEAP && free_beside(w, i, way * k, 0) != NONE; k++)
                w->flags[i + way * k] |= SQUARE_IN_REACH;
        }
    }
}

static int32_t cost_of_step(const planner *p, int32_t from, int32_t to, int32_t direction) {
    const ways *w = &p->ways;
    int32_t right = neighbours[direction][0], up = neighbours[direction][1];
    if (right && up && (free_beside(w, from, right, 0) == NONE || free_beside(w, from, 0, up) == NONE))
        return UNREACHED;
    if (has_second_axis(p))
        return right && up ? COST_SLANT : COST_LEVEL;
    if (up < 0)
        return w->lift[from] == 0 && !right ? COST_DOUBTFUL : right ? COST_SLANT + 1 : 1;
    return has_flag(w->flags[to], SQUARE_IN_REACH) ? COST_LEVEL + 2 * up + min32(w->lift[to], 1) : COST_DOUBTFUL;
}

static void spread_costs(planner *p) {
    ways *w = &p->ways;
    int32_t count = w->grid.columns * w->grid.rows;
    for (int32_t i = 0; i < count; i++)
        w->cost[i] = UNREACHED;
    w->cost[w->queue[0] = w->goal] = 0;
    for (int32_t first = 0, waiting = 1; waiting > 0; first = (first + 1) % count, waiting--) {
        int32_t to = w->queue[first];
        w->flags[to] &= (uint8_t)~SQUARE_QUEUED;
        for (int32_t i = 0; i < COUNT_OF(neighbours); i++) {
            int32_t from = free_beside(w, to, -neighbours[i][0], -neighbours[i][1]);
            int64_t cost = from == NONE ? UNREACHED : (int64_t)w->cost[to] + cost_of_step(p, from, to, i);
            if (from == NONE || cost >= w->cost[from])
                continue;
            w->cost[from] = (int32_t)cost;
            if (!has_flag(w->flags[from], SQUARE_QUEUED))
                w->queue[(first + waiting++) % count] = from;
            w->flags[from] |= SQUARE_QUEUED;
        }
    }
    p->result.work += count / 8;
}

// An objective that has moved a little, or leapt, keeps the ways that led to it.
void bfi_find_ways(planner *p) {
    ways *w = &p->ways;
    if (!w->cost)
        return;
    uint64_t off = bf_fight_terrain_off(p->request.fight);
    bool is_new = w->goal == NONE || off != w->off;
    w->off = off;
    if (is_new)
        survey_level(p);
    int32_t goal = square_at(p, p->objective.place);
    while (goal != NONE && !has_second_axis(p) && w->lift[goal] > 0 && p->objective.actor &&
           free_beside(w, goal, 0, -1) != NONE)
        goal -= w->grid.columns;
    w->is_of_use = goal != NONE;
    if (goal == NONE || (!is_new && w->cost[goal] <= 3 * COST_LEVEL)) {
        w->goal = is_new ? NONE : w->goal;
        return;
    }
    w->goal = goal;
    spread_costs(p);
}

// Close to the objective a straight line is better.
static int32_t far_square(const planner *p, vec3 place) {
    int32_t square = p->ways.is_of_use ? square_at(p, place) : NONE;
    return square != NONE && p->ways.cost[square] != UNREACHED && p->ways.cost[square] > 4 * COST_LEVEL ? square : NONE;
}

bool bfi_way_length(const planner *p, vec3 from, fixed *length) {
    int32_t square = far_square(p, from);
    if (square != NONE)
        *length = (fixed)p->ways.cost[square] * p->ways.grid.side / COST_LEVEL;
    return square != NONE;
}

static int32_t next_square(const planner *p, int32_t from) {
    int32_t best = from;
    int64_t least = UNREACHED;
    for (int32_t i = 0; i < COUNT_OF(neighbours) && p->ways.cost[from] > 0; i++) {
        int32_t to = free_beside(&p->ways, from, neighbours[i][0], neighbours[i][1]);
        int64_t cost = to == NONE ? UNREACHED : (int64_t)p->ways.cost[to] + cost_of_step(p, from, to, i);
        best = cost < least ? to : best;
        least = min64(least, cost);
    }
    return best;
}

bool bfi_next_waypoint(const planner *p, vec3 from, vec3 *next, bool *needs_jump) {
    int32_t here = far_square(p, from), columns = p->ways.grid.columns;
    if (here == NONE)
        return false;
    int32_t first = next_square(p, here), second = next_square(p, first);
    *next = middle_of(p, second);
    *needs_jump = second / columns > here / columns || (second / columns == here / columns && p->ways.lift[first] > 1);
    return true;
}
