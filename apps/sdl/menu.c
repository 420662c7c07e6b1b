// The list of the bundled arenas.
#include "bundled.h"
#include "screen.h"

#include <stdlib.h>

static const float MENU_ROW = 36, MENU_TOP = 170;

// It starts on the first arena that has a camera of its own, as the one with the most care spent on its looks.
void menu_fill(struct menu *menu, const char *program) {
    name_list names = bundled_names(program);
    menu->items = heap_array(names.count, sizeof *menu->items);
    menu->count = (int)names.count;
    for (int i = menu->count - 1; i >= 0; i--) {
        char *path = bundled_path(program, names.items[i]);
        bf_encounter *encounter = bf_encounter_load_file(path, NULL, NULL);
        const char *title = look_text(encounter, "title");
        menu->items[i] = (struct menu_item){path, heap_format("%s", names.items[i]),
                                            heap_format("%s", *title ? title : names.items[i])};
        menu->chosen = *look_text(encounter, "meta.camera.at.1") ? i : menu->chosen;
        bf_encounter_free(encounter);
    }
    name_list_free(&names);
}

void menu_free(struct menu *menu) {
    for (int i = 0; i < menu->count; i++) {
        free(menu->items[i].path);
        free(menu->items[i].name);
        free(menu->items[i].title);
    }
    free(menu->items);
}

// A long list moves so that the chosen row stays in sight.
struct box menu_row(const struct menu *menu, int index, struct box layout) {
    float hidden = greater(MENU_ROW * (float)(menu->chosen + 1) - (layout.height - MENU_TOP - 110), 0);
    return (struct box){36, MENU_TOP + MENU_ROW * (float)index - hidden, MENU_WIDTH - 60, MENU_ROW};
}

void draw_menu(const struct frame *frame, const struct screen *screen) {
    const struct menu *menu = &screen->menu;
    struct box layout = layout_of(frame);
    put_box(frame, (struct box){0, 0, MENU_WIDTH, layout.height}, ink_solid(RGB_PANEL));
    put_box(frame, (struct box){MENU_WIDTH, 0, 1, layout.height}, ink_solid(RGB_EDGE));
    put_text(frame, 52, 76, aligned(title_type(27, RGB_PAPER), ALIGN_LEFT), "BOSSFIGHT");
    put_text(frame, 52, 116, plain_type(10, RGB_DIM), "Each of these fights is one YAML file.");
    for (int i = 0; i < menu->count; i++) {
        struct box row = menu_row(menu, i, layout);
        float y = row.y + row.height / 2;
        bool chosen = i == menu->chosen;
        if (row.y < MENU_TOP - 1 || row.y > layout.height - 130)
            continue;
        put_rounded(frame, box_inset(row, 2), 5, ink_clear(0xc03024, chosen ? 1 : 0));
        float taken = put_text(frame, row.x + row.width - 16, y,
                               aligned(plain_type(9, chosen ? RGB_PAPER : 0x6c6670), ALIGN_RIGHT), menu->items[i].name);
        put_within(frame, row.x + 16, y, row.width - taken - 44,
                   chosen ? bold_type(12, RGB_WHITE) : plain_type(12, RGB_PAPER), menu->items[i].title);
    }
    put_paragraph(frame, 52, layout.height - 100, MENU_WIDTH - 90, plain_type(9, RGB_DIM),
                  "Or drop an arena or a replay on this window.");
    put_key(frame, 72 + put_key(frame, 52, layout.height - 48, screen->on_pad ? "A" : "Enter", "fight"),
            layout.height - 48, "q", "quit");
    if (!frame->session)
        return;
    struct box room = fight_room(screen, frame->session, layout);
    put_box(frame, (struct box){room.x + 1, room.height - 130, room.width, 130},
            ink_blend(ink_clear(RGB_INK, 0), room.height - 130, ink_clear(RGB_INK, 0.9F), room.height));
    put_paragraph(frame, room.x + room.width / 2, room.height - 68, room.width - 160,
                  outlined(aligned(plain_type(12, RGB_PAPER), ALIGN_MIDDLE)),
                  with_keys(frame, screen, look_text(frame->scene->encounter, "meta.hint")).text);
}
