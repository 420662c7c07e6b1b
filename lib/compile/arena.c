// The arena: its size, its terrain's shapes, and the index that finds them.
#include "compile/compiler.h"

enum { MOST_SHAPES = 200000, ROUND_WALLS = 128, LARGEST_INDEX = 512, LISTED_FOR_A_SHAPE = 16 };

vec3 bfi_read_fixed_point(compiler *c, const node *n, key_kind kind) {
    bool uses_param = false;
    for (int32_t i = 0; i < item_count(n); i++)
        uses_param = uses_param || node_get(node_get(c->root, "params"), item_at(n, i)->text);
    const expr *e = uses_param ? NULL : bfi_read_expr(c, n, kind);
    if (uses_param || (e && e->op != EXPR_CONSTANT))
        FAIL(c, BF_PROBLEM_TYPE, n->at, "the arena is the same in every fight, so this must be plain numbers");
    return e && e->op == EXPR_CONSTANT && e->type == TYPE_POINT ? point_in(e->constant) : (vec3){0};
}

fixed bfi_fixed_number(compiler *c, const node *n, const expr *e) {
    if (e && e->op != EXPR_CONSTANT)
        FAIL(c, BF_PROBLEM_TYPE, n->at, "the arena is the same in every fight, so this must be a plain number");
    return e && e->op == EXPR_CONSTANT ? fixed_in(e->constant) : 0;
}

static void read_arena_size(compiler *c, const node *n) {
    vec3 *size = &c->out->arena_size;
    *size = (vec3){30 * ONE, 10 * ONE, 30 * ONE};
    c->out->states_walls = n != NULL;
    int32_t errors = c->shop->report.attempts;
    vec3 given = bfi_read_fixed_point(c, n, KEY_SIZE);
    if (node_is(n, NODE_LIST) && n->count == 2 && c->out->view == BF_VIEW_TOP)
        given.y = min32(given.x, given.z);
    if (given.x > 0 && given.y > 0 && given.z > 0)
        *size = given;
    else if (n && c->shop->report.attempts == errors)
        FAIL(c, BF_PROBLEM_VALUE, n->at, "the arena's size must be above 0 each way");
    // With no size to trust, nothing should be called outside it.
    if (c->shop->report.attempts > errors)
        *size = (vec3){COORD_MAX, COORD_MAX / 2, COORD_MAX};
}

static shape read_box(compiler *c, const node *n) {
    vec3 from = bfi_read_fixed_point(c, node_get(n, "from"), KEY_POINT),
         to = bfi_read_fixed_point(c, node_get(n, "to"), KEY_POINT);
    vec3 half = {(coord)(abs64(to.x - from.x) / 2), (coord)(abs64(to.y - from.y) / 2),
                 (coord)(abs64(to.z - from.z) / 2)};
    shape box = {.kind = BF_SHAPE_BOX, .half = half};
    box.center = (vec3){min32(from.x, to.x) + half.x, min32(from.y, to.y) + half.y, min32(from.z, to.z) + half.z};
    // Corners of two numbers leave the third axis flat; the solid then spans the arena that way.
    if (c->out->view == BF_VIEW_SIDE && half.z == 0)
        box.half.z = c->out->arena_size.z / 2;
    else if (c->out->view == BF_VIEW_TOP && half.y == 0)
        box.center.y = box.half.y = c->out->arena_size.y / 2;
    return box;
}

static piece piece_of_box(compiler *c, const piece_def *def, const shape *box) {
    bool is_side = c->out->view == BF_VIEW_SIDE;
    vec3 low = vec_sub(box->center, box->half), high = vec_add(box->center, box->half);
    coord near = is_side ? low.y : low.z, far = is_side ? high.y : high.z;
    const corner corners[] = {{low.x, near}, {high.x, near}, {high.x, far}, {low.x, far}};
    piece made = bfi_make_piece(c, def, corners, COUNT_OF(corners), corners, COUNT_OF(corners));
    if (def->height || !made.form)
        return made;
    form *f = (form *)made.form;
    made.low = low;
    f->size = (vec3){high.x - low.x, high.y - low.y, high.z - low.z};
    for (int32_t i = 0; i < f->corner_count && !is_side; i++)
        f->corners[i].y = f->size.y;
    return made;
}

static void read_solid(compiler *c, const node *n, piece **pieces, shape **boxes) {
    piece_def def = {0};
    if (!bfi_read_section(c, n, &bfi_solid_section, &def))
        return;
    bfi_check_piece(c, n, &def);
    const node *polygon = node_get(n, "polygon"), *line = node_get(n, "line");
    bool has_from = node_get(n, "from"), has_to = node_get(n, "to");
    if ((has_from || has_to) + (polygon != NULL) + (line != NULL) != 1 || has_from != has_to) {
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "a solid needs 'from' and 'to', or a 'polygon', or a 'line'");
    } else if (polygon) {
        bfi_cut_polygon(c, polygon, &def, pieces);
    } else if (line) {
        const corner *points = bfi_read_corners(c, line, 2);
        for (int32_t i = 0; i + 1 < LENGTH(points); i++)
            PUSH(*pieces, bfi_make_piece(c, &def, points + i, 2, points, LENGTH(points)));
    } else {
        shape box = read_box(c, n);
        PUSH(*pieces, piece_of_box(c, &def, &box));
        if (def.kind == BF_TERRAIN_SOLID && !def.tags && !def.height)
            PUSH(*boxes, box);
    }
}

// The walls touch the circle, and are at most a three-thousandth of the radius outside it.
static void read_radius(compiler *c, const node *n, piece **pieces) {
    fixed radius = bfi_fixed_number(c, n, bfi_read_expr(c, n, KEY_AMOUNT));
    if (c->out->view == BF_VIEW_SIDE || radius < ONE / 16 || radius > 7000 * ONE) {
        FAIL(c, BF_PROBLEM_VALUE, n->at, "a round room is seen from above, and its radius is from 0.0625 to 7000");
        return;
    }
    c->out->terrain.radius = (coord)radius;
    c->out->arena_size.x = c->out->arena_size.z = (coord)(2 * radius);
    fixed turn = DEGREES(360) / ROUND_WALLS, inner = bfi_mul_div(radius, RATIO_ONE, bfi_rotation(turn / 2).cos);
    for (int32_t i = 0; i < ROUND_WALLS; i++) {
        fixed from = turn * i - turn / 2, outer = inner + inner / 16;
        const vec3 at[] = {vec_along(from, inner), vec_along(from + turn, inner), vec_along(from + turn, outer),
                           vec_along(from, outer)};
        const corner corners[] = {{at[0].x, at[0].z}, {at[1].x, at[1].z}, {at[2].x, at[2].z}, {at[3].x, at[3].z}};
        PUSH(*pieces, bfi_make_piece(c, &(piece_def){0}, corners, COUNT_OF(corners), corners, COUNT_OF(corners)));
    }
}

// Counts the shapes of each square into `starts` or, with `listed`, lists them, and leaves `starts` at each one's end.
static int64_t spread_shapes(const terrain *t, int32_t *starts, int32_t *listed) {
    const lattice *l = &t->index;
    int64_t total = 0;
    for (int32_t i = 0; i < t->shape_count; i++) {
        const piece *p = &t->shapes[i];
        fixed u = (fixed)p->low.x - l->least_u, w = (fixed)(t->is_side_view ? p->low.y : p->low.z) - l->least_w;
        int32_t first_u = square_of(u, l->side, l->columns),
                last_u = square_of(u + p->form->size.x, l->side, l->columns);
        int32_t first_w = square_of(w, l->side, l->rows);
        int32_t last_w = square_of(w + (t->is_side_view ? p->form->size.y : p->form->size.z), l->side, l->rows);
        total += (int64_t)(last_u - first_u + 1) * (last_w - first_w + 1);
        for (int32_t row = first_w; starts && row <= last_w; row++) {
            for (int32_t square = row * l->columns + first_u; square <= row * l->columns + last_u; square++) {
                if (listed)
                    listed[starts[square]] = i;
                starts[square]++;
            }
        }
    }
    return total;
}

// About four squares for each shape, or fewer if large shapes would lie in too many.
static void index_shapes(compiler *c, terrain *t) {
    vec3 size = c->out->arena_size;
    coord along = t->is_side_view ? size.y : size.z, longest = max32(size.x, along);
    t->index = (lattice){-(size.x / 2), t->is_side_view ? 0 : -(size.z / 2), longest / LARGEST_INDEX + 1, 1, 1};
    for (;; t->index.side += t->index.side / 2 + 1) {
        t->index.columns = size.x / t->index.side + 1;
        t->index.rows = along / t->index.side + 1;
        if (t->index.side > longest || ((int64_t)t->index.columns * t->index.rows <= 4 * (int64_t)t->shape_count &&
                                        spread_shapes(t, NULL, NULL) <= LISTED_FOR_A_SHAPE * (int64_t)t->shape_count))
            break;
    }
    int32_t squares = t->index.columns * t->index.rows, *starts = KEEP(c, int32_t, squares + 2);
    if (!starts)
        return;
    int32_t *listed = KEEP(c, int32_t, (int32_t)spread_shapes(t, starts + 2, NULL));
    if (!listed)
        return;
    for (int32_t i = 2; i < squares + 2; i++)
        starts[i] += starts[i - 1];
    spread_shapes(t, starts + 1, listed);
    t->starts = starts;
    t->listed = listed;
}

static void name_tags(compiler *c, terrain *t) {
    for (bf_name name = 0; t->tags != 0 && name < (bf_name)LENGTH(c->symbols); name++) {
        int32_t bit = bfi_symbol(c, name)->tag - 1;
        if (bit >= 0 && (t->tags >> bit & 1))
            t->tag_names[bit] = name;
    }
}

void bfi_compile_arena(compiler *c, const node *n) {
    bf_encounter *e = c->out;
    terrain *t = &e->terrain;
    const node *tiles = node_get(n, "tiles"), *radius = node_get(n, "radius"), *solids = node_get(n, "solids");
    piece *pieces = NULL;
    shape *boxes = NULL;
    bfi_read_section(c, n, &bfi_arena_section, e);
    t->is_side_view = e->view == BF_VIEW_SIDE;
    read_arena_size(c, node_get(n, "size"));
    e->states_walls |= tiles || radius;
    if (tiles && radius)
        FAIL(c, BF_PROBLEM_VALUE, bfi_node_entry(n, "radius")->key->at, "give 'tiles' or 'radius', not both");
    else if (tiles)
        bfi_compile_tiles(c, tiles);
    else if (radius)
        read_radius(c, radius, &pieces);
    t->has_no_floor = node_get(n, "floor") ? !bfi_read_flag(c, node_get(n, "floor"))
                                           : tiles && t->is_side_view && !waits_for_host(tiles);
    for (int32_t i = 0; i < item_count(solids) && LENGTH(pieces) <= MOST_SHAPES && !has_ended(c->shop); i++)
        read_solid(c, item_at(solids, i), &pieces, &boxes);
    if (LENGTH(pieces) > MOST_SHAPES)
        FAIL(c, BF_PROBLEM_LIMIT, solids->at, "the solids can have at most %d boxes, triangles and lines", MOST_SHAPES);
    e->solids = KEEP_ARRAY(c, boxes);
    e->solid_count = LENGTH(boxes);
    t->shapes = KEEP_ARRAY(c, pieces);
    t->shape_count = LENGTH(pieces);
    t->has_pieces = t->tiles || t->shape_count > 0;
    if (t->shapes && t->shape_count > 0)
        index_shapes(c, t);
    name_tags(c, t);
}
