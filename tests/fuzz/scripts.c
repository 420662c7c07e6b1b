// An input is the bytes of an input script for stage.yaml.
#include "fuzz.h"

#include "base/fixed.h"
#include "script.h"

#include <stdio.h>

enum { TICKS = 30 };

static void play(input_script *script) {
    bf_fight *fight = script_create_fight(script, NULL);
    while (fight && bf_fight_result(fight) == BF_RUNNING && bf_fight_tick(fight) < TICKS) {
        REQUIRE(script_step(script) == BF_OK);
        check_events(bf_fight_events(fight));
    }
    bf_fight_free(fight);
}

static bool run(byte_reader input) {
    size_t capacity = bytes_left(input) * 3 / 2 + 1, said_size = 0;
    char *text = malloc(capacity), *said = NULL;
    FILE *problems = open_memstream(&said, &said_size);
    REQUIRE(text && problems);
    bf_diagnostic damage = {0};
    int32_t length = bf_text_decode(input.next, bytes_left(input), text, (int32_t)capacity, &damage);
    REQUIRE(length >= 0 ? (size_t)length == strlen(text) : damage.line > 0);
    input_script *script = script_from_text(text, the_stage()->encounter, problems);
    if (script)
        play(script);
    REQUIRE(fclose(problems) == 0 && (script || strstr(said, "error: ")));
    bool is_taken = script != NULL;
    script_free(script);
    free(said);
    free(text);
    return is_taken;
}

static void sow(seed_keeper *keep, void *user) {
    static const char *const scripts[] = {
        "0 player place 0 0 -1\n0 player face 90 # a comment\n2 player move 1 -0.5\n3 player press hit\n",
        "\xef\xbb\xbf"
        "9 player release block\r\n4.0\tplayer press \"block\"\r\n\r\n1 player immortal\r\n",
        "1 \xe2\x80\x9c"
        "Ann Lee\xe2\x80\x9d join\n2 \"Ann Lee\" press hit on ogre\n5 player press hit at 1 0 2\n9 player leave\n",
        "3 ogre damage 7.5\n20 imp damage 1\n21 imp.2 leave\n25 ogre damage 30\n",
    };
    for (int i = 0; i < COUNT_OF(scripts); i++)
        keep(user, tap_of(scripts[i], strlen(scripts[i])));
    byte_buffer seed = new_buffer();
    add_utf16(&seed, scripts[0]);
    keep_seed(keep, user, &seed);
}

const fuzz_target script_target = {"script", run, sow, mutate_text};
