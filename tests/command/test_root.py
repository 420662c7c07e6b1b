"""Includes stay within the arena's folder, or that of --root."""

import unittest

from harness import PROGRAMS, CommandTest

ARENA = """bossfight: 1
include: [std/duel, "%s"]
arena: {size: [30, 5, 30]}
actors:
  player: {extends: duelist, at: [0, 0, -2]}
  ogre: {extends: duel_boss, at: [0, 0, 0], hp: 3, idle: 10, loop: [slam]}
"""
SLAM = "bossfight: 1\nattacks:\n  slam: {name: Shared Slam, startup: 20, active: 2, damage: 1, hitbox: {radius: 5}}\n"
OUTSIDE = r"a\.yaml:2:\d+: error: "


class Root(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("game/common/slam.yaml", SLAM)
        self.arena = self.write("game/mod/a.yaml", ARENA % "../common/slam.yaml")

    def test_every_command_keeps_to_it(self):
        for command, *options in (
            ["run", "--ticks=1"],
            ["check"],
            ["frames"],
            ["sim", "--fights=1"],
            ["prove"],
            ["pack", "-o", "out"],
            ["report", "-o", "out.html", "--fights=1", "--budget=0"],
        ):
            with self.subTest(command):
                self.assertRegex(self.call(command, self.arena, *options, status=2).stderr, OUTSIDE)
                self.assertLess(self.call(command, self.arena, *options, "--root=game", status=None).returncode, 2)

    def test_so_do_the_other_programs(self):
        for name, option, goes_on in (
            ("bossfight-sdl", "--shot=no/such.ppm", "cannot write"),
            ("bossfight-server", "--listen=127.0.0.1:70000", "HOST:PORT"),
        ):
            for start in [[PROGRAMS[name], self.arena, option]] if name in PROGRAMS else []:
                self.assertRegex(self.execute(*start, status=2).stderr, OUTSIDE)
                self.assertIn(goes_on, self.execute(*start, "--root", "game", status=2).stderr)

    def test_it_may_be_spelt_in_any_way(self):
        (self.folder / "link").symlink_to("game")
        for root in (".", "./game/", "game/mod/..", "link", self.folder, "/"):
            self.assertIn("Shared Slam", self.call("frames", self.arena, "--root", root).stdout)

    def test_no_way_leads_out(self):
        outside = self.folder / self.write("game2/slam.yaml", SLAM)
        (self.folder / "game/mod/link.yaml").symlink_to(outside)
        for include in ("../../game2/slam.yaml", outside, "link.yaml"):
            self.write(self.arena, ARENA % include)
            self.assertRegex(self.refusal("frames", self.arena, "--root", "game"), OUTSIDE)

    def test_it_must_be_a_folder(self):
        for root in ("absent", self.arena, ""):
            self.assertIn("--root takes a folder", self.refusal("frames", self.arena, f"--root={root}"))


if __name__ == "__main__":
    unittest.main()
