#include "name_list.h"

#include "heap.h"

#include <stdlib.h>

void name_list_add(name_list *list, char *name) {
    list->items = heap_grow(list->items, list->count, sizeof *list->items);
    list->items[list->count++] = name;
}

void name_list_free(name_list *list) {
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (name_list){0};
}
