"""run without --json"""

import re
import unittest

from harness import FIXTURES, IN_REACH, ROOT, CommandTest


class Log(CommandTest):
    def log(self, script, *options, **keywords):
        return self.run_script(script, *options, **keywords).stdout

    def test_the_manual_shows_real_output(self):
        manual = (ROOT / "docs" / "command.md").read_text(encoding="utf-8")
        script, shown = re.findall(r"```text\n(.*?)```", manual, re.DOTALL)
        self.assertIn(shown, self.log(script))

    def test_deflects_say_their_grade_and_timing(self):
        for tick, sentence in (
            (195, "player deflects Crushing Blow: perfect, on the very tick"),
            (194, "player deflects Crushing Blow: perfect, 1 tick early"),
            (189, "player deflects Crushing Blow: standard, 6 ticks early"),
            (183, "oni hits player with Crushing Blow: the defence came 12 ticks early"),
        ):
            self.assertIn(f"{sentence}\n", self.log(f"{IN_REACH}{tick} player press deflect"))

    def test_a_door_and_a_walk_that_it_blocks(self):
        log = self.call("run", ROOT / "tests" / "terminal" / "arenas" / "cave.yaml", "--ticks", 400).stdout
        self.assertRegex(log, "(?s)door terrain disappears.*door terrain appears.*boss finds no way to walk there")

    def test_a_death_names_the_attack_and_its_answer(self):
        self.assertIn("player falls to Crushing Blow; the answer is to deflect\n", self.log(IN_REACH))

    def test_a_press_just_after_the_defeat_is_shown_as_late(self):
        log = self.log(IN_REACH + "197 player press deflect")
        self.assertRegex(log, r"197 +0:03.28  player presses deflect 2 ticks late for Crushing Blow\n")
        summary = self.events(IN_REACH + "197 player press deflect")[-1]
        self.assertTrue(log.endswith(f"\nDefeat after 196 ticks (0:03.26), state hash {summary['hash']}\n"), log)

    def test_that_stays_within_the_tick_limit(self):
        self.assertNotIn("late", self.log(IN_REACH + "197 player press deflect", ticks=197))

    def test_presses_long_after_the_defeat_are_not_played(self):
        self.assertEqual(self.log(IN_REACH + "250 player press deflect"), self.log(IN_REACH))

    def test_a_fault_stands_out(self):
        log = self.call("run", FIXTURES / "workshop.yaml", "--clear").stdout
        self.assertRegex(log, r"FAULT at .*workshop\.yaml:\d+: division by zero")
        self.assertNotRegex(log, r"[][{}]|hitbox")

    def test_names_stay_text(self):
        log = self.log(IN_REACH, "--set", r'attacks.oni_heavy_strike.name="\e[2J\n{hp} [x] %s 鬼"')
        self.assertIn(r"oni winds up \x1b[2J\x0a{hp} [x] %s 鬼" + "\n", log)


if __name__ == "__main__":
    unittest.main()
