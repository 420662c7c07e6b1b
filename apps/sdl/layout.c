// Keys are known by their places, under the names that a US keyboard gives them, so the four that move keep their
// shape on any layout and no two jobs share a key. The screen shows the letters that the player's own keyboard has.
#include "input.h"

#include <stdio.h>

// From SDL_SCANCODE_A on. A space stands for a key that has no letter.
static const char PLACES[] = "abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\ ;'`,./";

static char character_at(SDL_Scancode place) {
    int index = (int)place - SDL_SCANCODE_A;
    return (char)(index >= 0 && index < (int)sizeof PLACES - 1 ? PLACES[index] : ' ');
}

SDL_Keycode input_key_of(const SDL_Keysym *key) {
    if (key->sym == SDLK_KP_ENTER)
        return SDLK_RETURN;
    return character_at(key->scancode) != ' ' ? character_at(key->scancode) : key->sym;
}

// SDL's key codes take no notice of Shift. Only a press does so here, or a key could be let go as another.
SDL_Keycode input_key_pressed(const SDL_Keysym *key) {
    return key->scancode == SDL_SCANCODE_SLASH && key->mod & KMOD_SHIFT ? BUTTON_HELP : input_key_of(key);
}

void input_read_layout(struct app *app) {
    for (int place = SDL_SCANCODE_A; place <= SDL_SCANCODE_SLASH; place++) {
        char character = character_at((SDL_Scancode)place);
        char *letter = app->letters.of_key[(int)character];
        if (character != ' ')
            snprintf(letter, sizeof app->letters.of_key[0], "%s",
                     SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)place)));
    }
}
