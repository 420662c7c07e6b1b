// A scene is a move of the boss, or two in a row, cut out of a fight so that inputs can be tried against it.
#ifndef BF_PROVE_SCENE_H
#define BF_PROVE_SCENE_H

#include "analysis/prove/rig.h"

typedef enum prompt_kind { PROMPT_ROLL, PROMPT_PLACE, PROMPT_PRESS, PROMPT_FORCE, PROMPT_END } prompt_kind;

// What was done to the fight on one tick to bring a scene about.
typedef struct prompt {
    int64_t value; // the roll's result, the button or the move
    vec3 place;
    int32_t tick;
    prompt_kind kind;
} prompt;

typedef ARRAY(prompt) prompt_list;

typedef struct scene {
    uint64_t signature; // of its phase and rolls
    int32_t situation, phase;
    int32_t saved, first_prompt; // its state before the tick on which it begins
    int32_t second_at;           // the tick of its second move, when it was found
    int32_t length;              // until its last move ended, when it was found
    int32_t quality, last_scouted;
    bool moves_player; // a prompt puts it somewhere else on the way
    bf_actor actor;
    bf_name moves[2];
    int32_t move_count;
} scene;

typedef struct stage_set {
    rig *rig;
    byte_list states;
    prompt_list prompts;
} stage_set;

// One playing of a scene on the rig's fight.
typedef struct take {
    const scene *scene;
    int32_t tick, next_prompt;
    int32_t begun; // how many of its moves have
    int32_t cue;   // the tick on which the last of them did, or NONE
    int32_t ended; // the tick on which the actor went on to something else, or NONE
} take;

typedef enum take_result { TAKE_RUNNING, TAKE_HARMED, TAKE_SAFE } take_result;

// The move or attack that this event of the last step begins for someone other than the player, or 0. A move that
// opens with an attack is known by that attack.
bf_name bfi_move_begun(const rig *r, const bf_fight *f, const bf_event *e);

// Whether the event says that its actor has no move running.
bool bfi_is_pause(const rig *r, const bf_event *e);

// Gives the command to the rig's fight.
void bfi_give_prompt(rig *r, bf_actor mover, const prompt *p);

// Puts the player there, at rest and facing the boss.
void bfi_put_player(rig *r, vec3 place);

// `state` is the scene's.
take bfi_open_scene(stage_set *set, const scene *s, const char *state);

take_result bfi_take_step(stage_set *set, take *t, control input);

// A single input: a button from one tick on, or the stick.
typedef struct gesture {
    control input;
    int32_t tick;
    bool brief; // the stick is let go as soon as nothing threatens
} gesture;

// The input for the take's next tick. `g` may be NULL.
control bfi_gesture_input(const rig *r, const take *t, gesture *g);

// Plays the take to its end with only this gesture, which may be NULL.
take_result bfi_play_out(stage_set *set, take *t, gesture *g);

#endif
