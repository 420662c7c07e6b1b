// Evaluating what a file says: expressions, selectors and rolls. Nothing here changes the state but a random stream.
#ifndef BF_SIM_EXPR_H
#define BF_SIM_EXPR_H

#include "sim/upward.h"

// evaluate.c
extern const focus bfi_no_focus;
extern const fixed bfi_no_locals[MOST_LOCALS];

datum bfi_evaluate(const context *ctx, const expr *e);
const expr *bfi_chosen_branch(const context *ctx, const expr *e);
vec3 bfi_aim(const context *ctx);
vec3 bfi_point_of(const context *ctx, const expr *e, const actor **found);
vec3 bfi_inside(const bf_fight *f, vec3 point, vec3 margin);

// `about` may be NULL.
static inline context bfi_actor_context(bf_fight *f, actor *a, const focus *about) {
    return (context){.fight = f,
                     .self = a,
                     .focus = about ? about : &bfi_no_focus,
                     .locals = bfi_no_locals,
                     .preview = !f->stepping};
}

static inline decimal number_or(const context *ctx, const expr *e, decimal otherwise) {
    if (!e)
        return otherwise;
    return e->op == EXPR_CONSTANT ? e->constant.number : bfi_evaluate(ctx, e).number;
}

// For a length, an angle or a speed.
static inline fixed fixed_or(const context *ctx, const expr *e, fixed otherwise) {
    return e ? decimal_to_fixed(number_or(ctx, e, 0)) : otherwise;
}

// For an actor or a name.
static inline int64_t id_or(const context *ctx, const expr *e, int64_t otherwise) {
    return e ? bfi_evaluate(ctx, e).id : otherwise;
}

static inline int32_t ticks_or(const context *ctx, const expr *e, int32_t otherwise) {
    return e ? max32(decimal_to_int(number_or(ctx, e, 0)), 0) : otherwise;
}

static inline bool holds(const context *ctx, const expr *condition) {
    return number_or(ctx, condition, 1) != 0;
}

static inline vec3 point_or(const context *ctx, const expr *e, vec3 otherwise) {
    return e ? point_in(bfi_evaluate(ctx, e)) : otherwise;
}

// False, with `point` as it was, if the place is that of someone who is not there.
static inline bool find_point(const context *ctx, const expr *e, vec3 *point) {
    ctx->fight->met_nobody = false;
    vec3 found = point_or(ctx, e, *point);
    *point = ctx->fight->met_nobody ? *point : found;
    return !ctx->fight->met_nobody;
}

static inline vec3 position_in(const context *ctx) {
    if (ctx->posed)
        return ctx->position;
    return ctx->self ? ctx->self->position : (vec3){0};
}

static inline coord facing_in(const context *ctx) {
    return ctx->posed ? ctx->facing : ctx->self->facing;
}

static inline int32_t level_in(const context *ctx) {
    if (ctx->focus->level)
        return ctx->focus->level;
    return ctx->self ? ctx->self->level : ctx->fight->world->difficulty;
}

// properties.c
datum bfi_property(const context *ctx, const expr *e);

// groups.c. There is no group (NULL) between steps, or where there are few actors.
actor_group *bfi_find_group(bf_fight *f, group_kind kind, int32_t key);
bool bfi_places_are_true(const bf_fight *f, const actor_group *g); // for BFI_ASSERT
bool bfi_can_search_group(const bf_fight *f, const actor_group *g);
int32_t bfi_search_group(const bf_fight *f, actor_group *g, plane_box wanted); // into `places.found`
// How far a search for the nearest should look after `reach`, which starts as 0. FIXED_MAX once it has seen all.
fixed bfi_next_search_reach(const bf_fight *f, actor_group *g, vec3 from, fixed reach);
actor *bfi_nearest_foe(bf_fight *f, const actor *self, vec3 from, bool *is_only_foe);

// select.c. Selections lie on a stack, and must be dropped in the opposite order.
typedef struct selection {
    candidate *items;
    int32_t count;
} selection;

selection bfi_select(const context *ctx, const expr *e);
selection bfi_select_or(const context *ctx, const expr *e, bf_actor otherwise);

// How many a plain set of actors has in a crowd, without listing them. NONE if they must be listed.
int32_t bfi_count_crowd(const context *ctx, const expr *e);

// The living actors that could be solid somewhere between two points.
selection bfi_select_solids(const context *ctx, const expr *e, vec3 from, vec3 to);

static inline void drop_selection(bf_fight *f, selection s) {
    BFI_ASSERT(s.items >= f->candidates && s.items + s.count <= f->candidates + f->candidate_count);
    f->candidate_count = (int32_t)(s.items - f->candidates);
}

// A status's amount, once a stronger application has run out.
static inline decimal amount_now(const bf_fight *f, const task *status) {
    const fixed *values = locals_of(status);
    bool is_weaker = values[STATUS_WEAKENS] != 0 && values[STATUS_WEAKENS] <= f->world->tick;
    return values[is_weaker ? STATUS_LATER_AMOUNT : STATUS_AMOUNT];
}

// calls.c
bf_reason bfi_usability(const context *caller, const ability *called, const step *call);
void bfi_bind_arguments(const context *caller, const ability *called, const step *call, focus *about, fixed *locals);

// bodies.c
shape bfi_local_shape(const context *ctx, const shape_def *def);
shape bfi_placed(bf_fight *f, actor *a, const shape_def *def);
bool bfi_is_solid(bf_fight *f, actor *a);

typedef enum givers { GIVEN_BY_ANY, GIVEN_BY_SELF, GIVEN_BY_OTHERS } givers;
decimal bfi_product_of_statuses(bf_fight *f, actor *a, modifier which, givers from);

// For a scale of space or time.
static inline fixed bfi_status_factor(bf_fight *f, actor *a, modifier which) {
    return has_flag(a->flags, ACTOR_HAS_STATUS) ? decimal_to_fixed(bfi_product_of_statuses(f, a, which, GIVEN_BY_ANY))
                                                : ONE;
}

// How far the actor's clock moves in a tick, hitstop aside.
static inline int32_t bfi_haste(bf_fight *f, actor *a) {
    return (int32_t)min64(bfi_status_factor(f, a, MODIFY_CLOCK), FASTEST_CLOCK);
}

// rolls.c
typedef struct weighed_option {
    fixed weight;
    bf_reason refusal; // why it has none
} weighed_option;

int64_t bfi_draw(const context *ctx, int64_t count);
int64_t bfi_settle_roll(const context *ctx, int64_t ways, int64_t drawn, origin at);
void bfi_explain_choice(const context *ctx, const routine *code, const step *choice, const weighed_option *options,
                        int32_t picked);

// Gives one of `count` results, each as likely.
static inline int64_t bfi_roll(const context *ctx, int64_t count, origin at) {
    return bfi_settle_roll(ctx, count, bfi_draw(ctx, count), at);
}

#endif
