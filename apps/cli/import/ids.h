// Turns the names in an editor's file into ids.
#ifndef IMPORT_IDS_H
#define IMPORT_IDS_H

#include "source.h"

// "Boss Door" and "BossDoor" give "boss_door". The source owns the id, and equal ids have equal addresses. NULL if
// nothing is left.
const char *id_from(source *s, const char *text);

// A plural counts too, and so does a number after the word. The id may be NULL.
bool id_has_word(const char *name, const char *word);

#endif
