// What both programs tell the player: advice, power-ups, cues, sections, the next arena and a server's players.
#include "play/cues.h"
#include "play/keys.h"
#include "play/powers.h"
#include "support.h"

#include <string.h>

#define BESIDE_TEMPERANCE "actors.player.at=[50, 0]"

static bf_name name_of(const struct session *session, const char *word) {
    return bf_encounter_name(session->scene.encounter, word);
}

static void assert_has(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("no '%s' in '%s'", part, text);
}

TEST(the_duel_explains_a_weak_hit_a_loss_and_the_way_back) {
    struct sitting duel;
    sit_down(&duel, arena_path("duel"), BESIDE_TEMPERANCE);
    struct session *session = duel.session;
    session_send(session, (struct command){.kind = COMMAND_MOVE, .x = 1});
    step_to(session, 1);
    session_send(session, (struct command){.kind = COMMAND_MOVE});
    assert_has(session->advice.words.text, "Hold {palm}");
    assert_true(power_of_action(&session->scene, name_of(session, "palm")).held);
    press(session, "palm");
    step_to(session, 10);
    assert_string_equal(session->feedback.verdict.words.text, "Only a charged palm hurts him");

    step_to(session, 180);
    assert_string_equal(session->feedback.verdict.words.text, "LOST ASTRAL PALM");
    assert_false(power_of_action(&session->scene, name_of(session, "palm")).held);
    assert_has(session->advice.words.text, "The next hit kills");
    press(session, "palm");
    step_to(session, 190);
    assert_string_equal(session->feedback.verdict.words.text, "needs Astral Palm");
    step_to(session, 240);
    assert_has(session->advice.words.text, "Jump on the golden bead");
    assert_int_equal(session->advice.about, name_of(session, "golden_bead"));
    get_up(&duel);
}

TEST(advice_follows_the_phase_and_the_parameters) {
    static const struct {
        const char *override;
        int phase;
        const char *words, *about;
    } cases[] = {{NULL, 2, "from below", "block"},
                 {"params.open_blocks_from_below=false", 2, "Stand on each", "block"},
                 {NULL, 3, "Ring the bell", "bell"},
                 {"actors.player.statuses=[]", 3, "Stand still by the shrine", "shrine"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct sitting duel;
        sit_down(&duel, arena_path("duel"), cases[i].override);
        go_to_phase(duel.session, cases[i].phase);
        step_to(duel.session, 140);
        assert_has(duel.session->advice.words.text, cases[i].words);
        assert_int_equal(duel.session->advice.about, name_of(duel.session, cases[i].about));
        get_up(&duel);
    }
}

TEST(a_mistake_in_advice_is_shown_with_its_place) {
    struct sitting duel;
    sit_down(&duel, arena_path("duel"), "meta.advice=[{if: has(astral_plam), text: Hello}]");
    assert_has(duel.session->advice.words.text, ": warning: ");
    assert_has(duel.session->advice.words.text, "astral_plam");
    get_up(&duel);
}

TEST(only_the_name_of_an_action_in_braces_becomes_a_key) {
    struct sitting oni;
    sit_down(&oni, arena_path("oni"), NULL);
    const struct scene *scene = &oni.session->scene;
    struct keys keys = keys_assign(scene);
    const struct phrase names[] = {{"RB"}, {"X"}};
    assert_string_equal(keys_fill(scene, &keys, names, "{deflect}, {{strike}} {oni} {} %s {strike").text,
                        "RB, {X} {oni} {} %s {strike");
    get_up(&oni);
}

TEST(a_delayed_cue_comes_on_its_tick_and_again_after_a_rewind) {
    struct sitting oni;
    sit_down(&oni, arena_path("oni"), "actors.oni.intro=[{cue: bow, with: {after: 20}}, {wait: 100}]");
    struct session *session = oni.session;
    for (int pass = 0; pass < 2; pass++) {
        step_to(session, 20);
        assert_null(cue_with_pose(&session->journal, &session->scene, 0).entry);
        step_to(session, 21);
        assert_int_equal(cue_with_pose(&session->journal, &session->scene, 0).look.pose, POSE_BOW);
        assert_string_equal(session->feedback.caption.words.text, "He bows to you.");
        session_seek(session, 10);
        assert_null(journal_first_cue(&session->journal, name_of(session, "bow")));
    }
    get_up(&oni);
}

TEST(a_win_offers_the_relentless_oni_who_offers_nothing) {
    struct sitting oni;
    sit_down(&oni, arena_path("oni"), "actors.oni.level=7");
    struct session *session = oni.session;
    assert_false(session_take_offer(session));
    let_bot_finish(session);
    assert_int_equal(session->scene.seen.result, BF_VICTORY);
    assert_null(session_offer(session));
    step_to(session, session->feedback.ending.panel_tick);
    assert_true(session_take_offer(session));
    assert_string_equal(scene_text(&session->scene, session->scene.info.title), "Oni, relentless");
    assert_int_equal(session->scene.tick, 0);
    assert_null(bf_encounter_lookup(session->scene.encounter, "actors.oni.level"));
    assert_null(bf_encounter_lookup(session->scene.encounter, "meta.next.file"));
    step_to(session, 10);
    get_up(&oni);
}

TEST(the_smallest_section_counts_and_has_only_its_own_bosses) {
    struct sitting duel;
    sit_down(&duel, arena_path("duel"),
             "meta.sections={all: {}, west: {to: 0, title: West, stage: {moon: false}}, top: {from: [-90, 50], to: [0, "
             "90]}}");
    const struct scene *scene = &duel.session->scene;
    assert_string_equal(scene->section, "west");
    assert_string_equal(scenery_section(&scene->level, (bf_vec3){10, 60, 0}), "all");
    assert_string_equal(scenery_section(&scene->level, (bf_vec3){-10, 60, 0}), "top");
    assert_string_equal(scenery_path(&scene->level, "west", "moon").text, "meta.sections.west.stage.moon");
    assert_string_equal(scenery_path(&scene->level, "west", "sky").text, "meta.stage.sky");
    assert_false(scene_is_boss_at_hand(scene, scene_boss(scene)));
    assert_string_equal(scene_section_title(scene), "West");
    step_to(duel.session, 160);
    assert_string_equal(scene_section_title(scene), "");
    get_up(&duel);
}

TEST(the_pages_of_a_panel_show_every_player_once) {
    for (int players = 1; players <= 70; players++) {
        int next = 0;
        for (int page = 0; page < results_page(players, 9, 0).total; page++) {
            struct list_page shown = results_page(players, 9, 3 * page + 1);
            assert_int_equal(shown.first, next);
            assert_in_range(shown.count, 1, 9);
            next += shown.count;
        }
        assert_int_equal(next, players);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_duel_explains_a_weak_hit_a_loss_and_the_way_back),
        cmocka_unit_test(advice_follows_the_phase_and_the_parameters),
        cmocka_unit_test(a_mistake_in_advice_is_shown_with_its_place),
        cmocka_unit_test(only_the_name_of_an_action_in_braces_becomes_a_key),
        cmocka_unit_test(a_delayed_cue_comes_on_its_tick_and_again_after_a_rewind),
        cmocka_unit_test(a_win_offers_the_relentless_oni_who_offers_nothing),
        cmocka_unit_test(the_smallest_section_counts_and_has_only_its_own_bosses),
        cmocka_unit_test(the_pages_of_a_panel_show_every_player_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
