"""Inputs that are huge, endless or no files at all."""

import json
import os
import subprocess
import unittest

from harness import BOSSFIGHT, CommandTest

MB = 1 << 20
READERS = {"script": ["run", "oni", "--input"], "replay": ["replay"], "results": ["sim", "oni", "--merge"]}


class LimitTest(CommandTest):
    def refused(self, reader, path):
        """What it says, after seeing that it took less than 256 MB."""
        command = [BOSSFIGHT, *READERS[reader], path]
        with subprocess.Popen(command, cwd=self.folder, stderr=subprocess.PIPE, encoding="utf-8") as process:
            said = process.stderr.read()
            _, status, usage = os.wait4(process.pid, 0)
        self.assertEqual(os.waitstatus_to_exitcode(status), 2, said)
        if os.environ["SANITIZE"] == "none" and os.uname().sysname == "Linux":
            self.assertLess(usage.ru_maxrss * 1024, 256 * MB)
        return said

    def sparse(self, start, size):
        os.truncate(self.folder / self.write("huge", start), size)
        return "huge"


class NoFiles(LimitTest):
    def test_each_reader_refuses_each(self):
        os.mkfifo(self.folder / "pipe")
        reasons = {
            "/dev/zero": "larger than 16 MB|not a plain file",
            ".": "Is a directory",
            "pipe": "nothing writes to|not a plain file",
            self.sparse(b"", 1 << 32): "larger than (16 MB|1 GB)",
        }
        for reader in READERS:
            for path, reason in reasons.items():
                with self.subTest(reader=reader, path=path):
                    self.assertRegex(self.refused(reader, path), f"^{path}: error: cannot read .*({reason})")

    def test_a_pipe_may_take_its_time(self):
        script = '(sleep 1; echo 5 oni damage 1) | "$0" run oni --ticks 9 --input /dev/stdin'
        self.assertIn("oni loses 1 HP", self.execute("sh", "-c", script, BOSSFIGHT).stdout)


class Scripts(LimitTest):
    def said(self, script):
        return self.refused("script", self.write("s.txt", script))

    def test_lines(self):
        self.assertEqual(self.events("\n" * 199_999 + "5 oni damage 1"), self.events("5 oni damage 1"))
        self.assertEqual(self.said("\n" * 200_001), "s.txt:200001:1: error: a script has 200000 lines at most\n")

    def test_the_length_of_a_line(self):
        self.assertEqual(self.events("#" * 4096), self.events(""))
        self.assertEqual(self.said("\n" + "#" * 4097), "s.txt:2:1: error: a line has 4096 bytes at most\n")

    def test_joins(self):
        lines = [f"{2 * n} p{n} join\n{2 * n + 1} p{n} leave\n" for n in range(5001)]
        self.assertEqual(self.events("".join(lines[:5000]), ticks=0)[-1]["type"], "summary")
        self.assertRegex(self.said("".join(lines)), "^s.txt:10001:13: error: a script has 5000 joins at most")

    def test_errors(self):
        for line in ("x\n", "1 nobody leave\n"):
            said = self.said(line * 20_000)
            self.assertEqual(said.count(": error: "), 101)
            self.assertIn("the rest is not checked", said)


class Replays(LimitTest):
    def test_one_is_no_arena(self):
        self.call("run", "oni", "--ticks", 1, "--record", "a.replay")
        self.assertIn("is a replay, not an arena", self.refusal("run", "a.replay"))

    def test_a_large_one_is_read(self):
        self.call("run", "oni", "--ticks", 1, "--record", "a.replay")
        self.assertIn("damaged", self.refused("replay", self.sparse((self.folder / "a.replay").read_bytes(), 129 * MB)))


class Results(LimitTest):
    def said(self, text):
        return self.refused("results", self.write("r.json", text))

    def test_depth_and_breadth(self):
        self.assertIn("not what 'bossfight sim --json' prints", self.said("[" * MB))
        self.assertIn("1000000 values at most", self.said("[" + "[]," * (5 * MB)))

    def test_rows(self):
        row = {"figure": "deaths", "detail": "", "index": 0, "value": 1, "seed": 1}
        rows = [row | {"name": str(n)} for n in range(4001)]
        self.assertIn("4000 rows at most", self.said(json.dumps({"tally": rows, "seeds": []})))

    def test_ranges_of_seeds(self):
        seeds = [{"first": 2 * n, "last": 2 * n} for n in range(10_001)]
        arena = {"figure": "setup", "name": "encounter", "detail": "", "index": 0, "value": 1, "seed": 0}
        self.assertIn("at most 10000 ranges", self.said(json.dumps({"tally": [arena], "seeds": seeds})))


if __name__ == "__main__":
    unittest.main()
