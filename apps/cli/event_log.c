#include "event_log.h"

#include "heap.h"
#include "number.h"
#include "text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *word(const event_log *log, bf_name name) {
    return bf_encounter_text(log->encounter, name);
}

static const bf_attack_info *find_attack(const event_log *log, bf_name id) {
    for (int32_t i = 0; i < log->attack_count; i++)
        if (log->attacks[i].id == id)
            return &log->attacks[i];
    return NULL;
}

static bool is_player(const event_log *log, bf_actor actor) {
    bf_actor_info info;
    return bf_actor_get(log->fight, actor, &info) == BF_OK && info.role == BF_ROLE_PLAYER;
}

static const char *hit_sentence(const bf_event *event) {
    switch (event->outcome) {
    case BF_OUTCOME_PERFECT:
    case BF_OUTCOME_STANDARD: return "{target} deflects {attack}: {outcome}[, {early}]";
    case BF_OUTCOME_BLOCKED: return "{target} blocks {attack}";
    case BF_OUTCOME_DODGED: return "{target} dodges {attack}";
    case BF_OUTCOME_IGNORED: return "{target} shrugs off {attack}[: {reason}]";
    case BF_OUTCOME_NONE:
    case BF_OUTCOME_HIT: break;
    }
    return event->reason != BF_REASON_NONE ? "{actor} hits {target} with {attack}[ on the {detail}]: {reason}"
                                           : "{actor} hits {target} with {attack}[ on the {detail}][: the defence "
                                             "came {early}]";
}

// Attacks and a player's actions have lines of their own, and so does a death.
static const char *state_sentence(const event_log *log, const bf_event *event) {
    const char *state = word(log, event->name);
    if (strcmp(state, "staggered") == 0)
        return "{actor} staggers";
    bool is_move = strcmp(state, "intro") != 0 && strcmp(state, "idle") != 0 && strcmp(state, "defeated") != 0;
    return is_move && !find_attack(log, event->name) && !is_player(log, event->actor) ? "{actor} begins {name}" : NULL;
}

static const char *attack_start_sentence(const event_log *log, const bf_event *event) {
    if (is_player(log, event->actor))
        return NULL;
    return event->impact_tick > event->tick ? "{actor} winds up {attack}" : "{actor} uses {attack}";
}

static const char *despawn_sentence(const bf_event *event) {
    if (event->reason == BF_REASON_DEATH || event->reason == BF_REASON_FIGHT_OVER)
        return NULL;
    return event->reason == BF_REASON_LEFT ? "{actor} leaves" : "{actor} is gone[: {reason}]";
}

static const char *rejected_sentence(const bf_event *event) {
    if (event->reason == BF_REASON_NO_ROUTE)
        return "{actor} finds no way to walk there";
    return event->reason == BF_REASON_FIGHT_OVER ? NULL : "{actor} cannot {name}: {reason}";
}

// {field} is filled from the event, and [a part in brackets] is left out if its first field is not set.
// NULL is an event not worth a line.
static const char *sentence_for(const event_log *log, const bf_event *event) {
    switch (event->type) {
    case BF_EVENT_SPAWN: return event->target ? "{target} brings in {actor}" : "{actor} enters";
    case BF_EVENT_DESPAWN: return despawn_sentence(event);
    case BF_EVENT_STATE: return state_sentence(log, event);
    case BF_EVENT_PHASE: return "{actor} starts phase {phase}[, {name},] with {hp} HP";
    case BF_EVENT_ACTION: return "{actor} presses {name}";
    case BF_EVENT_REJECTED: return rejected_sentence(event);
    case BF_EVENT_ATTACK_START: return attack_start_sentence(log, event);
    case BF_EVENT_TELEGRAPH_START: return "{actor} signals {name}[: {attack} lands on tick {impact_tick}]";
    case BF_EVENT_FIRE: return event->amount > 1 ? "{actor} fires {amount} x {attack}" : "{actor} fires {attack}";
    case BF_EVENT_HIT: return hit_sentence(event);
    case BF_EVENT_LATE: return "{actor} presses {name} {late} for {attack}";
    case BF_EVENT_DAMAGE: return "{target} loses {amount} HP, {hp} left";
    case BF_EVENT_HEAL: return "{target} regains {amount} HP, {hp} now";
    case BF_EVENT_DEATH: return "{target} falls[ to {name}][; the answer is to {detail}]";
    case BF_EVENT_STATUS_START: return "{target} gains {name}";
    case BF_EVENT_STATUS_END: return event->reason == BF_REASON_FIGHT_OVER ? NULL : "{target} loses {name}";
    case BF_EVENT_MESSAGE: return "{actor} tells the game {name} ({amount})";
    case BF_EVENT_FAULT: return "FAULT at {detail}:{line}: {reason}[ for {actor}][; raise {name} under limits]";
    case BF_EVENT_FIGHT_END: return "the fight ends in {result}[: {name}]";
    case BF_EVENT_ATTACK_END: return event->reason == BF_REASON_INTERRUPTED ? "{actor}'s {attack} is cut short" : NULL;
    case BF_EVENT_VANISH: return event->target ? "{target} strikes down a projectile of {actor}" : NULL;
    case BF_EVENT_INCOMING: return "{actor} reaches {target}[ with {attack}], for the game to decide";
    case BF_EVENT_TERRAIN: return event->amount != 0 ? "the {name} terrain appears" : "the {name} terrain disappears";
    case BF_EVENT_CRUSH: return event->actor ? "{actor} crushes {target}" : "the terrain crushes {target}";
    case BF_EVENT_GRAB_START: return "{actor} grabs {target}";
    case BF_EVENT_GRAB_END:
        return event->reason == BF_REASON_BROKE_FREE ? "{target} breaks free" : "{actor} lets go of {target}";
    case BF_EVENT_CLASH: return "{actor}'s {attack} clashes with an attack of {target}";
    case BF_EVENT_GRAZE: return "{actor}'s {attack} grazes {target}";
    case BF_EVENT_RESET: return "the fight starts again";
    default: return NULL;
    }
}

typedef struct field_buffer {
    char text[64];
    number_text number;
} field_buffer;

static const char *number_field(field_buffer *buffer, double value) {
    buffer->number = number_format(value);
    return buffer->number.text;
}

static const char *timing_field(field_buffer *buffer, int32_t ticks, const char *direction) {
    if (ticks == BF_NO_DEFENCE)
        return "";
    if (ticks == 0)
        return "on the very tick";
    snprintf(buffer->text, sizeof buffer->text, "%d tick%s %s", (int)ticks, plural(ticks), direction);
    return buffer->text;
}

static const char *reason_field(field_buffer *buffer, bf_reason reason) {
    snprintf(buffer->text, sizeof buffer->text, "%s", reason == BF_REASON_NONE ? "" : bf_reason_text(reason));
    for (char *gap = strchr(buffer->text, '_'); gap; gap = strchr(gap, '_'))
        *gap = ' ';
    return buffer->text;
}

static const char *attack_field(const event_log *log, bf_name id) {
    const bf_attack_info *attack = find_attack(log, id);
    return word(log, attack ? attack->name : id);
}

static bool is_field(const char *sentence, const char *field) {
    return strncmp(sentence, field, strlen(field)) == 0;
}

// `at` points to the opening brace. "" if the field is not set.
static const char *field_text(const event_log *log, const bf_event *event, const char *at, field_buffer *buffer) {
    // clang-format off
    if (is_field(at, "{actor}"))       return roster_label(log->roster, event->actor);
    if (is_field(at, "{target}"))      return roster_label(log->roster, event->target);
    if (is_field(at, "{attack}"))      return attack_field(log, event->attack);
    if (is_field(at, "{name}"))        return word(log, event->name);
    if (is_field(at, "{detail}"))      return word(log, event->detail);
    if (is_field(at, "{outcome}"))     return bf_outcome_text(event->outcome);
    if (is_field(at, "{result}"))      return bf_result_text(event->result);
    if (is_field(at, "{reason}"))      return reason_field(buffer, event->reason);
    if (is_field(at, "{early}"))       return timing_field(buffer, event->timing, "early");
    if (is_field(at, "{late}"))        return timing_field(buffer, event->timing, "late");
    if (is_field(at, "{amount}"))      return number_field(buffer, event->amount);
    if (is_field(at, "{hp}"))          return number_field(buffer, event->hp);
    if (is_field(at, "{impact_tick}")) return number_field(buffer, event->impact_tick);
    if (is_field(at, "{phase}"))       return number_field(buffer, event->phase);
    if (is_field(at, "{line}"))        return number_field(buffer, event->line);
    // clang-format on
    return "";
}

static void print_sentence(const event_log *log, const bf_event *event, const char *sentence) {
    field_buffer buffer;
    for (const char *at = sentence; *at; at++) {
        if (*at == '{') {
            text_print(stdout, field_text(log, event, at, &buffer));
            at += strcspn(at, "}");
        } else if (*at == '[' && !*field_text(log, event, at + strcspn(at, "{"), &buffer)) {
            at += strcspn(at, "]");
        } else if (*at != '[' && *at != ']') {
            putchar(*at);
        }
    }
    putchar('\n');
}

typedef struct clock_text {
    char text[32];
} clock_text;

static clock_text clock_at(const event_log *log, int32_t tick) {
    int64_t hundredths = (int64_t)tick * 100 / log->tick_rate;
    clock_text time;
    snprintf(time.text, sizeof time.text, "%d:%02d.%02d", (int)(hundredths / 6000), (int)(hundredths / 100 % 60),
             (int)(hundredths % 100));
    return time;
}

static void print_margin(event_log *log, int32_t tick) {
    clock_text time = clock_at(log, tick);
    if (tick == log->last_tick)
        printf("%18s", "");
    else
        printf("%6d %9s  ", (int)tick, time.text);
    log->last_tick = tick;
}

// A replay's fight takes another encounter where it was reloaded.
static void follow_encounter(event_log *log) {
    if (log->encounter == bf_fight_encounter(log->fight))
        return;
    log->encounter = bf_fight_encounter(log->fight);
    bf_encounter_info info;
    bf_encounter_get(log->encounter, &info);
    log->tick_rate = info.tick_rate;
    free(log->attacks);
    log->attack_count = bf_encounter_attacks(log->encounter, NULL, 0);
    log->attacks = heap_array((size_t)log->attack_count, sizeof *log->attacks);
    bf_encounter_attacks(log->encounter, log->attacks, log->attack_count);
}

event_log event_log_begin(const bf_fight *fight, const actor_roster *roster, const char *origin) {
    bf_encounter_info info;
    bf_encounter_get(bf_fight_encounter(fight), &info);
    event_log log = {.roster = roster, .fight = fight, .last_tick = -1};
    follow_encounter(&log);

    text_print(stdout, info.title ? word(&log, info.title) : "Untitled");
    printf(", %s\n\n%6s %9s\n", origin, "tick", "time");
    return log;
}

void event_log_print(event_log *log) {
    follow_encounter(log);
    bf_events events = bf_fight_events(log->fight);
    for (int32_t i = 0; i < events.count; i++) {
        const char *sentence = sentence_for(log, &events.items[i]);
        if (!sentence)
            continue;
        print_margin(log, events.items[i].tick);
        print_sentence(log, &events.items[i], sentence);
    }
}

void event_log_say(event_log *log, int32_t tick, const char *text) {
    print_margin(log, tick);
    text_print(stdout, text);
    putchar('\n');
}

void event_log_end(event_log *log, int32_t ticks, uint64_t hash) {
    static const char *const verdicts[] = {
        [BF_RUNNING] = "Still running", [BF_VICTORY] = "Victory", [BF_DEFEAT] = "Defeat"};
    clock_text time = clock_at(log, ticks);
    printf("\n%s after %d tick%s (%s), state hash %016" PRIx64 "\n", verdicts[bf_fight_result(log->fight)], (int)ticks,
           plural(ticks), time.text, hash);
    free(log->attacks);
}
