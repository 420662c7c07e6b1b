"""The library's instruction counts, against those in counts.json."""

from __future__ import annotations

import json
import platform
import re
from pathlib import Path

from contenders import HERE, Build
from rows import ROWS, Row

RECORD = HERE / "counts.json"
ALLOWED_RISE = 0.10


def cpu_field(name: str) -> str:
    info = Path("/proc/cpuinfo")
    found = re.search(rf"^{name}\s*: (.*)", info.read_text(encoding="utf-8") if info.exists() else "", re.MULTILINE)
    return found[1] if found else ""


def vector_path() -> str:
    return "avx2" if "avx2" in cpu_field("flags").split() else "portable"


def record(build: Build) -> None:
    counts = {row.name: round(build.instructions(row.contenders[0])) for row in ROWS if row.contenders[0].counted}
    recorded = {"build": build.description, "machine": platform.machine(), "path": vector_path(), "counts": counts}
    RECORD.write_text(json.dumps(recorded, indent=2) + "\n", encoding="utf-8")
    print(f"recorded {len(counts)} counts in {RECORD.name}")


def check(build: Build, rows: list[Row]) -> bool:
    """False if a count has risen too far, or has no record."""
    recorded = json.loads(RECORD.read_text(encoding="utf-8"))
    if recorded["build"] != build.description:
        print(f"note: the counts were recorded with {recorded['build']}, and this is {build.description}")
    passed = True
    for row in (row for row in rows if row.contenders[0].counted):
        if recorded["machine"] != platform.machine() or (row.vectorised and recorded["path"] != vector_path()):
            print(f"{row.name:<14} skipped: recorded on {recorded['machine']} with the {recorded['path']} path")
            continue
        now, then = build.instructions(row.contenders[0]), recorded["counts"].get(row.name)
        holds = then is not None and now <= then * (1 + ALLOWED_RISE)
        change = "not recorded" if then is None else f"{now / then - 1:+7.1%} on {then:,}"
        print(f"{row.name:<14} {now:>12,.0f}  {change}{'' if holds else '  FAILED'}", flush=True)
        passed = passed and holds
    return passed
