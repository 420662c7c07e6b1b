// Notices when an encounter's file, or one that it includes, is saved.
#ifndef COMMON_FILE_WATCH_H
#define COMMON_FILE_WATCH_H

#include <bossfight/bossfight.h>

#include <stdbool.h>

struct watched_file {
    char *path;
    uint64_t loaded, seen; // sums of its bytes: at the last load, and at the last look
};

// Starts zeroed.
struct file_watch {
    struct watched_file *files;
    size_t file_count;
    char *root;
    void *bytes; // of the file that the loader is reading
};

// From now on it looks at every file that a load wants, found or not. Call it before the load, so that no save is
// missed.
void file_watch_start(struct file_watch *watch, const char *path, bf_load_options options);

// Whether a file has changed since the load, and then stayed the same for two calls, as one half written does not.
bool file_watch_has_changed(struct file_watch *watch);

void file_watch_free(struct file_watch *watch);

// A new string with the errors, as bf_diagnostic_format writes them, but without the files' folders.
char *load_errors_text(const bf_diagnostics *diagnostics);

#endif
