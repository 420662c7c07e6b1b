// Resets, clones, the host's allocator, and a hosted file played with no host.
#include "same_fight.h"
#include "yard.h"

#define BUSY_BOSS                                                                                                      \
    "actors.boss.phases=[{name: calm, loop: [{wait: 1..9}, swing]}, {below: 50%, loop: [{spawn: imp}, "                \
    "{fire: bolt, count: 5, spread: 360}, {apply: chill}, {do: rest, target: player}, crush]}]"

static void assert_goes_on_alike(bf_fight *a, bf_fight *b) {
    for (int32_t tick = 0; tick < 120; tick++) {
        GIVES(bf_fight_hash(a) == bf_fight_hash(b), true);
        OK(bf_fight_step(a));
        OK(bf_fight_step(b));
        bf_events x = bf_fight_events(a), y = bf_fight_events(b);
        GIVES(x.count, y.count);
        for (int32_t i = 0; i < x.count; i++)
            GIVES(same_event(bf_fight_encounter(a), &x.items[i], bf_fight_encounter(b), &y.items[i]) &&
                      x.items[i].host_actor == y.items[i].host_actor,
                  true);
    }
}

// The last phase, with minions, shots, statuses, a cooldown and all that a host can leave behind.
static game *in_the_thick_of_it(void) {
    game *g = START(.yaml = yard, .set = {BUSY_BOSS}, .seed = 9, .script = "0 boss damage 60");
    bf_actor guest = 0;
    OK(bf_fight_join(g->fight, &guest));
    OK(bf_actor_set_host(g->fight, guest, BF_HOST_POSITION | BF_HOST_HEALTH));
    OK(bf_actor_set_host_id(g->fight, BOSS, 5));
    OK(bf_actor_set_verdict_delay(g->fight, PLAYER, 60));
    OK(bf_actor_pose_hurtbox(g->fight, BOSS, 0, &(bf_shape){BF_SHAPE_SPHERE, .radius = 4}));
    OK(bf_actor_set_fact(g->fight, BOSS, WORD("alarm"), 1));
    run_to(g, 45);
    OK(bf_actor_press_stamped(g->fight, PLAYER, WORD("deflect"), 45));
    OK(bf_actor_heal(g->fight, BOSS, 1));
    ck_assert(info_of(g, "boss").phase == 2 && bf_fight_actor(g->fight, "imp") != 0);
    ck_assert(bf_fight_projectiles(g->fight, NULL, 0) > 0 && bf_actor_statuses(g->fight, BOSS, NULL, 0) > 0);
    return g;
}

START_TEST(a_reset_equals_a_fresh_fight_hash_for_hash) {
    game *g = in_the_thick_of_it(), *fresh = START(.yaml = yard, .set = {BUSY_BOSS}, .seed = 9);
    if (_i == 1)
        advance(g);
    if (_i == 2) {
        OK(bf_actor_damage(g->fight, BOSS, 999));
        ck_assert_int_eq(bf_fight_result(run_to(g, 99)->fight), BF_VICTORY);
    }
    OK(bf_fight_reset(g->fight, NULL));
    ck_assert(bf_fight_tick(g->fight) == 0 && bf_fight_events(g->fight).count == 0);
    assert_goes_on_alike(g->fight, fresh->fight);
}
END_TEST

START_TEST(a_reset_takes_other_options_that_need_no_other_room) {
    game *g = in_the_thick_of_it();
    bf_value param = {WORD("fixed"), 4};
    bf_fight_options good = bf_fight_defaults();
    good.seed = 77;
    good.phase = 2;
    good.param_count = 1;
    good.params = &param;
    bf_fight_options bad[] = {good, good, good, good};
    bad[0].players = 9;
    bad[1].extra_spawned = 9;
    bad[2].size = 0;
    bad[3].phase = -1;
    const bf_error errors[] = {BF_ERROR_MISMATCH, BF_ERROR_MISMATCH, BF_ERROR_OPTIONS, BF_ERROR_VALUE};
    uint64_t before = bf_fight_hash(g->fight);
    for (int32_t i = 0; i < COUNT_OF(bad); i++)
        GIVES(bf_fight_reset(g->fight, &bad[i]), errors[i]);
    GIVES(bf_fight_reset(NULL, NULL), BF_ERROR_NULL);
    ck_assert_uint_eq(bf_fight_hash(g->fight), before);

    bf_fight *fresh = bf_fight_create(g->encounter, &good);
    OK(bf_fight_reset(g->fight, &good));
    assert_goes_on_alike(g->fight, fresh);
    param.value = 99; // the fight must have kept its own copy
    bf_fight *clone = bf_fight_clone(g->fight);
    OK(bf_fight_reset(g->fight, NULL));
    OK(bf_fight_reset(clone, NULL));
    ck_assert_double_eq(value_of(g, "boss", "fixed"), 4);
    assert_goes_on_alike(g->fight, clone);
    bf_fight_free(fresh);
    bf_fight_free(clone);
}
END_TEST

START_TEST(a_clone_goes_on_as_its_original_does) {
    game *g = in_the_thick_of_it();
    bf_fight *clone = bf_fight_clone(g->fight);
    ck_assert_ptr_eq(bf_fight_encounter(clone), g->encounter);
    assert_goes_on_alike(g->fight, clone);
    bf_fight_free(clone);
    ck_assert(!bf_fight_clone(NULL) && !bf_fight_encounter(NULL));
}
END_TEST

START_TEST(a_fight_takes_all_its_memory_from_the_host_when_it_is_made) {
    game *g = YARD(BUSY_BOSS);
    heap h = {0}, unused = {0};
    bf_fight_options options = bf_fight_defaults();
    options.phase = 2;
    options.allocator = allocator_of(&h);
    bf_fight *fight = NULL, *clone = NULL;
    for (int32_t allowed = 0; !clone && allowed < 99; allowed++) {
        bf_fight_free(fight);
        GIVES(h.live, 0);
        h = (heap){.allowed = allowed};
        fight = bf_fight_create(g->encounter, &options);
        clone = bf_fight_clone(fight);
    }
    assert_goes_on_alike(fight, clone);
    options.allocator = allocator_of(&unused);
    OK(bf_fight_reset(fight, &options));
    ck_assert(h.calls == h.allowed && h.calls >= 2 && unused.calls == 0);
    bf_fight_free(fight);
    bf_fight_free(clone);
    ck_assert_int_eq(h.live, 0);
}
END_TEST

START_TEST(fights_that_share_working_space_take_turns_and_are_freed_in_any_order) {
    game *g = YARD(BUSY_BOSS);
    bf_fight_options options = bf_fight_defaults();
    options.phase = 2;
    bf_fight *first = bf_fight_create(g->encounter, &options), *apart = bf_fight_create(g->encounter, &options);
    options.shares = first;
    bf_fight *second = bf_fight_create(g->encounter, &options);
    OK(bf_fight_advance(first));
    GIVES(bf_fight_step(second), BF_ERROR_MID_TICK);
    if (_i)
        OK(bf_fight_resolve(first));
    bf_fight_free(first);
    assert_goes_on_alike(second, apart);
    options.shares = second;
    options.players = 9;
    GIVES(bf_fight_check_options(g->encounter, &options), BF_ERROR_MISMATCH);
    bf_fight_free(second);
    bf_fight_free(apart);
}
END_TEST

static const char hosted[] =
    "bossfight: 1\n"
    "include: [std/duel]\n"
    "attacks: {chop: {startup: 30, damage: 1, hitbox: {radius: 3}}}\n"
    "actors:\n"
    "  player: {role: player, hp: 1, at: [0, 0, 0], host: [position, contact, health], stand_in: duelist}\n"
    "  ogre: {extends: duel_boss, hp: 2, at: [0, 0, 2], host: position, verdict_delay: 4, idle: 9, loop: [chop]}\n";

static bf_encounter *load_hosted(const char *override, heap *h, bf_diagnostics *problems) {
    bf_load_options options = bf_load_defaults();
    options.overrides = &override;
    options.override_count = override != NULL;
    options.allocator = h ? allocator_of(h) : options.allocator;
    return bf_encounter_load_memory(hosted, strlen(hosted), "hosted.yaml", &options, problems);
}

START_TEST(standing_alone_nothing_is_the_hosts_and_the_stand_in_plays) {
    game *g = START(.yaml = hosted);
    ck_assert(info_of(g, "player").host == 7 && info_of(g, "ogre").host == BF_HOST_POSITION);
    GIVES(bf_actor_actions(g->fight, PLAYER, NULL, 0), 0);
    game *by_hand = START(.yaml = hosted, .set = {"actors.player.host=null", "actors.player.stand_in=null",
                                                  "actors.player.extends=duelist", "actors.ogre.host=null",
                                                  "actors.ogre.verdict_delay=null"});
    bf_encounter *original = load_hosted(NULL, NULL, NULL), *alone = bf_encounter_stand_alone(original, NULL);
    ck_assert_uint_eq(bf_encounter_name(alone, "chop"), bf_encounter_name(original, "chop"));
    bf_encounter_free(original);
    const char *clear =
        "39 player press deflect\n41 player press strike\n89 player press deflect\n91 player press strike";
    ck_assert_int_eq(assert_same_fight(alone, by_hand->encounter, clear, 200), BF_VICTORY);
    bf_encounter_free(alone);
}
END_TEST

START_TEST(a_hosts_player_with_no_stand_in_cannot_stand_alone) {
    bf_diagnostics problems;
    bf_encounter *original = load_hosted("actors.player.stand_in=null", NULL, NULL);
    ck_assert_ptr_nonnull(original);
    ck_assert_ptr_null(bf_encounter_stand_alone(original, &problems));
    ck_assert(problems.count == 1 && problems.items[0].line == 5 && strstr(problems.items[0].message, "stand_in"));
    bf_diagnostics_free(&problems);
    bf_encounter_free(original);
    ck_assert_ptr_null(bf_encounter_stand_alone(NULL, NULL));
}
END_TEST

START_TEST(standing_alone_survives_the_failure_of_each_allocation) {
    heap h = {.allowed = INT32_MAX};
    bf_encounter *original = load_hosted(NULL, &h, NULL), *alone = NULL;
    int32_t live = h.live, allowed = 0;
    for (; !alone && allowed < 999; allowed++) {
        GIVES(h.live, live);
        h.allowed = h.calls + allowed;
        alone = bf_encounter_stand_alone(original, NULL);
    }
    ck_assert(alone && allowed > 1);
    bf_encounter_free(alone);
    bf_encounter_free(original);
    ck_assert_int_eq(h.live, 0);
}
END_TEST

static const char *const mistakes[][2] = {
    {"actors.player.host=[positon]", "position"}, {"actors.player.host={position: true}", "a word"},
    {"actors.player.stand_in=duelst", "duelist"}, {"actors.player.stand_in=player", "player"},
    {"actors.ogre.verdict_delay=121", "120"},     {"actors.ogre.verdict_delay=-1", "negative"},
};

START_TEST(a_mistake_in_a_hosts_key_is_an_error_that_says_what_to_write) {
    bf_diagnostics problems;
    ck_assert_ptr_null(load_hosted(mistakes[_i][0], NULL, &problems));
    ck_assert_msg(strstr(problems.items[0].message, mistakes[_i][1]), "%s", problems.items[0].message);
    bf_diagnostics_free(&problems);
}
END_TEST

START_TEST(an_actor_that_extends_its_stand_in_reacts_once) {
    game *g = START(.yaml = "bossfight: 1\n"
                            "actors:\n"
                            "  dummy: {role: player, hp: 1, reactions: [{when: start, steps: {cue: bow}}]}\n"
                            "  player: {extends: dummy, stand_in: dummy, host: health, at: [0, 0],\n"
                            "           reactions: [{when: start, steps: {cue: wave}}]}\n");
    bf_encounter *alone = bf_encounter_stand_alone(g->encounter, NULL);
    ck_assert_int_eq(bf_encounter_count(alone, "actors.player.reactions"), 2);
    ck_assert_str_eq(bf_encounter_lookup(alone, "actors.player.reactions.0.steps.cue"), "bow");
    ck_assert_str_eq(bf_encounter_lookup(alone, "actors.player.reactions.1.steps.cue"), "wave");
    bf_encounter_free(alone);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_reset_equals_a_fresh_fight_hash_for_hash, 0, 3);
    tcase_add_loop_test(tests, a_mistake_in_a_hosts_key_is_an_error_that_says_what_to_write, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, a_reset_takes_other_options_that_need_no_other_room);
    tcase_add_test(tests, a_clone_goes_on_as_its_original_does);
    tcase_add_loop_test(tests, fights_that_share_working_space_take_turns_and_are_freed_in_any_order, 0, 2);
    tcase_add_test(tests, standing_alone_nothing_is_the_hosts_and_the_stand_in_plays);
    tcase_add_test(tests, a_hosts_player_with_no_stand_in_cannot_stand_alone);
    tcase_add_test(tests, standing_alone_survives_the_failure_of_each_allocation);
    tcase_add_test(tests, a_fight_takes_all_its_memory_from_the_host_when_it_is_made);
    tcase_add_test(tests, an_actor_that_extends_its_stand_in_reacts_once);
}
