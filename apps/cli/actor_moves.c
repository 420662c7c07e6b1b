#include "actor_moves.h"

#include "file_tree.h"

#include <stdlib.h>
#include <string.h>

typedef struct move_search {
    const bf_encounter *encounter;
    word_list found;
} move_search;

const char *heading_of_move(const bf_encounter *encounter, const char *id) {
    static const char *const headings[] = {"attacks", "moves", "defences"};
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        if (tree_defines(encounter, headings[i], id))
            return headings[i];
    return NULL;
}

// A word under one of these keys may be spelt like a move, but does not run it.
static bool only_mentions(const char *key) {
    static const char *const keys[] = {"action", "apply",    "attack",  "cancels", "cue",       "except", "only",
                                       "clear",  "wait_for", "message", "id",      "group",     "fire",   "forbids",
                                       "meta",   "move",     "name",    "remove",  "response",  "send",   "signal",
                                       "spawn",  "state",    "status",  "tags",    "telegraph", "when"};
    for (size_t i = 0; key && i < COUNT_OF(keys); i++)
        if (strcmp(key, keys[i]) == 0)
            return true;
    return false;
}

static bool note_move(void *user, const char *path, const char *key) {
    move_search *search = user;
    // An action's key is the file's own word, and may well be `attack` or `fire`.
    const char *actions = strstr(path, ".actions.");
    bool is_action = actions && actions + strlen(".actions.") == strrchr(path, '.') + 1;
    if (!is_action && only_mentions(key))
        return false;
    const char *word = bf_encounter_lookup(search->encounter, path);
    if (word && heading_of_move(search->encounter, word) && !word_list_has(&search->found, word))
        word_list_add(&search->found, word);
    return true;
}

static void search_in(move_search *search, const char *heading, const char *id) {
    char *path = heap_format("%s.%s", heading, id);
    note_move(search, path, NULL);
    tree_walk(search->encounter, path, note_move, search);
    free(path);
}

word_list actor_moves(const bf_encounter *encounter, const char *kind) {
    move_search search = {.encounter = encounter};
    search_in(&search, "actors", kind);
    for (size_t i = 0; i < search.found.count; i++)
        search_in(&search, heading_of_move(encounter, search.found.items[i]), search.found.items[i]);
    return search.found;
}
