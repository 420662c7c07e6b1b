#!/usr/bin/env python3
"""Reads the library and the command in MSVC's dialect, at /W4. Usage: msvc_dialect.py WORK_FOLDER_OF_THE_PACKAGES

clang-cl stands in for MSVC, and MinGW's headers for Microsoft's, so what this cannot find is a POSIX function.
"""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PARTS = ("lib/libbossfight.a.p/", "apps/common/", "apps/play/", "apps/terminal/", "apps/cli/")
MINGW = Path("/usr/x86_64-w64-mingw32/include")
CLANG_CL = ["clang-cl-14", "--target=x86_64-pc-windows-msvc", "/Zs", "/std:c11", "/W4", "/WX", "/utf-8"]
PRELUDE = Path(__file__).resolve().with_name("msvc_prelude.h")


def complaints(entry: dict[str, str]) -> str:
    words = shlex.split(entry["command"])
    flags = [word for word in words if word.startswith(("-I", "-D"))]
    flags += [f"/imsvc{word.removeprefix('-isystem')}" for word in words if word.startswith("-isystem")]
    command = [*CLANG_CL, *flags, f"/imsvc{MINGW}", f"/FI{PRELUDE}", "--", entry["file"]]
    done = subprocess.run(command, cwd=entry["directory"], capture_output=True, text=True, check=False)
    return done.stderr if done.returncode != 0 else ""


def main(work: str) -> int:
    entries = json.loads(Path(work, "windows-x86_64/build/compile_commands.json").read_text())
    chosen = [entry for entry in entries if entry["output"].startswith(PARTS)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        found = [text for text in pool.map(complaints, chosen) if text]
    print(*found, f"{len(chosen) - len(found)} passed, {len(found)} failed", sep="\n")
    return 1 if found or not chosen else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
