// The bar along which a replay is moved.
#include "screen.h"

struct box scrub_track(struct box layout) {
    return (struct box){130, layout.height - SCRUB_HEIGHT, layout.width - 310, SCRUB_HEIGHT};
}

void draw_scrub_bar(const struct frame *frame, struct box layout) {
    const struct source_state *source_state = &frame->session->source_state;
    struct box track = scrub_track(layout);
    float y = track.y + track.height / 2;
    float share = source_state->last > 0 ? (float)source_state->position / (float)source_state->last : 1;
    put_box(frame, (struct box){0, track.y, layout.width, track.height + 1}, ink_solid(RGB_PANEL));
    put_box(frame, (struct box){0, track.y, layout.width, 1}, ink_solid(RGB_EDGE));
    put_key(frame, 16, y, "p", frame->session->paused ? "play" : "pause");
    put_bar(frame, (struct box){track.x, y - 2, track.width, 5}, share, 0, RGB_FRIEND);
    paint_disc(frame->picture, in_pixels(frame, (struct point){track.x + share * track.width, y}), 7 * frame->unit,
               ink_solid(RGB_PAPER));
    put_text(frame, layout.width - 16, y, aligned(plain_type(10, RGB_PAPER), ALIGN_RIGHT),
             phrase_format("replay %d / %d", source_state->position, source_state->last).text);
}
