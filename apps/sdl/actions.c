// The player's actions, as a row of buttons with their keys, cooldowns and power-ups.
#include "play/powers.h"
#include "screen.h"

static const float HEIGHT = 34, TAB = 19; // a tab stands on a button, so that nothing is written over its label

struct phrase action_key(const struct screen *screen, int index) {
    const char *button = screen->on_pad ? screen->buttons[index] : NULL;
    return button ? phrase_format("%s", button) : keys_name(screen->keys.characters[index]);
}

struct passage with_keys(const struct frame *frame, const struct screen *screen, const char *text) {
    struct phrase names[MOST_ACTIONS];
    for (int i = 0; i < screen->keys.count; i++)
        names[i] = key_label(frame, action_key(screen, i).text);
    return keys_fill(frame->scene, &screen->keys, names, text);
}

static void put_tab(const struct frame *frame, struct box button, rgb color, const char *words) {
    struct type type = aligned(bold_type(9, color), ALIGN_MIDDLE);
    float width = lesser(text_span(frame, type, words) + 14, button.width);
    put_rounded(frame, (struct box){button.x + (button.width - width) / 2, button.y - TAB - 2, width, TAB - 1}, 5,
                ink_clear(RGB_INK, 0.9F));
    put_within(frame, button.x + button.width / 2, button.y - 2 - TAB / 2, width, type, words);
}

static void put_power(const struct frame *frame, struct box box, const struct power *power) {
    if (!power->held) {
        put_rounded(frame, box, 6, ink_clear(RGB_PANEL, 0.6F));
        paint_line(frame->picture, in_pixels(frame, (struct point){box.x + 6, box.y + box.height - 6}),
                   in_pixels(frame, (struct point){box.x + box.width - 6, box.y + 6}), 2 * frame->unit,
                   ink_clear(RGB_FOE, 0.8F));
        put_tab(frame, box, RGB_FOE, "MISSING");
        return;
    }
    put_rounded(frame, (struct box){box.x, box.y, box.width * power->charge, box.height}, 6,
                ink_light(power->look.color, 0.3F));
    if (power->charge > 0.05F)
        put_tab(frame, box, power->charge < 1 ? power->look.color : RGB_WHITE,
                power->charge < 1 ? "charging" : "LET GO");
}

// From right to left, in as many rows as `width` asks for.
void draw_actions(const struct frame *frame, const struct screen *screen, struct point corner, float width) {
    const struct scene *scene = frame->scene;
    struct action_list actions = scene_actions(scene, scene->player.id);
    struct point at = corner;
    for (int i = 0; i < actions.count; i++) {
        const bf_action *action = &actions.items[i];
        int index = keys_find_action(&screen->keys, action->id);
        if (index < 0)
            continue;
        struct power power = power_of_action(scene, action->id);
        struct phrase key = action_key(screen, index);
        struct phrase name = power.status ? power.name : phrase_words(scene_text(scene, action->id));
        float span = put_key(frame, 0, NAN, key.text, name.text) + 20;
        at = at.x - span < corner.x - width ? (struct point){corner.x, at.y - HEIGHT - TAB - 6} : at;
        struct box box = {at.x - span, at.y - HEIGHT, span, HEIGHT};
        at.x -= span + 8;
        rgb edge = action->held && !power.status ? RGB_GOLD : RGB_EDGE;
        put_panel(frame, box, power.held ? power.look.color : edge);
        put_key(frame, box.x + 9, box.y + HEIGHT / 2, key.text, name.text);
        if (action->cooldown_left > scene_ticks(scene, 0.2F)) {
            put_rounded(frame, box, 6, ink_clear(RGB_PANEL, 0.55F));
            put_tab(frame, box, RGB_GOLD, scene_seconds(scene, action->cooldown_left).text);
        } else if (power.status) {
            put_power(frame, box, &power);
        }
        draw_tooltip(frame, screen, box, action->id);
    }
}
