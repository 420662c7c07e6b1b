// Results as JUnit XML, with only the elements and attributes that every reader knows.
#include "result.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

typedef struct xml_text {
    char *bytes;
    size_t size;
} xml_text;

static void put_bytes(xml_text *xml, const char *bytes, size_t size) {
    xml->bytes = heap_grow_by(xml->bytes, xml->size, size, 1);
    memcpy(xml->bytes + xml->size, bytes, size);
    xml->size += size;
}

PRINTF_LIKE(2, 3) static void put_markup(xml_text *xml, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *markup = heap_format_list(format, arguments);
    va_end(arguments);
    put_bytes(xml, markup, strlen(markup));
    free(markup);
}

// XML 1.0 has no way to write most control characters, or U+FFFE and U+FFFF, so those are spelt out.
static void put_text(xml_text *xml, const char *text) {
    while (*text) {
        uint32_t character = text_next(&text);
        char bytes[4];
        if (character < 0x80 && strchr("<>&\"\n\t", (int)character))
            put_markup(xml, "&#%u;", (unsigned)character);
        else if (text_is_control(character) || character == 0xFFFE || character == 0xFFFF)
            put_markup(xml, "\\u%04x", (unsigned)character);
        else
            put_bytes(xml, bytes, text_encode(character, bytes));
    }
}

static void put_attribute(xml_text *xml, const char *name, const char *value) {
    put_markup(xml, " %s=\"", name);
    put_text(xml, value);
    put_markup(xml, "\"");
}

static void put_problems(xml_text *xml, const test_result *result) {
    const char *element = result->status == TEST_FAILED ? "failure" : "error";
    put_markup(xml, "      <%s type=\"%s\"", element, result->status == TEST_FAILED ? "expectation" : "scenario");
    put_attribute(xml, "message", result->problems[0].message);
    put_markup(xml, ">");
    for (size_t i = 0; i < result->problem_count; i++) {
        const test_problem *problem = &result->problems[i];
        put_text(xml, problem->file);
        if (problem->line > 0)
            put_markup(xml, ":%d:%d", (int)problem->line, (int)problem->column);
        put_markup(xml, ": ");
        put_text(xml, problem->message);
        put_markup(xml, "\n");
    }
    put_markup(xml, "</%s>\n", element);
}

// Every time is 0, so that the same results give the same file.
static void put_suite(xml_text *xml, const test_suite *suite) {
    test_counts counts = suite_count(suite);
    put_markup(xml, "  <testsuite");
    put_attribute(xml, "name", suite->arena);
    put_markup(xml, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"0\" time=\"0\">\n", suite->count,
               counts.failed, counts.errors);
    for (size_t i = 0; i < suite->count; i++) {
        const test_result *result = &suite->results[i];
        put_markup(xml, "    <testcase");
        put_attribute(xml, "classname", suite->arena);
        put_attribute(xml, "name", result->name);
        put_markup(xml, " time=\"0\"%s>\n", result->status == TEST_PASSED ? "/" : "");
        if (result->status != TEST_PASSED) {
            put_problems(xml, result);
            put_markup(xml, "    </testcase>\n");
        }
    }
    put_markup(xml, "  </testsuite>\n");
}

char *junit_text(const test_suite *suites, size_t count) {
    xml_text xml = {0};
    put_markup(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    for (size_t i = 0; i < count; i++)
        put_suite(&xml, &suites[i]);
    put_markup(&xml, "</testsuites>\n");
    put_bytes(&xml, "", 1);
    return xml.bytes;
}
