// Shapes, hits and hitboxes.
#include "compile/compiler.h"

enum { MOST_HITS = 60000 };

static bf_shape_kind kind_of(const shape_def *s) {
    if (s->size)
        return BF_SHAPE_BOX;
    if (s->arc || s->inner_radius || s->sweep_from)
        return BF_SHAPE_SECTOR;
    return s->length ? BF_SHAPE_CAPSULE : s->height ? BF_SHAPE_CYLINDER : BF_SHAPE_SPHERE;
}

static void read_sweep(compiler *c, const node *sweep, shape_def *s) {
    if (!bfi_expect(c, sweep, NODE_LIST, "[from, to] in degrees"))
        return;
    if (sweep->count != 2) {
        FAIL(c, BF_PROBLEM_TYPE, sweep->at, "expected [from, to] in degrees, but found %d values", sweep->count);
        return;
    }
    s->sweep_from = bfi_read_expr(c, item_at(sweep, 0), KEY_NUMBER);
    s->sweep_to = bfi_read_expr(c, item_at(sweep, 1), KEY_NUMBER);
}

static void check_shape(compiler *c, const node *n, const shape_def *s) {
    bool round = s->radius || s->height || s->length || s->arc || s->inner_radius || s->sweep_from;
    bounds outer = bfi_bounds(s->radius, 0), inner = bfi_bounds(s->inner_radius, 0);
    if (s->size && round)
        FAIL(c, BF_PROBLEM_VALUE, n->at, "a shape is a box with 'size' or round with 'radius', not both");
    else if (!s->size && !s->radius && (round || s->offset || s->angle))
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at,
             node_get(n, "beam") ? "a beam needs a 'radius', which is half its width"
                                 : "this shape needs a 'size' or a 'radius'");
    else if (s->length && (s->height || s->kind == BF_SHAPE_SECTOR))
        FAIL(c, BF_PROBLEM_VALUE, n->at, "a capsule has only a 'radius' and a 'length'");
    else if (s->size && s->size->op == EXPR_CONSTANT && s->size->type == TYPE_POINT &&
             vec_is_zero(point_in(s->size->constant)))
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "size")->at, "this box has no size; for a point, write `radius: 0`");
    else if (outer.known && inner.known && inner.least > outer.most)
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "inner_radius")->at, "'inner_radius' is larger than 'radius'");
    else if (outer.known && outer.most > 16000 * ONE)
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "radius")->at, "a radius can be at most 16000");
}

static void fold_shape(shape_def *s) {
    datum parts[SHAPE_PARTS] = {0};
    const expr *keys[SHAPE_PARTS];
    bfi_shape_parts(s, keys);
    for (int i = 0; i < SHAPE_PARTS; i++) {
        if (keys[i] && keys[i]->op != EXPR_CONSTANT)
            return;
        if (keys[i])
            parts[i] = keys[i]->constant;
    }
    s->folded = bfi_make_shape(s, parts);
    s->constant = true;
}

// Follows bfi_read_section, which has filled in the plain keys.
void bfi_finish_shape(compiler *c, const node *n, shape_def *s, bool stands) {
    s->kind = kind_of(s);
    s->given = s->size || s->radius;
    s->stands = stands;
    s->upright = c->out->view == BF_VIEW_SIDE && !s->height && (s->kind == BF_SHAPE_SECTOR || s->angle);
    if (n)
        check_shape(c, n, s);
    if (s->kind == BF_SHAPE_SECTOR && !s->height)
        s->height = constant_number(c, 2 * (fixed)c->out->arena_size.y);
    // Seen from above a round body is a disc, and must be as wide at the floor, where projectiles fly.
    if (stands && s->kind == BF_SHAPE_SPHERE && s->radius && !s->offset && c->out->view == BF_VIEW_TOP) {
        s->kind = BF_SHAPE_CYLINDER;
        s->height = bfi_apply(c, EXPR_ADD, TYPE_NUMBER, s->radius, s->radius, n->at);
    }
    fold_shape(s);
}

static void read_falloff(compiler *c, const node *n, hit_def *hit) {
    hit->falloff_from = hit->falloff_share = NULL;
    bfi_read_section(c, n, &bfi_falloff_section, hit);
    bounds from = bfi_bounds(hit->falloff_from, 0), to = bfi_bounds(hit->falloff_to, 0);
    if (from.known && to.known && from.least > to.most)
        FAIL(c, BF_PROBLEM_VALUE, n->at, "'from' is the nearer distance, and 'to' the farther");
    bfi_limit_share(c, hit->falloff_share, node_get(n, "least"), "this share");
}

void bfi_finish_hit(compiler *c, const node *n, hit_def *hit) {
    const node *response = node_get(n, "response"), *effects = node_get(n, "effects");
    if (response) {
        const char *const *choices = bfi_find_key(&bfi_attack_section, "response", NULL)->choices;
        hit->response = bfi_intern(c, choices[bfi_read_choice(c, response, choices)]);
    }
    if (node_get(n, "falloff"))
        read_falloff(c, node_get(n, "falloff"), hit);
    c->out->clashes |= hit->clashes;
    if (effects)
        hit->effects = bfi_compile_effects(c, effects);
    if (hit->type)
        bfi_declare(c, WORD_DAMAGE_TYPE, name_text(&c->out->names, hit->type));
    if (hit->hits == HITS_TARGET && node_get(n, "hits"))
        bfi_note_target(c, node_get(n, "hits")->at);
    hit->name = hit->name ? hit->name : hit->id;
    bfi_declare(c, WORD_HIT, name_text(&c->out->names, hit->id));
    hit->index = LENGTH(c->hits);
    hit->site = bfi_site(c, n, "hit");
    PUSH(c->hits, hit);
    if (LENGTH(c->hits) == MOST_HITS)
        FAIL(c, BF_PROBLEM_LIMIT, n->at, "an encounter can have at most 60000 attacks, hitboxes and projectiles");
}

// Its shape is the sector that it sweeps, which has no width of its own.
static void read_beam(compiler *c, const node *n, hitbox_def *box) {
    static const char *const others[] = {"size", "length", "height", "arc", "inner_radius", "grow", "travel"};
    if (!box->beam)
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at,
             "only a 'beam' points 'toward' something; to put a hitbox there, use 'at'");
    for (int i = 0; box->beam && i < COUNT_OF(others); i++)
        bfi_refuse_both(c, n, "beam", others[i]);
    if (!node_get(n, "size"))
        box->shape.arc = constant_number(c, 0);
}

void bfi_compile_hitbox(compiler *c, const node *n, hitbox_def *box, const hit_def *inherited) {
    *box = (hitbox_def){.index = LENGTH(c->hitboxes), .hit = {.id = c->unit.owner, .staggers = true}};
    PUSH(c->hitboxes, box);
    if (inherited)
        box->hit = *inherited;
    if (!bfi_read_section(c, n, &bfi_hitbox_section, box))
        return;
    read_sweep(c, node_get(n, "sweep"), &box->shape);
    if (box->beam || box->toward)
        read_beam(c, n, box);
    bfi_finish_shape(c, n, &box->shape, false);
    bfi_finish_hit(c, n, &box->hit);
    c->out->sizes.repeats_hits |= box->every != NULL;
    c->out->sizes.hits_any_side |= box->hit.hits == HITS_ALL || box->hit.hits == HITS_ALLIES;
    c->out->sizes.times_hits |=
        box->every && !(box->every->op == EXPR_CONSTANT && box->every->constant.number <= DECIMAL_ONE);

    if (inherited && node_get(n, "id"))
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "id")->at,
             "an attack's hitbox has the attack's id; give it a 'name' or 'tags'");
    if (box->grow && (box->shape.kind == BF_SHAPE_BOX || !box->shape.given))
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "grow")->at, "only a shape with a 'radius' can grow");
    if (!inherited && !box->length && (box->grow || box->travel || box->shape.sweep_from))
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "a hitbox that sweeps, grows or travels needs a 'for'");
    // An attack's hitboxes are one group unless they say otherwise.
    if (inherited && !box->group)
        box->group = inherited->id;
}
