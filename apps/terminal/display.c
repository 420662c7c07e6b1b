#include "display.h"

#include "palette.h"
#include "play/phrase.h"
#include "system.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

// The kitty keyboard protocol. Focus reports go with it, since a key released in another window is never reported.
#define ASK_KEYBOARD_MODE "\033[?u"
#define START_RELEASES "\033[>15u\033[?1004h"
#define STOP_RELEASES "\033[?1004l\033[<u"

enum { MOST_COLORS = 256, MOST_STRAY_BYTES = 1024, ANSWER_WAIT_MS = 500 };

static const double ESCAPE_WAIT = 0.05; // seconds

struct display {
    SCREEN *screen;
    struct keyboard keyboard;
    double last_byte;
    bool unicode;
    bool entered, releases_requested;
    int colors; // 0, 8 or 256
    int pair_count;
    short pairs[MOST_COLORS][MOST_COLORS]; // by ink and paper; 0 until first used
};

// Prepared in advance, because a signal handler cannot call ncurses.
static struct {
    struct termios modes;
    struct phrase codes;
} rescue;

static void send_codes(const char *codes) {
    // A terminal that cannot be written to has gone, which the next read finds out.
    ssize_t written = write(STDOUT_FILENO, codes, strlen(codes));
    (void)written;
}

// "" if the terminal lacks it, or needs delays in it that only ncurses can carry out.
static const char *capability(const char *name) {
    const char *codes = tigetstr(name);
    return codes && !strstr(codes, "$<") ? codes : "";
}

static void prepare_rescue(const struct display *display) {
    rescue.codes = phrase_format("%s%s%s%s", display->releases_requested ? STOP_RELEASES : "", capability("sgr0"),
                                 capability("cnorm"), capability("rmcup"));
}

void display_rescue(void) {
    send_codes(rescue.codes.text);
    tcsetattr(STDIN_FILENO, TCSANOW, &rescue.modes);
}

static int start_colors(void) {
    const char *no_color = getenv("NO_COLOR");
    if ((no_color && *no_color) || !has_colors() || start_color() == ERR || COLORS < 8)
        return 0;
    // Above 256 the numbers are no longer a palette, though the first 8 keep their meaning.
    return COLORS == MOST_COLORS ? MOST_COLORS : 8;
}

// Asked before ncurses starts, which would draw on such a terminal or leak as it failed.
static const char *terminal_problem(void) {
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &rescue.modes) != 0)
        return "it needs a terminal, and standard input or output is not one";
    int found = 0;
    if (setupterm(NULL, STDOUT_FILENO, &found) != OK)
        return "this kind of terminal is unknown; try TERM=xterm-256color";
    bool addressable = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return addressable ? NULL : "this terminal cannot move its cursor; try TERM=xterm-256color";
}

static const char *start_curses(struct display *display) {
    const char *problem = terminal_problem();
    if (problem)
        return problem;
    display->unicode = setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    display->screen = newterm(NULL, stdout, stdin);
    return display->screen ? NULL : "ncurses could not start";
}

struct display *display_open(const char **problem) {
    struct display *display = calloc(1, sizeof *display);
    *problem = display ? start_curses(display) : "out of memory";
    if (*problem) {
        free(display);
        return NULL;
    }
    display->colors = start_colors();
    cbreak();
    noecho();
    typeahead(-1);
    curs_set(0);
    leaveok(stdscr, TRUE);

    // Ctrl-S lies next to the keys for walking, and would freeze the picture.
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    }
    def_prog_mode();
    display_enter(display);
    return display;
}

void display_enter(struct display *display) {
    display->entered = true;
    prepare_rescue(display);
    reset_prog_mode();
    refresh();
    send_codes(ASK_KEYBOARD_MODE);
    // The repaint also wipes whatever a terminal that does not know the question made of it.
    clearok(curscr, TRUE);
}

void display_request_releases(struct display *display) {
    if (display->releases_requested)
        return;
    display->releases_requested = true;
    prepare_rescue(display);
    send_codes(START_RELEASES ASK_KEYBOARD_MODE);
}

// Releases may already be on their way, and would reach the shell as garbage. The answer to a question comes after
// the last of them.
static void stop_releases(void) {
    send_codes(STOP_RELEASES ASK_KEYBOARD_MODE);
    struct keyboard keyboard = {0};
    struct pollfd keys = {.fd = STDIN_FILENO, .events = POLLIN};
    struct input input;
    unsigned char byte;
    for (int i = 0; i < MOST_STRAY_BYTES && poll(&keys, 1, ANSWER_WAIT_MS) > 0 && read(STDIN_FILENO, &byte, 1) == 1;
         i++) {
        bool complete = keyboard_feed(&keyboard, byte, &input);
        if (complete && (input.kind == INPUT_PROTOCOL_OFFERED || input.kind == INPUT_RELEASES_ON))
            return;
    }
}

void display_leave(struct display *display) {
    if (!display->entered)
        return;
    if (display->releases_requested)
        stop_releases();
    display->entered = display->releases_requested = false;
    // Keys that are still repeating must not spill into the shell.
    tcflush(STDIN_FILENO, TCIFLUSH);
    endwin();
}

void display_close(struct display *display) {
    display_leave(display);
    delscreen(display->screen);
    free(display);
}

int display_read(struct display *display, int wait, struct input inputs[MOST_INPUTS]) {
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, wait) <= 0)
        return seconds_now() - display->last_byte > ESCAPE_WAIT && keyboard_settle(&display->keyboard, inputs);
    unsigned char bytes[MOST_INPUTS];
    ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
    if (size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN))
        return -1;
    int count = 0;
    for (ssize_t i = 0; i < size; i++)
        count += keyboard_feed(&display->keyboard, bytes[i], &inputs[count]);
    display->last_byte = seconds_now();
    return count;
}

bool display_begin(struct display *display, struct canvas *canvas) {
    struct winsize size;
    bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0;
    if (known && is_term_resized(size.ws_row, size.ws_col)) {
        resize_term(size.ws_row, size.ws_col);
        clearok(curscr, TRUE);
    }
    canvas->unicode = display->unicode;
    canvas->shaded = display->colors == MOST_COLORS;
    return canvas_reset(canvas, COLS, LINES);
}

static short color_pair(struct display *display, struct style style) {
    if (display->colors == 0)
        return 0;
    bool shaded = display->colors == MOST_COLORS;
    int ink = shaded ? palette_of_256(style.ink) : palette_of_8(style.ink);
    int paper = shaded ? palette_of_256(style.paper) : COLOR_BLACK;
    short *pair = &display->pairs[ink][paper];
    if (*pair != 0)
        return *pair;

    if (display->pair_count + 1 >= COLOR_PAIRS || display->pair_count == SHRT_MAX) {
        memset(display->pairs, 0, sizeof display->pairs);
        display->pair_count = 0;
    }
    *pair = (short)++display->pair_count;
    init_pair(*pair, (short)ink, (short)paper);
    return *pair;
}

static attr_t attributes(const struct display *display, struct style style) {
    bool dim = display->colors == 8 && !style.inverse && rgb_contrast(style.ink) == RGB_WHITE &&
               palette_of_8(style.ink) == COLOR_WHITE;
    return (style.bold ? A_BOLD : 0) | (style.inverse ? A_REVERSE : 0) | (dim ? A_DIM : 0);
}

void display_show(struct display *display, const struct canvas *canvas) {
    const struct cell *cell = canvas->cells;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++, cell++) {
            if (cell->glyph == 0)
                continue;
            const wchar_t text[] = {(wchar_t)cell->glyph, 0};
            cchar_t character;
            setcchar(&character, text, attributes(display, cell->style), color_pair(display, cell->style), NULL);
            mvadd_wch(y, x, &character);
        }
    }
    refresh();
}
