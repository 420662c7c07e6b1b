// Fights that are won or lost by footwork. Each is fair, and one edit makes it unfair, by the sum that is given.
#include "proving.h"

#include <string.h>

#define DUEL "bossfight: 1\ninclude: [std/duel]\n"
#define WALKER "actors:\n  player: {extends: duelist, at: [0, -2], actions: {deflect: null}}\n"
#define MARKED "recovery: 2s, punishable: true, telegraph: marker, damage: 1"

static const char halves[] =
    DUEL "arena: {size: [16, 5, 12]}\n"
         "attacks:\n  west: {startup: 1.2s, " MARKED ", hitbox: {at: [-3, 0], size: [10, 4, 12]}}\n"
         "  east: {extends: west, hitbox: {at: [3, 0]}}\n" WALKER
         "  boss: {extends: duel_boss, at: [0, 3], hp: 1, faces: null, idle: 1.5s, loop: [{choose: [west, east]}]}\n";

static const char ledge[] =
    "bossfight: 1\ninclude: [std/platformer]\n"
    "arena: {solids: [{from: [-40, 26], to: [0, 30], kind: platform}]}\n"
    "attacks: {flood: {startup: 1.5s, active: 1.5s, " MARKED ", hitbox: {at: [0, 5], size: [224, 10]}}}\n"
    "actors:\n  player:\n    extends: jumper\n    at: [-60, 0]\n"
    "    actions: {shoot: {do: {fire: pellet, offset: [8, 13]}, cooldown: 20, alongside: true}}\n"
    "  boss: {extends: platformer_boss, at: [90, 0], hp: 1, vulnerable: punishable, idle: 0.5s, loop: [flood]}\n";

static const char two_swings[] =
    DUEL "arena: {radius: 5}\n"
         "defences: {roll: {windows: [{outcome: dodged, for: 12}], recovery: 30, start: {dash: 12, speed: 8}}}\n"
         "attacks:\n  first: {startup: 40, damage: 1, hitbox: {radius: 9}, then: second}\n"
         "  second: {startup: 50, recovery: 100, punishable: true, damage: 1, hitbox: {radius: 9}}\n"
         "actors:\n  player: {extends: duelist, hp: 3, at: [0, -2], actions: {deflect: null, roll: roll}}\n"
         "  boss: {extends: duel_boss, at: [0, 0], hp: 1, idle: 30..32, loop: [first]}\n";

static const char stomp[] =
    "bossfight: 1\ninclude: [std/platformer]\n"
    "attacks: {stomp: {startup: 40, active: 6, " MARKED ", hitbox: {offset: [40, 8], size: [130, 70]}}}\n"
    "actors:\n  player: {extends: gunner, at: [-10, 0]}\n"
    "  boss: {extends: platformer_boss, at: [70, 0], hp: 2, faces: nearest(players), idle: 1, loop: [stomp]}\n";

static const struct {
    const char *yaml, *edit, *blamed;
    const char *always; // an edit to both, or NULL
} pairs[] = {
    // One of the safe sides is 2.5 away, and 0.3 s is left after reacting, at a speed of 5.
    {halves, "attacks.west.startup=0.55s", NULL, NULL},
    // It is aimed at the player, who needs 3.5 and covers 2.
    {DUEL "arena: {size: [20, 5, 20]}\n"
          "attacks: {puddle: {target: nearest(players), startup: 1.4s, " MARKED
          ", hitbox: {at: aim, radius: 3}}}\n" WALKER
          "  boss: {extends: duel_boss, at: [0, 0], hp: 1, idle: 1s, loop: [puddle]}\n",
     "attacks.puddle.startup=0.4s", "puddle", NULL},
    // A jump is 45 high.
    {ledge, "arena.solids=[{from: [-40, 60], to: [0, 64], kind: platform}]", "flood", NULL},
    // The next roll comes 42 ticks after the first, which was at most 11 before its swing.
    {two_swings, "attacks.second.startup=19", "second", NULL},
    // A round room has no corners to hide in.
    {DUEL "arena: {radius: 5}\nattacks: {nova: {startup: 2s, " MARKED ", hitbox: {radius: 3}}}\n" WALKER
          "  boss: {extends: duel_boss, at: [0, 0], hp: 1, idle: 1s, loop: [nova]}\n",
     "attacks.nova.hitbox.radius=5", "nova", NULL},
    // The shots are 6 apart where a gap needs 16, and the fan is too wide to go round.
    {"bossfight: 1\ninclude: [std/shooter]\narena: {size: [200, 32, 240]}\nparams: {petals: 3}\n"
     "projectiles: {petal: {radius: 6, speed: 300, damage: 1}}\n"
     "moves: {fan: [{fire: petal, count: petals, spread: 120, toward: nearest(players)}, {wait: 1s}]}\n"
     "actors:\n  player: {extends: pilot, at: [0, -80], speed: 120, actions: {bomb: null, focus: null}}\n"
     "  boss: {extends: shooter_boss, at: [0, 90], hp: 24, idle: 0.5s, loop: [fan]}\n",
     "params.petals=81", "petal", NULL},
    // The boss turns to a player who is 31 from the end of the blow, and covers 11 on the ground or 35 upward.
    {stomp, "attacks.stomp.startup=8", "stomp", NULL},
    // The same under a ledge that is too high to reach in time.
    {stomp, "attacks.stomp.startup=8", "stomp", "arena.solids=[{from: [-60, 40], to: [-30, 44], kind: platform}]"},
    // From above: the player starts 3 inside a blow that turns with the boss, and covers 1.7.
    {DUEL "arena: {size: [30, 5, 30]}\n"
          "attacks: {cleave: {startup: 1s, " MARKED ", hitbox: {offset: [0, 1, 3], size: [6, 3, 8]}}}\n" WALKER
          "  boss: {extends: duel_boss, at: [0, 0], hp: 1, idle: 2, loop: [cleave]}\n",
     "attacks.cleave.startup=18", "cleave", NULL},
    // The two safe bands are 3 apart, and 0.6 is left after reacting.
    {DUEL "arena: {radius: 8}\nattacks:\n  in: {startup: 1.2s, " MARKED ", hitbox: {radius: 5, height: 3}}\n"
          "  out: {extends: in, hitbox: {radius: 12, inner_radius: 3}}\n" WALKER
          "  boss: {extends: duel_boss, at: [0, 0], hp: 1, idle: 1s, loop: [{choose: [in, out]}]}\n",
     "attacks.in.startup=22", NULL, NULL},
    // A solid boss sweeps the hall from end to end.
    {DUEL "arena: {size: [6, 5, 12]}\n"
          "attacks: {charge: {aim: 'point(0, 0, 0)', startup: 1s, dash: {distance: 10, speed: 18}, " MARKED
          ", hitbox: {offset: [0, 1, 0], size: [2.2, 2, 3]}}}\n" WALKER
          "  boss: {extends: duel_boss, at: [0, 5], hp: 1, idle: 0.5s, loop: [charge]}\n",
     "attacks.charge.hitbox.size=[7, 2, 3]", "charge", NULL},
    // The near bank burns, and a jump carries 61.
    {"bossfight: 1\ninclude: [std/platformer]\n"
     "arena: {floor: false, solids: [{from: [-112, 0], to: [-40, 16]}, {from: [-10, 0], to: [112, 16]}]}\n"
     "attacks: {burn: {startup: 40, active: 80, " MARKED ", hitbox: {at: [-76, 96], size: [84, 192]}}}\n"
     "actors:\n  player: {extends: gunner, at: [-50, 16]}\n"
     "  boss: {extends: platformer_boss, at: [100, 16], hp: 1, vulnerable: punishable, idle: 1, loop: [burn]}\n",
     "arena.solids.1.from=[56, 0]", NULL, NULL},
};

static bf_proof *find_verdict(const game *g, double damage) {
    bf_proof_options options = bf_proof_defaults();
    options.scope = BF_SCOPE_VERDICT;
    options.allowed_damage = damage;
    return prove_with(g, options);
}

START_TEST(tells_each_pair_apart) {
    bool is_edited = _i % 2 == 1;
    const char *always = pairs[_i / 2].always;
    const game *g = START(.yaml = pairs[_i / 2].yaml, .set = {is_edited ? pairs[_i / 2].edit : always, always});
    bf_proof *proof = find_verdict(g, 0);
    assert_verdict(proof, is_edited ? BF_VERDICT_UNFAIR : BF_VERDICT_FAIR);
    if (is_edited && pairs[_i / 2].blamed)
        ck_assert_str_eq(watch_witness(proof).hit_by, pairs[_i / 2].blamed);
    bf_proof_free(proof);
}

#define HERO "bossfight: 1\ninclude: [std/platformer]\n"
#define LEAPER "actors:\n  player: {extends: gunner, hp: 1, speed: 120, params: {jump_speed: 300}, at: [-40, 0]}\n"

static const char rune[] =
    DUEL "arena: {size: [20, 5, 20]}\nformulas: {off_rune: 'distance(point(-5.3, 0, -4.7)) > 0.15'}\n"
         "attacks: {nova: {startup: 5, " MARKED ", hitbox: {radius: 40}}}\n" WALKER
         "  boss: {extends: duel_boss, at: [0, 0], hp: 1, faces: null, idle: 130, loop: [nova]}\n";
#define ON_RUNE "100 player place -5.3 0 -4.7"

#define BLAST(speed, hitbox)                                                                                           \
    "bossfight: 1\narena: {size: [20, 10, 20]}\nstatuses: {ward: {for: 400, damage_taken: 0}}\n"                       \
    "moves: {pray: {if: target.is(post), steps: {apply: ward}}}\n"                                                     \
    "attacks:\n  zap: {startup: 2, recovery: 10, damage: 1, hitbox: {radius: 60, if: other.is(boss)}}\n"               \
    "  smite: {startup: 2, hits: target, damage: 1}\n"                                                                 \
    "  blast: {startup: 30, recovery: 90, punishable: true, damage: 1, hitbox: {radius: 40, " hitbox "}}\n"            \
    "actors:\n  player: {role: player, hp: 1, speed: " #speed ", at: [0, -6], actions: {zap: zap}}\n"                  \
    "  boss: {role: boss, hp: 1, at: [0, 6], vulnerable: punishable, idle: 120, loop: [blast]}\n"                      \
    "  post: {hp: 1, at: [8, 8]}\n"

// The planner may well miss these ways out, so the ghost must not. Each script is unhurt on tick 200.
static const struct {
    const char *yaml, *edit, *script;
} odd_ways_out[] = {
    // The first attack can be deflected in one corner, which cuts off the second.
    {DUEL "arena: {size: [20, 5, 20]}\nattacks:\n"
          "  tap: {startup: 140, damage: 1, hitbox: {at: [9.9, -9.9], radius: 0.08}, then: nova}\n"
          "  nova: {startup: 10, unblockable: true, damage: 1, hitbox: {radius: 40}}\n"
          "actors:\n  player: {extends: duelist, at: [2, -3]}\n"
          "  boss: {extends: duel_boss, at: [8, -7], hp: 1, faces: null, idle: 1, loop: [tap]}\n",
     NULL, "0 player move 1 -0.85\n139 player press deflect"},
    // Only a condition knows of the safe place.
    {rune, "actors.player.vulnerable=off_rune", ON_RUNE},
    {rune, "attacks.nova.hitbox.if=abs(other.x + 5.3) > 0.1 or abs(other.z + 4.7) > 0.1", ON_RUNE},
    // A downward slash bounces off the boss, over spikes that outlast a jump.
    {HERO "arena: {size: [240, 160]}\nattacks:\n"
          "  spikes: {startup: 60, active: 100, " MARKED ", hitbox: {at: [0, 5], size: [240, 10]}}\n"
          "  pogo: {active: 2, mobile: true, damage: 1, hitbox: {offset: [0, -10], size: [8, 20]},\n"
          "    reactions: [{when: hit, outcome: any, steps: {launch: 300}}]}\n" LEAPER
          "  boss: {extends: platformer_boss, hp: 1, vulnerable: punishable, at: [60, 0], body: {size: [10, 30]},\n"
          "    loop: [spikes]}\n",
     "actors.player.actions.down={do: pogo, if: not grounded, cooldown: 40}",
     "0 player move 1 0\n38 player move 0 0\n50 player press jump\n62 player move 1 0\n74 player move 0 0\n"
     "75 player press down\n116 player press down\n150 player move -1 0\n170 player move 0 0"},
    // The boss leads its target, so a feint draws the aim away.
    {DUEL "arena: {size: [24, 5, 24]}\n"
          "attacks: {bloom: {target: nearest(players), aim: target.position + target.velocity * 0.5, startup: 30,\n"
          "  " MARKED ", hitbox: {at: aim, radius: 4.55, height: 6}}}\n" WALKER
          "  boss: {extends: duel_boss, at: [0, 4], hp: 1, idle: 60, loop: [bloom]}\n",
     NULL, "50 player move 1 0\n60 player move -1 0"},
    // Kicks off the wall climb above the lava.
    {HERO "arena: {size: [180, 400]}\n"
          "attacks: {lava: {startup: 90, " MARKED ", hitbox: {at: [0, 65], size: [200, 130]}}}\n" LEAPER
          "  boss: {role: boss, hp: 1, vulnerable: punishable, at: [60, 0], loop: [lava]}\n",
     "actors.player.actions.kick={do: {launch: 300}, if: wall_ahead(1) and not grounded, cooldown: 15, alongside: "
     "true}",
     "0 player move -1 0\n20 player press jump\n37 player press kick\n54 player press kick\n71 player press kick"},
    // A press can name an actor.
    {BLAST(5, "at: [0, 0]"), "actors.player.actions.pray=pray", "80 player press pray on post"},
    {BLAST(5, "if: exists(post)"), "actors.player.actions.smite=smite", "80 player press smite on post"},
    // One who cannot walk can still aim a press, or tilt the stick.
    {BLAST(0, "at: [7, 3], inner_radius: 2"), "actors.player.actions.blink={do: {go: aim}}",
     "80 player press blink at 7 0 3"},
    {BLAST(0, "at: [5, -3], inner_radius: 2"), "actors.player.actions.hop={do: {go: position + stick * 6, for: 5}}",
     "70 player move 0.833 0.5\n78 player press hop"},
    // A solid boss is a lift.
    {HERO "arena: {size: [300, 260]}\n"
          "attacks: {lava: {startup: 150, " MARKED ", start: [{wait: 70}, {go: [60, 100], for: 40}],\n"
          "  hitbox: {at: [0, 86], size: [300, 172]}}}\n" LEAPER
          "  boss: {role: boss, hp: 1, vulnerable: punishable, at: [60, 0], flies: true, solid: true,\n"
          "    body: {size: [16, 30]}, loop: [lava]}\n",
     NULL,
     "0 player move 1 0\n30 player press jump\n50 player move 0 0\n130 player release jump\n131 player press jump"},
};

START_TEST(an_odd_way_out_rules_out_unfair) {
    game *g = START(.yaml = odd_ways_out[_i].yaml, .set = {odd_ways_out[_i].edit}, .script = odd_ways_out[_i].script);
    bf_actor_info player = {0};
    bf_actor_get(run_to(g, 200)->fight, actor_named(g, "player"), &player);
    ck_assert(player.alive && player.hp == player.max_hp);
    bf_proof *proof = find_verdict(g, 0);
    ck_assert_int_ne(proof_info(proof).verdict, BF_VERDICT_UNFAIR);
    bf_proof_free(proof);
}

START_TEST(a_pet_that_can_be_led_onto_a_plate_rules_out_unfair) {
    static const char lure[] =
        "bossfight: 1\narena: {size: [20, 10, 20]}\nstatuses: {ward: {for: 400, damage_taken: 0}}\n"
        "attacks:\n  zap: {startup: 2, recovery: 10, damage: 1, hitbox: {radius: 60}}\n"
        "  blast: {startup: 240, active: 3, recovery: 90, punishable: true, damage: 1,\n"
        "    hitbox: {at: [0, 0], radius: 40}}\n"
        "actors:\n"
        "  player: {role: player, hp: 1, speed: 5, at: [0, -6], body: {radius: 0.5, height: 2}, actions: {zap: zap}}\n"
        "  boss: {role: boss, hp: 1, at: [0, 6], body: {radius: 1, height: 3}, vulnerable: punishable, idle: 60,\n"
        "    loop: [blast]}\n"
        "  pet: {at: [0, 0], hp: 99, team: players, body: {radius: 0.3, height: 1}, speed: 6,\n"
        "    loop: {steer: nearest(players), offset: [0, 0, 3], for: 600}}\n"
        "  plate: {at: [7.3, -3],\n"
        "    hitboxes: {sensor: true, radius: 0.1, if: other.is(pet), effects: {apply: ward, to: players}}}\n";
    game *g = START(.yaml = lure, .script = "0 player move 1 0\n88 player move 0 0");
    ck_assert_int_eq(bf_fight_result(run_to(g, 320)->fight), BF_RUNNING);
    bf_proof *proof = find_verdict(g, 0);
    ck_assert_int_ne(proof_info(proof).verdict, BF_VERDICT_UNFAIR);
    bf_proof_free(proof);
}

// The second slash is escaped only by one who was already close for the first, which the survey does not try.
START_TEST(a_move_that_the_winner_sits_out_is_no_error) {
    static const char slashes[] = HERO
        "arena: {size: [300, 100]}\nattacks:\n"
        "  one: {damage: 1, target: nearest(players), startup: 20, hitbox: {offset: [170, 50], size: [400, 100]}}\n"
        "  two: {extends: one, startup: 38, recovery: 200, punishable: true}\n" LEAPER
        "  boss: {role: boss, hp: 1, vulnerable: punishable, at: [53, 0], faces: nearest(players),\n"
        "    body: {size: [20, 28]}, idle: 70, loop: [[one, two]]}\n";
    bf_proof *proof = prove(START(.yaml = slashes), 15);
    assert_verdict(proof, BF_VERDICT_FAIR);
    ck_assert_msg(strstr(proof_info(proof).summary, "must prepare for"), "%s", proof_info(proof).summary);
    ck_assert_int_eq(bf_proof_findings(proof, NULL, 0), 0);
    bf_proof_free(proof);
}

START_TEST(a_file_can_ask_for_a_win_with_some_damage) {
    const game *g = START(.yaml = two_swings, .set = {"attacks.second.startup=19",
                                                      _i ? "expect.survivable=true" : "expect.unavoidable_damage=1"});
    bf_proof *proof = find_verdict(g, 0);
    ck_assert_int_eq(proof_info(proof).verdict, BF_VERDICT_FAIR);
    ck_assert_float_eq(proof_info(proof).allowed_damage, _i ? 3 : 1);
    ck_assert_float_eq(proof_info(proof).worst_damage, 1);
    ck_assert_int_eq(watch_witness(proof).result, BF_VICTORY);
    bf_proof_free(proof);
    proof = find_verdict(g, 0.5);
    ck_assert_int_eq(proof_info(proof).verdict, BF_VERDICT_UNFAIR);
    bf_proof_free(proof);
}

START_TEST(a_pair_is_answered_by_not_walking_too_far) {
    const game *g = START(.yaml = halves);
    bf_proof *proof = prove(g, 15);
    bf_situation found;
    bf_margin margin;
    find_situation(g, proof, "east", "west", &found);
    ck_assert_int_eq(found.standing, BF_STANDING_ANSWERED);
    // It lands on tick 72, and 2.5 takes 30 ticks to walk.
    ck_assert_int_eq(bf_proof_margin(proof, find_situation(g, proof, NULL, "west", &found), &margin), BF_OK);
    ck_assert_int_eq(margin.spare, 72 - 30 - 15);
    ck_assert_float_eq_tol(margin.clearance, 2.3F, 0.1F);
    bf_proof_free(proof);
}

START_TEST(a_sequence_may_begin_late) {
    const game *g = START(.yaml = ledge);
    bf_proof *proof = prove(g, 15);
    bf_situation found;
    bf_answer jump = find_answer(proof, find_situation(g, proof, NULL, "flood", &found), "several inputs in a row");
    ck_assert_int_gt(jump.to, 40);
    ck_assert_int_lt(jump.to, 90);
    bf_proof_free(proof);
}

// Tables that fill up end an attempt, at any point of it, and never give a verdict.
START_TEST(little_memory_gives_no_wrong_verdict) {
    bool is_edited = _i % 2 == 1;
    bf_proof_options options = bf_proof_defaults();
    options.megabytes = 1 + _i / 2;
    options.scope = BF_SCOPE_VERDICT;
    bf_proof *proof = prove_with(START(.yaml = halves, .set = {is_edited ? pairs[0].edit : NULL}), options);
    ck_assert_int_ne(proof_info(proof).verdict, is_edited ? BF_VERDICT_FAIR : BF_VERDICT_UNFAIR);
    bf_proof_free(proof);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, tells_each_pair_apart, 0, 2 * COUNT_OF(pairs));
    tcase_add_loop_test(tests, an_odd_way_out_rules_out_unfair, 0, COUNT_OF(odd_ways_out));
    tcase_add_test(tests, a_pet_that_can_be_led_onto_a_plate_rules_out_unfair);
    tcase_add_test(tests, a_move_that_the_winner_sits_out_is_no_error);
    tcase_add_loop_test(tests, a_file_can_ask_for_a_win_with_some_damage, 0, 2);
    tcase_add_test(tests, a_pair_is_answered_by_not_walking_too_far);
    tcase_add_test(tests, a_sequence_may_begin_late);
    tcase_add_loop_test(tests, little_memory_gives_no_wrong_verdict, 0, 4);
}
