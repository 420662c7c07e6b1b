"""Oni, played by keys and judged by the screen alone."""

import unittest

from pty_game import GameTest

BESIDE_ONI = ("--set", "actors.player.at=[0, 0, 8]")
FIRST_WINDUP, FIRST_FLASH, FIRST_IMPACT = 150, 187, 195
DEFLECT, STRIKE = "k", "j"
FLASH_LABEL = " DEFLECT "


class Fight(GameTest):
    def deflect_on(self, tick):
        game = self.paused("oni", *BESIDE_ONI)
        game.step_to(tick)
        game.step(1, DEFLECT)
        return game

    def test_opening_card_names_the_keys_and_holds_the_fight(self):
        game = self.play("oni")
        game.see("Press any key", f"{DEFLECT} deflect", f"{STRIKE} strike", "q quit", "Phase 1: HEAVY", "2/2")
        game.send("p")
        game.see("next tick 0 ")

    def test_the_clock_runs_the_fight_to_a_death(self):
        game = self.play("oni", *BESIDE_ONI)
        game.see("Press any key")
        game.send("x")
        game.see("YOU DIED", "Crushing Blow", f"Right response: deflect ({DEFLECT})")

    def test_phase_label_stands_above_the_pips(self):
        game = self.paused("oni", "--phase", "3")
        self.assertIn("Phase 3: BAREHAND", game.rows[0])
        self.assertRegex(game.rows[1], r"(█+ ){3}3/3")

    def test_the_coming_area_fills_until_impact(self):
        game = self.paused("oni", env={"NO_COLOR": "1"})
        self.assertNotIn(":", game.stage)
        filled = []
        for tick in (FIRST_WINDUP + 5, FIRST_WINDUP + 20, FIRST_FLASH - 1):
            game.step_to(tick)
            self.assertIn(":", game.stage)
            filled.append(game.stage.count("="))
        self.assertLess(filled[0], filled[1])
        self.assertLess(filled[1], filled[2])
        game.step_to(FIRST_IMPACT + 1)
        self.assertIn("XXX", game.stage)
        self.assertNotIn(":", game.stage)

    def test_the_flash_shows_without_colour(self):
        game = self.paused("oni", *BESIDE_ONI, env={"NO_COLOR": "1"})
        game.step_to(FIRST_FLASH)
        self.assertNotIn(FLASH_LABEL, game.stage)
        game.step(1)
        self.assertIn(FLASH_LABEL, game.stage)
        self.assertIn("**", game.stage)

    def test_the_stance_glows_without_colour(self):
        game = self.paused("oni", "--set", "actors.oni.phases.0.loop=[counter_stance]", env={"NO_COLOR": "1"})
        game.step_to(FIRST_WINDUP + 1)
        self.assertIn("!!", game.stage)
        self.assertIn("counter stance", game.rows[2])

    def test_perfect_deflect(self):
        game = self.deflect_on(FIRST_IMPACT - 1)
        game.step(3)
        game.see("PERFECT, 1 tick early", "STAGGERED")

    def test_standard_deflect(self):
        game = self.deflect_on(FIRST_IMPACT - 6)
        game.step(8)
        game.see("DEFLECTED, 6 ticks early")

    def test_early_deflect(self):
        game = self.deflect_on(FIRST_IMPACT - 12)
        game.step(60)
        game.see("YOU DIED", "You pressed 12 ticks early.")

    def test_late_deflect(self):
        game = self.deflect_on(FIRST_IMPACT + 2)
        game.see("2 ticks late")
        game.step(60)
        game.see("YOU DIED", "You pressed 2 ticks late.")

    def test_retry_starts_afresh_with_the_next_seed(self):
        game = self.paused("oni", *BESIDE_ONI, "--seed", "41")
        game.step_to(FIRST_IMPACT + 60)
        game.see("YOU DIED", "seed 41")
        game.tick = 0
        game.step(0, "r")
        self.assertNotIn("YOU DIED", game.text)
        game.step_to(FIRST_IMPACT + 60)
        game.see("YOU DIED", "seed 42")

    def test_whole_victory(self):
        game = self.paused("oni")
        game.step_to(FIRST_IMPACT + 15)
        for _ in range(10):
            game.step(25, "w")

        seen = set()
        while "0/3" not in game.rows[1]:
            self.assertNotIn("YOU DIED", game.text)
            self.assertLess(game.tick, 20000)
            seen.add((game.rows[0].partition(": ")[2].split()[0], game.rows[1].split()[-1]))
            if FLASH_LABEL in game.stage:
                game.step(10, DEFLECT)
                game.step(30, STRIKE)
            else:
                game.step(4 if "deflect" in game.rows[2] else 12)

        pools = {"HEAVY": 2, "COUNTER": 2, "BAREHAND": 3}
        self.assertEqual(seen, {(name, f"{hp + 1}/{most}") for name, most in pools.items() for hp in range(most)})
        game.send("p")
        game.see("ONI DEFEATED", "You have proven your mastery.", "The demon acknowledges your strength.")

    def test_hitbox_overlay(self):
        game = self.paused("oni", *BESIDE_ONI, env={"NO_COLOR": "1"})
        self.assertNotIn("hh", game.stage)
        game.step(1, "h")
        self.assertIn("hh", game.stage)
        self.assertEqual(game.position(), (0, 8))

    def test_help_page_opens_and_closes(self):
        game = self.paused("oni")
        game.send("?")
        game.see("step one tick", "no key releases")
        game.send("\x1b")
        game.see("next tick 0 ")


if __name__ == "__main__":
    unittest.main()
