"""Runs the bossfight command in a folder of each test's own."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BOSSFIGHT = os.environ["BOSSFIGHT"]
PROGRAMS = {Path(path).name: path for path in os.environ["PROGRAMS"].split(os.pathsep)}
ROOT = Path(__file__).resolve().parents[2]
ARENAS = ROOT / "examples" / "arenas"
BUNDLED = sorted(path for path in ARENAS.glob("*.yaml") if not path.name.endswith(".test.yaml"))
FIXTURES = Path(__file__).resolve().parent / "arenas"

IN_REACH = "0 player place 0 0 8\n"


def select(events, kind, /, **fields):
    return [e for e in events if e["type"] == kind and fields.items() <= e.items()]


class CommandTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def execute(self, *command, status=0, stdin="", **options):
        """A status of None is any that the programs have."""
        done = subprocess.run(
            [str(word) for word in command],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            check=False,
            **options,
        )
        self.assertIn(done.returncode, range(4) if status is None else [status], done.stderr)
        return done

    def call(self, *arguments, **options):
        return self.execute(BOSSFIGHT, *arguments, **options)

    def refusal(self, *arguments):
        """What the command says when it exits with 2 and prints nothing else."""
        done = self.call(*arguments, status=2)
        self.assertEqual(done.stdout, "")
        return done.stderr

    def run_script(self, script, *arguments, arena="oni", ticks=260):
        return self.call("run", arena, "--input", self.write("input.txt", script), "--ticks", ticks, *arguments)

    def events(self, script="", *arguments, **options):
        done = self.run_script(script, "--json", *arguments, **options)
        self.assertEqual(done.stderr, "")
        return [json.loads(line) for line in done.stdout.splitlines()]
