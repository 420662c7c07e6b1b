// What a frame costs.
#include "showing.h"
#include "window.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(const struct app *app, double *costs, int count, int projectiles) {
    double sum = 0;
    qsort(costs, (size_t)count, sizeof *costs, by_size);
    for (int i = 0; i < count; i++)
        sum += costs[i];
    printf("%d frames at %dx%d, with up to %d projectiles\n", count, app->picture.width, app->picture.height,
           projectiles);
    printf("processor time a frame: mean %.2f ms, 99th percentile %.2f ms, worst %.2f ms\n", sum / count,
           costs[(int)(0.99 * (count - 1))], costs[count - 1]);
    printf("that allows %.0f frames a second on average\n", 1000 * count / fmax(sum, 1e-3));
}

bool window_benchmark(struct app *app) {
    struct window window = {0};
    int count = app->settings->benchmark;
    int projectiles = 0;
    double *costs = heap_array((size_t)count, sizeof *costs);
    bool ready = window_open(&window, app->settings) && window_fit(&window, &app->picture);
    app->screen.started = true;
    if (app->session->source->run_order)
        app->session->source->run_order(app->session->source, (struct order){.kind = ORDER_IMMORTAL});
    for (int i = 0; i < count && ready; i++) {
        clock_t began = clock();
        SDL_PumpEvents();
        app_advance(app, i / 60.0);
        window_present(&window, app);
        costs[i] = 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC;
        projectiles = SDL_max(projectiles, app->session->scene.seen.projectile_count);
    }
    if (ready)
        report(app, costs, count, projectiles);
    free(costs);
    window_close(&window);
    return ready;
}
