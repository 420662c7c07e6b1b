// What the parts of the compiler share. No part stops at an error: it reports it and goes on with something harmless.
// When the load ends early (see `workshop`), every value is a bad one, no step is emitted, and no later stage is run.
#ifndef BF_COMPILER_H
#define BF_COMPILER_H

#include "compile/format.h"
#include "source/array.h"
#include "source/tree.h"

// What a word can be declared as. A word may be several.
typedef enum word_kind {
    WORD_ABILITY,
    WORD_ATTACK,
    WORD_STATUS,
    WORD_PROJECTILE,
    WORD_ACTOR,
    WORD_SIGNAL,
    WORD_VALUE,
    // Declared along the way, so their uses are checked at the end.
    WORD_ACTION,
    WORD_STATE,
    WORD_HIT,
    WORD_PART,
    WORD_METER,
    WORD_PHASE,
    // A kit or the host may use one of these that the file never declares, so only a near miss is reported.
    WORD_TAG,
    WORD_DAMAGE_TYPE,
    WORD_MESSAGE
} word_kind;

typedef enum binding_kind {
    BIND_MACRO, // stands for its expression; a local is one that is already made
    BIND_PARAM,
    BIND_VARIABLE,
    BIND_ACTOR_PARAM,
    BIND_ACTOR_VARIABLE,
    BIND_METER,
    BIND_PAIR,
    BIND_EVENT // a local that a reaction gets only if it uses it
} binding_kind;

// A name in expressions. Its value is compiled on first use, so names can refer to each other in any order.
typedef struct binding {
    const char *name;
    binding_kind kind;
    const node *source;
    const expr *value;
    bool compiling;
    value_type event_type;
    int32_t *event_slot;   // `source` is then the reaction
    struct binding *outer; // the rest of its scope
    struct binding *home;  // the scope in which `source` is compiled
} binding;

typedef struct symbol {
    uint32_t kinds; // a bit for each word_kind
    uint32_t pardoned;
    int32_t tag;                         // its bit, plus 1
    bool is_held, is_released, is_timed; // of an action: an expression asks, a reaction hears it, and reads how long
    ability *ability, *status;
    projectile_def *projectile;
    actor_def *actor;
    signal_def *signal;
    binding *value;
} symbol;

typedef struct reference {
    word_kind kind;
    bf_name name;
    location at;
} reference;

// How deep expressions, selectors and the names in them may nest, which bounds the compiler's use of the stack.
enum { DEEPEST_VALUE = 100 };

// The locals of a timeline and all its branches, which each start with a copy.
typedef struct unit {
    binding *scope;
    int32_t locals;
    cell_list *cells;    // of those; made when first needed
    int32_t motion_slot; // plus 1. A task makes one motion at a time, so all share these
    int32_t route_slot;  // likewise
    const ability *ability;
    int32_t ending_slot;          // plus 1, while a `finally` is being compiled
    const projectile_def *flying; // while its `steps` are
    bool of_projectile;
    bf_name owner; // the id that a hitbox reports unless it has its own
} unit;

typedef struct site_book {
    uint64_t definition;     // the path of the one that is being compiled
    struct node_path *paths; // of its nodes
    size_t path_mask, path_capacity;
    site_id *taken;
    size_t taken_count, taken_capacity;
} site_book;

typedef struct call_site {
    const ability *caller, *called; // the first is NULL outside any
    location at;
    bool gives_target, has_no_target;
} call_site;

// An actor that a tile places.
typedef struct tile_start {
    const node *kind;
    vec3 position;
} tile_start;

// What is handed out in place of new memory once the load has ended. Callers may write to these.
typedef struct spares {
    expr expr; // a bad one
    binding binding;
    routine routine;
    step step;
} spares;

typedef struct compiler {
    workshop *shop;
    bf_encounter *out;
    const node *root;
    symbol *symbols; // by name
    reference *references;
    binding **values; // in the order of their declaring
    site_book sites;
    int32_t tag_count, undeclared_count;
    int32_t most_counted; // the sum of the numbers that expressions compare a `count` with
    int32_t nesting;      // of expressions and the names that they use
    value_type it;        // the type of a selector's candidate
    bool in_selector;
    bool has_no_target; // an actor's own timelines are being compiled
    bool in_effects, in_grab, is_watching;
    call_site *calls;
    tile_start *tile_starts;

    unit unit;
    step *steps; // of the routine that is being written
    routine **routines;
    location *routine_places;
    hitbox_def **hitboxes;
    hit_def **hits;
    variable *variables;
    ability *abilities;
    const node **ability_nodes, **projectile_nodes;
    actor_def *actors;
    projectile_def *projectiles;
    spares spare;
} compiler;

#define KEEP(c, type, count) NEW(&(c)->shop->kept, type, count)
#define KEEP_ARRAY(c, array) bfi_region_copy(&(c)->shop->kept, array, (size_t)LENGTH(array), sizeof *(array))
#define FAIL(c, problem, at, ...) bfi_error(&(c)->shop->report, problem, at, __VA_ARGS__)

// compile.c. It may return an encounter even after errors; the report says whether it can be used.
bf_encounter *bfi_compile(workshop *w, const node *root, const bf_encounter *previous, const node *watched);

// arena.c, tiles.c and outlines.c
typedef struct corner {
    coord u, w;
} corner;

void bfi_compile_arena(compiler *c, const node *n);
vec3 bfi_read_fixed_point(compiler *c, const node *n, key_kind kind);
fixed bfi_fixed_number(compiler *c, const node *n, const expr *e);
static inline bool waits_for_host(const node *tiles) {
    return node_is(node_get(tiles, "rows"), NODE_TEXT) && same_text(node_get(tiles, "rows")->text, "host");
}
void bfi_compile_tiles(compiler *c, const node *n);                     // also sets the arena's size
void bfi_check_tile_actors(compiler *c);                                // once the actors are declared
corner *bfi_read_corners(compiler *c, const node *list, int32_t least); // an array; NULL after an error
bool bfi_is_convex(const corner *corners, int32_t count);
void bfi_check_piece(compiler *c, const node *n, const piece_def *def);
// Its form is NULL once the load has ended.
piece bfi_make_piece(compiler *c, const piece_def *def, const corner *corners, int32_t count, const corner *whole,
                     int32_t whole_count);
void bfi_cut_polygon(compiler *c, const node *n, const piece_def *def, piece **into);

// words.c
bf_name bfi_intern(compiler *c, const char *text);
symbol *bfi_symbol(compiler *c, bf_name name);
origin bfi_origin(compiler *c, location at);
bool bfi_is_declared(compiler *c, word_kind kind, const char *text);
bf_name bfi_declare(compiler *c, word_kind kind, const char *text);
bf_name bfi_refer(compiler *c, word_kind kind, const char *text, location at);
const symbol *bfi_refer_node(compiler *c, word_kind kind, const node *n);
void bfi_suggest_words(compiler *c, suggestion *s, word_kind kind);
void bfi_check_references(compiler *c);
int32_t bfi_tag_bit(compiler *c, const char *text, location at);
bool bfi_check_id(compiler *c, const node *key_node);

// sites.c. A node's site is known while its definition is the one entered last.
void bfi_enter_definition(compiler *c, const char *heading, bf_name id, const node *n);
site_id bfi_site(compiler *c, const node *n, const char *role);
site_id bfi_named_site(compiler *c, const char *name, const char *role);
const char *bfi_type_role(value_type type);
uint64_t bfi_fingerprint(const node *n);

// scenarios.c
void bfi_check_tests(compiler *c, const node *list, const section *of);

// fields.c
bool bfi_expect(compiler *c, const node *n, node_kind kind, const char *what);
bool bfi_read_section(compiler *c, const node *n, const section *s, void *into);
bf_name bfi_read_word(compiler *c, const node *n);
bool bfi_is_truth_word(const char *text, bool *truth);
bool bfi_read_flag(compiler *c, const node *n);
int32_t bfi_read_count(compiler *c, const node *n, int32_t least, int32_t most);
int32_t bfi_read_choice(compiler *c, const node *n, const char *const *choices);
uint64_t bfi_read_tags(compiler *c, const node *n, bool declares);
const node *bfi_mapping_at(compiler *c, const node *parent, const char *name);
bool bfi_is_shorthand(const node *n, const section *s);

// expr_build.c
const expr *bfi_bad_expr(compiler *c);
expr *bfi_constant(compiler *c, value_type type, datum v);
expr *bfi_leaf(compiler *c, expr_op op, value_type type, int32_t index);
const expr *bfi_finish_expr(compiler *c, expr *e, const expr *const *args, int32_t count, location at);
const expr *bfi_apply(compiler *c, expr_op op, value_type type, const expr *a, const expr *b, location at);
const expr *bfi_make_point(compiler *c, const expr *const *parts, int32_t count, key_kind meaning, location at);
const expr *bfi_make_pick(compiler *c, expr_op op, const expr **args, int32_t count, location at);
enum { SELECTOR_PARTS = 10 };
void bfi_selector_parts(const selector *s, const expr *parts[SELECTOR_PARTS]);
const expr *bfi_make_selection(compiler *c, selector *s, value_type type, location at);
const expr *bfi_coerce(compiler *c, const expr *e, value_type wanted, location at);
const expr *bfi_single(compiler *c, const expr *e, location at);
const expr *bfi_several(compiler *c, const expr *e, location at);
const expr *bfi_middle(compiler *c, const expr *e, location at);
value_type bfi_item_type(value_type selection);

// shares.c
bool bfi_is_percentage(const expr *e);  // written as one, here or where it was named; a choice goes by its last value
bool bfi_has_percentage(const expr *e); // any value of a choice is
void bfi_warn_of_share(compiler *c, const expr *e, location at);
void bfi_check_share(compiler *c, const expr *e, const node *n);                   // the same, for an optional key
void bfi_limit_share(compiler *c, const expr *e, const node *n, const char *what); // refuses one that is always over 1

// bounds.c
typedef struct bounds {
    bool known; // if not, both ends are 0
    fixed least, most;
} bounds;

bounds bfi_bounds(const expr *e, int32_t level);           // level 0 covers them all
bounds bfi_guess_bounds(const compiler *c, const expr *e); // a `spawn` or a host may go beyond these

static inline const expr *constant_number(compiler *c, fixed number) {
    return bfi_constant(c, TYPE_NUMBER, fixed_value(number));
}

// expr_parse.c and expr_names.c
const expr *bfi_parse_expr(compiler *c, const char *text, size_t length, location at, key_kind meaning);
const expr *bfi_name_expr(compiler *c, const char *name, const expr *subject, location at);
// Those that came after format 1, whose files may have names of their own like them.
static inline bool gives_way(const builtin *b) {
    return b->op >= EXPR_WIDTH && b->op <= EXPR_HOME;
}

const builtin *bfi_find_builtin(const char *name, bool called);
const expr *bfi_call_expr(compiler *c, const builtin *b, const expr *subject, const expr **args, int32_t count,
                          location at);
const expr *bfi_named_argument(compiler *c, char letter, const char *name, location at);
const expr *bfi_pair_expr(compiler *c, const char *name, const expr *subject, const expr *other, location at);
void bfi_note_counted(compiler *c, const expr *selection);
void bfi_report_unknown_function(compiler *c, const char *name, location at);

// scope.c
binding *bfi_bind(compiler *c, const char *name, const expr *e);
binding *bfi_find_binding(compiler *c, const char *name);
const expr *bfi_resolve(compiler *c, binding *b, location used_at);
const expr *bfi_new_local(compiler *c, value_type type, const node *n);
cell_list *bfi_unit_cells(compiler *c);
int32_t bfi_reserve_locals(compiler *c, int32_t count, const node *n, const char *role, cell_kind kind);
int32_t bfi_reserve_fields(compiler *c, int32_t count, const node *n, const char *role);
int32_t bfi_reserve_cooldown(compiler *c, const node *n);
int32_t bfi_interrupted_slot(compiler *c, ability *a);
const expr *bfi_home(compiler *c);
void bfi_bind_event_value(compiler *c, const node *n, const char *name, value_type type, int32_t *slot);
assignments bfi_declare_args(compiler *c, const node *args);
void bfi_bind_args(compiler *c, const node *declared, assignments args);
assignments bfi_read_arguments(compiler *c, const node *declared, assignments args, const node *with);
void bfi_declare_values(compiler *c, const node *map, binding_kind kind);
void bfi_bind_params(compiler *c, const node *map, ability *a);
void bfi_resolve_values(compiler *c);

// values.c. Each gives NULL for a NULL node.
const expr *bfi_read_expr(compiler *c, const node *n, key_kind kind);
const expr *bfi_read_typed(compiler *c, const node *n, value_type type);
const expr *bfi_read_value(compiler *c, const node *n, bool lists_are_levels);
const expr *bfi_read_selection(compiler *c, const node *n);

// steps.c and step_effects.c
typedef struct draft {
    routine *routine;
    step *outer_steps;
    binding *outer_scope;
} draft;

// Returns a routine of this load, for notes to be added to it.
static inline routine *notes_on(const routine *r) {
    return (routine *)r;
}

draft bfi_begin_routine(compiler *c, const node *n);
const routine *bfi_end_routine(compiler *c, draft d);
int32_t bfi_emit(compiler *c, step s); // its position, or NONE once the load has ended
step bfi_step(compiler *c, step_op op, const node *n);
location bfi_place_of_step(const compiler *c, const routine *r, const step *s);
void bfi_compile_steps(compiler *c, const node *n);
void bfi_compile_beside(compiler *c, const node *n);
const routine *bfi_compile_routine(compiler *c, const node *n);
const routine *bfi_compile_root(compiler *c, const node *n, bf_name owner);
const verb *bfi_find_verb(const node *n);
void bfi_compile_effect(compiler *c, const node *n, const verb *v, step s);
void bfi_hold_statuses(compiler *c, const node *names, bool hold);
assignments bfi_read_assignments(compiler *c, const node *map, bool numbers_only);
void bfi_check_terrain_tag(compiler *c, const node *n, bf_name tag);
void bfi_refuse_both(compiler *c, const node *n, const char *first, const char *second);

// step_motions.c and grabs.c
void bfi_read_wave(compiler *c, const node *n, wave_def *wave);
void bfi_read_motion(compiler *c, const node *n, step *s);
void bfi_compile_grab(compiler *c, const node *n, step seize);

// reactions.c. Reactions that watch (start, timer, condition) become forks of the routine that is being written.
typedef enum reaction_home { HOME_ACTOR, HOME_PHASE, HOME_ABILITY, HOME_PROJECTILE } reaction_home;
reactions bfi_compile_reactions(compiler *c, const node *n, reaction_home home);
const reaction *bfi_compile_effects(compiler *c, const node *n);
reaction *bfi_new_reaction(compiler *c, const node *n); // NULL once the load has ended
void bfi_compile_answer(compiler *c, const node *steps, reaction *r);
void bfi_emit_timer(compiler *c, const node *n, reaction *r, reaction_home home, const expr *after, const expr *every);

// script.c. Each entry becomes a timer of the routine that is being written.
void bfi_compile_script(compiler *c, const node *list, reaction_home home);

// hits.c
void bfi_finish_shape(compiler *c, const node *n, shape_def *s, bool stands);
void bfi_finish_hit(compiler *c, const node *n, hit_def *hit);
void bfi_compile_hitbox(compiler *c, const node *n, hitbox_def *box, const hit_def *inherited);

// projectiles.c
void bfi_declare_projectile_args(compiler *c, const node *n, projectile_def *p);
void bfi_compile_projectile(compiler *c, const node *n, projectile_def *p);
void bfi_read_projectile_step(compiler *c, const node *n, const node *kind, step *s);

// abilities.c
void bfi_declare_ability_args(compiler *c, const node *n, ability *a);
void bfi_compile_ability(compiler *c, const node *n, ability *a);
void bfi_describe_attacks(compiler *c);

// actors.c and phases.c
void bfi_declare_fields(compiler *c, const node *n);
void bfi_compile_actor(compiler *c, const node *n, actor_def *a);
void bfi_compile_phases(compiler *c, const node *n, actor_def *a);

// calls.c
void bfi_note_target(compiler *c, location at);
void bfi_note_call(compiler *c, const step *s, location at);
void bfi_note_usable(compiler *c, const ability *a);
void bfi_check_calls(compiler *c);

// expect.c
void bfi_compile_expectations(compiler *c, const node *n);

// shortcuts.c
void bfi_find_shortcuts(const compiler *c, actor_def *a);

// crowds.c. Works out how many projectiles, spawned actors and events there can be at once.
void bfi_count_crowds(compiler *c);
const node *bfi_stated_limit(compiler *c, const char *name);

// duties.c
void bfi_find_duties(compiler *c);

// sizing.c. Refuses recursion and loops that take no time, and works out how large a fight's pools must be.
void bfi_size_encounter(compiler *c);

#endif
