// examples/platformer, with no window: its game and its glue, played by buttons.
#include "boss.h"
#include "hosting.h"

#include <stdio.h>

#define FOLDER SOURCE_ROOT "/examples/platformer/"

// The block in the middle of the level, in the game's pixels.
enum { BLOCK_LEFT = 14 * TILE, BLOCK_RIGHT = 16 * TILE, BLOCK_TOP = 11 * TILE, FLOOR = 13 * TILE };

static world w;
static boss b;

static void begin(bool with_block) {
    world_start(&w);
    for (int i = 11 * COLUMNS; i < 13 * COLUMNS && !with_block; i += COLUMNS)
        w.tiles[i + 14] = w.tiles[i + 15] = TILE_EMPTY;
    GIVES(boss_load(&b, &w, FOLDER "boss.yaml"), true);
}

static void tick(buttons input) {
    world_tick(&w, input);
    boss_tick(&b, &w);
    bf_events events = bf_fight_events(b.fight);
    for (int32_t i = 0; i < events.count; i++)
        GIVES(events.items[i].type == BF_EVENT_FAULT, false);
}

// The boss's first rectangle of this role, or one with no width.
static bf_rectangle drawn(bf_rectangle_role role) {
    for (int i = 0; i < b.shape_count; i++) {
        if (b.shapes[i].role == role && b.shapes[i].actor == bf_fight_actor(b.fight, "boss"))
            return b.shapes[i];
    }
    return (bf_rectangle){0};
}

#define BODY drawn(BF_RECTANGLE_BODY)
#define HITBOX drawn(BF_RECTANGLE_HITBOX)

static bool within(int seconds) {
    return bf_fight_tick(b.fight) < seconds * TICK_RATE;
}

static bf_actor_info player_in_fight(void) {
    bf_actor_info info = {0};
    OK(bf_actor_get(b.fight, bf_fight_actor(b.fight, "player"), &info));
    return info;
}

START_TEST(the_file_and_the_game_agree_on_the_hero) {
    begin(true);
    bf_actor_info player = player_in_fight();
    ck_assert_double_eq(player.hp, HERO_HEALTH);
    ck_assert_float_eq(player.body.size.x, w.hero.width);
    ck_assert_float_eq(player.body.size.y, w.hero.height);
    for (int i = 0; i < 120; i++)
        tick((buttons){.right = true});
    ck_assert_float_eq(w.hero.x + w.hero.width, BLOCK_LEFT);
    ASSERT_AT(player_in_fight().position, -22, 16, 0);
    boss_free(&b);
}
END_TEST

START_TEST(the_boss_jumps_the_block_to_reach_the_hero) {
    begin(true);
    bool crossed = false, warned = false;
    while (within(20) && HITBOX.width == 0) {
        tick((buttons){0});
        if (BODY.x < BLOCK_RIGHT - 1 && BODY.x + BODY.width > BLOCK_LEFT + 1) {
            ck_assert_float_le(BODY.y + BODY.height, BLOCK_TOP + 0.1F);
            crossed = true;
        }
        warned |= drawn(BF_RECTANGLE_WARNING).width > 0 && b.telegraphing;
    }
    ck_assert(crossed && warned);
    ck_assert(fabsf(HITBOX.width - 44) + fabsf(HITBOX.height - 28) < 0.01F);
    ck_assert_float_lt(HITBOX.x, w.hero.x + w.hero.width);
    ck_assert_float_lt(w.hero.x, HITBOX.x + HITBOX.width);
    ck_assert_float_eq_tol(BODY.y + BODY.height, FLOOR, 0.1F);
    boss_free(&b);
}
END_TEST

START_TEST(the_boss_follows_the_hero_onto_a_platform) {
    begin(true);
    while (within(20) && HITBOX.width == 0)
        tick((buttons){.jump = bf_fight_tick(b.fight) > 0});
    ck_assert_float_eq(w.hero.y + w.hero.height, 10 * TILE);
    ck_assert_float_eq_tol(BODY.y + BODY.height, 10 * TILE, 0.1F);
    boss_free(&b);
}
END_TEST

// The first volley hits the hero only if the block is taken out of the game's array.
START_TEST(the_games_wall_stops_a_shot) {
    bool with_block = _i;
    begin(with_block);
    float leftmost = WIDTH;
    while (within(4)) {
        tick((buttons){0});
        for (const bf_rectangle *r = b.shapes; r < b.shapes + b.shape_count; r++) {
            GIVES(r->role != BF_RECTANGLE_PROJECTILE || (fabsf(r->width - 6) + fabsf(r->height - 6) < 0.01F), true);
            leftmost = r->role == BF_RECTANGLE_PROJECTILE ? fminf(leftmost, r->x) : leftmost;
        }
    }
    float end = with_block ? BLOCK_RIGHT : w.hero.x + w.hero.width;
    ck_assert_float_eq_tol(leftmost, end, 6); // its radius, and a tick's travel
    ck_assert_int_eq(w.health, with_block ? HERO_HEALTH : HERO_HEALTH - 1);
    boss_free(&b);
}
END_TEST

START_TEST(an_idle_hero_loses_health_with_mercy_and_dies) {
    begin(false);
    int last_hurt = -MERCY_TICKS, ignored = 0;
    while (within(120) && bf_fight_result(b.fight) == BF_RUNNING) {
        int before = w.health, now = bf_fight_tick(b.fight);
        tick((buttons){0});
        GIVES((int32_t)player_in_fight().hp, before); // a decision takes effect a tick later
        if (w.health < before) {
            ck_assert_int_ge(now - last_hurt, MERCY_TICKS);
            last_hurt = now;
        }
        bf_events events = bf_fight_events(b.fight);
        for (int32_t i = 0; i < events.count; i++)
            ignored += events.items[i].type == BF_EVENT_HIT && events.items[i].outcome == BF_OUTCOME_IGNORED;
    }
    ck_assert_int_ge(ignored, 2);
    ck_assert_int_eq(w.health, 0);
    ck_assert_int_eq(bf_fight_result(b.fight), BF_DEFEAT);
    boss_free(&b);
}
END_TEST

START_TEST(the_sword_kills_the_boss) {
    begin(true);
    int swings = 0;
    while (within(60) && bf_fight_result(b.fight) == BF_RUNNING) {
        float gap = BODY.x + BODY.width / 2 - w.hero.x - w.hero.width / 2;
        bool in_reach = fabsf(gap) < 32, turn = in_reach && (gap < 0) != w.faces_left;
        bool attack = in_reach && w.swing == 0;
        swings += attack;
        tick((buttons){.left = turn && gap < 0, .right = turn && gap >= 0, .attack = attack});
    }
    ck_assert_int_eq(bf_fight_result(b.fight), BF_VICTORY);
    ck_assert_float_eq(b.health, 0);
    ck_assert_int_ge(swings, 12); // a swing hits once
    ck_assert_int_gt(w.health, 0);
    boss_free(&b);
}
END_TEST

START_TEST(a_missing_file_is_refused) {
    world_start(&w);
    ck_assert(!boss_load(&b, &w, FOLDER "missing.yaml"));
    boss_free(&b);
}
END_TEST

START_TEST(the_glue_is_at_most_80_lines) {
    FILE *file = fopen(FOLDER "boss.c", "r");
    ck_assert_ptr_nonnull(file);
    int lines = 0;
    for (int c = fgetc(file); c != EOF; c = fgetc(file))
        lines += c == '\n';
    (void)fclose(file);
    ck_assert_int_le(lines, 80);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_file_and_the_game_agree_on_the_hero);
    tcase_add_test(tests, the_boss_jumps_the_block_to_reach_the_hero);
    tcase_add_test(tests, the_boss_follows_the_hero_onto_a_platform);
    tcase_add_loop_test(tests, the_games_wall_stops_a_shot, 0, 2);
    tcase_add_test(tests, an_idle_hero_loses_health_with_mercy_and_dies);
    tcase_add_test(tests, the_sword_kills_the_boss);
    tcase_add_test(tests, a_missing_file_is_refused);
    tcase_add_test(tests, the_glue_is_at_most_80_lines);
}
