// Every option of every program, so that one name means one thing in all of them.
#ifndef TOOLS_OPTIONS_H
#define TOOLS_OPTIONS_H

#include <stdint.h>

// In the order in which --help lists them.
typedef enum option_id {
    OPTION_INPUT,
    OPTION_CLEAR,
    OPTION_LISTEN,
    OPTION_BOT,
    OPTION_SKILL,
    OPTION_PLAYERS,
    OPTION_RECORD,
    OPTION_CONNECT,
    OPTION_FIGHTS,
    OPTION_THREADS,
    OPTION_SWEEP,
    OPTION_MERGE,
    OPTION_REACTION,
    OPTION_BUDGET,
    OPTION_WITNESS,
    OPTION_INPUTS_ONLY,
    OPTION_TICKS,
    OPTION_WATCH,
    OPTION_WHY,
    OPTION_ROUNDS,
    OPTION_PAUSE,
    OPTION_TIMEOUT,
    OPTION_VERDICT_DELAY,
    OPTION_ROUND_TRIP,
    OPTION_JITTER,
    OPTION_LOSS,
    OPTION_DUPLICATES,
    OPTION_SEED,
    OPTION_PHASE,
    OPTION_DIFFICULTY,
    OPTION_PARAM,
    OPTION_SET,
    OPTION_ROOT,
    OPTION_SIZE,
    OPTION_CALM,
    OPTION_MUTE,
    OPTION_SOFTWARE,
    OPTION_KEYS,
    OPTION_LOG,
    OPTION_SHOT,
    OPTION_AT,
    OPTION_BARE,
    OPTION_BENCHMARK,
    OPTION_LEVEL,
    OPTION_LAYER,
    OPTION_KIND,
    OPTION_VIEW,
    OPTION_SCALE,
    OPTION_FACING,
    OPTION_OUTPUT,
    OPTION_KIT,
    OPTION_JUNIT,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} option_id;

typedef uint64_t option_set;

#define WITH(option) (UINT64_C(1) << (option))

#define LOAD_OPTIONS (WITH(OPTION_SET) | WITH(OPTION_ROOT))
#define FIGHT_OPTIONS                                                                                                  \
    (LOAD_OPTIONS | WITH(OPTION_SEED) | WITH(OPTION_PHASE) | WITH(OPTION_DIFFICULTY) | WITH(OPTION_PARAM))
#define BOT_OPTIONS (WITH(OPTION_BOT) | WITH(OPTION_SKILL) | WITH(OPTION_PLAYERS))

// Those of one fight on this machine.
#define LOCAL_OPTIONS (FIGHT_OPTIONS | BOT_OPTIONS | WITH(OPTION_RECORD))

typedef struct option_info {
    const char *name;
    const char *value; // what the help calls it; NULL for a switch
    const char *help;
    const char *short_name;
    uint64_t least, most; // `most` is set for a whole number
} option_info;

extern const option_info option_table[OPTION_COUNT];

#endif
