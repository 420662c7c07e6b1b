#include "options.h"

#include <bossfight/bossfight.h>
#include <bossfight/network.h>

_Static_assert(OPTION_COUNT <= 64, "an option_set has a bit for each");

const option_info option_table[OPTION_COUNT] = {
    // Loading and starting a fight.
    [OPTION_SET] = {"--set", "PATH=VALUE", .help = "override a value, for example attacks.slam.startup=30; repeatable"},
    [OPTION_ROOT] = {"--root", "FOLDER", .help = "let includes reach all of this folder (default: the arena's own)"},
    [OPTION_SEED] = {"--seed", "N", "seed the random rolls and the bots (default: 1)", .most = UINT64_MAX},
    [OPTION_PHASE] = {"--phase", "N", "start in phase N, counting from 1", .least = 1, .most = INT32_MAX},
    [OPTION_DIFFICULTY] = {"--difficulty", "N", "fight at difficulty N, counting from 1", .least = 1,
                           .most = INT32_MAX},
    [OPTION_PARAM] = {"--param", "NAME=VALUE", .help = "change a number under the file's params; repeatable"},

    // Who plays, and for how long.
    [OPTION_INPUT] = {"--input", "FILE", .help = "play this input script; - is standard input"},
    [OPTION_CLEAR] = {"--clear", .help = "play the arena's winning script, clears/NAME.txt beside the file"},
    [OPTION_BOT] = {"--bot", "NAME", .help = "let the perfect or the human bot play"},
    [OPTION_SKILL] = {"--skill", "SKILL", .help = "set the human bot's skill, from 0 to 1 (default: 0.5)"},
    [OPTION_PLAYERS] = {"--players", "N", "fill a party of N with bots (default: the file's party)", .least = 1,
                        .most = 1000},
    [OPTION_TICKS] = {"--ticks", "N", "stop after N ticks (default: ten minutes, or all of a longer script)",
                      .most = 1 << 30},
    [OPTION_RECORD] = {"--record", "FILE", .help = "save the fight as a replay"},
    [OPTION_INPUTS_ONLY] = {"--inputs-only", .help = "fail if the replay has a command that a player could not give"},

    // Finding out why.
    [OPTION_WATCH] = {"--watch", "EXPRESSION", .help = "show a value as it changes, for example oni.hp; repeatable"},
    [OPTION_WHY] = {"--why", "TICK", "show each actor's line, last choice and usable moves after that tick; repeatable",
                    .most = (1 << 30) - 1},

    // Analysis.
    [OPTION_FIGHTS] = {"--fights", "N", "play N fights, with the seeds from --seed up (default: 100 for one human bot)",
                       .least = 1, .most = 1000000000},
    [OPTION_THREADS] = {"--threads", "N", "use N threads (default: one for each core)", .least = 1, .most = 1024},
    [OPTION_SWEEP] = {"--sweep", "PATH=A..B",
                      .help = "repeat the fights for each value from A to B; A..B:STEP sets the step"},
    [OPTION_MERGE] = {"--merge", "FILE", .help = "add up the --json of earlier runs instead of playing; repeatable"},
    [OPTION_REACTION] = {"--reaction", "TIME",
                         .help = "set the player's reaction time, in ticks or with a unit (default: 250ms)"},
    [OPTION_BUDGET] = {"--budget", "SECONDS",
                       .help = "stop searching after this long (default: after a fixed amount of work)"},
    [OPTION_WITNESS] = {"--witness", "FILE", .help = "save a fight that shows the verdict, as a replay"},

    // The network.
    [OPTION_CONNECT] = {"--connect", "HOST:PORT", .help = "join a server's fight, in place of an ARENA"},
    [OPTION_LISTEN] = {"--listen", "HOST:PORT",
                       .help = "listen on this address; port 0 picks a free port (default: 127.0.0.1:7460)"},
    [OPTION_ROUNDS] = {"--rounds", "N", "stop after N rounds", .least = 1, .most = UINT32_MAX},
    [OPTION_PAUSE] = {"--pause", "SECONDS", "wait this long between rounds (default: 6)", .most = 3600},
    [OPTION_TIMEOUT] = {"--timeout", "SECONDS", "drop a client that is silent for this long (default: 5)", .least = 1,
                        .most = 3600},
    [OPTION_VERDICT_DELAY] = {"--verdict-delay", "TICKS", "let a hit on a player wait this long for a late defence",
                              .most = BF_MAX_VERDICT_DELAY},
    [OPTION_ROUND_TRIP] = {"--round-trip", "MS", "add this much delay, half each way (default: 100)", .most = 10000},
    [OPTION_JITTER] = {"--jitter", "MS", "add up to this much more each way, which reorders datagrams", .most = 10000},
    [OPTION_LOSS] = {"--loss", "PERCENT", "drop this share of the datagrams", .most = 100},
    [OPTION_DUPLICATES] = {"--duplicates", "PERCENT", "send this share of the datagrams twice", .most = 100},

    // The window.
    [OPTION_SIZE] = {"--size", "WxH", .help = "set the size of the window or picture (default: 1280x720)"},
    [OPTION_CALM] = {"--calm", .help = "start with no flashes and no shake"},
    [OPTION_MUTE] = {"--mute", .help = "start with no sound"},
    [OPTION_SOFTWARE] = {"--software", .help = "use SDL's software renderer"},
    [OPTION_KEYS] = {"--keys", "NAMES", .help = "press these keys at the start, such as \"Tab h\""},
    [OPTION_LOG] = {"--log", .help = "print the event log"},
    [OPTION_SHOT] = {"--shot", "FILE", .help = "open no window, and write pictures to one PPM file"},
    [OPTION_AT] = {"--at", "TICK[:LAST[:STEP]]", .help = "take those pictures after these ticks; repeatable"},
    [OPTION_BARE] = {"--bare", .help = "leave out a replay's scrub bar"},
    [OPTION_BENCHMARK] = {"--benchmark", "FRAMES", "time this many frames with the software renderer", .least = 1,
                          .most = 1 << 24},

    // Output.
    [OPTION_LEVEL] = {"--level", "NAME", .help = "take this level of an LDtk project (default: the first)"},
    [OPTION_LAYER] = {"--layer", "NAME", .help = "make this layer terrain, and guess no others; repeatable"},
    [OPTION_KIND] = {"--kind", "NAME=KIND",
                     .help = "make what has this name solid, hitbox, empty or another kind; repeatable"},
    [OPTION_VIEW] = {"--view", "VIEW", .help = "see it from the side or the top (default: side)"},
    [OPTION_SCALE] = {"--scale", "UNITS", .help = "make a pixel this many units (default: 1)"},
    [OPTION_FACING] = {"--facing", "SIDE", .help = "the sprite looks right, left, up or down (default: right)"},
    [OPTION_OUTPUT] = {"--output", "FILE", "write to this file; - is standard output", .short_name = "-o"},
    [OPTION_KIT] = {"--kit", "NAME", .help = "start from duel, platformer, raid or shooter (default: duel)"},
    [OPTION_JUNIT] = {"--junit", "FILE", .help = "also write the results as JUnit XML"},
    [OPTION_JSON] = {"--json", .help = "print one JSON object a line"},
    [OPTION_HELP] = {"--help", .help = "show this help", .short_name = "-h"},
    [OPTION_VERSION] = {"--version", .help = "show the version"},
};
