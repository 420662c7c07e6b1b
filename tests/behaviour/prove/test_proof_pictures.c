// What a proof gives to draw from: a situation at one tick, and where a player is safe then.
#include "proving.h"

// The blast covers 4 around the origin on tick 60. The player walks 0.1 a tick.
static const char *const blast =
    "bossfight: 1\n"
    "arena: {size: [20, 4, 20]}\n"
    "attacks:\n"
    "  jab: {startup: 1, active: 1, damage: 1, hitbox: {size: [40, 4, 40]}}\n"
    "  blast: {startup: 60, active: 2, recovery: 9, damage: 1, hitbox: {radius: 4, height: 4}}\n"
    "actors:\n"
    "  player: {role: player, hp: 1, at: [0, -2], speed: 6, body: {radius: 0.25, height: 1},\n"
    "           actions: {jab: {do: jab}}}\n"
    "  boss: {role: boss, hp: 1, at: [0, 0], solid: false, idle: 5, loop: [blast]}\n";

// The quake covers the ground and not the ledge. Rows of tiles run downward, and each is 1 high.
static const char *const quake =
    "bossfight: 1\n"
    "arena: {view: side, tiles: {size: 1, rows: ['......', '......', '#.....', '......', '......', '####.#']}}\n"
    "attacks:\n"
    "  jab: {startup: 1, active: 1, damage: 1, hitbox: {size: [40, 9, 40]}}\n"
    "  quake: {startup: 30, active: 2, recovery: 9, damage: 1, hitbox: {size: [40, 1, 40]}}\n"
    "actors:\n"
    "  player: {role: player, hp: 1, at: [-1.5, 1], gravity: 30, body: {size: [0.5, 1, 0.5]},\n"
    "           actions: {jab: {do: jab}}}\n"
    "  boss: {role: boss, hp: 1, at: [0.5, 1], solid: false, idle: 5, loop: [quake]}\n";

static bf_actor_info player_of(const bf_fight *fight) {
    bf_actor_info player = {0};
    ck_assert_int_eq(bf_actor_get(fight, bf_fight_actor(fight, "player"), &player), BF_OK);
    return player;
}

static int count_areas(const bf_fight *fight, bf_area_role role) {
    bf_area areas[16];
    int found = 0;
    for (int32_t i = 0, count = bf_fight_areas(fight, areas, COUNT_OF(areas)); i < count; i++)
        found += areas[i].role == role;
    return found;
}

START_TEST(a_scene_shows_the_answer_at_its_tightest) {
    const game *g = START(.yaml = blast);
    bf_proof *proof = prove(g, 15);
    bf_situation found;
    bf_margin margin;
    int32_t index = find_situation(g, proof, NULL, "blast", &found);
    int64_t work = proof_info(proof).work;
    ck_assert_int_eq(bf_proof_margin(proof, index, &margin), BF_OK);
    ck_assert_int_eq(margin.tick, 60);

    const bf_fight *fight = bf_proof_scene(proof, index, 0);
    ck_assert_float_eq(player_of(fight).position.z, found.player_position.z);
    ck_assert_int_eq(count_areas(fight, BF_AREA_COMING), 1);
    ck_assert_int_eq(count_areas(bf_proof_scene(proof, index, 59), BF_AREA_HIT), 0);
    fight = bf_proof_scene(proof, index, margin.tick);
    bf_actor_info player = player_of(fight);
    ck_assert_int_eq(count_areas(fight, BF_AREA_HIT), 1);
    ck_assert(player.hp == 1 && player.position.x == margin.position.x && player.position.z == margin.position.z);
    float reach = 4.25F + margin.clearance;
    ck_assert_float_eq_tol(player.position.x * player.position.x + player.position.z * player.position.z, reach * reach,
                           0.1F);

    ck_assert_ptr_null(bf_proof_scene(proof, index, 500));
    ck_assert_ptr_null(bf_proof_scene(proof, index, -1));
    ck_assert_ptr_null(bf_proof_scene(proof, 99, 0));
    ck_assert_ptr_null(bf_proof_scene(NULL, 0, 0));
    ck_assert_int_eq(proof_info(proof).work, work);
    bf_proof_free(proof);
}

START_TEST(safe_places_shrink_as_the_hit_nears) {
    const game *g = START(.yaml = blast);
    bf_proof *proof = prove(g, 15);
    bf_situation found;
    int32_t index = find_situation(g, proof, NULL, "blast", &found);
    // Cell 10 + i is i + 0.5 from the middle, and the blast reaches a player who is within 4.25.
    const struct { int32_t tick, first_to_walk_out; } rows[] = {{0, 0}, {29, 1}, {49, 3}, {59, 4}};
    uint8_t cells[20];
    for (int i = 0; i < COUNT_OF(rows); i++) {
        ck_assert_int_eq(bf_proof_escapes_at(proof, index, rows[i].tick, 20, 1, cells), BF_OK);
        for (int out = 0; out < 10; out++) {
            bf_escape inside = out < rows[i].first_to_walk_out ? BF_ESCAPE_NONE : BF_ESCAPE_WALK;
            ck_assert_int_eq(cells[10 + out], out < 4 ? inside : BF_ESCAPE_STAND);
            ck_assert_int_eq(cells[9 - out], cells[10 + out]);
        }
    }
    ck_assert_int_eq(bf_proof_escapes_at(proof, index, 500, 20, 1, cells), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_proof_escapes_at(proof, index, 0, 20, 1, NULL), BF_ERROR_NULL);
    bf_proof_free(proof);
}

START_TEST(from_the_side_only_floors_are_places) {
    const game *g = START(.yaml = quake);
    bf_proof *proof = prove(g, 15);
    bf_situation found;
    uint8_t cells[36];
    char drawn[37] = "";
    ck_assert_int_eq(bf_proof_escapes_at(proof, find_situation(g, proof, NULL, "quake", &found), 29, 6, 6, cells),
                     BF_OK);
    for (int i = 0; i < COUNT_OF(cells); i++)
        drawn[i] = "swpx."[cells[i]];
    ck_assert_str_eq(drawn, "......"
                            "xxxx.x"
                            "......"
                            "......"
                            "s....."
                            "......");
    bf_proof_free(proof);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_scene_shows_the_answer_at_its_tightest);
    tcase_add_test(tests, safe_places_shrink_as_the_hit_nears);
    tcase_add_test(tests, from_the_side_only_floors_are_places);
}
