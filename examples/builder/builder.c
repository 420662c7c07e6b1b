// Builds a boss with no file, and lets it attack a player who stands still.
#include "ogre.h"

#include <stdio.h>

int main(void) {
    bf_diagnostics problems;
    bf_encounter *ogre = build_ogre(&problems);
    for (int i = 0; i < problems.count; i++) {
        char text[512];
        bf_diagnostic_format(&problems.items[i], text, sizeof text);
        fputs(text, stderr);
    }
    bf_diagnostics_free(&problems);
    if (!ogre)
        return 2;

    bf_fight *fight = bf_fight_create(ogre, NULL);
    while (bf_fight_result(fight) == BF_RUNNING && bf_fight_step(fight) == BF_OK) {
        bf_events events = bf_fight_events(fight);
        for (int i = 0; i < events.count; i++) {
            const bf_event *event = &events.items[i];
            if (event->attack)
                printf("tick %d: %s %s\n", event->tick, bf_encounter_text(ogre, event->attack),
                       bf_event_type_text(event->type));
        }
    }
    puts(bf_result_text(bf_fight_result(fight)));
    bf_fight_free(fight);
    bf_encounter_free(ogre);
    return 0;
}
