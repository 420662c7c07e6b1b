// Selections: gather candidates, filter, score, take.
#include "sim/expr/expr.h"

#include "base/sort.h"

static void offer(const context *ctx, const expr *e, selection *s, datum value) {
    bf_fight *f = ctx->fight;
    if (f->candidate_count == f->room.candidates) {
        bfi_fault(f, ctx->self, BF_REASON_POOL_FULL, e->at.line > 0 ? e->at : f->encounter->at,
                  f->encounter->known.limit_events);
        return;
    }
    f->candidates[f->candidate_count++] = (candidate){.value = value, .rank = s->count++};
}

static selection empty_selection(const bf_fight *f) {
    return (selection){f->candidates + f->candidate_count, 0};
}

static inline bool belongs(const context *ctx, const expr *e, bf_actor parent, const actor *a) {
    const actor_def *def = def_of(ctx->fight, a);
    switch (e->op) {
    case EXPR_PLAYERS: return def->role == BF_ROLE_PLAYER;
    case EXPR_BOSSES: return def->role == BF_ROLE_BOSS;
    case EXPR_FOES: return def->has_health && a->team != ctx->self->team;
    case EXPR_ALLIES: return def->has_health && a->team == ctx->self->team && a != ctx->self;
    case EXPR_CHILDREN: return parent != 0 && a->owner == parent;
    case EXPR_KIND:
    case EXPR_KIND_OR_DEAD: return def->index == e->index;
    default: return true;
    }
}

// NULL if the expression is not one of the plain sets of actors, or if there is no crowd.
static actor_group *group_for(const context *ctx, const expr *e) {
    switch (ctx->fight->world->actor_count > FEW_TO_INDEX ? e->op : EXPR_CONSTANT) {
    case EXPR_PLAYERS: return bfi_find_group(ctx->fight, GROUP_ROLE, BF_ROLE_PLAYER);
    case EXPR_BOSSES: return bfi_find_group(ctx->fight, GROUP_ROLE, BF_ROLE_BOSS);
    case EXPR_FOES: return bfi_find_group(ctx->fight, GROUP_OTHER_TEAMS, (int32_t)ctx->self->team);
    case EXPR_ALLIES: return bfi_find_group(ctx->fight, GROUP_TEAM, (int32_t)ctx->self->team);
    case EXPR_KIND: return bfi_find_group(ctx->fight, GROUP_KIND, e->index);
    case EXPR_ACTORS: return bfi_find_group(ctx->fight, GROUP_ALL, 0);
    default: return NULL;
    }
}

int32_t bfi_count_crowd(const context *ctx, const expr *e) {
    const actor_group *g = group_for(ctx, e);
    bool has_self = g && e->op == EXPR_ALLIES && is_alive(ctx->self) && def_of(ctx->fight, ctx->self)->has_health;
    return g ? g->count - has_self : NONE;
}

// Those of the group whose places are in the box, in the order that the whole set has them.
static selection select_in_box(const context *ctx, const expr *e, actor_group *g, plane_box box) {
    selection s = empty_selection(ctx->fight);
    for (int32_t i = 0, count = bfi_search_group(ctx->fight, g, box); i < count; i++) {
        const actor *a = actor_at(ctx->fight, g->members[g->places.found[i]]);
        if (is_alive(a) && belongs(ctx, e, 0, a))
            offer(ctx, e, &s, id_value(a->id));
    }
    return s;
}

selection bfi_select_solids(const context *ctx, const expr *e, vec3 from, vec3 to) {
    bf_fight *f = ctx->fight;
    actor_group *g = bfi_find_group(f, GROUP_SOLIDS, 0);
    if (bfi_can_search_group(f, g))
        return select_in_box(ctx, e, g, box_of_both(box_at(f, from, 0), box_at(f, to, 0)));
    selection s = empty_selection(f);
    list_actors(f);
    for (const slot *next = f->solid_actors; next < f->solid_actors + f->solid_actor_count; next++) {
        if (is_alive(actor_at(f, *next)))
            offer(ctx, e, &s, id_value(actor_at(f, *next)->id));
    }
    return s;
}

static selection select_actors(const context *ctx, const expr *e) {
    bf_actor parent = e->op == EXPR_CHILDREN ? (bf_actor)id_or(ctx, e->subject, ctx->self->id) : 0;
    selection s = empty_selection(ctx->fight);
    const actor_group *g = group_for(ctx, e);
    const slot *members = g ? g->members : ctx->fight->order;
    for (int32_t i = 0, count = g ? g->count : ctx->fight->world->actor_count; i < count; i++) {
        const actor *a = actor_at(ctx->fight, members[i]);
        if (is_alive(a) && belongs(ctx, e, parent, a))
            offer(ctx, e, &s, id_value(a->id));
    }
    for (int32_t i = 0; e->op == EXPR_KIND_OR_DEAD && s.count == 0 && i < ctx->fight->world->actor_count; i++) {
        const actor *a = actor_at(ctx->fight, ctx->fight->order[i]);
        if (is_present(a) && a->def == e->index)
            offer(ctx, e, &s, id_value(a->id));
    }
    return s;
}

static selection select_listed(const context *ctx, const expr *e) {
    selection s = empty_selection(ctx->fight);
    for (int32_t i = 0; i < e->count; i++) {
        // It is laid on the stack right where this one ends.
        if (is_selection(e->args[i]->type)) {
            s.count += bfi_select(ctx, e->args[i]).count;
            continue;
        }
        datum value = bfi_evaluate(ctx, e->args[i]);
        if (e->type != TYPE_ACTORS || find_actor(ctx->fight, (bf_actor)value.id))
            offer(ctx, e, &s, value);
    }
    return s;
}

static vec3 place_of(const bf_fight *f, value_type type, datum value) {
    return type == TYPE_ACTORS ? find_actor(f, (bf_actor)value.id)->position : point_in(value);
}

static selection select_around(const context *ctx, const expr *e) {
    bf_fight *f = ctx->fight;
    const selector *sel = e->selector;
    fixed radius = fixed_or(ctx, sel->radius, 0);
    selection centres = bfi_select(ctx, sel->around), s = empty_selection(f);
    int32_t spokes = is_side_view(f) ? 2 : sel->spokes;
    for (int32_t i = 0; i < centres.count; i++) {
        vec3 centre = place_of(f, sel->around->type, centres.items[i].value);
        for (int32_t k = 0; k < spokes; k++) {
            vec3 point = vec_add(centre, vec_along(DEGREES(90) + (fixed)DEGREES(360) * k / spokes, radius));
            if (vec_equal(point, bfi_inside(f, point, (vec3){0})))
                offer(ctx, e, &s, point_value(point));
        }
    }
    memmove(centres.items, s.items, (size_t)s.count * sizeof(candidate));
    f->candidate_count -= centres.count;
    return (selection){centres.items, s.count};
}

static selection select_headings(const context *ctx, const expr *e) {
    selection s = empty_selection(ctx->fight);
    for (int32_t i = 0; i < e->selector->headings; i++)
        offer(ctx, e, &s, fixed_value(wrap_degrees(facing_in(ctx) + (fixed)DEGREES(360) * i / e->selector->headings)));
    return s;
}

// False if the candidate is filtered out.
static bool judge(const context *ctx, const expr *e, fixed beyond, fixed within, candidate *c) {
    const selector *sel = e->selector;
    if (e->type != TYPE_NUMBERS)
        c->distance = vec_length(vec_sub(place_of(ctx->fight, e->type, c->value), position_in(ctx)));
    if (c->distance < beyond || c->distance > within)
        return false;
    c->distance = sel->pick == RANK_FARTHEST ? -c->distance : c->distance;
    if (!sel->where && !sel->lowest && !sel->highest)
        return true;
    context trial = *ctx;
    trial.it = c->value;
    if (sel->around || sel->headings > 0) {
        trial.position = sel->around ? point_in(c->value) : position_in(ctx);
        trial.facing = sel->around ? facing_in(ctx) : (coord)fixed_in(c->value);
        trial.posed = true;
    }
    if (!holds(&trial, sel->where))
        return false;
    c->score = sel->lowest ? -number_or(&trial, sel->lowest, 0) : number_or(&trial, sel->highest, 0);
    return true;
}

// Among equal headings the best is the one farthest from a worse, which is the middle of the widest run.
static void prefer_middles(selection s, int32_t headings) {
    for (int direction = -1; direction <= 1; direction += 2) {
        int32_t run = 0;
        for (int32_t n = 1; n < 2 * s.count; n++) {
            candidate *c = &s.items[(2 * s.count + direction * n) % s.count];
            const candidate *last = &s.items[(2 * s.count + direction * (n - 1)) % s.count];
            bool adjacent = (c->rank - last->rank - direction) % headings == 0;
            run = adjacent && c->score == last->score ? min32(run + 1, s.count) : 0;
            if (n >= s.count)
                c->distance = direction < 0 ? -run : max64(c->distance, -run);
        }
    }
}

static bool ranks_before(const void *left, const void *right) {
    const candidate *a = left, *b = right;
    if (a->score != b->score)
        return a->score > b->score;
    return a->distance != b->distance ? a->distance < b->distance : a->rank < b->rank;
}

static void shuffle(const context *ctx, origin at, selection s, int32_t wanted) {
    for (int32_t i = 0; i < min32(wanted, s.count); i++) {
        int64_t pick = i + bfi_roll(ctx, s.count - i, at);
        candidate held = s.items[i];
        s.items[i] = s.items[pick];
        s.items[pick] = held;
    }
    for (int32_t i = 0; i < s.count; i++)
        s.items[i].distance = i;
}

static void rank(const context *ctx, const expr *e, selection s, int32_t wanted) {
    const selector *sel = e->selector;
    bool scored = sel->highest || sel->lowest;
    if (sel->pick == RANK_RANDOM)
        shuffle(ctx, e->at, s, scored ? s.count : wanted);
    else if (sel->headings > 0)
        prefer_middles(s, sel->headings);
    if (!scored && sel->pick == RANK_NONE && sel->headings == 0)
        return;
    if (wanted > 1)
        bfi_sort(s.items, s.count, sizeof(candidate), ranks_before);
    for (int32_t i = 1; wanted == 1 && i < s.count; i++)
        s.items[0] = ranks_before(&s.items[i], &s.items[0]) ? s.items[i] : s.items[0];
}

// What is chosen is there, even if a filter or a score has asked about nobody.
static selection judge_all(const context *ctx, const expr *e, selection s, fixed beyond, fixed within) {
    bool met_nobody = ctx->fight->met_nobody;
    int32_t kept = 0;
    for (int32_t i = 0; i < s.count && --ctx->fight->fuel > 0; i++) {
        candidate c = {.value = s.items[i].value, .rank = i};
        if (judge(ctx, e, beyond, within, &c))
            s.items[kept++] = c;
    }
    ctx->fight->met_nobody = met_nobody;
    return (selection){s.items, kept};
}

// Looks ever farther for the nearest, and no farther than `within` for the rest. The group is looked up each time,
// since a condition's own selections can take its place.
static selection judge_those_near(const context *ctx, const expr *e, fixed beyond, fixed within, int64_t wanted) {
    const selector *sel = e->selector;
    bf_fight *f = ctx->fight;
    vec3 from = position_in(ctx);
    bool stops_early = sel->pick == RANK_NEAREST && !sel->highest && !sel->lowest && !(sel->where && sel->where->rolls);
    f->has_asked_place = true;
    for (fixed reach = 0;;) {
        actor_group *g = group_for(ctx, sel->from);
        reach = stops_early ? min64(bfi_next_search_reach(f, g, from, reach), within) : within;
        selection s = select_in_box(ctx, sel->from, g, box_at(f, from, max64(reach, 0) + 1));
        s = judge_all(ctx, e, s, beyond, reach);
        if (reach == within || s.count >= wanted || f->fuel <= 0)
            return s;
        drop_selection(f, s);
    }
}

static selection judge_candidates(const context *ctx, const expr *e, fixed beyond, fixed within, int64_t wanted) {
    const selector *sel = e->selector;
    bool wants_near = sel->within || (sel->pick == RANK_NEAREST && wanted <= FEW_TO_INDEX);
    if (sel->from && wants_near && bfi_can_search_group(ctx->fight, group_for(ctx, sel->from)))
        return judge_those_near(ctx, e, beyond, within, wanted);
    selection s = sel->from     ? bfi_select(ctx, sel->from)
                  : sel->around ? select_around(ctx, e)
                                : select_headings(ctx, e);
    ctx->fight->has_asked_place |=
        sel->beyond || sel->within || (s.count > 1 && (sel->pick == RANK_NEAREST || sel->pick == RANK_FARTHEST));
    return judge_all(ctx, e, s, beyond, within);
}

// The commonest selector by far needs no list of candidates. False if it is another, or is of a crowd.
static bool pick_nearest(const context *ctx, const expr *e, selection *s) {
    const selector *sel = e->selector;
    bf_fight *f = ctx->fight;
    if (!takes_only_nearest(sel) || sel->from->op < EXPR_PLAYERS || sel->from->op > EXPR_KIND ||
        sel->from->op == EXPR_CHILDREN)
        return false;
    const actor_group *g = group_for(ctx, sel->from);
    if (bfi_can_search_group(f, g) || f->lanes == PATH_ONE_BY_ONE)
        return false;
    const actor *nearest = NULL;
    const vec3 from = position_in(ctx);
    uint64_t least = 0;
    for (const slot *next = g ? g->members : f->order, *end = next + (g ? g->count : f->world->actor_count); next < end;
         next++) {
        const actor *a = actor_at(f, *next);
        if (!is_alive(a) || !belongs(ctx, sel->from, 0, a))
            continue;
        uint64_t square = vec_length_squared(vec_sub(a->position, from));
        f->has_asked_place |= nearest != NULL;
        if (!nearest || is_shorter(square, least)) {
            nearest = a;
            least = square;
        }
    }
    *s = empty_selection(f);
    if (nearest)
        offer(ctx, e, s, id_value(nearest->id));
    return true;
}

static selection run_selector(const context *ctx, const expr *e) {
    bf_fight *f = ctx->fight;
    const selector *sel = e->selector;
    selection s;
    if (pick_nearest(ctx, e, &s))
        return s;
    fixed beyond = fixed_or(ctx, sel->beyond, 0);
    fixed within = fixed_or(ctx, sel->within, FIXED_MAX);
    int32_t skip = ticks_or(ctx, sel->skip, 0);
    int32_t take = ticks_or(ctx, sel->take, COORD_MAX);
    s = judge_candidates(ctx, e, beyond, within, (int64_t)skip + take);
    if (f->fuel <= 0 && !ctx->preview)
        bfi_fault(f, ctx->self, BF_REASON_RUNAWAY_LOOP, e->at, 0);
    rank(ctx, e, s, skip + take);
    skip = min32(skip, s.count);
    s.count = min32(s.count - skip, take);
    if (skip > 0)
        memmove(s.items, s.items + skip, (size_t)s.count * sizeof(candidate));
    f->candidate_count = (int32_t)(s.items - f->candidates) + s.count;
    return s;
}

selection bfi_select(const context *ctx, const expr *e) {
    if (e->op == EXPR_IF || e->op == EXPR_PICK)
        return bfi_select(ctx, bfi_chosen_branch(ctx, e));
    if (e->op == EXPR_SELECT)
        return run_selector(ctx, e);
    return e->op == EXPR_LIST ? select_listed(ctx, e) : select_actors(ctx, e);
}

selection bfi_select_or(const context *ctx, const expr *e, bf_actor otherwise) {
    if (e)
        return bfi_select(ctx, e);
    static const expr implied;
    selection s = empty_selection(ctx->fight);
    if (find_actor(ctx->fight, otherwise))
        offer(ctx, &implied, &s, id_value(otherwise));
    return s;
}
