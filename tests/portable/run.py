#!/usr/bin/env python3
"""Checks that every arena's long fight has the hashes in pins.txt, here or on every target."""

from __future__ import annotations

import argparse
import filecmp
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from targets import ON_REQUEST, ROOT, TARGETS, THREADS, Target

PINS = Path(__file__).with_name("pins.txt")
BUNDLED = [path for path in (ROOT / "examples/arenas").glob("*.yaml") if not path.name.endswith(".test.yaml")]
ARENAS = [*sorted(BUNDLED), *sorted((ROOT / "tests/travel").glob("*.yaml"))]
NAMES = [arena.stem for arena in ARENAS]


class CheckError(Exception):
    pass


def output_of(command: list[str], folder: Path) -> str:
    """The output goes through files, as wine's server would hold a pipe open after the program has ended."""
    settings = {"WINEPREFIX": str(folder / "wine"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
    settings["LC_ALL"] = "C.UTF-8"
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+", errors="replace") as errors:
        status = subprocess.call(
            command, cwd=folder, env=os.environ | settings, stdout=out, stderr=errors, timeout=1200
        )
        out.seek(0)
        errors.seek(0)
        if status != 0:
            raise CheckError(f"{' '.join(command)} exits with {status}\n{out.read()[-4000:]}{errors.read()[-4000:]}")
        return out.read()


def pack_arenas(bossfight: Path, work: Path) -> None:
    """Packed, so that no target needs libyaml."""
    (work / "packed-鬼").mkdir(parents=True, exist_ok=True)
    for arena in ARENAS:
        output_of([str(bossfight.resolve()), "pack", str(arena), "-o", f"packed-鬼/{arena.stem}.bfe"], work)


def require_lines(printed: str, pinned: list[str]) -> None:
    for got, wanted in zip([*printed.splitlines(), "nothing more"], [*pinned, "nothing more"]):
        if got != wanted:
            raise CheckError(
                f"got    {got}\npinned {wanted}\nIf a rule or an arena was meant to change, run tools/dev pin."
            )


def play(program: list[str], folder: str, work: Path) -> str:
    (work / folder).mkdir(exist_ok=True)
    return output_of([*program, "play", folder, *NAMES], work)


def check_play(program: list[str], folder: str, work: Path) -> None:
    require_lines(play(program, folder, work), PINS.read_text(encoding="utf-8").splitlines())


def check_resume(program: list[str], folder: str, work: Path) -> None:
    last_lines = {line.split()[0]: line for line in PINS.read_text(encoding="utf-8").splitlines()}
    require_lines(output_of([*program, "resume", folder, *NAMES], work), list(last_lines.values()))


def require_same_files(ours: Path, theirs: Path) -> None:
    names = [name + ending for name in NAMES for ending in (".bfs", ".bfr")]
    _, different, missing = filecmp.cmpfiles(ours, theirs, names, shallow=False)
    if different or missing:
        raise CheckError(f"{ours.name} and {theirs.name} write different bytes: {' '.join(different + missing)}")


def build(target: Target, work: Path) -> list[str]:
    """Returns the command that runs its program."""
    folder = work / f"build-{target.name}"
    if not (folder / "build.ninja").exists():
        output_of([*target.setup_command(), str(folder), str(ROOT)], work)
    output_of(["ninja", "-C", str(folder), "-j1", *target.outputs()], work)
    return [*target.runner, str(folder / target.outputs()[0])]


def check_target(target: Target, work: Path, built: Path | None) -> bool:
    """All write the very bytes that the reference does, and all read those, so each reads what any other wrote."""
    started = time.monotonic()
    try:
        program = [*target.runner, str(built.resolve())] if built else build(target, work)
        if target is THREADS:
            output_of([*program, *NAMES], work)
        else:
            check_play(program, target.name, work)
            require_same_files(work / target.name, work / "reference")
            check_resume(program, "reference", work)
    except (CheckError, OSError, subprocess.TimeoutExpired) as error:
        print(f"  FAILED  {target.name}: {error}", flush=True)
        return False
    print(f"  ok      {target.name} ({time.monotonic() - started:.0f} s)", flush=True)
    return True


def run(args: argparse.Namespace, work: Path) -> bool:
    program = [str(args.portable.resolve())]
    pack_arenas(args.bossfight, work)
    if args.action == "pin":
        PINS.write_text(play(program, "reference", work), encoding="utf-8")
        return True
    check_play(program, "reference", work)
    check_resume(program, "reference", work)
    chosen = [target for target in TARGETS + ON_REQUEST if target.name == args.only] or TARGETS
    if args.action != "everywhere":
        return True
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return all(list(pool.map(lambda target: check_target(target, work, args.built), chosen)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["check", "pin", "everywhere"])
    parser.add_argument("bossfight", type=Path, help="the command, which packs the arenas")
    parser.add_argument("portable", type=Path, help="portable.c, built for this machine")
    parser.add_argument("--work", type=Path, help="a folder in which to keep the builds")
    names = [target.name for target in TARGETS + ON_REQUEST]
    parser.add_argument("--only", choices=names, help="one target of `everywhere`")
    parser.add_argument("--built", type=Path, help="that target's program, if another build has made it")
    args = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory() as scratch:
            return 0 if run(args, (args.work or Path(scratch)).resolve()) else 1
    except CheckError as error:
        print(error, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
