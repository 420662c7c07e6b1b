#include "sound.h"

#include "ease.h"

static const struct tone SILENCE = {0};

// In the order of look_signal_number.
static const struct tone SIGNAL_TONES[SIGNAL_PROMISE_COUNT] = {
    {0.22F, 2100, 2100, 1.5F, 0, 0.34F, 0},    // a glint
    {0.7F, 98, 92, 1.06F, 0.1F, 0.5F, 11},     // a growl
    {0.4F, 520, 260, 1.41F, 0.05F, 0.42F, 24}, // a falling alarm
    {0.3F, 220, 440, 2, 0, 0.24F, 0},          // a rising hum
    {0.6F, 1320, 1250, 1.26F, 0, 0.16F, 7},    // a shimmer
    {0.8F, 52, 70, 2.1F, 0.55F, 0.6F, 16},     // a rumble
    {0.4F, 660, 990, 1.5F, 0, 0.28F, 0},       // a chime
};

static struct tone signal_tone(const struct scene *scene, bf_name signal) {
    int number = look_signal_number(scene->encounter, signal);
    if (number < SIGNAL_PROMISE_COUNT)
        return SIGNAL_TONES[number];
    // Steps of a fifth, folded into two octaves, do not come back to the same note.
    float pitch = 300 * powf(4, fraction_of(0.2925F * (float)number));
    return (struct tone){0.35F, pitch, pitch, 3, 0, 0.3F, 6 + 3 * (float)(number % 5)};
}

static struct tone hit_tone(const struct entry *entry) {
    if (!entry->by_player && !entry->on_player)
        return SILENCE;
    switch (entry->event.outcome) {
    case BF_OUTCOME_PERFECT: return (struct tone){0.9F, 1480, 1460, 2.76F, 0.12F, 0.6F, 0};
    case BF_OUTCOME_STANDARD: return (struct tone){0.3F, 880, 820, 2.76F, 0.3F, 0.5F, 0};
    case BF_OUTCOME_BLOCKED: return (struct tone){0.16F, 300, 200, 2.3F, 0.45F, 0.5F, 0};
    case BF_OUTCOME_DODGED: return (struct tone){0.18F, 900, 2400, 1, 1, 0.25F, 0};
    case BF_OUTCOME_IGNORED: return (struct tone){0.06F, 1700, 1500, 1.7F, 0.2F, 0.14F, 0};
    default: break;
    }
    return entry->on_player ? (struct tone){0.35F, 170, 40, 1.5F, 0.5F, 0.8F, 0}
                            : (struct tone){0.13F, 330, 90, 2, 0.55F, 0.4F, 0};
}

static struct tone cue_tone(enum cue_effect effect) {
    if (effect == CUE_SHAKE || effect == CUE_CRACK)
        return (struct tone){0.45F, 90, 30, 1.3F, 0.5F, 0.7F, 0};
    return effect == CUE_PLAIN || effect == CUE_FADE ? SILENCE : (struct tone){0.5F, 2600, 300, 1, 0.9F, 0.3F, 0};
}

struct tone tone_of(const struct scene *scene, const struct entry *entry) {
    const bf_event *event = &entry->event;
    bool ally = entry->by_friend && !entry->by_player;
    switch (event->type) {
    case BF_EVENT_TELEGRAPH_START: return signal_tone(scene, event->name);
    case BF_EVENT_HIT: return hit_tone(entry);
    case BF_EVENT_CUE: return cue_tone(look_of_cue(scene->encounter, event->name).effect);
    case BF_EVENT_HITBOX_START:
        return ally ? SILENCE : (struct tone){0.15F, entry->by_player ? 3000 : 1300, 400, 1, 1, 0.3F, 0};
    case BF_EVENT_FIRE:
        return ally ? SILENCE : (struct tone){0.07F, entry->by_player ? 1100 : 560, 380, 2, 0, 0.09F, 0};
    case BF_EVENT_HEAL: return entry->on_player ? (struct tone){0.4F, 520, 1040, 1.5F, 0, 0.2F, 14} : SILENCE;
    case BF_EVENT_DEATH: return (struct tone){0.6F, 240, 45, 1.5F, 0.35F, 0.5F, 0};
    case BF_EVENT_PHASE: return event->tick > 0 ? (struct tone){1.8F, 110, 104, 2.4F, 0.05F, 0.6F, 4} : SILENCE;
    case BF_EVENT_FIGHT_END:
        return event->result == BF_VICTORY ? (struct tone){2.2F, 392, 392, 1.5F, 0, 0.45F, 5}
                                           : (struct tone){1.8F, 147, 110, 1.19F, 0, 0.45F, 0};
    default: return SILENCE;
    }
}

static struct phrase key_in(const struct scene *scene, const char *section, bf_name id) {
    return phrase_format("%s.%s.meta.sound", section, scene_text(scene, id));
}

// Its key under `meta.sounds`, or "".
static const char *occasion_of(const struct entry *entry) {
    const bf_event *event = &entry->event;
    switch (event->type) {
    case BF_EVENT_HIT:
        if (entry->on_player && event->outcome == BF_OUTCOME_HIT)
            return "hurt";
        return entry->on_player || entry->by_player ? bf_outcome_text(event->outcome) : "";
    case BF_EVENT_HEAL: return entry->on_player ? "heal" : "";
    case BF_EVENT_DEATH: return "death";
    case BF_EVENT_PHASE: return event->tick > 0 ? "phase" : "";
    case BF_EVENT_FIGHT_END: return bf_result_text(event->result);
    default: return "";
    }
}

static struct phrase key_of(const struct scene *scene, const struct entry *entry) {
    const bf_event *event = &entry->event;
    switch (event->type) {
    case BF_EVENT_TELEGRAPH_START: return key_in(scene, "signals", event->name);
    case BF_EVENT_ATTACK_START: return key_in(scene, "attacks", event->attack);
    case BF_EVENT_FIRE: return key_in(scene, "projectiles", event->attack);
    case BF_EVENT_CUE:
    case BF_EVENT_CUE_START: return phrase_format("meta.cues.%s.sound", scene_text(scene, event->name));
    default: return phrase_format("meta.sounds.%s", occasion_of(entry));
    }
}

const struct recording *recording_of(const struct art *art, const struct scene *scene, const struct entry *entry) {
    static const struct recording NOTHING = {0};
    // An attack's own sound takes the place of the swish of its hitbox.
    if (entry->event.type == BF_EVENT_HITBOX_START)
        return art_recording(art, key_in(scene, "attacks", entry->event.attack).text) ? &NOTHING : NULL;
    return art_recording(art, key_of(scene, entry).text);
}
