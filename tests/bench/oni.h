// The Oni fights that every contender replays, and the events that all must give.
#ifndef BENCH_ONI_H
#define BENCH_ONI_H

#include "bench.h"

// An event's word is its attack or, with none, its action. Its number is its outcome, phase or result.
typedef enum oni_word { NO_WORD, HEAVY, COUNTER, COMBO_1, COMBO_2, COMBO_3, STRIKE, DEFLECT, WORD_COUNT } oni_word;

// Spawns, states, cues and the names of moves only dress the fight, so the baselines are spared them.
#define UNCOMPARED_EVENTS                                                                                              \
    (1ULL << BF_EVENT_SPAWN | 1ULL << BF_EVENT_STATE | 1ULL << BF_EVENT_CUE | 1ULL << BF_EVENT_CUE_START |             \
     1ULL << BF_EVENT_CUE_END | 1ULL << BF_EVENT_MOVE_START | 1ULL << BF_EVENT_MOVE_END)

enum { BOUT_COUNT = 8, MOST_INPUTS = 256, MOST_CHOICES = 32 };

typedef struct oni_input {
    int32_t tick;
    oni_word press; // STRIKE, DEFLECT, or NO_WORD to move the stick
    float x, z;
} oni_input;

typedef struct oni_bout {
    oni_input inputs[MOST_INPUTS]; // ended by one whose tick is -1
    bool stances[MOST_CHOICES];    // Oni's choices in his second phase, which stand for the baselines' dice
    int32_t input_count, choice_count, ticks;
} oni_bout;

typedef struct oni_script {
    bf_encounter *encounter;
    bf_actor player;
    bf_name names[WORD_COUNT];
    bf_fight *fresh[BOUT_COUNT]; // each bout at tick 0
    oni_bout bouts[BOUT_COUNT];
} oni_script;

// Plays each bout once on the library, with a player who watches the fight, and writes down what that player did.
oni_script *oni_script_record(bench *b);
void oni_script_free(oni_script *script);

static inline void oni_give_input(const oni_script *script, bf_fight *fight, const oni_input *input) {
    if (input->press)
        bf_actor_press(fight, script->player, script->names[input->press]);
    else
        bf_actor_move(fight, script->player, input->x, input->z);
}

#endif
