// Finds what is wrong with a script before it runs. Each command is tried on a fight that is never stepped, so
// the library's own rules decide which actions and numbers are allowed.
#include "number.h"
#include "party.h"
#include "script_private.h"
#include "suggest.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_GUESTS_OFFERED = 256 }; // as what a misspelt name may have meant

// Someone who joins somewhere in the script.
typedef struct script_guest {
    const char *label;
    const script_command *first_join;
    bool present;
} script_guest;

typedef struct script_checker {
    input_script *script;
    bf_fight *trial_fight;
    actor_roster roster;
    bf_actor player;
    script_guest *guests; // sorted by label
    size_t guest_count;
    int32_t players;
    bool too_many_players;
} script_checker;

static int compare_guests(const void *first, const void *second) {
    return strcmp(((const script_guest *)first)->label, ((const script_guest *)second)->label);
}

static script_guest *find_guest(const script_checker *checker, const char *label) {
    script_guest wanted = {.label = label};
    return checker->guest_count ? bsearch(&wanted, checker->guests, checker->guest_count, sizeof wanted, compare_guests)
                                : NULL;
}

static void add_guest(script_checker *checker, const script_command *command) {
    script_guest guest = {command->actor.text, command, roster_actor(&checker->roster, command->actor.text) != 0};
    checker->guests = heap_grow(checker->guests, checker->guest_count, sizeof guest);
    size_t place = checker->guest_count++;
    for (; place > 0 && compare_guests(&checker->guests[place - 1], &guest) > 0; place--)
        checker->guests[place] = checker->guests[place - 1];
    checker->guests[place] = guest;
}

static bool list_guests(script_checker *checker) {
    int joins = 0;
    for (size_t i = 0; i < checker->script->command_count; i++) {
        const script_command *command = &checker->script->commands[i];
        if (command->verb == VERB_JOIN && ++joins > MOST_JOINS) {
            script_report(checker->script, command, command->keyword, "a script has %d joins at most", MOST_JOINS);
            return false;
        }
        if (command->verb == VERB_JOIN && !find_guest(checker, command->actor.text))
            add_guest(checker, command);
    }
    return true;
}

static bool is_label_of_kind(const char *label, const char *kind) {
    size_t length = strlen(kind);
    if (strncmp(label, kind, length) != 0)
        return false;
    const char *suffix = label + length;
    uint64_t ordinal = 0;
    return !*suffix ||
           (*suffix == '.' && suffix[1] != '0' && number_parse_whole(suffix + 1, INT32_MAX, &ordinal) && ordinal >= 2);
}

// NULL if the label is not `kind` or `kind.N` for any of the file's actors.
static const char *kind_of(const bf_encounter *encounter, const char *label) {
    int32_t count = bf_encounter_count(encounter, "actors");
    for (int32_t i = 0; i < count; i++) {
        const char *kind = bf_encounter_key(encounter, "actors", i);
        if (is_label_of_kind(label, kind))
            return kind;
    }
    return NULL;
}

static void report_unknown_actor(const script_checker *checker, const script_command *command, script_word label) {
    const bf_encounter *encounter = checker->script->encounter;
    suggestion search = suggest_for(label.text);
    for (int32_t i = 0; i < bf_encounter_count(encounter, "actors"); i++)
        suggest_offer(&search, bf_encounter_key(encounter, "actors", i));
    for (size_t i = 0; i < checker->guest_count && i < MOST_GUESTS_OFFERED; i++)
        suggest_offer(&search, checker->guests[i].label);
    char *advice = suggest_finish(&search, "actors");
    script_report(checker->script, command, label, "'%s' is not in the file and never joins%s", label.text, advice);
    free(advice);
}

static int32_t written_line(const input_script *script, const script_command *command) {
    return script->origins ? script->origins[command->line - 1].place.line : command->line;
}

static void check_label(const script_checker *checker, const script_command *command, script_word label) {
    if (roster_actor(&checker->roster, label.text))
        return;
    const script_guest *guest = find_guest(checker, label.text);
    if (!guest && !kind_of(checker->script->encounter, label.text))
        report_unknown_actor(checker, command, label);
    else if (guest && command->tick != UNKNOWN_TICK && command->tick < guest->first_join->tick)
        script_report(checker->script, command, label, "'%s' does not join until tick %d, on line %d", label.text,
                      (int)guest->first_join->tick, (int)written_line(checker->script, guest->first_join));
}

static void make_room_for_player(script_checker *checker, const script_command *command) {
    if (++checker->players <= checker->script->most_players || checker->too_many_players)
        return;
    bf_fight_options options = bf_fight_defaults();
    options.players = checker->script->most_players = checker->players;
    checker->too_many_players = bf_fight_check_options(checker->script->encounter, &options) != BF_OK;
    if (checker->too_many_players)
        script_report(checker->script, command, command->keyword, "a fight has no room for %d players at once",
                      (int)options.players);
}

static void check_join(script_checker *checker, const script_command *command, script_guest *guest) {
    const char *kind = kind_of(checker->script->encounter, guest->label);
    if (kind && strcmp(kind, "player") != 0) {
        script_report(checker->script, command, command->actor,
                      "'%s' stands for one of the file's actors; a player who joins needs another name", guest->label);
    } else if (strlen(guest->label) > LONGEST_GUEST_NAME) {
        script_report(checker->script, command, command->actor, "a name has %d bytes at most", LONGEST_GUEST_NAME);
    } else if (guest->present) {
        script_report(checker->script, command, command->actor,
                      "'%s' is already in the fight; use another name, or 'leave' on an earlier tick", guest->label);
    } else {
        guest->present = true;
        make_room_for_player(checker, command);
    }
}

static void report_unknown_action(const script_checker *checker, const script_command *command, bf_actor actor) {
    int32_t count = actor ? bf_actor_actions(checker->trial_fight, actor, NULL, 0) : 0;
    bf_action *actions = heap_array((size_t)count, sizeof *actions);
    bf_actor_actions(checker->trial_fight, actor, actions, count);
    suggestion search = suggest_for(command->name.text);
    for (int32_t i = 0; i < count; i++)
        suggest_offer(&search, bf_encounter_text(checker->script->encounter, actions[i].id));
    char *advice = suggest_finish(&search, "actions");
    script_report(checker->script, command, command->name, "'%s' has no action '%s'%s", command->actor.text,
                  command->name.text, advice);
    free(advice);
    free(actions);
}

// Finds an actor in the trial fight with the same actions. Returns 0 for a kind that spawns later.
static bf_actor trial_actor(const script_checker *checker, const char *label) {
    if (find_guest(checker, label))
        return checker->player;
    const char *kind = kind_of(checker->script->encounter, label);
    return kind ? bf_fight_actor(checker->trial_fight, kind) : 0;
}

static void rehearse(const script_checker *checker, script_command *command) {
    if (command->name.text)
        command->name_id = bf_encounter_name(checker->script->encounter, command->name.text);
    bf_actor actor = trial_actor(checker, command->actor.text);
    bf_error error = script_send(command, checker->trial_fight, actor ? actor : checker->player, checker->player);
    bool bad_name = command->name.text && (!command->name_id || (actor && error == BF_ERROR_NAME));

    if (bad_name && command->verb == VERB_SEND)
        script_report(checker->script, command, command->name, "nothing in the file listens for '%s'",
                      command->name.text);
    else if (bad_name)
        report_unknown_action(checker, command, actor);
    else if (error == BF_ERROR_VALUE)
        script_report(checker->script, command, command->first_number, "a number is out of range for '%s'",
                      command->keyword.text);
}

static void check_command(script_checker *checker, script_command *command) {
    script_guest *guest = find_guest(checker, command->actor.text);
    if (guest && command->verb == VERB_JOIN) {
        check_join(checker, command, guest);
        return;
    }
    check_label(checker, command, command->actor);
    if (command->target.text)
        check_label(checker, command, command->target);

    if (command->verb != VERB_LEAVE) {
        rehearse(checker, command);
    } else if (guest && guest->present) {
        guest->present = false;
        checker->players--;
    }
}

void script_check(input_script *script) {
    script_checker checker = {.script = script, .trial_fight = heap_require(bf_fight_create(script->encounter, NULL))};
    checker.roster = roster_create(checker.trial_fight);
    checker.player = bf_fight_actor(checker.trial_fight, "player");
    checker.players = party_present(checker.trial_fight);
    bool is_listed = list_guests(&checker);
    for (size_t i = 0; is_listed && i < script->command_count && !script_has_errors_enough(script); i++)
        check_command(&checker, &script->commands[i]);
    free(checker.guests);
    roster_free(&checker.roster);
    bf_fight_free(checker.trial_fight);
}
