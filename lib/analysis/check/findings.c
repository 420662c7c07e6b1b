#include "analysis/check/findings.h"

bf_error bfi_find(finder run, const void *job, bf_allocator allocator, bf_diagnostics *findings) {
    report out = {.memory = {.allocator = allocator, .ended = &out.ended}};
    region scratch = {.allocator = allocator, .ended = &out.ended};
    run(job, &out, &scratch);
    bf_error error = !out.ended && bfi_report_publish(&out, findings) ? BF_OK : BF_ERROR_MEMORY;
    bfi_region_free(&out.memory);
    bfi_region_free(&scratch);
    return error;
}

location bfi_step_place(const bf_encounter *e, const step *of) {
    const source_file *file = e->newest_file;
    while (file && !same_text(file->name, name_text(&e->names, of->at.file)))
        file = file->older;
    return (location){file, of->at.line, of->column};
}
