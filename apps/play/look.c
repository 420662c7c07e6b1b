#include "look.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const float LONGEST = 1e5F;

const char *look_text(const bf_encounter *encounter, const char *path) {
    const char *text = bf_encounter_lookup(encounter, path);
    return text ? text : "";
}

int look_choice(const char *text, const char *const *words, int count, int fallback) {
    for (int i = 0; i < count; i++)
        if (strcmp(text, words[i]) == 0)
            return i;
    return fallback;
}

static float parse_length(const char *text) {
    float length = strtof(text, NULL);
    return length > 0 && length < LONGEST ? length : 0;
}

float look_length(const bf_encounter *encounter, const char *path) {
    return parse_length(look_text(encounter, path));
}

static const char *meta(const bf_encounter *encounter, const char *section, bf_name id, const char *key) {
    return look_text(encounter, phrase_format("%s.%s.meta.%s", section, bf_encounter_text(encounter, id), key).text);
}

float look_number(const bf_encounter *encounter, const char *path, float fallback) {
    const char *text = look_text(encounter, path);
    char *end = NULL;
    float number = strtof(text, &end);
    return end != text && fabsf(number) < LONGEST ? number : fallback;
}

struct phrase look_entry(const bf_encounter *encounter, const char *path, int index) {
    const char *key = bf_encounter_key(encounter, path, index);
    return key ? phrase_format("%s.%s", path, key) : phrase_format("%s.%d", path, index);
}

struct phrase look_actor_path(const bf_encounter *encounter, const bf_actor_info *actor, const char *key) {
    const char *kind = bf_encounter_text(encounter, actor->kind);
    if (actor->phase > 0) {
        struct phrase path = phrase_format("actors.%s.phases.%d.meta.%s", kind, actor->phase - 1, key);
        if (bf_encounter_lookup(encounter, path.text) || bf_encounter_count(encounter, path.text) > 0)
            return path;
    }
    return phrase_format("actors.%s.meta.%s", kind, key);
}

static const char *phase_meta(const bf_encounter *encounter, const bf_actor_info *actor, const char *key) {
    return look_text(encounter, look_actor_path(encounter, actor, key).text);
}

static uint32_t first_character(const char *text) {
    return text_next(&text);
}

struct actor_look look_of_actor(const bf_encounter *encounter, const bf_actor_info *actor, rgb fallback) {
    return (struct actor_look){
        .glyph = first_character(phase_meta(encounter, actor, "glyph")),
        .color = rgb_parse(meta(encounter, "actors", actor->kind, "color"), fallback),
        .phase_color = rgb_parse(phase_meta(encounter, actor, "color"), fallback),
        .title = meta(encounter, "actors", actor->kind, "title"),
        .lore = meta(encounter, "actors", actor->kind, "lore"),
        .standing = meta(encounter, "actors", actor->kind, "standing"),
        .resisted = phase_meta(encounter, actor, "resisted"),
        .shape = phase_meta(encounter, actor, "shape"),
        .wears = phase_meta(encounter, actor, "wears"),
        .phase_icon = phase_meta(encounter, actor, "icon"),
        .weapon = phase_meta(encounter, actor, "weapon"),
        .weapon_length = parse_length(phase_meta(encounter, actor, "weapon_length")),
    };
}

struct token_look look_of_token(const bf_encounter *encounter, const char *section, bf_name id, rgb fallback) {
    return (struct token_look){
        .glyph = first_character(meta(encounter, section, id, "glyph")),
        .color = rgb_parse(meta(encounter, section, id, "color"), fallback),
        .symbol = meta(encounter, section, id, "glyph"),
        .icon = meta(encounter, section, id, "icon"),
        .lore = meta(encounter, section, id, "lore"),
        .shape = meta(encounter, section, id, "shape"),
    };
}

static enum signal_style parse_signal_style(const char *text) {
    static const char *const names[SIGNAL_STYLE_COUNT] = {"flash", "glow", "shimmer", "marker", "rumble"};
    return (enum signal_style)look_choice(text, names, SIGNAL_STYLE_COUNT, SIGNAL_GLOW);
}

static const char *promise_of(const bf_encounter *encounter, const char *signal) {
    return look_text(encounter, phrase_format("signals.%s.promise", signal).text);
}

int look_signal_number(const bf_encounter *encounter, bf_name signal) {
    static const char *const promises[SIGNAL_PROMISE_COUNT] = {
        "deflectable", "punishes_attack", "undeflectable", "area", "harmless", "arena_wide", "vulnerable"};
    const char *id = bf_encounter_text(encounter, signal);
    const char *promise = promise_of(encounter, id);
    bool taken = false;
    int place = 0;
    for (; place < bf_encounter_count(encounter, "signals"); place++) {
        const char *other = bf_encounter_key(encounter, "signals", place);
        if (strcmp(other, id) == 0)
            break;
        taken = taken || strcmp(promise_of(encounter, other), promise) == 0;
    }
    int own = SIGNAL_PROMISE_COUNT + place;
    return taken ? own : look_choice(promise, promises, SIGNAL_PROMISE_COUNT, own);
}

struct signal_look look_of_signal(const bf_encounter *encounter, bf_name signal) {
    const char *label = meta(encounter, "signals", signal, "label");
    enum signal_style style = parse_signal_style(meta(encounter, "signals", signal, "look"));
    rgb fallback = style == SIGNAL_FLASH ? RGB_WHITE : RGB_WARNING;
    // A marker says all that it has to say by its place on the floor.
    const char *id = style == SIGNAL_MARKER ? "" : bf_encounter_text(encounter, signal);
    return (struct signal_look){
        .style = style,
        .color = rgb_parse(meta(encounter, "signals", signal, "color"), fallback),
        .label = *label ? phrase_format("%s", label) : phrase_capitals(id),
    };
}

static const char *cue_meta(const bf_encounter *encounter, bf_name cue, const char *key) {
    return look_text(encounter, phrase_format("meta.cues.%s.%s", bf_encounter_text(encounter, cue), key).text);
}

struct cue_look look_of_cue(const bf_encounter *encounter, bf_name cue) {
    static const char *const effects[CUE_EFFECT_COUNT] = {"",      "shake",  "flash", "crack", "burst",
                                                          "throw", "shreds", "trail", "drain", "fade"};
    static const char *const poses[POSE_COUNT] = {"", "roar", "kneel", "bow"};
    return (struct cue_look){
        .effect =
            (enum cue_effect)look_choice(cue_meta(encounter, cue, "effect"), effects, CUE_EFFECT_COUNT, CUE_PLAIN),
        .pose = (enum cue_pose)look_choice(cue_meta(encounter, cue, "pose"), poses, POSE_COUNT, POSE_NONE),
        .color = rgb_parse(cue_meta(encounter, cue, "color"), 0),
        .caption = cue_meta(encounter, cue, "text"),
    };
}

struct phrase look_name(const bf_encounter *encounter, const char *section, bf_name id) {
    const char *word = bf_encounter_text(encounter, id);
    const char *name = look_text(encounter, phrase_format("%s.%s.name", section, word).text);
    return *name ? phrase_format("%s", name) : phrase_words(word);
}

struct phrase look_move_name(const bf_encounter *encounter, bf_name id) {
    static const char *const sections[] = {"attacks", "projectiles", "moves", "defences"};
    const char *word = bf_encounter_text(encounter, id);
    for (size_t i = 0; i < sizeof sections / sizeof *sections; i++)
        if (bf_encounter_count(encounter, phrase_format("%s.%s", sections[i], word).text) > 0)
            return look_name(encounter, sections[i], id);
    return phrase_words(*word ? word : "a touch");
}
