// What the parts of the human bot share. Speeds are for one tick, and times are ticks from now unless they end in _at.
#ifndef BF_HUMAN_PARTS_H
#define BF_HUMAN_PARTS_H

#include "analysis/bots/human/human.h"
#include "analysis/bots/human/outline.h"
#include "model/encounter.h"

enum {
    SAMPLES = 26, // how many moments of the future it simulates
    MOST_THREATS = 32,
    MOST_OBSTACLES = 16,
    MOST_WEAPONS = 8,
    MOST_DEFENCES = 4,
    KEPT_OBSERVATIONS = 24, // observations that it keeps
    NO_ACTION = -1,
    NO_JUMP = -1,
    FAR_FUTURE = 1 << 20
};

// Whom an expression is about. Without `who` it is the actor as the file starts it.
typedef struct subject {
    const bf_encounter *encounter;
    const actor_def *def;
    const bf_observation *seen;
    const bf_actor_info *who;
} subject;

// All that a word of the encounter stands for.
typedef struct name_info {
    const actor_def *actor;
    const projectile_def *projectile;
    const status_def *status;
    const hit_def *hit;
    const ability *follow_up; // the attack that comes straight after this one, in every move that calls it
    const step *shot;         // that this attack fires straight ahead
    bool is_called, is_reward;
    bool punishes, is_harmless; // what a signal promises
} name_info;

typedef struct weapon {
    int32_t action;
    const hit_def *hit;
    int32_t startup, rooted, cycle; // until it hits, until the player can walk, and until it can be used again
    vec3 origin;                    // in the player's axes: the middle of the swing, or where the shot starts
    vec3 half;
    coord speed, reach; // a swing has no speed
    bool aims;
    int32_t charge; // how long it is held before it is let go
    bf_name meter;  // or else the meter that fills meanwhile
} weapon;

typedef struct defence {
    int32_t action;
    const grade_def *first;
    int32_t best, window; // the length of its first window, and of all that have one
    int32_t stagger;      // the least that it earns
    bool dodges, held;
} defence;

typedef enum steering { FACES_STICK, FACES_FOE, FACES_AHEAD } steering;

typedef struct kit {
    const actor_def *def;
    weapon weapons[MOST_WEAPONS];
    defence defences[MOST_DEFENCES];
    int32_t weapon_count, defence_count;
    int32_t jump, heal, bomb; // actions
    int32_t heal_time;
    coord speed, gravity, max_fall, jump_speed;
    bool cuts_jump;
    steering faces;
} kit;

// The player's own body, which it feels without delay.
typedef struct body {
    vec3 feet, velocity, facing; // `facing` is ONE long
    bool grounded;
} body;

typedef struct threat {
    outline shape;
    vec3 path[SAMPLES]; // of its centre
    coord blur;         // half of how far it goes between samples
    int32_t from, until;
    fixed error; // the ticks by which the player misjudges it
    int32_t harm;
    bf_actor actor;
    const defence *answer;
    bool prefers_answer; // better met with `answer` than avoided
    bool is_shot, staggers;
} threat;

typedef struct obstacle {
    vec3 center, half;
    bool round;
} obstacle;

// Where it wants its feet: `range` from `point`.
typedef struct goal {
    vec3 point;
    coord range, slack;
    bool exists, faces;
    bool in_air;     // the height is worth a jump
    bool on_footing; // the height counts only once it stands there
} goal;

typedef struct plan {
    vec3 stick; // ONE long, or zero
    int32_t walk, jump, hold;
} plan;

// The first hit that its plan does not avoid.
typedef struct danger {
    int32_t at;
    fixed error;
    bf_actor actor;
    const defence *answer;
    bool exists, is_shot, staggers;
} danger;

// All that a new fight forgets.
typedef struct fight_memory {
    uint64_t seed, slips;
    bf_actor who;
    int32_t now, newest, observation_count;
    int32_t jump_at, think_at, searched_at, plan_from, signs;
    fixed risk; // of its plan, when it was chosen
    bool was_grounded;
    plan plan;
    danger danger, answered;
    vec3 stick, waypoint;
    int32_t rooted_until, opening_until, next_attack_at;
    uint32_t held;
    int32_t held_since[MOST_ACTIONS], release_at[MOST_ACTIONS];
} fight_memory;

struct human {
    const bf_encounter *encounter;
    bf_allocator allocator;
    int32_t delay, stride; // `stride` is the time between samples
    fixed jitter, lapses;  // a standard deviation in ticks, and a share
    bf_name deflect, block, jump;
    bf_observer *observers[KEPT_OBSERVATIONS];
    const bf_observation *observations[KEPT_OBSERVATIONS];
    name_info *names; // by name
    kit kit;
    fight_memory memory;

    // The present thought.
    subject self;
    const bf_observation *late, *earlier; // the world as it sees it, and the observation before
    int32_t age;                          // of `late`
    body body;
    vec3 half, core, core_offset; // of its body, and of what can be hurt
    vec3 push;
    coord speed, traction;
    goal goal, refuge; // the second is outside a wide marker, and comes before all else
    threat threats[MOST_THREATS];
    obstacle obstacles[MOST_OBSTACLES];
    int32_t threat_count, obstacle_count;
    uint8_t nearby[SAMPLES][MOST_THREATS], nearby_count[SAMPLES]; // the threats that it could meet at each sample
    fixed margin; // the room that it likes to leave between itself and harm
    bool must_jump;
};

static inline bool is_side_view(const human *h) {
    return h->encounter->view == BF_VIEW_SIDE;
}

// From sixtieths of a second to ticks.
static inline int32_t sixtieths(const human *h, int32_t sixtieths) {
    return max32((int32_t)divide_rounded((int64_t)sixtieths * h->encounter->tick_rate, 60), 1);
}

static inline const name_info *info_of(const human *h, bf_name name) {
    return &h->names[name <= h->encounter->names.count ? name : 0];
}

static inline bool is_charged(const weapon *w) {
    return w->charge > 0 || w->meter != 0;
}

// guess.c
datum bfi_guess(const subject *s, const expr *e, fixed otherwise);
int32_t bfi_guess_ticks(const subject *s, const expr *e);
coord bfi_guess_speed(const subject *s, const expr *e);
shape bfi_guess_shape(const subject *s, const shape_def *def);
bool bfi_has_status(const subject *s, bf_name status);

// kit.c
void bfi_learn_kit(const bf_encounter *encounter, const actor_def *def, kit *k);

// names.c
const step *bfi_find_step(const routine *r, step_op op);
const reaction *bfi_find_reaction(const actor_def *def, trigger_kind when, bf_name name);
name_info *bfi_learn_names(const bf_encounter *encounter, const bf_allocator *allocator);

// threats.c
vec3 bfi_velocity_of(const bf_actor_info *a);
void bfi_find_threats(human *h);

// route.c
void bfi_find_obstacles(human *h);
goal bfi_route_to(human *h, vec3 place);

// plan.c
void bfi_choose_plan(human *h);
bool bfi_can_stand_for(const human *h, int32_t ticks);

// aim.c
typedef struct intention {
    const weapon *use;    // now
    const weapon *charge; // for later
} intention;

bool bfi_is_ready(const human *h, int32_t action);
intention bfi_take_aim(human *h);

#endif
