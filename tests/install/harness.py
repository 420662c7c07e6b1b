"""What the tests of installing and linking share. They follow docs/installing.md, and take their commands from it."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
ARENAS = ROOT / "examples/arenas"
MINIMAL = ROOT / "examples/minimal/minimal.c"
VERSION = re.search(r"(?m)^ *version: '(.*)'", (ROOT / "meson.build").read_text("utf-8"))[1]

CLANG = "clang-14" if shutil.which("clang-14") else "clang"
MINGW = "x86_64-w64-mingw32-"
STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror"]

# Nothing may lead back to the build that runs the tests, or to the developer's repository.
ENVIRONMENT = {k: v for k, v in os.environ.items() if not k.startswith(("GIT_", "DESTDIR", "LD_LIBRARY_PATH"))}
ENVIRONMENT["GIT_CONFIG_GLOBAL"] = os.devnull


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            raise (AssertionError if os.environ.get("CI") == "true" else unittest.SkipTest)(f"there is no {program}")


def run(*command, cwd=None, status=0, **environment):
    """Returns all that it printed."""
    words = [str(word) for word in command]
    done = subprocess.run(
        words,
        cwd=cwd,
        env=ENVIRONMENT | {name: str(value) for name, value in environment.items()},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )
    if done.returncode != status:
        raise AssertionError(f"{' '.join(words)} exits with {done.returncode}:\n{done.stdout[-6000:]}")
    return done.stdout


def scratch(add_cleanup):
    folder = tempfile.TemporaryDirectory()
    add_cleanup(folder.cleanup)
    return Path(folder.name).resolve()


def blocks_under(heading):
    page = (ROOT / "docs/installing.md").read_text("utf-8")
    return re.findall(r"(?ms)^```\w+\n(.*?)^```$", page.split(f"\n## {heading}\n")[1].split("\n## ")[0])


def files_in(folder):
    """Each one's bytes, and whether it can be run."""
    files = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
    kept = {name: path for name, path in files.items() if not name.parts[0].startswith((".git", ".meson"))}
    return {name.as_posix(): (path.read_bytes(), os.access(path, os.X_OK)) for name, path in kept.items()}


def public_functions():
    """Those that any header declares, whether or not it marks them for export."""
    text = run("cc", "-E", "-P", *(ROOT / "include/bossfight").glob("*.h"))
    functions = set(re.findall(r"\b(bf_\w+)\(", text))
    assert "bf_fight_step" in functions
    return functions


def defined_in(binary, *options, nm="nm"):
    lines = run(nm, "--extern-only", "--defined-only", *options, binary).splitlines()
    return {words[2] for line in lines if len(words := line.split()) == 3}


def libraries_needed_by(binary):
    return re.findall(r"NEEDED +(\S+)", run("objdump", "-p", binary))


def without_internals(symbols):
    return {symbol for symbol in symbols if not symbol.startswith("bfi_")}


class GameTest(unittest.TestCase):
    """Each test has a folder of its own, in which game.c is the minimal example."""

    def setUp(self):
        self.folder = scratch(self.addCleanup)
        shutil.copyfile(MINIMAL, self.folder / "game.c")

    def execute(self, *command, **options):
        return run(*command, cwd=self.folder, **options)

    def assert_wins(self, game, arena=ARENAS / "oni.yaml", **environment):
        self.assertIn("victory after", self.execute(self.folder / game, arena, **environment))

    def assert_keeps_its_own_libraries(self, *flags, **environment):
        """Of a game with its own stb_ds and a static libyaml, which links the library with these flags."""
        theirs = self.execute("pkg-config", "--cflags", "stb", "yaml-0.1").split()
        yaml = Path(self.execute("pkg-config", "--variable=libdir", "yaml-0.1").strip(), "libyaml.a")
        self.execute("cc", HERE / "own_libraries.c", "-o", "own", *theirs, *flags, yaml)
        self.assertIn("yaml_parser_parse", defined_in(self.folder / "own"))
        said = self.execute("./own", ARENAS / "oni.yaml", **environment)
        self.assertEqual(said, "3 words, fought to tick 60, 0 calls of the game's allocator meanwhile\n")
