// A game's own tiles and polygons, as overrides. As part of the file they are packed, recorded and reloaded with it.
#include "base/convert.h"
#include "base/text.h"

#include <bossfight/terrain.h>

static bool write_number(writer *w, float value) {
    coord number = 0;
    char text[NUMBER_TEXT_SIZE];
    bool is_valid = quantise_coord(value, &number);
    format_fixed(number, 5, text);
    bfi_write(w, "%s", text);
    return is_valid;
}

static int32_t length_or_error(const writer *w, bool is_valid) {
    return !is_valid ? BF_ERROR_VALUE : w->length > INT32_MAX ? BF_ERROR_FULL : (int32_t)w->length;
}

int32_t bf_override_tiles(const uint8_t *cells, int32_t columns, int32_t rows, const char *letters, char *text,
                          int32_t capacity) {
    if (!cells || !letters || !buffer_is_valid(text, capacity))
        return BF_ERROR_NULL;
    size_t count = strlen(letters);
    bool is_valid = columns > 0 && rows > 0 && count > 0;
    for (size_t i = 0; i < count; i++)
        is_valid &= letters[i] >= ' ' && letters[i] <= '~';
    writer w = bfi_writer(text, (size_t)capacity);
    bfi_write(&w, "arena.tiles.rows=[");
    for (int32_t row = 0; is_valid && row < rows; row++) {
        bfi_write(&w, row > 0 ? ", '" : "'");
        for (const uint8_t *end = cells + columns; cells < end; cells++) {
            const char *letter = &letters[*cells < count ? *cells : count - 1];
            bfi_write_bytes(&w, *letter == '\'' ? "''" : letter, *letter == '\'' ? 2 : 1);
        }
        bfi_write(&w, "'");
    }
    bfi_write(&w, "]");
    return length_or_error(&w, is_valid);
}

int32_t bf_override_polygons(const float *points, const int32_t *corners, int32_t polygon_count, char *text,
                             int32_t capacity) {
    if (!buffer_is_valid(points, polygon_count) || !buffer_is_valid(corners, polygon_count) ||
        !buffer_is_valid(text, capacity))
        return BF_ERROR_NULL;
    bool is_valid = true;
    writer w = bfi_writer(text, (size_t)capacity);
    bfi_write(&w, "arena.solids=[");
    for (int32_t i = 0; i < polygon_count && is_valid; i++) {
        is_valid = corners[i] >= 2;
        bfi_write(&w, "%s{%s: [", i > 0 ? ", " : "", corners[i] == 2 ? "line" : "polygon");
        for (int32_t k = 0; k < corners[i]; k++, points += 2) {
            bfi_write(&w, k > 0 ? ", [" : "[");
            is_valid &= write_number(&w, points[0]);
            bfi_write(&w, ", ");
            is_valid &= write_number(&w, points[1]);
            bfi_write(&w, "]");
        }
        bfi_write(&w, "]}");
    }
    bfi_write(&w, "]");
    return length_or_error(&w, is_valid);
}
