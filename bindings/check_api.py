"""Holds a binding to its released API. Usage: check_api.py KEPT_LISTING COMMAND...

The command prints today's API, a member a line. Every kept line must be among those, and more are welcome: with
RECORD_API=1 in the environment they are kept too. Nothing is ever taken out of the listing.
"""

import os
import subprocess
import sys
from pathlib import Path


def main(listing: Path, command: list[str]) -> bool:
    kept = set(listing.read_text("utf-8").splitlines())
    today = set(subprocess.check_output(command, encoding="utf-8").splitlines())
    for line in sorted(kept - today):
        print(f"removed or changed: {line}")
    for line in sorted(today - kept):
        print(f"new: {line}")
    if os.environ.get("RECORD_API") == "1":
        listing.write_text("".join(f"{line}\n" for line in sorted(kept | today)), "utf-8")
    print(f"{len(kept & today)} of the {len(kept)} lines of {listing.name} hold")
    return bool(kept) and kept <= today


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    sys.exit(0 if main(Path(sys.argv[1]), sys.argv[2:]) else 1)
