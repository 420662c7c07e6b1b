#include "arena.h"
#include "commands.h"

#include <stdlib.h>

static int write_packed(const command_line *line, const loaded_arena *arena) {
    const char *output = option_text(line, OPTION_OUTPUT);
    if (!arena_allows_output(arena, line, OPTION_OUTPUT, OUTPUT_PACKED))
        return EXIT_BAD_INPUT;
    int32_t size = bf_encounter_pack(arena->encounter, NULL, 0);
    if (size < 0)
        return command_error("cannot pack '%s': %s", arena->path, bf_error_text((bf_error)size));

    void *bytes = heap_array((size_t)size, 1);
    bf_encounter_pack(arena->encounter, bytes, size);
    int status = command_write(output, bytes, (size_t)size);
    free(bytes);
    return status;
}

int pack_command(const command_line *line) {
    return with_arena(line, write_packed);
}
