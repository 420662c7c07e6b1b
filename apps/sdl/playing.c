// The loop of a game in a window: take events, step, sound, draw.
#include "showing.h"
#include "sound.h"
#include "system.h"
#include "window.h"

#include <string.h>

struct speaker {
    SDL_AudioDeviceID device; // 0 if there is no sound
    struct mixer mixer;
};

static void fill_audio(void *mixer, Uint8 *bytes, int size) {
    mixer_render(mixer, (float *)(void *)bytes, size / (int)sizeof(float));
}

// The game still runs if sound or the gamepad fails to open.
static void open_extras(struct speaker *speaker, struct app *app) {
    SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 1,
                            .samples = 512,
                            .callback = fill_audio,
                            .userdata = &speaker->mixer};
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        command_warn("playing without gamepads: %s", SDL_GetError());
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (speaker->device)
        SDL_PauseAudioDevice(speaker->device, 0);
    else if (!app->muted)
        command_warn("playing without sound: %s", SDL_GetError());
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
        if (event.type == SDL_RENDER_DEVICE_RESET)
            window_drop_texture(window);
        input_take(input, app, &event,
                   seconds_now() - (double)(Sint32)(SDL_GetTicks() - event.common.timestamp) / 1000);
    }
    if (input->wants_full_screen != window->full_screen)
        SDL_SetWindowFullscreen(window->frame, input->wants_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->full_screen = input->wants_full_screen;
}

static void play_entries(struct speaker *speaker, struct app *app) {
    for (const struct entry *entry = app_next_entry(app); entry; entry = app_next_entry(app)) {
        log_entry(app, entry);
        if (!speaker->device || app->muted)
            continue;
        struct tone tone = tone_of(&app->session->scene, entry);
        const struct recording *recording = recording_of(&app->art, &app->session->scene, entry);
        SDL_LockAudioDevice(speaker->device);
        if (recording)
            mixer_play_recording(&speaker->mixer, recording);
        else
            mixer_play(&speaker->mixer, tone);
        SDL_UnlockAudioDevice(speaker->device);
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

bool window_play(struct app *app, struct input *input) {
    struct window window = {0};
    struct speaker speaker = {0};
    system_catch_stop(); // so that the recording is still written
    bool going = window_open(&window, app->settings);
    if (going) {
        open_extras(&speaker, app);
        input_read_layout(app);
    }
    while (going && !app->quit && !system_must_stop()) {
        take_events(&window, app, input);
        going = window_fit(&window, &app->picture);
        double now = seconds_now();
        input_apply(input, app);
        app_advance(app, now);
        play_entries(&speaker, app);
        window_present(&window, app);
        update_title(&window, app);
        rest(&window, now);
    }
    if (speaker.device)
        SDL_CloseAudioDevice(speaker.device);
    mixer_free(&speaker.mixer);
    input_free(input);
    window_close(&window);
    return going;
}
