"""Tiles, slopes, platforms, doors and round rooms."""

import tempfile
import unittest
from pathlib import Path

from pty_game import ARENAS, GameTest

PLAIN = {"NO_COLOR": "1"}
LARGE = """
bossfight: 1
include: [std/platformer]
arena: {tiles: {size: 16, rows: [ROWS]}}
actors:
  player: {extends: jumper, at: [0, 8000]}
  boss: {extends: platformer_boss, at: [-7000, 8000]}
"""


class Terrain(GameTest):
    def test_from_the_side(self):
        game = self.paused(ARENAS / "cave.yaml", env=PLAIN)
        x, y = game.find("@")
        self.assertLess(game.find('#   """"')[1], y)
        self.assertLess(game.find("````")[0], x)
        self.assertRegex(game.rows[y + 1], "^#+ +#+$")
        self.assertNotIn("#", game.rows[y + 3], "nothing closes the pit")

    def test_a_door_opens_and_closes_and_a_step_back_undoes_it(self):
        game = self.paused(ARENAS / "cave.yaml", env=PLAIN)
        row = game.find('#   """"')[1]
        for tick, is_there in ((10, True), (40, False), (91, True)):
            game.step_to(tick)
            self.assertEqual("  ###  " in game.rows[row], is_there, tick)
        game.send(",,,")
        game.see("next tick 88 ")
        self.assertNotIn("  ###  ", game.rows[row])

    def test_from_above(self):
        game = self.paused(ARENAS / "crypt.yaml", env=PLAIN)
        self.assertRegex(game.rows[game.find("@")[1]], r"#.*@.*;{8,}.*#{3,}.*`{6,}.*#")

    def test_a_round_room_is_widest_in_the_middle(self):
        game = self.paused(ARENAS / "ring.yaml", env=PLAIN)
        widths = [len(row.strip()) for row in game.stage.splitlines() if "#" in row]
        self.assertGreater(widths[len(widths) // 2], 1.5 * max(widths[0], widths[-1]))

    def test_the_camera_follows_over_a_million_tiles(self):
        rows = ["." * 1000] * 500 + ["#" * 1000] * 500
        rows[496] = "." * 520 + "===" + "." * 477
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = Path(folder.name) / "large.yaml"
        path.write_text(LARGE.replace("ROWS", ",\n  ".join(f"'{row}'" for row in rows)))
        game = self.paused(path, env=PLAIN)
        self.assertNotIn('"""', game.stage)
        for _ in range(8):
            game.step(30, "d")
        self.assertIn('"""', game.stage)
        self.assertIn("#" * 70, game.stage)


if __name__ == "__main__":
    unittest.main()
