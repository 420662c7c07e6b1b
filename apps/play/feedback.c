#include "feedback.h"

#include "paths.h"
#include "powers.h"

#include <math.h>
#include <string.h>

// In seconds.
static const float VERDICT_TIME = 1;
static const float CAPTION_TIME = 2;
static const float LETTER_TIME = 0.06F; // a long caption stays until it can have been read
static const float FAULT_TIME = 10;
static const float WOUND_TIME = 0.7F;
static const float BLINK_TIME = 0.1F;
static const float EFFECT_TIME = 0.17F;
static const float PANEL_DELAY = 0.4F;

static int after(const struct scene *scene, float seconds) {
    return scene->tick + scene_ticks(scene, seconds);
}

static void give_verdict(struct feedback *feedback, const struct scene *scene, rgb color, struct phrase words) {
    feedback->verdict = (struct notice){words, color, after(scene, VERDICT_TIME)};
}

static int after_reading(const struct scene *scene, const char *text) {
    return after(scene, fmaxf(CAPTION_TIME, LETTER_TIME * (float)strlen(text)));
}

// A verdict that stays until it can have been read.
static void give_lesson(struct feedback *feedback, const struct scene *scene, rgb color, struct phrase words) {
    feedback->verdict = (struct notice){words, color, after_reading(scene, words.text)};
}

static struct phrase with_timing(const char *word, int ticks_early) {
    if (ticks_early == BF_NO_DEFENCE)
        return phrase_format("%s", word);
    if (ticks_early == 0)
        return phrase_format("%s, on the tick", word);
    return phrase_format("%s, %s early", word, phrase_ticks(ticks_early).text);
}

static void on_player_struck(struct feedback *feedback, const struct scene *scene, const bf_event *hit) {
    switch (hit->outcome) {
    case BF_OUTCOME_PERFECT:
        give_verdict(feedback, scene, RGB_GOLD, with_timing("PERFECT", hit->timing));
        feedback->spark_until = after(scene, EFFECT_TIME);
        break;
    case BF_OUTCOME_STANDARD:
        give_verdict(feedback, scene, RGB_GOOD, with_timing("DEFLECTED", hit->timing));
        feedback->spark_until = after(scene, EFFECT_TIME / 2);
        break;
    case BF_OUTCOME_BLOCKED:
    case BF_OUTCOME_DODGED:
        give_verdict(feedback, scene, RGB_TEXT, phrase_capitals(bf_outcome_text(hit->outcome)));
        break;
    case BF_OUTCOME_HIT:
        feedback->ending.unblockable = hit->reason == BF_REASON_UNBLOCKABLE;
        if (feedback->ending.unblockable)
            give_verdict(feedback, scene, RGB_FOE, phrase_format("UNBLOCKABLE"));
        else if (hit->timing != BF_NO_DEFENCE)
            give_verdict(feedback, scene, RGB_FOE, with_timing("HIT", hit->timing));
        break;
    default: break;
    }
}

static void on_hit(struct feedback *feedback, const struct scene *scene, const bf_event *hit) {
    if (hit->target == scene->player.id) {
        on_player_struck(feedback, scene, hit);
        return;
    }
    // A target that is still blinking from the last blow needs no comment.
    bool failed = hit->outcome != BF_OUTCOME_HIT && !feedback_hp_change(feedback, scene, hit->target);
    if (hit->actor != scene->player.id || !failed)
        return;
    const bf_actor_info *target = scene_actor(scene, hit->target);
    const char *lesson = target && hit->reason == BF_REASON_RESISTED ? scene_look(scene, target).resisted : "";
    if (*lesson)
        give_lesson(feedback, scene, RGB_GOLD, phrase_format("%s", lesson));
    else
        give_verdict(feedback, scene, RGB_QUIET, phrase_format("no effect"));
}

static void on_late(struct feedback *feedback, const struct scene *scene, const bf_event *late) {
    if (late->actor != scene->player.id)
        return;
    give_verdict(feedback, scene, RGB_FOE, phrase_format("%s late", phrase_ticks(late->timing).text));
    if (feedback->ending.player_died && feedback->ending.ticks_late == BF_NO_DEFENCE)
        feedback->ending.ticks_late = late->timing;
}

static void on_rejected(struct feedback *feedback, const struct scene *scene, const bf_event *event) {
    if (event->actor != scene->player.id)
        return;
    struct power power = power_of_action(scene, event->name);
    struct phrase why = phrase_format("%s: %s", scene_text(scene, event->name), bf_reason_text(event->reason));
    if (event->reason == BF_REASON_CONDITION && power.status && !power.held)
        give_verdict(feedback, scene, RGB_WARNING, phrase_format("needs %s", power.name.text));
    else if (event->reason == BF_REASON_NO_RESOURCE || event->reason == BF_REASON_STUNNED)
        give_verdict(feedback, scene, RGB_QUIET, phrase_words(why.text));
}

static void on_status(struct feedback *feedback, const struct scene *scene, const bf_event *event) {
    struct power power = power_of_status(scene, event->name);
    bool gained = event->type == BF_EVENT_STATUS_START && event->target == scene->player.id && event->tick > 0;
    if (power.status && gained)
        give_lesson(feedback, scene, power.look.color, phrase_format("GOT %s", phrase_capitals(power.name.text).text));
    else if (power_is_lost(scene, event))
        give_lesson(feedback, scene, RGB_FOE, phrase_format("LOST %s", phrase_capitals(power.name.text).text));
}

// The actor's own slot, or else the one that has shown longest.
static struct hp_change *wound_slot(struct feedback *feedback, bf_actor actor) {
    struct hp_change *oldest = feedback->hp_changes;
    for (struct hp_change *hp_change = feedback->hp_changes; hp_change < feedback->hp_changes + FEEDBACK_HP_CHANGES;
         hp_change++) {
        if (hp_change->actor == actor)
            return hp_change;
        if (hp_change->until < oldest->until)
            oldest = hp_change;
    }
    return oldest;
}

static void add_wound(struct feedback *feedback, const struct scene *scene, bf_actor actor, double amount) {
    // A raid's allies are hurt and healed all the time, and their numbers would bury the fight.
    const bf_actor_info *target = scene_actor(scene, actor);
    bool ally = target && actor != scene->player.id && scene_is_friend(scene, target);
    if (amount == 0 || ally)
        return;
    struct hp_change *hp_change = wound_slot(feedback, actor);
    // A stream of hits must not turn into a strobe.
    bool blinks = amount > 0 && !feedback_hp_change(feedback, scene, actor);
    *hp_change = (struct hp_change){actor, amount, blinks ? after(scene, BLINK_TIME) : 0, after(scene, WOUND_TIME)};
}

static void on_death(struct feedback *feedback, const struct scene *scene, const bf_event *death) {
    if (death->target != scene->player.id)
        return;
    struct ending *ending = &feedback->ending;
    ending->player_died = true;
    ending->attack = death->attack;
    ending->attack_name = death->name;
    ending->response = death->detail;
    ending->ticks_early = death->attack ? death->timing : BF_NO_DEFENCE;
    ending->ticks_late = BF_NO_DEFENCE;
}

static void on_fault(struct feedback *feedback, const struct scene *scene, const bf_event *fault) {
    const char *file = scene_text(scene, fault->detail);
    struct phrase reason = phrase_words(bf_reason_text(fault->reason));
    struct phrase words = phrase_format("Fault at %s:%d: %s", path_file_name(file), fault->line, reason.text);
    if (fault->name)
        words = phrase_format("%s (raise %s)", words.text, scene_text(scene, fault->name));
    feedback->fault = (struct notice){words, RGB_WARNING, after(scene, FAULT_TIME)};
}

// Captions of one tick are shown together.
static void add_caption(struct feedback *feedback, const struct scene *scene, const char *text) {
    struct phrase words = phrase_format("%s", text);
    bool together = feedback->caption_tick == scene->tick && scene->tick < feedback->caption.until;
    if (together && strcmp(feedback->caption.words.text, text) != 0)
        words = phrase_format("%s %s", feedback->caption.words.text, text);
    feedback->caption = (struct notice){words, RGB_TEXT, after_reading(scene, words.text)};
    feedback->caption_tick = scene->tick;
}

static void show_cue(struct feedback *feedback, const struct scene *scene, bf_name cue) {
    struct cue_look look = look_of_cue(scene->encounter, cue);
    if (*look.caption)
        add_caption(feedback, scene, look.caption);
    if (look.effect == CUE_SHAKE)
        feedback->shake_until = after(scene, EFFECT_TIME);
    if (look.effect == CUE_FLASH)
        feedback->flash_until = after(scene, EFFECT_TIME);
}

static void show_cues(struct feedback *feedback, const struct scene *scene, const struct journal *journal) {
    int count = 0;
    while (journal_entry(journal, count) && journal_entry(journal, count)->event.tick == scene->tick - 1)
        count++;
    while (count-- > 0)
        if (entry_is_cue(journal_entry(journal, count)))
            show_cue(feedback, scene, journal_entry(journal, count)->event.name);
}

static void on_fight_end(struct feedback *feedback, const struct scene *scene, const bf_event *end, int last_cue) {
    struct ending *ending = &feedback->ending;
    ending->result = end->result;
    ending->word = end->name;
    ending->panel_tick = after(scene, PANEL_DELAY);
    if (end->result == BF_VICTORY && last_cue >= ending->panel_tick)
        ending->panel_tick = last_cue + 1;
}

void feedback_rewind(struct feedback *feedback, const struct scene *scene) {
    bool holds = scene->seen.result != BF_RUNNING && scene->seen.result == feedback->ending.result;
    *feedback = (struct feedback){.ending = holds ? feedback->ending : (struct ending){0}};
}

bool feedback_is_closing(const struct feedback *feedback, const struct scene *scene) {
    return scene->seen.result != BF_RUNNING && scene->tick >= feedback->ending.panel_tick;
}

void feedback_update(struct feedback *feedback, const struct scene *scene, bf_events events,
                     const struct journal *journal) {
    show_cues(feedback, scene, journal);
    for (int i = 0; i < events.count; i++) {
        const bf_event *event = &events.items[i];
        switch (event->type) {
        case BF_EVENT_HIT: on_hit(feedback, scene, event); break;
        case BF_EVENT_LATE: on_late(feedback, scene, event); break;
        case BF_EVENT_REJECTED: on_rejected(feedback, scene, event); break;
        case BF_EVENT_DAMAGE: add_wound(feedback, scene, event->target, event->amount); break;
        case BF_EVENT_HEAL: add_wound(feedback, scene, event->target, -event->amount); break;
        case BF_EVENT_DEATH: on_death(feedback, scene, event); break;
        case BF_EVENT_FAULT: on_fault(feedback, scene, event); break;
        case BF_EVENT_STATUS_START:
        case BF_EVENT_STATUS_END: on_status(feedback, scene, event); break;
        case BF_EVENT_FIGHT_END: on_fight_end(feedback, scene, event, journal_last_due(journal)); break;
        default: break;
        }
    }
}

const struct hp_change *feedback_hp_change(const struct feedback *feedback, const struct scene *scene, bf_actor actor) {
    for (int i = 0; i < FEEDBACK_HP_CHANGES; i++)
        if (feedback->hp_changes[i].actor == actor && scene->tick < feedback->hp_changes[i].until)
            return &feedback->hp_changes[i];
    return NULL;
}

struct phrase feedback_mistake(const struct ending *ending) {
    if (!ending->player_died)
        return (struct phrase){""};
    if (ending->unblockable)
        return phrase_format("It cannot be blocked.");
    if (ending->ticks_early != BF_NO_DEFENCE)
        return phrase_format("You pressed %s early.", phrase_ticks(ending->ticks_early).text);
    if (ending->ticks_late != BF_NO_DEFENCE)
        return phrase_format("You pressed %s late.", phrase_ticks(ending->ticks_late).text);
    return (struct phrase){""};
}
