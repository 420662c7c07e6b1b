"""Times the BulletML patterns of five games that Debian packages, in libBulletML and as imports."""

from __future__ import annotations

import json
import tempfile
from pathlib import Path

from contenders import BenchError, output_of

GAMES = ("rrootage", "noiz2sa", "parsec47", "tumiki-fighters", "torus-trooper")
TICKS = 600
CROWDED = 100  # bullets on an average tick


def measure(folder: Path, runs: int) -> list[list[str]]:
    by_content = {path.read_bytes(): path for game in GAMES for path in Path("/usr/share/games", game).rglob("*.xml")}
    program = folder / "tests/bench/patterns"
    if not by_content or not program.is_file():
        raise BenchError(f"install libbulletml-dev and {', '.join(f'{game}-data' for game in GAMES)}")
    results: list[dict[str, float]] = []
    with tempfile.TemporaryDirectory() as scratch:
        for number, pattern in enumerate(by_content.values()):
            arena = f"{scratch}/{number}.yaml"
            output_of([str(folder / "apps/cli/bossfight"), "import", str(pattern), "-o", arena])
            results.append(json.loads(output_of([str(program), str(pattern), arena, str(TICKS), str(runs)])))
    table = [["patterns", "", "bullets a tick", "library", "libBulletML", "ratio", "slower in the library"]]
    for name, part in (("all", results), ("crowded", [r for r in results if r["their_flights"] >= CROWDED * TICKS])):
        ours, theirs, flights = (
            sum(r[key] for r in part) / len(part) / TICKS for key in ("ours", "theirs", "our_flights")
        )
        times = [f"{ours * 1e9:,.0f} ns", f"{theirs * 1e9:,.0f} ns", f"{theirs / ours:.2f}x"]
        table.append([name, str(len(part)), f"{flights:.0f}", *times, str(sum(r["ours"] > r["theirs"] for r in part))])
    return table
