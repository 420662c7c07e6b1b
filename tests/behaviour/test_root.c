// Includes cannot leave the root, whether a host's reader or the disk holds the files.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
#include "loading.h"

#include <ftw.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/inotify.h>
#endif

static const struct {
    const char *file, *root, *include;
    const char *asked; // of the reader; NULL if the include is refused
} paths[] = {
    {"mods/a/boss.yaml", NULL, "parts/x.yaml", "mods/a/parts/x.yaml"},
    {"mods/a/boss.yaml", NULL, "../a/x.yaml", "mods/a/x.yaml"},
    {"mods/a/boss.yaml", "mods", "../b/x.yaml", "mods/b/x.yaml"},
    {"mods/a/boss.yaml", ".\\mods\\", "../x.yaml", "mods/x.yaml"},
    {"mods/a/boss.yaml", "", "../../x.yaml", "x.yaml"},
    {"Act 1: Oni/boss.yaml", "", "x.yaml", "Act 1: Oni/x.yaml"},
    {"boss.yaml", "../..", "../x.yaml", "../x.yaml"},
    {"/mods/boss.yaml", NULL, "/mods/x.yaml", "/mods/x.yaml"},
    {"C:\\mods\\boss.yaml", NULL, "x.yaml", "C:/mods/x.yaml"},
    {"\\\\server\\mods\\boss.yaml", NULL, "x.yaml", "//server/mods/x.yaml"},
    {"mods/a/boss.yaml", NULL, "../x.yaml", NULL},
    {"mods/a/boss.yaml", NULL, "../ab/x.yaml", NULL},
    {"mods/a/boss.yaml", NULL, "parts/../../x.yaml", NULL},
    {"mods/a/boss.yaml", NULL, "..\\x.yaml", NULL},
    {"mods/a/boss.yaml", NULL, ".. /x.yaml", NULL},
    {"mods/a/boss.yaml", NULL, "..", NULL},
    {"mods/a/boss.yaml", "mods", "../../x.yaml", NULL},
    {"../boss.yaml", NULL, "../x.yaml", NULL},
    {"boss.yaml", "..", "../../x.yaml", NULL},
    {"boss.yaml", NULL, "../x.yaml", NULL},
    {"boss.yaml", NULL, "/x.yaml", NULL},
    {"boss.yaml", NULL, "\\\\server\\x.yaml", NULL},
    {"boss.yaml", NULL, "C:x.yaml", NULL},
    {"boss.yaml", NULL, "user://x.yaml", NULL},
    {"/mods/boss.yaml", NULL, "/mods/../x.yaml", NULL},
};

START_TEST(a_reader_is_never_asked_for_a_path_outside_the_root) {
    char yaml[256];
    (void)snprintf(yaml, sizeof yaml, ARENA "include: '%s'\n", paths[_i].include);
    archive a = {.files = {{paths[_i].file, yaml}, {paths[_i].asked, "title: Ogre"}}, .root = paths[_i].root};
    load_archive(&a);
    if (paths[_i].asked) {
        ck_assert_str_eq(value_at("title"), "Ogre");
        return;
    }
    char place[256];
    (void)snprintf(place, sizeof place, "%s:3:10", paths[_i].file);
    assert_refused(BF_PROBLEM_FILE, place, "outside the root");
    ck_assert_str_eq(a.asked, paths[_i].file);
}
END_TEST

static char folder[32];

static void write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void make_folders(void) {
    memcpy(folder, "/tmp/bossfight-root-XXXXXX", sizeof "/tmp/bossfight-root-XXXXXX");
    ck_assert(mkdtemp(folder) && chdir(folder) == 0 && mkdir("mod-鬼", 0700) == 0);
    write_text("secret.yaml", "title: Secret");
    write_text("mod-鬼/é.yaml", "title: Ogre");
    ck_assert(symlink("../secret.yaml", "mod-鬼/out.yaml") == 0 && symlink("..", "mod-鬼/up") == 0);
    ck_assert(symlink("é.yaml", "mod-鬼/in.yaml") == 0 && symlink("mod-鬼", "shortcut") == 0);
    ck_assert_int_eq(mkfifo("mod-鬼/pipe.yaml", 0600), 0);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folders(void) {
    unload();
    ck_assert_int_eq(nftw(folder, remove_one, 4, FTW_DEPTH | FTW_PHYS), 0);
}

static const struct {
    const char *root, *include, *title, *says;
} on_disk[] = {
    {NULL, "é.yaml", "Ogre", NULL},
    {NULL, "in.yaml", "Ogre", NULL},
    {"shortcut", "é.yaml", "Ogre", NULL},
    {".", "../secret.yaml", "Secret", NULL},
    {"/", "out.yaml", "Secret", NULL},
    {NULL, "../secret.yaml", NULL, "outside the root"},
    {NULL, "../no-such-file.yaml", NULL, "outside the root"},
    {NULL, "out.yaml", NULL, "outside the root"},
    {NULL, "up/secret.yaml", NULL, "outside the root"},
    {NULL, "pipe.yaml", NULL, "not a plain file"},
    {"no-such-folder", "é.yaml", NULL, "root folder is not there"},
};

START_TEST(on_the_disk_a_link_cannot_lead_out_either) {
    char yaml[256];
    (void)snprintf(yaml, sizeof yaml, ARENA "include: %s\n", on_disk[_i].include);
    write_text("mod-鬼/boss.yaml", yaml);
    bf_load_options options = bf_load_defaults();
    options.root = on_disk[_i].root;
    loaded = bf_encounter_load_file("mod-鬼/boss.yaml", &options, &problems);
    if (on_disk[_i].title)
        ck_assert_str_eq(value_at("title"), on_disk[_i].title);
    else
        assert_refused(BF_PROBLEM_FILE, "mod-鬼/boss.yaml:3:10", on_disk[_i].says);
}
END_TEST

#ifdef __linux__
START_TEST(what_lies_outside_the_root_is_not_even_opened) {
    write_text("mod-鬼/boss.yaml", ARENA "include: [out.yaml, ../secret.yaml]\n");
    char events[256];
    int watch = inotify_init1(IN_NONBLOCK);
    ck_assert_int_ge(inotify_add_watch(watch, "secret.yaml", IN_OPEN), 0);
    ck_assert_ptr_null(bf_encounter_load_file("mod-鬼/boss.yaml", NULL, NULL));
    ck_assert_int_lt(read(watch, events, sizeof events), 0);
    write_text("secret.yaml", "");
    ck_assert_int_gt(read(watch, events, sizeof events), 0);
    close(watch);
}
END_TEST
#endif

START_TEST(an_include_is_held_to_the_root_of_the_first_file) {
    archive a = {.files = {{"mod/boss.yaml", ARENA "include: parts/a.yaml\n"},
                           {"mod/parts/a.yaml", "include: [../b.yaml, ../../c.yaml]\n"},
                           {"mod/b.yaml", "title: Ogre\n"}}};
    load_archive(&a);
    assert_refused(BF_PROBLEM_FILE, "mod/parts/a.yaml:1:22", "outside the root, 'mod/'");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_folders, remove_folders);
    tcase_add_loop_test(tests, a_reader_is_never_asked_for_a_path_outside_the_root, 0, COUNT_OF(paths));
    tcase_add_loop_test(tests, on_the_disk_a_link_cannot_lead_out_either, 0, COUNT_OF(on_disk));
    tcase_add_test(tests, an_include_is_held_to_the_root_of_the_first_file);
#ifdef __linux__
    tcase_add_test(tests, what_lies_outside_the_root_is_not_even_opened);
#endif
}
