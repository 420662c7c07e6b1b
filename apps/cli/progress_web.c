// Takes the place of progress.c in a browser: the page draws the bar.
#include "progress.h"

#include <emscripten.h>

enum { REPORTS_A_SECOND = 10 };

// clang-format off
EM_JS_DEPS(progress, "$UTF8ToString");
EM_JS(void, report_progress, (const char *label, double share), {
    Module["onProgress"]({label: UTF8ToString(label), share});
})
// clang-format on

progress_bar progress_begin(const char *label) {
    progress_bar bar = {.label = label, .enabled = true};
    progress_show(&bar, 0);
    return bar;
}

void progress_show(progress_bar *bar, double share) {
    if (!bar->enabled || (bar->drawn && seconds_now() - bar->drawn_at < 1.0 / REPORTS_A_SECOND))
        return;
    report_progress(bar->label, share < 1 ? share : 1);
    bar->drawn = true;
    bar->drawn_at = seconds_now();
}

void progress_end(progress_bar *bar) {
    bar->drawn = false;
}
