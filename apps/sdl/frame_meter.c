// The bench's frame meter: what the boss and the player did on each of the last ticks.
#include "screen.h"

static const float CELL = 7;

static const struct {
    const char *name;
    rgb color;
    float height; // so that none depends on colour
} ACTIVITIES[ACTIVITY_COUNT] = {
    [ACTIVITY_NONE] = {"", 0x38323c, 0.12F},       [ACTIVITY_STARTUP] = {"startup", 0x40c090, 0.62F},
    [ACTIVITY_ACTIVE] = {"active", 0xf04058, 1},   [ACTIVITY_RECOVERY] = {"recovery", 0x4880e0, 0.34F},
    [ACTIVITY_GUARD] = {"guard", 0xb0ecff, 0.85F}, [ACTIVITY_STAGGER] = {"stagger", 0xe8c040, 0.48F},
};

static enum activity activity_at(const struct frame *frame, int tick, bool players) {
    const struct beat *beat = journal_beat(&frame->session->journal, tick);
    if (!beat)
        return ACTIVITY_NONE;
    return players ? beat->player : beat->boss;
}

// One cell a tick, with each run's length at its end.
static void put_lane(const struct frame *frame, struct box lane, int first, int count, bool players) {
    for (int i = 0; i < count; i++) {
        enum activity activity = activity_at(frame, first + i, players);
        float height = lane.height * ACTIVITIES[activity].height;
        float x = lane.x + CELL * (float)i;
        put_box(frame, (struct box){x, lane.y + lane.height - height, CELL - 1, height},
                ink_solid(ACTIVITIES[activity].color));
        if (activity == ACTIVITY_NONE || activity == activity_at(frame, first + i + 1, players))
            continue;
        int length = 1;
        while (activity_at(frame, first + i - length, players) == activity)
            length++;
        if (length > 2 && i > 1)
            put_text(frame, x + CELL - 3, lane.y + lane.height / 2,
                     outlined(aligned(bold_type(8, RGB_WHITE), ALIGN_RIGHT)), phrase_format("%d", length).text);
    }
}

static void put_marks(const struct frame *frame, struct box lanes, const struct beat *beat, float x, float *free_from) {
    if (beat->signal)
        put_box(frame, (struct box){x, lanes.y - 6, CELL, 3},
                ink_solid(look_of_signal(frame->scene->encounter, beat->signal).color));
    if (beat->outcome != BF_OUTCOME_NONE) {
        rgb color = beat->outcome == BF_OUTCOME_HIT ? RGB_FOE : RGB_GOLD;
        put_box(frame, (struct box){x + CELL / 2 - 1, lanes.y - 14, 1.5F, lanes.height + 14}, ink_solid(RGB_WHITE));
        put_text(frame, x - 3, lanes.y - 15, outlined(aligned(bold_type(8, color), ALIGN_RIGHT)),
                 bf_outcome_text(beat->outcome));
    }
    if (!beat->pressed)
        return;
    float y = lanes.y + lanes.height + 9;
    paint_star(frame->picture,
               (struct star){in_pixels(frame, (struct point){x + CELL / 2, y}), 6 * frame->unit, 0.5F, 0, 3},
               ink_solid(RGB_PAPER));
    // The name goes to the left if there is room, so that a quick second press has the right.
    const char *name = scene_text(frame->scene, beat->pressed);
    float width = text_span(frame, plain_type(8, RGB_PAPER), name);
    bool left = x - width - 6 > *free_from;
    if (left || x + 12 > *free_from)
        put_text(frame, left ? x - width - 6 : x + 12, y, plain_type(8, RGB_PAPER), name);
    *free_from = greater(*free_from, x + (left ? CELL : width + 16));
}

void draw_frame_meter(const struct frame *frame, struct box box) {
    struct box lanes = {box.x + 60, box.y + 28, box.width - 120, 44};
    int count = (int)clamp(lanes.width / CELL, 1, JOURNAL_BEATS / 2.0F);
    int first = frame->scene->tick - count;
    put_box(frame, box, ink_solid(RGB_PANEL));
    put_box(frame, (struct box){box.x, box.y, box.width, 1}, ink_solid(RGB_EDGE));
    put_text(frame, box.x + 16, lanes.y + 12, plain_type(9, RGB_DIM), "boss");
    put_text(frame, box.x + 16, lanes.y + 36, plain_type(9, RGB_DIM), "you");
    put_lane(frame, (struct box){lanes.x, lanes.y, 0, 20}, first, count, false);
    put_lane(frame, (struct box){lanes.x, lanes.y + 24, 0, 20}, first, count, true);
    float free_from = 0;
    for (int i = 0; i < count; i++)
        if (journal_beat(&frame->session->journal, first + i))
            put_marks(frame, lanes, journal_beat(&frame->session->journal, first + i), lanes.x + CELL * (float)i,
                      &free_from);
    float x = lanes.x;
    for (int i = ACTIVITY_STARTUP; i < ACTIVITY_COUNT; i++) {
        put_box(frame, (struct box){x, box.y + 105 - 12 * ACTIVITIES[i].height, 10, 12 * ACTIVITIES[i].height},
                ink_solid(ACTIVITIES[i].color));
        x += 36 + put_text(frame, x + 16, box.y + 100, plain_type(8, RGB_DIM), ACTIVITIES[i].name);
    }
}
