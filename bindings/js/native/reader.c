// The one thing that JavaScript cannot make for itself: a C function for a load to read includes with.
#include <bossfight/bossfight.h>

#include "sizes.inc"

typedef int32_t read_function(void *user, const char *path, const void **bytes, size_t *size);

__attribute__((import_module("env"), import_name("read_include"))) read_function bf_js_read_include;

read_function *bf_js_reader(void);

read_function *bf_js_reader(void) {
    return bf_js_read_include;
}
