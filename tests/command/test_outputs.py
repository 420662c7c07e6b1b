"""What an output may replace, and when a path that cannot be written is found."""

import os
import stat
import subprocess
import unittest

from harness import BOSSFIGHT, CommandTest

WRITERS = {
    "export": ["-o"],
    "pack": ["-o"],
    "run": ["--ticks=1", "--record"],
    "prove": ["--budget=1", "--witness"],
    "report": ["--budget=0", "--fights=1", "-o"],
}
ARENA = "bossfight: 1\ninclude: [parts/cast, base.bfe]\n"
CAST = "actors: {player: {role: player, at: [0, 0]}}\n"


class Outputs(CommandTest):
    def setUp(self):
        super().setUp()
        self.call("pack", self.write("base.yaml", "bossfight: 1\nactors: {rock: {at: [3, 3]}}\n"), "-o", "base.bfe")
        self.write("parts/cast", CAST)
        self.write("main.yaml", ARENA)

    def contents(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def assert_refused(self, path, why, commands=WRITERS):
        before = self.contents()
        for command in commands:
            with self.subTest(command=command, path=path):
                self.assertRegex(self.refusal(command, "main.yaml", *WRITERS[command], path), f"cannot write .*{why}")
        self.assertEqual(self.contents(), before)

    def test_the_arena_and_its_includes_by_any_path(self):
        (self.folder / "soft").symlink_to("parts/cast")
        os.link(self.folder / "base.bfe", self.folder / "hard")
        self.assert_refused("parts/../main.yaml", "the arena itself")
        for path in ("parts/cast", "base.bfe", "soft", "hard", self.folder / "parts/cast"):
            self.assert_refused(path, "the arena includes it")

    def test_the_sources_of_other_encounters_even_with_mistakes(self):
        for name, content in {
            "other.yaml": "# nothing yet\n",
            "OTHER.YML": "[ broken",
            "kit": "# Shared attacks\n\nattacks:\n\tslam: {",
            "notepad.txt": "bossfight: 1\r\n".encode("utf-16"),
            "marked": "---\nbossfight: 1\n",
            "exported.json": '{\n  "bossfight": 1\n}',
        }.items():
            self.assert_refused(self.write(name, content), "looks like an arena")
        (self.folder / "innocent.replay").symlink_to("other.yaml")
        self.assert_refused("innocent.replay", "looks like an arena")

    def test_scripts(self):
        self.assert_refused(self.write("win.txt", "# wins\n0 player face 90\n"), "input script")
        self.assertIn("input script", self.refusal("run", "oni", "--clear", "--record", "win.txt"))
        with open(self.folder / self.write("idle", "# does nothing\n"), encoding="utf-8") as script:
            command = [BOSSFIGHT, "run", "oni", "--input", "-", "--record", "idle"]
            done = subprocess.run(command, stdin=script, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertRegex(f"{done.returncode} {done.stderr}", "^2 .*the script itself")

    def test_a_replay_or_a_packed_arena_gives_way_only_to_its_own_kind(self):
        for _ in range(2):
            self.call("run", "main.yaml", "--ticks=1", "--record", "a.replay")
            self.call("pack", "oni", "-o", "oni.bfe")
            self.call("report", "main.yaml", *WRITERS["report"], "a.html")
        self.assert_refused("a.replay", "a replay", ["pack", "report"])
        self.assert_refused("oni.bfe", "a packed arena", ["run", "prove", "report"])

    def test_a_path_that_cannot_be_written_is_found_before_any_output(self):
        (self.folder / "astray").symlink_to("absent/out")
        for path in ("absent/out", "parts", "main.yaml/out", "", "x" * 300, "astray"):
            self.assert_refused(path, "")

    @unittest.skipIf(os.geteuid() == 0, "root may write any file")
    def test_a_read_only_file_stays(self):
        (self.folder / self.write("out", "old")).chmod(0o444)
        self.assert_refused("out", "Permission denied")

    def test_a_replaced_file_keeps_its_mode(self):
        out = self.folder / self.write("out", "old")
        for mode in (0o600, 0o664, 0o755):
            out.chmod(mode)
            self.call("pack", "oni", "-o", "out")
            self.assertEqual(stat.S_IMODE(out.stat().st_mode), mode)

    def test_what_a_killed_run_with_the_same_process_id_left_is_no_obstacle(self):
        self.execute("sh", "-c", 'touch ".bossfight-$$.tmp"; exec "$0" pack oni -o out', BOSSFIGHT)
        self.assertEqual(self.call("check", "out").stdout, "out: ok\n")

    def test_a_link_to_a_file_that_is_not_there_yet_stays_a_link(self):
        (self.folder / "link").symlink_to("real")
        self.call("pack", "oni", "-o", "link")
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertEqual(self.call("check", "real").stdout, "real: ok\n")

    def test_a_starters_schema_replaces_only_a_schema(self):
        self.call("new", "first.yaml")
        self.call("new", "second.yaml")
        (self.folder / "parts/bossfight.schema.json").symlink_to("cast")
        before = self.contents()
        self.assertIn("other than a schema", self.refusal("new", "parts/third.yaml"))
        self.assertEqual(self.contents(), before)

    def test_a_reader_that_stops_early_does_not_cost_the_recording(self):
        reader, writer = os.pipe()
        os.close(reader)
        command = [BOSSFIGHT, "run", "oni", "--json", "--ticks=9000", "--record", "a.replay"]
        subprocess.run(command, stdout=writer, stderr=subprocess.DEVNULL, cwd=self.folder, check=False)
        os.close(writer)
        self.assertIn('"ticks": 9000', self.call("replay", "a.replay", "--json").stdout)


if __name__ == "__main__":
    unittest.main()
