"""Prints the line coverage of each folder of the library, from gcovr's summary. Usage: coverage.py SUMMARY.json"""

import json
import sys
from collections import Counter
from pathlib import Path


def main(summary: str) -> None:
    lines: Counter[str] = Counter()
    run: Counter[str] = Counter()
    for file in json.loads(Path(summary).read_text(encoding="utf-8"))["files"]:
        for group in (Path(file["filename"]).parent.as_posix(), "all"):
            lines[group] += file["line_total"]
            run[group] += file["line_covered"]
    for group in sorted(+lines, key=lambda name: (name == "all", name)):
        print(f"{group:24}{run[group]:6} of {lines[group]:6} lines {run[group] / lines[group]:7.1%}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
