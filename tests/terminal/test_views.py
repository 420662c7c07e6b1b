"""Arenas unlike Oni's: a scrolling side view, a raid and a swarm of projectiles."""

import random
import unittest

from pty_game import ARENAS, GameTest

PLAIN = {"NO_COLOR": "1"}
BUNDLED = ARENAS.parents[2] / "examples" / "arenas"


class SideView(GameTest):
    def test_the_player_stands_on_the_floor_under_a_platform(self):
        game = self.paused(ARENAS / "course.yaml", env=PLAIN)
        x, y = game.find("@")
        platform_x, platform_y = game.find("  ####")
        self.assertGreater(platform_x, x)
        self.assertLess(platform_y, y)
        self.assertRegex(game.rows[-3], "#{60}")
        game.step(18, " ")
        self.assertLess(game.find("@")[1], y - 2)

    def test_the_camera_follows(self):
        game = self.paused(ARENAS / "course.yaml", "--set", "meta.view_width=200", env=PLAIN)
        self.assertNotIn("F", game.stage)
        for _ in range(6):
            game.step(30, "d")
        self.assertLess(game.find("@")[0], game.find("F")[0])

    def test_health_meters_cooldowns_and_shots(self):
        game = self.paused(ARENAS / "course.yaml", env=PLAIN)
        game.see("28/28", "ammo ████████", "space jump")
        game.step(30, "j")
        game.see("ammo ████░░░░", "j shoot 1.5s")
        self.assertGreater(game.find("-")[0], game.find("@")[0] + 20)


class Raid(GameTest):
    def test_each_boss_has_a_bar(self):
        game = self.paused(ARENAS / "raid.yaml")
        self.assertRegex(game.rows[0], "Golem +Hound")
        self.assertRegex(game.rows[1], "█+ 4.32M/4.32M +█+ 90k/90k")
        game.see("25k/25k")

    def test_a_ground_marker_lies_around_its_caster(self):
        game = self.paused(ARENAS / "raid.yaml", env=PLAIN)
        game.step(45)
        self.assertRegex(game.rows[game.find("G")[1]], ":+=+%*G%*=+:+")
        game.see("MOVE!", "reposition")

    def test_statuses_shrink_to_icons_when_their_names_do_not_fit(self):
        status = "--set=statuses.stone={name: Skin of Ancient Stone, meta: {icon: $}}"
        game = self.paused(ARENAS / "raid.yaml", status, "--set=actors.golem.statuses=[stone]")
        game.step(1)
        self.assertRegex(game.rows[1], r"4.32M \$ +█")
        game.resize(160, 24)
        game.see("$ Skin of Ancient Stone")

    def test_tooltips_quote_values(self):
        game = self.paused(ARENAS / "raid.yaml")
        game.send("t")
        game.see("Golem, the Unmoved", "Older than the floor.", "Deals 6000 damage", "startup 60, active 5")

    def test_a_long_page_scrolls_to_its_end(self):
        game = self.paused(ARENAS / "raid.yaml", "--set", "actors.golem.meta.lore=" + "old " * 500 + "stone")
        game.send("t")
        game.see("more below")
        self.assertNotIn("Quake", game.text)
        game.send("s" * 100)
        game.see("old stone", "Quake")


class Bundled(GameTest):
    def test_every_arena_stands_up_to_random_keys(self):
        arenas = sorted(BUNDLED.glob("*.yaml"))
        self.assertTrue(arenas)
        for arena in arenas:
            with self.subTest(arena.stem):
                dice = random.Random(arena.stem)
                game = self.paused(arena)
                for _ in range(20):
                    game.step(20, "".join(dice.choices("wwddasWDxjklJKu h", k=2)))
                game.send("t")
                game.see("Esc back")
                game.send("q")
                self.assertEqual(game.exit_status(), 0)


class Cues(GameTest):
    def test_captions_come_together_or_after_their_delay(self):
        game = self.paused(
            ARENAS / "raid.yaml",
            "--set=actors.golem.intro=[{cue: a}, {cue: b}, {cue: c, with: {after: 20}}, {wait: 100}]",
            "--set=meta.cues={a: {text: It wakes.}, b: {text: It stands.}, c: {text: It sees you.}}",
        )
        game.step(20)
        self.assertIn("It wakes. It stands.", game.stage)
        game.step(1)
        self.assertIn("It sees you.", game.stage)


class Swarm(GameTest):
    def test_thousands_of_projectiles_become_dots(self):
        game = self.paused(ARENAS / "swarm.yaml")
        game.step(35)
        self.assertGreater(sum("\u2800" < cell <= "\u28ff" for cell in game.stage), 80)
        game.see("@", "W")

    def test_a_full_pool_shows_as_a_fault(self):
        game = self.paused(ARENAS / "swarm.yaml")
        game.step(50)
        self.assertRegex(game.stage, r"Fault at swarm.yaml:\d+: pool full \(raise .*projectiles\)")


if __name__ == "__main__":
    unittest.main()
