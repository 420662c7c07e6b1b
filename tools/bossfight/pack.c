#include "arena.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int write_packed(const command_line *line, const loaded_arena *arena) {
    const char *output = option_text(line, OPTION_OUTPUT);
    if (paths_are_one_file(output, arena->path))
        return command_error("'%s' is the arena itself; packing would overwrite it", output);
    int32_t size = bf_encounter_pack(arena->encounter, NULL, 0);
    if (size < 0)
        return command_error("cannot pack '%s': %s", arena->path, bf_error_text((bf_error)size));

    void *bytes = heap_array((size_t)size, 1);
    bf_encounter_pack(arena->encounter, bytes, size);
    int status = EXIT_DONE;
    if (!file_replace(output, bytes, (size_t)size))
        status = command_error("cannot write '%s': %s", output, strerror(errno));
    free(bytes);
    return status;
}

int pack_command(const command_line *line) {
    return with_arena(line, write_packed);
}
