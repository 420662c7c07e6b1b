// Walks a compiled encounter, to find all that can follow from some part of it and which of that does harm.
#ifndef BF_SURVEY_H
#define BF_SURVEY_H

#include "model/encounter.h"

typedef struct visit {
    const routine *routine;
    const step *step;
    bool on_foe;         // a foe runs it, as the bearer of a status
    bool each_is_friend; // it is inside a `for_each` over the runner's own side
} visit;

// A hitbox, a projectile or, with no `hit`, a step that harms with no contact. Sensors are left out.
typedef struct harm {
    const routine *routine;
    const step *step;
    const hit_def *hit;
    const hitbox_def *box;
    bool at_foe;
} harm;

// Calls, branches and projectiles are always followed.
enum {
    FOLLOW_EFFECTS = 1 << 0,     // what a hit does once it has landed
    FOLLOW_OTHERS = 1 << 1,      // spawned actors, and those that hear a message
    FOLLOW_ANNOUNCED = 1 << 2,   // moves that have telegraphs of their own, or need none
    FOLLOW_FRIENDS = 1 << 3,     // others on the players' side
    FOLLOW_ONLY_BESIDE = 1 << 4, // not the reactions that become the actor's main timeline
    FOLLOW_ALL = FOLLOW_EFFECTS | FOLLOW_OTHERS | FOLLOW_ANNOUNCED | FOLLOW_FRIENDS
};

enum { ALL_PHASES = -1, UNREACHED = INT32_MAX, LONG_TIME = INT32_MAX / 2 };

typedef struct survey {
    const bf_encounter *encounter;
    region *memory;
    int32_t *first_steps; // by routine: how many steps all earlier ones have; the last entry is the total
    int32_t *durations;   // by routine: the least that it takes, plus 1, once that is known
    int64_t work;

    // The current walk. What it has taken in is marked with its stamp.
    uint32_t follow, stamp;
    uint32_t *routine_marks, *actor_marks, *projectile_marks;
    visit *visits;
    harm *harms;
    int32_t visit_count, harm_count, followed;
} survey;

// NOLINTBEGIN(bugprone-macro-parentheses): these declare a variable
#define FOR_EACH_KIND(a, e) for (const actor_def *a = (e)->actors; a < (e)->actors + (e)->actor_count; a++)
#define FOR_EACH_ABILITY(a, e) for (const ability *a = (e)->abilities; a < (e)->abilities + (e)->ability_count; a++)
#define FOR_EACH_VISIT(v, s) for (const visit *v = (s)->visits; v < (s)->visits + (s)->visit_count; v++)
#define FOR_EACH_HARM(h, s) for (const harm *h = (s)->harms; h < (s)->harms + (s)->harm_count; h++)
// NOLINTEND(bugprone-macro-parentheses)

// survey.c. A walk is begun, given its starting points and finished; its results last until the next.
survey bfi_survey(const bf_encounter *encounter, region *memory);
void bfi_walk_begin(survey *s, uint32_t follow);
void bfi_walk_step(survey *s, const routine *r, int32_t pc);
void bfi_walk_routine(survey *s, const routine *r); // `r` may be NULL
void bfi_walk_reactions(survey *s, reactions list);
void bfi_walk_ability(survey *s, const ability *a);
void bfi_walk_actor(survey *s, const actor_def *a, int32_t phase);
void bfi_walk_finish(survey *s);
void bfi_walk_phase(survey *s, const actor_def *a, int32_t phase, uint32_t following); // all three at once
bool bfi_walked_punishable(const survey *s);
bool bfi_is_friend(const bf_encounter *e, const actor_def *a);
bool bfi_can_be_positive(const expr *e);
bool bfi_hurts(const harm *h);

static inline bool walked_routine(const survey *s, const routine *r) {
    return s->routine_marks[2 * (size_t)r->index] == s->stamp || s->routine_marks[2 * (size_t)r->index + 1] == s->stamp;
}

static inline bool walked_actor(const survey *s, const actor_def *a) {
    return s->actor_marks[a->index] == s->stamp;
}

// Each walk is linear, but there is one for each telegraph and phase, so a huge file could keep them going for minutes.
static inline bool is_exhausted(const survey *s) {
    return s->work > 50000000 || s->memory->failed;
}

// timing.c. A duration that depends on the running fight counts as LONG_TIME, so that it raises no alarm.
int32_t bfi_least_ticks(const expr *duration);
int32_t bfi_routine_ticks(survey *s, const routine *r);
int32_t bfi_step_ticks(survey *s, const step *of);
int32_t bfi_next_steps(const routine *r, int32_t pc, int32_t next[MOST_OPTIONS + 1]);
void bfi_time_steps(survey *s, const routine *r, int32_t from, int32_t *elapsed);

static inline int32_t add_ticks(int32_t a, int32_t b) {
    return (int32_t)min64((int64_t)a + b, LONG_TIME);
}

// scopes.c. A scope is one place that shows a signal, and with it the steps that the signal speaks for.
typedef struct scope {
    const routine *routine;
    int32_t pc;            // a `telegraph` step, or the start of an attack
    const ability *attack; // or NULL
    const ability *home;   // the attack, move or status that it stands in, or NULL
    int32_t position;      // among the attack's telegraphs
    bf_name signal;
    promise promise;
} scope;

promise bfi_promise_of(const bf_encounter *e, const char *signal);
scope *bfi_list_scopes(survey *s, int32_t *count);
void bfi_walk_scope(survey *s, const scope *of, int32_t *elapsed);

static inline bool is_feint(const scope *of) {
    return of->home && of->home->feint;
}

#endif
