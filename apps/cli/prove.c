#include "commands.h"
#include "findings.h"
#include "text.h"
#include "trial.h"

#include <stdlib.h>

static void write_name(json_writer *json, const char *key, const timed_proof *proof, bf_name name) {
    json_text(json, key, name ? bf_encounter_text(proof->encounter, name) : NULL);
}

static void write_answer(json_writer *json, const timed_proof *proof, const bf_answer *answer) {
    static const char *const kinds[] = {[BF_ANSWER_PRESS] = "press",
                                        [BF_ANSWER_WALK] = "walk",
                                        [BF_ANSWER_SEQUENCE] = "sequence",
                                        [BF_ANSWER_PLACE] = "place"};
    json_open_object(json, NULL);
    json_text(json, "kind", kinds[answer->kind]);
    write_name(json, "action", proof, answer->action);
    json_text(json, "text", answer->text);
    json_whole(json, "from", answer->from);
    json_whole(json, "to", answer->to);
    json_whole(json, "width", answer->width);
    json_bool(json, "reactable", proof_can_react(proof, answer));
    json_close_object(json);
}

static void write_margin(json_writer *json, const timed_proof *proof, const proof_row *row) {
    const bf_margin *margin = &row->margin;
    json_open_object(json, "margin");
    json_whole(json, "answer", margin->answer);
    json_whole(json, "window_ms", proof_milliseconds(proof, row->answers[margin->answer].width));
    json_whole(json, "spare_ms", proof_milliseconds(proof, margin->spare));
    if (margin->clearance >= 0) {
        json_number(json, "clearance", margin->clearance);
        json_whole(json, "at_ms", proof_milliseconds(proof, margin->tick));
        json_point(json, "position", margin->position);
    }
    json_close_object(json);
}

static void write_row(json_writer *json, const timed_proof *proof, const proof_row *row) {
    const bf_situation *situation = &row->situation;
    json_open_object(json, NULL);
    write_name(json, "actor", proof, situation->actor);
    write_name(json, "move", proof, situation->move);
    write_name(json, "after", proof, situation->before);
    json_whole(json, "phase", situation->phase);
    json_text(json, "standing", proof_standing_text(situation->standing));
    if (situation->warning < 0)
        json_null(json, "hits_at");
    else
        json_whole(json, "hits_at", situation->warning);
    json_whole(json, "variants", situation->variants);
    if (row->answer_count > 0)
        write_margin(json, proof, row);
    else
        json_null(json, "margin");
    json_open_array(json, "answers");
    for (int32_t i = 0; i < row->answer_count; i++)
        write_answer(json, proof, &row->answers[i]);
    json_close_array(json);
    json_close_object(json);
}

static void write_search(json_writer *json, const timed_proof *proof) {
    const bf_proof_info *info = &proof->info;
    json_bool(json, "done", info->done != 0);
    json_text(json, "grid", info->grid);
    json_whole(json, "reaction", info->reaction);
    json_whole(json, "depth", info->depth);
    json_whole(json, "states", info->states);
    json_whole(json, "steps", info->steps);
    json_whole(json, "fights", info->fights);
    json_whole(json, "hitless_fights", info->hitless_fights);
    json_open_array(json, "rolls");
    for (const bf_proof_roll *roll = proof->rolls; roll < proof->rolls + proof->roll_count; roll++) {
        json_open_object(json, NULL);
        json_whole(json, "line", roll->line);
        json_whole(json, "ways", roll->ways);
        json_bool(json, "enumerated", roll->enumerated != 0);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_assumptions(json_writer *json, const timed_proof *proof) {
    json_open_array(json, "assumptions");
    for (const bf_assumption *a = proof->assumptions; a < proof->assumptions + proof->assumption_count; a++) {
        json_open_object(json, NULL);
        json_text(json, "path", a->path);
        if (a->condition)
            json_bool(json, "value", a->value != 0);
        else
            json_number(json, "value", a->value);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_fixes(json_writer *json, const fix_list *fixes) {
    json_open_array(json, "fixes");
    for (const fix *f = fixes->items; f < fixes->items + fixes->count; f++) {
        json_open_object(json, NULL);
        json_open_array(json, "set");
        json_text(json, NULL, f->set);
        if (f->also)
            json_text(json, NULL, f->also);
        json_close_array(json);
        json_text(json, "text", f->text);
        json_text(json, "file", f->place.file);
        json_whole(json, "line", f->place.line);
        json_close_object(json);
    }
    json_close_array(json);
}

static void print_fixes(const fix_list *fixes) {
    if (fixes->count > 0)
        puts(fixes->count > 1 ? "Any one of these makes it fair:" : "This makes it fair:");
    for (const fix *f = fixes->items; f < fixes->items + fixes->count; f++) {
        char *text = heap_format("  %s:%d: %s", f->place.file, (int)f->place.line, f->text);
        text_print(stdout, text);
        putchar('\n');
        free(text);
    }
}

static void print_as_json(const trial *t, const char *witness) {
    const timed_proof *proof = &t->proof;
    const loaded_arena *arena = &t->arena;
    json_writer json = {.out = stdout};
    json_open_object(&json, NULL);
    json_text(&json, "verdict", bf_verdict_text(proof->info.verdict));
    json_text(&json, "summary", proof->info.summary);
    json_text(&json, "witness", witness);
    json_text(&json, "given", t->given);
    write_fixes(&json, &t->fixes);
    damage_write(&json, proof, t->damage);
    write_assumptions(&json, proof);
    write_search(&json, proof);
    json_open_array(&json, "situations");
    for (int32_t i = 0; i < proof->row_count; i++)
        write_row(&json, proof, &proof->rows[i]);
    json_close_array(&json);
    findings_write(&json, arena, proof->findings, proof->finding_count);
    json_close_object(&json);
}

// Only a situation's first line names it.
static void add_situation(text_table *table, const timed_proof *proof, const bf_situation *situation, bool is_first) {
    char *text = proof_situation_text(proof, situation);
    table_add(table, is_first ? text : " ");
    free(text);
    if (is_first && situation->warning >= 0)
        table_format(table, "%d", (int)situation->warning);
    else
        table_add(table, is_first ? "" : " ");
}

static void add_row(text_table *table, const timed_proof *proof, const proof_row *row) {
    static const char *const unanswered[] = {[BF_STANDING_HARMLESS] = "none needed",
                                             [BF_STANDING_ANSWERED] = "",
                                             [BF_STANDING_NO_ANSWER] = "no answer",
                                             [BF_STANDING_TRAP] = "no answer: a trap"};
    for (const bf_answer *answer = row->answers; answer < row->answers + row->answer_count; answer++) {
        add_situation(table, proof, &row->situation, answer == row->answers);
        table_format(table, "%d..%d%s", (int)answer->from, (int)answer->to, proof_can_react(proof, answer) ? "" : "*");
        table_format(table, "%d", (int)answer->width);
        table_add(table, answer->text);
    }
    if (row->answer_count == 0 || row->situation.standing != BF_STANDING_ANSWERED) {
        add_situation(table, proof, &row->situation, row->answer_count == 0);
        table_add(table, "");
        table_add(table, "");
        table_add(table, unanswered[row->situation.standing]);
    }
}

static void print_answers(const timed_proof *proof) {
    static const table_column columns[] = {
        {"move", false}, {"hits at", true}, {"window", false}, {"width", true}, {"answer", false}};
    text_table table = {.columns = columns, .column_count = COUNT_OF(columns)};
    for (int32_t i = 0; i < proof->row_count; i++)
        if (!proof->rows[i].situation.before || proof->rows[i].situation.standing != BF_STANDING_HARMLESS)
            add_row(&table, proof, &proof->rows[i]);
    table_print_apart(table);
    if (proof->row_count > 0)
        puts("\nTicks count from the first visible cue of the move that an answer is for.\n"
             "* marks a window that closes before the player can react.");
}

// The verdict comes last, where it does not scroll away.
static void print_as_text(const trial *t, const char *witness) {
    const timed_proof *proof = &t->proof;
    text_print(stdout, arena_title(&t->arena));
    putchar('\n');
    print_answers(proof);
    table_print_apart(proof_margin_table(proof));
    table_print_apart(proof_search_table(proof));
    printf("\n%s: ", bf_verdict_text(proof->info.verdict));
    text_print(stdout, proof->info.summary);
    putchar('\n');
    if (t->given || t->also) {
        fputs(t->given ? "That is with " : "It also passes with each of these alone: ", stdout);
        text_print(stdout, t->given ? t->given : t->also);
        puts(t->given ? ", which only the game sets. If it never does, list the name under `expect.unchanged`." : ".");
    }
    char *damage = damage_text(t->damage);
    if (damage)
        puts(damage);
    free(damage);
    print_fixes(&t->fixes);
    if (witness) {
        fputs("See for yourself: bossfight replay ", stdout);
        text_print_argument(stdout, witness);
        putchar('\n');
    } else if (proof->info.verdict == BF_VERDICT_UNFAIR && bf_proof_witness(proof->proof, NULL, 0) > 0) {
        puts("--witness FILE saves a fight that shows it.");
    }
}

// Sets `*path` to NULL unless it is written.
static int save_witness(const timed_proof *proof, const char **path) {
    int32_t size = bf_proof_witness(proof->proof, NULL, 0);
    if (size <= 0) {
        command_warn("there is no witness to save");
        *path = NULL;
        return EXIT_DONE;
    }
    void *bytes = heap_array((size_t)size, 1);
    bf_proof_witness(proof->proof, bytes, size);
    int status = command_write(*path, bytes, (size_t)size);
    free(bytes);
    *path = status == EXIT_DONE ? *path : NULL;
    return status;
}

static int tell(const trial *t, const command_line *line) {
    const char *witness = option_text(line, OPTION_WITNESS);
    int status = witness ? save_witness(&t->proof, &witness) : EXIT_DONE;
    if (option_given(line, OPTION_JSON))
        print_as_json(t, witness);
    else
        print_as_text(t, witness);
    findings_print(&t->arena, t->proof.findings, t->proof.finding_count);
    return status != EXIT_DONE ? status : trial_status(t);
}

int prove_command(const command_line *line) {
    trial t = {0};
    bool ran = arena_open(&t.arena, line, line->operands.items[0]) &&
               arena_allows_output(&t.arena, line, OPTION_WITNESS, OUTPUT_REPLAY) && trial_run(&t, line);
    int status = ran ? tell(&t, line) : EXIT_BAD_INPUT;
    trial_free(&t);
    return status;
}
