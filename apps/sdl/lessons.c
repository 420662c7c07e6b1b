// What tells the player the rules where they apply: verdicts, power-ups, and arrows over what the advice is about.
#include "play/powers.h"
#include "screen.h"
#include "stage.h"

static const float LOSS_TIME = 1.1F; // in seconds

static void draw_orb(const struct frame *frame, struct point at, float radius, rgb color, float alpha) {
    paint_haze(frame->picture, at, (struct point){3 * radius, 3 * radius}, ink_light(color, 0.5F * alpha));
    paint_star(frame->picture, (struct star){at, radius + 1.5F * frame->unit, 1, 0, 3}, ink_clear(RGB_INK, alpha));
    paint_star(frame->picture, (struct star){at, radius, 1, 0, 3}, ink_clear(color, alpha));
}

// A ring that closes as the charge builds, and shines when it is full.
static void draw_charge(const struct frame *frame, struct point middle, float radius, const struct power *power) {
    enum { STEPS = 40 };
    struct point arc[STEPS + 1];
    for (int i = 0; i <= STEPS; i++)
        arc[i] = point_around(middle, TURN * power->charge * (float)i / STEPS, radius);
    bool full = power->charge >= 1;
    paint_ring(frame->picture, middle, (struct point){radius, radius}, 2 * frame->unit,
               ink_clear(power->look.color, 0.25F));
    paint_path(frame->picture, arc, STEPS + 1, (full ? 6.0F : 3.5F) * frame->unit,
               ink_solid(lighter(power->look.color, full ? 0.6F : 0)));
    if (full)
        paint_haze(frame->picture, middle, (struct point){2 * radius, 2 * radius}, ink_light(power->look.color, 0.5F));
}

// Each that the player holds circles it, and one that is knocked away flies off.
static void draw_powers(const struct frame *frame, struct point middle, float size) {
    struct powers powers = powers_list(frame->scene);
    float radius = greater(0.075F * size, 4 * frame->unit);
    for (int i = 0; i < powers.count; i++) {
        const struct power *power = &powers.items[i];
        float angle = 2.5F * frame->time + TURN * (float)i / (float)powers.count;
        if (power->held)
            draw_orb(frame, (struct point){middle.x + 0.5F * size * sinf(angle), middle.y + 0.14F * size * cosf(angle)},
                     radius, power->look.color, 1);
        if (power->held && power->charge > 0.05F)
            draw_charge(frame, middle, size * (0.7F + 0.1F * (float)i), power);
    }
    const struct entry *entry = NULL;
    for (int back = 0; (entry = journal_entry(&frame->session->journal, back)) && frame_age(frame, entry) < LOSS_TIME;
         back++) {
        if (!power_is_lost(frame->scene, &entry->event))
            continue;
        float life = frame_age(frame, entry) / LOSS_TIME;
        struct point from = view_project(frame->view, entry->body.center).at;
        draw_orb(frame, (struct point){from.x + 1.6F * size * life, from.y - size * life * (5 - 4.5F * life)},
                 2.2F * radius, power_of_status(frame->scene, entry->event.name).look.color, 2 * (1 - life));
    }
}

static void draw_pointer(const struct frame *frame, struct point tip) {
    tip.y -= (9 + 4 * sinf(6 * frame->time)) * frame->unit;
    for (int layer = 0; layer < 2; layer++) {
        float size = (layer ? 9.0F : 13.0F) * frame->unit;
        paint_star(frame->picture, (struct star){{tip.x, tip.y - 10 * frame->unit}, size, 0.5F, TURN / 2, 3},
                   ink_solid(layer ? RGB_GOLD : RGB_INK));
    }
}

void draw_lessons_on(const struct frame *frame, const bf_actor_info *actor) {
    struct spot spot = view_project(frame->view, actor->body.center);
    float size = actor->body.size.y * spot.scale;
    if (actor->kind == frame->session->advice.about)
        draw_pointer(frame, (struct point){spot.at.x, spot.at.y - 0.55F * size});
    if (actor->id == frame->scene->player.id && actor->alive)
        draw_powers(frame, spot.at, size);
}

void draw_verdict(const struct frame *frame, const struct screen *screen, struct box room) {
    const struct notice *verdict = &frame->session->feedback.verdict;
    if (frame->scene->tick >= verdict->until)
        return;
    bf_actor_info player = frame_actor(frame, &frame->scene->player);
    struct spot spot = view_project(frame->view, player.body.center);
    struct passage words = with_keys(frame, screen, verdict->words.text);
    struct type type = outlined(aligned(bold_type(13, verdict->color), ALIGN_MIDDLE));
    type.ink.alpha = clamp01((float)(verdict->until - frame->scene->tick) / (float)scene_ticks(frame->scene, 0.25F));
    float away = (frame->view->kind == VIEW_SIDE ? -0.8F : 0.5F) * player.body.size.y * spot.scale / frame->unit;
    float half = lesser(text_span(frame, type, words.text), room.width - 24) / 2;
    put_within(frame, clamp(spot.at.x / frame->unit, room.x + half + 12, room.x + room.width - half - 12),
               lesser(spot.at.y / frame->unit + away + copysignf(30, away), room.height - 20), 2 * half + 1, type,
               words.text);
}

void draw_advice(const struct frame *frame, const struct screen *screen, struct box room) {
    static const float PADDING = 14;
    float top = shows_pause(screen, frame->session) ? 194 : 112;
    struct passage words = with_keys(frame, screen, frame->session->advice.words.text);
    if (!*words.text)
        return;
    struct type type = aligned(plain_type(12, RGB_PAPER), ALIGN_MIDDLE);
    float width = lesser(text_span(frame, type, words.text) + 2, room.width - 200);
    float x = room.x + room.width / 2;
    struct box panel = {x - width / 2 - PADDING, top, width + 2 * PADDING,
                        put_paragraph(frame, x, NAN, width, type, words.text) + 10};
    put_panel(frame, panel, RGB_GOLD);
    put_paragraph(frame, x, top + 5, width, type, words.text);
}
