#include "commands.h"
#include "findings.h"
#include "number.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

typedef struct checked_arena {
    const char *name;
    loaded_arena arena;
    bf_diagnostics alone;    // what the check finds in it
    bf_diagnostics together; // and in it with those before it
    bf_diagnostic *items;    // of its load, and then the findings that are its own
    int32_t count;
} checked_arena;

static void add_item(checked_arena *checked, const bf_diagnostic *item) {
    checked->items = heap_grow(checked->items, (size_t)checked->count, sizeof *item);
    checked->items[checked->count++] = *item;
}

static void add_items(checked_arena *checked, const bf_diagnostics *found) {
    for (int32_t i = 0; i < found->count; i++)
        add_item(checked, &found->items[i]);
}

static void check(const bf_encounter *const *encounters, size_t count, bf_diagnostics *findings) {
    if (bf_check(encounters, (int32_t)count, NULL, findings) != BF_OK)
        heap_require(NULL);
}

static bool is_listed(const checked_arena *all, size_t count, const bf_diagnostic *item) {
    for (size_t i = 0; i < count; i++)
        for (const bf_diagnostic *other = all[i].items; other && other < all[i].items + all[i].count; other++)
            if (other->line == item->line && strcmp(other->file, item->file) == 0 &&
                strcmp(other->message, item->message) == 0)
                return true;
    return false;
}

// A conflict is reported for the arena whose file has it. One in an include goes to the arena that caused it.
static void add_clashes(checked_arena *all, size_t latest) {
    const bf_diagnostics *found = &all[latest].together;
    for (int32_t i = 0; i < found->count; i++) {
        const bf_diagnostic *item = &found->items[i];
        if (item->problem != BF_PROBLEM_TWO_MEANINGS || is_listed(all, latest + 1, item))
            continue;
        size_t owner = 0;
        while (owner < latest && strcmp(all[owner].arena.path, item->file) != 0)
            owner++;
        add_item(&all[owner], item);
    }
}

static bool any_clash(const bf_encounter *const *encounters, size_t count) {
    bf_diagnostics found;
    check(encounters, count, &found);
    bool clash = false;
    for (int32_t i = 0; i < found.count; i++)
        clash |= found.items[i].problem == BF_PROBLEM_TWO_MEANINGS;
    bf_diagnostics_free(&found);
    return clash;
}

static void check_together(checked_arena *all, size_t count) {
    const bf_encounter **encounters = heap_array(count, sizeof(const bf_encounter *));
    size_t loaded = 0;
    for (size_t i = 0; i < count; i++)
        if (all[i].arena.encounter)
            encounters[loaded++] = all[i].arena.encounter;
    bool clash = loaded > 1 && any_clash(encounters, loaded);
    for (size_t i = 0, so_far = 0; clash && i < count; i++) {
        if (!all[i].arena.encounter)
            continue;
        check(encounters, ++so_far, &all[i].together);
        add_clashes(all, i);
    }
    free(encounters);
}

static void check_alone(checked_arena *checked, const command_line *line) {
    arena_open(&checked->arena, line, checked->name);
    const bf_encounter *encounter = checked->arena.encounter;
    if (encounter)
        check(&encounter, 1, &checked->alone);
    add_items(checked, &checked->arena.diagnostics);
    add_items(checked, &checked->alone);
}

static void print_as_json(const checked_arena *checked) {
    json_writer json = {.out = stdout};
    json_open_object(&json, NULL);
    json_text(&json, "arena", checked->name);
    json_bool(&json, "loaded", checked->arena.encounter != NULL);
    findings_write(&json, &checked->arena, checked->items, checked->count);
    json_close_object(&json);
}

static void print_as_text(const checked_arena *checked) {
    int errors = (int)findings_errors(checked->items, checked->count);
    int warnings = (int)checked->count - errors;
    text_print(stdout, checked->name);
    if (errors > 0)
        printf(": %d error%s", errors, plural(errors));
    else
        printf(": ok");
    if (warnings > 0)
        printf(", %d warning%s", warnings, plural(warnings));
    putchar('\n');
}

static int tell(const checked_arena *checked, const command_line *line) {
    int32_t told = checked->arena.diagnostics.count;
    if (checked->count > told)
        findings_print(&checked->arena, checked->items + told, checked->count - told);
    if (option_given(line, OPTION_JSON))
        print_as_json(checked);
    else
        print_as_text(checked);
    if (!checked->arena.encounter)
        return EXIT_BAD_INPUT;
    return findings_errors(checked->items, checked->count) > 0 ? EXIT_FINDING : EXIT_DONE;
}

int check_command(const command_line *line) {
    size_t count = line->operands.count;
    checked_arena *all = heap_array(count, sizeof *all);
    for (size_t i = 0; i < count; i++) {
        all[i].name = line->operands.items[i];
        check_alone(&all[i], line);
    }
    check_together(all, count);

    int worst = EXIT_DONE;
    for (size_t i = 0; i < count; i++) {
        int status = tell(&all[i], line);
        worst = status > worst ? status : worst;
    }
    for (size_t i = 0; i < count; i++) {
        free(all[i].items);
        bf_diagnostics_free(&all[i].alone);
        bf_diagnostics_free(&all[i].together);
        arena_close(&all[i].arena);
    }
    free(all);
    return worst;
}
