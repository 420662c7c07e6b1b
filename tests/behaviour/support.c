#include "support.h"

#include "../event_facts.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_GAMES = 4096, PATH_SIZE = 4096 };

static game *games[MOST_GAMES];
static int32_t game_count;

const char *source_path(const char *relative) {
    static char path[PATH_SIZE];
    (void)snprintf(path, sizeof path, "%s/%s", SOURCE_ROOT, relative);
    return path;
}

static const char *arena_path(const char *folder, const char *name, const char *ending) {
    char relative[PATH_SIZE / 2];
    (void)snprintf(relative, sizeof relative, "examples/arenas/%s%s%s", folder, name, ending);
    return source_path(relative);
}

static bf_encounter *load(const setup *how) {
    bf_load_options options = bf_load_defaults();
    options.overrides = how->set;
    while (options.override_count < 8 && how->set[options.override_count])
        options.override_count++;
    bf_diagnostics problems;
    bf_encounter *encounter =
        how->yaml ? bf_encounter_load_memory(how->yaml, strlen(how->yaml), "test.yaml", &options, &problems)
                  : bf_encounter_load_file(arena_path("", how->arena, ".yaml"), &options, &problems);
    char text[1024] = "";
    if (problems.count > 0)
        bf_diagnostic_format(&problems.items[0], text, sizeof text);
    ck_assert_msg(encounter && problems.count == 0, "%s", text);
    return encounter;
}

game *start_game(setup how) {
    ck_assert_int_lt(game_count, MOST_GAMES);
    game *g = games[game_count++] = calloc(1, sizeof *g);
    ck_assert_ptr_nonnull(g);
    g->expects_faults = how.expects_faults;
    g->encounter = load(&how);
    g->script = how.script_file ? script_from_file(arena_path("clears/", how.script_file, ".txt"), g->encounter, stderr)
                                : script_from_text(how.script ? how.script : "", g->encounter, stderr);
    ck_assert_msg(g->script, "the script does not load");
    bf_fight_options options = bf_fight_defaults();
    options.seed = how.seed ? how.seed : options.seed;
    options.phase = how.phase ? how.phase : options.phase;
    options.difficulty = how.difficulty;
    options.players = how.players;
    g->fight = script_create_fight(g->script, &options);
    ck_assert_ptr_nonnull(g->fight);
    return g;
}

static void free_games(void) {
    while (game_count > 0) {
        game *g = games[--game_count];
        bf_fight_free(g->fight);
        script_free(g->script);
        bf_encounter_free(g->encounter);
        free(g->log);
        free(g);
    }
}

static void keep(game *g, const bf_events *events, const bf_event *e) {
    if (g->count == g->capacity) {
        g->capacity = g->capacity * 2 + 64;
        record *log = realloc(g->log, (size_t)g->capacity * sizeof *log);
        ck_assert_ptr_nonnull(log);
        g->log = log;
    }
    record *r = &g->log[g->count++];
    *r = (record){.event = *e};
    for (int32_t i = 0; i < e->count && i < 4; i++) {
        if (e->type == BF_EVENT_CUE || e->type == BF_EVENT_CUE_START)
            r->values[i] = events->values[e->first + i];
        else
            r->shapes[i] = events->shapes[e->first + i];
    }
}

// Check writes to a file for every assertion that passes, so what runs on each tick only speaks up when it fails.
void step(game *g) {
    if (script_step(g->script) != BF_OK)
        ck_abort_msg("the fight did not step");
    bf_events events = bf_fight_events(g->fight);
    for (const bf_event *e = events.items; e && e < events.items + events.count; e++) {
        if (e->type == BF_EVENT_FAULT && !g->expects_faults)
            ck_abort_msg("tick %d: %s %s at %s:%d", e->tick, bf_reason_text(e->reason), text_of(g, e->name),
                         text_of(g, e->detail), e->line);
        keep(g, &events, e);
    }
}

game *run_to(game *g, int32_t tick) {
    while (bf_fight_tick(g->fight) <= tick && bf_fight_result(g->fight) == BF_RUNNING)
        step(g);
    return g;
}

const char *text_of(const game *g, bf_name name) {
    return bf_encounter_text(g->encounter, name);
}

static bool is(const char *wanted, const char *text) {
    return !wanted || strcmp(wanted, text) == 0;
}

static bool matches(const game *g, const bf_event *e, const filter *f) {
    return e->type == f->type && e->tick >= f->from && (f->to == 0 || e->tick <= f->to) &&
           (!f->outcome || f->outcome == e->outcome) && (!f->reason || f->reason == e->reason) &&
           is(f->actor, script_label(g->script, e->actor)) && is(f->target, script_label(g->script, e->target)) &&
           is(f->attack, text_of(g, e->attack)) && is(f->name, text_of(g, e->name));
}

// A misspelt word would match nothing, and let a test of absence pass.
static void check_words(const game *g, const filter *f) {
    if ((f->attack && !bf_encounter_name(g->encounter, f->attack)) ||
        (f->name && !bf_encounter_name(g->encounter, f->name)))
        ck_abort_msg("the encounter has no word '%s' or '%s'", f->attack ? f->attack : "", f->name ? f->name : "");
}

int32_t count_events(const game *g, filter wanted) {
    check_words(g, &wanted);
    int32_t count = 0;
    for (int32_t i = 0; i < g->count; i++)
        count += matches(g, &g->log[i].event, &wanted);
    return count;
}

const record *nth_record(const game *g, int32_t n, filter wanted) {
    for (int32_t i = 0, left = n; i < g->count; i++) {
        if (matches(g, &g->log[i].event, &wanted) && left-- == 0)
            return &g->log[i];
    }
    ck_abort_msg("no %s event number %d", bf_event_type_text(wanted.type), n);
    abort();
}

const char *ticks_text(const game *g, filter wanted) {
    static char text[2048];
    size_t length = 0;
    check_words(g, &wanted);
    text[0] = '\0';
    for (int32_t i = 0; i < g->count && length < sizeof text - 16; i++) {
        if (matches(g, &g->log[i].event, &wanted))
            length += (size_t)snprintf(text + length, 16, "%s%d", length > 0 ? " " : "", g->log[i].event.tick);
    }
    return text;
}

const bf_event *await_event(game *g, filter wanted) {
    for (int32_t ticks = 0, seen = g->count; ticks < 36000 && bf_fight_result(g->fight) == BF_RUNNING; ticks++) {
        for (step(g); seen < g->count; seen++) {
            if (matches(g, &g->log[seen].event, &wanted))
                return &g->log[seen].event;
        }
    }
    ck_abort_msg("no %s event came by tick %d", bf_event_type_text(wanted.type), bf_fight_tick(g->fight));
    abort();
}

bf_actor actor_named(const game *g, const char *label) {
    bf_actor found = script_actor(g->script, label);
    if (!found)
        ck_abort_msg("no actor '%s'", label);
    return found;
}

bf_actor_info info_of(const game *g, const char *label) {
    bf_actor_info info = {0};
    if (bf_actor_get(g->fight, actor_named(g, label), &info) != BF_OK)
        ck_abort_msg("'%s' is gone", label);
    return info;
}

bf_name name_of(const game *g, const char *word) {
    bf_name name = bf_encounter_name(g->encounter, word);
    if (!name)
        ck_abort_msg("the encounter has no word '%s'", word);
    return name;
}

double value_of(const game *g, const char *label, const char *variable) {
    double value = 0;
    if (bf_actor_value(g->fight, actor_named(g, label), 0, name_of(g, variable), &value) != BF_OK)
        ck_abort_msg("'%s' has no value '%s'", label, variable);
    return value;
}

void press(game *g, const char *label, const char *action) {
    ck_assert_int_eq(bf_actor_press(g->fight, actor_named(g, label), name_of(g, action)), BF_OK);
}

void place(game *g, const char *label, float x, float y, float z) {
    if (bf_actor_place(g->fight, actor_named(g, label), (bf_vec3){x, y, z}) != BF_OK)
        ck_abort_msg("'%s' cannot be placed", label);
}

void assert_starts_have_ends(const game *g) {
    uint32_t *open = calloc((size_t)g->count + 1, sizeof *open);
    ck_assert_ptr_nonnull(open);
    int32_t open_count = 0;
    const bf_event *wrong = NULL;
    for (const record *r = g->log; r < g->log + g->count && !wrong; r++) {
        const bf_event *e = &r->event;
        int32_t change = event_is_start(e->type) - event_is_end(e->type), found = change == 0 ? open_count : 0;
        while (found < open_count && open[found] != e->id)
            found++;
        if (change > 0 && found == open_count)
            open[open_count++] = e->id;
        else if (change < 0 && found < open_count && e->reason != BF_REASON_NONE)
            open[found] = open[--open_count];
        else if (change != 0 || (e->type == BF_EVENT_FIGHT_END && open_count > 0))
            wrong = e;
    }
    free(open);
    if (wrong)
        ck_abort_msg("tick %d: %s does not pair up", wrong->tick, bf_event_type_text(wrong->type));
}

int main(int argc, char **argv) {
    Suite *suite = suite_create(argc > 0 ? argv[0] : "behaviour");
    TCase *tests = tcase_create("behaviour");
    tcase_set_timeout(tests, 120);
    tcase_add_checked_fixture(tests, NULL, free_games);
    add_tests(tests);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner), ran = srunner_ntests_run(runner);
    srunner_free(runner);
    return failed == 0 && ran > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
