#include "analysis/prove/planes.h"

#include "base/random.h"

typedef struct block {
    int32_t from[2], until[2]; // columns, and rows
} block;

static bool is_upright(const planes *p) {
    return p->rig->encounter->view == BF_VIEW_SIDE;
}

enum { WORDS_IN_A_STEP = 512 };

static void count_work(planes *p, int32_t words) {
    p->unpaid += words;
    p->rig->crowd_work += p->unpaid / WORDS_IN_A_STEP;
    p->unpaid %= WORDS_IN_A_STEP;
}

void bfi_planes_free(planes *p) {
    RELEASE(&p->rig->budget, p->bits);
    RELEASE(&p->rig->budget, p->free);
    RELEASE(&p->rig->budget, p->by_content);
}

void bfi_lay_planes(planes *p, int32_t cells_across) {
    vec3 low, high;
    bfi_room_of(p->rig, &low, &high);
    fixed width = (fixed)high.x - low.x, depth = is_upright(p) ? (fixed)high.y - low.y : (fixed)high.z - low.z;
    coord side = to_coord(max64(width, depth) / cells_across + 1);
    p->grid =
        (lattice){low.x, is_upright(p) ? low.y : low.z, side, (int32_t)(width / side + 1), (int32_t)(depth / side + 1)};
    p->row_words = (p->grid.columns + 63) / 64;
    p->words = p->row_words * p->grid.rows;
    p->bits.count = p->free.count = 0;
    bfi_clear_table(&p->by_content);
}

static uint64_t *bits_of(const planes *p, int32_t index) {
    return p->bits.items + (size_t)index * (size_t)p->words;
}

// For all that one operation needs. Without it, the operation gives up.
static bool has_room(planes *p) {
    return !has_failed(&p->rig->budget) && RESERVE(&p->rig->budget, p->bits, 4 * (int64_t)p->words);
}

static int32_t new_plane(planes *p) {
    count_work(p, p->words);
    if (p->free.count > 0)
        return p->free.items[--p->free.count];
    p->bits.count += p->words;
    return p->bits.count / p->words - 1;
}

static void set_span(uint64_t *row, int32_t from, int32_t until, bool is_in) {
    for (int32_t at = from; at < until; at = (at / 64 + 1) * 64) {
        uint64_t mask = (UINT64_MAX << at % 64) & (until / 64 > at / 64 ? UINT64_MAX : ~(UINT64_MAX << until % 64));
        row[at / 64] = is_in ? row[at / 64] | mask : row[at / 64] & ~mask;
    }
}

// Equal sets share a plane, so that most unions cost nothing.
static place_set finish(planes *p, int32_t index) {
    uint64_t hash = 0, any = 0, all = UINT64_MAX, *bits = bits_of(p, index);
    uint64_t beyond = p->grid.columns % 64 ? UINT64_MAX << p->grid.columns % 64 : 0;
    for (int32_t row = 0; row < p->grid.rows; row++, bits += p->row_words) {
        bits[p->row_words - 1] &= ~beyond;
        for (int32_t i = 0; i < p->row_words; i++) {
            hash = quick_mix(hash, bits[i]);
            any |= bits[i];
            all &= bits[i] | (i + 1 == p->row_words ? beyond : 0);
        }
    }
    int32_t same = any == 0            ? NOWHERE
                   : all == UINT64_MAX ? EVERYWHERE
                                       : bfi_intern_hash(&p->rig->budget, &p->by_content, scramble(hash), index);
    if (same != index)
        PUSH(&p->rig->budget, p->free, index);
    return (place_set){same, 0};
}

void bfi_keep_only(planes *p, const place_set *sets, int32_t count) {
    int32_t all = p->bits.count / p->words, unused = 0;
    p->free.count = 0;
    if (has_failed(&p->rig->budget) || !RESERVE(&p->rig->budget, p->free, all))
        return;
    for (int32_t index = 0; index < all; index++)
        PUSH(&p->rig->budget, p->free, index);
    for (int32_t i = 0; i < count; i++) {
        if (sets[i].plane >= 0)
            p->free.items[sets[i].plane] = NONE;
    }
    for (int32_t index = 0; index < all; index++) {
        if (p->free.items[index] != NONE)
            p->free.items[unused++] = index;
    }
    p->free.count = unused;
    bfi_clear_table(&p->by_content);
}

// `by` is from 1 to 63. It leaves no holes if the rows have been widened by nearly as much before.
static void widen_rows(planes *p, uint64_t *bits, int32_t by) {
    for (int32_t row = 0; row < p->grid.rows; row++, bits += p->row_words) {
        uint64_t before = 0;
        for (int32_t i = 0; i < p->row_words; i++) {
            uint64_t word = bits[i], after = i + 1 < p->row_words ? bits[i + 1] : 0;
            bits[i] = word | word << by | word >> by | before >> (64 - by) | after << (64 - by);
            before = word;
        }
    }
    count_work(p, p->words);
}

static void add_shifted(planes *p, uint64_t *to, const uint64_t *from, int32_t rows) {
    int32_t skipped = rows * p->row_words;
    for (int32_t i = 0; i < p->words - skipped; i++) {
        to[i] |= from[i + skipped];
        to[i + skipped] |= from[i];
    }
    count_work(p, p->words);
}

// A new plane with the cells that any point of the set can reach. Two cells side by side are no distance apart.
static int32_t spread_out(planes *p, place_set set) {
    int32_t result = new_plane(p), wide = new_plane(p), width = 0;
    size_t size = (size_t)p->words * sizeof(uint64_t);
    memset(bits_of(p, result), set.plane == EVERYWHERE ? UINT8_MAX : 0, size);
    if (set.plane >= 0)
        memcpy(bits_of(p, set.spread > 0 ? wide : result), bits_of(p, set.plane), size);
    for (int32_t rows = min32(set.spread / p->grid.side + 1, p->grid.rows - 1); set.spread > 0 && rows >= 0; rows--) {
        uint64_t across = (uint64_t)max32(rows - 1, 0) * (uint64_t)p->grid.side;
        int64_t reach = bfi_root((uint64_t)set.spread * (uint64_t)set.spread - across * across) / p->grid.side + 1;
        for (int32_t by = 0; width < min64(reach, p->grid.columns); width += by) {
            by = (int32_t)min64(min32(width + 1, 63), reach - width);
            widen_rows(p, bits_of(p, wide), by);
        }
        add_shifted(p, bits_of(p, result), bits_of(p, wide), rows);
    }
    PUSH(&p->rig->budget, p->free, wide);
    return result;
}

static bool is_convex(const shape *s) {
    return s->kind != BF_SHAPE_SECTOR;
}

static fixed gap_at(planes *p, const danger *d, shape hurtbox, fixed u, fixed w) {
    hurtbox.center.x = to_coord(hurtbox.center.x + p->grid.least_u + u);
    if (!is_upright(p))
        hurtbox.center.z = to_coord(hurtbox.center.z + p->grid.least_w + w);
    else if (!p->rig->flat)
        hurtbox.center.y = to_coord(hurtbox.center.y + p->grid.least_w + w);
    count_work(p, WORDS_IN_A_STEP / 8);
    return bfi_shape_gap(&d->area, &hurtbox);
}

// A convex danger covers what lies between corners that it covers. Any other must touch a hurtbox that has been made
// smaller by as much as the player could be from the middle.
static bool covers(planes *p, const danger *d, const fixed low[2], const fixed high[2], fixed slack) {
    if (is_convex(&d->area)) {
        for (int32_t i = 0; i < (p->rig->flat ? 2 : 4); i++) {
            if (gap_at(p, d, d->hurtbox, i & 1 ? high[0] : low[0], i & 2 ? high[1] : low[1]) > 0)
                return false;
        }
        return true;
    }
    shape small = d->hurtbox;
    coord *parts[] = {&small.half.x, &small.half.z, &small.half.y};
    int32_t sides = is_upright(p) && !p->rig->flat ? 3 : 2;
    for (int32_t i = 0; i < (small.kind != BF_SHAPE_BOX ? 1 : sides); i++) {
        coord *part = small.kind == BF_SHAPE_BOX ? parts[i] : &small.radius;
        if (*part < slack)
            return false;
        *part = to_coord(*part - slack);
    }
    return gap_at(p, d, small, (low[0] + high[0]) / 2, (low[1] + high[1]) / 2) == 0;
}

static bool is_clear(const planes *p, const uint64_t *bits, block b) {
    uint64_t any = 0;
    for (int32_t row = b.from[1]; row < b.until[1] && any == 0; row++) {
        for (int32_t i = b.from[0] / 64; i <= (b.until[0] - 1) / 64; i++)
            any |= bits[row * p->row_words + i];
    }
    return any == 0;
}

static void cut_out(planes *p, uint64_t *bits, const danger *d, block b) {
    fixed side = p->grid.side, low[2] = {b.from[0] * side, b.from[1] * side},
          high[2] = {b.until[0] * side, b.until[1] * side};
    fixed slack = length_of(high[0] - low[0], p->rig->flat ? 0 : high[1] - low[1]) / 2 + 2;
    fixed gap =
        is_clear(p, bits, b) ? FIXED_MAX : gap_at(p, d, d->hurtbox, (low[0] + high[0]) / 2, (low[1] + high[1]) / 2);
    int32_t axis = b.until[1] - b.from[1] > b.until[0] - b.from[0];
    if (gap == 0 && covers(p, d, low, high, slack)) {
        for (int32_t row = b.from[1]; row < b.until[1]; row++)
            set_span(bits + (size_t)row * (size_t)p->row_words, b.from[0], b.until[0], false);
    } else if (gap < slack && b.until[axis] - b.from[axis] > 1) {
        block first = b;
        first.until[axis] = b.from[axis] = (b.from[axis] + b.until[axis]) / 2;
        cut_out(p, bits, d, first);
        cut_out(p, bits, d, b);
    }
}

static bool is_round(const shape *s) {
    return !s->upright && s->kind != BF_SHAPE_BOX && s->kind != BF_SHAPE_SECTOR && (s->half.x | s->half.z) == 0;
}

// Two round shapes touch within a disc, which is much quicker to cut out row by row.
static void cut_out_disc(planes *p, uint64_t *bits, const danger *d) {
    fixed side = p->grid.side, u = (fixed)d->area.center.x - p->grid.least_u,
          w = (fixed)d->area.center.z - p->grid.least_w;
    fixed radius = 0, beyond = (fixed)d->area.radius + d->hurtbox.radius + 1;
    for (fixed tried = beyond - 1; beyond - radius > 1 + side / 16; tried = (radius + beyond) / 2)
        *(gap_at(p, d, d->hurtbox, u + tried, w) == 0 ? &radius : &beyond) = tried;
    int32_t last = square_of(w + radius, p->grid.side, p->grid.rows);
    for (int32_t row = square_of(w - radius, p->grid.side, p->grid.rows); row <= last; row++) {
        fixed across = max64(abs64(row * side - w), abs64((row + 1) * side - w));
        fixed half = across < radius ? bfi_root((uint64_t)(radius * radius - across * across)) - 1 : -side;
        set_span(bits + (size_t)row * (size_t)p->row_words,
                 (int32_t)clamp64((u - half + side - 1) / side, 0, p->grid.columns),
                 (int32_t)clamp64((u + half) / side, 0, p->grid.columns), false);
        count_work(p, 16);
    }
}

place_set bfi_without(planes *p, place_set set, const danger *dangers, const int_list *which, fixed back) {
    if (set.plane == NOWHERE || !has_room(p))
        return set;
    int32_t index = spread_out(p, set);
    for (int32_t i = 0; i < which->count; i++) {
        danger d = dangers[which->items[i]];
        d.area.center = vec_sub(d.area.center, vec_scale(d.motion, back, ONE));
        if (back > 0 && d.is_new)
            continue;
        if (!is_upright(p) && is_round(&d.area) && is_round(&d.hurtbox))
            cut_out_disc(p, bits_of(p, index), &d);
        else
            cut_out(p, bits_of(p, index), &d, (block){{0, 0}, {p->grid.columns, p->grid.rows}});
    }
    return finish(p, index);
}

bool bfi_has_open_ground(planes *p, place_set set, const danger *dangers, const int_list *which) {
    fixed side = p->grid.side;
    for (int32_t cell = 0; cell < p->grid.columns * p->grid.rows; cell++) {
        int32_t column = cell % p->grid.columns, row = cell / p->grid.columns;
        bool is_open =
            set.plane == EVERYWHERE || bits_of(p, set.plane)[row * p->row_words + column / 64] >> column % 64 & 1;
        // The last cells reach beyond the room.
        is_open = is_open && column + 1 < p->grid.columns && (row + 1 < p->grid.rows || row == 0);
        for (int32_t i = 0; is_open && i < which->count; i++) {
            const danger *d = &dangers[which->items[i]];
            is_open = gap_at(p, d, d->hurtbox, column * side + side / 2, row * side + side / 2) > 0;
        }
        if (is_open)
            return true;
    }
    return false;
}

place_set bfi_within(planes *p, place_set set, fixed from, fixed to) {
    if (set.plane == NOWHERE || !has_room(p))
        return set;
    int32_t index = spread_out(p, set), columns = p->grid.columns;
    set_span(bits_of(p, index), 0, square_of(from - p->grid.least_u, p->grid.side, columns), false);
    set_span(bits_of(p, index), square_of(to - p->grid.least_u, p->grid.side, columns) + 1, columns, false);
    return finish(p, index);
}

static place_set combine(planes *p, place_set a, place_set b, bool needs_both) {
    int32_t neutral = needs_both ? EVERYWHERE : NOWHERE;
    if (a.plane == b.plane)
        return (a.spread < b.spread) == needs_both ? a : b;
    if (a.plane < 0 || b.plane < 0)
        return a.plane == neutral || (b.plane < 0 && b.plane != neutral) ? b : a;
    if (!has_room(p))
        return a;
    int32_t first = spread_out(p, a), second = spread_out(p, b);
    uint64_t *to = bits_of(p, first), *from = bits_of(p, second);
    for (int32_t i = 0; i < p->words; i++)
        to[i] = needs_both ? to[i] & from[i] : to[i] | from[i];
    PUSH(&p->rig->budget, p->free, second);
    return finish(p, first);
}

place_set bfi_either(planes *p, place_set a, place_set b) {
    return combine(p, a, b, false);
}

place_set bfi_both(planes *p, place_set a, place_set b) {
    return combine(p, a, b, true);
}

vec3 bfi_nearest_place(planes *p, place_set set, vec3 place) {
    if (set.plane < 0 || !has_room(p))
        return place;
    const lattice *g = &p->grid;
    coord *w = is_upright(p) ? &place.y : &place.z;
    int32_t index = spread_out(p, set), column = square_of((fixed)place.x - g->least_u, g->side, g->columns);
    int32_t row = square_of((fixed)*w - g->least_w, g->side, g->rows);
    int64_t least = INT64_MAX, nearest[2] = {0, 0};
    for (int32_t word = 0; word < p->words; word++) {
        int64_t across = (int64_t)(word % p->row_words) * 64 - column, down = word / p->row_words - row;
        uint64_t bits = down * down < least ? bits_of(p, index)[word] : 0;
        for (; bits != 0 && across + column < g->columns; bits >>= 1, across++) {
            if ((bits & 1) == 0 || across * across + down * down >= least)
                continue;
            least = across * across + down * down;
            nearest[0] = across;
            nearest[1] = down;
        }
    }
    PUSH(&p->rig->budget, p->free, index);
    place.x = to_coord(place.x + nearest[0] * g->side);
    *w = to_coord(*w + nearest[1] * g->side);
    return place;
}
