"""What the screen shows and teaches: cues, power-ups, small foes, and keys on other keyboards."""

import unittest

from pty_game import ARENAS, GameTest

PLAIN = {"NO_COLOR": "1"}
NO_INTRO = "--set=actors.oni.intro=1"
RELEASES_ON = "\x1b[?15u"


def kitty(letter, place, event=1):
    """A key as the kitty protocol reports it, with the letter that a US keyboard has in its place."""
    return f"\x1b[{ord(letter)}::{ord(place)};1:{event}u"


class Oni(GameTest):
    def test_pillars_break_and_the_club_stays_where_it_falls(self):
        game = self.paused("oni", "--set=actors.player.at=[0, 0, 4]", env=PLAIN)
        self.assertIn("''", game.stage)
        self.assertNotRegex(game.stage, "[&_]")
        game = self.paused("oni", "--phase=2", NO_INTRO, env=PLAIN)
        game.step(5)
        self.assertIn("&", game.stage)
        self.assertNotIn("'", game.stage)
        game = self.paused("oni", "--phase=3", NO_INTRO, env=PLAIN)
        game.step(60)
        self.assertIn("~", game.stage)
        game.step(60)
        self.assertIn("__", game.stage)
        self.assertNotIn("~", game.stage)

    def test_long_advice_wraps_on_a_very_wide_terminal(self):
        advice = f"--set=meta.advice=[{{if: true, text: {'word ' * 45}finale}}]"
        self.assertIn("finale", self.paused("oni", advice, columns=260).stage)

    def test_a_win_offers_the_relentless_oni(self):
        game = self.paused("oni", "--bot=perfect", "--phase=3", "--set=actors.oni.phases.2.hp=1")
        while "ONI DEFEATED" not in game.text:
            self.assertLess(game.tick, 3000)
            game.step(50)
        game.see("n next fight", "all three fists")
        self.assertNotIn("He bows", game.text)
        game.send("n")
        game.see("Phase 1: HEAVY", "next tick 0 ")


class Duel(GameTest):
    def test_a_lost_power_up_takes_its_key_and_says_what_to_do(self):
        game = self.paused("duel", "--set=actors.player.at=[50, 0]")
        game.step(1)
        game.see("Hold j until", "j palm", " Astral Palm ", "no Ninja Star", "- (star)")
        game.step_to(150)
        game.see("LOST ASTRAL PALM", "no Astral Palm", "- (palm)", "The next hit kills.")
        self.assertNotIn("j palm", game.text)

    def test_arrows_point_at_the_stones(self):
        game = self.paused("duel", "--phase=2")
        game.step(140)
        game.see("from below", "? Hanging Stone")
        self.assertEqual(game.stage.count("▼"), 3)


class SmallFoes(GameTest):
    def foes(self, **metas):
        kinds = [
            f"--set=actors.{kind}={{hp: 1, at: [{20 * place - 40}, 0], body: {{size: [10, 10]}}, meta: {meta}}}"
            for place, (kind, meta) in enumerate(metas.items())
        ]
        game = self.paused(ARENAS / "room.yaml", *kinds)
        game.step(1)
        return game

    def test_kinds_with_one_initial_get_their_own_letters_and_colours(self):
        game = self.foes(bat="{}", bee="{}")
        game.see("B bat", "E bee")
        cells = [game.screen.buffer[y][x] for x, y in (game.find("B bat"), game.find("E bee"))]
        self.assertNotEqual(*[(cell.fg, cell.bg) for cell in cells])

    def test_a_shape_is_a_little_drawing(self):
        game = self.foes(hare="{shape: critter}", idol="{shape: statue, wears: hat}")
        for glyph, above in (("(H)", "\\ /"), ("(I)", "/^\\")):
            x, y = game.find(glyph)
            self.assertEqual(game.rows[y - 1][x : x + 3], above)


class Keyboards(GameTest):
    def test_q_asks_however_often_it_comes(self):
        game = self.play("oni")
        game.see("Press any key")
        game.send("qqqq")
        game.see("Quit?")
        game.send("j")
        game.wait_until(lambda: "Quit?" not in game.text, "the question go")
        game.send("\rp")
        game.see("PAUSED")
        game.send("q\r")
        self.assertEqual(game.exit_status(), 0)

    def test_other_layouts_move_by_place(self):
        for up in "zц":
            with self.subTest(up):
                game = self.paused("oni")
                game.step(12, RELEASES_ON + "h" + kitty(up, "w"))
                game.step(12, kitty(up, "w", event=3))
                self.assertEqual(game.position(), (0, -11))

    def test_azerty_q_walks_left_while_the_fight_runs(self):
        game = self.paused("oni")
        game.step(0, RELEASES_ON + "h")
        game.send("p" + kitty("q", "a"))
        game.see("at -")
        self.assertNotIn("Quit?", game.text)


if __name__ == "__main__":
    unittest.main()
