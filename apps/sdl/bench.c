// The tester's side of the screen: keys, watches and lines, the boss's reasons and the log.
#include "screen.h"

#include <string.h>

static const float ROW = 17;

static float put_section(const struct frame *frame, struct box box, const char *heading, const char *aside) {
    put_text(frame, box.x, box.y + 14, aligned(title_type(9, RGB_GOLD), ALIGN_LEFT), heading);
    put_text(frame, box.x + box.width, box.y + 14, aligned(plain_type(9, RGB_DIM), ALIGN_RIGHT), aside);
    put_box(frame, (struct box){box.x, box.y + 26, box.width, 1}, ink_solid(RGB_EDGE));
    return box.y + 42;
}

bf_name chosen_move(const struct screen *screen, const struct scene *scene) {
    struct tips tips;
    bf_name moves[MOST_TIPS];
    int count = 0;
    tips_list(&tips, scene);
    for (int i = 0; i < tips.count; i++)
        if (!tips.items[i].players && (tips.items[i].attack.id || strcmp(tips.items[i].section, "moves") == 0))
            moves[count++] = tips.items[i].id;
    return count > 0 ? moves[(screen->move % count + count) % count] : 0;
}

static float put_controls(const struct frame *frame, const struct screen *screen, struct box box) {
    static const char *const keys[][2] = {{"p", "pause"},     {", .", "step"}, {"Bksp", "back"},
                                          {"F2", "slow"},     {"h", "shapes"}, {"F3", "phase"},
                                          {"F4", "immortal"}, {"F5", "bot"},   {"F6", "save"}};
    const struct session *session = frame->session;
    int count = session->source->run_order ? 9 : 5;
    float y = put_section(frame, box, "TEST BENCH",
                          phrase_format("%stick %d", session->paused ? "paused at " : "", frame->scene->tick).text) +
              4;
    for (int i = 0; i < count; i++) {
        put_key(frame, box.x + 115 * (float)(i % 3) - (i % 3 == 2 ? 14 : 0), y, keys[i][0], keys[i][1]);
        y += i % 3 == 2 || i == count - 1 ? 27 : 0;
    }
    bf_name move = chosen_move(screen, frame->scene);
    if (!move || !session->source->run_order)
        return y - 10;
    float taken = put_key(frame, box.x, y, "F7", "force") + 8;
    put_within(frame, box.x + taken, y, box.width - taken - 60, bold_type(10, RGB_PAPER),
               look_move_name(frame->scene->encounter, move).text);
    put_key(frame, box.x + box.width - put_key(frame, 0, NAN, "PgDn", ""), y, "PgDn", "");
    return y + 17;
}

// Rows of the inspector, as many as fit in the box's height.
static float put_inspected(const struct frame *frame, struct box box, const char *heading, int first, int end) {
    if (first == end)
        return box.y;
    const struct inspector_row *rows = frame->session->inspector.rows;
    int shown = first;
    for (float height = 0; shown < end && height < box.height; shown++)
        height += *rows[shown].text.text ? 2 * ROW : ROW;
    float y = put_section(frame, box, heading, shown < end ? phrase_format("%d more", end - shown).text : "");
    for (const struct inspector_row *row = rows + first; row < rows + shown; row++) {
        float taken = lesser(text_span(frame, bold_type(9, RGB_PAPER), row->value.text) + 1, box.width * 0.7F);
        put_within(frame, box.x + box.width - taken, y, taken, bold_type(9, RGB_PAPER), row->value.text);
        put_within(frame, box.x, y, box.width - taken - 10, plain_type(9, RGB_PAPER), row->name.text);
        y += ROW;
        if (*row->text.text) {
            put_within(frame, box.x + 10, y, box.width - 10, plain_type(9, RGB_DIM), row->text.text);
            y += ROW;
        }
    }
    return y - 6;
}

static float put_decision(const struct frame *frame, struct box box) {
    const struct decision *decision = journal_decision(&frame->session->journal);
    float y = put_section(frame, box, "WHY THIS MOVE", decision ? phrase_format("tick %d", decision->tick).text : "");
    if (!decision) {
        put_text(frame, box.x, y, plain_type(9, RGB_DIM),
                 frame->session->source_state.fight ? "The boss has made no choice yet." : "Only the server knows.");
        return y + ROW - 6;
    }
    for (int i = 0; i < decision->option_count; i++) {
        const bf_candidate *option = &decision->options[i];
        rgb color = option->reason == BF_REASON_NONE ? RGB_GOOD : RGB_DIM;
        struct phrase name = option->move ? look_move_name(frame->scene->encounter, option->move)
                                          : phrase_format("line %d", option->line);
        float taken = put_text(frame, box.x + box.width, y, aligned(plain_type(9, color), ALIGN_RIGHT),
                               journal_reason(option).text);
        put_within(frame, box.x, y, box.width - taken - 10, i == 0 ? bold_type(9, color) : plain_type(9, RGB_PAPER),
                   name.text);
        y += ROW;
    }
    return y - 6;
}

static rgb color_of(const struct entry *entry) {
    const bf_event *event = &entry->event;
    if (event->type == BF_EVENT_HIT && entry->on_player)
        return event->outcome == BF_OUTCOME_HIT ? RGB_FOE : RGB_GOLD;
    if (event->type == BF_EVENT_REJECTED || event->type == BF_EVENT_FAULT || event->type == BF_EVENT_LATE)
        return RGB_WARNING;
    return entry->by_player ? RGB_FRIEND : RGB_PAPER;
}

// The newest is on top.
static void put_log(const struct frame *frame, struct box box) {
    const struct journal *journal = &frame->session->journal;
    float y = put_section(frame, box, "EVENTS", "");
    for (int back = 0; back < journal->entry_count && y < box.y + box.height; back++) {
        const struct entry *entry = journal_entry(journal, back);
        if (!*entry->words)
            continue;
        put_text(frame, box.x + 34, y, aligned(plain_type(9, RGB_DIM), ALIGN_RIGHT),
                 phrase_format("%d", entry->event.tick).text);
        put_within(frame, box.x + 44, y, box.width - 40, plain_type(9, color_of(entry)), entry->words);
        y += ROW;
    }
}

void draw_bench(const struct frame *frame, const struct screen *screen, struct box room) {
    struct box side = {room.x + room.width, 0, BENCH_WIDTH, room.height + METER_HEIGHT};
    draw_frame_meter(frame, (struct box){room.x, room.height, room.width, METER_HEIGHT});
    put_box(frame, side, ink_solid(RGB_PANEL));
    put_box(frame, (struct box){side.x, 0, 1, side.height}, ink_solid(RGB_EDGE));
    struct box box = {side.x + 16, 8, side.width - 32, 0};
    box.y = put_controls(frame, screen, box);
    const struct inspector *inspector = &frame->session->inspector;
    box.height = side.height / 6;
    box.y = put_inspected(frame, box, "WATCHES", 0, inspector->watch_count);
    box.height = side.height / 8;
    box.y = put_inspected(frame, box, "LINES", inspector->watch_count, inspector->row_count);
    box.y = put_decision(frame, box);
    box.height = side.height - box.y - 10;
    put_log(frame, box);
}
