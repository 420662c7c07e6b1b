// Turns the bytes that a terminal sends into keys, with releases where it speaks the kitty keyboard protocol.
#ifndef KEYBOARD_H
#define KEYBOARD_H

#include <stdbool.h>
#include <stdint.h>

// A key is its character, in lower case, or one of these.
enum {
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1b,
    KEYCODE_UP = 0x110000, // past the end of Unicode
    KEYCODE_DOWN,
    KEYCODE_RIGHT,
    KEYCODE_LEFT
};

enum input_kind {
    INPUT_PRESS, // without the protocol, repeats come as presses too
    INPUT_REPEAT,
    INPUT_RELEASE,
    INPUT_FOCUS_LOST,
    INPUT_PROTOCOL_OFFERED, // the terminal knows the protocol, and is not reporting releases
    INPUT_RELEASES_ON
};

struct input {
    enum input_kind kind;
    uint32_t key;
    bool shift, control;
    uint32_t place; // what a US keyboard has there, if the terminal says and that is something else; or 0
};

// Starts zeroed.
struct keyboard {
    char sequence[48]; // the escape sequence so far
    int length;
};

// Returns true if this byte completes an input.
bool keyboard_feed(struct keyboard *keyboard, unsigned char byte, struct input *input);

// Call it when no byte has come for a while. Only then is an escape known to be the Esc key.
bool keyboard_settle(struct keyboard *keyboard, struct input *input);

#endif
