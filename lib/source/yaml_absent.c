// Takes the place of yaml_reader.c in a build without libyaml.
#include "source/yaml_reader.h"

const node *bfi_read_yaml(workshop *w, const source_file *file) {
    bfi_error(&w->report, BF_PROBLEM_VERSION, (location){file, 0, 0},
              "this build of the library reads no YAML; load the file that `bossfight pack` makes of it");
    return NULL;
}

bool bfi_convert_utf16(writer *out, const uint8_t *bytes, size_t size, const char **trouble) {
    (void)out, (void)bytes, (void)size;
    *trouble = "a build without libyaml reads no UTF-16; save the file as UTF-8";
    return true;
}
