"""Living with terminals: poor ones, missing ones, changing ones, and giving them back."""

import os
import resource
import shlex
import signal
import subprocess
import unittest

from pty_game import GameTest, bossfight

ENTER_SCREEN, LEAVE_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"


class Refusals(GameTest):
    def test_without_a_terminal(self):
        run = subprocess.run([bossfight(), "play", "oni"], input="", capture_output=True, text=True, check=False)
        self.assertEqual((run.returncode, run.stdout), (2, ""))
        self.assertIn("needs a terminal", run.stderr)

    def test_on_a_terminal_that_cannot_draw(self):
        for term, words in (("dumb", "cannot move its cursor"), ("no-such-terminal", "is unknown")):
            with self.subTest(term):
                game = self.play("oni", env={"TERM": term})
                self.assertEqual(game.exit_status(), 2)
                self.assertIn(words.encode(), game.output)
                self.assertEqual(game.modes(), game.first_modes)


class Restoring(GameTest):
    def assert_restored(self, game):
        self.assertEqual(game.modes(), game.first_modes)
        self.assertGreater(game.output.rfind(LEAVE_SCREEN), game.output.rfind(ENTER_SCREEN))
        self.assertFalse(game.screen.cursor.hidden)

    def test_after_quitting(self):
        game = self.paused("oni")
        self.assertNotEqual(game.modes(), game.first_modes)
        self.assertTrue(game.screen.cursor.hidden)
        game.send("q\r")
        self.assertEqual(game.exit_status(), 0)
        self.assert_restored(game)

    def test_after_a_signal(self):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGABRT):
            with self.subTest(number):
                game = self.paused("oni")
                game.process.send_signal(number)
                self.assertEqual(game.exit_status(), -number)
                self.assert_restored(game)

    def test_while_suspended(self):
        script = f"{shlex.quote(bossfight())} play oni; echo shell is back; read line; fg"
        game = self.start(["sh", "-mc", script])
        game.see("Press any key")
        playing = game.modes()
        game.send("x")
        game.see("idle")
        game.send("\x1a")
        game.see_output(b"shell is back")
        self.assert_restored(game)

        game.screen.reset()
        game.send("\n")
        game.see("PAUSED", "Phase 1: HEAVY")
        self.assertEqual(game.modes(), playing)
        self.assertTrue(game.screen.cursor.hidden)
        game.send("q\r")
        self.assertEqual(game.exit_status(), 0)
        self.assert_restored(game)

    def test_it_ends_when_the_terminal_goes(self):
        game = self.paused("oni")
        os.close(game.master)
        game.master = -1
        self.assertIn(game.process.wait(60), (0, -signal.SIGHUP))


class Sizes(GameTest):
    def test_it_fills_each_new_size(self):
        game = self.paused("oni")
        for columns, rows in ((132, 50), (40, 14), (80, 24)):
            game.resize(columns, rows)
            game.wait_until(lambda: "next tick 0 " in game.rows[-2] and "strike" in game.rows[-1], "the footer")
            game.see("HEAVY", "@")

    def test_a_tiny_window_pauses_the_fight(self):
        game = self.play("oni")
        game.see("Press any key")
        game.send("x")
        game.see("idle")
        game.resize(1, 1)
        game.resize(30, 8)
        game.see("too small")
        game.resize(80, 24)
        game.see("PAUSED")


class PoorTerminals(GameTest):
    def in_windup(self, **env):
        game = self.paused("oni", env=env)
        game.step_to(170)
        game.see("Phase 1: HEAVY", "Crushing Blow", "@")
        return game

    def test_colour_where_there_is_some(self):
        self.assertGreater(len(self.in_windup().colors()), 8)
        self.assertIn("red", self.in_windup(TERM="screen").colors())

    def test_no_color(self):
        self.assertEqual(self.in_windup(NO_COLOR="1").colors(), {"default"})

    def test_vt100_without_utf8(self):
        game = self.in_windup(TERM="vt100", LC_ALL="C")
        self.assertTrue(game.output.isascii())
        self.assertEqual(game.colors(), {"default"})
        self.assertRegex(game.rows[1], r"#+ #+ 2/2")
        self.assertIn("::", game.stage)


class TextFromFiles(GameTest):
    def test_control_codes_never_reach_the_terminal(self):
        text = r'"a\e]0;title\ab\x9bc\u202ed"'
        places = ("title", "meta.hint", "actors.oni.name", "actors.oni.meta.lore")
        settings = [f"--set={place}={text}" for place in places] + [r'--set=actors.oni.meta.glyph="\a"']
        game = self.play("oni", *settings)
        game.see("a?]0;title?b?cd", "Press any key")
        game.send("t")
        game.see("Crushing Blow")
        for code in (b"\x1b]", b"\a", "\x9b".encode(), "\u202e".encode()):
            self.assertNotIn(code, game.output)

    def test_wide_and_endless_names_keep_to_their_rows(self):
        game = self.paused("oni", "--set", "actors.oni.name=" + "鬼" * 300)
        self.assertEqual(game.rows[0], "鬼" * 40)
        self.assertRegex(game.rows[1], r"^ +█+ █+ 2/2 +$")


if __name__ == "__main__":
    unittest.main()
