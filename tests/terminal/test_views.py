"""Arenas unlike Oni's: a scrolling side view, a raid and a swarm of projectiles."""

import random
import unittest

from pty_game import ARENAS, GameTest

PLAIN = {"NO_COLOR": "1"}
ROOM = ARENAS / "room.yaml"
FLOOR = -3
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
        game.see("28/28", "ammo █ █ █ █ 4", "space jump")
        game.step(30, "j")
        game.see("ammo █ █ ░ ░ 2", "j shoot 1.5s")
        self.assertGreater(game.find("-")[0], game.find("@")[0] + 20)


class Room(GameTest):
    def room(self, *settings, **terminal):
        return self.paused(ROOM, *(f"--set={setting}" for setting in settings), env=PLAIN, **terminal)

    def test_bodies_stand_on_the_floor_and_not_in_it(self):
        for rows in (23, 24, 25, 30):
            with self.subTest(rows=rows):
                game = self.room(rows=rows)
                x, y = game.find("@")
                floor = next(y for y in range(y, rows) if game.rows[y][x] not in "@%")
                self.assertRegex(game.rows[floor], "^ *#+ *$")

    def test_a_ledge_stays_whole_under_the_player(self):
        for top in (57, 60, 63):
            with self.subTest(top=top):
                ledge = f"arena.solids=[{{from: [-110, {top - 3}], to: [-60, {top}]}}]"
                game = self.room(ledge, f"actors.player.at=[-85, {top}]")
                self.assertRegex("\n".join(game.rows[5:FLOOR]), " #{14}")

    def test_a_thing_as_large_as_the_player_is_drawn_at_its_size(self):
        self.assertGreaterEqual(self.room().stage.count("SSS"), 3)
        self.assertEqual(self.room("actors.statue.body.size=[8, 8]").stage.count("S"), 1)

    def test_a_solid_thing_shows_its_glyph(self):
        self.assertIn("#S#", self.room("actors.statue.solid=true").stage)

    def test_a_guard_covers_its_part_of_the_body(self):
        game = self.room()
        x, y = game.find("K")
        self.assertEqual(game.rows[y - 1][x], "%")
        self.assertEqual(game.rows[FLOOR - 1][x], "]")

    def test_the_walls_trim_weapons_and_projectiles(self):
        game = self.room(
            "actors.knight.facing=90",
            "actors.knight.meta.weapon_length=90",
            "projectiles.pellet.walls=pass",
            "actors.player.facing=270",
        )
        game.step(1, "j")
        for _ in range(12):
            game.step(1)
            for row in game.stage.splitlines():
                self.assertRegex(row, "^ *#.*# *$")
                self.assertEqual(len(row.strip()), len(game.rows[FLOOR].strip()))

    def test_nothing_gives_away_a_boss_under_the_floor(self):
        for depth in (24, 80):
            with self.subTest(depth=depth):
                game = self.room(f"actors.knight.intro=[{{go: [60, -{depth}]}}, {{wait: 100}}]")
                game.step(5)
                self.assertNotRegex(game.stage, "[K↓↘]")

    def test_a_caption_leaves_the_floor_clear_and_stays_to_be_read(self):
        words = "A long caption takes more than the usual two seconds to read."
        game = self.room("actors.knight.intro=[{cue: a}, {wait: 999}]", f"meta.cues.a.text={words}")
        game.step(180)
        self.assertLess(game.find(words)[1], 6)
        game.step(60)
        self.assertNotIn(words, game.stage)

    def test_a_gust_shows_and_its_status_has_no_countdown(self):
        sensor = "{sensor: true, size: [200, 200], every: 1, effects: {apply: chill, to: other}}"
        game = self.room(f"actors.statue.intro=[{{wait: 5}}, {{hitbox: {sensor}}}, {{wait: 99}}]")
        game.step(2)
        self.assertNotIn(" S ", game.stage)
        game.step(10)
        self.assertGreater(game.stage.count(" S "), 10)
        self.assertRegex(game.rows[-2], "Chill +PAUSED")

    def test_a_lesser_foe_warns_of_its_attack(self):
        game = self.room("attacks.stare={startup: 20, recovery: 99}", "actors.statue.loop=[stare]")
        game.step(10)
        self.assertAlmostEqual(game.find("!")[0], game.find("SSS")[0] + 1, delta=1)
        game.step(20)
        self.assertNotIn("!", game.stage)

    def test_a_charge_looks_full_only_when_it_is(self):
        game = self.room("actors.player.meters.charge={max: 1, start: 0.9, rate: 0.1}")
        game.step(50)
        self.assertIn("charge ███████░", game.text)
        game.step(20)
        self.assertIn("charge ████████", game.text)


class Raid(GameTest):
    def test_a_jump_shows_from_above(self):
        jumper = ("--set=actors.player.gravity=900", "--set=actors.player.actions.jump.do={launch: 300}")
        game = self.paused(ARENAS / "raid.yaml", *jumper, env=PLAIN)
        game.step(10, "j")
        self.assertRegex(game.stage, r"\^%*@%*\^")
        game.step(35)
        self.assertNotIn("^", game.stage)

    def test_the_players_standing_is_a_share_of_the_highest(self):
        game = self.paused(
            ARENAS / "raid.yaml",
            "--set=actors.golem.pair_vars=[threat]",
            "--set=actors.golem.meta.standing=threat",
            "--set=actors.golem.intro=[{add: {threat(player): 30, threat(hound): 120}}]",
            columns=120,
        )
        game.step(2)
        self.assertIn("your threat 25%", game.rows[1])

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
        arenas = sorted(set(BUNDLED.glob("*.yaml")) - set(BUNDLED.glob("*.test.yaml")))
        self.assertTrue(arenas)
        for arena in arenas:
            with self.subTest(arena.stem):
                dice = random.Random(arena.stem)
                game = self.paused(arena)
                for _ in range(20):
                    game.step(20, "".join(dice.choices("wwddasWDxjklJKu h", k=2)))
                game.send("t")
                game.see("Esc back")
                game.send("q\r")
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

    def test_among_dots_the_floor_is_bare_and_the_players_shots_are_symbols(self):
        game = self.paused(BUNDLED / "frost-spell.yaml", env=PLAIN)
        game.step(130, "J")
        self.assertRegex(game.stage, "[\u2801-\u28ff]")
        self.assertIn("|", game.stage)
        self.assertNotIn(" . ", game.stage)
        for wall in (game.rows[3], game.rows[FLOOR]):
            self.assertNotRegex(wall, "[\u2801-\u28ff]")

    def test_a_full_pool_shows_as_a_fault(self):
        game = self.paused(ARENAS / "swarm.yaml")
        game.step(50)
        self.assertRegex(game.stage, r"Fault at swarm.yaml:\d+: pool full \(raise .*projectiles\)")


if __name__ == "__main__":
    unittest.main()
