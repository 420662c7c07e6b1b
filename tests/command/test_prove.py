"""The prove command. What the verdicts mean is tested with the library."""

import json
import os
import unittest

from harness import FIXTURES, ROOT, CommandTest, select

HEAVY = "attacks.oni_heavy_strike"
NO_WAY_OUT = ("--set", f"{HEAVY}={{startup: 30, damage: 1, unblockable: true, hitbox: {{radius: 99}}}}")
NO_WAY_OUT += ("--set", f"{HEAVY}.telegraph=null")

# Cover is too far away, but a hitbox that asks what it sees is beyond the ghost.
GAZE = """bossfight: 1
include: [std/duel]
arena: {size: [16, 5, 14], solids: [{from: [4, -1], to: [6, 1]}]}
attacks:
  gaze: {startup: 20, recovery: 4s, punishable: true, damage: 1, hitbox: {radius: 8, if: sees(other)}}
actors:
  player: {extends: duelist, at: [-1, 0], actions: {deflect: null}}
  eye: {extends: duel_boss, at: [0, 5], hp: 1, idle: 1, loop: [gaze]}
"""
# The player's own size closes the ring, however small or slow the shots are.
RING = """bossfight: 1
include: [std/duel]
arena: {radius: 5}
projectiles: {orb: {radius: 0.1, speed: 12, damage: 1}}
moves: {ring: [{fire: orb, count: 40, spread: 360, offset: [0, 1, 0]}, {wait: 1s}, rest]}
attacks: {rest: {startup: 0, recovery: 3s, punishable: true}}
actors:
  player: {extends: duelist, at: [0, -3], actions: {deflect: null}}
  boss: {extends: duel_boss, at: [0, 0], hp: 1, faces: null, idle: 1, loop: [ring]}
"""


class ProofTest(CommandTest):
    def proof(self, *options, status=0):
        return json.loads(self.call("prove", "oni", "--json", *options, status=status).stdout)

    def replay(self, *options):
        return [json.loads(line) for line in self.call("replay", "witness", "--json", *options).stdout.splitlines()]


class Unfair(ProofTest):
    """These search for fixes to Oni, which is slow."""

    def test_a_broken_promise_points_at_its_attack(self):
        (finding, *_) = self.proof("--set", f"{HEAVY}.unblockable=true", status=1)["diagnostics"]
        line = (ROOT / "examples/arenas/oni.yaml").read_text(encoding="utf-8").splitlines()[finding["line"] - 1]
        self.assertEqual(line[finding["column"] - 1 :], "oni_heavy_strike:")

    def test_an_unfair_fight_names_the_attack_and_shows_the_hit(self):
        text = self.call("prove", "oni", "--witness", "witness", *NO_WAY_OUT, status=1).stdout
        self.assertRegex(text, r"\noni_heavy_strike .* no answer\n")
        self.assertRegex(text, r"\nunfair: .*(oni_heavy_strike|Crushing Blow)")
        self.assertTrue(select(self.replay(), "hit", target="player", attack="oni_heavy_strike", outcome="hit"))

    def test_a_flag_that_only_the_game_sets_is_tried_both_ways(self):
        flag = ["--set", "actors.oni.vars.lit=false"]
        text = self.call("prove", "oni", *flag).stdout
        self.assertIn("also passes with each of these alone: actors.oni.vars.lit=true.", text)
        deadly = [*flag, "--set", "actors.oni.vulnerable=staggered and not lit"]
        proof = self.proof(*deadly, status=1)
        self.assertEqual((proof["verdict"], proof["given"]), ("unfair", "actors.oni.vars.lit=true"))
        proof = self.proof(*deadly, "--set", "expect.unchanged=lit")
        self.assertEqual(proof["assumptions"], [{"path": "actors.oni.vars.lit", "value": False}])


class Quick(ProofTest):
    def test_a_fair_fight_has_a_witness_of_inputs_that_wins_unhit(self):
        proof = self.proof("--witness", "witness")
        self.assertEqual((proof["verdict"], proof["done"], proof["witness"]), ("fair", True, "witness"))
        self.assertEqual([(roll["ways"], roll["enumerated"]) for roll in proof["rolls"]], [(2, True)])
        (heavy,) = (s for s in proof["situations"] if (s["move"], s["after"]) == ("oni_heavy_strike", None))
        (deflect,) = (a for a in heavy["answers"] if a["action"] == "deflect")
        self.assertEqual((heavy["hits_at"], deflect["from"], deflect["to"], deflect["width"]), (45, 36, 45, 10))

        events = self.replay("--inputs-only")
        self.assertEqual(events[-1]["result"], "victory")
        self.assertEqual(select(events, "hit", target="player", outcome="hit"), [])

    def test_the_table_has_windows_the_search_and_the_verdict(self):
        done = self.call("prove", "oni", "--reaction", 12)
        self.assertEqual(done.stderr, "")
        self.assertRegex(done.stdout, r"\noni_heavy_strike +45 +36\.\.45 +10 +deflect\n")
        self.assertRegex(done.stdout, r"\noni_counter_strike +10 +1\.\.10\* ")
        self.assertRegex(done.stdout, r"\ninputs tried +\w.*\nreaction +12 ticks\nsize +plays of up to \d+ ticks")
        self.assertRegex(done.stdout, r"\nrolls covered +line \d+ \(2 ways\)\nrolls sampled +none\n\nfair: ")

    def test_the_manual_shows_real_output(self):
        section = (ROOT / "docs" / "fairness.md").read_text(encoding="utf-8").partition("\n## Prove ")[2]
        shown = section.split("```text\n")[1].split("```")[0].split()
        self.assertEqual(self.call("prove", "oni").stdout.split()[1 : len(shown) + 1], shown)

    def test_a_spent_budget_is_undecided_and_leaves_no_witness(self):
        proof = self.proof("--budget", 0, "--witness", "witness", status=3)
        self.assertEqual((proof["verdict"], proof["done"], proof["witness"]), ("undecided", False, None))
        self.assertEqual(os.listdir(self.folder), [])
        self.assertIn("ran out after 0.01 s", self.call("prove", "yukiusagi", "--budget", 0.01, status=3).stdout)

    def test_a_fix_is_the_smallest_change_that_makes_it_fair(self):
        arena = FIXTURES / "sudden.yaml"
        fixes = json.loads(self.call("prove", arena, "--json", status=1).stdout)["fixes"]
        (fix,) = (f for f in fixes if f["set"][0].startswith("attacks."))
        self.assertEqual(fix["set"], ["attacks.jab.startup=15"])
        self.assertIn("startup: 100ms", arena.read_text(encoding="utf-8").splitlines()[fix["line"] - 1])
        self.assertIn("\nfair: ", self.call("prove", arena, "--set", *fix["set"]).stdout)
        text = self.call("prove", arena, "--set", "attacks.jab.startup=14", status=1).stdout
        self.assertRegex(text, r"makes it fair:\n  \S+: attacks.jab.startup 15, not 14\n")

    def first_fix(self, text, status, verdict):
        arena = self.write("boss.yaml", text)
        proof = json.loads(self.call("prove", arena, "--json", status=status).stdout)
        self.assertEqual(proof["verdict"], verdict)
        self.assertIn("\nfair: ", self.call("prove", arena, "--set", *proof["fixes"][0]["set"]).stdout)
        return proof["fixes"][0]["set"][0]

    def test_a_search_that_is_stuck_still_offers_a_fix(self):
        self.assertRegex(self.first_fix(GAZE, 3, "undecided"), r"^attacks\.gaze\.")

    def test_a_fix_may_be_fewer_shots(self):
        self.assertRegex(self.first_fix(RING, 1, "unfair"), r"^moves\.ring\.0\.count=\d+$")

    def test_the_reaction_can_be_a_time(self):
        for given, ticks in ("250ms", 30), ("0.1 s", 12), ("15f", 30), ("15", 15):
            proof = self.proof("--set", "tick_rate=120", "--reaction", given, "--budget", 0, status=3)
            self.assertEqual(proof["reaction"], ticks)

    def test_mistakes_are_named(self):
        self.assertIn("number of seconds", self.refusal("prove", "oni", "--budget", "1m"))
        self.assertIn("from 0 to 600", self.refusal("prove", "oni", "--reaction", 601))
        self.assertIn("stand_in", self.refusal("prove", FIXTURES / "hosted.yaml"))


if __name__ == "__main__":
    unittest.main()
