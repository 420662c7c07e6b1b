"""Holding keys, with and without reports of their release. Stepping by hand makes the timing exact."""

import unittest

from pty_game import ARENAS, GameTest

COURSE = ARENAS / "course.yaml"
START = (0, -12)
STEP = 5 / 60  # how far Oni's player walks in a tick


class KeysTest(GameTest):
    def tracked(self, arena="oni"):
        game = self.paused(arena)
        game.step(1, "h")
        return game

    def assert_still(self, game):
        before = game.position()
        game.step(5)
        self.assertEqual(game.position(), before)

    def assert_walked(self, game, right, up):
        x, y = game.position()
        self.assertAlmostEqual(x, START[0] + right * STEP, delta=0.02)
        self.assertAlmostEqual(y, START[1] + up * STEP, delta=0.02)


def hold(game, key, first_delay, repeats):
    game.step(first_delay, key)
    for _ in range(repeats):
        game.step(2, key)


class WithoutReleases(KeysTest):
    def test_a_held_key_walks_without_a_gap_and_stops_soon_after(self):
        game = self.tracked()
        hold(game, "w", first_delay=30, repeats=10)
        self.assert_walked(game, 0, 50)
        game.step(4)
        self.assert_still(game)

    def test_a_slow_first_repeat_is_learned(self):
        game = self.tracked()
        hold(game, "d", first_delay=40, repeats=3)
        game.step(10)
        x, _ = game.position()
        hold(game, "w", first_delay=40, repeats=3)
        self.assert_walked(game, x / STEP, 46)

    def test_a_tap_ends_by_itself(self):
        game = self.tracked()
        game.step(35, "\x1b[C")
        self.assertGreater(game.position()[0], 2)
        self.assert_still(game)

    def test_stop_key(self):
        game = self.tracked()
        game.step(6, "a")
        game.step(6, "x")
        self.assert_walked(game, -6, 0)

    def test_shift_takes_a_small_step(self):
        game = self.tracked()
        game.step(30, "D")
        self.assert_walked(game, 4, 0)

    def test_two_keys_together_go_diagonally_while_the_later_repeats(self):
        game = self.tracked()
        game.step(1, "w")
        hold(game, "d", first_delay=30, repeats=10)
        self.assert_walked(game, 50 / 2**0.5, 1 + 50 / 2**0.5)

    def test_a_diagonal_outlasts_a_slow_first_repeat(self):
        game = self.tracked()
        game.step(40, "wd")
        hold(game, "d", first_delay=2, repeats=10)
        x, y = game.position()
        self.assertGreater(x, 3)
        self.assertAlmostEqual(x - START[0], y - START[1], delta=0.02)

    def test_a_later_key_turns(self):
        game = self.tracked()
        game.step(12, "w")
        game.step(12, "d")
        self.assert_walked(game, 12, 12)

    def test_acting_ends_a_walk_seen_from_above(self):
        game = self.tracked()
        game.step(3, "w")
        game.step(40, "j")
        self.assert_walked(game, 0, 3)

    def test_a_jump_carries_a_walk_until_landing(self):
        game = self.tracked(COURSE)
        game.step(2, "d")
        start, _ = game.position()
        game.step(35, " ")
        x, height = game.position()
        self.assertAlmostEqual(x, start + 35, delta=0.1)
        self.assertGreater(height, 0)
        game.step(10)
        self.assertEqual(game.position()[1], 0)
        self.assert_still(game)

    def test_a_tapped_jump_is_full_unless_cut_short(self):
        game = self.tracked(COURSE)
        game.step(18, " ")
        self.assertGreater(game.position()[1], 40)
        game.step(60)
        game.step(3, " ")
        game.step(5, "s")
        self.assertLess(game.position()[1], 20)

    def test_stopping_in_mid_air_keeps_the_height_of_a_jump(self):
        game = self.tracked(COURSE)
        game.step(3, "d ")
        x = game.position()[0]
        game.step(15, "x")
        self.assertEqual(game.position()[0], x)
        self.assertGreater(game.position()[1], 40)

    def test_a_reserved_key_is_replaced_and_shift_holds_an_action(self):
        game = self.tracked(COURSE)
        game.see("k charge")
        game.step(5, "k")
        game.see("Charging")
        game.step(30)
        self.assertNotIn("Charging", game.text)
        game.step(120, "K")
        game.see("Charging", "(held)")
        game.step(2, "k")
        self.assertNotIn("Charging", game.text)


def down(key):
    return f"\x1b[{ord(key)}u"


def up(key):
    return f"\x1b[{ord(key)};1:3u"


class WithReleases(KeysTest):
    def tracked(self, arena="oni"):
        game = super().tracked(arena)
        game.see_output(b"\x1b[?u")
        self.assertNotIn(b"\x1b[>15u", game.output)
        game.send("\x1b[?0u")
        game.see_output(b"\x1b[>15u")
        game.send("\x1b[?15u")
        return game

    def test_keys_act_exactly_while_held(self):
        game = self.tracked()
        game.step(50, down("w"))
        game.step(10, down("d"))
        game.step(3, up("w"))
        game.step(20, up("d"))
        self.assert_walked(game, 10 / 2**0.5 + 3, 50 + 10 / 2**0.5)

    def test_the_later_of_opposite_arrows_wins(self):
        game = self.tracked()
        game.step(10, "\x1b[C")
        game.step(4, "\x1b[D")
        game.step(2, "\x1b[1;1:3D")
        self.assert_walked(game, 8, 0)

    def test_a_tap_within_one_tick_still_counts(self):
        game = self.tracked()
        game.step(5, down("w") + up("w"))
        self.assert_walked(game, 0, 1)

    def test_an_action_is_held_until_released(self):
        game = self.tracked(COURSE)
        game.step(120, down("k"))
        game.see("Charging")
        game.step(2, up("k"))
        self.assertNotIn("Charging", game.text)

    def test_losing_focus_lets_go(self):
        game = self.tracked()
        game.step(5, down("w"))
        game.step(5, "\x1b[O")
        self.assert_walked(game, 0, 5)

    def test_control_c_quits_and_ends_the_protocol(self):
        game = self.tracked()
        game.send("\x1b[99;5u")
        self.assertEqual(game.exit_status(), 0)
        self.assertEqual(game.output.count(b"\x1b[<u"), 1)

    def test_broken_sequences_are_ignored(self):
        game = self.tracked()
        game.step(5, "\x1b[" + "9" * 500 + "u" + "\x1b[;;::~" + "\x1b[1;2\x1b[Z" + "é")
        self.assert_walked(game, 0, 0)


if __name__ == "__main__":
    unittest.main()
