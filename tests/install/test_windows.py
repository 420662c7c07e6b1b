"""The Windows archive from $PACKAGES, under Wine, held against the command that $BOSSFIGHT names."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from harness import ROOT, VERSION, scratch
from pty_game import GameTest

WINE = shutil.which("wine") or "/usr/lib/wine/wine64"
WINESERVER = shutil.which("wineserver") or "/usr/lib/wine/wineserver"
PACKAGES = Path(os.environ["PACKAGES"]).resolve()
WINE_ENV = {"WINEPREFIX": str(PACKAGES / "work/wine"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
WINE_ENV |= {"LC_ALL": "C.UTF-8", "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
FOLDER = "boss fights/鬼 é"

ARENA = """bossfight: 1
include: [std/duel, moves/slam.yaml]
actors:
  player: {extends: duelist, at: [0, 0, -2]}
  ogre: {extends: duel_boss, at: [0, 0, 0], hp: 3, idle: 10, loop: [slam]}
"""
SLAM = "bossfight: 1\nattacks:\n  slam: {name: %s, startup: 20, active: 2, damage: 1, hitbox: {radius: 5}}\n"
unpacked = {}


def finish(command, folder, stdin=b""):
    """The output goes through files, as Wine's services would hold a pipe open after the program has ended."""
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
        done = subprocess.run(
            list(map(str, command)),
            input=stdin,
            cwd=folder,
            env=os.environ | WINE_ENV,
            stdout=out,
            stderr=errors,
            timeout=600,
            check=False,
        )
        out.seek(0)
        errors.seek(0)
        return done.returncode, out.read(), errors.read().decode()


def setUpModule():
    folder = scratch(unittest.addModuleCleanup) / "Program Files ü"
    shutil.unpack_archive(PACKAGES / f"bossfight-{VERSION}-windows-x86_64.zip", folder)
    unpacked["bin"] = next(folder.iterdir()) / "bin"
    # One server for all the tests, which ends by itself soon after them.
    Path(WINE_ENV["WINEPREFIX"]).mkdir(exist_ok=True)
    finish([WINESERVER, "-p10"], folder)
    finish([WINE, "wineboot"], folder)


def program(name="bossfight"):
    return [WINE, str(unpacked["bin"] / f"{name}.exe")]


class WindowsTest(GameTest):
    def setUp(self):
        self.folder = scratch(self.addCleanup)
        self.own = self.folder / FOLDER
        (self.own / "moves").mkdir(parents=True)
        (self.own / "a.yaml").write_text(ARENA)
        (self.own / "moves/slam.yaml").write_text(SLAM % "Old Slam")

    def path(self, name):
        return f"{FOLDER}/{name}".replace("/", "\\")

    def call(self, *arguments, status=0, name="bossfight", **options):
        found, out, errors = finish([*program(name), *arguments], self.folder, **options)
        self.assertEqual(found, status, errors)
        return out if status == 0 else errors

    def assert_as_on_linux(self, *arguments, **options):
        status, out, _ = finish([Path(os.environ["BOSSFIGHT"]).resolve(), *arguments], self.folder, **options)
        self.assertNotEqual(out, b"")
        self.assertEqual(finish([*program(), *arguments], self.folder, **options)[:2], (status, out))


class Command(WindowsTest):
    def test_it_prints_what_it_does_on_linux(self):
        self.assert_as_on_linux("frames", "oni")
        self.assert_as_on_linux("check", "swiper", "--json")
        self.assert_as_on_linux("run", "oni", "--clear", "--json")
        self.assert_as_on_linux("run", "oni", "--input", "-", stdin=b"0 player place 0 0 8\r\n")
        self.assert_as_on_linux("pack", "oni", "-o", "-")

    def test_sim_gives_the_same_figures_on_any_number_of_threads(self):
        self.assert_as_on_linux("sim", "oni", "--fights", 12, "--threads", 4, "--json")

    def test_prove_and_report_take_a_path_as_windows_writes_it(self):
        proof = finish([*program(), "prove", self.path("a.yaml"), "--json", "--budget", 5], self.folder)[1]
        self.assertIn(json.loads(proof)["verdict"], ("fair", "likely_fair", "unfair", "undecided"))
        self.call("report", self.path("a.yaml"), "--fights", 2, "--budget", 1, "-o", self.path("頁.html"))
        page = (self.own / "頁.html").read_bytes()
        self.assertIn(b"Old Slam", page)
        self.assertTrue(page.endswith(b"</html>\n"))

    def test_an_error_names_the_file_and_the_line(self):
        (self.own / "moves/slam.yaml").write_text(SLAM % "鬼, startop: 3")
        self.assertIn(f"{FOLDER}/moves/slam.yaml:3:19: error:", self.call("check", self.path("a.yaml"), status=2))

    def test_a_recording_replaces_the_last_one_but_never_the_arena(self):
        for ticks in (5, 9):
            ran = self.call("run", self.path("a.yaml"), "--ticks", ticks, "--record", self.path("é.replay"), "--json")
        self.assertEqual(self.call("replay", self.path("é.replay"), "--json"), ran)
        refusal = self.call("run", self.path("a.yaml"), "--record", self.path("MOVES/SLAM.YAML"), status=2)
        self.assertIn("the arena includes it", refusal)
        self.assertEqual({path.name for path in self.own.iterdir()}, {"a.yaml", "moves", "é.replay"})

    def test_a_recording_never_replaces_the_script_on_standard_input(self):
        (self.folder / "idle").write_text("# does nothing\n")
        shutil.copy(unpacked["bin"] / "bossfight.exe", self.folder)
        (self.folder / "a.yaml").write_text("bossfight: 1\n")
        command = "bossfight.exe run a.yaml --ticks=1 --input - --record idle < idle"
        self.assertIn("it is the script itself", finish([WINE, "cmd", "/c", command], self.folder)[2])
        self.assertEqual((self.folder / "idle").read_bytes(), b"# does nothing\n")


class Console(WindowsTest):
    def test_play_draws_in_colour_and_reloads_a_saved_include(self):
        game = self.start([*program(), "play", f"Z:{self.own}/a.yaml".replace("/", "\\")], WINE_ENV)
        game.pause_at_start()
        game.step(2)
        self.assertGreater(len(game.colors()), 3)
        (self.own / "moves/slam.yaml").write_text(SLAM % "New Slam")
        game.see("Reloaded a.yaml")
        game.step_to(20)
        game.see("New Slam")
        game.send("\x03")
        self.assertEqual(game.exit_status(), 0)


class OtherPrograms(WindowsTest):
    def test_import_writes_what_it_does_on_linux(self):
        shutil.copytree(ROOT / "tests/fuzz/imports", self.own / "levels")
        for name in ("cave.tmx", "world.ldtk"):
            self.assert_as_on_linux("import", f"{FOLDER}/levels/{name}")

    def test_the_sdl_arena_draws_a_fight_with_the_fonts_that_it_brings(self):
        self.call("oni", "--shot", self.path("鬼.ppm"), "--at", 200, "--size", "640x360", name="bossfight-sdl")
        picture = (self.own / "鬼.ppm").read_bytes()
        self.assertEqual(picture.split(maxsplit=3)[:3], [b"P6", b"640", b"360"])
        self.assertGreater(len(set(picture)), 100)

    def serve(self, name, *arguments):
        """Returns the address on which it listens, and its log."""
        log = self.folder / f"{name}.log"
        with log.open("w") as out:
            command = [*program(name), *map(str, arguments), "--listen", "127.0.0.1:0", "--json"]
            process = subprocess.Popen(command, env=os.environ | WINE_ENV, stdout=out)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        while "\n" not in log.read_text() and process.poll() is None:
            time.sleep(0.05)
        return json.loads(log.read_text().splitlines()[0])["address"], log

    def test_a_bot_fights_on_a_server_through_a_relay(self):
        if not (unpacked["bin"] / "bossfight-server.exe").exists():
            self.skipTest("ENet's source could not be had")
        (self.own / "moves/slam.yaml").write_text(SLAM.replace("damage: 1", "damage: 999, unblockable: true") % "Doom")
        server, log = self.serve("bossfight-server", self.own / "a.yaml", "--rounds", 1)
        relay, _ = self.serve("bossfight-relay", server, "--round-trip", 40)
        told = self.call(relay.replace("127.0.0.1", "localhost"), "--json", name="bossfight-bot").decode()
        ends = [[line for line in text.splitlines() if '"fight_end"' in line] for text in (told, log.read_text())]
        self.assertEqual(len(ends[0]), 1)
        self.assertEqual(*ends)


if __name__ == "__main__":
    unittest.main()
