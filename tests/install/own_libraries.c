// A game that uses stb_ds and libyaml itself, before and after a fight.
#include <stdio.h>
#include <stdlib.h>

static void *counted_resize(void *old, size_t size, int *calls) {
    ++*calls;
    return realloc(old, size);
}

static int calls; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables): stb_ds passes no context

#define STBDS_REALLOC(context, old, size) counted_resize(old, size, &calls)
#define STBDS_FREE(context, old) (++calls, free(old))
#define STB_DS_IMPLEMENTATION
#include <bossfight/bossfight.h>
#include <stb_ds.h>
#include <yaml.h>

typedef struct word {
    char *key;
    int value;
} word;

static word *add_words(word *words, const char *text) {
    yaml_parser_t parser;
    yaml_event_t event;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, strlen(text));
    while (yaml_parser_parse(&parser, &event) && event.type != YAML_NO_EVENT) {
        if (event.type == YAML_SCALAR_EVENT)
            shput(words, (char *)event.data.scalar.value, 1);
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return words;
}

static int fight_for_a_while(const char *path) {
    bf_encounter *arena = bf_encounter_load_file(path, NULL, NULL);
    bf_fight *fight = bf_fight_create(arena, NULL);
    for (int i = 0; i < 60; i++)
        bf_fight_step(fight);
    int tick = bf_fight_tick(fight);
    bf_fight_free(fight);
    bf_encounter_free(arena);
    return tick;
}

int main(int argc, char **argv) {
    word *words = NULL;
    sh_new_strdup(words);
    words = add_words(words, "[sword, shield]");
    int calls_before = calls;
    int tick = fight_for_a_while(argv[argc - 1]);
    int calls_meanwhile = calls - calls_before;
    words = add_words(words, "[shield, bow]");
    printf("%d words, fought to tick %d, %d calls of the game's allocator meanwhile\n", (int)shlen(words), tick,
           calls_meanwhile);
    shfree(words);
    return calls_before > 0 ? 0 : 1;
}
