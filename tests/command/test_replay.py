"""run --bot, run --record and replay."""

import json
import os
import shutil
import unittest

from envelope import sealed
from harness import ARENAS, BUNDLED, FIXTURES, IN_REACH, CommandTest, select

GUESTS = """
0 ana join
0 ana press charge
3 ana press charge
5 bö join
5 bö leave
9 ana leave
12 ana join
13 ana damage 10
14 ana press point
50 smith send perform
"""


def parsed(output):
    return [json.loads(line) for line in output.splitlines()]


class Replays(CommandTest):
    def round_trip(self, *arguments):
        ran = self.call("run", *arguments, "--json", "--record", "fight.bfr").stdout
        replayed = self.call("replay", "fight.bfr", "--json")
        self.assertEqual((replayed.stdout, replayed.stderr), (ran, ""))
        return parsed(ran)

    def test_every_arenas_clear_replays_byte_for_byte(self):
        for arena in BUNDLED:
            with self.subTest(arena.name):
                self.assertEqual(self.round_trip(arena, "--clear")[-1]["result"], "victory")

    def test_labels_rejections_and_faults_come_back(self):
        events = self.round_trip(FIXTURES / "workshop.yaml", "--input", self.write("in.txt", GUESTS), "--ticks", 120)
        self.assertLessEqual({"ana", "bö", "imp.3"}, {e.get("actor") for e in events})
        self.assertTrue(select(events, "rejected", actor="ana"))
        self.assertEqual({e["file"] for e in select(events, "fault")}, {"workshop.yaml"})

    def test_options_are_kept(self):
        self.round_trip(FIXTURES / "workshop.yaml", "--difficulty", 3, "--param", "fury=7", "--ticks", 30)
        self.round_trip("oni", "--phase", 2, "--seed", 2**64 - 1, "--set", "actors.oni.idle=1s..3s", "--ticks", 900)
        self.round_trip("swiper", "--bot", "human", "--players", 6, "--ticks", 400)
        self.round_trip("swiper", "--bot", "human", "--players", 6, "--ticks", 0)

    def test_it_needs_no_yaml(self):
        shutil.copy(ARENAS / "oni.yaml", self.folder)
        ran = self.call("run", "oni.yaml", "--bot", "human", "--json", "--record", "fight.bfr").stdout
        self.write("oni.yaml", "not an arena")
        self.assertEqual(self.call("replay", "fight.bfr", "--json").stdout, ran)
        (self.folder / "oni.yaml").unlink()
        self.assertEqual(self.call("replay", "fight.bfr", "--json").stdout, ran)

    def test_a_log_records_the_same_fight(self):
        script = IN_REACH + "199 player press deflect\n"
        self.assertIn("4 ticks late", self.run_script(script, "--record", "fight.bfr").stdout)
        self.assertEqual(parsed(self.call("replay", "fight.bfr", "--json").stdout), self.events(script))
        self.assertIn("player falls to Crushing Blow", self.call("replay", "fight.bfr").stdout)

    def test_a_staged_fight_does_not_pass_as_play(self):
        self.run_script("0 player move 0 1\n9 player press strike\n", "--record", "played")
        self.assertNotIn("staged", self.call("replay", "played", "--inputs-only").stdout)
        self.run_script("0 player immortal\n9 oni damage 1\n", "--record", "staged")
        self.assertIn("was staged: it holds 2 commands", self.call("replay", "staged").stdout)
        self.assertIn("no player could give", self.call("replay", "staged", "--inputs-only", status=1).stderr)

    def test_recording_loses_no_file(self):
        shutil.copy(ARENAS / "oni.yaml", self.folder)
        self.assertIn("the arena itself", self.refusal("run", "oni.yaml", "--record", "./oni.yaml"))
        script = self.write("in.txt", f"0 {'x' * 300} join\n")
        self.assertIn("the script itself", self.refusal("run", "oni", "--input", script, "--record", script))
        self.assertIn("cannot write", self.call("run", "oni", "--ticks", 1, "--record", "no/such", status=2).stderr)
        self.write("old.bfr", "old")
        done = self.call("run", "oni", "--input", script, "--ticks", 1, "--record", "old.bfr", status=2)
        self.assertIn("a name has 255 bytes at most", done.stderr)
        self.assertEqual((self.folder / "old.bfr").read_text(), "old")
        self.assertEqual(sorted(os.listdir(self.folder)), ["in.txt", "old.bfr", "oni.yaml"])


class BadReplays(CommandTest):
    def setUp(self):
        super().setUp()
        self.call("run", "oni", "--ticks", 100, "--record", "fight.bfr")
        self.good = (self.folder / "fight.bfr").read_bytes()

    def test_each_is_refused_with_its_reason(self):
        middle = len(self.good) // 2
        files = {
            "cut short": self.good[:middle],
            "altered|damaged": self.good[:middle] + bytes([self.good[middle] ^ 1]) + self.good[middle + 1 :],
            "version|newer": sealed(self.good[:8] + b"\x63" + self.good[9:-8]),
            "not a replay": (ARENAS / "oni.yaml").read_bytes(),
        }
        for reason, content in files.items():
            with self.subTest(reason):
                self.assertRegex(self.refusal("replay", self.write("bad", content)), rf"^bad.*: error: .*({reason})")
        self.assertIn("No such file", self.refusal("replay", "absent"))
        self.assertIn("directory", self.refusal("replay", "."))
        self.assertIn("error", self.refusal("replay", self.write("empty", "")))
        self.assertIn("'replay' needs REPLAY", self.refusal("replay"))

    def test_a_divergence_names_its_first_tick(self):
        step_size = 5  # a tag and a check
        body = bytearray(self.good[:-8])
        for tick in (60, 80):
            body[len(body) - (99 - tick) * step_size - 1] ^= 1
        done = self.call("replay", self.write("odd", sealed(body)), status=1)
        self.assertRegex(done.stderr, r"^odd.*: error: the fight diverges from the recording on tick 60\n")


class Bots(CommandTest):
    def run_bot(self, arena, *arguments):
        return parsed(self.call("run", arena, "--json", "--bot", *arguments).stdout)

    def test_the_perfect_bot_wins(self):
        self.assertEqual(self.run_bot("oni", "perfect")[-1]["result"], "victory")

    def test_seed_and_skill_decide_a_humans_play(self):
        first = self.run_bot("oni", "human")
        self.assertEqual(self.run_bot("oni", "human", "--skill", 0.5), first)
        self.assertNotEqual(self.run_bot("oni", "human", "--skill", 1), first)
        self.assertNotEqual(self.run_bot("oni", "human", "--seed", 2), first)

    def test_the_party_is_the_files_unless_told_otherwise(self):
        def players(*options):
            events = self.run_bot("swiper", "human", "--ticks", 1, *options)
            return [e["actor"] for e in select(events, "spawn", kind="player")]

        self.assertEqual(players(), ["player", "player.2", "player.3"])
        self.assertEqual(players("--players", 1), ["player"])
        self.assertEqual(len(players("--players", 9)), 9)

    def test_a_script_can_set_the_scene(self):
        events = self.events("0 guest join\n5 oni damage 2\n", "--bot", "human", "--players", 4)
        self.assertEqual(len(select(events, "spawn", kind="player")), 5)
        self.assertEqual(select(events, "phase", phase=2)[0]["tick"], 5)

    def test_mistakes_are_named(self):
        self.assertIn("did you mean 'human'?", self.refusal("run", "oni", "--bot", "humna"))
        self.assertIn("from 0 to 1", self.refusal("run", "oni", "--bot", "human", "--skill", 2))
        self.assertIn("for the human bot", self.refusal("run", "oni", "--bot", "perfect", "--skill", 1))
        self.assertIn("add --bot", self.refusal("run", "oni", "--players", 2))
        self.assertIn("stand_in", self.refusal("run", FIXTURES / "hosted.yaml", "--bot", "human"))
        empty = self.write("empty.yaml", "bossfight: 1\nactors: {rock: {hp: 1, at: [0, 0, 0]}}\n")
        self.assertIn("an actor called", self.refusal("run", empty, "--bot", "human"))


if __name__ == "__main__":
    unittest.main()
