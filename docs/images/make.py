#!/usr/bin/python3
"""Makes the programs' pictures in this folder: docs/images/make.py BUILD. It needs Pillow and Chromium.

The Godot pictures are screenshots of the add-on's samples; bindings/godot/tests/sample.gd saves those of a game.
`npm run picture` in apps/web makes the workbench's.
"""

# mypy: disable-error-code="import"

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent

# Two deflects and two strikes.
DUEL = """
0 player place -1 0 7.4
0 player face 21
193 player press deflect
198 player release deflect
212 player press strike
217 player release strike
325 player press deflect
330 player release deflect
344 player press strike
349 player release strike
"""
ANIMATION_TICKS = "153:410:3"
FRAME_MILLISECONDS = 50

STILLS = {
    "swiper": ["swiper", "--bot", "human", "--at", "660"],
    "yukiusagi": ["yukiusagi", "--bot", "human", "--at", "180"],
    "bench": ["duel.replay", "--keys", "Tab h", "--at", "434"],
    "looks": ["looks.yaml", "--at", "420"],
    "terrain": ["terrain.yaml", "--at", "30"],
}
# The first YAML of each of these pages is saved under the page's name.
PAGES = ["looks", "terrain"]


def shots(build: Path, folder: Path, size: tuple[int, int], arguments: list[str]) -> list[Image.Image]:
    program = build / "apps/sdl/bossfight-sdl"
    subprocess.run([program, *arguments, "--size", "{}x{}".format(*size), "--shot", "shots"], cwd=folder, check=True)
    album = (folder / "shots").read_bytes()
    header = len("P6\n{} {}\n255\n".format(*size))
    length = header + 3 * size[0] * size[1]
    return [Image.frombytes("RGB", size, album[at + header : at + length]) for at in range(0, len(album), length)]


def report(build: Path, folder: Path) -> Image.Image:
    command = [str(build / "apps/cli/bossfight"), "report", "oni", "--fights", "1", "-o", "report.html"]
    subprocess.run(command, cwd=folder, check=True)
    # Chromium's sandbox refuses to run as root, and the page has no script.
    browser = ["chromium", "--headless", "--no-sandbox", "--hide-scrollbars", "--window-size=1200,800"]
    subprocess.run([*browser, "--screenshot=report.png", "report.html"], cwd=folder, capture_output=True, check=True)
    return Image.open(folder / "report.png")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    build = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        record = ["run", "oni", "--input", "-", "--ticks", "600", "--record", "duel.replay"]
        subprocess.run(
            [build / "apps/cli/bossfight", *record],
            input=DUEL.encode(),
            cwd=folder,
            capture_output=True,
            check=True,
        )
        duel = ["duel.replay", "--bare", "--at", ANIMATION_TICKS]
        first, *rest = shots(build, folder, (720, 405), duel)
        first.save(
            HERE / "oni.webp",
            save_all=True,
            append_images=rest,
            duration=FRAME_MILLISECONDS,
            quality=70,
            kmax=1000,
            kmin=999,
        )
        for page in PAGES:
            arena = re.findall(r"(?s)```yaml\n(.*?)```", (HERE.parent / f"{page}.md").read_text("utf-8"))[0]
            (folder / f"{page}.yaml").write_text(arena, "utf-8")
        report(build, folder).save(HERE / "report.webp", quality=90)
        for still, arguments in STILLS.items():
            shots(build, folder, (1280, 720), arguments)[0].save(HERE / f"{still}.webp", quality=90)


if __name__ == "__main__":
    main()
