"""Runs clang-tidy on every source of a Meson build, on all cores. Usage: tidy.py CLANG_TIDY BUILD_FOLDER [OPTIONS]

A source that passed is skipped until it, a header that it includes, its command or the checks change. The list of
headers comes from Ninja, so build first.
"""

import functools
import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# The commands may be GCC's. With its default of 225,000 nodes for each function, the analyser takes several minutes.
FLAGS = ["-Wno-unknown-warning-option", "-Xclang", "-analyzer-config", "-Xclang", "max-nodes=40000"]

PLACE = re.compile(r"^\S[^:\n]*(?=:\d+:\d+: )", re.MULTILINE)
FINDING_START = re.compile(r"^(?=\S[^:\n]*:\d+:\d+: error: )", re.MULTILINE)


def commands_by_source(build: Path) -> dict[Path, dict[str, str]]:
    """One command for each source that is not generated; clang-tidy would run once for every target that has it."""
    commands = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        source = Path(entry["directory"], entry["file"]).resolve()
        if build not in source.parents:
            commands[source] = entry
    return commands


def inputs_by_object(build: Path) -> dict[str, list[str]]:
    listing = subprocess.check_output(["ninja", "-C", build, "-t", "deps"], text=True)
    records = re.findall(r"(?m)^(\S.*): #deps .*\(VALID\)\n((?: .*\n)*)", listing)
    return {output: [line.strip() for line in lines.splitlines()] for output, lines in records}


@functools.cache
def file_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def findings(clang_tidy: list[str], database: str, build: Path, source: Path) -> list[str]:
    """Each with its notes, and with paths from the current folder."""
    command = [*clang_tidy, "--quiet", "-p", database, *(f"--extra-arg={flag}" for flag in FLAGS), str(source)]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode == 0:
        return []
    output = PLACE.sub(lambda path: os.path.relpath(build / path[0]), done.stdout)
    return FINDING_START.split(output) if output else [f"{source}: clang-tidy failed\n{done.stderr}"]


def main(clang_tidy: str, build_folder: str, *options: str) -> int:
    build = Path(build_folder).resolve()
    commands = commands_by_source(build)
    inputs = inputs_by_object(build)
    checks = [subprocess.check_output([clang_tidy, "--version"]), file_digest(Path(".clang-tidy")), FLAGS, options]
    passed = build / "tidy-passed"
    passed.mkdir(exist_ok=True)

    def check(source: Path) -> list[str]:
        read = [file_digest(build / path) for path in inputs.get(commands[source]["output"], [])]
        mark = passed / hashlib.sha256(repr([checks, commands[source], read]).encode()).hexdigest()
        result = [] if mark.exists() else findings([clang_tidy, *options], database, build, source)
        # A source that was never built has no list of inputs.
        if read and not result:
            mark.touch()
        return result

    largest_first = sorted(commands, key=lambda source: -source.stat().st_size)
    with tempfile.TemporaryDirectory() as database, ThreadPoolExecutor(os.cpu_count()) as pool:
        Path(database, "compile_commands.json").write_text(json.dumps(list(commands.values())), encoding="utf-8")
        # A finding in a header comes once for every source that includes it.
        found = {finding for result in pool.map(check, largest_first) for finding in result}
    print("".join(sorted(found)), end="")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) >= 3 else __doc__)
