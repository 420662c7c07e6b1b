"""The short frontend in examples/terminal."""

import os
import unittest

from pty_game import ARENAS, GameTest


class Example(GameTest):
    def example(self, arena):
        return self.start([os.environ["TERMINAL_EXAMPLE"], str(ARENAS / arena)])

    def test_a_telegraph_a_win_and_a_retry(self):
        game = self.example("standoff.yaml")
        game.see("3/3", "5/5", "stare crush in", "!!BB", "@", "j poke")
        game.send("j")
        game.see("victory", "0/5")
        game.send("r")
        game.see("5/5", "stare crush in")
        game.send("q")
        self.assertEqual(game.exit_status(), 0)

    def test_from_the_side_a_ledge_is_above_the_player_who_walks_to_the_wall(self):
        game = self.example("room.yaml")
        game.see("##", "@", "B")
        self.assertLess(game.find("##")[1], game.find("@")[1])
        game.send("a")
        game.wait_until(lambda: "@" in game.stage and game.find("@")[0] <= game.find("##")[0] + 2, "the walk")

    def test_terrain_is_outlined(self):
        self.example("cave.yaml").see("=====", ",,,,", "#" * 40)

    def test_a_file_that_does_not_load_is_explained(self):
        game = self.example("absent.yaml")
        self.assertEqual(game.exit_status(), 2)
        self.assertIn(b"absent.yaml: error: ", game.output)


if __name__ == "__main__":
    unittest.main()
