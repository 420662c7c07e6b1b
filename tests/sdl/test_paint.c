// The rasteriser and the font.
#include "font.h"
#include "shapes.h"
#include "support.h"

#include <string.h>

static struct picture blank(void) {
    struct picture picture = {0};
    picture_resize(&picture, 64, 48);
    return picture;
}

// In pixels that are wholly white.
static float painted_area(const struct picture *picture) {
    float area = 0;
    for (int i = 0; i < picture->width * picture->height; i++)
        area += (float)rgb_channel(picture->pixels[i], 1) / 255;
    return area;
}

static void assert_triangle_covers(struct point a, struct point b, struct point c, float area) {
    struct picture picture = blank();
    paint_triangle(&picture, a, b, c, ink_solid(RGB_WHITE));
    assert_true(fabsf(painted_area(&picture) - area) < 0.5F);
    picture_free(&picture);
}

TEST(a_polygon_covers_its_area_within_the_picture) {
    assert_triangle_covers((struct point){3.3F, 4.7F}, (struct point){43.3F, 4.7F}, (struct point){10, 34.7F}, 600);
    assert_triangle_covers((struct point){-20, 10}, (struct point){0, 15}, (struct point){-20, 20}, 0);
    assert_triangle_covers((struct point){-20, 10}, (struct point){20, 10}, (struct point){-20, 20}, 50);
    assert_triangle_covers((struct point){44, 10}, (struct point){84, 20}, (struct point){84, 10}, 50);
    assert_triangle_covers((struct point){-500, -500}, (struct point){900, -500}, (struct point){0, 900}, 64 * 48);
}

TEST(wild_coordinates_leave_nothing_behind_for_the_next_shape) {
    static const float wild[] = {NAN, INFINITY, -INFINITY, 1e30F, -1e30F, 3e9F, 64, 0};
    enum { COUNT = sizeof wild / sizeof *wild };
    struct picture picture = blank();
    for (int i = 0; i < COUNT * COUNT; i++) {
        struct point at = {wild[i % COUNT], wild[i / COUNT]};
        struct ink ink = ink_solid(RGB_WHITE);
        paint_triangle(&picture, at, (struct point){10, 10}, (struct point){30, 40}, ink);
        paint_limb(&picture, (struct limb){{5, 5}, at, 3, at.x, 1}, ink);
        paint_disc(&picture, at, at.y, ink);
        paint_haze(&picture, (struct point){9, 9}, at, ink);
        paint_box(&picture, (struct box){at.x, at.y, at.y, at.x}, ink);
    }
    paint_box(&picture, (struct box){0, 0, 64, 48}, ink_solid(RGB_BLACK));
    paint_polygon(&picture, (struct point[]){{0, 0}, {64, 0}, {64, 48}, {0, 48}}, 4, ink_clear(RGB_WHITE, 0.5F));
    assert_true(fabsf(painted_area(&picture) - 64 * 48 * 127 / 255.0F) < 1);
    picture_free(&picture);
}

TEST(every_printable_character_has_a_look_of_its_own) {
    struct font *font = font_open();
    static rgb looks[128][64 * 48];
    for (int character = ' '; character <= '~'; character++) {
        struct picture picture = blank();
        font_write(font, &picture, (struct point){8, 24}, (struct type){20, .ink = ink_solid(RGB_WHITE)},
                   (char[]){(char)character, 0});
        memcpy(looks[character], picture.pixels, sizeof looks[character]);
        for (int other = ' '; other < character; other++)
            assert_true(memcmp(looks[other], looks[character], sizeof looks[other]) != 0);
        picture_free(&picture);
    }
    font_free(font);
}

TEST(accents_and_other_alphabets_keep_their_own_letters) {
    static const char *const letters[] = {"e", "é", "è", "ц", "ф", "\U0010fffd"};
    static rgb looks[COUNT_OF(letters)][64 * 48];
    struct font *font = font_open();
    for (size_t i = 0; i < COUNT_OF(letters); i++) {
        struct picture picture = blank();
        assert_int_equal(font_can_show(font, letters[i]), i + 1 < COUNT_OF(letters));
        font_write(font, &picture, (struct point){8, 24}, (struct type){20, .ink = ink_solid(RGB_WHITE)}, letters[i]);
        memcpy(looks[i], picture.pixels, sizeof looks[i]);
        for (size_t other = 0; other < i; other++)
            assert_true(memcmp(looks[other], looks[i], sizeof looks[i]) != 0);
        picture_free(&picture);
    }
    font_free(font);
}

TEST(text_wraps_between_words_and_inside_one_that_is_too_long) {
    struct type type = {.size = 10};
    struct font *font = font_open();
    char line[16];
    assert_string_equal(font_wrap(font, line, sizeof line, type, "one two three", font_width(font, type, "one two th")),
                        "three");
    assert_string_equal(line, "one two");
    assert_string_equal(font_wrap(font, line, sizeof line, type, "▲▲▲▲▲▲▲", 1000), "▲▲");
    assert_string_equal(font_wrap(font, line, sizeof line, type, "wide", 0), "ide");
    font_free(font);
}

TEST(a_control_character_shows_as_a_question_mark) {
    struct font *font = font_open();
    struct picture pictures[] = {blank(), blank()};
    struct type type = {12, .ink = ink_solid(RGB_WHITE)};
    font_write(font, &pictures[0], (struct point){2, 24}, type, "\033\n\xc2\x9b");
    font_write(font, &pictures[1], (struct point){2, 24}, type, "? ?");
    assert_memory_equal(pictures[0].pixels, pictures[1].pixels, sizeof(rgb[64 * 48]));
    assert_false(font_can_show(font, "\033"));
    picture_free(&pictures[0]);
    picture_free(&pictures[1]);
    font_free(font);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_polygon_covers_its_area_within_the_picture),
        cmocka_unit_test(wild_coordinates_leave_nothing_behind_for_the_next_shape),
        cmocka_unit_test(every_printable_character_has_a_look_of_its_own),
        cmocka_unit_test(accents_and_other_alphabets_keep_their_own_letters),
        cmocka_unit_test(text_wraps_between_words_and_inside_one_that_is_too_long),
        cmocka_unit_test(a_control_character_shows_as_a_question_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
