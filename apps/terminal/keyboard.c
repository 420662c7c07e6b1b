#include "keyboard.h"

enum { MODIFIER_SHIFT = 1, MODIFIER_CONTROL = 4 };
enum { PROTOCOL_REPORTS_RELEASES = 2 };
enum { EVENT_REPEAT = 2, EVENT_RELEASE = 3 };
enum { LARGEST_NUMBER = 0x10ffff };

// Parameters look like "97:65;2:3": fields between semicolons, and parts of a field between colons. 0 if absent.
static uint32_t parameter(const char *text, int field, int part) {
    uint32_t number = 0;
    int at_field = 0;
    int at_part = 0;
    for (; *text; text++) {
        if (*text == ';') {
            at_field++;
            at_part = 0;
        } else if (*text == ':') {
            at_part++;
        } else if (*text >= '0' && *text <= '9' && at_field == field && at_part == part && number <= LARGEST_NUMBER) {
            number = 10 * number + (uint32_t)(*text - '0');
        }
    }
    return number <= LARGEST_NUMBER ? number : 0;
}

static struct input from_byte(unsigned char byte) {
    if (byte == '\n')
        return (struct input){.key = KEYCODE_ENTER};
    if (byte >= 'A' && byte <= 'Z')
        return (struct input){.key = (uint32_t)(byte - 'A' + 'a'), .shift = true};
    return (struct input){.key = byte};
}

static struct input with_modifiers(uint32_t key, const char *parameters) {
    uint32_t modifiers = parameter(parameters, 1, 0);
    modifiers -= modifiers > 0;
    struct input input = {INPUT_PRESS, key, modifiers & MODIFIER_SHIFT, modifiers & MODIFIER_CONTROL,
                          parameter(parameters, 0, 2)};
    if (parameter(parameters, 1, 1) == EVENT_REPEAT)
        input.kind = INPUT_REPEAT;
    if (parameter(parameters, 1, 1) == EVENT_RELEASE)
        input.kind = INPUT_RELEASE;
    return input;
}

static struct input from_protocol(const char *parameters) {
    if (parameters[0] == '?') {
        bool releases = parameter(parameters, 0, 0) & PROTOCOL_REPORTS_RELEASES;
        return (struct input){.kind = releases ? INPUT_RELEASES_ON : INPUT_PROTOCOL_OFFERED};
    }
    uint32_t key = parameter(parameters, 0, 0);
    uint32_t shifted = parameter(parameters, 0, 1);
    bool letter = key >= 'a' && key <= 'z';
    return with_modifiers(shifted && !letter ? shifted : key, parameters);
}

static bool from_sequence(const char *parameters, unsigned char final, struct input *input) {
    if (final >= 'A' && final <= 'D')
        *input = with_modifiers(KEYCODE_UP + (uint32_t)(final - 'A'), parameters);
    else if (final == 'u')
        *input = from_protocol(parameters);
    else if (final == 'O')
        *input = (struct input){.kind = INPUT_FOCUS_LOST};
    else
        return false;
    return true;
}

bool keyboard_feed(struct keyboard *keyboard, unsigned char byte, struct input *input) {
    if (byte == KEYCODE_ESCAPE) {
        bool was_escape_key = keyboard_settle(keyboard, input);
        *keyboard = (struct keyboard){.sequence = {KEYCODE_ESCAPE}, .length = 1};
        return was_escape_key;
    }
    bool introducer = keyboard->length == 1 && (byte == '[' || byte == 'O');
    if (introducer || (keyboard->length > 1 && byte < '@')) {
        if (keyboard->length + 1 < (int)sizeof keyboard->sequence)
            keyboard->sequence[keyboard->length++] = (char)byte;
        return false;
    }
    bool in_sequence = keyboard->length > 1;
    keyboard->length = 0;
    if (in_sequence)
        return from_sequence(keyboard->sequence + 2, byte, input);
    *input = from_byte(byte);
    return true;
}

bool keyboard_settle(struct keyboard *keyboard, struct input *input) {
    if (keyboard->length != 1)
        return false;
    keyboard->length = 0;
    *input = (struct input){.key = KEYCODE_ESCAPE};
    return true;
}
