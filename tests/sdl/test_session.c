// The layer that both frontends stand on, driven by a clock of the test's own.
#include "files.h"
#include "play/playback.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct phrase folder;

static struct phrase scratch(const char *name) {
    return phrase_format("%s/%s", folder.text, name);
}

static int make_folder(void **state) {
    (void)state;
    folder = phrase_format("%s/bossfight-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    return mkdtemp(folder.text) ? 0 : -1;
}

static int remove_folder(void **state) {
    (void)state;
    remove(scratch("main.yaml").text);
    remove(scratch("part.yaml").text);
    remove(scratch("fight.replay").text);
    return rmdir(folder.text);
}

static void write_file(const char *name, const char *text) {
    assert_true(file_replace(scratch(name).text, text, strlen(text)));
}

static void run_frame(struct session *session, double now) {
    session_update(session, now);
    while (session_has_tick_due(session))
        session_take_tick(session);
}

static uint64_t hash_of(const struct session *session) {
    return bf_fight_hash(session->source_state.fight);
}

TEST(a_stamped_press_gets_the_same_grade_at_any_frame_rate) {
    static const int rates[] = {20, 30, 50, 60, 75, 144, 240};
    const double pressed_at = (FIRST_BLOW - 2.5) / 60;
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        struct sitting oni;
        sit_down(&oni, arena_path("oni"), IN_REACH);
        struct command deflect = {.kind = COMMAND_PRESS, .action = bf_encounter_name(oni.encounter, "deflect")};
        for (int frame = 0; frame <= 4 * rates[i]; frame++) {
            if (frame == (int)(pressed_at * rates[i]) + 1)
                session_send_at(oni.session, deflect, pressed_at);
            run_frame(oni.session, (double)frame / rates[i]);
        }
        assert_in_range(oni.session->scene.tick, 239, 240);
        assert_int_equal(last_event(oni.session, BF_EVENT_HIT)->outcome, BF_OUTCOME_PERFECT);
        assert_int_equal(last_event(oni.session, BF_EVENT_HIT)->timing, 3);
        get_up(&oni);
    }
}

TEST(slow_motion_and_a_pause_hold_time_back) {
    struct sitting oni;
    sit_down(&oni, arena_path("oni"), NULL);
    session_set_speed(oni.session, 0.25);
    for (int frame = 0; frame <= 202; frame++)
        run_frame(oni.session, frame / 60.0);
    assert_int_equal(oni.session->scene.tick, 50);
    session_pause(oni.session, true);
    run_frame(oni.session, 100);
    session_pause(oni.session, false);
    run_frame(oni.session, 200);
    assert_int_equal(oni.session->scene.tick, 50);
    step_to(oni.session, 53);
    get_up(&oni);
}

TEST(going_back_undoes_a_death_in_the_fight_and_in_its_replay) {
    struct sitting oni;
    sit_down(&oni, arena_path("oni"), IN_REACH);
    struct session *session = oni.session;
    step_to(session, FIRST_BLOW + 40);
    assert_true(feedback_is_closing(&session->feedback, &session->scene));
    session_seek(session, FIRST_BLOW - 1);
    assert_false(feedback_is_closing(&session->feedback, &session->scene));
    assert_null(last_event(session, BF_EVENT_DEATH));
    press(session, "deflect");
    step_to(session, 260);
    assert_int_equal(session->scene.seen.result, BF_RUNNING);

    struct phrase path = scratch("fight.replay");
    struct phrase problem;
    session_order(session, (struct order){.kind = ORDER_SAVE, .path = path.text});
    struct session *replay = session_create(playback_open(path.text, &problem));
    assert_non_null(replay);
    session_seek(replay, 1000);
    assert_int_equal(replay->scene.tick, 260);
    assert_true(hash_of(replay) == hash_of(session));
    assert_int_equal(last_event(replay, BF_EVENT_HIT)->outcome, BF_OUTCOME_PERFECT);
    assert_null(replay->source_state.errors);
    session_seek(replay, 100);
    assert_int_equal(replay->scene.tick, 100);
    assert_null(last_event(replay, BF_EVENT_HIT));
    session_free(replay);
    get_up(&oni);
}

TEST(the_way_back_is_twenty_seconds_long) {
    struct sitting oni;
    sit_down(&oni, arena_path("oni"), NULL);
    step_to(oni.session, 100);
    uint64_t then = hash_of(oni.session);
    step_to(oni.session, 1300);
    session_seek(oni.session, 0);
    assert_int_equal(oni.session->scene.tick, 100);
    assert_true(hash_of(oni.session) == then);
    get_up(&oni);
}

TEST(the_frame_meter_counts_each_stage) {
    struct sitting oni;
    sit_down(&oni, arena_path("oni"), NULL);
    step_to(oni.session, 190);
    press(oni.session, "deflect");
    step_to(oni.session, 300);
    int boss[ACTIVITY_COUNT] = {0};
    int player[ACTIVITY_COUNT] = {0};
    for (int tick = 0; tick < 300; tick++) {
        const struct beat *beat = journal_beat(&oni.session->journal, tick);
        boss[beat->boss]++;
        player[beat->player]++;
        assert_int_equal(beat->pressed != 0, tick == 190);
        assert_int_equal(beat->boss == ACTIVITY_ACTIVE, tick >= FIRST_BLOW && tick < FIRST_BLOW + 12);
    }
    assert_int_equal(boss[ACTIVITY_STARTUP], 45);
    assert_int_equal(boss[ACTIVITY_RECOVERY], 35);
    assert_int_equal(player[ACTIVITY_GUARD], 10);
    assert_int_equal(player[ACTIVITY_RECOVERY], 12);
    get_up(&oni);
}

TEST(the_bench_jumps_forces_and_protects) {
    struct sitting oni;
    sit_down(&oni, arena_path("oni"), IN_REACH);
    struct session *session = oni.session;
    struct order order = {ORDER_PHASE, scene_boss(&session->scene)->id, 3,
                          bf_encounter_name(oni.encounter, "oni_combo_3"), NULL};
    step_to(session, 5);
    session_order(session, order);
    session_order(session, (struct order){.kind = ORDER_IMMORTAL});
    step_to(session, 10);
    assert_int_equal(scene_boss(&session->scene)->phase, 3);
    order.kind = ORDER_FORCE;
    session_order(session, order);
    step_to(session, 45);
    assert_int_equal(last_event(session, BF_EVENT_HIT)->attack, order.move);
    assert_int_equal(last_event(session, BF_EVENT_HIT)->tick, 40);
    assert_true(session->scene.player.alive);

    session_order(session, (struct order){.kind = ORDER_RETRY});
    assert_int_equal(session->source_state.attempt, 2);
    assert_int_equal(session->source_state.seed, 2);
    step_to(session, FIRST_BLOW + 1);
    assert_int_equal(last_event(session, BF_EVENT_HIT)->tick, FIRST_BLOW);
    assert_true(session->scene.player.alive);
    get_up(&oni);
}

TEST(a_bot_takes_over_and_hands_back) {
    struct sitting oni;
    sit_down(&oni, arena_path("oni"), IN_REACH);
    step_to(oni.session, 170);
    session_order(oni.session, (struct order){.kind = ORDER_HAND_OVER});
    step_to(oni.session, 230);
    assert_true(oni.session->scene.player.alive);
    session_order(oni.session, (struct order){.kind = ORDER_HAND_OVER});
    session_order(oni.session, (struct order){.kind = ORDER_HAND_OVER});
    assert_int_equal(oni.session->source_state.pilot, PILOT_PERSON);
    step_to(oni.session, 500);
    assert_int_equal(oni.session->scene.seen.result, BF_DEFEAT);
    get_up(&oni);
}

TEST(bots_fill_the_party_and_the_boss_gives_its_reasons) {
    struct sitting swiper;
    sit_down(&swiper, arena_path("swiper"), "attacks.frontswipe.params.min_targets=9");
    const struct scene *scene = &swiper.session->scene;
    for (int attempt = 0; attempt < 2; attempt++) {
        step_to(swiper.session, 200);
        assert_int_equal(scene->seen.actor_count, 1 + scene->info.party);
        assert_true(scene_boss(scene)->hp < scene_boss(scene)->max_hp);
        const struct decision *decision = journal_decision(&swiper.session->journal);
        assert_int_equal(decision->option_count, 2);
        assert_non_null(strstr(journal_reason(&decision->options[0]).text, "picked"));
        assert_string_equal(journal_reason(&decision->options[1]).text, "condition fails");
        session_order(swiper.session, (struct order){.kind = ORDER_RETRY});
    }
    get_up(&swiper);
}

TEST(players_that_the_file_places_count_toward_the_party) {
    write_file("main.yaml", "bossfight: 1\n"
                            "party: 3\n"
                            "actors:\n"
                            "  player: {role: player, hp: 1, at: [[-2, 0, 0], [2, 0, 0]]}\n");
    struct sitting trio;
    sit_down(&trio, scratch("main.yaml"), NULL);
    step_to(trio.session, 2);
    assert_int_equal(trio.session->scene.seen.actor_count, 3);
    get_up(&trio);
}

static void let_the_watch_look(struct session *session) {
    for (int i = 0; i < 2; i++)
        session_update(session, session->wall_time + 1);
}

TEST(a_saved_include_reloads_and_a_bad_one_changes_nothing) {
    const char *part = "bossfight: 1\nattacks:\n  slam: {startup: %s, active: 1, hitbox: {radius: 1}}\n";
    write_file("part.yaml", phrase_format(part, "30").text);
    write_file("main.yaml", "bossfight: 1\ninclude: [std/duel, part.yaml]\narena: {size: [30, 5, 30]}\nactors:\n"
                            "  player: {extends: duelist, at: [0, 0, -9]}\n"
                            "  ogre: {extends: duel_boss, at: [0, 0, 0], hp: 3, idle: 20, loop: [slam]}\n");
    struct sitting ogre;
    sit_down(&ogre, scratch("main.yaml"), "actors.ogre.hp=7");
    struct session *session = ogre.session;
    step_to(session, 5);
    uint64_t before = hash_of(session);

    write_file("part.yaml", phrase_format(part, "[").text);
    let_the_watch_look(session);
    assert_non_null(strstr(session->source_state.errors, "part.yaml:3:"));
    assert_true(hash_of(session) == before);
    remove(scratch("part.yaml").text);
    let_the_watch_look(session);
    assert_non_null(strstr(session->source_state.errors, "main.yaml:2:"));

    write_file("part.yaml", phrase_format(part, "50").text);
    let_the_watch_look(session);
    assert_null(session->source_state.errors);
    assert_string_equal(session->notice.text, "Reloaded main.yaml.");
    assert_int_equal(session->scene.tick, 5);
    step_to(session, 40);
    assert_int_equal(scene_boss(&session->scene)->startup, 50);
    session_seek(session, 0);
    assert_int_equal(session->scene.tick, 5);
    session_order(session, (struct order){.kind = ORDER_RETRY});
    step_to(session, 40);
    assert_int_equal(scene_boss(&session->scene)->startup, 50);
    assert_int_equal((int)scene_boss(&session->scene)->max_hp, 7);
    get_up(&ogre);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stamped_press_gets_the_same_grade_at_any_frame_rate),
        cmocka_unit_test(slow_motion_and_a_pause_hold_time_back),
        cmocka_unit_test(going_back_undoes_a_death_in_the_fight_and_in_its_replay),
        cmocka_unit_test(the_way_back_is_twenty_seconds_long),
        cmocka_unit_test(the_frame_meter_counts_each_stage),
        cmocka_unit_test(the_bench_jumps_forces_and_protects),
        cmocka_unit_test(a_bot_takes_over_and_hands_back),
        cmocka_unit_test(bots_fill_the_party_and_the_boss_gives_its_reasons),
        cmocka_unit_test(players_that_the_file_places_count_toward_the_party),
        cmocka_unit_test(a_saved_include_reloads_and_a_bad_one_changes_nothing),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
