#include "progress.h"

#include <stdio.h>
#include <string.h>

enum { BAR_WIDTH = 30, DRAWS_A_SECOND = 10 };

progress_bar progress_begin(const char *label) {
    progress_bar bar = {.label = label, .enabled = system_is_terminal(stderr)};
    progress_show(&bar, 0);
    return bar;
}

void progress_show(progress_bar *bar, double share) {
    if (!bar->enabled || (bar->drawn && seconds_now() - bar->drawn_at < 1.0 / DRAWS_A_SECOND))
        return;
    share = share < 1 ? share : 1;
    char cells[BAR_WIDTH + 1] = {0};
    memset(cells, '.', BAR_WIDTH);
    memset(cells, '#', (size_t)(share * BAR_WIDTH));
    fprintf(stderr, "\r%s [%s] %3d%%", bar->label, cells, (int)(share * 100));
    bar->drawn = true;
    bar->drawn_at = seconds_now();
}

void progress_end(progress_bar *bar) {
    if (bar->drawn)
        fprintf(stderr, "\r%*s\r", (int)(strlen(bar->label) + BAR_WIDTH + strlen(" [] 100%")), "");
    bar->drawn = false;
}
