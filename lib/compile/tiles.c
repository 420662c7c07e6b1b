// A grid of tiles, from its rows of characters and their legend.
#include "compile/compiler.h"

enum { MOST_TILES = 2000000, CHARACTERS = 128, MOST_STARTS = 4095 };

typedef struct legend {
    const form **forms; // by character; NULL for what is empty
    const node *actors[CHARACTERS];
    bool is_known[CHARACTERS];
    coord side;
} legend;

static const form *make_tile(compiler *c, const piece_def *def, const corner *corners, int32_t count) {
    piece made = bfi_make_piece(c, def, corners, count, corners, count);
    form *f = (form *)made.form;
    if (f)
        f->inset = made.low;
    return f;
}

static const form *form_of_kind(compiler *c, const piece_def *def, coord side) {
    const corner square[] = {{0, 0}, {side, 0}, {side, side}, {0, side}}, falling[] = {{0, 0}, {side, 0}, {0, side}};
    if (def->kind == TILE_EMPTY)
        return NULL;
    return make_tile(c, def, def->kind == TILE_SLOPE_DOWN ? falling : square, def->kind >= TILE_SLOPE_UP ? 3 : 4);
}

static const form *form_of_polygon(compiler *c, const node *n, const piece_def *def, coord side) {
    const corner *corners = bfi_read_corners(c, n, 3);
    bool fits = LENGTH(corners) <= MOST_CORNERS && bfi_is_convex(corners, LENGTH(corners));
    for (int32_t i = 0; i < LENGTH(corners); i++)
        fits &= min32(corners[i].u, corners[i].w) >= 0 && max32(corners[i].u, corners[i].w) <= side;
    if (corners && !fits)
        FAIL(c, BF_PROBLEM_VALUE, n->at,
             "a tile's polygon is convex, has 3 or 4 corners and lies within the tile; put any other under `solids`");
    return fits ? make_tile(c, def, corners, LENGTH(corners)) : NULL;
}

static void read_tile(compiler *c, const entry *e, legend *l) {
    unsigned char letter = (unsigned char)e->key->text[0];
    piece_def def = {0};
    if (letter < ' ' || letter >= CHARACTERS || e->key->text[1] != '\0') {
        FAIL(c, BF_PROBLEM_VALUE, e->key->at, "a tile is one ASCII character");
        return;
    }
    l->is_known[letter] = true;
    if (!bfi_read_section(c, e->value, &bfi_tile_section, &def))
        return;
    bfi_check_piece(c, e->value, &def);
    const node *polygon = node_get(e->value, "polygon");
    l->actors[letter] = node_get(e->value, "actor");
    if (l->actors[letter] && !polygon && !node_get(e->value, "kind") && !def.height)
        def.kind = TILE_EMPTY;
    if (def.kind == TILE_EMPTY && def.tags)
        def.kind = BF_TERRAIN_REGION;
    bool has_outline = polygon && def.kind != TILE_EMPTY;
    l->forms[letter] = has_outline ? form_of_polygon(c, polygon, &def, l->side) : form_of_kind(c, &def, l->side);
}

// One of the tiles that need no legend, made when a row first has it.
static bool make_plain_tile(compiler *c, legend *l, unsigned char letter) {
    static const char letters[] = "#=. /\\";
    static const int32_t kinds[] = {BF_TERRAIN_SOLID, BF_TERRAIN_PLATFORM, TILE_EMPTY,
                                    TILE_EMPTY,       TILE_SLOPE_UP,       TILE_SLOPE_DOWN};
    const char *found = strchr(letters, letter);
    if (!found || (letter == '=' && c->out->view == BF_VIEW_TOP))
        return false;
    l->forms[letter] = form_of_kind(c, &(piece_def){.kind = kinds[found - letters]}, l->side);
    return l->is_known[letter] = true;
}

// The rows may be a list, or the lines of a `|` block.
typedef struct row {
    const char *text;
    int32_t length;
    location at;
} row;

static row *split_rows(compiler *c, const node *n) {
    row *rows = NULL;
    for (int32_t i = 0; i < item_count(n); i++) {
        const node *item = item_at(n, i);
        if (!bfi_expect(c, item, NODE_TEXT, "a row of tiles, in quotes"))
            return NULL;
        bool is_block = strchr(item->text, '\n') != NULL;
        location at = {item->at.file, item->at.line + is_block, is_block ? 1 : item->at.column + item->quoted};
        for (const char *line = item->text; *line || line == item->text; at.line++) {
            size_t length = strcspn(line, "\n");
            PUSH(rows, ((row){line, (int32_t)length, at}));
            line += length + (line[length] == '\n');
            if (!is_block)
                break;
        }
    }
    return rows;
}

static bool read_row(compiler *c, const row *r, int32_t columns, legend *l, uint8_t *tiles) {
    for (int32_t i = 0; i < r->length; i++) {
        unsigned char letter = (unsigned char)r->text[i];
        if (letter >= CHARACTERS || !(l->is_known[letter] || make_plain_tile(c, l, letter))) {
            location at = {r->at.file, r->at.line, r->at.column + (r->at.column > 1 ? i : 0)};
            FAIL(c, BF_PROBLEM_UNKNOWN_NAME, at, "tile %d of this row, '%c', is not in the legend%s", i + 1,
                 letter > ' ' && letter < CHARACTERS ? letter : '?',
                 letter == '='  ? "; a one-way platform needs `view: side`"
                 : letter < ' ' ? "; in double quotes, write \\\\ for \\"
                                : "");
            return false;
        }
        if (i < columns)
            tiles[i] = letter;
    }
    if (r->length != columns)
        FAIL(c, BF_PROBLEM_VALUE, r->at, "this row has %d tiles, but the first has %d", r->length, columns);
    return r->length == columns;
}

static bool lay_out_grid(compiler *c, const node *n, const row *rows) {
    bf_encounter *e = c->out;
    const node *size = node_get(n, "size");
    fixed side = bfi_fixed_number(c, size, bfi_read_expr(c, size, KEY_AMOUNT));
    int64_t columns = rows[0].length, count = LENGTH(rows);
    if (side < ONE / 64 || columns == 0) {
        FAIL(c, BF_PROBLEM_VALUE, columns == 0 ? rows[0].at : size->at,
             "a grid needs tiles, with a 'size' of at least 1/64");
        return false;
    }
    if (columns * count > MOST_TILES || side > 16000 * ONE || max64(columns, count) * side > 16000 * ONE) {
        FAIL(c, BF_PROBLEM_LIMIT, size->at,
             "this grid of %d by %d is too large: at most %d tiles, and 16000 units each way", (int)columns, (int)count,
             MOST_TILES);
        return false;
    }
    coord width = (coord)(columns * side), along = (coord)(count * side);
    bool is_side = e->view == BF_VIEW_SIDE, has_size = node_get(node_get(c->root, "arena"), "size");
    e->terrain.grid =
        (lattice){-(width / 2), is_side ? 0 : -(along / 2), (coord)side, (int32_t)columns, (int32_t)count};
    e->arena_size = is_side ? (vec3){width, along, has_size ? e->arena_size.z : width}
                            : (vec3){width, has_size ? e->arena_size.y : min32(width, along), along};
    return true;
}

// From the side an actor stands on the bottom of its tile, or on top of one that would hold it.
static vec3 start_on(const terrain *t, int32_t column, int32_t row_index, const form *f) {
    const lattice *g = &t->grid;
    coord u = g->least_u + column * g->side + g->side / 2, w = g->least_w + row_index * g->side;
    if (!t->is_side_view)
        return (vec3){u, 0, w + g->side / 2};
    return (vec3){u, w + (f && f->kind != BF_TERRAIN_REGION ? g->side : 0), 0};
}

static void find_starts(compiler *c, const legend *l) {
    const terrain *t = &c->out->terrain;
    for (int32_t column = 0; column < t->grid.columns; column++) {
        for (int32_t i = 0; i < t->grid.rows; i++) {
            uint8_t letter = t->tiles[(size_t)i * (size_t)t->grid.columns + (size_t)column];
            const node *kind = l->actors[letter];
            if (kind && LENGTH(c->tile_starts) == MOST_STARTS) {
                FAIL(c, BF_PROBLEM_LIMIT, kind->at, "the tiles place more than %d actors", MOST_STARTS);
                SHORTEN(c->tile_starts, 0);
                return;
            }
            if (kind)
                PUSH(c->tile_starts, ((tile_start){kind, start_on(t, column, i, l->forms[letter])}));
        }
    }
}

void bfi_check_tile_actors(compiler *c) {
    const node *given = node_get(node_get(node_get(c->root, "arena"), "tiles"), "legend");
    for (int32_t i = 0; node_is(given, NODE_MAP) && i < given->count; i++) {
        const node *kind = node_get(given->entries[i].value, "actor");
        if (kind)
            bfi_refer_node(c, WORD_ACTOR, kind);
    }
}

void bfi_compile_tiles(compiler *c, const node *n) {
    terrain *t = &c->out->terrain;
    bool is_whole = bfi_read_section(c, n, &bfi_tiles_section, NULL) && node_get(n, "size");
    // Until the game gives its own, there is one empty tile in a room with no end.
    bool waits = is_whole && waits_for_host(n);
    const row *rows =
        is_whole ? split_rows(c, waits ? bfi_node_text(c->shop, n->at, ".", 1) : node_get(n, "rows")) : NULL;
    if (is_whole && node_is(node_get(n, "rows"), NODE_LIST) && item_count(node_get(n, "rows")) == 0)
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "rows")->at, "a grid needs at least one row");
    if (!rows || !lay_out_grid(c, n, rows)) {
        c->out->arena_size = (vec3){COORD_MAX, COORD_MAX / 2, COORD_MAX};
        return;
    }
    legend l = {.forms = KEEP(c, const form *, CHARACTERS), .side = t->grid.side};
    if (!l.forms)
        return;
    const node *given = bfi_mapping_at(c, n, "legend");
    for (int32_t i = 0; given && i < given->count; i++)
        read_tile(c, &given->entries[i], &l);
    uint8_t *tiles = KEEP(c, uint8_t, t->grid.columns * t->grid.rows);
    if (!tiles)
        return;
    for (int32_t i = 0; i < t->grid.rows; i++) {
        if (!read_row(c, &rows[i], t->grid.columns, &l,
                      tiles + (size_t)(t->grid.rows - 1 - i) * (size_t)t->grid.columns))
            return;
    }
    t->tiles = tiles;
    t->legend = l.forms;
    find_starts(c, &l);
    if (waits)
        c->out->arena_size = (vec3){16000 * ONE, 16000 * ONE, 16000 * ONE};
}
