// Compiled expressions: typed trees that the compiler folds where it can and the simulation walks.
#ifndef BF_EXPRESSION_H
#define BF_EXPRESSION_H

#include "base/decimal.h"
#include "base/vector.h"

#include <bossfight/base.h>

typedef enum value_type {
    TYPE_NUMBER,
    TYPE_CONDITION,
    TYPE_POINT,
    TYPE_ACTOR,
    TYPE_NAME,
    TYPE_ACTORS, // the three kinds of selection
    TYPE_POINTS,
    TYPE_NUMBERS,
    TYPE_ERROR // already reported, so it fits anywhere
} value_type;

// A condition is the number 0 or 1. A point is wide, so that only the place that comes of a sum has to be in range.
typedef union datum {
    wide_vec point;
    decimal number;
    int64_t id; // of an actor or a name
} datum;

// Where in a file something was written, for fault events.
typedef struct origin {
    bf_name file;
    int32_t line;
} origin;

typedef enum expr_op {
    EXPR_CONSTANT,

    // Arithmetic on the arguments alone: see bfi_operate.
    EXPR_NEGATE,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_MODULO,
    EXPR_LESS,
    EXPR_AT_MOST,
    EXPR_EQUAL,
    EXPR_NOT,
    EXPR_ABS,
    EXPR_SIGN,
    EXPR_MIN,
    EXPR_MAX,
    EXPR_CLAMP,
    EXPR_LERP,
    EXPR_FLOOR,
    EXPR_CEIL,
    EXPR_ROUND,
    EXPR_SQRT,
    EXPR_SIN,
    EXPR_COS,
    EXPR_POINT,
    EXPR_POINT_ADD,
    EXPR_POINT_SUBTRACT,
    EXPR_POINT_MULTIPLY,
    EXPR_POINT_DIVIDE,
    EXPR_POINT_EQUAL,
    EXPR_X,
    EXPR_Y,
    EXPR_Z,
    EXPR_GROUND,

    // Those that decide which arguments to evaluate, or roll.
    EXPR_AND,
    EXPR_OR,
    EXPR_IF,
    EXPR_PICK,
    EXPR_RANGE,
    EXPR_RANDOM,
    EXPR_CHANCE,

    // The fight and the running timeline.
    EXPR_LOCAL,
    EXPR_GLOBAL,
    EXPR_TIME,
    EXPR_DIFFICULTY,
    EXPR_CAST_LEVEL,
    EXPR_SELF,
    EXPR_SHOOTER, // in a projectile's steps: the running actor, but not from the projectile's place
    EXPR_TARGET,
    EXPR_OTHER,
    EXPR_IT,
    EXPR_AIM,
    EXPR_INSIDE,
    EXPR_FLOOR_UNDER,
    EXPR_TAGGED_AT,
    EXPR_IN_SIGHT,
    EXPR_FIRST,
    EXPR_COUNT,
    EXPR_EXISTS,
    EXPR_POSITION_OF,
    EXPR_CENTER_OF,

    // Of one actor: `subject`, or the actor that is running.
    EXPR_FIELD,
    EXPR_PAIR,
    EXPR_HP,
    EXPR_MAX_HP,
    EXPR_POSITION,
    EXPR_VELOCITY,
    EXPR_STICK,
    EXPR_FACING,
    EXPR_LEVEL,
    EXPR_PHASE,
    EXPR_PHASE_TIME,
    EXPR_AGE,
    EXPR_OWNER,
    EXPR_ALIVE,
    EXPR_GROUNDED,
    EXPR_MOVING,
    EXPR_STAGGERED,
    EXPR_PUNISHABLE,
    EXPR_ATTACKING,
    EXPR_STAGE,
    EXPR_ENDED, // the compiler turns it into a comparison
    EXPR_WIDTH,
    EXPR_HEIGHT,
    EXPR_GRABBED,
    EXPR_HOME,
    EXPR_DISTANCE,
    EXPR_HEADING,
    EXPR_ANGLE,
    EXPR_AHEAD,
    EXPR_TOWARD,
    EXPR_OFFSET,
    EXPR_FREE_PLACE,
    EXPR_TOUCHING,
    EXPR_WALL_AHEAD,
    EXPR_LEDGE_AHEAD,
    EXPR_IS,
    EXPR_TAGGED,
    EXPR_DOING,
    EXPR_INTERRUPTED,
    EXPR_HAS,
    EXPR_STACKS,
    EXPR_HELD,
    EXPR_HELD_FOR,
    EXPR_READY,
    EXPR_USABLE,
    EXPR_COVERED,
    EXPR_SHOTS,

    // Selections.
    EXPR_PLAYERS,
    EXPR_BOSSES,
    EXPR_FOES,
    EXPR_ALLIES,
    EXPR_CHILDREN,
    EXPR_ACTORS,
    EXPR_KIND,
    EXPR_KIND_OR_DEAD, // for a watch, which goes on showing a fallen boss
    EXPR_LIST,
    EXPR_SELECT
} expr_op;

#define LAST_ARITHMETIC_OP EXPR_GROUND
#define FIRST_ACTOR_OP EXPR_FIELD
#define FIRST_SELECTION_OP EXPR_PLAYERS

// How a number was written, if it is one that stands in the file.
typedef enum written_unit { UNIT_COMPUTED, UNIT_BARE, UNIT_TIME, UNIT_PERCENT } written_unit;

typedef struct expr expr;

typedef enum ranking { RANK_NONE, RANK_NEAREST, RANK_FARTHEST, RANK_RANDOM } ranking;

// Filter, score, take.
typedef struct selector {
    const expr *from;
    const expr *around, *radius;
    int32_t spokes, headings;
    const expr *beyond, *within, *where;
    const expr *highest, *lowest;
    int32_t pick; // a ranking
    const expr *skip, *take;
} selector;

struct expr {
    expr_op op;
    value_type type;
    int32_t index; // a slot, a tag's bit or an actor's definition
    int32_t count;
    const expr *const *args;
    const expr *subject;
    const selector *selector;
    const expr *initial; // of one of the fight's parameters, or of a `let`
    datum constant;
    origin at;
    // What the compiler knows of the whole tree below.
    int32_t size;
    uint8_t depth;
    uint8_t unit; // a written_unit
    bool needs_actor, uses_it, uses_other, uses_target;
    bool counts_actors, reads_level, rolls;
    bool asks_place; // this node alone makes a number or a choice of where someone is, or is going
};

// Such a point is a way to go, and not a place that the actor could reach.
static inline bool moves_with_actor(const expr *point) {
    return (point->op == EXPR_AHEAD || point->op == EXPR_OFFSET) && !point->subject;
}

// A point fills three slots, and anything else one.
static inline int32_t slots_for(value_type type) {
    return type == TYPE_POINT ? 3 : 1;
}

static inline bool is_selection(value_type type) {
    return type == TYPE_ACTORS || type == TYPE_POINTS || type == TYPE_NUMBERS;
}

static inline datum number_value(decimal number) {
    return (datum){.number = number};
}

static inline datum whole_value(int64_t whole) {
    return number_value(decimal_from_int(whole));
}

static inline datum fixed_value(fixed number) {
    return number_value(bfi_decimal_from_fixed(number));
}

static inline datum truth_value(bool truth) {
    return number_value(truth ? DECIMAL_ONE : 0);
}

static inline datum id_value(int64_t id) {
    return (datum){.id = id};
}

static inline datum point_value(vec3 point) {
    return (datum){.point = widen(point)};
}

static inline fixed fixed_in(datum v) {
    return decimal_to_fixed(v.number);
}

static inline vec3 point_in(datum v) {
    return narrow(v.point);
}

enum { MOST_OPERANDS = 3 };

// Does one arithmetic operation. False, with a result of zero, for a division by zero.
bool bfi_operate(expr_op op, const datum operands[MOST_OPERANDS], datum *result);

static inline bool takes_only_nearest(const selector *s) {
    return s->from && s->pick == RANK_NEAREST && s->take && s->take->op == EXPR_CONSTANT &&
           s->take->constant.number == DECIMAL_ONE &&
           !(s->beyond || s->within || s->where || s->highest || s->lowest || s->skip);
}

#endif
