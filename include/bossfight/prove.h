// Searches for a way for one player to win a fight without being hit. docs/fairness.md explains the verdicts.
//
// The library has no clock, so you run a proof in slices with bf_proof_work and decide when to give up. The result
// depends on the encounter and the options, but not on the size of the slices.
#ifndef BOSSFIGHT_PROVE_H
#define BOSSFIGHT_PROVE_H

#include "diagnostics.h"

// What a proof has shown.
typedef enum bf_verdict {
    BF_VERDICT_UNDECIDED,   // the proof is unfinished, or ended without showing anything
    BF_VERDICT_FAIR,        // one strategy wins without a hit, whatever the rolls
    BF_VERDICT_LIKELY_FAIR, // every move can be answered or avoided, and every sampled fight was won without a hit
    BF_VERDICT_UNFAIR       // some rolls force a hit, or the boss cannot be beaten
} bf_verdict;

// How much work a proof does. The smaller scopes are quicker, and never give BF_VERDICT_LIKELY_FAIR.
typedef enum bf_proof_scope {
    BF_SCOPE_ALL,
    BF_SCOPE_VERDICT, // measures no moves, so it misses those that are too hard for a person
    BF_SCOPE_WIN      // measures no moves, and only searches briefly for a win
} bf_proof_scope;

#define BF_MAX_REACTION 600
// A `reaction` of 250 ms, at any tick rate.
#define BF_DEFAULT_REACTION (-1)

typedef struct bf_proof_options {
    uint32_t size;     // set by bf_proof_defaults
    int32_t reaction;  // the player's reaction time in ticks, up to BF_MAX_REACTION; or BF_DEFAULT_REACTION
    uint64_t seed;     // for the witness and the first sampled fight
    int32_t fights;    // how many fights to sample if there are too many rolls to cover; at least 1
    int32_t megabytes; // the memory limit for the search's tables; at least 1
    bf_allocator allocator;
    // How far below its starting HP the player may fall in a win. 0 uses the file's `expect`, which by default allows
    // no hit.
    double allowed_damage;
    bf_proof_scope scope;
    uint32_t reserved[5];
} bf_proof_options;

typedef struct bf_proof bf_proof;

// Returns the default options: a reaction of 250 ms, and 384 MB. Passing NULL for options means the same.
BF_API bf_proof_options bf_proof_defaults(void);

// Starts a proof of the encounter as it runs without a game (see bf_encounter_stand_alone). The encounter must outlive
// the proof. On failure, returns NULL with the reason in `diagnostics`, which may be NULL.
BF_API bf_proof *bf_proof_create(const bf_encounter *encounter, const bf_proof_options *options,
                                 bf_diagnostics *diagnostics);

// Frees the proof and every string that it returned. Accepts NULL.
BF_API void bf_proof_free(bf_proof *proof);

// Simulates about `steps` more ticks. For example, 20,000 take a few hundredths of a second. Returns 1 if work remains,
// 0 when the proof is done, or a negative bf_error. After BF_ERROR_MEMORY the verdict stays undecided.
BF_API int32_t bf_proof_work(bf_proof *proof, int32_t steps);

// The progress and result of a proof. Strings are never NULL, and are valid until the next bf_proof_work.
typedef struct bf_proof_info {
    int64_t steps;  // ticks simulated so far
    int64_t states; // distinct fight states visited
    bf_verdict verdict;
    int32_t done;
    int32_t reaction;
    int32_t depth;                  // the longest line of play that was searched, in ticks
    int32_t fights, hitless_fights; // how many were sampled, and how many of those were won without a hit
    const char *summary;            // the reason for the verdict in a sentence or two, naming the attacks
    const char *grid;               // a description of the inputs that the search tried
    int64_t work;                   // `steps`, with a crowded step counted as several; the same on every machine
    bf_name blamed;       // the attack, move or projectile that is unfair, has a finding or stopped the search; or 0
    float allowed_damage; // what the verdict allows: 0 for no hit, or at least the player's HP for any win
    float worst_damage;   // in a fair fight, the most HP that the winning strategy can lose
    uint32_t reserved[3];
} bf_proof_info;

// Gets what is known so far. This function and all those below also work before the proof is done.
BF_API bf_error bf_proof_get(const bf_proof *proof, bf_proof_info *info);

// Returns "undecided", "fair", "likely_fair" or "unfair", as a static string. Never NULL.
BF_API const char *bf_verdict_text(bf_verdict verdict);

// A line of the file that uses chance.
typedef struct bf_proof_roll {
    int64_t ways; // the largest number of possible results
    int32_t line;
    int32_t enumerated; // 1 if the verdict covers every result, and 0 if the results were sampled
    uint32_t reserved[2];
} bf_proof_roll;

// Lists the rolls that the search came across, sorted by line.
BF_API int32_t bf_proof_rolls(const bf_proof *proof, bf_proof_roll *items, int32_t capacity);

// Whether the player can deal with a move.
typedef enum bf_standing {
    BF_STANDING_HARMLESS, // the move hit a motionless player in none of the places tried
    BF_STANDING_ANSWERED,
    BF_STANDING_NO_ANSWER, // no answer was found from where the player stands when the move starts
    BF_STANDING_TRAP       // no answer was found, but good play prevents the move or is elsewhere by then
} bf_standing;

// A boss's move or attack, alone or after another move.
typedef struct bf_situation {
    bf_name actor;  // the kind of actor that makes the move
    bf_name before; // the previous move, or 0 for the move alone
    bf_name move;
    int32_t phase; // the first phase in which it was seen, from 1; 0 without phases
    bf_standing standing;
    int32_t warning;  // the fewest ticks from its first visible cue until it hits a motionless player, or -1
    int32_t variants; // how many combinations of rolls and phases were measured
    int32_t answer_count;
    bf_vec3 position, player_position; // where the actor and the player are when the move starts
    uint32_t reserved[4];
} bf_situation;

// Lists the situations measured so far: single moves first, then pairs.
BF_API int32_t bf_proof_situations(const bf_proof *proof, bf_situation *items, int32_t capacity);

// What the player must do.
typedef enum bf_answer_kind {
    BF_ANSWER_PRESS,    // press one button
    BF_ANSWER_WALK,     // hold the stick in one direction
    BF_ANSWER_SEQUENCE, // give several inputs; listed only if no other answer works
    BF_ANSWER_PLACE     // go to one place and stay there; listed only if no single input is easy
} bf_answer_kind;

// A way to avoid a hit. The player must start it between ticks `from` and `to`, counted from the first visible cue. If
// `to` is less than the reaction time, the player cannot react and must predict the move.
typedef struct bf_answer {
    bf_answer_kind kind;
    bf_name action; // for BF_ANSWER_PRESS
    int32_t from, to;
    int32_t width;    // to - from + 1
    const char *text; // for display, such as "deflect" or "walk left"; lasts as long as the proof
    uint32_t reserved[2];
} bf_answer;

// Lists the answers to a situation, given by its index in bf_proof_situations. If the situation has variants, these are
// the answers to the hardest variant.
BF_API int32_t bf_proof_answers(const bf_proof *proof, int32_t situation, bf_answer *items, int32_t capacity);

// How close a situation comes to a hit when the player gives the easiest answer.
typedef struct bf_margin {
    int32_t answer;   // the index of that answer in bf_proof_answers
    int32_t spare;    // ticks from the reaction time to the answer's last tick; below 0 if it needs prediction
    float clearance;  // the least distance from anything harmful; 0 if a defence meets it, and -1 if unmeasured
    int32_t tick;     // when the distance is least, counted from the first visible cue
    bf_vec3 position; // where the player is then
    uint32_t reserved[3];
} bf_margin;

// Gets a situation's margin. Returns BF_ERROR_VALUE if the situation has no answer or needs none.
BF_API bf_error bf_proof_margin(const bf_proof *proof, int32_t situation, bf_margin *margin);

// A variable that no step sets, so only the game can change it. The verdict holds while it keeps this value.
typedef struct bf_assumption {
    const char *path; // as in an override, such as "actors.ogre.vars.lit"; lasts as long as the proof
    double value;
    bf_name name;
    int32_t condition; // the variable is true or false, not a number
    int32_t stated;    // the file lists it under `expect.unchanged`
    uint32_t reserved[3];
} bf_assumption;

// Lists the assumptions, after the first bf_proof_work. To cover another value, load the file with an override and
// prove it again.
BF_API int32_t bf_proof_assumptions(const bf_proof *proof, bf_assumption *items, int32_t capacity);

// Lists the telegraph breaches and the first fault in the fights played, and the moves that only a machine could avoid.
// A fault rules out "fair" and "likely_fair". Any error should fail a build, whatever the verdict. Strings are valid
// until the next bf_proof_work.
BF_API int32_t bf_proof_findings(const bf_proof *proof, bf_diagnostic *items, int32_t capacity);

// Writes a replay that supports the verdict: a win without a hit if the fight is fair or likely fair, and a fight that
// shows the problem if it is unfair. Returns the size needed, or 0 if there is no such replay. Writes nothing if the
// size exceeds `capacity`.
BF_API int32_t bf_proof_witness(const bf_proof *proof, void *bytes, int32_t capacity);

// The least that a player in some place must do to avoid a move, starting no sooner than the reaction time allows.
typedef enum bf_escape {
    BF_ESCAPE_STAND,  // stand still
    BF_ESCAPE_WALK,   // walk
    BF_ESCAPE_PRESS,  // press a button
    BF_ESCAPE_NONE,   // no single input helps
    BF_ESCAPE_BLOCKED // a player cannot stand here
} bf_escape;

// Maps the escapes from a situation over the arena's floor. Writes `columns` * `rows` bf_escape values, each for a
// player at the centre of the cell when the move starts. Rows run from -Z to +Z, and columns from -X to +X. Both counts
// are from 1 to 256, and a side view needs one row. Each cell takes up to a few thousand simulated ticks. The proof's
// results do not change.
BF_API bf_error bf_proof_escapes(bf_proof *proof, int32_t situation, int32_t columns, int32_t rows, uint8_t *cells);

// Maps the escapes like bf_proof_escapes, for a player who is in the cell `tick` ticks after the first visible cue. In
// a side view, rows run upward over the arena's height, and a cell without a floor is BF_ESCAPE_BLOCKED. Returns
// BF_ERROR_VALUE if the situation is over by that tick.
BF_API bf_error bf_proof_escapes_at(bf_proof *proof, int32_t situation, int32_t tick, int32_t columns, int32_t rows,
                                    uint8_t *cells);

// Returns a fight that shows the situation `tick` ticks after its first visible cue. The player gives the answer, if
// there is one, and is not hit. The proof owns the fight, which is valid until the proof is next used. Returns NULL if
// there is no such situation, or if it is over by that tick.
BF_API const bf_fight *bf_proof_scene(bf_proof *proof, int32_t situation, int32_t tick);

#endif
