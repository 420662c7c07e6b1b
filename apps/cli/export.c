// Puts an encounter into the web player, which is one page that the workbench's build makes.
#include "commands.h"
#include "findings.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

#define PLACEHOLDER "@BOSSFIGHT_ENCOUNTER@"

static char *base64_of(const uint8_t *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = (size + 2) / 3 * 4;
    char *text = heap_array(length + 1, 1);
    memset(text, '=', length);
    for (size_t i = 0; i * 6 < size * 8; i++) {
        size_t at = i * 6 / 8;
        unsigned pair = (unsigned)bytes[at] << 8 | (at + 1 < size ? bytes[at + 1] : 0U);
        text[i] = digits[pair >> (10 - i * 6 % 8) & 63];
    }
    return text;
}

// Base64 has no character that means anything in HTML or a script, so the file's text stays data.
static int write_page(const char *output, const loaded_arena *arena, const char *page, const char *placeholder) {
    int32_t size = bf_encounter_pack(arena->encounter, NULL, 0);
    if (size < 0)
        return command_error("cannot pack '%s': %s", arena->path, bf_error_text((bf_error)size));
    uint8_t *bytes = heap_array((size_t)size, 1);
    bf_encounter_pack(arena->encounter, bytes, size);
    char *encoded = base64_of(bytes, (size_t)size);
    char *text = heap_format("%.*s%s%s", (int)(placeholder - page), page, encoded, placeholder + strlen(PLACEHOLDER));
    int status = command_write(output, text, strlen(text));
    free(text);
    free(encoded);
    free(bytes);
    return status;
}

static int export_with(const char *player, const char *output, const loaded_arena *arena) {
    if (!path_exists(player))
        return command_error("this build has no web player. The release archives have it, and 'tools/dev web "
                             "--build-only' builds it as build-dev/web/player.html; copy that to '%s'",
                             player);
    if (paths_are_one_file(player, output))
        return command_error("cannot write '%s': it is the web player itself", output);
    bf_diagnostic problem = {0};
    char *page = text_read_file(player, &problem);
    const char *placeholder = page ? strstr(page, PLACEHOLDER) : NULL;
    int status = placeholder ? write_page(output, arena, page, placeholder)
                             : command_error("cannot use the web player '%s': %s", player,
                                             page ? "it has no place for an encounter" : problem.message);
    free(page);
    return status;
}

int export_command(const command_line *line) {
    loaded_arena arena;
    char *player = bundled_player(line->program);
    bool is_ready = arena_open(&arena, line, line->operands.items[0]) && arena_is_playable(&arena) &&
                    arena_allows_output(&arena, line, OPTION_OUTPUT, OUTPUT_OTHER) && arena_stand_alone(&arena);
    int status = is_ready ? export_with(player, option_text(line, OPTION_OUTPUT), &arena) : EXIT_BAD_INPUT;
    arena_close(&arena);
    free(player);
    return status;
}
