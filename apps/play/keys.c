#include "keys.h"

#include <stdio.h>
#include <string.h>

static const char RESERVED_KEYS[] = {'w',
                                     'a',
                                     's',
                                     'd',
                                     BUTTON_STOP,
                                     BUTTON_PAUSE,
                                     BUTTON_STEP,
                                     BUTTON_BACK,
                                     BUTTON_RETRY,
                                     BUTTON_HITBOXES,
                                     BUTTON_TOOLTIPS,
                                     BUTTON_HELP,
                                     BUTTON_QUIT,
                                     0};
static const char SPARE_KEYS[MOST_ACTIONS + 1] = "jkluio1234567890";

int keys_find_character(const struct keys *keys, uint32_t character) {
    for (int i = 0; character != 0 && i < keys->count; i++)
        if (keys->characters[i] == character)
            return i;
    return -1;
}

int keys_find_action(const struct keys *keys, bf_name action) {
    for (int i = 0; i < keys->count; i++)
        if (keys->actions[i] == action)
            return i;
    return -1;
}

// 0 if the file names none, or one that it cannot have.
static uint32_t key_from_file(const struct scene *scene, bf_name action) {
    const char *kind = scene_text(scene, scene->player.kind);
    struct phrase path = phrase_format("actors.%s.meta.keys.%s", kind, scene_text(scene, action));
    const char *name = look_text(scene->encounter, path.text);
    if (strcmp(name, "space") == 0)
        return ' ';
    if (strlen(name) != 1 || name[0] <= ' ' || name[0] > '~')
        return 0;
    int key = name[0] >= 'A' && name[0] <= 'Z' ? name[0] - 'A' + 'a' : name[0];
    return strchr(RESERVED_KEYS, key) ? 0 : (uint32_t)key;
}

static uint32_t spare_key(const struct keys *keys) {
    const char *key = SPARE_KEYS;
    while (keys_find_character(keys, (uint32_t)*key) >= 0)
        key++;
    return (uint32_t)*key;
}

struct keys keys_assign(const struct scene *scene) {
    struct keys keys = {0};
    struct action_list actions = scene_actions(scene, scene->player.id);
    for (; keys.count < actions.count && keys.count < MOST_ACTIONS; keys.count++) {
        uint32_t key = key_from_file(scene, actions.items[keys.count].id);
        keys.actions[keys.count] = actions.items[keys.count].id;
        keys.characters[keys.count] = keys_find_character(&keys, key) < 0 ? key : 0;
    }
    for (int i = 0; i < keys.count; i++)
        if (keys.characters[i] == 0)
            keys.characters[i] = spare_key(&keys);
    return keys;
}

struct phrase keys_name(uint32_t character) {
    return character == ' ' ? phrase_format("space") : phrase_format("%c", (char)character);
}

struct passage keys_fill(const struct scene *scene, const struct keys *keys, const struct phrase *names,
                         const char *text) {
    struct passage filled = {""};
    for (size_t used = 0; *text && used + 1 < sizeof filled.text; used += strlen(filled.text + used)) {
        size_t length = strcspn(text + 1, "{}");
        struct phrase word = phrase_format("%.*s", (int)length, text + 1);
        bool braced = *text == '{' && text[length + 1] == '}';
        int index = braced ? keys_find_action(keys, bf_encounter_name(scene->encounter, word.text)) : -1;
        if (index >= 0)
            snprintf(filled.text + used, sizeof filled.text - used, "%s", names[index].text);
        else
            snprintf(filled.text + used, sizeof filled.text - used, "%.*s", (int)length + 1, text);
        text += length + (index >= 0 ? 2 : 1);
    }
    return filled;
}
