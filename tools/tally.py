"""Prints how many test cases passed and failed; Meson counts only whole programs. Usage: tally.py TESTLOG.json"""

import json
import re
import sys
from pathlib import Path

# What Check, cmocka and unittest print at the end of a run.
CASES_RUN = re.compile(r"^\d+%: Checks: (\d+)|^\[=+\] .*?(\d+) test\(s\) run|^Ran (\d+) tests? in", re.MULTILINE)
CASES_FAILED = re.compile(r"\b(?:Failures: |Errors: |failures=|errors=)(\d+)|\[ +FAILED +\] .*?(\d+) test\(s\)")
CASES_SKIPPED = re.compile(r"\bskipped=(\d+)|\[ +SKIPPED +\] .*?(\d+) test\(s\)")


def total(pattern: re.Pattern[str], output: str) -> int:
    return sum(int("".join(match.groups(""))) for match in pattern.finditer(output))


def tally(result: str, output: str) -> tuple[int, int]:
    """A program that reports no cases counts as one, and one that crashed as at least one failure."""
    if result == "SKIP":
        return 0, 0
    run = (total(CASES_RUN, output) or 1) - total(CASES_SKIPPED, output)
    failed = 0 if result in ("OK", "EXPECTEDFAIL") else max(total(CASES_FAILED, output), 1)
    return max(run - failed, 0), failed


def main(log: str) -> None:
    programs = [json.loads(line) for line in Path(log).read_text(encoding="utf-8").splitlines()]
    counts = [tally(p["result"], p.get("stdout", "") + "\n" + p.get("stderr", "")) for p in programs]
    print(sum(passed for passed, _ in counts), sum(failed for _, failed in counts))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
