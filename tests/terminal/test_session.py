"""What `play` gets from the session layer: reloading, recording, replays, going back and bots."""

import json
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from envelope import sealed
from pty_game import GameTest, bossfight

ARENA = """bossfight: 1
include: [std/duel, slam.yaml]
arena: {size: [30, 5, 30]}
actors:
  player: {extends: duelist, at: [0, 0, -2]}
  ogre: {extends: duel_boss, at: [0, 0, 0], hp: 3, idle: 10, loop: [slam]}
"""
SLAM = "bossfight: 1\nattacks:\n  slam: {name: %s, startup: 20, active: 2, damage: 1, hitbox: {radius: 5}}\n"
BLOW = 30


class SessionTest(GameTest):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.arena, self.slam, self.replay = (Path(folder.name) / name for name in ("a.yaml", "slam.yaml", "a.replay"))
        self.arena.write_text(ARENA)
        self.slam.write_text(SLAM % "Old Slam")

    def test_a_saved_include_reloads_and_a_bad_one_is_shown(self):
        game = self.paused(self.arena)
        game.step(2)
        self.slam.write_text(SLAM % "Bad Slam, startop: 3")
        game.see("slam.yaml:3:", "startop")
        game.step(2)
        self.slam.write_text(SLAM % "New Slam")
        game.see("Reloaded a.yaml", "next tick 4 ")
        game.step_to(20)
        game.see("New Slam")
        self.assertNotIn("startop", game.text)

    def test_the_bench_shows_watches_and_lines_through_steps_and_reloads(self):
        game = self.paused(self.arena, "--watch", "ogre.attacking", "--watch", "ready(slam)")
        game.step(2)
        game.see("ogre.attacking = false", "ready(slam) = true", "a.yaml:6 ogre: {extends: duel_boss")
        game.step_to(15)
        game.see("ogre.attacking = true", "slam.yaml:3 slam: {name: Old Slam")
        self.slam.write_text("# a new first line\n" + SLAM % "New Slam, cooldown: 5s")
        game.see("Reloaded a.yaml", "slam.yaml:4 slam: {name: New Slam", "ready(slam) = ")
        game.send("\t")
        game.step(1)
        self.assertNotIn("ready(slam)", game.text)

    def test_a_watch_that_a_reload_breaks_says_why_until_it_is_mended(self):
        self.arena.write_text(ARENA + "vars: {rage: 7}\n")
        game = self.paused(self.arena, "--watch", "rage")
        game.see("rage = 7")
        self.arena.write_text(ARENA)
        game.see("rage = ? unknown name 'rage'")
        self.arena.write_text(ARENA + "vars: {rage: 9}\n")
        game.see("rage = 9")

    def test_a_reload_keeps_to_the_root(self):
        game_folder = self.arena.parent / "game"
        arena, shared = game_folder / "mod" / "a.yaml", game_folder / "slam.yaml"
        arena.parent.mkdir(parents=True)
        arena.write_text(ARENA.replace("slam.yaml", "../slam.yaml"))
        shared.write_text(SLAM % "Old Slam")
        game = self.paused(arena, "--root", f"{game_folder}/mod/..")
        shared.write_text(SLAM % "New Slam")
        game.see("Reloaded a.yaml")
        self.slam.write_text(SLAM % "Far Slam")
        shared.unlink()
        shared.symlink_to(self.slam)
        game.see("a.yaml:2:", "outside")
        game.step_to(20)
        game.see("New Slam")

    def test_errors_keep_clear_of_the_player(self):
        for z in (14, -14):
            self.slam.write_text(SLAM % "Old Slam")
            game = self.paused(self.arena, "--set", f"actors.player.at=[0, 0, {z}]")
            self.slam.write_text(SLAM % "Bad Slam, startop: 3, activ: 3, damag: 3")
            game.see("startop")
            game.step(1)
            self.assertIn("@", game.stage)

    def test_going_back_undoes_a_death(self):
        game = self.paused(self.arena)
        game.step_to(BLOW + 30)
        game.see("YOU DIED")
        game.send("," * 31)
        game.tick -= 31
        game.step(0)
        game.step(2, "k")
        game.see("PERFECT, 1 tick early")

    def test_a_recording_outlives_its_file_and_a_signal(self):
        game = self.paused(self.arena, "--record", str(self.replay))
        game.step_to(BLOW - 2)
        game.step(70, "k")
        game.process.send_signal(signal.SIGTERM)
        self.assertEqual(game.exit_status(), -signal.SIGTERM)
        self.slam.unlink()
        self.assertEqual(self.start([bossfight(), "replay", str(self.replay), "--inputs-only"]).exit_status(), 0)

        game = self.paused(self.replay)
        game.see("replay")
        game.step_to(BLOW + 1)
        game.see("PERFECT, 2 ticks early")
        game.send("\x1b[C")
        game.see(f"next tick {BLOW + 61} ")
        game.send("p")
        game.see(f"next tick {BLOW + 68} ")
        game.send("r")
        game.see("next tick 0 ")

    def replayed(self, path):
        done = subprocess.run([bossfight(), "replay", path, "--json"], capture_output=True, text=True, check=True)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def retry(self, game):
        game.send("r")
        game.tick = 0
        game.step(0)

    def test_every_attempt_is_recorded_whatever_is_edited_between_them(self):
        game = self.paused(self.arena, "--record", str(self.replay))
        game.step(3)
        self.retry(game)
        game.step(4)
        self.arena.write_text(ARENA + "party: 2\nlimits: {players: 7}\n")
        game.see("Reloaded a.yaml.")
        self.retry(game)
        game.step(5)
        self.arena.write_text(ARENA + "tick_rate: 30\n")
        game.see("restarts the fight", "next tick 0 ")
        game.tick = 0
        game.step(2)
        self.retry(game)
        game.step(6)
        game.send("q\r")
        self.assertEqual(game.exit_status(), 0)
        events = self.replayed(self.replay)
        spawns = [event["kind"] for event in events if event["type"] == "spawn"]
        self.assertEqual((spawns.count("ogre"), spawns.count("player"), events[-1]["ticks"]), (5, 6, 6))

    def test_a_recording_whose_folder_has_gone_is_saved_elsewhere(self):
        gone, spare = self.arena.parent / "gone", self.arena.parent / "spare"
        gone.mkdir()
        spare.mkdir()
        game = self.paused(self.arena, "--record", str(gone / "a.replay"), env={"TMPDIR": str(spare)})
        game.step(3)
        gone.rmdir()
        game.send("q\r")
        self.assertEqual(game.exit_status(), 2)
        (saved,) = spare.iterdir()
        self.assertIn(bytes(saved), game.output)
        self.assertEqual(self.replayed(saved)[-1]["ticks"], 3)

    def test_quitting_at_once_keeps_the_last_recording(self):
        subprocess.run(
            [bossfight(), "run", "oni", "--ticks=9", "--record", self.replay], capture_output=True, check=True
        )
        game = self.paused(self.arena, "--record", str(self.replay))
        game.send("q\r")
        self.assertEqual(game.exit_status(), 0)
        self.assertEqual(self.replayed(self.replay)[-1]["ticks"], 9)

    def test_a_replay_that_diverges_under_other_rules_says_so(self):
        rules_version_at, checksum_size = 16, 8
        self.start([bossfight(), "run", "oni", "--ticks=2", "--record", str(self.replay)]).exit_status()
        body = bytearray(self.replay.read_bytes()[:-checksum_size])
        body[rules_version_at] += 1
        body[-1] ^= 1
        self.replay.write_bytes(sealed(body))
        game = self.paused(self.replay, columns=120)
        game.send("..")
        game.see("From tick 1 on", "The rules have changed")

    def test_a_bot_plays(self):
        game = self.paused(self.arena, "--bot", "perfect")
        game.send("p")
        game.see("VICTORY")

    def test_what_cannot_be_recorded_or_replayed_is_refused_at_once(self):
        for arguments, words in (
            ((self.arena, "--record", self.arena), "the arena itself"),
            ((self.arena, "--record", self.slam), "the arena includes it"),
            ((self.arena, "--record", self.replay / "x"), "cannot write"),
            ((self.arena, "--bot", "ace"), "no bot 'ace'"),
        ):
            game = self.play(*map(str, arguments), columns=200)
            self.assertEqual(game.exit_status(), 2)
            self.assertIn(words, game.text)
        self.assertEqual(self.arena.read_text(), ARENA)


if __name__ == "__main__":
    unittest.main()
