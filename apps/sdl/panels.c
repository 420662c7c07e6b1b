// What comes and goes over a fight: captions, banners and cards.
#include "screen.h"

static const float TEXT_WIDTH = 800;
static const float BANNER_TIME = 1.6F, FLASH_TIME = 0.35F, FADE_TIME = 0.3F; // in seconds

// A band across the room. Each is written twice: once with a `y` that is NAN, for its height.
struct card {
    const struct frame *frame;
    const struct screen *screen;
    float x, y, height, alpha;
};

static void add_text(struct card *card, struct type type, const char *text) {
    type.align = ALIGN_MIDDLE;
    type.ink.alpha = card->alpha;
    card->height += put_paragraph(card->frame, card->x, card->y + card->height, TEXT_WIDTH, type,
                                  with_keys(card->frame, card->screen, text).text);
}

static void add_keys(struct card *card, const char *const *pairs) {
    put_keys(card->frame, card->x, card->y + card->height + 22, pairs);
    card->height += 36;
}

static const char *meta_text(const struct card *card, const char *path) {
    return look_text(card->frame->scene->encounter, path);
}

static void add_controls(struct card *card) {
    enum { ROW = 5 };
    const struct screen *screen = card->screen;
    struct phrase words[2 * ROW];
    const char *pairs[2 * ROW + 1] = {scene_runs_and_jumps(card->frame->scene) ? "a d" : "w a s d", "move"};
    pairs[0] = screen->on_pad ? "stick" : pairs[0];
    int count = 2;
    for (int i = screen->keys.count - 1; i >= 0; i--) {
        words[count] = action_key(screen, i);
        words[count + 1] = phrase_words(scene_text(card->frame->scene, screen->keys.actions[i]));
        pairs[count] = words[count].text;
        pairs[count + 1] = words[count + 1].text;
        count += 2;
        pairs[count] = NULL;
        if (count == 2 * ROW && i > 0) {
            add_keys(card, pairs);
            count = 0;
        }
    }
    add_keys(card, pairs);
}

static void write_opening(struct card *card) {
    const struct scene *scene = card->frame->scene;
    add_text(card, title_type(32, RGB_PAPER), phrase_capitals(scene_text(scene, scene->info.title)).text);
    add_text(card, plain_type(12, RGB_PAPER), meta_text(card, "meta.hint"));
    add_controls(card);
    add_keys(card, (const char *[]){"t", "tooltips", "Tab", "test bench", "F8", "camera", "F1", "all keys", NULL});
    card->height += 14;
    add_text(card, title_type(11, RGB_GOLD), card->screen->on_pad ? "PRESS ANY BUTTON" : "PRESS ANY KEY");
}

static void add_closing(struct card *card) {
    const struct session *session = card->frame->session;
    const char *again = session_is_replay(session) ? "watch again" : "retry";
    struct phrase seed = session->source_state.attempt > 0
                             ? phrase_format(", seed %llu", (unsigned long long)session->source_state.seed)
                             : (struct phrase){""};
    add_text(card, plain_type(11, RGB_PAPER),
             phrase_words(scene_text(&session->scene, session->feedback.ending.word)).text);
    add_text(card, plain_type(9, RGB_DIM),
             phrase_format("%.1f s%s", (double)session->duration / session->scene.info.tick_rate, seed.text).text);
    bool on_pad = card->screen->on_pad;
    const char *offer = session_offer(session);
    const char *const keys[] = {
        on_pad ? "A" : "n", "next fight", on_pad ? "Back" : "r", again, on_pad ? "Start" : "q", "leave", NULL};
    if (offer)
        add_text(card, bold_type(11, RGB_GOLD), offer);
    // A server starts the next round itself.
    add_keys(card, session->source_state.results ? keys + 4 : keys + (offer ? 0 : 2));
}

static void write_victory(struct card *card) {
    const char *title = meta_text(card, "meta.victory.0");
    add_text(card, title_type(28, RGB_GOLD), *title ? title : "VICTORY");
    for (int i = 1; i < bf_encounter_count(card->frame->scene->encounter, "meta.victory"); i++)
        add_text(card, plain_type(i == 1 ? 14 : 11, i == 1 ? RGB_PAPER : RGB_DIM),
                 meta_text(card, phrase_format("meta.victory.%d", i).text));
    add_closing(card);
}

static void write_defeat(struct card *card) {
    const struct scene *scene = card->frame->scene;
    const struct ending *ending = &card->frame->session->feedback.ending;
    add_text(card, title_type(30, 0xf04838), ending->player_died ? "YOU DIED" : "DEFEAT");
    if (ending->attack_name)
        add_text(card, bold_type(14, RGB_PAPER),
                 phrase_format("Killed by %s", phrase_words(scene_text(scene, ending->attack_name)).text).text);
    if (ending->response) {
        int index = keys_find_action(&card->screen->keys, ending->response);
        struct phrase key =
            index >= 0 ? phrase_format(" (%s)", key_label(card->frame, action_key(card->screen, index).text).text)
                       : (struct phrase){""};
        add_text(card, plain_type(12, RGB_PAPER),
                 phrase_format("Right response: %s%s", scene_text(scene, ending->response), key.text).text);
    }
    add_text(card, bold_type(12, RGB_GOLD), feedback_mistake(ending).text);
    card->height += 6;
    add_text(card, plain_type(10, RGB_DIM), meta_text(card, "meta.hint"));
    add_closing(card);
}

// `place` is from 0 for the top of the room to 1 for its bottom.
static void show(struct card card, void (*write)(struct card *), struct box room, float place, rgb color) {
    static const float PADDING = 18;
    card.x = room.x + room.width / 2;
    card.y = NAN;
    write(&card);
    struct box band = {room.x, room.y + (room.height - card.height - 2 * PADDING) * place, room.width,
                       card.height + 2 * PADDING};
    put_box(card.frame, band, ink_clear(RGB_INK, 0.92F * card.alpha));
    for (int edge = 0; edge < 2; edge++) {
        struct point middle = in_pixels(card.frame, (struct point){card.x, band.y + (float)edge * band.height});
        paint_haze(card.frame->picture, middle, in_pixels(card.frame, (struct point){0.6F * room.width, 2}),
                   ink_clear(color, card.alpha));
    }
    card.y = band.y + PADDING;
    card.height = 0;
    write(&card);
}

static void draw_phase_change(const struct frame *frame, struct box room) {
    const struct scene *scene = frame->scene;
    const bf_actor_info *boss = scene_boss(scene);
    float age = boss && boss->phase > 1 ? frame_since(frame, BF_EVENT_PHASE, boss->id) : INFINITY;
    float flash =
        (float)(frame->session->feedback.flash_until - scene->tick) / (float)scene->info.tick_rate / FLASH_TIME;
    flash = greater(flash, 1 - age / FLASH_TIME);
    if (flash > 0 && !frame->calm)
        put_box(frame, layout_of(frame), ink_clear(RGB_PAPER, 0.45F * flash * flash));
    if (!boss || age > BANNER_TIME)
        return;
    struct type type = outlined(title_type(24, lighter(scene_look(scene, boss).phase_color, 0.2F)));
    type.spacing += 0.25F * ease_out(age / BANNER_TIME);
    type.ink.alpha = clamp01((BANNER_TIME - age) / FADE_TIME);
    put_text(frame, room.x + room.width / 2, frame->view->kind == VIEW_SIDE ? 250 : room.height - 100, type,
             phrase_capitals(scene_text(scene, boss->phase_name)).text);
}

static void draw_notice(const struct frame *frame, const struct screen *screen, const struct notice *notice,
                        struct box room, float y) {
    if (frame->scene->tick < notice->until)
        put_paragraph(
            frame, room.x + room.width / 2, y, lesser(TEXT_WIDTH, room.width - 40),
            outlined(aligned(plain_type(13, notice->color == RGB_TEXT ? RGB_PAPER : notice->color), ALIGN_MIDDLE)),
            with_keys(frame, screen, notice->words.text).text);
}

// Words over the stage. They give way to a card.
static void draw_words(const struct frame *frame, const struct screen *screen, struct box room) {
    const struct notice *caption = &frame->session->feedback.caption;
    draw_phase_change(frame, room);
    draw_verdict(frame, screen, room);
    draw_advice(frame, screen, room);
    put_text(frame, room.x + room.width / 2, 225, outlined(title_type(20, RGB_PAPER)),
             phrase_capitals(scene_section_title(frame->scene)).text);
    // Among projectiles, words must keep out of the player's way.
    struct box margin = {room.x + 0.74F * room.width, 0, 0.26F * room.width, room.height};
    if (frame->view->kind == VIEW_FLAT)
        draw_notice(frame, screen, caption, margin, 160);
    else
        draw_notice(frame, screen, caption, room, frame->view->kind == VIEW_SIDE ? 160 : room.height - 80);
}

void draw_question(const struct frame *frame, const struct screen *screen) {
    struct box layout = layout_of(frame);
    struct point middle = box_middle(layout);
    put_box(frame, layout, ink_clear(RGB_INK, 0.6F));
    put_panel(frame, (struct box){middle.x - 190, middle.y - 50, 380, 100}, RGB_GOLD);
    put_text(frame, middle.x, middle.y - 18, title_type(14, RGB_PAPER),
             screen->in_menu ? "QUIT?" : "LEAVE THIS FIGHT?");
    put_keys(frame, middle.x, middle.y + 22,
             (const char *[]){screen->on_pad ? "A" : "Enter", "yes", screen->on_pad ? "B" : "Esc", "no", NULL});
}

bool shows_pause(const struct screen *screen, const struct session *session) {
    return session->paused && !screen->bench && !session_is_replay(session);
}

void draw_panels(const struct frame *frame, const struct screen *screen, struct box room) {
    const struct session *session = frame->session;
    const struct scene *scene = frame->scene;
    struct card card = {frame, screen, .alpha = 1};
    bool side = frame->view->kind == VIEW_SIDE;
    if (screen->started && !feedback_is_closing(&session->feedback, scene))
        draw_words(frame, screen, room);
    draw_notice(frame, screen, &session->feedback.fault, room, 190);
    if (!screen->started) {
        show(card, write_opening, room, side ? 0.3F : 0.97F, RGB_DIM);
    } else if (feedback_is_closing(&session->feedback, scene)) {
        // Leave the spot where it ended in sight.
        bool won = scene->seen.result == BF_VICTORY;
        float player = view_project(frame->view, scene->player.body.center).at.y / frame->unit;
        bool low = player > (won ? 0.76F : 0.56F) * room.height;
        float shown = (float)(scene->tick - session->feedback.ending.panel_tick) / (float)scene->info.tick_rate;
        card.alpha = session->paused ? 1 : clamp01(shown / FADE_TIME);
        show(card, won ? write_victory : write_defeat, room, low ? 0.2F : 0.97F, won ? RGB_GOLD : RGB_FOE);
    }
    if (shows_pause(screen, session)) {
        float x = room.x + room.width / 2;
        put_panel(frame, (struct box){x - 250, 116, 500, 66}, RGB_EDGE);
        put_text(frame, x, 135, title_type(11, RGB_PAPER), phrase_format("PAUSED AT TICK %d", scene->tick).text);
        put_keys(frame, x, 163,
                 (const char *[]){screen->on_pad ? "Start" : "p", "resume", ".", "step", ",", "back", "Tab", "bench",
                                  "q", "leave", NULL});
    }
}
