// `bossfight test`: finds each arena's scenarios, runs them and reports.
#include "commands.h"
#include "file_tree.h"
#include "scenario.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

// Prints what the results from `first` on have to say.
static void tell(const command_line *line, const test_suite *suite, size_t first) {
    static const char *const marks[] = {
        [TEST_PASSED] = "ok", [TEST_CUT_SHORT] = "ERROR", [TEST_FAILED] = "FAILED", [TEST_WRONG] = "ERROR"};
    for (size_t i = first; i < suite->count; i++) {
        const test_result *result = &suite->results[i];
        if (!option_given(line, OPTION_JSON)) {
            printf("%-7s", marks[result->status]);
            text_print(stdout, result->name);
            putchar('\n');
        }
        fflush(stdout);
        for (size_t k = 0; k < result->problem_count; k++)
            problem_print(stderr, &result->problems[k]);
    }
}

static void tell_counts(const test_suite *suite) {
    test_counts counts = suite_count(suite);
    text_print(stdout, suite->arena);
    printf(": %zu passed", counts.passed);
    if (counts.failed > 0)
        printf(", %zu failed", counts.failed);
    if (counts.errors > 0)
        printf(", %zu with errors", counts.errors);
    putchar('\n');
}

// A file that does not load stands in the results as one test with errors, so that no reader takes it for a pass.
static test_result *add_file_error(test_suite *suite, const char *path, const bf_diagnostics *why) {
    char *name = heap_format("loading %s", path_file_name(path));
    test_result *result = suite_add(suite, name, path, 0);
    free(name);
    for (int32_t i = 0; why && i < why->count; i++)
        if (why->items[i].severity == BF_SEVERITY_ERROR)
            result_add(result, TEST_WRONG, &why->items[i]);
    return result;
}

static void run_file(test_file *file, test_suite *suite) {
    source_lines_look_beside(&file->lines, file->arena->path);
    name_list paths = tree_items(file->tree, "tests");
    for (size_t i = 0; i < paths.count; i++) {
        scenario_run(file, paths.items[i], suite);
        tell(file->line, suite, suite->count - 1);
    }
    name_list_free(&paths);
    source_lines_free(&file->lines);
}

// Anything else there would seem to change the fight, and would not.
static bool holds_only_tests(const bf_encounter *tree, const char *path, test_suite *suite) {
    for (int32_t i = 0; i < bf_encounter_count(tree, ""); i++) {
        const char *key = bf_encounter_key(tree, "", i);
        if (strcmp(key, "bossfight") == 0 || strcmp(key, "tests") == 0 || strcmp(key, "meta") == 0)
            continue;
        bf_location place;
        bf_encounter_locate(tree, key, &place);
        char *message =
            heap_format("a file of tests takes no `%s`; to change the fight for a scenario, use `set`", key);
        result_add(
            add_file_error(suite, path, NULL), TEST_WRONG,
            &(bf_diagnostic){.file = place.file, .line = place.line, .column = place.column, .message = message});
        free(message);
        return false;
    }
    return true;
}

static void run_file_beside(const command_line *line, const loaded_arena *arena, const char *path, test_suite *suite) {
    size_t before = suite->count;
    bf_load_options options = bf_load_defaults();
    options.root = option_text(line, OPTION_ROOT);
    bf_diagnostics why;
    bf_encounter *tree = bf_encounter_load_file(path, &options, &why);
    if (!tree)
        add_file_error(suite, path, &why);
    if (tree && holds_only_tests(tree, path, suite))
        run_file(&(test_file){.line = line, .arena = arena, .tree = tree}, suite);
    else
        tell(line, suite, before);
    bf_diagnostics_free(&why);
    bf_encounter_free(tree);
}

static void run_arena(const command_line *line, const loaded_arena *arena, test_suite *suite) {
    run_file(&(test_file){.line = line, .arena = arena, .tree = arena->encounter}, suite);
    char *beside = test_file_beside(arena->path);
    if (path_exists(beside))
        run_file_beside(line, arena, beside, suite);
    if (suite->count == 0) {
        char *message = heap_format("there are no tests; list them under `tests`, here or in %s", beside);
        result_add(add_file_error(suite, arena->path, NULL), TEST_WRONG,
                   &(bf_diagnostic){.file = arena->path, .message = message});
        tell(line, suite, 0);
        free(message);
    }
    free(beside);
}

static void run_suite(const command_line *line, const char *name, test_suite *suite) {
    loaded_arena arena;
    if (arena_open(&arena, line, name)) {
        run_arena(line, &arena, suite);
    } else {
        // arena_open has said why.
        test_result *result = add_file_error(suite, arena.path, &arena.diagnostics);
        if (result->problem_count == 0)
            result_add(result, TEST_WRONG, &(bf_diagnostic){.file = arena.path, .message = "it cannot be opened"});
    }
    arena_close(&arena);
    if (option_given(line, OPTION_JSON))
        suite_print_json(suite);
    else
        tell_counts(suite);
    fflush(stdout);
}

// A file of tests stands for its arena, and each arena counts once, so that `*.yaml` does what it reads as.
static name_list arenas_named(const command_line *line) {
    name_list names = {heap_array(line->operands.count, sizeof *names.items), 0};
    for (size_t i = 0; i < line->operands.count; i++) {
        char *name = arena_of_test_file(line->operands.items[i]);
        name = name ? name : heap_format("%s", line->operands.items[i]);
        if (word_list_has(&(word_list){(const char **)names.items, names.count}, name))
            free(name);
        else
            names.items[names.count++] = name;
    }
    return names;
}

static bool allows_junit(const command_line *line, const name_list *names) {
    bool is_allowed = true;
    for (size_t i = 0; i < names->count && is_allowed; i++) {
        loaded_arena arena = {.path = bundled_locate(line->program, names->items[i])};
        is_allowed = arena_allows_output(&arena, line, OPTION_JUNIT, OUTPUT_OTHER);
        free(arena.path);
    }
    return is_allowed;
}

static int exit_status(const test_suite *suites, size_t count) {
    static const int statuses[] = {[TEST_PASSED] = EXIT_DONE,
                                   [TEST_CUT_SHORT] = EXIT_BAD_INPUT,
                                   [TEST_FAILED] = EXIT_FINDING,
                                   [TEST_WRONG] = EXIT_BAD_INPUT};
    test_status worst = TEST_PASSED;
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < suites[i].count; k++)
            worst = suites[i].results[k].status > worst ? suites[i].results[k].status : worst;
    return statuses[worst];
}

static int run_suites(const command_line *line, const name_list *names) {
    test_suite *suites = heap_array(names->count, sizeof *suites);
    for (size_t i = 0; i < names->count; i++) {
        suites[i].arena = names->items[i];
        run_suite(line, names->items[i], &suites[i]);
    }
    int status = exit_status(suites, names->count);
    if (option_given(line, OPTION_JUNIT)) {
        char *xml = junit_text(suites, names->count);
        if (command_write(option_text(line, OPTION_JUNIT), xml, strlen(xml)) != EXIT_DONE)
            status = EXIT_BAD_INPUT;
        free(xml);
    }
    for (size_t i = 0; i < names->count; i++)
        suite_free(&suites[i]);
    free(suites);
    return status;
}

int test_command(const command_line *line) {
    name_list names = arenas_named(line);
    int status = allows_junit(line, &names) ? run_suites(line, &names) : EXIT_BAD_INPUT;
    name_list_free(&names);
    return status;
}
