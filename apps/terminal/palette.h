// The nearest that a terminal has to a colour.
#ifndef PALETTE_H
#define PALETTE_H

#include "play/color.h"

// One of the 240 fixed colours of a 256-colour terminal; its first 16 vary with the user's theme.
int palette_of_256(rgb color);

// One of the 8 ANSI colours, by hue. Only black gives black, so that nothing dim vanishes.
int palette_of_8(rgb color);

#endif
