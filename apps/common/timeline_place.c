#include "timeline_place.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

bf_location timeline_place(const bf_encounter *encounter, const bf_actor_info *actor, const bf_timeline *timeline) {
    static const char *const keys[] = {
        [BF_STAGE_STARTUP] = "startup", [BF_STAGE_ACTIVE] = "active", [BF_STAGE_RECOVERY] = "recovery"};
    bf_location place = {bf_encounter_text(encounter, timeline->file), timeline->line, timeline->column}, attack;
    if (!timeline->move || timeline->move != actor->attack || actor->stage == BF_STAGE_NONE)
        return place;
    char *path = heap_format("attacks.%s", bf_encounter_text(encounter, actor->attack));
    if (bf_encounter_locate(encounter, path, &attack) == BF_OK && attack.line == place.line &&
        attack.column == place.column && strcmp(attack.file, place.file) == 0) {
        heap_append(&path, ".%s", keys[actor->stage]);
        bf_encounter_locate(encounter, path, &place);
    }
    free(path);
    return place;
}
