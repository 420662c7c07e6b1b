"""Copies the version from base.h to the other files that state it."""

import re
from pathlib import Path

# What stands before the version in each.
PLACES = {
    "meson.build": r"^  version: '",
    "CMakeLists.txt": r"^project\(bossfight VERSION ",
    "bindings/unity/Package/package.json": r'^  "version": "',
    "bindings/js/package.json": r'^  "version": "',
    "apps/web/package-lock.json": r'"name": "bossfight",\n +"version": "',
    "bindings/js/package-lock.json": r'"name": "bossfight",\n +"version": "',
    "docs/installing.md": r"= bossfight-",
}


def stamped(root: Path, base_header: str) -> dict[str, str]:
    version = ".".join(re.findall(r"#define BF_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)", base_header))
    files = {}
    for name, before in PLACES.items():
        files[name], count = re.subn(
            rf"(?m)({before})\d+\.\d+\.\d+", rf"\g<1>{version}", (root / name).read_text("utf-8")
        )
        if count == 0:
            raise ValueError(f"{name} has lost its version")
    return files
