// Cuts a script into commands, knowing nothing of the encounter.
#include "number.h"
#include "script_private.h"
#include "suggest.h"
#include "text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    TICK_WORD,
    ACTOR_WORD,
    KEYWORD_WORD,
    FIRST_ARGUMENT,
    MOST_ARGUMENTS = MOST_WORDS - FIRST_ARGUMENT,
    LAST_TICK = (1 << 30) - 1
};

// Lower-case parts stand for themselves; capitals other than ACTION, MESSAGE and ACTOR are numbers.
typedef struct command_form {
    script_verb verb;
    const char *keyword;
    const char *parts[MOST_ARGUMENTS + 1];
} command_form;

static const command_form forms[] = {
    {VERB_PLACE, "place", {"X", "Y", "Z"}},
    {VERB_FACE, "face", {"DEGREES"}},
    {VERB_MOVE, "move", {"X", "Z"}},
    {VERB_PRESS, "press", {"ACTION"}},
    {VERB_PRESS_AT, "press", {"ACTION", "at", "X", "Y", "Z"}},
    {VERB_PRESS_ON, "press", {"ACTION", "on", "ACTOR"}},
    {VERB_RELEASE, "release", {"ACTION"}},
    {VERB_DAMAGE, "damage", {"AMOUNT"}},
    {VERB_IMMORTAL, "immortal", {NULL}},
    {VERB_JOIN, "join", {NULL}},
    {VERB_LEAVE, "leave", {NULL}},
    {VERB_SEND, "send", {"MESSAGE"}},
    {VERB_SEND, "send", {"MESSAGE", "AMOUNT"}},
};

static bool is_keyword(const char *text) {
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (strcmp(forms[i].keyword, text) == 0)
            return true;
    return false;
}

static bool is_literal(const char *part) {
    return part[0] >= 'a' && part[0] <= 'z';
}

// How many arguments agree with the form before the first that does not.
static size_t agreeing_arguments(const command_form *form, const line_words *words) {
    size_t count = 0;
    for (; form->parts[count] && FIRST_ARGUMENT + count < words->count; count++)
        if (is_literal(form->parts[count]) &&
            strcmp(form->parts[count], words->items[FIRST_ARGUMENT + count].text) != 0)
            break;
    return count;
}

static const command_form *find_form(const line_words *words) {
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (strcmp(forms[i].keyword, words->items[KEYWORD_WORD].text) != 0)
            continue;
        size_t agreeing = agreeing_arguments(&forms[i], words);
        if (!forms[i].parts[agreeing] && FIRST_ARGUMENT + agreeing == words->count)
            return &forms[i];
    }
    return NULL;
}

static void report_unknown_keyword(input_script *script, script_command *command) {
    suggestion search = suggest_for(command->keyword.text);
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (i == 0 || strcmp(forms[i].keyword, forms[i - 1].keyword) != 0)
            suggest_offer(&search, forms[i].keyword);
    // Otherwise one slip here would make an error of every later line of this actor.
    if (search.nearest && strcmp(search.nearest, "join") == 0)
        command->verb = VERB_JOIN;
    char *advice = suggest_finish(&search, "commands");
    script_report(script, command, command->keyword, "unknown command '%s'%s", command->keyword.text, advice);
    free(advice);
}

static bool is_literal_in_capitals(const char *word) {
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        for (const char *const *part = forms[i].parts; *part; part++)
            if (is_literal(*part) && strcmp(*part, word) != 0 && text_same_letters(*part, word))
                return true;
    return false;
}

static void report_wrong_arguments(input_script *script, const script_command *command, const line_words *words) {
    char *usage = NULL;
    size_t furthest = 0;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (strcmp(forms[i].keyword, command->keyword.text) != 0)
            continue;
        heap_append(&usage, "%s'%s", usage ? " or " : "", forms[i].keyword);
        for (const char *const *part = forms[i].parts; *part; part++)
            heap_append(&usage, " %s", *part);
        heap_append(&usage, "'");
        size_t agreeing = agreeing_arguments(&forms[i], words);
        furthest = agreeing > furthest ? agreeing : furthest;
    }
    script_word bad_word = words->items[FIRST_ARGUMENT + furthest];
    if (is_literal_in_capitals(bad_word.text))
        script_report(script, command, bad_word, "'%s' must be in lower case", bad_word.text);
    else if (*bad_word.text)
        script_report(script, command, bad_word, "'%s' does not belong here; write %s", bad_word.text, usage);
    else
        script_report(script, command, bad_word, "the line ends too soon; write %s, with spaces between", usage);
    free(usage);
}

static void parse_number(input_script *script, script_command *command, script_word word, size_t index) {
    if (index == 0)
        command->first_number = word;
    if (number_parse(word.text, &command->numbers[index]))
        return;
    command->numbers[index] = 0;
    char *message = number_error_text(word.text);
    script_report(script, command, word, "%s", message);
    free(message);
}

static void parse_arguments(input_script *script, script_command *command, const line_words *words) {
    const command_form *form = find_form(words);
    if (!form) {
        report_wrong_arguments(script, command, words);
        return;
    }
    command->verb = form->verb;
    size_t number_count = 0;
    for (size_t i = 0; form->parts[i]; i++) {
        const char *part = form->parts[i];
        script_word word = words->items[FIRST_ARGUMENT + i];
        if (strcmp(part, "ACTION") == 0 || strcmp(part, "MESSAGE") == 0)
            command->name = word;
        else if (strcmp(part, "ACTOR") == 0)
            command->target = word;
        else if (!is_literal(part))
            parse_number(script, command, word, number_count++);
    }
}

// 45.0 is tick 45, but 1.000 is a thousand to some and 1 to others.
static void parse_tick(input_script *script, script_command *command, script_word word) {
    const char *point = strchr(word.text, '.');
    double tick = 0;
    if (strchr(word.text, ',') || (point && strcmp(point, ".000") == 0))
        script_report(
            script, command, word,
            "'%s' is not a tick; write a whole number, with no decimal comma and no separator between thousands",
            word.text);
    else if (!number_parse(word.text, &tick) || tick < 0 || tick > LAST_TICK || tick != floor(tick))
        script_report(script, command, word, "'%s' is not a tick; write a whole number from 0 to %d", word.text,
                      LAST_TICK);
    else
        command->tick = (int32_t)tick;
}

// False for a line so far from a command that more errors about it would only mislead.
static bool looks_like_a_command(input_script *script, const script_command *command, const line_words *words) {
    const script_word *word = words->items;
    const char *shape = "a line is TICK ACTOR COMMAND [ARGUMENTS], with spaces between";
    if (words->text_error)
        script_report(script, command, (script_word){"", words->text_error_column}, "%s", words->text_error);
    else if (!strchr("0123456789+-.", word[TICK_WORD].text[0]))
        script_report(script, command, word[TICK_WORD], "the tick is missing; %s, and a comment starts with #", shape);
    else if (is_keyword(word[ACTOR_WORD].text) && !is_keyword(word[KEYWORD_WORD].text))
        script_report(script, command, word[ACTOR_WORD], "the actor is missing; %s", shape);
    else if (words->count <= KEYWORD_WORD)
        script_report(script, command, word[words->count], "the line ends too soon; %s", shape);
    else
        return true;
    return false;
}

static void parse_line(input_script *script, int32_t line, size_t offset) {
    script_command command = {.tick = UNKNOWN_TICK, .line = line, .source_line = script->lines + offset};
    line_words words = script_split(script->words + offset);
    if (words.count == 0 || !looks_like_a_command(script, &command, &words))
        return;

    parse_tick(script, &command, words.items[TICK_WORD]);
    command.actor = words.items[ACTOR_WORD];
    command.keyword = words.items[KEYWORD_WORD];
    if (is_keyword(command.keyword.text))
        parse_arguments(script, &command, &words);
    else
        report_unknown_keyword(script, &command);
    script->commands = heap_grow(script->commands, script->command_count, sizeof command);
    script->commands[script->command_count++] = command;
}

static int compare_commands(const void *first, const void *second) {
    const script_command *a = first;
    const script_command *b = second;
    if (a->tick != b->tick)
        return a->tick - b->tick;
    int joins_first = (b->verb == VERB_JOIN) - (a->verb == VERB_JOIN);
    return joins_first ? joins_first : a->line - b->line;
}

// Moves past the line and its ending, whichever that is, and returns the line's length.
static size_t take_line(const char **text) {
    size_t length = strcspn(*text, "\r\n");
    *text += length;
    *text += **text == '\r';
    *text += **text == '\n';
    return length;
}

static bool is_within_limits(input_script *script, const char *text) {
    script_command place = {.line = 1, .source_line = ""};
    for (; *text && script->unprinted_count == 0; place.line++) {
        if (place.line > MOST_SCRIPT_LINES)
            script_report(script, &place, (script_word){"", 1}, "a script has %d lines at most", MOST_SCRIPT_LINES);
        else if (take_line(&text) > LONGEST_SCRIPT_LINE)
            script_report(script, &place, (script_word){"", 1}, "a line has %d bytes at most", LONGEST_SCRIPT_LINE);
    }
    return script->unprinted_count == 0;
}

void script_parse(input_script *script, const char *text) {
    if (!is_within_limits(script, text))
        return;
    script->lines = heap_format("%s", text);
    script->words = heap_format("%s", text);
    const char *next = text;
    for (int32_t line = 1; *next && !script_has_errors_enough(script); line++) {
        size_t start = (size_t)(next - text);
        size_t end = start + take_line(&next);
        script->lines[end] = script->words[end] = '\0';
        parse_line(script, line, start);
    }
    if (script->command_count > 0)
        qsort(script->commands, script->command_count, sizeof *script->commands, compare_commands);
}
