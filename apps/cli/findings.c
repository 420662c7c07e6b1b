#include "findings.h"

#include "source_lines.h"
#include "text.h"

#include <string.h>

// Adds the source line, which lasts as long as `lines`. What a running fight finds has a line but no column, and so is
// put at the line's first word.
static bf_diagnostic quote(source_lines *lines, const loaded_arena *arena, bf_diagnostic item) {
    if (*item.source_line || !arena->encounter)
        return item;
    item.source_line = source_line(lines, arena->encounter, item.file, item.line);
    if (item.column == 1)
        item.column += (int32_t)strspn(item.source_line, " ");
    return item;
}

void findings_print(const loaded_arena *arena, const bf_diagnostic *items, int32_t count) {
    source_lines lines = {0};
    fflush(stdout);
    for (int32_t i = 0; i < count; i++) {
        bf_diagnostic quoted = quote(&lines, arena, items[i]);
        text_print_diagnostic(stderr, &quoted);
    }
    source_lines_free(&lines);
}

int32_t findings_errors(const bf_diagnostic *items, int32_t count) {
    int32_t errors = 0;
    for (int32_t i = 0; i < count; i++)
        errors += items[i].severity == BF_SEVERITY_ERROR;
    return errors;
}

static const char *problem_text(bf_problem problem) {
    switch (problem) {
    case BF_PROBLEM_USAGE: return "usage";
    case BF_PROBLEM_MEMORY: return "memory";
    case BF_PROBLEM_FILE: return "file";
    case BF_PROBLEM_SYNTAX: return "syntax";
    case BF_PROBLEM_VERSION: return "version";
    case BF_PROBLEM_DAMAGED: return "damaged";
    case BF_PROBLEM_DUPLICATE: return "duplicate";
    case BF_PROBLEM_UNKNOWN_KEY: return "unknown_key";
    case BF_PROBLEM_MISSING_KEY: return "missing_key";
    case BF_PROBLEM_TYPE: return "type";
    case BF_PROBLEM_UNKNOWN_NAME: return "unknown_name";
    case BF_PROBLEM_VALUE: return "value";
    case BF_PROBLEM_CYCLE: return "cycle";
    case BF_PROBLEM_TIMELESS_LOOP: return "timeless_loop";
    case BF_PROBLEM_LIMIT: return "limit";
    case BF_PROBLEM_BROKEN_PROMISE: return "broken_promise";
    case BF_PROBLEM_TWO_MEANINGS: return "two_meanings";
    case BF_PROBLEM_NO_TELEGRAPH: return "no_telegraph";
    case BF_PROBLEM_NO_RESPONSE: return "no_response";
    case BF_PROBLEM_PHASE: return "phase";
    case BF_PROBLEM_SHORT_WIND_UP: return "short_wind_up";
    case BF_PROBLEM_UNUSED: return "unused";
    case BF_PROBLEM_EXPECTATION: return "expectation";
    case BF_PROBLEM_STUN_LOCK: return "stun_lock";
    case BF_PROBLEM_FAULT: return "fault";
    case BF_PROBLEM_DEAD_CONDITION: return "dead_condition";
    case BF_PROBLEM_NO_ANSWER: return "no_answer";
    case BF_PROBLEM_TIGHT_WINDOW: return "tight_window";
    }
    return "unknown";
}

static void write_diagnostic(json_writer *json, const bf_diagnostic *diagnostic) {
    json_open_object(json, NULL);
    json_text(json, "severity", diagnostic->severity == BF_SEVERITY_ERROR ? "error" : "warning");
    json_text(json, "problem", problem_text(diagnostic->problem));
    json_text(json, "file", diagnostic->file);
    json_whole(json, "line", diagnostic->line);
    json_whole(json, "column", diagnostic->column);
    json_text(json, "message", diagnostic->message);
    json_close_object(json);
}

void findings_write(json_writer *json, const loaded_arena *arena, const bf_diagnostic *items, int32_t count) {
    int32_t errors = findings_errors(items, count);
    json_whole(json, "errors", errors);
    json_whole(json, "warnings", count - errors);
    json_open_array(json, "diagnostics");
    source_lines lines = {0};
    for (int32_t i = 0; i < count; i++) {
        bf_diagnostic quoted = quote(&lines, arena, items[i]);
        write_diagnostic(json, &quoted);
    }
    source_lines_free(&lines);
    json_close_array(json);
}

bool arena_stand_alone(loaded_arena *arena) {
    bf_diagnostics why;
    bf_encounter *alone = bf_encounter_stand_alone(arena->encounter, &why);
    if (!alone)
        findings_print(arena, why.items, why.count);
    bf_diagnostics_free(&why);
    if (!alone)
        return false;
    bf_encounter_free(arena->encounter);
    arena->encounter = alone;
    return true;
}
