// For tests of the loader: one load at a time, from text or from an archive.
#ifndef TESTS_LOADING_H
#define TESTS_LOADING_H

#include "same_fight.h"

#define ARENA "bossfight: 1\nactors: {boss: {at: [0, 0], hp: 10}}\n"

// A host's archive. Its reader reuses one buffer, as the header allows.
typedef struct archive {
    const char *files[4][2]; // path and text; the first is the one to load
    const char *root;
    char asked[256];
    char buffer[512];
} archive;

static inline int32_t read_from_archive(void *user, const char *path, const void **bytes, size_t *size) {
    archive *a = user;
    size_t used = strlen(a->asked);
    (void)snprintf(a->asked + used, sizeof a->asked - used, "%s%s", used > 0 ? " " : "", path);
    memset(a->buffer, '?', sizeof a->buffer);
    for (int i = 0; i < 4 && a->files[i][0]; i++) {
        if (strcmp(a->files[i][0], path) == 0) {
            *size = strlen(a->files[i][1]);
            *bytes = memcpy(a->buffer, a->files[i][1], *size);
            return 1;
        }
    }
    return 0;
}

// What the last load gave. The next load frees it, and so does the end of the test.
static bf_encounter *loaded;
static bf_diagnostics problems;

static inline void unload(void) {
    bf_encounter_free(loaded);
    loaded = NULL;
    bf_diagnostics_free(&problems);
}

static inline void load_archive(archive *a) {
    bf_load_options options = bf_load_defaults();
    options.reader = (bf_reader){read_from_archive, a};
    options.root = a->root;
    unload();
    loaded = bf_encounter_load_file(a->files[0][0], &options, &problems);
}

static inline void load_bytes(const void *bytes, size_t size, const bf_load_options *options) {
    unload();
    loaded = bf_encounter_load_memory(bytes, size, "boss.yaml", options, &problems);
}

static inline void load_text(const char *yaml) {
    load_bytes(yaml, strlen(yaml), NULL);
}

static inline void load_with_override(const char *yaml, const char *override) {
    bf_load_options options = bf_load_defaults();
    options.overrides = &override;
    options.override_count = 1;
    load_bytes(yaml, strlen(yaml), &options);
}

// "(none)" where the file has no text.
static inline const char *value_at(const char *path) {
    ck_assert_msg(loaded && problems.count == 0, "%s", problems.count > 0 ? problems.items[0].message : "");
    const char *text = bf_encounter_lookup(loaded, path);
    return text ? text : "(none)";
}

// `place` is "FILE:LINE:COLUMN".
static inline void assert_refused(bf_problem problem, const char *place, const char *says) {
    ck_assert_ptr_null(loaded);
    ck_assert_int_eq(problems.count, 1);
    const bf_diagnostic *d = &problems.items[0];
    char found[256];
    (void)snprintf(found, sizeof found, "%s:%d:%d", d->file, d->line, d->column);
    ck_assert_msg(strstr(d->message, says), "expected \"%s\" in \"%s\"", says, d->message);
    ck_assert_str_eq(found, place);
    ck_assert_int_eq(d->problem, problem);
}

#endif
