// The files of one import, as trees, and the messages that point into them.
#ifndef IMPORT_SOURCE_H
#define IMPORT_SOURCE_H

#include "heap.h"

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct source_file {
    char *path;
    json_t *root; // an XML file's is as xml.h describes
} source_file;

// Starts zeroed but for the first two. After the first error nothing more is printed, and readers stop at their next
// loop.
typedef struct source {
    FILE *messages;
    const char *root; // the folder that the files which a file names cannot leave, or NULL
    source_file *files;
    size_t file_count, bytes_read, values_read;
    const char **warned; // the formats of the warnings so far
    size_t warning_count;
    json_t *ids, *unread; // objects that serve as sets
    const json_t *first_unread;
    bool failed;
} source;

// Reads XML or JSON. The source owns the tree. NULL after an error.
json_t *source_open(source *s, const char *path);

// Reads the file that `node` names under `key`, relative to the file whose root is `within`, or to the first
// file if that is NULL. A file is read only once.
json_t *source_follow(source *s, const json_t *within, const json_t *node, const char *key);

// Counts an object that a reader adds to a tree, towards the limit on all input. Returns false after an error.
bool source_make_room(source *s, const json_t *node);

void source_free(source *s);

// Reports an error at an object of any open file, or for the first file as a whole if `node` is NULL. Returns false.
bool source_fail(source *s, const json_t *node, const char *format, ...) PRINTF_LIKE(3, 4);

// Reports a warning in the same way. Of many with one format, only the first few are printed.
void source_warn(source *s, const json_t *node, const char *format, ...) PRINTF_LIKE(3, 4);

// Notes the name of something that is not imported. `owner` may be "".
void source_pass_over(source *s, const json_t *node, const char *owner, const char *name);

// Gives one warning, at the first of them, that lists each name noted since the last call.
void source_warn_unread(source *s, const char *what);

// These read a member of an object, whether it is a JSON value or the text of an XML attribute. A value of the wrong
// kind is an error, and gives `if_absent`.
double source_number(source *s, const json_t *node, const char *key, double if_absent);
long long source_whole(source *s, const json_t *node, const char *key, long long least, long long most);
bool source_flag(const json_t *node, const char *key);

// A JSON number that is whole and fits 32 bits without a sign, or else -1.
long long whole_or_negative(const json_t *value);

// "" if there is no such text.
const char *source_text(const json_t *node, const char *key);

// NULL if there is no such member, and after an error if it is not a list of objects.
json_t *source_list(source *s, const json_t *node, const char *key);

typedef struct list_cursor {
    const json_t *items;
    size_t index;
} list_cursor;

// Sets `item` to each item of a list, which may be NULL, until the import fails.
#define FOR_EACH_ITEM(s, item, list)                                                                                   \
    for (list_cursor each_##item = {(list), 0};                                                                        \
         !(s)->failed && ((item) = json_array_get(each_##item.items, each_##item.index)); each_##item.index++)

#endif
