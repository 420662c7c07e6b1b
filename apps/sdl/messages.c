// Errors and news, in panels that keep clear of the player.
#include "screen.h"

#include <string.h>

// A diagnostic's third line is a caret under its second, which only a font of one width would line up.
static float put_errors(const struct frame *frame, struct box box, const char *text) {
    enum { TALLEST = 130 };
    struct phrase last = {""};
    float height = 0;
    while (*text && (height < TALLEST || *text == ' ')) {
        struct phrase line = phrase_format("%.*s", (int)strcspn(text, "\n"), text);
        text += strcspn(text, "\n");
        text += *text == '\n';
        size_t column = strspn(line.text, " \t");
        bool caret = line.text[column] == '^' && column <= strlen(last.text);
        bool quoted = column > 0;
        struct type type = quoted ? plain_type(10, RGB_PAPER) : bold_type(10, 0xffa070);
        if (caret) {
            struct phrase before = phrase_format("%.*s^", (int)column, last.text);
            put_text(frame, box.x + text_span(frame, type, before.text), box.y + height + 5,
                     aligned(bold_type(10, RGB_GOLD), ALIGN_RIGHT), "^");
        }
        height += caret ? 10 : put_paragraph(frame, box.x, box.y + height, box.width, type, line.text);
        last = line;
    }
    return height;
}

// Whether a panel from `top` downward would cover any of the player.
static bool reaches_player(const struct frame *frame, float top) {
    if (!frame->scene || !frame->scene->player.id)
        return false;
    const bf_actor_info *player = &frame->scene->player;
    struct spot feet = view_project(frame->view, player->position);
    return (feet.at.y + player->body.size.x * feet.scale) / frame->unit > top;
}

void draw_messages(const struct frame *frame, const struct screen *screen, struct box room) {
    enum { UNDER_HEADER = 110 };
    const char *errors = screen->errors || !frame->session ? screen->errors : frame->session->source_state.errors;
    struct box box = {room.x + 20, room.height - 100, lesser(room.width - 40, 820), 0};
    box.x = room.x + (room.width - box.width) / 2;
    if (errors) {
        struct box panel = box;
        panel.height = put_errors(frame, (struct box){0, NAN, box.width - 32, 0}, errors) + 24;
        panel.y -= panel.height - 20;
        if (reaches_player(frame, panel.y))
            panel.y = UNDER_HEADER;
        else
            box.y = panel.y - 46;
        put_panel(frame, panel, RGB_FOE);
        put_errors(frame, (struct box){panel.x + 16, panel.y + 12, panel.width - 32, 0}, errors);
    }
    const char *notice = frame->session ? frame->session->notice.text : "";
    struct type type = aligned(plain_type(11, RGB_PAPER), ALIGN_MIDDLE);
    float width = lesser(text_span(frame, type, notice), box.width - 32);
    if (!*notice)
        return;
    put_panel(frame, (struct box){box.x + (box.width - width) / 2 - 16, box.y + 6, width + 32, 30}, RGB_GOOD);
    put_within(frame, box.x + box.width / 2, box.y + 21, width + 1, type, notice);
}
