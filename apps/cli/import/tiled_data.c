// Decodes the tiles of a layer: a list, CSV, or base64 that may be compressed.
#include "tiled.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const char white_space[] = " \t\r\n";

// Each of these fills at most `count` gids and returns how many the data has, or SIZE_MAX if it is damaged.

static size_t read_list(source *s, const json_t *list, uint32_t *gids, size_t count) {
    for (size_t i = 0; i < count && i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        long long gid = whole_or_negative(item);
        if (json_is_object(item))
            gid = json_object_get(item, "gid") ? source_whole(s, item, "gid", 0, UINT32_MAX) : 0;
        if (gid < 0)
            return SIZE_MAX;
        gids[i] = (uint32_t)gid;
    }
    return json_array_size(list);
}

static size_t read_csv(const char *text, uint32_t *gids, size_t count) {
    size_t found = 0;
    for (text += strspn(text, white_space); *text && found <= count; found++) {
        char *end = NULL;
        unsigned long long gid = strtoull(text, &end, 10);
        if (*text < '0' || *text > '9' || gid > UINT32_MAX)
            return SIZE_MAX;
        if (found < count)
            gids[found] = (uint32_t)gid;
        text = end + strspn(end, white_space);
        if (*text && *text++ != ',')
            return SIZE_MAX;
        text += strspn(text, white_space);
    }
    return found;
}

// Returns how many bytes it wrote, which is fewer than the text has, or SIZE_MAX.
static size_t decode_base64(const char *text, uint8_t *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    uint32_t bits = 0, bit_count = 0;
    for (; *text && *text != '='; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit && !strchr(white_space, *text))
            return SIZE_MAX;
        if (!digit)
            continue;
        bits = (bits & 0xFF) << 6 | (uint32_t)(digit - digits);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[size++] = (uint8_t)(bits >> bit_count);
        }
    }
    return text[strspn(text, "= \t\r\n")] ? SIZE_MAX : size;
}

// Stops when `room` is full, so a stream cannot take more memory than the layer's stated size. Returns as above.
static size_t decompress(uint8_t *packed, size_t size, uint8_t *bytes, size_t room) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.avail_in = (uInt)size, .avail_out = (uInt)room};
    stream.next_in = packed;
    stream.next_out = bytes;
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        return SIZE_MAX;
    bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return is_whole || stream.avail_out == 0 ? stream.total_out : SIZE_MAX;
}

static size_t read_base64(const char *text, bool is_compressed, uint32_t *gids, size_t count) {
    uint8_t *bytes = heap_array(strlen(text), 1);
    size_t size = decode_base64(text, bytes);
    if (is_compressed && size != SIZE_MAX) {
        uint8_t *packed = bytes;
        bytes = heap_array(count + 1, 4);
        size = decompress(packed, size, bytes, (count + 1) * 4);
        free(packed);
    }
    size_t found = size % 4 == 0 ? size / 4 : SIZE_MAX;
    for (size_t i = 0; found == count && i < count * 4; i++)
        gids[i / 4] |= (uint32_t)bytes[i] << (i % 4 * 8);
    free(bytes);
    return found;
}

uint32_t *tiled_read_gids(source *s, const json_t *layer, const json_t *holder, size_t count) {
    const char *encoding = source_text(layer, "encoding"), *compression = source_text(layer, "compression");
    const json_t *data = json_object_get(holder, "data");
    uint32_t *gids = heap_array(count, sizeof *gids);
    size_t found = 0;
    if (*compression && strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0)
        source_fail(s, layer, "%.40s compression is not supported; set the map's Tile Layer Format to CSV or zlib",
                    compression);
    else if (json_is_array(data))
        found = read_list(s, data, gids, count);
    else if (strcmp(encoding, "base64") == 0)
        found = read_base64(source_text(holder, "data"), *compression != '\0', gids, count);
    else if (strcmp(encoding, "csv") == 0 || !*encoding)
        found = read_csv(source_text(holder, "data"), gids, count);
    else
        source_fail(s, layer, "the encoding '%.40s' is not supported", encoding);

    if (found == SIZE_MAX)
        source_fail(s, holder, "the tile data of layer '%.80s' is damaged", source_text(layer, "name"));
    else if (found != count)
        source_fail(s, holder, "the data of layer '%.80s' has %s than the %zu tiles that its size says",
                    source_text(layer, "name"), found < count ? "fewer" : "more", count);
    if (!s->failed)
        return gids;
    free(gids);
    return NULL;
}
