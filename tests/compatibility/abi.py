#!/usr/bin/env python3
"""Holds the library to what was released.

abi.xml is abidw's dump of it. api.txt lists what a program's source relies on and a dump does not hold to: the names of
fields, constants that no function's type mentions, and macros. `record` renews the dump, but can only add to the list.
"""

from __future__ import annotations

import argparse
import os
import platform
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
HEADERS = HERE.parents[1] / "include/bossfight"
DUMP = HERE / "abi.xml"
LISTING = HERE / "api.txt"

CHANGE_WITH_RELEASES = {"BF_VERSION_MINOR", "BF_VERSION_PATCH", "BF_RULES_VERSION"}
LEFT_OUT = ["corpus-path", "comp-dir-path", "show-locs", "elf-needed", "parameter-names"]


def without_names(prototype: str) -> str:
    return re.sub(r"\s*\b\w+(?=[,)])(?<!\(void)", "", " ".join(prototype.split()))


def expressions_in(source: str) -> list[str]:
    """Each is a number that the headers fix."""
    found = re.findall(r"#define (BF_\w+) \(?-?\d", source)
    for body in re.findall(r"typedef enum \w+ \{(.*?)\}", source, re.DOTALL):
        found += re.findall(r"BF_\w+", body)
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", source, re.DOTALL):
        found.append(f"sizeof({name})")
        flat = re.sub(r"\(\*(\w+)\)\(.*?\)", r"\1", body, flags=re.DOTALL)
        fields = re.findall(r"(\w+)(?:\[\d+\])?\s*[,;]", flat)
        found += [f"offsetof({name}, {field})" for field in fields if field != "reserved"]
    return [expression for expression in found if expression not in CHANGE_WITH_RELEASES]


def list_api(headers: Path) -> set[str]:
    source = re.sub(r"//.*", "", "".join(path.read_text() for path in sorted(headers.glob("*.h"))))
    prints = "".join(f'printf("{each} = %ld\\n", (long)({each}));' for each in expressions_in(source))
    program = f'#include "bossfight.h"\n#include <stdio.h>\nint main(void) {{{prints}}}'
    with tempfile.TemporaryDirectory() as folder:
        compiler = [*shlex.split(os.environ.get("CC", "cc")), f"-I{headers}", "-xc", "-", "-o", f"{folder}/list"]
        subprocess.run(compiler, input=program, text=True, check=True)
        numbers = subprocess.check_output([f"{folder}/list"], text=True).splitlines()
    return {*numbers, *map(without_names, re.findall(r"^BF_API (.*?);", source, re.DOTALL | re.MULTILINE))}


def kept_api() -> set[str]:
    return set(LISTING.read_text().splitlines()) if LISTING.exists() else set()


def dump_of(library: Path) -> str:
    command = [
        "abidw",
        "--suppr",
        str(HERE / "private.abignore"),
        "--exported-interfaces-only",
        "--type-id-style",
        "hash",
    ]
    return subprocess.check_output([*command, *(f"--no-{part}" for part in LEFT_OUT), str(library)], text=True)


def differences(kept: str, now: str) -> str:
    """What abidiff says, or "" if all that is new is added functions."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, "kept.xml"), Path(folder, "now.xml")]
        for path, dump in zip(paths, (kept, now)):
            path.write_text(dump)
        done = subprocess.run(["abidiff", "--no-added-syms", *paths], capture_output=True, text=True, check=False)
    return f"abidiff exits with {done.returncode}\n{done.stdout}{done.stderr}" if done.returncode != 0 else ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["check", "record"])
    parser.add_argument("library", type=Path, help="the shared library, with debugging information")
    arguments = parser.parse_args()
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        print("skipped: the baseline is of Linux on x86-64")
        return 0
    api, dump = list_api(HEADERS), dump_of(arguments.library)
    faults = [f"gone or changed: {line}" for line in sorted(kept_api() - api)]
    if "<function-decl" not in dump:
        faults.append(f"{arguments.library} has no debugging information")
    if arguments.action == "check":
        print(
            "".join(f"new, and kept from the next tools/dev abi on: {line}\n" for line in sorted(api - kept_api())),
            end="",
        )
        faults += filter(None, [differences(DUMP.read_text(), dump)])
    elif not faults:
        LISTING.write_text("".join(f"{line}\n" for line in sorted(api)))
        DUMP.write_text(dump)
    print("\n".join(faults), end="\n" if faults else "", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
