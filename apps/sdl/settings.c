#include "settings.h"

#include "number.h"
#include "play/phrase.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_SIDE = 160, MOST_SIDE = 8192, LAST_TICK = 1 << 24 };

// Whole numbers with `separator` between them. Returns how many, or 0 if the text is anything else.
static int read_numbers(const char *text, const char *separator, int *numbers, int capacity) {
    for (int count = 0; count < capacity; text++) {
        size_t length = strcspn(text, separator);
        uint64_t number = 0;
        if (!number_parse_whole(phrase_format("%.*s", (int)length, text).text, LAST_TICK, &number))
            return 0;
        numbers[count++] = (int)number;
        text += length;
        if (!*text)
            return count;
    }
    return 0;
}

static bool read_size(struct settings *settings, const char *text) {
    int sides[2] = {0};
    bool read = read_numbers(text, "x", sides, 2) == 2;
    settings->width = sides[0];
    settings->height = sides[1];
    return read && sides[0] >= LEAST_SIDE && sides[1] >= LEAST_SIDE && sides[0] <= MOST_SIDE && sides[1] <= MOST_SIDE;
}

static bool read_range(struct settings *settings, const char *text) {
    int numbers[3] = {0, 0, 1};
    int count = read_numbers(text, ":", numbers, 3);
    struct tick_range range = {numbers[0], numbers[count > 1], numbers[2]};
    bool in_order =
        settings->shot_tick_count == 0 || range.first >= settings->shot_ticks[settings->shot_tick_count - 1].last;
    settings->shot_ticks = heap_grow(settings->shot_ticks, (size_t)settings->shot_tick_count, sizeof range);
    settings->shot_ticks[settings->shot_tick_count++] = range;
    return count > 0 && in_order && range.last >= range.first && range.step > 0;
}

bool settings_read(struct settings *settings, const command_line *line) {
    *settings = (struct settings){
        .program = line->program,
        .keys = option_given(line, OPTION_KEYS) ? option_text(line, OPTION_KEYS) : "",
        .calm = option_given(line, OPTION_CALM),
        .mute = option_given(line, OPTION_MUTE),
        .software = option_given(line, OPTION_SOFTWARE),
        .log = option_given(line, OPTION_LOG),
        .bare = option_given(line, OPTION_BARE),
        .shot = option_text(line, OPTION_SHOT),
        .benchmark = (int)option_number(line, OPTION_BENCHMARK, 0),
    };
    const char *size = option_given(line, OPTION_SIZE) ? option_text(line, OPTION_SIZE) : "1280x720";
    if (!read_size(settings, size))
        return command_refuse("--size takes a size such as 1280x720, with sides from %d to %d, not '%s'", LEAST_SIDE,
                              MOST_SIDE, size);
    const word_list *ticks = &line->values[OPTION_AT];
    for (size_t i = 0; i < ticks->count; i++)
        if (!read_range(settings, ticks->items[i]))
            return command_refuse("--at takes rising ticks, such as 190 or 150:250:5, not '%s'", ticks->items[i]);
    if (ticks->count > 0 && option_given(line, OPTION_CONNECT))
        return command_refuse("--connect takes no --at: the server keeps the time");
    if (settings->shot && settings->benchmark)
        return command_refuse("--benchmark needs a window, and --shot opens none");
    return ticks->count == 0 || settings->shot || command_refuse("--at needs --shot");
}

void settings_free(struct settings *settings) {
    free(settings->shot_ticks);
}
