"""The man pages, and what all programs have in common."""

import os
import re
import shutil
import unittest
from pathlib import Path

from harness import PROGRAMS, CommandTest

PAGES = Path(os.environ["BUILD_DIR"]) / "apps" / "cli" / "man"


def words(text):
    return " ".join(text.split())


@unittest.skipUnless(shutil.which("mandoc"), "needs mandoc")
class Pages(CommandTest):
    def test_they_are_clean(self):
        for name in PROGRAMS:
            self.assertEqual(self.execute("mandoc", "-Tlint", PAGES / f"{name}.1").stdout, "")

    def test_they_read_as_the_help_does(self):
        commands = re.findall(r"^  ([a-z]+) ", self.call("--help").stdout, re.MULTILINE)
        for name, *command in [[name] for name in PROGRAMS if name != "bossfight"] + [
            ["bossfight", c] for c in commands
        ]:
            page = self.execute("mandoc", "-Tascii", "-Owidth=999", PAGES / f"{name}.1").stdout
            page = words(re.sub(".\b", "", page))
            usage, _, purpose, *rest = self.execute(PROGRAMS[name], *command, "--help").stdout.splitlines()
            own_options = rest[rest.index("options:") + 1 : -2]
            for line in [usage.removeprefix("usage: "), purpose, *own_options]:
                self.assertIn(words(line), page)


class EveryProgram(CommandTest):
    def test_tells_its_name_and_the_one_version(self):
        version = self.call("--version").stdout.split()[1]
        self.assertEqual(self.call("sim", "--version").stdout, f"bossfight {version}\n")
        for name, program in PROGRAMS.items():
            self.assertEqual(self.execute(program, "--version").stdout, f"{name} {version}\n")

    def test_refuses_a_slip_in_the_same_way(self):
        for name, program in PROGRAMS.items():
            said = self.execute(program, "--hlep", status=2).stderr
            self.assertRegex(said, f"^{name}: error: .*'--hlep'; did you mean '--help'\\?\n$")


if __name__ == "__main__":
    unittest.main()
