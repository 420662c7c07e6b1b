"""bossfight test."""

import json
import shutil
import unittest
from xml.etree import ElementTree

from harness import ARENAS, CommandTest

# Left alone, the slam hits on ticks 10, 30 and 50, and the third kills.
ARENA = """bossfight: 1
include: [std/duel]
arena: {size: [30, 5, 30]}
attacks:
  slam: {name: Big Slam, startup: 10, active: 2, recovery: 8, damage: 1, hitbox: {radius: 5}}
actors:
  player: {extends: duelist, at: [0, 0, 2], hp: 3}
  imp: {hp: 1}
  ogre:
    extends: duel_boss
    at: [0, 0, 4]
    idle: 0
    phases: [{hp: 2, loop: [slam]}, {hp: 4, enter: [{spawn: imp}, {spawn: imp}], loop: [slam]}]
"""

HOLDS = [
    "{event: hit}",
    "{event: hit, attack: slam, actor: ogre, target: player, early: none, at: 30}",
    "{event: hit, at: 0.5s}",
    "{event: hit, at: 11..30, times: 1}",
    "{event: hit, times: 2..}",
    "{event: hit, only_at: [10, 30, 50]}",
    "{event: damage, hp: 1..2, times: 2}",
    "{event: attack_start, position: [0, 4]}",
    "{event: fight_end, at: 40..500}",
    "{never: hit, at: 11..29}",
    "{never: damage, target: ogre}",
    "{in_order: [{event: hit, at: 50}, {event: damage}, {event: death}]}",
    "{value: player.hp, is: 2, at: 10..29}",
    "{value: player.hp, is: 2.1, tolerance: 0.2, at: 10}",
    "{value: ogre.position, is: [0, 0, 4]}",
    "{value: nearest(players), is: player, at: 0}",
    "{value: nearest(players), is: none}",
    "{value: ogre.attacking, is: true, at: 3}",
    "{that: ogre.hp == 2, at: 0..}",
]

FAILS = {
    "{event: hit, at: 29}": ("hit on tick 29", "it 3 times, on ticks 10, 30, 50"),
    "{event: death, at: 70}": ("death on tick 70", "it on tick 50"),
    "{event: hit, at: 11..29}": ("hit in ticks 11..29", "it 3 times, on ticks 10, 30, 50"),
    "{event: hit, times: 2}": ("hit 2 times", "it 3 times, on ticks 10, 30, 50"),
    "{event: hit, times: 4..}": ("hit at least 4 times", "it 3 times, on ticks 10, 30, 50"),
    "{event: hit, only_at: [10, 30]}": ("hit only on ticks 10, 30", "it 3 times, on ticks 10, 30, 50"),
    "{event: death, only_at: [50, 50]}": ("death only on ticks 50, 50", "it on tick 50"),
    "{event: heal}": ("heal", "none in 51 ticks"),
    "{event: hit, outcome: perfect, at: 30}": (
        "hit (outcome: perfect) on tick 30",
        "none in 51 ticks; the nearest, on tick 30, has outcome: hit",
    ),
    "{event: damage, hp: 2, at: 30}": ("damage (hp: 2) on tick 30", "it on tick 10; another, on tick 30, has hp: 1"),
    "{never: death, target: player}": ("no death (target: player)", "it on tick 50"),
    "{in_order: [{event: death}, {event: hit}]}": ("hit after the death of tick 50", "it 3 times, on ticks 10, 30, 50"),
    "{in_order: [{event: death}, {event: death}]}": ("death after the death of tick 50", "it on tick 50"),
    "{value: player.hp, is: 3, at: 10}": ("'player.hp' to be 3 on tick 10", "2"),
    "{value: player.hp, is: 2, at: 10..30}": ("'player.hp' to be 2 in ticks 10..30", "1 on tick 30"),
    "{value: ogre.position, is: [0, 0, 4.001]}": (
        "'ogre.position' to be [0, 0, 4.001] at the end",
        "[0, 0, 4] on tick 50",
    ),
    "{value: nearest(players), is: ogre, at: 0}": ("'nearest(players)' to be ogre on tick 0", "player"),
    "{that: ogre.staggered, at: 5}": ("'ogre.staggered' to be true on tick 5", "false"),
}

WRONG = {
    "ticks: 5": "this scenario cannot fail",
    "expect: []": "this scenario cannot fail",
    "expect: [{}]": "an expectation needs",
    "expcet: {never: hit}": "did you mean 'expect'",
    "expect: {never: hit, atack: slam}": "did you mean 'attack'",
    "expect: {never: hti}": "did you mean 'hit'",
    "expect: {never: hit, actor: orge}": "did you mean 'ogre'",
    "expect: {never: hit, attack: slma}": "did you mean 'slam'",
    "expect: {never: hit, attack: Big Slam}": "there is no attack 'Big Slam'",
    "expect: {never: attack_start, attack: ogre}": "there is no attack 'ogre'",
    "expect: {never: hit, outcome: perfcet}": "did you mean 'perfect'",
    "expect: {never: state, state: stagered}": "did you mean 'staggered'",
    "expect: {never: cue, cue: fireworks}": "no word 'fireworks'",
    "expect: {never: hit, status: slam}": "the fields of `hit` are actor, target",
    "expect: {never: hit, times: 2}": "`times` does not belong here",
    "expect: {event: hit, never: death}": "`never` does not belong here",
    "expect: {event: hit, times: 0..}": "cannot fail",
    "expect: {event: hit, at: 9..3}": "runs backward",
    "expect: {event: hit, at: soon}": "'soon' is not a tick",
    "expect: {event: hit, at: [10, 30]}": "`only_at` takes a list",
    "expect: {event: hit, only_at: []}": "write `never`",
    "expect: {in_order: [{event: hit}]}": "two events or more",
    "expect: {value: ogre.hpp, is: 1}": "did you mean 'hp'",
    "expect: {value: ogre.hp}": "`value` needs `is`",
    "expect: {value: ogre.hp, is: '1,5'}": "decimal comma",
    "expect: {that: ogre.hp}": "takes a condition",
    "ticks: 20, expect: {never: hit, at: 20}": "tick 20 never runs",
    "ticks: 20, expect: {that: ogre.alive, at: 10..20}": "tick 20 never runs",
    "expect: {never: hit, at: 51}": "the fight ended in defeat on tick 50",
    "expect: {event: heal, at: 51}": "tick 51 never ran",
    "expect: {event: hit, only_at: [10, 30, 50, 70]}": "tick 70 never ran",
    "expect: {that: ogre.alive, at: 40..60}": "tick 60 never ran",
    "ticks: 0, result: running": "at least 1 tick",
    "result: defaet": "did you mean 'defeat'",
    "phase: 3, result: defeat": "`phase` is from 1 to 2",
    "skill: 1, result: defeat": "`skill` is for",
    "set: attacks.slma.startup=3, result: defeat": "did you mean 'slam'",
    "inputs: 3 player press strke, result: defeat": "did you mean 'strike'",
    "input_file: absent.txt, result: defeat": "cannot read",
}


class ScenarioTest(CommandTest):
    def with_tests(self, *scenarios):
        return self.write("a.yaml", ARENA + "tests:\n" + "".join(f"  - {{name: one, {s}}}\n" for s in scenarios))

    def results(self, *scenarios, status=0):
        return json.loads(self.call("test", self.with_tests(*scenarios), "--json", status=status).stdout)["tests"]


class Expectations(ScenarioTest):
    def test_those_that_hold(self):
        self.assertEqual(len(self.results(*(f"expect: {text}" for text in HOLDS))), len(HOLDS))

    def test_those_that_fail_show_their_line_and_what_came(self):
        results = self.results(*(f"expect: {text}" for text in FAILS), status=1)
        first_line = ARENA.count("\n") + 2
        for line, (text, wanted) in enumerate(FAILS.items(), first_line):
            with self.subTest(text):
                (problem,) = results[line - first_line]["problems"]
                self.assertEqual((problem["line"], problem["expected"], problem["got"]), (line, *wanted))

    def test_those_that_are_wrong_are_errors(self):
        for scenario, message in WRONG.items():
            with self.subTest(scenario):
                (result,) = self.results(scenario, status=2)
                self.assertEqual((result["status"], result["problems"][0]["line"]), ("error", ARENA.count("\n") + 2))
                self.assertIn(message, result["problems"][0]["message"])

    def test_a_point_far_outside_any_arena_is_quoted_as_it_is(self):
        (result,) = self.results("ticks: 1, expect: {value: player.position, is: [1e20, 0, 0]}", status=1)
        self.assertIn("[100000000000000000000, 0, 0]", str(result["problems"][0]))

    def test_the_limit_counts_only_different_expressions(self):
        def conditions(count, kinds):
            return f"ticks: 1, expect: [{', '.join(f'{{that: ogre.hp < {1000 + i % kinds}}}' for i in range(count))}]"

        self.results(conditions(300, 100))
        (problem,) = self.results(conditions(300, 101), status=2)[0]["problems"]
        self.assertIn("at most 100 different expressions", problem["message"])

    def test_the_result(self):
        results = self.results("result: defeat", "ticks: 50, result: running", "result: victory", status=1)
        self.assertEqual([(r["status"], r["ticks"]) for r in results], [("passed", 51), ("passed", 50), ("failed", 51)])

    def test_a_kind_is_any_of_its_actors_and_a_number_picks_one(self):
        setup = "phase: 2, inputs: 5 imp.2 damage 1, ticks: 9, expect: "
        results = self.results(
            *(f"{setup}{{never: death, target: {who}}}" for who in ("imp", "imp.1", "imp.2")), status=1
        )
        self.assertEqual([result["status"] for result in results], ["failed", "passed", "failed"])

    def test_a_fault_fails_unless_it_is_expected(self):
        setup = "phase: 2, set: [limits.spawned=1, 'actors.ogre.phases.1.enter={spawn: imp, count: hp}'], ticks: 5"
        results = self.results(f"{setup}, result: running", f"{setup}, expect: {{event: fault}}", status=1)
        self.assertEqual([result["status"] for result in results], ["failed", "passed"])

    def test_a_wrong_scenario_outranks_a_failure_which_outranks_an_early_end(self):
        self.results("result: victory", "expect: {never: hti}", status=2)
        self.results("result: victory", "expect: {never: hit, at: 99}", status=1)


class Setups(ScenarioTest):
    def test_phase_set_difficulty_and_players(self):
        self.results(
            "phase: 2, ticks: 1, expect: {value: ogre.hp, is: 4}",
            "set: attacks.slam.startup=4, ticks: 9, expect: {event: hit, only_at: 4}",
            "ticks: 11, expect: {event: hit, only_at: 10}",
            "difficulty: 3, ticks: 1, expect: {value: difficulty, is: 3}",
            "players: 3, inputs: 0 player.3 place 9 0 9, ticks: 11, expect: {event: hit, target: player, times: 2}",
            "inputs: 0 Ann join, ticks: 11, expect: {event: hit, target: Ann}",
        )

    def test_a_bot_plays_the_fight_that_run_does(self):
        for seed in (3, 4):
            run = self.call("run", "oni", "--bot=human", "--skill=0.8", "--seed", seed, "--json")
            summary = json.loads(run.stdout.splitlines()[-1])
            shutil.copy(ARENAS / "oni.yaml", self.folder)
            scenario = f"{{name: a, bot: human, skill: 0.8, seed: {seed}, result: {summary['result']}}}"
            self.write("oni.test.yaml", f"bossfight: 1\ntests: {scenario}")
            (result,) = json.loads(self.call("test", "oni.yaml", "--json").stdout)["tests"]
            self.assertEqual(result["ticks"], summary["ticks"])

    def test_a_mistake_in_inputs_is_shown_at_its_word(self):
        self.write("a.yaml", ARENA)
        self.write("moves.txt", "# first\n1 player jmup\n")
        self.write(
            "a.test.yaml",
            "bossfight: 1\ntests:\n- name: a\n  result: defeat\n  input_file: moves.txt\n  inputs: |\n"
            "    0 player immortal\n\n    3 palyer face 0\n- {name: b, result: defeat, inputs: [0 ogre face x]}\n",
        )
        said = self.call("test", "a.yaml", status=2).stderr
        places = [line.partition(": error")[0] for line in said.splitlines() if ": error" in line]
        self.assertEqual(places, ["moves.txt:2:10", "a.test.yaml:9:7", "a.test.yaml:10:50"])

    def test_an_input_that_does_nothing_fails(self):
        (result,) = self.results("inputs: 3 imp damage 1, result: defeat", status=1)
        self.assertIn("'imp' has not appeared on tick 3", result["problems"][0]["message"])

    def test_an_input_file_keeps_to_the_root(self):
        self.write("moves.txt", "0 player immortal")
        self.write("game/a.yaml", ARENA + "tests: {name: a, input_file: ../moves.txt, ticks: 99, result: running}")
        self.assertIn("outside", self.call("test", "game/a.yaml", status=2).stderr)
        self.call("test", "game/a.yaml", "--root", ".")


class Files(ScenarioTest):
    def test_oni_fails_if_the_heavy_strike_is_changed(self):
        for startup in (20, 30, 44, 46, 60):
            self.call("test", "oni", "--set", f"attacks.oni_heavy_strike.startup={startup}", status=1)
        shutil.copytree(ARENAS, self.folder / "copy")
        self.call("test", "copy/oni.yaml")
        self.write("copy/oni.yaml", (ARENAS / "oni.yaml").read_text("utf-8").replace("startup: 45", "startup: 30"))
        said = self.call("test", "copy/oni.yaml", status=1).stderr
        self.assertRegex(
            said, r"copy/oni.test.yaml:\d+:\d+: error: expected death .* on tick 195, but got it on tick 180"
        )

    def test_both_files_run_once_however_they_are_named(self):
        self.with_tests("result: defeat")
        self.write("a.test.yaml", "bossfight: 1\ntests: [{name: two, result: defeat}]")
        for names in (["a.yaml"], ["a.test.yaml"], ["a.test.yaml", "a.yaml"]):
            self.assertEqual(self.call("test", *names).stdout, "ok     one\nok     two\na.yaml: 2 passed\n")
        self.assertEqual(self.call("check", "a.test.yaml").stderr, "")
        self.assertIn("their arena is 'a.yaml'", self.refusal("run", "a.test.yaml"))

    def test_a_file_of_tests_cannot_change_the_fight(self):
        self.write("a.yaml", ARENA)
        self.write("a.test.yaml", "bossfight: 1\ntick_rate: 30\ntests: [{name: two, result: defeat}]")
        self.assertIn("a.test.yaml:2:12: error: a file of tests takes no", self.call("test", "a.yaml", status=2).stderr)

    def test_no_tests_is_no_pass(self):
        for tests in ("", "tests: []", "tests:"):
            self.assertIn("there are no tests", self.call("test", self.write("a.yaml", ARENA + tests), status=2).stderr)
        self.call("test", "oni", "absent", status=2)

    def test_those_of_an_include_do_not_run(self):
        self.with_tests("result: defeat")
        self.write("b.yaml", "bossfight: 1\ninclude: a.yaml")
        self.assertIn("there are no tests", self.call("test", "b.yaml", status=2).stderr)

    def test_any_load_checks_their_keys(self):
        self.assertIn("did you mean 'ticks'", self.refusal("run", self.with_tests("tikcs: 3")))

    def test_they_change_no_hash_and_survive_packing(self):
        plain = self.call("run", self.write("plain.yaml", ARENA), "--json").stdout
        self.assertEqual(self.call("run", self.with_tests("result: defeat"), "--json").stdout, plain)
        self.call("pack", "a.yaml", "-o", "a.bin")
        self.assertIn("1 passed", self.call("test", "a.bin").stdout)


class JUnit(ScenarioTest):
    def test_each_arena_is_a_suite_and_names_stay_text(self):
        name = '<b>&amp; "]]>" 鬼\n'
        self.write("a.yaml", ARENA)
        tests = [
            {"name": name + "\x01\uffff", "result": "defeat"},
            {"name": "fails", "expect": {"that": "hp < 1", "at": 0}},
            {"name": "wrong", "expect": {"never": "<hit>"}},
        ]
        self.write("a.test.yaml", json.dumps({"bossfight": 1, "tests": tests}))
        self.write("broken.yaml", "bossfight: 1\nactros:")
        self.call("test", "a.yaml", "broken.yaml", "--junit", "out.xml", status=2)
        suites = ElementTree.parse(self.folder / "out.xml").getroot()
        counts = [[suite.get(key) for key in ("name", "tests", "failures", "errors")] for suite in suites]
        self.assertEqual(counts, [["a.yaml", "3", "1", "1"], ["broken.yaml", "1", "0", "1"]])
        passed, failed, wrong = suites[0]
        self.assertEqual((passed.get("name"), len(passed)), (name + "\\u0001\\uffff", 0))
        self.assertRegex(failed.find("failure").text, r"^a.test.yaml:1:\d+: expected 'hp < 1' to be true on tick 0")
        self.assertIn("'<hit>'", wrong.find("error").get("message"))

    def test_it_replaces_its_own_output_but_no_arena(self):
        for _ in range(2):
            self.call("test", self.with_tests("result: defeat"), "--junit", "out.xml")
        self.assertIn("the arena itself", self.refusal("test", "a.yaml", "--junit", "a.yaml"))


if __name__ == "__main__":
    unittest.main()
