#include "wanted.h"

#include "file_tree.h"
#include "number.h"
#include "suggest.h"
#include "text.h"
#include "watch_list.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// About one step of the fight's fixed point, so that a typed 0.1 equals the fight's.
static const double DEFAULT_TOLERANCE = 0.00002;

static bool refuse_word(scenario *s, spot at, suggestion *search, const char *singular, const char *plural) {
    char *advice = suggest_finish(search, plural);
    scenario_refuse(s, at, "there is no %s '%s'%s", singular, search->typed, advice);
    free(advice);
    return false;
}

int read_listed_word(scenario *s, spot at, const char *(*text_of)(int), const char *singular, const char *plural) {
    const char *word = spot_text(s, at);
    for (int i = 0; strcmp(text_of(i), "unknown") != 0; i++)
        if (strcmp(text_of(i), word) == 0)
            return i;
    suggestion search = suggest_for(word);
    for (int i = 0; strcmp(text_of(i), "unknown") != 0; i++)
        suggest_offer(&search, text_of(i));
    refuse_word(s, at, &search, singular, plural);
    return -1;
}

static const char *outcome_text(int value) {
    return bf_outcome_text((bf_outcome)value);
}

static const char *reason_text(int value) {
    return bf_reason_text((bf_reason)value);
}

static const char *result_text(int value) {
    return bf_result_text((bf_result)value);
}

enum { MOST_HEADINGS = 6 };

// Where the file defines the words of a key. An attack's `name` is a word of the file too, but no event's `attack`.
typedef struct word_home {
    const char *key, *event; // `event` is the start of a type's name
    const char *singular, *plural;
    const char *headings[MOST_HEADINGS + 1];
} word_home;

static const word_home homes[] = {
    {"attack", "attack_", "attack", "attacks", {"attacks"}},
    {"attack", "fire", "projectile", "projectiles", {"projectiles"}},
    {"attack", "", "attack", "sources of hits", {"attacks", "projectiles", "moves", "defences", "statuses", "actors"}},
    {"move", "", "move", "moves", {"moves", "attacks", "defences"}},
    {"state", "", "state", "states", {"moves", "attacks", "defences"}},
    {"status", "", "status", "statuses", {"statuses"}},
    {"signal", "", "signal", "signals", {"signals"}},
    {"kind", "", "kind of actor", "kinds", {"actors"}},
};

static void offer_keys(suggestion *search, const bf_encounter *encounter, const char *heading) {
    for (int32_t i = 0; i < bf_encounter_count(encounter, heading); i++)
        suggest_offer(search, bf_encounter_key(encounter, heading, i));
}

static bool check_in_home(scenario *s, spot at, const word_home *home, const char *word) {
    static const char *const built_in_states[] = {"intro", "idle", "staggered", "defeated"};
    size_t built_in = strcmp(home->key, "state") == 0 ? COUNT_OF(built_in_states) : 0;
    for (size_t i = 0; i < built_in; i++)
        if (strcmp(word, built_in_states[i]) == 0)
            return true;
    for (const char *const *heading = home->headings; *heading; heading++)
        if (tree_defines(s->encounter, *heading, word))
            return true;
    suggestion search = suggest_for(word);
    for (size_t i = 0; i < built_in; i++)
        suggest_offer(&search, built_in_states[i]);
    for (const char *const *heading = home->headings; *heading; heading++)
        offer_keys(&search, s->encounter, *heading);
    return refuse_word(s, at, &search, home->singular, home->plural);
}

static bool check_name(scenario *s, spot at, const char *event, const char *word) {
    for (const word_home *home = homes; event && home < homes + COUNT_OF(homes); home++)
        if (strcmp(home->key, at.key) == 0 && strncmp(event, home->event, strlen(home->event)) == 0)
            return check_in_home(s, at, home, word);
    if (bf_encounter_name(s->encounter, word))
        return true;
    suggestion search = suggest_for(word);
    for (bf_name name = 1; *bf_encounter_text(s->encounter, name); name++)
        suggest_offer(&search, bf_encounter_text(s->encounter, name));
    if (search.nearest)
        return refuse_word(s, at, &search, "word", "words");
    free(suggest_finish(&search, "words"));
    return scenario_refuse(s, at, "the arena has no word '%s'", word);
}

// The length of `kind` in a label such as `kind.2`, or else of the whole.
static size_t kind_length(const char *label) {
    const char *dot = strrchr(label, '.');
    uint64_t ordinal = 0;
    bool is_numbered = dot && dot[1] != '0' && number_parse_whole(dot + 1, INT32_MAX, &ordinal);
    return is_numbered ? (size_t)(dot - label) : strlen(label);
}

static bool check_actor(scenario *s, spot at, wanted_value *wanted) {
    char *kind = heap_format("%.*s", (int)kind_length(wanted->word), wanted->word);
    bool is_of_the_file = tree_defines(s->encounter, "actors", kind);
    wanted->is_kind = is_of_the_file && strcmp(kind, wanted->word) == 0;
    free(kind);
    if (is_of_the_file || script_has_joiner(s->script, wanted->word))
        return true;
    suggestion search = suggest_for(wanted->word);
    offer_keys(&search, s->encounter, "actors");
    return refuse_word(s, at, &search, "actor", "actors");
}

static bool read_condition(scenario *s, spot at, wanted_value *wanted) {
    bool flag = false;
    bool is_valid = text_parse_flag(wanted->word, &flag);
    wanted->range.least = wanted->range.most = flag;
    return is_valid || scenario_refuse(s, at, "a condition is true or false, not '%s'", wanted->word);
}

// Two numbers lie in the plane of the fight, as they do in the arena's file.
static bool read_point(scenario *s, spot at, wanted_value *wanted) {
    bf_encounter_info info;
    bf_encounter_get(s->encounter, &info);
    name_list parts = spot_items(s, at);
    bool is_valid =
        parts.count == 2 || parts.count == 3 || scenario_refuse(s, at, "expected a point, such as [0, 0, 8]");
    for (size_t i = 0; is_valid && i < parts.count; i++) {
        size_t axis = i == 1 && parts.count == 2 && info.view == BF_VIEW_TOP ? 2 : i;
        is_valid = read_number(s, (spot){parts.items[i], NULL}, ANY_NUMBER, &wanted->point[axis]);
    }
    name_list_free(&parts);
    wanted->text = heap_format("[%s, %s, %s]", number_format(wanted->point[0]).text,
                               number_format(wanted->point[1]).text, number_format(wanted->point[2]).text);
    return is_valid;
}

static bool means_none(const scenario *s, const wanted_value *wanted, const char *event) {
    bool can_be_none = wanted->kind != VALUE_CONDITION && (event || wanted->kind != VALUE_NUMBER);
    return can_be_none && (strcmp(wanted->word, "none") == 0 || strcmp(wanted->word, "nobody") == 0) &&
           !bf_encounter_name(s->encounter, wanted->word);
}

bool wanted_read(scenario *s, spot at, value_kind kind, const char *event, wanted_value *wanted) {
    *wanted = (wanted_value){.kind = kind, .tolerance = DEFAULT_TOLERANCE, .word = spot_text(s, at)};
    spot tolerance = {at.path, "tolerance"};
    if (!read_number(s, tolerance, ANY_NUMBER, &wanted->tolerance))
        return false;
    if (wanted->tolerance < 0)
        return scenario_refuse(s, tolerance, "a tolerance cannot be negative");
    if (kind == VALUE_POINT)
        return read_point(s, at, wanted);
    if (!wanted->word)
        return scenario_refuse(s, at, "expected one value here, but found a list");
    wanted->text = heap_format("%s", wanted->word);
    wanted->is_none = means_none(s, wanted, event);
    if (wanted->is_none)
        return true;
    switch (kind) {
    case VALUE_CONDITION: return read_condition(s, at, wanted);
    case VALUE_ACTOR: return check_actor(s, at, wanted);
    case VALUE_NAME: return check_name(s, at, event, wanted->word);
    case VALUE_OUTCOME: return read_listed_word(s, at, outcome_text, "outcome", "outcomes") >= 0;
    case VALUE_REASON: return read_listed_word(s, at, reason_text, "reason", "reasons") >= 0;
    case VALUE_RESULT: return read_listed_word(s, at, result_text, "result", "results") >= 0;
    default: return read_span(s, at, ANY_NUMBER, &wanted->range);
    }
}

// The first of a kind has the kind as its label, so `imp.1` is the way to mean that one alone.
static bool is_actor(const wanted_value *wanted, const char *label) {
    size_t length = strlen(wanted->word);
    if (wanted->is_kind)
        return kind_length(label) == length && strncmp(label, wanted->word, length) == 0;
    return strcmp(label, wanted->word) == 0 ||
           (strncmp(wanted->word, label, strlen(label)) == 0 && strcmp(wanted->word + strlen(label), ".1") == 0);
}

// A float has too few digits for the default tolerance far from the origin.
static bool is_near(double wanted, float found, double tolerance) {
    return fabs(wanted - (double)found) <= tolerance || (fabs(wanted) < 1e9 && (float)wanted == found);
}

bool wanted_matches(const wanted_value *wanted, const found_value *found) {
    if (wanted->is_none || found->is_none)
        return wanted->is_none == found->is_none;
    double slack = wanted->tolerance;
    bf_vec3 point = found->reading.point;
    switch (wanted->kind) {
    case VALUE_NUMBER:
        return span_holds((span){wanted->range.least - slack, wanted->range.most + slack}, found->reading.number);
    case VALUE_CONDITION: return span_holds(wanted->range, found->reading.number != 0);
    case VALUE_POINT:
        return is_near(wanted->point[0], point.x, slack) && is_near(wanted->point[1], point.y, slack) &&
               is_near(wanted->point[2], point.z, slack);
    case VALUE_ACTOR: return is_actor(wanted, found->word);
    default: return strcmp(wanted->word, found->word) == 0;
    }
}

found_value found_in_reading(const scenario *s, bf_reading reading) {
    found_value found = {.reading = reading};
    if (reading.type == BF_READING_ACTOR)
        found.word = script_label(s->script, reading.actor);
    if (reading.type == BF_READING_NAME)
        found.word = bf_encounter_text(s->encounter, reading.name);
    found.is_none = found.word && !*found.word;
    return found;
}

char *found_text(const scenario *s, const found_value *found) {
    if (found->is_none || found->word)
        return heap_format("%s", found->is_none ? "none" : found->word);
    return reading_text(&found->reading, script_roster(s->script));
}
