// Gives each of the player's actions a key: the one that the file's `meta` names, or a spare one.
#ifndef COMMON_KEYS_H
#define COMMON_KEYS_H

#include "scene.h"

enum { MOST_ACTIONS = 16 };

// With `w a s d`, the keys that are not the file's to give away.
enum {
    BUTTON_STOP = 'x',
    BUTTON_PAUSE = 'p',
    BUTTON_STEP = '.',
    BUTTON_BACK = ',',
    BUTTON_RETRY = 'r',
    BUTTON_HITBOXES = 'h',
    BUTTON_TOOLTIPS = 't',
    BUTTON_HELP = '?',
    BUTTON_QUIT = 'q'
};

// It counts only after a victory, so an action may have it too.
enum { BUTTON_NEXT = 'n' };

// In the order of scene_actions.
struct keys {
    int count;
    bf_name actions[MOST_ACTIONS];
    uint32_t characters[MOST_ACTIONS];
};

struct keys keys_assign(const struct scene *scene);

// The place of that key or action, or -1.
int keys_find_character(const struct keys *keys, uint32_t character);
int keys_find_action(const struct keys *keys, bf_name action);

struct phrase keys_name(uint32_t character);

struct passage {
    char text[1024];
};

// Replaces each {ACTION} in a file's text with the name of that action's key. `names` has one for each of the keys.
struct passage keys_fill(const struct scene *scene, const struct keys *keys, const struct phrase *names,
                         const char *text);

#endif
