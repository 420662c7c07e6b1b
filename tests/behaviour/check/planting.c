#include "planting.h"

#include <string.h>

const char *const arenas[] = {"duel",       "frost-spell", "namahage", "oni",   "oni-relentless", "posture-duel",
                              "raid-golem", "snow-stage",  "swiper",   "twins", "yukiusagi"};
const int arena_count = COUNT_OF(arenas);

static const char yard[] =
    "bossfight: 1\n"
    "include: [std/duel]\n"
    "limits: {players: 4, spawned: 32}\n"
    "attacks:\n"
    "  blow: {startup: 30, active: 5, recovery: 10, damage: 1, hitbox: {offset: [0, 1, 2], size: [3, 2, 3]}}\n"
    "projectiles:\n"
    "  dart: {radius: 0.3, speed: 12, damage: 1}\n"
    "actors:\n"
    "  player: {extends: duelist, at: [0, 0, 2], facing: 180, hp: 100}\n"
    "  boss: {role: boss, at: [0, 0, 0], body: {radius: 1, height: 4}, hp: 5, idle: 10, loop: [act]}\n";

static int32_t read_yard(void *user, const char *path, const void **bytes, size_t *size) {
    (void)user;
    *bytes = yard;
    *size = strlen(yard);
    return strcmp(path, "yard.yaml") == 0;
}

planted plant(const char *text, bool faulty) {
    char file[4096] = "bossfight: 1\ninclude: [yard.yaml]\n";
    planted made = {0};
    size_t length = strlen(file);
    int32_t line = 3, column = 1;
    ck_assert_uint_lt(length + strlen(text), sizeof file);
    for (bool keeps = true; *text; text++) {
        bool is_plain = *text == '~';
        text += is_plain;
        if (!is_plain && strchr("<|>", *text)) {
            keeps = *text == '>' || (*text == '<') == faulty;
        } else if (keeps && *text == '@') {
            made = (planted){NULL, line, column};
        } else if (keeps) {
            file[length++] = *text;
            line += *text == '\n';
            column = *text == '\n' ? 1 : column + 1;
        }
    }
    bf_load_options options = bf_load_defaults();
    options.reader.read = read_yard;
    bf_diagnostics problems;
    made.encounter = bf_encounter_load_memory(file, length, "test.yaml", &options, &problems);
    assert_no_finding(&problems);
    return made;
}

static const char *all_of(const bf_diagnostics *findings) {
    static char text[2048];
    size_t length = 0;
    text[0] = '\0';
    for (int32_t i = 0; i < findings->count && length < sizeof text; i++)
        length += (size_t)bf_diagnostic_format(&findings->items[i], text + length, (int32_t)(sizeof text - length));
    return text;
}

void assert_one_finding(bf_diagnostics *findings, const planted *file, bf_problem problem, const char *words) {
    const bf_diagnostic *d = findings->items;
    ck_assert_msg(findings->count == 1 && d->problem == problem && strstr(d->message, words) &&
                      strcmp(d->file, "test.yaml") == 0 && d->line == file->line && d->column == file->column,
                  "wanted '%s' at %d:%d, but got: %s", words, file->line, file->column, all_of(findings));
    bf_diagnostics_free(findings);
}

void assert_no_finding(bf_diagnostics *findings) {
    ck_assert_msg(findings->count == 0, "%s", all_of(findings));
}
