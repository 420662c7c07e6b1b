// A whole fight: walk up, deflect each blow on its telegraph, and strike while the boss reels.
#include <bossfight/bossfight.h>
#include <stdio.h>

int main(int argc, char **argv) {
    bf_diagnostics problems;
    bf_encounter *arena = bf_encounter_load_file(argc > 1 ? argv[1] : "examples/arenas/oni.yaml", NULL, &problems);
    for (int i = 0; i < problems.count; i++)
        fprintf(stderr, "%s:%d: %s\n", problems.items[i].file, problems.items[i].line, problems.items[i].message);
    bf_diagnostics_free(&problems);
    bf_name deflect, strike;
    if (bf_encounter_find(arena, "deflect", &deflect) != BF_OK ||
        bf_encounter_find(arena, "strike", &strike) != BF_OK) {
        fputs("this needs an arena that has `deflect` and `strike`\n", stderr);
        bf_encounter_free(arena);
        return 2;
    }

    bf_fight *fight = bf_fight_create(arena, NULL);
    bf_actor player = bf_fight_actor(fight, "player");
    bf_actor_move(fight, player, 0, 1); // hold the stick forward: the boss's body stops us
    int impact_tick = -1;

    while (bf_fight_result(fight) == BF_RUNNING && bf_fight_tick(fight) < 10000) {
        if (bf_fight_tick(fight) == impact_tick)
            bf_actor_press(fight, player, deflect);
        bf_fight_step(fight);

        bf_events events = bf_fight_events(fight);
        for (int i = 0; i < events.count; i++) {
            const bf_event *event = &events.items[i];
            if (event->type == BF_EVENT_TELEGRAPH_START && event->attack)
                impact_tick = event->impact_tick;
            if (event->type == BF_EVENT_HIT && event->outcome == BF_OUTCOME_PERFECT)
                bf_actor_press(fight, player, strike);
            if (event->type == BF_EVENT_PHASE)
                printf("tick %d: phase %d, %s\n", event->tick, event->phase, bf_encounter_text(arena, event->name));
        }
    }
    printf("%s after %d ticks\n", bf_result_text(bf_fight_result(fight)), bf_fight_tick(fight));
    bf_fight_free(fight);
    bf_encounter_free(arena);
    return 0;
}
