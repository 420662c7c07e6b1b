// What needs no engine: the entry point's refusal, the declarations' parser and the debug outlines.
#include "../src/outline.h"
#include "../src/signature.h"

#include <check.h>
#include <math.h>
#include <stdio.h>

uint8_t bossfight_godot_entry(gd_lookup lookup, void *library, gd_startup *startup);

static char printed[256];

static void print_error(const char *text, const char *function, const char *file, int32_t line, uint8_t toast) {
    (void)function, (void)file, (void)line, (void)toast;
    snprintf(printed, sizeof printed, "%s", text);
}

static gd_function with_nothing(const char *name) {
    (void)name;
    return NULL;
}

// Any call but print_error would show in `printed`, or crash.
static gd_function as_godot_4_1(const char *name) {
    return strcmp(name, "classdb_register_extension_class2") == 0 ? NULL : (gd_function)print_error;
}

START_TEST(an_older_godot_is_refused_with_an_error) {
    gd_startup startup = {0};
    ck_assert(!bossfight_godot_entry(with_nothing, NULL, &startup));
    ck_assert(!bossfight_godot_entry(as_godot_4_1, NULL, &startup));
    ck_assert_str_eq(printed, "Bossfight needs Godot 4.2 or later: this one has no classdb_register_extension_class2.");
    ck_assert(!startup.enter);
}

START_TEST(a_declaration_takes_the_types_of_its_space) {
    signature form;
    ck_assert(parse_signature("aim(at: Vector, power: float = -1, hard: bool = true) -> Actor", _i, &form));
    ck_assert_str_eq(form.name, "aim");
    ck_assert_int_eq(form.count, 3);
    ck_assert_int_eq(form.parameters[0].type->type, _i == 2 ? GD_VECTOR2 : GD_VECTOR3);
    ck_assert(!form.parameters[0].optional && form.parameters[1].optional);
    ck_assert_int_eq(form.parameters[1].fallback, -1);
    ck_assert_int_eq(form.parameters[2].fallback, 1);
    ck_assert_str_eq(form.result->class_name, _i == 2 ? "BossActor2D" : "BossActor3D");
}

static const char *const malformed[] = {
    "",
    "f",
    "f(",
    "f(a)",
    "f(a: Thing)",
    "f(a: int b: int)",
    "f() -> Thing",
    "f() int",
    "f(a: int = )",
    "f(a: int, b: int, c: int, d: int, e: int, f: int, g: int)",
};

START_TEST(a_malformed_declaration_is_refused) {
    signature form;
    ck_assert(!parse_signature(malformed[_i], 3, &form));
}

static const bf_shape shapes[] = {
    {BF_SHAPE_BOX, {1, 2, 3}, 30, .size = {2, 4, 6}},
    {BF_SHAPE_BOX, {1, 2, 0}, 30, .size = {2, 4, 6}, .upright = 1},
    {BF_SHAPE_SPHERE, {1, 2, 3}, 0, {4, 4, 4}, .radius = 2},
    {BF_SHAPE_CAPSULE, {1, 2, 3}, 250, {2, 2, 8}, .radius = 1},
    {BF_SHAPE_CAPSULE, {1, 2, 3}, 250, {2, 2, 8}, .radius = 1, .travel = {0, 9, 0}},
    {BF_SHAPE_CYLINDER, {1, 2, 3}, 0, {4, 3, 4}, .radius = 2},
    {BF_SHAPE_SECTOR, {1, 2, 3}, 100, {8, 3, 8}, 4, 1, .arc_from = -20, .arc_to = 70},
    {BF_SHAPE_SECTOR, {1, 2, 3}, 100, {8, 3, 8}, 4, 1, .arc_from = 50, .arc_to = -10, .travel = {9, 0, 0}},
};

static bool is_near_the_outside(const bf_shape *area, bf_vec3 point) {
    for (int corner = 0; corner < 8; corner++) {
        bf_vec3 beside = {point.x + (corner & 1 ? 0.1F : -0.1F), point.y + (corner & 2 ? 0.1F : -0.1F),
                          point.z + (corner & 4 ? 0.1F : -0.1F)};
        if (bf_shape_touches(area, beside, 0) == 0)
            return true;
    }
    return false;
}

START_TEST(an_outline_lies_on_the_shape_that_the_fight_tests) {
    const bf_shape *area = &shapes[_i];
    bf_vec3 points[MOST_OUTLINE_POINTS];
    int count = outline_of(area, points);
    bool travels = area->travel.x != 0 || area->travel.y != 0;
    ck_assert(count >= 24 && count <= MOST_OUTLINE_POINTS && count % 2 == 0);
    for (int i = 0; i < count - (travels ? 2 : 0); i++) {
        ck_assert_msg(bf_shape_touches(area, points[i], 0.01F) == 1, "point %d is off the shape", i);
        ck_assert_msg(travels || is_near_the_outside(area, points[i]), "point %d is inside the shape", i);
    }
}

static float area_of(const footprint *flat) {
    float sum = 0;
    for (const bf_vec3 *p = flat->triangles; p < flat->triangles + flat->triangle_points; p += 3)
        sum += fabsf((p[1].x - p[0].x) * (p[2].z - p[0].z) - (p[1].z - p[0].z) * (p[2].x - p[0].x)) / 2;
    return sum;
}

START_TEST(a_footprint_has_the_area_of_its_shape) {
    static footprint flat;
    footprint_of(&(bf_shape){.kind = BF_SHAPE_BOX, .size = {2, 9, 3}, .facing = 90, .travel = {4, 0, 0}}, false, &flat);
    ck_assert_float_eq_tol(area_of(&flat), 2 * (3 + 4), 0.01F);
    const bf_shape half_ring = {BF_SHAPE_SECTOR, .size = {4, 1, 4}, .radius = 2, .inner_radius = 1, .arc_to = 180};
    footprint_of(&half_ring, false, &flat);
    ck_assert_float_eq_tol(area_of(&flat), 3.14159F * (4 - 1) / 2, 0.01F);
    for (int i = 0; i < flat.line_points; i++)
        ck_assert_int_eq(bf_shape_touches(&half_ring, flat.lines[i], 0.01F), 1);
}

int main(void) {
    Suite *suite = suite_create("godot");
    TCase *cases = tcase_create("parts");
    tcase_add_test(cases, an_older_godot_is_refused_with_an_error);
    tcase_add_loop_test(cases, a_declaration_takes_the_types_of_its_space, 2, 4);
    tcase_add_loop_test(cases, a_malformed_declaration_is_refused, 0, sizeof malformed / sizeof *malformed);
    tcase_add_loop_test(cases, an_outline_lies_on_the_shape_that_the_fight_tests, 0, sizeof shapes / sizeof *shapes);
    tcase_add_test(cases, a_footprint_has_the_area_of_its_shape);
    suite_add_tcase(suite, cases);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed > 0;
}
