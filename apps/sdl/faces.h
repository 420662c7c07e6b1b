// Finds fonts: with Fontconfig where the system has it, and elsewhere from a list of the usual ones.
#ifndef ARENA_FACES_H
#define ARENA_FACES_H

#include <SDL_ttf.h>

enum face_style { STYLE_PLAIN, STYLE_BOLD, STYLE_SERIF, STYLE_COUNT };

struct faces;

// NULL if it cannot look for fonts.
struct faces *faces_open(void);
void faces_free(struct faces *faces);

// Opens the font that has the character and is most like that style, or returns NULL.
TTF_Font *faces_find(const struct faces *faces, enum face_style style, uint32_t character);

#endif
