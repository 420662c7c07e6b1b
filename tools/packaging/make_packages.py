#!/usr/bin/env python3
"""Makes the one-file build, the engine packages and an archive of the programs for each system.

'tools/dev package' installs what it needs.
"""

from __future__ import annotations

import argparse
import platform
import re
import shutil
import sys
from pathlib import Path

import archives
from builds import Build
from toolchains import LINUX, LINUX_ARM, MACS, ROOT, WEB, WINDOWS, BuildError, run

VERSION = re.findall(r"(?m)^ *version: '(.*)'", (ROOT / "meson.build").read_text("utf-8"))[0]
PARTS = ("one-file", "linux", "windows", "macos", "linux-arm64", "web")


def join_for_macs(files: list[Path], work: Path) -> Path:
    universal = work / "macos" / files[0].name
    universal.parent.mkdir(exist_ok=True)
    run("llvm-lipo-14", "-create", *files, "-output", universal)
    return universal


class Packager:
    def __init__(self, out: Path, player: Path | None, *, quick: bool) -> None:
        self.out, self.work, self.player, self.quick = out, out / "work", player, quick
        self.unity: dict[str, Path] = {}
        self.godot: dict[str, Path] = {}
        self.licenses: list[Path] = []

    def add(self, part: str) -> None:
        if part == "one-file":
            self.add_one_file()
        elif (platform.system(), platform.machine()) != ("Linux", "x86_64"):
            sys.exit("the other packages are made on Debian for x64; see docs/installing.md")
        elif part == "macos":
            self.add_macos()
        else:
            self.add_system(part)

    def add_one_file(self) -> None:
        folder = self.out / f"bossfight-{VERSION}"
        shutil.rmtree(folder, ignore_errors=True)
        run(sys.executable, "-B", Path(__file__).with_name("one_file.py"), folder)
        print(folder)

    def add_system(self, system: str) -> None:
        tools = {"linux": LINUX, "windows": WINDOWS, "linux-arm64": LINUX_ARM, "web": WEB}[system]
        has_programs = tools is WINDOWS or (tools is LINUX and not self.quick)
        build = Build(tools, self.work, programs=has_programs, extras=has_programs and not self.quick)
        self.unity[system], self.godot[system] = build.libraries(VERSION)
        self.licenses += build.runtime_licenses()
        if has_programs:
            self.write_archive(tools.name, build.programs(), build.licenses)

    def add_macos(self) -> None:
        builds = [Build(tools, self.work, programs=True, extras=True) for tools in MACS]
        libraries = zip(*(build.libraries(VERSION) for build in builds))
        self.unity["macos"], self.godot["macos"] = (join_for_macs(list(pair), self.work) for pair in libraries)
        programs = [join_for_macs(list(pair), self.work) for pair in zip(*(build.programs() for build in builds))]
        self.write_archive("macos-universal", programs, builds[0].licenses)

    def write_archive(self, system: str, programs: list[Path], licenses: dict[str, Path]) -> None:
        print(archives.write(self.out / f"bossfight-{VERSION}-{system}", VERSION, programs, licenses, self.player))

    def write_engine_packages(self) -> None:
        licenses = [f"--license={path}" for path in self.licenses]
        for script, name, libraries in [
            ("unity/make_tarball.py", f"bossfight-unity-{VERSION}.tgz", self.unity),
            ("godot/package.py", f"bossfight-godot-{VERSION}.zip", self.godot),
        ]:
            options = [f"--{system}={path}" for system, path in libraries.items()]
            run(sys.executable, "-B", ROOT / "bindings" / script, self.out / name, *licenses, *options)
            print(self.out / name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="it builds in FOLDER/work, and leaves the packages in FOLDER")
    parser.add_argument("--only", choices=PARTS, action="append", help="leave out the other parts")
    parser.add_argument("--quick", action="store_true", help="of the programs, only a plain command for Windows")
    parser.add_argument("--player", type=Path, help="the web player's page, for the programs' archives")
    options = parser.parse_args()
    out = options.folder.resolve()
    (out / "work").mkdir(parents=True, exist_ok=True)
    packager = Packager(out, options.player, quick=options.quick)
    try:
        for part in options.only or PARTS:
            packager.add(part)
        if packager.unity:
            packager.write_engine_packages()
    except (BuildError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
