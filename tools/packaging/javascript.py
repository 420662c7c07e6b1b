#!/usr/bin/env python3
"""Builds the WebAssembly modules of bindings/js, and puts them, their licences and the arenas in its dist.

'tools/dev web' installs what it needs.
"""

import argparse
import shutil
import sys
from pathlib import Path

from builds import Build
from toolchains import JAVASCRIPT, ROOT, BuildError, ninja, run

DIST = ROOT / "bindings/js/dist"
MODULES = {
    "bindings/js/bossfight.wasm": "bossfight.wasm",
    "apps/cli/bossfight.js": "command/program.js",
    "apps/cli/bossfight.wasm": "command/program.wasm",
}


def runtime_licenses() -> dict[str, Path]:
    emscripten = Path(run("em-config", "EMSCRIPTEN_ROOT").strip())
    return {"emscripten": emscripten / "LICENSE", "musl": emscripten / "system/lib/libc/musl/COPYRIGHT"}


def build_modules(work: Path) -> None:
    build = Build(JAVASCRIPT, work, programs=True, extras=True)
    print("building the library and the command for JavaScript", file=sys.stderr)
    ninja(build.build, "bindings/js/bossfight.wasm", "apps/cli/bossfight.js")
    (DIST / "command").mkdir(parents=True, exist_ok=True)
    for built, name in MODULES.items():
        shutil.copyfile(build.build / built, DIST / name)
    # A bundler follows this name, which would otherwise be the library's own module's.
    script = DIST / "command/program.js"
    script.write_text(script.read_text("utf-8").replace("bossfight.wasm", "program.wasm"), "utf-8")
    others = shutil.ignore_patterns("*.test.yaml", "clears", "meson.build")
    shutil.copytree(ROOT / "examples/arenas", DIST / "arenas", ignore=others, dirs_exist_ok=True)
    shutil.copytree(ROOT / "licenses", DIST / "licenses", dirs_exist_ok=True)
    for owner, path in {"bossfight": ROOT / "LICENSE", **build.licenses, **runtime_licenses()}.items():
        shutil.copyfile(path, DIST / f"licenses/{owner}.txt")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="it builds in FOLDER/work/javascript")
    options = parser.parse_args()
    work = options.folder.resolve() / "work"
    work.mkdir(parents=True, exist_ok=True)
    try:
        build_modules(work)
    except (BuildError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
