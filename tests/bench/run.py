#!/usr/bin/env python3
"""Runs the library and its baselines side by side, and prints times, instruction counts and targets.

A missed target is only shown. The run fails if a baseline's events differ from the library's or, with --counts, if
a count is more than 10% above its record.
"""

from __future__ import annotations

import argparse
import platform
import shutil
import sys
from pathlib import Path

import counts
import oversized
import patterns
import sweep
from contenders import BenchError, Build, Contender, Report
from rows import MEGABYTE, ROWS, Measure, Row, Target

Figures = dict[Contender, dict[Measure, float]]
Table = list[list[str]]


def require_same_events(row: Row, reports: dict[Contender, Report]) -> None:
    ours = reports[row.contenders[0]]
    if ours.events == 0:
        raise BenchError(f"{row.name}: the library gave no events to compare")
    for contender, theirs in reports.items():
        if (theirs.events, theirs.digest, theirs.units) != (ours.events, ours.digest, ours.units):
            raise BenchError(
                f"{row.name}: {contender.label} gave {theirs.events} events with digest {theirs.digest}, and the "
                f"library {ours.events} with {ours.digest}; `bench --trace`, or BENCH_TRACE=1 for Lua, lists them"
            )


def measure_row(build: Build, row: Row, runs: int, counting: bool) -> Figures:
    """The contenders take turns, so that a slow spell of the machine falls on all of them."""
    present = [contender for contender in row.contenders if not build.lacks(contender)]
    rounds = [{contender: build.run(contender, contender.length) for contender in present} for _ in range(runs)]
    if row.same_events:
        for reports in rounds:
            require_same_events(row, reports)
    figures: Figures = {}
    for contender in present:
        best = min((reports[contender] for reports in rounds), key=lambda report: report.seconds)
        figures[contender] = {"time": best.seconds / best.units, "memory": best.memory}
        figures[contender]["worst"] = min(reports[contender].worst for reports in rounds)
        if counting and contender.counted:
            figures[contender]["instructions"] = build.instructions(contender)
    return figures


def rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def with_unit(measure: Measure, value: float) -> str:
    if measure == "instructions":
        return f"{value:,.0f}"
    if measure == "memory":
        return f"{rounded(value / MEGABYTE)} MB"
    scale, unit = (1e9, "ns") if value < 1e-6 else (1e6, "µs") if value < 1e-3 else (1e3, "ms")
    return f"{rounded(value * scale)} {unit}"


def figure_lines(build: Build, row: Row, figures: Figures) -> Table:
    lines = []
    for contender in row.contenders:
        heading = f"{row.name}, per {row.unit}" if contender == row.contenders[0] else ""
        own = figures.get(contender)
        if own is None:
            lines.append([heading, contender.label, f"skipped: needs {build.lacks(contender)}", "", "", "", ""])
            continue
        ratio = f"{rounded(own['time'] / figures[row.contenders[0]]['time'])}x"
        instructions = with_unit("instructions", own["instructions"]) if "instructions" in own else ""
        memory = with_unit("memory", own["memory"]) if row.shows_memory else ""
        worst = with_unit("time", own["worst"]) if own["worst"] else ""
        lines.append([heading, contender.label, with_unit("time", own["time"]), ratio, worst, instructions, memory])
    return lines


def target_line(row: Row, target: Target, figures: Figures) -> list[str]:
    value = figures.get(target.of, {}).get(target.measure)
    divisor = figures.get(target.over, {}).get(target.measure) if target.over else 1
    if value is None or divisor is None:
        return [row.name, target.text, "", "skipped"]
    value /= divisor
    holds = value >= target.bound if target.at_least else value <= target.bound
    shown = f"{rounded(value)}x" if target.over else with_unit(target.measure, value)
    return [row.name, target.text, shown, "yes" if holds else "no"]


def print_table(table: Table, markdown: bool) -> None:
    """The first line is the heading, and the first two columns are words."""
    print()
    if markdown:
        for line in [table[0], ["---", "---"] + ["---:"] * (len(table[0]) - 2), *table[1:]]:
            print(f"| {' | '.join(line)} |")
        return
    widths = [max(map(len, column)) for column in zip(*table)]
    for line in table:
        cells = (cell.ljust(widths[i]) if i < 2 else cell.rjust(widths[i]) for i, cell in enumerate(line))
        print("  ".join(cells).rstrip())


def compare(build: Build, rows: list[Row], runs: int, markdown: bool) -> None:
    counting = shutil.which("valgrind") is not None
    measured: Table = [["work", "contender", "time", "ratio", "worst tick", "instructions", "memory"]]
    judged: Table = [["work", "target", "figure", "holds"]]
    for row in rows:
        print(f"measuring {row.name}", file=sys.stderr)
        figures = measure_row(build, row, runs, counting)
        measured += figure_lines(build, row, figures)
        judged += [target_line(row, target, figures) for target in row.targets]
    cpu = counts.cpu_field("model name") or platform.machine()
    print(f"{cpu}, {counts.vector_path()} path, {build.description}. CPU time, best of {runs}.")
    if not counting:
        print("Instruction counts are skipped: they need valgrind.")
    print_table(measured, markdown)
    print_table(judged, markdown)


def parse_arguments() -> argparse.Namespace:
    names = [row.name for row in ROWS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a Meson build folder, configured with -Dbench=true")
    parser.add_argument("--only", action="append", choices=names, metavar="NAME", help=f"any of {', '.join(names)}")
    parser.add_argument("--runs", type=int, default=5, metavar="N", help="take the best of N times (default 5)")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--counts", action="store_true", help="only check the library's counts against counts.json")
    mode.add_argument("--record", action="store_true", help="rewrite counts.json")
    mode.add_argument("--oversized", action="store_true", help="only load files that are built to cost the most")
    mode.add_argument("--sweep", type=int, nargs="?", const=10, metavar="N", help="only list the N costliest keys (10)")
    mode.add_argument("--patterns", action="store_true", help="only time imported BulletML beside libBulletML")
    parser.add_argument("--markdown", action="store_true", help="print the tables for the manual")
    arguments = parser.parse_args()
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")
    if arguments.record and arguments.only:
        parser.error("--record writes every count, so it does not go with --only")
    if (arguments.counts or arguments.record) and not shutil.which("valgrind"):
        parser.error("counting instructions needs valgrind")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    rows = [row for row in ROWS if not arguments.only or row.name in arguments.only]
    try:
        build = Build(arguments.build.resolve())
        if arguments.counts:
            return 0 if counts.check(build, rows) else 1
        if arguments.record:
            counts.record(build)
        elif arguments.oversized:
            print_table(oversized.measure(arguments.build.resolve() / "apps/cli/bossfight"), False)
        elif arguments.patterns:
            print_table(patterns.measure(arguments.build.resolve(), arguments.runs), arguments.markdown)
        elif arguments.sweep:
            print_table(sweep.measure(build, arguments.runs, arguments.sweep), arguments.markdown)
        else:
            compare(build, rows, arguments.runs, arguments.markdown)
    except BenchError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
