#include "window.h"

#include "heap.h"
#include "sound.h"
#include "system.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// Every pixel is drawn by the processor, so a larger window gets a picture of this many, stretched.
static const float MOST_PIXELS = 2880 * 1800;

struct window {
    SDL_Window *frame;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_AudioDeviceID audio;
    struct mixer mixer;
    struct phrase title;
    bool full_screen;
};

static bool fail(const char *what) {
    return command_refuse("%s: %s", what, SDL_GetError());
}

// With no display SDL falls back on a driver that shows nothing, which is of use only to one who asked for it.
static bool start_video(void) {
    if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        const char *driver = SDL_GetCurrentVideoDriver();
        if (SDL_getenv("SDL_VIDEODRIVER") || (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0))
            return true;
        SDL_SetError("none was found");
    }
    return command_refuse(
        "cannot open a display (%s); 'bossfight play' plays in a terminal, and --shot writes pictures", SDL_GetError());
}

static bool open_window(struct window *window, const struct settings *settings) {
    bool software = settings->software || settings->benchmark;
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (software)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (!start_video())
        return false;
    window->frame = SDL_CreateWindow("bossfight", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, settings->width,
                                     settings->height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->frame)
        return fail("cannot open a window");
    SDL_SetWindowMinimumSize(window->frame, 160, 160);
    SDL_StopTextInput();
    window->renderer = software ? NULL : SDL_CreateRenderer(window->frame, -1, SDL_RENDERER_PRESENTVSYNC);
    window->renderer =
        window->renderer ? window->renderer : SDL_CreateRenderer(window->frame, -1, SDL_RENDERER_SOFTWARE);
    return window->renderer || fail("cannot draw in the window");
}

static void close_window(struct window *window) {
    if (window->audio)
        SDL_CloseAudioDevice(window->audio);
    mixer_free(&window->mixer);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->frame)
        SDL_DestroyWindow(window->frame);
    SDL_Quit();
}

static void fill_audio(void *mixer, Uint8 *bytes, int size) {
    mixer_render(mixer, (float *)(void *)bytes, size / (int)sizeof(float));
}

// The game still runs if sound or the gamepad fails to open.
static void open_extras(struct window *window, struct app *app) {
    SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 1,
                            .samples = 512,
                            .callback = fill_audio,
                            .userdata = &window->mixer};
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        command_warn("playing without gamepads: %s", SDL_GetError());
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        window->audio = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (window->audio)
        SDL_PauseAudioDevice(window->audio, 0);
    else if (!app->muted)
        command_warn("playing without sound: %s", SDL_GetError());
}

static bool fit_picture(struct window *window, struct picture *picture) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    float shrink = sqrtf(lesser(MOST_PIXELS / ((float)width * (float)height), 1));
    width = (int)greater((float)width * shrink, 16);
    height = (int)greater((float)height * shrink, 16);
    if (window->texture && width == picture->width && height == picture->height)
        return true;
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    picture_resize(picture, width, height);
    window->texture =
        SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, width, height);
    return window->texture || fail("cannot draw in the window");
}

static void present(struct window *window, struct app *app) {
    app_draw(app);
    SDL_UpdateTexture(window->texture, NULL, app->picture.pixels, app->picture.width * (int)sizeof(rgb));
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
}

static void update_title(struct window *window, const struct app *app) {
    const struct session *session = app->screen.in_menu ? NULL : app->session;
    struct phrase title = phrase_format("bossfight");
    if (session) {
        struct phrase pause = phrase_format(", paused at tick %d", session->scene.tick);
        title = phrase_format("%.100s%s - bossfight", scene_text(&session->scene, session->scene.info.title),
                              session->paused ? pause.text : "");
    }
    if (strcmp(title.text, window->title.text) != 0)
        SDL_SetWindowTitle(window->frame, title.text);
    window->title = title;
}

// The mouse is reported in the window's own units, which on a dense screen are not pixels.
static void to_picture(const struct window *window, const struct picture *picture, Sint32 *x, Sint32 *y) {
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(window->frame, &width, &height);
    *x = *x * picture->width / SDL_max(width, 1);
    *y = *y * picture->height / SDL_max(height, 1);
}

static void take_events(struct window *window, struct app *app, struct input *input) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_MOUSEMOTION)
            to_picture(window, &app->picture, &event.motion.x, &event.motion.y);
        if (event.type == SDL_MOUSEBUTTONDOWN)
            to_picture(window, &app->picture, &event.button.x, &event.button.y);
        input_take(input, app, &event,
                   seconds_now() - (double)(Sint32)(SDL_GetTicks() - event.common.timestamp) / 1000);
    }
    if (input->wants_full_screen != window->full_screen)
        SDL_SetWindowFullscreen(window->frame, input->wants_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->full_screen = input->wants_full_screen;
}

static void play_entries(struct window *window, struct app *app) {
    for (const struct entry *entry = app_next_entry(app); entry; entry = app_next_entry(app)) {
        log_entry(app, entry);
        if (!window->audio || app->muted)
            continue;
        struct tone tone = tone_of(&app->session->scene, entry);
        const struct recording *recording = recording_of(&app->art, &app->session->scene, entry);
        SDL_LockAudioDevice(window->audio);
        if (recording)
            mixer_play_recording(&window->mixer, recording);
        else
            mixer_play(&window->mixer, tone);
        SDL_UnlockAudioDevice(window->audio);
    }
}

// Where presenting does not wait for the screen, this does. Events are stamped as they are pumped, so it keeps pumping.
static void rest(const struct window *window, double frame_began) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->frame), &mode);
    double length = 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
    while (seconds_now() < frame_began + length - 0.002) {
        SDL_Delay(1);
        SDL_PumpEvents();
    }
}

// SDL turns SIGINT and SIGTERM into a quit event, which lets the recording be written. SIGHUP needs the same.
#ifdef SIGHUP
static void quit_on_hangup(int number) {
    (void)number;
    raise(SIGTERM);
}
#endif

bool window_play(struct app *app, struct input *input) {
    struct window window = {0};
    bool going = open_window(&window, app->settings);
    if (going) {
        open_extras(&window, app);
        input_read_layout(app);
    }
#ifdef SIGHUP
    if (signal(SIGHUP, quit_on_hangup) == SIG_IGN)
        signal(SIGHUP, SIG_IGN);
#endif
    while (going && !app->quit && (going = fit_picture(&window, &app->picture))) {
        take_events(&window, app, input);
        double now = seconds_now();
        input_apply(input, app);
        app_advance(app, now);
        play_entries(&window, app);
        present(&window, app);
        update_title(&window, app);
        rest(&window, now);
    }
    input_free(input);
    close_window(&window);
    return going;
}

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
    bool ready = open_window(&window, app->settings) && fit_picture(&window, &app->picture);
    app->screen.started = true;
    if (app->session->source->run_order)
        app->session->source->run_order(app->session->source, (struct order){.kind = ORDER_IMMORTAL});
    for (int i = 0; i < count && ready; i++) {
        clock_t began = clock();
        SDL_PumpEvents();
        app_advance(app, i / 60.0);
        present(&window, app);
        costs[i] = 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC;
        projectiles = SDL_max(projectiles, app->session->scene.seen.projectile_count);
    }
    if (ready)
        report(app, costs, count, projectiles);
    free(costs);
    close_window(&window);
    return ready;
}
