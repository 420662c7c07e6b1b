#include "inspector.h"

#include "timeline_place.h"

#include <stdlib.h>

static struct phrase value_words(const struct scene *scene, const bf_fight *fight, const bf_reading *reading) {
    if (reading->actor) {
        const bf_actor_info *actor = scene_actor(scene, reading->actor);
        return actor ? scene_name(scene, actor) : phrase_format("someone");
    }
    char *text = reading_text(reading, &(actor_roster){.fight = fight});
    struct phrase words = phrase_format("%s", text);
    free(text);
    return words;
}

static void add_watch(struct inspector *inspector, const struct scene *scene, const bf_fight *fight,
                      const watched_value *value) {
    inspector->rows[inspector->row_count++] = (struct inspector_row){
        .name = phrase_format("%s", value->expression),
        .value = value->is_known ? value_words(scene, fight, &value->reading) : phrase_format("?"),
        .text = phrase_format("%s", value->problem ? value->problem : ""),
    };
}

// The innermost step of what the actor is doing, or else of what runs beside that.
static bool find_current_step(const bf_fight *fight, bf_actor actor, bf_timeline *current) {
    int count = bf_actor_timelines(fight, actor, NULL, 0);
    if (count <= 0)
        return false;
    bf_timeline *all = heap_array((size_t)count, sizeof *all);
    bf_actor_timelines(fight, actor, all, count);
    *current = all[0];
    for (int i = 1; i < count; i++)
        if (all[i].foreground != current->foreground ? all[i].foreground : all[i].depth > current->depth)
            *current = all[i];
    free(all);
    return true;
}

static void add_actors(struct inspector *inspector, const struct scene *scene, const bf_fight *fight, bool bosses) {
    for (int i = 0; i < scene->seen.actor_count && inspector->row_count < INSPECTOR_ROWS; i++) {
        const bf_actor_info *actor = &scene->seen.actors[i];
        bf_timeline step;
        if ((actor->role == BF_ROLE_BOSS) != bosses || !find_current_step(fight, actor->id, &step))
            continue;
        bf_location place = timeline_place(scene->encounter, actor, &step);
        const char *text = source_line_trimmed(&inspector->lines, scene->encounter, place.file, place.line);
        inspector->rows[inspector->row_count++] = (struct inspector_row){
            .name = scene_name(scene, actor),
            .value = phrase_format("%s:%d", source_name(place.file), place.line),
            .text = phrase_format("%s", text),
        };
    }
}

void inspector_look(struct inspector *inspector, const struct scene *scene, const bf_fight *fight) {
    inspector->row_count = inspector->watch_count = 0;
    if (!fight)
        return;
    watch_list_read(&inspector->watches, fight);
    for (size_t i = 0; i < inspector->watches.count && i < INSPECTOR_ROWS; i++)
        add_watch(inspector, scene, fight, &inspector->watches.items[i]);
    inspector->watch_count = inspector->row_count;
    add_actors(inspector, scene, fight, true);
    add_actors(inspector, scene, fight, false);
}

void inspector_free(struct inspector *inspector) {
    watch_list_free(&inspector->watches);
    source_lines_free(&inspector->lines);
}
