// The least that a game does: it loads a packed encounter from memory, and steps it.
#include <bossfight/bossfight.h>
#include <stdio.h>

int main(int argc, char **argv) {
    static char packed[1 << 20];
    FILE *file = argc > 1 ? fopen(argv[1], "rb") : NULL;
    size_t size = file ? fread(packed, 1, sizeof packed, file) : 0;
    if (!file || fclose(file) != 0)
        return 2;
#ifndef WITHOUT_LIBRARY
    bf_encounter *encounter = bf_encounter_load_memory(packed, size, "boss", NULL, NULL);
    bf_fight *fight = bf_fight_create(encounter, NULL);
    while (fight && bf_fight_result(fight) == BF_RUNNING && bf_fight_tick(fight) < 10000)
        bf_fight_step(fight);
    printf("%d ticks\n", fight ? (int)bf_fight_tick(fight) : 0);
    bf_fight_free(fight);
    bf_encounter_free(encounter);
#endif
    return size == 0;
}
