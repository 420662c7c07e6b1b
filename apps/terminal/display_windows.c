// The Windows console, by its own functions and in its sixteen colours, which every console and terminal there has.
#include "display.h"

#include "heap.h"
#include "palette.h"

#include <stdlib.h>
#include <windows.h>

enum { ANSI_WHITE = 7, KEY_CODES = 256 };

struct display {
    HANDLE keys, shell_screen, screen;
    DWORD shell_mode;
    bool entered, has_color;
    bool has_releases;
    uint32_t held[KEY_CODES]; // by virtual key: what it was pressed as, or 0
};

struct display *display_open(const char **problem) {
    struct display made = {GetStdHandle(STD_INPUT_HANDLE), GetStdHandle(STD_OUTPUT_HANDLE), .entered = false};
    DWORD output_mode = 0;
    *problem = "it needs a console, and standard input or output is not one";
    if (!GetConsoleMode(made.keys, &made.shell_mode) || !GetConsoleMode(made.shell_screen, &output_mode))
        return NULL;
    made.screen = CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                            CONSOLE_TEXTMODE_BUFFER, NULL);
    if (made.screen == INVALID_HANDLE_VALUE)
        return NULL;
    *problem = NULL;
    const char *no_color = getenv("NO_COLOR");
    made.has_color = !no_color || !*no_color;
    SetConsoleCursorInfo(made.screen, &(CONSOLE_CURSOR_INFO){.dwSize = 1, .bVisible = FALSE});
    struct display *display = heap_array(1, sizeof *display);
    *display = made;
    display_enter(display);
    return display;
}

void display_enter(struct display *display) {
    display->entered = true;
    display->has_releases = false;
    // Without quick editing, in which a click would freeze the picture.
    SetConsoleMode(display->keys, ENABLE_EXTENDED_FLAGS | ENABLE_WINDOW_INPUT);
    SetConsoleActiveScreenBuffer(display->screen);
}

void display_leave(struct display *display) {
    if (!display->entered)
        return;
    display->entered = false;
    FlushConsoleInputBuffer(display->keys);
    SetConsoleMode(display->keys, display->shell_mode);
    SetConsoleActiveScreenBuffer(display->shell_screen);
}

void display_close(struct display *display) {
    display_leave(display);
    CloseHandle(display->screen);
    free(display);
}

// A console reports them unasked.
void display_request_releases(struct display *display) {
    (void)display;
}

// The screen goes with the process.
void display_rescue(void) {
}

// 0 for a key that is none of ours.
static uint32_t key_of(const KEY_EVENT_RECORD *event) {
    WORD code = event->wVirtualKeyCode;
    switch (code) {
    case VK_UP: return KEYCODE_UP;
    case VK_DOWN: return KEYCODE_DOWN;
    case VK_RIGHT: return KEYCODE_RIGHT;
    case VK_LEFT: return KEYCODE_LEFT;
    default: return code >= 'A' && code <= 'Z' ? (uint32_t)(code - 'A' + 'a') : event->uChar.UnicodeChar;
    }
}

// Returns whether the event is an input.
static bool translate(struct display *display, const KEY_EVENT_RECORD *event, struct input *input) {
    uint32_t *held = &display->held[event->wVirtualKeyCode % KEY_CODES];
    *input = (struct input){.key = event->bKeyDown ? key_of(event) : *held,
                            .shift = event->dwControlKeyState & SHIFT_PRESSED,
                            .control = event->dwControlKeyState & (LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED) &&
                                       !(event->dwControlKeyState & RIGHT_ALT_PRESSED)};
    if (!event->bKeyDown)
        input->kind = INPUT_RELEASE;
    else if (*held && display->has_releases)
        input->kind = INPUT_REPEAT;
    *held = event->bKeyDown ? input->key : 0;
    return input->key != 0 && (event->bKeyDown || display->has_releases);
}

// Over SSH and in some editors, each press comes with a release that is made up. One that comes by itself is real.
static bool is_real_release(const INPUT_RECORD *events, DWORD count) {
    const KEY_EVENT_RECORD *first = &events[0].Event.KeyEvent;
    return count == 1 && events[0].EventType == KEY_EVENT && !first->bKeyDown && key_of(first) != 0;
}

int display_read(struct display *display, int wait, struct input inputs[MOST_INPUTS]) {
    INPUT_RECORD events[MOST_INPUTS - 1];
    DWORD size = 0;
    if (WaitForSingleObject(display->keys, (DWORD)wait) == WAIT_TIMEOUT)
        return 0;
    if (!ReadConsoleInputW(display->keys, events, COUNT_OF(events), &size))
        return -1;
    int count = 0;
    if (!display->has_releases && is_real_release(events, size)) {
        display->has_releases = true;
        inputs[count++] = (struct input){.kind = INPUT_RELEASES_ON};
    }
    for (const INPUT_RECORD *event = events; event < events + size; event++) {
        if (event->EventType == KEY_EVENT) {
            count += translate(display, &event->Event.KeyEvent, &inputs[count]);
        } else if (event->EventType == FOCUS_EVENT && !event->Event.FocusEvent.bSetFocus) {
            ZeroMemory(display->held, sizeof display->held);
            inputs[count++] = (struct input){.kind = INPUT_FOCUS_LOST};
        }
    }
    return count;
}

static SMALL_RECT window_of(const struct display *display) {
    CONSOLE_SCREEN_BUFFER_INFO about = {.srWindow = {0, 0, 79, 23}};
    GetConsoleScreenBufferInfo(display->screen, &about);
    return about.srWindow;
}

bool display_begin(struct display *display, struct canvas *canvas) {
    SMALL_RECT window = window_of(display);
    canvas->unicode = true;
    canvas->shaded = false;
    return canvas_reset(canvas, window.Right - window.Left + 1, window.Bottom - window.Top + 1);
}

static WORD attributes(const struct display *display, struct style style) {
    int ansi = display->has_color ? palette_of_8(style.ink) : ANSI_WHITE;
    int ink = (ansi & 1 ? FOREGROUND_RED : 0) | (ansi & 2 ? FOREGROUND_GREEN : 0) | (ansi & 4 ? FOREGROUND_BLUE : 0);
    bool is_dim = display->has_color && ansi == ANSI_WHITE && !style.inverse && rgb_contrast(style.ink) == RGB_WHITE;
    if (is_dim)
        ink = FOREGROUND_INTENSITY;
    else if (style.bold || (ansi != ANSI_WHITE && ansi != 0))
        ink |= FOREGROUND_INTENSITY;
    return (WORD)(style.inverse ? ink << 4 : ink);
}

void display_show(struct display *display, const struct canvas *canvas) {
    size_t count = (size_t)canvas->width * (size_t)canvas->height;
    CHAR_INFO *cells = heap_array(count, sizeof *cells);
    for (size_t i = 0; i < count; i++) {
        const struct cell *cell = &canvas->cells[i];
        if (cell->glyph != 0 || i == 0) {
            cells[i].Char.UnicodeChar = (WCHAR)cell->glyph;
            cells[i].Attributes = attributes(display, cell->style);
        } else {
            cells[i] = cells[i - 1];
            cells[i - 1].Attributes |= COMMON_LVB_LEADING_BYTE;
            cells[i].Attributes |= COMMON_LVB_TRAILING_BYTE;
        }
    }
    SMALL_RECT window = window_of(display);
    WriteConsoleOutputW(display->screen, cells, (COORD){(SHORT)canvas->width, (SHORT)canvas->height}, (COORD){0, 0},
                        &window);
    free(cells);
}
