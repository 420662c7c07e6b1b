"""Imported BulletML against libBulletML: our own patterns, and those of five games that Debian packages."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BOSSFIGHT, COMPARE = os.environ["BOSSFIGHT"], os.environ["COMPARE"]
GAMES = ["rrootage", "noiz2sa", "parsec47", "tumiki-fighters", "torus-trooper"]
TICKS = 600
TOLERANCE = 0.1  # in pixels, for every bullet on every tick
# A rank, and the emitter's first speed in pixels a frame.
SETTINGS = [(0, 0), (0.5, 0), (1, 1.25)]

# docs/importing.md says why each of these differs.
DIFFERENT = {"noiz2sa/zako/248shot.xml", "parsec47/smallmove/248shot.xml"}


def call(*command):
    return subprocess.run([str(word) for word in command], capture_output=True, encoding="utf-8", check=False)


def packaged_patterns():
    by_content = {}
    for game in GAMES:
        paths = sorted(Path("/usr/share/games", game).rglob("*.xml"))
        if not paths:
            raise AssertionError(f"install {game}-data")
        for path in paths:
            by_content.setdefault(path.read_bytes(), path)
    return list(by_content.values())


def overrides(arena, rank, speed):
    """One run of the pattern, with fixed rolls, in which no bullet ends by hitting, by leaving or by age."""
    found = ["params.pause=1min", "arena.size=[16000, 32, 16000]", "limits.projectiles=65536"]
    found += ["actors.player.at=[37, -200]"]
    found += ["actors.player.hurtboxes=[{if: false}]", "actors.boss.hurtboxes=[{if: false}]"]
    if "\n  rand:" in arena:
        found += ["formulas.rand=mod(95 + time * 159, 256) / 256"]
    if "{rank:" in arena:
        found += [f"params.rank={rank}"]
    if "\n  emitter:" in arena:
        found += ["projectiles.emitter.radius=1", f"projectiles.emitter.speed={speed * 60}"]
    return found


class Patterns(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.arena = Path(folder.name, "pattern.yaml")

    def compare(self, pattern, rank, speed, *more):
        text = self.arena.read_text(encoding="utf-8")
        speed = speed if "\n  emitter:" in text else 0
        done = call(COMPARE, pattern, self.arena, TICKS, rank, speed, TOLERANCE, *overrides(text, rank, speed), *more)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def results(self, pattern):
        """Imports the pattern, checks it, plays it as it is, and compares it."""
        for command in (("import", pattern, "-o", self.arena), ("check", self.arena)):
            done = call(BOSSFIGHT, *command)
            self.assertEqual(done.returncode, 0, done.stderr)
        script = self.arena.with_name("input.txt")
        script.write_text("0 player immortal\n", encoding="utf-8")
        hardest = [["--param=rank=1"]] if "{rank:" in self.arena.read_text(encoding="utf-8") else []
        for options in [[], *hardest]:
            done = call(BOSSFIGHT, "run", self.arena, "--ticks", 3 * TICKS, "--input", script, "--json", *options)
            self.assertEqual(done.returncode, 0, done.stderr)
            self.assertEqual([line for line in done.stdout.splitlines() if '"type": "fault"' in line][:1], [])
        return [self.compare(pattern, *setting) for setting in SETTINGS]

    def test_our_own_match(self):
        patterns = sorted(Path(__file__).with_name("patterns").glob("*.xml"))
        self.assertGreater(len(patterns), 2)
        for pattern in patterns:
            with self.subTest(pattern.name):
                for result in self.results(pattern):
                    self.assertEqual(result["difference"], "", result)
                    self.assertGreater(result["most_bullets"], 9)

    def test_the_comparison_notices_small_errors(self):
        pattern = Path(__file__).with_name("patterns") / "spiral.xml"
        self.results(pattern)
        for error, difference in [
            ("projectiles.seed.speed=120.5", "position"),
            ("formulas.aimed=heading(nearest(foes)) + 0.1", "position"),
            ("actors.boss.intro=1", "count"),
            ("params.rank=0.53", "count"),
        ]:
            self.assertEqual(self.compare(pattern, 0.5, 0, error)["difference"], difference, error)

    def test_the_games_match(self):
        patterns, different, gaps = packaged_patterns(), {}, []
        self.assertEqual(len(patterns), 311)
        for pattern in patterns:
            with self.subTest(str(pattern)):
                results = self.results(pattern)
                self.assertTrue(all(result["most_projectiles"] > 0 for result in results))
                if any(result["difference"] for result in results):
                    different[str(pattern.relative_to("/usr/share/games"))] = results
                else:
                    gaps.append(max(result["largest_gap"] for result in results))
        print(f"{len(gaps)} of {len(patterns)} match; the largest gap is {max(gaps)} pixels")
        self.assertEqual(set(different), DIFFERENT, json.dumps(different))
        self.assertGreaterEqual(len(gaps), 300)


if __name__ == "__main__":
    unittest.main()
