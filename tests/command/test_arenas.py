"""The bundled arenas and the minimal example."""

import json
import os
import unittest

from harness import ARENAS, BUNDLED, CommandTest

NAMES = sorted(path.stem for path in BUNDLED)


class Bundled(CommandTest):
    def test_list_has_them_all(self):
        rows = [line.split() for line in self.call("list").stdout.splitlines()[1:]]
        self.assertEqual([row[0] for row in rows], NAMES)
        self.assertEqual(rows[NAMES.index("oni")][1], "Oni")

    def test_all_load_without_a_warning(self):
        done = self.call("check", *NAMES)
        self.assertEqual((done.stdout.splitlines(), done.stderr), ([f"{name}: ok" for name in NAMES], ""))

    def test_each_has_a_script_that_wins_it(self):
        for name in NAMES:
            with self.subTest(name):
                done = self.call("run", name, "--clear", "--json")
                self.assertEqual((json.loads(done.stdout.splitlines()[-1])["result"], done.stderr), ("victory", ""))

    def test_each_passes_its_scenarios(self):
        suites = [json.loads(line) for line in self.call("test", *NAMES, "--json").stdout.splitlines()]
        self.assertEqual([suite["arena"] for suite in suites if suite["passed"] >= 2], NAMES)

    def test_a_file_comes_before_a_bundled_name(self):
        self.write("oni", (ARENAS / "oni.yaml").read_text(encoding="utf-8").replace("title: Oni", "title: Mine"))
        self.assertTrue(self.call("run", "oni", "--ticks", 1).stdout.startswith("Mine,"))

    def test_a_folder_does_not(self):
        (self.folder / "oni").mkdir()
        self.assertEqual(self.call("check", "oni").stdout, "oni: ok\n")

    def test_a_clear_is_looked_for_beside_the_file(self):
        self.write("game/mine.yaml", (ARENAS / "oni.yaml").read_bytes())
        self.assertIn("game/clears/mine.txt", self.refusal("run", "game/mine.yaml", "--clear"))
        self.write("game/clears/mine.txt", (ARENAS / "clears" / "oni.txt").read_bytes())
        self.assertIn("Victory", self.call("run", "game/mine.yaml", "--clear").stdout)


class MinimalExample(CommandTest):
    def test_it_wins_through_three_phases(self):
        *phases, ending = self.execute(os.environ["MINIMAL_EXAMPLE"], ARENAS / "oni.yaml").stdout.splitlines()
        self.assertEqual([line.split(", ")[1] for line in phases], ["Heavy", "Counter", "Barehand"])
        self.assertRegex(ending, r"^victory after \d+ ticks$")

    def test_it_says_why_a_file_does_not_load(self):
        self.assertIn("absent.yaml", self.execute(os.environ["MINIMAL_EXAMPLE"], "absent.yaml", status=2).stderr)


class PublishedBosses(CommandTest):
    def test_each_is_clean_passes_its_scenarios_and_runs_under_both_bots(self):
        files = [path for path in (ARENAS.parent / "bosses").glob("*.yaml") if not path.stem.endswith(".test")]
        self.assertEqual(len(files), 6)
        for path in files:
            with self.subTest(path.name):
                self.assertEqual(self.call("check", path).stderr, "")
                self.assertRegex(self.call("test", path).stdout, r": \d+ passed\n$")
                for bot, ticks in ("human", 1800), ("perfect", 120):
                    self.assertNotIn("FAULT", self.call("run", path, "--bot", bot, "--ticks", ticks).stdout)


if __name__ == "__main__":
    unittest.main()
