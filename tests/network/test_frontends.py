"""Both frontends as clients of a real server."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from processes import PATIENCE, NetworkTest
from pty_game import GameTest, bossfight


class Frontends(NetworkTest, GameTest):
    def test_the_terminal_plays_and_shows_what_the_server_decided(self):
        server = self.serve("swiper", "--players", 2, "--set", "actors.swiper.intro=600s")
        game = self.start([bossfight(), "play", "--connect", self.relay(server).address()], columns=100, rows=32)
        game.see("waiting for players")
        self.bot(server)
        game.wait_until(lambda: "waiting for players" not in game.text, "the fight's start")
        game.send("u")
        server.wait_for("hit")
        game.send("u")
        game.see("mend refused: cooldown", " P2 ")
        self.assertTrue(server.of("rejected", actor=server.wait_for("seated")["actor"]))
        server.process.terminate()
        game.see("The server has gone.")
        game.send("q\r")
        self.assertEqual(game.exit_status(), 0)

    def test_ten_players_each_have_a_row_and_a_small_window_turns_pages(self):
        server = self.serve("swiper", "--players", 10, "--set", "actors.swiper.intro=600s")
        game = self.start([bossfight(), "play", "--connect", server.address()])
        game.see("waiting for players")
        for seed in range(9):
            self.bot(server, seed)
        rows = [rf" P{number} +█+ \w" for number in range(2, 11)]
        game.wait_until(lambda: all(re.search(row, game.text) for row in rows), "a verdict on every bot")
        self.assertRegex(game.stage, " you █+")
        game.resize(80, 14)
        game.see("1/2 Server", " P8 ")
        game.see("2/2 Server", " P10 ")

    @unittest.skipUnless("BOSSFIGHT_SDL" in os.environ, "SDL is not built")
    def test_the_window_draws_the_arena_that_the_server_sends(self):
        pictures = []
        for arena in ["oni", "swiper"]:
            with tempfile.TemporaryDirectory() as folder:
                shot = Path(folder) / "shot.ppm"
                address = self.serve(arena).address()
                command = [os.environ["BOSSFIGHT_SDL"], "--connect", address, "--shot", shot, "--size", "320x180"]
                subprocess.run(command, check=True, timeout=PATIENCE)
                pictures.append(shot.read_bytes())
        self.assertNotEqual(*pictures)

    def test_mistakes_are_explained(self):
        for arguments, advice in [(["127.0.0.1:port"], "HOST:PORT"), (["127.0.0.1:1", "oni"], "takes no arena")]:
            command = [bossfight(), "play", "--connect", *arguments]
            done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=PATIENCE)
            self.assertEqual(done.returncode, 2)
            self.assertIn(advice, done.stderr)


if __name__ == "__main__":
    unittest.main()
