"""tools/tidy.py skips a source only while nothing that could change its findings has changed."""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TIDY = Path(__file__).resolve().parents[2] / "tools/tidy.py"
FILES = {
    ".clang-tidy": "Checks: '*'\n",
    "a.c": '#include "a b.h"\n',
    "a b.h": "int a;\n",
    "b.c": "int b;\n",
    "build/build.ninja": "rule cc\n command = cc -MD -MF $out.d -c $in -o $out\n deps = gcc\n depfile = $out.d\n"
    "build a.o: cc ../a.c\nbuild b.o: cc ../b.c\n",
    # It logs the source, which is its last argument, and fails for one that has the word "bad" in it.
    "tidy": '#!/bin/sh\n[ "$1" != --version ] || exit 0\nfor last; do :; done\necho "${last##*/}" >>log\n'
    '! grep -q bad "$last"\n',
}


class Cache(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        build = self.folder / "build"
        build.mkdir()
        for name, text in FILES.items():
            (self.folder / name).write_text(text, "utf-8")
        (self.folder / "tidy").chmod(0o755)
        commands = [{"directory": str(build), "file": f"../{n}.c", "output": f"{n}.o", "command": "cc"} for n in "ab"]
        (build / "compile_commands.json").write_text(json.dumps(commands), "utf-8")
        subprocess.run(["ninja", "-C", build], check=True, capture_output=True)
        self.assertEqual(self.checked(), ["a.c", "b.c"])

    def checked(self, *options, status=0):
        (self.folder / "log").write_text("", "utf-8")
        command = [sys.executable, TIDY, "./tidy", "build", *options]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return sorted((self.folder / "log").read_text("utf-8").split())

    def test_each_change_checks_the_sources_that_it_touches(self):
        self.assertEqual(self.checked(), [])
        for name, expected in (("b.c", ["b.c"]), ("a b.h", ["a.c"]), (".clang-tidy", ["a.c", "b.c"])):
            (self.folder / name).write_text(FILES[name] + "\n", "utf-8")
            self.assertEqual(self.checked(), expected, name)
        self.assertEqual(self.checked("--checks=other"), ["a.c", "b.c"])

    def test_a_source_with_findings_is_checked_every_time(self):
        (self.folder / "b.c").write_text("int bad;\n", "utf-8")
        self.assertEqual([self.checked(status=1), self.checked(status=1)], [["b.c"], ["b.c"]])


if __name__ == "__main__":
    unittest.main()
