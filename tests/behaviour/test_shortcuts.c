// The simulation's short cuts change no result, and the search key tells apart fights that go on differently.
#include "support.h"

static const char field[] =
    "bossfight: 1\n"
    "arena: {size: [100, 50, 100]}\n"
    "vars: {size: 1}\n"
    "projectiles: {shot: {speed: 6, radius: 0.25, damage: 1}}\n"
    "attacks: {chop: {startup: 2, active: 60, damage: 1, hitbox: {radius: 9}}}\n"
    "defences: {guard: {windows: [{outcome: blocked, while: held(guard)}]}}\n"
    "actors:\n"
    "  player: {role: player, hp: 10, at: [0, -5], speed: 6, body: {radius: 0.5}, actions: {guard: guard}}\n"
    "  boss: {role: boss, hp: 10, at: [0, 0]}\n"
    "  cart: {body: {size: [1, 1, 1]}}\n";

#define FIELD(...) START(.yaml = field, __VA_ARGS__)
#define SHOT "projectiles.shot."
#define INTRO "actors.boss.intro="

START_TEST(a_climbing_shot_that_is_levelled_is_swept_at_its_new_height_alone_or_in_a_volley) {
    game *g = FIELD(.set = {SHOT "turn_rate=10",
                            _i ? INTRO "[{fire: shot, pitch: 45, count: 8}, {wait: 3}, {redirect: shot, heading: 0}]"
                               : INTRO "[{fire: shot, pitch: 45}, {wait: 3}, {redirect: shot, heading: 0}]"});
    bf_projectile shot;
    ck_assert_int_gt(bf_fight_projectiles(run_to(g, 9)->fight, &shot, 1), 0);
    ck_assert_float_gt(shot.position.y, 0.4F);
    ck_assert_float_eq(shot.previous_position.y, shot.position.y);
}
END_TEST

// The friend walks into the cart from behind, and moves after both it and the player.
static game *follow_cart(const char *speed, int solid) {
    return FIELD(.set = {speed, "actors.player.facing=90",
                         "actors.player.intro=[{if: time == 0, then: {spawn: cart, at: [3, -5]}}]",
                         solid ? "actors.cart.solid=distance(owner) > 2.25" : "actors.cart.solid=true",
                         solid ? NULL : "actors.cart.attached=true"},
                 .script = solid ? "2 friend join\n2 friend place 3 0 -6.2\n2 friend move 0 1\n2 player move 1 0"
                                 : "2 friend join\n2 friend place 1.5 0 -5\n2 friend move 1 0\n2 player move 0.5 0");
}

START_TEST(solids_count_as_they_were_before_anyone_moved_however_plainly_a_player_walks) {
    game *plain = follow_cart("actors.player.speed=6", _i),
         *other = follow_cart("actors.player.speed=6 + min(time, 0)", _i);
    for (int32_t tick = 3; tick < 40; tick++) {
        bf_vec3 a = info_of(run_to(plain, tick), "friend").position,
                b = info_of(run_to(other, tick), "friend").position;
        ck_assert_msg(a.x == b.x && a.z == b.z, "they part on tick %d", tick);
    }
}
END_TEST

// A restored fight takes no short cut on its first tick.
START_TEST(a_fight_that_is_restored_on_every_tick_rolls_as_one_that_is_left_alone) {
    static const char *const rolling[] = {"actors.boss.hurtboxes=[{name: eye, radius: 1, if: chance(0.5)}]",
                                          "actors.boss.hurtboxes=[{name: eye, radius: 1..2}]"};
    game *alone = FIELD(.set = {INTRO "[chop]", rolling[_i]}), *restored = FIELD(.set = {INTRO "[chop]", rolling[_i]});
    for (int32_t tick = 0; tick < 30; tick++) {
        static char bytes[1 << 16];
        int32_t size = bf_fight_save(restored->fight, bytes, sizeof bytes);
        ck_assert_int_eq(bf_fight_restore(restored->fight, bytes, (size_t)size), BF_OK);
        ck_assert_uint_eq(bf_fight_hash(run_to(alone, tick)->fight), bf_fight_hash(run_to(restored, tick)->fight));
    }
    ck_assert_int_eq(COUNT(alone, BF_EVENT_HIT), 1);
}
END_TEST

START_TEST(a_piercing_shot_does_not_take_a_newcomer_for_the_victim_whose_place_it_has) {
    game *g = FIELD(.set = {SHOT "pierces=true", SHOT "radius=2", SHOT "speed=1", INTRO "[{fire: shot}]"},
                    .script = "0 first join\n0 first place 0 0 1\n3 first leave\n6 second join\n6 second place 0 0 1");
    ck_assert_str_eq(TICKS(run_to(g, 20), BF_EVENT_HIT), "0 6");
}
END_TEST

static uint64_t key_at(game *g, int32_t tick) {
    return bf_fight_key(run_to(g, tick)->fight);
}

START_TEST(the_key_has_what_was_rolled_for_later) {
    static const char *const rolled[] = {SHOT "radius=size", "attacks.chop.power=1..1000"};
    uint64_t keys[3];
    for (int i = 0; i < COUNT_OF(keys); i++)
        keys[i] = key_at(
            FIELD(.seed = i == 2 ? 2 : 1, .set = {rolled[_i], "vars.size=1..1000", "actors.player.verdict_delay=9",
                                                  INTRO "[{set: {size: 0}}, chop]"}),
            5);
    ck_assert_uint_eq(keys[0], keys[1]);
    ck_assert_uint_ne(keys[0], keys[2]);
}
END_TEST

// The two players have come down again by the time of the key, and differ only in the height that was aimed at.
START_TEST(the_key_has_the_height_of_an_aim_only_where_it_is_read) {
    static const char *const readers[] = {"attacks.chop.recovery=9", "attacks.chop.dash={flies: true}",
                                          "attacks.chop.impact={fire: shot, toward: aim}"};
    static const char *const scripts[] = {"0 player place 0 1 -3\n3 player place 0 0 -3",
                                          "0 player place 0 2 -3\n3 player place 0 0 -3"};
    uint64_t keys[2];
    for (int i = 0; i < COUNT_OF(keys); i++)
        keys[i] = key_at(FIELD(.script = scripts[i], .set = {readers[_i], "attacks.chop.target=nearest(players)",
                                                             "attacks.chop.startup=20", INTRO "[chop]"}),
                         8);
    ck_assert_int_eq(keys[0] == keys[1], _i == 0);
}
END_TEST

static game *stamp_guard(int32_t last_tick, int32_t stamp) {
    game *g = run_to(FIELD(.set = {"actors.player.verdict_delay=9"}), last_tick);
    ck_assert_int_eq(bf_actor_press_stamped(g->fight, actor_named(g, "player"), name_of(g, "guard"), stamp), BF_OK);
    return g;
}

START_TEST(the_key_counts_a_waiting_press_from_now) {
    ck_assert_uint_ne(key_at(stamp_guard(9, 10), 12), key_at(stamp_guard(9, 10), 14));
    ck_assert_uint_eq(key_at(stamp_guard(9, 10), 12), key_at(stamp_guard(19, 20), 22));
}
END_TEST

START_TEST(the_key_has_how_long_a_release_will_wait) {
    ck_assert_uint_ne(key_at(stamp_guard(9, 10), 25), key_at(stamp_guard(14, 10), 25));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_climbing_shot_that_is_levelled_is_swept_at_its_new_height_alone_or_in_a_volley, 0, 2);
    tcase_add_loop_test(tests, solids_count_as_they_were_before_anyone_moved_however_plainly_a_player_walks, 0, 2);
    tcase_add_loop_test(tests, a_fight_that_is_restored_on_every_tick_rolls_as_one_that_is_left_alone, 0, 2);
    tcase_add_test(tests, a_piercing_shot_does_not_take_a_newcomer_for_the_victim_whose_place_it_has);
    tcase_add_loop_test(tests, the_key_has_what_was_rolled_for_later, 0, 2);
    tcase_add_loop_test(tests, the_key_has_the_height_of_an_aim_only_where_it_is_read, 0, 3);
    tcase_add_test(tests, the_key_counts_a_waiting_press_from_now);
    tcase_add_test(tests, the_key_has_how_long_a_release_will_wait);
}
