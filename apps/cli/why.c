#include "why.h"

#include "actor_moves.h"
#include "file_tree.h"
#include "json.h"
#include "play/journal.h"
#include "text.h"
#include "timeline_place.h"

#include <stdlib.h>
#include <string.h>

// All that is told of one actor.
typedef struct account {
    const bf_fight *fight;
    const bf_encounter *encounter;
    source_lines *lines;
    const char *label;
    bf_actor_info info;
    bf_timeline *timelines;
    int32_t timeline_count;
    const actor_choice *choice; // or NULL
    word_list moves;
} account;

static const char *word(const account *a, bf_name name) {
    return bf_encounter_text(a->encounter, name);
}

static const char *text_at(const account *a, bf_name file, int32_t line) {
    return source_line_trimmed(a->lines, a->encounter, word(a, file), line);
}

static bf_reason refusal_of(const account *a, const char *move) {
    bf_reason reason = BF_REASON_NONE;
    bf_actor_refusal(a->fight, a->info.id, bf_encounter_name(a->encounter, move), &reason);
    return reason;
}

// A new string: the path of a move, or of one of its keys.
static char *path_in_move(const account *a, const char *move, const char *key) {
    return heap_format("%s.%s%s%s", heading_of_move(a->encounter, move), move, *key ? "." : "", key);
}

static bool place_in_move(const account *a, const char *move, const char *key, bf_location *place) {
    char *path = path_in_move(a, move, key);
    bool is_there = bf_encounter_locate(a->encounter, path, place) == BF_OK;
    free(path);
    return is_there;
}

// Where the reason is written, or else the move.
static bf_location place_of_refusal(const account *a, const char *move, bf_reason reason) {
    bf_location place;
    if ((reason == BF_REASON_COOLDOWN && place_in_move(a, move, "cooldown", &place)) ||
        (reason == BF_REASON_NO_RESOURCE && place_in_move(a, move, "cost", &place)) ||
        (reason == BF_REASON_CONDITION &&
         (place_in_move(a, move, "if", &place) || place_in_move(a, move, "target", &place))))
        return place;
    place_in_move(a, move, "", &place);
    return place;
}

static const char *refusal_words(const account *a, const char *move, bf_reason reason) {
    bf_location unused;
    if (reason == BF_REASON_CONDITION && place_in_move(a, move, "target", &unused))
        return place_in_move(a, move, "if", &unused) ? "no target, or condition fails" : "no target";
    switch (reason) {
    case BF_REASON_NONE: return "usable";
    case BF_REASON_CONDITION: return "condition fails";
    case BF_REASON_COOLDOWN: return "cooling down";
    case BF_REASON_NO_RESOURCE: return "cannot pay";
    case BF_REASON_STUNNED: return "forbidden by a status";
    default: return bf_reason_text(reason);
    }
}

static void print_padded(const char *text, int width) {
    text_print(stdout, text);
    printf("%*s", width > text_width(text) ? width - text_width(text) : 1, "");
}

static void print_row(const char *name, const char *verdict, const char *file, int32_t line, const char *text) {
    enum { NAME_WIDTH = 22, VERDICT_WIDTH = 24 };
    fputs("    ", stdout);
    print_padded(name, NAME_WIDTH);
    if (verdict)
        print_padded(verdict, VERDICT_WIDTH);
    text_print(stdout, source_name(file));
    printf(":%d%s", (int)line, *text ? "  " : "");
    text_print(stdout, text);
    putchar('\n');
}

static void print_timelines(const account *a) {
    if (a->timeline_count > 0)
        puts("  is on:");
    for (int32_t i = 0; i < a->timeline_count; i++) {
        const bf_timeline *t = &a->timelines[i];
        const char *unnamed = t->foreground ? "(its own steps)" : "(alongside)";
        bf_location place = timeline_place(a->encounter, &a->info, t);
        print_row(t->move ? word(a, t->move) : unnamed, NULL, place.file, place.line,
                  source_line_trimmed(a->lines, a->encounter, place.file, place.line));
    }
}

static void print_choice(const account *a) {
    const bf_candidate *options = a->choice ? a->choice->options : NULL;
    for (size_t i = 0; a->choice && i < a->choice->option_count; i++) {
        const bf_candidate *option = &options[i];
        bool is_first = i == 0 || option->choice != options[i - 1].choice;
        if (is_first)
            printf("  %s on tick %d:\n", i == 0 ? "last chose" : "and then", (int)a->choice->tick);
        bool has_own_line = is_first || option->line != options[i - 1].line;
        print_row(option->move ? word(a, option->move) : "(steps)", journal_reason(option).text, word(a, option->file),
                  option->line, has_own_line ? text_at(a, option->file, option->line) : "");
    }
}

static void print_moves(const account *a) {
    if (a->moves.count > 0)
        puts("  moves now:");
    for (size_t i = 0; i < a->moves.count; i++) {
        const char *move = a->moves.items[i];
        bf_reason reason = refusal_of(a, move);
        bf_location place = place_of_refusal(a, move, reason);
        print_row(move, refusal_words(a, move, reason), place.file, place.line,
                  reason != BF_REASON_NONE ? source_line_trimmed(a->lines, a->encounter, place.file, place.line) : "");
    }
}

static void print_account(const account *a, json_writer *unused) {
    (void)unused;
    text_print(stdout, a->label);
    fputs(a->info.state ? ": " : "", stdout);
    text_print(stdout, word(a, a->info.state));
    putchar('\n');
    print_timelines(a);
    print_choice(a);
    print_moves(a);
}

static void write_name(json_writer *json, const char *key, const account *a, bf_name name) {
    json_text(json, key, name ? word(a, name) : NULL);
}

static void write_place(json_writer *json, const account *a, const char *file, int32_t line) {
    const char *text = source_line_trimmed(a->lines, a->encounter, file, line);
    json_text(json, "file", source_name(file));
    json_whole(json, "line", line);
    json_text(json, "text", *text ? text : NULL);
}

static void write_verdict(json_writer *json, const char *key, bf_reason reason) {
    json_bool(json, key, reason == BF_REASON_NONE);
    json_text(json, "reason", reason != BF_REASON_NONE ? bf_reason_text(reason) : NULL);
}

static void write_timelines(json_writer *json, const account *a) {
    json_open_array(json, "timelines");
    for (int32_t i = 0; i < a->timeline_count; i++) {
        const bf_timeline *t = &a->timelines[i];
        json_open_object(json, NULL);
        write_name(json, "move", a, t->move);
        json_whole(json, "depth", t->depth);
        json_bool(json, "main", t->foreground);
        bf_location place = timeline_place(a->encounter, &a->info, t);
        write_place(json, a, place.file, place.line);
        json_whole(json, "column", place.column);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_choice(json_writer *json, const account *a) {
    if (!a->choice) {
        json_null(json, "choice");
        return;
    }
    json_open_object(json, "choice");
    json_whole(json, "tick", a->choice->tick);
    json_open_array(json, "options");
    for (size_t i = 0; i < a->choice->option_count; i++) {
        const bf_candidate *option = &a->choice->options[i];
        json_open_object(json, NULL);
        json_whole(json, "choose", option->choice);
        write_name(json, "move", a, option->move);
        write_verdict(json, "picked", option->reason);
        json_float(json, "chance", option->chance);
        write_place(json, a, word(a, option->file), option->line);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

static void write_moves(json_writer *json, const account *a) {
    json_open_array(json, "moves");
    for (size_t i = 0; i < a->moves.count; i++) {
        const char *move = a->moves.items[i];
        bf_reason reason = refusal_of(a, move);
        bf_location place = place_of_refusal(a, move, reason);
        json_open_object(json, NULL);
        json_text(json, "move", move);
        write_verdict(json, "usable", reason);
        write_place(json, a, place.file, place.line);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_account(const account *a, json_writer *json) {
    json_open_object(json, NULL);
    json_text(json, "actor", a->label);
    write_name(json, "state", a, a->info.state);
    write_timelines(json, a);
    write_choice(json, a);
    write_moves(json, a);
    json_close_object(json);
}

static void tell_of_each(const actor_roster *roster, const choice_memory *choices, source_lines *lines,
                         void (*tell)(const account *, json_writer *), json_writer *json) {
    const bf_fight *fight = roster->fight;
    int32_t count = bf_fight_actors(fight, NULL, 0);
    bf_actor_info *actors = heap_array((size_t)count, sizeof *actors);
    bf_fight_actors(fight, actors, count);
    for (int32_t i = 0; i < count; i++) {
        bf_actor id = actors[i].id;
        account a = {fight, bf_fight_encounter(fight), lines, roster_label(roster, id), .info = actors[i]};
        a.timeline_count = bf_actor_timelines(fight, id, NULL, 0);
        a.timelines = heap_array((size_t)a.timeline_count, sizeof *a.timelines);
        bf_actor_timelines(fight, id, a.timelines, a.timeline_count);
        a.choice = choices_latest(choices, id);
        if (a.info.alive)
            a.moves = actor_moves(a.encounter, word(&a, a.info.kind));
        tell(&a, json);
        free((void *)a.moves.items);
        free(a.timelines);
    }
    free(actors);
}

void why_print(const actor_roster *roster, const choice_memory *choices, source_lines *lines) {
    printf("\nAfter tick %d:\n", (int)bf_fight_tick(roster->fight) - 1);
    tell_of_each(roster, choices, lines, print_account, NULL);
    putchar('\n');
}

void why_print_json(const actor_roster *roster, const choice_memory *choices, source_lines *lines) {
    json_writer json = {.out = stdout};
    json_open_object(&json, NULL);
    json_text(&json, "type", "why");
    json_whole(&json, "tick", bf_fight_tick(roster->fight) - 1);
    json_open_array(&json, "actors");
    tell_of_each(roster, choices, lines, write_account, &json);
    json_close_array(&json);
    json_close_object(&json);
}
