// The pages that cover a fight, help and tooltips, and the tooltip beside the mouse.
#include "screen.h"
#include "stage.h"

static const float COLUMN = 350, GUTTER = 50, TOP = 96;

// Returns its height; with a `y` that is NAN it only measures.
static float put_tip(const struct frame *frame, struct point at, float width, const struct tip_text *text) {
    struct phrase name = font_can_show(frame->font, text->look.icon)
                             ? phrase_format("%s  %s", text->look.icon, text->name.text)
                             : text->name;
    float height = put_paragraph(frame, at.x, at.y, width, bold_type(12, text->look.color), name.text);
    height += put_paragraph(frame, at.x, at.y + height, width, plain_type(10, RGB_PAPER), text->description);
    height += put_paragraph(frame, at.x, at.y + height, width, plain_type(9, 0x90b0d8), text->frame_data.text);
    return height + put_paragraph(frame, at.x, at.y + height, width, plain_type(9, RGB_DIM), text->look.lore);
}

void draw_tooltip(const struct frame *frame, const struct screen *screen, struct box box, bf_name what) {
    if (!box_contains(box, screen->mouse))
        return;
    struct tips tips;
    tips_list(&tips, frame->scene);
    for (int i = 0; i < tips.count; i++) {
        struct tip_text text;
        if (tips.items[i].id != what)
            continue;
        tips_read(&text, frame->session, &tips.items[i]);
        struct box layout = layout_of(frame);
        struct box panel = {clamp(box.x, 8, layout.width - 328), 0, 320,
                            put_tip(frame, (struct point){0, NAN}, 296, &text) + 20};
        panel.y = box.y > layout.height / 2 ? box.y - panel.height - 10 : box.y + box.height + 14;
        put_panel(frame, panel, RGB_EDGE);
        put_tip(frame, (struct point){panel.x + 12, panel.y + 10}, 296, &text);
        return;
    }
}

static struct point column_top(const struct frame *frame, int column) {
    return (struct point){layout_of(frame).width / 2 + (COLUMN + GUTTER) * (float)(column - 1) - COLUMN / 2, TOP};
}

// Three columns, from item `scroll` on.
static int put_tooltips(const struct frame *frame, int scroll) {
    const struct scene *scene = frame->scene;
    const bf_actor_info *boss = scene_boss(scene);
    struct actor_look look = boss ? scene_look(scene, boss) : (struct actor_look){.title = "", .lore = ""};
    struct phrase title = phrase_format("%s%s%s", scene_text(scene, boss ? boss->name : scene->info.title),
                                        *look.title ? ", " : "", look.title);
    put_within(frame, layout_of(frame).width / 2, 42, 1100, title_type(18, RGB_PAPER),
               phrase_capitals(title.text).text);
    put_within(frame, layout_of(frame).width / 2, 70, 1100, aligned(plain_type(10, RGB_DIM), ALIGN_MIDDLE), look.lore);

    struct tips tips;
    tips_list(&tips, scene);
    int column = 0;
    int count = 0;
    float y = TOP;
    for (int i = 0; i < tips.count; i++) {
        struct tip_text text;
        if (!tips_read(&text, frame->session, &tips.items[i]) || count++ < scroll)
            continue;
        text.look.color = tips.items[i].players ? RGB_FRIEND : text.look.color;
        float height = put_tip(frame, (struct point){0, NAN}, COLUMN, &text) + 16;
        if (y + height > layout_of(frame).height - 50 && y > TOP) {
            column++;
            y = TOP;
        }
        if (column < 3)
            put_tip(frame, (struct point){column_top(frame, column).x, y}, COLUMN, &text);
        y += height;
    }
    return column < 3 ? scroll : count - 1;
}

static struct point put_heading(const struct frame *frame, struct point at, const char *heading) {
    put_text(frame, at.x, at.y + 10, aligned(title_type(11, RGB_GOLD), ALIGN_LEFT), heading);
    put_box(frame, (struct box){at.x, at.y + 26, COLUMN, 1}, ink_solid(RGB_EDGE));
    return (struct point){at.x, at.y + 50};
}

static struct point put_key_list(const struct frame *frame, struct point at, const char *const *pairs) {
    for (int i = 0; pairs[i]; i += 2) {
        put_key(frame, at.x, at.y, pairs[i], "");
        put_within(frame, at.x + 100, at.y, COLUMN - 100, plain_type(10, RGB_PAPER), pairs[i + 1]);
        at.y += 28;
    }
    return at;
}

static void put_signals(const struct frame *frame, struct point at) {
    const bf_encounter *encounter = frame->scene->encounter;
    for (int i = 0; i < bf_encounter_count(encounter, "signals"); i++) {
        const char *id = bf_encounter_key(encounter, "signals", i);
        bf_name signal = bf_encounter_name(encounter, id);
        struct signal_look look = look_of_signal(encounter, signal);
        struct point center = in_pixels(frame, (struct point){at.x + 14, at.y + 38 * (float)i + 4});
        draw_emblem(frame->picture, center, 12 * frame->unit, look_signal_number(encounter, signal), look.color);
        put_within(frame, at.x + 44, at.y + 38 * (float)i + 4, COLUMN - 44, plain_type(10, RGB_PAPER),
                   phrase_words(id).text);
    }
}

static void put_help(const struct frame *frame, const struct screen *screen) {
    // clang-format off
    static const char *const around[] = {
        "p", "pause",  "r", "retry, with the next seed",  "t", "tooltips",  "F8", "the other camera",
        "F9", "flashes and shake",  "F10", "sound",  "F11", "full screen",  "q", "leave", NULL};
    static const char *const bench[] = {
        "Tab", "frame meter, choices and log",  "h", "hit, hurt and guard shapes",  ".", "one tick forward",
        ",", "one tick back",  "Backspace", "rewind, while it is held",  "F2", "slow motion",  "F3", "the next phase",
        "F4", "immortal",  "F5", "hand over to a bot",  "F6", "save a replay",  "PgUp PgDn", "pick a move",
        "F7", "force it",  "← →", "seek, in a replay", NULL};
    // clang-format on
    put_text(frame, layout_of(frame).width / 2, 50, title_type(18, RGB_PAPER), "KEYS AND SIGNALS");
    struct point at = put_key_list(frame, put_heading(frame, column_top(frame, 0), "FIGHTING"),
                                   (const char *[]){"w a s d", "move; so do the arrows", NULL});
    for (int i = 0; i < screen->keys.count; i++) {
        struct phrase action = phrase_words(scene_text(frame->scene, screen->keys.actions[i]));
        at = put_key_list(frame, at, (const char *[]){action_key(screen, i).text, action.text, NULL});
    }
    put_key_list(frame, put_heading(frame, at, "AROUND THE FIGHT"), around);
    put_key_list(frame, put_heading(frame, column_top(frame, 1), "TEST BENCH"), bench);
    put_signals(frame, put_heading(frame, column_top(frame, 2), "SIGNALS"));
}

int draw_page(const struct frame *frame, const struct screen *screen) {
    struct box layout = layout_of(frame);
    int most = 0;
    put_box(frame, layout, ink_clear(RGB_INK, 0.9F));
    if (screen->page == PAGE_HELP)
        put_help(frame, screen);
    else
        most = put_tooltips(frame, screen->scroll);
    put_keys(frame, layout.width / 2, layout.height - 28,
             (const char *[]){"Esc", "back", most > 0 ? "↑ ↓" : NULL, "more", NULL});
    return most;
}
