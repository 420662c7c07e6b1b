// Loads a script and plays it into a fight.
#include "number.h"
#include "script_private.h"
#include "text.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_PLAYER_LIMIT = 4 };

void script_report(input_script *script, const script_command *command, script_word word, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = heap_format_list(format, arguments);
    va_end(arguments);

    script->unprinted = heap_grow(script->unprinted, script->unprinted_count, sizeof *script->unprinted);
    script->unprinted[script->unprinted_count++] = (bf_diagnostic){
        .severity = script->fight ? BF_SEVERITY_WARNING : BF_SEVERITY_ERROR,
        .line = command->line,
        .column = word.column,
        .file = script->file,
        .message = message,
        .source_line = command->source_line,
    };
}

bool script_has_errors_enough(const input_script *script) {
    return script->unprinted_count >= MOST_SCRIPT_ERRORS;
}

static int compare_places(const void *first, const void *second) {
    const bf_diagnostic *a = first;
    const bf_diagnostic *b = second;
    return a->line != b->line ? a->line - b->line : a->column - b->column;
}

static bf_diagnostic at_its_origin(const input_script *script, bf_diagnostic problem) {
    if (!script->origins || problem.line == 0)
        return problem;
    const script_origin *origin = &script->origins[problem.line - 1];
    problem.file = origin->place.file;
    problem.line = origin->place.line;
    problem.column = origin->place.column + (origin->is_exact ? problem.column - 1 : 0);
    problem.source_line = origin->source_line ? origin->source_line : problem.source_line;
    return problem;
}

// Returns how many there were.
static int32_t print_problems(input_script *script) {
    size_t count = script->unprinted_count;
    if (count == 0)
        return 0;
    qsort(script->unprinted, count, sizeof *script->unprinted, compare_places);
    for (size_t i = 0; i < count; i++) {
        bf_diagnostic problem = at_its_origin(script, script->unprinted[i]);
        script->report(script->user, &problem);
        free((void *)script->unprinted[i].message);
    }
    free(script->unprinted);
    script->unprinted = NULL;
    script->unprinted_count = 0;
    return (int32_t)count;
}

static input_script *load_parts(const script_parts *parts, const char *file, const bf_encounter *encounter) {
    input_script *script = heap_array(1, sizeof *script);
    *script = (input_script){encounter, parts->report, parts->user, .file = heap_format("%s", file)};
    if (parts->line_count > 0) {
        script->origins = heap_array(parts->line_count, sizeof *script->origins);
        memcpy(script->origins, parts->origins, parts->line_count * sizeof *script->origins);
    }
    script_parse(script, parts->text);
    script_check(script);
    bool gave_up = script_has_errors_enough(script);
    if (print_problems(script) == 0)
        return script;
    if (gave_up)
        parts->report(parts->user, &(bf_diagnostic){.file = file,
                                                    .message = "the rest is not checked, after so many errors",
                                                    .source_line = ""});
    script_free(script);
    return NULL;
}

static void print_to_stream(void *stream, const bf_diagnostic *problem) {
    text_print_diagnostic(stream, problem);
}

static input_script *load(const char *text, const char *file, const bf_encounter *encounter, FILE *problems) {
    return load_parts(&(script_parts){.text = text, .report = print_to_stream, .user = problems}, file, encounter);
}

input_script *script_from_parts(const script_parts *parts, const bf_encounter *encounter) {
    return load_parts(parts, parts->line_count > 0 ? parts->origins[0].place.file : "<script>", encounter);
}

input_script *script_from_text(const char *text, const bf_encounter *encounter, FILE *problems) {
    return load(text, "<script>", encounter, problems);
}

input_script *script_from_file(const char *path, const bf_encounter *encounter, FILE *problems) {
    const char *file = strcmp(path, "-") == 0 ? "<stdin>" : path;
    bf_diagnostic problem;
    char *text = text_read_file(path, &problem);
    if (!text) {
        char *message = heap_format("cannot read this script: %s", problem.message);
        problem.file = file;
        problem.message = message;
        text_print_diagnostic(problems, &problem);
        free(message);
        return NULL;
    }
    input_script *script = load(text, file, encounter, problems);
    free(text);
    return script;
}

void script_free(input_script *script) {
    if (!script)
        return;
    roster_free(&script->roster);
    free(script->origins);
    free(script->commands);
    free(script->words);
    free(script->lines);
    free(script->file);
    free(script);
}

static int32_t player_limit(const bf_encounter *encounter) {
    const char *text = bf_encounter_lookup(encounter, "limits.players");
    uint64_t limit = 0;
    return text && number_parse_whole(text, INT32_MAX, &limit) ? (int32_t)limit : DEFAULT_PLAYER_LIMIT;
}

bf_fight *script_create_fight(input_script *script, const bf_fight_options *options) {
    bf_fight_options roomy = options ? *options : bf_fight_defaults();
    if (script->most_players > (roomy.players ? roomy.players : player_limit(script->encounter)))
        roomy.players = script->most_players;

    roster_free(&script->roster);
    script->next_command = 0;
    script->fight = bf_fight_create(script->encounter, &roomy);
    if (script->fight)
        script->roster = roster_create(script->fight);
    return script->fight;
}

// A double beyond the range of float has no defined conversion.
static float narrow(double value) {
    return fabs(value) <= FLT_MAX ? (float)value : INFINITY;
}

bf_error script_send(const script_command *command, bf_fight *fight, bf_actor actor, bf_actor target) {
    const double *numbers = command->numbers;
    bf_vec3 point = {narrow(numbers[0]), narrow(numbers[1]), narrow(numbers[2])};
    switch (command->verb) {
    case VERB_LEAVE: return bf_actor_leave(fight, actor);
    case VERB_PLACE: return bf_actor_place(fight, actor, point);
    case VERB_FACE: return bf_actor_face(fight, actor, narrow(numbers[0]));
    case VERB_MOVE: return bf_actor_move(fight, actor, narrow(numbers[0]), narrow(numbers[1]));
    case VERB_PRESS: return bf_actor_press(fight, actor, command->name_id);
    case VERB_PRESS_AT: return bf_actor_press_at(fight, actor, command->name_id, point);
    case VERB_PRESS_ON: return bf_actor_press_on(fight, actor, command->name_id, target);
    case VERB_RELEASE: return bf_actor_release(fight, actor, command->name_id);
    case VERB_DAMAGE: return bf_actor_damage(fight, actor, numbers[0]);
    case VERB_IMMORTAL: return bf_actor_set_immortal(fight, actor, 1);
    case VERB_SEND: return bf_actor_send(fight, actor, command->name_id, numbers[0]);
    case VERB_BROKEN:
    case VERB_JOIN: break;
    }
    return BF_OK;
}

static bf_error join(input_script *script, const char *label) {
    bf_actor actor = 0;
    bf_error error = bf_fight_join(script->fight, &actor);
    if (error == BF_OK)
        roster_join(&script->roster, actor, label);
    return error;
}

static void report_absence(input_script *script, const script_command *command) {
    bf_actor_info info;
    bool actor_is_there = bf_actor_get(script->fight, script_actor(script, command->actor.text), &info) == BF_OK;
    script_word absent = actor_is_there && command->target.text ? command->target : command->actor;
    script_report(script, command, absent, "'%s' %s on tick %d, so this line does nothing", absent.text,
                  script_actor(script, absent.text) ? "is gone" : "has not appeared", (int)command->tick);
}

static void play(input_script *script, const script_command *command) {
    bf_actor actor = script_actor(script, command->actor.text);
    bf_actor target = command->target.text ? script_actor(script, command->target.text) : 0;
    bf_error error = BF_ERROR_ACTOR;
    if (command->verb == VERB_JOIN)
        error = join(script, command->actor.text);
    else if (target || !command->target.text)
        error = script_send(command, script->fight, actor, target);

    if (error == BF_ERROR_ACTOR)
        report_absence(script, command);
    else if (error != BF_OK && error != BF_ERROR_FIGHT_OVER)
        script_report(script, command, command->keyword, "'%s' does nothing on tick %d: %s", command->keyword.text,
                      (int)command->tick, bf_error_text(error));
}

void script_send_due(input_script *script) {
    int32_t tick = bf_fight_tick(script->fight);
    while (script->next_command < script->command_count && script->commands[script->next_command].tick <= tick)
        play(script, &script->commands[script->next_command++]);
    print_problems(script);
}

bf_error script_step(input_script *script) {
    script_send_due(script);
    bf_error error = bf_fight_step(script->fight);
    if (error == BF_OK)
        roster_observe(&script->roster, bf_fight_events(script->fight));
    return error;
}

bf_actor script_actor(const input_script *script, const char *label) {
    return roster_actor(&script->roster, label);
}

const char *script_label(const input_script *script, bf_actor actor) {
    return roster_label(&script->roster, actor);
}

const actor_roster *script_roster(const input_script *script) {
    return &script->roster;
}

bool script_has_joiner(const input_script *script, const char *label) {
    for (size_t i = 0; i < script->command_count; i++)
        if (script->commands[i].verb == VERB_JOIN && strcmp(script->commands[i].actor.text, label) == 0)
            return true;
    return false;
}

int32_t script_most_players(const input_script *script) {
    return script->most_players;
}

int32_t script_last_tick(const input_script *script) {
    return script->command_count > 0 ? script->commands[script->command_count - 1].tick : -1;
}

int32_t script_next_press(const input_script *script) {
    for (size_t i = script->next_command; i < script->command_count; i++) {
        script_verb verb = script->commands[i].verb;
        if (verb == VERB_PRESS || verb == VERB_PRESS_AT || verb == VERB_PRESS_ON)
            return script->commands[i].tick;
    }
    return -1;
}
