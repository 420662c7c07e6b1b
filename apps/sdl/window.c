#include "window.h"

#include <string.h>

// Every pixel is drawn by the processor, so a larger window gets a picture of this many, stretched.
static const float MOST_PIXELS = 2880 * 1800;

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

bool window_open(struct window *window, const struct settings *settings) {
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

void window_close(struct window *window) {
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->frame)
        SDL_DestroyWindow(window->frame);
    SDL_Quit();
}

void window_drop_texture(struct window *window) {
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    window->texture = NULL;
}

bool window_fit(struct window *window, struct picture *picture) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    float shrink = sqrtf(lesser(MOST_PIXELS / ((float)width * (float)height), 1));
    width = (int)greater((float)width * shrink, 16);
    height = (int)greater((float)height * shrink, 16);
    if (window->texture && width == picture->width && height == picture->height)
        return true;
    window_drop_texture(window);
    picture_resize(picture, width, height);
    window->texture =
        SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, width, height);
    return window->texture || fail("cannot draw in the window");
}

void window_present(struct window *window, struct app *app) {
    app_draw(app);
    SDL_UpdateTexture(window->texture, NULL, app->picture.pixels, app->picture.width * (int)sizeof(rgb));
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
}
