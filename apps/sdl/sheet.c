#include "sheet.h"

#include "number.h"

#include <stdlib.h>
#include <string.h>

enum { LAST_FRAME = 1 << 20 };

struct grid {
    int width, height; // of a frame
    int columns, rows;
};

// Below 0 if the text is no whole number.
static int whole_number(const char *text) {
    uint64_t number = 0;
    return number_parse_whole(text, LAST_FRAME, &number) ? (int)number : -1;
}

static struct grid grid_of(const bf_encounter *encounter, const char *key, const struct image *image) {
    struct phrase path = phrase_format("%s.frame", key);
    if (!bf_encounter_lookup(encounter, path.text) && bf_encounter_count(encounter, path.text) == 0)
        return (struct grid){image->width, image->height, 1, 1};
    int width = whole_number(look_text(encounter, look_entry(encounter, path.text, 0).text));
    int height = whole_number(look_text(encounter, look_entry(encounter, path.text, 1).text));
    return width > 0 && height > 0 ? (struct grid){width, height, image->width / width, image->height / height}
                                   : (struct grid){0};
}

struct box sheet_frame(const bf_encounter *encounter, const char *key, const struct image *image, int frame) {
    struct grid grid = grid_of(encounter, key, image);
    if (frame < 0 || frame >= grid.columns * grid.rows || grid.columns == 0)
        return (struct box){0, 0, (float)image->width, (float)image->height};
    int row = frame / grid.columns;
    return (struct box){(float)(frame % grid.columns * grid.width), (float)(row * grid.height), (float)grid.width,
                        (float)grid.height};
}

static bool read_range(const char *text, int *first, int *last) {
    const char *dots = strstr(text, "..");
    *first = whole_number(dots ? phrase_format("%.*s", (int)(dots - text), text).text : text);
    *last = dots ? whole_number(dots + 2) : *first;
    return *first >= 0 && *last >= 0;
}

int animation_length(const bf_encounter *encounter, const char *path) {
    int first = 0;
    int last = 0;
    if (read_range(look_text(encounter, path), &first, &last))
        return abs(last - first) + 1;
    return bf_encounter_key(encounter, path, 0) ? 0 : bf_encounter_count(encounter, path);
}

int animation_frame(const bf_encounter *encounter, const char *path, int index) {
    int first = 0;
    int last = 0;
    if (read_range(look_text(encounter, path), &first, &last))
        return first + (last < first ? -index : index);
    return whole_number(look_text(encounter, look_entry(encounter, path, index).text));
}

// `name` is the end of its path, for the message.
static struct phrase animation_problem(const bf_encounter *encounter, const char *path, const char *name, int frames) {
    int length = animation_length(encounter, path);
    // A range may be a million frames long, and only its ends can be wrong.
    int stride = length > 1 && *look_text(encounter, path) ? length - 1 : 1;
    for (int i = 0; i < length || i == 0; i += stride) {
        int frame = length > 0 ? animation_frame(encounter, path, i) : -1;
        if (frame < 0)
            return phrase_format("`%s` must be a frame's number, a range such as 4..7, or a list of numbers", name);
        if (frame >= frames)
            return phrase_format("`%s` has frame %d, but the last is %d", name, frame, frames - 1);
    }
    return (struct phrase){""};
}

struct phrase sheet_problem(const bf_encounter *encounter, const char *key, const struct image *image) {
    struct grid grid = grid_of(encounter, key, image);
    if (grid.columns * grid.rows == 0)
        return phrase_format("`frame` must be a width and a height within its %dx%d pixels", image->width,
                             image->height);
    struct phrase all = phrase_format("%s.animations", key);
    struct phrase problem = {""};
    for (int i = 0; i < bf_encounter_count(encounter, all.text) && !*problem.text; i++) {
        struct phrase path = look_entry(encounter, all.text, i);
        int stages = bf_encounter_key(encounter, path.text, 0) ? bf_encounter_count(encounter, path.text) : 0;
        for (int k = 0; (k < stages || k == 0) && !*problem.text; k++) {
            struct phrase part = stages > 0 ? look_entry(encounter, path.text, k) : path;
            problem = animation_problem(encounter, part.text, part.text + strlen(key) + 1, grid.columns * grid.rows);
        }
    }
    return problem;
}
