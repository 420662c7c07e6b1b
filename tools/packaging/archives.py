"""Writes the archive that a tester unpacks and runs."""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path

from toolchains import ROOT

FONTS = Path("/usr/share/fonts/truetype/dejavu")
READ_ME = """\
libbossfight {version}

The programs in bin run from where they are, and need nothing installed. Keep the share folder beside bin.

    bin/bossfight list        lists the bundled arenas
    bin/bossfight --help      lists what else it can do
"""


def write(stem: Path, version: str, programs: list[Path], licenses: dict[str, Path], player: Path | None) -> str:
    name = stem.name
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch, name)
        share = top / "share/bossfight"
        shutil.copytree(ROOT / "examples/arenas", share / "arenas", ignore=shutil.ignore_patterns("meson.build"))
        shutil.copytree(ROOT / "licenses", top / "licenses")
        shutil.copyfile(ROOT / "LICENSE", top / "LICENSE")
        for owner, path in licenses.items():
            shutil.copyfile(path, top / f"licenses/{owner}.txt")
        (top / "bin").mkdir()
        for program in programs:
            shutil.copy(program, top / "bin")
        text = READ_ME.format(version=version)
        if any(program.stem == "bossfight-sdl" for program in programs):
            text += "    bin/bossfight-sdl         opens a window with a menu of fights\n"
            (share / "fonts").mkdir()
            for font in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSerif-Bold.ttf"):
                shutil.copyfile(FONTS / font, share / "fonts" / font)
        if player:
            shutil.copyfile(player, share / "player.html")
            licenses_inside = ROOT / "bindings/js/dist/licenses"
            for owner in ("emscripten", "musl"):
                shutil.copy(licenses_inside / f"{owner}.txt", top / "licenses")
        (top / "README.txt").write_text(text, encoding="utf-8")
        return shutil.make_archive(str(stem), "zip" if "windows" in name else "gztar", scratch, name)
