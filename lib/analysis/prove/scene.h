// A scene is a move of the boss, or two in a row, cut out of a fight so that inputs can be tried against it.
#ifndef BF_PROVE_SCENE_H
#define BF_PROVE_SCENE_H

#include "analysis/prove/rig.h"

typedef enum scene_command_kind { SCENE_ROLL, SCENE_PLACE, SCENE_PRESS, SCENE_FORCE, SCENE_END } scene_command_kind;

// What was done to the fight on one tick to bring a scene about.
typedef struct scene_command {
    int64_t value; // the roll's result, the button or the move
    vec3 place;
    int32_t tick;
    scene_command_kind kind;
} scene_command;

typedef ARRAY(scene_command) command_list;

typedef struct scene {
    uint64_t signature; // of its phase and rolls
    int32_t situation, phase;
    int32_t saved, first_command; // its state before the tick on which it begins
    int32_t second_at;            // the tick of its second move, when it was found
    int32_t length;               // until its last move ended, when it was found
    int32_t quality, last_scouted;
    bool moves_player; // a command puts it somewhere else on the way
    bf_actor actor;
    bf_name moves[2];
    int32_t move_count;
} scene;

typedef struct scene_store {
    rig *rig;
    byte_list states;
    command_list commands;
    ARRAY(control) scripts;
} scene_store;

// One playing of a scene on the rig's fight.
typedef struct scene_run {
    const scene *scene;
    int32_t tick, next_command;
    int32_t begun;  // how many of its moves have
    int32_t cue;    // the tick on which the last of them did, or NONE
    int32_t ended;  // the tick on which the actor went on to something else, or NONE
    bool has_fired; // a foe has, since the cue
} scene_run;

typedef enum run_result { RUN_GOES_ON, RUN_HARMED, RUN_SAFE } run_result;

// The move or attack that this event of the last step begins for someone other than the player, or 0. A move that
// opens with an attack is known by that attack.
bf_name bfi_move_begun(const rig *r, const bf_fight *f, const bf_event *e);

// Whether the event says that its actor has no move running.
bool bfi_is_pause(const rig *r, const bf_event *e);

// Gives the command to the rig's fight.
void bfi_give_scene_command(rig *r, bf_actor mover, const scene_command *p);

// Puts the player there, at rest and facing the boss.
void bfi_put_player(rig *r, vec3 place);

// `state` is the scene's.
scene_run bfi_open_scene(scene_store *set, const scene *s, const char *state);

run_result bfi_scene_step(scene_store *set, scene_run *t, control input);

// A way to answer: mostly a button or the stick, from one tick on.
typedef struct timed_input {
    control input;
    int32_t tick;
    bool brief;     // the stick is let go as soon as nothing threatens
    bool has_place; // the stick takes the player to `place`
    vec3 place;
    int32_t script_length; // or these are the inputs of each tick, from the scene's first
    int32_t script;        // where they start among the store's
} timed_input;

// The input for the run's next tick. `g` may be NULL.
control bfi_input_now(const scene_store *set, const scene_run *t, timed_input *g);

// Plays the run to its end with only this input, which may be NULL.
run_result bfi_play_out(scene_store *set, scene_run *t, timed_input *g);

#endif
