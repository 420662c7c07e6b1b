// A stroke font. A glyph is strokes with spaces between them, and a stroke is points, each two hexadecimal digits: X
// and Y. The baseline is at Y = 3, small letters end at `a` and capitals at `d`. A point after `~` is not on the line,
// but pulls it into a curve. A stroke that starts with `*` is filled.
#ifndef ARENA_GLYPHS_H
#define ARENA_GLYPHS_H

#include <stdint.h>

enum { GLYPH_BASELINE = 3, GLYPH_CAPITAL = 10, GLYPH_TOP = 15 };

// NULL if the font lacks the character.
const char *glyph_strokes(uint32_t character);

#endif
