#include "arena.h"
#include "commands.h"
#include "number.h"
#include "table.h"

#include <stdio.h>
#include <stdlib.h>

static const table_column columns[] = {
    {"attack", false},  {"name", false},  {"startup", true},   {"active", true}, {"recovery", true}, {"total", true},
    {"cooldown", true}, {"damage", true}, {"response", false}, {"lead", true},   {"signal", false},
};

static void add_span(text_table *table, bf_span span, const char *if_unknown) {
    if (!span.known) {
        table_add(table, if_unknown);
        return;
    }
    number_text least = number_format(span.least);
    number_text most = number_format(span.most);
    char *text = span.most > span.least ? heap_format("%s..%s", least.text, most.text) : heap_format("%s", least.text);
    table_add(table, text);
    free(text);
}

static bf_span total_ticks(const bf_attack_info *attack) {
    return (bf_span){
        .known = attack->startup.known && attack->active.known && attack->recovery.known,
        .least = attack->startup.least + attack->active.least + attack->recovery.least,
        .most = attack->startup.most + attack->active.most + attack->recovery.most,
    };
}

// A span is unknown both when the key is absent and when the running fight decides it; the file tells which.
static const char *why_unknown(const bf_encounter *encounter, const bf_attack_info *attack, const char *key) {
    char *path = heap_format("attacks.%s.%s", bf_encounter_text(encounter, attack->id), key);
    bool given = bf_encounter_lookup(encounter, path) || bf_encounter_count(encounter, path) > 0;
    free(path);
    return given ? "varies" : "";
}

static void add_response(text_table *table, const bf_encounter *encounter, const bf_attack_info *attack) {
    const char *response = bf_encounter_text(encounter, attack->response);
    char *text = heap_format("%s%s%s", response, *response && attack->unblockable ? ", " : "",
                             attack->unblockable ? "unblockable" : "");
    table_add(table, text);
    free(text);
}

static void add_attack(text_table *table, const bf_encounter *encounter, const bf_attack_info *attack) {
    table_add(table, bf_encounter_text(encounter, attack->id));
    table_add(table, attack->name == attack->id ? "" : bf_encounter_text(encounter, attack->name));
    add_span(table, attack->startup, why_unknown(encounter, attack, "startup"));
    add_span(table, attack->active, why_unknown(encounter, attack, "active"));
    add_span(table, attack->recovery, why_unknown(encounter, attack, "recovery"));
    add_span(table, total_ticks(attack), "");
    add_span(table, attack->cooldown, why_unknown(encounter, attack, "cooldown"));
    add_span(table, attack->damage, why_unknown(encounter, attack, "damage"));
    add_response(table, encounter, attack);
    add_span(table, attack->lead, why_unknown(encounter, attack, "telegraph.lead"));
    table_add(table, bf_encounter_text(encounter, attack->signal));
}

static int print_frames(const command_line *line, const loaded_arena *arena) {
    (void)line;
    int32_t count = bf_encounter_attacks(arena->encounter, NULL, 0);
    if (count == 0) {
        puts("This arena has no attacks.");
        return EXIT_DONE;
    }
    bf_attack_info *attacks = heap_array((size_t)count, sizeof *attacks);
    bf_encounter_attacks(arena->encounter, attacks, count);
    text_table table = {.columns = columns, .column_count = COUNT_OF(columns)};
    for (int32_t i = 0; i < count; i++)
        add_attack(&table, arena->encounter, &attacks[i]);
    table_finish(&table);
    free(attacks);

    bf_encounter_info info;
    bf_encounter_get(arena->encounter, &info);
    printf("\nTimes are in ticks, %d to a second. The signal shows 'lead' ticks before the hit.\n",
           (int)info.tick_rate);
    return EXIT_DONE;
}

int frames_command(const command_line *line) {
    return with_arena(line, print_frames);
}
