#include "questions.h"

#include "bundled.h"
#include "command.h"
#include "number.h"
#include "why.h"

#include <stdlib.h>

bool questions_open(questions *asked, const command_line *line, const bf_fight *fight) {
    const word_list *ticks = &line->values[OPTION_WHY];
    *asked = (questions){.why_count = ticks->count, .last_tick = -1, .furthest_tick = -1};
    asked->why_ticks = heap_array(ticks->count, sizeof *asked->why_ticks);
    for (size_t i = 0; i < ticks->count; i++) {
        uint64_t tick = 0;
        number_parse_whole(ticks->items[i], INT32_MAX, &tick);
        asked->why_ticks[i] = (int32_t)tick;
    }
    if (ticks->count > 0) {
        bundled_look_for_sources(&asked->lines, line->program, line->operands.items[0]);
        if (bf_fight_explain(fight) != BF_OK)
            return command_refuse("out of memory");
    }
    return watch_list_open(&asked->watches, &line->values[OPTION_WATCH], bf_fight_encounter(fight));
}

int32_t questions_last_why(const questions *asked) {
    int32_t last = -1;
    for (size_t i = 0; i < asked->why_count; i++)
        last = asked->why_ticks[i] > last ? asked->why_ticks[i] : last;
    return last;
}

static void print_watches_as_json(const watch_list *watches, const actor_roster *roster, int32_t tick) {
    json_writer json = {.out = stdout};
    json_open_object(&json, NULL);
    json_text(&json, "type", "watch");
    json_whole(&json, "tick", tick);
    json_open_object(&json, "values");
    for (const watched_value *value = watches->items; value < watches->items + watches->count; value++) {
        if (value->is_known)
            reading_write_json(&json, value->expression, &value->reading, roster);
        else
            json_null(&json, value->expression);
    }
    json_close_object(&json);
    json_close_object(&json);
}

static void log_watches(const watch_list *watches, event_log *log, int32_t tick) {
    for (const watched_value *value = watches->items; value < watches->items + watches->count; value++) {
        if (!value->has_changed)
            continue;
        char *sentence = heap_format("watch: %s ", value->expression);
        char *text = reading_text(&value->reading, log->roster);
        if (value->is_known)
            heap_append(&sentence, "= %s", text);
        else
            heap_append(&sentence, "has no value: %s", value->problem ? value->problem : "no actor is left");
        event_log_say(log, tick, sentence);
        free(text);
        free(sentence);
    }
}

static bool asks_why(const questions *asked, int32_t tick) {
    for (size_t i = 0; i < asked->why_count; i++)
        if (asked->why_ticks[i] == tick)
            return true;
    return false;
}

void questions_answer(questions *asked, const actor_roster *roster, event_log *log) {
    int32_t tick = bf_fight_tick(roster->fight) - 1;
    // A replay can hold several attempts.
    if (tick != asked->last_tick + 1) {
        choices_free(&asked->choices);
        asked->watches.has_been_read = false;
    }
    asked->last_tick = tick;
    asked->furthest_tick = tick > asked->furthest_tick ? tick : asked->furthest_tick;

    bool has_changed = watch_list_read(&asked->watches, roster->fight);
    if (has_changed && log)
        log_watches(&asked->watches, log, tick);
    else if (has_changed)
        print_watches_as_json(&asked->watches, roster, tick);

    if (asked->why_count > 0)
        choices_note(&asked->choices, roster->fight);
    if (asks_why(asked, tick))
        (log ? why_print : why_print_json)(roster, &asked->choices, &asked->lines);
}

int questions_finish(const questions *asked, int status) {
    if (questions_last_why(asked) <= asked->furthest_tick)
        return status;
    fflush(stdout);
    return command_error("--why %d: the fight stopped before that, after %d tick%s", (int)questions_last_why(asked),
                         (int)asked->furthest_tick + 1, plural(asked->furthest_tick + 1));
}

void questions_free(questions *asked) {
    watch_list_free(&asked->watches);
    choices_free(&asked->choices);
    source_lines_free(&asked->lines);
    free(asked->why_ticks);
}
