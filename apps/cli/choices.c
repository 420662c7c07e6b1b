#include "choices.h"

#include "heap.h"

#include <stdlib.h>

static actor_choice *find(const choice_memory *memory, bf_actor actor) {
    for (size_t i = 0; i < memory->count; i++)
        if (memory->items[i].actor == actor)
            return &memory->items[i];
    return NULL;
}

static void forget_those_gone(choice_memory *memory, const bf_fight *fight) {
    size_t kept = 0;
    for (size_t i = 0; i < memory->count; i++) {
        bf_actor_info info;
        if (bf_actor_get(fight, memory->items[i].actor, &info) == BF_OK)
            memory->items[kept++] = memory->items[i];
        else
            free(memory->items[i].options);
    }
    memory->count = kept;
}

static void note_option(choice_memory *memory, const bf_candidate *option, int32_t tick) {
    actor_choice *choice = find(memory, option->actor);
    if (!choice) {
        memory->items = heap_grow(memory->items, memory->count, sizeof *memory->items);
        choice = &memory->items[memory->count++];
        *choice = (actor_choice){.actor = option->actor, .tick = tick};
    } else if (choice->tick != tick) {
        free(choice->options);
        choice->options = NULL;
        choice->option_count = 0;
        choice->tick = tick;
    }
    choice->options = heap_grow(choice->options, choice->option_count, sizeof *option);
    choice->options[choice->option_count++] = *option;
}

void choices_note(choice_memory *memory, const bf_fight *fight) {
    enum { MOST_OPTIONS = 256 };
    bf_candidate options[MOST_OPTIONS];
    int32_t count = bf_fight_candidates(fight, options, MOST_OPTIONS);
    for (int32_t i = 0; i < count && i < MOST_OPTIONS; i++)
        note_option(memory, &options[i], bf_fight_tick(fight) - 1);
    forget_those_gone(memory, fight);
}

const actor_choice *choices_latest(const choice_memory *memory, bf_actor actor) {
    return find(memory, actor);
}

void choices_free(choice_memory *memory) {
    for (size_t i = 0; i < memory->count; i++)
        free(memory->items[i].options);
    free(memory->items);
    *memory = (choice_memory){0};
}
