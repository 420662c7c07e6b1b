// A list of strings that it owns.
#ifndef TOOLS_NAME_LIST_H
#define TOOLS_NAME_LIST_H

#include <stddef.h>

// Starts zeroed.
typedef struct name_list {
    char **items;
    size_t count;
} name_list;

// Takes ownership of `name`.
void name_list_add(name_list *list, char *name);

void name_list_free(name_list *list);

#endif
