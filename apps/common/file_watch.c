#include "file_watch.h"

#include "files.h"
#include "heap.h"
#include "paths.h"

#include <stdlib.h>
#include <string.h>

// FNV-1a. The bytes are compared, because a file's time can be too coarse to tell two quick saves apart.
static uint64_t sum_of(const unsigned char *bytes, size_t size) {
    uint64_t sum = 0xcbf29ce484222325U;
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ bytes[i]) * 0x100000001b3U;
    return bytes ? sum : 0;
}

// The first file is the arena's own, which may be anywhere.
static void *read_within_root(const struct file_watch *watch, size_t index, size_t *size) {
    const char *path = watch->files[index].path;
    *size = 0;
    return index == 0 || path_is_within(path, watch->root) ? file_read(path, size) : NULL;
}

static int32_t read_and_note(void *user, const char *path, const void **bytes, size_t *size) {
    struct file_watch *watch = user;
    watch->files = heap_grow(watch->files, watch->file_count, sizeof *watch->files);
    struct watched_file *file = &watch->files[watch->file_count];
    file->path = heap_format("%s", path);
    free(watch->bytes);
    *bytes = watch->bytes = read_within_root(watch, watch->file_count++, size);
    file->loaded = file->seen = sum_of(watch->bytes, *size);
    return watch->bytes != NULL;
}

// Only a load tells which files it wants. With a reader it compares paths as they are spelt, so this one is given
// the whole disk, and the reader keeps to the root.
void file_watch_start(struct file_watch *watch, const char *path, bf_load_options options) {
    file_watch_free(watch);
    char *beside = path_beside(path, ".");
    char *folder = path_resolve(beside);
    char *absolute = heap_format("%s/%s",
                                 !folder                    ? beside
                                 : strcmp(folder, "/") == 0 ? ""
                                                            : folder,
                                 path_file_name(path));
    watch->root = heap_format("%s", options.root ? options.root : beside);
    size_t share = strncmp(absolute, "//", 2) == 0 ? 2 : 0;
    char *disk = heap_format("%.*s", (int)(share + strcspn(absolute + share, "/") + 1), absolute);
    options.root = disk;
    options.reader = (bf_reader){read_and_note, watch};
    bf_encounter_free(bf_encounter_load_file(absolute, &options, NULL));
    free(disk);
    free(absolute);
    free(folder);
    free(beside);
}

bool file_watch_has_changed(struct file_watch *watch) {
    bool changed = false;
    bool settled = true;
    for (size_t i = 0; i < watch->file_count; i++) {
        struct watched_file *file = &watch->files[i];
        size_t size = 0;
        void *bytes = read_within_root(watch, i, &size);
        uint64_t sum = sum_of(bytes, size);
        free(bytes);
        changed = changed || sum != file->loaded;
        settled = settled && sum == file->seen;
        file->seen = sum;
    }
    return changed && settled;
}

void file_watch_free(struct file_watch *watch) {
    for (size_t i = 0; i < watch->file_count; i++)
        free(watch->files[i].path);
    free(watch->files);
    free(watch->root);
    free(watch->bytes);
    *watch = (struct file_watch){0};
}

char *load_errors_text(const bf_diagnostics *diagnostics) {
    char *errors = heap_format("%s", "");
    for (int i = 0; i < diagnostics->count; i++) {
        bf_diagnostic diagnostic = diagnostics->items[i];
        diagnostic.file = path_file_name(diagnostic.file);
        char text[1024];
        if (diagnostic.severity == BF_SEVERITY_ERROR && bf_diagnostic_format(&diagnostic, text, sizeof text) > 0)
            heap_append(&errors, "%s", text);
    }
    return errors;
}
