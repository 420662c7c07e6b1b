// Searches a fight for a way to win it with one player and no hit. docs/fairness.md says what each verdict means.
//
// The library has no clock, so a proof is worked on in slices, and whoever calls decides when to give up. Its result
// depends on the encounter and the options, not on the slices.
#ifndef BOSSFIGHT_PROVE_H
#define BOSSFIGHT_PROVE_H

#include "diagnostics.h"

typedef enum bf_verdict {
    BF_VERDICT_UNDECIDED,   // the work is not done, or ended with nothing shown
    BF_VERDICT_FAIR,        // one way of playing is hit under no roll, and wins
    BF_VERDICT_LIKELY_FAIR, // every move can be answered or avoided, and every sampled fight was won without a hit
    BF_VERDICT_UNFAIR       // some rolls force a hit, or the boss cannot be beaten
} bf_verdict;

// How much a proof does. The last two are quicker, and never end "likely_fair".
typedef enum bf_proof_scope {
    BF_SCOPE_ALL,
    BF_SCOPE_VERDICT, // it measures no moves, and so does not find those that ask too much of a person
    BF_SCOPE_WIN      // and it only looks for a win, for a short while
} bf_proof_scope;

#define BF_MAX_REACTION 600
#define BF_USUAL_REACTION (-1)

typedef struct bf_proof_options {
    uint32_t size;     // set by bf_proof_defaults
    int32_t reaction;  // the player uses only what was visible this many ticks ago; BF_USUAL_REACTION for 250 ms
    uint64_t seed;     // of the witness and of the first sampled fight
    int32_t fights;    // how many to sample if the rolls cannot all be covered; at least 1
    int32_t megabytes; // the most that the search's tables may take; at least 1
    bf_allocator allocator;
    // Above 0, a win counts if the player is never more than this far below its first HP. At 0 the file's `expect`
    // decides, and without that a win must have no hit.
    double damage;
    bf_proof_scope scope;
    uint32_t reserved[5];
} bf_proof_options;

typedef struct bf_proof bf_proof;

// The options that NULL stands for: a reaction of 250 ms, and 192 MB.
BF_API bf_proof_options bf_proof_defaults(void);

// Starts a proof of the encounter as it plays alone (bf_encounter_stand_alone). The encounter must outlive it.
// On failure it returns NULL, with the reason in `diagnostics`, which may be NULL.
BF_API bf_proof *bf_proof_create(const bf_encounter *encounter, const bf_proof_options *options,
                                 bf_diagnostics *diagnostics);

// Frees the proof and all text that was read from it. Harmless on NULL.
BF_API void bf_proof_free(bf_proof *proof);

// Simulates about `steps` more ticks; 20,000 take some hundredths of a second. Returns 1 while there is more to do,
// 0 once it is done, or a negative bf_error. After BF_ERROR_MEMORY it stays undecided.
BF_API int32_t bf_proof_work(bf_proof *proof, int32_t steps);

// Text lasts until the proof is next worked on, and is never NULL.
typedef struct bf_proof_info {
    int64_t steps;  // ticks simulated so far
    int64_t states; // different states of the fight that the search has met
    bf_verdict verdict;
    int32_t done;
    int32_t reaction;
    int32_t depth;                  // the longest line of play that was searched, in ticks
    int32_t fights, hitless_fights; // sampled, and those of them that were won without a hit
    const char *summary;            // a sentence or two that give the reason for the verdict, and name the attacks
    const char *grid;               // the inputs that the verdict holds for, in words
    int64_t work;         // `steps`, with a crowded one counted as several: a budget in this is the same on any machine
    bf_name blamed;       // the attack, move or projectile that is most to blame if it is unfair or has a finding; or 0
    float allowed_damage; // that the verdict is for: 0 for no hit, and at least the player's HP for any win
    float damage;         // if it is fair, the most that the winning way of playing can lose
    uint32_t reserved[3];
} bf_proof_info;

// What is known so far. This and all that follows can be read before the proof is done.
BF_API bf_error bf_proof_get(const bf_proof *proof, bf_proof_info *info);

// "undecided", "fair", "likely_fair" or "unfair". Never NULL; static.
BF_API const char *bf_verdict_text(bf_verdict verdict);

// A place in the file where the fight rolls.
typedef struct bf_proof_roll {
    int64_t ways; // the most results that it had
    int32_t line;
    int32_t enumerated; // 1 if the verdict covers its every result; 0 if it was sampled
    uint32_t reserved[2];
} bf_proof_roll;

// The rolls that were met, by line.
BF_API int32_t bf_proof_rolls(const bf_proof *proof, bf_proof_roll *items, int32_t capacity);

typedef enum bf_standing {
    BF_STANDING_HARMLESS, // it hit no player who stood still, wherever one was put
    BF_STANDING_ANSWERED,
    BF_STANDING_NO_ANSWER, // none was found, from where the player stands as it begins
    BF_STANDING_TRAP       // the same, but good play keeps it from coming about, or is elsewhere when it does
} bf_standing;

// A move or attack of the boss, alone or after another.
typedef struct bf_situation {
    bf_name actor;  // the kind that makes it
    bf_name before; // the move that it follows, or 0 for the move alone
    bf_name move;
    int32_t phase; // the first in which it was met, from 1; 0 without phases
    bf_standing standing;
    int32_t warning;  // ticks from its first visible cue until it hits a player who stands still; the least met, or -1
    int32_t variants; // how many rolls and phases of it were measured
    int32_t answer_count;
    bf_vec3 position, player_position; // of the actor and of the player, as it begins
    uint32_t reserved[4];
} bf_situation;

// The situations that have been measured: moves alone first, then successions.
BF_API int32_t bf_proof_situations(const bf_proof *proof, bf_situation *items, int32_t capacity);

typedef enum bf_answer_kind {
    BF_ANSWER_PRESS,    // one action
    BF_ANSWER_WALK,     // the stick, held one way
    BF_ANSWER_SEQUENCE, // several inputs; given only if no other answer works
    BF_ANSWER_PLACE     // going to one place and staying there; given only if no single input is easy
} bf_answer_kind;

// A way not to be hit. It works when begun on any tick from `from` to `to`, counted from the first visible cue. So it
// can be a reaction if `to` is at least the reaction time, and must otherwise be foreseen.
typedef struct bf_answer {
    bf_answer_kind kind;
    bf_name action; // of a press
    int32_t from, to;
    int32_t width;    // to - from + 1
    const char *text; // for people, such as "deflect" or "walk left"; it lasts as long as the proof
    uint32_t reserved[2];
} bf_answer;

// The answers to one of bf_proof_situations, counted from 0. Of a situation with variants, those of the tightest.
BF_API int32_t bf_proof_answers(const bf_proof *proof, int32_t situation, bf_answer *items, int32_t capacity);

// The tightest moment of a situation, for a player who gives its easiest answer.
typedef struct bf_margin {
    int32_t answer;   // which of bf_proof_answers that is
    int32_t spare;    // ticks from the reaction time to the answer's last; below 0 if it must be foreseen
    float clearance;  // the least distance from anything harmful; 0 where a defence meets it
    int32_t tick;     // of that, from the first visible cue
    bf_vec3 position; // of the player then
    uint32_t reserved[3];
} bf_margin;

// BF_ERROR_VALUE for a situation that has no answer, or needs none.
BF_API bf_error bf_proof_margin(const bf_proof *proof, int32_t situation, bf_margin *margin);

// A variable that no step sets, and so only the game can. The verdict holds while it keeps this value.
typedef struct bf_assumption {
    const char *path; // as an override names it, such as "actors.ogre.vars.lit"; it lasts as long as the proof
    double value;
    bf_name name;
    int32_t is_flag;
    int32_t is_stated; // the file lists it under `expect.unchanged`
    uint32_t reserved[3];
} bf_assumption;

// The assumptions, once the proof has been worked on. To cover another value, load the file with it and prove that.
BF_API int32_t bf_proof_assumptions(const bf_proof *proof, bf_assumption *items, int32_t capacity);

// What the audit of telegraphs found in the fights that were played, the first fault that any of them raised, and moves
// that only a machine gets past. A fault rules out "fair" and "likely_fair", and any error should fail a build whatever
// the verdict. They last until the proof is next worked on.
BF_API int32_t bf_proof_findings(const bf_proof *proof, bf_diagnostic *items, int32_t capacity);

// Writes a replay: of a win without a hit if the fight is fair or likely so, and of a fight that shows the fault if it
// is unfair. Returns the size, or 0 if there is none, and writes nothing if that is more than `capacity`.
BF_API int32_t bf_proof_witness(const bf_proof *proof, void *bytes, int32_t capacity);

// The least that a player who stands somewhere as a move begins must do, no sooner than the reaction time allows.
typedef enum bf_escape {
    BF_ESCAPE_STAND,  // nothing
    BF_ESCAPE_WALK,   // walk
    BF_ESCAPE_PRESS,  // press an action
    BF_ESCAPE_NONE,   // no single input helps
    BF_ESCAPE_BLOCKED // no player can stand there
} bf_escape;

// Maps where a situation can be escaped, as `columns` * `rows` bf_escape values, each for the middle of its cell of the
// arena's floor. Rows run from -Z to +Z, and each from -X to +X; a side view needs one row. Both are from 1 to 256.
// It simulates up to some thousands of ticks for each cell, and changes nothing that can be read from the proof.
BF_API bf_error bf_proof_escapes(bf_proof *proof, int32_t situation, int32_t columns, int32_t rows, uint8_t *cells);

// The same for a player who is in the cell `tick` ticks after the first visible cue. From the side, rows run upward
// over the arena's height, and a cell with no floor in it is BF_ESCAPE_BLOCKED. BF_ERROR_VALUE once the situation is
// over.
BF_API bf_error bf_proof_safe_places(bf_proof *proof, int32_t situation, int32_t tick, int32_t columns, int32_t rows,
                                     uint8_t *cells);

// What the situation looks like then, to a player who is not hit: the answer is given, if there is one. The fight lasts
// until the proof is next used. NULL if there is no such situation, or it is over by that tick.
BF_API const bf_fight *bf_proof_scene(bf_proof *proof, int32_t situation, int32_t tick);

#endif
