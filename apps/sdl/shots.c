// Pictures with no window, as binary PPM images one after another in one file.
#include "files.h"
#include "heap.h"
#include "showing.h"
#include "text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_PPM_FILE = 1 << 30, LONGEST_HEADER = 32 };

struct ppm_file {
    unsigned char *bytes;
    size_t size;
};

void log_entry(const struct app *app, const struct entry *entry) {
    if (!app->settings->log || !*entry->words)
        return;
    printf("%d ", entry->event.tick);
    text_print(stdout, entry->words);
    putchar('\n');
    fflush(stdout);
}

static bool add_picture(struct ppm_file *ppm_file, struct app *app) {
    const struct picture *picture = &app->picture;
    size_t count = (size_t)picture->width * (size_t)picture->height;
    if (ppm_file->size + 3 * count > LARGEST_PPM_FILE)
        return command_refuse("--at: so many pictures would take more than 1 GB");
    app_draw(app);
    ppm_file->bytes = heap_grow_by(ppm_file->bytes, ppm_file->size, LONGEST_HEADER + 3 * count, 1);
    ppm_file->size += (size_t)snprintf((char *)ppm_file->bytes + ppm_file->size, LONGEST_HEADER, "P6\n%d %d\n255\n",
                                       picture->width, picture->height);
    for (size_t i = 0; i < 3 * count; i++)
        ppm_file->bytes[ppm_file->size++] = (unsigned char)(picture->pixels[i / 3] >> (16 - 8 * (i % 3)));
    return true;
}

// The picture is of the moment after that tick has run.
static bool run_through(struct app *app, int tick) {
    struct session *session = app->session;
    bool paused = session->paused;
    app->screen.started = true;
    while (session->source_state.position <= tick) {
        int before = session->source_state.position;
        session_step(session);
        if (session->source_state.position == before)
            return command_refuse("--at %d: the last tick is %d", tick, before - 1);
        app_advance(app, app->now + 1.0 / session->scene.info.tick_rate);
        for (const struct entry *entry = app_next_entry(app); entry; entry = app_next_entry(app))
            log_entry(app, entry);
    }
    session_pause(session, paused);
    session->waiting = true; // which shows the tick itself, and no place between two
    return true;
}

bool take_shots(struct app *app) {
    const struct settings *settings = app->settings;
    struct ppm_file ppm_file = {0};
    app_advance(app, 0);
    bool going = settings->shot_tick_count > 0 && app->session ? true : add_picture(&ppm_file, app);
    for (int i = 0; i < settings->shot_tick_count && app->session; i++) {
        struct tick_range range = settings->shot_ticks[i];
        for (int tick = range.first; going && tick <= range.last; tick += range.step)
            going = run_through(app, tick) && add_picture(&ppm_file, app);
    }
    if (going && !file_replace(settings->shot, ppm_file.bytes, ppm_file.size))
        going = command_refuse("cannot write '%s': %s", settings->shot, strerror(errno));
    free(ppm_file.bytes);
    return going;
}
