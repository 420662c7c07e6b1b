#include "roster.h"

#include "heap.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct roster_entry {
    bf_actor actor;
    bool awaits_spawn_event;
    bool joined, replaced;
    char *label;
} roster_entry;

typedef struct roster_kind {
    bf_name name;
    int seen;
} roster_kind;

static size_t place_of(const actor_roster *roster, bf_actor actor) {
    size_t low = 0;
    size_t high = roster->entry_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (roster->entries[middle].actor < actor)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static roster_entry *find_actor(const actor_roster *roster, bf_actor actor) {
    size_t place = place_of(roster, actor);
    return place < roster->entry_count && roster->entries[place].actor == actor ? &roster->entries[place] : NULL;
}

static roster_entry *find_label(const actor_roster *roster, const char *label) {
    for (size_t i = 0; i < roster->entry_count; i++)
        if (!roster->entries[i].replaced && strcmp(roster->entries[i].label, label) == 0)
            return &roster->entries[i];
    return NULL;
}

static void add_entry(actor_roster *roster, roster_entry added) {
    // A very long fight can reuse an actor's id.
    roster_entry *reused = find_actor(roster, added.actor);
    if (reused) {
        free(reused->label);
        *reused = added;
        return;
    }
    size_t place = place_of(roster, added.actor);
    roster->entries = heap_grow(roster->entries, roster->entry_count, sizeof added);
    memmove(roster->entries + place + 1, roster->entries + place, (roster->entry_count - place) * sizeof added);
    roster->entries[place] = added;
    roster->entry_count++;
}

static char *next_label(actor_roster *roster, bf_actor actor, bf_name kind) {
    const char *recorded = bf_replay_label(roster->replay, actor);
    if (recorded)
        return heap_format("%s", recorded);
    const char *text = bf_encounter_text(bf_fight_encounter(roster->fight), kind);
    for (size_t i = 0; i < roster->kind_count; i++)
        if (roster->kinds[i].name == kind)
            return heap_format("%s.%d", text, ++roster->kinds[i].seen);
    roster->kinds = heap_grow(roster->kinds, roster->kind_count, sizeof *roster->kinds);
    roster->kinds[roster->kind_count++] = (roster_kind){.name = kind, .seen = 1};
    return heap_format("%s", text);
}

static actor_roster label_all(const bf_fight *fight, const bf_replay *replay) {
    actor_roster roster = {.fight = fight, .replay = replay};
    int32_t count = bf_fight_actors(fight, NULL, 0);
    bf_actor_info *actors = heap_array((size_t)count, sizeof *actors);
    bf_fight_actors(fight, actors, count);
    for (int32_t i = 0; i < count; i++) {
        char *label = next_label(&roster, actors[i].id, actors[i].kind);
        add_entry(&roster, (roster_entry){.actor = actors[i].id, .awaits_spawn_event = true, .label = label});
    }
    free(actors);
    return roster;
}

actor_roster roster_create(const bf_fight *fight) {
    return label_all(fight, NULL);
}

actor_roster roster_of_replay(const bf_replay *replay) {
    return label_all(bf_replay_fight(replay), replay);
}

void roster_free(actor_roster *roster) {
    for (size_t i = 0; i < roster->entry_count; i++)
        free(roster->entries[i].label);
    free(roster->entries);
    free(roster->kinds);
    *roster = (actor_roster){0};
}

void roster_join(actor_roster *roster, bf_actor actor, const char *label) {
    roster_entry *earlier = find_label(roster, label);
    if (earlier)
        earlier->replaced = true;
    add_entry(
        roster,
        (roster_entry){.actor = actor, .awaits_spawn_event = true, .joined = true, .label = heap_format("%s", label)});
}

void roster_observe(actor_roster *roster, bf_events events) {
    for (int32_t i = 0; i < events.count; i++) {
        const bf_event *event = &events.items[i];
        if (event->type != BF_EVENT_SPAWN)
            continue;
        roster_entry *known = find_actor(roster, event->actor);
        if (known && known->awaits_spawn_event)
            known->awaits_spawn_event = false;
        else
            add_entry(roster,
                      (roster_entry){.actor = event->actor, .label = next_label(roster, event->actor, event->name)});
    }
}

bf_actor roster_actor(const actor_roster *roster, const char *label) {
    const roster_entry *entry = find_label(roster, label);
    return entry ? entry->actor : 0;
}

const char *roster_record(const actor_roster *roster, bf_recorder *recorder) {
    for (size_t i = 0; i < roster->entry_count; i++) {
        const roster_entry *entry = &roster->entries[i];
        if (entry->joined && bf_recorder_set_label(recorder, entry->actor, entry->label) != BF_OK)
            return entry->label;
    }
    return NULL;
}

const char *roster_label(const actor_roster *roster, bf_actor actor) {
    const roster_entry *entry = find_actor(roster, actor);
    const char *label = entry ? entry->label : bf_replay_label(roster->replay, actor);
    return label ? label : "";
}
