// Reloading into a running fight.
#include "travel.h"

enum { MOST_EDITS = 8 };

typedef const char *edits[MOST_EDITS];

static bf_encounter *load_edited(int arena, const char *const *set, const bf_encounter *previous) {
    bf_load_options options = bf_load_defaults();
    options.overrides = set;
    options.previous = previous;
    while (options.override_count < MOST_EDITS && set[options.override_count])
        options.override_count++;
    return bf_encounter_load_file(arena_file(arena), &options, NULL);
}

// The old encounter is freed at once, so that a sanitizer sees whatever still points into it.
static void reload(bf_fight *fight, bf_encounter **held, bf_encounter *fresh) {
    REQUIRE(fresh, "the edited file does not load");
    bf_error error = bf_fight_reload(fight, fresh);
    REQUIRE(error == BF_OK, "tick %d: %s", bf_fight_tick(fight), bf_error_text(error));
    bf_encounter_free(*held);
    *held = fresh;
}

// The game's script still reads the old encounter, so an idle game keeps that until the test ends.
static void reload_oni(game *g, const char *const *set) {
    int oni = 0;
    while (!strstr(arena_file(oni), "/oni.yaml"))
        oni++;
    game *owner = START(.arena = "oni");
    bf_encounter *fresh = load_edited(oni, set, g->encounter);
    ck_assert_int_eq(bf_fight_reload(g->fight, fresh), BF_OK);
    bf_fight_free(owner->fight);
    bf_encounter_free(owner->encounter);
    owner->fight = NULL;
    owner->encounter = g->encounter;
    g->encounter = fresh;
}

START_TEST(a_wrongly_typed_value_is_refused_with_its_place) {
    game *g = run_to(START(.arena = "oni"), 190);
    uint64_t hash = bf_fight_hash(g->fight);
    const char *text = "bossfight: 1\nattacks:\n  oni_heavy_strike:\n    startup: true\n";
    bf_load_options options = bf_load_defaults();
    options.previous = g->encounter;
    bf_diagnostics problems;
    bf_encounter *bad = bf_encounter_load_memory(text, strlen(text), "oni.yaml", &options, &problems);
    ck_assert_int_eq(bf_fight_reload(g->fight, bad), BF_ERROR_NULL);
    char said[512];
    bf_diagnostic_format(&problems.items[0], said, sizeof said);
    ck_assert_msg(strstr(said, "oni.yaml:4:14: error") && strstr(said, "expected a number"), "%s", said);
    ck_assert_uint_eq(bf_fight_hash(g->fight), hash);
    bf_diagnostics_free(&problems);
}
END_TEST

START_TEST(deleting_the_running_attack_closes_all_that_it_opened) {
    game *g = START(.arena = "oni");
    int32_t tick = _i == 0 ? 190 : 197;
    run_to(g, tick - 1);
    reload_oni(g, (edits){"attacks.oni_heavy_strike=null", "actors.oni.phases.0.loop=[combo]",
                          "actors.oni.phases.1.loop=[combo]"});
    run_to(g, 400);
    const bf_event *end = EVENT(g, 0, BF_EVENT_ATTACK_END, .attack = "oni_heavy_strike");
    ck_assert_int_eq(end->tick, tick);
    ck_assert_int_eq(end->reason, BF_REASON_RELOADED);
    ck_assert_int_eq(COUNT(g, _i == 0 ? BF_EVENT_TELEGRAPH_END : BF_EVENT_HITBOX_END, .reason = BF_REASON_RELOADED), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START, .attack = "oni_heavy_strike"), 1);
    ck_assert_int_ge(COUNT(g, BF_EVENT_ATTACK_END, .attack = "oni_combo_1"), 1);
    ck_assert_int_eq(g->log[g->count - 1].event.seq, g->count - 1);
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(a_new_number_spares_the_running_attack_and_holds_for_the_next) {
    game *g = run_to(START(.arena = "oni"), 160);
    reload_oni(g, (edits){"attacks.oni_heavy_strike.startup=30"});
    ck_assert_str_eq(TICKS(run_to(g, 340), BF_EVENT_HITBOX_START), "195 332");
}
END_TEST

START_TEST(a_copy_or_snapshot_made_after_a_reload_has_its_end_events) {
    game *g = run_to(START(.arena = "oni"), 190);
    reload_oni(g, (edits){"attacks.oni_heavy_strike.start={cue: new}"});
    static uint8_t saved[1 << 16];
    bf_fight *twin = _i == 0 ? bf_fight_clone(g->fight) : bf_fight_create(g->encounter, NULL);
    if (_i == 1)
        ck_assert_int_eq(bf_fight_restore(twin, saved, (size_t)bf_fight_save(g->fight, saved, sizeof saved)), BF_OK);
    ck_assert(bf_fight_step(twin) == BF_OK && bf_fight_step(g->fight) == BF_OK);
    bf_events own = bf_fight_events(g->fight), copied = bf_fight_events(twin);
    ck_assert(own.count >= 2 && own.items[0].reason == BF_REASON_RELOADED);
    ck_assert_int_eq(copied.count, own.count);
    ck_assert_mem_eq(copied.items, own.items, (size_t)own.count * sizeof *own.items);
    bf_fight_free(twin);
}
END_TEST

START_TEST(phase_health_and_position_are_kept) {
    game *g = run_to(START(.arena = "oni", .script = "5 oni damage 2\n6 oni damage 1\n7 player place 3 0 -4"), 20);
    reload_oni(g, (edits){"actors.player.at=[0, 0, 0]", "actors.oni.phases=[{name: New, hp: 1, loop: [combo]}, {name: "
                                                        "Heavy, hp: 2}, {name: Counter, hp: 5}]"});
    bf_actor_info oni = info_of(run_to(g, 30), "oni");
    ck_assert_str_eq(text_of(g, oni.phase_name), "Counter");
    ck_assert(oni.phase == 3 && oni.hp == 2.5 && oni.max_hp == 5);
    ck_assert(info_of(g, "player").position.x == 3 && info_of(g, "player").position.z == -4);
}
END_TEST

static double witchs(const bf_fight *fight, const char *name) {
    double value = -1;
    bf_actor_value(fight, bf_fight_actor(fight, "witch"), 0, bf_encounter_name(bf_fight_encounter(fight), name),
                   &value);
    return value;
}

START_TEST(parameters_change_and_variables_stay) {
    int medley = arena_count() - 1;
    bf_encounter *encounter = load_arena(medley);
    bf_fight *fight = new_fight(encounter, 1);
    chaos_play(&(chaos){0}, fight, 250);
    ck_assert_double_eq(witchs(fight, "rounds"), 2);
    edits set = {"params.pace=33", "actors.witch.params.rest=9", "vars={rounds: 50, alarm: false, aaa: 4}"};
    reload(fight, &encounter, load_edited(medley, set, NULL));
    ck_assert(witchs(fight, "pace") == 33 && witchs(fight, "rest") == 9);
    ck_assert(witchs(fight, "rounds") == 2 && witchs(fight, "aaa") == 4);
    bf_fight_free(fight);
    bf_encounter_free(encounter);
}
END_TEST

static const char *team_of(const bf_fight *fight, bf_actor who) {
    bf_actor_info info = {0};
    bf_actor_get(fight, who, &info);
    return bf_encounter_text(bf_fight_encounter(fight), info.team);
}

START_TEST(a_new_team_waits_for_a_status_to_end_and_an_order_for_a_deleted_one_is_dropped) {
    int medley = arena_count() - 1;
    bf_encounter *encounter = load_arena(medley);
    bf_fight *fight = new_fight(encounter, 1);
    bf_actor totem = bf_fight_actor(fight, "totem");
    bf_actor_apply_status(fight, totem, bf_encounter_name(encounter, "charmed"), 0, 5);
    bf_fight_step(fight);
    ck_assert_int_eq(bf_actor_clear_status(fight, totem, bf_encounter_name(encounter, "chilled")), BF_OK);
    edits set = {"actors.totem.team=stones", "statuses.chilled=null", "attacks.slam.effects=null"};
    reload(fight, &encounter, load_edited(medley, set, NULL));
    bf_fight_step(fight);
    ck_assert_str_eq(team_of(fight, totem), "turncoats");
    for (int i = 0; i < 5; i++)
        bf_fight_step(fight);
    ck_assert_str_eq(team_of(fight, totem), "stones");
    bf_fight_free(fight);
    bf_encounter_free(encounter);
}
END_TEST

START_TEST(the_same_file_again_changes_no_event) {
    bf_encounter *encounter = load_arena(_i), *unchanged = load_arena(_i);
    chaos host = {.seed = (uint64_t)_i + 200, .meddles = true}, straight_host = host;
    bf_fight *fight = new_fight(encounter, 1), *straight = new_fight(unchanged, 1);
    for (int32_t tick = 0; tick < 1200; tick++) {
        chaos_command(&host, fight);
        if (tick % 59 == 0)
            reload(fight, &encounter, load_edited(_i, (edits){0}, tick % 2 ? encounter : NULL));
        chaos_step(&host, fight);
        chaos_play(&straight_host, straight, 1);
        REQUIRE(host.digest == straight_host.digest, "%s: the events differ on tick %d", arena_file(_i), tick);
    }
    bf_fight_free(fight);
    bf_fight_free(straight);
    bf_encounter_free(encounter);
    bf_encounter_free(unchanged);
}
END_TEST

static const edits medley_edits[] = {
    {0},
    {"attacks.slam=null", "actors.witch.phases.0.loop=[volley]", "actors.witch.phases.1.loop=[whirl]"},
    {"attacks.jab={extends: slam, startup: 12}", "actors.witch.phases.0.loop=[jab, dance]"},
    {"attacks.whirl.hitbox={radius: 4}", "actors.wisp.hitboxes=null"},
    {"attacks.slam.telegraph.signal=hazard", "attacks.whirl.hitbox=null", "attacks.whirl.damage=null"},
    {"moves.dance=[{wait: 30}]", "moves.volley.steps.0.cue=shine", "moves.volley.steps.1.state=chanting"},
    {"moves.slam=[{wait: 9}]", "attacks.slam=null"},
    {"statuses.chilled=null", "attacks.slam.effects=null", "statuses.charmed.team=traitors"},
    {"statuses.charmed.team=null", "statuses.chilled.team=frozen"},
    {"projectiles.bomb=null", "moves.volley.steps.3={wait: 1}", "actors.wisp.loop=null"},
    {"projectiles.arrow={radius: 1}", "projectiles.dart.radius=2", "projectiles.bomb.pierces=false"},
    {"actors.wisp=null", "moves.dance.1={wait: 1}", "actors.witch.phases.1.during=null"},
    {"actors.totem=null", "actors.imp={at: [-4, 4], hp: 3, body: {radius: 1}, loop: [slam]}"},
    {"actors.witch.phases=null", "actors.witch.loop=[slam]", "actors.witch.hp=50"},
    {"actors.witch.phases=[{name: Wild, loop: [whirl]}, {name: Odd, after: 20}, {name: Calm, after: 20}]"},
    {"actors.witch.reactions=null", "actors.witch.pair_vars=null", "actors.witch.meters=null"},
    {"actors.player.actions.deflect=null", "actors.player.hurtboxes=[{name: head, radius: 1}, {name: rest}]"},
    {"actors.witch.team=coven", "actors.totem.hp=null", "actors.wisp.attached=true"},
};

static bf_encounter *load_any_edit(int arena, uint64_t *stream, const bf_encounter *now) {
    const bf_encounter *previous = draw(stream, 2) ? now : NULL;
    if (arena == arena_count() - 1 && draw(stream, 4) != 0)
        return load_edited(arena, medley_edits[draw(stream, COUNT_OF(medley_edits))], previous);
    if (draw(stream, 8) == 0)
        return load_edited(draw(stream, arena_count()), (edits){0}, previous);
    char edit[LONGEST_EDIT];
    invent_edit(now, stream, edit);
    return load_edited(arena, (edits){edit}, previous);
}

START_TEST(the_medleys_edits_load) {
    bf_encounter *encounter = load_edited(arena_count() - 1, medley_edits[_i], NULL);
    ck_assert_ptr_nonnull(encounter);
    bf_encounter_free(encounter);
}
END_TEST

// A snapshot must not need what the fight has been through: a plain load of the file has to do.
static void require_restorable(const bf_fight *fight) {
    int32_t size = bf_encounter_pack(bf_fight_encounter(fight), NULL, 0);
    uint8_t *packed = malloc((size_t)size);
    bf_encounter_pack(bf_fight_encounter(fight), packed, size);
    bf_encounter *plain = bf_encounter_load_memory(packed, (size_t)size, NULL, NULL, NULL);
    bf_fight *other = new_fight(plain, 1);
    bytes saved = snapshot_of(fight);
    bf_error error = bf_fight_restore(other, saved.data, saved.size);
    REQUIRE(error == BF_OK && bf_fight_hash(other) == bf_fight_hash(fight), "tick %d does not restore (%d)",
            bf_fight_tick(fight), error);
    free(saved.data);
    free(packed);
    bf_fight_free(other);
    bf_encounter_free(plain);
}

static void try_an_edit(int arena, uint64_t *stream, bf_fight *fight, bf_encounter **encounter) {
    bf_encounter *edited = load_any_edit(arena, stream, *encounter);
    uint64_t hash = bf_fight_hash(fight);
    bf_error error = bf_fight_reload(fight, edited);
    REQUIRE(error == BF_OK || (bf_fight_hash(fight) == hash &&
                               (error == BF_ERROR_NULL || error == BF_ERROR_MISMATCH || error == BF_ERROR_FULL)),
            "%s: tick %d: %s", arena_file(arena), bf_fight_tick(fight), bf_error_text(error));
    bf_encounter_free(error == BF_OK ? *encounter : edited);
    *encounter = error == BF_OK ? edited : *encounter;
    if (error == BF_OK && draw(stream, 3) == 0)
        require_restorable(fight);
}

static void end_the_fight(chaos *host, bf_fight *fight) {
    bf_actor_info a;
    for (int tries = 0; tries < 200 && bf_fight_actors(fight, &a, 1) > 0; tries++) {
        bf_actor_leave(fight, a.id);
        bf_fight_step(fight);
        host->digest = digest_events(host->digest, fight);
        host->watch(host->user, fight);
    }
}

// Half of the rounds are the medley's.
START_TEST(any_edit_leaves_every_start_its_end_and_replays) {
    static open_things open;
    int arena = _i % 2 ? arena_count() - 1 : _i / 2 % arena_count();
    uint64_t stream = (uint64_t)_i;
    bf_encounter *encounter = load_arena(arena);
    bf_fight *fight = new_fight(encounter, 1);
    bf_recorder *recorder = bf_recorder_create(fight, 1 << 20);
    chaos host = {.seed = stream, .meddles = _i % 4 < 2, .watch = watch_pairs, .user = &open};
    open.count = 0;
    for (int round = 0; round < 12; round++) {
        chaos_play(&host, fight, draw(&stream, 120));
        chaos_command(&host, fight);
        do
            try_an_edit(arena, &stream, fight, &encounter);
        while (draw(&stream, 5) == 0);
        chaos_step(&host, fight);
    }
    end_the_fight(&host, fight);
    bytes recorded = replay_of(recorder);
    bf_replay *replay = bf_replay_load(recorded.data, recorded.size, NULL, NULL, NULL);
    ck_assert_ptr_nonnull(replay);
    bf_replay_info info;
    ck_assert_int_eq(bf_replay_seek(replay, bf_fight_tick(fight)), BF_OK);
    bf_replay_get(replay, &info);
    ck_assert_int_eq(info.diverged_tick, -1);
    free(recorded.data);
    bf_replay_free(replay);
    bf_recorder_free(recorder);
    bf_fight_free(fight);
    bf_encounter_free(encounter);
}
END_TEST

START_TEST(a_patch_can_take_away_the_adds) {
#define LAIR(more) "bossfight: 1\nactors: {boss: {role: boss, hp: 9, at: [0, 0]" more "}"
    game *g = run_to(START(.yaml = LAIR(", intro: {spawn: imp, count: 40}}, imp: {hp: 1}")), 5);
    game *patched = START(.yaml = LAIR("}"));
    bytes saved = snapshot_of(g->fight);
    ck_assert_int_eq(bf_fight_restore(patched->fight, saved.data, saved.size), BF_OK);
    ck_assert(bf_fight_tick(patched->fight) == 6 && bf_fight_actors(patched->fight, NULL, 0) == 1);
    free(saved.data);
}
END_TEST

START_TEST(a_refused_reload_changes_nothing) {
    game *g = run_to(START(.arena = "oni"), 150);
    uint64_t hash = bf_fight_hash(g->fight), events = digest_events(0, g->fight);
    ck_assert_int_eq(bf_fight_reload(g->fight, START(.arena = "oni", .set = {"tick_rate=50"})->encounter),
                     BF_ERROR_MISMATCH);
    ck_assert_int_eq(bf_fight_reload(NULL, g->encounter), BF_ERROR_NULL);
    ck_assert(bf_fight_hash(g->fight) == hash && digest_events(0, g->fight) == events);
    bf_fight_advance(g->fight);
    ck_assert_int_eq(bf_fight_reload(g->fight, g->encounter), BF_ERROR_MID_TICK);
}
END_TEST

START_TEST(a_reload_survives_each_allocation_failing) {
    const bf_encounter *old = START(.arena = "oni")->encounter, *fresh = START(.arena = "posture-duel")->encounter;
    ration memory = {.left = -1};
    bf_fight_options options = bf_fight_defaults();
    options.allocator = rationed(&memory);
    bf_fight *fight = bf_fight_create(old, &options);
    chaos_play(&(chaos){0}, fight, 190);
    uint64_t before = bf_fight_hash(fight);
    int32_t allowed = 0;
    for (memory.left = 0; bf_fight_reload(fight, fresh) == BF_ERROR_MEMORY; memory.left = ++allowed)
        ck_assert(bf_fight_hash(fight) == before && bf_fight_encounter(fight) == old);
    ck_assert_int_gt(allowed, 0);
    ck_assert_ptr_eq(bf_fight_encounter(fight), fresh);
    bf_fight_free(fight);
    ck_assert_int_eq(memory.live, 0);
}
END_TEST

START_TEST(a_new_level_and_verdict_delay_hold_at_once_and_the_hosts_parameters_stay) {
    bf_encounter *encounter = load_arena(arena_count() - 1);
    bf_fight_options options = bf_fight_defaults();
    options.params = &(bf_value){.name = bf_encounter_name(encounter, "pace"), .value = 41};
    options.param_count = 1;
    bf_fight *fight = bf_fight_create(encounter, &options);
    bf_fight_step(fight);
    edits set = {"actors.witch.level=3", "actors.witch.verdict_delay=6", "params={aaa: 1, pace: 20}"};
    reload(fight, &encounter, load_edited(arena_count() - 1, set, NULL));
    bf_actor_info witch;
    bf_actor_get(fight, bf_fight_actor(fight, "witch"), &witch);
    ck_assert(witch.level == 3 && witch.verdict_delay == 6 && witchs(fight, "pace") == 41);
    bf_fight_reset(fight, NULL);
    ck_assert_double_eq(witchs(fight, "pace"), 41);
    bf_fight_free(fight);
    bf_encounter_free(encounter);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_wrongly_typed_value_is_refused_with_its_place);
    tcase_add_loop_test(tests, deleting_the_running_attack_closes_all_that_it_opened, 0, 2);
    tcase_add_test(tests, a_new_number_spares_the_running_attack_and_holds_for_the_next);
    tcase_add_loop_test(tests, a_copy_or_snapshot_made_after_a_reload_has_its_end_events, 0, 2);
    tcase_add_test(tests, phase_health_and_position_are_kept);
    tcase_add_test(tests, parameters_change_and_variables_stay);
    tcase_add_test(tests, a_new_team_waits_for_a_status_to_end_and_an_order_for_a_deleted_one_is_dropped);
    tcase_add_loop_test(tests, the_same_file_again_changes_no_event, 0, arena_count() * rounds());
    tcase_add_loop_test(tests, the_medleys_edits_load, 0, COUNT_OF(medley_edits));
    tcase_add_loop_test(tests, any_edit_leaves_every_start_its_end_and_replays, 0, 2 * arena_count() * rounds());
    tcase_add_test(tests, a_patch_can_take_away_the_adds);
    tcase_add_test(tests, a_refused_reload_changes_nothing);
    tcase_add_test(tests, a_reload_survives_each_allocation_failing);
    tcase_add_test(tests, a_new_level_and_verdict_delay_hold_at_once_and_the_hosts_parameters_stay);
}
