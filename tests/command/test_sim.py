"""The sim command."""

import json
import os
import pty
import re
import subprocess
import unittest

from harness import BOSSFIGHT, FIXTURES, CommandTest, select

STARTUP = "attacks.oni_heavy_strike.startup"


class SimTest(CommandTest):
    def text(self, *options, arena="oni", **keywords):
        return self.call("sim", arena, "--json", *options, **keywords).stdout

    def figures(self, *options, **keywords):
        return json.loads(self.text(*options, **keywords))


class Figures(SimTest):
    def test_they_are_those_of_the_same_fights_run_one_by_one(self):
        options = ("--bot", "human", "--skill", 0.3)
        runs = [self.call("run", "oni", "--json", "--seed", seed, *options).stdout for seed in range(5, 13)]
        events = [json.loads(line) for run in runs for line in run.splitlines()]
        killers = [e["attack"] for e in select(events, "death", target="player")]
        found = self.figures("--fights", 8, "--seed", 5, *options)
        self.assertEqual((found["fights"], found["skill"]), (8, 0.3))
        self.assertEqual(found["victories"], len(select(events, "summary", result="victory")))
        self.assertEqual(found["mean_length"], sum(e["ticks"] for e in select(events, "summary")) / 8)
        self.assertTrue(killers)
        self.assertEqual(found["deaths"], {attack: killers.count(attack) for attack in killers})
        for row in select([{"type": d["outcome"], **d} for d in found["deflects"]], "perfect"):
            self.assertEqual(row["count"], len(select(events, "hit", outcome="perfect", early=row["early"])))

    def test_a_deflect_that_comes_after_the_fatal_hit_counts_as_late(self):
        found = self.figures("--fights", 30, "--skill", 0.3)
        late = [row for row in found["deflects"] if row["outcome"] == "late"]
        self.assertTrue(all(-20 <= row["early"] < 0 for row in late))
        self.assertTrue(found["defeats"] / 4 < sum(row["count"] for row in late) <= found["defeats"])

    def test_a_party_plays_as_it_does_in_run(self):
        options = ("--bot", "human", "--players", 5, "--seed", 9)
        summary = json.loads(self.call("run", "oni", "--json", *options).stdout.splitlines()[-1])
        found = self.figures("--fights", 1, *options)
        self.assertEqual((found["players"], found["mean_length"]), (5, summary["ticks"]))

    def test_the_table_has_the_same_figures(self):
        found = self.figures("--fights", 12)
        done = self.call("sim", "oni", "--fights", 12)
        self.assertEqual(done.stderr, "")
        self.assertIn("Oni: 12 fights by 1 human bot of skill 0.5, seeds 1..12\n", done.stdout)
        rate, low, high = (f"{found[key]:.1%}" for key in ("win_rate", "win_rate_low", "win_rate_high"))
        self.assertRegex(done.stdout, rf"win rate +{rate} +95% interval {low}\.\.{high}")
        self.assertRegex(done.stdout, rf"boss invulnerable +{found['invulnerable']:.1%}")
        for attack, deaths in found["deaths"].items():
            self.assertRegex(done.stdout, rf"\n{attack} +{deaths} ")
        self.assertRegex(done.stdout, r"\d early +perfect +\d+ +#")

    def test_a_wait_for_pickups_is_told_where_there_are_any(self):
        self.assertIsNone(self.figures("--fights", 1)["pickup_wait"])
        self.assertIn("wait for a pickup", self.call("sim", "duel", "--fights", 1).stdout)

    def test_threads_change_nothing(self):
        self.assertEqual(len({self.text("--fights", 9, "--threads", threads) for threads in (1, 2, 16)}), 1)

    def test_a_missed_expectation_is_a_located_finding(self):
        done = self.call("sim", "oni", "--fights", 2, "--set", "expect.win_rate.bot=human", "--ticks", 60, status=1)
        self.assertRegex(done.stderr, r"oni\.yaml:\d+:\d+: error: .*\n.*win_rate: ")
        self.assertIn("2 out of time", done.stdout)

    def test_a_broken_promise_is_a_finding(self):
        found = self.figures("--fights", 2, "--set", "attacks.oni_heavy_strike.unblockable=true", status=1)
        self.assertGreater(found["broken_promises"], 0)
        self.assertIn("broken_promise", [d["problem"] for d in found["diagnostics"]])

    def test_a_terminal_gets_a_progress_bar(self):
        ours, theirs = pty.openpty()
        subprocess.run([BOSSFIGHT, "sim", "oni", "--fights", "2"], stdout=subprocess.DEVNULL, stderr=theirs, check=True)
        self.assertRegex(os.read(ours, 4096).decode(), r"\rfighting \[[#.]+\] +\d+%")
        os.close(ours)
        os.close(theirs)

    def test_mistakes_are_named(self):
        self.assertRegex(self.refusal("sim", FIXTURES / "hosted.yaml"), r"hosted\.yaml:\d+:\d+: error: .*stand_in")
        mistakes = {
            "--fights 0": "from 1",
            "--ticks 0": "no time",
            f"--seed {2**64 - 1} --fights 2": "the last seed",
            "--sweep x": "PATH=A..B",
            "--sweep x=1..y": "PATH=A..B",
            "--sweep x=1s..5": "one unit",
            "--sweep x=1..5:0": "above 0",
            "--sweep x=1..5000:1": "larger step",
            "--sweep x=1..2 --sweep y=1..2": "one value at a time",
            f"--sweep {STARTUP}x=1..2": "startup",
            "--merge x --fights 3": "--fights has no use",
        }
        for options, message in mistakes.items():
            with self.subTest(options):
                self.assertIn(message, self.refusal("sim", "oni", *options.split()))


class Sweeps(SimTest):
    def test_each_point_is_the_run_with_that_value(self):
        found = self.figures("--fights", 3, "--sweep", f"{STARTUP}=30..50:20")
        self.assertEqual(found["fights"], 6)
        for point in found["points"]:
            self.assertEqual(self.figures("--fights", 3, "--set", f"{STARTUP}={point.pop('value')}"), point)

    def test_the_values_run_from_a_to_b(self):
        ranges = {
            "20..23": "20 21 22 23",
            "20..45": "20 23 26 29 32 35 38 41 44 45",
            "40..20:10": "40 30 20",
            "0.5s..0.8s:0.1s": "0.5s 0.6s 0.7s 0.8s",
            "30..30": "30",
        }
        for span, values in ranges.items():
            with self.subTest(span):
                table = self.call("sim", "oni", "--fights", 1, "--ticks", 1, "--sweep", f"{STARTUP}={span}").stdout
                self.assertEqual(re.findall(r"^ *([\d.]+s?) +0\.0%", table, re.MULTILINE), values.split())


class Causes(SimTest):
    def test_losses_are_put_down_to_the_bot_or_to_the_fight(self):
        clumsy = self.figures("--fights", 5, "--skill", 0)
        self.assertEqual(clumsy["likely_cause"], "bot")
        self.assertIn("A flawless player wins", clumsy["likely_cause_text"])
        self.assertNotIn("likely_cause", self.figures("--fights", 3, "--skill", 1))
        deadly = "attacks.oni_heavy_strike={startup: 30, damage: 9, unblockable: true, hitbox: {radius: 99}}"
        text = self.call("sim", "oni", "--fights", 2, "--set", deadly, status=None).stdout
        self.assertIn("The likely cause is the fight", text)
        self.assertEqual(self.figures("--fights", 2, "--ticks", 10)["likely_cause"], "unknown")


class Merges(SimTest):
    def part(self, name, seed, fights, *options):
        return self.write(name, self.text("--seed", seed, "--fights", fights, *options))

    def test_parts_add_up_to_the_whole(self):
        whole = self.text("--fights", 9)
        parts = [self.part("c", 7, 3), self.part("a", 1, 2), self.part("b", 3, 4)]
        self.assertEqual(self.text(*(f"--merge={part}" for part in parts)), whole)
        pretty = "".join(json.dumps(json.loads((self.folder / part).read_text()), indent=1) for part in parts)
        self.assertEqual(self.text("--merge", "-", stdin=pretty), whole)
        self.assertIn("seeds 1..2, 7..9\n", self.call("sim", "oni", "--merge", "a", "--merge", "c").stdout)

    def test_sweeps_add_up_too(self):
        sweep = ("--sweep", f"{STARTUP}=30..50:20")
        top = 2**64 - 2
        parts = ("--merge", self.part("a", top, 1, *sweep), "--merge", self.part("b", top + 1, 1, *sweep))
        self.assertEqual(self.text(*sweep, *parts), self.text(*sweep, "--seed", top, "--fights", 2))
        self.assertIn("give the same --sweep", self.refusal("sim", "oni", *parts))

    def test_what_does_not_add_up_is_refused(self):
        good = (self.folder / self.part("a", 1, 2)).read_text()
        files = {
            "counted already": self.text("--seed", 2, "--fights", 2),
            "in their skill": self.text("--seed", 3, "--fights", 1, "--skill", 1),
            "cut short": good[:200],
            "do not match": good.replace('"first": 1, "last": 2', '"first": 5, "last": 9'),
            "this is not what": good.replace('"victories", "name"', '"wins", "name"').replace('"fights", ', '"x", '),
        }
        for message, content in files.items():
            with self.subTest(message):
                said = self.refusal("sim", "oni", "--merge", "a", "--merge", self.write("b", content))
                self.assertRegex(said, rf"^b:1:1: error: .*{message}")
        result = json.loads(good)
        wins = {"figure": "victories", "name": "", "detail": "", "index": 0, "value": 3, "seed": 1}
        for message, rows in {
            "do not add up": [*result["tally"], wins],
            "this is not what": [*result["tally"], wins | {"name": "mine", "value": 0}],
            "which arena": [row for row in result["tally"] if row["name"] != "encounter"],
        }.items():
            said = self.refusal("sim", "oni", "--merge", self.write("b", "\n" + json.dumps(result | {"tally": rows})))
            self.assertRegex(said, rf"^b:2:1: error: .*{message}")
        for content in ("", "[" * 99999, '{"a": "\\ud800"}', '{"a": "\\', "3"):
            self.assertIn("this is not what", self.refusal("sim", "oni", "--merge", self.write("b", content)))
        (self.folder / "b").write_bytes(good.encode().replace(b'"human"', b'"hum\xe4n"'))
        self.assertIn("this is not what", self.refusal("sim", "oni", "--merge", "b"))
        self.assertIn("another arena", self.refusal("sim", "duel", "--merge", "a"))
        self.assertIn("cannot read", self.refusal("sim", "oni", "--merge", "absent"))


if __name__ == "__main__":
    unittest.main()
