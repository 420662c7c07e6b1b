"""Runs one contender, for its time or under callgrind."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

HERE = Path(__file__).resolve().parent


class BenchError(Exception):
    pass


@dataclass(frozen=True)
class Contender:
    label: str
    work: str  # a sub-command of the program or, with `lua`, a script and its first argument
    length: int  # of a timed run
    counted: int  # instructions are those of twice this length, less those of this length; 0 for none
    size: int = 0
    lua: str = ""  # the interpreter
    overrides: tuple[str, ...] = ()
    counts_steps_only: bool = False  # the instructions inside bf_fight_step


@dataclass(frozen=True)
class Report:
    seconds: float
    units: int
    events: int
    digest: int
    memory: int
    worst: float = 0  # the seconds of one tick


def output_of(command: list[str], given: str = "") -> str:
    done = subprocess.run(command, input=given, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise BenchError(f"{' '.join(command)} failed:\n{done.stderr.rstrip()}")
    return done.stdout


class Build:
    def __init__(self, folder: Path) -> None:
        self.program = str(folder / "tests" / "bench" / "bench")
        if not Path(self.program).is_file():
            raise BenchError(f"there is no {self.program}; configure with -Dbench=true, and build")

    @cached_property
    def description(self) -> str:
        """The compiler and its optimisation, such as "gcc 12.2.0 -O2"."""
        return output_of([self.program, "--build"]).strip()

    @cached_property
    def works(self) -> list[str]:
        return re.findall(r"^  (\S+)", output_of([self.program, "--help"]), re.MULTILINE)

    @cached_property
    def oni_script(self) -> str:
        return output_of([self.program, "oni-script"])

    def lacks(self, contender: Contender) -> str:
        """The package that a baseline needs and this machine does not have, or ""."""
        if contender.lua:
            return "" if shutil.which(contender.lua) else contender.lua
        return "libbulletml-dev" if "bulletml" in contender.work and contender.work not in self.works else ""

    def run(self, contender: Contender, length: int, under: tuple[str, ...] = ()) -> Report:
        counts = [str(length), str(contender.size)]
        if not contender.lua:
            return Report(
                **json.loads(output_of([*under, self.program, contender.work, *counts, *contender.overrides]))
            )
        script, variant = contender.work.split()
        command = [*under, contender.lua, str(HERE / "lua" / script), variant, *counts]
        return Report(**json.loads(output_of(command, self.oni_script if script == "oni.lua" else "")))

    def count(self, contender: Contender, length: int) -> tuple[int, int]:
        """Instructions and units. The program turns the counting on itself, which spares its set-up the slowdown."""
        with tempfile.TemporaryDirectory() as folder:
            profile = Path(folder, "callgrind.out")
            at_start = "yes" if contender.lua else "no"
            under = ("valgrind", "--tool=callgrind", f"--instr-atstart={at_start}", f"--callgrind-out-file={profile}")
            inside = ("--toggle-collect=bf_fight_step",) if contender.counts_steps_only else ()
            units = self.run(contender, length, under + inside).units
            total = re.search(r"^totals: ([1-9]\d*)", profile.read_text(errors="replace"), re.MULTILINE)
        if not total:
            raise BenchError("callgrind counted nothing; configure the build anew, now that valgrind is installed")
        return int(total[1]), units

    def instructions(self, contender: Contender) -> float:
        with ThreadPoolExecutor() as pool:
            lengths = (contender.counted, 2 * contender.counted)
            (short, short_units), (long, long_units) = pool.map(partial(self.count, contender), lengths)
        return (long - short) / (long_units - short_units)
