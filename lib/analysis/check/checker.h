// What the parts of the static check share. Each rule speaks only where the data leaves no doubt.
#ifndef BF_CHECKER_H
#define BF_CHECKER_H

#include "analysis/check/findings.h"
#include "analysis/check/known_values.h"
#include "analysis/check/survey.h"

// What the players, with their allies, can do.
typedef struct player_powers {
    const grade_def **windows;
    const harm *harms;
    int32_t window_count, harm_count;
    bool known; // there is a player, and none of it is the host's
    bool has_guard, jumps, walks;
} player_powers;

// What anyone in the fight can do, and so perhaps do to the actor in hand.
typedef struct fight_facts {
    bool *never_has, *never_doing; // by name; the second is for one phase at a time
    bool *from_others;             // by name: what one actor applies to another, and what the game applies or starts
    bool *in_play;                 // by actor
    bool staggers_others, ends_otherwise, retypes_damage, reflects, changes_teams;
} fight_facts;

// A reaction, or the effects of a hit.
typedef struct listed_reaction {
    const reaction *reaction;
    reactions siblings;
    const ability *home; // or NULL
    int32_t phase;       // or ALL_PHASES
} listed_reaction;

typedef struct checker {
    const bf_encounter *encounter;
    survey survey;
    report *report;
    int32_t reaction;
    int32_t *elapsed; // room to time any routine
    player_powers players;
    // What the players' foes can do.
    const harm *threats;
    int32_t threat_count;
    bool *hostile_routines, *hostile_actors;
    bool *used_by_host; // by name
    fight_facts fight;
    listed_reaction *reactions;
    int32_t reaction_count;
} checker;

static inline const char *word(const checker *c, bf_name name) {
    return name_text(&c->encounter->names, name);
}

static inline const node *definition(const checker *c, const char *heading, bf_name id) {
    return node_get(node_get(c->encounter->source, heading), word(c, id));
}

static inline expr_op whom(const step *s) {
    return s->who ? sole_selection(s->who)->op : EXPR_SELF;
}

// facts.c
void bfi_study_fight(checker *c);
void bfi_walk_runner(checker *c, const actor_def *a, int32_t phase); // all that the actor itself may run

// sides.c
void bfi_study_sides(checker *c);
void bfi_walk_everyone(checker *c);

bool bfi_window_stops(const grade_def *window, const hit_def *hit);
bool bfi_players_stop(checker *c, const hit_def *hit, uint32_t outcomes);
const char *bfi_harm_text(const checker *c, const harm *h, char *text, size_t capacity);

enum { DEFLECTS = 1 << BF_OUTCOME_PERFECT | 1 << BF_OUTCOME_STANDARD, HARM_TEXT_SIZE = 128 };

typedef bool (*rule)(checker *c, const scope *of, const actor_def *a, int32_t phase);

// promises.c. Reports that the signal promises one thing, "but" another is so.
void bfi_break_promise(checker *c, const scope *of, const char *promised, const char *but);
void bfi_blame(checker *c, const scope *of, const char *promised, const harm *h, const char *does);
void bfi_try_each_bearer(checker *c, const scope *of, rule finds);

// The rules, in the files of their names.
void bfi_check_promises(checker *c);
void bfi_check_shapes(checker *c, const scope *of);
void bfi_check_warnings(checker *c);
void bfi_check_responses(checker *c);
void bfi_check_phases(checker *c);
void bfi_check_conditions(checker *c);
void bfi_check_restarts(checker *c);
void bfi_check_inert(checker *c);

// unused.c. By signal, in the order of their ids: whether anything in play shows it.
const bool *bfi_check_unused(checker *c);

#endif
