#include "result.h"

#include "json.h"
#include "text.h"

#include <stdlib.h>

test_result *suite_add(test_suite *suite, const char *name, const char *file, int32_t line) {
    suite->results = heap_grow(suite->results, suite->count, sizeof *suite->results);
    test_result *result = &suite->results[suite->count++];
    *result = (test_result){.name = heap_format("%s", name), .file = heap_format("%s", file), .line = line};
    return result;
}

test_problem *result_add(test_result *result, test_status status, const bf_diagnostic *what) {
    result->status = status > result->status ? status : result->status;
    result->problems = heap_grow(result->problems, result->problem_count, sizeof *result->problems);
    test_problem *problem = &result->problems[result->problem_count++];
    *problem = (test_problem){
        .file = heap_format("%s", what->file),
        .source_line = heap_format("%s", what->source_line ? what->source_line : ""),
        .message = heap_format("%s", what->message),
        .line = what->line,
        .column = what->column,
    };
    return problem;
}

test_counts suite_count(const test_suite *suite) {
    test_counts counts = {0};
    for (size_t i = 0; i < suite->count; i++) {
        counts.passed += suite->results[i].status == TEST_PASSED;
        counts.failed += suite->results[i].status == TEST_FAILED;
    }
    counts.errors = suite->count - counts.passed - counts.failed;
    return counts;
}

void problem_print(FILE *out, const test_problem *problem) {
    text_print_diagnostic(out, &(bf_diagnostic){.file = problem->file,
                                                .line = problem->line,
                                                .column = problem->column,
                                                .message = problem->message,
                                                .source_line = problem->source_line});
}

static void write_problem(json_writer *json, const test_problem *problem) {
    json_open_object(json, NULL);
    json_text(json, "file", problem->file);
    json_whole(json, "line", problem->line);
    json_whole(json, "column", problem->column);
    json_text(json, "message", problem->message);
    json_text(json, "expected", problem->expected);
    json_text(json, "got", problem->got);
    json_close_object(json);
}

static void write_result(json_writer *json, const test_result *result) {
    static const char *const statuses[] = {
        [TEST_PASSED] = "passed", [TEST_CUT_SHORT] = "error", [TEST_FAILED] = "failed", [TEST_WRONG] = "error"};
    json_open_object(json, NULL);
    json_text(json, "name", result->name);
    json_text(json, "status", statuses[result->status]);
    json_text(json, "file", result->file);
    json_whole(json, "line", result->line);
    json_whole(json, "ticks", result->ticks);
    json_open_array(json, "problems");
    for (size_t i = 0; i < result->problem_count; i++)
        write_problem(json, &result->problems[i]);
    json_close_array(json);
    json_close_object(json);
}

void suite_print_json(const test_suite *suite) {
    test_counts counts = suite_count(suite);
    json_writer json = {.out = stdout};
    json_open_object(&json, NULL);
    json_text(&json, "arena", suite->arena);
    json_unsigned(&json, "passed", counts.passed);
    json_unsigned(&json, "failed", counts.failed);
    json_unsigned(&json, "errors", counts.errors);
    json_open_array(&json, "tests");
    for (size_t i = 0; i < suite->count; i++)
        write_result(&json, &suite->results[i]);
    json_close_array(&json);
    json_close_object(&json);
}

static void result_free(test_result *result) {
    for (size_t i = 0; i < result->problem_count; i++) {
        test_problem *problem = &result->problems[i];
        free(problem->file);
        free(problem->source_line);
        free(problem->message);
        free(problem->expected);
        free(problem->got);
    }
    free(result->problems);
    free(result->name);
    free(result->file);
}

void suite_free(test_suite *suite) {
    for (size_t i = 0; i < suite->count; i++)
        result_free(&suite->results[i]);
    free(suite->results);
}
