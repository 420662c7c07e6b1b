#!/usr/bin/env python3
"""Builds the fuzz targets with libFuzzer, ASan and UBSan, and runs them in turn. docs/testing.md describes them."""

from __future__ import annotations

import argparse
import collections
import json
import math
import os
import re
import resource
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Target:
    name: str
    longest_input: int
    reads_words: bool
    deep_function: str  # far behind its decoder, and extern so that it is not inlined away
    share_of_runs: float = 1  # of --runs, for a target that is slow


TARGETS = [
    Target("network", 8192, False, "bfi_predict"),
    Target("replay", 16384, False, "bfi_retune"),
    Target("snapshot", 8192, False, "bfi_land_host_hit"),
    Target("patch", 8192, False, "bfi_retune"),
    Target("packed", 32768, True, "bfi_sweep_projectiles"),
    Target("expression", 1024, True, "bfi_sweep_projectiles"),
    Target("watch", 1024, True, "bf_watch_read"),
    Target("level", 2048, False, "bfi_step_walk"),
    Target("script", 2048, False, "script_step"),
    Target("scenario", 4096, True, "expectations_judge"),
    Target("merge", 12288, False, "sim_sweep_table"),
    Target("import", 8192, False, "pattern_write"),
    Target("keys", 256, False, "keyboard_settle"),
    Target("terminal", 4096, False, "raster_line", 0.15),
    Target("art", 4096, False, "sheet_frame"),
    Target("loader", 12288, True, "bfi_sweep_projectiles"),
]

# Tracing comparisons halves the speed, and with it or the stack's depth a run depends on where memory lies.
C_FLAGS = (
    "-gline-tables-only -fno-sanitize-recover=all -fsanitize=fuzzer-no-link"
    " -fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls"
)

# With so many edges, the entropic schedule takes more time than the targets do. Few inputs are still valid after
# more than two mutations. The timeout is only for hangs.
FUZZER_FLAGS = [
    "-entropic=0",
    "-mutate_depth=2",
    "-reload=0",
    "-timeout=300",
    "-malloc_limit_mb=257",
    "-rss_limit_mb=3072",
]
REPORT_FLAGS = ["-print_final_stats=1", "-print_coverage=1", "-print_funcs=0"]


def call(*command: str | Path, **environment: str) -> str:
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(done.stdout + done.stderr)
    return done.stdout


def build(folder: Path, optimisation: int) -> Path:
    if not (folder / "build.ninja").exists():
        emptied(folder)
        compiler = "ccache clang-14" if shutil.which("ccache") else "clang-14"
        options = ["-Dtests=disabled", "-Dimport=enabled", "-Dsdl=enabled", "-Dterminal=enabled", "-Ddebug=false"]
        options += [f"-Doptimization={optimisation}"]
        options += ["-Db_sanitize=address,undefined", "-Db_lundef=false", "-Dassertions=true", f"-Dc_args={C_FLAGS}"]
        call("meson", "setup", folder, ROOT, *options, CC=compiler)
    call("ninja", "-C", folder, "tests/fuzz/fuzzer")
    return folder / "tests/fuzz/fuzzer"


def words_of(schema: object) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from (word for word in [*schema.get("properties", ()), *schema.get("enum", ())] if isinstance(word, str))
        schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            yield from words_of(part)


def write_dictionary(fuzzer: Path, path: Path) -> None:
    words = sorted(set(words_of(json.loads(call(fuzzer, "--schema")))))
    marks = ["<<: ", "&a ", "*a", "!!str ", "---", "- ", ": ", "..", "null", "forever", "nobody", " and ", "not "]
    path.write_text("".join(f'"{word}"\n' for word in words + marks), encoding="utf-8")


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def last_number(pattern: str, log: str) -> int:
    return int([0, *re.findall(pattern, log)][-1])


def reach(log: str) -> str:
    """For each folder of the library that was entered, how many of its functions were."""
    functions = re.findall(r"^(UN)?COVERED_FUNC: .*/(?:lib|apps/cli|apps)/(\S+)/\w+\.c:\d+$", log, re.MULTILINE)
    total = collections.Counter(folder for _, folder in functions)
    entered = collections.Counter(folder for missed, folder in functions if not missed)
    return ", ".join(f"{folder} {count}/{total[folder]}" for folder, count in sorted(entered.items()))


def fuzz(fuzzer: Path, target: Target, work: Path, corpus: Path, limits: list[str]) -> bool:
    seeds, log_path = emptied(work / "seeds"), work / f"{target.name}.log"
    command = [str(fuzzer), f"--target={target.name}", f"--seeds={seeds}", *limits, *FUZZER_FLAGS, *REPORT_FLAGS]
    command += [f"-max_len={target.longest_input}", f"-artifact_prefix={work / target.name}-"]
    command += [f"-dict={work / 'words.dict'}"] if target.reads_words else []
    started = cpu_seconds()
    with log_path.open("w") as output:
        settings = os.environ | {"UBSAN_OPTIONS": "print_stacktrace=1"}
        status = subprocess.call([*command, str(corpus), str(seeds)], stdout=output, stderr=output, env=settings)
    log = log_path.read_text(encoding="utf-8", errors="replace")
    runs, taken = last_number(r"executed_units: (\d+)", log), last_number(r"mutants_taken: (\d+)", log)
    edges = last_number(r" cov: (\d+)", log)
    print(f"{target.name}: {cpu_seconds() - started:.0f} s of CPU, {runs} runs, {taken} mutants taken, {edges} edges")
    if status != 0:
        print(
            *[line[:200] for line in log.splitlines() if not re.match(r"#\d|\w*COVERED|  \w*COVERED", line)][-60:],
            sep="\n",
        )
        print(f"To run that input again: {fuzzer} --target={target.name} FILE")
        return False
    print(f"    functions entered: {reach(log)}", flush=True)
    if taken == 0 or not re.search(rf"^COVERED_FUNC: .* {target.deep_function} ", log, re.MULTILINE):
        print(f"    it took no mutant, or never came to {target.deep_function}; see {log_path}")
        return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder for builds, logs and findings")
    length = parser.add_mutually_exclusive_group(required=True)
    length.add_argument("--seconds", type=int, help="CPU time for each target, which goes on from its corpus")
    length.add_argument("--runs", type=int, help="runs of each target, from its seeds alone and the same every time")
    parser.add_argument("--corpus", type=Path, help="where --seconds keeps a folder for each target (WORK/corpus)")
    parser.add_argument("--only", action="append", choices=[target.name for target in TARGETS])
    options = parser.parse_args()
    seeded, work = options.runs is not None, options.work.resolve()
    if (options.runs if seeded else options.seconds) <= 0:
        parser.error("the length must be above 0")

    # For a short run, the optimiser would take longer than it saves.
    fuzzer = build(work / "short", 0) if seeded else build(work / "long", 1)
    write_dictionary(fuzzer, work / "words.dict")
    sound = True
    for target in TARGETS:
        if target.name in (options.only or [target.name]):
            corpus = emptied(work / "scratch") if seeded else (options.corpus or work / "corpus") / target.name
            corpus.mkdir(parents=True, exist_ok=True)
            limits = [f"--seconds={options.seconds}"]
            if seeded:
                limits = ["-seed=1", f"-runs={math.ceil(options.runs * target.share_of_runs)}"]
            sound &= fuzz(fuzzer, target, work, corpus, limits)
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
