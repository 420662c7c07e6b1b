// A small file can unpack to gigabytes. SDL_image tells a size only after decoding, its stb decoder unpacks pixels past
// that size, and libpng unpacks comments.
#include "plain_png.h"

#include <zlib.h>

#include <stdbool.h>
#include <string.h>

enum { LONGEST_SIDE = 8192, MOST_BYTES_A_PIXEL = 8, SIGNATURE = 8 };
// A chunk is its data's length, its type, the data and a checksum.
enum { TYPE_AT = 4, DATA_AT = 8, CHUNK_FRAME = 12 };

static size_t number_at(const uint8_t *bytes) {
    return (size_t)bytes[0] << 24 | (size_t)bytes[1] << 16 | (size_t)bytes[2] << 8 | bytes[3];
}

static bool has_type(const uint8_t *chunk, const char *type) {
    return memcmp(chunk + TYPE_AT, type, 4) == 0;
}

// Returns the size that is left, which holds whole chunks only.
static size_t drop_extras(uint8_t *bytes, size_t size) {
    size_t kept = SIGNATURE;
    for (size_t at = SIGNATURE; size - at >= CHUNK_FRAME && number_at(bytes + at) <= size - at - CHUNK_FRAME;) {
        const uint8_t *chunk = bytes + at;
        size_t length = CHUNK_FRAME + number_at(chunk);
        if (at == SIGNATURE || has_type(chunk, "PLTE") || has_type(chunk, "tRNS") || has_type(chunk, "IDAT") ||
            has_type(chunk, "IEND")) {
            memmove(bytes + kept, chunk, length);
            kept += length;
        }
        at += length;
    }
    return kept;
}

// Unpacks the pixels only to count them, and stops soon after `room` bytes.
static struct phrase pixels_problem(uint8_t *bytes, size_t size, size_t room) {
    uint8_t thrown_away[1 << 15];
    z_stream stream = {0};
    int status = inflateInit(&stream);
    for (size_t at = SIGNATURE; at < size; at += CHUNK_FRAME + number_at(bytes + at)) {
        stream.next_in = bytes + at + DATA_AT;
        stream.avail_in = has_type(bytes + at, "IDAT") ? (uInt)number_at(bytes + at) : 0;
        while (status == Z_OK && stream.avail_in > 0 && stream.total_out <= room) {
            stream.next_out = thrown_away;
            stream.avail_out = sizeof thrown_away;
            status = inflate(&stream, Z_NO_FLUSH);
        }
    }
    inflateEnd(&stream);
    if (stream.total_out > room)
        return phrase_format("it is damaged (it has more pixels than its size allows)");
    return status == Z_STREAM_END ? (struct phrase){""}
                                  : phrase_format("it is damaged (its pixels cannot be unpacked)");
}

struct phrase plain_png_make(uint8_t *bytes, size_t *size) {
    static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    enum { WIDTH_AT = SIGNATURE + DATA_AT, HEIGHT_AT = WIDTH_AT + 4 };
    if (*size < HEIGHT_AT + 4 || memcmp(bytes, start, WIDTH_AT) != 0)
        return phrase_format("it is not a PNG file; save the picture as a PNG");
    size_t width = number_at(bytes + WIDTH_AT), height = number_at(bytes + HEIGHT_AT);
    if (width > LONGEST_SIDE || height > LONGEST_SIDE)
        return phrase_format("a side can be at most %d pixels long", LONGEST_SIDE);
    *size = drop_extras(bytes, *size);
    // One more pixel to a row covers the bytes that name its filters.
    return pixels_problem(bytes, *size, (width + 1) * height * MOST_BYTES_A_PIXEL);
}
