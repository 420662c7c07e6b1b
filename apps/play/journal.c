#include "journal.h"

#include "powers.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOST_OPTIONS = 256 };

// In seconds: a stream of shots leaves one entry this often.
static const float FIRE_SPACING = 0.08F;
static const float LONGEST_CUE_DELAY = 10;

const struct entry *journal_entry(const struct journal *journal, int back) {
    return back < journal->entry_count ? &journal->entries[(journal->entry_end - 1 - back) % JOURNAL_ENTRIES] : NULL;
}

const struct beat *journal_beat(const struct journal *journal, int tick) {
    const struct beat *beat = tick >= 0 ? &journal->beats[tick % JOURNAL_BEATS] : NULL;
    return beat && beat->known && beat->tick == tick ? beat : NULL;
}

const struct decision *journal_decision(const struct journal *journal) {
    return journal->decision_count > 0 ? &journal->decisions[(journal->decision_end - 1) % JOURNAL_DECISIONS] : NULL;
}

bool entry_is_cue(const struct entry *entry) {
    return entry->event.type == BF_EVENT_CUE || entry->event.type == BF_EVENT_CUE_START;
}

const struct entry *journal_first_cue(const struct journal *journal, bf_name cue) {
    for (int i = 0; i < journal->first_count; i++)
        if (journal->firsts[i].event.name == cue)
            return &journal->firsts[i];
    return NULL;
}

int journal_last_due(const struct journal *journal) {
    int last = 0;
    for (int i = 0; i < JOURNAL_DELAYED; i++)
        last = journal->delayed[i].due > last ? journal->delayed[i].due : last;
    return last;
}

void journal_forget_from(struct journal *journal, int tick) {
    while (journal->first_count > 0 && journal->firsts[journal->first_count - 1].event.tick >= tick)
        journal->first_count--;
    for (int i = 0; i < JOURNAL_DELAYED; i++)
        if (journal->delayed[i].event.tick >= tick)
            journal->delayed[i] = (struct delayed_cue){0};
    for (; journal->entry_count > 0 && journal_entry(journal, 0)->event.tick >= tick; journal->entry_count--)
        journal->entry_end--;
    for (; journal->decision_count > 0 && journal_decision(journal)->tick >= tick; journal->decision_count--)
        journal->decision_end--;
    for (int i = 0; i < JOURNAL_BEATS; i++)
        journal->beats[i].known = journal->beats[i].known && journal->beats[i].tick < tick;
}

static struct phrase name_of(const struct scene *scene, bf_actor id) {
    const bf_actor_info *actor = scene_actor(scene, id);
    return actor ? scene_name(scene, actor) : phrase_format("someone");
}

static struct phrase hit_words(const struct scene *scene, const bf_event *hit) {
    struct phrase words = phrase_format("%s on %s: %s", look_move_name(scene->encounter, hit->attack).text,
                                        name_of(scene, hit->target).text, bf_outcome_text(hit->outcome));
    if (hit->timing != BF_NO_DEFENCE)
        return phrase_format("%s, %d early", words.text, hit->timing);
    return hit->reason ? phrase_format("%s, %s", words.text, bf_reason_text(hit->reason)) : words;
}

static struct phrase rejection_words(const struct scene *scene, const bf_event *event) {
    struct phrase actor = name_of(scene, event->actor);
    if (event->reason == BF_REASON_NO_ROUTE)
        return phrase_format("%s: no way to walk there", actor.text);
    return phrase_format("%s: no %s, %s", actor.text, scene_text(scene, event->name), bf_reason_text(event->reason));
}

// A player's move has the line of its action, and a move that runs to its end is no news.
static struct phrase move_words(const struct scene *scene, const bf_event *event) {
    const bf_actor_info *actor = scene_actor(scene, event->actor);
    if (!actor || actor->role == BF_ROLE_PLAYER || event->reason == BF_REASON_FINISHED)
        return (struct phrase){""};
    struct phrase who = scene_name(scene, actor);
    struct phrase move = look_move_name(scene->encounter, event->name);
    if (event->type == BF_EVENT_MOVE_START)
        return phrase_format("%s: starts %s", who.text, move.text);
    return phrase_format("%s: stops %s, %s", who.text, move.text, bf_reason_text(event->reason));
}

static struct phrase words_for(const struct scene *scene, const bf_event *event) {
    struct phrase actor = name_of(scene, event->actor);
    struct phrase target = name_of(scene, event->target);
    struct phrase attack = look_move_name(scene->encounter, event->attack);
    const char *name = scene_text(scene, event->name);
    switch (event->type) {
    case BF_EVENT_PHASE: return phrase_format("%s: phase %d %s", actor.text, event->phase, name);
    case BF_EVENT_ACTION: return phrase_format("%s: %s", actor.text, name);
    case BF_EVENT_REJECTED: return rejection_words(scene, event);
    case BF_EVENT_MOVE_START:
    case BF_EVENT_MOVE_END: return move_words(scene, event);
    case BF_EVENT_TERRAIN: return phrase_format("%s: %s", name, event->amount != 0 ? "appears" : "disappears");
    case BF_EVENT_CRUSH:
        return phrase_format("%s: crushed by %s", target.text, event->actor ? actor.text : "the terrain");
    case BF_EVENT_GRAB_START: return phrase_format("%s: grabs %s", actor.text, target.text);
    case BF_EVENT_GRAB_END: return phrase_format("%s: free", target.text);
    case BF_EVENT_CLASH: return phrase_format("%s: clashes with %s", actor.text, target.text);
    case BF_EVENT_RESET: return phrase_format("the fight starts again");
    case BF_EVENT_TELEGRAPH_START: return phrase_format("%s: signals %s", actor.text, name);
    case BF_EVENT_HIT: return hit_words(scene, event);
    case BF_EVENT_LATE: return phrase_format("%s: %s %s late", actor.text, name, phrase_ticks(event->timing).text);
    case BF_EVENT_DAMAGE: return phrase_format("%s: -%s HP", target.text, phrase_amount(event->amount).text);
    case BF_EVENT_HEAL: return phrase_format("%s: +%s HP", target.text, phrase_amount(event->amount).text);
    case BF_EVENT_DEATH: return phrase_format("%s: down", target.text);
    case BF_EVENT_STATUS_START: return phrase_format("%s: %s", target.text, name);
    case BF_EVENT_FAULT: return phrase_format("fault on line %d: %s", event->line, bf_reason_text(event->reason));
    case BF_EVENT_STATUS_END:
        return power_is_lost(scene, event) ? phrase_format("%s: loses %s", target.text, name) : (struct phrase){""};
    case BF_EVENT_FIGHT_END: return phrase_format("%s", bf_result_text(event->result));
    case BF_EVENT_ATTACK_START:
        return phrase_format("%s: %s, lands on %d", actor.text, attack.text, event->impact_tick);
    default: return (struct phrase){""};
    }
}

// Allies' hits and presses are left out, or they would flood the log.
static bool is_worth_a_line(const struct scene *scene, const bf_event *event) {
    const bf_actor_info *actor = scene_actor(scene, event->actor);
    bool ally = actor && actor->id != scene->player.id && scene_is_friend(scene, actor);
    bool own_windup = event->actor == scene->player.id && event->type == BF_EVENT_ATTACK_START;
    bool routine = event->type == BF_EVENT_STATUS_START && actor && scene_is_thing(actor);
    return !own_windup && !routine && (!ally || event->type == BF_EVENT_DEATH || event->type == BF_EVENT_REJECTED);
}

static bool has_just_fired(const struct journal *journal, const struct scene *scene, const bf_event *fire) {
    int since = fire->tick - scene_ticks(scene, FIRE_SPACING);
    for (int back = 0; back < journal->entry_count && journal_entry(journal, back)->event.tick > since; back++) {
        const bf_event *event = &journal_entry(journal, back)->event;
        if (event->type == BF_EVENT_FIRE && event->actor == fire->actor)
            return true;
    }
    return false;
}

static bool is_worth_keeping(const struct journal *journal, const struct scene *scene, const bf_event *event) {
    switch (event->type) {
    case BF_EVENT_FIRE: return !has_just_fired(journal, scene, event);
    case BF_EVENT_HITBOX_START:
    case BF_EVENT_CUE:
    case BF_EVENT_CUE_END:
    case BF_EVENT_CUE_START: return true;
    default: return *words_for(scene, event).text != '\0';
    }
}

static void add_entry(struct journal *journal, const struct scene *scene, const bf_event *event,
                      const bf_shape *shapes) {
    struct entry *entry = &journal->entries[journal->entry_end++ % JOURNAL_ENTRIES];
    journal->entry_count += journal->entry_count < JOURNAL_ENTRIES;
    const bf_actor_info *actor = scene_actor(scene, event->actor);
    bool on_target = event->target && event->type != BF_EVENT_ATTACK_START;
    const bf_actor_info *subject = on_target ? scene_actor(scene, event->target) : actor;
    *entry = (struct entry){
        .event = *event,
        .body = subject ? subject->body : scene->player.body,
        .source = actor ? actor->body.center : event->position,
        .by_player = event->actor == scene->player.id,
        .by_friend = actor && scene_is_friend(scene, actor),
        .on_friend = on_target && subject && scene_is_friend(scene, subject),
        .on_player = event->target == scene->player.id,
    };
    if (!subject)
        entry->body.center = event->position;
    if (event->type == BF_EVENT_HITBOX_START && event->count > 0 && shapes)
        entry->body = shapes[event->first];
    struct phrase words = is_worth_a_line(scene, event) ? words_for(scene, event) : (struct phrase){""};
    snprintf(entry->words, sizeof entry->words, "%.*s", (int)sizeof entry->words - 1, phrase_words(words.text).text);
    if (event->type == BF_EVENT_RESET)
        journal->first_count = 0;
    if (entry_is_cue(entry) && journal->first_count < JOURNAL_FIRSTS && !journal_first_cue(journal, event->name))
        journal->firsts[journal->first_count++] = *entry;
}

static int cue_delay(const struct scene *scene, const bf_events *events, const bf_event *cue) {
    bool is_cue = cue->type == BF_EVENT_CUE || cue->type == BF_EVENT_CUE_START;
    for (int i = cue->first; is_cue && i < cue->first + cue->count; i++)
        if (strcmp(scene_text(scene, events->values[i].name), "after") == 0)
            return (int)fmin(fmax(events->values[i].value, 0), scene_ticks(scene, LONGEST_CUE_DELAY));
    return 0;
}

// A cue keeps its slot after it has shown, so that it shows again after a rewind. Returns false if all slots wait.
static bool put_off(struct journal *journal, const bf_event *cue, int delay) {
    struct delayed_cue *oldest = journal->delayed;
    for (struct delayed_cue *slot = journal->delayed; slot < journal->delayed + JOURNAL_DELAYED; slot++)
        oldest = slot->due < oldest->due ? slot : oldest;
    if (oldest->due > cue->tick)
        return false;
    *oldest = (struct delayed_cue){*cue, cue->tick + delay};
    return true;
}

static void add_due_cues(struct journal *journal, const struct scene *scene) {
    for (int i = 0; i < JOURNAL_DELAYED; i++) {
        bf_event cue = journal->delayed[i].event;
        cue.tick = journal->delayed[i].due;
        if (cue.name && cue.tick == scene->tick - 1)
            add_entry(journal, scene, &cue, NULL);
    }
}

static enum activity activity_of(const struct scene *scene, const bf_actor_info *actor) {
    if (!actor || !actor->alive)
        return ACTIVITY_NONE;
    if (scene_is_staggered(scene, actor))
        return ACTIVITY_STAGGER;
    if (actor->defence)
        return actor->guarding ? ACTIVITY_GUARD : ACTIVITY_RECOVERY;
    switch (actor->stage) {
    case BF_STAGE_STARTUP: return ACTIVITY_STARTUP;
    case BF_STAGE_ACTIVE: return ACTIVITY_ACTIVE;
    case BF_STAGE_RECOVERY: return ACTIVITY_RECOVERY;
    default: return ACTIVITY_NONE;
    }
}

static void add_beat(struct journal *journal, const struct scene *scene, bf_events events) {
    const bf_actor_info *boss = scene_boss(scene);
    const bf_telegraph *telegraph = boss ? scene_telegraph(scene, boss->id, 0) : NULL;
    struct beat beat = {
        .known = true,
        .tick = scene->tick - 1,
        .boss = activity_of(scene, boss),
        .player = activity_of(scene, &scene->player),
        .signal = telegraph ? telegraph->signal : 0,
    };
    for (int i = 0; i < events.count; i++) {
        const bf_event *event = &events.items[i];
        if (event->actor == scene->player.id && (event->type == BF_EVENT_ACTION || event->type == BF_EVENT_REJECTED))
            beat.pressed = event->name;
        if (event->target == scene->player.id && event->type == BF_EVENT_HIT) {
            beat.outcome = event->outcome;
            // A deflect or a death cancels the attack on the very tick on which it was active.
            beat.boss = boss && event->actor == boss->id && boss->stage == BF_STAGE_NONE ? ACTIVITY_ACTIVE : beat.boss;
        }
    }
    if (beat.tick >= 0)
        journal->beats[beat.tick % JOURNAL_BEATS] = beat;
}

// Of a long list it keeps the pick and the first of the others.
static void add_decision(struct journal *journal, int tick, const bf_candidate *options, int count,
                         const bf_candidate *pick) {
    struct decision *decision = &journal->decisions[journal->decision_end++ % JOURNAL_DECISIONS];
    journal->decision_count += journal->decision_count < JOURNAL_DECISIONS;
    *decision = (struct decision){.tick = tick, .option_count = 1, .options = {*pick}};
    for (int i = 0; i < count && decision->option_count < DECISION_OPTIONS; i++)
        if (options[i].choice == pick->choice && &options[i] != pick)
            decision->options[decision->option_count++] = options[i];
}

static void add_decisions(struct journal *journal, const struct scene *scene, const bf_fight *fight) {
    bf_candidate options[MOST_OPTIONS];
    int count = bf_fight_candidates(fight, options, MOST_OPTIONS);
    count = count < MOST_OPTIONS ? count : MOST_OPTIONS;
    for (int i = 0; i < count; i++) {
        const bf_actor_info *actor = scene_actor(scene, options[i].actor);
        if (options[i].reason == BF_REASON_NONE && actor && actor->role == BF_ROLE_BOSS)
            add_decision(journal, scene->tick - 1, options, count, &options[i]);
    }
}

void journal_add(struct journal *journal, const struct scene *scene, bf_events events, const bf_fight *fight) {
    add_due_cues(journal, scene);
    for (int i = 0; i < events.count; i++) {
        const bf_event *event = &events.items[i];
        int delay = cue_delay(scene, &events, event);
        if (!(delay > 0 && put_off(journal, event, delay)) && is_worth_keeping(journal, scene, event))
            add_entry(journal, scene, event, events.shapes);
    }
    add_beat(journal, scene, events);
    if (fight)
        add_decisions(journal, scene, fight);
}

struct phrase journal_reason(const bf_candidate *option) {
    double percent = 100 * (double)option->chance;
    switch (option->reason) {
    case BF_REASON_NONE: return phrase_format("picked, at %.0f%%", percent);
    case BF_REASON_NOT_ROLLED: return phrase_format("lost the roll, at %.0f%%", percent);
    case BF_REASON_COOLDOWN: return phrase_format("cooling down");
    case BF_REASON_CONDITION: return phrase_format("condition fails");
    case BF_REASON_NO_RESOURCE: return phrase_format("cannot pay");
    case BF_REASON_REPEATED: return phrase_format("repeated too often");
    default: return phrase_words(bf_reason_text(option->reason));
    }
}
