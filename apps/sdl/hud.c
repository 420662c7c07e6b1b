// The bosses at the top, and the player at the bottom.
#include "play/powers.h"
#include "screen.h"
#include "stage.h"

enum { MOST_BOSSES = 3, MOST_PIPS = 10, MOST_METERS = 4, MOST_STATUSES = 8, MOST_PHASES = 12 };

static const float GHOST_TIME = 0.7F; // in seconds
static const float MARGIN = 24;

// Health that was lost a moment ago, and is still draining from the bar.
static double ghost_of(const struct frame *frame, bf_actor actor) {
    double lost = 0;
    const struct entry *entry = NULL;
    for (int back = 0; (entry = journal_entry(&frame->session->journal, back)) && frame_age(frame, entry) < GHOST_TIME;
         back++)
        if (entry->event.type == BF_EVENT_DAMAGE && entry->event.target == actor)
            lost += entry->event.amount * clamp01(2 - 2 * frame_age(frame, entry) / GHOST_TIME);
    return lost;
}

// A small whole number is a row of pips, and anything else one bar.
static void put_gauge(const struct frame *frame, struct box box, double value, double ghost, double most, rgb color) {
    int pips = most <= MOST_PIPS && most == floor(most) ? (int)most : 1;
    float gap = 7;
    float width = (box.width + gap) / (float)pips;
    for (int i = 0; i < pips && most > 0; i++)
        put_bar(frame, (struct box){box.x + width * (float)i, box.y, width - gap, box.height},
                (float)(value / most * pips - i), (float)((value + ghost) / most * pips - i), color);
}

static struct phrase health_figures(const bf_actor_info *actor) {
    return phrase_format("%s / %s", phrase_amount(actor->hp).text, phrase_amount(actor->max_hp).text);
}

// Returns the height that they take.
static float put_meters(const struct frame *frame, struct box box, bf_actor actor) {
    struct meter_list meters = scene_meters(frame->scene, actor);
    int count = 0;
    for (int i = 0; i < meters.count && count < MOST_METERS; i++) {
        const bf_meter *meter = &meters.items[i];
        if (actor == frame->scene->player.id && power_has_meter(frame->scene, meter->id))
            continue; // its action's button shows it
        float y = box.y + 16 * (float)count++;
        double span = meter->max - meter->min;
        struct phrase name = phrase_words(scene_text(frame->scene, meter->id));
        struct phrase label =
            span > MOST_PIPS ? phrase_format("%s %s", name.text, phrase_amount(floor(meter->value)).text) : name;
        put_within(frame, box.x, y + 3, 112, outlined(plain_type(9, RGB_DIM)), label.text);
        put_gauge(frame, (struct box){box.x + 120, y, box.width - 120, 5}, meter->value - meter->min, 0, span,
                  meter->value < meter->max ? 0xd0a040 : RGB_GOLD);
    }
    return 16 * (float)count;
}

static struct box status_box(struct point at, int index) {
    return (struct box){at.x + 30 * (float)index, at.y, 24, 24};
}

static void put_statuses(const struct frame *frame, const struct screen *screen, struct point at, bf_actor actor) {
    const bf_status *shown[MOST_STATUSES];
    int count = powers_other_statuses(frame->scene, actor, shown, MOST_STATUSES);
    for (int i = 0; i < count; i++) {
        const bf_status *status = shown[i];
        struct token_look look = look_of_token(frame->scene->encounter, "statuses", status->id, RGB_WARNING);
        const char *icon = *look.icon ? look.icon : look.symbol;
        struct phrase initial = phrase_format("%.1s", phrase_capitals(scene_text(frame->scene, status->id)).text);
        struct box box = status_box(at, i);
        put_panel(frame, box, look.color);
        put_within(frame, box.x + 12, box.y + 12, 22, aligned(bold_type(11, look.color), ALIGN_MIDDLE),
                   font_can_show(frame->font, icon) ? icon : initial.text);
        struct type small = outlined(aligned(plain_type(8, RGB_PAPER), ALIGN_MIDDLE));
        if (status->stacks > 1)
            put_text(frame, box.x + 22, box.y + 2, small, phrase_format("%d", status->stacks).text);
        if (status->ticks_left > scene_ticks(frame->scene, 0.1F))
            put_text(frame, box.x + 12, box.y + 28, small, scene_seconds(frame->scene, status->ticks_left).text);
    }
    for (int i = 0; i < count; i++)
        draw_tooltip(frame, screen, status_box(at, i), shown[i]->id);
}

// One diamond for each phase, in its colour: hollow until it is reached.
static void put_phase_marks(const struct frame *frame, struct point right, const bf_actor_info *boss) {
    bf_actor_info other = *boss;
    int count = boss->phase_count < MOST_PHASES ? boss->phase_count : MOST_PHASES;
    for (other.phase = 1; other.phase <= count && count > 1; other.phase++) {
        struct point at = in_pixels(frame, (struct point){right.x - 6 - 17 * (float)(count - other.phase), right.y});
        float radius = (other.phase == boss->phase ? 7.5F : 5.5F) * frame->unit;
        paint_star(frame->picture, (struct star){at, radius + 2 * frame->unit, 1, 0, 2}, ink_solid(RGB_INK));
        paint_star(frame->picture, (struct star){at, radius, 1, 0, 2},
                   ink_solid(scene_look(frame->scene, &other).phase_color));
        if (other.phase > boss->phase)
            paint_star(frame->picture, (struct star){at, radius - 2 * frame->unit, 1, 0, 2}, ink_solid(RGB_INK));
    }
}

static struct phrase phase_label(const struct frame *frame, const bf_actor_info *boss) {
    const struct scene *scene = frame->scene;
    const char *icon = scene_look(scene, boss).phase_icon;
    struct phrase name = phrase_capitals(scene_text(scene, boss->phase_name));
    struct phrase label = phrase_format("Phase %d%s%s", boss->phase, *name.text ? ": " : "", name.text);
    return font_can_show(frame->font, icon) ? phrase_format("%s  %s", icon, label.text) : label;
}

// The attack's name, what to do about it, and a bar that is full at impact.
static void put_windup(const struct frame *frame, const struct screen *screen, struct box box,
                       const bf_actor_info *boss) {
    const struct scene *scene = frame->scene;
    const bf_telegraph *telegraph = scene_telegraph(scene, boss->id, boss->attack);
    rgb color = telegraph ? look_of_signal(scene->encounter, telegraph->signal).color : RGB_WARNING;
    const char *response =
        look_text(scene->encounter, phrase_format("attacks.%s.response", scene_text(scene, boss->attack)).text);
    const char *icon = look_of_token(scene->encounter, "attacks", boss->attack, color).icon;
    struct phrase name = phrase_format("%s%s%s", font_can_show(frame->font, icon) ? icon : "",
                                       font_can_show(frame->font, icon) ? "  " : "",
                                       look_name(scene->encounter, "attacks", boss->attack).text);
    bool over = boss->stage == BF_STAGE_RECOVERY;
    float taken = put_text(frame, box.x + box.width, box.y + 6, outlined(aligned(plain_type(9, RGB_DIM), ALIGN_RIGHT)),
                           over ? "recovering" : response);
    put_within(frame, box.x, box.y + 6, box.width - taken - 8, outlined(bold_type(10, over ? RGB_DIM : RGB_PAPER)),
               name.text);
    float share = boss->stage == BF_STAGE_STARTUP ? boss->progress : 1;
    color = boss->stage == BF_STAGE_ACTIVE ? RGB_FOE : color;
    put_bar(frame, (struct box){box.x, box.y + 19, box.width, 4}, over ? 1 - boss->progress : share, 0,
            over ? 0x5080d0 : color);
    draw_tooltip(frame, screen, box, boss->attack);
}

static void put_boss(const struct frame *frame, const struct screen *screen, struct box box,
                     const bf_actor_info *boss) {
    const struct scene *scene = frame->scene;
    struct actor_look look = scene_look(scene, boss);
    float right = box.x + box.width;
    struct type label = outlined(aligned(bold_type(11, lighter(look.phase_color, 0.2F)), ALIGN_MIDDLE));
    struct type name = outlined(aligned(title_type(13, RGB_PAPER), ALIGN_LEFT));
    struct phrase phase = boss->phase_count > 1 ? phase_label(frame, boss) : (struct phrase){""};
    float taken =
        put_within(frame, box.x, box.y, box.width - 60, name, phrase_capitals(scene_text(scene, boss->name)).text);
    float half = text_span(frame, label, phase.text) / 2;
    put_within(frame, greater(box.x + box.width / 2, box.x + taken + 20 + half), box.y, box.width - taken - 70, label,
               phase.text);
    put_phase_marks(frame, (struct point){right, box.y}, boss);
    put_gauge(frame, (struct box){box.x, box.y + 17, box.width, 12}, boss->hp, ghost_of(frame, boss->id), boss->max_hp,
              look.phase_color);

    float y = box.y + 40;
    y += put_meters(frame, (struct box){box.x, y, box.width - 110, 0}, boss->id);
    struct type small = outlined(aligned(plain_type(9, RGB_DIM), ALIGN_RIGHT));
    double standing = session_standing(frame->session, boss->id, look.standing);
    if (boss->max_hp > 0)
        put_text(frame, right, box.y + 43, small, health_figures(boss).text);
    if (standing >= 0)
        put_text(frame, right, box.y + 59, small,
                 phrase_format("your %s %.0f%%", phrase_words(look.standing).text, floor(100 * standing)).text);
    float width = lesser(280, box.width - 90);
    bf_actor_info shown = frame_actor(frame, boss);
    if (boss->attack)
        put_windup(frame, screen, (struct box){box.x + (box.width > 400 ? (box.width - width) / 2 : 0), y, width, 26},
                   &shown);
    put_statuses(frame, screen, (struct point){box.x, box.width > 400 ? y : y + 34}, boss->id);
}

// The width of what a flat arena leaves free to its left, if the HUD fits there; otherwise 0.
static float side_column(const struct frame *frame, struct box room) {
    float free =
        view_point(frame->view, -frame->scene->info.arena_size.x / 2, 0, 0).x / frame->unit - room.x - 2 * MARGIN;
    return frame->view->kind == VIEW_FLAT && free > 240 ? lesser(free, 380) : 0;
}

void draw_header(const struct frame *frame, const struct screen *screen, struct box room) {
    const struct scene *scene = frame->scene;
    const bf_actor_info *bosses[MOST_BOSSES];
    int count = scene_bosses_at_hand(scene, bosses, MOST_BOSSES);
    float column = side_column(frame, room);
    if (count > 0 && column <= 0)
        put_box(frame, (struct box){room.x, 0, room.width, 120},
                ink_blend(ink_clear(RGB_INK, 0.72F), 0, ink_clear(RGB_INK, 0), 120));
    float top = column > 0 ? 40 + 130 * (float)count : 130;
    draw_party(frame, (struct box){room.x + MARGIN - 12, top, 0, room.height - top - 150});
    for (int i = 0; i < count; i++) {
        float width = lesser(540, room.width / (float)count - 2 * MARGIN);
        struct box box = {room.x + room.width / 2 + (width + 2 * MARGIN) * ((float)i - (float)(count - 1) / 2) -
                              width / 2,
                          28, width, 0};
        put_boss(frame, screen, column > 0 ? (struct box){room.x + MARGIN, 40 + 130 * (float)i, column, 0} : box,
                 bosses[i]);
    }
}

static struct phrase progress_words(const struct session *session) {
    static const char *const pilots[PILOT_COUNT] = {"", "perfect bot  ·  ", "human bot  ·  "};
    const struct source_state *source_state = &session->source_state;
    int seconds = session->duration / session->scene.info.tick_rate;
    struct phrase attempt =
        source_state->attempt > 0 ? phrase_format("try %d  ·  ", source_state->attempt) : (struct phrase){""};
    struct phrase speed = session->speed != 1 ? phrase_format("×%g  ·  ", session->speed) : (struct phrase){""};
    return phrase_format("%s%s%s%s%d:%02d", source_state->immortal ? "immortal  ·  " : "", pilots[source_state->pilot],
                         speed.text, attempt.text, seconds / 60, seconds % 60);
}

void draw_footer(const struct frame *frame, const struct screen *screen, struct box room) {
    const bf_actor_info *player = &frame->scene->player;
    float bottom = room.y + room.height - MARGIN;
    float column = side_column(frame, room);
    float meters = put_meters(frame, (struct box){0, NAN, 0, 0}, player->id);
    float width = player->max_hp <= MOST_PIPS && meters == 0 ? clamp(60 * (float)player->max_hp, 100, 240) : 240;
    float y = bottom - 12 - meters;
    float x = room.x + MARGIN;
    put_rounded(frame, (struct box){x - 12, y - 28, width + 24, bottom - y + 38}, 8, ink_clear(RGB_INK, 0.55F));
    put_meters(frame, (struct box){x, y + 22, width, 0}, player->id);
    put_gauge(frame, (struct box){x, y, width, 11}, player->hp, ghost_of(frame, player->id), player->max_hp,
              scene_look(frame->scene, player).color);
    put_text(frame, x, y - 14, outlined(aligned(title_type(10, RGB_PAPER), ALIGN_LEFT)), "YOU");
    if (player->max_hp > 0)
        put_text(frame, x + width, y - 14, outlined(aligned(plain_type(9, RGB_DIM), ALIGN_RIGHT)),
                 health_figures(player).text);
    put_text(frame, room.x + room.width - MARGIN, 12, outlined(aligned(plain_type(8, RGB_DIM), ALIGN_RIGHT)),
             progress_words(frame->session).text);
    put_statuses(frame, screen, (struct point){x, y - 66}, player->id);
    draw_actions(frame, screen, (struct point){room.x + room.width - MARGIN, bottom + 4},
                 column > 0 ? column : room.width - 320);
}
