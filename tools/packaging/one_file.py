#!/usr/bin/env python3
"""Writes the library as bossfight.c and bossfight.h, with its licences, for dropping into a game's tree."""

from __future__ import annotations

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from private_names import Source, rename

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = ROOT / "lib"
HEADERS = ROOT / "include/bossfight"

OWN_INCLUDE = re.compile(r'^#include "(.+\.h)".*\n', re.MULTILINE)
TABLE_INCLUDE = re.compile(r'^#include "(.+\.inc)"\n', re.MULTILINE)
PUBLIC_INCLUDE = re.compile(r"^#include <bossfight/.*\n", re.MULTILINE)
SECOND_COPY = re.compile(r"^// BEGIN COPY.*^// END COPY\n", re.MULTILINE | re.DOTALL)
CONDITIONS = {"yaml_reader.c": "BF_YAML", "yaml_absent.c": "!BF_YAML"}

PREAMBLE = """\
// libbossfight in one file. It is generated: make changes in the project's lib folder.
//
// Compile it as C11 or later, by itself. With -DBF_YAML=1 it reads YAML, and the game links libyaml. With -DBF_YAML=0
// it loads packed encounters only, and needs nothing but libc. If neither is given, it reads YAML if yaml.h is found.
#include "bossfight.h"

#if !defined(BF_YAML) && defined(__has_include)
#if __has_include(<yaml.h>)
#define BF_YAML 1
#endif
#endif
#ifndef BF_YAML
#define BF_YAML 0
#endif

#define BFI_WITH_PROSE
#define STB_DS_IMPLEMENTATION
"""


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def in_order(files: list[Path], folder: Path) -> dict[Path, list[Path]]:
    """The files and their headers, each after those that it includes, and with a list of those."""
    ordered: dict[Path, list[Path]] = {}

    def visit(path: Path) -> None:
        if path not in ordered:
            names = OWN_INCLUDE.findall(read(path))
            headers = [(path.parent if (path.parent / name).exists() else folder) / name for name in names]
            for header in headers:
                visit(header)
            ordered[path] = headers

    for path in files:
        visit(path)
    return ordered


def section(path: Path, text: str) -> str:
    text = OWN_INCLUDE.sub("", PUBLIC_INCLUDE.sub("", text))
    if path.name in CONDITIONS:
        text = f"#if {CONDITIONS[path.name]}\n{text}#endif\n"
    return f"\n// --- {path.relative_to(ROOT).as_posix()} ---\n\n{text}"


def kit_table() -> str:
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "kit_table.inc")
        subprocess.run([sys.executable, LIBRARY / "std/embed.py", table, *LIBRARY.glob("std/*.yaml")], check=True)
        return read(table)


def header_text() -> str:
    body = "".join(section(path, read(path)) for path in in_order([HEADERS / "bossfight.h"], HEADERS))
    return f"/*\n{read(ROOT / 'LICENSE')}*/\n{body}"


def source_text(stb_ds: str) -> str:
    # windows.h makes macros of words like `near` and `small`, which any later file might have used.
    files = sorted(LIBRARY.rglob("*.c"), key=lambda path: ("<windows.h>" in read(path), path))
    table = kit_table()
    sources: dict[Path, Source] = {}
    for path, headers in in_order(files, LIBRARY).items():
        text = SECOND_COPY.sub("", read(path)).replace('#include "kit_table.inc"\n', table)
        text = TABLE_INCLUDE.sub(lambda found: read(LIBRARY / found[1]), text)
        sources[path] = Source(text, [sources[header] for header in headers])
    settings = {*re.findall(r"\b(?:stbds|STBDS|STB_DS)_\w+", stb_ds), "WIN32_LEAN_AND_MEAN", "NOMINMAX"}
    body = PREAMBLE + "".join(map(section, sources, rename(list(sources.values()), settings)))
    # A game may set up its own stb_ds on the command line of every file.
    return re.sub(r"\b(?=STB_?DS_)", "BFI_", body.replace("#include <stb_ds.h>\n", stb_ds))


def installed_stb_ds() -> Path:
    return Path(subprocess.check_output(["pkg-config", "--variable=includedir", "stb"], text=True).strip(), "stb_ds.h")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write them")
    parser.add_argument("--stb-ds", type=Path, metavar="stb_ds.h", help="the copy to embed, if not pkg-config's")
    options = parser.parse_args()
    try:
        source = source_text(read(options.stb_ds or installed_stb_ds()))
        options.folder.mkdir(parents=True, exist_ok=True)
        (options.folder / "bossfight.c").write_text(source, encoding="utf-8")
        (options.folder / "bossfight.h").write_text(header_text(), encoding="utf-8")
        shutil.copyfile(ROOT / "LICENSE", options.folder / "LICENSE")
        for path in (ROOT / "licenses").iterdir():
            shutil.copyfile(path, options.folder / f"LICENSE-{path.stem}")
    except (OSError, subprocess.CalledProcessError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
