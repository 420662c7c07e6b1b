// Snow and embers.
#include "stage.h"

enum { FLAKES = 110 };

// Small and faint, so that none of it passes for a projectile.
void draw_weather(const struct frame *frame) {
    struct box picture = frame_box(frame);
    const struct lens *lens = &frame->view->lens;
    bool snow = frame->theme.weather == WEATHER_SNOW;
    float moved = frame->view->kind == VIEW_SIDE ? lens->eye.x * lens->zoom * 0.7F / picture.width : 0;
    for (int i = 0; i < (snow ? FLAKES : FLAKES / 3) && frame->theme.weather != WEATHER_NONE; i++) {
        float near = noise(i, 4);
        float fall = fraction_of(noise(i, 5) + frame->time * mix(0.03F, 0.09F, near));
        float across =
            fraction_of(noise(i, 6) - moved + frame->time * (frame->theme.wind * mix(0.5F, 1, near) - 0.012F) +
                        0.012F * sinf(frame->time + (float)i));
        struct point at = {across * picture.width, (snow ? fall : 1 - fall) * picture.height};
        struct ink ink = snow ? ink_clear(RGB_WHITE, mix(0.1F, 0.4F, near))
                              : ink_light(lighter(frame->theme.lamps, 0.2F), 0.7F * (1 - fall) * near);
        paint_disc(frame->picture, at, mix(0.8F, 1.9F, near) * frame->unit, ink);
    }
}
