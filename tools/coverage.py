"""Prints the line coverage of each folder of the library, and lists the lines that were not run in BUILD/uncovered.txt.

Usage: coverage.py BUILD, for a build with b_coverage whose tests have been run.
"""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def read_lines(build: Path) -> dict[tuple[Path, int], bool]:
    """Whether each line was run. One in a header counts once, however many sources include it."""
    notes = [str(path) for path in (build / "lib").rglob("*.gcno")]
    reports = subprocess.run(["gcov", "--json-format", "--stdout", *notes], capture_output=True, check=True, text=True)
    lines: dict[tuple[Path, int], bool] = {}
    for report in reports.stdout.splitlines():
        for file in json.loads(report)["files"]:
            path = (build / file["file"]).resolve()
            for line in file["lines"] if path.is_relative_to(ROOT / "lib") else []:
                place = (path.relative_to(ROOT), line["line_number"])
                lines[place] = lines.get(place, False) or line["count"] > 0
    return lines


def main(build: Path) -> None:
    lines = read_lines(build)
    total = Counter(path.parent.as_posix() for path, _ in lines)
    run = Counter(path.parent.as_posix() for (path, _), was_run in lines.items() if was_run)
    rows = [(folder, run[folder], total[folder]) for folder in sorted(total)]
    for name, part, whole in [*rows, ("all", sum(run.values()), len(lines))]:
        print(f"{name:24}{part:6} of {whole:6} lines {part / whole:7.1%}")
    missed = sorted(place for place, was_run in lines.items() if not was_run)
    sources = {path: (ROOT / path).read_text(encoding="utf-8").split("\n") for path in {path for path, _ in missed}}
    listing = "".join(f"{path}:{number}: {sources[path][number - 1].strip()}\n" for path, number in missed)
    (build / "uncovered.txt").write_text(listing, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
