// Finds the moves and successions of a fight, and measures the answers to each. It informs; it proves nothing.
#ifndef BF_PROVE_SURVEY_H
#define BF_PROVE_SURVEY_H

#include "analysis/prove/scene.h"

enum { MOST_ANSWERS = 12 };

typedef struct found_answer {
    bf_answer answer;
    timed_input given, lead; // the second answers the first move of two, if its tick is not NONE
    int32_t head_start;      // how long before the last move's cue its ticks begin to count
    bool suffices;           // it answers the first move of two, and the second then needs nothing
} found_answer;

typedef struct answer_list {
    found_answer items[MOST_ANSWERS];
    int32_t count;
    int32_t warning;
    bool harmless;
    bool avoidable; // it has no answer, but would for a player who stood somewhere else as it began
} answer_list;

typedef struct margin {
    fixed gap; // FIXED_MAX if nothing harmful was there, and NONE if the player was hit
    int32_t tick;
    vec3 place;
} margin;

typedef struct situation_record {
    bf_situation shown;
    answer_list tightest;
    int32_t scene;   // the tightest
    int32_t easiest; // of its answers
    margin margin;   // that this leaves
    bool unprovoked; // the boss came to it with a player who pressed nothing
    bool varies;     // it has rolls of its own
    bool survived;   // in a fight that was won without a hit
    bool outlasted;  // in such a fight it had done all that it could before the boss fell
    bool has_answered_variant;
    bool must_come;  // unless the boss is beaten first
    bool can_be_cut; // of a pair: answering the first move keeps the second from starting
    bool is_on_purpose;
} situation_record;

// NULL if there is none of this kind.
static inline const found_answer *widest_answer(const answer_list *among, bf_answer_kind kind) {
    const found_answer *best = NULL;
    for (const found_answer *r = among->items; r < among->items + among->count; r++)
        best = r->answer.kind == kind && (!best || r->answer.width > best->answer.width) ? r : best;
    return best;
}

static inline bool has_answer(const situation_record *d, bf_answer_kind kind) {
    return widest_answer(&d->tightest, kind) != NULL;
}

// The start of a move in the run that is being scouted.
typedef struct move_start {
    bf_actor actor;
    bf_name kind, move;
    int32_t phase, tick, end, saved, first_command;
} move_start;

typedef struct survey {
    scene_store set;
    uint64_t seed;
    ARRAY(situation_record) situations;
    ARRAY(scene) scenes;
    int_list order; // the situations as they are shown
    int32_t runs, measured, next_scene;
    bool scouted;
    bool saw_opening; // a boss could be hurt by a player who had pressed nothing
    coord reach;      // of the farthest hitbox that can be walked out of, from whoever swings it
    ARRAY(move_start) move_starts;
    byte_list scratch, spare;
    ARRAY(struct trial) beam, next_beam;
    ARRAY(struct turning) turnings;
    ARRAY(danger) near;
    hash_table cells;
    int32_t reaction;
} survey;

// scout.c. Plays one fight in search of scenes; false if there are no more to play.
bool bfi_scout(survey *s);

// The situation of this move, or NONE.
int32_t bfi_find_situation(const survey *s, bf_name kind, bf_name before, bf_name move);

// answers.c. Scouts one fight or measures one scene; false once all are measured.
bool bfi_survey_work(survey *s);

void bfi_survey_free(survey *s);

// Text that lasts as long as the rig.
const char *bfi_join_words(survey *s, const char *a, const char *b, const char *c);

// sequence.c. Looks for an answer of several inputs.
struct trial {
    scene_run run;
    uint64_t rank;
    int32_t saved;
    int32_t waited;  // ticks before its first input, or NONE if it began at another place
    int32_t turning; // its last, or NONE
};

struct turning {
    control input;
    int32_t before;
};

void bfi_find_sequence(survey *s, const scene *played, answer_list *found);

// exposure.c. Changes a scene that hits nobody, so that the player starts where it is hit. False if no such place is
// found.
bool bfi_expose_player(survey *s, scene *played);

// footwork.c. Whether standing somewhere, or walking from there, avoids the move.
bool bfi_footwork_helps(survey *s, const situation_record *d);

// Whether no place and no patience lets the player hurt a boss, but only an answer to one of its moves.
bool bfi_opens_only_to_answers(const survey *s);

// margins.c. The first plays the scene with that answer; `lead` may be NULL.
margin bfi_measure_margin(survey *s, const scene *played, timed_input *lead, timed_input *g);
bool bfi_find_refuge(survey *s, const scene *played, int32_t tick, vec3 *place);

// escapes.c. Both return false if the scene is over by that tick.
typedef struct floor_map {
    uint8_t *cells;
    int32_t columns, rows, tick, reaction;
    bool is_at_start; // of the scene, and from the side at the player's own height
} floor_map;

bool bfi_map_escapes(survey *s, const situation_record *d, const floor_map *map);
bool bfi_show_scene(survey *s, const situation_record *d, int32_t tick);

// Of `count` cells across a length that is centred on 0.
static inline coord cell_middle(coord length, int32_t index, int32_t count) {
    return to_coord(bfi_mul_div(length, 2 * index + 1 - count, 2 * (int64_t)count));
}

static inline scene_run open_kept_scene(survey *s, const scene *played) {
    return bfi_open_scene(&s->set, played, s->set.states.items + played->saved);
}

#endif
