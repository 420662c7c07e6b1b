"""The real window on Xvfb, with real key presses. Timed presses are made in a pause, so a slow machine only waits."""

import os
import re
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PATIENCE = 120  # seconds; only a failing test waits this long
WIDTH, HEIGHT = 640, 360
EVEN_ROWS = range(0, HEIGHT, 2)
KEY_CAP = (0xD8, 0xD0, 0xC4)
SKIPPED = 77  # to Meson

# Oni, who wastes no time, with the player one step out of reach.
ARENA = """bossfight: 1
include: ["oni.yaml"]
actors:
  oni: {intro: 5, idle: 5}
  player: {at: [0, 0, 3.5]}
"""
FIRST_BLOW = 55


def end(process):
    process.terminate()
    process.wait()


class WindowTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        shutil.copy(Path(os.environ["ARENAS"]) / "oni.yaml", self.folder)
        (self.folder / "quick.yaml").write_text(ARENA)
        # -r switches off auto-repeat, which would add presses if xdotool stalled with a key down.
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder.name, "-r", "-nolisten", "tcp", "-noreset"]
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", *screen], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self.addCleanup(end, server)
        with server.stdout:
            display = ":" + server.stdout.readline().strip()
        # There is no such audio driver, and so no sound.
        self.env = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "absent"}
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self.env["DBUS_SYSTEM_BUS_ADDRESS"] = "disabled:"

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, check=False).stdout.strip()

    def wait_until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            if time.monotonic() > deadline or self.game.poll() is not None:
                self.fail(f"never saw {what}; exit status {self.game.poll()}; output:\n{self.output()}")
            time.sleep(0.02)
        return found

    def start(self, *arguments, **env):
        command = [os.environ["BOSSFIGHT_SDL"], *arguments, "--software", "--log", "--size", f"{WIDTH}x{HEIGHT}"]
        self.open_window(command, "bossfight", env)

    def open_window(self, command, title, env):
        with (self.folder / "output").open("w") as output:
            self.game = subprocess.Popen(command, cwd=self.folder, env=self.env | env, stdout=output, stderr=output)
        self.addCleanup(end, self.game)
        self.wait_until(lambda: self.count_pixels(lambda *color: any(color)) > 1000, "a picture")
        self.window = self.wait_until(lambda: self.xdotool("search", "--name", title), "the window")
        self.xdotool("windowfocus", "--sync", self.window)

    def output(self):
        return (self.folder / "output").read_text()

    def see_line(self, line):
        self.wait_until(lambda: line in self.output(), line)

    def see_title(self, pattern):
        return self.wait_until(lambda: re.search(pattern, self.xdotool("getwindowname", self.window)), pattern)

    def see_tick(self, tick):
        self.see_title(f"paused at tick {tick} ")

    def step(self, ticks, to):
        self.xdotool("key", "--repeat", ticks, "--delay", 6, "period")
        self.see_tick(to)

    def count_pixels(self, wanted, rows=EVEN_ROWS):
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        start = struct.unpack_from(">I", dump)[0] + 12 * struct.unpack_from(">I", dump, 76)[0]
        places = (start + 4 * (y * WIDTH + x) for y in rows for x in range(0, WIDTH, 2))
        return sum(wanted(dump[at + 2], dump[at + 1], dump[at]) for at in places)

    def shows_death(self):
        """Whether the letters of YOU DIED are there."""
        return self.count_pixels(lambda *color: color == (0xF0, 0x48, 0x38), range(HEIGHT)) > 30

    def shows_error(self):
        return self.count_pixels(lambda r, g, b: r > 150 and 0.6 < g / r < 0.66 and 0.4 < b / r < 0.48) > 20

    def quit(self):
        self.xdotool("key", "q", "Return")
        self.assertEqual(self.game.wait(PATIENCE), 0, self.output())

    def test_a_deflect_a_death_and_a_retry(self):
        self.start("quick.yaml")
        self.assertIn("playing without sound", self.output())
        self.xdotool("keydown", "p", "keyup", "p", "keydown", "w")
        self.step(24, to=24)
        self.xdotool("keyup", "w")
        self.step(FIRST_BLOW - 26, to=FIRST_BLOW - 2)
        self.xdotool("key", "k")
        self.step(3, to=FIRST_BLOW + 1)
        self.see_line(f"{FIRST_BLOW} Crushing Blow on you: perfect, 2 early")
        self.assertFalse(self.shows_death())

        self.xdotool("key", "p")
        self.see_line(" you: down")
        self.wait_until(self.shows_death, "the death panel")

        self.xdotool("key", "p", "r")
        self.see_tick(0)
        self.wait_until(lambda: not self.shows_death(), "the new fight")
        self.xdotool("key", "p")
        self.wait_until(lambda: self.output().count("0 Oni: phase 1 Heavy") == 2, "the second attempt")
        self.quit()

    def test_reload_rewind_save_and_scrub(self):
        self.start("quick.yaml", SDL_AUDIODRIVER="dummy")
        self.xdotool("key", "p")
        self.step(8, to=8)
        oni = self.folder / "oni.yaml"
        text = oni.read_text()
        self.assertFalse(self.shows_error())
        oni.write_text(text.replace("startup: 45", "startop: 45"))
        self.wait_until(self.shows_error, "the error")
        oni.write_text(text.replace("startup: 45", "startup: 70"))
        self.wait_until(lambda: not self.shows_error(), "the reload")
        self.step(32, to=40)
        self.assertRegex(self.output(), r"(?m)^(10 .* lands on 80|13 .* lands on 83)$")
        self.xdotool("key", "comma")
        self.see_tick(39)
        self.xdotool("key", "F6", "keydown", "BackSpace")
        self.see_tick(8)
        self.xdotool("keyup", "BackSpace")
        self.quit()
        self.assertNotIn("without sound", self.output())

        self.wait_for_blank_screen()
        self.start("quick-1.replay")
        self.see_tick(39)
        self.xdotool("mousemove", 66 + (WIDTH - 155) // 3, HEIGHT - 10, "click", 1)
        self.see_tick(13)
        self.quit()

    def wait_for_blank_screen(self):
        deadline = time.monotonic() + PATIENCE
        while self.count_pixels(lambda *color: any(color)) > 1000:
            self.assertLess(time.monotonic(), deadline)

    def test_the_menu_opens_an_arena_and_the_window_can_be_resized(self):
        self.start()
        self.xdotool("key", "Up", "Return")
        self.see_title("^Namahage - ")
        self.xdotool("windowsize", self.window, WIDTH, HEIGHT // 2)
        # The ground is the brightest row, and moves up with the window's bottom.
        ground = range(int(0.85 * HEIGHT / 2), int(0.85 * HEIGHT / 2) + 2)
        self.wait_until(lambda: self.count_pixels(lambda *color: min(color) > 150, ground) > WIDTH // 4, "the ground")
        self.xdotool("key", "q", "Return")
        self.see_title("^bossfight$")
        self.quit()

    def test_azerty_moves_by_place_and_shows_its_own_letters(self):
        def opening_card():
            self.start("quick.yaml")
            self.wait_until(lambda: self.count_pixels(lambda *color: color == KEY_CAP) > 100, "the keys")
            return self.count_pixels(lambda *color: color == KEY_CAP, range(HEIGHT))

        qwerty = opening_card()
        self.quit()
        self.wait_for_blank_screen()
        subprocess.run(["setxkbmap", "fr"], env=self.env, check=True)
        self.assertNotEqual(opening_card(), qwerty)
        self.xdotool("key", "p", "q", "keydown", "z")
        self.xdotool("key", "--repeat", FIRST_BLOW + 1, "--delay", 6, "colon")
        self.see_line(f"{FIRST_BLOW} Crushing Blow on you: hit")
        self.xdotool("keyup", "z", "key", "a", "Return")
        self.assertEqual(self.game.wait(PATIENCE), 0, self.output())

    def test_a_hangup_still_writes_the_recording(self):
        # Under nohup the game would inherit an order to ignore it.
        self.addCleanup(signal.signal, signal.SIGHUP, signal.signal(signal.SIGHUP, signal.SIG_DFL))
        self.start("quick.yaml", "--record", "a.replay")
        self.xdotool("key", "p")
        self.see_tick(0)
        self.step(3, to=3)
        self.game.send_signal(signal.SIGHUP)
        self.assertEqual(self.game.wait(PATIENCE), 0)
        self.assertGreater((self.folder / "a.replay").stat().st_size, 0)

    def test_the_short_example_draws_a_telegraph_and_can_be_won(self):
        arena = Path(__file__).parents[1] / "terminal/arenas/standoff.yaml"
        self.open_window(
            [os.environ["SDL_EXAMPLE"], arena],
            "j poke",
            {"SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_RENDER_DRIVER": "software"},
        )
        for name, wanted in {
            "the boss": lambda *color: color == (0xD0, 0x60, 0xD0),
            "the player": lambda *color: color == (0x40, 0xC8, 0xF0),
            "the coming blow": lambda red, green, blue: red > green > blue,
        }.items():
            self.wait_until(lambda wanted=wanted: self.count_pixels(wanted) > 100, name)
        self.xdotool("key", "j")
        self.see_title("^victory")
        self.xdotool("key", "r")
        self.see_title("^running")
        self.xdotool("key", "Escape")
        self.assertEqual(self.game.wait(PATIENCE), 0, self.output())


if __name__ == "__main__":
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        print("needs Xvfb and xdotool")
        sys.exit(SKIPPED)
    unittest.main()
