"""`bossfight-sdl` with no display: a picture of every arena, and what it says to bad input."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ARENAS = Path(os.environ["ARENAS"])
WIDTH, HEIGHT = 320, 180
NO_DISPLAY = {
    key: value
    for key, value in os.environ.items()
    if key not in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
}


class ShotTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_arena(self, *arguments, **env):
        command = [os.environ["BOSSFIGHT_SDL"], *map(str, arguments)]
        return subprocess.run(
            command, cwd=self.folder, env=NO_DISPLAY | env, capture_output=True, text=True, timeout=300, check=False
        )

    def shots(self, *arguments):
        result = self.run_arena(*arguments, "--shot", "shot.ppm", "--size", f"{WIDTH}x{HEIGHT}")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        header = f"P6\n{WIDTH} {HEIGHT}\n255\n".encode()
        album = (self.folder / "shot.ppm").read_bytes()
        size = len(header) + 3 * WIDTH * HEIGHT
        self.assertTrue(album.startswith(header) and len(album) % size == 0)
        return [album[start + len(header) : start + size] for start in range(0, len(album), size)]

    def refusal(self, *arguments, **env):
        result = self.run_arena(*arguments, **env)
        self.assertEqual(result.returncode, 2, result.stderr)
        return result.stderr

    def test_every_arena_is_drawn_and_moves(self):
        arenas = sorted(set(ARENAS.glob("*.yaml")) - set(ARENAS.glob("*.test.yaml")))
        self.assertGreaterEqual(len(arenas), 11)
        for arena in arenas:
            with self.subTest(arena.stem):
                pictures = self.shots(arena.stem, "--bot", "human", "--at", "30:270:80")
                pictures += self.shots(arena.stem, "--keys", "Tab h F8", "--at", "100")
                stages = {picture[3 * WIDTH * 30 : 3 * WIDTH * 160] for picture in pictures}
                self.assertEqual(len(stages), 5)
                for stage in stages:
                    self.assertGreater(len(set(re.findall(b"...", stage, re.DOTALL))), 500)

    def test_the_background_is_the_files(self):
        for sky, channel in (("#ff0000", 0), ("#0000ff", 2)):
            (picture,) = self.shots("oni", "--set", f"meta.stage.sky='{sky}'", "--at", "0")
            corner = picture[3 * WIDTH * 32 :][:3]
            self.assertGreater(corner[channel], 150)
            self.assertLess(corner[2 - channel], 60)

    def test_the_menu_and_the_pages_are_drawn(self):
        pictures = self.shots() + self.shots("--keys", "Down")
        for keys in ("", "t", "F1", "p"):
            pictures += self.shots("swiper", "--keys", keys)
        self.assertEqual(len(set(pictures)), 6)

    def test_a_watch_opens_the_bench_and_shows_its_value(self):
        def bench(*arguments):
            return self.shots("oni", "--set", "vars={rage: 1}", *arguments, "--at", "100")

        watched = bench("--watch", "rage")
        self.assertEqual(watched, bench("--watch", "rage"))
        self.assertNotEqual(watched, bench("--watch", "rage", "--set", "vars.rage=88"))
        self.assertNotEqual(watched, bench("--keys", "Tab"))
        self.assertIn("unknown name 'rgae'", self.refusal("oni", "--watch", "rgae", "--shot", "x.ppm"))

    def test_a_recording_looks_as_the_fight_did(self):
        (played,) = self.shots("namahage", "--bot", "human", "--record", "fight.replay", "--at", "200")
        (watched,) = self.shots("fight.replay", "--bare", "--at", "200")
        below_the_clock = 3 * WIDTH * 8
        self.assertEqual(played[below_the_clock:], watched[below_the_clock:])
        self.assertIn("the last tick is 200", self.refusal("fight.replay", "--shot", "x.ppm", "--at", "201"))
        self.assertIn("is a replay, which takes no --seed", self.refusal("fight.replay", "--seed", "2"))
        replay = self.folder / "fight.replay"
        replay.write_bytes(replay.read_bytes()[:-9])
        self.assertIn("cut short", self.refusal("fight.replay"))

    def test_a_file_with_no_meta_or_wild_meta_is_drawn(self):
        wild = (
            "meta={camera: {at: [1e30, 0.001, .nan], pitch: x, fov: -5}, view_width: 0.00001,"
            " stage: {floor: lava, sun: {pitch: 0}, lamps: {range: 1e9}, wind: .nan, image: []}, next: [1],"
            " props: [{shape: pillar, size: [9e4, -9e4], at: [[], [0, .inf], [0, 0]]}, 7, {size: [0, 0]}],"
            " sections: {a: {from: x, to: [1], title: [2]}}, advice: [3, {if: x, at: 4, text: '{{'}],"
            " hint: " + "鬼\u00e9" * 400 + "}"
        )
        for arena in ("oni", "swiper", "namahage", "frost-spell"):
            for meta in ("meta={}", wild, "meta.view_width=99999"):
                with self.subTest(arena=arena, meta=meta[:20]):
                    self.assertEqual(len(self.shots(arena, "--set", meta, "--at", "160")), 1)

    def test_a_recording_never_replaces_an_included_file(self):
        (self.folder / "part.yaml").write_text(text := (ARENAS / "oni.yaml").read_text())
        (self.folder / "main.yaml").write_text("bossfight: 1\ninclude: [part.yaml]\n")
        self.assertIn("the arena includes it", self.refusal("main.yaml", "--record", "part.yaml", "--shot", "x.ppm"))
        self.assertIn("the arena includes it", self.refusal("main.yaml", "--shot", "part.yaml"))
        self.assertIn("like an arena", self.refusal("--shot", "part.yaml"))
        self.assertIn("the same file", self.refusal("oni", "--shot", "out", "--record", "out"))
        self.assertEqual((self.folder / "part.yaml").read_text(), text)

    def test_missing_art_is_a_warning_with_its_line(self):
        (self.folder / "a.yaml").write_text((ARENAS / "oni.yaml").read_text().replace("glyph: O,", "sprite: oni.png,"))
        result = self.run_arena("a.yaml", "--shot", "x.ppm", "--size", "160x160")
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stderr, r"^a\.yaml:\d+:\d+: warning: cannot use 'oni.png': there is no such file\n$")

    def test_no_font_is_explained(self):
        (self.folder / "fonts.conf").write_text("<fontconfig><cachedir>cache</cachedir></fontconfig>")
        self.assertIn("found no font", self.refusal("oni", FONTCONFIG_FILE=str(self.folder / "fonts.conf")))

    def test_no_display_is_explained(self):
        self.assertIn("cannot open a display", self.refusal("oni", SDL_VIDEODRIVER="x11"))

    def test_a_bad_file_is_located(self):
        (self.folder / "bad.yaml").write_text('bossfight: 1\ntitel: "\\e[2J"\n')
        self.assertRegex(self.refusal("bad.yaml"), r"bad\.yaml:2:1: error: .*titel")
        self.assertIn("did you mean 'oni'", self.refusal("onj"))

    def test_bad_options_are_explained(self):
        for arguments, words in (
            ("oni --sead 3", "did you mean '--seed'"),
            ("oni --seed", "--seed needs a value"),
            ("oni --phase 0", "--phase takes a whole number from 1"),
            ("oni --phase 4", "the last phase of this arena is 3"),
            ("oni --bot ace", "the bots are perfect, human"),
            ("oni --size 10x10", "--size takes"),
            ("oni --at 5", "--at needs --shot"),
            ("oni --shot x.ppm --at 9:3", "rising ticks"),
            ("oni --shot x.ppm --keys Tabb", "no key 'Tabb'"),
            ("oni --shot nowhere/x.ppm", "cannot write 'nowhere/x.ppm'"),
            ("oni --record nowhere/x.replay", "cannot write 'nowhere/x.replay'"),
            ("--seed 3", "--seed needs an arena"),
            ("oni swiper", "one argument too many"),
            ("oni --skill 0.9", "add --bot human"),
            ("oni --param nothing=1", "no parameter 'nothing'"),
            ("oni --shot -", "cannot write to standard output"),
        ):
            with self.subTest(arguments):
                self.assertIn(words, self.refusal(*arguments.split()))

    def test_the_benchmark_reports(self):
        result = self.run_arena("frost-spell", "--benchmark", 60, "--size", "320x180", SDL_VIDEODRIVER="dummy")
        self.assertRegex(result.stdout, r"60 frames at 320x180, with up to [1-9]\d+ projectiles\n.* mean \d")


if __name__ == "__main__":
    unittest.main()
